"""The report's tables and inks."""

from editor.playtest.charts import Inks, line_colour
from editor.playtest.sections import Results, sections_of
from engine.playtest.plan import Plan
from engine.playtest.run import Run
from engine.playtest.workers import Workers
from tests.engine.playtest.test_batches import mirrored


def test_what_is_bought_is_shown_for_each_side_unless_a_game_names_no_buyers():
    run = Run(mirrored(12), Plan(games=1)).play(Workers())

    def bought():
        sections = sections_of(Results(run.scenario, run.report(), ()))
        return next(each for each in sections if each.title == "What is bought").blocks[0]

    assert bought().columns[2:] == tuple(map(run.scenario.side_name, ("red", "blue")))
    _, total, red, blue = bought().rows[0].cells
    assert float(total) == float(red) + float(blue) > 0
    run.tally.bought["infantry"] += 1
    assert bought().columns == ("Unit type", "In an average game")


def test_only_a_pale_line_on_a_light_page_is_deepened():
    assert line_colour("#ddbb55", Inks()) == "#a58f49"
    assert line_colour("#cc6677", Inks()) == "#cc6677"
    assert line_colour("#ddbb55", Inks(text="#e3e5e8")) == "#ddbb55"
