"""All that has happened in a game, moment by moment. Reading it needs no rules."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, get_type_hints

from pydantic import BaseModel, TypeAdapter, field_validator

from engine.play.game import Game
from engine.play.goals import view_with_goals
from engine.play.log import LogEntry, Narrator, Phrase
from engine.play.match import Result, result_of
from engine.play.rulings import Ruling
from engine.play.steps import Action
from engine.play.view import AreaView, Panel, Table, View
from model.schema.scenario import Scenario

NOTHING_YET = View({}, Table((), {}), "")

_MOMENTS_PER_KEPT_VIEW = 32
_KEYED: Mapping[str, Any] = {
    "areas": dict[str, AreaView | None],
    "panels": dict[str, Panel | None],
    "cards": dict[str, Panel | None],
}
"""The fields of a view that are recorded entry by entry."""


class Comment(NamedTuple):
    text: str
    area: str | None = None


@functools.cache
def _view_fields() -> dict[str, TypeAdapter[Any]]:
    return {name: TypeAdapter(hint) for name, hint in {**get_type_hints(View), **_KEYED}.items()}


class Moment(BaseModel, frozen=True, extra="forbid"):
    """An action or a ruling, and all that followed from it. A game's opening has neither."""

    seat: str | None = None
    action: Action | None = None
    ruling: Ruling | None = None
    dice: list[int] = []
    log: list[LogEntry] = []
    view: dict[str, Any] = {}
    """The fields of the onlooker's view that changed.

    Of its areas, panels and cards, only those that did, with None for one that has gone.
    """
    comments: tuple[Comment, ...] = ()
    result: Result | None = None

    @field_validator("view")
    @classmethod
    def _typed(cls, changes: dict[str, Any]) -> dict[str, Any]:
        fields = _view_fields()
        return {key: fields[key].validate_python(changes[key]) for key in fields if key in changes}


class Line(NamedTuple):
    """One line of the log."""

    text: str
    phrase: Phrase
    entry: LogEntry
    moment: int

    @property
    def area(self) -> str | None:
        return self.entry.details.get("area")

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(self.entry.details.get("path", ()))

    @property
    def starts_turn(self) -> bool:
        return self.phrase.weight in ("round", "turn")

    def is_open_to(self, seat: str | None) -> bool:
        return self.entry.details.get("secret") in (None, seat)


class Chronicler:
    """Makes a moment of each thing that is done in a game."""

    def __init__(self, shown: View = NOTHING_YET) -> None:
        self.shown = shown

    def moment(
        self,
        game: Game[Any, Any],
        seat: str | None = None,
        action: Action | None = None,
        ruling: Ruling | None = None,
    ) -> Moment:
        before, self.shown = self.shown, view_with_goals(game)
        return Moment(
            seat=seat,
            action=action,
            ruling=ruling,
            dice=game.dice.rolled,
            log=game.log,
            view=_changes(before, self.shown),
            result=result_of(game) if game.outcome else None,
        )


def _changes(before: View, after: View) -> dict[str, Any]:
    changes = {}
    for name, now in vars(after).items():
        was = getattr(before, name)
        if now is not was and now != was:
            changes[name] = _changed_entries(was, now) if name in _KEYED else now
    return changes


def _changed_entries(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, Any]:
    changed: dict[str, Any] = {
        key: now for key, now in after.items() if (was := before.get(key)) is not now and was != now
    }
    if len(before) + sum(key not in before for key in changed) > len(after):
        changed.update((key, None) for key in before if key not in after)
    return changed


def _view_after(view: View, moments: Iterable[Moment]) -> View:
    """It shares with the earlier view whatever these moments leave alone."""
    changes: dict[str, Any] = {}
    for moment in moments:
        for name, now in moment.view.items():
            if name not in _KEYED:
                changes[name] = now
                continue
            if name not in changes:
                changes[name] = dict(getattr(view, name))
            for key, entry in now.items():
                if entry is None:
                    changes[name].pop(key, None)
                else:
                    changes[name][key] = entry
    return replace(view, **changes) if changes else view


