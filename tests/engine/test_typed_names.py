"""Unit lists are read as people type them."""

import pytest

from engine import OddsError
from engine.typed_names import count_units

NAMES = {
    "infantry": "Infantry",
    "tank": "Char léger",
    "aa-gun": "AA gun",
    "fighter": "Fighter",
    "transport": "Transport",
    "t34": "T-34",
    "flak": "88 mm",
    "horse": "Horse and Foot",
    "battery": "Battery",
}


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("3 infantry, 1 tank", {"infantry": 3, "tank": 1}),
        ("3 INF + 2 Tanks; fighter", {"infantry": 3, "tank": 2, "fighter": 1}),
        ("3 inf 2 ftrs and a-a gun", {"infantry": 3, "fighter": 2, "aa-gun": 1}),
        ("2x char leger, 3gun, tank x2, inf=4", {"tank": 4, "aa-gun": 3, "infantry": 4}),
        ("2 T-34, 88 mm, 3 88 mm", {"t34": 2, "flak": 4}),
        ("2 horse and foot, 2 batteries", {"horse": 2, "battery": 2}),
        ("0 tanks, 1 infantry,", {"infantry": 1}),
        ("none", {}),
        ({"Tanks": 2, "inf": 0}, {"tank": 2}),
    ],
)
def test_lists(text, counts):
    assert count_units(text, NAMES) == counts


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("2 infantri", "Did you mean Infantry"),
        ("2 t", r"could be Char léger \(tank\), Transport \(transport\) or T-34"),
        ("2 zeppelins", "no unit type “zeppelins”. Use Infantry, "),
        ("-2 tanks", "0 or more"),
        ({"tank": -1}, "0 or more"),
        ("2.5 tanks", "no unit type"),
        ("7", "no unit type"),
        ("(*", "no unit type"),
    ],
)
def test_what_cannot_be_read_is_explained(text, complaint):
    with pytest.raises(OddsError, match=complaint):
        count_units(text, NAMES)
