"""Where one power's units may go in one of its moves. Valid until the position next changes."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import STANDING, Cap, Rule, truce_rule
from engine.rulesets.conquest.schema.special_rules import MovementModifier, TollWaiver

Path = tuple[str, ...]

RANGE = Rule("movement", "{item} cannot go that far.")
NEVER_ATTACKS = Rule("combat move", "{item} never attacks, and moves only in the non-combat move.")
IMPASSABLE = Rule("neutrals", "{area} is neutral, and closed to everyone.")
UNPAID_TOLL = Rule("neutrals", "There is not enough money for the toll in {area}.")
PEACEFUL = Rule(
    "non-combat move", "{area} is not friendly, and can be entered only in the combat move."
)
NO_ENTRY = Rule("special rules", "A special rule keeps {item} out of {area}.")
_CANAL = Rule(
    "canals", "The canal to {area} needs its shores to have been friendly since the turn began."
)
_MUST_STOP = Rule("movement", "{item} must stop on entering {area}.")


class Moves:
    def __init__(self, game: War, power: str, combat: bool) -> None:
        self.game = game
        self.board = game.board
        self.power = power
        self.combat = combat
        self.types = game.types_of(power)

    def may_act(self, unit: Unit) -> bool:
        if unit.power != self.power or unit.spent:
            return False
        return not (self.combat and unit.mission)

    def sits_out(self, unit_type: str) -> bool:
        return self.combat and unit_type not in self.board.fighting_types

    def reach(self, unit: Unit, origin: str) -> int:
        """How many more areas it may enter in this turn."""
        if unit.moves_left is not None:
            return unit.moves_left
        game, kind = self.game, self.types[unit.type]
        reach = kind.move
        if not reach:
            return 0
        if kind.element == "air" and game.is_friendly(self.power, origin):
            reach += sum(base.air_range for base in game.bases_in(origin))
        elif kind.element != "air" and self.board.has_surface_ranges:
            bases = game.bases_serving(self.power, origin)
            ranges = (
                base.sea_range if kind.element == "sea" else base.land_range for base in bases
            )
            reach += max(ranges, default=0)
        for effect, _ in game.special(MovementModifier, self.power, origin, unit.type):
            reach += effect.move
        return max(0, reach)

    def toll(self, area: str, on_foot: bool) -> int:
        game = self.game
        if game.neutral_rule(area) != "toll" or area in self._neutrals_entered:
            return 0
        is_waived = on_foot and game.special(TollWaiver, self.power, area, None)
        return 0 if is_waived else game.toll_of(area)

    def pay_toll(self, area: str, on_foot: bool) -> None:
        game = self.game
        if game.neutral_rule(area) is None:
            return
        if toll := self.toll(area, on_foot):
            game.change_money(self.power, -toll)
            game.note("toll", power=self.power, area=area, amount=toll)
        turn = game.position.turns[self.power]
        game.position.turns[self.power] = turn._replace(
            neutrals_entered=(*turn.neutrals_entered, area)
        )

    @property
    def _neutrals_entered(self) -> tuple[str, ...]:
        return self.game.position.turns[self.power].neutrals_entered

    # On land and sea.

    def barrier(self, unit_type: str, here: str, there: str) -> Rule | None:
        """What keeps a land unit or a ship from entering `there`."""
        game, power = self.game, self.power
        if there not in self.board.standing[unit_type]:
            return STANDING
        if game.is_barred(power, there, unit_type):
            return NO_ENTRY
        if (
            self.combat
            and game.position.in_force
            and (truce := truce_rule(game, power, there, unit_type))
        ):
            return truce
        if there in self.board.seas:
            if not game.canal_is_open(power, here, there):
                return _CANAL
            return None if self.may_stay(there) or self._dives(unit_type, there) else PEACEFUL
        if game.neutral_rule(there) == "impassable":
            return IMPASSABLE
        if not self.combat:
            return None if self.is_quiet(there) else PEACEFUL
        return UNPAID_TOLL if self.toll(there, on_foot=True) > game.position.money[power] else None

    def may_stay(self, area: str) -> bool:
        """Only a combat move ends among enemies, even for a ship that can pass under them."""
        return self.combat or not self.game.enemy_units(self.power, area) or self._is_open(area)

    def _is_open(self, area: str) -> bool:
        """Whether it is a sea whose enemies are all of types that block nobody."""
        options = self.game.options
        if (options.subs_block and options.transports_block) or area not in self.board.seas:
            return False
        return all(
            (kind.escapes and not options.subs_block)
            or (kind.is_transport and not options.transports_block)
            for kind in map(self.game.kind, self.game.enemy_units(self.power, area))
        )

    def _dives(self, unit_type: str, area: str) -> bool:
        """Whether it can pass under the enemies there."""
        if not (self.game.options.sub_passage and self.types[unit_type].escapes):
            return False
        enemies = self.game.enemy_units(self.power, area)
        is_hunted = any(self.board.types[unit.type].hunts_submarines for unit in enemies)
        return area in self.board.seas and not is_hunted

    def is_quiet(self, land: str) -> bool:
        game = self.game
        return game.is_friendly(self.power, land) and not game.enemy_units(self.power, land)

    def halts(self, unit_type: str, area: str) -> bool:
        """Whether a land unit or a ship that enters the area must end its move there."""
        game, power = self.game, self.power
        if not self.combat:
            return False
        if game.defenders(power, area):
            return not (self._dives(unit_type, area) or self._is_open(area))
        if area in self.board.seas or game.held_all_turn(power, area):
            return False
        return not (self.types[unit_type].blitzes and self._may_be_blitzed(area))

    def _may_be_blitzed(self, area: str) -> bool:
        game, terrain = self.game, self.board.terrains.get(area)
        is_neutral = game.owner(area) is None or area in self._neutrals_entered
        if is_neutral and not game.options.blitz_neutrals:
            return False
        if terrain and terrain.stops_blitz:
            return False
        return game.options.blitz_past_installations or not (
            game.has_factory(area)
            or any(game.kind(unit).anti_air for unit in game.position.units[area])
        )

    def routes(self, unit: Unit, origin: str) -> dict[str, Path]:
        """A shortest way to each area that a land unit or a ship can reach."""
        beside, reach = self.board.ways(unit.type), self.reach(unit, origin)
        found: dict[str, Path] = {origin: (origin,)}
        queue = [origin] if reach else []
        for here in queue:
            for there in beside[here]:
                if there not in found and not self.barrier(unit.type, here, there):
                    found[there] = (*found[here], there)
                    if len(found[here]) < reach and not self.halts(unit.type, there):
                        queue.append(there)
        del found[origin]
        if self.types[unit.type].escapes:
            return {area: path for area, path in found.items() if self.may_stay(area)}
        return found

    def route_caps(self, unit: Unit, path: Path) -> Iterator[Cap]:
        if len(path) - 1 > self.reach(unit, path[0]):
            yield Cap(0, RANGE)
        for step in range(1, len(path)):
            here, there = path[step - 1], path[step]
            if step > 1 and self.halts(unit.type, here):
                yield Cap(0, _MUST_STOP, here)
            if rule := self.barrier(unit.type, here, there):
                yield Cap(0, rule, there)
        if not self.may_stay(path[-1]):
            yield Cap(0, PEACEFUL)

    # In the air.

    @cached_property
    def closed_skies(self) -> frozenset[str]:
        """Neutrals that cannot be flown over, or not without a toll."""
        game, owners = self.game, self.game.position.owners
        neutrals = (area for area in self.board.lands if owners[area] is None)
        return frozenset(area for area in neutrals if game.neutral_rule(area) != "free")

    def air_distances(self, origin: str) -> Mapping[str, int]:
        """Nearest first."""
        return self.board.distances(origin, self.closed_skies)

    def gun_value(self, area: str) -> int:
        return self.game.gun_value(self.power, area)

    def flight_paths(self, origin: str, reach: int) -> dict[str, Path]:
        """A shortest way to each area in reach that pays no toll, past the fewest guns."""
        distances = self.air_distances(origin)
        paths: dict[str, Path] = {origin: (origin,)}
        guns_passed = {origin: 0}
        for here, distance in distances.items():
            if distance >= reach:
                break
            guns = guns_passed[here] + (distance > 0 and self.gun_value(here) > 0)
            for there in self.board.neighbours[here]:
                if distances.get(there) == distance + 1 and guns < guns_passed.get(there, reach):
                    paths[there], guns_passed[there] = (*paths[here], there), guns
        del paths[origin]
        return paths
