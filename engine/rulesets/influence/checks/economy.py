"""Checks on the resources, the powers' production and decks, and growth."""

from collections.abc import Iterator, Mapping

from engine.rulesets.influence.board.setup import starting_allies
from engine.rulesets.influence.schema.catalogues import Role
from engine.rulesets.influence.schema.powers import Production
from engine.rulesets.influence.schema.scenario import InfluenceScenario
from engine.validation import fixes
from engine.validation.problem import Problem
from model.schema.record import name_of
from model.sentences import counted, names

_ROLES: Mapping[Role, str] = {"diplomacy": "Diplomacy", "armies": "Armies", "prosperity": "Goods"}


def usual_production(scenario: InfluenceScenario) -> dict[str, Production]:
    return {
        key: Production(start=3 if kind.is_primary or kind.role == "diplomacy" else 2, most=5)
        for key, kind in scenario.resources.items()
    }


def problems(scenario: InfluenceScenario) -> Iterator[Problem]:
    yield from _role_problems(scenario)
    for seat in scenario.seats():
        yield from _power_problems(scenario, seat)
    levels = {offer.level for offer in scenario.growth}
    if missing := [level for level in range(1, max(levels, default=0)) if level not in levels]:
        message = f"Growth has no level {missing[0]}, so none above it can be bought. Add a row."
        yield Problem("warning", "growth-gap", message, ("growth",))


def _role_problems(scenario: InfluenceScenario) -> Iterator[Problem]:
    for role, name in _ROLES.items():
        holders = [key for key, kind in scenario.resources.items() if kind.role == role]
        if not holders:
            yield Problem(
                "error",
                "missing-role",
                f"No resource is used as {role}. Set “Used as” on one.",
                ("resources",),
                fix=fixes.add(f"Add {name}", "resources", name=name, role=role),
            )
        for spare in holders[1:]:
            yield Problem(
                "warning",
                "shared-role",
                f"{names(scenario.resources, [holders[0], spare])} are both used as {role}, and "
                "only the first counts. Change one.",
                ("resources", spare),
                fix=fixes.clear("Make it a commodity", ("resources", spare, "role")),
            )


def _power_problems(scenario: InfluenceScenario, seat: str) -> Iterator[Problem]:
    power, name, where = scenario.powers[seat], name_of(scenario.powers, seat), ("powers", seat)
    if scenario.resources and not any(each.start for each in power.production.values()):
        usual = usual_production(scenario)
        yield Problem(
            "warning",
            "no-production",
            f"{name} produces nothing. Fill in its production.",
            (*where, "production"),
            fix=fixes.change("Give it the usual production", (*where, "production"), usual),
        )
    for key, production in power.production.items():
        if production.start > production.most:
            path = (*where, "production", key, "most")
            yield Problem(
                "warning",
                "production-over-limit",
                f"{name} starts with more {name_of(scenario.resources, key)} production than it "
                "may have at most. Change either number.",
                path,
                fix=fixes.change("Raise the limit", path, production.start),
            )
    cards, turns = len(power.deck.cards()), scenario.options.turns
    if cards < turns:
        message = f"{name} has {counted(cards, 'card')} for {turns} turns a round. Add cards."
        yield Problem("warning", "thin-deck", message, (*where, "deck"))
    if scenario.regions and not starting_allies(scenario, seat):
        message = f"{name} has no ally, so at first it cannot trade or engage. Give it a country."
        yield Problem("warning", "no-allies", message, where)
