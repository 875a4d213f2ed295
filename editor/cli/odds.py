"""The command that gives the odds of a battle."""

from dataclasses import asdict
from typing import Annotated

import typer
from typer.models import OptionInfo

from editor.cli.output import AsJson, Source, print_json, print_table
from engine import library, odds_api
from engine.odds import ending_name, oddsmaker_of, percent, precision
from engine.oddsmaker import Odds, OddsError, Offer, Prospects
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
    attack: Annotated[str, _option("UNITS", "Such as “3 infantry, 1 tank”.")] = "",
    defend: Annotated[str | None, _option("UNITS", "By default, those in --area.")] = None,
    circumstances: Annotated[
        str,
        typer.Option(
            "--with",
            metavar="NAMES",
            help="Circumstances that the rules offer, as “NAME, NAME=2”. See --offer.",
            show_default=False,
        ),
    ] = "",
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
    attacker_losses: Annotated[
        str, _option("TYPES", "Lose these first, in order; then the cheapest.", _LOSSES)
    ] = "",
    defender_losses: Annotated[str, _option("TYPES", "Likewise.", _LOSSES)] = "",
    lists_offer: Annotated[
        bool, typer.Option("--offer", help="List what this scenario's battles may name.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Work out the odds of a battle."""
    scenario = library.load(source)
    if lists_offer:
        _print_offer(oddsmaker_of(scenario).offer(scenario), as_json)
        return
    if not attack:
        raise OddsError("Name the attacking units with --attack.")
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
        circumstances=circumstances,
        attacker_losses=attacker_losses,
        defender_losses=defender_losses,
        attacker_technologies=attacker_tech,
        defender_technologies=defender_tech,
    )
    if as_json:
        totals = {key: getattr(found, key) for key in ("attacker", "defender", "neither", "exact")}
        print_json(totals | asdict(found) | {"endings": [end._asdict() for end in found.endings]})
    else:
        _print_odds(scenario, found)


def _print_offer(offer: Offer, as_json: bool) -> None:
    circumstances = (
        each.title if each.is_switch else f"{each.title}={each.least}…{each.most}"
        for each in offer.circumstances.values()
    )
    flags = {
        "--attack": list(offer.attackers.values()),
        "--defend": list(offer.defenders.values()),
        "--with": list(circumstances),
        "--bombard": list(offer.bombarding.values()),
        "--attacker-tech": list(offer.technologies.values()),
        "--defender-tech": list(offer.technologies.values()),
    }
    offered = {flag: names for flag, names in flags.items() if names}
    if as_json:
        print_json(offered)
    else:
        print_table(("Flag", "Takes"), ((flag, ", ".join(offered[flag])) for flag in offered))


def _print_odds(scenario: Scenario, found: Odds) -> None:
    if found.workings:
        print_table(("Working", "Figure"), found.workings)
        print()
    print_table(
        ("Outcome", "Chance"), ((ending_name(end), percent(end.chance, 2)) for end in found.endings)
    )
    if found.attack and found.defence:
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
