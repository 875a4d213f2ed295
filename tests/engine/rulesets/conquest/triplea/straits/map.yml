map_name: straits
games:
- {game_name: War of the Straits, file_name: war.xml}
- {game_name: Skirmish, file_name: skirmish.xml}
