"""A folder of testers' replays, reported like a batch for each version of the scenario."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from engine.play.history import History
from engine.play.replay_file import Replay, is_replay, read_replay
from engine.play.sitting import BY_FILE, HUMAN
from engine.playtest.observer import GameRecord, record_of
from engine.playtest.plan import edition_of
from engine.playtest.report import Report, report_of, source_of
from engine.playtest.tally import Tally
from model.files.errors import FileError
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario
from model.sentences import joined

MOST_FILES = 20_000
PEOPLE = "people"


@dataclass(frozen=True)
class Remark:
    text: str
    file: str
    moment: int
    when: str
    area: str | None


@dataclass(frozen=True)
class TesterGroup:
    scenario: Scenario
    report: Report
    remarks: tuple[Remark, ...]
    records: tuple[GameRecord, ...]


@dataclass(frozen=True)
class TesterFolder:
    groups: tuple[TesterGroup, ...]
    notes: tuple[str, ...]
    """On the files that were left out, or read only in part."""


@dataclass
class _Game:
    record: GameRecord
    seats: dict[str, str]
    course: list[int]
    """A hash of the game up to each move, by which an earlier save of it is known."""
    remarks: dict[tuple[int, str], Remark] = field(default_factory=dict)


def read_testers(folder: Path, progress: Progress = unwatched) -> TesterFolder:
    """With its subfolders. Raises FileError if there is no replay to be read in it."""
    paths, notes = _replays_in(folder), []
    scenarios: dict[str, Scenario] = {}
    games: defaultdict[str, list[_Game]] = defaultdict(list)
    for place, path in enumerate(paths):
        progress(place / len(paths), f"Reading {path.name}")
        try:
            replay = read_replay(path)
            game = _game_of(replay)
        except FileError as error:
            notes.append(f"Left out {error}.")
            continue
        if replay.damage:
            notes.append(f"Read only the start of {replay.damage}.")
        edition = edition_of(replay.history.scenario)
        scenarios.setdefault(edition, replay.history.scenario)
        games[edition].append(game)
    if not games:
        raise FileError(folder, " ".join(["holds no replay that can be read.", *notes[:3]]))
    groups = [_group(scenarios[edition], games[edition], notes) for edition in games]
    groups.sort(key=lambda group: (group.scenario.name, group.scenario.version))
    return TesterFolder(tuple(groups), tuple(notes))


def _replays_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise FileError(folder, "is not a folder" if folder.exists() else "there is no such folder")
    paths = []
    for count, path in enumerate(folder.rglob("*")):
        if count >= MOST_FILES:
            raise FileError(folder, f"holds more than the limit of {MOST_FILES:,} files")
        if not path.name.startswith(".") and path.is_file() and is_replay(path):
            paths.append(path)
    return sorted(paths)


def _game_of(replay: Replay) -> _Game:
    history, file = replay.history, str(replay.path)
    try:
        record = record_of(history, 0, file)
    except (LookupError, TypeError, ValueError):
        raise FileError(file, "its log or views do not fit its scenario") from None
    course = list(accumulate(_moves(history), lambda so_far, move: hash((so_far, move))))
    game = _Game(record, replay.seats, course)
    for moment, comment in history.pins:
        when = history.view_at(moment).round_name
        game.remarks[course[moment], comment.text] = Remark(
            comment.text, file, moment, when, comment.area
        )
    return game


def _moves(history: History) -> Iterator[int]:
    return (hash((history.seed, repr(at.action), repr(at.ruling))) for at in history.moments)


def _group(scenario: Scenario, games: list[_Game], notes: list[str]) -> TesterGroup:
    counted: list[_Game] = []
    for game in sorted(games, key=lambda game: -len(game.course)):
        last = len(game.course) - 1
        if whole := next(
            (each for each in counted if each.course[last] == game.course[last]), None
        ):
            whole.remarks = game.remarks | whole.remarks
            first, second = (Path(each.record.file).name for each in (game, whole))
            notes.append(f"{first} is the same game as {second}, which is counted once.")
        else:
            counted.append(game)
    counted.sort(key=lambda game: game.record.file)
    records = [
        game.record.model_copy(update={"number": number}) for number, game in enumerate(counted, 1)
    ]
    tally = Tally(scenario)
    for record in records:
        tally.add(record)
    players = {seat: _players(seat, counted) for seat in scenario.seats()}
    remarks = (remark for game in counted for remark in game.remarks.values())
    return TesterGroup(
        scenario,
        report_of(tally, source_of(scenario, players)),
        tuple(sorted(remarks, key=lambda remark: (remark.file, remark.moment))),
        tuple(records),
    )


def _players(seat: str, games: list[_Game]) -> str:
    players = {game.seats.get(seat, HUMAN) for game in games}
    return joined(sorted({PEOPLE if each in (HUMAN, BY_FILE) else each for each in players}), "or")
