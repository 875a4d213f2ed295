"""Special rules, events and victory, as objectives, triggers and properties."""

import html
from collections.abc import Iterator, Mapping
from typing import TypeVar

from engine.play.conditions import area_worths
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.special_rules import IncomeModifier, NoEntry, SpecialRule
from engine.rulesets.conquest.triplea.reading.game import MONEY, Game
from engine.rulesets.conquest.triplea.reading.goals import CITY_VICTORIES, ECONOMIC_VICTORY
from engine.rulesets.conquest.triplea.reading.sequence import read_sequence
from engine.rulesets.conquest.triplea.writing.draft import Draft
from engine.rulesets.conquest.triplea.writing.names import Naming
from engine.rulesets.conquest.triplea.writing.settings import Options, movement_limit, options_of
from model.schema import conditions, goals
from model.schema.conditions import MAX_VALUE, AllOf, Condition
from model.schema.record import Item, name_of

AnyItem = TypeVar("AnyItem", bound=Item)
Test = tuple[str, Options, list["Test"]]
"""A condition's player and options, and the conditions that it combines."""

_HOLDINGS = ("areas", "capitals", "cities", "resource")


class _Inexpressible(Exception):
    pass


def _unmatched(items: Mapping[str, AnyItem], others: Mapping[str, AnyItem]) -> dict[str, AnyItem]:
    """Those that have no equal among the others, whatever they are called."""

    def bare(item: Item) -> Item:
        return item.model_copy(update={"name": "", "notes": "", "dismissed": ()})

    left = [dict(bare(each)) for each in others.values()]
    found = {}
    for key, item in items.items():
        if (values := dict(bare(item))) in left:
            left.remove(values)
        else:
            found[key] = item
    return found


