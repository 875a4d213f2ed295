"""Selecting and playing cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.menu import DONE
from engine.play.steps import Action, Option
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.orders import Pick
from engine.rulesets.operational.organisation.arrivals import arrive
from engine.rulesets.operational.schema.boxes import AVAILABLE, FLOWN
from model.schema.record import name_of


def play_card(game: War, power: str, key: str) -> None:
    card, position = game.scenario.cards[key], game.position
    game.note("card", power=power, card=key)
    position.cards_played += ((power, key),)
    position.cards_in_force += (key,)
    game.gain(power, card.points.purse)
    for unit_type, count in card.units.items():
        for _ in range(count):
            arrive(game, game.new_unit(power, unit_type))
    for enemy in game.enemies_of(power) if card.grounds_enemy_air else ():
        for unit in (*game.units_of(enemy, "air", AVAILABLE), *game.units_of(enemy, "air", FLOWN)):
            game.put(unit._replace(box=FLOWN, lost=1))
    if card.fortifies:
        game.push(Fortify(power, card.fortifies))


@dataclass(frozen=True)
class SelectCard(Pick):
    """In the game's first turn, and in each month's. Opening cards take the place of the first."""

    name = "select_card"
    rule, requirement = "cards", "Select one of the cards on offer, or none."

    def _opening(self, game: War) -> list[str]:
        return [
            key
            for key, card in game.scenario.cards.items()
            if game.options.cards and game.round == 1 and card.is_opening
            if card.power in (None, self.seat)
        ]

    def prompt(self, game: War) -> str:
        return "Select this month's card."

    def options(self, game: War) -> Iterator[Option]:
        cards = game.scenario.cards
        if game.options.cards and 1 in (game.round, game.date.week) and not self._opening(game):
            for key, card in cards.items():
                is_left = card.repeats or (self.seat, key) not in game.position.cards_played
                is_due = not card.is_opening and game.round >= card.first_turn
                if is_left and is_due and card.power in (None, self.seat):
                    yield Option(name_of(cards, key), Action("play", key))
        yield Option("Play none", DONE)

    def perform(self, game: War, action: Action) -> None:
        for key in self._opening(game) if action == DONE else (action.item,):
            play_card(game, self.seat, key)


@dataclass(frozen=True)
class Fortify(Pick):
    name = "fortify"
    rule, requirement = "fortifications", "Choose one of your improved defences."
    left: int

    def prompt(self, game: War) -> str:
        return f"Choose an improved defence to fortify. The card allows {self.left} more."

    def options(self, game: War) -> Iterator[Option]:
        for area, defences in game.position.defences.items():
            if defences == "improved" and game.are_friends(self.seat, game.owner(area)):
                yield Option(f"Fortify {game.place_name(area)}", Action("fortify", path=(area,)))

    def perform(self, game: War, action: Action) -> None:
        game.position.defences[action.path[0]] = "fortified"
        game.note("fortified", power=self.seat, area=action.path[0])
        if self.left > 1:
            game.push(replace(self, left=self.left - 1))
