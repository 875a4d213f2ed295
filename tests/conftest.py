"""Settings and fixtures for every test."""

import gc
import os
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from engine import registry
from engine.library import load, templates
from engine.registry import find_schema
from model.files.home import HOME_SWITCH
from model.files.scenario_file import from_text
from tests.toy.drill import install

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# As in the editor. At the usual threshold, sweeping the caches takes much of the suite's time.
gc.set_threshold(50_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Playtests and backups are kept apart from the user's, and from those of other tests."""
    folder = tmp_path_factory.getbasetemp() / f"home-{uuid.uuid4().hex}"
    monkeypatch.setenv(HOME_SWITCH, str(folder))


@pytest.fixture
def valley_file():
    return Path(__file__).parent / "toy" / "valley.yaml"


@pytest.fixture
def valley(valley_file):
    """A small scenario under the toy ruleset, with one of nearly everything."""
    return load(valley_file)


@pytest.fixture
def intrigue(valley):
    """The same, with secrets."""
    return valley.changed(options=valley.options.changed(intrigue=True))


@pytest.fixture
def drill(valley, monkeypatch):
    """The same board, played with single counters, cards and panels."""
    install(monkeypatch)
    bank = valley.regions["shore"].changed(name="Bank", areas=("middle", "east"))
    return valley.changed(regions={"bank": bank})


@pytest.fixture
def campaign(valley_file):
    """The same, with tables, boxes off the map and a counter for each unit."""
    text = valley_file.read_text(encoding="utf-8")
    text = text.replace("ruleset: toy", "ruleset: campaign").replace(" count: 2,", "")
    return from_text(text, valley_file, find_schema)


@pytest.fixture(scope="session")
def skirmish_site(tmp_path_factory):
    """A folder into which pip has installed the manual's example ruleset."""
    site, example = tmp_path_factory.mktemp("site"), Path(__file__).parents[1] / "examples/skirmish"
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation")
    subprocess.run([*pip, "--target", site, example], check=True, capture_output=True)
    return site


@pytest.fixture
def skirmish(skirmish_site, monkeypatch):
    """Its template. Until the test ends, the ruleset is installed."""
    caches = (registry.find_ruleset, registry.plug_in_templates)
    monkeypatch.syspath_prepend(skirmish_site)
    registry.plug_in_templates.cache_clear()
    yield load(templates()["skirmish"])
    for cache in caches:
        cache.cache_clear()
