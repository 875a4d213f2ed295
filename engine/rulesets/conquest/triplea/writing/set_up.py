"""Owners, units, money, prices, alliances and canals: each is rewritten only where it differs."""

from collections import Counter, defaultdict
from typing import TypeAlias

from engine.rulesets.conquest.schema.costs import Costly
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea.game_xml import node
from engine.rulesets.conquest.triplea.reading.forces import PLACEMENTS
from engine.rulesets.conquest.triplea.reading.game import MONEY, Game
from engine.rulesets.conquest.triplea.reading.production import Offer, frontier_rules, sold_by
from engine.rulesets.conquest.triplea.writing.draft import Draft
from engine.rulesets.conquest.triplea.writing.names import Naming
from engine.rulesets.conquest.triplea.writing.settings import options_of
from model.adjacency import adjacent_pairs
from model.geometry.shapes import Pair, pair
from model.schema.record import name_of

Stack: TypeAlias = Counter[tuple[str | None, str, int]]
"""By power, TripleA's name of the type, and hits taken."""

_OWNERS = "initialize/ownerInitialize/territoryOwner"
_GIVEN = "initialize/resourceInitialize/resourceGiven"


def stacks_of(scenario: ConquestScenario, game: Game, naming: Naming) -> dict[str, Stack]:
    """By area. What is read back has a base that does not produce among its units."""
    names = {game.id("units", name): name for name in naming.all("bases").values()}
    names |= naming.all("units")
    stacks: dict[str, Stack] = defaultdict(Counter)
    for key, force in scenario.forces.items():
        if area := scenario.area_of(key):
            stacks[area][force.power, names[force.unit], force.damage] += force.count
    for key, record in scenario.playable_areas().items():
        stacks[key].update((record.owner, naming("bases", base), 0) for base in record.bases)
    return stacks


def offers_of(scenario: ConquestScenario, power: str, naming: Naming) -> dict[str, Offer]:
    """By TripleA's name. A lend-lease cargo would be of no use there."""

    def offer(price: int, kind: Costly) -> Offer:
        costs = kind.resource_cost.items()
        return Offer(price, tuple((naming("resources", key), amount) for key, amount in costs))

    offers = {
        name: offer(price, scenario.units[key])
        for key, name in naming.all("units").items()
        if (price := scenario.list_price(power, key)) is not None and not scenario.units[key].loan
    }
    for key, base in scenario.bases.items():
        if base.cost is not None and base.is_sold_to(power) and base.produces:
            offers[naming("bases", key)] = offer(base.cost, base)
    return offers


def canals_of(scenario: ConquestScenario) -> dict[Pair, str]:
    adjacent = set(adjacent_pairs(scenario)) if scenario.shapes else None
    return {
        pair(*link.between): key
        for key, link in scenario.links.items()
        if scenario.is_canal(link) and link.controlled_by
        if adjacent is None or pair(*link.between) in adjacent
    }


