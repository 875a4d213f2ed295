"""The whole print-and-play kit, as one PDF. It needs no display."""

from pathlib import Path

from editor.drawing.look import USUAL_LOOK, Look
from editor.export.pictures import start_qt
from editor.printing.board import Board
from editor.printing.counters import MOST_COUNTERS, counter_count, print_counters
from editor.printing.flowing import print_flowing
from editor.printing.pages import Pages
from editor.printing.settings import PAPERS, PrintSettings
from editor.printing.words import scenario_sheet, set_up_cards
from model.files.disk import write_atomically
from model.files.errors import FileError
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario


def counters_refusal(count: int) -> str | None:
    if count <= MOST_COUNTERS:
        return None
    return f"There would be {count:,} counters, and the limit is {MOST_COUNTERS:,}. Leave them out."


def export_pdf(
    scenario: Scenario,
    path: Path,
    settings: PrintSettings,
    look: Look = USUAL_LOOK,
    progress: Progress = unwatched,
) -> int:
    """Returns the number of pages. Raises FileError."""
    start_qt()
    parts, paper = settings.parts, PAPERS[settings.paper]
    board = Board(scenario, settings, look) if "board" in parts else None
    counters = counter_count(scenario, settings.spares) if "counters" in parts else 0
    if refusal := (board and board.refusal()) or counters_refusal(counters):
        raise FileError(path, f"was not written. {refusal}")
    with Pages(scenario.name) as pages:
        if "sheet" in parts:
            print_flowing(pages, paper, scenario_sheet(scenario))
        if "cards" in parts:
            print_flowing(pages, paper, set_up_cards(scenario), are_cards=True)
        if counters:
            print_counters(pages, scenario, settings, progress)
        if board:
            board.print(pages, progress)
    if not pages.count:
        raise FileError(path, "was not written, as these parts have nothing to print")
    progress(1, "Writing")
    write_atomically(path, pages.content())
    return pages.count
