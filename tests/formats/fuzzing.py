"""Damages files as slips of the hand, bad disks and bad merges do."""

import contextlib
import re
from random import Random

from engine.api import play
from engine.library import load
from engine.play.replay_file import read_replay
from engine.play.sitting import Sitting
from engine.validation.playable import UnplayableError
from engine.validation.run import validate
from model.files.errors import FileError
from model.files.scenario_file import to_text

_WORD = re.compile(rb"[\w.#-]+")
_NUMBER = re.compile(rb"(?<![\w-])\d+\b")
_ODD = (
    *(
        b"",
        b"0",
        b"-1",
        b"1e999",
        b"nan",
        b"9" * 5000,
        b"0.5",
        b"null",
        b"true",
        b"[]",
        b"{}",
        b'""',
    ),
    *(b"[[1]]", b"{a: b}", b"*a", b"&a", b"!!python/name:os.system", b"\x00", b"\xff\xfe", b"\t"),
    *(b'"\\ud800"', b'"../../x"', "²".encode(), b'"{0.__class__}"', b"? [a]"),
)


def damaged(content: bytes, chance: Random) -> bytes:
    """Shapes are most of a file, and would otherwise draw nearly all the damage."""
    for _ in range(chance.choice([1, 1, 2, 3])):
        lines = content.split(b"\n")
        at = chance.randrange(len(lines))
        kind = chance.choices(range(7), [5, 5, 5, 3, 1, 1, 0.3])[0]
        pattern = _NUMBER if kind == 2 else _WORD
        if kind < 3 and (words := list(pattern.finditer(lines[at]))):
            word, others = chance.choice(words), _WORD.findall(chance.choice(lines)) or [b"x"]
            new = chance.choice([_ODD, others, (b"0", b"1", b"2", b"7", b"99", b"9999")][kind])
            lines[at] = lines[at][: word.start()] + new + lines[at][word.end() :]
        elif kind == 3:
            del lines[at : at + chance.choice([1, 1, 5])]
        elif kind == 4:
            lines.insert(at, chance.choice(lines))
        elif kind == 5:
            lines[at] = lines[at][: chance.randint(0, len(lines[at]))]
        elif kind == 6:
            del lines[at:]
        content = b"\n".join(lines)
    return content


def try_scenario(path):
    """It is refused by name, or else it checks, saves and, without errors, plays."""
    try:
        scenario = load(path)
    except FileError as error:
        assert str(error).startswith(str(path))
        return False
    to_text(scenario).encode("utf-8")
    if all(problem.severity != "error" for problem in validate(scenario)):
        play(scenario, max_rounds=1)
    return True


def try_replay(path):
    """It is refused, or else each moment shows, and a saved game resumes or says why not."""
    with contextlib.suppress(FileError, UnplayableError):
        replay = read_replay(path)
        history = replay.history
        for moment in range(history.last + 1):
            history.view_at(moment)
        replay.shortfall()
        if replay.position:
            Sitting.resumed(replay, replay.seats)
        return True
    return False


def fuzz(sample, attempt, folder, seeds):
    """Returns how many of the damaged files opened."""
    content, path, opened = sample.read_bytes(), folder / f"damaged{sample.suffix}", 0
    for seed in seeds:
        path.write_bytes(damaged(content, Random(seed)))
        try:
            opened += attempt(path)
        except Exception as error:
            raise AssertionError(f"{sample.name}, damaged with seed {seed}") from error
    return opened
