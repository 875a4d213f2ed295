"""An SVG file from anyone, rewritten as shapes alone: no scripts, and nothing from elsewhere."""

import base64
import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

MAX_PARTS = 10_000
MAX_DEPTH = 30

_NOT_A_PICTURE = "is not a picture. Use a PNG, JPEG or SVG file"
_TOO_INTRICATE = f"has more than {MAX_PARTS:,} parts. Simplify it, or save it as a PNG"
_TOO_DEEP = f"is nested more than {MAX_DEPTH} deep. Ungroup its parts, or save it as a PNG"
_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_LINK = "xlink:href"
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan")
_HOLDERS = ("svg", "g", "defs", "symbol", "use", "switch", "image", "clipPath", "mask")
_PAINTS = ("style", "linearGradient", "radialGradient", "stop")
_KEPT = frozenset((*_SHAPES, *_HOLDERS, *_PAINTS))
_LETTERS_TO_A_PART = 100
_PARTS_TO_A_BITMAP = 500
_BITMAP = ("image", _LINK)
_ELSEWHERE = re.compile(r"@import[^;]*;?|url\((?!\s*['\"]?#)[^)]*\)?", re.IGNORECASE)
_MASK = re.compile("mask", re.IGNORECASE)
_URL = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/\w+;base64,([\w+/=\s]*)", re.ASCII)


class ArtError(ValueError):
    """The message reads on from the name of the file."""


def cleaned_svg(content: bytes, check_embedded: Callable[[bytes], None]) -> bytes:
    root = _parsed(content)
    _clean(root, check_embedded)
    _Weigher(root).weigh(root, 1)
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    return tostring(root, encoding="unicode").encode()


def _parsed(content: bytes) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")
    depth = count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        tag = tag.removeprefix(f"{_SVG} ")
        if not count and tag != "svg":
            raise ArtError(_NOT_A_PICTURE)
        depth, count = depth + 1, count + 1
        if depth > MAX_DEPTH or count > MAX_PARTS:
            raise ArtError(_TOO_DEEP if depth > MAX_DEPTH else _TOO_INTRICATE)
        builder.start("g" if tag == "a" else tag, {} if tag == "a" else attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def refuse_declarations(*_: object) -> None:
        raise ArtError("declares XML entities or attributes. Save it as plain SVG")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declarations
    try:
        parser.Parse(content.lstrip(b" \t\r\n"), True)
    except ArtError:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        damaged = f"is damaged or cut off at line {parser.ErrorLineNumber}. Save it again"
        raise ArtError(damaged if count else _NOT_A_PICTURE) from None
    return builder.close()


def _clean(element: Element, check_embedded: Callable[[bytes], None]) -> None:
    link = element.get(f"{_XLINK} href") or element.get("href")
    element.attrib = {
        name: _local_only(value)
        for name, value in element.attrib.items()
        if " " not in name and name != "href" and not name.lower().startswith("on")
    }
    if link:
        element.set(_LINK, _checked_link(element.tag, link.strip(), check_embedded))
    if element.tag == "style":
        # Masks set by a style sheet could not be weighed.
        element[:], element.text = [], _MASK.sub("-", _local_only(element.text or ""))
    element[:] = [child for child in element if child.tag in _KEPT]
    for child in element:
        _clean(child, check_embedded)


def _local_only(style: str) -> str:
    return _ELSEWHERE.sub(" ", style.replace("\\", ""))


def _checked_link(tag: str, link: str, check_embedded: Callable[[bytes], None]) -> str:
    if tag != "image" and link.startswith("#"):
        return link
    if tag != "image" or not (embedded := _EMBEDDED.fullmatch(link)):
        raise ArtError("refers to another file or address. Embed that, or save it all as a PNG")
    try:
        picture = base64.b64decode(embedded[1])
    except ValueError:
        raise ArtError("holds a damaged picture. Save it again") from None
    check_embedded(picture)
    return f"data:image/png;base64,{base64.b64encode(picture).decode()}"


class _Weigher:
    """Counts parts as they would be drawn, since a few lines can repeat one a billion times."""

    def __init__(self, root: Element) -> None:
        self._by_id: dict[str, list[Element]] = {}
        self._parts = 0
        for element in root.iter():
            if name := element.get("id"):
                self._by_id.setdefault(name, []).append(element)

    def weigh(self, element: Element, depth: int) -> None:
        written = [value for name, value in element.items() if (element.tag, name) != _BITMAP]
        self._parts += 1 + sum(map(len, (*written, element.text or ""))) // _LETTERS_TO_A_PART
        self._parts += _PARTS_TO_A_BITMAP if element.tag in ("image", "mask") else 0
        if depth > MAX_DEPTH or self._parts > MAX_PARTS:
            raise ArtError(_TOO_DEEP if depth > MAX_DEPTH else _TOO_INTRICATE)
        names = _URL.findall(f"{element.get('mask')} {element.get('style')}")
        names.append(element.get(_LINK, "")[1:])
        for part in (*element, *(each for name in names for each in self._by_id.get(name, ()))):
            self.weigh(part, depth + 1)
