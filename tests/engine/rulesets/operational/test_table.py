"""What people are shown: choices, previews, overlays, odds and the lab's bids."""

import pytest

import engine
from engine import library
from engine.play.choices import Party
from engine.play.menu import DONE
from engine.play.rulings import Ruling, ruled
from engine.play.steps import Refusal
from engine.registry import ruleset_of
from engine.rulesets.operational.organisation.purchases import MakePurchases
from engine.rulesets.operational.table.view import piece_of, view_of
from tests.engine.rulesets.operational.field import (
    CITY,
    SUPPLY_CITY,
    Field,
    along,
    column,
    purse,
    scenario_of,
)


def choices(field):
    return ruleset_of(field.scenario).host.choices(field.game.seen_by("blue"))


def lines_of(panel):
    return {row.label: row.cells[0] for row in panel.rows}


def test_an_attack_is_previewed_with_its_column_every_shift_and_each_chance():
    blue = ["panzer 0405", "infantry 0306", "hq 0401 is_attacking=true"]
    field = Field(
        blue, ["rifle 0406"], areas={"0406": {"terrain": "forest", "defences": "improved"}}
    )
    field.declare("0406", "b2")
    assert lines_of(choices(field).panels()[0])["Attack"] == "6"
    shown = lines_of(choices(field).preview(tuple(field.actions("attack", "b1"))))
    assert shown.pop("Attack") == "18"
    assert list(shown.items())[:6] == [
        ("Defence", "1 to 4"),
        ("Odds", "4:1 to 7:1"),
        ("Forest", "-1"),
        ("Improved defence", "-1"),
        ("Headquarters", "+1"),
        ("Column", "3:1 to 6:1"),
    ]
    assert shown["BT: breakthrough"] == "22%"


@pytest.mark.parametrize(
    ("area", "points", "supply"),
    [("0407", "1 of 6", "Supplied"), ("0409", "3 of 6", "Out of supply")],
)
def test_a_move_is_previewed_with_its_cost_and_its_supply(area, points, supply):
    field = Field(["panzer 0406"], areas={"0401": SUPPLY_CITY}).regular()
    (move,) = (each for each in field.actions("move") if each.path[-1] == area)
    assert list(lines_of(choices(field).preview((move,))).values()) == [points, supply]


def test_a_raid_is_previewed_by_name_with_its_chance():
    blue = ["panzer 0410", "bomber available"]
    field = Field(blue, ["infantry 0411"], areas={"0408": CITY, "0414": CITY})
    panel = choices(field.declare("0411", "b1").done()).preview(tuple(field.actions("airfield")))
    assert panel.title == "Airfield attack at 0414"
    assert list(lines_of(panel).values()) == ["3", "50%"]


def test_a_stack_shows_the_strongest_counter_that_can_still_act():
    field = Field(["hq 0401", "infantry 0401", "panzer 0401"], ["army 0402"]).phase("combat")

    def stack():
        return [piece.force for piece in view_of(field.game).areas["0401"].pieces]

    assert stack() == ["b3", "b2", "b1"]
    field.do("attack", "b3")
    assert stack() == ["b2", "b3", "b1"]


def test_each_state_has_a_tab_of_its_own():
    states = ["supply=isolated", "supply=out_of_supply"]
    blue = [f"infantry 0405 {each}" for each in states]
    field = Field([*blue, "hq 0401 is_attacking=true", "hq 0401 countdown=2"])
    faces = [piece_of(field.game, unit).face for unit in field.position.units.values()]
    assert [face.sign for face in faces] == ["!", "½", "A", "2"]
    assert len({face.tone for face in faces}) == 4


def test_a_force_is_asked_only_for_the_states_of_its_type():
    scenario = scenario_of(["panzer 0405", "hq 0401", "rifle 0406 is_hardened=true"])
    states = {"steps_lost", "strength", "supply", "countdown", "is_attacking", "is_hardened"}
    assert [states - set(scenario.idle_fields_of(each)) for each in scenario.forces.values()] == [
        {"steps_lost", "supply"},
        {"countdown", "is_attacking"},
        {"strength", "supply", "is_hardened"},
    ]


