"""A tool for a single job, such as one paste."""

from typing import TYPE_CHECKING

from editor.tools.tool import Tool

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas


class PassingTool(Tool):
    """Stands in for the current tool, and hands back to it when done."""

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        current = canvas.tool
        self.earlier: Tool = current.earlier if isinstance(current, PassingTool) else current

    def take_up(self) -> None:
        self.canvas.use(self)
        self.canvas.setFocus()

    def put_down(self) -> None:
        super().put_down()
        # Another stand-in may hand back to it, but its job is over by then.
        self.canvas.tool_changed.connect(self.leave)

    def leave(self) -> None:
        if self.canvas.tool is self:
            self.canvas.use(self.earlier)
            self.canvas.setFocus()
