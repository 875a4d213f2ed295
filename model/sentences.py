"""Victory rules, events and other items, read back in plain words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from model.schema import conditions, goals
from model.schema.board import Force, Link
from model.schema.catalogues import Side
from model.schema.conditions import Condition
from model.schema.record import Item, name_of
from model.schema.scenario import Scenario

_MOMENTS = {
    "game_start": "At the start of the game",
    "round_start": "At the start of a round",
    "turn_end": "At the end of a turn",
    "round_end": "At the end of a round",
}
_ROUNDS = {"at_least": "{} or later", "at_most": "{} or earlier", "exactly": "{}"}
_AREAS_NAMED = 3
_LINK_WORDS = {"added": "{} to {}", "blocked": "{} to {} (blocked)", "border": "{} to {}"}


def joined(words: Sequence[str], conjunction: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def names(items: Mapping[str, Item], ids: Iterable[str], conjunction: str = "and") -> str:
    return joined([name_of(items, item_id) for item_id in ids], conjunction)


def some_areas(scenario: Scenario, area_ids: Sequence[str]) -> str:
    """A few by name, or else the first and a number."""
    if len(area_ids) <= _AREAS_NAMED:
        return names(scenario.areas, area_ids)
    return f"{name_of(scenario.areas, area_ids[0])} and {counted(len(area_ids) - 1, 'other area')}"


def unit_list(scenario: Scenario, counts: Mapping[str, int]) -> str:
    """Names are the designer's, in any language, so they are never put in the plural."""
    return joined([f"{count} {name_of(scenario.units, unit)}" for unit, count in counts.items()])


def item_label(scenario: Scenario, collection: str, item_id: str) -> str:
    """What to call an item in a list or a message."""
    item = scenario.collection(collection).get(item_id)
    if isinstance(item, Link) and not item.name:
        ends = (name_of(scenario.areas, end) for end in item.between)
        return _LINK_WORDS[item.kind].format(*ends)
    if isinstance(item, Force):
        owner = f" ({name_of(scenario.powers, item.power)})" if item.power else ""
        area = scenario.area_of(item_id)
        place = f" in {name_of(scenario.areas, area)}" if area else ""
        place += f" in {scenario.boxes().get(item.box, item.box)}" if item.box else ""
        carrier = scenario.forces.get(item.aboard or "")
        aboard = f" aboard {name_of(scenario.units, carrier.unit)}" if carrier else ""
        units = unit_list(scenario, {item.unit: item.count})
        units = name_of(scenario.units, item.unit) if item.is_single else units
        caption = scenario.face_of(item).caption
        return f"{units}{caption and f' “{caption}”'}{owner}{aboard}{place}"
    return name_of(scenario.collection(collection), item_id)


def map_summary(scenario: Scenario) -> str:
    kinds = Counter(area.kind for area in scenario.playable_areas().values())
    split = ", ".join(f"{count:,} {kind}" for kind, count in sorted(kinds.items()))
    return counted(kinds.total(), "area") + (f" ({split})" if kinds else "")


def area_summary(scenario: Scenario, area_id: str) -> str:
    area = scenario.areas[area_id]
    facts = [
        name_of(scenario.areas, area_id),
        name_of(scenario.powers, area.owner) if area.owner else "",
        name_of(scenario.terrains, area.terrain) if area.terrain else "",
        "scenery" if area.scenery else "",
    ]
    return " · ".join(filter(None, facts))


def item_sentence(scenario: Scenario, item: Item) -> str:
    """The sentence that a victory rule or an event reads as. Most other items have none."""
    if isinstance(item, Side):
        members = (
            key
            for key, power in scenario.powers.items()
            if scenario.sides.get(power.side or "") is item
        )
        return (
            f"Powers: {names(scenario.powers, members) or 'none yet'}. Each power chooses its side."
        )
    if isinstance(item, goals.VictoryRule):
        return victory_sentence(scenario, item)
    return (
        event_sentence(scenario, item) if isinstance(item, goals.Event) else item.sentence(scenario)
    )


