"""The palettes that the Paint and Forces tools draw from."""

import functools
from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QIcon, QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QSpinBox, QToolButton, QVBoxLayout

from editor.canvas.canvas import Canvas
from editor.drawing.art import all_art
from editor.drawing.symbols import counter_icon
from editor.forms.binding import blank_label
from editor.item_icons import item_icon, kind_icon, reference_icon
from editor.own_art import accept_pictures
from editor.tools.forces import ForceTool
from editor.tools.paint import PaintTool
from editor.widgets import (
    FlowLayout,
    Scroller,
    as_tooltip,
    button,
    column,
    framed,
    label,
    row,
    styled,
    without_mnemonics,
)
from model.edits.items import new_item
from model.edits.painting import Paint, brush_fields
from model.references import picker_values
from model.schema.introspection import FieldDescription
from model.schema.markers import Ref
from model.schema.record import name_of

_COUNTER_PIXELS = 34
_COUNTER_BUTTON = QSize(106, 62)
_LARGEST_BRUSH_NUMBER = 9_999


class _Palette(Scroller):
    """Rebuilds itself only when what it offers changes."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.canvas = canvas
        self._offered: Hashable = None
        canvas.document.changed.connect(self.refresh)

    def offered(self) -> Hashable: ...

    def build(self, page: QVBoxLayout) -> None: ...

    def offer(self, flow: FlowLayout, chip: QToolButton, collection: str, item: str | None) -> None:
        """Add the button for an item, on which a picture for it can be dropped."""
        accept_pictures(chip, self.canvas.document, lambda _: [(collection, item or "")])
        flow.addWidget(chip)

    def refresh(self) -> None:
        if (offered := self.offered()) != self._offered:
            self._offered = offered
            page = column(margin=8)
            self.build(page)
            page.addStretch()
            self.show_page(framed(page))


def _chip(
    group: QButtonGroup, text: str, icon: QIcon, is_on: bool, choose: Callable[[], None]
) -> QToolButton:
    chip = button(text, icon, choose, "chip")
    chip.setCheckable(True)
    chip.setChecked(is_on)
    group.addButton(chip)
    return chip


class PaintPalette(_Palette):
    def __init__(self, canvas: Canvas, tool: PaintTool) -> None:
        super().__init__(canvas)
        self._tool = tool
        self.refresh()

    def _paints(self, field: FieldDescription) -> list[tuple[Paint, str, QIcon]]:
        scenario = self.canvas.document.scenario
        value_type = field.type.parts[0] if field.type.parts else field.type
        if value_type.form == "switch":
            return [(Paint(field.name, True), field.title, QIcon())]
        choices = picker_values(scenario, value_type, new_item(scenario, "areas")) or {}
        paints = [
            (
                Paint(field.name, value),
                text,
                kind_icon(value)
                if field.name == "kind"
                else reference_icon(scenario, value_type, value),
            )
            for value, text in choices.items()
        ]
        if paints and field.type.optional:
            paints.append((Paint(field.name, None), blank_label(field.type), QIcon()))
        return paints

    def offered(self) -> Hashable:
        return tuple(
            (paint, text, icon.cacheKey())
            for field in brush_fields(self.canvas.document.scenario)
            for paint, text, icon in self._paints(field)
        )

    def build(self, page: QVBoxLayout) -> None:
        group = QButtonGroup(page)
        for field in brush_fields(self.canvas.document.scenario):
            heading = label(field.title, "heading")
            heading.setToolTip(as_tooltip(field.tip))
            page.addWidget(heading)
            if field.type.form == "integer":
                self._add_number(page, group, field)
            else:
                self._add_chips(page, group, field)
        if group.checkedButton() is None:
            self._tool.brush = None

    def _add_chips(self, page: QVBoxLayout, group: QButtonGroup, field: FieldDescription) -> None:
        flow = FlowLayout()
        for paint, text, icon in self._paints(field):
            choose = functools.partial(self._choose, paint)
            chip = _chip(group, text, icon, paint == self._tool.brush, choose)
            if ref := (field.type.parts[0] if field.type.parts else field.type).marker(Ref):
                self.offer(flow, chip, ref.collections[0], paint.value)
            else:
                flow.addWidget(chip)
        if not flow.count():
            page.addWidget(label("None yet. Add one in the Outline.", "muted", wrap=True))
        page.addLayout(flow)

    def _add_number(self, page: QVBoxLayout, group: QButtonGroup, field: FieldDescription) -> None:
        least, most = field.type.limit("ge") or 0, field.type.limit("le") or _LARGEST_BRUSH_NUMBER
        brush = self._tool.brush
        is_on = brush is not None and brush.field == field.name
        number = QSpinBox(minimum=int(least), maximum=int(most))
        number.setValue(brush.value if brush and is_on else 1)
        number.setAccessibleName(f"{field.title} to paint")
        chip = _chip(
            group,
            f"Paint {field.title.lower()}",
            QIcon(),
            is_on,
            lambda: self._choose(Paint(field.name, number.value())),
        )
        number.valueChanged.connect(lambda: chip.click())
        page.addLayout(row(chip, number, None))

    def _choose(self, paint: Paint) -> None:
        self._tool.brush = paint
        self.canvas.use(self._tool)


class _CounterButton(QToolButton):
    """Click it to choose a unit type, or drag it straight onto the map."""

    def __init__(self, canvas: Canvas, tool: ForceTool, unit: str) -> None:
        super().__init__()
        self._canvas, self._tool, self._unit = canvas, tool, unit
        scenario = canvas.document.scenario
        name = name_of(scenario.units, unit)
        styled(self, "chip")
        self.setText(without_mnemonics(name))
        self.setAccessibleName(name)
        self.setToolTip(as_tooltip(name))
        self.setIcon(counter_icon(scenario, tool.power, unit))
        self.setIconSize(QSize(_COUNTER_PIXELS, _COUNTER_PIXELS))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setFixedSize(_COUNTER_BUTTON)
        self.setCheckable(True)
        self.setChecked(unit == tool.unit)
        self.pressed.connect(self._choose)

    def _choose(self) -> None:
        self.setChecked(True)
        self._tool.unit = self._unit
        self._canvas.use(self._tool)

    def _on_canvas(self, event: QMouseEvent) -> QPointF | None:
        position = self._canvas.mapFromGlobal(event.globalPosition())
        return position if self._canvas.rect().contains(position.toPoint()) else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and (position := self._on_canvas(event)):
            self._canvas.hover(position, event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        is_drop = event.button() == Qt.MouseButton.LeftButton and self._canvas.tool is self._tool
        if is_drop and (position := self._on_canvas(event)):
            self._tool.release(self._canvas.hover(position, event.modifiers()))
            self._canvas.setFocus()


class ForcePalette(_Palette):
    def __init__(self, canvas: Canvas, tool: ForceTool) -> None:
        super().__init__(canvas)
        self._tool = tool
        self.refresh()

    def offered(self) -> Hashable:
        scenario = self.canvas.document.scenario
        powers = [(key, power.name, power.colour) for key, power in scenario.powers.items()]
        units = [(key, unit.name, unit.symbol) for key, unit in scenario.units.items()]
        return (*powers, *units, self._tool.power, all_art(scenario))

    def refresh(self) -> None:
        powers = self.canvas.document.scenario.powers
        if self._tool.power is not None and self._tool.power not in powers:
            self._tool.power = next(iter(powers), None)
        super().refresh()

    def build(self, page: QVBoxLayout) -> None:
        scenario = self.canvas.document.scenario
        powers, power_group = FlowLayout(), QButtonGroup(page)
        for power in (*scenario.powers, None):
            text = name_of(scenario.powers, power) if power else "Nobody"
            icon, choose = (
                item_icon(scenario, "powers", power),
                functools.partial(self._choose, power),
            )
            chip = _chip(power_group, text, icon, power == self._tool.power, choose)
            self.offer(powers, chip, "powers", power)
        units, unit_group = FlowLayout(), QButtonGroup(page)
        for unit in scenario.units:
            counter = _CounterButton(self.canvas, self._tool, unit)
            unit_group.addButton(counter)
            self.offer(units, counter, "units", unit)
        advice = "Drag one onto the map, or click it and then click areas."
        page.addWidget(label("Power", "heading"))
        page.addLayout(powers)
        page.addWidget(label("Units", "heading"))
        page.addWidget(
            label(advice if scenario.units else "None yet. Add one in the Outline.", "muted", True)
        )
        page.addLayout(units)

    def _choose(self, power: str | None) -> None:
        self._tool.power = power
        self.refresh()
        self.canvas.use(self._tool)
