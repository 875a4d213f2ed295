"""People and bots at one game: who sits where, what may be undone, saving and resuming."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from engine.play.bots import DEFAULT_BOT, Bot
from engine.play.choices import Choices
from engine.play.dice import derive_seed
from engine.play.game import DEFAULT_MAX_ROUNDS, Game
from engine.play.history import Chronicler, History, Moment
from engine.play.match import new_game
from engine.play.replay import game_at
from engine.play.replay_file import Replay, write_replay
from engine.play.rulings import Ruling, ruled
from engine.play.saving import resume, save_position
from engine.play.steps import Action, Refusal
from engine.play.view import View
from engine.registry import ruleset_of
from engine.validation.playable import require_playable
from model.files.errors import FileError
from model.schema.scenario import Scenario

HUMAN = "human"
BY_FILE = "by_file"
"""A person elsewhere, to whom the saved game is sent."""

Seats = Mapping[str, str]
"""For each seat: HUMAN, BY_FILE or the name of a bot."""
_Phase = tuple[str, str | None, str]


class Played(NamedTuple):
    """A bot's move, with the game as it leaves it."""

    moment: Moment
    game: Game[Any, Any]


class Sitting:
    """`game` is replaced, never changed, so that other threads may read it."""

    def __init__(self, history: History, game: Game[Any, Any], seats: Seats) -> None:
        self.history = history
        self.game = game
        self.ruleset = ruleset_of(history.scenario)
        history.phrases = {**history.phrases, **self.ruleset.all_phrases()}
        self.seats: Seats = {}
        self._undo_points: list[tuple[int, Game[Any, Any]]] = []
        self._delegated: dict[str, _Phase] = {}
        self.seat(seats)

    @classmethod
    def start(cls, scenario: Scenario, seed: int, seats: Seats) -> Self:
        history = History(scenario, seed, DEFAULT_MAX_ROUNDS, {})
        sitting = cls(history, new_game(scenario, seed), seats)
        history.append(Chronicler().moment(sitting.game))
        return sitting

    @classmethod
    def resumed(cls, saved: Replay, seats: Seats) -> Self:
        """From the saved position, so that a rule corrected since then does no harm."""
        scenario = saved.history.scenario
        require_playable(scenario)
        try:
            game = resume(scenario, saved.position or {})
        except (LookupError, ValueError, TypeError):
            raise FileError(saved.path, "its saved position does not fit today's rules") from None
        return cls(saved.history, game, seats)

    @classmethod
    def taken_over(cls, history: History, moment: int, seats: Seats) -> Self:
        """A game that goes on from this moment. Raises Divergence if the rules have changed."""
        return cls(history.up_to(moment), game_at(history, moment), seats)

    def save(self, path: Path) -> None:
        position = None if self.game.outcome else save_position(self.game)
        write_replay(path, self.history, self.seats, position)

    # Seats.

    def seat(self, seats: Seats) -> None:
        """The standard bot takes any seat that is left out, or whose bot is not installed."""
        known = (HUMAN, BY_FILE, *self.ruleset.all_bots())
        self.seats = {
            seat: seats[seat] if seats.get(seat) in known else DEFAULT_BOT
            for seat in self.history.scenario.seats()
        }
        self._delegated = {}

    @property
    def humans(self) -> list[str]:
        return [seat for seat, player in self.seats.items() if player == HUMAN]

    @property
    def asked(self) -> str | None:
        """The seat that must decide."""
        return self.game.decision.seat if self.game.decision else None

    @property
    def player(self) -> str | None:
        """Who must decide: HUMAN, BY_FILE or a bot."""
        return _player(self.asked, self.seats, self._delegated, self._view)

    def choices(self) -> Choices[Any]:
        return self.ruleset.host.choices(self.game.seen_by(self.asked or ""))

    # What people do.

    def play(self, actions: Sequence[Action]) -> None:
        """One step for undo. Raises Refusal only for the first: dice may thwart the others."""
        before, seat = (self.history.last, self.game), self.asked
        for index, action in enumerate(actions):
            game = self.game.copy()
            try:
                game.apply(action)
            except Refusal:
                if index:
                    return
                raise
            if not index:
                self._undo_points.append(before)
            self.adopt(Played(Chronicler(self._view).moment(game, seat, action), game))
            if self.asked != seat:
                return

    def rule(self, ruling: Ruling) -> None:
        """Resign or correct. Bots play on for a side that resigns while two others remain."""
        game = ruled(self.game, ruling)
        self._undo_points.append((self.history.last, self.game))
        self.adopt(Played(Chronicler(self._view).moment(game, ruling=ruling), game))
        if ruling.kind == "resign" and not game.outcome:
            side_of = self.history.scenario.side_of
            self.seat({s: who for s, who in self.seats.items() if side_of(s) not in game.resigned})
            self._undo_points.clear()

    def delegate(self) -> None:
        """Have the standard bot answer for the seat that is asked, until the phase ends."""
        if self.asked:
            self._undo_points.append((self.history.last, self.game))
            self._delegated[self.asked] = _phase(self._view)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_points)

    def undo(self) -> None:
        """Comments on what is undone move to the moment before it."""
        last, self.game = self._undo_points.pop()
        undone, self.history = self.history.moments[last + 1 :], self.history.up_to(last)
        for comment in (comment for moment in undone for comment in moment.comments):
            self.history.pin(last, comment)
        self._delegated = {}

    # What bots do.

    def bot_moves(self) -> Iterator[Played]:
        """Their moves until a person must decide, to be adopted in order. Any thread may run it."""
        offered, seed, last = self.ruleset.all_bots(), self.history.seed, self.history.last
        # From the opening, the bots play the game that `Match` plays with this seed.
        stage = (last,) if last else ()

        def make_bot(seat: str, name: str) -> Bot[Any]:
            return offered[name](seat, random.Random(derive_seed(seed, "bot", seat, *stage)))

        return _bot_moves(self.game, self._view, self.seats, dict(self._delegated), make_bot)

    def adopt(self, played: Played) -> None:
        self.history.append(played.moment)
        self.game = played.game
        lines = self.history.lines_of(self.history.last)
        # How a bot answers tells something of what it holds.
        is_telling = self.ruleset.host.has_secrets and played.moment.seat not in (
            None,
            *self.humans,
        )
        if is_telling or played.moment.dice or any(line.phrase.reveals for line in lines):
            self._undo_points.clear()

    @property
    def _view(self) -> View:
        return self.history.view_at(self.history.last)


