"""The four kinds of resource point, and what things cost in them."""

from typing import NamedTuple

from model.schema.record import Record, field

MAX_POINTS = 9_999
POINT_NAMES = ("PP", "EP", "FP", "OP")

_DECIMALS = 4
_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


def figure(number: float) -> str:
    """As a counter or a track would print it: 4½ rather than 4.5."""
    whole, part = divmod(number, 1)
    if number > 0 and part in _FRACTIONS:
        return f"{int(whole) or ''}{_FRACTIONS[part]}"
    return f"{round(number, 2):g}"


class Purse(NamedTuple):
    """Points in play."""

    personnel: float = 0.0
    equipment: float = 0.0
    fuel: float = 0.0
    offensive: float = 0.0

    def plus(self, other: "Purse", times: float = 1) -> "Purse":
        pairs = zip(self, other, strict=True)
        return Purse(*(round(own + more * times, _DECIMALS) for own, more in pairs))

    def times(self, factor: float) -> "Purse":
        return Purse().plus(self, factor)

    def covers(self, price: "Purse") -> bool:
        return all(own >= due for own, due in zip(self, price, strict=True))

    def __str__(self) -> str:
        named = zip(self, POINT_NAMES, strict=True)
        return " + ".join(f"{figure(each)} {name}" for each, name in named if each) or "nothing"


class Points(Record):
    personnel: float = field(0, "Personnel (PP)", least=0, most=MAX_POINTS)
    equipment: float = field(0, "Equipment (EP)", least=0, most=MAX_POINTS)
    fuel: float = field(0, "Fuel (FP)", least=0, most=MAX_POINTS)
    offensive: float = field(0, "Offensive (OP)", least=0, most=MAX_POINTS)

    @property
    def purse(self) -> Purse:
        return Purse(*map(float, (self.personnel, self.equipment, self.fuel, self.offensive)))


class Prices(Record):
    light_step: Points = field(Points(personnel=1), "A Light step")
    heavy_step: Points = field(Points(personnel=1, equipment=1), "A Heavy step")
    raised_army: Points = field(Points(personnel=1), "Raising an army from a corps")
    remnant: Points = field(Points(personnel=0.5), "Restoring a remnant")
    hardening: Points = field(Points(equipment=0.5), "Hardening a garrison")
    improved_defence: Points = field(Points(personnel=0.5), "An improved defence")
    aircraft: Points = field(Points(equipment=1), "A destroyed or new air unit")
    headquarters: Points = field(Points(personnel=2, equipment=2), "A headquarters")
    offensive_point: Points = field(Points(equipment=0.5, fuel=0.5), "An offensive point")
