"""The play table: games by people and bots, and replays."""
