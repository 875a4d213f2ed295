"""A scenario's goals and special rules, in words for those who are about to play it."""

from engine.registry import ruleset_of
from model.schema.introspection import FieldDescription, FieldType, describe_fields, humanise
from model.schema.markers import Ref
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import event_sentence, joined, victory_sentence


def byline(scenario: Scenario) -> str:
    author = f"By {scenario.author}" if scenario.author else ""
    version = f"Version {scenario.version}" if scenario.version else ""
    return " · ".join(filter(None, (author, version)))


def goals(scenario: Scenario) -> list[str]:
    return [victory_sentence(scenario, rule) for rule in scenario.victory.values()]


def special_rules(scenario: Scenario) -> list[str]:
    """The rule options that are not as usual, the ruleset's further rules, and the events."""
    usual = type(scenario.options)()
    worded = ruleset_of(scenario).host.option_sentences(scenario)
    options = [
        worded.get(name, _sentence(scenario, option, value))
        for name, option in describe_fields(type(usual)).items()
        if (value := getattr(scenario.options, name)) != getattr(usual, name)
        and name not in scenario.options.idle_fields()
    ]
    options += [text for key, text in worded.items() if key not in type(usual).model_fields]
    events = [event_sentence(scenario, event) for event in scenario.events.values()]
    return [sentence.rstrip() for sentence in options + events if sentence]


def _sentence(scenario: Scenario, option: FieldDescription, value: object) -> str:
    """A switch's tip tells of it when it is on, and a choice's covers other values too."""
    setting = "" if value is True else f": {_in_words(scenario, option.type, value)}"
    tip = "" if option.type.form == "choice" or value is False else option.tip
    return f"{option.title}{setting}. {tip}"


def _in_words(scenario: Scenario, field_type: FieldType, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return joined([_in_words(scenario, field_type.parts[0], each) for each in value]) or "none"
    if isinstance(value, str) and (ref := field_type.marker(Ref)):
        listed = (scenario.collection(name) for name in ref.collections)
        return next((name_of(items, value) for items in listed if value in items), value)
    if value is None:
        return "none"
    return humanise(str(value)).lower() if field_type.form == "choice" else str(value)
