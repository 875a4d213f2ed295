"""The order in which the powers act."""

from engine.rulesets.crisis.board.world import World


def decreasing_order(game: World) -> list[str]:
    board = game.board
    return sorted(
        game.position.lots,
        key=lambda power: (
            -game.effectiveness(power),
            board.ideologies.index(board.ideology[power]),
        ),
    )


def increasing_order(game: World) -> list[str]:
    return decreasing_order(game)[::-1]


def draw_lots(game: World) -> None:
    """For this turn's ties within an ideology."""
    waiting, lots = game.active_powers(), []
    while waiting:
        lots.append(game.pick(waiting))
        waiting.remove(lots[-1])
    game.position.lots = tuple(lots)
