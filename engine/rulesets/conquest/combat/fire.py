"""Rolling a volley in the battle being fought, and taking its losses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.play.steps import Action, Step
from engine.rulesets.conquest.board.position import Battle
from engine.rulesets.conquest.board.units import Unit, alike, by_type, tag, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import (
    Combatant,
    Stage,
    Volley,
    after_losses,
    loss_order,
    shots,
    targets,
)
from engine.rulesets.conquest.combat.luck import throw
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule, describe
from model.sentences import counted

_HITS = Rule("casualties", "Only {most} can be lost to these hits.")


def current_battle(game: War) -> Battle:
    if game.position.battle is None:
        raise RuntimeError("No battle is being fought.")
    return game.position.battle


def powers_of(units: Sequence[Unit]) -> list[str]:
    """Those with the most units first."""
    counts = Counter(unit.power for unit in units if unit.power)
    return [power for power, _ in counts.most_common()]


def named_by(roster: Sequence[Combatant], action: Action, seat: str) -> list[Combatant]:
    return [
        member
        for member in roster
        if member.unit.type == action.item and tag(member.unit, seat) == action.detail
    ]


def roll_to_hit(game: War, stage: Stage, area: str, values: list[int]) -> int:
    """Returns the hits."""
    sure_hits, needs = throw(values, game.options.die_sides, game.options.low_luck)
    if sure_hits:
        side = "defender" if Volley(stage, "anything").hits_attackers else "attacker"
        game.note(f"{side}_sure_hits", area=area, total=sum(values), hits=sure_hits)
    rolls = game.roll(len(needs))
    hits = sum(roll <= need for roll, need in zip(rolls, needs, strict=True))
    if rolls:
        game.note(f"fire_{stage}", area=area, rolls=rolls, needs=needs, hits=hits)
    return sure_hits + hits


@dataclass(frozen=True)
class Fire(Step[War]):
    name = "fire"
    volley: Volley

    def run(self, game: War) -> None:
        battle = current_battle(game)
        values = shots(battle.engagement, self.volley)
        if not values:
            return
        hits = roll_to_hit(game, self.volley.stage, battle.area, values)
        while hits and (exposed := targets(current_battle(game).engagement, self.volley)):
            choosers = powers_of([target.unit for target in exposed])
            if choosers and hits < len(exposed) and not exposed[0].spare_hits:
                game.push(ChooseLosses(choosers[0], self.volley, hits))
                return
            struck = loss_order(exposed)[:hits]
            _take_losses(game, self.volley, struck)
            hits -= len(struck)


@dataclass(frozen=True)
class ChooseLosses(CappedMenu):
    """Among allies, the one with the most units at stake chooses for all."""

    name = "choose_losses"
    rule = Rule("casualties", "Choose losses among the units that this fire can hit.")
    volley: Volley
    hits: int

    def exposed(self, game: War) -> list[Combatant]:
        """In the default order of loss."""
        return loss_order(targets(current_battle(game).engagement, self.volley))

    def prompt(self, game: War) -> str:
        area = game.board.names[current_battle(game).area]
        return f"Choose {counted(self.hits, 'loss', 'losses')} in {area}."

    def needs_answer(self, game: War) -> bool:
        units = [target.unit for target in targets(current_battle(game).engagement, self.volley)]
        return self.hits < len(units) and len(alike(units, self.seat)) > 1

    def run(self, game: War) -> None:
        _take_losses(game, self.volley, self.exposed(game)[: self.hits])

    def candidates(self, game: War) -> Iterator[Action]:
        for unit, *_ in alike((target.unit for target in self.exposed(game)), self.seat):
            yield Action("lose", unit.type, detail=tag(unit, self.seat))

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        yield Cap(min(self.hits, len(self._named(game, action))), _HITS)

    def label(self, game: War, action: Action) -> str:
        return f"Lose {describe(game, self._named(game, action)[0].unit, self.seat)}"

    def carry_out(self, game: War, action: Action) -> None:
        _take_losses(game, self.volley, self._named(game, action)[: action.count])
        if action.count < self.hits:
            game.push(replace(self, hits=self.hits - action.count))

    def _named(self, game: War, action: Action) -> list[Combatant]:
        return named_by(targets(current_battle(game).engagement, self.volley), action, self.seat)


def _take_losses(game: War, volley: Volley, struck: Sequence[Combatant]) -> None:
    battle = current_battle(game)
    units = [member.unit for member in struck if not member.spare_hits]
    game.remove_units(battle.area, units)
    gone = tuple(with_cargo(units))
    battle = battle._replace(engagement=after_losses(battle.engagement, volley, struck))
    if volley.hits_attackers:
        battle = battle._replace(attacker_losses=battle.attacker_losses + gone)
    else:
        battle = battle._replace(defender_losses=battle.defender_losses + gone)
    if game.options.repairs == "at_a_base":
        battle = _with_lasting_damage(game, battle)
    game.position.battle = battle
    side = "attacker" if volley.hits_attackers else "defender"
    if damaged := by_type(member.unit for member in struck if member.spare_hits):
        game.note(f"{side}_damaged", area=battle.area, units=damaged)
    if gone:
        game.note(f"{side}_loses", area=battle.area, units=by_type(gone))


def _with_lasting_damage(game: War, battle: Battle) -> Battle:
    """Write the hits that have been taken onto the units, on the map and in the battle alike."""

    def marked(member: Combatant) -> Combatant:
        damage = game.kind(member.unit).hits - 1 - member.spare_hits
        if damage == member.unit.damage:
            return member
        unit = member.unit._replace(damage=damage)
        game.exchange_units(battle.area, [member.unit], [unit])
        return member._replace(unit=unit)

    engagement = battle.engagement
    return battle._replace(
        engagement=engagement._replace(
            attackers=tuple(map(marked, engagement.attackers)),
            defenders=tuple(map(marked, engagement.defenders)),
            guns=tuple(map(marked, engagement.guns)),
        )
    )
