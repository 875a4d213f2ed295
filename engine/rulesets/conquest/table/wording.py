"""Conquest's special rules as a player would be told them."""

from collections.abc import Sequence

from engine.play.view import Piece
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.sentences import names


def option_sentences(scenario: ConquestScenario) -> dict[str, str]:
    """Options that only work as a pair share one sentence, and say nothing when half set."""
    options, powers = scenario.options, scenario.powers
    idle = _idle_sentence(scenario, options.idle_units, options.idle_powers)
    invited = (
        f"In round 1, land units of {names(powers, options.free_neutrals_for)} enter "
        f"{names(scenario.areas, options.free_neutrals)} without paying the toll."
    )
    return {
        "paused_powers": f"In round 1, {names(powers, options.paused_powers)} may not attack.",
        "peaceful_powers": (
            f"In round 1, {names(powers, options.peaceful_powers)} may attack only after being "
            "attacked."
        ),
        "idle_units": idle if options.idle_powers else "",
        "idle_powers": "",
        "free_neutrals": invited if options.free_neutrals_for else "",
        "free_neutrals_for": "",
        "surprise_powers": (
            f"In round 1, the aircraft of {names(powers, options.surprise_powers)} open each "
            "battle with a free shot that only carrier aircraft answer. They may aim at guns, and "
            "landings may wait for it."
        ),
        "restrained_powers": (
            f"Until an enemy has done so, {names(powers, options.restrained_powers)} must pay "
            f"{options.restraint_penalty} to aim a raid, rocket or missile at money."
        ),
        "restraint_penalty": "",
        "neutral_toll": f"The toll for entering neutral land is {options.neutral_toll}.",
        "research": "There is no research.",
        "bombard_victims_fire": "Units that a bombardment hits do not fire back.",
        "blitz_past_installations": "A gun or a factory stops a blitz.",
        "split_unload": "A ship unloads into only one area.",
    }


def idle_note(scenario: ConquestScenario, pieces: Sequence[Piece]) -> str:
    """For a battle of round 1 among these pieces."""
    options = scenario.options
    idle = [
        (piece.unit, piece.power)
        for piece in pieces
        if piece.unit in options.idle_units and piece.power and piece.power in options.idle_powers
    ]
    units, powers = [unit for unit, _ in idle], [power for _, power in idle]
    return _idle_sentence(scenario, units, powers) if idle else ""


def _idle_sentence(scenario: ConquestScenario, units: Sequence[str], powers: Sequence[str]) -> str:
    types = names(scenario.units, dict.fromkeys(units), "or")
    return (
        f"In round 1, no {types} of {names(scenario.powers, dict.fromkeys(powers), 'or')} may fire."
    )
