"""Where to put what was bought."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.building import best_site
from engine.rulesets.conquest.bots.garrisons import acceptable_risk
from engine.rulesets.conquest.bots.lending import loan_pays
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.plan import defenders_among, room_for_recruits
from engine.rulesets.conquest.economy.factories import spare_output, working_factories
from engine.rulesets.conquest.economy.placing import Place, placement


def plan_placements(outlook: Outlook, decision: Place) -> list[Action]:
    placer = _Placer(outlook, decision)
    placer.launch_ships()
    placer.man_carriers()
    placer.defend_factories()
    placer.place_the_rest()
    return placer.actions()


class _Placer:
    def __init__(self, outlook: Outlook, decision: Place) -> None:
        self._game = game = outlook.game
        self._decision = decision
        self._power = decision.seat
        self._outlook = outlook
        self._factories = working_factories(game, self._power)
        self._placed: Counter[Action] = Counter()

    def _waiting(self) -> Counter[str]:
        return Counter(self._game.position.ordered_units[self._power])

    def _recruits(self, factory: str) -> list[Unit]:
        game, power = self._game, self._power
        ordered = (Unit(power, unit_type) for unit_type in game.position.ordered_units[power])
        return defenders_among(game, ordered, factory)[: room_for_recruits(game, power, factory)]

    def _place(self, action: Action, wanted: int) -> int:
        count = min(wanted, self._decision.most(self._game, action))
        if count:
            self._decision.carry_out(self._game, replace(action, count=count))
            self._placed[action] += count
        return count

    def _place_in_order(self, unit_type: str, places: Sequence[Action]) -> None:
        """One at a time where the home share binds, since each at home earns a place abroad."""
        lot = 1 if self._game.options.home_share else self._waiting()[unit_type]
        while any(self._place(action, lot) for action in places):
            pass

    def launch_ships(self) -> None:
        board = self._game.board
        ships = [ship for ship in self._waiting() if board.types[ship].element == "sea"]
        if not ships:
            return
        yard = self._outlook.yard
        berths = [(port, sea) for port in self._factories for sea in board.seas_beside[port]]
        berths.sort(key=lambda berth: (berth[1] != yard, -self._outlook.beaches.get(berth[1], 0)))
        for ship in ships:
            self._place_in_order(ship, [placement(ship, *berth) for berth in berths])

    def man_carriers(self) -> None:
        """Not under the home share, which leaves no freedom in the order of placing."""
        game = self._game
        if not game.options.place_fighters_on_new_carriers or game.options.home_share:
            return
        for aircraft in filter(game.board.aircraft_types.__contains__, self._waiting()):
            for port in self._factories:
                for sea in game.board.seas_beside[port]:
                    deck = placement(aircraft, port, sea)
                    if self._decision.most(game, deck) and self._outlook.threats.against(sea):
                        self._place_in_order(aircraft, [deck])

    def defend_factories(self) -> None:
        game, outlook = self._game, self._outlook
        if len(self._factories) == 1:
            return
        for factory in sorted(self._factories, key=outlook.worth, reverse=True):
            troops = self._recruits(factory)
            needed = outlook.threats.needed(
                factory,
                game.friendly_units(self._power, factory),
                [[unit] for unit in troops],
                acceptable_risk(outlook, factory),
            )
            if needed is not None or factory in game.board.capitals[self._power]:
                for unit_type, count in Counter(unit.type for unit in troops[:needed]).items():
                    self._place(placement(unit_type, factory, factory), count)

    def place_the_rest(self) -> None:
        ranked = self._factories
        if len(ranked) > 1:
            ranked = sorted(ranked, key=self._appeal, reverse=True)
        # Types that few factories can build choose first.
        for unit_type in sorted(self._waiting(), key=self._outlets):
            kind = self._game.board.types[unit_type]
            if kind.element == "sea":
                continue
            factories = ranked
            if kind.loan:
                factories = sorted(ranked, key=lambda area: not loan_pays(self._outlook, area))
            self._place_in_order(unit_type, [placement(unit_type, at, at) for at in factories])

    def _outlets(self, unit_type: str) -> int:
        return spare_output(self._game, self._power, self._factories, (), unit_type)

    def _appeal(self, factory: str) -> tuple[float, float]:
        game, threats = self._game, self._outlook.threats
        present = game.friendly_units(self._power, factory)
        reinforced = [*present, *self._recruits(factory)]
        saved = threats.exposure(factory, present) - threats.exposure(factory, reinforced)
        return saved, self._outlook.marching.get(factory, 0)

    def actions(self) -> list[Action]:
        """Those at home come first, as the home share asks, and carriers before their aircraft."""
        home = self._game.board.homes[self._power]
        actions = [replace(action, count=count) for action, count in self._placed.items()]
        actions.sort(key=lambda action: action.path[0] not in home)
        flying = self._game.board.aircraft_types
        actions.sort(key=lambda action: action.item in flying and len(action.path) > 1)
        for base in self._game.position.ordered_bases[self._power]:
            if site := best_site(self._outlook, base, 0, must_build=True):
                actions.append(Action("build", base, path=(site,)))
                self._decision.carry_out(self._game, actions[-1])
        return actions
