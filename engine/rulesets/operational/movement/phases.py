"""The two movement phases."""

from dataclasses import dataclass

from engine.rulesets.operational.campaign.government import Evacuate
from engine.rulesets.operational.campaign.partisans import Sabotage
from engine.rulesets.operational.movement.marching import March, Overrun
from engine.rulesets.operational.movement.reserves import Absorb, Release
from engine.rulesets.operational.movement.transport import Emplane, Rail, Ship
from engine.rulesets.operational.orders import Orders
from engine.rulesets.operational.organisation.armies import Combine, Split


@dataclass(frozen=True)
class SpecialMovement(Orders):
    name = "special_movement"
    orders = (March, Overrun, Rail, Absorb, Release, Emplane, Sabotage, Evacuate)
    question = "Before combat, move motorised units and cavalry, or send units by rail."
    closing = "On to combat"


@dataclass(frozen=True)
class RegularMovement(Orders):
    name = "regular_movement"
    orders = (March, Overrun, Ship, Combine, Split)
    question = (
        "Move any of your units. Those on foot can attack next turn only from where they stop."
    )
    closing = "End the turn"
