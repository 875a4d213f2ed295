"""A folder of replays, as testers might send them in."""

from engine.play.history import Comment
from engine.play.replay_file import write_replay
from engine.playtest.plan import Plan
from engine.playtest.run import Run

PEOPLE = {"red": "human", "blue": "by_file"}
REMARK = "The <b>middle</b> is too easy"


def fill_with_replays(folder, scenario):
    """Three games of this version, one saved twice; half a game of version 2; and a wreck."""
    (folder / "more").mkdir(parents=True)
    games = [Run(scenario, Plan()).history(number) for number in (1, 2, 3)]
    games[0].pin(5, Comment(REMARK, "middle"))
    for name, history in zip(("a.jsonl", "b.JSONL", "more/c.jsonl"), games, strict=True):
        write_replay(folder / name, history, PEOPLE)
    write_replay(folder / "a-so-far.jsonl", games[0].up_to(8), PEOPLE)
    later = Run(scenario.changed(version="2"), Plan()).history(1, moves=6)
    write_replay(folder / "later.jsonl", later, PEOPLE)
    (folder / "wreck.jsonl").write_text("{", encoding="utf-8")
    (folder / "notes.txt").write_text("Fun.", encoding="utf-8")
    windows = folder / "b.JSONL"
    windows.write_bytes(b"\xef\xbb\xbf" + windows.read_bytes().replace(b"\n", b"\r\n"))
