"""An airlift as people make it: one drag loads the troops and flies them."""

from collections import Counter

from engine.play.choices import Chosen, Party, Trial
from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit, full_tag, tag
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.movement.airlift import airlifters, seats
from engine.rulesets.conquest.movement.moves import Moves, Path


def flights(moves: Moves, troops: Chosen) -> list[tuple[Unit, Path]]:
    """Each aircraft that stands with the troops, with each way that it could fly."""
    return [
        (aircraft, path)
        for origin in dict.fromkeys(party.origin for party in troops if party.origin)
        for aircraft in dict.fromkeys(airlifters(moves, origin))
        for path in moves.flight_paths(origin, moves.reach(aircraft, origin)).values()
    ]


def airlift(trial: Trial[War], troops: Chosen, aircraft: Unit, path: Path) -> Counter[Party]:
    """Have the aircraft carry as many as it can. Returns those, and the aircraft if they went."""
    attempt, origin, seat = Trial(trial.game), path[0], aircraft.power or ""
    gone = Counter([Party(origin, aircraft.type, tag(aircraft, seat))])
    for party, count in troops.items():
        room = seats(Moves(attempt.game, seat, combat=False), aircraft, party.item)
        boarding = Action(
            "emplane", party.item, min(count, room), (origin,), full_tag(aircraft, seat)
        )
        if aboard := attempt.attempt(boarding):
            gone[party] = aboard
            # An aircraft that has changed is the last of its area's units.
            aircraft = attempt.game.position.units[origin][-1]
    flight = Action("move", aircraft.type, 1, path, tag(aircraft, seat))
    if not attempt.actions or not attempt.attempt(flight):
        return Counter()
    for action in attempt.actions:
        trial.attempt(action)
    return gone
