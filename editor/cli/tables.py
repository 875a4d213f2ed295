"""The parts of `import` that read CSV and GeoJSON."""

from collections.abc import Sequence
from pathlib import Path

from editor.cli.output import BAD_INPUT, Failure, load_template, print_json
from engine import library
from engine.registry import ruleset_of
from engine.tables import gis
from engine.tables.matching import LEAVE_OUT, Names, Question
from engine.tables.reading import TableReading
from model.differences import differences
from model.edits.areas import blank_map
from model.files.csv_file import read_table
from model.files.geojson_file import read_features
from model.files.scenario_file import save
from model.schema.scenario import Scenario
from model.sentences import counted, joined

_MOST_OFFERED = 3


def from_geojson(
    source: Path, into: str | None, template: str, coordinates: gis.Coordinates
) -> tuple[Scenario, list[str]]:
    if into:
        return gis.updated_map(library.load(into), read_features(source))
    blank = blank_map(load_template(template))
    if refusal := ruleset_of(blank).grid_refusal():
        raise Failure(f"{refusal} Choose another template.", BAD_INPUT)
    return gis.new_map(blank, read_features(source), coordinates)


def from_table(
    source: Path, into: str | None, matches: Sequence[str], nearest: bool, add: bool
) -> tuple[Scenario, list[str]]:
    """Nothing is guessed unless `nearest` allows it."""
    if into is None:
        raise Failure(f"{source}: name the scenario that it is for, with --into.", BAD_INPUT)
    before = library.load(into)
    reading = TableReading(before, read_table(source))
    wishes = {
        text.strip().casefold(): meant.strip()
        for text, _, meant in (each.rpartition("=") for each in matches)
    }
    answers: dict[tuple[str, str], str] = {}
    while True:
        outcome = reading.outcome(answers, not add)
        unanswered = [each for each in outcome.questions if each.key not in answers]
        wished = [each for each in unanswered if each.text.casefold() in wishes]
        if not wished:
            break
        answers |= {each.key: _answer(each, wishes[each.text.casefold()]) for each in wished}
    if unknown := wishes.keys() - {text.casefold() for _, text in answers}:
        raise Failure(f"--match: nothing called “{min(unknown)}” is in doubt.", BAD_INPUT)
    if doubts := [each for each in unanswered if each.guess is None or not nearest]:
        lines = [f"{source}, line {each.line}: {_doubt(each)}" for each in doubts]
        advice = 'Settle each with --match "TEXT=NAME", or leave it out with --match "TEXT=".'
        advice += "" if nearest else " --nearest takes every guess."
        raise Failure("\n".join([*lines, advice]), BAD_INPUT)
    guesses = [f"Took “{each.text}” for {_label(each, each.guess)}." for each in unanswered]
    changes = counted(len(differences(before, outcome.scenario)), "change")
    return outcome.scenario, [f"{outcome.title}, with {changes}.", *guesses, *outcome.notes]


def _label(question: Question, answer: str | None) -> str:
    return question.options.get(answer or "", "something to leave out")


def _doubt(question: Question) -> str:
    if question.guess is not None:
        return f"“{question.text}” may mean {_label(question, question.guess)}."
    offered = joined([f"“{each}”" for each in question.options.values()][:_MOST_OFFERED], "or")
    return f"which {question.topic.lower()} is “{question.text}”? Perhaps {offered or 'none'}."


def _answer(question: Question, wish: str) -> str:
    answer = Names(question.topic, question.options).exact(wish) if wish else LEAVE_OUT
    if answer is None:
        raise Failure(f"--match: “{question.text}” cannot be “{wish}”.", BAD_INPUT)
    return answer


def write(scenario: Scenario, output: Path, notes: Sequence[str], as_json: bool) -> None:
    save(scenario, output)
    if as_json:
        print_json({"file": str(output), "notes": notes})
    else:
        print(*notes, f"Wrote {output}", sep="\n")
