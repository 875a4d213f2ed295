"""Reports whatever the reading has not used, so that nothing is passed over in silence."""

from collections import Counter
from collections.abc import Collection
from pathlib import PurePosixPath

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea.game_xml import TAG_ORDER
from engine.rulesets.conquest.triplea.reading.game import Game
from model.sentences import counted, joined

_WITHOUT_EFFECT = {
    *("Allied Air Dependents", "Previous Units Fight", "Hari-Kari Units", "Occupied Territories"),
    *("Unescorted Transport Dies", "Selectable Zero Movement Units", "Display Sea Names"),
}
"""TripleA itself ignores these, or they concern only its window."""
_AS_PLAYED_HERE = {
    *("Placement Restricted By Factory", "Land existing fighters on new carriers"),
    *("Use Triggers", "Triggered Victory", "National Objectives", "Place in Any Territory"),
    *("Movement By Territory Restricted", "Unit Placement Per Territory Restricted"),
    *("Subs Can End NonCombat Move With Enemies", "Two hit battleship", "WW2V3"),
}
_USUAL_FIGURES = {
    "maxFactoriesPerTerritory": 1,
    "Land Battle Rounds": -1,
    "Sea Battle Rounds": -1,
    "Multiply PUs": 1,
}
_SUBJECTS = {
    "Unit": "unit types",
    "Territory": "territories",
    "Rules": "players",
    "Player": "players",
    "Canal": "canals",
    "TerritoryEffect": "territory effects",
    "Tech": "technologies",
}
_WHOLE_KINDS = {
    "PoliticalAction": "political action",
    "UserAction": "user action",
    "RelationshipType": "kind of relationship",
}
_TYPE_DETAILS = ("boolean", "string", "number", "list", "color", "file")


def note_unplayed(game: Game) -> None:
    wholes: Counter[str] = Counter()
    for attachment in game.attachments.values():
        if attachment.kind not in _SUBJECTS:
            wholes[attachment.kind] += bool(attachment.unused())
            continue
        for option in attachment.unused():
            sentence = f"The option {option}, on {_SUBJECTS[attachment.kind]}"
            game.note("kept", sentence, attachment.target)
    for kind, count in (+wholes).items():
        noun = _WHOLE_KINDS.get(kind, f"{kind} attachment")
        game.note(
            "kept",
            counted(count, noun, noun.replace("kind of", "kinds of") if " of " in noun else ""),
        )
    unread = game.properties.keys() - game.used_properties - _WITHOUT_EFFECT - _AS_PLAYED_HERE
    for name in game.properties:
        is_unusual = name in _USUAL_FIGURES and game.setting(name) != str(_USUAL_FIGURES[name])
        if is_unusual or (name in unread and game.switch(name)):
            game.note("kept", f"The property “{name}”")
    for element in game.xml.iter():
        if element.tag not in (*TAG_ORDER, *_TYPE_DETAILS):
            game.note("kept", "Elements that Wartable does not know", f"<{element.tag}>")


def note_files_left(game: Game, names: Collection[str]) -> None:
    folders = Counter(name.split("/")[0] for name in names if "/" in name)
    loose = [name for name in names if "/" not in name and PurePosixPath(name).suffix != ".yml"]
    heaps = [f"{counted(count, 'file')} in {folder}" for folder, count in folders.items()]
    if loose or heaps:
        game.note("left_out", "These files are not read, and an export lacks them", *loose, *heaps)


def note_played(game: Game, scenario: ConquestScenario, connections: int) -> None:
    areas = scenario.playable_areas().values()
    pieces = sum(force.count for force in scenario.forces.values())
    pieces += sum(len(area.bases) for area in areas)
    lines = [
        {
            ("territory", "territories"): len(areas),
            ("connection", ""): connections,
            ("canal", ""): sum(map(scenario.is_canal, scenario.links.values())),
            ("capital", ""): sum(bool(area.capital_of) for area in areas),
            ("victory city", "victory cities"): sum(bool(area.city) for area in areas),
            ("terrain", ""): len(scenario.terrains),
        },
        {
            ("player", ""): len(scenario.powers),
            ("alliance", ""): len(scenario.sides),
            ("unit type", ""): len(scenario.units) + len(scenario.bases),
            ("unit on the map", "units on the map"): pieces,
            ("technology", "technologies"): len(scenario.technologies),
        },
        {
            ("victory rule", ""): len(scenario.victory),
            ("objective or special rule", "objectives and special rules"): len(
                scenario.special_rules
            ),
            ("trigger, as an event", "triggers, as events"): len(scenario.events),
        },
    ]
    for line in lines:
        if parts := [counted(count, *nouns) for nouns, count in line.items() if count]:
            game.note("played", joined(parts))
    game.note("played", "Incomes, prices, the order of play, and the properties not listed as kept")
