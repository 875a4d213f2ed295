"""How the log of an influence game reads."""

from engine.play.log import Phrase

_PRICES = {
    "": "{paid:resources}",
    "_for_money": "{cost} money",
    "_for_both": "{cost} money and {paid:resources}",
}
"""By the ending that `World.pay` gives to an entry's kind."""

_PURCHASES = {
    "made": Phrase("{power:powers} produces {goods:resources} for PRICE."),
    "upgraded": Phrase(
        "{power:powers} raises {resource:resources} production to {level} for PRICE."
    ),
    "allied": Phrase("{power:powers} allies with {area:areas}, paying PRICE.", "major"),
    "engaged": Phrase("{power:powers} engages in {region:regions}, paying PRICE.", "major"),
    "imported": Phrase("{power:powers} imports {goods:resources} for PRICE."),
    "invested": Phrase("{power:powers} invests in {area:areas} for PRICE.", "major"),
    "grew": Phrase("{power:powers} reaches growth level {level} for PRICE: +{points} VP.", "major"),
    "deployed": Phrase("{power:powers} sends an army to {region:regions} for PRICE.", "major"),
    "moved": Phrase(
        "{power:powers} moves an army from {origin:regions} to {region:regions} for PRICE.", "major"
    ),
    "based": Phrase(
        "{power:powers} builds a base in {area:areas}, with {armies}, for PRICE.", "major"
    ),
    "asset": Phrase("{power:powers} uses its {asset:assets} for PRICE.", "major"),
    "prospered": Phrase(
        "{power:powers} takes prosperity step {step} for PRICE: +{points} VP and {money} money.",
        "major",
    ),
    "prospered_in_points": Phrase(
        "{power:powers} takes prosperity step {step} for PRICE: +{points} VP.", "major"
    ),
}

PHRASES = {
    "phase": Phrase("{title}", "turn"),
    "turn": Phrase("{power:powers}, turn {turn}", "turn"),
    "order": Phrase("Order of play: {order:powers}."),
    "focus": Phrase("{power:powers} chooses {focus:focuses} focus.", "major"),
    "readied": Phrase("{power:powers} readies {allies:areas}.", "detail"),
    "produced": Phrase("{power:powers} produces {goods:resources}."),
    "surplus": Phrase("{power:powers} sells a surplus of {goods:resources} for {money} money."),
    "cashed": Phrase("{power:powers} spends a card for {money} money."),
    "discarded": Phrase("{power:powers} discards {card}.", "detail"),
    "no_cards": Phrase("{power:powers} has no card left."),
    "executive_order": Phrase("{power:powers} issues its executive order: {action}.", "major"),
    "exhausted": Phrase("{power:powers} exhausts {area:areas}, cutting the price by {value}."),
    "token_moved": Phrase("Its engage token moves from {origin:regions} to {region:regions}."),
    "cube": Phrase("{power:powers} adds a {slot} cube in {region:regions}.", "major"),
    "cube_scores": Phrase(
        "{power:powers} adds a {slot} cube in {region:regions}: +{points} VP.", "major"
    ),
    "cube_pushes": Phrase(
        "{power:powers} adds a temporary cube in {region:regions}, pushing out one of "
        "{leaver:powers}.",
        "major",
    ),
    "exported": Phrase("{power:powers} exports {goods:resources} for {money} money."),
    "no_trade": Phrase("{power:powers} trades nothing."),
    "reinforces": Phrase("{power:powers} reinforces, adding {armies} to its reserve."),
    "airlifted": Phrase("{power:powers} flies {armies} to {region:regions}.", "major"),
    "leftovers": Phrase("{power:powers} gains {money} money for its leftover cards."),
    "leftovers_and_focus": Phrase(
        "{power:powers} gains {money} money for its leftover cards and its focus."
    ),
    "non_player_army": Phrase("{power:powers} adds an army in {region:regions}.", "major"),
    "returns": Phrase("{power:powers} gains {money} money from its investments."),
    "token_cashed": Phrase(
        "{power:powers} discards its engage token in {region:regions} for {money} money."
    ),
    "defended": Phrase(
        "{power:powers} discards its engage token in {region:regions} for {defence} defence."
    ),
    "threatened": Phrase(
        "{power:powers} is threatened by {rivals:powers} in {region:regions}: −{points} VP.",
        "major",
        is_news=True,
    ),
    "unscored": Phrase("{region:regions} does not score: a permanent slot is open."),
    "scored": Phrase("{subject}: {gains}.", "major"),
    "totals": Phrase("VP: {standings}.", "major"),
    **{
        kind + ending: phrase._replace(template=phrase.template.replace("PRICE", price))
        for kind, phrase in _PURCHASES.items()
        for ending, price in _PRICES.items()
    },
}
