"""What a counter, a token or a symbol on the map is, in plain words."""

from collections import Counter
from collections.abc import Iterable

from editor.drawing.subject import Subject, face_of
from engine.play.view import PanelRow, Piece
from model.schema.faces import Token
from model.schema.record import name_of
from model.schema.scenario import Scenario


def piece_title(scenario: Scenario, piece: Piece) -> str:
    face = face_of(scenario, piece)
    unit = _times(name_of(scenario.units, piece.unit), piece.number)
    return " ".join(filter(None, (unit, face.caption and f"“{face.caption}”", face.figures)))


def piece_tip(scenario: Scenario, piece: Piece) -> str:
    face, title = face_of(scenario, piece), piece_title(scenario, piece)
    states = ("Reduced" if face.is_reduced else "", face.status, "Spent" if face.is_spent else "")
    return ". ".join(filter(None, (_owned(scenario, title, piece.power), *states)))


def token_tip(scenario: Scenario, token: Token) -> str:
    says_more = token.text and token.text not in token.title
    title = f"{token.title}: {token.text}" if says_more else token.title
    return _owned(scenario, title, token.power)


def holdings_tips(subject: Subject, area_id: str) -> list[str]:
    scenario, view = subject.scenario, subject.views[area_id]
    return [
        *_tallied(name_of(scenario.bases, base) for base in view.bases),
        *(
            _times(name_of(scenario.resources, key), amount)
            for key, amount in subject.resources_of(area_id)
        ),
        *_tallied(token_tip(scenario, token) for token in view.tokens),
    ]


def row_tips(scenario: Scenario, row: PanelRow) -> list[str]:
    return [
        *filter(None, [row.tip]),
        *_tallied(token_tip(scenario, token) for token in row.tokens),
        *(piece_tip(scenario, piece) for piece in row.pieces),
    ]


def _tallied(titles: Iterable[str]) -> list[str]:
    return [_times(title, count) for title, count in Counter(titles).items()]


def _times(title: str, count: int) -> str:
    return title if count == 1 else f"{title} ×{count}"


def _owned(scenario: Scenario, title: str, power: str | None) -> str:
    name = name_of(scenario.powers, power) if power else ""
    return title if name in title else f"{title} ({name})"
