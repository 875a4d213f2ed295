"""What a person is shown and offered, and how the shared tools meet the crisis rules."""

import pytest

from engine import odds, validate
from engine.oddsmaker import OddsError
from engine.play.match import Match, new_game
from engine.play.rulings import Ruling, ruled
from engine.play.steps import Action, Refusal
from engine.quick_setup import quick_set_up
from engine.registry import ruleset_of
from engine.rulesets.crisis.politics.flags import PlayFlag
from engine.rulesets.crisis.schema.tables import LEVELS
from engine.rulesets.crisis.turn.cup import CRISIS
from engine.rulesets.crisis.turn.pools import AdjustPool
from model.adjacency import adjacent_pairs, neighbours_of
from model.starts.generated.settings import WorldSettings
from model.starts.generated.world import generate
from model.starts.territories.wishes import Wishes
from tests.engine.rulesets.crisis.table import Table, flag, pool_limit, small_world, world_of_1933
from tests.engine.rulesets.crisis.test_checks import template

RULESET = ruleset_of(small_world())


def cells(panel):
    return {row.label: row.cells[0] for row in panel.rows}


def test_the_view_shows_the_cup_the_counter_reserves_wars_and_alliances():
    table = Table(wars="germany-france germany-uk", allies="france-uk")
    table.mark("uk", reserve=flag("uk"), instability=1)
    table.mark("uk", failed_action="commitment", failed_cubes=2).position.phase = "action"
    view = table.counter(flag("italy")).game.view()
    assert view.tracks.rows["uk"][2:] == (
        "Civilian",
        "Wavering",
        2,
        "+2 commit",
        "Flag",
        "france",
        "germany",
    )
    assert view.tracks.rows["germany"][-1] == "democracy"
    shown = [(row.label, [token.symbol for token in row.tokens]) for row in view.panels["cup"].rows]
    assert shown == [("In play", ["flag"]), ("Sudden death", ["crisis"])]
    assert view.remarks == ("Limited war. fascism 1, communism 0, democracy 1.",)


def test_a_flags_choices_give_their_chance_and_whom_they_provoke():
    choices = RULESET.host.choices(Table().run(PlayFlag("germany")).game)
    court = Action("diplomacy", path=("poland",))
    assert "poland · 3%" in [choices.button(option).label for option in choices.buttons()]
    assert cells(choices.preview((court,))) == {
        "Needs 5 on": "2 dice, at −2",
        "Succeeds": "3%",
        "Provokes": "ussr and france",
    }


def test_the_likeliest_countries_have_the_first_buttons_and_hopeless_ones_have_none():
    def shown(dice):
        levels = {level: {"effectiveness": dice} for level in LEVELS}
        table = Table(powers={"germany": {"levels": levels}}).run(PlayFlag("germany"))
        choices = RULESET.host.choices(table.game)
        assert ("poland",) in [option.action.path for option in choices.places()]
        return [area for option in choices.buttons() for area in option.action.path]

    assert shown(2) == ["alps", "straits", "czech", "poland"]
    assert shown(1) == ["alps", "straits"]


def test_an_attack_shows_its_exact_odds_before_and_while_it_is_put_together():
    table = Table(
        "germany tanks ruhr, germany air-force ruhr, france infantry lorraine", "germany-france"
    )
    attack = Action("campaign", path=("lorraine",))
    assert (
        cells(RULESET.host.choices(table.actions("germany").game).preview((attack,)))[
            "Attacker wins"
        ]
        == "67%"
    )
    choices = RULESET.host.choices(table.do("campaign", "", "lorraine").game)
    assert cells(choices.panels()[0])["Attacker wins"] == "58%"
    assert (
        cells(choices.preview((choices.options[0].action,)))["Attacker"]
        == "3 dice (air superiority)"
    )


def test_a_surprise_attack_is_confirmed_first():
    choices = RULESET.host.choices(Table("germany infantry ruhr").actions("germany").game)
    warnings = {option.action.path: choices.warning((option.action,)) for option in choices.options}
    assert (warnings["lorraine",], warnings["alps",]) == ("This starts a war with france.", "")


