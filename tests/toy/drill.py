"""The toy ruleset with all that a table can show: single counters, a box, cards and panels.

A power marches its walkers one by one, plays cards from a secret hand, and ends its turn by
honouring a region or by resting.
"""

from dataclasses import dataclass, field, replace

from engine.odds import odds_panel
from engine.oddsmaker import Circumstance, Ending, Odds, Oddsmaker, Offer
from engine.overlay import Overlay, Shade
from engine.play.choices import Button, Choices, Party
from engine.play.host import Host
from engine.play.log import Phrase
from engine.play.rounds import Checkpoint
from engine.play.steps import Action, Decision, Option, Refusal
from engine.play.view import Panel, PanelRow, Piece
from model.adjacency import neighbours
from model.schema.faces import Face, Token
from tests.toy.ruleset import ToyGame, ToyPosition, ToyRuleset

_HANDS = {"red": ("Feast", "Fair"), "blue": ("Storm", "Siege")}
_WALKERS = {"red-1": "west", "red-2": "west", "red-3": "middle", "red-4": "", "blue-1": "east"}


@dataclass
class DrillPosition(ToyPosition):
    places: dict[str, str] = field(default_factory=lambda: dict(_WALKERS))
    spent: tuple[str, ...] = ()
    hands: dict[str, tuple[str, ...]] = field(default_factory=lambda: dict(_HANDS))
    honoured: str = ""

    def copy(self):
        return DrillPosition(
            *vars(super().copy()).values(),
            *(dict(self.places), self.spent, dict(self.hands), self.honoured),
        )


@dataclass(frozen=True)
class Drill(Decision):
    name = "drill"

    def prompt(self, game):
        return "March, play a card, or end your turn."

    def options(self, game):
        position = game.position
        for walker, here in position.places.items():
            if walker.startswith(self.seat) and walker not in position.spent:
                for there in neighbours(game.scenario)[here] if here else ["west"]:
                    path = (here, there) if here else (there,)
                    yield Option(f"March {walker} to {there}", Action("march", walker, path=path))
        for card in position.hands[self.seat]:
            yield Option(card, Action("play", card))
        for region in game.scenario.regions:
            yield Option(f"Honour {region}", Action("honour", region))
        yield Option("Rest", Action("rest"))

    def answer(self, game, action):
        if action not in [option.action for option in self.options(game)]:
            raise Refusal("drill", "March one area at a time.")
        position, hand = game.position, game.position.hands[self.seat]
        game.note("drilled", power=self.seat, deed=f"{action.verb} {action.item}".strip())
        if action.verb == "march":
            position.places[action.item] = action.path[-1]
            position.spent += (action.item,)
        elif action.verb == "play":
            position.hands[self.seat] = tuple(card for card in hand if card != action.item)
        else:
            position.honoured, position.spent = action.item, ()
            return
        game.push(self)


class DrillGame(ToyGame):
    def round_steps(self):
        turns = [(Drill(power), Checkpoint("turn_end")) for power in self.scenario.powers]
        return [step for turn in turns for step in turn]

    def piece(self, walker):
        power, number = walker.split("-")
        face = Face(f"{number}-4", caption=walker, is_spent=walker in self.position.spent)
        return Piece(power, "walker", 1, force=walker, face=face)

    def pieces_in(self, area):
        return tuple(self.piece(each) for each, at in self.position.places.items() if at == area)

    def view(self, seat=None):
        plain, position = super().view(seat), self.position
        panels, cards = {}, {}
        if waiting := self.pieces_in(""):
            panels["reserve"] = Panel("Reserve", (PanelRow("Waiting", pieces=waiting),))
        if seat:
            panels["hand"] = Panel("Hand", tuple(map(PanelRow, position.hands[seat])))
        if position.honoured:
            laurel = PanelRow(position.honoured, tokens=(Token("Laurel", "star"),))
            panels["honours"] = Panel("Honours", (laurel,), is_urgent=True)
            cards[position.honoured] = Panel("Honoured")
        areas = {key: at._replace(pieces=self.pieces_in(key)) for key, at in plain.areas.items()}
        return replace(plain, areas=areas, panels=panels, cards=cards)

    def seen_by(self, seat):
        twin = super().seen_by(seat)
        hands = twin.position.hands
        hands.update({power: ("?",) * len(hands[power]) for power in hands if power != seat})
        return twin


class DrillOddsmaker(Oddsmaker):
    """Each walker more than the defence, and each scout, wins on one more face of a die."""

    def offer(self, scenario):
        circumstances = {"scouts": Circumstance("Scouts", most=3), "mud": Circumstance("Mud")}
        return Offer({"walker": "Walker"}, {"walker": "Walker"}, circumstances, has_terrain=False)

    def stage(self, scenario, question):
        attack, defence = (sum(army.units.values()) for army in (question.attack, question.defence))
        return attack - defence + question.circumstances["scouts"] - question.circumstances["mud"]

    def odds(self, battle):
        faces = min(max(battle, 0), 5)
        endings = (
            Ending("Rout", faces / 6, "attacker"),
            Ending("Tussle", 1 / 6, "neither"),
            Ending("Repulse", (5 - faces) / 6, "defender"),
        )
        return Odds(endings, (("Edge", str(battle)),))


class DrillChoices(Choices):
    def areas_of(self, option):
        is_region = option.action.verb == "honour"
        return self.scenario.regions[option.action.item].areas if is_region else ()

    def button(self, option):
        is_card = option.action.verb == "play"
        return Button("Your hand", "Play it.", "It does nothing.") if is_card else Button()

    def party_piece(self, party: Party):
        return self.game.piece(party.item)

    def party_name(self, party):
        return party.item

    def box_of(self, party):
        return "In reserve"

    def panels(self):
        return [Panel("So far", (PanelRow("Marched", (str(len(self.game.position.spent)),)),))]

    def preview(self, actions):
        if actions[0].verb == "march":
            return odds_panel(f"March of {len(actions)}", DrillOddsmaker().odds(len(actions)))
        return Panel(f"To {actions[0].verb} {actions[0].item}".strip())


class DrillHost(Host):
    has_secrets = True

    def choices(self, game):
        return DrillChoices(game)


class Footing(Overlay):
    title = "Footing"
    shown_for = "power"

    def of_set_up(self, scenario, subject):
        return {}

    def of_game(self, game, subject):
        places = game.position.places.items()
        return {at: Shade("Held", "#12a150") for who, at in places if at and subject in who}


def install(monkeypatch):
    """Until the test ends, the toy ruleset is this one."""

    def start(ruleset, scenario, dice):
        return DrillGame(
            scenario, DrillPosition(**vars(plain(ruleset, scenario, dice).position)), dice
        )

    plain = ToyRuleset.start
    for name, value in {
        "start": start,
        "phrases": {"drilled": Phrase("{power:powers}: {deed}.")},
        "host": DrillHost(),
        "oddsmaker": DrillOddsmaker(),
        "overlays": {"footing": Footing()},
    }.items():
        monkeypatch.setattr(ToyRuleset, name, value)
