"""A damaged variant, pack, table, GeoJSON file or TripleA map opens or is refused by name."""

import pytest

from tests.formats.fuzzing_imports import READERS, fuzz_reader

SEEDS = range(1000)


@pytest.mark.parametrize("reader", READERS)
def test_it_opens_or_is_refused(reader, tmp_path):
    assert 0 < fuzz_reader(reader, tmp_path, SEEDS) < len(SEEDS)
