"""Who defends against an operation, and the battle that it comes to."""

from engine.rulesets.crisis.board.position import Fighter, Operation
from engine.rulesets.crisis.board.relations import base_owner, enemies, is_ungarrisoned_country
from engine.rulesets.crisis.board.routes import supplied
from engine.rulesets.crisis.board.world import World, distinct
from engine.rulesets.crisis.combat.battle import Battle, deciding_element, numbers_of, side_of


def _foes(game: World, operation: Operation) -> tuple[str | None, ...]:
    hostile = enemies(game, operation.power)
    return (*hostile, operation.victim) if operation.victim else hostile


def standing_defenders(game: World, operation: Operation) -> tuple[Fighter, ...]:
    """The units in the target that take part."""
    foes, kinds = (*_foes(game, operation), None), game.board.kinds
    elements = ("air", deciding_element(operation.kind))
    return tuple(
        Fighter(unit, operation.target)
        for unit in game.units_in(operation.target)
        if unit.power in foes and kinds[unit.type].element in elements
    )


def candidate_defenders(game: World, operation: Operation) -> list[str | None]:
    """None stands for a country that defends itself, or for a base that nobody owns."""
    target = operation.target
    if deciding_element(operation.kind) == "land" and is_ungarrisoned_country(game, target):
        return [None]
    present = distinct(
        each.unit.power for each in standing_defenders(game, operation) if each.unit.power
    )
    holder = base_owner(game, target)
    if holder in present or not present:
        return [holder if holder in _foes(game, operation) else None]
    return [*present]


def engaged(game: World, operation: Operation, defender: str | None) -> Operation:
    """The operation as it stands once launched, before the defender's support."""
    target, victim = operation.target, operation.victim
    defenders = standing_defenders(game, operation)
    holder = game.owner(target)
    return operation._replace(
        is_launched=True,
        defender=defender,
        commander=defender or (holder if holder and holder in _foes(game, operation) else None),
        defenders=defenders,
        surprised=bool(victim and game.board.ideology[victim] not in game.position.surprised),
        attack_unsupplied=any(
            each.activated and each.origin not in supplied(game, each.unit.power or "")
            for each in operation.attackers
        ),
        defence_unsupplied=bool(defender and defenders and target not in supplied(game, defender)),
    )


def foreseen(game: World, operation: Operation) -> Operation:
    """The same, for one that may not have been launched yet."""
    if operation.is_launched:
        return operation
    return engaged(game, operation, candidate_defenders(game, operation)[0])


def battle_of(game: World, operation: Operation) -> Battle:
    """Of an operation that is engaged."""
    board, kind, target = game.board, operation.kind, operation.target
    kinds = board.kinds
    far = {kinds[each.unit.type].element for each in operation.attackers if each.extended}
    attack = side_of((kinds[each.unit.type] for each in operation.attackers), kind)._replace(
        augmented=operation.augmented,
        unsupplied=operation.attack_unsupplied,
        far_air="air" in far,
        far_ships="sea" in far,
    )
    defence = side_of((kinds[each.unit.type] for each in operation.defenders), kind)
    crossings = [
        (each.origin, target) in board.straits for each in operation.attackers if each.activated
    ]
    return Battle(
        kind,
        attack,
        defence._replace(unsupplied=operation.defence_unsupplied),
        numbers_of(game.options),
        adverse=target in board.adverse,
        across_strait=kind == "campaign" and bool(crossings) and all(crossings),
        surprised=operation.surprised,
    )
