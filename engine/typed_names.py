"""Reads the names and unit lists that people type, such as “3 inf, 2 Tanks”."""

import difflib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from engine.oddsmaker import OddsError
from model.searching import folded
from model.sentences import joined

_SEPARATOR = re.compile(r"[,;+]")
_LOOSE_SEPARATOR = re.compile(r"\s+and\s+|\s+(?=\d)", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(\d{1,9})\s*(?:[x×*]\s+|[×*])?(\D.*|\s.*)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?)\s*(?:[:=×*]|\sx)\s*(\d{1,9})", re.IGNORECASE)
_NOTHING = ("", "0", "none", "nothing")
_LONGEST_CONTRACTION = 4
_MOST_LISTED = 15


def find_id(text: str, names: Mapping[str, str], noun: str) -> str:
    """The one id that the text means. `names` holds each id with its name."""
    found = _matches(text, names)
    if len(found) == 1:
        return found[0]
    if found:
        listed = [f"{names[key]} ({key})" for key in found[:_MOST_LISTED]]
        raise OddsError(f"“{text}” could be {joined(listed, 'or')}. Say which.")
    spellings = {_bare(word): name for key, name in names.items() for word in (key, name)}
    if nearest := difflib.get_close_matches(_bare(text), spellings, n=1):
        hint = f" Did you mean {spellings[nearest[0]]}?"
    elif 0 < len(names) <= _MOST_LISTED:
        hint = f" Use {joined(list(names.values()), 'or')}."
    else:
        hint = ""
    raise OddsError(f"There is no {noun} “{text}”.{hint}")


def split_list(text: str) -> list[str]:
    parts = (part.strip() for part in _SEPARATOR.split(text))
    return [part for part in parts if folded(part) not in _NOTHING]


def count_units(units: str | Mapping[str, int], names: Mapping[str, str]) -> dict[str, int]:
    """From text, or from a mapping whose keys are read as text would be."""
    counts: Counter[str] = Counter()
    for name, count in _stacks(units, names) if isinstance(units, str) else units.items():
        if count < 0:
            raise OddsError(f"There cannot be {count} of {name}. Give a count of 0 or more.")
        counts[find_id(name, names, "unit type")] += count
    return dict(+counts)


def _stacks(text: str, names: Mapping[str, str]) -> Iterator[tuple[str, int]]:
    # A name may itself hold a number or an “and”, so a part is cut up only if it names nothing.
    for part in split_list(text):
        name, count = _stack(part, names)
        if _matches(name, names):
            yield name, count
        else:
            yield from (_stack(piece, names) for piece in _LOOSE_SEPARATOR.split(part))


def _stack(text: str, names: Mapping[str, str]) -> tuple[str, int]:
    if text.startswith("-"):
        raise OddsError(f"“{text}” has a count below zero. Give a count of 0 or more.")
    if any(_bare(text) in (_bare(key), _bare(name)) for key, name in names.items()):
        return text, 1
    if counted := _COUNT_FIRST.fullmatch(text):
        return counted[2].strip(), int(counted[1])
    if counted := _COUNT_LAST.fullmatch(text):
        return counted[1], int(counted[2])
    return text, 1


def _matches(text: str, names: Mapping[str, str]) -> list[str]:
    """By the strictest test that anything passes."""
    if text in names:
        return [text]
    typed = _bare(text)
    forms = {typed, *_singulars(typed)} - {""}
    tests: tuple[Callable[[str], bool], ...] = (
        lambda word: _bare(word) == typed,
        lambda word: _bare(word) in forms,
        lambda word: _bare(word).startswith(tuple(forms)),
        lambda word: any(part.startswith(tuple(forms)) for part in _words(word)),
        lambda word: any(_is_contraction(form, _bare(word)) for form in forms),
    )
    for passes in tests if typed else ():
        if found := [key for key, name in names.items() if passes(key) or passes(name)]:
            return found
    return []


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def _bare(text: str) -> str:
    return "".join(_words(text))


def _singulars(word: str) -> list[str]:
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"))
    return [word.removesuffix(many) + one for many, one in endings if word.endswith(many)]


def _is_contraction(letters: str, word: str) -> bool:
    """As “ftr” is of “fighter”."""
    return len(letters) <= _LONGEST_CONTRACTION and bool(re.match(".*".join(letters), word))
