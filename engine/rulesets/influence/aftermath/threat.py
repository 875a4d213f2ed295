"""The VP that a power loses where rivals outweigh it in its zone of interest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from engine.play.menu import DONE, Menu
from engine.play.steps import Action
from engine.rulesets.influence.board.world import World, without


def threats(game: World, seat: str, armies: Mapping[str, int], shield: int = 0) -> list[str]:
    """The rivals whose threat exceeds its defence, in a region of its zone with these armies."""
    defence = armies.get(seat, 0) + game.focus_of(seat).defence + shield
    return [
        rival
        for rival in game.board.rivals[seat]
        if armies.get(rival) and armies[rival] + game.focus_of(rival).threat > defence
    ]


def token_defence(game: World, seat: str, region: str) -> int:
    return game.options.engage_defence * len(game.allies_in(seat, region))


@dataclass(frozen=True)
class Defend(Menu[World]):
    name = "defend"
    rule = "threat"
    shielded: tuple[str, ...] = ()
    """The regions whose engage tokens it has discarded."""

    def dangers(self, game: World) -> dict[str, list[str]]:
        """The threats in each region that has any."""
        seat, found = self.seat, {}
        for region in game.board.zones[seat]:
            shield = token_defence(game, seat, region) if region in self.shielded else 0
            if rivals := threats(game, seat, game.position.arenas[region].armies, shield):
                found[region] = rivals
        return found

    def prompt(self, game: World) -> str:
        return "Your zone is threatened. You may discard an engage token to defend its region."

    def actions(self, game: World) -> Iterator[Action]:
        if engaged := game.player(self.seat).engaged:
            yield from (Action("defend", key) for key in self.dangers(game) if key in engaged)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        if action == DONE:
            return "Accept the loss"
        return f"Defend {game.name('regions', action.item)}"

    def perform(self, game: World, action: Action) -> None:
        seat, player = self.seat, game.player(self.seat)
        if action != DONE:
            player.engaged = without(player.engaged, action.item)
            defence = token_defence(game, seat, action.item)
            game.note("defended", power=seat, region=action.item, defence=defence)
            game.push(replace(self, shielded=(*self.shielded, action.item)))
            return
        for region, rivals in self.dangers(game).items():
            loss = game.options.threat_loss * len(rivals)
            player.points -= loss
            game.note("threatened", power=seat, region=region, rivals=rivals, points=loss)