class History:
    def __init__(
        self, scenario: Scenario, seed: int, max_rounds: int, phrases: dict[str, Phrase]
    ) -> None:
        self.scenario = scenario
        self.seed = seed
        self.max_rounds = max_rounds
        self.phrases = phrases
        self.moments: list[Moment] = []
        self.lines: list[Line] = []
        self.pins: list[tuple[int, Comment]] = []
        """Every comment, with its moment."""
        self._line_starts = [0]
        self._kept_views = [NOTHING_YET]
        self._latest_view = (-1, NOTHING_YET)

    @property
    def last(self) -> int:
        return len(self.moments) - 1

    @property
    def result(self) -> Result | None:
        return self.moments[-1].result if self.moments else None

    def append(self, moment: Moment) -> None:
        """If its log cannot be put into words, this raises and nothing is added."""
        narrator, index = Narrator(self.scenario, self.phrases), len(self.moments)
        self.lines += [
            Line(narrator.text(entry), self.phrases[entry.kind], entry, index)
            for entry in moment.log
        ]
        self.moments.append(moment)
        self.pins += [(index, comment) for comment in moment.comments]
        self._line_starts.append(len(self.lines))
        if len(self.moments) % _MOMENTS_PER_KEPT_VIEW == 0:
            self._kept_views.append(self.view_at(index))

    def up_to(self, last: int) -> "History":
        """A copy that ends with this moment."""
        shorter = History(self.scenario, self.seed, self.max_rounds, self.phrases)
        shorter.moments = self.moments[: last + 1]
        shorter.lines = self.lines[: self.lines_until(last)]
        shorter.pins = [pin for pin in self.pins if pin[0] <= last]
        shorter._line_starts = self._line_starts[: last + 2]
        shorter._kept_views = self._kept_views[: (last + 1) // _MOMENTS_PER_KEPT_VIEW + 1]
        return shorter

    def lines_until(self, moment: int) -> int:
        """How many lines the log has once this moment is over."""
        return self._line_starts[moment + 1]

    def lines_of(self, moment: int) -> list[Line]:
        return self.lines[self._line_starts[moment] : self.lines_until(moment)]

    def view_at(self, moment: int) -> View:
        """What an onlooker sees once this moment is over."""
        kept = moment // _MOMENTS_PER_KEPT_VIEW
        shown, view = self._latest_view
        if not kept * _MOMENTS_PER_KEPT_VIEW - 1 <= shown <= moment:
            shown, view = kept * _MOMENTS_PER_KEPT_VIEW - 1, self._kept_views[kept]
        view = _view_after(view, self.moments[shown + 1 : moment + 1])
        self._latest_view = (min(moment, self.last), view)
        return view

    def pin(self, moment: int, comment: Comment) -> None:
        pinned = self.moments[moment]
        self.moments[moment] = pinned.model_copy(update={"comments": (*pinned.comments, comment)})
        self.pins.append((moment, comment))

    def last_move_of(self, seats: set[str]) -> int:
        """The opening, if none of them has moved yet."""
        made = (index for index in range(self.last, 0, -1) if self.moments[index].seat in seats)
        return next(made, 0)

    def start_of_turn(self, moment: int) -> int:
        """The latest moment, up to this one, that lies between turns of a game that goes on."""
        earlier = (at for at in range(moment, 0, -1) if not self.moments[at].result)
        return next(filter(self.is_between_turns, earlier), 0)

    def round_at(self, moment: int) -> int:
        return sum(line.entry.kind == "round" for line in self.lines[: self.lines_until(moment)])

    def is_between_turns(self, moment: int) -> bool:
        """Whether a turn has just begun, and nothing has been decided in it."""
        while moment and self.moments[moment].ruling:
            moment -= 1
        return any(line.starts_turn for line in self.lines_of(moment))
