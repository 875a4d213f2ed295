"""National objectives, limits on movement, triggers and victory."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from engine.rulesets.conquest.schema.limits import MAX_MONEY
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.special_rules import IncomeModifier, NoEntry, SpecialRule
from engine.rulesets.conquest.triplea.reading.conditions import (
    COMBINING,
    Conditions,
    Test,
    Unplayable,
)
from engine.rulesets.conquest.triplea.reading.game import MONEY, Attachment, Game
from engine.rulesets.conquest.triplea.reading.options import REVISED, THIRD
from engine.rulesets.conquest.triplea.reading.sequence import Sequence
from engine.rulesets.conquest.triplea.reading.units import Catalogue, is_number
from model.schema import goals
from model.schema.board import MAX_COUNT
from model.schema.conditions import MAX_VALUE, AllOf, CapitalsHeld, CitiesHeld, Condition, Income
from model.schema.goals import Event, VictoryRule

CITY_VICTORIES = {
    "Projection of Power": ("Projection of Power VCs", 13),
    "Honorable Surrender": ("Honorable Victory VCs", 15),
    "Total Victory": ("Total Victory VCs", 18),
}
ECONOMIC_VICTORY = "Economic Victory"
"""Each switch has a threshold for each alliance, which has a default."""

_USUAL_ECONOMY = 200
_CLASSIC_SIDES = (("Germans", "Japanese"), ("Russians", "British", "Americans"))
_ENDLESS_USES = 99
_EFFECTS = ("placement", "resource", "resourceCount", "notification", "changeOwnership", "victory")
_TRIGGER_OPTIONS = {*COMBINING, *_EFFECTS, "players", "when", "uses"}
_BREAK = re.compile(r"<(?:br|/?p|/?div|/?h\d|li|/?tr)\b[^<>]*>", re.IGNORECASE)


def plain_text(markup: str) -> str:
    lines = _BREAK.sub("\n", " ".join(markup.split()))
    text = html.unescape(re.sub(r"<[^<>]*>", "", lines))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.strip, text.splitlines()))).strip()


class Goals:
    def __init__(
        self,
        game: Game,
        catalogue: Catalogue,
        board: ConquestScenario,
        sequence: Sequence,
        messages: Mapping[str, str],
    ) -> None:
        self._game, self._catalogue, self._board = game, catalogue, board
        self._sequence, self._messages = sequence, messages
        self._conditions = Conditions(game, catalogue, board)
        self.special_rules: dict[str, SpecialRule] = {}
        self.events: dict[str, Event] = {}
        self.victory = dict(self._standard_victories())
        for rules in list(game.of_kind("Rules")):
            if rules.name == "rulesAttachment":
                self._limit_movement(rules)
                continue
            if "objectiveValue" in rules.options:
                self._try(rules, "objective", "National Objectives")
            rules.used.update(rules.options)
        for trigger in game.of_kind("Trigger"):
            switch = "Triggered Victory" if "victory" in trigger.options else "Use Triggers"
            self._try(trigger, "trigger", switch)
            trigger.used.update(trigger.options)

    def _try(self, attachment: Attachment, noun: str, switch: str) -> None:
        game = self._game
        if not game.switch(switch):
            return
        try:
            (self._objective if noun == "objective" else self._trigger)(attachment)
        except Unplayable as reason:
            title = _title(attachment)
            game.note("kept", f"{noun.capitalize()}s that use {reason}", title)

    def _key(self, collection: str, origin: Attachment) -> str:
        key = self._game.id(collection, _title(origin))
        while (collection, key) in self._game.origins:
            key = self._game.id(collection, f"{key} ")
        self._game.origins[collection, key].append(origin.key)
        return key

    def _objective(self, rules: Attachment) -> None:
        if 0 <= rules.number("uses", -1) < _ENDLESS_USES:
            raise Unplayable("uses")
        test, game = self._conditions.of(rules), self._game
        amount = game.within(rules.number("objectiveValue"), -MAX_MONEY, MAX_MONEY, rules.name)
        if test is not False and amount:
            self.special_rules[self._key("special_rules", rules)] = SpecialRule().changed(
                name=_title(rules),
                effect=IncomeModifier(amount=amount),
                powers=(game.id("powers", rules.target),),
                provided=_terms(test),
            )

    def _limit_movement(self, rules: Attachment) -> None:
        game = self._game
        names, kind = (
            rules.words("movementRestrictionTerritories"),
            rules.text("movementRestrictionType"),
        )
        if not (names and game.switch("Movement By Territory Restricted")):
            return
        is_lifted = any(
            "movementRestriction" in option.get("value", "")
            for trigger in game.of_kind("Trigger")
            if rules.target in (trigger.words("players") or [trigger.target])
            for option in trigger.options.get("playerProperty", ())
        )
        if is_lifted or not game.names["territory"].keys() >= {*names}:
            game.note("kept", "Limits on movement that change in play, for", rules.target)
            return
        self.special_rules[self._key("special_rules", rules)] = SpecialRule().changed(
            name=f"{rules.target}: limits on movement",
            effect=NoEntry().changed(outside=kind == "allowed"),
            powers=(game.id("powers", rules.target),),
            areas=game.areas(names, rules),
        )

    def _trigger(self, trigger: Attachment) -> None:
        if strange := [name for name in trigger.options if name not in _TRIGGER_OPTIONS]:
            raise Unplayable(strange[0])
        game, uses = self._game, trigger.number("uses", -1)
        if 1 < uses < _ENDLESS_USES:
            raise Unplayable("uses")
        test = self._conditions.of(trigger)
        if test is False or uses == 0:
            return
        when = AllOf() if test is True else test
        powers = game.powers(trigger.words("players") or [trigger.target], trigger)
        if trigger.text("victory"):
            sides = list(dict.fromkeys(map(self._board.side_of, powers)))
            if not {"placement", "resource", "changeOwnership"}.isdisjoint(trigger.options):
                raise Unplayable("a victory with other effects")
            if len(sides) != 1:
                raise Unplayable("a victory for several alliances")
            rule = VictoryRule().changed(name=_title(trigger), winner=sides[0], when=when)
            self.victory[self._key("victory", trigger)] = rule
        elif effects := tuple(self._effects(trigger, powers)):
            moment = self._moment(trigger)
            self.events[self._key("events", trigger)] = Event().changed(
                name=_title(trigger), repeat=uses != 1, when=when, effects=effects, **moment
            )

    def _effects(self, trigger: Attachment, powers: tuple[str, ...]) -> Iterator[goals.Effect]:
        game = self._game
        for words in trigger.lists("placement"):
            has_count = is_number(words[0]) and words[0] not in game.names["territory"]
            count, (place, *units) = (int(words[0]), words[1:] or [""]) if has_count else (1, words)
            if count < 1 or not all(unit in self._catalogue.units for unit in units):
                raise Unplayable("the placement of a factory")
            numbers = Counter(game.id("units", unit) for unit in units)
            placed = {unit: min(each * count, MAX_COUNT) for unit, each in numbers.items()}
            for power in powers:
                yield goals.PlaceUnits(
                    power=power, units=placed, areas=game.areas([place], trigger)
                )
        if resource := trigger.text("resource"):
            amount = game.within(trigger.number("resourceCount"), -MAX_VALUE, MAX_VALUE, resource)
            if resource != MONEY:
                raise Unplayable(f"the resource {resource}")
            yield from (goals.ChangeMoney(power=power, amount=amount) for power in powers)
        for words in trigger.lists("changeOwnership"):
            if len(words) != 4 or words[1] != "any" or words[0] == "all":
                raise Unplayable("changeOwnership")
            for power in game.powers(words[2:3], trigger):
                yield goals.ChangeOwner(areas=game.areas(words[:1], trigger), power=power)
        key = trigger.text("notification")
        if key and (text := plain_text(self._messages.get(key, key))):
            yield goals.ShowMessage(text=text)

    def _moment(self, trigger: Attachment) -> dict[str, Any]:
        steps, moments = self._sequence.steps, trigger.lists("when")
        if not moments:
            phase = "place" if "placement" in trigger.options else "collect"
            player = trigger.target
        elif len(moments) > 1 or moments[0][-1] not in self._sequence.places:
            raise Unplayable("several moments, or a step that runs once")
        else:
            name = moments[0][-1]
            index = self._sequence.places[name]
            index += moments[0][0] == "after" and index < len(steps) and steps[index].name == name
            if index == len(steps):
                return {"check": "round_end"}
            player, phase, _ = steps[index]
        return {"check": "phase_start", "phase": phase, "turn_of": self._game.id("powers", player)}

    def _standard_victories(self) -> Iterator[tuple[str, VictoryRule]]:
        game = self._game
        thresholds = {**CITY_VICTORIES, ECONOMIC_VICTORY: (ECONOMIC_VICTORY, _USUAL_ECONOMY)}
        alliances = {
            each.get("alliance", ""): self._board.side_of(game.id("powers", each.get("player", "")))
            for each in game.xml.all("playerList/alliance")
        }
        for switch, (threshold, usual) in thresholds.items():
            for alliance, side in alliances.items():
                value = min(max(game.figure(f"{alliance} {threshold}", usual), 0), MAX_VALUE)
                if game.switch(switch) and value < MAX_VALUE:
                    when = (
                        Income(value=value)
                        if switch == ECONOMIC_VICTORY
                        else CitiesHeld(value=value)
                    )
                    yield self._victory(f"{alliance}: {switch}", side, when)
        is_classic = {*game.names["player"]} == {each for side in _CLASSIC_SIDES for each in side}
        for players in _CLASSIC_SIDES if is_classic and not game.switch(REVISED, THIRD) else ():
            side = self._board.side_of(game.id("powers", players[0]))
            held = (CapitalsHeld(whose="own", value=len(players)), CapitalsHeld(value=2))
            yield self._victory(f"{self._board.side_name(side)}: Capitals", side, AllOf(of=held))

    def _victory(self, name: str, side: str, when: Condition) -> tuple[str, VictoryRule]:
        return self._game.id("victory", name), VictoryRule(name=name, winner=side, when=when)


def _terms(test: Test) -> tuple[Condition, ...]:
    return () if isinstance(test, bool) else test.of if isinstance(test, AllOf) else (test,)


def _title(attachment: Attachment) -> str:
    kind, _, rest = attachment.name.partition("Attachment")
    rest = rest.replace("_", " ").strip()
    rest = f"{kind} {rest}".strip() if not rest or rest.isdigit() else rest
    return rest if attachment.target.replace("_", " ") in rest else f"{attachment.target}: {rest}"
