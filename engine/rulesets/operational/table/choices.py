"""How the decisions are put to a person."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from engine.odds import odds_panel, percent
from engine.play.choices import Button, Choices, Chosen, Party, Row, Trial, Way
from engine.play.menu import DONE
from engine.play.steps import Action, Option, Refusal
from engine.play.view import Panel, PanelRow, Piece
from engine.rulesets.operational.air.flying import BOMBING
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.game import OperationalGame
from engine.rulesets.operational.movement.marching import Overrun
from engine.rulesets.operational.movement.transport import Rail
from engine.rulesets.operational.odds.oddsmaker import OperationalOddsmaker, column_span
from engine.rulesets.operational.orders import Orders
from engine.rulesets.operational.organisation import purchases
from engine.rulesets.operational.schema.boxes import BOXES
from engine.rulesets.operational.schema.schedule import Card
from engine.rulesets.operational.supply.headquarters import MODE_NAMES, EnterAttackMode
from engine.rulesets.operational.table.previews import flight_rows, journey_rows
from engine.rulesets.operational.table.view import piece_of
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import capitalised, joined, unit_list

_GROUPS = {
    "buy_offensive": "Offensives",
    "replace": "Replacements",
    "restore": "Replacements",
    "rebuild": "From the force pool",
    "repair": "From the force pool",
    "rebase": "Air reserves",
    "attack_mode": "attack mode",
    "focus": "Concentrate a headquarters' bonus",
    "combine": "Armies",
    "split": "Armies",
    "emplane": "Paratroops",
    "evacuate": "Government",
    "recover": "Flown",
    "disband": "Off the map",
    "play": "Cards",
    "lose": "Units",
    "aim": "Aircraft",
    "flak": "Aircraft",
}
_BY_HEX = ("raise", "harden", "disband")
"""These concern many units, so a click on a unit's hex chooses them."""
_IN_A_BATTLE = ("take_loss", "retreat", "advance")
_FOR_A_BATTLE = ("attack", "focus", "support", "bombard", "drop")
_JOURNEYS = ("move", "rail", "ship")
_FLIGHTS = (*BOMBING, "supply", "airlift", "escort", "intercept")
_HINTS = {
    "make_purchases": "Click a lit hex to dig in or to strengthen a unit.",
    "direct_headquarters": "To relocate one, click it and then a lit city.",
    "declare_battles": (
        "Click a counter and then the enemy, and do the same for each unit that joins in. "
        "Point at the enemy first to see the odds."
    ),
    "launch_missions": "Choose an aircraft, and then click a lit hex.",
    "answer_missions": "Choose an aircraft, and then click a lit hex.",
    "intercept_support": "Choose an aircraft, and then click a lit hex.",
    "choose_disbanded": "Click a unit's hex.",
}


def card_effects(scenario: Scenario, card: Card) -> str:
    effects = (
        str(card.points.purse) * any(card.points.purse),
        unit_list(scenario, card.units) if card.units else "",
        f"fortify up to {card.fortifies} improved defences" * bool(card.fortifies),
        "enemy aircraft are grounded and damaged" * card.grounds_enemy_air,
        f"this turn, +{card.shifts} in every attack" * bool(card.shifts),
        f"this turn, +{card.overrun_modifier} to overruns" * bool(card.overrun_modifier),
        "attack modes are free" * card.free_attack_modes,
    )
    return capitalised("; ".join(filter(None, effects)) or "no effect") + "."


