"""The conditions that objectives and triggers test."""

from collections.abc import Iterable, Iterator, Sequence

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea.reading.game import Attachment, Game
from engine.rulesets.conquest.triplea.reading.units import Catalogue, is_number
from model.schema.conditions import (
    MAX_VALUE,
    AllOf,
    AnyOf,
    AreasHeld,
    Condition,
    NoneOf,
    Round,
    UnitsInPlay,
)

Test = Condition | bool
"""A plain truth is one that never changes in play."""

_DEEPEST = 8
_MOST_PARTS = 2_000
_WHOSE = ("direct", "allied", "enemy")
_PRESENCE = [f"{whose}{test}Territories" for whose in _WHOSE for test in ("Presence", "Exclusion")]
_NO_SURFACE_SHIPS = "enemySurfaceExclusionTerritories"
COMBINING = ("conditions", "trigger", "conditionType", "invert")
_UNDERSTOOD = {
    *(*COMBINING, *_PRESENCE, _NO_SURFACE_SHIPS),
    *("directOwnershipTerritories", "alliedOwnershipTerritories", "unitPresence", "rounds"),
    *("players", "switch", "gameProperty", "atWarPlayers", "objectiveValue", "uses"),
}


class Unplayable(Exception):
    """Names the option that has no counterpart."""


def all_of(tests: Iterable[Test]) -> Test:
    return _combined(AllOf, list(tests), deciding=False)


def any_of(tests: Iterable[Test]) -> Test:
    return _combined(AnyOf, list(tests), deciding=True)


def denied(test: Test) -> Test:
    return not test if isinstance(test, bool) else NoneOf(of=(test,))


def _combined(group: type[AllOf | AnyOf], tests: list[Test], deciding: bool) -> Test:
    if any(test is deciding for test in tests):
        return deciding
    open_tests = (test for test in tests if not isinstance(test, bool))
    parts = [part for test in open_tests for part in (test.of if type(test) is group else [test])]
    return group(of=tuple(parts)) if len(parts) > 1 else parts[0] if parts else not deciding


