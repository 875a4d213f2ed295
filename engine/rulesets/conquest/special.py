"""When special rules come into force, and when they end."""

from engine.play.conditions import holds
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.schema.special_rules import Truce


def review_special_rules(game: War) -> None:
    scenario, position = game.scenario, game.position
    in_force: list[tuple[str, str]] = []
    for key, rule in scenario.special_rules.items():
        powers = rule.bound_powers(scenario) if rule.covers_round(game.round) else []
        for power in (power for power in powers if (key, power) not in position.lapsed):
            if any(holds(game, ending, power) for ending in rule.until):
                position.lapsed += ((key, power),)
            elif all(holds(game, term, power) for term in rule.provided):
                in_force.append((key, power))
    before, position.in_force = position.in_force, tuple(in_force)
    if before != position.in_force:
        for key, rule in scenario.special_rules.items():
            was, now = ([who for each, who in pairs if each == key] for pairs in (before, in_force))
            if now and not was:
                game.note("rule_begins", rule=key, text=rule.sentence(scenario))
            elif freed := [power for power in was if power not in now]:
                if freed == rule.bound_powers(scenario):
                    game.note("rule_is_over", rule=key)
                else:
                    game.note("rule_ends", rule=key, freed=freed)


def total_truce(game: War, power: str) -> str | None:
    """The rule that forbids the power every attack, so that it has no combat move."""
    for rule, bound in game.position.in_force:
        effect, *limits = game.board.scopes[rule]
        if bound == power and isinstance(effect, Truce) and all(each is None for each in limits):
            return rule
    return None
