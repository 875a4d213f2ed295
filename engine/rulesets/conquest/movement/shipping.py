"""Loading and unloading ships. The action's item is the passenger, and its detail the ship."""

from collections.abc import Iterator, Sequence

from engine.play.steps import Action
from engine.rulesets.conquest.board.standing import carries
from engine.rulesets.conquest.board.stowage import free_berths
from engine.rulesets.conquest.board.units import Unit, full_tag, without
from engine.rulesets.conquest.decisions import Cap, Rule, room_caps
from engine.rulesets.conquest.economy.lend_lease import borrower_in, deliver, may_unload
from engine.rulesets.conquest.movement.moves import NEVER_ATTACKS, Moves

_SHORE = Rule("transports", "Units board and land between a sea and the land beside it.")
_NO_SHIP = Rule("transports", "There is no such ship there that can still take part.")
_UNMOVED = Rule("transports", "Passengers make no other move, and {most} of those can board.")
_FULL = Rule("transports", "There is room aboard for {most} of those.")
_ENEMY_SHIPS = Rule("transports", "Enemy ships are in {area}.")
_ABOARD = Rule(
    "transports",
    "Only {most} of those can land in {area}. A ship unloads in one area, or in two where the "
    "rules allow it, and an ally's passengers wait a turn.",
)
_NO_BORROWER = Rule(
    "lend-lease",
    "{item} unloads at a factory or in the home country of a borrower who owns that area and its "
    "capital, or back at home.",
)
_SPLIT_SHORES = 2


def named_ships(moves: Moves, sea: str, detail: str) -> list[Unit]:
    return [ship for ship in ships_in(moves, sea) if full_tag(ship, moves.power) == detail]


def ships_in(moves: Moves, sea: str) -> list[Unit]:
    """The friendly ships with berths that the power can use now."""
    return [
        ship
        for ship in moves.game.friendly_units(moves.power, sea)
        if moves.types[ship.type].hold and (ship.power != moves.power or not ship.spent)
    ]


def load_caps(moves: Moves, action: Action) -> Iterator[Cap]:
    shore, sea = action.path[0], action.path[-1]
    yield from _shared_caps(moves, action, shore, sea)
    if moves.game.enemy_units(moves.power, sea):
        yield Cap(0, _ENEMY_SHIPS)
    yield Cap(len(moves.game.unmoved(moves.power, action.item, shore)), _UNMOVED)
    ships = named_ships(moves, sea, action.detail)
    yield Cap(sum(_places(moves, ship, action.item) for ship in ships), _FULL)


def load(moves: Moves, action: Action) -> None:
    game, (shore, sea) = moves.game, action.path
    waiting = game.unmoved(moves.power, action.item, shore)[: action.count]
    game.remove_units(shore, waiting)
    for ship in named_ships(moves, sea, action.detail):
        boarding = waiting[: _places(moves, ship, action.item)]
        if not boarding:
            break
        del waiting[: len(boarding)]
        is_own = ship.power == moves.power
        passengers = (unit._replace(moves_left=0, spent=not is_own) for unit in boarding)
        laden = ship._replace(cargo=(*ship.cargo, *passengers))
        if is_own:
            laden = laden._replace(moves_left=moves.reach(ship, sea))
        game.exchange_units(sea, [ship], [laden])


def unload_caps(moves: Moves, action: Action) -> Iterator[Cap]:
    game, sea, shore = moves.game, action.path[0], action.path[-1]
    yield from _shared_caps(moves, action, shore, sea)
    if not moves.combat and game.enemy_units(moves.power, sea):
        yield Cap(0, _ENEMY_SHIPS, sea)
    if rule := moves.barrier(action.item, sea, shore):
        yield Cap(0, rule)
    if moves.types[action.item].loan and not may_unload(game, moves.power, shore):
        yield Cap(0, _NO_BORROWER)
    yield from room_caps(game, action.item, shore)
    ships = named_ships(moves, sea, action.detail)
    yield Cap(sum(len(_ready_to_land(moves, ship, action)) for ship in ships), _ABOARD)


def unload(moves: Moves, action: Action) -> None:
    """In the combat move the passengers stay aboard until the battles at sea are over."""
    game, (sea, shore) = moves.game, action.path
    ashore: list[Unit] = []
    for ship in named_ships(moves, sea, action.detail):
        if leaving := _ready_to_land(moves, ship, action)[: action.count - len(ashore)]:
            ashore += [unit.rested()._replace(spent=True) for unit in leaving]
            game.exchange_units(sea, [ship], [_after_unloading(moves, ship, leaving, shore)])
    if moves.combat:
        moves.pay_toll(shore, on_foot=True)
    elif moves.types[action.item].loan and (borrower := borrower_in(game, moves.power, shore)):
        deliver(game, moves.power, borrower, action)
    else:
        game.add_units(shore, ashore)


def _shared_caps(moves: Moves, action: Action, shore: str, sea: str) -> Iterator[Cap]:
    if action.path not in ((shore, sea), (sea, shore)) or sea not in moves.board.seas:
        yield Cap(0, _SHORE)
    if shore in moves.board.seas:
        yield Cap(0, _SHORE)
    if moves.sits_out(action.item) or (moves.combat and moves.types[action.item].loan):
        yield Cap(0, NEVER_ATTACKS)
    if not named_ships(moves, sea, action.detail):
        yield Cap(0, _NO_SHIP)


def _places(moves: Moves, ship: Unit, unit_type: str) -> int:
    kind = moves.types[unit_type]
    if ship.unloads_in or kind.element != "land" or not carries(moves.types[ship.type], kind):
        return 0
    return free_berths(moves.types, ship) // kind.berths


def _ready_to_land(moves: Moves, ship: Unit, action: Action) -> list[Unit]:
    shores = _SPLIT_SHORES if moves.game.options.split_unload and not moves.combat else 1
    is_ferried = action.item in moves.board.aircraft_types
    if is_ferried or len({*ship.unloads_in, action.path[-1]}) > shores:
        return []
    return [
        passenger
        for passenger in ship.cargo
        if passenger.type == action.item and moves.may_act(passenger) and not passenger.unloads_in
    ]


def _after_unloading(moves: Moves, ship: Unit, leaving: Sequence[Unit], shore: str) -> Unit:
    cargo = without(ship.cargo, leaving)
    if moves.combat:
        cargo += tuple(unit._replace(spent=True, unloads_in=(shore,)) for unit in leaving)
    if ship.power != moves.power:
        return ship._replace(cargo=cargo)
    shores = tuple(dict.fromkeys((*ship.unloads_in, shore)))
    return ship._replace(cargo=cargo, moves_left=0, unloads_in=shores)
