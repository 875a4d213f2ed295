"""A power's interests and its lines of communications, shaded on the map."""

from abc import abstractmethod

from engine.overlay import Overlay, Shade, Shading
from engine.rulesets.crisis.board.relations import controlled, interests, own_interests
from engine.rulesets.crisis.board.routes import production_sites, supplied
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.game import set_up_game
from engine.rulesets.crisis.politics.diplomacy import courtable
from engine.rulesets.crisis.schema.scenario import CrisisScenario


class _PowerOverlay(Overlay[CrisisScenario, World]):
    shown_for = "power"

    def of_set_up(self, scenario: CrisisScenario, subject: str) -> Shading:
        return self.of_game(set_up_game(scenario), subject)

    def of_game(self, game: World, subject: str) -> Shading:
        return self.shading(game, subject) if subject in game.position.cards else {}

    @abstractmethod
    def shading(self, game: World, power: str) -> Shading: ...


class Interests(_PowerOverlay):
    title = "Interests"

    def shading(self, game: World, power: str) -> Shading:
        return {
            **dict.fromkeys(sorted(interests(game, power)), Shade("An ally’s interest", "#b79fd1")),
            **dict.fromkeys(sorted(own_interests(game, power)), Shade("Interest", "#56b4e9")),
            **dict.fromkeys(courtable(game, power), Shade("Open to its diplomacy", "#e69f00")),
            **dict.fromkeys(controlled(game, power), Shade("Controlled", "#0072b2")),
        }


class Communications(_PowerOverlay):
    title = "Lines of communications"

    def shading(self, game: World, power: str) -> Shading:
        return {
            **dict.fromkeys(controlled(game, power), Shade("Controlled, but cut off", "#d55e00")),
            **dict.fromkeys(sorted(supplied(game, power)), Shade("Has a line", "#56b4e9")),
            **dict.fromkeys(production_sites(game, power), Shade("Production site", "#0072b2")),
        }
