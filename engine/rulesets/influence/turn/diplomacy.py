"""Improve and Engage, which are paid for with diplomacy and by exhausting allies."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.menu import Menu
from engine.play.steps import Action, Step
from engine.rulesets.influence.board.world import Price, World, without
from engine.rulesets.influence.turn.cubes import AddInfluence

PAY = Action("pay")


def discounts(game: World, seat: str) -> dict[str, int]:
    """For each region where it has allies, the most that the ready ones take off a price."""
    player, board = game.player(seat), game.board
    found: dict[str, int] = {}
    for ally in player.allies:
        region = board.region_of[ally]
        found[region] = found.get(region, 0) + board.values[ally] * (ally not in player.exhausted)
    return found


def engage_cost(game: World, seat: str, region: str) -> int:
    return max(0, game.scenario.regions[region].engage_cost - game.focus_of(seat).engage_discount)


@dataclass(frozen=True)
class Improve(Menu[World]):
    name = "improve"
    rule = "Improve"
    asks_always = True

    def prompt(self, game: World) -> str:
        return "Improve relations: choose a country on offer as your ally."

    def actions(self, game: World) -> Iterator[Action]:
        diplomacy = game.player(self.seat).stock[game.board.diplomacy]
        areas, help_in = game.scenario.areas, discounts(game, self.seat)
        for region, arena in game.position.arenas.items():
            means = diplomacy + help_in.get(region, 0)
            for country in arena.offered:
                if areas[country].value <= means and self.seat not in areas[country].barred:
                    yield Action("ally", path=(country,))

    def label(self, game: World, action: Action) -> str:
        return f"Ally with {game.name('areas', action.path[0])}"

    def perform(self, game: World, action: Action) -> None:
        country, board = action.path[0], game.board
        game.push(Bargain(self.seat, board.region_of[country], board.values[country], country))


@dataclass(frozen=True)
class Engage(Menu[World]):
    name = "engage"
    rule = "Engage"
    asks_always = True

    def prompt(self, game: World) -> str:
        return "Engage: choose a region where you have an ally, and add influence there."

    def actions(self, game: World) -> Iterator[Action]:
        diplomacy = game.player(self.seat).stock[game.board.diplomacy]
        for region, discount in discounts(game, self.seat).items():
            if engage_cost(game, self.seat, region) <= diplomacy + discount:
                yield Action("engage", region)

    def label(self, game: World, action: Action) -> str:
        return f"Engage in {game.name('regions', action.item)}"

    def perform(self, game: World, action: Action) -> None:
        seat, region = self.seat, action.item
        game.push(
            Bargain(seat, region, engage_cost(game, seat, region)),
            AddInfluence(seat, region),
            PlaceToken(seat, region),
        )


@dataclass(frozen=True)
class Bargain(Menu[World]):
    """Settles the price of a new ally or, without a country, of engaging."""

    name = "bargain"
    rule = "paying diplomacy"
    region: str
    price: int
    country: str | None = None

    def prompt(self, game: World) -> str:
        region = game.name("regions", self.region)
        what = game.name("areas", self.country) if self.country else f"Engaging in {region}"
        return f"{what} costs {self._due(game).in_words(game.scenario)}. Allies there can cut that."

    def actions(self, game: World) -> Iterator[Action]:
        if self.price:
            exhausted = game.player(self.seat).exhausted
            for ally in game.allies_in(self.seat, self.region):
                if ally not in exhausted and game.board.values[ally]:
                    yield Action("exhaust", path=(ally,))
        if game.can_pay(self.seat, self._due(game)):
            yield PAY

    def label(self, game: World, action: Action) -> str:
        if action == PAY:
            return f"Pay {self._due(game).in_words(game.scenario)}"
        return f"Exhaust {game.name('areas', action.path[0])}"

    def perform(self, game: World, action: Action) -> None:
        seat = self.seat
        if action != PAY:
            ally = action.path[0]
            game.player(seat).exhausted += (ally,)
            game.note("exhausted", power=seat, area=ally, value=game.board.values[ally])
            game.push(replace(self, price=max(0, self.price - game.board.values[ally])))
        elif self.country:
            game.pay(seat, self._due(game), "allied", area=self.country)
            game.make_ally(seat, self.country)
        else:
            game.pay(seat, self._due(game), "engaged", region=self.region)

    def _due(self, game: World) -> Price:
        return Price(0, {game.board.diplomacy: self.price})


@dataclass(frozen=True)
class PlaceToken(Step[World]):
    name = "place_token"
    seat: str
    region: str

    def run(self, game: World) -> None:
        player = game.player(self.seat)
        if self.region in player.engaged:
            return
        if len(player.engaged) < game.options.engage_tokens:
            player.engaged += (self.region,)
        else:
            game.push(MoveToken(self.seat, self.region))


@dataclass(frozen=True)
class MoveToken(Menu[World]):
    name = "move_token"
    rule = "engage tokens"
    region: str

    def prompt(self, game: World) -> str:
        region = game.name("regions", self.region)
        return f"All your engage tokens are out. Choose the one that moves to {region}."

    def actions(self, game: World) -> Iterator[Action]:
        return (Action("move_token", region) for region in game.player(self.seat).engaged)

    def label(self, game: World, action: Action) -> str:
        return f"Move the token from {game.name('regions', action.item)}"

    def perform(self, game: World, action: Action) -> None:
        player = game.player(self.seat)
        player.engaged = (*without(player.engaged, action.item), self.region)
        game.note("token_moved", power=self.seat, origin=action.item, region=self.region)
