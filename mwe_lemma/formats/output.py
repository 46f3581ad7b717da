"""Outputs that appear whole or not at all."""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A place to write a file or a folder, which takes `path`'s place if nothing is raised."""
    check_writable(path)
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as scratch:
        draft = Path(scratch, f"new-{path.name}")
        yield draft
        if path.exists():
            _copy_permissions(path, draft)
        if draft.is_dir() and path.is_dir():
            path.rename(Path(scratch, "old"))
        draft.replace(path)


def check_writable(path: Path) -> None:
    """Renaming a draft would replace even a read-only file, and so would root's writing."""
    if path.exists() and not (path.stat().st_mode & _WRITE_BITS and os.access(path, os.W_OK)):
        raise ValueError(f"{path} is read-only; make it writable, or choose another output")


def _copy_permissions(old: Path, new: Path) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):  # the group is open to its members, and the owner only to root
            os.chown(new, -1, old.stat().st_gid)
            os.chown(new, old.stat().st_uid, -1)
    with suppress(PermissionError):  # a memory stick or a network share may have no modes
        shutil.copymode(old, new)
