"""The weights and habits that tell one conquest bot from another."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    """The defaults are the standard bot's."""

    # What land is worth, and how far it draws.
    turns_of_income: float = 2.5
    weight_of_goals: float = 1
    care_for_allies: float = 0.3
    """How much an ally's land is worth defending, beside the power's own."""
    focus: float = 0.75
    """Below 1, so that a far capital does not drown every nearer prize."""
    land_fade: float = 0.7
    sea_fade: float = 0.8

    # Attacks.
    caution: float = 1
    """How much of the enemy's best reply is feared."""
    rounds_of_patience: float = 25
    """Caution fades to nothing over this long, so that wars end."""
    price_of_a_gamble: float = 0
    """Of what an attack risks, times its chance of failing."""
    kept_if_retaken: float = 0.4
    comfortable_odds: float = 0.85
    least_odds: float = 0.6
    price_of_straying: float = 0.15
    """Of a troop's cost, if an attack leads it away from the main front."""
    care_for_the_rear: float = 0
    """How much an attack answers for the danger to the areas that its troops leave."""
    sizes_attacks: bool = False
    """Whether it tries several forces for each attack, and deals out the rest one by one."""
    softens_for_allies: bool = False

    # Defence.
    second_wave: float = 0.5
    """The share of weaker enemies that is counted with the strongest."""
    usual_risk: float = 0.35
    capital_risk: float = 0.1
    garrison_cost: float = 1.5
    """The most that a garrison may cost, over the worth of its area."""
    tolerated_exposure: float = 0.1
    """What troops may stand to lose by advancing, as a share of what they cost."""
    lure_for_aircraft: float = 1
    """How much a forward airfield counts, against the danger there."""

    # Buying.
    uncomfortable_odds: float = 0.7
    """Enemies for each friend near its capital, above which it buys for defence."""
    attacking_stance: float = 0.8
    """A stance is the weight of attack, as against defence, in choosing units."""
    defending_stance: float = 0.3
    air_share: float = 0.18
    """Aircraft never win on firepower for the money, but their reach earns them this much."""
    share_for_escorts: float = 0.75
    forward_site: float = 0.3
    """A new factory's site must draw troops this strongly, beside the main front."""

    # At sea.
    fleet_risk: float = 0.35
    escorted_risk: float = 0.2
    """It calls up escorts until the risk is this low."""
    exposure_at_sea: float = 0.5
    """Ships are in reach of something wherever they lie, so only part of the risk is new."""
    short_cut_by_sea: float = 1.3
    """How much more strongly the sea must draw than the road, to be worth the ships."""
    worthwhile_shore: float = 0.4
    """Troops go ashore where the front draws them at least this much, beside staying afloat."""
    worth_of_a_shuttle: float = 0
    """How much more a landing is worth for leaving the ship near its next load."""


STANDARD = Doctrine()
STRONG = Doctrine(
    turns_of_income=3.4,
    care_for_allies=0.45,
    focus=0.57,
    land_fade=0.79,
    caution=0.8,
    rounds_of_patience=35,
    price_of_a_gamble=0.2,
    kept_if_retaken=0.68,
    price_of_straying=0.18,
    care_for_the_rear=0.3,
    sizes_attacks=True,
    softens_for_allies=True,
    usual_risk=0.28,
    garrison_cost=1.05,
    lure_for_aircraft=0.4,
    attacking_stance=1,
    defending_stance=0.2,
    air_share=0.21,
    fleet_risk=0.4,
    short_cut_by_sea=1.5,
    worthwhile_shore=0.22,
    worth_of_a_shuttle=1.8,
)
