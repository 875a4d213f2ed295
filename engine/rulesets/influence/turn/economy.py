"""Trade, Invest and Develop."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.menu import DONE, Menu
from engine.play.steps import Action
from engine.rulesets.influence.board.world import Price, World
from engine.rulesets.influence.turn.cubes import AddInfluence
from engine.rulesets.influence.turn.producing import Produce, most_produced, produce, recipe
from model.sentences import counted


def trade_quota(game: World, seat: str) -> int:
    return -(-len(game.player(seat).allies) // game.options.allies_per_unit)


@dataclass(frozen=True)
class Export(Menu[World]):
    name = "export"
    rule = "Trade"
    exported: tuple[str, ...] = ()

    def types_left(self, game: World) -> int:
        return game.scenario.powers[self.seat].export_types - len(self.exported)

    def prompt(self, game: World) -> str:
        types, quota = counted(self.types_left(game), "type"), trade_quota(game, self.seat)
        return f"Trade: export up to {types}, at most {quota} of each. Imports come next."

    def actions(self, game: World) -> Iterator[Action]:
        if self.types_left(game):
            stock, quota = game.player(self.seat).stock, trade_quota(game, self.seat)
            for key, kind in game.scenario.resources.items():
                most = min(stock[key], quota)
                if most and kind.export_price and key not in self.exported:
                    yield Action("export", key, most)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        return "Export nothing" if action == DONE else game.name("resources", action.item)

    def perform(self, game: World, action: Action) -> None:
        if action == DONE:
            game.push(Import(self.seat, self.exported))
            return
        player = game.player(self.seat)
        money = action.count * game.scenario.resources[action.item].export_price
        player.stock[action.item] -= action.count
        player.money += money
        game.note("exported", power=self.seat, goods={action.item: action.count}, money=money)
        game.push(replace(self, exported=(*self.exported, action.item)))


@dataclass(frozen=True)
class Import(Menu[World]):
    name = "import"
    rule = "Trade"
    exported: tuple[str, ...] = ()
    imported: tuple[str, ...] = ()

    def types_left(self, game: World) -> int:
        return game.scenario.powers[self.seat].import_types - len(self.imported)

    def prompt(self, game: World) -> str:
        types, quota = counted(self.types_left(game), "type"), trade_quota(game, self.seat)
        return f"Trade: import up to {types}, at most {quota} of each."

    def actions(self, game: World) -> Iterator[Action]:
        if self.types_left(game):
            player, quota = game.player(self.seat), trade_quota(game, self.seat)
            for key, kind in game.scenario.resources.items():
                if kind.import_price and key not in self.exported + self.imported:
                    room, means = kind.cap - player.stock[key], player.money // kind.import_price
                    if most := min(quota, room, means):
                        yield Action("import", key, most)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        return "Import nothing" if action == DONE else game.name("resources", action.item)

    def perform(self, game: World, action: Action) -> None:
        if action == DONE:
            if not self.exported + self.imported:
                game.note("no_trade", power=self.seat)
            return
        price = Price(action.count * game.scenario.resources[action.item].import_price)
        game.pay(self.seat, price, "imported", goods={action.item: action.count})
        game.gain(self.seat, action.item, action.count)
        game.push(replace(self, imported=(*self.imported, action.item)))


def invest_cost(game: World, country: str) -> int:
    return (
        game.options.invest_cost + game.options.invest_cost_per_value * game.board.values[country]
    )


@dataclass(frozen=True)
class Invest(Menu[World]):
    name = "invest"
    rule = "Invest"
    asks_always = True

    def prompt(self, game: World) -> str:
        return "Invest: exhaust a ready ally, and add influence in its region."

    def actions(self, game: World) -> Iterator[Action]:
        player = game.player(self.seat)
        for ally in game.ready_allies(self.seat):
            if ally not in player.investments and invest_cost(game, ally) <= player.money:
                yield Action("invest", path=(ally,))

    def label(self, game: World, action: Action) -> str:
        return f"Invest in {game.name('areas', action.path[0])}"

    def perform(self, game: World, action: Action) -> None:
        player, ally = game.player(self.seat), action.path[0]
        player.exhausted += (ally,)
        player.investments += (ally,)
        game.pay(self.seat, Price(invest_cost(game, ally)), "invested", area=ally)
        game.push(AddInfluence(self.seat, game.board.region_of[ally]))


@dataclass(frozen=True)
class Develop(Menu[World]):
    """A level of growth is named by its row in the scenario's table."""

    name = "develop"
    rule = "Develop"
    produced: tuple[str, ...] = ()

    def prompt(self, game: World) -> str:
        left = game.options.develop_types - len(self.produced)
        if self.produced:
            return f"Develop: produce up to {counted(left, 'more type')}."
        return f"Develop: buy your next level of growth, or produce up to {counted(left, 'type')}."

    def actions(self, game: World) -> Iterator[Action]:
        seat, scenario = self.seat, game.scenario
        if not self.produced:
            level = game.player(seat).growth + 1
            for row, offer in enumerate(scenario.growth):
                if offer.level == level and game.can_pay(seat, Price(offer.money, offer.resources)):
                    yield Action("grow", str(row))
        if len(self.produced) < game.options.develop_types:
            for key in scenario.resources:
                if key not in self.produced and most_produced(game, seat, key):
                    yield Action("make", key)
        if self.produced:
            yield DONE

    def label(self, game: World, action: Action) -> str:
        if action.verb == "grow":
            offer = game.scenario.growth[int(action.item)]
            return f"Level {offer.level}: {offer.points:+} VP"
        return "Produce no more" if action == DONE else game.name("resources", action.item)

    def perform(self, game: World, action: Action) -> None:
        seat, player = self.seat, game.player(self.seat)
        if action.verb == "grow":
            offer = game.scenario.growth[int(action.item)]
            player.growth += 1
            player.points += offer.points
            price = Price(offer.money, offer.resources)
            game.pay(seat, price, "grew", level=offer.level, points=offer.points)
        elif action != DONE:
            game.push(replace(self, produced=(*self.produced, action.item)))
            if any(recipe(game, action.item)):
                game.push(Produce(seat, (action.item,)))
            else:
                produce(game, seat, action.item, most_produced(game, seat, action.item))
