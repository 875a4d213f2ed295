"""What a ruleset offers to the engine and the editor."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from engine.exchange import Exporter, Importer
from engine.oddsmaker import Oddsmaker
from engine.overlay import Overlay
from engine.play.bots import Bot, RandomBot
from engine.play.dice import Dice
from engine.play.game import Game
from engine.play.host import Host
from engine.play.log import CORE_PHRASES, Phrase
from engine.play.view import Panel, Table, holdings, set_up_view
from engine.report import Report
from engine.validation.problem import Problem
from engine.yardsticks import Yardsticks
from model.edits.values import AnyScenario
from model.starts.territories.realms import Realm
from model.starts.territories.wishes import SetUpTerms


class Ruleset(ABC, Generic[AnyScenario]):
    """Registered by its id in the entry point group `wartable.rulesets`.

    Apart from `start`, every method is also called on unfinished scenarios, in which any id may
    lead nowhere. Its steps are those defined in the package of the module that defines it.
    """

    title: ClassVar[str]
    """What a designer chooses it by: two or three words."""
    summary: ClassVar[str]
    """One short sentence on the kind of game that it makes."""
    schema: type[AnyScenario]
    phrases: ClassVar[Mapping[str, Phrase]]
    bots: ClassVar[Mapping[str, type[Bot[Any]]]]
    """Must include "standard". Every ruleset has "random" besides."""
    host: ClassVar[Host[Any]] = Host()
    yardsticks: ClassVar[Yardsticks[Any]] = Yardsticks()
    oddsmaker: ClassVar[Oddsmaker[Any, Any] | None] = None
    overlays: ClassVar[Mapping[str, Overlay[Any, Any]]] = {}
    reports: ClassVar[Mapping[str, Report[Any]]] = {}
    importers: ClassVar[tuple[Importer[Any], ...]] = ()
    exporters: ClassVar[Mapping[str, Exporter[Any]]] = {}
    """By the name that follows `export --to`."""
    set_up_terms: ClassVar[SetUpTerms] = SetUpTerms()
    """What quick set-up may be asked for, if the ruleset has a `furnish` of its own."""
    needs_hexes: ClassVar[bool] = False
    """It is offered only for maps on a hex grid."""
    uses_capitals: ClassVar[bool] = True
    waived_problems: ClassVar[frozenset[str]] = frozenset()
    """The codes of the common warnings that mean nothing under these rules."""

    @abstractmethod
    def start(self, scenario: AnyScenario, dice: Dice) -> Game[AnyScenario, Any]:
        """The set-up position of a scenario that has no errors, with an empty stack."""

    def totals(self, scenario: AnyScenario) -> Table:
        """What each power starts with, for the designer to weigh."""
        return holdings(scenario, set_up_view(scenario))

    def problems(self, scenario: AnyScenario) -> Iterable[Problem]:
        """The checks that only this ruleset needs."""
        return ()

    def caveats(self, scenario: AnyScenario) -> Sequence[str]:
        """Sentences on why play may mislead, which every playtest repeats."""
        return ()

    def standing_refusal(self, scenario: AnyScenario, unit: str, area: str) -> str | None:
        """Why this type of unit may not stand in the area on its own, or None if it may."""
        return None

    def box_refusal(self, scenario: AnyScenario, unit: str, box: str) -> str | None:
        """Why this type of unit may not be kept in the box off the map, or None if it may."""
        return None

    def region_cards(self, scenario: AnyScenario) -> Mapping[str, Panel]:
        """By region, the cards that the map shows while designing. In play, see `View.cards`."""
        return {}

    def carries(self, scenario: AnyScenario, carrier: str, cargo: str) -> bool:
        """Whether one unit type can take the other aboard."""
        return False

    def furnish(self, scenario: AnyScenario, realms: Mapping[str, Realm]) -> AnyScenario:
        """For quick set-up: give powers that have only their land all else that play needs.

        A ruleset that leaves this as it is has no quick set-up.
        """
        return scenario

    def presets(self) -> Mapping[str, Callable[[AnyScenario], AnyScenario]]:
        """By title, edits that set many rule options at once, such as those of an edition."""
        return {}

    def grid_refusal(self) -> str | None:
        """Why a map without a hex grid will not do, or None if it will."""
        return f"The {self.title} rules need a hex grid." if self.needs_hexes else None

    def all_bots(self) -> Mapping[str, type[Bot[Any]]]:
        return {**self.bots, "random": RandomBot}

    def all_phrases(self) -> Mapping[str, Phrase]:
        return {**CORE_PHRASES, **self.phrases}