def test_a_hopeless_attack_is_queried_before_it_is_committed():
    field = Field(["division 0410"], ["army 0411"]).declare("0411", "b1")
    assert "certain to fail" in choices(field).warning((DONE,))


def test_a_unit_marches_where_it_can_and_takes_the_train_beyond():
    table = choices(Field(["cavalry 0402"], sides=along("railway", column(1, 9))).special())
    verbs = [
        [way.actions[0].verb for way in table.ways({Party("0402", "b1"): 1}, area)]
        for area in ("0404", "0409")
    ]
    assert verbs == [["move"], ["rail"]]


def test_a_refused_drop_says_which_rule_it_breaks():
    table = choices(Field(["panzer 0410"], ["army 0411"]).regular())
    with pytest.raises(Refusal, match="lone enemy unit with one step"):
        table.ways({Party("0410", "b1"): 1}, "0411")
    with pytest.raises(Refusal, match="beyond its 6 movement points"):
        table.ways({Party("0410", "b1"): 1}, "0401")


def test_purchases_show_their_prices():
    field = Field(["panzer 0405 steps_lost=1"], powers=purse(personnel=1, equipment=1))
    table = choices(field.run(MakePurchases("blue")))
    notes = {each.action.verb: table.button(each).note for each in table.buttons()}
    assert notes["replace"] == "1 PP + 1 EP"


def test_the_overlays_of_a_set_up():
    scenario = scenario_of(["panzer 0406", "hq 0401"], ["mech 0410"], areas={"0401": SUPPLY_CITY})
    overlays = ruleset_of(scenario).overlays

    def titles(overlay, subject, *areas):
        shading = overlays[overlay].of_set_up(scenario, subject)
        return [shading[area].title if area in shading else None for area in areas]

    assert titles("supply", "blue", "0401", "0408", "0409", "0115") == [
        "Source of supply",
        "Supplied",
        None,
        "Out of supply",
    ]
    assert titles("zones", "blue", "0407", "0408", "0409") == ["Own zone", None, "Enemy zone"]
    assert titles("movement", "b1", "0409", "0410", "0413") == [
        "Also before combat",
        "Overrun",
        None,
    ]
    assert overlays["movement"].of_set_up(scenario, "b1")["0409"].text == "3"


def test_the_calculator_agrees_with_the_table():
    areas = {"0411": {"bases": ["hard_city"], "terrain": "forest"}}
    field = Field(["panzer 0410", "infantry 0311"], ["rifle 0411"], areas=areas)
    planned = ruleset_of(field.scenario).oddsmaker.odds(
        field.declare("0411", "b1", "b2").planned("0411")
    )
    asked = engine.odds(field.scenario, attack="1 armoured corps, 1 infantry corps", area="0411")
    assert asked.endings == planned.endings
    assert 0 < asked.attacker < 1


def test_corrections_wait_for_the_end_of_combat():
    field = Field(["infantry 0410"], ["army 0411"]).regular()
    assert (
        "r1"
        not in ruled(field.game, Ruling("remove_units", "red", "0411", "rifle_army")).position.units
    )
    with pytest.raises(Refusal, match="Finish the combat"):
        ruled(field.declare("0411", "b1").game, Ruling("remove_units", "red", "0411", "rifle_army"))


@pytest.mark.parametrize("amount", [2, 20])
def test_a_bid_sets_up_extra_units_legally(amount):
    scenario = library.load(library.templates()["operational"])
    richer = ruleset_of(scenario).yardsticks.with_bid(scenario, "blue", amount)
    extra = [force for key, force in richer.forces.items() if key not in scenario.forces]
    assert [(force.power, force.unit) for force in extra] == [("blue", "infantry_corps")] * amount
    assert [each for each in engine.validate(richer) if each.severity == "error"] == []
