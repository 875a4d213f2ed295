"""Quick set-up: from a bare map to a scenario that plays."""

from engine.registry import ruleset_of
from model.edits.values import AnyScenario
from model.progress import Progress, unwatched
from model.starts.territories.powers import share_out
from model.starts.territories.wishes import Wishes


def quick_set_up(
    scenario: AnyScenario, wishes: Wishes, progress: Progress = unwatched
) -> AnyScenario:
    """Replace the powers, owners, forces and victory rules. Raises EditError to refuse."""
    shared, realms = share_out(scenario, wishes, progress)
    progress(0.9, "Arming")
    furnished: AnyScenario = ruleset_of(scenario).furnish(shared, realms)
    return furnished
