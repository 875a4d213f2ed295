"""What a scenario is. No Qt and no game rules.

The names below are the public API; everything else in the package is private.
"""

from model.edits.values import EditError, set_value
from model.files.errors import FileError
from model.files.scenario_file import save
from model.schema.scenario import Scenario

__all__ = ["EditError", "FileError", "Scenario", "save", "set_value"]