def handed_over(saved: Replay) -> Seats | None:
    """The seats as whoever receives the file would take them, if it awaits a player by file."""
    awaited = (saved.position or {}).get("asked", "")
    if saved.seats.get(awaited) != BY_FILE:
        return None
    side_of = saved.history.scenario.side_of
    people = {
        seat: HUMAN if player == BY_FILE and side_of(seat) == side_of(awaited) else BY_FILE
        for seat, player in saved.seats.items()
        if player in (HUMAN, BY_FILE)
    }
    return saved.seats | people


def _phase(view: View) -> _Phase:
    return view.round_name, view.turn, view.phase


def _player(
    seat: str | None, seats: Seats, delegated: Mapping[str, _Phase], view: View
) -> str | None:
    if seat is None:
        return None
    return DEFAULT_BOT if delegated.get(seat) == _phase(view) else seats[seat]


def _bot_moves(
    game: Game[Any, Any],
    view: View,
    seats: Seats,
    delegated: Mapping[str, _Phase],
    make_bot: Callable[[str, str], Bot[Any]],
) -> Iterator[Played]:
    chronicler, bots = Chronicler(view), {}
    while decision := game.decision:
        seat = decision.seat
        player = _player(seat, seats, delegated, chronicler.shown)
        if player is None or player in (HUMAN, BY_FILE):
            return
        if seat not in bots:
            bots[seat] = make_bot(seat, player)
        action = bots[seat].choose(game.seen_by(seat), decision)
        game = game.copy()
        game.apply(action)
        yield Played(chronicler.moment(game, seat, action), game)
