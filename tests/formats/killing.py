"""Kills a program that does nothing but save, at a moment of the seed's choosing."""

import itertools
import multiprocessing
import time
from random import Random

from engine.library import load
from model.files.scenario_file import save


def _save_for_ever(path, saves):
    scenario = load(path)
    for number in itertools.count(int(scenario.version) + 1):
        save(scenario.changed(version=str(number)), path)
        saves.value = number


def survive_kills(scenario, path, kills):
    """After each kill the file is whole, and no older than the last save that finished."""
    # Forking, where there is any, spares importing everything again for each kill.
    method = "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
    context, chance = multiprocessing.get_context(method), Random(15)
    context.set_forkserver_preload([__name__])
    save(scenario.changed(version="0"), path)
    for _ in range(kills):
        saves = context.RawValue("i", 0)
        saver = context.Process(target=_save_for_ever, args=(path, saves))
        saver.start()
        while not saves.value:
            assert saver.is_alive()
            time.sleep(0.005)
        time.sleep(chance.uniform(0, 0.1))
        saver.kill()
        saver.join()
        found = load(path)
        assert int(found.version) in (saves.value, saves.value + 1)
        assert found.changed(version=scenario.version) == scenario
    return len(list(path.parent.glob(".*.tmp")))
