"""Matching and ordering names as people expect."""

import functools
import re
import unicodedata

_NUMBER_WIDTH = 12


@functools.lru_cache(maxsize=65_536)
def folded(text: str) -> str:
    """Without letter case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matches(query: str, text: str) -> bool:
    """Whether the text has every word of the query, in any order."""
    return all(word in folded(text) for word in folded(query).split())


def natural_order(text: str) -> str:
    """A sort key that puts “Area 2” before “Area 10”."""
    return re.sub(r"\d+", lambda number: number[0].zfill(_NUMBER_WIDTH), folded(text))
