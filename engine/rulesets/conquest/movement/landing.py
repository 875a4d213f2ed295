"""Where aircraft can land, and what becomes of those that do not."""

from collections.abc import Sequence
from functools import cached_property

from engine.rulesets.conquest.board.stowage import free_deck
from engine.rulesets.conquest.board.units import Unit, by_type, without
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.stranded import rescue_stranded
from engine.rulesets.conquest.movement.airlift import deplane
from engine.rulesets.conquest.movement.moves import Moves


def is_airfield(game: War, power: str, unit_type: str, area: str) -> bool:
    return (
        area not in game.board.seas
        and game.held_all_turn(power, area)
        and area in game.board.standing[unit_type]
        and not game.is_barred(power, area, unit_type)
    )


class Landings:
    """Counts on the power's carriers sailing to meet its aircraft, if they can still move."""

    def __init__(self, moves: Moves) -> None:
        self._moves = moves

    def reaches_land(self, unit_type: str, area: str, reach: int) -> bool:
        moves = self._moves
        for place, distance in moves.air_distances(area).items():
            if distance > reach:
                break
            if is_airfield(moves.game, moves.power, unit_type, place):
                return True
        return False

    def room(self, flight: Sequence[Unit], origin: str, area: str, reach: int) -> int:
        """How many of these like aircraft could land, if they flew to `area` with `reach` left."""
        unit_type = flight[0].type
        if self.reaches_land(unit_type, area, reach):
            return len(flight)
        decks = self._decks_in_reach(unit_type, area, reach)
        if not decks:
            return 0
        claims = [
            claim
            for place, aircraft, claim in self._claims
            if not (place == origin and aircraft == flight[0])
        ]
        holders: dict[int, list[int]] = {}
        for claim in claims:
            _find_deck(claim, holders, set())
        return sum(_find_deck(decks, holders, set()) for _ in flight)

    @cached_property
    def _decks(self) -> list[list[str]]:
        """For each place on a friendly carrier, the seas in which it could end the turn."""
        moves, game = self._moves, self._moves.game
        decks = []
        for sea in self._occupied_seas:
            for ship in game.friendly_units(moves.power, sea):
                if game.board.types[ship.type].deck:
                    seas = [sea, *(moves.routes(ship, sea) if moves.may_act(ship) else ())]
                    decks += [seas] * free_deck(game.board.types, ship)
        return decks

    @cached_property
    def _occupied_seas(self) -> list[str]:
        board, units = self._moves.board, self._moves.game.position.units
        return [area for area in board.areas if units[area] and area in board.seas]

    @cached_property
    def _claims(self) -> list[tuple[str, Unit, list[int]]]:
        """Each friendly aircraft that only a carrier can save, with the decks that it can reach."""
        moves, claims = self._moves, []
        for area in moves.board.areas:
            for unit in moves.game.friendly_units(moves.power, area):
                if unit.type in moves.board.aircraft_types:
                    can_fly = unit.power == moves.power and not unit.spent
                    reach = moves.reach(unit, area) if can_fly else 0
                    if not self.reaches_land(unit.type, area, reach):
                        claims.append((area, unit, self._decks_in_reach(unit.type, area, reach)))
        return claims

    def _decks_in_reach(self, unit_type: str, area: str, reach: int) -> list[int]:
        distances, standing = self._moves.air_distances(area), self._moves.board.standing[unit_type]
        return [
            deck
            for deck, seas in enumerate(self._decks)
            if any(sea in standing and distances.get(sea, reach + 1) <= reach for sea in seas)
        ]


def _find_deck(claim: list[int], holders: dict[int, list[int]], tried: set[int]) -> bool:
    """Give an aircraft one of the decks that it can reach, moving others along if need be."""
    free = next((deck for deck in claim if deck not in holders), None)
    if free is not None:
        holders[free] = claim
        return True
    untried = [deck for deck in claim if deck not in tried]
    tried.update(untried)
    for deck in untried:
        if _find_deck(holders[deck], holders, tried):
            holders[deck] = claim
            return True
    return False


def unlanded(game: War, power: str, area: str) -> list[Unit]:
    """The power's aircraft that would be lost there if its moves ended now."""
    aircraft = [
        unit for unit in game.own_units(power, area) if unit.type in game.board.aircraft_types
    ]
    if area not in game.board.seas:
        flown = (unit for unit in aircraft if unit.moves_left is not None)
        return [unit for unit in flown if not is_airfield(game, power, unit.type, area)]
    unfit = [unit for unit in aircraft if area not in game.board.standing[unit.type]]
    shortfall = -game.spare_decks(power, area) - len(unfit) if aircraft else 0
    return [*unfit, *without(aircraft, unfit)[: max(shortfall, 0)]]


def land_aircraft(game: War, power: str) -> None:
    """Allies' aircraft that were ferried are their own again, and the unlanded are lost."""
    flying = game.board.aircraft_types
    for area, units in list(game.forces_of(power)):
        deplane(game, area, [unit for unit in units if unit.type in flying])
        for ship in units:
            if ship.cargo and (ferried := [unit for unit in ship.cargo if unit.type in flying]):
                emptied = ship._replace(cargo=without(ship.cargo, ferried))
                game.exchange_units(area, [ship], [emptied, *ferried])
        if any(unit.type in flying for unit in units) and (lost := unlanded(game, power, area)):
            game.remove_units(area, lost)
            game.note("crash", power=power, units=by_type(lost), area=area)
        if area in game.board.seas:
            rescue_stranded(game, area)
