"""U15: killed in mid-save, the old file opens."""

from engine.library import load
from tests.formats.killing import survive_kills


def test_a_hundred_kills_in_mid_save_lose_nothing(tmp_path):
    abandoned_drafts = survive_kills(load("two-islands"), tmp_path / "islands.yaml", 100)
    print(abandoned_drafts, "kills came between writing the draft and replacing the file")
    assert abandoned_drafts > 10
