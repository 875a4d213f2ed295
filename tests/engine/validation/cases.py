"""Ways to spoil the toy scenario, each with the one problem that it causes."""

from pathlib import Path
from typing import NamedTuple

from shapely import MultiPolygon, Polygon, box

from model.edits.values import remove_value, set_value
from model.schema.scenario import Base

GONE = object()


class Case(NamedTuple):
    code: str
    changes: dict
    """Values by their path, written with slashes."""
    says: str
    has_fix: bool = True


def spoilt(scenario, changes):
    for text, value in changes.items():
        path = tuple(text.split("/"))
        scenario = (
            remove_value(scenario, path) if value is GONE else set_value(scenario, path, value)
        )
    return scenario


def area(area_id, shape, **fields):
    """A new area on the canvas that a taller sheet gives below the lake."""
    return {"map/height": 800, f"areas/{area_id}": fields, f"shapes/{area_id}": shape}


def link(first, second, kind="added", **fields):
    return {"between": (first, second), "kind": kind, **fields}


def win_if(condition):
    return {"victory/conquest/when": condition}


def group(kind, *members):
    return {"kind": kind, "of": members}


def round_is(compare, value):
    return {"kind": "round", "compare": compare, "value": value}


def event(*effects, **fields):
    return {"events/storm": {"name": "Storm", "effects": effects, **fields}}


def placing(**fields):
    return event({"kind": "place_units", "power": "red", **fields})


SHORE = box(0, 400, 100, 500)
ISLE = box(200, 600, 300, 700)
LAKE = box(0, 200, 600, 400)
TWISTED = Polygon([(0, 400), (100, 400), (0, 500), (100, 500)])
MESSAGE = {"kind": "message", "text": "Rain."}

