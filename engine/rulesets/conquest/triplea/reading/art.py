"""The map's own pictures: its tiles, its units and its flags."""

import io
import math
import re
from collections.abc import Mapping

from PIL import Image

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea.package import Package
from engine.rulesets.conquest.triplea.reading.game import Game
from model.files.art import MAX_BYTES_OF_ALL_ART, art_fault
from model.files.images import stored_name
from model.schema.board import Underlay
from model.schema.catalogues import Illustrated

TILE = 256
DRAWN_TILES, DRAWN_PIECES = "wartable.drawnTiles", "wartable.drawnPieces"
"""In these properties an export says which pictures it drew itself. They are not read back."""

_TILE_NAME = re.compile(r"(basetiles|relieftiles)/(\d{1,4})_(\d{1,4})\.png")
_MOST_PIXELS = 16_000_000
_JPEG_QUALITY = 88
_BAD_PICTURE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


class Art:
    def __init__(self, game: Game, package: Package, properties: Mapping[str, str]) -> None:
        self._has_own_tiles = properties.get(DRAWN_TILES) != "true"
        self._drawn = properties.get(DRAWN_PIECES, "").split(":")
        self._game, self._package = game, package
        self._images: dict[str, bytes] = {}
        self.read: set[str] = set()
        """The files that have been used."""

    def added_to(self, scenario: ConquestScenario) -> ConquestScenario:
        players = [power.imported_as for power in scenario.powers.values()]
        folders = [f"units/{player}" for player in (*players, "Neutral")]
        changes: dict[str, object] = {
            "powers": {
                key: self._pictured(power, [f"flags/{power.imported_as}.png"])
                for key, power in scenario.powers.items()
            }
        }
        for collection, kinds in (("units", scenario.units), ("bases", scenario.bases)):
            changes[collection] = {
                key: self._pictured(
                    kind, [f"{folder}/{kind.imported_as}.png" for folder in (*folders, "units")]
                )
                for key, kind in kinds.items()
            }
        underlay = self._underlay(scenario.map.width, scenario.map.height)
        return scenario.changed(**changes, underlay=underlay, images=self._images)

    def _pictured(self, item: Illustrated, wishes: list[str]) -> Illustrated:
        found = [name for name in wishes if name.lower() in self._package.files]
        content = self._package.content(found[0]) if found else None
        if content is None or item.name in self._drawn:
            return item
        self.read.update(name.lower() for name in found)
        is_too_much = sum(map(len, self._images.values())) + len(content) > MAX_BYTES_OF_ALL_ART
        if is_too_much or art_fault(content):
            self._game.note("left_out", "Pictures that are damaged or too large", found[0])
            return item
        if len(found) > 1:
            sentence = "One picture, tinted by owner, stands for every player's"
            self._game.note("changed", sentence, item.name)
        return item.changed(picture=self._store(f"{item.name}.png", content), tinted=len(found) > 1)

    def _store(self, wish: str, content: bytes) -> str:
        self._images[name := stored_name(wish, content)] = content
        return name

    def _underlay(self, width: int, height: int) -> Underlay | None:
        tiles = [
            match for name in sorted(self._package.files) if (match := _TILE_NAME.fullmatch(name))
        ]
        if not (tiles and self._has_own_tiles):
            return None
        board = Image.new("RGB", (width, height), "white")
        for match in tiles:
            self.read.add(match[0])
            try:
                with Image.open(
                    io.BytesIO(self._package.content(match[0]) or b""), formats=["PNG"]
                ) as file:
                    if max(file.size) > 2 * TILE:
                        raise ValueError
                    tile = file.convert("RGBA")
            except _BAD_PICTURE:
                self._game.note("left_out", "Pictures that are damaged or too large", match[0])
                continue
            board.paste(tile, (int(match[2]) * TILE, int(match[3]) * TILE), tile)
        factor = math.ceil(math.sqrt(width * height / _MOST_PIXELS))
        board.reduce(factor).save(stream := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY)
        name = self._store("board.jpg", stream.getvalue())
        self._game.note("changed", "The map's tiles became one picture under the map")
        return Underlay(file=name, use="final_art", opacity=100, width=width, height=height)
