"""The bounds and ids that the conquest fields share."""

from typing import Annotated, TypeAlias

from pydantic import Field

from model.schema.board import MAX_COUNT
from model.schema.markers import Ref

MAX_MONEY = 9_999
MAX_DIE = 100
MAX_MOVE = 30
MAX_ROOM = 100
MAX_DICE = 10
MAX_HITS = 10

Price: TypeAlias = Annotated[int, Field(ge=0, le=MAX_MONEY)]
Bonus: TypeAlias = Annotated[int, Field(ge=-MAX_DIE, le=MAX_DIE)]
Limit: TypeAlias = Annotated[int, Field(ge=0, le=MAX_COUNT)]
TechnologyId: TypeAlias = Annotated[str, Ref(("technologies",))]
