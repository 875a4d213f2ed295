"""The game XML while it is being amended."""

from collections.abc import Iterable

from engine.rulesets.conquest.triplea.game_xml import TAG_ORDER, Node, as_text, node, option_name
from engine.rulesets.conquest.triplea.reading.game import Key, key_of, some
from engine.rulesets.conquest.triplea.reading.units import is_number
from engine.rulesets.conquest.triplea.writing.following import attachments_at, drop
from engine.rulesets.conquest.triplea.writing.settings import NEEDED_PROPERTIES, Options

_ATTACHMENTS = "games.strategy.triplea.attachments"
_RANKS = {tag: rank for rank, tag in enumerate(TAG_ORDER)}
_ORDERED = (".", "playerList", "gamePlay", "production", "initialize", "initialize/unitInitialize")
_NEVER_EMPTY = (
    *("initialize/*", "resourceList", "unitList", "territoryEffectList", "production"),
    *("attachmentList", "initialize"),
)
_ROOM_TO_EDIT = 1_000


class Draft:
    def __init__(self, xml: Node) -> None:
        self.xml = xml
        self.messages: dict[str, str] = {}
        self._losses: dict[str, list[str]] = {}
        self._attachments = {key_of(each): each for each in xml.all("attachmentList/attachment")}
        self._names = {name for _, _, name in self._attachments}

    def lose(self, sentence: str, *examples: str) -> None:
        self._losses.setdefault(sentence, []).extend(examples)

    def losses(self) -> list[str]:
        return [
            f"{sentence}: {some(examples)}." if examples else f"{sentence}."
            for sentence, examples in self._losses.items()
        ]

    def has(self, key: Key) -> bool:
        return key in self._attachments

    def attach(self, kind: str, target: str, stem: str, java_class: str, options: Options) -> str:
        """Under a name of its own, which is returned."""
        name, number = stem, 1
        while name in self._names:
            number += 1
            name = f"{stem}_{number}"
        self._names.add(name)
        self.amend((kind, target, name), {}, options, java_class)
        return name

    def amend(self, key: Key, old: Options, new: Options, java_class: str = "") -> None:
        """Write the options that differ. All else in the attachment stays as it was."""
        kind, target, name = key
        if key not in self._attachments:
            stem = java_class or name[0].upper() + name[1:].removesuffix("Attachment")
            self._attachments[key] = self.xml.section("attachmentList").add(
                "attachment",
                name=name,
                attachTo=target,
                javaClass=f"{_ATTACHMENTS}.{stem}Attachment",
                type=kind,
            )
        attachment = self._attachments[key]
        for option in (each for each in old | new if old.get(each) != new.get(each)):
            # A shorthand such as isAA may have set it, so it is denied outright.
            denial = [(None, "false")] if old.get(option) == [(None, "true")] else []
            values = new.get(option) or denial
            given = [
                at for at, each in enumerate(attachment.all("*")) if option_name(each) == option
            ]
            # Production resets unitProduction, so it must come first.
            place = given[0] if given else 0 if option == "production" else len(attachment)
            attachment[:] = [each for at, each in enumerate(attachment) if at not in given]
            attachment[place:place] = [
                node("option", name=option, value=value, count=count) for count, value in values
            ]
            if option in new and option in NEEDED_PROPERTIES:
                self.set_property(NEEDED_PROPERTIES[option], True)

    def detach(self, keys: Iterable[Key]) -> None:
        doomed = attachments_at(self.xml, keys)
        for attachment in drop(self.xml, doomed):
            _, target, name = key = key_of(attachment)
            self._attachments.pop(key, None)
            if not any(attachment is each for each in doomed):
                self.lose(
                    "Kept rules that depend on a rule that has changed", f"{name} of {target}"
                )

    def set_property(self, name: str, value: object) -> None:
        listing = self.xml.section("propertyList")
        found = [each for each in listing.all("property") if each.get("name") == name]
        if not found and value is False:
            return
        for element in found or [listing.add("property")]:
            element.clear()
            element.attrib = {"name": as_text(name), "value": as_text(value)}
            element.set("editable", as_text(isinstance(value, int)))
            if name == "notes":
                element.add("value").text = element.attrib.pop("value")

    def remove(self, path: str, **attributes: str) -> None:
        """The elements at the path that have these attributes."""
        parents, _, tag = path.rpartition("/")
        for parent in self.xml.all(parents or "."):
            parent[:] = [
                each
                for each in parent
                if each.tag != tag or not attributes.items() <= each.attrib.items()
            ]

    def finish(self) -> None:
        """In the order that TripleA's DTD asks for, and without empty sections."""
        for element in self.xml.all("propertyList/property"):
            # Old versions of TripleA take a property that states no type for text.
            value = element.get("value", "")
            if not len(element) and value.lower() in ("true", "false"):
                element.add("boolean")
            elif not len(element) and is_number(value):
                element.add("number", min=min(0, int(value)), max=max(int(value), _ROOM_TO_EDIT))
        for listing in self.xml.all("attachmentList"):
            listing[:] = [each for each in listing if len(each)]
        for path in _NEVER_EMPTY:
            for parent in self.xml.all(path.rpartition("/")[0] or "."):
                tag = path.rpartition("/")[2]
                parent[:] = [each for each in parent if len(each) or tag not in ("*", each.tag)]
        for path in _ORDERED:
            for parent in self.xml.all(path):
                parent[:] = sorted(parent, key=lambda each: _RANKS.get(each.tag, len(_RANKS)))
