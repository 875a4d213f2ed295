"""The placing phase: what was bought comes onto the map."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action
from engine.rulesets.conquest.board.stowage import spare_decks
from engine.rulesets.conquest.board.units import Unit, without
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule
from engine.rulesets.conquest.economy.factories import (
    is_raised,
    just_placed,
    outlets,
    placement_caps,
    site_caps,
    sources,
)
from model.schema.record import name_of

_ON_ORDER = Rule("placement", "Only {most} {item} are waiting to be placed.")
_JOINING = Rule("placement", "{most} {item} can board the new carriers in {area}.")


def placement(unit_type: str, factory: str, area: str) -> Action:
    return Action("place", unit_type, path=(factory,) if area == factory else (factory, area))


@dataclass(frozen=True)
class Place(CappedMenu):
    name = "place"
    rule = Rule(
        "placement",
        "Units that were bought appear at a factory of yours, and ships in a sea beside one. "
        "A base goes on land that you own.",
    )
    closing = "Finish placing"

    def prompt(self, game: War) -> str:
        return "Place what you have bought."

    def candidates(self, game: War) -> Iterator[Action]:
        for unit_type in dict.fromkeys(game.position.ordered_units[self.seat]):
            for factory in sources(game, self.seat, unit_type):
                for area in outlets(game, unit_type, factory):
                    yield placement(unit_type, factory, area)
        for base in dict.fromkeys(game.position.ordered_bases[self.seat]):
            for area in game.areas_of(self.seat):
                if area not in game.board.seas:
                    yield Action("build", base, path=(area,))
        yield from self._boardings(game) if game.options.fighters_join_new_carriers else ()

    def _boardings(self, game: War) -> Iterator[Action]:
        for factory in dict.fromkeys(game.position.turns[self.seat].placed_at):
            present = dict.fromkeys(unit.type for unit in game.own_units(self.seat, factory))
            for unit_type in filter(game.board.aircraft_types.__contains__, present):
                for sea in game.board.seas_beside[factory]:
                    yield Action("board", unit_type, path=(factory, sea))

    def _boarders(self, game: War, action: Action) -> list[Unit]:
        (factory, sea), power = action.path, self.seat
        new = [unit for unit in game.own_units(power, sea) if unit == just_placed(power, unit.type)]
        room = min(spare_decks(game.board.types, new), game.spare_decks(power, sea))
        fits = sea in game.board.standing[action.item]
        waiting = [unit for unit in game.own_units(power, factory) if unit.type == action.item]
        return waiting[: max(0, room)] if fits else []

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        if action.verb == "board":
            yield Cap(len(self._boarders(game, action)), _JOINING)
        elif action.verb == "build":
            yield from site_caps(game, self.seat, action.item, action.path[0])
        else:
            yield from placement_caps(game, self.seat, action.item, action.path[0], action.path[-1])
            yield Cap(game.position.ordered_units[self.seat].count(action.item), _ON_ORDER)

    def label(self, game: War, action: Action) -> str:
        *factory, area = (game.board.names[area] for area in action.path)
        if action.verb == "build":
            return f"Build {name_of(game.scenario.bases, action.item)} in {area}"
        if action.verb == "board":
            unit = name_of(game.scenario.units, action.item)
            return f"Put {unit} from {factory[0]} aboard in {area}"
        source = f", from {factory[0]}" if factory else ""
        return f"Place {name_of(game.scenario.units, action.item)} in {area}{source}"

    def carry_out(self, game: War, action: Action) -> None:
        if action.verb == "build":
            self._build(game, action.item, action.path[0])
        elif action.verb == "board":
            self._board(game, action)
        else:
            self._place(game, action)
        game.push(self)

    def run(self, game: War) -> None:
        if game.options.unplaced_units == "kept":
            return
        position, power = game.position, self.seat
        if units := position.ordered_units[power]:
            game.note("unplaced", power=power, units=dict(Counter(units)))
        if bases := position.ordered_bases[power]:
            game.note("unplaced_bases", power=power, bases=list(bases))
        position.ordered_units[power] = position.ordered_bases[power] = ()

    def _place(self, game: War, action: Action) -> None:
        position, power, count = game.position, self.seat, action.count
        factory, area, turn = action.path[0], action.path[-1], position.turns[self.seat]
        position.ordered_units[power] = without(
            position.ordered_units[power], [action.item] * count
        )
        if is_raised(game, action.item):
            turn = turn._replace(raised=turn.raised + ((area, action.item),) * count)
        else:
            turn = turn._replace(
                placed_at=turn.placed_at + (factory,) * count,
                placed_types=turn.placed_types + (action.item,) * count,
            )
        position.turns[power] = turn
        game.add_units(area, [just_placed(power, action.item)] * count)
        game.note("place", power=power, units={action.item: count}, area=area)

    def _board(self, game: War, action: Action) -> None:
        boarders, (factory, sea) = self._boarders(game, action)[: action.count], action.path
        game.remove_units(factory, boarders)
        game.add_units(sea, [unit.rested()._replace(spent=True) for unit in boarders])
        game.note("board", power=self.seat, units={action.item: action.count}, area=sea)

    def _build(self, game: War, base: str, area: str) -> None:
        position, power, turn = game.position, self.seat, game.position.turns[self.seat]
        position.ordered_bases[power] = without(position.ordered_bases[power], [base])
        position.bases[area] += (base,)
        if game.scenario.bases[base].produces:
            position.factory_builders.setdefault(area, power)
        position.turns[power] = turn._replace(bases_built=(*turn.bases_built, (area, base)))
        game.note("build", power=power, base=base, area=area)
