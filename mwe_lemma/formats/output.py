"""Outputs that appear whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A place to write a file or a folder, which takes `path`'s place if nothing is raised."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as scratch:
        draft = Path(scratch, f"new-{path.name}")
        yield draft
        if draft.is_dir() and path.is_dir():
            path.rename(Path(scratch, "old"))
        draft.replace(path)
