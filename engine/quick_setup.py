"""Quick set-up: from a bare map to a scenario that plays."""

from engine.registry import ruleset_of
from engine.ruleset import Ruleset
from model.edits.values import AnyScenario, EditError
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario
from model.starts.territories.powers import share_out
from model.starts.territories.wishes import Wishes


def set_up_refusal(scenario: Scenario) -> str | None:
    """Why quick set-up cannot serve this scenario, or None if it can."""
    ruleset = ruleset_of(scenario)
    if type(ruleset).furnish is Ruleset.furnish:
        return (
            f"The {ruleset.title} rules have no quick set-up. "
            "Add the powers and their forces by hand."
        )
    return ruleset.grid_refusal() if scenario.grid is None else None


def quick_set_up(
    scenario: AnyScenario, wishes: Wishes, progress: Progress = unwatched
) -> AnyScenario:
    """Replace the powers, owners, forces and victory rules. Raises EditError to refuse."""
    if refusal := set_up_refusal(scenario):
        raise EditError(refusal)
    ruleset = ruleset_of(scenario)
    terms = ruleset.set_up_terms
    shared, realms = share_out(scenario, terms.granted(wishes), progress, not terms.most_neutral)
    progress(0.9, "Arming")
    furnished: AnyScenario = ruleset.furnish(shared, realms)
    return furnished
