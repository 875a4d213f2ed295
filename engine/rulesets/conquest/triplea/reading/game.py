"""A game being read: its names, its settings, and a record of which of them have been used."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from engine.exchange import Kind
from engine.rulesets.conquest.triplea.game_xml import Node, class_of, option_name
from model.edits.items import unused_id
from model.files.errors import FileError
from model.sentences import joined

Ids: TypeAlias = Mapping[tuple[str, str], str]
"""By collection and TripleA name."""
Key: TypeAlias = tuple[str, str, str]
"""An attachment's type, target and name."""

MONEY = "PUs"
TOKENS = "techTokens"

_NAMED_IN_A_FINDING = 6
_LISTS = {
    "territory": "map/territory",
    "player": "playerList/player",
    "unitType": "unitList/unit",
    "resource": "resourceList/resource",
    "territoryEffect": "territoryEffectList/territoryEffect",
}
_NOUNS = {"unitType": "unit type", "territoryEffect": "territory effect"}
_ID_SPACES = {"sides": "powers"}
_IDLE_VALUES = ("", "false")


def key_of(attachment: Node) -> Key:
    kind = attachment.get("type") or "unitType"
    return kind, attachment.get("attachTo", ""), attachment.get("name", "")


def some(names: Iterable[str]) -> str:
    listed = list(dict.fromkeys(names))
    if len(listed) <= _NAMED_IN_A_FINDING:
        return joined(listed)
    shown = listed[: _NAMED_IN_A_FINDING - 1]
    return f"{', '.join(shown)} and {len(listed) - len(shown):,} more"


class Attachment:
    """Asking for an option counts it as played, unless it is given back."""

    def __init__(self, game: "Game", element: Node) -> None:
        self._game = game
        self.element = element
        self.key = key_of(element)
        _, self.target, self.name = self.key
        self.kind = class_of(element).removesuffix("Attachment")
        self.options: dict[str, list[Node]] = {}
        for option in element.all("option"):
            self.options.setdefault(option_name(option), []).append(option)
        self.used: set[str] = set()

    def lists(self, name: str) -> list[list[str]]:
        """One for each time that the option is given, with its count first."""
        self.used.add(name)
        parts = ((each.get("count"), each.get("value")) for each in self.options.get(name, ()))
        return [text.split(":") for pair in parts if (text := ":".join(filter(None, pair)))]

    def words(self, name: str) -> list[str]:
        return [word for words in self.lists(name) for word in words]

    def text(self, name: str) -> str:
        return ":".join((self.lists(name) or [[]])[-1])

    def flag(self, name: str, usual: bool = False) -> bool:
        return text.lower() == "true" if (text := self.text(name)) else usual

    def number(self, name: str, usual: int = 0) -> int:
        text = self.text(name)
        return self._game.integer(text, self.options[name][-1], name) if text else usual

    def give_back(self, *names: str) -> None:
        self.used.difference_update(names)

    def unused(self) -> list[str]:
        """Those that say something."""
        return [
            name
            for name, given in self.options.items()
            if name not in self.used and given[-1].get("value", "").lower() not in _IDLE_VALUES
        ]


