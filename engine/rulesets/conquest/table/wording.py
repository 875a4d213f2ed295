"""Conquest's special rules as a player would be told them."""

from collections.abc import Iterator

from engine.rulesets.conquest.economy.prices import price_in_words
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.schema.record import name_of
from model.sentences import names

_OUT_ON_LOSING = {
    "its_capitals": "every capital that it has",
    "all_its_land": "all its land",
    "all_its_land_and_units": "all its land and units",
}


def option_sentences(scenario: ConquestScenario) -> dict[str, str]:
    """Options that work together share one sentence. The further rules follow them."""
    options, powers = scenario.options, scenario.powers
    return {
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
        "repairs": "Damage lasts until a unit begins its turn at a base that repairs.",
        "unpaid_upkeep": "",
        "elimination": _elimination(scenario),
        **dict.fromkeys(("eliminated_land", "eliminated_units", "eliminated_money"), ""),
        **{f"rule {number}": text for number, text in enumerate(_further_rules(scenario))},
    }


def _elimination(scenario: ConquestScenario) -> str:
    options = scenario.options
    fates = (
        f"Its land {options.eliminated_land}, its units {options.eliminated_units}, and its money "
        f"and stocks {options.eliminated_money}."
    )
    return (
        f"A power is eliminated on losing {_OUT_ON_LOSING.get(options.elimination)}. "
        f"{fates.replace('_', ' ')} The last side left wins."
    )


def _further_rules(scenario: ConquestScenario) -> Iterator[str]:
    for rule in scenario.special_rules.values():
        yield (f"{rule.name}: " if rule.name else "") + rule.sentence(scenario)
    costs = []
    for catalogue in (scenario.units, scenario.bases):
        for key, kind in catalogue.items():
            name = name_of(catalogue, key)
            if kind.only_for:
                yield f"Only {names(scenario.powers, kind.only_for)} can buy {name}."
            if kind.dues():
                costs.append(f"{name}, {price_in_words(scenario, kind.dues())}")
    if costs:
        is_forgiven = scenario.options.unpaid_upkeep == "is_forgiven"
        unpaid = "A shortfall is forgiven." if is_forgiven else "What goes unpaid is disbanded."
        yield f"Upkeep each turn: {'; '.join(costs)}. {unpaid}"
    if yards := [key for key, base in scenario.bases.items() if base.shipyard]:
        yield f"Ships are built only in an area with {names(scenario.bases, yards, 'or')}."
