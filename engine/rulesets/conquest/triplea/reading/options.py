"""Game properties as rule options."""

from engine.rulesets.conquest.schema.limits import MAX_DIE, MAX_MONEY
from engine.rulesets.conquest.schema.options import ConquestOptions
from engine.rulesets.conquest.triplea.reading.game import Game

REVISED, THIRD = "WW2V2", "WW2V3"
TECH_TOKENS = "WW2V3 Tech Model"
FACTORY_DAMAGE = "Damage From Bombing Done To Units Instead Of Territories"

SWITCHES = {
    "low_luck": ("Low Luck",),
    "bombard_victims_fire": ("Naval Bombard Casualties Return Fire",),
    "bombard_limit": ("Shore Bombard Per Ground Unit Restricted",),
    "transports_last": ("Transport Casualties Restricted",),
    "raid_cap": ("Limit SBR Damage To Factory Production", REVISED),
    "sub_passage": ("Submersible Subs",),
    "subs_dive_first": ("Sub Retreat Before Battle",),
    "subs_hide_from_aircraft": ("Air Attack Sub Restricted",),
    "scramble": ("Raids May Be Preceeded By Air Battles",),
    "blitz_neutrals": ("Neutrals Are Blitzable",),
    "aa_stacking": ("Multiple AA Per Territory", REVISED, THIRD),
    "research": ("Tech Development",),
    "named_research": ("Selectable Tech Roll", REVISED),
    "research_dice_kept": (TECH_TOKENS,),
    "place_in_hostile_sea": ("Unit Placement In Enemy Seas", REVISED),
    "place_fighters_on_new_carriers": ("Produce fighters on carriers",),
    "fighters_join_new_carriers": ("Move existing fighters to new carriers",),
    "place_fighters_on_old_carriers": (
        "Produce new fighters on old carriers",
        "LHTR Carrier production rules",
    ),
}
"""Each option is on if any of its properties is. An export sets the first."""

DENIALS = {
    "subs_block": ("Ignore Sub In Movement",),
    "transports_block": ("Ignore Transport In Movement",),
    "blitz_past_installations": ("Blitz Through Factories And AA Restricted", REVISED),
    "split_unload": ("Transport Restricted Unload", REVISED),
}
"""Each option is off if any of its properties is on."""

CHOICES: dict[str, tuple[str, dict[str, tuple[str, ...]]]] = {
    "repairs": (
        "at_a_base",
        {
            "after_each_battle": (
                "Units Repair Hits End Turn",
                "Units Repair Hits Start Turn",
                "Battleships repair at end of round",
                "Battleships repair at beginning of round",
                "Units repair at end of round",
                "Units repair at beginning of round",
            )
        },
    ),
    "amphibious_retreat": (
        "nobody",
        {
            "all_but_the_landed": ("Partial Amphibious Retreat",),
            "aircraft": ("Attacker Retreat Planes", REVISED),
        },
    ),
    "stranded_fighters": (
        "island_in_the_zone",
        {"any_adjacent_area": ("Surviving Air Move To Land", REVISED)},
    ),
    "aa_overflight": (
        "combat_move",
        {"neither_move": ("AA Territory Restricted",), "both_moves": ("Always on AA",)},
    ),
    "aa_victim": (
        "die_for_each_aircraft",
        {
            "attacker_chooses": ("Choose AA Casualties",),
            "die_for_each_aircraft": ("Roll AA Individually", "Random AA Casualties"),
        },
    ),
    "rockets": ("one_a_turn", {"one_for_each_area": ("All Rockets Attack", REVISED)}),
    "raid_damage": ("money", {"the_factory": (FACTORY_DAMAGE,)}),
    "sub_opening_fire": ("attacker", {"both_sides": ("Defending Subs Sneak Attack", REVISED)}),
    "sub_escape": ("sailing_away", {"submerging": ("Submersible Subs",)}),
    "unplaced_units": ("lost", {"kept": ("Unplaced units live when not placed", REVISED)}),
}
"""The value without any property, and then the first value of which a property is on."""


def read_options(game: Game) -> ConquestOptions:
    values: dict[str, object] = {name: game.switch(*each) for name, each in SWITCHES.items()}
    values |= {name: not game.switch(*each) for name, each in DENIALS.items()}
    for name, (usual, others) in CHOICES.items():
        chosen = [value for value, properties in others.items() if game.switch(*properties)]
        values[name] = chosen[0] if chosen else usual
    if values["research_dice_kept"]:
        values["named_research"] = False
    sides = next((game.quantity(each, "value") for each in game.xml.all("diceSides")), 6)
    values["die_sides"] = game.within(sides, 2, MAX_DIE, "diceSides")
    toll = game.figure("neutralCharge", 0)
    if game.switch("Neutrals Are Impassable"):
        values["neutrals"] = "impassable"
    elif toll > 0:
        values["neutral_toll"] = min(toll, MAX_MONEY)
    else:
        values["neutrals"] = "free"
    return ConquestOptions().changed(**values)
