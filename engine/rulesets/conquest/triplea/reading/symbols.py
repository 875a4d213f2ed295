"""Guesses a shipped symbol for each type, by its name and then by what it can do."""

import re
from collections.abc import Mapping
from typing import Any

_BY_NAME = {
    "land": {
        "aa-gun": "aagun|antiair|flak",
        "half-track": "mech|halftrack",
        "armoured-car": "armou?redcar",
        "artillery": "artillery|antitank|howitzer",
        "tank": "tank|armou?r|panzer",
        "paratroop": "para",
        "truck": "truck|train",
        "missile": "rocket|missile",
        "fortress": "fort|bunker|trench|wall|airfield|harbou?r|rail|base|dock",
        "cargo": "material|supply",
        "elephant": "elephant",
        "chariot": "chariot",
        "camel": "camel",
        "horse-archer": "horsearcher",
        "cavalry": "caval|horse|cataphract",
        "knight": "knight",
        "archer": "archer|bowman",
        "slinger": "slinger",
        "legionary": "legion",
        "hoplite": "hoplite",
        "spearman": "spear|peltast|velite",
        "swordsman": "sword|axe|barbarian",
        "ballista": "ballista",
        "catapult": "catapult|onager",
        "cannon": "cannon",
        "leader": "general|leader",
        "militia": "militia|conscript",
    },
    "sea": {
        "trireme": "[a-z]reme",
        "galley": "galley",
        "cruiser": "cruiser",
        "battleship": "battleship|dreadnought",
        "destroyer": "destroyer",
    },
    "air": {"bomber": "bomber", "helicopter": "heli", "jet": "jet", "missile": "rocket|missile"},
}
_BY_ABILITY = {
    "land": {"anti_air": "aa-gun", "blitzes": "tank", "element": "infantry"},
    "sea": {
        "escapes": "submarine",
        "deck": "carrier",
        "bombard": "battleship",
        "hold": "transport",
        "element": "destroyer",
    },
    "air": {"raids": "bomber", "element": "fighter"},
}
_BASES = {"city": "city", "town": "town", "barracks": "barrack", "shipyard": "dock|yard|port"}


def unit_symbol(name: str, fields: Mapping[str, Any]) -> str:
    abilities = _BY_ABILITY[fields["element"]].items()
    by_ability = next(symbol for ability, symbol in abilities if fields.get(ability))
    return _matching(name, _BY_NAME[fields["element"]]) or by_ability


def base_symbol(name: str) -> str:
    return _matching(name, _BASES) or "factory"


def _matching(name: str, patterns: Mapping[str, str]) -> str | None:
    letters = re.sub("[^a-z]", "", name.lower())
    return next((symbol for symbol, each in patterns.items() if re.search(each, letters)), None)
