"""Crisis's side of the play table."""

from collections.abc import Mapping
from typing import get_args

from engine.play.choices import Choices
from engine.play.host import CORRECTIONS, Correction, Host
from engine.play.steps import Refusal
from engine.rulesets.crisis.game import CrisisGame
from engine.rulesets.crisis.military.deployment import Deploy, Movement
from engine.rulesets.crisis.military.offensives import MilitaryAction
from engine.rulesets.crisis.military.staging import Enlist
from engine.rulesets.crisis.politics.diplomacy import FreeDiplomacy
from engine.rulesets.crisis.politics.flags import PlayFlag
from engine.rulesets.crisis.table.military import (
    BattleChoices,
    EnlistChoices,
    MilitaryChoices,
    MovementChoices,
    PlacingChoices,
)
from engine.rulesets.crisis.table.political import FlagChoices, TrumpChoices
from engine.rulesets.crisis.table.sheets import (
    BuildChoices,
    ConvertChoices,
    PoolChoices,
    ReserveChoices,
)
from engine.rulesets.crisis.turn.cup import Trump
from engine.rulesets.crisis.turn.placing import PlaceUnit, PlayUpgrade
from engine.rulesets.crisis.turn.pools import AdjustPool
from engine.rulesets.crisis.turn.production import Construct, Convert, FillReserve

_CALM = (Trump, PlayFlag, MilitaryAction, Deploy, PlaceUnit, Convert, Construct, FillReserve)


class CrisisHost(Host[CrisisGame]):
    corrections = get_args(Correction)

    def choices(self, game: CrisisGame) -> Choices[CrisisGame]:
        match game.decision:
            case PlayFlag() | FreeDiplomacy():
                return FlagChoices(game)
            case Trump():
                return TrumpChoices(game)
            case MilitaryAction():
                return MilitaryChoices(game)
            case Enlist():
                return EnlistChoices(game)
            case Movement():
                return MovementChoices(game)
            case PlaceUnit() | PlayUpgrade():
                return PlacingChoices(game)
            case Convert() as convert:
                return ConvertChoices(game, convert)
            case Construct() as construct:
                return BuildChoices(game, construct)
            case AdjustPool() as adjust:
                return PoolChoices(game, adjust)
            case FillReserve() as reserve:
                return ReserveChoices(game, reserve)
        return BattleChoices(game) if game.position.operation else Choices(game)

    def check_correction(self, game: CrisisGame) -> None:
        if not isinstance(game.decision, _CALM):
            raise Refusal(CORRECTIONS, "Answer this question first.")

    def remove_units(
        self, game: CrisisGame, power: str | None, area: str, units: Mapping[str, int]
    ) -> dict[str, int]:
        return game.remove_units(power, area, units)
