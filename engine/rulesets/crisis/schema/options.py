"""The switches and numbers of the crisis rules."""

from typing import Annotated, Any

from engine.rulesets.crisis.schema.tables import Stability, WarStatus
from model.schema.ids import PowerId, RegionId
from model.schema.markers import Blank
from model.schema.record import field
from model.schema.scenario import Options

_TURNS = "Turns"
_POLITICS = "Economy and politics"
_LIMITS = "Occupation limits"
_COMBAT = "Combat"
_CIVIL = "Civil wars"
_OPTIONAL = "Optional rules"


def _number(default: int, title: str, group: str, tip: str = "", least: int = 0) -> Any:
    return field(default, title, tip, group=group, least=least, most=9)


class CrisisOptions(Options):
    first_year: int = field(1933, "First year", group=_TURNS, least=1, most=9000)
    years_per_turn: int = _number(2, "Years in a turn", _TURNS, least=1)
    last_year: int = field(
        1950,
        "Last year",
        "Play ends with the turn that holds it, if not before.",
        group=_TURNS,
        least=1,
        most=9000,
    )
    theatres: tuple[RegionId, ...] = field(
        (),
        "Theatres in play",
        "With any regions chosen, all other areas and their forces are out of play.",
        group=_TURNS,
    )
    war_status: WarStatus = field(
        "peace",
        "War status at the start",
        "Global war at the start counts as having begun in the turn before.",
        group=_TURNS,
    )
    global_war_turns: int = _number(2, "Full turns after global war begins", _TURNS, least=1)
    crisis_markers: int = _number(4, "Crisis markers", _TURNS, "The last ends the turn.", least=1)
    civil_war_markers: int = _number(1, "Civil war markers", _TURNS)

    offensives_per_resource: int = _number(1, "Offensives per resource", _POLITICS, least=1)
    builds_per_action: int = _number(1, "Builds per military action", _POLITICS, least=1)
    increases_per_turn: int = _number(
        1, "Increases in a turn", _POLITICS, "Of a power's commitment."
    )
    rival_penalty: int = _number(
        1, "Rival's hold", _POLITICS, "Taken from diplomacy in an opposing power's country."
    )
    propaganda_levels: int = _number(
        1, "Propaganda", _POLITICS, "The levels of stability that it gains.", least=1
    )
    weak_government: int = _number(
        1, "Weak government", _POLITICS, "The effectiveness that this crisis costs."
    )
    declaration_actions: int = _number(1, "Actions after declaring war", _POLITICS, least=1)
    stability_after_collapse: Stability = field(
        "wavering", "Stability after a collapse", group=_POLITICS
    )
    surrender_attempts: int = _number(
        1, "Spoils of a surrender", _POLITICS, "Each enemy's free diplomacy attempts."
    )

    army_limit: int = _number(2, "Armies in an area", _LIMITS, least=1)
    air_limit: int = _number(2, "Air forces in an area", _LIMITS, least=1)
    naval_limit: int = _number(2, "Naval units in a coastal area", _LIMITS, least=1)
    restricted_limit: int = _number(1, "Of each in restricted terrain", _LIMITS, least=1)
    fortress_limit: int = _number(1, "Fortresses in an area", _LIMITS, least=1)
    logistics_limit: int = _number(1, "Logistics units in an area", _LIMITS, least=1)
    sea_limit: int = _number(1, "Air or naval units at sea", _LIMITS, least=1)
    sea_battle_limit: int = _number(2, "Air or naval units in a battle at sea", _LIMITS, least=1)

    combat_dice: int = _number(2, "Dice in combat", _COMBAT, least=1)
    unarmed_dice: int = _number(1, "Dice for a side with no unit in the combat", _COMBAT)
    tie_losses: int = _number(1, "Losses to each side in a tie", _COMBAT)
    origin_cost: int = _number(1, "Actions for each further area of origin", _COMBAT)
    invasion_defence: int = _number(1, "Bonus against an invasion", _COMBAT)
    surprise_dice: int = _number(1, "Dice lost to surprise", _COMBAT)
    bombing_roll: int = _number(4, "Bombing succeeds on at least", _COMBAT, least=1)

    civil_war_dice: int = _number(2, "Dice for each faction", _CIVIL, least=1)
    decisive_losses: int = _number(2, "Unabsorbed losses that are decisive", _CIVIL, least=1)
    winner_bonus: int = _number(2, "Diplomacy bonus of a winner marker", _CIVIL)
    expansion_dice: int = _number(1, "Dice for a faction's expansion", _CIVIL, least=1)

    status_quo: bool = field(
        True,
        "Status quo",
        "Ideologies that keep it gain no flags in production until a war begins or an aggressor "
        "mobilises.",
        group=_OPTIONAL,
    )
    intel: bool = field(
        False,
        "Intel",
        "A military action takes the marker, which is spent to roll or to draw again.",
        group=_OPTIONAL,
    )
    intel_holder: Annotated[PowerId | None, Blank("Nobody")] = field(
        None, "Intel held at the start by", group=_OPTIONAL
    )

    def idle_fields(self) -> tuple[str, ...]:
        return () if self.intel else ("intel_holder",)

    def turns(self) -> int:
        return (self.last_year - self.first_year) // self.years_per_turn + 1

    def year_of(self, turn: int) -> int:
        return self.first_year + (turn - 1) * self.years_per_turn

    def turn_name(self, turn: int) -> str:
        first, last = self.year_of(turn), self.year_of(turn + 1) - 1
        return str(first) if first == last else f"{first}\N{EN DASH}{last % 100:02}"
