"""What is past a limit is refused, with the limit named."""

import pytest

from engine.library import load
from model.files.errors import FileError
from tests.formats.oversize import OVERSIZE, oversize_file


@pytest.mark.parametrize("said", OVERSIZE)
def test_a_file_past_a_limit_is_refused(tmp_path, said):
    with pytest.raises(FileError, match=said):
        load(oversize_file(tmp_path, said))
