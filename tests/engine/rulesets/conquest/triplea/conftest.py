import pytest

from tests.engine.rulesets.conquest.triplea.maps import STRAITS, imported


@pytest.fixture(scope="session")
def war():
    return imported(STRAITS, "war.xml")
