"""What /metrics tells Prometheus. With several workers, each figure is the sum of them all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector, values
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from mwe_lemma.service.board import Board

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


class Metrics:
    def __init__(self, board: Board) -> None:
        self.registry = CollectorRegistry()
        self.registry.register(_PresentState(board))
        own: CollectorRegistry | None = self.registry
        if board.workers > 1:  # then counts are read from the files that all the workers keep
            MultiProcessCollector(self.registry)  # type: ignore[no-untyped-call]
            own = None
        self.requests = Counter("mwe_lemma_requests", "Requests", ["path", "status"], registry=own)
        self.seconds = Histogram(
            "mwe_lemma_request_seconds", "Time to answer", ["path"], registry=own
        )
        self.batches = Histogram(
            "mwe_lemma_batch_requests",
            "Requests in a call",
            buckets=[1, 2, 4, 8, 16, 32, 64],
            registry=own,
        )


@contextmanager
def shared_counts() -> Iterator[None]:
    """Within it, this process and those that it starts keep their counts in one new folder."""
    with tempfile.TemporaryDirectory(prefix="mwe-lemma-", ignore_cleanup_errors=True) as folder:
        os.environ[FOLDER_VARIABLE] = folder
        # The library has read that variable once, at its import.
        values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]
        yield


class _PresentState(Collector):
    def __init__(self, board: Board) -> None:
        self._board = board

    def collect(self) -> Iterator[Metric]:
        waiting = sum(self._board.unanswered)
        yield GaugeMetricFamily("mwe_lemma_waiting_requests", "Requests not yet answered", waiting)
        first, *others = (_of_process(number) for number in self._board.process_ids)
        for name, metric in first.items():
            if name != "process_start_time_seconds":
                [sample] = metric.samples
                more = sum(other[name].samples[0].value for other in others if name in other)
                metric.samples = [sample._replace(value=sample.value + more)]
            yield metric


def _of_process(number: int) -> dict[str, Metric]:
    """Its memory, processor time and open files, on Linux. One that has ended has none."""
    collector = ProcessCollector(pid=lambda: number, registry=None)
    return {metric.name: metric for metric in collector.collect()}
