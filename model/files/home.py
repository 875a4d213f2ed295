"""Where Wartable keeps what is not the user's to file: backups, recovery copies and playtests."""

import os
from pathlib import Path

from platformdirs import user_data_path

HOME_SWITCH = "WARTABLE_HOME"


def own_folder(name: str) -> Path:
    """It may not exist yet."""
    return Path(os.environ.get(HOME_SWITCH) or user_data_path("Wartable", False)) / name
