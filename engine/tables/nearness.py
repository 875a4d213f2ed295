"""How near a name in somebody's table is to one of the scenario's."""

import difflib
import re
from collections.abc import Sequence

from model.searching import folded

NEAR_ENOUGH = 0.7

_LONGEST_NAME = 80
_ALIASES = (
    ("tank", "armor", "armour", "arm", "panzer"),
    ("factory", "complex", "ic", "industrial complex"),
    ("fighter", "ftr"),
    ("battleship", "bb"),
    ("carrier", "cv", "aircraft carrier"),
    ("cruiser", "ca"),
    ("destroyer", "dd"),
    ("submarine", "ss", "u boat"),
    ("transport", "ap", "tp"),
    ("aa gun", "aa", "aaa", "flak", "anti aircraft", "antiaircraft gun"),
    ("uk", "united kingdom", "great britain", "britain", "england", "british", "english"),
    ("usa", "us", "united states", "america", "american", "americans"),
    ("ussr", "soviet union", "soviet", "russian", "russians"),
)
_GROUPS = {tuple(alias.split()): number for number, group in enumerate(_ALIASES) for alias in group}
_PHRASES = re.compile("|".join(rf"\b{' '.join(words)}\b" for words in _GROUPS if len(words) > 1))
_COMPASS = ("north", "south", "east", "west")


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", folded(text[:_LONGEST_NAME])))


def nearness(typed: Sequence[str], known: Sequence[str]) -> float:
    """From 0 to 1. Both are words, as `words_of` gives them."""
    short, long = "".join(typed), "".join(known)
    if not (short and long):
        return 0
    if short == long or short.lstrip("0") == long.lstrip("0"):
        return 1
    if _numbers(typed) != _numbers(known) or short.isdecimal():
        return 0.3 * (short[0] == long[0])
    if _GROUPS.get(tuple(typed), -1) == _GROUPS.get(tuple(known)):
        return 0.95
    spelling = difflib.SequenceMatcher(None, short, long).ratio()
    for ours, theirs in ((typed, known), (_shortened(typed), _shortened(known))):
        if len(ours) == len(theirs) and all(map(_is_form_of, ours, theirs)):
            return 0.85 + spelling / 10
    fewer, more = sorted((typed, known), key=len)
    if all(any(_is_form_of(word, other) for other in more) for word in fewer):
        return 0.7 + spelling / 7
    if len(short) <= 4 and re.match(".*".join(map(re.escape, short)), long):
        return 0.7 + spelling / 10
    if spelling >= NEAR_ENOUGH and len(typed) == len(known) and any(map(_is_other, typed, known)):
        return spelling * NEAR_ENOUGH
    return spelling


def _shortened(words: Sequence[str]) -> list[str]:
    """With one word for each alias of several, so that “East USA” meets “East United States”."""
    text = " ".join(words)
    return _PHRASES.sub(lambda found: _ALIASES[_GROUPS[*found[0].split(),]][0], text).split()


def _is_other(word: str, other: str) -> bool:
    """And not a slip. “West USA” is spelt much like “West Russia”, and “East” like “West”."""
    if _is_form_of(word, other):
        return False
    are_opposed = word.startswith(_COMPASS) and other.startswith(_COMPASS) and word[0] != other[0]
    return are_opposed or difflib.SequenceMatcher(None, word, other).ratio() < NEAR_ENOUGH


def _numbers(words: Sequence[str]) -> list[str]:
    """Sea Zone 12 is not nearly Sea Zone 13."""
    return [number.lstrip("0") for number in re.findall(r"\d+", " ".join(words))]


def _is_form_of(word: str, other: str) -> bool:
    """As “inf” and “tanks” are of “infantry” and “tank”."""
    is_short_for = other.startswith(word) and len(word) > 1
    # “Ukraine” is no form of “UK”.
    if word == other or is_short_for or (word.startswith(other) and len(other) > 3):
        return True
    return _GROUPS.get((word,), -1) == _GROUPS.get((other,))