class OperationalChoices(Choices[OperationalGame]):
    def _unit(self, action: Action) -> Unit | None:
        is_counter = action.verb not in ("play", "take")
        return self.game.position.units.get(action.item) if is_counter else None

    def hint(self) -> str:
        if self.decision.name == "declare_battles" and self.game.position.battles:
            return ""
        return _HINTS.get(self.decision.name) or super().hint()

    # Buttons and hexes.

    def rows(self) -> list[Row]:
        return []

    def areas_of(self, option: Option) -> Collection[str]:
        unit = self._unit(option.action)
        if unit and unit.hex and option.action.verb in (*_BY_HEX, "lose"):
            return (unit.hex,)
        return super().areas_of(option)

    def button(self, option: Option) -> Button:
        action, game = option.action, self.game
        unit = self._unit(action)
        if action.verb not in _GROUPS or (unit and unit.hex and action.verb in _BY_HEX):
            return Button()
        order = (
            self.decision.order(game, action.verb) if isinstance(self.decision, Orders) else None
        )
        note = tip = ""
        if isinstance(order, purchases.Purchase) and unit:
            note = str(order.price(unit))
        elif isinstance(order, purchases.BuyOffensivePoints):
            note, tip = str(order.price), "It puts one headquarters into attack mode for a turn."
        elif isinstance(order, EnterAttackMode) and unit:
            price = str(order.price) if any(order.price) else "free"
            title = f"{game.title(unit)}, {game.place_name(unit.hex)}: {_GROUPS[action.verb]}"
            return Button(f"{title}, {price}", f"It attacks {MODE_NAMES[action.detail]}.")
        elif action.verb == "play":
            card = game.scenario.cards[action.item]
            note, tip = card_effects(self.scenario, card), card.notes
        if isinstance(order, purchases.Rebuild) and unit:
            unit = order.arriving(unit)
        return Button(_GROUPS[action.verb], tip, note, piece_of(game, unit) if unit else None)

    def warning(self, actions: tuple[Action, ...]) -> str:
        if actions != (DONE,):
            return ""
        if any(option.action.verb == "focus" for option in self.options):
            return "A headquarters has not yet given its bonus to a battle."
        if any(option.action.verb == "play" for option in self.options):
            return "A card costs nothing, and there is no other until next month."
        hopeless = [
            self.game.place_name(area)
            for area in self.game.position.battles
            if self.decision.name == "declare_battles"
            and (battle := self.game.planned_battle(area))
            and battle.chances()["AL"] > 0.99
        ]
        return f"The attack on {joined(hopeless)} is certain to fail." if hopeless else ""

    # Counters.

    def party_of(self, action: Action) -> Party | None:
        party = super().party_of(action)
        return party and party._replace(detail="")

    def party_name(self, party: Party) -> str:
        return self.game.described(self.game.position.units[party.item])

    def party_piece(self, party: Party) -> Piece:
        return piece_of(self.game, self.game.position.units[party.item])

    def box_of(self, party: Party) -> str:
        return BOXES[self.game.position.units[party.item].box].title

    def ways(self, chosen: Chosen, target: str) -> list[Way]:
        if len(chosen) == 1 and (actions := list(self._leading_to(next(iter(chosen)), target))):
            # Rail capacity is not spent on a hex that the unit can march to.
            is_walk = any(action.verb == "move" for action in actions)
            kept = [each for each in actions if not (is_walk and each.verb == "rail")]
            return [Way(self.label_of(action), (action,)) for action in kept]
        return super().ways(chosen, target)

    def objection(self, trial: Trial[OperationalGame], party: Party, target: str) -> Refusal:
        plain = self.parties[party][0]
        if plain.verb in ("move", "overrun"):
            is_held = target in self.game.front(self.seat).hexes
            may_overrun = not Overrun(self.game, self.seat).unfit(
                self.game.position.units[party.item]
            )
            verb = "overrun" if is_held and may_overrun else "move"
            plain = replace(plain, verb=verb, path=self.route(party.origin, target))
        else:
            plain = replace(plain, path=(*filter(None, [party.origin]), target))
        probe = Trial(trial.game)
        probe.attempt(plain)
        place = name_of(self.scenario.areas, target)
        return probe.refusal or Refusal("movement", f"There is no open way to {place}.")

    # What to weigh.

    @cached_property
    def _battle_rows(self) -> tuple[PanelRow, ...]:
        rows = []
        for area in self.game.position.battles:
            if battle := self.game.planned_battle(area):
                odds = OperationalOddsmaker().odds(battle)
                cells = (column_span(battle, battle.net_shift), percent(odds.attacker))
                lines = (
                    *odds.workings,
                    *((each.name, percent(each.chance)) for each in odds.endings if each.chance),
                )
                tip = "; ".join(f"{name} {figure}" for name, figure in lines)
                rows.append(PanelRow(self.game.place_name(area), cells, tip=tip))
        return tuple(rows)

    def panels(self) -> list[Panel]:
        game, found = self.game, []
        if self.decision.name == "special_movement" and game.board.railways.members:
            left = str(Rail(game, self.seat).capacity_left())
            found.append(Panel("Railways", (PanelRow("Capacity left", (left,)),)))
        if self.decision.name == "declare_battles" and game.position.battles:
            found += filter(None, [self._odds_at(game, list(game.position.battles)[-1])])
        if self.decision.name not in _IN_A_BATTLE and len(self._battle_rows) > len(found):
            found.append(Panel("Battles", self._battle_rows, ("Column", "Driven out")))
        return found

    def _odds_at(self, game: OperationalGame, area: str) -> Panel | None:
        battle = game.planned_battle(area)
        title = f"Attack on {game.place_name(area)}"
        return odds_panel(title, OperationalOddsmaker().odds(battle)) if battle else None

    def preview(self, actions: tuple[Action, ...]) -> Panel | None:
        last = actions[-1]
        area = last.path[-1] if last.path else last.detail
        if last.verb == "overrun":
            chance = percent(Overrun(self.game, self.seat).chance(area))
            return Panel(
                self.label_of(last), (PanelRow("It is shattered", (chance,), is_bold=True),)
            )
        if last.verb == "fight":
            return self._odds_at(self.game, area)
        if last.verb not in (*_JOURNEYS, *_FOR_A_BATTLE, *_FLIGHTS):
            return None
        after = self.game.copy()
        for action in actions:
            # Carried out, and not applied: the last order of a step would start the battle.
            if isinstance(self.decision, Orders) and (
                order := self.decision.order(after, action.verb)
            ):
                order.carry_out(action)
        if last.verb in _FOR_A_BATTLE:
            return self._odds_at(after, area)
        if last.verb in _JOURNEYS:
            return Panel(self.label_of(last), tuple(journey_rows(self.game, after, last)))
        return Panel(self.label_of(last), tuple(flight_rows(after, self.seat, last)))
