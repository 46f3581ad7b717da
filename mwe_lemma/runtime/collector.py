"""Keeping the garbage collector from walking a batch's many short-lived objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_paused() -> Iterator[None]:
    """For a bounded piece of work that makes no cycles. Reference counting frees its objects."""
    if not gc.isenabled():  # by the program, or by another thread that will enable it again
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
