"""Rolling the weather, and which kinds of it do what."""

from engine.rulesets.operational.board.war import DIE, War
from engine.rulesets.operational.schema.tables import Weather, WeatherRow

WINTRY: tuple[Weather, ...] = ("snow", "extreme_cold")
INCLEMENT: tuple[Weather, ...] = ("mud", *WINTRY)
STRESSFUL: tuple[Weather, ...] = ("mud", "extreme_cold")


def weather_name(weather: Weather) -> str:
    return weather.replace("_", " ")


def roll_weather(game: War) -> None:
    rows = [row for row in game.scenario.weather_table if row.month == game.date.month]
    for theatre in ("", *(game.scenario.theatres if game.options.theatres else ())):
        own = [row for row in rows if row.theatre == theatre]
        general = [row for row in rows if row.theatre is None]
        faces = (*own, *general, WeatherRow())[0].rolls
        weather = faces[game.dice.roll(DIE) - 1 if len(set(faces)) > 1 else 0]
        game.position.weather[theatre] = weather
        if theatre:
            game.note("theatre_weather", theatre=theatre, weather=weather_name(weather))
        else:
            game.note("weather", weather=weather_name(weather))