def victory_sentence(scenario: Scenario, rule: goals.VictoryRule) -> str:
    winner = scenario.side_name(scenario.side_of(rule.winner)) if rule.winner else "a side"
    subject = scenario.side_name(rule.winner) if rule.winner else "a side"
    if rule.result == "draw":
        return f"{_MOMENTS[rule.check]}, the game is drawn{_if(scenario, rule.when, subject)}."
    clause = _if(scenario, rule.when, "it" if subject == winner else subject)
    sharing = " Any side that meets a later rule then wins too." if rule.shared else ""
    return f"{_MOMENTS[rule.check]}, victory goes to {winner}{clause}.{sharing}"


def event_sentence(scenario: Scenario, event: goals.Event) -> str:
    effects = joined([effect_phrase(scenario, effect) for effect in event.effects])
    clause = _if(scenario, event.when, "a side")
    how_often = " This happens every time." if event.repeat else " This happens once."
    return (
        f"{_moment(scenario, event)}{clause and ','}{clause}, {effects or 'nothing happens'}."
        f"{'' if event.check == 'game_start' else how_often}"
    )


def _moment(scenario: Scenario, event: goals.Event) -> str:
    if event.check != "phase_start":
        return _MOMENTS[event.check]
    title = scenario.phases().get(event.phase or "", event.phase)
    phase = f"the phase “{title}”" if title else "any phase"
    turn = f" in the turn of {name_of(scenario.powers, event.turn_of)}" if event.turn_of else ""
    return f"At the start of {phase}{turn}"


def effect_phrase(scenario: Scenario, effect: goals.Effect) -> str:
    match effect:
        case goals.PlaceUnits() if not (effect.units and effect.areas):
            return f"nothing is placed until {'an area is' if effect.units else 'units are'} chosen"
        case goals.PlaceUnits():
            power = name_of(scenario.powers, effect.power) if effect.power else "a neutral force"
            die = " (a die decides)" if len(effect.areas) > 1 else ""
            where = names(scenario.areas, effect.areas, "or")
            return f"{power} gets {unit_list(scenario, effect.units)} in {where}{die}"
        case goals.ChangeOwner():
            owner = name_of(scenario.powers, effect.power) if effect.power else "nobody"
            verb = "pass" if len(effect.areas) > 1 else "passes"
            return f"{names(scenario.areas, effect.areas) or 'no area'} {verb} to {owner}"
        case goals.ChangeMoney() | goals.ChangeStock():
            power = name_of(scenario.powers, effect.power) if effect.power else "every power"
            what = "money"
            if isinstance(effect, goals.ChangeStock):
                what = name_of(scenario.resources, effect.resource or "of no resource")
            verb = "loses" if effect.amount < 0 else "gains"
            return f"{power} {verb} {abs(effect.amount)} {what}"
        case goals.SwitchOption():
            option = goals.switchable_options(scenario).get(effect.option or "", "no option")
            value = goals.option_values(scenario, effect).get(effect.value or "", "nothing")
            return f"“{option}” is set to “{value}”"
        case goals.ShowMessage():
            return f"the players read “{effect.text}”"


def _if(scenario: Scenario, condition: Condition, subject: str) -> str:
    always = isinstance(condition, conditions.AllOf) and not condition.of
    return "" if always else f" if {condition_phrase(scenario, condition, subject)}"


def condition_phrase(scenario: Scenario, condition: Condition, subject: str) -> str:
    match condition:
        case conditions.AllOf():
            return joined(_members(scenario, condition.of, subject)) or "always"
        case conditions.AnyOf():
            return joined(_members(scenario, condition.of, subject), "or") or "never"
        case conditions.NoneOf():
            denials = [_denial(scenario, member, subject) for member in condition.of]
            return joined(denials) or "always"
        case conditions.Round():
            return f"it is round {_ROUNDS[condition.compare].format(condition.value)}"
        case conditions.HeldFor():
            held = joined(_members(scenario, condition.of, subject)) or "the game goes on"
            start = f" ({condition.already} of them already)" if condition.already else ""
            return f"{held} for {counted(condition.rounds, 'round')} running{start}"
        case conditions.WasAttacked():
            who = scenario.side_name(condition.who) if condition.who else subject
            attacker = f" by {scenario.side_name(condition.by)}" if condition.by else ""
            return f"{who} has been attacked{attacker}"
        case conditions.Eliminated(who=str(loser)):
            return f"{scenario.side_name(loser)} has been eliminated"
        case conditions.Eliminated():
            return f"{subject} is the last side standing"
        case conditions.Leads():
            who = scenario.side_name(condition.who) if condition.who else subject
            return f"{who} {_leading(scenario, condition)}"
        case _:
            who = scenario.side_name(condition.who) if condition.who else subject
            return f"{who} {_holding(scenario, condition)}"


