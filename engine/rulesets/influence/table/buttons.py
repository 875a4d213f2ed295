"""The heading, note and picture of each button: what it costs, and what it brings."""

from engine.play.choices import Button
from engine.play.menu import DONE
from engine.play.steps import Action, Decision
from engine.rulesets.influence.aftermath.returns import token_money
from engine.rulesets.influence.aftermath.threat import token_defence
from engine.rulesets.influence.board.world import Price, World
from engine.rulesets.influence.table.panels import CARD_NOTES, card_token
from engine.rulesets.influence.table.region_cards import cube
from engine.rulesets.influence.turn.assets import asset_price
from engine.rulesets.influence.turn.cubes import PERMANENT, AddInfluence, open_slots, pushed_out
from engine.rulesets.influence.turn.diplomacy import discounts, engage_cost
from engine.rulesets.influence.turn.economy import invest_cost
from engine.rulesets.influence.turn.military import armies_text, base_cost
from engine.rulesets.influence.turn.preparation import allies_readied
from engine.rulesets.influence.turn.producing import most_produced, recipe
from model.sentences import capitalised, counted, names


def button_for(game: World, decision: Decision[World], action: Action) -> Button:
    if action == DONE:
        return Button()
    if action.path:
        button = _country_button(game, decision.seat, action.verb, action.path[0])
        return button._replace(label=game.name("areas", action.path[0]))
    if isinstance(decision, AddInfluence):
        return _slot_button(game, decision, action.item)
    if at_a_region := _region_button(game, decision.seat, action):
        return at_a_region._replace(label=game.name("regions", action.item))
    seat = decision.seat
    return _card_button(game, seat, action) or _economy_button(game, seat, action) or Button()


def _card_button(game: World, seat: str, action: Action) -> Button | None:
    item, rules = action.item, game.options
    match action.verb:
        case "play" | "discard":
            group = "Play a card for its action" if action.verb == "play" else "Your hand"
            return Button(group, CARD_NOTES[item], picture=card_token(item, seat))
        case "order":
            return Button("Actions", note=CARD_NOTES[item], picture=card_token(item, seat))
        case "cash":
            return Button("Or spend any card")
        case "asset":
            asset, price = game.scenario.assets[item], asset_price(game, item)
            deed = "Add influence anywhere"
            if asset.effect == "airlift":
                deed = f"Fly up to {armies_text(asset.armies)} anywhere"
            tip = f"{deed}, once, for {price.in_words(game.scenario)}."
            return Button(
                "Or spend any card", f"{tip} Unused, it is worth {rules.asset_points} VP."
            )
        case "issue":
            tip = f"Any action, once. Unused, it is worth {rules.order_points} VP."
            return Button("Or spend any card", tip)
    return None


def _country_button(game: World, seat: str, verb: str, key: str) -> Button:
    country, region = game.scenario.areas[key], game.name("regions", game.board.region_of[key])
    rights = ", base rights" if seat in country.base_rights else ""
    match verb:
        case "exhaust":
            return Button("Exhaust an ally", note=f"Cuts the price by {country.value}")
        case "invest":
            returns = game.options.returns_per_value * country.value
            note = f"{region}: {invest_cost(game, key)} money, returns {returns} a round"
            return Button("Ready allies", note=note)
        case "base":
            return Button("Ready allies", note=f"{region}: up to {armies_text(country.value)}")
    group = "On offer" if verb == "ally" else "Exhausted allies"
    return Button(group, note=f"{region}, value {country.value}{rights}")


def _slot_button(game: World, decision: AddInfluence, slot: str) -> Button:
    region = decision.region
    left, leaver = game.position.arenas[region].open_slots - 1, pushed_out(game, region)
    if slot == PERMANENT:
        remark = f"{left} more before the region scores" if left else "the region will score"
    else:
        remark = (
            f"pushes out a cube of {game.name('powers', leaver)}" if leaver else "can be pushed out"
        )
    note = f"{open_slots(game, region)[slot]:+} VP; {remark}"
    return Button("Slots", note=note, picture=cube(game.scenario, decision.seat))


def _region_button(game: World, seat: str, action: Action) -> Button | None:
    region = action.item
    match action.verb:
        case "engage":
            cost = engage_cost(game, seat, region)
            cut = min(cost, discounts(game, seat)[region])
            note = f"Costs {cost}" + (f", or {cost - cut} with your ready allies" if cut else "")
            return Button("Regions", note=note)
        case "summit":
            best = max(open_slots(game, region).values())
            return Button("Regions", note=f"Up to {best} VP at once")
        case "cash_token" | "move_token":
            return Button("Engage tokens", note=f"Worth {token_money(game, seat, region)} money")
        case "defend":
            return Button("Engage tokens", note=f"{token_defence(game, seat, region):+} defence")
        case "move":
            return Button(f"From {game.name('regions', action.detail) or 'your reserve'} to")
        case "airlift":
            return Button(f"{armies_text(int(action.detail))} to")
    return None


def _economy_button(game: World, seat: str, action: Action) -> Button | None:
    item, scenario = action.item, game.scenario
    match action.verb:
        case "focus":
            return Button("Focuses", note=_focus_note(game, seat, item))
        case "upgrade":
            level = game.player(seat).production[item]
            return Button("Productions", note=f"From {level} to {level + 1}")
        case "grow":
            offer = scenario.growth[int(item)]
            return Button("Growth", note=Price(offer.money, offer.resources).in_words(scenario))
        case "make":
            most, each = most_produced(game, seat, item), recipe(game, item)
            note = (
                f"Up to {most}, each from {each.in_words(scenario)}"
                if any(each)
                else f"{most}, free"
            )
            return Button("Produce", note=note)
        case "garrison":
            return Button("Garrison", note=f"{base_cost(game, int(item))} money")
    return None


def _focus_note(game: World, seat: str, key: str) -> str:
    focus, resources = game.scenario.focuses[key], game.scenario.resources
    parts = (
        focus.produces and f"produce {names(resources, focus.produces)}",
        f"upgrade {names(resources, focus.upgrades, 'or') or 'anything'}",
        f"ready {counted(allies_readied(game, seat, focus), 'ally', 'allies')}",
        focus.money and f"gain {focus.money} money",
        focus.engage_discount and f"engage for {focus.engage_discount} less",
        focus.threat and f"+{focus.threat} threat",
        focus.defence and f"+{focus.defence} defence",
    )
    return capitalised("; ".join(str(part) for part in parts if part))
