"""The immutable record that every part of a scenario is built from."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from model.schema.markers import Colour, Hidden, LongText

if TYPE_CHECKING:
    from model.schema.scenario import Scenario

REQUIRED: Any = ...
ID_PATTERN = r"^\w[\w.-]*$"

Id: TypeAlias = Annotated[str, StringConstraints(pattern=ID_PATTERN, max_length=100)]
Rgb: TypeAlias = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$"), Colour()]
Paragraphs: TypeAlias = Annotated[str, LongText()]


def field(
    default: object,
    title: str,
    tip: str = "",
    *,
    group: str = "",
    least: float | None = None,
    most: float | None = None,
) -> Any:
    """Declare a field with the label, tooltip, heading and limits that its form shows."""
    return Field(
        default,
        title=title,
        description=tip or None,
        ge=least,
        le=most,
        json_schema_extra={"group": group} if group else None,
    )


def is_same(first: object, second: object) -> bool:
    """Equal, and in the same order, which the equality of mappings overlooks."""
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return first == second and list(first) == list(second)
    return first == second


class Record(BaseModel):
    """Remembers which fields its author set, so that saving adds no others."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def idle_fields(self) -> tuple[str, ...]:
        """Those that have no effect with its present values, and that its form therefore hides."""
        return ()

    def changed(self, **changes: object) -> Self:
        """A validated copy with these fields replaced. One set to its default is left out."""
        fields = type(self).model_fields
        values = {name: getattr(self, name) for name in self.model_fields_set}
        checked = self.model_validate(values | changes)
        # Validation copies mappings; the originals go back in so that snapshots share them.
        for name in changes:
            value = getattr(checked, name)
            if is_same(value, fields[name].default):
                values.pop(name, None)
            else:
                values[name] = value
        return self.model_construct(**values)


AnyRecord = TypeVar("AnyRecord", bound=Record)


class Tagged(Record):
    """One member of a union, told from the others by its `kind`."""

    label: ClassVar[str]

    def model_post_init(self, context: object, /) -> None:
        self.model_fields_set.add("kind")


class Annotatable(Record):
    notes: Paragraphs = field("", "Notes", "For designers. No effect in play.", group="Notes")
    dismissed: Annotated[tuple[str, ...], Hidden()] = field(
        (), "Dismissed warnings", "Codes of the warnings that the designer has accepted here."
    )


class Item(Annotatable):
    """A record kept in a collection under an id that does not follow its name."""

    noun: ClassVar[str]
    name: str = field("", "Name")

    def sentence(self, scenario: "Scenario") -> str:
        """How an item of a ruleset's own reads back, above its form. Any id may lead nowhere."""
        return ""


def name_of(items: Mapping[str, Item], item_id: str) -> str:
    item = items.get(item_id)
    return item.name if item and item.name else item_id
