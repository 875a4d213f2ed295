"""Civil wars in single countries, and the one that the divided lands share."""

from collections import Counter
from collections.abc import Collection, Iterator

from engine.rulesets.crisis.board.counters import spare
from engine.rulesets.crisis.board.position import Aid, Throw, Unit
from engine.rulesets.crisis.board.relations import is_ungarrisoned_country, resistance
from engine.rulesets.crisis.board.routes import within_touch
from engine.rulesets.crisis.board.world import POLITICS, World, without
from engine.rulesets.crisis.military.retreats import evict
from engine.rulesets.crisis.politics.control import end_civil_war, provoke, take_control, watching
from engine.rulesets.crisis.rolling import PASS_MARK, in_words, result, thrown
from engine.rulesets.crisis.schema.catalogues import FACTIONS, Faction


def rival_of(faction: Faction) -> Faction:
    return "left" if faction == "right" else "right"


def strongholds(game: World, faction: Faction) -> list[str]:
    """The divided countries that hold its markers."""
    marker = Unit(None, game.board.faction_markers.get(faction, ""))
    return [area for area in game.board.divided if marker in game.units_in(area)]


def is_marked(game: World, area: str) -> bool:
    markers = game.board.faction_markers.values()
    return any(unit.type in markers for unit in game.units_in(area))


def is_in_civil_war(game: World, area: str) -> bool:
    position = game.position
    if game.board.areas[area].divided:
        return position.lands_divided and is_marked(game, area)
    return area in position.civil_wars


def theatre_of(game: World, area: str) -> tuple[str, ...]:
    """The countries whose aid counts in the same war."""
    return game.board.divided if game.board.areas[area].divided else (area,)


def aid_to(game: World, faction: Faction, areas: Collection[str]) -> list[Aid]:
    return [aid for aid in game.position.aid if aid.faction == faction and aid.area in areas]


def faction_name(game: World, faction: Faction, area: str) -> str:
    if game.board.areas[area].divided:
        return game.unit_name(game.board.faction_markers[faction])
    return f"the {faction.capitalize()}"


def is_inactive(game: World) -> bool:
    """Whether the factions of the divided lands expand instead of fighting."""
    kinds = game.board.kinds
    return any(
        unit.power and kinds[unit.type].element == "land"
        for area in game.board.divided
        for unit in game.units_in(area)
    )


def clients(game: World, power: str) -> Iterator[tuple[str, Faction]]:
    """The factions to which it could send aid now, each after its country."""
    position = game.position
    wars = [(area, faction) for area in position.civil_wars for faction in FACTIONS]
    if position.lands_divided:
        wars += [(area, faction) for faction in FACTIONS for area in strongholds(game, faction)]
    if wars and spare(game, power, "offensive") > 0:
        yield from (war for war in wars if war[0] in within_touch(game, power))


def intervene(game: World, power: str, area: str, faction: Faction) -> None:
    provoked = watching(game, power, area)
    game.position.aid += (Aid(area, faction, power),)
    game.forget(POLITICS)
    game.note("intervenes", power=power, area=area, faction=faction_name(game, faction, area))
    provoke(game, power, provoked)


def break_out(game: World, area: str) -> None:
    game.note("civil_war", area=area)
    game.set_control(area, None)
    game.position.favours.pop(area, None)
    game.position.civil_wars += (area,)
    evict(game)


def resolve_all(game: World) -> None:
    for area in game.position.civil_wars:
        _resolve(game, area)
    if game.position.lands_divided:
        _resolve_divided(game)
    evict(game)


def faction_dice(game: World, faction: Faction, areas: Collection[str], usual: int) -> int:
    return usual + (len(aid_to(game, faction, areas)) > len(aid_to(game, rival_of(faction), areas)))


def largest_patron(game: World, faction: Faction, areas: Collection[str]) -> str | None:
    ranked = Counter(aid.power for aid in aid_to(game, faction, areas)).most_common(2)
    is_sole = len(ranked) == 1 or (len(ranked) == 2 and ranked[0][1] > ranked[1][1])
    return ranked[0][0] if is_sole else None


