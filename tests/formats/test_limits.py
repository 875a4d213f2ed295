"""What is past a limit is refused, with the limit named."""

import pytest

from engine.library import load
from engine.validation.run import validate
from model.edits.values import set_value
from model.files.errors import FileError
from tests.formats.oversize import OVERSIZE, oversize_file


@pytest.mark.parametrize("said", OVERSIZE)
def test_a_file_past_a_limit_is_refused(tmp_path, said):
    with pytest.raises(FileError, match=said):
        load(oversize_file(tmp_path, said))


def test_too_many_units_open_but_do_not_play(valley):
    horde = valley.forces["red-walker"].changed(count=9999)
    crowded = set_value(valley, ("forces",), {f"horde-{number}": horde for number in range(11)})
    assert [each.severity for each in validate(crowded) if each.code == "too-many-units"] == [
        "error"
    ]
