"""What to do with a flag, and how to answer other powers."""

from collections.abc import Iterator

from engine.play.steps import Action
from engine.rulesets.crisis.board.counters import spare
from engine.rulesets.crisis.board.relations import (
    alliance,
    controlled,
    enemies,
    opposes,
    own_interests,
)
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.bots.operations import best_design
from engine.rulesets.crisis.bots.orders import best_orders
from engine.rulesets.crisis.bots.outlook import (
    FLAG,
    MOBILISED,
    is_armed,
    land_neighbours,
    lead,
    mights,
    prize,
    quarry,
    riches,
    turns_left,
)
from engine.rulesets.crisis.decisions import DONE, REJECT
from engine.rulesets.crisis.politics.control import watching
from engine.rulesets.crisis.politics.diplomacy import courtable, diplomacy_modifier
from engine.rulesets.crisis.politics.flags import (
    ARMISTICE,
    PlayFlag,
    cube_bonus,
    needs_check,
    next_level,
)
from engine.rulesets.crisis.politics.stability import surrender_number
from engine.rulesets.crisis.politics.wars import set_at_war
from engine.rulesets.crisis.rolling import pass_chance

_FAILURE_CUBE = 0.1
"""A failure is not all loss: it eases the next try."""
_IDLE_FLAG, _BEST_MANOEUVRE = 0.25, 2.0
_FAR = 0.8
_MANOEUVRES = Action("manoeuvres")


def diplomacy_worth(game: World, power: str, area: str) -> float:
    chance = pass_chance(game.effectiveness(power), diplomacy_modifier(game, power, area))
    if not chance:
        return 0
    rivals = len(watching(game, power, area))
    # With no garrison, it may well be won back.
    tenure = 1 / (1 + 0.12 * rivals)
    worth = prize(game, power, area)
    if area not in own_interests(game, power):
        # Beside an ally and far from itself, it could neither guard the country nor draw on it.
        worth = _FAR * (worth - riches(game, area))
    return float(chance) * (tenure * worth - FLAG * rivals)


def flag_action(game: World, flag: PlayFlag) -> Action:
    power = flag.seat
    if enemies(game, power) and not flag.has_sued and _is_beaten(game, power):
        return ARMISTICE

    def chance(verb: str) -> float:
        if not needs_check(game, power, verb):
            return 1
        passes = float(pass_chance(game.effectiveness(power), cube_bonus(game, power, verb)))
        return min(1, passes + _FAILURE_CUBE)

    choices = [(0.0, REJECT)]
    choices += [
        (diplomacy_worth(game, power, area), Action("diplomacy", path=(area,)))
        for area in courtable(game, power)
    ]
    choices += [(chance(action.verb) * worth, action) for worth, action in _aims(game, flag)]
    floor = max(value for value, _ in choices) / chance("manoeuvres")
    if floor < _BEST_MANOEUVRE:
        choices.append((chance("manoeuvres") * _action_worth(game, power, floor), _MANOEUVRES))
    return max(choices, key=lambda choice: choice[0])[1]


def _action_worth(game: World, power: str, floor: float) -> float:
    """Of one military action. Uses other than an operation are weighed only for want of better."""
    if floor < _IDLE_FLAG:
        worth, orders = best_orders(game, power, 1)
        return 0 if orders == [DONE] else worth
    found = best_design(game, power, 1, floor=floor)
    return found.value if found else 0


def _aims(game: World, flag: PlayFlag) -> Iterator[tuple[float, Action]]:
    """What each would be worth if it succeeded."""
    power = flag.seat
    if next_level(game, power):
        yield _commitment_worth(game, power), Action("commitment")
    if game.card(power).instability:
        yield _propaganda_worth(game, power), Action("propaganda")
    for other in game.active_powers():
        if other == power or opposes(game, power, other):
            continue
        if other not in (*alliance(game, power), *flag.spurned):
            yield _alliance_worth(game, power, other), Action("alliance", detail=other)
        if spare(game, other, "flag") > 0:
            need = max(_propaganda_worth(game, other), _commitment_worth(game, other))
            passes = float(pass_chance(game.effectiveness(other)))
            yield 0.8 * passes * need, Action("pressure", detail=other)
    for victim in quarry(game, power):
        at_war = game.copy()
        set_at_war(at_war, power, victim)
        if found := best_design(at_war, power, game.options.declaration_actions, victim):
            # An aggressor does better to wait for an offensive, and strike by surprise.
            eagerness = -0.5 if game.is_aggressor(power) else 0.5
            is_rescue = any(not opposes(game, power, foe) for foe in enemies(game, victim))
            yield found.value + eagerness + is_rescue, Action("declare_war", detail=victim)


def _alarm(game: World, power: str) -> float:
    """From 0 to 1: how near war seems."""
    if enemies(game, power):
        return 1
    rivals = [each for each in game.active_powers() if opposes(game, power, each)]
    armed = [each for each in rivals if game.card(each).commitment in MOBILISED]
    if any(not opposes(game, power, foe) for each in rivals for foe in enemies(game, each)):
        return 0.9
    if not land_neighbours(game, power).isdisjoint(armed):
        return 0.7
    return 0.4 if armed else 0.1


def _commitment_worth(game: World, power: str) -> float:
    level, card = next_level(game, power), game.card(power)
    if level == "rearmament":
        return 2.4 if turns_left(game) else 0.5
    if level is None or card.instability > 1:
        return 0
    if level == "total_war":
        # It wears the home front down fast, and starts the clock.
        is_time = game.position.war_status == "global_war" or lead(game, power) > 2
        return 2.2 if is_time and enemies(game, power) and not card.instability else 0
    if enemies(game, power):
        return 3
    is_restless = game.is_aggressor(power) or lead(game, power) < 0
    urge = max(
        2 * _alarm(game, power),
        1.8 * (is_restless and is_armed(game, power)),
        2 * (turns_left(game) < 3),
    )
    return urge * (1 - 0.6 * card.instability)


def _propaganda_worth(game: World, power: str) -> float:
    card = game.card(power)
    if not card.instability:
        return 0
    worth = 0.35 + 0.9 * (card.commitment in MOBILISED) + 0.4 * bool(enemies(game, power))
    worth += 0.4 * max(0, surrender_number(game, power) or 0)
    return worth * (2.4 if card.instability > 1 else 1)


def _alliance_worth(game: World, power: str, other: str) -> float:
    is_shared_war = not set(enemies(game, power)).isdisjoint(enemies(game, other))
    is_near = other in land_neighbours(game, power)
    return 2.2 if is_shared_war else 0.3 + 1.3 * _alarm(game, power) + 0.2 * is_near


def _is_beaten(game: World, power: str) -> bool:
    return game.card(power).instability > 1 and (surrender_number(game, power) or 0) > 1


def joins_war(game: World, power: str) -> bool:
    """Only a power on the edge of collapse, with a strong enemy next door, stays out."""
    might = mights(game)
    rivals = (each for each in land_neighbours(game, power) if each and opposes(game, power, each))
    return game.card(power).instability < 2 or all(
        might[each] < 2 * might[power] for each in rivals
    )


def accepts_armistice(game: World, power: str, offerer: str) -> bool:
    if _is_beaten(game, power):
        return True
    original = game.board.home_of
    if any(
        area in original and not opposes(game, power, original[area])
        for area in controlled(game, offerer)
    ):
        return False
    might = mights(game)
    is_spent = game.card(power).commitment == "exhaustion"
    is_weaker = might[power] < might[offerer] * (1.3 if is_spent else 0.8)
    return is_weaker and not set(enemies(game, offerer)) & set(alliance(game, power)) - {power}
