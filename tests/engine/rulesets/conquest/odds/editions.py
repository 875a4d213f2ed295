"""The units and rules of each edition."""

from engine.library import load, templates

CLASSIC = load(templates()["classic"])
REVISED = load(templates()["revised"])
MODERN = REVISED.changed(options=REVISED.options.changed(air_opening_fire=True, dogfight=True))
