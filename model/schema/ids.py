"""Field types that refer to other items of the scenario."""

from typing import Annotated, TypeAlias

from model.schema.markers import Ref

AreaId: TypeAlias = Annotated[str, Ref(("areas",))]
BaseId: TypeAlias = Annotated[str, Ref(("bases",))]
LinkTypeId: TypeAlias = Annotated[str, Ref(("link_types",))]
PowerId: TypeAlias = Annotated[str, Ref(("powers",))]
RegionId: TypeAlias = Annotated[str, Ref(("regions",))]
ResourceId: TypeAlias = Annotated[str, Ref(("resources",))]
SideId: TypeAlias = Annotated[str, Ref(("sides",))]
SideOrPowerId: TypeAlias = Annotated[str, Ref(("sides", "powers"))]
TerrainId: TypeAlias = Annotated[str, Ref(("terrains",))]
UnitId: TypeAlias = Annotated[str, Ref(("units",))]

EssentialAreaId: TypeAlias = Annotated[str, Ref(("areas",), essential=True)]
EssentialForceId: TypeAlias = Annotated[str, Ref(("forces",), essential=True)]
EssentialPowerId: TypeAlias = Annotated[str, Ref(("powers",), essential=True)]
EssentialUnitId: TypeAlias = Annotated[str, Ref(("units",), essential=True)]
