"""What the service's processes tell each other, so that its limits hold for all together."""

import multiprocessing
import os
from typing import Any


class Board:
    """A number for each process in each row. Each writes only its own, so there is no lock."""

    def __init__(self, workers: int = 1) -> None:
        self.workers = workers
        self.place = 0  # this process's
        self.unanswered = self._row()
        self.connections = self._row()
        self.process_ids = self._row()
        self.take(0)

    def take(self, place: int) -> None:
        self.place = place
        self.process_ids[place] = os.getpid()

    @property
    def is_crowded(self) -> bool:
        """Whether one of this process's connections would be better off with another."""
        return bool(self.connections[self.place] > min(self.connections) + 1)

    def clear(self, place: int) -> None:
        """For a process that has ended."""
        self.unanswered[place] = self.connections[place] = self.process_ids[place] = 0

    def _row(self) -> Any:
        return multiprocessing.RawArray("q", self.workers) if self.workers > 1 else [0]
