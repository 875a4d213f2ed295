"""Crisis's odds, as the engine meets them."""

from collections import Counter
from collections.abc import Iterator, Mapping

from engine.oddsmaker import Circumstance, Ending, Odds, OddsError, Oddsmaker, Offer, Question
from engine.rulesets.crisis.board.board import Kind, board_of
from engine.rulesets.crisis.board.position import OperationKind
from engine.rulesets.crisis.combat.battle import (
    Battle,
    deciding_element,
    is_walkover,
    numbers_of,
    side_of,
    terms,
)
from engine.rulesets.crisis.odds.chances import chances
from engine.rulesets.crisis.rolling import signed
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from model.schema.catalogues import Element
from model.schema.record import name_of

_CIRCUMSTANCES = {
    "augmented": Circumstance("Augmentation", "Each action adds 1 to the attacker's rolls.", 8),
    "invasion": Circumstance("Invasion", "The armies come by sea."),
    "crossing": Circumstance("Crossing", "Every attacker crosses a black arrow."),
    "surprise": Circumstance("Surprise", "The defender has a die less in each combat."),
    "extended": Circumstance("Extended range", "The attacking ships and aircraft roll at −1."),
    "attack_unsupplied": Circumstance("Attacker unsupplied", "It rolls at −1."),
    "defence_unsupplied": Circumstance("Defender unsupplied", "It rolls at −1."),
    "bombing": Circumstance("Strategic bombing", "Aircraft alone attack a resource."),
}
_CLEAN: Mapping[OperationKind, str] = {
    "campaign": "and conquers outright",
    "invasion": "and conquers outright",
    "base_capture": "and takes the base outright",
    "naval_raid": "and sinks all that stand",
    "sweep": "and destroys all that stand",
}


class CrisisOddsmaker(Oddsmaker[CrisisScenario, Battle]):
    def offer(self, scenario: CrisisScenario) -> Offer:
        kinds = board_of(scenario).kinds
        fighting = {key: name_of(scenario.units, key) for key in kinds if kinds[key].element}
        attackers = {
            key: name
            for key, name in fighting.items()
            if kinds[key].role in ("army", "fleet", "air_force")
        }
        return Offer(attackers, fighting, _CIRCUMSTANCES)

    def stage(self, scenario: CrisisScenario, question: Question) -> Battle:
        kinds, given = board_of(scenario).kinds, question.circumstances
        attack, defence = (
            [kinds[unit] for unit in Counter(army.units).elements()]
            for army in (question.attack, question.defence)
        )
        kind = _operation(attack, defence, given)
        terrain = scenario.terrains.get(question.terrain or "")
        is_far = bool(given["extended"]) and deciding_element(kind) != "land"
        attackers = side_of(attack, kind)
        return Battle(
            kind,
            attackers._replace(
                augmented=given["augmented"],
                unsupplied=bool(given["attack_unsupplied"]),
                far_air=is_far,
                far_ships=is_far and attackers.units > 0,
            ),
            side_of(defence, kind)._replace(unsupplied=bool(given["defence_unsupplied"])),
            numbers_of(scenario.options),
            adverse=bool(terrain and terrain.adverse),
            across_strait=bool(given["crossing"]) and kind == "campaign",
            surprised=bool(given["surprise"]),
        )

    def odds(self, battle: Battle) -> Odds:
        return odds_of(battle)


def _operation(attack: list[Kind], defence: list[Kind], given: Mapping[str, int]) -> OperationKind:
    ours, theirs = ({kind.element for kind in side} for side in (attack, defence))
    has_bombers = any(kind.element == "air" and kind.upgraded for kind in attack)
    if "land" in ours:
        return "invasion" if given["invasion"] else "campaign"
    if given["bombing"]:
        if not has_bombers:
            raise OddsError("Only a strategic air force can bomb. Add one to the attack.")
        return "bombing"
    if "sea" in theirs and ("sea" in ours or has_bombers):
        return "naval_raid"
    if "air" in ours and "air" in theirs:
        return "sweep"
    raise OddsError(
        "These units cannot attack those. Armies attack land, fleets and strategic air forces "
        "attack ships, and aircraft attack aircraft."
    )


def odds_of(battle: Battle) -> Odds:
    found = chances(battle)
    endings: tuple[Ending, ...]
    if battle.kind == "bombing":
        endings = (
            Ending("A resource is damaged", found.win, "attacker"),
            Ending("Nothing is hit", found.lose, "defender"),
        )
    else:
        is_for_ground = battle.kind in ("campaign", "invasion", "base_capture")
        endings = (
            Ending("Attacker wins", found.win, "attacker"),
            Ending(_CLEAN[battle.kind], found.clean_win, "attacker", is_part=True),
            Ending("Tie", found.tie, "neither"),
            *[Ending("but it is taken", found.clean_tie, "neither", True)] * is_for_ground,
            Ending("Defender wins", found.lose, "defender"),
            Ending("and it is a disaster", found.disaster, "defender", is_part=True),
        )
    return Odds(endings, tuple(_workings(battle)))


def _workings(battle: Battle) -> Iterator[tuple[str, str]]:
    element, has_air_combat = (
        deciding_element(battle.kind),
        battle.attack.air and battle.defence.air,
    )
    if has_air_combat:
        yield "Attacker in the air", _roll(battle, "air", True)
        yield "Defender in the air", _roll(battle, "air", False)
    if element != "air" and not is_walkover(battle):
        if has_air_combat:
            # Who has air superiority is not known yet.
            battle = battle._replace(defence=battle.defence._replace(air=battle.attack.air))
            yield "More aircraft left", "+1 die"
        yield "Attacker", _roll(battle, element, True)
        yield "Defender", _roll(battle, element, False)


def _roll(battle: Battle, element: Element, attacking: bool) -> str:
    found = terms(battle, element, attacking)
    dice, modifier = sum(term.dice for term in found), sum(term.modifier for term in found)
    modifier += min(dice - 1, 0)
    text = (f"{dice} dice" if dice > 1 else "1 die") + (f" {signed(modifier)}" if modifier else "")
    reasons = ", ".join(term.reason for term in found[1:])
    return f"{text} ({reasons})" if reasons else text
