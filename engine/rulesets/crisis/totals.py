"""What each power starts with, for the designer to weigh."""

from engine.play.view import Table
from engine.rulesets.crisis.board.relations import controlled, score
from engine.rulesets.crisis.game import set_up_game
from engine.rulesets.crisis.schema.scenario import CrisisScenario

COLUMNS = ("Score", "Areas", "Resources", "Units", "Mix")


def totals(scenario: CrisisScenario) -> Table:
    game = set_up_game(scenario)
    owners = [unit.power for units in game.position.units.values() for unit in units]
    return Table(
        COLUMNS,
        {
            power: (
                score(game, power),
                len(controlled(game, power)),
                game.income(power),
                owners.count(power),
                sum(record.mix.values()),
            )
            for power, record in scenario.powers.items()
        },
    )
