"""A game's XML as a tree in one spelling, with its variables written out."""

import itertools
import re
from collections.abc import Iterator, Mapping
from typing import cast
from xml.etree import ElementTree
from xml.parsers import expat

from model.files.errors import FileError

MAX_ELEMENTS = 1_000_000
MAX_DEPTH = 20
MAX_LIST_LENGTH = 10_000

_COST_OF_AN_ELEMENT = 32
_TAGS = """game info loader triplea diceSides map territory connection resourceList resource
playerList player alliance unitList unit relationshipTypes relationshipType territoryEffectList
territoryEffect gamePlay delegate sequence step stepProperty offset production productionRule cost
result repairRule repairFrontier repairRules productionFrontier frontierRules playerProduction
playerRepair technology technologies techname playerTech category tech attachmentList attachment
option initialize ownerInitialize territoryOwner unitInitialize unitPlacement heldUnits
resourceInitialize resourceGiven relationshipInitialize relationship propertyList property value
variableList variable element"""
TAG_ORDER = _TAGS.split()
_SPELLINGS = {tag.lower(): tag for tag in TAG_ORDER}
_NAMING_ATTRIBUTES = ("name", "javaClass", "value", "count")
_OLD_OPTIONS = {
    "isImpassible": "isImpassable",
    "isInfantry": "isLandTransportable",
    "isMechanized": "isLandTransportable",
    "isParatroop": "isAirTransportable",
    "occupiedTerrOf": "originalOwner",
    "turns": "rounds",
}
_LIST_VARIABLE = re.compile(r"\$([^$:^]+)\$")
_LOOP_VARIABLE = re.compile(r"@([^@:]+)@")
_ENTITY = re.compile(
    rb"<!--.*?-->|<!\[CDATA\[.*?]]>|(&(?!(?:amp|lt|gt|quot|apos);)[\w.-]+;)", re.DOTALL
)
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Node(ElementTree.Element):
    line: int | None = None

    def all(self, path: str) -> list["Node"]:
        return cast(list[Node], self.findall(path))

    def names(self, path: str) -> list[str]:
        return list(dict.fromkeys(each.get("name", "") for each in self.all(path)))

    def add(self, tag: str, /, **attributes: object) -> "Node":
        self.append(child := node(tag, **attributes))
        return child

    def section(self, path: str) -> "Node":
        """Made if it is missing."""
        found = self
        for tag in path.split("/"):
            found = (found.all(tag) or [found.add(tag)])[0]
        return found


def node(tag: str, /, **attributes: object) -> Node:
    """An attribute that is None is left out."""
    return Node(tag, {key: as_text(each) for key, each in attributes.items() if each is not None})


def as_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else _UNWRITABLE.sub(" ", str(value))


def option_name(option: Node) -> str:
    name = option.get("name", "")
    name = name[:1].lower() + name[1:]
    return _OLD_OPTIONS.get(name, name)


def class_of(element: Node) -> str:
    return element.get("javaClass", "").rpartition(".")[2]


