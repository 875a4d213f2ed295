"""A small TripleA map of our own, and short ways in and out."""

import io
import shutil
from pathlib import Path

from PIL import Image

from engine.importing import chosen_game
from engine.rulesets.conquest.triplea.exporter import TripleAExporter
from engine.rulesets.conquest.triplea.importer import TripleAImporter
from model.files.bundles import bundle_name, write_bundle
from model.files.scenario_file import to_data
from model.progress import unwatched

STRAITS = Path(__file__).parent / "straits"
WAR = "map/games/war.xml"
IMPORTER, EXPORTER = TripleAImporter(), TripleAExporter()


def png(colour="grey", side=8):
    Image.new("RGB", (side, side), colour).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def imported(source, game=None):
    return IMPORTER.read(source, chosen_game(source, IMPORTER.games(source), game), unwatched)


def files_of(scenario, names=None, name="out"):
    picture = png()
    return EXPORTER.files(scenario, name, names or {}, lambda *_: picture, unwatched)


def exported(scenario, target, names=None):
    write_bundle(target, files_of(scenario, names, bundle_name(target)))
    return target


def findings(scenario, kind):
    return list(IMPORTER.findings(scenario).get(kind, ()))


def data_of(scenario):
    """Without the shapes and the kept text."""
    return to_data(scenario.changed(shapes={}, triplea=None))


def copy_with(folder, *changes):
    """The map, in which each (file, old text, new text) has been replaced."""
    copy = shutil.copytree(STRAITS, folder / "straits")
    for name, old, new in changes:
        text = (copy / name).read_text("utf-8")
        assert old in text
        (copy / name).write_text(text.replace(old, new), "utf-8")
    return copy
