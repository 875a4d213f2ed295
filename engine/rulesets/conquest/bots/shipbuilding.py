"""Buying transports for the troops that wait for them, and warships to keep those afloat."""

from collections.abc import Iterator, Sequence

from engine.rulesets.conquest.board.stowage import spare_decks
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.basket import Basket
from engine.rulesets.conquest.bots.estimate import forecast
from engine.rulesets.conquest.bots.outlook import NEAR_SEAS, Outlook
from engine.rulesets.conquest.combat.muster import muster

_TURNS_OF_SAVING = 2.2
_MOST_ESCORTS = 12
_SURE_SINKING = 0.8
_TRIPS_A_SHIP_MAKES = 2
_GARRISON_LEFT_BEHIND = 2
_WORTH_OF_A_BERTH = 0.75


class Shipyard:
    """The needs of a power whose troops must cross the sea."""

    def __init__(self, basket: Basket, outlook: Outlook) -> None:
        self._basket = basket
        self._outlook = outlook
        self._game = basket.game
        ships = basket.on_sale(lambda kind: kind.element == "sea" and kind.hold and kind.move)
        self.transports = sorted(ships, key=self._price_of_a_berth)
        self._yard = outlook.yard if self.transports else None
        berths = self._berths()
        self.spare_berths = berths - max(0, self._waiting() - berths)
        """Next turn's, once the troops that wait now have been shipped."""
        self.is_open = self._yard is not None
        """Whether a new transport could be launched, and would survive."""
        self.is_saving = False
        self.has_foothold = any(basket.game.is_friendly(basket.power, at) for at in outlook.front)

    def _price_of_a_berth(self, ship: str) -> float:
        return self._basket.price(ship) / self._basket.types[ship].hold

    @property
    def freight(self) -> float:
        """What a berth adds to the cost of the troops that fill it."""
        cheapest = map(self._price_of_a_berth, self.transports)
        return next(cheapest, 0) / (_TRIPS_A_SHIP_MAKES if self.has_foothold else 1)

    def buy_escorts(self) -> None:
        """All that the yard needs or none, and then part of what the next sea needs."""
        basket, yard = self._basket, self._yard
        if yard is None:
            return
        fleet = [*self._fleet_near(yard), Unit(basket.power, self.transports[0])]
        # New carriers stand empty until the next turn, unless an ally's aircraft land on them.
        escorts = self._escorts(yard, fleet, self._naval_aircraft(allied=True))
        bill = sum(map(basket.price, escorts))
        if bill > basket.money:
            self.is_open = False
            is_in_sight = bill <= _TURNS_OF_SAVING * self._game.income(basket.power)
            self.is_saving = is_in_sight or self._has_aircraft_enough(yard)
            return
        for escort in escorts:
            fleet += self.buy([escort])
        share = self._outlook.doctrine.share_for_escorts
        budget = share * max(basket.money, self._game.income(basket.power))
        objective = max(self._seas_near(yard), key=lambda sea: self._outlook.beaches.get(sea, 0))
        if objective != yard:
            there = self._game.friendly_units(basket.power, objective)
            fleet += [unit for unit in there if unit.power != basket.power]
        for escort in self._escorts(objective, fleet, self._naval_aircraft(allied=False)):
            budget -= basket.price(escort)
            if budget >= 0:
                self.buy([escort])

    def _has_aircraft_enough(self, yard: str) -> bool:
        """If they outnumber what threatens the yard and it is still closed, more will not help."""
        forces, flying = self._game.forces_of(self._basket.power), self._game.board.aircraft_types
        aircraft = sum(unit.type in flying for _, units in forces for unit in units)
        return aircraft > len(self._outlook.threats.against(yard))

    def break_blockade(self) -> None:
        """Buy enough to sink the strongest fleet that lies between the yard and the best beach."""
        basket, game, power = self._basket, self._game, self._basket.power
        hunters = basket.on_sale(lambda kind: kind.element == "sea" and kind.attack and kind.move)
        blocked = [sea for sea in self._lane() if game.enemy_units(power, sea)]
        if not hunters or not blocked:
            return
        sea = max(blocked, key=lambda sea: len(game.enemy_units(power, sea)))
        flights = game.board.distances(sea, frozenset())
        force = [
            unit
            for area, units in game.forces_of(power)
            for unit in units
            if (kind := basket.types[unit.type]).attack and kind.element != "land"
            if kind.element == "sea" or 2 * flights.get(area, kind.move) <= kind.move
        ]
        hunters.sort(
            key=lambda ship: (
                basket.price(ship) / (basket.types[ship].hits + basket.types[ship].attack)
            )
        )
        while forecast(muster(game, power, sea, force), game.options.die_sides).win < _SURE_SINKING:
            if not (bought := self.buy(hunters[:1])):
                return
            force += bought

    def _lane(self) -> Iterator[str]:
        beaches, sea = self._outlook.beaches, self._yard
        while sea:
            onward = max(
                self._game.board.seas_beside[sea], key=lambda at: beaches.get(at, 0), default=sea
            )
            if beaches.get(onward, 0) <= beaches[sea]:
                return
            yield (sea := onward)

    def buy(self, ships: Sequence[str], count: int = 1) -> list[Unit]:
        bought = self._basket.buy_first(ships, count)
        self.spare_berths += sum(self._basket.types[ship.type].hold for ship in bought)
        return bought

    def _seas_near(self, sea: str) -> Iterator[str]:
        distances = self._outlook.board.sea_distances(sea)
        return (other for other, steps in distances.items() if steps <= NEAR_SEAS)

    def _fleet_near(self, yard: str) -> list[Unit]:
        game, power = self._game, self._basket.power
        nearby = (sea for sea in self._seas_near(yard) if sea != yard)
        return game.friendly_units(power, yard) + [
            unit for sea in nearby for unit in game.own_units(power, sea)
        ]

    def _naval_aircraft(self, allied: bool) -> list[Unit]:
        """Those on land that could reach the yard: an ally's, or else the power's own."""
        game, power = self._game, self._basket.power
        return [
            unit
            for area, distance in game.board.distances(self._yard, frozenset()).items()
            if area not in game.board.seas and game.position.units[area]
            for unit in game.friendly_units(power, area)
            if unit.type in game.board.aircraft_types and (unit.power != power) == allied
            if (kind := game.kind(unit)).lands_on_carriers and distance <= kind.move
        ]

    def _berths(self) -> int:
        """Of the empty ships, and half for those far off, which need two turns to come back."""
        near = list(self._seas_near(self._yard)) if self._yard else []
        return int(
            sum(
                self._basket.types[ship.type].hold * (1 if area in near else 0.5)
                for area, units in self._game.forces_of(self._basket.power)
                if area in self._game.board.seas
                for ship in units
                if not ship.cargo
            )
        )

    def _waiting(self) -> int:
        """The berths needed by the troops in and beside the factories."""
        basket, beside = self._basket, self._game.board.lands_beside
        camps = dict.fromkeys(area for home in basket.factories for area in (home, *beside[home]))
        kinds = (
            basket.types[unit.type]
            for area in camps
            if area not in self._outlook.front
            for unit in self._game.own_units(basket.power, area)
        )
        berths = sum(kind.berths for kind in kinds if kind.element == "land" and kind.fights)
        return berths - _GARRISON_LEFT_BEHIND * basket.troop_berths

    def _escorts(self, sea: str, fleet: list[Unit], aircraft: list[Unit]) -> list[str]:
        basket, types = self._basket, self._basket.types
        empty_decks = max(0, spare_decks(types, fleet))
        fleet, aircraft = fleet + aircraft[:empty_decks], aircraft[empty_decks:]

        def manned(ship: str) -> list[Unit]:
            return [Unit(basket.power, ship), *aircraft[: types[ship].deck]]

        def merit(ship: str) -> float:
            kind, mean = types[ship], sum(types[unit.type].defence for unit in fleet) / len(fleet)
            strength = sum(
                mean * types[unit.type].hits + types[unit.type].defence for unit in manned(ship)
            )
            strength -= 0 if kind.hits_aircraft else kind.defence
            uses = _WORTH_OF_A_BERTH * kind.hold / basket.troop_berths * (self.spare_berths < 0)
            if kind.hunts_submarines and not any(
                types[unit.type].hunts_submarines for unit in fleet
            ):
                uses += sum(enemy.strikes_first for enemy in self._outlook.threats.against(sea))
            return (strength + uses + kind.bombard / 2) / max(1, basket.price(ship))

        ships = basket.on_sale(lambda kind: kind.element == "sea" and kind.defence and kind.move)
        if ships and (sea != self._yard or self._game.options.place_fighters_on_new_carriers):
            ships += basket.on_sale(lambda kind: kind.element == "air" and kind.lands_on_carriers)
        escorts: list[str] = []
        # At the yard, aircraft are placed on new carriers only.
        first_usable = len(fleet) if sea == self._yard else 0
        danger, risk = self._outlook.threats.danger, self._outlook.doctrine.fleet_risk
        while ships and len(escorts) < _MOST_ESCORTS and danger(sea, fleet).win > risk:
            has_room = spare_decks(types, fleet[first_usable:]) > 0
            fitting = [ship for ship in ships if has_room or types[ship].element == "sea"]
            escorts.append(max(fitting, key=merit))
            fleet += manned(escorts[-1])
            del aircraft[: types[escorts[-1]].deck]
        return escorts