class SetUpWriter:
    def __init__(
        self, draft: Draft, game: Game, old: ConquestScenario, new: ConquestScenario, naming: Naming
    ) -> None:
        self._draft, self._game, self._old, self._new, self._name = draft, game, old, new, naming

    def write(self) -> None:
        self._alliances()
        self._owners()
        self._units()
        self._canals()
        self._support()
        self._prices()
        for power in self._new.powers:
            self._treasury(power)

    def _alliances(self) -> None:
        old, new, draft = self._old, self._new, self._draft
        allied = {each.get("player") for each in draft.xml.all("playerList/alliance")}
        has_changed = False
        for power, name in self._name.all("powers").items():
            is_new = name not in allied and not new.powers[power].imported_as
            if old.side_of(power) != new.side_of(power) or is_new:
                draft.remove("playerList/alliance", player=name)
                alliance = self._name.alliance(new.side_of(power))
                draft.xml.section("playerList").add("alliance", player=name, alliance=alliance)
                has_changed = True
        if has_changed and draft.xml.all("initialize/relationshipInitialize"):
            draft.remove("initialize/relationshipInitialize")
            draft.lose("The kept relationships at the start, since the alliances have changed")

    def _owners(self) -> None:
        for key, name in self._name.all("areas").items():
            owner = self._new.areas[key].owner
            if owner != self._old.areas[key].owner:
                self._draft.remove(_OWNERS, territory=name)
                if owner:
                    self._add(_OWNERS, territory=name, owner=self._name("powers", owner))

    def _units(self) -> None:
        old, new = (stacks_of(each, self._game, self._name) for each in (self._old, self._new))
        for key, name in self._name.all("areas").items():
            if old[key] == new[key]:
                continue
            self._draft.remove(PLACEMENTS, territory=name)
            for (power, unit, hits), count in new[key].items():
                owner = power and self._name("powers", power)
                self._add(
                    PLACEMENTS,
                    unitType=unit,
                    territory=name,
                    quantity=count,
                    owner=owner,
                    hitsTaken=hits or None,
                )
            unplaced = (each for each in self._game.unplaced if each.get("territory") == name)
            self._draft.xml.section(PLACEMENTS.rpartition("/")[0]).extend(unplaced)

    def _treasury(self, power: str) -> None:
        name = self._name("powers", power)
        old, new = (
            {MONEY: each.starting_money(power)}
            | {self._name("resources", key): n for key, n in each.powers[power].stocks.items()}
            for each in (self._old, self._new)
        )
        for resource in (each for each in old | new if old.get(each) != new.get(each)):
            self._draft.remove(_GIVEN, player=name, resource=resource)
            self._add(_GIVEN, player=name, resource=resource, quantity=new.get(resource, 0))
        bid = self._new.powers[power].bid
        if bid != self._old.powers[power].bid or not self._new.triplea:
            self._draft.set_property(f"{name} bid", bid)

    def _canals(self) -> None:
        old, new = canals_of(self._old), canals_of(self._new)

        def facts(
            scenario: ConquestScenario, key: str | None
        ) -> tuple[str, tuple[str, ...]] | None:
            link = scenario.links.get(key or "")
            return (link.name, link.controlled_by) if link else None

        taken = {each.text("canalName") for each in self._game.of_kind("Canal")}
        for ends in old | new:
            if facts(self._old, old.get(ends)) == facts(self._new, new.get(ends)):
                continue
            if ends in old:
                self._draft.detach(self._game.origins["links", old[ends]])
                taken.discard(self._old.links[old[ends]].name)
            if ends in new:
                title = name_of(self._new.links, new[ends])
                title = self._name.unused(f"{title} 2" if title in taken else title, "canals")
                shores = self._name.listed("areas", self._new.links[new[ends]].controlled_by)
                options = options_of(canalName=title, landTerritories=shores)
                for sea in ends:
                    self._draft.attach(
                        "territory", self._name("areas", sea), "canalAttachment", "Canal", options
                    )

    def _support(self) -> None:
        draft, everyone = self._draft, self._name.listed("powers", self._new.powers)
        for key, name in self._name.all("units").items():
            given = self._new.units[key].support
            if given == self._old.units[key].support:
                continue
            draft.detach(self._game.origins.get(("units", key), ()))
            draft.amend(("unitType", name, "unitAttachment"), {"artillery": [(None, "")]}, {})
            for support in given:
                bonuses = defaultdict(list)
                bonuses[support.attack].append("offence")
                bonuses[support.defence].append("defence")
                for bonus in filter(None, bonuses):
                    options = options_of(
                        unitType=self._name.listed("units", support.units or self._new.units),
                        faction="allied",
                        side=":".join(bonuses[bonus]),
                        dice="strength",
                        bonus=bonus,
                        number=support.count,
                        bonusType="support",
                        players=everyone,
                    )
                    draft.attach(
                        "unitType", name, f"supportAttachment_{key}", "UnitSupport", options
                    )

    def _prices(self) -> None:
        """A player whose prices differ gets a new list, which keeps the rules that still hold."""
        game, production = self._game, self._draft.xml.section("production")
        frontiers = {
            each.get("player"): each.get("frontier", "")
            for each in production.all("playerProduction")
        }
        rules: dict[tuple[str, Offer], str] = {}
        lists: dict[tuple[str, ...], str] = {}
        for power, name in self._name.all("powers").items():
            is_new = name not in frontiers and not self._new.powers[power].imported_as
            old, new = (offers_of(each, power, self._name) for each in (self._old, self._new))
            if old == new and not is_new:
                continue
            kept = frontier_rules(game, frontiers.get(name, ""))
            kept = [
                each for each in kept if old.get(sold := sold_by(game, each) or "") == new.get(sold)
            ]
            listed = [each.get("name", "") for each in kept]
            covered = {sold_by(game, each) for each in kept}
            for unit, offer in (
                (unit, offer) for unit, offer in new.items() if unit not in covered
            ):
                if (unit, offer) not in rules:
                    rules[unit, offer] = self._rule(unit, offer)
                listed.append(rules[unit, offer])
            self._draft.remove("production/playerProduction", player=name)
            if listed and tuple(listed) not in lists:
                lists[tuple(listed)] = self._name.unused("production")
                frontier = production.add("productionFrontier", name=lists[tuple(listed)])
                frontier.extend(node("frontierRules", name=each) for each in listed)
            if listed:
                production.add("playerProduction", player=name, frontier=lists[tuple(listed)])
        if self._new.options.raid_damage == "the_factory" and not production.all("repairRule"):
            self._repairs()

    def _rule(self, unit: str, offer: Offer, tag: str = "productionRule", verb: str = "buy") -> str:
        name = self._name.unused(f"{verb}_{unit}")
        rule = self._draft.xml.section("production").add(tag, name=name)
        for resource, amount in ((MONEY, offer.money), *offer.resources):
            rule.add("cost", resource=resource, quantity=amount)
        rule.add("result", resourceOrUnit=unit, quantity=1)
        return name

    def _repairs(self) -> None:
        factories = [
            self._name("bases", key) for key, base in self._new.bases.items() if base.produces
        ]
        rules = [self._rule(name, Offer(1, ()), "repairRule", "repair") for name in factories]
        if rules:
            production, name = self._draft.xml.section("production"), self._name.unused("repair")
            production.add("repairFrontier", name=name).extend(
                node("repairRules", name=each) for each in rules
            )
            for player in self._name.all("powers").values():
                production.add("playerRepair", player=player, frontier=name)

    def _add(self, path: str, **attributes: object) -> None:
        parents, _, tag = path.rpartition("/")
        self._draft.xml.section(parents).add(tag, **attributes)
