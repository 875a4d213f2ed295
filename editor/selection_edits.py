"""What the commands of the Edit menu do to the selection."""

from editor.document import Document
from editor.tools.catalogue import MADE_WITH_A_TOOL
from model.edits.areas import delete_areas, merge_areas
from model.edits.creating import duplicate_item
from model.edits.items import delete_items, move_item


def has_items(document: Document) -> bool:
    return document.selected_collection is not None


def has_one_listed_item(document: Document) -> bool:
    """One item of a collection whose order is the designer's, unlike what is on the map."""
    is_listed = document.selected_collection not in (None, *MADE_WITH_A_TOOL)
    return is_listed and len(document.selection) == 1


def delete(document: Document) -> None:
    collection = str(document.selected_collection)
    ids = document.selected(collection)
    if collection == "areas":
        document.edit("Delete", lambda scenario: delete_areas(scenario, ids))
    else:
        document.edit("Delete", lambda scenario: delete_items(scenario, collection, ids))


def merge(document: Document) -> None:
    document.edit("Merge areas", lambda scenario: merge_areas(scenario, document.selected("areas")))


def duplicate(document: Document) -> None:
    collection, item_id = map(str, document.selection[0])
    document.edit_and_select(
        "Duplicate", collection, lambda scenario: duplicate_item(scenario, collection, item_id)
    )


def move(document: Document, by: int) -> None:
    collection, item_id = map(str, document.selection[0])
    document.edit("Change the order", lambda scenario: move_item(scenario, collection, item_id, by))
