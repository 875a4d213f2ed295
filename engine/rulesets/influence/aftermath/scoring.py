"""Scoring: regions, abilities, majority tokens, and at the end whatever is left unused."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.influence.board.position import Arena, ScoreLine, ScoreSheet
from engine.rulesets.influence.board.world import World
from engine.rulesets.influence.schema.abilities import Ability
from engine.rulesets.influence.schema.catalogues import Majority

UNUSED = {"assets": "Unused strategic assets", "order": "Unused executive order"}


def places(standings: Mapping[str, tuple[int, ...]]) -> dict[str, int]:
    """From 0. Those who tie all take the lowest place that they span."""
    return {
        who: sum(other >= own for other in standings.values()) - 1 for who, own in standings.items()
    }


def prize(prizes: Sequence[int], place: int) -> int:
    return prizes[place] if place < len(prizes) else 0


def region_places(arena: Arena) -> dict[str, int]:
    """Of everyone with a cube, locals included: by cubes, and then by armies."""
    return places({who: (cubes, arena.armies.get(who, 0)) for who, cubes in arena.cubes().items()})


def region_points(game: World, region: str, arena: Arena) -> dict[str, int]:
    """By player, once its permanent slots are full."""
    cubes, bonuses = arena.cubes(), game.scenario.regions[region].bonuses
    return {
        who: cubes[who] * game.options.cube_points + prize(bonuses, place)
        for who, place in region_places(arena).items()
        if who in game.position.players
    }


def has_most(counts: Mapping[str, int], power: str) -> bool:
    return power in counts and counts[power] == max(counts.values())


def regions_counted(game: World, seat: str, ability: Ability) -> int:
    arenas, board = game.position.arenas, game.board
    if ability.effect == "regions_with_most_armies":
        return sum(has_most(arenas[region].armies, seat) for region in board.zones[seat])
    if ability.effect == "regions_with_most_cubes":
        return sum(has_most(arena.cubes(), seat) for arena in arenas.values())
    return len({board.region_of[country] for country in game.player(seat).investments})


def majority_points(game: World, token: Majority) -> dict[str, int]:
    ranks = places({seat: (game.measure(seat, token.counts),) for seat in game.position.players})
    prizes = token.points[:1] if len(ranks) == 2 else token.points
    return {seat: prize(prizes, place) for seat, place in ranks.items()}


def score_lines(game: World, is_final: bool) -> Iterator[ScoreLine]:
    """What a scoring would give now. A region that does not score has a line without points."""
    for region, arena in game.position.arenas.items():
        points = {} if arena.open_slots else region_points(game, region, arena)
        yield ScoreLine("regions", region, points)
    yield from _ability_lines(game, "each_scoring")
    for key, token in game.scenario.majorities.items():
        yield ScoreLine("majorities", key, majority_points(game, token))
    if is_final:
        players, rules = game.position.players.items(), game.options
        if game.scenario.assets:
            kept = {seat: rules.asset_points * len(player.assets) for seat, player in players}
            yield ScoreLine("", "assets", kept)
        if rules.executive_orders:
            kept = {seat: rules.order_points * player.has_order for seat, player in players}
            yield ScoreLine("", "order", kept)
        yield from _ability_lines(game, "final_scoring")


def _ability_lines(game: World, moment: str) -> Iterator[ScoreLine]:
    for key, ability in game.scenario.abilities.items():
        holders = [seat for seat in game.position.players if key in game.board.abilities[seat]]
        if holders and ability.counts_regions and ability.scored == moment:
            points = {
                seat: ability.points_for(regions_counted(game, seat, ability)) for seat in holders
            }
            yield ScoreLine("abilities", key, points)


@dataclass(frozen=True)
class Score(Step[World]):
    name = "score"

    def run(self, game: World) -> None:
        position = game.position
        before = {seat: player.points for seat, player in position.players.items()}
        lines = tuple(score_lines(game, is_final=game.round == game.options.last_round))
        for line in lines:
            _award(game, line)
        position.sheets += (ScoreSheet(game.round, before, lines),)
        ranked = [region_places(each) for each in position.arenas.values() if not each.open_slots]
        for seat, player in position.players.items():
            player.first_places = sum(ranks.get(seat) == 0 for ranks in ranked)
        totals = {seat: player.points for seat, player in position.players.items()}
        game.note("totals", standings=_listed(game, totals, "{}"))


def _award(game: World, line: ScoreLine) -> None:
    for seat, points in line.points.items():
        game.player(seat).points += points
    if line.collection == "regions" and game.position.arenas[line.subject].open_slots:
        game.note("unscored", region=line.subject)
    elif gains := {seat: points for seat, points in line.points.items() if points}:
        game.note("scored", subject=line_title(game, line), gains=_listed(game, gains, "{:+}"))


def line_title(game: World, line: ScoreLine) -> str:
    return game.name(line.collection, line.subject) if line.collection else UNUSED[line.subject]


def _listed(game: World, points: Mapping[str, int], form: str) -> str:
    best_first = sorted(points, key=lambda seat: -points[seat])
    return ", ".join(f"{game.name('powers', key)} {form.format(points[key])}" for key in best_first)
