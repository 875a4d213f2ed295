"""The switches and numbers of the conquest rules. The defaults are the Classic game."""

from typing import Literal

from engine.rulesets.conquest.schema.board import NeutralRule
from engine.rulesets.conquest.schema.limits import MAX_DIE, MAX_MONEY
from model.schema.ids import PowerId
from model.schema.record import field
from model.schema.scenario import Options


class ConquestOptions(Options):
    die_sides: int = field(
        6,
        "Sides of the die",
        "For battles, raids and research.",
        group="Combat",
        least=2,
        most=MAX_DIE,
    )
    low_luck: bool = field(
        False,
        "Low luck",
        "The values that fire together are added up. Each full die's worth is a sure hit, and "
        "one die is rolled for the rest.",
        group="Combat",
    )
    repairs: Literal["after_each_battle", "at_a_base"] = field(
        "after_each_battle",
        "Damage is repaired",
        "For units that take several hits. At a base, damage lasts until they begin a turn at one "
        "that repairs.",
        group="Combat",
    )
    bombard_victims_fire: bool = field(
        True, "Bombarded units fire back", "Otherwise they are removed first.", group="Combat"
    )
    bombard_limit: bool = field(
        False,
        "One bombarding ship for each unit landed",
        "The ships with the best values fire.",
        group="Combat",
    )
    transports_last: bool = field(
        False,
        "Transports are lost last",
        "A transport is a ship that has berths and no attack.",
        group="Combat",
    )
    amphibious_retreat: Literal["nobody", "aircraft", "all_but_the_landed"] = field(
        "nobody", "May retreat from a landing", group="Combat"
    )
    stranded_fighters: Literal["island_in_the_zone", "any_adjacent_area"] = field(
        "island_in_the_zone",
        "Aircraft that lose their carrier reach",
        "When defending. With nowhere friendly in reach, they are lost.",
        group="Combat",
    )
    aa_overflight: Literal["combat_move", "both_moves", "neither_move"] = field(
        "combat_move", "Guns fire at passing aircraft in", group="Combat"
    )
    aa_victim: Literal["attacker_chooses", "die_for_each_aircraft"] = field(
        "attacker_chooses", "Losses to guns", group="Combat"
    )
    rockets: Literal["one_a_turn", "one_for_each_area"] = field(
        "one_a_turn",
        "Rockets",
        "One for each area: no area fires twice in a turn, and no factory is hit twice.",
        group="Combat",
    )
    raid_cap: bool = field(
        False,
        "Raids are capped",
        "Each bomber or rocket does at most the area's value in damage.",
        group="Combat",
    )
    raid_damage: Literal["money", "the_factory"] = field(
        "money",
        "Raids and rockets hit",
        "A factory takes up to twice its area's value in damage. Each point lowers its output by "
        "one, until it is repaired for 1 money while buying.",
        group="Combat",
    )

    sub_opening_fire: Literal["attacker", "both_sides"] = field(
        "attacker",
        "First strike for",
        "With both sides, units that strike first do so in defence too, at the same moment.",
        group="Submarines",
    )
    sub_escape: Literal["sailing_away", "submerging"] = field(
        "sailing_away",
        "Ships escape by",
        "A submerged ship stays in its sea, blocks nobody, and surfaces when the turn ends.",
        group="Submarines",
    )
    sub_passage: bool = field(
        False,
        "Pass under enemy ships",
        "Ships that can escape sail through enemies, unless one of those hunts submarines.",
        group="Submarines",
    )
    subs_dive_first: bool = field(
        False,
        "Escape before the battle",
        "Ships that can escape may also do so before the first shot.",
        group="Submarines",
    )
    subs_hide_from_aircraft: bool = field(
        False,
        "Aircraft need a hunter",
        "They hit ships that can escape only while their side has a unit that hunts submarines.",
        group="Submarines",
    )
    subs_block: bool = field(
        True,
        "Submarines block",
        "Otherwise ships sail past enemy ships that can escape.",
        group="Submarines",
    )

    air_opening_fire: bool = field(
        False,
        "Aircraft fire first",
        "On both sides, in every cycle. Their victims are removed before ordinary fire.",
        group="Air war",
    )
    dogfight: bool = field(
        False,
        "Dogfights",
        "While both sides have aircraft in a land battle, they fire at the dogfight value and "
        "hit aircraft first. Bombers attack only land units, and defend as usual.",
        group="Air war",
    )
    dogfight_value: int = field(
        3,
        "Dogfight value",
        "For dogfights, and for interceptors and escorts.",
        group="Air war",
        least=1,
        most=MAX_DIE,
    )
    scramble: bool = field(
        False,
        "Fighters scramble against raids",
        "One for each bomber may intercept, or any number if fighters escort the raid.",
        group="Air war",
    )
    raid_tags_along: bool = field(
        False,
        "Raids tag along with a dogfight",
        "Where there is a dogfight anyway, raiders bomb after its first cycle and escorts join it.",
        group="Air war",
    )
    restrained_powers: tuple[PowerId, ...] = field(
        (),
        "Economic restraint for",
        "These powers aim no raid, rocket or missile at money until an enemy has done so, unless "
        "they pay the penalty.",
        group="Air war",
    )
    restraint_penalty: int = field(
        25,
        "Penalty for striking first",
        "Paid once, and it frees only the power that pays.",
        group="Air war",
        least=0,
        most=MAX_MONEY,
    )

    neutrals: NeutralRule = field(
        "toll",
        "Neutral land",
        "Toll: the first to enter or fly over pays, and owns it. Free: the first to enter owns it. "
        "Impassable: closed, to aircraft too. A garrison is fought instead of paid.",
        group="Movement",
    )
    neutral_toll: int = field(3, "Toll", group="Movement", least=0, most=MAX_MONEY)
    blitz_past_installations: bool = field(
        True, "Blitz past guns and factories", "Otherwise either stops a blitz.", group="Movement"
    )
    blitz_neutrals: bool = field(
        False, "Blitz through neutrals", "Otherwise neutral land stops a blitz.", group="Movement"
    )
    transports_block: bool = field(
        True, "Transports block", "Otherwise ships sail past enemy transports.", group="Movement"
    )
    split_unload: bool = field(
        True, "Ships unload into two areas", "In the non-combat move only.", group="Movement"
    )
    aa_stacking: bool = field(
        False, "Several guns may share an area", "Only one of them fires.", group="Movement"
    )

    research: bool = field(
        True, "Research", "Each die that shows its top face wins a technology.", group="Production"
    )
    named_research: bool = field(
        False,
        "Research has a named goal",
        "The power names one technology before it rolls. Otherwise a die decides which it wins.",
        group="Production",
    )
    research_dice_kept: bool = field(
        False,
        "Research dice are kept",
        "They are rolled again in every turn until they win one technology.",
        group="Production",
    )
    research_cost: int = field(
        5, "Cost of a research die", group="Production", least=1, most=MAX_MONEY
    )
    factory_limit: Literal["new_and_captured", "every_factory"] = field(
        "new_and_captured",
        "Output is limited for",
        "A limited factory places as many units a turn as its area's value, and at least 1.",
        group="Production",
    )
    place_in_hostile_sea: bool = field(
        False, "New ships may appear among enemies", group="Production"
    )
    place_fighters_on_new_carriers: bool = field(
        False,
        "Aircraft may appear on new carriers",
        "On carriers that the power has placed beside the factory in the same turn.",
        group="Production",
    )
    place_fighters_on_old_carriers: bool = field(
        False,
        "And on older carriers",
        "On any of the power's carriers beside the factory.",
        group="Production",
    )
    fighters_join_new_carriers: bool = field(
        False,
        "Older aircraft may board new carriers",
        "While placing, from the factory's area.",
        group="Production",
    )
    unplaced_units: Literal["lost", "kept"] = field(
        "lost", "Units that are not placed are", group="Production"
    )
    factory_sites: bool = field(
        False,
        "Factory sites are limited",
        "A power builds factories only in areas that it starts with, or that name it as a site.",
        group="Production",
    )
    home_share: bool = field(
        False,
        "Half is built at home",
        "At most half of a turn's new units appear outside the home country.",
        group="Production",
    )
    captured_factories_idle: bool = field(
        False,
        "Captured factories are idle",
        "They work again for their first owner.",
        group="Production",
    )

    unpaid_upkeep: Literal["disbands_them", "is_forgiven"] = field(
        "disbands_them",
        "Upkeep that cannot be paid",
        "Bases are paid for first, and then units, the dearest first.",
        group="Production",
    )
    elimination: Literal["never", "its_capitals", "all_its_land", "all_its_land_and_units"] = field(
        "never",
        "A power is out on losing",
        "Checked as each turn ends. One that has no capital must lose all its land instead. The "
        "last side left wins.",
        group="Elimination",
    )
    eliminated_land: Literal["turns_neutral", "goes_to_the_conqueror"] = field(
        "turns_neutral",
        "Its land",
        "An area in which units remain goes to whoever has them.",
        group="Elimination",
    )
    eliminated_units: Literal["vanish", "turn_neutral", "go_to_the_conqueror", "fight_on"] = field(
        "vanish",
        "Its units",
        "A power that fights on still moves and attacks, but neither buys nor collects.",
        group="Elimination",
    )
    eliminated_money: Literal["vanish", "go_to_the_conqueror"] = field(
        "vanish",
        "Its money and stocks",
        "The captor of its capital has taken its money already.",
        group="Elimination",
    )

    def idle_fields(self) -> tuple[str, ...]:
        research = (
            () if self.research else ("research_cost", "named_research", "research_dice_kept")
        )
        kept = ("research_dice_kept",) if self.named_research else ()
        decks = () if self.place_fighters_on_new_carriers else ("place_fighters_on_old_carriers",)
        fates = ("eliminated_land", "eliminated_units", "eliminated_money")
        return (*research, *kept, *decks, *(fates if self.elimination == "never" else ()))
