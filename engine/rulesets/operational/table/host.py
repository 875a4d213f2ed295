"""What the operational rules add to the play table."""

from collections.abc import Mapping

from engine.play.host import CORRECTIONS, Host
from engine.play.steps import Refusal
from engine.rulesets.operational.game import OperationalGame
from engine.rulesets.operational.table.choices import OperationalChoices


class OperationalHost(Host[OperationalGame]):
    corrections = ("add_units", "remove_units", "set_owner", "give_money", "take_money")

    def choices(self, game: OperationalGame) -> OperationalChoices:
        return OperationalChoices(game)

    def check_correction(self, game: OperationalGame) -> None:
        position = game.position
        is_declaring = game.decision is not None and game.decision.name == "declare_battles"
        if position.phase == "combat" and (position.battles or not is_declaring):
            raise Refusal(CORRECTIONS, "Finish the combat phase first.")

    def remove_units(
        self, game: OperationalGame, power: str | None, area: str, units: Mapping[str, int]
    ) -> dict[str, int]:
        removed = {}
        for unit_type, count in units.items():
            there = (each for each in game.position.units.values() if each.hex == area)
            going = [each for each in there if (each.power, each.type) == (power, unit_type)][
                :count
            ]
            for unit in going:
                game.remove(unit)
            if going:
                removed[unit_type] = len(going)
        return removed
