"""An operational game: its turns, what it shows, and what must always be true of it."""

from collections.abc import Iterator, Mapping, Sequence

from engine.play.rounds import Checkpoint
from engine.play.steps import Step
from engine.play.view import Table, View, set_up_view
from engine.rulesets.operational.board.war import War


class OperationalGame(War):
    def round_steps(self) -> Sequence[Step[War]]:
        return [Checkpoint("turn_end")]

    def view(self, seat: str | None = None) -> View:
        return View(set_up_view(self.scenario), Table((), {}), self.round_name())

    def broken_invariants(self) -> Iterator[str]:
        yield from (f"{area} is overstacked" for area in self.stacks if not self.has_room(area))

    def income(self, power: str) -> int:
        return int(sum(self.scenario.powers[power].income.purse))

    def unit_counts(self, area: str) -> list[tuple[str | None, str, int]]:
        return [(unit.power, unit.type, 1) for unit in self.stack_in(area)]

    def place_units(self, power: str | None, area: str, units: Mapping[str, int]) -> dict[str, int]:
        return {}

    def change_owner(self, area: str, power: str | None) -> None:
        self.position.owners[area] = power

    def change_money(self, power: str, amount: int) -> None:
        pass
