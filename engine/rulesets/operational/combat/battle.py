"""Fighting the declared battles, one after another."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action, Option, Step
from engine.rulesets.operational.board.position import Battle
from engine.rulesets.operational.board.war import DIE, War
from engine.rulesets.operational.capture import enter
from engine.rulesets.operational.combat import engagement as odds
from engine.rulesets.operational.combat.aftermath import Advance, Retreat
from engine.rulesets.operational.combat.losses import lose_step, reveal, shatter
from engine.rulesets.operational.combat.muster import attackers_of, engagement
from engine.rulesets.operational.orders import Pick
from engine.rulesets.operational.schema.points import figure
from engine.rulesets.operational.schema.tables import RESULT_NAMES, Result


@dataclass(frozen=True)
class FightBattles(Pick):
    name = "fight_battles"
    rule, requirement = "order of battles", "Choose one of the declared battles."

    def prompt(self, game: War) -> str:
        return "Choose the next battle to fight."

    def options(self, game: War) -> Iterator[Option]:
        for area in game.position.battles:
            yield Option(f"Fight for {game.place_name(area)}", Action("fight", path=(area,)))

    def perform(self, game: War, action: Action) -> None:
        area = action.path[0]
        battle = game.position.battles[area]
        drops = (each for each in game.position.missions if (each.kind, each.hex) == ("drop", area))
        game.push(self)
        following: list[Step[War]] = [Land(area, mission.cargo) for mission in drops]
        if attackers_of(game, battle) and area in game.front(self.seat).hexes:
            result = _roll(game, self.seat, battle)
            advance = Advance(self.seat, area, battle.attackers, result == "BT")
            following = [*_consequences(game, self.seat, battle, result), *following, advance]
        del game.position.battles[area]
        game.push(*following)


def _roll(game: War, power: str, battle: Battle) -> Result:
    area = battle.hex
    attackers, defenders = attackers_of(game, battle), game.stack_in(area)
    victims = list(dict.fromkeys(unit.power for unit in defenders))
    game.note(
        "battle",
        power=power,
        area=area,
        units=dict(Counter(unit.type for unit in attackers)),
        defenders=victims,
        against=dict(Counter(unit.type for unit in defenders)),
    )
    for victim in victims:
        game.record_attack(power, victim)
    for unit in (*attackers, *defenders):
        reveal(game, unit)
    fight = engagement(game, power, battle)
    attack, defence = (sum(each[0] for each in side) for side in (fight.attackers, fight.defenders))
    table = fight.table
    raw = odds.column_for(table, attack, defence)
    strengths = {"attack": figure(attack), "defence": figure(defence)}
    game.note("odds", area=area, column=odds.column_name(table, raw), **strengths)
    shifts = [each for each in (*fight.shifts, *_rolled_shifts(game, area, fight)) if each.columns]
    column = odds.shifted(table, raw, sum(shift.columns for shift in shifts))
    name = odds.column_name(table, column)
    if shifts:
        listed = ", ".join(f"{shift.reason} {shift.columns:+}" for shift in shifts)
        game.note("shifts", area=area, shifts=listed, column=name)
    if column == odds.TOO_LOW:
        game.note("hopeless", area=area, column=name)
        return "AL"
    roll = game.dice.roll(DIE)
    result = table[column].results[roll - 1]
    game.note("combat_die", area=area, rolls=[roll], column=name)
    kind = "result" if result in ("AL", "NE", "EX") else "hex_cleared"
    game.note(kind, area=area, result=result, meaning=RESULT_NAMES[result])
    return result


def _rolled_shifts(game: War, area: str, fight: odds.Engagement) -> Iterator[odds.Shift]:
    for side, dice, sign in (
        ("Attacker", fight.attack_dice, 1),
        ("Defender", fight.defence_dice, -1),
    ):
        if dice:
            rolls = game.dice.rolls(dice, DIE)
            game.note("support_dice", area=area, side=side, rolls=rolls)
            shifts = odds.support_shifts(
                rolls, game.options.support_roll, game.options.half_support_roll
            )
            yield odds.Shift(f"{side}'s support", sign * shifts)
    if fight.has_paradrop:
        yield odds.Shift("Paradrop", odds.surprise(game.dice.roll(DIE)))


def _consequences(game: War, power: str, battle: Battle, result: Result) -> list[Step[War]]:
    area, steps = battle.hex, list[Step[War]]()
    defender = game.stack_in(area)[0].power
    if result not in ("AL", "NE") and game.position.defences.get(area) == "improved":
        del game.position.defences[area]
        game.note("defences_lost", area=area)
    if result in ("AL", "EX"):
        steps.append(TakeLoss(power, area, battle.attackers))
    if result in ("EX", "DL"):
        steps.append(TakeLoss(defender, area, game.stacks[area]))
    if result in ("DR", "DL"):
        steps.append(Retreat(defender, area))
    if result in ("DE", "BT"):
        for unit in game.stack_in(area):
            shatter(game, unit)
    return steps


@dataclass(frozen=True)
class TakeLoss(Pick):
    name = "take_loss"
    rule, requirement = "losses", "One of the units in the battle loses the step."
    hex: str
    units: tuple[str, ...]

    def prompt(self, game: War) -> str:
        return f"Choose the unit that loses a step in the battle for {game.place_name(self.hex)}."

    def options(self, game: War) -> Iterator[Option]:
        for unit in game.named(self.units):
            if unit.hex:
                label = f"{game.described(unit)} in {game.place_name(unit.hex)}"
                yield Option(label, Action("lose", unit.id))

    def perform(self, game: War, action: Action) -> None:
        lose_step(game, game.position.units[action.item])


@dataclass(frozen=True)
class Land(Step[War]):
    name = "land"
    hex: str
    units: tuple[str, ...]

    def run(self, game: War) -> None:
        for unit in game.named(self.units):
            if game.may_stop(unit, self.hex):
                game.tell("landed", unit, area=self.hex)
                enter(game, unit, (self.hex,))
            else:
                shatter(game, unit._replace(supply="isolated"))
