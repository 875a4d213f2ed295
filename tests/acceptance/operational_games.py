"""What happened in a bot game of an operational scenario."""

from collections import Counter
from dataclasses import dataclass, field

from engine.play.match import Match

GOOD_ODDS = 3


@dataclass
class Story:
    winners: tuple = ()
    fell: dict = field(default_factory=dict)
    """By name, the turn in which the first faction first took each objective."""
    objectives: int = 0
    """That the first faction has gained by the end."""
    steps_lost: dict = field(default_factory=dict)
    attacks: int = 0
    good_attacks: int = 0
    pocketed: int = 0
    """Units of the second faction that were isolated, or could not retreat."""
    relocations: list = field(default_factory=list)
    """The turns in which the first faction moved a headquarters."""
    hexes_held: dict = field(default_factory=dict)
    armour_lead: dict = field(default_factory=dict)
    """By turn, how many columns its motorised units are ahead of the others, on average."""
    armour_unsupplied: dict = field(default_factory=dict)
    kinds: Counter = field(default_factory=Counter)


def story_of(scenario, seed, bots="standard"):
    match, story, turn = Match(scenario, seed, bots), Story(), 0
    game, first = match.game, scenario.seats()[0]
    for move in match.moves():
        for kind, details in move.log:
            story.kinds[kind] += 1
            is_first = details.get("power") == first
            if kind == "round":
                turn = details["round"]
            elif kind == "turn" and not is_first:
                _survey(story, game, first, turn)
            elif kind == "objective_taken" and is_first:
                story.fell.setdefault(scenario.areas[details["area"]].name, turn)
            elif kind == "combat_die":
                attack, defence = map(int, details["column"].split(":"))
                story.attacks += 1
                story.good_attacks += attack >= GOOD_ODDS * defence
            elif kind in ("isolated", "no_retreat"):
                story.pocketed += not is_first
            elif kind == "relocated" and is_first:
                story.relocations.append(turn)
    story.winners, story.steps_lost = game.outcome.winners, game.position.steps_lost
    story.objectives = sum(
        bool(area.city) and area.owner != first and game.owner(key) == first
        for key, area in scenario.areas.items()
    )
    return story


def _survey(story, game, power, turn):
    story.hexes_held[turn] = sum(owner == power for owner in game.position.owners.values())
    units = game.units_of(power)
    armour = [unit for unit in units if game.types[unit.type].mobility == "motorised"]
    others = [unit for unit in units if unit not in armour]
    if armour and others:
        columns = [sum(int(unit.hex[:2]) for unit in some) / len(some) for some in (armour, others)]
        story.armour_lead[turn] = columns[0] - columns[1]
        story.armour_unsupplied[turn] = sum(u.supply != "supplied" for u in armour) / len(armour)
