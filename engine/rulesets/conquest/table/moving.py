"""Moves as people make them: one drag loads troops, sails their ship and lands them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engine.play.choices import Choices, Chosen, Party, Trial
from engine.play.menu import DONE
from engine.play.steps import Action, Refusal
from engine.rulesets.conquest.board.units import (
    DAMAGE_TAG,
    Unit,
    by_type,
    full_tag,
    tag,
    with_cargo,
)
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import describe
from engine.rulesets.conquest.economy.restraint import penalty
from engine.rulesets.conquest.movement.landing import unlanded
from engine.rulesets.conquest.movement.moves import Moves, Path
from engine.rulesets.conquest.movement.phase import Move
from engine.rulesets.conquest.movement.shipping import ships_in
from engine.rulesets.conquest.table.airlifting import airlift, flights
from model.schema.record import name_of
from model.sentences import joined, unit_list

_ABOARD = "aboard"
_MAY_SAIL = re.compile(rf"|{_ABOARD}|{DAMAGE_TAG}\d+")
_NO_LIFT = Refusal(
    "transports", "They cannot march there, and no ship beside them has the room and the range."
)


class MoveChoices(Choices[War]):
    def __init__(self, game: War, move: Move) -> None:
        super().__init__(game)
        self._is_combat = move.combat

    def hint(self) -> str:
        hint = f"{super().hint()} Troops dragged over a sea use your transports there."
        if any(option.action.verb == "emplane" for option in self.options):
            hint += " Drag troops further than they can march to airlift them."
        return f"Still to land: {airborne}.\n{hint}" if (airborne := self._airborne()) else hint

    def warning(self, actions: tuple[Action, ...]) -> str:
        airborne = self._airborne() if DONE in actions else ""
        return airborne and f"Aircraft that have not landed will be lost: {airborne}."

    def caution(self, actions: tuple[Action, ...]) -> str:
        due = penalty(self.game, self.seat)
        if due and any(action.verb == "raid" for action in actions):
            return f"No enemy has struck at money yet, so this raid costs a penalty of {due}."
        seas = dict.fromkeys(action.path[0] for action in actions if action.verb == "unload")
        held = [self.game.board.names[sea] for sea in seas if self.game.enemy_units(self.seat, sea)]
        return f"The troops land only if you clear {joined(held)} of enemies." if held else ""

    def _airborne(self) -> str:
        game = self.game
        flights = [
            f"{unit_list(self.scenario, by_type(aircraft))} in {game.board.names[area]}"
            for area, _ in game.forces_of(self.seat)
            if not self._is_combat and (aircraft := unlanded(game, self.seat, area))
        ]
        return "; ".join(flights)

    def party_of(self, action: Action) -> Party | None:
        # The detail of these names the ship or aircraft, and not the passenger.
        if action.verb in ("load", "unload", "emplane"):
            origin = action.path[0]
            if action.verb == "unload":
                return Party(origin, action.item, _ABOARD)
            waiting = self.game.unmoved(self.seat, action.item, origin)
            return Party(origin, action.item, tag(waiting[0], self.seat) if waiting else "")
        return super().party_of(action)

    def party_name(self, party: Party) -> str:
        members = self._members(party)
        if party.detail == _ABOARD or not members:
            return f"{super().party_name(party)} ({_ABOARD})"
        return describe(self.game, members[0], self.seat)

    def party_size(self, party: Party) -> int:
        return len(self._members(party)) or super().party_size(party)

    def handful(self, origin: str | None, item: str | None = None) -> set[Party]:
        """A ship comes with its passengers. What does not fight goes only when it is asked for."""
        here = super().handful(origin)
        if named := {party for party in here if party.item == item}:
            cargo = {
                each.type for party in named for ship in self._members(party) for each in ship.cargo
            }
            return named | {
                party for party in here if party.detail == _ABOARD and party.item in cargo
            }
        fighting = self.game.board.fighting_types
        return {
            party for party in here if party.item in fighting or party.detail == _ABOARD
        } or here

    def label_of(self, action: Action) -> str:
        target = action.path[-1]
        if self._is_combat and action.verb == "move" and self.game.enemy_units(self.seat, target):
            unit = name_of(self.scenario.units, action.item)
            return f"Send {unit} into the battle for {self.game.board.names[target]}"
        return super().label_of(action)

    def targets(self, chosen: Chosen) -> set[str]:
        direct = super().targets(chosen) - {party.origin for party in chosen}
        troops, moves = self._troops(chosen), self._moves(self.game)
        shores = {
            shore
            for sea in self._ports(troops)
            for ship in ships_in(moves, sea)
            for voyage in self._voyages(moves, ship, sea)
            for shore in moves.board.lands_beside[voyage[-1]]
        }
        direct |= {
            path[-1]
            for aircraft, path in flights(moves, troops)
            if path[-1] not in direct and airlift(Trial(self.game), troops, aircraft, path)
        }
        return direct | {
            shore for shore in shores - direct if self._ferry(Trial(self.game), troops, shore)
        }

    def send(self, trial: Trial[War], chosen: Chosen, target: str, verb: str) -> Chosen:
        # An aircraft that is dragged with troops takes them along. Otherwise ships come first.
        has_aircraft = any(self.game.board.types[party.item].airlift for party in chosen)
        waiting = self._airlift(trial, chosen, target) if has_aircraft else chosen
        waiting = super().send(trial, waiting, target, verb)
        while landed := self._ferry(trial, self._troops(waiting), target):
            waiting = {
                party: left
                for party, count in waiting.items()
                if (left := count - landed.get(party, 0))
            }
        waiting = self._airlift(trial, waiting, target)
        if not trial.actions or not any(party.detail == _ABOARD for party in chosen):
            return waiting
        # Passengers are not left behind by their ship, nor a ship by its passengers.
        is_sailing = target in self.game.board.seas
        return {
            party: count
            for party, count in waiting.items()
            if (party.detail == _ABOARD) != is_sailing
        }

    def objection(self, trial: Trial[War], party: Party, target: str) -> Refusal:
        board = self.game.board
        is_elsewhere = target not in {party.origin, *super().targets({party: 1})}
        if is_elsewhere and self._troops({party: 1}):
            is_landing = target in self.targets({party: 1})
            _, *between, _ = self.route(party.origin, target)
            is_overseas = between and board.seas.issuperset(between) and target not in board.seas
            if is_landing or (is_overseas and party.detail != _ABOARD):
                return _NO_LIFT
        return super().objection(trial, party, target)

    def _moves(self, game: War) -> Moves:
        return Moves(game, self.seat, self._is_combat)

    def _members(self, party: Party) -> list[Unit]:
        units, moves = self.game.position.units[party.origin or ""], self._moves(self.game)
        is_aboard = party.detail == _ABOARD
        return [
            unit
            for unit in (with_cargo(units) if is_aboard else units)
            if unit.type == party.item
            and moves.may_act(unit)
            and (is_aboard or tag(unit, self.seat) == party.detail)
        ]

    def _troops(self, chosen: Chosen) -> Chosen:
        """Those that a ship might carry."""
        types = self.game.board.types
        return {
            party: count
            for party, count in chosen.items()
            if types[party.item].element == "land" and _MAY_SAIL.fullmatch(party.detail)
        }

    def _airlift(self, trial: Trial[War], chosen: Chosen, target: str) -> Chosen:
        """Fly those that cannot march there, and return the others."""
        waiting = Counter(chosen)
        marching = super().targets
        while troops := {
            party: count
            for party, count in self._troops(waiting).items()
            if target not in marching({party: count})
        }:
            ways = (way for way in flights(self._moves(trial.game), troops) if way[1][-1] == target)
            lifts = (airlift(trial, troops, aircraft, path) for aircraft, path in ways)
            if not (gone := next(filter(None, lifts), None)):
                break
            waiting -= gone
        return dict(waiting)

    def _ports(self, troops: Chosen) -> list[str]:
        """The seas in which a ship could take them up, or has them aboard."""
        board = self.game.board
        origin = next((party.origin for party in troops), None)
        if origin is None:
            return []
        return [origin] if origin in board.seas else list(board.seas_beside[origin])

    def _voyages(self, moves: Moves, ship: Unit, sea: str) -> list[Path]:
        """The shortest first, and those that end among enemies last."""
        routes = moves.routes(ship, sea).values() if moves.may_act(ship) else ()
        enemies = moves.game.enemy_units
        return sorted([(sea,), *routes], key=lambda path: bool(enemies(self.seat, path[-1])))

    def _ferry(self, trial: Trial[War], troops: Chosen, shore: str) -> Chosen:
        """Have one ship carry as many as it can, and return those."""
        for ship, voyage in self._crossings(trial.game, troops, shore):
            attempt = Trial(trial.game)
            if landed := self._cross(attempt, troops, ship, voyage, shore):
                for action in attempt.actions:
                    trial.attempt(action)
                return landed
        return {}

    def _crossings(self, game: War, troops: Chosen, shore: str) -> Iterator[tuple[Unit, Path]]:
        moves = self._moves(game)
        if any(party.origin == shore for party in troops):
            return
        for sea in self._ports(troops):
            for ship in dict.fromkeys(ships_in(moves, sea)):
                for voyage in self._voyages(moves, ship, sea):
                    if shore in game.board.lands_beside[voyage[-1]]:
                        yield ship, voyage

    def _cross(
        self, trial: Trial[War], troops: Chosen, ship: Unit, voyage: Path, shore: str
    ) -> Chosen:
        def order(action: Action) -> int:
            nonlocal ship
            is_sailing = action.verb == "move"
            detail = tag(ship, self.seat) if is_sailing else full_tag(ship, self.seat)
            if done := trial.attempt(replace(action, detail=detail)):
                # A ship that has changed is the last of its area's units.
                sea = voyage[0] if action.verb == "load" else voyage[-1]
                ship = trial.game.position.units[sea][-1]
            return done

        aboard = dict(troops)
        for party, count in troops.items():
            if party.origin and party.detail != _ABOARD:
                aboard[party] = order(Action("load", party.item, count, (party.origin, voyage[0])))
        if len(voyage) > 1 and not order(Action("move", ship.type, 1, voyage)):
            return {}
        return {
            party: landed
            for party, count in aboard.items()
            if (landed := order(Action("unload", party.item, count, (voyage[-1], shore))))
        }
