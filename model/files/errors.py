"""The error for any file that cannot be read or written."""

from pathlib import Path


class FileError(Exception):
    """Names the file, the line where there is one, and the cause."""

    def __init__(self, source: Path | str, cause: str, line: int | None = None) -> None:
        super().__init__(source, cause, line)
        self.source = source
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        place = f", line {self.line}" if self.line else ""
        return f"{self.source}{place}: {self.cause}"


class WriteError(FileError):
    """The file was not written, and whatever it held before is still there."""
