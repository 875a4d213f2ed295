"""A small war with every optional rule on and one of every kind of unit."""

from tests.engine.rulesets.operational.field import (
    CITY,
    SUPPLY_CITY,
    along,
    column,
    scenario_of,
    sea,
)

OPTIONAL = (
    *("reserves", "special_missions", "air_transport", "naval", "partisans", "cards", "seasons"),
    *("factory_capture", "strategic_bombing", "morale", "government", "theatres"),
)
ICONS = {"resources": {"factory": 1, "oil": 1, "personnel": 1}}
WINGS = [
    "fighter available count=2",
    "stuka available",
    "heavy available count=2",
    "transport available count=2",
]
SPARES = [
    "rifle force_pool count=2",
    "army force_pool",
    "hq force_pool",
    "division change_box",
    "group change_box",
]


def _army(rows, capital):
    front, second, port = rows
    return [
        *(f"panzer 04{front}", f"infantry 03{front}", f"army 05{front}", f"rifle 06{front}"),
        *(f"cavalry 05{second}", f"mech 05{second}", f"paras 04{second}", f"hq 04{second}"),
        *(f"garrison 02{port}", f"fleet 02{port}", f"leader {capital}", f"partisans 07{second}"),
        *(f"detachment 06{second}", "infantry reserves", "paras transport", *WINGS, *SPARES),
    ]


def everything(month="september"):
    home = {"city": "Port", "bases": ["naval_base", "major_port"]}
    return scenario_of(
        _army(("10", "08", "09"), "0401"),
        _army(("11", "13", "12"), "0426"),
        sides=along("railway", column(1, 26))
        + along("railway", ["0209", "0309", "0408"])
        + along("railway", ["0212", "0313", "0413"]),
        options=dict.fromkeys(OPTIONAL, True),
        calendar={"month": month, "week": 3, "turns": 8},
        areas=sea(column(1, 26, 1))
        | {"0408": SUPPLY_CITY | ICONS, "0413": SUPPLY_CITY | ICONS, "0209": home, "0212": home}
        | {"0206": {"bases": ["minor_port"]}, "0215": {"bases": ["minor_port"]}}
        | {"0610": CITY | ICONS, "0611": CITY | {"theatre": "slow", "defences": "improved"}},
        units={
            "infantry_corps": {"remnant": "division"},
            "group": {
                "steps": [{"attack": 7}, {}],
                "assembled_from": [{"units": ["cavalry_corps", "mechanised_corps"]}],
            },
            "heavy": {"flies_at_night": True},
        },
        powers={
            key: {
                "points": {"personnel": 4, "equipment": 4, "fuel": 2},
                "lend_lease": 2,
                "evacuates_factories": key == "red",
            }
            for key in ("blue", "red")
        },
        nations={"ally": {"power": "red", "morale": 6}, "main": {"power": "blue", "morale": 30}},
        theatres={"slow": {"is_slow": True}},
        cards={
            "dig": {"fortifies": 2, "repeats": True},
            "rising": {"units": {"detachment": 1, "partisans": 1, "ace": 1}},
        },
        victory={"end": {"result": "draw", "when": {"kind": "round", "value": 8}}},
    )
