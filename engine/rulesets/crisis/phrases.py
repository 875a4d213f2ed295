"""How the log reads."""

from collections.abc import Mapping

from engine.play.log import Phrase

_P, _A, _U = "{power:powers}", "{area:areas}", "{units:units}"

_PHRASES = {
    # The turn.
    "phase": Phrase("{name}", "turn"),
    "collects": Phrase(f"{_P} collects {{what}}."),
    "gain": Phrase(f"{_P} gains {{what}}: {{reason}}.", "detail"),
    "none_to_gain": Phrase(f"{_P} has no {{marker}} left to gain: {{reason}}.", "detail"),
    "reserves": Phrase(f"{_P} puts its {{what}} in reserve.", "detail"),
    "builds": Phrase(f"{_P} builds {_U}."),
    "lays_down": Phrase(f"{_P} starts on {_U}, for next turn."),
    "pool_add": Phrase(f"{_P} adds {_U} to its force pool.", "detail"),
    "pool_remove": Phrase(f"{_P} takes {_U} out of its force pool.", "detail"),
    "disband": Phrase(f"{_P} disbands {_U}."),
    "drawn": Phrase("Drawn: {what}.", "detail", "wipe", reveals=True),
    "trump": Phrase(f"{_P} trumps with its {{what}}.", mark="wipe"),
    "reject": Phrase(f"{_P} rejects its {{what}}."),
    "no_room": Phrase(f"{_P} has no room for its {{what}}, which goes back to the pool."),
    "places": Phrase(f"{_P} places {_U} in {_A}."),
    "upgrades": Phrase(f"{_P} upgrades {{plain:units}} in {_A} to {{better:units}}."),
    "last_crisis": Phrase("The last crisis marker ends the turn.", "major"),
    "takes_intel": Phrase(f"{_P} takes Intel."),
    "reroll": Phrase(f"{_P} spends Intel against a roll of {{roll}}."),
    "redraw": Phrase(f"{_P} spends Intel, and the counter goes back."),
    # Crises.
    "crisis": Phrase("Crisis ({roll}): {headline}.", "major"),
    "crisis_passes": Phrase("There is nobody for it to strike.", "detail"),
    "weakened": Phrase(f"{_P} has effectiveness {{dice}} for this turn."),
    "stays_loyal": Phrase(f"{_P} keeps {_A} ({{roll}})."),
    "defects": Phrase(f"{_A} breaks with {_P} ({{roll}}).", "major"),
    "damaged": Phrase(f"{{resource:resources}} in {_A} is damaged.", part="note"),
    "discovered": Phrase(f"{_A} gains a resource: {{resource:resources}}."),
    # Politics.
    "action_passed": Phrase(f"{_P} resolves to {{aim}} ({{roll}})."),
    "action_failed": Phrase(f"{_P} fails to {{aim}} ({{roll}})."),
    "diplomacy_won": Phrase(f"{_P} brings {_A} over to its side ({{roll}}).", "major"),
    "diplomacy_failed": Phrase(f"{_P} courts {_A} in vain ({{roll}})."),
    "commitment": Phrase(f"{_P} commits to {{level}}.", "major"),
    "allied": Phrase("{members:powers} are allies.", "major"),
    "declines_alliance": Phrase(f"{_P} declines an alliance with {{proposer:powers}}."),
    "leaves_alliance": Phrase(f"{_P} leaves its alliance with {{members:powers}}.", "major"),
    "war": Phrase(f"{_P} goes to war with {{victim:powers}}.", "major"),
    "joins_war": Phrase(f"{_P} joins the war against {{foes:powers}}.", "major"),
    "limited_war": Phrase("The peace is over: limited war.", "major"),
    "global_war": Phrase("Global war. The game will end after {last}.", "major"),
    "offers_armistice": Phrase(f"{_P} offers an armistice."),
    "fights_on": Phrase(f"{_P} fights on."),
    "armistice": Phrase(f"{_P} signs an armistice with {{others:powers}}.", "major"),
    "stability_held": Phrase(f"{_P} passes a stability test ({{reason}}: {{roll}}).", "detail"),
    "stability_fell": Phrase(f"{_P} is now {{level}} ({{reason}}: {{roll}})."),
    "stability_rose": Phrase(f"{_P} is now {{level}}."),
    "collapse": Phrase(f"{_P} collapses ({{reason}}: {{roll}}).", "major"),
    "surrender_roll": Phrase(f"{_P} rolls {{roll}}, and surrenders on {{number}} or less."),
    "new_government": Phrase(f"{_P} has a new government, and is {{level}}."),
    "exhausted": Phrase(f"{_P} is exhausted.", "major"),
    "surrender": Phrase(f"{_P} surrenders.", "major"),
    # Civil wars.
    "civil_war": Phrase(f"Civil war breaks out in {_A}.", "major"),
    "intervenes": Phrase(f"{_P} sends aid to {{faction}} in {_A}."),
    "factions_fight": Phrase(
        f"Civil war in {_A}: {{right}} {{right_roll}}, against {{left}} {{left_roll}}."
    ),
    "aid_lost": Phrase(f"{_P} loses aid in {_A}.", "detail"),
    "civil_war_won": Phrase(f"The civil war in {_A} is won by {{faction}}.", "major"),
    "client_state": Phrase(f"The victory is decisive, and {_P} takes control of {_A}.", "major"),
    "favoured": Phrase(f"{_P} gets a winner marker in {_A}."),
    "faction_expands": Phrase(f"{_A} goes over to {{faction}} ({{roll}}).", "major"),
    "faction_held_off": Phrase(f"{_A} holds out against {{faction}} ({{roll}}).", "detail"),
    "faction_driven_out": Phrase(f"{{faction}} must give up {_A}.", "major"),
    "lands_united": Phrase("The civil war of the divided lands is won by {faction}.", "major"),
    # Military actions.
    "stands_still": Phrase(f"{_P} takes no military action."),
    "war_production": Phrase(f"{_P} turns {{what}} into builds.", "detail"),
    "deployment": Phrase(f"{_P} deploys.", "detail"),
    "deploy": Phrase(f"{_P} moves {_U} to {{to:areas}}.", "minor", "move"),
    "regroup": Phrase(f"{_P} regroups {_U} to {{to:areas}}.", "detail"),
    "withdraws": Phrase(f"{_P} returns {_U} from {_A} to the cup."),
    "returns": Phrase(f"{_P} brings {_U} back to {{to:areas}}.", "detail"),
    "retreats": Phrase(f"{_P} retreats {_U} to {{to:areas}}."),
    "destroyed": Phrase(f"{_P} loses {_U} in {_A}, with nowhere to go."),
    "minor_destroyed": Phrase(f"{_U} is left behind in {_A}, and lost."),
    "advances": Phrase(f"{_P} activates {_U} in {{origin:areas}}.", "detail", "attack"),
    "supports": Phrase(f"{_P} supports with {_U} from {{origin:areas}}.", "detail", "attack"),
    "operation": Phrase(f"{_P} launches its {{what}} against {_A}."),
    "surprise_attack": Phrase(
        f"{_P} surprises {{victim:powers}} with a {{what}} against {_A}.", "major"
    ),
    # Combat.
    "battle": Phrase(f"Battle for {_A}: {_U} against {{against:units}}.", "minor", "battle"),
    "augmented": Phrase(f"{_P} augments the attack by {{bonus}}.", "detail", part="note"),
    "attack_roll": Phrase("Attacker: {roll}.", "detail", part="attack_dice"),
    "defence_roll": Phrase("Defender: {roll}.", "detail", part="defence_dice"),
    "combat_won": Phrase("The attacker wins the {combat}, {attack} to {defence}.", part="note"),
    "combat_lost": Phrase("The defender wins the {combat}, {defence} to {attack}.", part="note"),
    "combat_tied": Phrase("The {combat} is tied at {attack}.", part="note"),
    "attacker_loses": Phrase(f"The attacker loses {_U}.", part="attack_losses"),
    "defender_loses": Phrase(f"The defender loses {_U}.", part="defence_losses"),
    "turned_over": Phrase(f"{_P} turns {{better:units}} over to {{plain:units}}.", part="note"),
    "disaster": Phrase(
        f"The battle for {_A} is a disaster for {{losers:powers}}.", "major", part="note"
    ),
    "bombs": Phrase("A bomber rolls {roll}, needing {needed}.", "detail", part="note"),
    "conquers": Phrase(f"{_P} conquers {_A}.", "major", part="outcome"),
    "retakes": Phrase(f"{_P} retakes {_A}.", "major", part="outcome"),
    "liberates": Phrase(f"{_P} liberates {_A} for {{to:powers}}.", "major", part="outcome"),
    "captures": Phrase(f"{_P} captures the base in {_A}.", "major", part="outcome"),
    "held": Phrase(f"The attack on {_A} fails.", part="outcome"),
    "raid_won": Phrase(f"The raid on {_A} succeeds.", part="outcome"),
}

_NEWS = {
    *("gain", "none_to_gain", "no_room", "weakened", "stays_loyal", "defects"),
    *("action_passed", "action_failed", "diplomacy_won", "diplomacy_failed", "declines_alliance"),
    *("stability_held", "stability_fell", "collapse", "exhausted", "surrender"),
    *("conquers", "retakes", "liberates", "captures", "held", "raid_won"),
}
PHRASES: Mapping[str, Phrase] = {
    kind: phrase._replace(is_news=kind in _NEWS) for kind, phrase in _PHRASES.items()
}
