"""Invented place names, in several tongues that each have their own sound."""

import itertools
import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple


class Tongue(NamedTuple):
    """The parts of a name, separated by spaces."""

    openings: str
    middles: str
    endings: str


TONGUES = (
    Tongue(
        "Ash Black Bram Cald Dun Elder Fen Glen Hart Hol Kings Lang Mar Nor Oak Raven Stan Thorn "
        "Wen Wil Wyn",
        "er en ing el",
        "bury combe dale field ford ham holt mere moor shire stead ton wick wold",
    ),
    Tongue(
        "Alm Aur Bel Cal Cast Cor Est Fior Lus Mar Mont Nov Or Pal Rav Sal Ser Tor Val Ver",
        "ar en iv ol ent",
        "ano ara ella ena enza essa ia ica ino ona oria osa",
    ),
    Tongue(
        "Arn Bjar Dag Eid Fal Grim Hal Hav Is Jor Kald Lind Nor Rim Sig Skar Sol Tor Ulf Var",
        "a e en ar",
        "berg by dal fell gard heim holm land mark nes stad vik",
    ),
    Tongue(
        "Ak Am Az Bah Dar Far Hal Ish Jaz Kas Khar Mah Naz Qad Rash Sab Sham Tab Yaz Zaf",
        "ar ir al am",
        "abad ah an and ara esh im ir iya un ur az",
    ),
    Tongue(
        "Bel Bor Dob Drag Gor Jar Kal Kras Lub Mir Nov Ol Pol Rad Slav Star Tver Vel Vol Zor",
        "en om ol ar",
        "ava ensk etz ica in ov ova ovo ograd any esk ina",
    ),
    Tongue(
        "Aka Ama Hana Hiro Ise Kai Kira Kuro Mina Mizu Nara Oki Sara Shira Taka Tomo Yama Yuki",
        "no ra mi ka",
        "do gawa hama kai mori moto nagi saki shima to wa zan",
    ),
    Tongue(
        "Aeg Ank Arg Del Eph Hel Ith Kal Kor Kyr Lem Lyk Meg Myr Nax Or Pel Sam Thal Xan",
        "ar en op id",
        "aia andra eia ene ion inth is olis on os ossa ya",
    ),
    Tongue(
        "Ba Bu Da Go Ka Ki Ko Lu Ma Mo Na Nya Sa Se Ta Tu Wa Za Zi",
        "la ru ma ko",
        "bari dugu goro lele mba mbezi nda nga ngo nzi roro wezi",
    ),
)
OPEN_WATERS = ("{} Sea", "Sea of {}", "{} Ocean", "{} Deep")
COASTAL_WATERS = ("{} Sea", "Sea of {}", "Gulf of {}", "{} Bay", "{} Sea", "{} Bight")
NARROW_WATERS = ("{} Strait", "{} Channel", "{} Sound", "{} Sea", "Sea of {}")
ISLAND_WATERS = ("{} Sea", "Sea of {}")
LAKES = ("Lake {}",)
ISLANDS = ("{}", "{} Isle", "Isle of {}")

_AWKWARD = re.compile(r"(.)\1\1|(..)\2|[^aeiouy]{4}|[aeiou]{3}|hh|ii|uu|aa")
_LONGEST = 11
_FRESH_TRIES = 12
_SHORT_TRIES = 24


class Namer:
    """Never gives the same word twice."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._used: set[str] = set()
        self._openings: set[str] = set()

    def name(self, tongue: Tongue, forms: Sequence[str] = ("{}",)) -> str:
        return self._chance.choice(forms).format(self._word(tongue))

    def _word(self, tongue: Tongue) -> str:
        for tries in itertools.count():
            opening, middle, ending = (self._chance.choice(parts.split()) for parts in tongue)
            word = opening + (middle if tries > _SHORT_TRIES else "") + ending
            # Names that begin alike are easily mistaken for each other.
            is_stale = opening in self._openings and tries < _FRESH_TRIES
            is_sayable = len(word) <= _LONGEST and not _AWKWARD.search(word.lower())
            if is_sayable and not is_stale and word not in self._used:
                break
        self._used.add(word)
        self._openings.add(opening)
        return word
