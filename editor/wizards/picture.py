"""The wizard that traces a drawn or scanned board."""

from pathlib import Path

from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QPixmap
from PySide6.QtWidgets import QCheckBox, QHBoxLayout

from editor import theme
from editor.forms.settings_form import SettingsForm
from editor.image_files import choose_image, dropped_file, pixels_of, read_image
from editor.jobs import JobBar
from editor.widgets import as_tooltip, button, label, row
from editor.wizards.picture_preview import LAND, MARGIN, SEA, TracingPreview, halvings
from editor.wizards.wizard import Job, Wizard
from model.geometry.shapes import Point
from model.geometry.tracing.tracer import TracedKind, TraceSettings, Tracing, trace
from model.geometry.tracing.wrapping import side_edges
from model.progress import Progress
from model.schema.scenario import Scenario
from model.starts.traced import traced_scenario

_SPACING = 9
_SWATCH_PIXELS = 14
_ADVICE = (
    "The borders that were found are red. If areas run together, lower the threshold or close "
    "wider gaps. If there are too many pieces, raise the threshold or the smallest area."
)
_WRAPS_TIP = "For a world map. The side margins are cropped, so that the two edges meet."
_NEXT_KIND: dict[TracedKind, TracedKind] = {"land": "sea", "sea": "margin", "margin": "land"}
_NEXT_STEPS = "Merge or split what came out wrong, and name the areas with the Name tool."


class _Board:
    """A picture, and its latest tracing, which is kept so that correcting a kind is quick."""

    def __init__(self, path: Path) -> None:
        self.file = read_image(path)
        self.copies = halvings(self.file.image)
        self.corrections: list[tuple[Point, TracedKind]] = []
        """By place, so that they outlast a change of settings."""
        self._latest: tuple[TraceSettings, Tracing] | None = None

    def retrace(self, settings: TraceSettings, progress: Progress) -> Tracing:
        if self._latest is None or self._latest[0] != settings:
            self._latest = settings, trace(pixels_of(self.file.image), settings, progress)
        return self._corrected(self._latest[1])

    def left_edge(self) -> int:
        """Where a wrapping map begins in the picture."""
        return side_edges(self._corrected(self._latest[1]))[0] if self._latest else 0

    def cycle(self, point: Point) -> bool:
        """Whether there was an area to turn to the next kind."""
        kind = self._corrected(self._latest[1]).kind_at(point) if self._latest else None
        if kind:
            self.corrections.append((point, _NEXT_KIND[kind]))
        return kind is not None

    def _corrected(self, tracing: Tracing) -> Tracing:
        for point, kind in tuple(self.corrections):
            tracing = tracing.with_kind(point, kind)
        return tracing


class PictureWizard(Wizard):
    title = "From a picture"
    blurb = "Trace a drawn or scanned board into areas."

    def __init__(self) -> None:
        self._preview = TracingPreview()
        super().__init__(self._preview)
        self._board: _Board | None = None
        self._reading = JobBar()
        self._reading.refused.connect(self.refuse)
        self._file_note = label("PNG, JPEG, BMP, GIF, TIFF or WebP.", "muted", wrap=True)
        self._settings = SettingsForm(TraceSettings(), self.template)
        self._settings.changed.connect(self.rebuild)
        self._keep = QCheckBox("Keep the picture under the map")
        self._keep.setChecked(True)
        self._keep.toggled.connect(self.rebuild)
        self._wraps = QCheckBox("Wraps east to west")
        self._wraps.setToolTip(as_tooltip(_WRAPS_TIP))
        self._wraps.toggled.connect(self.rebuild)
        self._preview.clicked.connect(self._cycle)
        self._lay_out()
        self.say("Choose a picture first.")
        self.setAcceptDrops(True)

    def open(self, path: Path) -> None:
        self._reading.run(lambda _: _Board(path), self._take_board)

    def job(self) -> Job | None:
        board, settings, template = self._board, self._settings.settings, self.template
        if board is None:
            return None
        underlay = board.file.content if self._keep.isChecked() else None
        wraps = self._wraps.isChecked()

        def work(progress: Progress) -> Scenario:
            tracing = board.retrace(settings, progress)
            return traced_scenario(template, tracing, board.file.name, underlay, wraps)

        return work

    def show_preview(self, scenario: Scenario) -> None:
        left = self._board.left_edge() if self._board and scenario.map.wrap_x else 0
        self._preview.show_areas(scenario, left)

    def handwork(self) -> str | None:
        is_corrected = self._board and self._board.corrections
        return "your corrections to land, sea and margin" if is_corrected else None

    def stop(self) -> None:
        self._reading.cancel()
        super().stop()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.open(path)

    def _lay_out(self) -> None:
        choose = button("Choose a picture…", theme.icon("image-outline"), self._choose, "chip")
        self.controls.setSpacing(_SPACING)
        self.controls.addLayout(row(choose, None))
        for member in (self._file_note, self._reading, self._keep, self._wraps):
            self.controls.addWidget(member)
        self.controls.addWidget(label("Borders", "heading"))
        self.controls.addWidget(self._settings)
        self.controls.addWidget(label(_ADVICE, "muted", wrap=True))
        self.controls.addWidget(label("Land and sea", "heading"))
        self.controls.addLayout(_key({"Land": LAND, "Sea": SEA, "Margin, not in play": MARGIN}))
        self.controls.addWidget(label("Click an area to turn it to the next of these.", "muted"))
        self.controls.addWidget(label("Afterwards", "heading"))
        self.controls.addWidget(label(_NEXT_STEPS, "muted", wrap=True))

    def _choose(self) -> None:
        if path := choose_image(self):
            self.open(path)

    def _take_board(self, board: _Board) -> None:
        self._board, image = board, board.file.image
        self._file_note.setText(f"{board.file.name}\n{image.width():,} × {image.height():,} pixels")
        self._preview.show_image(board.copies, self.template)
        self.say("")
        self.rebuild()

    def _cycle(self, point: Point) -> None:
        if self._board and self._board.cycle(point):
            self.rebuild()


def _key(colours: dict[str, QColor]) -> QHBoxLayout:
    line = row()
    for meaning, colour in colours.items():
        patch, swatch = QPixmap(_SWATCH_PIXELS, _SWATCH_PIXELS), label()
        patch.fill(colour)
        swatch.setPixmap(patch)
        line.addWidget(swatch)
        line.addWidget(label(meaning), 1)
    return line
