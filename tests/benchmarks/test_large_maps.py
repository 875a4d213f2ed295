"""How the real window copes with 1,000 winding areas and with 20,000 hexes."""

import pkgutil
import statistics
import subprocess
import sys
from pathlib import Path

import pytest

from engine.library import load
from engine.validation.run import find_problems
from model.files.scenario_file import save
from tests.benchmarks.large_maps import area_map, hexes_map
from tests.benchmarks.session import EDITS, Session

MAPS = {
    "areas": lambda: area_map(1000),
    "hexes": lambda: hexes_map(180, 112),
    "a tenth of the areas": lambda: area_map(100),
    "a tenth of the hexes": lambda: hexes_map(56, 36),
}
LARGE = ["areas", "hexes"]
WHOLE_MAP, CLOSE_UP = 1, 4
ROUNDS = 9
MOST_MEGABYTES = 600


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maps")
    for name, make in MAPS.items():
        save(make(), folder / f"{name}.yaml")
    return {name: folder / f"{name}.yaml" for name in MAPS}


@pytest.fixture(scope="module")
def clock(request):
    """The one that the benchmarks are timed by."""
    return pkgutil.resolve_name(request.config.getoption("benchmark_timer"))


@pytest.fixture(scope="module", params=LARGE)
def file(request, files):
    return files[request.param]


@pytest.fixture(scope="module")
def session(qapp, file, clock):
    session = Session(file.parent, clock)
    session.open(file)
    session.wait_for_checks()
    yield session
    session.close_map()
    session.window.close()


@pytest.fixture
def designer(session):
    yield session
    session.document.history.setIndex(0)


def test_opening(benchmark, session, file):
    benchmark.pedantic(session.open, [file], setup=session.close_map, rounds=3)
    session.wait_for_checks()


@pytest.mark.parametrize("name", MAPS)
def test_reading_and_validating(benchmark, files, name):
    problems = benchmark.pedantic(lambda: find_problems(load(files[name])), rounds=3)
    assert all(problem.severity != "error" for problem in problems)


@pytest.mark.parametrize("move", ["pan", "zoom"])
def test_a_frame(benchmark, designer, move):
    designer.look(CLOSE_UP if move == "pan" else WHOLE_MAP)
    benchmark.pedantic(getattr(designer, move), rounds=200)


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit(benchmark, designer, clock, edit):
    """Timed until every panel has caught up. The wait for the map alone is extra info."""
    designer.look(CLOSE_UP)
    for _ in range(ROUNDS if edit == "undo" else 0):
        designer.paint_an_owner()
    waits = []

    def edited():
        start = clock()
        getattr(designer, edit)()
        waits.append(designer.shown_at - start)

    benchmark.pedantic(edited, rounds=ROUNDS)
    assert min(waits) > 0
    benchmark.extra_info["on_the_map_ms"] = round(1000 * statistics.median(waits))


def test_an_edit_while_the_map_is_being_checked(benchmark, designer, qtbot):
    designer.look(CLOSE_UP)

    def begin_a_check():
        designer.move_a_vertex()
        qtbot.wait(400)

    benchmark.pedantic(designer.paint_an_owner, setup=begin_a_check, rounds=3)


@pytest.mark.parametrize("name", LARGE)
def test_memory(files, tmp_path, name):
    pytest.importorskip("resource")
    command = [sys.executable, "-m", "tests.benchmarks.memory", files[name], tmp_path]
    done = subprocess.run(command, capture_output=True, check=True, cwd=Path(__file__).parents[2])
    print(f"{name}: {int(done.stdout)} MB")
    assert int(done.stdout) < MOST_MEGABYTES