class GoalWriter:
    def __init__(
        self, draft: Draft, game: Game, scenario: ConquestScenario, naming: Naming
    ) -> None:
        self._draft, self._game, self._scenario, self._name = draft, game, scenario, naming

    def write(self, old: ConquestScenario) -> None:
        draft, origins, new = self._draft, self._game.origins, self._scenario
        for key, rule in _unmatched(old.special_rules, new.special_rules).items():
            if isinstance(rule.effect, IncomeModifier):
                # Other conditions may still ask it.
                draft.amend(origins["special_rules", key][0], {"objectiveValue": [(None, "")]}, {})
        for key in _unmatched(old.events, new.events):
            draft.detach(origins["events", key])
        for key, victory in _unmatched(old.victory, new.victory).items():
            if ("victory", key) in origins:
                draft.detach(origins["victory", key])
            elif not _threshold(victory):
                draft.lose("TripleA always has its own rule for five classic powers", victory.name)
        self._thresholds(old)
        writers = (
            ("special_rules", "Special rules", self._special_rule),
            ("events", "Events", self._event),
            ("victory", "Victory rules", self._victory),
        )
        for collection, title, write in writers:
            items = new.collection(collection)
            for key in _unmatched(items, old.collection(collection)):
                try:
                    write(key)
                except _Inexpressible:
                    draft.lose(title, name_of(items, key))

    def _thresholds(self, old: ConquestScenario) -> None:
        before, after = (_thresholds_of(each) for each in (old, self._scenario))
        if before == after:
            return
        names = {switch: name for switch, (name, _) in CITY_VICTORIES.items()}
        for switch, name in (names | {ECONOMIC_VICTORY: ECONOMIC_VICTORY}).items():
            self._draft.set_property(switch, switch in after)
            for side in self._scenario.playing_sides() if switch in after else ():
                value = after[switch].get(side, MAX_VALUE)
                self._draft.set_property(f"{self._name.alliance(side)} {name}", value)

    def _special_rule(self, key: str) -> None:
        scenario, rule = self._scenario, self._scenario.special_rules[key]
        powers, effect = rule.bound_powers(scenario), rule.effect
        if isinstance(effect, NoEntry) and all(
            movement_limit(scenario, each) == key for each in powers
        ):
            return
        is_plain = isinstance(effect, IncomeModifier) and not (effect.resource or effect.percent)
        if (
            not (is_plain and isinstance(effect, IncomeModifier))
            or rule.until
            or rule.areas
            or rule.region
        ):
            raise _Inexpressible
        tests = [self._test(_terms_of(rule), power) for power in powers]
        for power, test in zip(powers, tests, strict=True):
            options = options_of(objectiveValue=effect.amount, conditions=self._attach(test, key))
            name = self._name("powers", power)
            self._draft.attach("player", name, f"objectiveAttachment_{key}", "Rules", options)

    def _event(self, key: str) -> None:
        scenario, event = self._scenario, self._scenario.events[key]
        ways = [self._test(event.when, side) for side in scenario.playing_sides()]
        test = (
            ways[0]
            if all(way[1:] == ways[0][1:] for way in ways) and not _names_nobody(event.when)
            else (ways[0][0], options_of(conditionType="OR"), ways)
        )
        effects = [each for effect in event.effects for each in self._effect(key, effect)]
        timing = options_of(
            when=[(None, moment) for moment in self._moments(event)],
            uses=(not event.repeat or event.check == "game_start") and 1,
        )
        condition = options_of(conditions=self._attach(test, key))
        for player, options in effects:
            name = f"triggerAttachment_{key}"
            self._draft.attach("player", player, name, "Trigger", condition | timing | options)

    def _moments(self, event: goals.Event) -> list[str]:
        steps = read_sequence(self._game).steps
        if event.check == "phase_start":
            player = event.turn_of and self._name("powers", event.turn_of)
            moments = [
                f"before:{step.name}"
                for step in steps
                if player in (None, step.player) and event.phase in (None, step.phase)
            ]
        elif event.check == "turn_end":
            moments = [
                f"after:{name}" for name in {step.player: step.name for step in steps}.values()
            ]
        elif event.check == "round_end":
            moments = [f"after:{step.name}" for step in steps[-1:]]
        else:
            moments = [f"before:{step.name}" for step in steps[:1]]
        if not moments:
            raise _Inexpressible
        return moments

    def _effect(self, key: str, effect: goals.Effect) -> Iterator[tuple[str, Options]]:
        name, powers = self._name, list(self._scenario.powers)
        match effect:
            case goals.PlaceUnits(power=str(power), areas=(area,)) if area in name.all("areas"):
                place = name("areas", area)
                units = [(n, f"{place}:{name('units', unit)}") for unit, n in effect.units.items()]
                yield name("powers", power), options_of(placement=units)
            case goals.ChangeMoney() | goals.ChangeStock(resource=str()):
                resource = getattr(effect, "resource", None)
                what = name("resources", resource) if resource else MONEY
                for each in [effect.power] if effect.power else powers:
                    yield (
                        name("powers", each),
                        options_of(resource=what, resourceCount=effect.amount),
                    )
            case goals.ChangeOwner(power=str(power)):
                owner, places = name("powers", power), name.listed("areas", effect.areas).split(":")
                changes = [(None, f"{place}:any:{owner}:false") for place in places if place]
                yield owner, options_of(changeOwnership=changes)
            case goals.ShowMessage():
                told = options_of(notification=self._message(key, effect.text))
                yield (
                    name("powers", powers[0]),
                    told | options_of(players=name.listed("powers", powers)),
                )
            case _:
                raise _Inexpressible

    def _message(self, key: str, text: str) -> str:
        name = self._name.unused(f"message_{key}")
        self._draft.messages[name] = html.escape(text).replace("\n", "<br>")
        return name

    def _victory(self, key: str) -> None:
        scenario, rule = self._scenario, self._scenario.victory[key]
        if rule.result == "draw":
            raise _Inexpressible
        subjects = [rule.winner] if rule.winner else scenario.playing_sides()
        tests = [] if _threshold(rule) else [(who, self._test(rule.when, who)) for who in subjects]
        for who, test in tests:
            winners = scenario.powers_of(scenario.side_of(who))
            text = f"{scenario.side_name(who)}: {name_of(scenario.victory, key)}"
            options = options_of(
                conditions=self._attach(test, key),
                victory=self._message(key, text),
                players=self._name.listed("powers", winners),
            )
            self._draft.attach("player", test[0], f"triggerAttachment_{key}", "Trigger", options)
        if rule.check != "round_end":
            self._draft.lose(
                "Victory is checked only as a round ends", name_of(scenario.victory, key)
            )

    def _test(self, condition: Condition, subject: str) -> Test:
        scenario = self._scenario
        who = getattr(condition, "who", None) or subject
        if not (powers := scenario.powers_of(who)):
            raise _Inexpressible
        player = self._name("powers", powers[0])
        whose = "allied" if who in scenario.sides else "direct"
        match condition:
            case AllOf() | conditions.AnyOf() | conditions.NoneOf():
                parts = [self._test(part, subject) for part in condition.of]
                if not parts:
                    return player, options_of(switch=str(condition.kind != "any").lower()), []
                way = "AND" if condition.kind == "all" else "OR"
                return player, options_of(conditionType=way, invert=condition.kind == "not"), parts
            case conditions.Round(value=value):
                spans = {"at_least": f"{value}-+", "at_most": f"1-{value}", "exactly": value}
                return player, options_of(rounds=spans[condition.compare]), []
            case conditions.Counted() if condition.kind in _HOLDINGS:
                worths = area_worths(scenario, condition, who)
                areas, is_every = list(worths), getattr(condition, "every", False)
                if {*areas} == {*getattr(condition, "areas", ())}:
                    areas = list(dict.fromkeys(getattr(condition, "areas", ())))
                if {*worths.values()} != {1}:
                    is_every = condition.compare == "at_least"
                    if not is_every or condition.value != sum(worths.values()):
                        raise _Inexpressible
                if not areas or (condition.compare == "exactly" and not is_every):
                    raise _Inexpressible
                is_most = condition.compare == "at_most" and not is_every
                count = len(areas) if is_every else condition.value + is_most
                held = {
                    f"{whose}OwnershipTerritories": [
                        (str(count), self._name.listed("areas", areas))
                    ]
                }
                return player, options_of(**held, invert=is_most), []
            case conditions.UnitsInPlay(compare="at_least", value=1, held_by=None):
                places = self._name.listed("areas", condition.areas) or "map"
                present = {f"{whose}PresenceTerritories": [(1, places)]}
                types = self._name.listed("units", condition.units)
                return (
                    player,
                    options_of(**present, unitPresence=[(1, types)] if types else None),
                    [],
                )
        raise _Inexpressible

    def _attach(self, test: Test, key: str) -> str:
        player, options, parts = test
        inner = options_of(conditions=":".join(self._attach(part, key) for part in parts))
        return self._draft.attach(
            "player", player, f"conditionAttachment_{key}", "Rules", inner | options
        )


