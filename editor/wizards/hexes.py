"""The wizard for hex maps: a blank grid, one over the atlas, or one fitted to a scan."""

import functools
from typing import Literal

from PySide6.QtWidgets import QButtonGroup, QComboBox, QWidget

from editor import theme
from editor.forms.settings_form import SettingsForm
from editor.image_files import LoadedImage, choose_image, read_image
from editor.jobs import JobBar
from editor.widgets import button, column, framed, label, row
from editor.wizards.hex_scan_view import ScanView
from editor.wizards.hex_straightening import scanned_hex_map
from editor.wizards.wizard import Job, Wizard
from editor.wizards.world_box import WorldBox
from model.hexes.numbering import grid_summary
from model.progress import Progress
from model.schema.grid import MAX_LINES, too_many_hexes
from model.schema.record import Record, field
from model.schema.scenario import Scenario
from model.starts.hex_atlas import AtlasHexes, atlas_hex_map, suited_to
from model.starts.hex_grid import HexLayout, hex_map
from model.starts.hex_scan import MARKED_HEXES, fit_scan
from model.starts.places import PLACES

Source = Literal["Blank", "Real world", "Scan"]

_ICONS: dict[Source, str] = {
    "Blank": "hexagon-multiple-outline",
    "Real world": "earth",
    "Scan": "image-outline",
}
_NAME = "Hex map"
_FIRST_PLACE = "Eastern Front"


class _Size(Record):
    columns: int = field(30, "Columns", least=2, most=MAX_LINES)
    rows: int = field(20, "Rows", least=2, most=MAX_LINES)


class HexWizard(Wizard):
    title = "Hex grid"
    blurb = "A blank grid, one laid over the real world, or one fitted to a scanned board."
    makes_hexes = True

    def __init__(self) -> None:
        self._scan_view = ScanView()
        super().__init__(self._scan_view)
        self._source: Source = "Blank"
        self._scan: LoadedImage | None = None
        self._suited_scale = 0.0
        """Until the designer types another, the scale follows the box."""
        self._size = SettingsForm(_Size(), self.template)
        self._layout = SettingsForm(HexLayout(), self.template)
        self._atlas = SettingsForm(AtlasHexes(), self.template)
        self._world = WorldBox()
        self._places = QComboBox(placeholderText="Your own box")
        self._reading = JobBar()
        self._next_step = label(role="sentence", wrap=True)
        self._numbers = label(role="sentence", wrap=True)
        self._numbers.setAccessibleName("Hex numbers")
        self._atlas_page, self._scan_page = self._atlas_controls(), self._scan_controls()
        self.controls.setSpacing(8)
        self.controls.addWidget(self._source_chips())
        for page in (self._atlas_page, self._scan_page, self._size, self._layout, self._numbers):
            self.controls.addWidget(page)
        for form in (self._size, self._layout, self._atlas):
            form.changed.connect(self.rebuild)
        self._go_to_place()
        self._use(self._source)

    def job(self) -> Job | None:
        template, layout, size = self.template, self._layout.settings, self._size.settings
        if self._source == "Scan":
            return self._scan_job()
        if self._source == "Real world":
            name, box = self._places.currentText() or _NAME, self._world.box
            return functools.partial(
                atlas_hex_map, template, name, box, layout, self._atlas.settings
            )
        return lambda _: hex_map(template, _NAME, layout.grid(size.columns, size.rows))

    def rebuild(self) -> None:
        super().rebuild()
        self._numbers.setVisible(False)
        if self._source == "Scan":
            size = self._size.settings
            fits = not too_many_hexes(size.columns, size.rows)
            grid = self._layout.settings.grid(size.columns, size.rows) if fits else None
            self._scan_view.show_lattice(grid.lattice if grid else None)
            self._next_step.setText(self._scan_advice())
            self.say("" if self._is_marked() else self._scan_advice())

    def show_preview(self, scenario: Scenario) -> None:
        if scenario.grid:
            self._numbers.setText(grid_summary(scenario.grid))
            self._numbers.setVisible(True)
        if self._source != "Scan":
            super().show_preview(scenario)

    def handwork(self) -> str | None:
        return "the marks on the scan" if self._scan_view.marks else None

    def stop(self) -> None:
        super().stop()
        self._reading.cancel()

    def _source_chips(self) -> QWidget:
        group, chips = QButtonGroup(self), row()
        for source, icon in _ICONS.items():
            chip = button(source, theme.icon(icon), functools.partial(self._use, source), "chip")
            chip.setCheckable(True)
            chip.setChecked(source == self._source)
            group.addButton(chip)
            chips.addWidget(chip)
        chips.addStretch()
        return framed(chips)

    def _atlas_controls(self) -> QWidget:
        self._places.setAccessibleName("Place")
        self._places.addItems(list(PLACES))
        self._places.setCurrentText(_FIRST_PLACE)
        self._places.activated.connect(self._go_to_place)
        self._world.changed.connect(self._take_own_box)
        return framed(column(self._places, self._world, self._atlas))

    def _scan_controls(self) -> QWidget:
        choose = button("Choose a picture…", theme.icon("folder-open-outline"), self._open, "chip")
        clear = button("Clear the marks", None, self._scan_view.clear_marks, "chip")
        self._scan_view.marks_changed.connect(self.rebuild)
        self._reading.refused.connect(self.refuse)
        return framed(column(row(choose, clear, None), self._reading, self._next_step))

    def _use(self, source: Source) -> None:
        self._source = source
        self._atlas_page.setVisible(source == "Real world")
        self._scan_page.setVisible(source == "Scan")
        self._size.setVisible(source != "Real world")
        self._scan_view.show_scan(self._scan.image if self._scan and source == "Scan" else None)
        self.rebuild()

    def _go_to_place(self) -> None:
        self._world.set_box(PLACES[self._places.currentText()])
        self._suit_scale()

    def _take_own_box(self) -> None:
        self._places.setCurrentIndex(-1)
        if self._atlas.settings.scale == self._suited_scale:
            self._suit_scale()
        self.rebuild()

    def _suit_scale(self) -> None:
        self._suited_scale = suited_to(self._atlas.settings, self._world.box).scale
        self._atlas.change(scale=self._suited_scale)
        self.rebuild()

    def _open(self) -> None:
        if path := choose_image(self):
            self._reading.run(lambda _: read_image(path), self._take_scan)

    def _take_scan(self, scan: LoadedImage) -> None:
        self._scan = scan
        self._scan_view.clear_marks()
        self._use(self._source)

    def _is_marked(self) -> bool:
        return len(self._scan_view.marks) == len(MARKED_HEXES)

    def _scan_advice(self) -> str:
        marked = len(self._scan_view.marks)
        if self._scan is None:
            return "Choose a scan or a picture of a hex map."
        if not self._is_marked():
            return f"{marked + 1}. Click the centre of {MARKED_HEXES[marked]}."
        return (
            "Set the columns, rows and stagger until the pink grid lies on the printed one. "
            "Zoom in and drag a mark to adjust it."
        )

    def _scan_job(self) -> Job | None:
        template, layout, size = self.template, self._layout.settings, self._size.settings
        scan, marks = self._scan, tuple(self._scan_view.marks)
        if scan is None or not self._is_marked():
            return None

        def fitted(progress: Progress) -> Scenario:
            picture_size = scan.image.width(), scan.image.height()
            fit = fit_scan(layout, size.columns, size.rows, marks, picture_size)
            progress(0.2, "Straightening the picture")
            return scanned_hex_map(template, scan, fit)

        return fitted
