"""What TripleA cannot express, found by reading the export back and comparing."""

from collections.abc import Iterator

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea.writing.draft import Draft
from engine.rulesets.conquest.triplea.writing.settings import terrain_bonus
from model.schema.record import Record, name_of

_LOOKS = {
    *("name", "notes", "dismissed", "imported_as", "symbol", "picture", "tinted", "colour"),
    *("pattern", "label_at", "counters_at", "tags", "worth"),
}
_RESTATED = {
    "areas": {"value", "resources", "bases", "city"},
    "powers": {"money", "prices", "limits", "technologies"},
    "units": {"cost", "only_for", "support", "terrain_attack", "terrain_defence"},
    "bases": {"only_for"},
    "terrains": {"attack", "defence"},
    "resources": {"income", "stocked"},
}
"""Fields whose meaning goes out in another form."""


def note_losses(draft: Draft, meant: ConquestScenario, read: ConquestScenario) -> None:
    for title in _differing(meant.options, read.options, _idle_options(meant)):
        draft.lose("These rule options", title)
    for collection, restated in _RESTATED.items():
        items, others = meant.collection(collection), read.collection(collection)
        for key in (key for key in items if key in others):
            for title in _differing(items[key], others[key], _LOOKS | restated):
                draft.lose(f"“{title}” of these {collection}", name_of(items, key))
    for sentence, names in _others(meant, read):
        if names:
            draft.lose(sentence, *names)


def _idle_options(scenario: ConquestScenario) -> set[str]:
    options = scenario.options
    needs = {
        "neutral_toll": options.neutrals == "toll",
        "dogfight_value": options.dogfight or options.scramble,
        "restraint_penalty": bool(options.restrained_powers),
        "unpaid_upkeep": False,
        "repairs": any(unit.hits > 1 for unit in scenario.units.values()),
    }
    return {name for name, is_needed in needs.items() if not is_needed}


def _differing(meant: Record, read: Record, ignored: set[str]) -> list[str]:
    def plain(value: object) -> object:
        return frozenset(value) if isinstance(value, tuple) else value

    return [
        field.title or name
        for name, field in type(meant).model_fields.items()
        if name not in ignored and name not in meant.idle_fields()
        if plain(getattr(meant, name)) != plain(getattr(read, name))
    ]


def _others(meant: ConquestScenario, read: ConquestScenario) -> Iterator[tuple[str, list[str]]]:
    def named(collection: str, keys: Iterator[str]) -> list[str]:
        return [name_of(meant.collection(collection), key) for key in keys]

    yield (
        "Bases that do not produce stand on the map, but do nothing and are not for sale",
        named("bases", (key for key, base in meant.bases.items() if not base.produces)),
    )
    yield (
        "A power's own limits on units",
        named("powers", (key for key, power in meant.powers.items() if any(power.limits.values()))),
    )
    yield (
        "TripleA has its own technologies, which differ from these or lack them",
        named(
            "technologies",
            (
                key
                for key, technology in meant.technologies.items()
                if meant.options.research
                or any(key in each.technologies for each in meant.powers.values())
                if key not in read.technologies
                or _differing(technology, read.technologies[key], _LOOKS)
            ),
        ),
    )
    added = [each.name for key, each in read.technologies.items() if key not in meant.technologies]
    yield "TripleA adds these technologies", added
    yield (
        "Terrains that are made of others take their bonuses from those",
        named(
            "terrains",
            (
                key
                for key in meant.terrains
                for unit in meant.units
                for field in ("attack", "defence")
                if key in read.terrains
                if terrain_bonus(meant, key, unit, field) != terrain_bonus(read, key, unit, field)
            ),
        ),
    )
    yield (
        "Passages for only some units are open to all",
        named("link_types", (key for key, kind in meant.link_types.items() if kind.only_for)),
    )
    cities = (area.city for area in meant.areas.values() if area.city not in ("", area.name))
    yield "Victory cities take the names of their territories", list(cities)
    extras = {"labels": meant.labels, "regions": meant.regions, "the calendar": meant.calendar}
    yield "TripleA has no place for", [name for name, held in extras.items() if held]
