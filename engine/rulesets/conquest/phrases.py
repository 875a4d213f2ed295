"""How the log of a conquest game reads."""

from collections.abc import Mapping

from engine.play.log import Phrase

_WHO = "{power:powers}"
_UNITS = "{units:units}"
_AREA = "{area:areas}"
_FROM = "from {origin:areas}"
_DICE = "{rolls:dice}, needing {needs:dice}. Hits: {hits}."
_SURE = "adds up to {total}. Sure hits: {hits}."
_MISSILE = f"{_WHO} fires a missile from {_UNITS} in {{origin:areas}}"
_TALLY = "It lost {lost:units}, and the defenders {killed:units}."
_GARRISON = "against a garrison of {against:units}."
_DEFENDERS = "against {against:units} of {defenders:powers}."

PHRASES: Mapping[str, Phrase] = {
    "turn": Phrase(_WHO, "turn"),
    "no_attack": Phrase(f"{_WHO} may not attack in this turn: {{rule:special_rules}}."),
    "rule_begins": Phrase("{rule:special_rules}: {text}", "major"),
    "rule_is_over": Phrase("{rule:special_rules} ends.", "major"),
    "rule_ends": Phrase("{rule:special_rules} ends for {freed:powers}.", "major"),
    "eliminated": Phrase(f"{_WHO} is eliminated.", "major"),
    "eliminated_by": Phrase(f"{_WHO} is eliminated by {{by:powers}}.", "major"),
    "inherit": Phrase(f"{_AREA} passes to {_WHO}."),
    # The economy.
    "bid": Phrase(f"{_WHO} spends {{amount}} of its bid on {_UNITS} in {_AREA}."),
    "bid_kept": Phrase(f"{_WHO} keeps {{amount}} of its bid as money."),
    "research": Phrase(
        f"{_WHO} spends {{amount}} on research, and rolls {{rolls:dice}}.", is_news=True
    ),
    "research_again": Phrase(f"{_WHO} rolls its research dice again: {{rolls:dice}}."),
    "income_dice": Phrase(f"{_WHO} rolls {{rolls:dice}}, and collects {{amount}} more."),
    "board": Phrase(f"{_WHO} puts {_UNITS} aboard a new carrier in {_AREA}."),
    "recruit": Phrase(f"{_WHO} recruits {_UNITS}."),
    "breakthrough": Phrase(f"{_WHO} develops {{technology:technologies}}.", "major", is_news=True),
    "buy": Phrase(f"{_WHO} buys {_UNITS} for {{bill}}."),
    "buy_base": Phrase(f"{_WHO} buys {{count}} {{base:bases}} for {{bill}}."),
    "cash": Phrase(f"{_WHO} cashes {_UNITS} in {_AREA} for {{amount}}."),
    "place": Phrase(f"{_WHO} places {_UNITS} in {_AREA}."),
    "build": Phrase(f"{_WHO} builds 1 {{base:bases}} in {_AREA}.", "major"),
    "unplaced": Phrase(f"{_WHO} does not place {_UNITS}, and loses them."),
    "unplaced_bases": Phrase(f"{_WHO} does not build {{bases:bases}}, and loses the money."),
    "collect": Phrase(f"{_WHO} collects {{amount}}, and has {{money}}."),
    "yield": Phrase(f"{_WHO} stocks {{amount}} {{resource:resources}}."),
    "upkeep": Phrase(f"{_WHO} pays {{bill}} in upkeep."),
    "disband": Phrase(f"{_WHO} cannot pay for {_UNITS} in {_AREA}, and disbands them.", "major"),
    "derelict": Phrase(
        f"{_WHO} cannot pay for its {{base:bases}} in {_AREA}, and loses it.", "major"
    ),
    "repair": Phrase(f"{_WHO} repairs {_UNITS} in {_AREA}."),
    "loan": Phrase(f"Lend-lease from {_WHO} pays {{borrower:powers}} {{amount}}.", "major"),
    # Movement.
    "move": Phrase(f"{_WHO} moves {_UNITS} {_FROM} to {_AREA}.", mark="move"),
    "move_laden": Phrase(
        f"{_WHO} moves {_UNITS}, carrying {{cargo:units}}, {_FROM} to {_AREA}.", mark="move"
    ),
    "advance": Phrase(f"{_WHO} sends {_UNITS} {_FROM} into {_AREA}.", mark="attack"),
    "advance_laden": Phrase(
        f"{_WHO} sends {_UNITS}, carrying {{cargo:units}}, {_FROM} into {_AREA}.", mark="attack"
    ),
    "fly_raid": Phrase(f"{_WHO} sends {_UNITS} {_FROM} to bomb {_AREA}.", mark="attack"),
    "fly_escort": Phrase(f"{_WHO} sends {_UNITS} {_FROM} as escort to {_AREA}.", mark="attack"),
    "emplane": Phrase(f"{_WHO} loads {_UNITS} for an airlift from {_AREA}.", "detail"),
    "deplane": Phrase(f"{_WHO} sets {_UNITS} down in {_AREA}.", "detail"),
    "airdrop": Phrase(f"{_WHO} drops {_UNITS} {_FROM} on {_AREA}.", mark="attack"),
    "load": Phrase(f"{_WHO} embarks {_UNITS} {_FROM} in {_AREA}.", mark="move"),
    "unload": Phrase(f"{_WHO} puts {_UNITS} ashore in {_AREA}.", mark="move"),
    "assault": Phrase(f"{_WHO} orders {_UNITS} to land in {_AREA}.", "detail", "attack"),
    "toll": Phrase(f"{_WHO} pays {{amount}} to enter neutral {_AREA}."),
    "shot_down": Phrase(f"Guns in {_AREA} shoot down {_UNITS} of {_WHO}."),
    "crash": Phrase(f"{_WHO} loses {_UNITS} in {_AREA}, with nowhere to land."),
    "divert": Phrase(f"{_WHO} lands {_UNITS} from a lost carrier in {_AREA}.", mark="move"),
    # Battles.
    "land": Phrase(f"{_WHO} lands {_UNITS} in {_AREA}.", mark="attack"),
    "landing_blocked": Phrase(f"Enemy ships keep {_WHO} from landing {_UNITS} in {_AREA}."),
    "battle": Phrase(f"{_WHO} attacks {_AREA} with {_UNITS}, {_DEFENDERS}", mark="battle"),
    "battle_rule": Phrase("{text}", "detail", part="note"),
    "battle_neutral": Phrase(f"{_WHO} attacks {_AREA} with {_UNITS}, {_GARRISON}", mark="battle"),
    "surprise": Phrase(
        f"{_WHO} attacks {_AREA} by surprise with {_UNITS}, {_DEFENDERS}", "major", "battle"
    ),
    "surprise_neutral": Phrase(
        f"{_WHO} attacks {_AREA} by surprise with {_UNITS}, {_GARRISON}", "major", "battle"
    ),
    "hold_landing": Phrase("The landing waits for the air strike.", "detail"),
    "fire_anti_air": Phrase(f"Guns in {_AREA} roll {_DICE}", "detail"),
    "fire_opening": Phrase(f"The first strike rolls {_DICE}", "detail"),
    "fire_air_strike": Phrase(f"The attacking aircraft roll {_DICE}", "detail"),
    "fire_opening_defence": Phrase(f"The defenders' first strike rolls {_DICE}", "detail"),
    "fire_air_defence": Phrase(f"The defending aircraft roll {_DICE}", "detail"),
    "fire_missile": Phrase(f"The missile rolls {_DICE}", "detail"),
    "fire_at_guns": Phrase(f"The strike at the guns rolls {_DICE}", "detail"),
    "fire_surprise": Phrase(f"The surprise strike rolls {_DICE}", "detail"),
    "fire_bombardment": Phrase(f"The bombardment rolls {_DICE}", "detail"),
    "fire_attack": Phrase(f"The attackers roll {_DICE}", "detail"),
    "fire_defence": Phrase(f"The defenders roll {_DICE}", "detail"),
    "attacker_sure_hits": Phrase(f"The attackers' fire {_SURE}", "detail"),
    "defender_sure_hits": Phrase(f"The defenders' fire {_SURE}", "detail"),
    "attacker_damaged": Phrase(f"The attackers take a hit on {_UNITS}, and fight on.", "detail"),
    "defender_damaged": Phrase(f"The defenders take a hit on {_UNITS}, and fight on.", "detail"),
    "attacker_loses": Phrase(f"The attackers lose {_UNITS}.", "detail"),
    "defender_loses": Phrase(f"The defenders lose {_UNITS}.", "detail"),
    "escape": Phrase(f"{_WHO} slips {_UNITS} away to {_AREA}.", mark="move"),
    "submerge": Phrase(f"{_WHO} submerges {_UNITS} in {_AREA}."),
    "retreat": Phrase(f"{_WHO} retreats {_FROM} to {_AREA} with {_UNITS}.", mark="move"),
    "withdraw": Phrase(f"{_WHO} withdraws {_UNITS} from the battle for {_AREA}."),
    "battle_won": Phrase(f"{_WHO} wins the battle for {_AREA}. {_TALLY}"),
    "battle_lost": Phrase(f"{_WHO} is beaten off in {_AREA}. {_TALLY}"),
    "battle_drawn": Phrase(f"{_WHO} clears {_AREA} but has nothing left there. {_TALLY}"),
    "stand_off": Phrase(f"{_WHO} comes to a stand-off in {_AREA}: nobody can hit. {_TALLY}"),
    "raid": Phrase(f"{_WHO} raids the factory in {_AREA} with {_UNITS}.", mark="battle"),
    "scramble": Phrase(f"{_WHO} scrambles {_UNITS} over {_AREA}."),
    "intercepted": Phrase(f"{_WHO} is intercepted over {_AREA}. {_TALLY}"),
    "missile": Phrase(f"{_MISSILE} at the units in {_AREA}.", mark="attack"),
    "missile_at_factory": Phrase(f"{_MISSILE} at the factory in {_AREA}.", mark="attack"),
    "missile_stopped": Phrase(f"Guns in {_AREA} shoot the missile down."),
    "missile_result": Phrase(f"The missile destroys {_UNITS} in {_AREA}."),
    "penalty": Phrase(f"{_WHO} pays a penalty of {{amount}} for striking first at money.", "major"),
    "restraint_ends": Phrase("Economic restraint ends for {freed:powers}.", "major"),
    "rocket": Phrase(f"{_WHO} fires a rocket {_FROM} at {_AREA}.", mark="attack"),
    "damage_dice": Phrase("The damage dice show {rolls:dice}.", "detail"),
    "damage": Phrase(f"The damage in {_AREA} costs {_WHO} {{amount}}."),
    "factory_damage": Phrase(f"The factory in {_AREA} now has {{amount}} damage."),
    "mend": Phrase(f"{_WHO} spends {{amount}} on repairing the factory in {_AREA}."),
    # Changes of owner.
    "capture": Phrase(f"{_WHO} captures {_AREA} from {{loser:powers}}.", "major"),
    "occupy": Phrase(f"{_WHO} occupies neutral {_AREA}.", "major"),
    "liberate": Phrase(f"{_WHO} liberates {_AREA} for {{owner:powers}}.", "major"),
    "plunder": Phrase(
        f"The capital of {{loser:powers}} has fallen. {_WHO} takes its treasury of {{amount}}.",
        "major",
    ),
    "hand_back": Phrase(f"{_WHO} hands {_AREA} back to {{owner:powers}}.", "major"),
    "raze": Phrase(f"{_WHO} razes the {{base:bases}} in {_AREA}.", "major"),
    "seize": Phrase(f"{_WHO} takes over {_UNITS} in {_AREA}."),
    "destroy": Phrase(f"{_WHO} destroys {_UNITS} in {_AREA}."),
}