def _names_nobody(condition: Condition) -> bool:
    """Whether it depends on the side that is asked."""
    return any(getattr(part, "who", "") is None for _, part in conditions.parts(condition))


def _terms_of(rule: SpecialRule) -> Condition:
    since = [conditions.Round(value=rule.first_round)] if rule.first_round > 1 else []
    until = [conditions.Round(compare="at_most", value=rule.last_round)] if rule.last_round else []
    return AllOf(of=(*rule.provided, *since, *until))


def _threshold(rule: goals.VictoryRule) -> tuple[str, int] | None:
    """The property that can stand for the rule, and its figure."""
    when = rule.when
    if rule.result == "draw" or not isinstance(when, conditions.CitiesHeld | conditions.Income):
        return None
    if when.compare != "at_least" or when.who not in (None, rule.winner):
        return None
    named = (switch for switch in CITY_VICTORIES if rule.name.endswith(switch))
    usual = next(named, next(iter(CITY_VICTORIES)))
    return ECONOMIC_VICTORY if when.kind == "income" else usual, when.value


def _thresholds_of(scenario: ConquestScenario) -> dict[str, dict[str, int]]:
    """By property and side."""
    found: dict[str, dict[str, int]] = {}
    for rule in scenario.victory.values():
        if threshold := _threshold(rule):
            figures = found.setdefault(threshold[0], {})
            for side in (
                [scenario.side_of(rule.winner)] if rule.winner else scenario.playing_sides()
            ):
                figures[side] = min(threshold[1], figures.get(side, MAX_VALUE))
    return found
