"""Strategic assets, each of which works once."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.menu import Menu
from engine.play.steps import Action
from engine.rulesets.influence.board.world import Price, World, without
from engine.rulesets.influence.turn.cubes import AddInfluence, open_slots
from engine.rulesets.influence.turn.military import armies_text


def asset_price(game: World, asset: str) -> Price:
    return Price(game.scenario.assets[asset].money, game.scenario.assets[asset].resources)


def most_airlifted(game: World, seat: str, asset: str) -> int:
    kind = game.scenario.assets[asset]
    return min(kind.armies, game.reserve(seat) - kind.resources.get(game.board.armies, 0))


@dataclass(frozen=True)
class UseAsset(Menu[World]):
    """The item is a region. For an airlift, the detail is the number of armies."""

    name = "use_asset"
    rule = "strategic assets"
    asks_always = True
    asset: str

    def is_airlift(self, game: World) -> bool:
        return game.scenario.assets[self.asset].effect == "airlift"

    def prompt(self, game: World) -> str:
        deed = "fly reserve armies to" if self.is_airlift(game) else "add influence in"
        return f"{game.name('assets', self.asset)}: {deed} any region."

    def actions(self, game: World) -> Iterator[Action]:
        if not game.can_pay(self.seat, asset_price(game, self.asset)):
            return
        regions = game.position.arenas
        if self.is_airlift(game):
            for count in range(most_airlifted(game, self.seat, self.asset), 0, -1):
                yield from (Action("airlift", region, detail=str(count)) for region in regions)
        else:
            yield from (Action("summit", region) for region in regions if open_slots(game, region))

    def label(self, game: World, action: Action) -> str:
        region = game.name("regions", action.item)
        if action.detail:
            return f"Fly {armies_text(int(action.detail))} to {region}"
        return f"Add influence in {region}"

    def perform(self, game: World, action: Action) -> None:
        seat, player, region = self.seat, game.player(self.seat), action.item
        player.assets = without(player.assets, self.asset)
        game.pay(seat, asset_price(game, self.asset), "asset", asset=self.asset)
        if action.detail:
            game.send_from_reserve(seat, region, count := int(action.detail))
            game.note("airlifted", power=seat, region=region, armies=armies_text(count))
        else:
            game.push(AddInfluence(seat, region))
