"""Ideologies, and each power's status card."""

from collections.abc import Mapping
from typing import Annotated, Literal

from engine.rulesets.crisis.schema.tables import Level, Stability
from model.schema.board import Count
from model.schema.catalogues import Power, Side
from model.schema.ids import PowerId, SideId, UnitId
from model.schema.markers import Blank, Tabular
from model.schema.record import Record, field

MAX_COUNTERS = 99

RepeatableAction = Literal[
    "alliance", "declare_war", "commitment", "manoeuvres", "pressure", "propaganda"
]

_CARD = "Status card"
_START = "At the start"


class Ideology(Side):
    aggressor: bool = field(
        False,
        "Aggressor",
        "Its powers may make surprise attacks, and end the status quo by mobilising.",
    )
    status_quo: bool = field(
        False,
        "Keeps the status quo",
        "Its powers gain no flags in production until a war begins or an aggressor mobilises.",
    )
    spares_neutrals: bool = field(
        False, "Spares neutrals", "Its powers attack no country unless an enemy controls it."
    )
    surprised: bool = field(
        False, "Has been surprised", "It starts immune to the penalty of a surprise attack."
    )


class Standing(Record):
    effectiveness: int = field(2, "Effectiveness", "The dice of its checks.", least=1, most=6)
    pool_limit: int = field(
        10, "Force pool limit", "Units and upgrades, built or not.", least=0, most=MAX_COUNTERS
    )


STANDINGS: Mapping[Level, Standing] = {
    "civilian": Standing(effectiveness=1, pool_limit=6),
    "rearmament": Standing(effectiveness=2, pool_limit=9),
    "mobilisation": Standing(effectiveness=2, pool_limit=13),
    "total_war": Standing(effectiveness=3, pool_limit=16),
    "exhaustion": Standing(effectiveness=1, pool_limit=10),
}


class CrisisPower(Power):
    side: Annotated[SideId | None, Blank("Its own")] = field(
        None, "Ideology", "Powers of one ideology win together, and may become allies."
    )
    levels: Annotated[Mapping[Level, Standing], Tabular()] = field(
        STANDINGS, "By commitment", group=_CARD
    )
    mix: Mapping[UnitId, Count] = field(
        {},
        "Counter mix",
        "Every unit and upgrade marker that it can ever have. An upgraded unit is the back of a "
        "plain one, and is not listed.",
        group=_CARD,
    )
    flags: int = field(4, "Flags owned", group=_CARD, least=0, most=MAX_COUNTERS)
    offensives: int = field(8, "Offensives owned", group=_CARD, least=0, most=MAX_COUNTERS)
    flags_per_turn: int = field(1, "Flags per turn", group=_CARD, least=0, most=MAX_COUNTERS)
    surrender_modifier: int = field(
        0,
        "Surrender modifier",
        "Added to the cubes in its home areas when it collapses at war. It surrenders if one die "
        "shows no more than the total.",
        group=_CARD,
        least=-9,
        most=9,
    )
    provokes: tuple[PowerId, ...] = field(
        (),
        "Provokes",
        "These gain a flag when it increases its commitment or joins an alliance.",
        group=_CARD,
    )
    commitment: Level = field("civilian", "Commitment", group=_START)
    stability: Stability = field("steady", "Stability", group=_START)
    allies: tuple[PowerId, ...] = field(
        (), "Allied with", "It is enough for one of two allies to name the other.", group=_START
    )
    enemies: tuple[PowerId, ...] = field(
        (), "At war with", "It is enough for one of two enemies to name the other.", group=_START
    )
    flags_in_cup: int = field(0, "Flags in the cup", group=_START, least=0, most=MAX_COUNTERS)
    offensives_in_cup: int = field(
        0, "Offensives in the cup", group=_START, least=0, most=MAX_COUNTERS
    )
    reserve: Annotated[Literal["flag", "offensive", "resource"] | None, Blank("None")] = field(
        None, "Marker in reserve", "A unit goes in the Reserve box instead.", group=_START
    )
    failed_action: Annotated[RepeatableAction | None, Blank("None")] = field(
        None, "Failed political action", group=_START
    )
    failed_cubes: int = field(
        1, "Cubes on it", "Each adds 1 to the next try.", group=_START, least=1, most=MAX_COUNTERS
    )
    extra_builds: int = field(
        0,
        "Extra builds",
        "For its first production. Events that give or take money change these.",
        group=_START,
        least=-MAX_COUNTERS,
        most=MAX_COUNTERS,
    )
    extra_points: int = field(
        0,
        "Extra victory points",
        "A handicap, added to its score.",
        group=_START,
        least=-99,
        most=99,
    )
    surrendered: bool = field(False, "Has surrendered", "It takes no part.", group=_START)

    def idle_fields(self) -> tuple[str, ...]:
        return (*super().idle_fields(), *(() if self.failed_action else ("failed_cubes",)))
