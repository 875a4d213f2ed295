"""How an area's cubes and markers look, while designing and in play."""

from collections.abc import Iterable

from engine.rulesets.crisis.schema.catalogues import Faction
from model.schema.faces import Token


def area_tokens(
    *,
    controller: str | None,
    cubes: int,
    base_owner: str | None,
    civil_war: bool,
    aid: Iterable[tuple[str | None, Faction]],
    favours: str | None,
    damaged: int,
) -> tuple[Token, ...]:
    tokens = [Token("Cube" if controller else "Neutral cube", "cube", controller)] * cubes
    if base_owner:
        tokens.append(Token("Owner of the base", "flag", base_owner))
    if civil_war:
        tokens.append(Token("Civil war", "civil-war"))
    tokens += [Token(f"Aid to the {side}", "", patron, side[0].upper()) for patron, side in aid]
    if favours:
        tokens.append(Token("Patron of the civil war's winner", "winner", favours))
    return (*tokens, *[Token("Damaged resource", "damage")] * damaged)
