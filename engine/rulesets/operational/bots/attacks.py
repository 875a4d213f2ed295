"""Weighing battles, and choosing who attacks what."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from engine.play.steps import Action
from engine.rulesets.operational.air.flying import PACKET, strike_of
from engine.rulesets.operational.air.launching import Support
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import DIE
from engine.rulesets.operational.bots.outlook import Outlook, mean_factors, step_worth
from engine.rulesets.operational.combat import engagement as odds
from engine.rulesets.operational.combat import muster
from engine.rulesets.operational.combat.declaring import Attack
from engine.rulesets.operational.supply.headquarters import FOCUSED_SHIFTS, commands

_LEAST_GAIN = 0.2
_DICE_FOR_A_SHIFT = 3
_COST_OF_A_UNIT = 0.12
"""What a unit might have done in another battle."""


def _expects_support(outlook: Outlook, area: str) -> bool:
    """Objectives have the first call on aircraft."""
    if area not in outlook.prizes:
        return False
    game, order = outlook.game, Support(outlook.game, outlook.seat)
    wings = (unit for unit in order.able_units() if order.in_range(unit) & game.board.bit(area))
    strikes = sorted(strike_of(game.types[unit.type]) for unit in wings)
    return game.weather_at(area) == "clear" and sum(strikes[-PACKET:]) >= _DICE_FOR_A_SHIFT


class Target:
    """An enemy stack, with what each column is worth against it, in steps."""

    def __init__(self, outlook: Outlook, area: str) -> None:
        self.outlook, self.area = outlook, area
        game = outlook.game
        self._defences = odds.totals(muster.defence_strengths(game, area))
        self._shift = sum(each.columns for each in muster.faction_shifts(game, outlook.seat, area))
        self._shift += _expects_support(outlook, area) - outlook.cover(area)
        stack = game.stack_in(area)
        step = min(step_worth(game, unit) for unit in stack)
        whole = sum(step_worth(game, unit) * game.steps_left(unit) for unit in stack)
        if all(unit.supply == "isolated" and not unit.is_hardened for unit in stack):
            step, whole = 0.7 * step, 0.7 * whole
        ground = outlook.ground_worth(area)
        driven = 0 if any(unit.is_hardened for unit in stack) else ground
        if driven and self._is_trapped(stack[0]):
            driven += whole
        is_last = sum(map(game.steps_left, stack)) == 1
        self._gains = {
            "AL": 0,
            "NE": 0,
            "EX": step + ground * is_last,
            "DR": driven,
            "DL": whole + ground if is_last else min(step + driven, whole + ground),
            "DE": whole + ground,
            "BT": whole + ground + 0.3,
        }

    def _is_trapped(self, unit: Unit) -> bool:
        game, board = self.outlook.game, self.outlook.board
        front = game.front(unit.power)
        zone = front.heavy_zone_bits if game.types[unit.type].is_heavy else front.zone_bits
        barred = front.bits | zone & ~self.outlook.front.bits
        return not any(islice(board.ground.rings(board.bit(self.area), ~barred), 2, 3))

    def strength(self, unit: Unit) -> float:
        game, city = self.outlook.game, self.outlook.board.cities.get(self.area)
        is_heavy, is_hard = game.types[unit.type].is_heavy, bool(city and city.is_hard)
        share = muster.attack_share(is_heavy, is_hard, unit.supply == "supplied")
        return mean_factors(game, unit)[0] * share

    def worth(self, attackers: Sequence[Unit], bonus: int) -> float:
        game = self.outlook.game
        table, attack = game.scenario.combat_table, sum(map(self.strength, attackers))
        shift = self._shift + bonus - muster.river_shifts(game, self.area, attackers)
        loss = min(step_worth(game, unit) for unit in attackers) * self.outlook.caution
        total = 0.0
        for defence, chance in self._defences.items():
            column = odds.shifted(table, odds.column_for(table, attack, defence), shift)
            for result in odds.results_in(table, column):
                total += chance * (self._gains[result] - loss * (result in ("AL", "EX")))
        return total / DIE


class AttackPlan:
    def __init__(self, outlook: Outlook) -> None:
        game = self.game = outlook.game
        self.outlook = outlook
        self._free = {unit.id: unit for unit in Attack(game, outlook.seat).able_units()}
        self._choices = {
            key: [area for area in game.board.crossings[unit.hex] if area in outlook.front.hexes]
            for key, unit in self._free.items()
        }
        areas = dict.fromkeys(area for found in self._choices.values() for area in found)
        self._targets = {area: Target(outlook, area) for area in (*areas, *game.position.battles)}
        self._headquarters = game.units_of(outlook.seat, "headquarters")
        broad = [each for each in self._headquarters if each.mode == "broad"]
        self._helped = {
            key
            for key, unit in self._free.items()
            if any(commands(outlook.lines, each, [unit]) for each in broad)
        }
        self._promised: dict[str, int] = {}
        """The bonus that a headquarters will concentrate on each target."""
        self.battles = {
            area: game.named(battle.attackers) for area, battle in game.position.battles.items()
        }

    def actions(self) -> Iterator[Action]:
        self._promise_bonuses()
        offers = {area: self._best(area) for area in self._targets if area not in self.battles}
        while offers:
            area = max(offers, key=lambda each: offers[each][0])
            gain, attackers = offers.pop(area)
            if gain < _LEAST_GAIN:
                break
            self.battles[area] = []
            for unit in attackers:
                yield self._commit(unit, area)
            for other in (other for unit in attackers for other in self._choices[unit.id]):
                if other in offers:
                    offers[other] = self._best(other)
        yield from self._join_in()
        yield from self._focus()

    def _promise_bonuses(self) -> None:
        """A bonus may be what makes an attack worth declaring."""
        for headquarters in self._headquarters:
            shifts, gains = FOCUSED_SHIFTS.get(headquarters.mode, 0), {}
            for area in self._targets.keys() - self._promised.keys() if shifts else ():
                gain, attackers = self._best(area, shifts)
                if commands(self.outlook.lines, headquarters, attackers):
                    gains[area] = gain - self._best(area)[0]
            if gains:
                self._promised[max(sorted(gains), key=gains.__getitem__)] = shifts

    def would_attack(self, areas: Iterable[str], bonus: int) -> bool:
        reached = (area for area in areas if area in self._targets)
        return any(self._best(area, bonus)[0] >= _LEAST_GAIN for area in reached)

    def _worth(self, area: str, attackers: Sequence[Unit], bonus: int = 0) -> float:
        is_helped = any(unit.id in self._helped for unit in attackers)
        bonus = max(bonus, is_helped, self._promised.get(area, 0))
        return self._targets[area].worth(attackers, bonus)

    def _fits(self, unit: Unit, attackers: Sequence[Unit]) -> bool:
        sizes = [
            self.game.types[each.type].size for each in (unit, *attackers) if each.hex == unit.hex
        ]
        return len(sizes) == 1 or (len(sizes) == 2 and "small" in sizes)

    def _best(self, area: str, bonus: int = 0) -> tuple[float, list[Unit]]:
        able = [unit for key, unit in self._free.items() if area in self._choices[key]]
        able.sort(key=self._targets[area].strength, reverse=True)
        best: tuple[float, list[Unit]] = (0.0, [])
        chosen: list[Unit] = []
        for unit in able:
            if self._fits(unit, chosen):
                chosen.append(unit)
                wanted_elsewhere = sum(len(self._choices[each.id]) > 1 for each in chosen[1:])
                gain = self._worth(area, chosen, bonus) - _COST_OF_A_UNIT * wanted_elsewhere
                best = (gain, list(chosen)) if gain > best[0] else best
        return best

    def _commit(self, unit: Unit, area: str) -> Action:
        del self._free[unit.id]
        self.battles[area].append(unit)
        return Action("attack", unit.id, path=(unit.hex, area))

    def _join_in(self) -> Iterator[Action]:
        for unit in list(self._free.values()):
            gains = {
                area: self._worth(area, [*others, unit]) - self._worth(area, others)
                for area in self._choices[unit.id]
                if (others := self.battles.get(area)) and self._fits(unit, others)
            }
            if gains:
                yield self._commit(unit, max(gains, key=gains.__getitem__))

    def _focus(self) -> Iterator[Action]:
        unhelped, self._promised = dict(self.battles), {}
        for headquarters in self._headquarters:
            shifts = FOCUSED_SHIFTS.get(headquarters.mode)
            gains = {
                area: self._worth(area, attackers, shifts) - self._worth(area, attackers)
                for area, attackers in unhelped.items()
                if shifts and commands(self.outlook.lines, headquarters, attackers)
            }
            if gains:
                del unhelped[best := max(gains, key=gains.__getitem__)]
                yield Action("focus", headquarters.id, detail=best)