def test_the_pool_sheet_suggests_a_mixture_that_fills_the_pool():
    table = Table(powers={"uk": pool_limit(9)}).run(AdjustPool("uk"))
    choices = RULESET.host.choices(table.game)
    for action in choices.confirmed({row: row.suggested for row in choices.rows()}):
        table.game.apply(action)
    pool = table.card("uk").pool
    assert (len(pool), max(pool, key=pool.count), "logistics" in pool) == (9, "infantry", False)


def test_air_combat_comes_first_in_the_odds_and_bombers_need_fours():
    even = odds(small_world(), "1 infantry, 1 air-force", "1 infantry, 1 air-force")
    win, tie = 515 / 1296, 133 / 648
    superior = odds(small_world(), "1 infantry, 1 air-force", "1 infantry")
    assert even.attacker == pytest.approx(tie * win + win * (superior.attacker + superior.defender))
    assert odds(small_world(), "2 bombers", "", circumstances="strategic bombing").attacker == 0.75
    with pytest.raises(OddsError, match="cannot attack those"):
        odds(small_world(), "1 air-force", "1 infantry")


def test_the_overlays_tell_interests_and_cut_off_areas():
    interests, lines = (
        each.of_set_up(small_world(), "italy") for each in RULESET.overlays.values()
    )
    assert (interests["alps"].title, interests["rome"].title) == (
        "Open to its diplomacy",
        "Controlled",
    )
    assert [lines[area].title for area in ("rome", "desert", "oasis")] == [
        "Production site",
        "Has a line",
        "Controlled, but cut off",
    ]


def test_corrections_keep_to_the_mix_and_the_limits_and_wait_for_a_battles_end():
    table = Table("germany infantry berlin", powers={"uk": {"mix": {"infantry": 1}}})
    table.position.cup = (CRISIS,)
    game = table.run(PlayFlag("uk")).game
    assert (
        len(ruled(game, Ruling("add_units", "uk", "london", "infantry", 2)).units_in("london")) == 1
    )
    assert (
        len(ruled(game, Ruling("add_units", "ussr", "moscow", "tanks", 5)).units_in("moscow")) == 2
    )
    handed_over = ruled(game, Ruling("set_owner", "uk", "berlin"))
    assert handed_over.units_in("ruhr") == game.units_in("berlin")
    with pytest.raises(Refusal, match="first"):
        ruled(
            table.do("reject").stage("germany", "campaign", "poland").game,
            Ruling("set_owner", "uk", "alps"),
        )


def test_a_red_border_is_no_link_for_the_shared_tools_either():
    assert ("sigfell", "skarby") not in adjacent_pairs(template())
    assert "sigfell" not in neighbours_of(template(), "skarby")
    assert ("dagdal", "rimdal") in adjacent_pairs(template())


def test_a_bid_is_paid_in_victory_points():
    scenario = RULESET.yardsticks.with_bid(template(), "democracy", 3)
    assert new_game(scenario, 1).side_measure("democracy", "score") == 2 + 3


def test_one_theatre_leaves_the_other_and_its_powers_out():
    world = world_of_1933()
    europe = next(key for key, region in world.regions.items() if "berlin" in region.areas)
    scenario = world.changed(options=world.options.changed(theatres=[europe]))
    assert [problem for problem in validate(scenario) if problem.severity == "error"] == []
    match = Match(scenario, 1, max_rounds=1)
    match.finish()
    assert match.game.view().tracks.rows["japan"][2] == "Out of play"
    assert "tokyo" not in match.game.position.units


@pytest.mark.parametrize(
    ("sea", "wishes"), [(55, Wishes(powers=3, neutral=50)), (0, Wishes(powers=4, teams=True))]
)
def test_quick_set_up_gives_equal_powers_a_game_even_without_catalogues(sea, wishes):
    emptied = ("areas", "shapes", "links", "forces", *(() if sea else ("units", "resources")))
    blank = template().changed(**{name: {} for name in emptied}, powers={})
    scenario = quick_set_up(generate(blank, WorldSettings(areas=24, sea=sea)), wishes)
    assert validate(scenario) == []
    assert len({row[:1] + row[2:3] for row in RULESET.totals(scenario).rows.values()}) == 1
    match = Match(scenario, 1, max_rounds=2)
    match.finish()
    assert any(match.game.measure(power, "score") for power in scenario.powers)
