"""TripleA's built-in technologies."""

from engine.rulesets.conquest.schema.limits import MAX_DICE
from engine.rulesets.conquest.schema.units import Technology
from engine.rulesets.conquest.triplea.reading.game import Game
from engine.rulesets.conquest.triplea.reading.options import REVISED, TECH_TOKENS, THIRD
from engine.rulesets.conquest.triplea.reading.production import offers_in
from engine.rulesets.conquest.triplea.reading.units import Catalogue

BUILT_IN = {
    "jetPower": "Jet power",
    "rocket": "Rockets",
    "superSub": "Super submarines",
    "longRangeAir": "Long-range aircraft",
    "industrialTechnology": "Industry",
    "destroyerBombard": "Combined bombardment",
    "heavyBomber": "Heavy bombers",
    "aARadar": "Radar",
    "shipyards": "Shipyards",
    "improvedArtillerySupport": "Improved artillery",
    "increasedFactoryProduction": "Increased factory production",
    "warBonds": "War bonds",
}
"""Those that are played, by the names that the editor shows."""

_SHARED = ("jetPower", "rocket", "superSub", "longRangeAir", "heavyBomber")
_OF_THE_THIRD = (
    *("aARadar", "shipyards", "improvedArtillerySupport", "paratroopers"),
    *("increasedFactoryProduction", "warBonds", "mechanizedInfantry"),
)
_ROCKET_RANGE, _LONG_RANGE, _DESTROYER_BOMBARD, _MORE_OUTPUT = 3, 2, 3, 2


def read_technologies(
    game: Game, catalogue: Catalogue, is_researched: bool
) -> dict[str, Technology]:
    """By TripleA's name: those that can be researched, or that somebody starts with."""
    listed = _listed(game) if is_researched else []
    known = [
        name
        for attachment in game.of_kind("Tech")
        for name in attachment.options
        if attachment.flag(name)
    ]
    technologies = {}
    for name in dict.fromkeys([*listed, *known]):
        effect = _effect(game, catalogue, name)
        if name not in BUILT_IN:
            game.note("kept", "Technologies, which nobody can win here", name)
        elif effect.get("units", True):
            technologies[name] = Technology().changed(name=BUILT_IN[name], **effect)
    for attachment in game.of_kind("TechAbility"):
        attachment.used.update(attachment.options)
        game.note("kept", "The map's own abilities for technologies", attachment.target)
    return technologies


def _listed(game: Game) -> list[str]:
    if own := game.xml.all("technology/technologies/techname"):
        return [each.get("tech") or each.get("name", "") for each in own]
    if game.switch(TECH_TOKENS):
        return [*_SHARED, *_OF_THE_THIRD]
    bombard = ["destroyerBombard"] if game.switch(REVISED) else []
    return [*_SHARED[:4], "industrialTechnology", *bombard, _SHARED[4]]


def _effect(game: Game, catalogue: Catalogue, name: str) -> dict[str, object]:
    units = catalogue.units
    aircraft = [key for key in units if units[key]["element"] == "air"]
    match name:
        case "jetPower":
            fighters = catalogue.ids([key for key in aircraft if not units[key]["raids"]])
            return {
                "units": fighters,
                "attack" if game.switch(TECH_TOKENS, THIRD) else "defence": 1,
            }
        case "rocket":
            return {"units": catalogue.with_flag("isRocket", "isAA"), "rocket_range": _ROCKET_RANGE}
        case "superSub":
            defence = game.within(game.figure("Super Sub Defence Bonus", 0), 0, MAX_DICE, name)
            return {"units": catalogue.with_flag("isSub"), "attack": 1, "defence": defence}
        case "longRangeAir":
            return {"units": catalogue.ids(aircraft), "move": _LONG_RANGE}
        case "industrialTechnology":
            return {"discount": 1}
        case "destroyerBombard":
            return {"units": catalogue.with_flag("isDestroyer"), "bombard": _DESTROYER_BOMBARD}
        case "heavyBomber":
            dice = game.within(game.figure("Heavy Bomber Dice Rolls", 2), 1, MAX_DICE, name)
            return {"units": catalogue.with_flag("isStrategicBomber"), "dice": dice - 1}
        case "aARadar":
            guns = catalogue.ids([key for key in units if units[key]["anti_air"]])
            return {"units": guns, "anti_air": 1}
        case "shipyards":
            offers = offers_in(game, "productionShipyards") if game.switch("Use Shipyards") else {}
            savings = {
                game.id("units", key): (units[key]["cost"] or 0) - offer.money
                for key, offer in offers.items()
                if key in units
            }
            return {"discounts": {key: saving for key, saving in savings.items() if saving > 0}}
        case "improvedArtillerySupport":
            return {"units": catalogue.with_flag("artillery"), "support": 1}
        case "increasedFactoryProduction":
            return {"output": _MORE_OUTPUT}
        case "warBonds":
            return {"income_dice": 1}
    return {}
