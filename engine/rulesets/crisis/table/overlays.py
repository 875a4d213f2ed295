"""A power's interests and its lines of communications, shaded on the map."""

from abc import abstractmethod

from engine.overlay import Overlay, Shade, Shading
from engine.rulesets.crisis.board.relations import controlled, interests, own_interests
from engine.rulesets.crisis.board.routes import production_sites, supplied
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.game import set_up_game
from engine.rulesets.crisis.politics.diplomacy import courtable
from engine.rulesets.crisis.schema.scenario import CrisisScenario

_NONE = Shade("None", "#e6e3da")


class _PowerOverlay(Overlay[CrisisScenario, World]):
    shown_for = "power"

    def of_set_up(self, scenario: CrisisScenario, subject: str) -> Shading:
        return self.of_game(set_up_game(scenario), subject)

    def of_game(self, game: World, subject: str) -> Shading:
        if subject not in game.position.cards:
            return {}
        # The owners' colours would be taken for those of the legend.
        shading = {**dict.fromkeys(game.position.control, _NONE), **self.shading(game, subject)}
        return {area: shade._replace(is_solid=True) for area, shade in shading.items()}

    @abstractmethod
    def shading(self, game: World, power: str) -> Shading: ...


class Interests(_PowerOverlay):
    title = "Interests"

    def shading(self, game: World, power: str) -> Shading:
        return {
            **dict.fromkeys(sorted(interests(game, power)), Shade("An ally’s interest", "#b79fd1")),
            **dict.fromkeys(sorted(own_interests(game, power)), Shade("Interest", "#9fd4f2")),
            **dict.fromkeys(courtable(game, power), Shade("Open to its diplomacy", "#f0b840")),
            **dict.fromkeys(controlled(game, power), Shade("Controlled", "#3d8bc4")),
        }


class Communications(_PowerOverlay):
    title = "Lines of communications"

    def shading(self, game: World, power: str) -> Shading:
        return {
            **dict.fromkeys(controlled(game, power), Shade("Controlled, but cut off", "#e07b39")),
            **dict.fromkeys(sorted(supplied(game, power)), Shade("Has a line", "#9fd4f2")),
            **dict.fromkeys(production_sites(game, power), Shade("Production site", "#3d8bc4")),
        }
