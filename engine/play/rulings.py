"""What testers may do outside the rules: resign, and correct the position."""

from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from engine.play.game import RESIGNATION, Game, Outcome
from engine.play.host import CORRECTIONS, Correction
from engine.play.steps import Refusal
from engine.registry import ruleset_of
from model.schema.record import name_of
from model.schema.scenario import Scenario

AnyGame = TypeVar("AnyGame", bound=Game[Any, Any])

RulingKind = Literal["resign"] | Correction
NEEDS: dict[RulingKind, tuple[str, ...]] = {
    "resign": ("power",),
    "add_units": ("power", "area", "unit", "amount"),
    "remove_units": ("power", "area", "unit", "amount"),
    "set_owner": ("power", "area"),
    "give_money": ("power", "amount"),
    "take_money": ("power", "amount"),
}
"""The fields that each kind reads. With an area, the power may be nobody."""
MAX_AMOUNT = 999


@dataclass(frozen=True)
class Ruling:
    kind: RulingKind
    power: str | None = None
    area: str = ""
    unit: str = ""
    amount: int = 1


def ruled(game: AnyGame, ruling: Ruling) -> AnyGame:
    """A copy of the game after the ruling, played on to its next decision. Raises Refusal."""
    _check(game, ruling)
    twin = game.copy()
    if ruling.kind == "resign":
        _resign(twin, game.scenario.side_of(ruling.power))
    else:
        ruleset_of(game.scenario).host.check_correction(twin)
        _correct(twin, ruling)
    if fault := next(twin.broken_invariants(), None):
        raise Refusal(CORRECTIONS, f"That would make an impossible position: {fault}.")
    twin.advance()
    return twin


def _check(game: Game[Any, Any], ruling: Ruling) -> None:
    scenario: Scenario = game.scenario
    if game.outcome:
        raise Refusal(CORRECTIONS, "The game is over.")
    if ruling.kind not in ("resign", *ruleset_of(scenario).host.corrections):
        raise Refusal(CORRECTIONS, "These rules have no such correction.")
    needs = NEEDS[ruling.kind]
    is_given = {
        "power": ruling.power in scenario.powers or (ruling.power is None and "area" in needs),
        "area": ruling.area in scenario.playable_areas(),
        "unit": ruling.unit in scenario.units,
        "amount": 1 <= ruling.amount <= MAX_AMOUNT,
    }
    for need in needs:
        if not is_given[need]:
            raise Refusal(CORRECTIONS, f"Choose the {need}.")


def _resign(game: Game[Any, Any], side: str) -> None:
    game.resigned += (side,)
    game.note("resignation", sides=[side])
    remaining = tuple(game.contenders())
    if len(remaining) < 2:
        game.end(Outcome(remaining, RESIGNATION))


def _correct(game: Game[Any, Any], ruling: Ruling) -> None:
    scenario: Scenario = game.scenario
    power, area, units = ruling.power, ruling.area, {ruling.unit: ruling.amount}
    kind = f"correction_{ruling.kind}"
    if ruling.kind == "set_owner":
        game.change_owner(area, power)
        game.note(kind, power=power, area=area)
    elif ruling.kind in ("add_units", "remove_units"):
        is_adding = ruling.kind == "add_units"
        if is_adding:
            changed = game.place_units(power, area, units)
        else:
            changed = ruleset_of(scenario).host.remove_units(game, power, area, units)
        if not changed:
            unit, place = name_of(scenario.units, ruling.unit), name_of(scenario.areas, area)
            lack = f"no room for {unit}" if is_adding else f"no {unit} of that power"
            raise Refusal(CORRECTIONS, f"There is {lack} in {place}.")
        game.note(kind, power=power, area=area, units=changed)
    elif power:
        game.change_money(power, ruling.amount if ruling.kind == "give_money" else -ruling.amount)
        game.note(kind, power=power, amount=ruling.amount)
