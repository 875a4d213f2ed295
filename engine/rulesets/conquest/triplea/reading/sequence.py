"""The steps of a round."""

from typing import NamedTuple

from engine.rulesets.conquest.schema.scenario import Phase
from engine.rulesets.conquest.triplea.game_xml import Node, class_of
from engine.rulesets.conquest.triplea.reading.game import Game

_PHASES: dict[str, Phase] = {
    "TechnologyDelegate": "research",
    "PurchaseDelegate": "buy",
    "NoPUPurchaseDelegate": "buy",
    "MoveDelegate": "non_combat_move",
    "BattleDelegate": "battles",
    "PlaceDelegate": "place",
    "NoAirCheckPlaceDelegate": "place",
    "EndTurnDelegate": "collect",
}
_BID = "BidPurchaseDelegate"
_FRAMEWORK = (
    *(_BID, "BidPlaceDelegate", "InitializationDelegate", "EndRoundDelegate"),
    *("TechActivationDelegate", "NoPUEndTurnDelegate"),
)


class Step(NamedTuple):
    player: str
    phase: Phase
    name: str


class Sequence(NamedTuple):
    steps: list[Step]
    bidders: set[str]
    recruiters: set[str]
    """Those who get units for their territories instead of buying."""
    places: dict[str, int]
    """For the name of any step, how many of `steps` come before it."""

    def having(self, phase: Phase) -> set[str]:
        return {step.player for step in self.steps if step.phase == phase}


def read_sequence(game: Game) -> Sequence:
    classes = {each.get("name"): class_of(each) for each in game.xml.all("gamePlay/delegate")}
    sequence = Sequence([], set(), set(), {})
    for element in game.xml.all("gamePlay/sequence/step"):
        name, delegate = element.get("name", ""), classes.get(element.get("delegate"))
        if delegate is None:
            raise game.error(element, f"there is no delegate “{element.get('delegate')}”")
        player = element.get("player") and game.named(element, "player", "player")
        phase = "combat_move" if _is_combat_move(element, delegate) else _PHASES.get(delegate)
        is_once = game.quantity(element, "maxRunCount") > 0
        if not is_once:
            sequence.places[name] = len(sequence.steps)
        if player and delegate == _BID:
            sequence.bidders.add(player)
        elif player and phase and not is_once:
            sequence.steps.append(Step(player, phase, name))
            sequence.recruiters.update([player] if delegate == "NoPUPurchaseDelegate" else [])
        elif phase:
            game.note("kept", "Steps that run only a few times, or for no player", name)
        elif delegate not in _FRAMEWORK:
            game.note("kept", "Steps of these kinds", delegate.removesuffix("Delegate"))
    if any(game.quantity(each, "round") for each in game.xml.all("gamePlay/offset")):
        game.note("kept", "The first round's number. Here it is 1")
    return sequence


def in_playing_order(game: Game, steps: list[Step]) -> list[tuple[str, Phase]]:
    """Each combat move waits for its battles, since here nothing may come between them."""
    order: list[tuple[str, Phase]] = []
    for index, (player, phase, name) in enumerate(steps):
        if phase != "combat_move":
            is_after_move = _own_move(steps[:index][::-1], player) == "combat_move"
            order += [(player, "combat_move")] if phase == "battles" and is_after_move else []
            order.append((player, phase))
            continue
        if _own_move(steps[index + 1 :], player) != "battles":
            order += [(player, phase), (player, "battles")]
        if [step[:2] for step in steps[index + 1 : index + 2]] != [(player, "battles")]:
            game.note("changed", "These combat moves now come directly before their battles", name)
    return order


def _own_move(steps: list[Step], player: str) -> Phase | None:
    """The first of the player's moves and battles among these."""
    own = (step.phase for step in steps if step.player == player)
    return next((phase for phase in own if "move" in phase or phase == "battles"), None)


def _is_combat_move(step: Node, delegate: str) -> bool:
    if delegate != "MoveDelegate":
        return False
    settings = {each.get("name"): each.get("value", "").lower() for each in step}
    if "combatMove" in settings:
        return settings["combatMove"] == "true"
    name = step.get("name", "")
    return name.endswith("CombatMove") and not name.endswith("NonCombatMove")
