"""What a designer asks of quick set-up."""

import functools
from typing import Annotated, Any, NamedTuple

from pydantic import create_model

from model.schema.introspection import describe_fields
from model.schema.markers import Hidden, Slider
from model.schema.record import Record, field

FEWEST_POWERS = 2
MOST_POWERS = 8


class Wishes(Record):
    powers: Annotated[int, Slider()] = field(4, "Powers", least=FEWEST_POWERS, most=MOST_POWERS)
    neutral: Annotated[int, Slider()] = field(
        15, "Neutral %", "The share of the land that nobody owns at first.", least=0, most=80
    )
    teams: bool = field(False, "Two teams", "Otherwise each power is on its own.")
    capitals: Annotated[tuple[str, ...], Hidden()] = field((), "Chosen capitals")
    seed: Annotated[int, Hidden()] = field(0, "Seed")


class SetUpTerms(NamedTuple):
    """What a ruleset lets quick set-up be asked for."""

    fewest_powers: int = FEWEST_POWERS
    most_powers: int = MOST_POWERS
    teams: bool | None = None
    """Whether the powers are dealt into two teams, or None to let the designer choose."""
    least_neutral: int = 0
    most_neutral: int = 80
    """The percentage of the land that nobody owns. Both are 0 where powers own it all."""
    usual_neutral: int = 15
    advice: str = ""
    """A short sentence on what the powers are given, for the panel."""

    def clamped_powers(self, powers: int) -> int:
        return min(max(powers, self.fewest_powers), self.most_powers)

    def usual_wishes(self) -> Wishes:
        """Of a class whose form offers only what these terms leave open."""
        return _wishes_class(self)()

    def granted(self, wishes: Wishes) -> Wishes:
        """The nearest wishes that these terms allow."""
        return wishes.changed(
            powers=self.clamped_powers(wishes.powers),
            neutral=min(max(wishes.neutral, self.least_neutral), self.most_neutral),
            teams=wishes.teams if self.teams is None else self.teams,
        )


@functools.cache
def _wishes_class(terms: SetUpTerms) -> type[Wishes]:
    usual = terms.granted(Wishes(neutral=terms.usual_neutral))

    def narrowed(name: str, least: int, most: int) -> Any:
        plain = describe_fields(Wishes)[name]
        kind = Annotated[int, Slider()] if least < most else Annotated[int, Hidden()]
        return kind, field(getattr(usual, name), plain.title, plain.tip, least=least, most=most)

    fields = {
        "powers": narrowed("powers", terms.fewest_powers, terms.most_powers),
        "neutral": narrowed("neutral", terms.least_neutral, terms.most_neutral),
    }
    if terms.teams is not None:
        fields["teams"] = Annotated[bool, Hidden()], terms.teams
    return create_model("GrantedWishes", __base__=Wishes, **fields)
