"""Moving overland, and overruns."""

from collections.abc import Iterator

from engine.play.steps import Action, Option
from engine.rulesets.operational.board.position import FINISHED, Unit
from engine.rulesets.operational.board.standing import STACKING
from engine.rulesets.operational.board.war import DIE, War
from engine.rulesets.operational.capture import enter
from engine.rulesets.operational.combat.losses import reveal, shatter
from engine.rulesets.operational.movement.reach import allowance, entry_costs, march, reach_of
from engine.rulesets.operational.orders import NOT_OFFERED, UnitOrder
from engine.rulesets.operational.weather import INCLEMENT

OVERRUN_STRENGTH = 10


def is_special(game: War) -> bool:
    return game.position.phase == "special_movement"


class March(UnitOrder):
    """The action's path is the whole way."""

    verb, rule = "move", "movement"

    def has_acted(self, unit: Unit) -> bool:
        return self.position.spent.get(unit.id) == FINISHED

    def unfit(self, unit: Unit) -> str:
        if allowance(self.game, unit, is_special(self.game)):
            return ""
        return f"{self.game.title(unit)} cannot move overland in this phase."

    def options(self) -> Iterator[Option]:
        game = self.game
        for unit in self.able_units():
            reach, memo = reach_of(game, unit, is_special(game)), game.front(self.seat).memo
            # An army has thousands of moves, and they are listed again after each.
            if (key := (unit.id, unit.type, id(reach))) not in memo:
                paths = (reach.path_to(area) for area in reach.costs if area != unit.hex)
                memo[key] = [
                    Option(self.label(unit, path[-1], ""), Action(self.verb, unit.id, 1, path))
                    for path in paths
                ]
            for option in memo[key]:
                area = option.action.path[-1]
                if area not in game.stacks or game.has_room(area, unit.type):
                    yield option

    def misdirected(self, unit: Unit, action: Action) -> str:
        path = action.path
        if len(path) < 2 or path[0] != unit.hex or path[-1] == unit.hex or action.detail:
            return NOT_OFFERED
        _, reason = march(self.game, unit, path, is_special(self.game))
        return reason or ("" if self.game.has_room(path[-1], unit.type) else STACKING)

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Move {self.game.title(unit)} to {self.game.place_name(area)}"

    def carry_out(self, action: Action) -> None:
        unit = self.position.units[action.item]
        self.position.spent[unit.id] = FINISHED
        self.game.tell("move", unit, area=action.path[-1], path=list(action.path))
        enter(self.game, unit, action.path[1:])


class Overrun(March):
    """The path leads to the hex beside the target, and then into it."""

    verb, rule = "overrun", "overruns"

    def unfit(self, unit: Unit) -> str:
        game = self.game
        if (
            game.types[unit.type].mobility != "motorised"
            or game.factors(unit)[0] < OVERRUN_STRENGTH
        ):
            return f"Only a motorised unit of strength {OVERRUN_STRENGTH} or more can overrun."
        return (
            super().unfit(unit) if unit.supply == "supplied" else "It must be supplied to overrun."
        )

    def paths(self, unit: Unit) -> Iterator[tuple[str, ...]]:
        """The cheapest to each target."""
        game, enemies = self.game, self.game.front(self.seat).hexes
        reach, found = reach_of(game, unit, is_special(game)), set()
        for here in sorted(reach.costs, key=reach.costs.__getitem__):
            for target in self.board.crossings[here]:
                if target in enemies and target not in found and not self.barred(unit, target):
                    path = (*reach.path_to(here), target)
                    if not self._spoilt_approach(unit, path, reach.costs[here]):
                        found.add(target)
                        yield path

    def options(self) -> Iterator[Option]:
        for unit in self.able_units():
            for path in self.paths(unit):
                yield Option(self.label(unit, path[-1], ""), Action(self.verb, unit.id, 1, path))

    def barred(self, unit: Unit, area: str) -> str:
        game, stack = self.game, self.game.stack_in(area)
        if area not in game.front(self.seat).hexes or sum(map(game.steps_left, stack)) != 1:
            return "The target must be a lone enemy unit with one step."
        is_open = self.board.terrain[area].allows_overrun and area not in self.board.cities
        if not is_open or area in self.position.defences:
            return "Its ground, city or defences protect it from overruns."
        if game.is_partisan(unit) and not game.home_of(unit) & self.board.bit(area):
            return "Partisans never leave their homeland."
        return "The weather allows no overruns." if game.weather_at(area) in INCLEMENT else ""

    def _cost(self, path: tuple[str, ...]) -> int:
        return entry_costs(self.game, True)[path[-2]][path[-1]] + self.game.options.overrun_cost

    def _spoilt_approach(self, unit: Unit, path: tuple[str, ...], spent: int) -> str:
        game, (here, target) = self.game, path[-2:]
        crossings = self.board.crossings[here]
        if target not in crossings or crossings[target].is_river:
            return "An overrun is made from the next hex, and not across a river."
        if spent + self._cost(path) > allowance(game, unit, is_special(game)):
            return "It has too few movement points left to overrun."
        if len(path) > 2:
            others = (game.front(self.seat).hexes & crossings.keys()) - {target}
            stacks = (each for area in others for each in game.stack_in(area))
            if any(game.types[each.type].size != "small" for each in stacks):
                return f"Another unit's zone of control stops it in {game.place_name(here)}."
        return "" if game.has_room(here, unit.type, without=(unit.id,)) else STACKING

    def misdirected(self, unit: Unit, action: Action) -> str:
        path = action.path
        if len(path) < 2 or path[0] != unit.hex or action.detail:
            return NOT_OFFERED
        spent, reason = march(self.game, unit, path[:-1], is_special(self.game))
        return reason or self.barred(unit, path[-1]) or self._spoilt_approach(unit, path, spent)

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Overrun {self.game.described(self.game.stack_in(area)[0])}"

    def _succeeds(self, roll: int, defence: int) -> bool:
        modifier = sum(card.overrun_modifier for card in self.game.cards_of(self.seat))
        return roll + modifier >= max(defence, self.game.options.overrun_roll)

    def chance(self, area: str) -> float:
        target = self.game.stack_in(area)[0]
        draws = self.game.types[target.type].untried if self.game.is_untried(target) else ()
        possible = [target._replace(strength=each) for each in draws] or [target]
        outcomes = [
            self._succeeds(roll, self.game.factors(each)[1])
            for each in possible
            for roll in range(1, DIE + 1)
        ]
        return sum(outcomes) / len(outcomes)

    def carry_out(self, action: Action) -> None:
        game, path = self.game, action.path
        unit, area = self.position.units[action.item], path[-1]
        spent = march(game, unit, path[:-1], is_special(game))[0] + self._cost(path)
        unit = enter(game, unit, path[:-1])
        target = reveal(game, game.stack_in(area)[0])
        game.record_attack(self.seat, target.power)
        roll = game.dice.roll(DIE)
        has_won = self._succeeds(roll, game.factors(target)[1])
        kind = "overrun" if has_won else "overrun_fails"
        game.tell(kind, unit, area=area, path=list(path), target=game.described(target), roll=roll)
        if has_won:
            shatter(game, target)
            enter(game, unit, (area,))
        has_points = spent < allowance(game, unit, is_special(game))
        goes_on = has_won and has_points and area not in game.front(self.seat).zone
        self.position.spent[unit.id] = spent if goes_on else FINISHED