def _leading(scenario: Scenario, condition: conditions.Leads) -> str:
    nouns = [scenario.measures().get(key, key) for key in condition.measures] or ["no measure"]
    ties = f" (ties go by {', then '.join(nouns[1:])})" if nouns[1:] else ""
    return f"{'leads or shares the lead' if condition.shared else 'leads'} in {nouns[0]}{ties}"


def _members(scenario: Scenario, members: Sequence[Condition], subject: str) -> list[str]:
    phrases, earlier = [], None
    for member in members:
        phrase = condition_phrase(scenario, member, subject)
        if isinstance(member, conditions.Counted):
            if isinstance(earlier, conditions.Counted) and earlier.who == member.who:
                phrase = _holding(scenario, member)
            if subject == "a side" and not member.who:
                subject = "it"
        elif len(members) > 1 and len(getattr(member, "of", ())) > 1:
            phrase = f"({phrase})"
        phrases.append(phrase)
        earlier = member
    return phrases


def _denial(scenario: Scenario, condition: Condition, subject: str) -> str:
    """“Has no tanks”, rather than “it is not true that it has at least 1 tank”."""
    match condition:
        case conditions.AreasHeld(every=True):
            pass
        case conditions.Counted(compare="at_least") if condition.value > 0:
            fewer = condition.changed(compare="at_most", value=condition.value - 1)
            return condition_phrase(scenario, fewer, subject)
    return f"it is not true that {condition_phrase(scenario, condition, subject)}"


def _amount(condition: conditions.Counted, singular: str = "", plural: str = "") -> str:
    if singular and condition.value == 0 and condition.compare != "at_least":
        return f"no {plural or singular + 's'}"
    if condition.value == 0 and condition.compare != "at_least":
        return "none"
    number = counted(condition.value, singular, plural) if singular else f"{condition.value:,}"
    return f"{condition.compare.replace('_', ' ')} {number}"


def _holding(scenario: Scenario, condition: conditions.Counted) -> str:
    match condition:
        case conditions.AreasHeld():
            return f"holds {_areas_held(scenario, condition)}"
        case conditions.CapitalsHeld(whose="own"):
            return f"holds {_amount(condition)} of its own capitals"
        case conditions.CapitalsHeld():
            noun = "enemy capital" if condition.whose == "enemy" else "capital"
            return f"holds {_amount(condition, noun)}"
        case conditions.CitiesHeld():
            return f"holds {_amount(condition, 'victory city', 'victory cities')}"
        case conditions.UnitsInPlay():
            types = names(scenario.units, condition.units, "or")
            where = f" in {names(scenario.areas, condition.areas)}" if condition.areas else ""
            if condition.held_by:
                where += f" on ground held by {scenario.side_name(condition.held_by)}"
            return f"has {_amount(condition, f'{types} unit'.strip())}{where}"
        case conditions.ResourceHeld():
            resource = name_of(scenario.resources, condition.resource or "of no resource")
            where = "in stock" if condition.counted == "in_stock" else "in its areas"
            return f"has {_amount(condition, resource, resource)} {where}"
        case conditions.Measure():
            noun = scenario.measures().get(condition.measure or "", "of no measure")
            if (condition.compare, condition.value) == ("at_least", 1):
                return f"has any {noun}"  # A measure is named in the plural only.
            return f"has {_amount(condition, noun, noun)}"
        case _:
            return f"has an income of {_amount(condition)}"


def _areas_held(scenario: Scenario, condition: conditions.AreasHeld) -> str:
    groups = [name_of(scenario.areas, area_id) for area_id in condition.areas]
    if condition.region:
        groups.append(f"the areas of {name_of(scenario.regions, condition.region)}")
    if condition.tag:
        groups.append(f"the areas tagged “{condition.tag}”")
    if not groups:
        return "every land area" if condition.every else _amount(condition, "land area")
    is_one_area = len(groups) == len(condition.areas) == 1
    needs_one = condition.every or (condition.value == 1 and condition.compare != "at_most")
    if is_one_area and needs_one:
        return groups[0]
    return f"{'all' if condition.every else _amount(condition)} of {joined(groups)}"
