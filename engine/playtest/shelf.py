"""Past runs, kept in the user's data folder under their scenario's name."""

import shutil
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

from engine.playtest.journal import SUFFIX, Journal
from engine.playtest.plan import Plan
from engine.playtest.run import Run, seated
from engine.validation.playable import require_playable
from model.edits.items import unused_id
from model.files.errors import FileError, WriteError
from model.files.home import own_folder
from model.schema.scenario import Scenario

MOST_KEPT = 50
"""For each scenario. The oldest make way."""


def folder_for(scenario: Scenario) -> Path:
    return own_folder("playtests") / unused_id((), f"{scenario.ruleset} {scenario.name}")


def past_runs(scenario: Scenario) -> list[Journal]:
    """Newest first, leaving out any that cannot be read."""
    journals = []
    for path in folder_for(scenario).glob(f"*{SUFFIX}"):
        with suppress(FileError):
            journals.append(Journal(path))
    return sorted(journals, key=lambda journal: journal.heading.started, reverse=True)


def shelved_run(scenario: Scenario, plan: Plan, resume: bool = False) -> Run:
    """With `resume`, it starts with the games of the newest past run that was planned alike."""
    require_playable(scenario)
    folder, past, plan = folder_for(scenario), past_runs(scenario), seated(scenario, plan)
    for journal in past if resume else ():
        if journal.is_for(scenario, plan):
            return Run.kept_in(journal.path, scenario, plan)
    name = f"{uuid.uuid4().hex[:12]}{SUFFIX}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        run = Run.kept_in(folder / name, scenario, plan)
    except (OSError, WriteError):  # Without a home folder, games can still be played.
        return Run.kept_in(Path(tempfile.mkdtemp(prefix="wartable-")) / name, scenario, plan)
    for journal in past[MOST_KEPT - 1 :]:
        discard(journal)
    return run


def discard(journal: Journal) -> None:
    shutil.rmtree(journal.crash_folder, ignore_errors=True)
    with suppress(OSError):
        journal.path.unlink()
