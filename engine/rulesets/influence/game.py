"""An influence game, as the engine meets it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

from engine.play.steps import Step
from engine.play.view import View
from engine.rulesets.influence.aftermath.returns import returns_of
from engine.rulesets.influence.board.position import FACE_DOWN
from engine.rulesets.influence.board.world import World, without
from engine.rulesets.influence.sequence import round_steps
from engine.rulesets.influence.table.view import view_of


class InfluenceGame(World):
    def round_steps(self) -> Sequence[Step[Any]]:
        return round_steps(self)

    def view(self, seat: str | None = None) -> View:
        return view_of(self, seat)

    def seen_by(self, seat: str) -> Self:
        twin = super().seen_by(seat)
        for power, player in twin.position.players.items():
            if power != seat:
                player.hand = (FACE_DOWN,) * len(player.hand)
                player.pile = (FACE_DOWN,) * len(player.pile)
                player.discards = (FACE_DOWN,) * len(player.discards)
        return twin

    def broken_invariants(self) -> Iterator[str]:
        scenario, position = self.scenario, self.position
        placed: Counter[str] = Counter()
        for seat, player in position.players.items():
            placed.update(player.allies)
            if player.money < 0:
                yield f"{seat} is in debt"
            for key, amount in player.stock.items():
                if not 0 <= amount <= scenario.resources[key].cap:
                    yield f"{seat} has {amount} {key}"
            cards = player.hand + player.pile + player.discards
            if sorted(cards) != sorted(scenario.powers[seat].deck.cards()):
                yield f"{seat} has lost or gained a card"
            for marked in (player.exhausted, player.investments, player.bases):
                if len(set(marked).intersection(player.allies)) != len(marked):
                    yield f"{seat} has marked a country twice, or one that is not its ally"
            if len(player.engaged) > min(len(set(player.engaged)), self.options.engage_tokens):
                yield f"{seat} has too many engage tokens out"
        for key, arena in position.arenas.items():
            placed.update(arena.offered + arena.pile)
            slots = len(scenario.regions[key].temporary_slots)
            if arena.open_slots < 0 or len(arena.temporary) > slots:
                yield f"{key} has more cubes than slots"
            if any(count < 1 for count in arena.armies.values()):
                yield f"{key} lists a power that has no army there"
        yield from (
            f"{key} is in {placed[key]} places" for key in self.board.values if placed[key] != 1
        )

    # What conditions read.

    def owner(self, area: str) -> str | None:
        players = self.position.players
        ally_of = (seat for seat, player in players.items() if area in player.allies)
        return next(ally_of, self.position.homelands.get(area))

    def income(self, power: str) -> int:
        return returns_of(self, power) if power in self.position.players else 0

    def unit_counts(self, area: str) -> Iterable[tuple[str | None, str, int]]:
        """A region's armies stand in its first country, and are of the first unit type."""
        region = self.board.region_of.get(area)
        if region is None or self.board.countries[region][0] != area:
            return ()
        unit = next(iter(self.scenario.units), "")
        return [(power, unit, n) for power, n in self.position.arenas[region].armies.items()]

    def stock(self, power: str, resource: str) -> int:
        return self.player(power).stock[resource] if power in self.position.players else 0

    def measure(self, power: str, measure: str) -> int:
        if measure == "armies":
            return self.armies_on_map(power)
        if measure == "cubes":
            return sum(arena.cubes().get(power, 0) for arena in self.position.arenas.values())
        if power not in self.position.players:
            return 0
        player = self.player(power)
        return len(player.allies) if measure == "allies" else int(getattr(player, measure))

    # What events do.

    def place_units(self, power: str | None, area: str, units: Mapping[str, int]) -> dict[str, int]:
        if power is None or area not in self.board.region_of:
            return {}
        self.add_armies(power, self.board.region_of[area], sum(units.values()))
        return dict(units)

    def change_owner(self, area: str, power: str | None) -> None:
        """A lost ally takes its investment and base with it. One with no player joins the pile."""
        position, region, former = self.position, self.board.region_of.get(area), self.owner(area)
        if region is None:
            position.homelands[area] = power
            return
        if former == power:
            return
        if former:
            player, arena = self.player(former), position.arenas[region]
            player.allies = without(player.allies, area)
            player.exhausted = without(player.exhausted, area)
            player.investments = without(player.investments, area)
            player.bases = without(player.bases, area)
            position.arenas[region] = arena._replace(pile=(*arena.pile, area))
        if power and power in position.players:
            self.make_ally(power, area)
        else:
            self.refill_offer(region)

    def change_money(self, power: str, amount: int) -> None:
        if player := self.position.players.get(power):
            player.money = max(0, player.money + amount)

    def change_stock(self, power: str, resource: str, amount: int) -> None:
        if player := self.position.players.get(power):
            cap = self.scenario.resources[resource].cap
            player.stock[resource] = min(max(0, player.stock[resource] + amount), cap)
