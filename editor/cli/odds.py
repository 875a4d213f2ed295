"""The command that gives the odds of a battle."""

from dataclasses import asdict
from typing import Annotated

import typer
from typer.models import OptionInfo

from editor.cli.output import AsJson, Source, print_json, print_table
from engine import library, odds_api
from engine.odds import outcomes, percent, precision
from engine.oddsmaker import Odds, Prospects
from model.schema.record import name_of
from model.schema.scenario import Scenario

_PLACE, _SIDES, _LOSSES = "The place", "The sides", "Losses"


def _option(metavar: str, tip: str, panel: str | None = None) -> OptionInfo:
    option: OptionInfo = typer.Option(
        metavar=metavar, help=tip, rich_help_panel=panel, show_default=False
    )
    return option


def odds(
    source: Source,
    attack: Annotated[str, _option("UNITS", "Such as “3 infantry, 1 tank”.")],
    defend: Annotated[str | None, _option("UNITS", "By default, those in --area.")] = None,
    bombard: Annotated[str, _option("UNITS", "Ships that bombard for a landing.")] = "",
    area: Annotated[
        str | None, _option("NAME", "Use its defenders, owner, terrain and bases.", _PLACE)
    ] = None,
    terrain: Annotated[str | None, _option("NAME", "Fight in this terrain.", _PLACE)] = None,
    bases: Annotated[str | None, _option("NAMES", "Such as a fort.", _PLACE)] = None,
    attacker: Annotated[
        str | None, _option("POWER", "Use its prices and starting technologies.", _SIDES)
    ] = None,
    defender: Annotated[str | None, _option("POWER", "Likewise.", _SIDES)] = None,
    attacker_tech: Annotated[str, _option("NAMES", "More technologies.", _SIDES)] = "",
    defender_tech: Annotated[str, _option("NAMES", "Likewise.", _SIDES)] = "",
    first_round: Annotated[
        bool, typer.Option("--first-round", help="Apply the two powers' first-round rules.")
    ] = False,
    surprise: Annotated[
        bool, typer.Option("--surprise", help="The attacker's aircraft have surprise.")
    ] = False,
    attacker_losses: Annotated[
        str, _option("TYPES", "Lose these first, in order; then the cheapest.", _LOSSES)
    ] = "",
    defender_losses: Annotated[str, _option("TYPES", "Likewise.", _LOSSES)] = "",
    keep_land_unit: Annotated[
        bool,
        typer.Option(
            "--keep-land-unit", help="Keep one to the last, to capture.", rich_help_panel=_LOSSES
        ),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Work out the odds of a battle fought to the end."""
    scenario = library.load(source)
    found = odds_api.odds(
        scenario,
        attack,
        defend,
        area=area,
        terrain=terrain,
        bases=bases,
        attacker=attacker,
        defender=defender,
        bombard=bombard,
        first_round=first_round,
        surprise=surprise,
        keep_land_unit=keep_land_unit,
        attacker_losses=attacker_losses,
        defender_losses=defender_losses,
        attacker_technologies=attacker_tech,
        defender_technologies=defender_tech,
    )
    if as_json:
        print_json(asdict(found) | {"exact": found.exact})
    else:
        _print_odds(scenario, found)


def _print_odds(scenario: Scenario, found: Odds) -> None:
    print_table(
        ("Outcome", "Chance"), ((name, percent(chance, 2)) for name, chance, _ in outcomes(found))
    )
    print()
    print_table(
        ("Side", "Expected loss", "Left on average"),
        (
            (name, f"{side.cost:,.1f}", _units_left(scenario, side))
            for name, side in (("Attacker", found.attack), ("Defender", found.defence))
        ),
    )
    print(f"\n{precision(found)}")


def _units_left(scenario: Scenario, side: Prospects) -> str:
    left = side.units_left
    return ", ".join(f"{left[unit]:.1f} {name_of(scenario.units, unit)}" for unit in left)
