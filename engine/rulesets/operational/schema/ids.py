"""Field types that refer to this ruleset's own collections."""

from typing import Annotated, TypeAlias

from model.schema.markers import Ref

NationId: TypeAlias = Annotated[str, Ref(("nations",))]
NationOrPowerId: TypeAlias = Annotated[str, Ref(("nations", "powers"))]
SeaZoneId: TypeAlias = Annotated[str, Ref(("sea_zones",))]
TheatreId: TypeAlias = Annotated[str, Ref(("theatres",))]
EssentialTheatreId: TypeAlias = Annotated[str, Ref(("theatres",), essential=True)]
