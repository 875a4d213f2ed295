"""What each player can buy, as prices on the types and exceptions on the powers."""

from collections import Counter, defaultdict
from typing import NamedTuple

from engine.rulesets.conquest.schema.limits import MAX_MONEY
from engine.rulesets.conquest.triplea.game_xml import Node
from engine.rulesets.conquest.triplea.reading.game import MONEY, Game
from engine.rulesets.conquest.triplea.reading.units import Catalogue
from model.schema.board import MAX_COUNT


class Offer(NamedTuple):
    money: int
    resources: tuple[tuple[str, int], ...]


def frontier_rules(game: Game, frontier: str) -> list[Node]:
    rules = {rule.get("name"): rule for rule in game.xml.all("production/productionRule")}
    found = []
    for listing in game.xml.all("production/productionFrontier"):
        for entry in listing.all("frontierRules") if listing.get("name") == frontier else ():
            if entry.get("name") not in rules:
                raise game.error(entry, f"there is no production rule “{entry.get('name')}”")
            found.append(rules[entry.get("name")])
    return found


def sold_by(game: Game, rule: Node) -> str | None:
    """The type, if the rule makes exactly one unit."""
    results = rule.all("result")
    if len(results) != 1 or game.quantity(results[0]) != 1:
        return None
    name = results[0].get("resourceOrUnit", "")
    return name if name in game.names["unitType"] else None


def offers_in(game: Game, frontier: str) -> dict[str, Offer]:
    offers: dict[str, Offer] = {}
    for rule in frontier_rules(game, frontier):
        name = sold_by(game, rule)
        if name is None or name in offers:
            sentence = "Purchases of several units, of resources, or of a type at a second price"
            game.note("kept", sentence, rule.get("name", ""))
            continue
        costs: Counter[str] = Counter()
        for cost in rule.all("cost"):
            costs[game.named(cost, "resource", "resource")] += game.quantity(cost)
        money = game.within(costs.pop(MONEY, 0), 0, MAX_MONEY, f"the price of {name}")
        offers[name] = Offer(money, tuple((+costs).items()))
    return offers


def read_prices(game: Game, catalogue: Catalogue, buyers: set[str]) -> dict[str, dict[str, int]]:
    """Sets each type's terms of sale. Returns each player's own prices."""
    offers: dict[str, dict[str, Offer]] = defaultdict(dict)
    for entry in game.xml.all("production/playerProduction"):
        player = game.named(entry, "player", "player")
        for name, offer in offers_in(game, entry.get("frontier", "")).items():
            offers[name][player] = offer
    own: dict[str, dict[str, int]] = defaultdict(dict)
    for name, fields in (catalogue.units | catalogue.bases).items():
        if name not in offers:
            fields["cost"] = None
            continue
        sellers = {
            each: offers[name][each] for each in game.names["player"] if each in offers[name]
        }
        usual = Counter(sellers.values()).most_common(1)[0][0]
        fields["cost"] = usual.money
        fields["resource_cost"] = {
            game.id("resources", resource): min(amount, MAX_COUNT)
            for resource, amount in usual.resources
        }
        if not buyers <= sellers.keys():
            fields["only_for"] = tuple(game.id("powers", player) for player in sellers)
        for player, offer in sellers.items():
            if offer.money != usual.money and name in catalogue.units:
                own[player][game.id("units", name)] = offer.money
            if offer.resources != usual.resources or (offer != usual and name in catalogue.bases):
                game.note("kept", "A player's own price for a factory, or in resources", name)
    return own