class Conditions:
    def __init__(self, game: Game, catalogue: Catalogue, board: ConquestScenario) -> None:
        self._game, self._catalogue, self._board = game, catalogue, board
        self._by_name = {each.name: each for each in game.attachments.values()}
        self._parts = 0
        self.altered = {
            (player, option.get("count") or "")
            for trigger in game.of_kind("Trigger")
            for option in trigger.options.get("playerAttachmentName", ())
            for player in trigger.words("players") or [trigger.target]
            if game.switch("Use Triggers")
        }
        """Each player and name of an attachment that some trigger changes."""

    def of(self, attachment: Attachment) -> Test:
        """Raises Unplayable."""
        self._parts = 0
        return self._test(attachment, 0)

    def _test(self, holder: Attachment, depth: int) -> Test:
        self._parts += 1
        if depth > _DEEPEST or self._parts > _MOST_PARTS:
            raise Unplayable("conditions that nest deeply")
        inner = [
            self._test(self._named(holder, name), depth + 1)
            for name in holder.words("conditions") + holder.words("trigger")
        ]
        way = holder.text("conditionType").upper() or "AND"
        if way not in ("AND", "OR") and way != f"1-{len(inner)}":
            raise Unplayable("conditionType")
        tests = [(all_of if way == "AND" else any_of)(inner)] if inner else []
        if holder.kind == "Rules":
            tests += self._own_tests(holder)
        elif depth:
            raise Unplayable("a trigger as a condition")
        return denied(all_of(tests)) if holder.flag("invert") else all_of(tests)

    def _named(self, holder: Attachment, name: str) -> Attachment:
        found = self._game.attachments.get(("player", holder.target, name)) or self._by_name.get(
            name
        )
        if found is None:
            raise Unplayable("a condition that does not exist")
        return found

    def _own_tests(self, rules: Attachment) -> Iterator[Test]:
        if strange := [name for name in rules.options if name not in _UNDERSTOOD]:
            raise Unplayable(strange[0])
        if (rules.target, rules.name) in self.altered:
            raise Unplayable("a condition that triggers change")
        game, board = self._game, self._board
        powers = game.powers(rules.words("players") or [rules.target], rules)
        sides = list(dict.fromkeys(map(board.side_of, powers)))
        enemies = [side for side in board.playing_sides() if side not in sides]
        subjects = dict(zip(_WHOSE, (list(powers), sides, enemies), strict=True))
        yield rules.flag("switch", True)
        if name := rules.text("gameProperty"):
            yield game.switch(name)
        if words := rules.words("rounds"):
            yield any_of(map(_rounds, words))
        if words := rules.words("atWarPlayers"):
            wanted, players = _counted(words)
            at_war = sum(board.side_of(each) in enemies for each in game.powers(players, rules))
            yield not at_war if wanted == 0 else at_war >= (wanted or len(players))
        for whose in ("direct", "allied"):
            if words := rules.words(f"{whose}OwnershipTerritories"):
                yield self._holding(rules, words, subjects[whose], powers)
        subjects["allies"] = [
            other for side in sides for other in board.powers_of(side) if other not in powers
        ]
        for option in (*_PRESENCE, _NO_SURFACE_SHIPS):
            if words := rules.words(option):
                whose = next(each for each in _WHOSE if option.startswith(each))
                whose = "allies" if option == "alliedExclusionTerritories" else whose
                yield self._presence(rules, option, words, subjects[whose], powers)

    def _areas(self, rules: Attachment, names: list[str], powers: Sequence[str]) -> tuple[str, ...]:
        areas = self._board.areas
        match names:
            case ["original" | "originalNoWater" as which]:
                kinds = ("land", "sea") if which == "original" else ("land",)
                own = (key for key in areas if areas[key].rightful_owner in powers)
                return tuple(key for key in own if areas[key].kind in kinds)
            case ["map"]:
                return tuple(areas)
            case ["controlled" | "controlledNoWater" | "all" | "enemy" | "each", *_]:
                raise Unplayable(f"the territories “{names[0]}”")
        return self._game.areas(names, rules)

    def _holding(
        self, rules: Attachment, words: list[str], holders: list[str], powers: Sequence[str]
    ) -> Test:
        wanted, names = _counted(words)
        areas = self._areas(rules, names, powers)
        wanted = len(areas) if wanted is None else wanted
        if len(holders) != 1:
            raise Unplayable("territories held by several players together")
        if not 0 < wanted <= len(areas):
            return wanted <= 0
        held = AreasHeld().changed(who=holders[0], areas=areas)
        return held.changed(every=True) if wanted == len(areas) else held.changed(value=wanted)

    def _presence(
        self,
        rules: Attachment,
        option: str,
        words: list[str],
        whose: list[str],
        powers: Sequence[str],
    ) -> Test:
        wanted, names = _counted(words)
        is_excluded = "Exclusion" in option
        least, types = self._units_meant(rules, option)
        if least > 1 and (is_excluded or len(whose) > 1):
            raise Unplayable("unitPresence")

        def present(**where: object) -> Test:
            found = UnitsInPlay().changed(units=types, value=least, **where)
            return any_of(found.changed(who=who) for who in whose)

        if names[:1] in (["controlled"], ["controlledNoWater"]) and is_excluded and wanted is None:
            return denied(any_of(present(held_by=power) for power in powers))
        areas = self._areas(rules, names, powers)
        wanted = len(areas) if wanted is None else wanted
        if not 0 < wanted <= len(areas):
            return wanted <= 0
        if least == 1 and wanted == (len(areas) if is_excluded else 1):
            return denied(present(areas=areas)) if is_excluded else present(areas=areas)
        if wanted not in (1, len(areas)):
            raise Unplayable(f"{option} with a count")
        each = (present(areas=(area,)) for area in areas)
        return (any_of if wanted == 1 else all_of)(map(denied, each) if is_excluded else each)

    def _units_meant(self, rules: Attachment, option: str) -> tuple[int, tuple[str, ...]]:
        """How many, and of which types. No types stand for all."""
        if option == _NO_SURFACE_SHIPS:
            ships = (
                (key, kind) for key, kind in self._board.units.items() if kind.element == "sea"
            )
            return 1, tuple(key for key, kind in ships if not (kind.escapes or kind.is_transport))
        lists = rules.lists("unitPresence")
        least, names = _counted(lists[0]) if lists else (1, ["ANY"])
        is_any = [name.upper() for name in names] == ["ANY"]
        if len(lists) > 1 or not (is_any or all(name in self._catalogue.units for name in names)):
            raise Unplayable("unitPresence")
        if "Exclusion" in option and lists:
            least = (least or 0) + 1
        return min(max(least or 1, 1), MAX_VALUE), () if is_any else self._catalogue.ids(names)


def _counted(words: list[str]) -> tuple[int | None, list[str]]:
    has_count = len(words) > 1 and is_number(words[0])
    return (int(words[0]), words[1:]) if has_count else (None, words)


def _rounds(span: str) -> Test:
    first, _, last = span.partition("-")
    if not is_number(first) or not (last in ("", "+") or is_number(last)):
        raise Unplayable("rounds")
    begin, end = (min(max(int(each), 1), MAX_VALUE) for each in (first, last.strip("+") or first))
    if begin == end and last != "+":
        return Round(compare="exactly", value=begin)
    since = begin == 1 or Round(value=begin)
    return all_of([since, last == "+" or Round(compare="at_most", value=end)])
