"""The rows of the command table for variants, comparing and packing."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QInputDialog

from editor.command import Command
from editor.keeping.home_file import kept_in_backups
from editor.keeping.questions import ask
from editor.variants.carrying import agree_on_carries, back_up_all, write_all
from editor.variants.compare_view import CompareView
from engine import library
from model.differences import differences
from model.edits.items import unused_id
from model.edits.values import EditError
from model.files import packs
from model.files.bases import reference_to
from model.files.errors import FileError
from model.files.patches import patch_between
from model.files.scenario_file import save
from model.pictures import used_images
from model.schema.scenario import Base, Scenario
from model.sentences import counted
from model.variants.editing import attached, flattened, with_map_of

if TYPE_CHECKING:
    from editor.window import MainWindow

_A_FILE = "A file of your own…"
_APPLY, _SAVE = "Apply and save", "Save the base…"
_MOST_LINES = 12


def _choose(window: "MainWindow", title: str, question: str) -> Base | None:
    """A shipped scenario or a file. Raises FileError."""
    dialog = QInputDialog(window)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.setComboBoxItems([_A_FILE, *library.shipped()])
    dialog.setOption(QInputDialog.InputDialogOption.UseListViewForComboBoxItems)
    choice = dialog.textValue() if dialog.exec() else None
    dialog.deleteLater()
    if choice is None:
        return None
    path = window.files.choose_scenario(title) if choice == _A_FILE else library.shipped()[choice]
    return library.as_base(path) if path else None


def _reporting(title: str, run: Callable[["MainWindow"], None]) -> Callable[["MainWindow"], None]:
    def guarded(window: "MainWindow") -> None:
        try:
            run(window)
        except FileError as error:
            window.files.report(title, error)
        except EditError as error:
            window.design.notice.say(str(error))

    return guarded


def _saved_as_opened(window: "MainWindow") -> Path | None:
    """An import, a pack or a wizard's map has no file yet to be the base."""
    original = window.document.as_opened
    text = (
        f"A variant holds only its differences from a base, and “{original.name}” has no file "
        "yet.\n\nFirst save it as it was before your changes. Then save those as the variant."
    )
    if ask(window, "There is no base yet", text, _SAVE) != _SAVE:
        return None
    kinds = {"Wartable scenarios (*.yaml *.yml)": "yaml"}
    path = window.files.choose_target("Save the base", kinds, unused_id((), original.name))
    if path:
        kept_in_backups(path, {})
        save(flattened(original), path)
    return path


def _save_as_variant(window: "MainWindow") -> None:
    document = window.document
    source = document.path or document.shipped or _saved_as_opened(window)
    if source is None:
        return
    base = library.as_base(source)
    variant = attached(document.scenario, base)
    if variant.name == base.scenario.name:
        variant = variant.changed(name=f"{variant.name} (variant)")
    kinds = {"Wartable variants (*.yaml *.yml)": "yaml"}
    path = window.files.choose_target("Save as a variant", kinds, f"{source.stem}-variant")
    if path:
        reference_to(base, path)
        document.edit("Make a variant", lambda _: variant)
        if not window.files.save_to(path, with_comments=False):
            document.history.undo()


def _attach(window: "MainWindow") -> None:
    base = _choose(window, "Attach to a base", "Keep only this scenario's differences from:")
    if base is None:
        return
    document = window.document
    variant = attached(document.scenario, base, document.path)
    if document.path:
        reference_to(base, document.path)
    document.edit("Attach to a base", lambda _: variant)
    window.design.notice.say(
        f"Attached to {base.scenario.name}. Saving writes only the differences."
    )


def _flatten(window: "MainWindow") -> None:
    window.document.edit("Flatten the variant", flattened)
    window.design.notice.say("It no longer follows its base. Saving writes all of it.")


def _compare(window: "MainWindow") -> None:
    if other := _choose(window, "Compare", "Show how this scenario differs from:"):
        CompareView(window.design.canvas, other.scenario).show()


def _apply_to_base(window: "MainWindow") -> None:
    document = window.document
    variant = document.scenario
    assert variant.extends
    path, earlier = variant.extends.path, variant.extends.scenario
    if packs.is_pack(path):
        raise EditError("The base is a pack, which is never changed.")
    if patch_between(earlier, library.load(path)):
        raise EditError(f"{path.name} has changed on the disk. Save this variant, and try again.")
    base = with_map_of(earlier, variant)
    lines = [each.text for each in differences(earlier, base)]
    if not lines:
        raise EditError("The map is the same as the base's.")
    more = [f"… and {counted(len(lines) - _MOST_LINES, 'other change')}."] * (
        len(lines) > _MOST_LINES
    )
    text = "\n".join(
        [
            f"{path.name} will change, and this variant will be saved too.\n",
            *lines[:_MOST_LINES],
            *more,
        ]
    )
    if ask(window, "Apply the map edits to the base", text, _APPLY) != _APPLY:
        return
    others = agree_on_carries(window, path, base, but=document.path and document.path.resolve())
    if others is None:
        return
    back_up_all(others)
    trouble = kept_in_backups(path, used_images(earlier))
    save(base, path)
    document.edit("Apply to the base", lambda _: attached(variant, library.as_base(path)))
    if window.files.save():
        window.design.notice.say(f"The map edits are now in {path.name}.{trouble}")
    for error in write_all(others):
        window.files.report("A variant was not updated", error)


def _pack(window: "MainWindow") -> None:
    kinds = {f"Wartable pack (*.{packs.SUFFIX})": packs.SUFFIX}
    if path := window.files.choose_target("Pack into one file", kinds):
        if not packs.is_pack(path):
            raise FileError(path, f"would not open as a pack. End its name with .{packs.SUFFIX}")
        packs.write_pack(window.document.scenario, path)
        window.design.notice.say(f"Packed it, with its pictures, into {path.name}.")


def _without_base(scenario: Scenario) -> str | None:
    return None if scenario.extends else "Only for a variant."


def _without_own_base(scenario: Scenario) -> str | None:
    is_shipped = scenario.extends and scenario.extends.shipped_id
    return "A shipped base is never changed." if is_shipped else _without_base(scenario)


VARIANT_COMMANDS = {
    "save_as_variant": Command(
        "Save as &Variant…",
        _reporting("The variant was not saved", _save_as_variant),
        icon="source-branch",
        tip="Write a short file with only your changes, which follows later fixes to its base",
    ),
    "pack": Command(
        "Pac&k to Send…",
        _reporting("The pack was not written", _pack),
        icon="package-variant-closed",
        tip="Write the scenario and its pictures as one file",
    ),
    "compare": Command(
        "Co&mpare With…",
        _reporting("Nothing was compared", _compare),
        icon="compare-horizontal",
        tip="List the differences from any other scenario, and show them on the map",
    ),
    "differences": Command(
        "&Differences from the Base",
        lambda window: CompareView(window.design.canvas).show(),
        tip="See them on the map, and revert any",
        refusal=_without_base,
    ),
    "apply_to_base": Command(
        "Apply Map &Edits to the Base…",
        _reporting("The base was not changed", _apply_to_base),
        tip="Move this variant's areas, borders and links into its base",
        refusal=_without_own_base,
    ),
    "attach": Command(
        "&Attach to a Base…",
        _reporting("It was not attached", _attach),
        tip="Make this copy a variant of the scenario that it came from",
    ),
    "flatten": Command(
        "&Flatten", _flatten, tip="Make it stand alone, without its base", refusal=_without_base
    ),
}
