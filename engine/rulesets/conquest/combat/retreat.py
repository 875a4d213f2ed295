"""Ways out of a battle: the attacker's retreat, and submarines slipping away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit, by_type, tag, without
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import (
    Combatant,
    Roster,
    hunts_submarines,
    is_decided,
)
from engine.rulesets.conquest.combat.fire import current_battle, named_by
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule, describe

WITHDRAW_AIRCRAFT = Action("withdraw_aircraft")

_ESCAPING = Rule("escape", "Only {most} can escape that way.")


def retreats(game: War) -> list[Action]:
    """Every way in which the attacker may break off now."""
    battle = current_battle(game)
    attackers = battle.engagement.attackers
    marching = [attacker.unit for attacker in _marching(attackers)]
    rule = game.options.amphibious_retreat
    may_march_off = not battle.amphibious or rule == "all_but_the_landed"
    ways = [
        Action("retreat", path=(battle.area, origin))
        for origin in battle.origins
        if marching and may_march_off and _is_refuge(game, marching, origin)
        if all(origin in game.board.ways(unit.type)[battle.area] for unit in marching)
    ]
    may_fly_off = not ways and not (battle.amphibious and rule == "nobody")
    if _flying(attackers) and (may_fly_off or battle.aircraft_may_leave):
        ways.append(WITHDRAW_AIRCRAFT)
    return ways


def retreat(game: War, action: Action) -> None:
    """Aircraft only leave the fight. They fly home in the non-combat move."""
    battle = current_battle(game)
    attackers = battle.engagement.attackers
    leaving = _flying(attackers)
    if action.path:
        marching = _marching(attackers)
        _fall_back(game, [member.unit for member in marching], action.path[-1])
        leaving += marching
    engagement = battle.engagement._replace(attackers=without(attackers, leaving))
    game.position.battle = battle._replace(engagement=engagement)
    units = by_type(member.unit for member in leaving)
    if action.path:
        _note_flight(game, "retreat", battle.attacker, units, action.path)
    else:
        game.note("withdraw", power=battle.attacker, area=battle.area, units=units)


@dataclass(frozen=True)
class Escape(CappedMenu):
    name = "escape"
    rule = Rule(
        "escape",
        "An attacker escapes to the sea that it came from, and a defender to any sea next to the "
        "battle. No enemy may be there. Where ships submerge instead, no enemy may hunt them.",
    )
    closing = "Stay and fight"

    def prompt(self, game: War) -> str:
        how = "Submerge in" if _submerges(game) else "Escape from"
        return f"{how} {game.board.names[current_battle(game).area]}, or stay."

    def candidates(self, game: War) -> list[Action]:
        battle = current_battle(game)
        if is_decided(battle.engagement):
            return []
        actions = (
            Action("escape" if path else "submerge", ship.type, 1, path, tag(ship, self.seat))
            for ship in dict.fromkeys(member.unit for member in self._roster(game))
            for path in self._ways_out(game, ship)
        )
        return list(dict.fromkeys(actions))

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        yield Cap(len(self._named(game, action)), _ESCAPING)

    def label(self, game: War, action: Action) -> str:
        ship = describe(game, self._named(game, action)[0].unit, self.seat)
        if not action.path:
            return f"{ship} submerges"
        return f"{ship} escapes to {game.board.names[action.path[-1]]}"

    def carry_out(self, game: War, action: Action) -> None:
        battle = current_battle(game)
        engagement, leaving = battle.engagement, self._named(game, action)[: action.count]
        if self.seat == battle.attacker:
            engagement = engagement._replace(attackers=without(engagement.attackers, leaving))
        else:
            engagement = engagement._replace(defenders=without(engagement.defenders, leaving))
        game.position.battle = battle._replace(engagement=engagement)
        ships = [member.unit for member in leaving]
        if action.path:
            _fall_back(game, ships, action.path[-1])
            _note_flight(game, "escape", self.seat, by_type(ships), action.path)
        else:
            submerged = game.position.submerged
            submerged[battle.area] = (*submerged.get(battle.area, ()), *_break_off(game, ships))
            game.note("submerge", power=self.seat, units=by_type(ships), area=battle.area)
        game.push(self)

    def _roster(self, game: War) -> Roster:
        battle = current_battle(game)
        engagement = battle.engagement
        return engagement.attackers if self.seat == battle.attacker else engagement.defenders

    def _ways_out(self, game: War, ship: Unit) -> list[tuple[str, ...]]:
        """A ship that submerges goes along an empty path."""
        if ship.power != self.seat or not can_escape(game, ship):
            return []
        battle = current_battle(game)
        if _submerges(game):
            engagement = battle.engagement
            enemies = engagement.defenders if self.seat == battle.attacker else engagement.attackers
            return [] if hunts_submarines(enemies) else [()]
        return [
            (battle.area, sea)
            for sea in game.board.ways(ship.type)[battle.area]
            if (self.seat != battle.attacker or sea == ship.came_from)
            and game.canal_is_open(self.seat, battle.area, sea)
            and _is_refuge(game, [ship], sea)
        ]

    def _named(self, game: War, action: Action) -> list[Combatant]:
        return [
            member
            for member in named_by(self._roster(game), action, self.seat)
            if action.path in self._ways_out(game, member.unit)
        ]


def can_escape(game: War, unit: Unit) -> bool:
    kind = game.board.types[unit.type]
    return kind.escapes and kind.element == "sea"


def surface(game: War) -> None:
    for sea in game.board.areas if game.position.submerged else ():
        game.add_units(sea, game.position.submerged.pop(sea, ()))


def _submerges(game: War) -> bool:
    return game.options.sub_escape == "submerging"


def _flying(attackers: Roster) -> list[Combatant]:
    return [attacker for attacker in attackers if attacker.element == "air"]


def _marching(attackers: Roster) -> list[Combatant]:
    return [
        attacker
        for attacker in attackers
        if attacker.element != "air" and attacker.unit.mission not in ("airdrop", "landing")
    ]


def _is_refuge(game: War, units: Sequence[Unit], area: str) -> bool:
    power = units[0].power
    return (
        (area in game.board.seas or game.is_friendly(power, area))
        and not game.enemy_units(power, area)
        and all(area in game.board.standing[unit.type] for unit in units)
    )


def _fall_back(game: War, units: Sequence[Unit], refuge: str) -> None:
    game.add_units(refuge, _break_off(game, units))


def _break_off(game: War, units: Sequence[Unit]) -> list[Unit]:
    """Take them off the map. Any landing that these ships were to make is called off."""
    game.remove_units(current_battle(game).area, units)
    return [
        unit._replace(cargo=tuple(passenger._replace(unloads_in=()) for passenger in unit.cargo))
        for unit in units
    ]


def _note_flight(
    game: War, kind: str, power: str, units: dict[str, int], path: tuple[str, ...]
) -> None:
    game.note(kind, power=power, units=units, path=list(path), origin=path[0], area=path[-1])
