"""Where the bot sends its aircraft and fleets."""

from collections import Counter

from engine.rulesets.operational.air import launching
from engine.rulesets.operational.air.recovery import Recover
from engine.rulesets.operational.bots.desk import Desk, Plan
from engine.rulesets.operational.combat.muster import engagement
from engine.rulesets.operational.schema.boxes import AVAILABLE, FLOWN
from engine.rulesets.operational.schema.tables import Result

_ROUTS: tuple[Result, ...] = ("DE", "BT")
_SAFE_DROP = 0.75


def recover(desk: Desk) -> Plan:
    def urgency(unit_id: str) -> tuple[int, int]:
        unit = desk.game.position.units[unit_id]
        kind = desk.game.types[unit.type]
        return unit.lost, -2 * kind.strike - kind.air_strength // 2

    actions = [option.action for option in Recover(desk.game, desk.seat).options()]
    yield from sorted(actions, key=lambda action: urgency(action.item))


def _stakes(desk: Desk) -> dict[str, float]:
    """How much a shift matters in each battle."""
    game, stakes = desk.game, {}
    for area, battle in game.position.battles.items():
        chances = engagement(game, game.position.acting or desk.seat, battle).chances()
        steps = sum(map(game.steps_left, game.stack_in(area)))
        in_doubt = 1.05 - sum(chance for result, chance in chances.items() if result in _ROUTS)
        stakes[area] = in_doubt * (1 + steps + desk.outlook.ground_worth(area))
    return stakes


def _drop_zones(desk: Desk, stakes: dict[str, float]) -> dict[str, float]:
    """Paratroops are lost unless the hex is cleared."""
    game, found = desk.game, {}
    for area, battle in game.position.battles.items() if game.options.air_transport else ():
        chances = engagement(game, desk.seat, battle)._replace(has_paradrop=True).chances()
        if sum(chances[result] for result in ("DR", "DL", *_ROUTS)) >= _SAFE_DROP:
            found[area] = stakes[area]
    return found


def _spread_over(desk: Desk, kind: type[launching.Sortie], worths: dict[str, float]) -> Plan:
    """The strongest first. A hex counts for less once something flies to it."""
    sent: Counter[str] = Counter()
    units = list(kind(desk.game, desk.seat).able_units())
    for unit in sorted(units, key=lambda each: -desk.game.types[each.type].strike):
        order = kind(desk.game, desk.seat)
        offers = [
            (worths[area] * 0.75 ** sent[area], area, detail)
            for area in desk.board.hexes(order.targets(unit))
            if worths.get(area) and not order.barred(unit, area)
            for detail in order.details(unit, area)
        ]
        if offers:
            _, area, detail = max(offers)
            sent[area] += 1
            yield order.action(unit, area, detail)


def _missions(desk: Desk, are_friendly: bool) -> dict[str, float]:
    game = desk.game
    return {
        mission.hex: sum(1 + game.types[unit.type].strike for unit in game.named(mission.aircraft))
        for mission in game.position.missions
        if game.are_friends(desk.seat, mission.power) == are_friendly
    }


def intercept(desk: Desk) -> Plan:
    yield from _spread_over(desk, launching.Intercept, _missions(desk, are_friendly=False))


def launch(desk: Desk) -> Plan:
    game, is_attacker = desk.game, desk.seat == desk.game.position.acting
    yield from intercept(desk)
    stakes = _stakes(desk)
    for kind in (launching.Bombard, launching.Support):
        yield from _spread_over(desk, kind, stakes)
    if is_attacker:
        yield from _spread_over(desk, launching.Paradrop, _drop_zones(desk, stakes))
        yield from _other_missions(desk)
    enemy_air = (
        unit for key in game.enemies_of(desk.seat) for unit in game.units_of(key, "air", AVAILABLE)
    )
    if any(game.types[unit.type].air_strength for unit in enemy_air):
        yield from _spread_over(desk, launching.Escort, _missions(desk, are_friendly=True))


def _other_missions(desk: Desk) -> Plan:
    game = desk.game
    needs = {unit.hex: 1.0 + (unit.supply == "isolated") for unit in game.units_of(desk.seat)}
    yield from _spread_over(desk, launching.AirSupply, needs)
    # Idle bombers fly only as long as all can be made ready again.
    for kind, worths in (
        (
            launching.BombIndustry,
            {area: 1.0 + game.position.hits.get(area, 0) % 6 for area in desk.board.industry},
        ),
        (launching.RaidAirfield, dict.fromkeys(desk.board.cities, 1.0)),
    ):
        for action in _spread_over(desk, kind, worths):
            flown = len(desk.game.units_of(desk.seat, "air", FLOWN))
            if flown + 2 >= game.scenario.powers[desk.seat].air_recovery:
                return
            if game.types[game.position.units[action.item].type].bomb:
                yield action
