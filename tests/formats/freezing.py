"""Writes a sample of every stored format, with what each must show for ever after.

Run `python -m tests.formats.freezing N` with the next number when a format gets a new version.
A folder that has been committed is never changed: an upgrade must make its files open.
"""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path

from engine import library, play, playtest
from engine.json_schema import scenario_schema
from engine.play.history import Comment
from engine.play.replay_file import read_replay
from engine.play.sitting import HUMAN, Sitting
from engine.playtest.journal import Journal
from engine.playtest.run import Run
from engine.registry import find_schema
from engine.summary import summary
from model import save, set_value
from model.files.copies import Copy, read_copy, write_copy
from model.files.packs import write_pack

SAMPLES = Path(__file__).parent / "samples"
CONTENTS, DEFAULTS = "contents.json", "defaults.json"
BUILT_IN = ("conquest", "crisis", "influence", "operational")
TEMPLATES = ("revised", "crisis", "influence", "operational")
MOVES_BEFORE_SAVING = 12


def scenario_in(path):
    if path.suffix == ".zip":
        return read_copy(Copy(path, "", None, datetime.now(UTC)), find_schema)
    return library.load(path)


def contents_of(path):
    """What a person would see in the file, in terms that no format version changes."""
    if path.suffix == ".jsonl":
        history = read_replay(path).history
        areas = history.view_at(history.last).areas
        seen = {
            "log": [line.text for line in history.lines],
            "comments": [[moment, comment.text] for moment, comment in history.pins],
            "last": {
                key: [area.owner, [piece[:3] for piece in area.pieces]]
                for key, area in areas.items()
                if area.pieces
            },
        }
    elif path.suffix == ".playtest":
        run = Run.reopened(Journal(path))
        seen = [[game.seed, game.winners, game.rounds, game.battles] for game in run.records()]
    else:
        scenario = scenario_in(path)
        seen = {**summary(scenario), "pictures": sorted(scenario.images)}
    return json.loads(json.dumps(seen))


def defaults():
    """A file leaves these out, so to change one changes every scenario that was ever saved."""
    return {
        f"{record}.{name}": about["default"]
        for record, described in scenario_schema(BUILT_IN)["$defs"].items()
        for name, about in described.get("properties", {}).items()
        if "default" in about
    }


def write_lines(path, values):
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in values.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def save_in_mid_game(scenario, path):
    sitting = Sitting.start(scenario, 1, {})
    for _, played in zip(range(MOVES_BEFORE_SAVING), sitting.bot_moves(), strict=False):
        sitting.adopt(played)
    sitting.history.pin(2, Comment("Is this right? <b>Überall</b>", None))
    sitting.seat({sitting.asked: HUMAN})
    sitting.save(path)


def freeze(folder):
    folder.mkdir(parents=True)
    for name in TEMPLATES:
        scenario = library.load(library.templates()[name])
        save(scenario, folder / f"{name}.yaml")
        play(scenario, seed=1, max_rounds=1, replay=folder / f"{name}-replay.jsonl")
        save_in_mid_game(scenario, folder / f"{name}-saved.jsonl")
    base = library.as_base(folder / "revised.yaml")
    playtest(base.scenario, games=3, max_rounds=4, keep=folder / "revised.playtest")
    (folder / "tank.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>',
        encoding="utf-8",
    )
    variant = set_value(base.scenario, ("name",), "Überall").model_copy(update={"extends": base})
    variant = variant.changed(images={"tank.svg": (folder / "tank.svg").read_bytes()})
    variant = set_value(variant, ("units", "tank", "picture"), "tank.svg")
    variant = variant.changed(forces=dict(list(variant.forces.items())[1:]))
    save(variant, folder / "variant.yaml")
    write_pack(variant, folder / "pack.wartable")
    write_copy(folder / "backup.zip", base.scenario, None)
    stored = sorted(path for path in folder.iterdir() if path.suffix != ".svg")
    write_lines(folder / CONTENTS, {path.name: contents_of(path) for path in stored})
    write_lines(folder / DEFAULTS, defaults())


if __name__ == "__main__":
    freeze(SAMPLES / sys.argv[1])
