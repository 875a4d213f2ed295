"""A power's production, deck and prosperity track."""

from collections.abc import Mapping
from typing import Annotated

from engine.rulesets.influence.schema.values import CARDS, MOST, MOST_PIECES, AbilityId
from model.schema.catalogues import Power
from model.schema.ids import ResourceId
from model.schema.markers import Tabular
from model.schema.record import Record, field


class Production(Record):
    start: int = field(2, "At the start", least=0, most=MOST)
    most: int = field(5, "At most", least=0, most=MOST)


class Deck(Record):
    improve: int = field(3, "Improve", least=0, most=MOST_PIECES)
    engage: int = field(2, "Engage", least=0, most=MOST_PIECES)
    trade: int = field(2, "Trade", least=0, most=MOST_PIECES)
    invest: int = field(1, "Invest", least=0, most=MOST_PIECES)
    reinforce: int = field(1, "Reinforce", least=0, most=MOST_PIECES)
    base: int = field(1, "Base", least=0, most=MOST_PIECES)
    develop: int = field(2, "Develop", least=0, most=MOST_PIECES)

    def cards(self) -> tuple[str, ...]:
        return tuple(card for card in CARDS for _ in range(getattr(self, card)))


class ProsperityStep(Record):
    cost: int = field(2, "Cost", "In the resource used as prosperity.", least=0, most=MOST)
    points: int = field(2, "VP", least=0, most=MOST)
    money: int = field(0, "Money", least=0, most=MOST)


_USUAL_TRACK = tuple(
    ProsperityStep(cost=cost, points=points, money=money)
    for cost, points, money in ((2, 2, 10), (3, 3, 15), (4, 4, 20), (5, 5, 30), (6, 8, 0))
)


class InfluencePower(Power):
    non_player: bool = field(
        False,
        "Non-player",
        "For a game of fewer players. The rules add its cubes and armies, and it gains nothing.",
    )
    points: int = field(5, "Starting VP", least=-MOST, most=MOST)
    points_per_non_player: int = field(
        0,
        "Extra VP for each non-player",
        "Added at the start, to even a game of fewer players.",
        least=-MOST,
        most=MOST,
    )
    money: int = field(20, "Starting money", least=0, most=MOST)
    abilities: tuple[AbilityId, ...] = field((), "Abilities")
    production: Annotated[Mapping[ResourceId, Production], Tabular()] = field(
        {}, "Production", "It starts with one production's worth in stock.", group="Economy"
    )
    upgrade_price: int = field(
        7, "Upgrade price", "To raise a production by 1.", group="Economy", least=0, most=MOST
    )
    export_types: int = field(2, "Types exported in a trade", group="Economy", least=0, most=MOST)
    import_types: int = field(2, "Types imported in a trade", group="Economy", least=0, most=MOST)
    prosperity: Annotated[tuple[ProsperityStep, ...], Tabular()] = field(
        _USUAL_TRACK, "Prosperity track", "It may take one step a round.", group="Economy"
    )
    deck: Deck = field(Deck(), "Deck", "How many it has of each card.", group="Cards")

    def idle_fields(self) -> tuple[str, ...]:
        own = ("points", "money", "production", "upgrade_price", "prosperity", "deck")
        idle = (
            (*own, "points_per_non_player", "export_types", "import_types")
            if self.non_player
            else ()
        )
        return (*super().idle_fields(), *idle)
