"""The commitment table and the crisis table."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from model.schema.ids import AreaId
from model.schema.markers import Blank
from model.schema.record import Record, field

Level = Literal["civilian", "rearmament", "mobilisation", "total_war", "exhaustion"]
LEVELS: tuple[Level, ...] = get_args(Level)
Stability = Literal["steady", "wavering", "unstable"]
STABILITIES: tuple[Stability, ...] = get_args(Stability)
WarStatus = Literal["peace", "limited_war", "global_war"]

CrisisKind = Literal[
    "nothing",
    "every_power_tests_stability",
    "power_tests_stability",
    "belligerent_tests_stability",
    "civil_war",
    "weak_government",
    "country_defects",
    "power_gains_flag",
    "belligerent_gains_offensive",
    "aggressor_diplomacy",
    "trailing_power_gains_flag",
    "resource_damaged",
    "civil_wars_resolved",
    "free_propaganda",
    "resource_found",
]
CRISIS_ROLLS = range(2, 13)


class Commitment(Record):
    builds: float = field(
        1, "Builds per resource", "A power's total is rounded down.", least=0, most=20
    )
    actions: int = field(1, "Actions per offensive", least=1, most=9)
    home_front: int = field(0, "Home front modifier", least=-6, most=6)


class CrisisRow(Record):
    roll: int = field(7, "Two dice", least=CRISIS_ROLLS[0], most=CRISIS_ROLLS[-1])
    peace: CrisisKind = field("nothing", "In peace")
    war: CrisisKind = field("nothing", "In limited or global war")
    prefers: Annotated[AreaId | None, Blank("Anywhere")] = field(
        None, "First civil war in", "The first civil war from this row is here, if it can be."
    )


COMMITMENTS: Mapping[Level, Commitment] = {
    "civilian": Commitment(builds=0.5, actions=1, home_front=1),
    "rearmament": Commitment(builds=1, actions=1, home_front=0),
    "mobilisation": Commitment(builds=2, actions=2, home_front=-1),
    "total_war": Commitment(builds=3, actions=3, home_front=-2),
    "exhaustion": Commitment(builds=1, actions=1, home_front=-1),
}

CRISIS_TABLE = (
    CrisisRow(roll=2, peace="every_power_tests_stability", war="every_power_tests_stability"),
    CrisisRow(roll=3, peace="power_tests_stability", war="belligerent_tests_stability"),
    CrisisRow(roll=4, peace="civil_war", war="civil_war"),
    CrisisRow(roll=5, peace="weak_government", war="weak_government"),
    CrisisRow(roll=6, peace="country_defects", war="country_defects"),
    CrisisRow(roll=7, peace="power_gains_flag", war="belligerent_gains_offensive"),
    CrisisRow(roll=8, peace="aggressor_diplomacy", war="trailing_power_gains_flag"),
    CrisisRow(roll=9, peace="civil_war", war="resource_damaged"),
    CrisisRow(roll=10, peace="civil_wars_resolved", war="civil_wars_resolved"),
    CrisisRow(roll=11, peace="free_propaganda", war="free_propaganda"),
    CrisisRow(roll=12, peace="resource_found", war="resource_found"),
)
