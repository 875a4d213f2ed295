"""Special rules: each binds some powers to one effect, in some places and for some rounds."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field

from engine.rulesets.conquest.schema.limits import MAX_DIE, MAX_MONEY, MAX_MOVE
from model.schema.conditions import MAX_VALUE, Condition
from model.schema.ids import AreaId, RegionId, ResourceId, SideOrPowerId, UnitId
from model.schema.markers import Blank
from model.schema.record import Item, Tagged, field, name_of
from model.schema.scenario import Scenario
from model.sentences import capitalised, condition_phrase, joined, names

_MOST_PERCENT = 1_000


class RuleEffect(Tagged):
    ignores: ClassVar[tuple[str, ...]] = ("against",)
    """The fields of its rule that mean nothing to it."""

    def is_empty(self) -> bool:
        return False


class Truce(RuleEffect):
    label = "Truce"
    ignores = ()
    kind: Literal["truce"] = "truce"
    mutual: bool = field(False, "Binds both ways", "Those that it spares may not attack either.")


class Surprise(RuleEffect):
    """Attackers strike first in the first cycle of each battle."""

    label = "Surprise attack"
    ignores = ()
    kind: Literal["surprise"] = "surprise"


class AirSurprise(RuleEffect):
    """Battles with aircraft open with a surprise cycle."""

    label = "Surprise air strike"
    ignores = ()
    kind: Literal["air_surprise"] = "air_surprise"


class CombatModifier(RuleEffect):
    label = "Combat modifier"
    kind: Literal["combat"] = "combat"
    idle: bool = field(False, "Cannot fire", "They still block, take hits and escape.")
    attack: int = field(
        0, "Adds to attack", "Never below 1, or up from 0.", least=-MAX_DIE, most=MAX_DIE
    )
    defence: int = field(
        0, "Adds to defence", "Never below 1, or up from 0.", least=-MAX_DIE, most=MAX_DIE
    )

    def idle_fields(self) -> tuple[str, ...]:
        return ("attack", "defence") if self.idle else ()

    def is_empty(self) -> bool:
        return not (self.idle or self.attack or self.defence)


class MovementModifier(RuleEffect):
    label = "Movement modifier"
    kind: Literal["movement"] = "movement"
    move: int = field(
        1,
        "Adds to move",
        "By where the move starts. It can fall to 0, and never rises from 0.",
        least=-MAX_MOVE,
        most=MAX_MOVE,
    )

    def is_empty(self) -> bool:
        return not self.move


class IncomeModifier(RuleEffect):
    label = "Income modifier"
    ignores = ("against", "units")
    kind: Literal["income"] = "income"
    resource: Annotated[ResourceId | None, Blank("Money")] = field(None, "Of")
    amount: int = field(
        0,
        "Adds each turn",
        "With areas chosen, this much for each of them that the power holds.",
        least=-MAX_MONEY,
        most=MAX_MONEY,
    )
    percent: int = field(
        0, "Adds per cent", "Of what the areas yield.", least=-100, most=_MOST_PERCENT
    )

    def is_empty(self) -> bool:
        return not (self.amount or self.percent)


class TollWaiver(RuleEffect):
    label = "Toll waiver"
    ignores = ("against", "units")
    kind: Literal["toll_waiver"] = "toll_waiver"


class NoEntry(RuleEffect):
    """Aircraft may still fly over."""

    label = "No entry"
    kind: Literal["no_entry"] = "no_entry"
    outside: bool = field(
        False, "Anywhere else", "They stay within the areas chosen, instead of out of them."
    )


Effect: TypeAlias = Annotated[
    Truce
    | Surprise
    | AirSurprise
    | CombatModifier
    | MovementModifier
    | IncomeModifier
    | TollWaiver
    | NoEntry,
    Field(discriminator="kind"),
]


class SpecialRule(Item):
    noun = "special rule"
    effect: Effect = field(Truce(), "Kind")
    powers: tuple[SideOrPowerId, ...] = field(
        (), "For", "With none chosen, every power.", group="Who and where"
    )
    against: tuple[SideOrPowerId, ...] = field(
        (), "Against", "With none chosen, anyone, and neutrals too.", group="Who and where"
    )
    units: tuple[UnitId, ...] = field(
        (), "Unit types", "With none chosen, every type.", group="Who and where"
    )
    areas: tuple[AreaId, ...] = field(
        (), "In", "With no areas and no region, everywhere.", group="Who and where"
    )
    region: RegionId | None = field(None, "And region", group="Who and where")
    first_round: int = field(1, "From round", group="When", least=1, most=MAX_VALUE)
    last_round: Annotated[int | None, Blank("No end")] = field(
        None, "To round", "It still holds in this round.", group="When", least=1, most=MAX_VALUE
    )
    provided: tuple[Condition, ...] = field(
        (),
        "Only while",
        "All of these must hold. They are asked as each phase begins, of each of its powers.",
        group="When",
    )
    until: tuple[Condition, ...] = field(
        (),
        "Ends early if",
        "Any one of these ends it for good. They are asked as each phase begins, of each of its "
        "powers in turn, and it ends for that power.",
        group="When",
    )

    def idle_fields(self) -> tuple[str, ...]:
        return self.effect.ignores

    def bound_powers(self, scenario: Scenario) -> list[str]:
        return members(scenario, self.powers) if self.powers else list(scenario.powers)

    def listed_areas(self, scenario: Scenario) -> frozenset[str] | None:
        """None stands for everywhere."""
        region = scenario.regions.get(self.region or "")
        named = frozenset([*self.areas, *(region.areas if region else ())])
        return named if self.areas or self.region else None

    def covers_round(self, number: int) -> bool:
        return self.first_round <= number <= (self.last_round or number)

    def sentence(self, scenario: Scenario) -> str:
        endings = joined([condition_phrase(scenario, each, "it") for each in self.until], "or")
        until = f"{', or' if self.last_round else ''} until {endings}" if endings else ""
        terms = joined([condition_phrase(scenario, each, "it") for each in self.provided])
        provided = terms and f" while {terms}"
        return f"{capitalised(self._clause(scenario))}{self._rounds()}{provided}{until}."

    def _rounds(self) -> str:
        first, last = self.first_round, self.last_round
        if last is None:
            return f" from round {first}" if first > 1 else ""
        return f" in round {first}" if first == last else f" in rounds {first} to {last}"

    def _clause(self, scenario: Scenario) -> str:
        who = joined([scenario.side_name(each) for each in self.powers]) or "every power"
        foes = joined([scenario.side_name(each) for each in self.against], "or")
        types = names(scenario.units, self.units)
        troops = f"{types or 'all'} units of {who}"
        places = [name_of(scenario.areas, area) for area in self.areas]
        places += [name_of(scenario.regions, self.region)] if self.region else []
        place = joined(places, "or")
        where, against = place and f" in {place}", foes and f" against {foes}"
        match effect := self.effect:
            case Truce():
                is_mutual, how = effect.mutual and foes, f"{types and ' with '}{types}{where}"
                if is_mutual and len(self.powers) == len(self.against) == 1:
                    return f"{who} and {foes} may not attack each other{how}"
                back = ", nor be attacked by them," if is_mutual else ""
                who = who if self.powers else "no power"
                may = "may not" if self.powers else "may"
                return f"{who} {may} attack{foes and ' '}{foes}{back}{how}"
            case Surprise():
                return f"{troops} strike first in the first cycle of an attack{against}{where}"
            case AirSurprise():
                return (
                    f"the {types or 'aircraft'} of {who} open each battle{against}{where} with a "
                    "free shot that only carrier aircraft answer"
                )
            case CombatModifier(idle=True):
                return f"{troops} may not fire{where}"
            case CombatModifier():
                changes = [f"attack at {effect.attack:+}"] if effect.attack else []
                changes += [f"defend at {effect.defence:+}"] if effect.defence else []
                return f"{troops} {joined(changes) or 'fight as usual'}{where}"
            case MovementModifier():
                return f"{troops} move at {effect.move:+}{place and ' when they start'}{where}"
            case IncomeModifier():
                what = name_of(scenario.resources, effect.resource) if effect.resource else "money"
                each = place and f" for each area held{where}"
                changes = [f"{effect.percent:+}% {what}{where}"] if effect.percent else []
                changes += [f"{effect.amount:+} {what}{each}"] if effect.amount else []
                verb = "collect" if len(self.powers) > 1 else "collects"
                return f"{who} {verb} {joined(changes) or 'as usual'}"
            case TollWaiver():
                return f"land units of {who} pay no toll{where}"
            case NoEntry():
                verb = "may enter only" if effect.outside else "may not enter"
                return f"{troops} {verb} {place or 'any area'}"


def members(scenario: Scenario, sides_or_powers: tuple[str, ...]) -> list[str]:
    named = {power for who in sides_or_powers for power in scenario.powers_of(who)}
    return [power for power in scenario.powers if power in named]
