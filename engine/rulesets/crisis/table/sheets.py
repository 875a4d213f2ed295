"""Production and the force pool, as sheets of counts."""

from collections.abc import Mapping
from dataclasses import replace

from engine.play.choices import Budget, Button, Choices, Row
from engine.play.steps import Action, Option
from engine.play.view import Panel, PanelRow
from engine.rulesets.crisis.board.position import Chit, Unit
from engine.rulesets.crisis.bots.economy import pool_changes
from engine.rulesets.crisis.decisions import DONE
from engine.rulesets.crisis.game import CrisisGame
from engine.rulesets.crisis.table.view import picture_of, pieces_of
from engine.rulesets.crisis.turn.pools import AdjustPool
from engine.rulesets.crisis.turn.production import HOLD, Construct, Convert, FillReserve
from model.sentences import counted

_USES = {
    "army": "Takes and holds land",
    "fleet": "Raids, and carries invasions",
    "air_force": "Supports combat",
    "submarine": "Blocks a sea",
    "fortress": "+1 in defence",
    "logistics": "Lifts a restriction",
    "upgrade": "Turns a unit over",
}


def _use(game: CrisisGame, unit: str) -> str:
    record = game.scenario.units[unit]
    return f"{_USES.get(record.role, '')}.{' It takes a turn to build.' * record.delayed}"


class ConvertChoices(Choices[CrisisGame]):
    def __init__(self, game: CrisisGame, convert: Convert) -> None:
        super().__init__(game)
        self._convert = convert

    def rows(self) -> list[Row]:
        game, seat = self.game, self.seat
        each = counted(game.commitment(seat).actions, "military action")
        return [
            Row(
                option.label,
                option.action,
                {"resources": 1},
                tip="For your next production." if option.action == HOLD else f"Each gives {each}.",
                picture=picture_of(
                    game, Chit("resource" if option.action == HOLD else "offensive", seat)
                ),
            )
            for option in self.options
            if option.action != DONE
        ]

    def budgets(self) -> Mapping[str, Budget]:
        return {"resources": Budget(self._convert.resources, "resources")}

    def panels(self) -> list[Panel]:
        game, pool = self.game, self.game.card(self.seat).pool
        cost = sum(game.scenario.units[unit].cost for unit in pool)
        unbuilt = pieces_of(game, (Unit(self.seat, unit) for unit in pool))
        row = PanelRow(f"{counted(cost, 'build')} in all" if pool else "Nothing", pieces=unbuilt)
        return [Panel("Left to build", (row,))]

    def preview(self, actions: tuple[Action, ...]) -> Panel | None:
        left = self._convert.resources - sum(each.count for each in actions if each != DONE)
        builds = str(self._convert.builds(self.game, left))
        return Panel("Conversion", (PanelRow("Builds", (builds,), is_bold=True),))


class BuildChoices(Choices[CrisisGame]):
    def __init__(self, game: CrisisGame, construct: Construct) -> None:
        super().__init__(game)
        self._builds = construct.builds

    def rows(self) -> list[Row]:
        units = self.game.scenario.units
        return [
            Row(
                label,
                action,
                {"builds": units[action.item].cost},
                figures="next turn" * units[action.item].delayed,
                tip=_use(self.game, action.item),
            )
            for label, action, _ in self.options
            if action.item
        ]

    def budgets(self) -> Mapping[str, Budget]:
        return {"builds": Budget(self._builds, "builds")}

    def warning(self, actions: tuple[Action, ...]) -> str:
        return "You could still build, and unspent builds are lost." if DONE in actions else ""


class PoolChoices(Choices[CrisisGame]):
    def __init__(self, game: CrisisGame, adjust: AdjustPool) -> None:
        super().__init__(game)
        offered = [option.action for option in self.options if option.action.item]
        self._due = min(abs(adjust.gap(game)), sum(action.count for action in offered))
        self._usual = pool_changes(game, adjust)

    def rows(self) -> list[Row]:
        return [
            Row(
                label,
                action,
                {"counters": 1},
                self._usual[action],
                tip=_use(self.game, action.item),
            )
            for label, action, _ in self.options
            if action.item
        ]

    def budgets(self) -> Mapping[str, Budget]:
        return {"counters": Budget(self._due, "counters", is_exact=True)} if self._due else {}

    def confirmed(self, counts: Mapping[Row, int]) -> tuple[Action, ...]:
        """Once only one type is left to choose, the rules take it without asking."""
        game, actions = self.game.copy(), []
        asked = game.decision
        for row, count in counts.items():
            if count and game.decision == asked:
                actions.append(replace(row.action, count=count))
                game.apply(actions[-1])
        return tuple(actions)

    def button(self, option: Option) -> Button:
        return Button("Disband")


class ReserveChoices(Choices[CrisisGame]):
    def __init__(self, game: CrisisGame, reserve: FillReserve) -> None:
        super().__init__(game)
        self._reserve = reserve

    def button(self, option: Option) -> Button:
        if option.action == DONE:
            return Button()
        chit = self._reserve.chit(option.action)
        return Button("Keep in reserve", picture=picture_of(self.game, chit))
