"""A tiny ruleset that exists only in tests, to prove that the core and editor hold no rules.

In its turn a power may claim one area next to its own, and succeeds if a die beats the area's
stubbornness. With intrigue it may instead scheme for an area in secret, spy on the others'
schemes, or hoard coins.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from engine.play.bots import Bot
from engine.play.game import Game
from engine.play.host import Host
from engine.play.log import Phrase
from engine.play.rounds import Checkpoint
from engine.play.steps import Action, Decision, Option, Refusal
from engine.play.view import AreaView, Piece, Table, View
from engine.ruleset import Ruleset
from model.adjacency import neighbours
from model.schema.board import Area
from model.schema.catalogues import UnitType
from model.schema.markers import Badge, Brush
from model.schema.record import Id, field
from model.schema.scenario import Options, Scenario


class ToyArea(Area):
    stubbornness: Annotated[int, Badge(), Brush()] = field(0, "Stubbornness", least=0, most=6)


class ToyUnit(UnitType):
    ferry: bool = field(False, "Ferry")


class ToyOptions(Options):
    polite: bool = field(False, "Polite", "Nobody claims what another power owns.")
    intrigue: bool = field(False, "Intrigue", "Powers may scheme, spy and hoard.")


class ToyScenario(Scenario):
    options: ToyOptions = field(ToyOptions(), "Rule options")
    areas: Mapping[Id, ToyArea] = field({}, "Areas")
    units: Mapping[Id, ToyUnit] = field({}, "Unit types")

    def measures(self):
        return {"coins": "coins"}


@dataclass
class ToyPosition:
    owners: dict[str, str | None]
    units: dict[str, tuple[tuple[str | None, str, int], ...]]
    coins: dict[str, int]
    schemes: dict[str, str]

    def copy(self):
        return ToyPosition(
            dict(self.owners), dict(self.units), dict(self.coins), dict(self.schemes)
        )


@dataclass(frozen=True)
class Claim(Decision):
    name = "claim"

    def prompt(self, game):
        return "Claim an area."

    def options(self, game):
        for area in game.claimable(self.seat):
            yield Option(f"Claim {area}", Action("claim", path=(area,)))
        if game.scenario.options.intrigue:
            for area in game.position.owners:
                yield Option(f"Scheme for {area}", Action("scheme", area))
            yield Option("Spy", Action("spy"))
            yield Option("Hoard coins", Action("hoard", count=3))
        yield Option("Pass", Action("pass"))

    def answer(self, game, action):
        most = {replace(each.action, count=1): each.action.count for each in self.options(game)}
        if not 1 <= action.count <= most.get(replace(action, count=1), 0):
            raise Refusal("claiming", "Claim one area next to your own, or pass.")
        if action.verb == "scheme":
            game.position.schemes[self.seat] = action.item
            game.note("scheme", power=self.seat, area=action.item, secret=self.seat)
        if action.verb == "spy":
            game.note("spied", areas=list(game.position.schemes.values()), secret=self.seat)
        if action.verb == "hoard":
            game.change_money(self.seat, action.count)
        if action.path and game.dice.roll(6) > game.scenario.areas[action.path[0]].stubbornness:
            game.change_owner(action.path[0], self.seat)
            game.note("claimed", power=self.seat, area=action.path[0])


class ToyGame(Game):
    def claimable(self, power):
        polite = self.options.polite
        return [
            area
            for area, nearby in neighbours(self.scenario).items()
            if self.owner(area) != power
            and not (polite and self.owner(area))
            and any(self.owner(other) == power for other in nearby)
        ]

    def round_steps(self):
        turns = [(Claim(power), Checkpoint("turn_end")) for power in self.scenario.powers]
        return [step for turn in turns for step in turn]

    def view(self, seat=None):
        areas = {
            area: AreaView(owner, (), tuple(Piece(*unit) for unit in self.unit_counts(area)))
            for area, owner in self.position.owners.items()
        }
        coins = {power: (coins,) for power, coins in self.position.coins.items()}
        scheme = self.position.schemes.get(seat)
        remarks = (f"You scheme for {scheme}.",) if scheme else ()
        return View(areas, Table(("Coins",), coins), self.round_name(), remarks=remarks)

    def seen_by(self, seat):
        twin, schemes = super().seen_by(seat), self.position.schemes
        twin.position.schemes = {power: area for power, area in schemes.items() if power == seat}
        return twin

    def broken_invariants(self):
        return (f"{power} is in debt" for power, coins in self.position.coins.items() if coins < 0)

    def owner(self, area):
        return self.position.owners[area]

    def income(self, power):
        return list(self.position.owners.values()).count(power)

    def unit_counts(self, area):
        return self.position.units.get(area, ())

    def measure(self, power, measure):
        return self.position.coins[power]

    def place_units(self, power, area, units):
        placed = tuple((power, unit, count) for unit, count in units.items())
        self.position.units[area] = self.unit_counts(area) + placed
        return dict(units)

    def change_owner(self, area, power):
        self.position.owners[area] = power

    def change_money(self, power, amount):
        self.position.coins[power] = max(0, self.position.coins[power] + amount)


class GreedyBot(Bot):
    def choose(self, game, decision):
        return next(decision.options(game)).action


class ToyHost(Host):
    has_secrets = True
    corrections = ("add_units", "set_owner", "give_money", "take_money")
    makes_scenarios = True


class ToyRuleset(Ruleset):
    title = "Toy"
    summary = "Claim one area a turn."
    schema = ToyScenario
    phrases: ClassVar = {
        "claimed": Phrase("{power:powers} claims {area:areas}.", "major"),
        "scheme": Phrase("{power:powers} schemes for {area:areas}."),
        "spied": Phrase("Spies report schemes for {areas:areas}.", reveals=True),
    }
    host = ToyHost()
    bots: ClassVar = {"standard": GreedyBot}

    def start(self, scenario, dice):
        owners = {area_id: area.owner for area_id, area in scenario.playable_areas().items()}
        game = ToyGame(
            scenario, ToyPosition(owners, {}, dict.fromkeys(scenario.powers, 0), {}), dice
        )
        for force_id, force in scenario.forces.items():
            game.place_units(force.power, scenario.area_of(force_id), {force.unit: force.count})
        return game

    def totals(self, scenario):
        owners = [area.owner for area in scenario.areas.values()]
        return Table(("Areas",), {power: (owners.count(power),) for power in scenario.powers})

    def standing_refusal(self, scenario, unit, area):
        if unit not in scenario.units or area not in scenario.areas:
            return None
        floats, is_sea = scenario.units[unit].element == "sea", scenario.areas[area].kind == "sea"
        return None if floats == is_sea else "It is out of its element there."

    def carries(self, scenario, carrier, cargo):
        return carrier in scenario.units and scenario.units[carrier].ferry and cargo != carrier
