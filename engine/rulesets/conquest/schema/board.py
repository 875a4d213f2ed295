"""What areas and links mean in conquest."""

from typing import Annotated, Literal

from engine.rulesets.conquest.schema.imported import Traceable
from engine.rulesets.conquest.schema.limits import MAX_HITS, MAX_MONEY
from model.schema.board import MAX_COUNT, Area, Force, Link
from model.schema.ids import AreaId, PowerId
from model.schema.markers import Badge, Blank, Brush
from model.schema.record import field

NeutralRule = Literal["toll", "free", "impassable"]


class ConquestArea(Traceable, Area):
    value: Annotated[int, Badge(), Brush()] = field(
        0,
        "Value",
        "The money that it pays each turn, and how many units a new factory here can place.",
        least=0,
        most=MAX_MONEY,
    )
    output: Annotated[int | None, Blank("Its value")] = field(
        None,
        "Factory output",
        "How many units a limited factory here places in a turn.",
        group="Special rules",
        least=0,
        most=MAX_COUNT,
    )
    home_of: PowerId | None = field(
        None,
        "Home country of",
        "For the home share and lend-lease. A power with no area marked is at home in every "
        "area that it starts with.",
        group="Special rules",
    )
    liberated_for: Annotated[PowerId | None, Blank("Its first owner")] = field(
        None,
        "Liberated for",
        "For land that starts occupied: the power to which its allies return it.",
        group="Special rules",
    )
    factory_site_for: tuple[PowerId, ...] = field(
        (),
        "Factory site for",
        "Where factory sites are limited, these powers may build here, as may its first owner.",
        group="Special rules",
    )
    neutral: Annotated[NeutralRule | None, Blank("As the rule options say")] = field(
        None,
        "While nobody owns it",
        "An exception to the rule for neutrals. For a garrison, place units here for Nobody: they "
        "only defend, and are fought instead of paid.",
        group="Special rules",
    )
    toll: Annotated[int | None, Blank("As the rule options say")] = field(
        None,
        "Toll",
        "While it is a tolled neutral.",
        group="Special rules",
        least=0,
        most=MAX_MONEY,
    )

    @property
    def rightful_owner(self) -> str | None:
        return self.liberated_for or self.owner

    def idle_fields(self) -> tuple[str, ...]:
        if self.kind == "sea":
            return ("neutral", "toll", "output")
        return () if self.neutral in (None, "toll") else ("toll",)


class ConquestForce(Force):
    damage: int = field(
        0,
        "Hits taken",
        "By each unit, where damage lasts. It always has at least one hit left.",
        least=0,
        most=MAX_HITS - 1,
    )


class ConquestLink(Link):
    controlled_by: tuple[AreaId, ...] = field(
        (), "Controlled by", "For a canal: the land that a side must hold, all of it, to pass."
    )
