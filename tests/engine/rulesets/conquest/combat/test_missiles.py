"""Missiles, cruise missiles and economic restraint."""

from tests.engine.rulesets.conquest.editions import modern
from tests.engine.rulesets.conquest.table import HIT, MISS

FACTORY = {"border": {"bases": ["factory"]}, "isle": {"bases": ["factory"]}}


def restrained(forces, red_money=30, green_money=30):
    powers = {"red": {"money": red_money}, "green": {"money": green_money}}
    options = {"restrained_powers": ["red", "green"]}
    return modern(forces, areas=FACTORY, powers=powers, options=options)


def test_a_gun_hits_units_on_two_and_their_owner_chooses():
    table = modern({"home": "red 2 aa-gun", "rear": "blue 1 infantry, 1 tank, 1 aa-gun"}).done()
    table.do("missile", "aa-gun", 1, "home rear", dice=[3])
    table.do("missile", "aa-gun", 1, "home rear", dice=[2])
    assert table.game.decision.seat == "blue"
    assert table.do("lose", "tank").units("rear") == {"infantry": 1, "aa-gun": 1}
    assert table.position.phase == "non_combat_move"


def test_a_missile_flies_three_spaces():
    table = modern({"home": "red 1 aa-gun", "rear": "blue 1 tank", "throne": "blue 1 tank"}).done()
    assert table.refuses("missile", "aa-gun", 1, "home throne") == "missiles"


def test_a_gun_that_has_fired_stays_put_but_still_defends():
    table = modern({"march": "red 1 aa-gun", "border": "blue 1 fighter"}).done()
    table.do("missile", "aa-gun", 1, "march border", dice=[MISS])
    assert table.refuses("move", "aa-gun", 1, "march home") == "movement"
    table.skip_to("combat_move", "blue").move("fighter", 1, "border march").fight(HIT)
    assert table.units("march") == {"aa-gun": 1}


def test_a_factory_loses_at_most_its_value_to_one_gun():
    table = modern({"march": "red 2 aa-gun"}, areas=FACTORY, options={"raid_cap": False}).done()
    assert table.do("missile_at_factory", "aa-gun", 1, "march border", dice=[6]).money("blue") == 27
    assert table.refuses("missile_at_factory", "aa-gun", 1, "march border") == "missiles"


def test_a_battleship_fires_one_space_after_sailing_and_hits_on_four():
    table = modern(
        {"west": "red 1 battleship", "east": "blue 1 carrier, 1 fighter", "far": "blue 1 carrier"}
    )
    table.move("battleship", 1, "west mid").done()
    assert table.refuses("missile", "battleship", 1, "mid far") == "missiles"
    table.do("missile", "battleship", 1, "mid east", dice=[4]).do("lose", "carrier")
    assert table.units("east") == {}
    assert table.noted("divert")


def test_a_gun_stops_a_cruise_missile_on_a_one():
    table = modern(
        {"mid": "red 2 battleship", "isle": "blue 1 aa-gun, 1 tank"}, areas=FACTORY
    ).done()
    table.do("missile", "battleship", 1, "mid isle", dice=[1])
    table.do("missile_at_factory", "battleship", 1, "mid isle", dice=[2, 6])
    assert (table.units("isle")["tank"], table.money("blue")) == (1, 29)


def test_a_battleship_that_has_fired_does_not_bombard():
    table = modern({"mid": "red 1 transport + 1 tank, 1 battleship", "isle": "blue 1 infantry"})
    table.apply(next(each for each in table.options("unload") if "isle" in each.path)).done()
    table.do("missile", "battleship", 1, "mid isle", dice=[MISS, HIT, MISS])
    assert (table.needs("bombardment"), table.owner("isle")) == ([], "red")


def test_a_battleship_among_enemies_fights_instead():
    table = modern({"mid": "red 1 battleship, blue 1 transport", "isle": "blue 1 infantry"})
    assert table.fight(HIT, MISS).position.phase == "non_combat_move"


def test_raiding_first_costs_25_once_and_frees_only_the_payer():
    table = restrained({"march": "red 2 bomber, green 1 bomber"}, green_money=20)
    assert table.do("raid", "bomber", 1, "march border").money("red") == 5
    assert table.do("raid", "bomber", 1, "march mid isle").money("red") == 5
    table.fight(1, 1).skip_to("combat_move", "green")
    assert table.refuses("raid", "bomber", 1, "march border") == "economic restraint"


def test_even_a_failed_strike_by_an_enemy_frees_every_ally():
    table = restrained(
        {"home": "red 1 aa-gun", "west": "blue 1 battleship", "march": "green 1 bomber"}
    )
    table.skip_to("battles", "blue").do(
        "missile_at_factory", "battleship", 1, "west home", dice=[1]
    )
    table.skip_to("combat_move", "green").do("raid", "bomber", 1, "march border")
    assert table.money("green") == 30


def test_restraint_covers_missiles_at_money_but_not_at_units():
    table = restrained({"march": "red 1 aa-gun", "border": "blue 1 tank"}, red_money=24).done()
    assert table.refuses("missile_at_factory", "aa-gun", 1, "march border") == "economic restraint"
    assert table.do("missile", "aa-gun", 1, "march border", dice=[HIT]).money("red") == 24


def test_restraint_covers_rockets():
    table = modern(
        {"march": "red 1 aa-gun"},
        powers={"red": {"technologies": ["rockets"]}},
        options={"restrained_powers": ["red"], "restraint_penalty": 7},
    )
    assert table.done().do("rocket", path="march throne", dice=[1]).money("red") == 23
