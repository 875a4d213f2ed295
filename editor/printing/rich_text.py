"""Lists and tables as rich text, in which a designer's words stay words."""

import html
from collections.abc import Iterable, Sequence

from editor.drawing import inks

STYLE = f"""
h1 {{ font-size: 26px; margin-bottom: 2px; }}
h2 {{ font-size: 16px; margin-top: 14px; margin-bottom: 4px; }}
p {{ margin-top: 3px; margin-bottom: 5px; }}
li {{ margin-bottom: 3px; }}
table.grid {{ border-collapse: collapse; margin-top: 3px; margin-bottom: 6px; }}
td, th {{ padding: 2px 5px; }}
.grid td, .grid th {{ border: 1px solid #c9c5ba; }}
th {{ background: {inks.BLANK}; font-size: 11px; }}
.muted {{ color: {inks.FAINT_INK}; }}
"""


def escaped(words: object) -> str:
    return html.escape(str(words)).replace("\n", "<br>")


def table(
    titles: Sequence[object], rows: Iterable[Sequence[object]], words: Iterable[int] = (0,)
) -> str:
    """The columns that hold `words` are set to the left, and the others centred."""
    left = set(words)

    def line(tag: str, cells: Sequence[object]) -> str:
        sides = ("left" if place in left else "center" for place in range(len(cells)))
        parts = (
            f'<{tag} align="{side}">{escaped(cell)}</{tag}>'
            for side, cell in zip(sides, cells, strict=True)
        )
        return f"<tr>{''.join(parts)}</tr>"

    body = "".join(line("td", row) for row in rows)
    return f'<table class="grid" width="100%"><thead>{line("th", titles)}</thead>{body}</table>'


def section(title: str, sentences: Sequence[str], tag: str = "ul") -> list[str]:
    items = "".join(f"<li>{escaped(sentence)}</li>" for sentence in sentences)
    return [f"<h2>{escaped(title)}</h2><{tag}>{items}</{tag}>"] if sentences else []
