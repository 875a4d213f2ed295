"""The name under which each item goes out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from xml.parsers import expat

from engine.exchange import ExchangeError, Names, Renaming
from engine.rulesets.conquest.schema.imported import Traceable
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea.game_xml import Node
from engine.rulesets.conquest.triplea.reading.game import MONEY, TOKENS
from model.schema.record import Item, name_of

COLLECTIONS = ("areas", "sides", "powers", "units", "bases", "resources", "terrains")

_OTHER_IDS = (
    *("delegate", "step", "productionRule", "productionFrontier", "repairRule", "repairFrontier"),
    *("techname", "relationshipType"),
)
_KEYWORDS = ("neutral", "any", "all", "none", "each", "map", "original", "controlled", "enemy")
_BRACKETS = str.maketrans("(<)>", "[[]]")
_NOT_IN_TEXT = re.compile("[:|\x00-\x1f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_NOT_IN_FILE_NAMES = re.compile(r'[/\\:*?"<>|\x00-\x1f]|^[. ]*$')
_LONGEST = 100


def is_file_name(name: str) -> bool:
    """On any system, and of one file or folder alone."""
    return len(name) <= _LONGEST and not _NOT_IN_FILE_NAMES.search(name)


def is_combination(item: Item) -> bool:
    """A terrain that stands for several territory effects."""
    return isinstance(item, Traceable) and ":" in item.imported_as


class Naming:
    """Territories and alliances have names of their own. All else shares XML's one set of ids."""

    def __init__(
        self, scenario: ConquestScenario, kept: Node, wishes: Names, reserved: Iterable[str]
    ) -> None:
        self._scenario = scenario
        self._names: dict[tuple[str, str], str] = {}
        self._ids: dict[tuple[str, str], str] = {}
        self._all: dict[str, dict[str, str]] = defaultdict(dict)
        others = {each.get("name", "") for tag in _OTHER_IDS for each in kept.iter(tag)}
        self._taken: dict[str, set[str]] = defaultdict(set)
        self._taken["ids"] = {name.casefold() for name in (*others, *reserved, MONEY, TOKENS)}
        waiting = []
        seen = set()
        for collection, key, item in self._items():
            # An imported name goes back as it came, unless it would make a path of a file's name.
            is_old = isinstance(item, Traceable) and item.name == item.imported_as != ""
            is_old &= _space(collection) != "ids" or is_file_name(item.name)
            if is_old and scenario.triplea and (collection, item.name) not in seen:
                seen.add((collection, item.name))
                self._give(collection, key, item.name)
            else:
                waiting.append((collection, key, name_of(scenario.collection(collection), key)))
        unsafe = []
        for collection, key, name in waiting:
            if self._refusal(collection, name):
                unsafe.append((collection, key, name))
            else:
                self._give(collection, key, name)
        for collection, key, name in sorted(unsafe, key=lambda each: each[:2] not in wishes):
            wish = wishes.get((collection, key))
            if wish is not None and (refusal := self._refusal(collection, wish)):
                raise ExchangeError(f"“{wish}” will not do for {name}: {refusal}.")
            self._give(collection, key, wish or self.unused(name, _space(collection)))
        self.renamings = [Renaming(*each, self._names[each[:2]]) for each in unsafe]

    def __call__(self, collection: str, item_id: str) -> str:
        return self._names[collection, item_id]

    def listed(self, collection: str, ids: Iterable[str]) -> str:
        found = (self._names.get((collection, key)) for key in ids)
        return ":".join(filter(None, found))

    def all(self, collection: str) -> dict[str, str]:
        return self._all[collection]

    def id_of(self, collection: str, name: str) -> str:
        return self._ids[collection, name]

    def alliance(self, side: str) -> str:
        """A power without a side is an alliance of its own."""
        return self._names.get(("sides", side)) or self("powers", side)

    def effects(self, terrain: str) -> list[str]:
        """The territory effects that make up a terrain."""
        item = self._scenario.terrains[terrain]
        if not is_combination(item):
            return [self("terrains", terrain)]
        heirs = self.heirs("terrains")
        return [heirs[part][0] for part in item.imported_as.split(":") if part in heirs]

    def heirs(self, *collections: str) -> dict[str, list[str]]:
        """By imported name, what it has become. A split leaves several."""
        found: dict[str, list[str]] = defaultdict(list)
        for collection in collections:
            items = self._scenario.collection(collection)
            for key, name in self.all(collection).items():
                if isinstance(item := items[key], Traceable) and item.imported_as:
                    found[item.imported_as].append(name)
        return dict(found)

    def ids(self) -> Mapping[tuple[str, str], str]:
        """So that what is read back has the scenario's own ids."""
        ids = dict(self._ids)
        for key in self._scenario.terrains:
            ids.setdefault(("terrains", ":".join(self.effects(key))), key)
        return ids | {
            ("technologies", each.name): key for key, each in self._scenario.technologies.items()
        }

    def unused(self, wish: str, space: str = "ids") -> str:
        """A safe name like the wish, which is then taken."""
        stem = _as_id(wish) if space == "ids" else _as_text(wish)
        name, number = stem, 1
        while name.casefold() in self._taken[space] or name.lower() in _KEYWORDS:
            number += 1
            name = f"{stem}{'_' if space == 'ids' else ' '}{number}"
        self._taken[space].add(name.casefold())
        return name

    def _items(self) -> Iterator[tuple[str, str, Item]]:
        playable = self._scenario.playable_areas()
        for collection in COLLECTIONS:
            items = playable if collection == "areas" else self._scenario.collection(collection)
            for key, item in items.items():
                if not (collection == "terrains" and is_combination(item)):
                    yield collection, key, item

    def _give(self, collection: str, key: str, name: str) -> None:
        self._names[collection, key] = self._all[collection][key] = name
        self._ids[collection, name] = key
        self._taken[_space(collection)].add(name.casefold())

    def _refusal(self, collection: str, name: str) -> str | None:
        space = _space(collection)
        is_keyword = space != "sides" and name.lower() in _KEYWORDS
        if name.casefold() in self._taken[space] or is_keyword:
            return "that name is taken"
        if space == "ids" and name != _as_id(name):
            return "it must begin with a letter, and have only letters, digits, “_”, “-” and “.”"
        if name != _as_text(name):
            return "it may not be empty, begin or end with a space, or have any of ( ) < > : |"
        return None


def _space(collection: str) -> str:
    return collection if collection in ("areas", "sides") else "ids"


def _as_text(name: str) -> str:
    return _NOT_IN_TEXT.sub(" ", name.translate(_BRACKETS))[:_LONGEST].strip() or "Unnamed"


def _as_id(name: str) -> str:
    kept = "".join(each if _is_xml_name(f"a{each}a") else " " for each in name[:_LONGEST])
    joined = "_".join(kept.split()).rstrip(".") or "unnamed"
    return joined if _is_xml_name(joined) else f"_{joined}"


def _is_xml_name(name: str) -> bool:
    if not re.fullmatch(r"[\w.-]+", name):
        return False
    try:
        expat.ParserCreate().Parse(f"<{name}/>", True)
    except expat.ExpatError:
        return False
    return True