class Game:
    def __init__(self, xml: Node, place: str, ids: Ids) -> None:
        self.xml, self.place = xml, place
        self._ids = dict(ids)
        self._taken: dict[str, set[str]] = defaultdict(set)
        for (collection, _), item_id in ids.items():
            self._taken[_ID_SPACES.get(collection, collection)].add(item_id)
        self.names = {kind: dict.fromkeys(xml.names(path)) for kind, path in _LISTS.items()}
        for element in (each for path in _LISTS.values() for each in xml.all(path)):
            if not element.get("name"):
                raise self.error(element, f"this {element.tag} has no name")
        self.seas = {
            each.get("name", "")
            for each in xml.all("map/territory")
            if each.get("water", "").lower() == "true"
        }
        self._notes: dict[tuple[Kind, str], list[str]] = {}
        self.properties = {each.get("name", ""): each for each in xml.all("propertyList/property")}
        self.used_properties: set[str] = set()
        self.attachments: dict[Key, Attachment] = {}
        for element in xml.all("attachmentList/attachment"):
            self._attach(Attachment(self, element))
        self._own = {
            (each.kind, each.target): each
            for each in self.attachments.values()
            if each.name.lower() == f"{each.kind}Attachment".lower()
        }
        self.origins: dict[tuple[str, str], list[Key]] = defaultdict(list)
        """By collection and id, the attachments that an item was made from."""
        self.unplaced: list[Node] = []
        """The placements, or what is left of them, that could not be put on the map."""

    def error(self, element: Node, cause: str) -> FileError:
        return FileError(self.place, cause, element.line)

    def integer(self, text: str, element: Node, what: str) -> int:
        try:
            return int(text)
        except ValueError:
            raise self.error(element, f"{what} must be a whole number, not “{text[:40]}”") from None

    def quantity(self, element: Node, attribute: str = "quantity") -> int:
        return self.integer(element.get(attribute) or "0", element, attribute)

    def named(self, element: Node, attribute: str, kind: str) -> str:
        return self.known(element.get(attribute, ""), kind, element)

    def known(self, name: str, kind: str, element: Node) -> str:
        if name not in self.names[kind]:
            raise self.error(element, f"there is no {_NOUNS.get(kind, kind)} “{name}”")
        return name

    def id(self, collection: str, name: str) -> str:
        if (collection, name) not in self._ids:
            taken = self._taken[_ID_SPACES.get(collection, collection)]
            taken.add(fresh := unused_id(taken, name))
            self._ids[collection, name] = fresh
        return self._ids[collection, name]

    def areas(self, names: Iterable[str], holder: Attachment) -> tuple[str, ...]:
        return self._listed("areas", "territory", names, holder)

    def powers(self, names: Iterable[str], holder: Attachment) -> tuple[str, ...]:
        return self._listed("powers", "player", names, holder)

    def own(self, kind: str, target: str) -> Attachment:
        """Such as a territory's `territoryAttachment`. An empty one if there is none."""
        return self._own.get((kind, target)) or Attachment(self, Node("attachment"))

    def of_kind(self, kind: str) -> Iterator[Attachment]:
        return (each for each in self.attachments.values() if each.kind == kind)

    def setting(self, name: str) -> str:
        self.used_properties.add(name)
        element = self.properties.get(name)
        if element is None:
            return ""
        return (element.findtext("value") or element.get("value", "")).strip()

    def switch(self, *names: str) -> bool:
        """Whether any of these properties is on."""
        return "true" in [self.setting(name).lower() for name in names]

    def figure(self, name: str, usual: int) -> int:
        text = self.setting(name)
        return self.integer(text, self.properties[name], f"“{name}”") if text else usual

    def within(self, value: int, least: int, most: int, what: str) -> int:
        if not least <= value <= most:
            self.note("changed", "Numbers past Wartable's limits were brought within them", what)
        return min(max(value, least), most)

    def note(self, kind: Kind, sentence: str, *examples: str) -> None:
        """Notes with the same sentence become one finding."""
        self._notes.setdefault((kind, sentence), []).extend(examples)

    def findings(self) -> dict[Kind, list[str]]:
        found: dict[Kind, list[str]] = defaultdict(list)
        for (kind, sentence), examples in self._notes.items():
            text = f"{sentence}: {some(examples)}" if examples else sentence
            found[kind].append(" ".join(text.splitlines()).removesuffix(".") + ".")
        return found

    def _listed(
        self, collection: str, kind: str, names: Iterable[str], holder: Attachment
    ) -> tuple[str, ...]:
        listed = dict.fromkeys(names)
        for name in [name for name in listed if name not in self.names[kind]]:
            sentence = f"Options name a {kind} that does not exist, which is ignored"
            self.note("mistake", sentence, f"“{name}” in {holder.name} of {holder.target}")
            del listed[name]
        return tuple(self.id(collection, name) for name in listed)

    def _attach(self, attachment: Attachment) -> None:
        kind, target, name = attachment.key
        if kind in self.names:
            self.known(target, kind, attachment.element)
        if earlier := self.attachments.get(attachment.key):
            was, now = (_settings(each) for each in (earlier, attachment))
            differences = [
                f"{option} is {was.get(option, 'not set')} and then {now.get(option, 'not set')}"
                for option in was | now
                if was.get(option) != now.get(option)
            ]
            if differences:
                lines = f"lines {earlier.element.line} and {attachment.element.line}"
                sentence = f"{target} has two {name}s that disagree ({lines}), and the last counts"
                self.note("mistake", sentence, *differences)
        self.attachments[attachment.key] = attachment


def _settings(attachment: Attachment) -> dict[str, str]:
    return {
        name: " ".join(each.get("value", "")[:60] for each in given)
        for name, given in attachment.options.items()
    }