CASES = [
    Case("missing-shape", {"areas/lost": {"name": "Atlantis"}}, "Atlantis has no shape"),
    Case("orphan-shape", {"map/height": 800, "shapes/cape": SHORE}, "“cape”"),
    Case("orphan-shape", {"map/height": 800, "shapes/a cape?": SHORE}, "“a cape?”"),
    Case("invalid-shape", area("cape", TWISTED, name="Cape"), "outline of Cape"),
    Case("invalid-shape", area("cape", Polygon([(5, 400), (50, 400), (90, 400)])), "of cape"),
    Case(
        "overlap",
        area("isle", box(50, 250, 90, 290), name="Isle") | {"links/a": link("isle", "east")},
        "Lake and Isle overlap",
    ),
    Case("gap", {"shapes/lake": LAKE.difference(box(50, 250, 90, 290))}, "beside Lake"),
    Case("sliver", area("reef", box(0, 400, 100, 400.2)), "reef has a sliver"),
    Case("sliver", area("cape", MultiPolygon([SHORE, box(200, 600, 300, 600.2)])), "cape has"),
    Case("off-sheet", {"map/height": 300}, "Lake reaches off"),
    Case(
        "short-border",
        area("cape", SHORE)
        | area("spit", Polygon([(100, 400), (200, 400), (150, 450), (100, 402)])),
        "cape and spit",
    ),
    Case("unreachable", area("isle", ISLE, name="Isle"), "Nothing can reach Isle"),
    Case("unreachable", area("isle", SHORE) | {"links/a": link("isle", "lake", "blocked")}, "isle"),
    Case(
        "unreachable", area("a", ISLE) | area("b", box(300, 600, 400, 700)), "a and b are cut off"
    ),
    Case("self-link", {"links/a": link("west", "west")}, "West is linked to itself"),
    Case(
        "duplicate-link",
        {"links/a": link("west", "east"), "links/b": link("east", "west", types=["ford"])},
        "East and West",
    ),
    Case(
        "duplicate-link",
        {"links/a": link("west", "east"), "links/b": link("east", "west", notes="By night.")},
        "East and West",
        has_fix=False,
    ),
    Case(
        "contradictory-links",
        {"links/a": link("west", "lake", "blocked"), "links/b": link("lake", "west", "border")},
        "both blocked and open",
    ),
    Case("link-without-border", {"links/a": link("west", "east", "blocked")}, "no border"),
    Case("link-without-border", {"links/a": link("west", "east", "border")}, "do not touch"),
    Case("needless-link", {"links/a": link("west", "middle")}, "Delete it"),
    Case("needless-link", {"links/a": link("west", "middle", types=["ford"])}, "Border"),
    Case("unknown-id", {"areas/middle/terrain": "hils"}, "Middle, under “Terrain”"),
    Case("unknown-id", {"areas/middle/resources": {"Ores": 1}}, "Did you mean Ore"),
    Case("unknown-id", {"areas/middle/bases": ["zzz"]}, "base type “zzz”"),
    Case("unknown-id", {"forces/red-walker/unit": "zzz"}, "unit type “zzz”"),
    Case("unknown-id", {"links/a": link("west", "zzz")}, "area “zzz”"),
    Case("unknown-id", {"victory/conquest/winner": "nort"}, "side or power “nort”"),
    Case("unknown-choice", win_if({"kind": "measure", "measure": "coin"}), "mean “coins”"),
    Case(
        "unknown-choice",
        event({"kind": "switch_option", "option": "polite", "value": "zzz"}),
        "“zzz”",
        has_fix=False,
    ),
    Case(
        "unknown-tag",
        {"areas/middle/tags": ["rich"], "victory/conquest/when/tag": "ritch"},
        "Did you mean “rich”",
    ),
    Case("shared-id", {"sides/blue": {"name": "Blues"}}, "side Blues and the power Blue"),
    Case("duplicate-name", {"areas/east/name": "west "}, "More than one area"),
    Case(
        "too-many-units",
        {f"forces/{n}": {"unit": "walker", "area": "middle", "count": 9999} for n in range(11)},
        "the limit is 100,000",
        has_fix=False,
    ),
    Case("force-without-place", {"forces/red-walker/area": None}, "2 Walker (Red)"),
    Case("force-in-two-places", {"forces/blue-walker/area": "east"}, "both"),
    Case("aboard-itself", {"forces/blue-walker/aboard": "blue-walker"}, "aboard itself"),
    Case(
        "force-in-scenery",
        area("ice", SHORE, scenery=True) | {"forces/red-walker/area": "ice"},
        "scenery",
    ),
    Case("cannot-stand", {"forces/red-walker/area": "lake"}, "out of its element"),
    Case("cannot-carry", {"forces/blue-walker/aboard": "red-walker"}, "aboard Walker"),
    Case(
        "enemies-together",
        {"forces/raider": {"power": "blue", "unit": "walker", "area": "west"}},
        "in West: Red and Blue",
        has_fix=False,
    ),
    Case("troops-abroad", {"forces/red-walker/area": "middle"}, "which nobody holds"),
    Case(
        "troops-abroad",
        {"forces/red-walker/area": "middle", "areas/middle/owner": "blue"},
        "which Blue holds",
    ),
    Case(
        "no-powers",
        {"forces": {}, "powers": {}}
        | {
            f"areas/{key}/{field}": None
            for key in ("west", "east")
            for field in ("owner", "capital_of")
        },
        "no powers",
        has_fix=False,
    ),
    Case(
        "one-side",
        {"powers/blue/side": "north", "victory/conquest/when/region": "shore"},
        "North has no enemy",
        has_fix=False,
    ),
    Case("no-capital", {"areas/east/capital_of": None}, "Blue has no capital"),
    Case("capital-not-held", {"areas/east/owner": None}, "its capital, East"),
    Case("no-victory", {"victory/conquest": GONE}, "no victory rule"),
    Case("victory-already-met", win_if({"kind": "areas"}), "North and Blue", has_fix=False),
    Case(
        "victory-already-met",
        event({"kind": "change_owner", "areas": ["east"], "power": "red"}, check="game_start"),
        "met by North",
        has_fix=False,
    ),
    Case("victory-impossible", win_if({"kind": "areas", "value": 4}), "only 3"),
    Case("victory-impossible", win_if(group("all", {"kind": "capitals", "value": 2})), "only 1"),
    Case("victory-impossible", win_if({"kind": "resource"}), "nothing to count", has_fix=False),
    Case(
        "victory-impossible",
        win_if(group("all", round_is("at_least", 5), round_is("at_most", 4))),
        "rule one another out",
        has_fix=False,
    ),
    Case(
        "victory-impossible",
        win_if(group("not", round_is("at_least", 1))),
        "never be met",
        has_fix=False,
    ),
    Case(
        "victory-shadowed",
        win_if({"kind": "capitals", "value": 1}) | {"victory/again": {"result": "draw"}},
        "Conquest tests the same first",
    ),
    Case("event-without-effect", event(), "“Storm” does nothing"),
    Case(
        "event-impossible",
        event(MESSAGE, check="game_start", when=round_is("exactly", 2)),
        "“Storm” can never happen",
        has_fix=False,
    ),
    Case("event-without-units", placing(areas=["west"]), "nothing to place"),
    Case("event-without-place", placing(units={"walker": 1}), "Place units"),
    Case("event-without-place", event({"kind": "change_owner"}), "Change owner"),
    Case(
        "event-cannot-place",
        placing(units={"boat": 1}, areas=["west"]),
        "Boat in West",
        has_fix=False,
    ),
    Case("empty-effect", event({"kind": "switch_option"}), "switches nothing"),
    Case("empty-effect", event({"kind": "change_money", "amount": 0}), "no money"),
    Case("empty-effect", event({"kind": "message"}), "empty message"),
    Case(
        "not-in-base",
        {"extends": Base(None, Path("base.yaml"), strays=(("areas", "wets"),))},
        "Did you mean “west”?",
        has_fix=False,
    ),
    Case("missing-picture", {"underlay": {"file": "board.png"}}, "board.png"),
    Case("missing-picture", {"units/walker/picture": "walker.png"}, "walker.png"),
    Case(
        "unusable-picture",
        {"units/walker/picture": "walker.png", "images": {"walker.png": b"words"}},
        "is not a picture",
    ),
]

HARMLESS = {
    "nothing changed": {},
    "an island in its sea": area("isle", box(50, 250, 90, 290))
    | {"shapes/lake": LAKE.difference(box(50, 250, 90, 290))},
    "a landlocked lake": area("pond", box(50, 50, 90, 90), kind="sea")
    | {"shapes/west": box(0, 0, 200, 200).difference(box(50, 50, 90, 90))},
    "a linked island": area("isle", ISLE) | {"links/a": link("isle", "lake")},
    "distant scenery": area("ice", ISLE, scenery=True),
    "troops with an ally": {
        "powers/green": {"side": "north"},
        "areas/middle/owner": "green",
        "areas/middle/capital_of": "green",
        "forces/red-walker/area": "middle",
    },
    "guards of nobody": {"forces/guard": {"unit": "walker", "area": "west"}},
    "one way to win of two": win_if(
        group("any", {"kind": "cities", "value": 9}, {"kind": "cities"})
    ),
    "a window of rounds": win_if(group("all", round_is("at_least", 4), round_is("at_most", 4))),
    "after a given round": win_if(group("not", round_is("at_most", 7))),
}
