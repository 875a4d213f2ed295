"""Reading text as people save it, and writing so that a failure loses nothing."""

import codecs
import contextlib
import glob
import os
import re
import shutil
import stat
import time
import uuid
from collections.abc import Callable
from pathlib import Path

from model.files.errors import FileError, WriteError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 64 * MEGABYTE

_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_ABANDONED_AFTER_SECONDS = 600
_LEADS_OUT = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)")


def leads_out(name: str) -> bool:
    """Whether, on any system, this path would leave the folder that it is read from."""
    return bool(_LEADS_OUT.search(name))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise FileError(path, "there is no such file") from None
    except OSError as error:
        raise FileError(path, f"cannot be read ({error.strerror})") from None
    if len(content) > MAX_FILE_BYTES:
        raise FileError(path, f"is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB")
    return content


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)


def decoded(content: bytes, source: Path | str) -> str:
    """Reads UTF-8 or UTF-16, and failing those Windows-1252."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise FileError(source, "is not a text file")


def write_atomically(
    path: Path, content: bytes, check: Callable[[Path], None] | None = None
) -> None:
    """Write beside the file, let `check` read the result back, and only then replace the file."""
    target = path.resolve()
    draft = target.parent / f".{target.name}.{uuid.uuid4().hex[:8]}.tmp"
    try:
        if target.is_file() and not target.stat().st_mode & _WRITABLE:
            raise WriteError(path, "cannot be written: the file is read-only")
        _sweep_drafts(target)
        with draft.open("xb") as file:
            try:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
                file.close()
                if check:
                    check(draft)
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)
            finally:
                file.close()
                draft.unlink(missing_ok=True)
    except FileNotFoundError:
        raise WriteError(path, f"cannot be written: there is no folder {path.parent}") from None
    except OSError as error:
        raise WriteError(path, f"cannot be written ({error.strerror})") from None


def _sweep_drafts(target: Path) -> None:
    """Those that a killed program left behind."""
    with contextlib.suppress(OSError):
        for draft in target.parent.glob(f".{glob.escape(target.name)}.????????.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
