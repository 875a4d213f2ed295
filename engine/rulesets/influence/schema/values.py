"""The kinds of number and id that the schema's fields share."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field

from model.schema.markers import Ref

MOST = 999
MOST_PIECES = 30
"""Of slots, cubes or cards of one kind, each of which is drawn."""
MOST_ROUNDS = 50

Amount: TypeAlias = Annotated[int, Field(ge=0, le=MOST)]
Points: TypeAlias = Annotated[int, Field(ge=-MOST, le=MOST)]
Pieces: TypeAlias = Annotated[int, Field(ge=1, le=MOST_PIECES)]
RoundNumber: TypeAlias = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]

AbilityId: TypeAlias = Annotated[str, Ref(("abilities",))]
FocusId: TypeAlias = Annotated[str, Ref(("focuses",))]

Card = Literal["improve", "engage", "trade", "invest", "reinforce", "base", "develop"]
CARDS: tuple[Card, ...] = get_args(Card)
