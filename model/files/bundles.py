"""Writing many files at once, as a folder or a zip, so that a failure leaves none half-written."""

import io
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from model.files.disk import leads_out, write_atomically
from model.files.errors import WriteError
from model.files.images import inside


def is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def bundle_name(target: Path) -> str:
    return target.stem if is_zip(target) else target.resolve().name


def is_occupied(target: Path) -> bool:
    return target.exists() and (not target.is_dir() or any(target.iterdir()))


def write_bundle(target: Path, files: Mapping[str, bytes]) -> None:
    """In a folder that exists, files of the same names are replaced and all others stay."""
    if stray := next((name for name in files if _leaves(target, name)), None):
        raise WriteError(target, f"was not written, as “{stray}” would lie outside it")
    if is_zip(target):
        with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        write_atomically(target, stream.getvalue())
        return
    folder = target.resolve()
    if not folder.parent.is_dir():
        raise WriteError(target, f"cannot be written: there is no folder {target.parent}")
    try:
        with tempfile.TemporaryDirectory(".tmp", ".", folder.parent) as scratch:
            draft = Path(scratch, "draft")
            for name, content in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(content)
            _move_into(folder, draft, list(files))
    except OSError as error:
        raise WriteError(target, f"cannot be written ({error.strerror})") from None
    except UnicodeEncodeError:
        cause = "cannot be written: this system's file names cannot hold every name. Export a zip"
        raise WriteError(target, cause) from None


def _leaves(target: Path, name: str) -> bool:
    """By its spelling, or through a link in a folder that exists."""
    return leads_out(name) or (target.is_dir() and inside(target, name) is None)


def _move_into(folder: Path, draft: Path, names: list[str]) -> None:
    if not folder.exists():
        draft.rename(folder)
        return
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    for name in names:
        (draft / name).replace(folder / name)
