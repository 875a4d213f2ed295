"""Raise armies, and attack with the dice of Risk until one side has none left."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import Annotated, Any, ClassVar

from engine import ruleset_api as api

ARMY = "army"
MOST_RECKONED = 200


class Territory(api.Area):
    levy: Annotated[int, api.Badge(), api.Brush()] = api.field(
        1, "Levy", "The armies that it raises in each of its owner's turns.", least=0, most=9
    )


class Options(api.Options):
    attack_dice: int = api.field(3, "Most dice in attack", least=1, most=3)
    defence_dice: int = api.field(2, "Most dice in defence", least=1, most=3)


class Scenario(api.Scenario):
    options: Options = api.field(Options(), "Rule options")
    areas: Mapping[api.Id, Territory] = api.field({}, "Areas")


@dataclass
class Position(api.Position):
    owners: dict[str, str | None]
    armies: dict[str, int]


class Game(api.Game[Scenario, Position]):
    def round_steps(self) -> list[api.Step[Any]]:
        return [BeginTurn(seat) for seat in self.scenario.seats()]

    def lands(self, power: str) -> list[str]:
        return [area for area, owner in self.position.owners.items() if owner == power]

    def targets(self, area: str) -> list[str]:
        side, owners = self.scenario.side_of, self.position.owners
        near = (other for other in api.neighbours(self.scenario)[area] if other in owners)
        return [other for other in near if side(owners[other] or "") != side(owners[area] or "")]

    def owner(self, area: str) -> str | None:
        return self.position.owners.get(area)

    def income(self, power: str) -> int:
        return sum(self.scenario.areas[area].levy for area in self.lands(power))

    def unit_counts(self, area: str) -> list[tuple[str | None, str, int]]:
        armies = self.position.armies.get(area)
        return [(self.owner(area), ARMY, armies)] if armies else []

    def place_units(self, power: str | None, area: str, units: Mapping[str, int]) -> dict[str, int]:
        if area not in self.position.owners or power != self.owner(area):
            return {}
        self.position.armies[area] += sum(units.values())
        return dict(units)

    def change_owner(self, area: str, power: str | None) -> None:
        if area in self.position.owners:
            self.position.owners[area] = power


def losses(attack: list[int], defence: list[int]) -> tuple[int, int]:
    """Highest against highest, and so on down. The defender wins ties."""
    pairs = list(zip(sorted(attack)[::-1], sorted(defence)[::-1], strict=False))
    beaten = sum(ours > theirs for ours, theirs in pairs)
    return len(pairs) - beaten, beaten


@dataclass(frozen=True)
class BeginTurn(api.Step[Game]):
    name = "begin_turn"
    seat: str

    def run(self, game: Game) -> None:
        game.note("turn", power=self.seat)
        levy = game.income(self.seat)
        game.push(Deploy(self.seat, levy), Attack(self.seat), api.Checkpoint("turn_end"))


@dataclass(frozen=True)
class Deploy(api.Menu[Game]):
    name, rule = "deploy", "deploying"
    left: int

    def prompt(self, game: Game) -> str:
        return f"Place your new armies: {self.left} to go."

    def actions(self, game: Game) -> Iterator[api.Action]:
        for area in game.lands(self.seat) if self.left else ():
            yield api.Action("deploy", ARMY, self.left, (area,))

    def perform(self, game: Game, action: api.Action) -> None:
        units = game.place_units(self.seat, action.path[0], {ARMY: action.count})
        game.note("deploy", power=self.seat, area=action.path[0], units=units)
        game.push(replace(self, left=self.left - action.count))


@dataclass(frozen=True)
class Attack(api.Menu[Game]):
    name, rule = "attack", "attacking"

    def prompt(self, game: Game) -> str:
        return "Attack a neighbour, leaving at least one army behind."

    def actions(self, game: Game) -> Iterator[api.Action]:
        for area in game.lands(self.seat):
            spare = game.position.armies[area] - 1
            for target in game.targets(area) if spare > 0 else ():
                yield api.Action("attack", ARMY, spare, (area, target))
        yield api.DONE

    def perform(self, game: Game, action: api.Action) -> None:
        if action == api.DONE:
            return
        (origin, area), armies, options = action.path, game.position.armies, game.options
        attackers = action.count
        armies[origin] -= attackers
        game.note("attack", power=self.seat, area=area, path=action.path, units={ARMY: attackers})
        while attackers and armies[area]:
            attack = game.dice.rolls(min(attackers, options.attack_dice), 6)
            defence = game.dice.rolls(min(armies[area], options.defence_dice), 6)
            lost, killed = losses(attack, defence)
            attackers, armies[area] = attackers - lost, armies[area] - killed
            game.note("dice", attack=attack, defence=defence)
        if attackers:
            game.position.owners[area], armies[area] = self.seat, attackers
        game.note("taken" if attackers else "held", power=game.owner(area), area=area)
        game.push(self)


class Bully(api.Bot[Game]):
    """Piles everything on the front, and attacks wherever it is clearly the stronger."""

    def choose(self, game: Game, decision: api.Decision[Game]) -> api.Action:
        def promise(action: api.Action) -> float:
            if not action.path:
                return 1.5
            area = action.path[-1]
            if action.verb == "deploy":
                return bool(game.targets(area)) + self.chance.random()
            return action.count - game.position.armies[area]

        return max((option.action for option in decision.options(game)), key=promise)


@cache
def throws(attack: int, defence: int) -> dict[tuple[int, int], float]:
    """The chance of each pair of losses, with so many dice on each side."""
    rolls = map(list, product(range(1, 7), repeat=attack + defence))
    ways = Counter(losses(roll[:attack], roll[attack:]) for roll in rolls)
    return {lost: count / ways.total() for lost, count in ways.items()}


class Oddsmaker(api.Oddsmaker[Scenario, tuple[Options, int, int]]):
    def stage(self, scenario: Scenario, question: api.Question) -> tuple[Options, int, int]:
        sizes = sum(question.attack.units.values()), sum(question.defence.units.values())
        if max(sizes) > MOST_RECKONED:
            raise api.OddsError(f"The odds go up to {MOST_RECKONED} armies a side.")
        return scenario.options, *sizes

    def odds(self, battle: tuple[Options, int, int]) -> api.Odds:
        options, attackers, defenders = battle
        chances = defaultdict(float, {(attackers, defenders): 1.0})
        for ours, theirs in product(range(attackers, 0, -1), range(defenders, 0, -1)):
            dice = min(ours, options.attack_dice), min(theirs, options.defence_dice)
            for (lost, killed), chance in throws(*dice).items():
                chances[ours - lost, theirs - killed] += chances[ours, theirs] * chance
        won = sum(chances[ours, 0] for ours in range(1, attackers + 1))
        return api.Odds(
            (api.Ending("Taken", won, "attacker"), api.Ending("Held", 1 - won, "defender"))
        )


class Skirmish(api.Ruleset[Scenario]):
    title = "Skirmish"
    summary = "Raise armies, and attack with three dice against two."
    schema = Scenario
    bots: ClassVar = {"standard": Bully}
    oddsmaker = Oddsmaker()
    uses_capitals = False
    phrases: ClassVar = {
        "turn": api.Phrase("{power:powers}", "turn"),
        "deploy": api.Phrase("{power:powers} places {units:units} in {area:areas}."),
        "attack": api.Phrase(
            "{power:powers} attacks {area:areas} with {units:units}.", "major", "attack"
        ),
        "dice": api.Phrase("{attack:dice} against {defence:dice}.", "detail"),
        "taken": api.Phrase("{power:powers} takes {area:areas}.", "major"),
        "held": api.Phrase("{area:areas} holds out."),
    }

    def start(self, scenario: Scenario, dice: api.Dice) -> Game:
        lands = {key: area for key, area in scenario.playable_areas().items() if area.kind != "sea"}
        position = Position({key: lands[key].owner for key in lands}, dict.fromkeys(lands, 0))
        for force in scenario.forces.values():
            if force.area in lands:
                position.armies[force.area] += force.count
        return Game(scenario, position, dice)

    def problems(self, scenario: Scenario) -> Iterator[api.Problem]:
        if ARMY not in scenario.units:
            message = f"There is no unit type with the id “{ARMY}”. Add one."
            yield api.Problem("error", "no-army", message, ("units",))
