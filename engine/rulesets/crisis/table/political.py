"""Flags and trumps, with the chance and the price of each choice."""

from collections.abc import Iterator

from engine.odds import percent
from engine.play.choices import Button, Choices
from engine.play.steps import Action, Option
from engine.play.view import Panel, PanelRow
from engine.rulesets.crisis.board.relations import alliance
from engine.rulesets.crisis.game import CrisisGame
from engine.rulesets.crisis.politics.control import provokable, watching
from engine.rulesets.crisis.politics.diplomacy import diplomacy_modifier
from engine.rulesets.crisis.politics.flags import cube_bonus, needs_check, next_level
from engine.rulesets.crisis.rolling import pass_chance, signed
from model.sentences import counted, joined

_GROUPS = {
    "commitment": "At home",
    "propaganda": "At home",
    "manoeuvres": "At home",
    "diplomacy": "Diplomacy, or click a lit country",
    "alliance": "Ally with",
    "declare_war": "Declare war on",
    "pressure": "Pressure",
}
_TIPS = {
    "commitment": "More builds, actions and counters, but a harder home front.",
    "propaganda": "Raises your stability.",
    "manoeuvres": "Gives you one military action.",
    "alliance": "Allies share interests, and must join each other's wars or leave.",
    "declare_war": "You must attack it at once, with one operation.",
    "pressure": "That power gains a flag.",
    "armistice": "Each enemy answers. You keep the flag.",
}


def provoked_row(game: CrisisGame, powers: list[str]) -> PanelRow:
    return PanelRow("Provokes", (joined(list(map(game.power_name, powers))) or "nobody",))


class FlagChoices(Choices[CrisisGame]):
    def _modifier(self, action: Action) -> int:
        if action.path:
            return diplomacy_modifier(self.game, self.seat, action.path[0])
        return cube_bonus(self.game, self.seat, action.verb)

    def _odds(self, action: Action) -> float:
        if not needs_check(self.game, self.seat, action.verb):
            return 1
        return float(pass_chance(self.game.effectiveness(self.seat), self._modifier(action)))

    def _chance(self, action: Action) -> str:
        return percent(self._odds(action))

    def buttons(self) -> list[Option]:
        """The likeliest countries come first, and hopeless ones are left to the map and list."""
        options = [
            each for each in super().buttons() if self._odds(each.action) or not each.action.path
        ]
        countries = iter(
            sorted(
                (each for each in options if each.action.path),
                key=lambda each: (-self._odds(each.action), each.label),
            )
        )
        return [next(countries) if each.action.path else each for each in options]

    def _brief_label(self, option: Option) -> str:
        action = option.action
        if action.detail:
            return self.game.power_name(action.detail)
        name = self.game.board.name(action.path[0]) if action.path else option.label
        return f"{name} · {self._chance(action)}" if action.verb in _GROUPS else name

    def button(self, option: Option) -> Button:
        action = option.action
        group = _GROUPS.get(action.verb, "")
        if action.detail:
            group = f"{group} · {self._chance(action)}"
        return Button(group, _TIPS.get(action.verb, ""), label=self._brief_label(option))

    def closing(self) -> None:
        """Throwing the flag away is never the natural answer."""

    def hint(self) -> str:
        return ""

    def preview(self, actions: tuple[Action, ...]) -> Panel | None:
        action = actions[0]
        return (
            Panel(self.label_of(action), tuple(self._rows(action)))
            if action.verb in _GROUPS
            else None
        )

    def _rows(self, action: Action) -> Iterator[PanelRow]:
        game, seat = self.game, self.seat
        if needs_check(game, seat, action.verb):
            modifier = self._modifier(action)
            dice = counted(game.effectiveness(seat), "die", "dice")
            dice += f", at {signed(modifier)}" if modifier else ""
            yield PanelRow("Needs 5 on", (dice,))
        yield PanelRow("Succeeds", (self._chance(action),), is_bold=True)
        if action.path:
            yield provoked_row(game, watching(game, seat, action.path[0]))
        elif action.verb == "declare_war":
            yield provoked_row(game, provokable(game, seat, alliance(game, action.detail)))
        elif action.verb == "commitment" and (level := next_level(game, seat)):
            record, row = game.scenario.powers[seat], game.scenario.commitments[level]
            yield PanelRow("Effectiveness", (str(record.levels[level].effectiveness),))
            yield PanelRow("Force pool limit", (str(record.levels[level].pool_limit),))
            yield PanelRow("Builds per resource", (f"{row.builds:g}",))
            yield PanelRow("Actions per offensive", (str(row.actions),))
            yield PanelRow("Home front", (signed(row.home_front),))
            yield provoked_row(game, provokable(game, seat, record.provokes))


class TrumpChoices(Choices[CrisisGame]):
    def button(self, option: Option) -> Button:
        return Button("Don’t ask me to trump until…" if option.action.detail else "")
