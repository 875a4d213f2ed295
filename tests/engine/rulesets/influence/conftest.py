import pytest

from tests.engine.rulesets.influence.desk import Desk


@pytest.fixture
def desk():
    return Desk()
