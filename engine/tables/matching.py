"""Finds what a table's names mean, and gathers the questions that only its author can answer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.tables.nearness import NEAR_ENOUGH, nearness, words_of
from model.files.errors import FileError
from model.progress import Progress, unwatched
from model.schema.record import name_of
from model.schema.scenario import Scenario, item_classes
from model.searching import folded

LEAVE_OUT = ""
MAX_QUESTIONS = 300

_MOST_OPTIONS = 200
_LONGEST_QUOTE = 60


class Question(NamedTuple):
    topic: str
    """What is sought, such as "Unit type"."""
    text: str
    """What the table says."""
    line: int
    options: Mapping[str, str]
    """Each answer with its label, the likeliest first."""
    guess: str | None

    @property
    def key(self) -> tuple[str, str]:
        return self.topic, self.text


Answers = Mapping[tuple[str, str], str]


class Names:
    """Things that go by an id and a name."""

    def __init__(self, topic: str, labels: Mapping[str, str]) -> None:
        self.topic, self.labels = topic, labels
        self._known: defaultdict[str, list[str]] = defaultdict(list)
        for key, label in labels.items():
            self._known[_plain(label)].append(key)
        for key in labels:
            self._known.setdefault(_plain(key.rpartition("/")[2]), [key])
        self._ranked: dict[str, list[tuple[float, str]]] = {}

    def exact(self, text: str) -> str | None:
        found = [text] if text in self.labels else self._known.get(_plain(text), [])
        return found[0] if len(found) == 1 else None

    def written(self, key: str) -> str:
        """Its name, unless that would read as something else."""
        label = self.labels.get(key, key)
        return label if self.exact(label) == key else key

    def ranked(self, text: str) -> list[tuple[float, str]]:
        if text not in self._ranked:
            typed = words_of(text)
            scores = [(nearness(typed, words_of(label)), key) for key, label in self.labels.items()]
            self._ranked[text] = sorted(scores, key=lambda score: -score[0])[:_MOST_OPTIONS]
        return self._ranked[text]

    def nearest(self, text: str) -> str | None:
        """Unless nothing is near, or two things are equally so."""
        if key := self.exact(text):
            return key
        (best, key), (second, _), *_ = [*self.ranked(text), (0, ""), (0, "")]
        return key if best >= NEAR_ENOUGH and best > second else None


def _plain(text: str) -> str:
    """A spreadsheet drops the noughts from a hex's number."""
    return text.lstrip("0") if text.isdecimal() else " ".join(folded(text).split())


class Matcher:
    """One serves every reading of a table, as the answers come in."""

    def __init__(self, scenario: Scenario, source: str = "") -> None:
        self.scenario, self.source = scenario, source
        self._names: dict[tuple[str, ...], Names] = {}
        self.begin({}, unwatched)

    def begin(self, answers: Answers, progress: Progress) -> None:
        self._answers, self.progress = answers, progress
        self.questions: dict[tuple[str, str], Question] = {}
        self.notes: list[str] = []

    def names(self, *collections: str) -> Names:
        if collections not in self._names:
            noun = item_classes(type(self.scenario))[collections[0]].noun
            listed = map(self.scenario.collection, collections)
            labels = {key: name_of(items, key) for items in listed for key in items}
            self._names[collections] = Names(noun.capitalize(), labels)
        return self._names[collections]

    def pieces(self) -> Names:
        """What a chart can list: unit types, and bases such as factories."""
        if () not in self._names:
            units, bases = self.names("units").labels, self.names("bases").labels
            labels = {**units, **{f"bases/{key}": label for key, label in bases.items()}}
            self._names[()] = Names("Unit type", labels)
        return self._names[()]

    def find(
        self, names: Names, text: str, line: int, further: Mapping[str, str] | None = None
    ) -> str:
        """The id that is meant, one of the `further` answers, or else LEAVE_OUT."""
        if key := names.exact(text):
            return key
        self.progress(len(self.questions) / MAX_QUESTIONS, "Matching names")
        keys = [key for _, key in names.ranked(text)]
        options = {**(further or {}), **distinct_labels(names, keys)}
        guess = LEAVE_OUT if is_total(text) else names.nearest(text)
        return self.ask(Question(names.topic, text, line, options, guess))

    def ask(self, question: Question) -> str:
        self.questions.setdefault(question.key, question)
        if len(self.questions) > MAX_QUESTIONS:
            cause = f"more than {MAX_QUESTIONS} names are unknown. Is it a table for another map?"
            raise self.refusal(cause, question.line)
        answer = self._answers.get(question.key, question.guess)
        return answer if answer in question.options and answer else LEAVE_OUT

    def refusal(self, cause: str, line: int | None = None) -> FileError:
        return FileError(self.source, cause, line)


def is_total(text: str) -> bool:
    return words_of(text)[:1] in (("total",), ("totals",), ("sum",))


def distinct_labels(names: Names, keys: Sequence[str]) -> dict[str, str]:
    return {
        key: names.labels[key] + ("" if names.written(key) == names.labels[key] else f" ({key})")
        for key in keys
    }


def quoted(text: str) -> str:
    return f"“{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}”"
