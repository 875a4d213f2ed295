"""Military actions, moves and battles, with their exact odds."""

from collections.abc import Collection

from engine.odds import odds_panel
from engine.play.choices import Button, Choices, Party
from engine.play.steps import Action, Option
from engine.play.view import Panel, Piece
from engine.rulesets.crisis.combat.engagement import battle_of, foreseen
from engine.rulesets.crisis.decisions import DONE
from engine.rulesets.crisis.game import CrisisGame
from engine.rulesets.crisis.military.offensives import plan_of
from engine.rulesets.crisis.military.staging import Enlist, Muster
from engine.rulesets.crisis.military.targets import NAMES
from engine.rulesets.crisis.odds.chances import chances
from engine.rulesets.crisis.odds.oddsmaker import odds_of
from engine.rulesets.crisis.politics.control import watching
from engine.rulesets.crisis.table.political import provoked_row


def _odds(game: CrisisGame, title: str) -> Panel | None:
    operation = game.position.operation
    if not (operation and operation.attackers):
        return None
    return odds_panel(title, odds_of(battle_of(game, foreseen(game, operation))))


def _mustered(game: CrisisGame) -> CrisisGame:
    """With whatever most betters the chances, one step after another."""

    def worth(trial: CrisisGame) -> float:
        operation = trial.operation
        if not operation.attackers:
            return -1
        found = chances(battle_of(trial, foreseen(trial, operation)))
        return found.win + found.clean_win

    while isinstance(muster := game.decision, Muster):
        trials = []
        for action in (action for action in muster.actions(game) if action != DONE):
            trials.append(game.copy())
            trials[-1].apply(action)
        best = max(trials, key=worth, default=game)
        if worth(best) <= worth(game):
            break
        game = best
    return game


class MilitaryChoices(Choices[CrisisGame]):
    def __init__(self, game: CrisisGame) -> None:
        super().__init__(game)
        self._first_at: dict[str, Action] = {}
        for option in self.options:
            if plan := plan_of(option.action):
                self._first_at.setdefault(plan.target, option.action)

    def areas_of(self, option: Option) -> Collection[str]:
        """A click on the map means the plainest operation there."""
        return [area for area in option.action.path if self._first_at.get(area) == option.action]

    def button(self, option: Option) -> Button:
        action = option.action
        if plan := plan_of(action):
            place = self.game.board.name(plan.target)
            if plan.victim:
                kind = "" if plan.kind == "campaign" else f" ({NAMES[plan.kind]})"
                return Button(
                    f"Surprise attack on {self.game.power_name(plan.victim)}", label=place + kind
                )
            return Button(NAMES[plan.kind].capitalize(), label=place)
        if action.verb == "intervene":
            return Button("Intervention")
        return Button("" if action == DONE else "Without fighting")

    def buttons(self) -> list[Option]:
        """The few that do without fighting come first, and each group stays together."""
        return sorted(
            super().buttons(), key=lambda each: (bool(each.action.path), bool(each.action.detail))
        )

    def closing(self) -> None:
        """Wasting the actions is never the natural answer."""

    def hint(self) -> str:
        return "Click a lit area to attack it. You choose the units next." if self.places() else ""

    def warning(self, actions: tuple[Action, ...]) -> str:
        plan = plan_of(actions[0])
        return (
            f"This starts a war with {self.game.power_name(plan.victim)}."
            if plan and plan.victim
            else ""
        )

    def preview(self, actions: tuple[Action, ...]) -> Panel | None:
        action, game = actions[0], self.game
        if not action.path:
            return None
        title, provoked = self.label_of(action), watching(game, self.seat, action.path[0])
        panel = None
        if plan_of(action):
            trial = game.copy()
            trial.apply(action)
            panel = _odds(_mustered(trial), f"{title}, in full strength")
        panel = panel or Panel(title)
        return panel._replace(rows=(*panel.rows, provoked_row(game, provoked)))


class EnlistChoices(Choices[CrisisGame]):
    """The target is known, so a unit joins by a button as well as by a drag."""

    def buttons(self) -> list[Option]:
        return self.options

    def button(self, option: Option) -> Button:
        action = option.action
        if not action.item:
            return Button()
        return Button(
            "Attack with" if action.verb == "activate" else "Support with",
            option.label,
            picture=Piece(action.detail, action.item, action.count),
            label=self.game.board.name(action.path[0]),
        )

    def party_name(self, party: Party) -> str:
        name = super().party_name(party)
        return (
            name if party.detail == self.seat else f"{self.game.power_name(party.detail)}’s {name}"
        )

    def hint(self) -> str:
        return ""

    def _title(self) -> str:
        return "Odds" if self.game.operation.is_launched else "Odds, before the defender’s support"

    def panels(self) -> list[Panel]:
        return list(filter(None, [_odds(self.game, self._title())]))

    def preview(self, actions: tuple[Action, ...]) -> Panel | None:
        if DONE in actions or not isinstance(decision := self.decision, Enlist):
            return None
        trial = self.game.copy()
        for action in actions:
            # Not `apply`, which would fight the battle once nobody else could join.
            decision.perform(trial, action)
        return _odds(trial, "With this")


class BattleChoices(Choices[CrisisGame]):
    def button(self, option: Option) -> Button:
        action = option.action
        return Button(picture=Piece(action.detail or None, action.item, 1) if action.item else None)


class PlacingChoices(Choices[CrisisGame]):
    def closing(self) -> None:
        """Rejecting the counter is never the natural answer."""

    def button(self, option: Option) -> Button:
        action = option.action
        picture = Piece(self.seat, action.detail, 1) if action.detail else None
        return Button("Choose here, or click a lit area" if action.path else "", picture=picture)

    def hint(self) -> str:
        return ""


class MovementChoices(Choices[CrisisGame]):
    def areas_of(self, option: Option) -> Collection[str]:
        return ()

    def button(self, option: Option) -> Button:
        action = option.action
        if action.verb != "withdraw":
            return Button()
        return Button("Return to the cup", picture=Piece(self.seat, action.detail, 1))