def parse(content: bytes | str, place: str) -> Node:
    """The DOCTYPE is never loaded, and entities are refused."""
    parser = expat.ParserCreate()
    builder = ElementTree.TreeBuilder(element_factory=Node)
    opened: list[str] = []
    count = itertools.count(1)

    def refuse(cause: str) -> None:
        raise FileError(place, cause, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        tag = _SPELLINGS.get(_respelt(tag).lower(), tag)
        opened.append(tag)
        if len(opened) > MAX_DEPTH or next(count) > MAX_ELEMENTS:
            refuse(f"is past the limit of {MAX_ELEMENTS:,} elements, nested {MAX_DEPTH} deep")
        if tag in ("attachment", "option"):
            attributes = {
                key.replace("attatchTo", "attachTo"): (
                    _respelt(value) if key in _NAMING_ATTRIBUTES else value
                )
                for key, value in attributes.items()
            }
        cast(Node, builder.start(tag, attributes)).line = parser.CurrentLineNumber

    def text(data: str) -> None:
        if opened[-1] == "value":
            builder.data(data)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(opened.pop())
    parser.CharacterDataHandler = text
    parser.EntityDeclHandler = lambda name, *_: refuse(
        f"declares the XML entity “{name}”, which is not allowed. Write its text out instead"
    )
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        cause = f"the XML is broken at column {error.offset + 1}: {expat.ErrorString(error.code)}"
        raise FileError(place, cause, error.lineno) from None
    except (LookupError, ValueError) as error:
        raise FileError(place, f"its encoding cannot be read ({error}). Save it as UTF-8") from None
    _refuse_entities(content if isinstance(content, bytes) else content.encode(), place)
    game = cast(Node, builder.close())
    if game.tag != "game":
        raise FileError(place, f"is not a TripleA game: it begins with <{game.tag}>", game.line)
    if game.all("variableList"):
        _write_out_variables(game, place)
    return game


def to_text(game: Node, indent: str = "  ") -> str:
    ElementTree.indent(game, indent)
    return ElementTree.tostring(game, "unicode") + "\n"


def _refuse_entities(content: bytes, place: str) -> None:
    """Under a DOCTYPE the parser would skip them in silence."""
    for match in _ENTITY.finditer(content):
        if match[1]:
            cause = f"uses the unknown entity “{match[1].decode()}”. Write its text out instead"
            raise FileError(place, cause, content.count(b"\n", 0, match.start()) + 1)


def _respelt(text: str) -> str:
    return text.replace("ttatchment", "ttachment")


def _write_out_variables(game: Node, place: str) -> None:
    variables: dict[str, list[str]] = {}
    for variable in game.all("variableList/variable"):
        members: list[str] = []
        for name in (element.get("name", "") for element in variable):
            match = _LIST_VARIABLE.fullmatch(name)
            members += variables.get(match[1], [name]) if match else [name]
            if len(members) > MAX_LIST_LENGTH:
                raise FileError(place, "this variable is too long", variable.line)
        variables[variable.get("name", "")] = members
    room = _Room(place, {name: ":".join(members) for name, members in variables.items()})
    for listing in game.all("attachmentList"):
        listing[:] = [
            room.filled(attachment, values)
            for attachment in listing.all("attachment")
            for values in _turns(attachment, variables, place)
        ]
    game[:] = [section for section in game if section.tag != "variableList"]


def _turns(
    attachment: Node, variables: Mapping[str, list[str]], place: str
) -> Iterator[dict[str, str]]:
    groups = []
    for group in filter(None, attachment.get("foreach", "").split("^")):
        names = [name.strip("$") for name in group.split(":")]
        if unknown := [name for name in names if name not in variables]:
            raise FileError(place, f"there is no variable “{unknown[0]}”", attachment.line)
        if len({len(variables[name]) for name in names}) > 1:
            raise FileError(place, f"the lists of “{group}” differ in length", attachment.line)
        rows = zip(*(variables[name] for name in names), strict=True)
        groups.append([dict(zip(names, row, strict=True)) for row in rows])
    for rows_together in itertools.product(*groups):
        yield {name: value for row in rows_together for name, value in row.items()}


class _Room:
    """Fills attachments in, and stops variables from swelling a small file without end."""

    def __init__(self, place: str, lists: Mapping[str, str]) -> None:
        self._place, self._lists = place, lists
        self._left = _COST_OF_AN_ELEMENT * MAX_ELEMENTS

    def filled(self, pattern: Node, values: Mapping[str, str]) -> Node:
        attachment = self._copy(pattern, values)
        attachment.attrib.pop("foreach", None)
        for option in pattern.all("option"):
            used = _LOOP_VARIABLE.findall(" ".join(option.attrib.values()))
            if all(values.get(name) != "" for name in used):
                attachment.append(self._copy(option, values))
        return attachment

    def _copy(self, pattern: Node, values: Mapping[str, str]) -> Node:
        def spend(text: str) -> str:
            self._left -= len(text) + 1
            if self._left < 0:
                raise FileError(self._place, "its variables come to too much text", pattern.line)
            return text

        filled = Node(pattern.tag)
        self._left -= _COST_OF_AN_ELEMENT
        filled.line = pattern.line
        for key, written in pattern.items():
            text = _LOOP_VARIABLE.sub(lambda name: spend(values.get(name[1], name[0])), written)
            text = _LIST_VARIABLE.sub(lambda name: spend(self._lists.get(name[1], name[0])), text)
            filled.set(key, spend(text))
        return filled