def _fight(game: World, area: str) -> tuple[Faction, int]:
    """The winner, and the losses that the loser's aid did not absorb."""
    areas, usual = theatre_of(game, area), game.options.civil_war_dice
    right, left = (
        thrown(game, Throw(None, faction_dice(game, faction, areas, usual))) for faction in FACTIONS
    )
    game.note(
        "factions_fight",
        area=area,
        right=faction_name(game, "right", area),
        left=faction_name(game, "left", area),
        right_roll=in_words(right),
        left_roll=in_words(left),
    )
    high, low = sorted((result(right), result(left)), reverse=True)
    if high == low:
        for faction in FACTIONS:
            _absorb(game, faction, areas, game.options.tie_losses)
        return "right", 0
    winner: Faction = "right" if result(right) == high else "left"
    return winner, _absorb(game, rival_of(winner), areas, high // low)


def _absorb(game: World, faction: Faction, areas: Collection[str], losses: int) -> int:
    """The latest aid goes first. Returns the losses that are left."""
    lost = aid_to(game, faction, areas)[::-1][:losses]
    for aid in lost:
        game.position.aid = without(game.position.aid, aid)
        game.note("aid_lost", power=aid.power, area=aid.area)
        game.forget(POLITICS)
    return losses - len(lost)


def _resolve(game: World, area: str) -> None:
    winner, unabsorbed = _fight(game, area)
    if not unabsorbed:
        return
    patron = largest_patron(game, winner, (area,))
    game.note("civil_war_won", area=area, faction=faction_name(game, winner, area))
    if patron and unabsorbed >= game.options.decisive_losses:
        game.note("client_state", power=patron, area=area)
        take_control(game, patron, area)
        return
    end_civil_war(game, area)
    if patron:
        _favour(game, patron, area)


def _favour(game: World, patron: str, area: str) -> None:
    game.position.favours[area] = patron
    game.note("favoured", power=patron, area=area)


def _resolve_divided(game: World) -> None:
    if is_inactive(game):
        for faction in FACTIONS:
            _expand(game, faction)
        return
    winner, unabsorbed = _fight(game, strongholds(game, "left")[0])
    if unabsorbed >= game.options.decisive_losses:
        loser = rival_of(winner)
        area = game.pick(strongholds(game, loser))
        game.lift(area, Unit(None, game.board.faction_markers[loser]))
        game.note("faction_driven_out", area=area, faction=faction_name(game, loser, area))
        end_if_a_faction_is_gone(game)
    elif unabsorbed:
        _expand(game, winner)


def _expand(game: World, faction: Faction) -> None:
    board = game.board
    beside = {there for area in strongholds(game, faction) for there in board.by_land[area]}
    open_lands = [
        area
        for area in board.divided
        if area in beside and is_ungarrisoned_country(game, area) and not is_marked(game, area)
    ]
    if not open_lands:
        return
    least = min(resistance(game, area) for area in open_lands)
    area = game.pick([area for area in open_lands if resistance(game, area) == least])
    dice = faction_dice(game, faction, board.divided, game.options.expansion_dice)
    throw = thrown(game, Throw(None, dice, -least))
    has_spread = result(throw) >= PASS_MARK
    kind = "faction_expands" if has_spread else "faction_held_off"
    game.note(kind, area=area, faction=faction_name(game, faction, area), roll=in_words(throw))
    if has_spread:
        game.set_control(area, None)
        game.put(area, Unit(None, board.faction_markers[faction]))


def end_if_a_faction_is_gone(game: World) -> None:
    if not game.position.lands_divided:
        return
    left = [faction for faction in FACTIONS if strongholds(game, faction)]
    if len(left) == len(FACTIONS):
        return
    game.position.lands_divided = False
    for victor in left:
        held = strongholds(game, victor)
        game.note("lands_united", area=held[0], faction=faction_name(game, victor, held[0]))
        if patron := largest_patron(game, victor, game.board.divided):
            for area in held:
                _favour(game, patron, area)
    for area in game.board.divided:
        end_civil_war(game, area)
