"""Reads a table into a scenario, whichever of the three kinds it is."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.tables import charts, lists
from engine.tables.matching import Answers, Matcher, Question
from engine.tables.settling import with_forces
from model.edits.values import EditError
from model.files.csv_file import Table
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario
from model.sentences import counted


class Outcome(NamedTuple):
    scenario: Scenario
    """With each guess taken, and without whatever has neither a guess nor an answer."""
    title: str
    """What the table was taken for."""
    has_forces: bool
    questions: Sequence[Question]
    notes: Sequence[str]


class TableReading:
    def __init__(self, scenario: Scenario, table: Table) -> None:
        self._table = table
        self._matcher = Matcher(scenario, table.source)

    def outcome(
        self, answers: Answers, replacing: bool = True, progress: Progress = unwatched
    ) -> Outcome:
        """If `replacing`, a power in the table has no other forces. Raises FileError."""
        matcher = self._matcher
        matcher.begin(answers, progress)
        try:
            scenario, title, has_forces = self._read(replacing)
        except EditError as error:
            raise matcher.refusal(str(error)) from None
        notes = list(dict.fromkeys(matcher.notes))
        return Outcome(scenario, title, has_forces, list(matcher.questions.values()), notes)

    def _read(self, replacing: bool) -> tuple[Scenario, str, bool]:
        matcher = self._matcher
        if listing := lists.find_listing(matcher, self._table):
            title = f"A list of {counted(len(listing.rows), listing.collection[:-1])}"
            if listing.collection == "areas":
                return lists.with_areas(matcher, listing), title, False
            entries = list(lists.entries_in(matcher, listing))
            boxes = lists.has_boxes(matcher, listing)
            return with_forces(matcher, entries, replacing, boxes), title, True
        if found := charts.find_charts(matcher, self._table):
            entries = [entry for chart in found for entry in charts.entries_in(matcher, chart)]
            title = counted(len(found), "set-up chart")
            return with_forces(matcher, entries, replacing, boxes=False), title, True
        raise matcher.refusal(
            "holds no table that Wartable knows. It reads a list of areas with titles such as Name "
            "and Owner, a list of forces with Area, Power, Unit and Count, or a chart of units by "
            "area"
        )
