"""The order of a set must never reach play. Another process, with other hashes, finds out."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from engine.conformance.findings import require
from engine.library import load
from engine.play.bots import DEFAULT_BOT
from engine.play.match import Match
from engine.play.saving import fingerprint, save_position


def check_hash_seeds(paths: Sequence[Path], moves: int) -> None:
    other_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    elsewhere = subprocess.run(
        [sys.executable, "-m", __name__, str(moves), *map(str, paths)],
        env={**os.environ, "PYTHONHASHSEED": other_seed, "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        check=False,
        text=True,
    )
    require(not elsewhere.returncode, "another process cannot play it", elsewhere.stderr)
    theirs = elsewhere.stdout.split()
    for path, there, here in zip(paths, theirs, _fingerprints(paths, moves), strict=True):
        require(there == here, "one seed gives two games, as if by the order of a set", path.name)


def _fingerprints(paths: Sequence[Path], moves: int) -> Iterator[str]:
    """For each scenario, of the position after some moves by each kind of bot."""
    for scenario in map(load, paths):
        games = {}
        for bots in ("random", DEFAULT_BOT):
            match = Match(scenario, 7, bots)
            log = [move.log for move in islice(match.moves(), moves)]
            games[bots] = {"log": log, "game": save_position(match.game)}
        yield fingerprint(games)


if __name__ == "__main__":
    print(*_fingerprints(list(map(Path, sys.argv[2:])), int(sys.argv[1])))
