"""The sequence of play. Steps that were imported keep their names, and their unplayed followers."""

from collections import defaultdict, deque

from engine.rulesets.conquest.schema.scenario import ConquestScenario, Phase
from engine.rulesets.conquest.triplea.game_xml import Node, class_of, node
from engine.rulesets.conquest.triplea.reading.game import Game
from engine.rulesets.conquest.triplea.reading.sequence import in_playing_order, read_sequence
from engine.rulesets.conquest.triplea.writing.draft import Draft
from engine.rulesets.conquest.triplea.writing.names import Naming

_PACKAGE = "games.strategy.triplea.delegate"
_DELEGATES = {
    "Initialization": ("initDelegate", "Initializing"),
    "BidPurchase": ("bid", "Bid Purchase"),
    "BidPlace": ("placeBid", "Bid Placement"),
    "Technology": ("tech", "Research"),
    "TechActivation": ("tech_activation", "Activate Technology"),
    "Purchase": ("purchase", "Purchase Units"),
    "NoPUPurchase": ("purchaseNoPU", "Recruit Units"),
    "Move": ("move", "Combat Move"),
    "Battle": ("battle", "Combat"),
    "Place": ("place", "Place Units"),
    "EndTurn": ("endTurn", "Turn Complete"),
    "EndRound": ("endRound", "Round Complete"),
}
_STEPS: dict[Phase, tuple[tuple[str, str], ...]] = {
    "research": (("Tech", "Technology"), ("TechActivation", "TechActivation")),
    "buy": (("Purchase", "Purchase"),),
    "combat_move": (("CombatMove", "Move"),),
    "battles": (("Battle", "Battle"),),
    "non_combat_move": (("NonCombatMove", "Move"),),
    "place": (("Place", "Place"),),
    "collect": (("EndTurn", "EndTurn"),),
}
"""The ending of each step's name, by which TripleA knows it, and its delegate."""


def write_steps(draft: Draft, game: Game, scenario: ConquestScenario, naming: Naming) -> None:
    old = read_sequence(game)

    def played(steps: list[tuple[str, Phase]]) -> list[tuple[str, Phase]]:
        return [step for step in steps if scenario.options.research or step[1] != "research"]

    wanted = [(naming("powers", power), phase) for power, phase in scenario.steps_of_a_round()]
    powers = {naming("powers", key): power for key, power in scenario.powers.items()}
    bidders = [name for name, power in powers.items() if power.bid or not old.steps]
    recruiters = {name for name, power in powers.items() if power.recruits}
    is_same = played(wanted) == played(in_playing_order(game, old.steps))
    if is_same and old.bidders >= {*bidders} and old.recruiters >= recruiters:
        return
    maker, listing = _Maker(draft, naming), draft.xml.section("gamePlay/sequence")
    opening, closing = _ends(listing, {step.name for step in old.steps})
    by_name = {step.name: step for step in old.steps}
    runs: dict[tuple[str, Phase], deque[list[Node]]] = defaultdict(deque)
    run: list[Node] = []
    for element in listing.all("step")[len(opening) : len(listing) - len(closing)]:
        if step := by_name.get(element.get("name", "")):
            runs[step.player, step.phase].append(run := [])
        run.append(element)
    steps = opening or [maker.step("", "gameInitDelegate", "Initialization", is_once=True)]
    for name in (name for name in bidders if name not in old.bidders):
        steps.append(maker.step(name, "Bid", "BidPurchase", is_once=True))
        steps.append(maker.step(name, "BidPlace", "BidPlace", is_once=True))
    for name, phase in wanted:
        if phase == "buy" and name in recruiters - old.recruiters:
            steps.append(maker.step(name, "Recruit", "NoPUPurchase"))
        if runs[name, phase]:
            steps += runs[name, phase].popleft()
        elif scenario.options.research or phase != "research":
            steps += [maker.step(name, *each) for each in _STEPS[phase]]
    listing[:] = steps + (closing or [maker.step("", "endRoundStep", "EndRound")])


def _ends(listing: Node, played: set[str]) -> tuple[list[Node], list[Node]]:
    """What comes before the first step that is played, and what closes the round for nobody."""
    steps = listing.all("step")
    places = [at for at, step in enumerate(steps) if step.get("name") in played]
    if not places:
        return [], []
    closing = (at for at in range(places[-1], len(steps)) if not steps[at].get("player"))
    return steps[: places[0]], steps[next(closing, len(steps)) :]


class _Maker:
    def __init__(self, draft: Draft, naming: Naming) -> None:
        self._play, self._naming = draft.xml.section("gamePlay"), naming

    def step(self, player: str, ending: str, delegate: str, is_once: bool = False) -> Node:
        wish, number = f"{player}{ending}", 1
        # A number goes before the ending, which carries the meaning.
        while not (name := self._naming.unused(wish)).endswith(ending):
            number += 1
            wish = f"{player or 'game'}{number}{ending}"
        return node(
            "step",
            name=name,
            delegate=self._delegate(delegate),
            player=player or None,
            maxRunCount=1 if is_once else None,
            display="Non Combat Move" if ending == "NonCombatMove" else None,
        )

    def _delegate(self, kind: str) -> str:
        for element in self._play.all("delegate"):
            if class_of(element) == f"{kind}Delegate":
                return element.get("name", "")
        name, display = _DELEGATES[kind]
        self._play.add(
            "delegate", name=name, javaClass=f"{_PACKAGE}.{kind}Delegate", display=display
        )
        return name


DELEGATE_NAMES = tuple(name for name, _ in _DELEGATES.values())
