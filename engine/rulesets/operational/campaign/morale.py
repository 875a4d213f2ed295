"""National morale, and the collapse of nations."""

from engine.rulesets.operational.board.war import War
from model.schema.record import name_of


def nation_name(game: War, nation: str) -> str:
    scenario = game.scenario
    return name_of(scenario.nations if nation in scenario.nations else scenario.powers, nation)


def change_morale(game: War, nation: str, change: int) -> None:
    morale = game.position.morale
    if game.options.morale and change and nation not in game.position.collapsed:
        morale[nation] = max(0, morale[nation] + change)
        game.note(
            "morale", nation=nation_name(game, nation), change=f"{change:+}", to=morale[nation]
        )


def feel_capture(game: War, area_id: str, captor: str, former: str) -> None:
    """`captor` is a nation, and `former` the faction that held the hex."""
    area, nations = game.scenario.areas[area_id], game.scenario.nations_of(former)
    loser = area.home if area.home and area.home in nations else nations[0]
    if area.city:
        change_morale(game, captor, game.options.objective_morale)
        change_morale(game, loser, -game.options.objective_morale)
    if area.capital_of == former:
        change_morale(game, loser, -game.options.capital_morale)


def tally(game: War) -> None:
    """As a player turn ends."""
    if not game.options.morale:
        return
    position, board = game.position, game.board
    for nation, steps in list(position.casualties.items()):
        points, position.casualties[nation] = divmod(steps, game.options.steps_per_morale)
        change_morale(game, nation, -points)
    for power in game.scenario.powers:
        nations, (held, _) = game.scenario.nations_of(power), game.cities_of(power)
        for nation in (each for each in nations if each not in position.collapsed):
            home_cities = board.home_of(power, nation) & board.city_bits
            if position.morale[nation] <= 0 or (home_cities and not home_cities & held):
                _collapse(game, power, nation)
        if all(nation in position.collapsed for nation in nations):
            put_out(game, power)


def _collapse(game: War, power: str, nation: str) -> None:
    game.position.collapsed += (nation,)
    game.position.morale[nation] = 0
    game.note("collapse", power=power, nation=nation_name(game, nation))
    for unit in [unit for unit in game.position.units.values() if unit.nation == nation]:
        game.remove(unit)


def put_out(game: War, power: str) -> None:
    if power not in game.eliminated:
        game.eliminated += (power,)
        game.note("faction_out", power=power)
