"""Work shared among processes, with its results in order, and the signals that end it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from types import FrameType
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Handler = Callable[[int, FrameType | None], None]

_MOST_ON_WINDOWS = 61  # CPython refuses a larger pool there
_JOBS_AHEAD = 3  # for each worker
_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]

_work: Callable[[Any], Any]  # in a worker


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_order(
    work: Callable[[Job], Result], jobs: Iterable[Job], workers: int
) -> Iterator[Result]:
    """Never more than a few jobs ahead of the reader. `work` is sent to each worker once."""
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    with _signals_held():  # this starts multiprocessing's resource tracker
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (work,))
    running: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            with _signals_held():  # this may start a worker
                running.append(pool.submit(_run, job))
            if len(running) > _JOBS_AHEAD * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenProcessPool as error:
        raise OSError(
            "a worker was killed, perhaps for lack of memory; try fewer --jobs"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def signals_as_interrupts() -> Iterator[None]:
    """SIGTERM and SIGHUP unwind as Ctrl-C does. By default they would leave drafts behind."""

    def interrupt(number: int, frame: FrameType | None) -> None:
        # A closing terminal hangs up twice, and the second must not cut the clean-up short.
        is_cleaning_up = isinstance(sys.exception(), KeyboardInterrupt | GeneratorExit)
        if number == signal.SIGINT or not is_cleaning_up:
            raise KeyboardInterrupt

    with _handled_by(interrupt):
        yield


@contextmanager
def _handled_by(handler: Handler) -> Iterator[None]:
    before = {}
    if threading.current_thread() is threading.main_thread():  # no other may set a handler
        for number in _STOP_SIGNALS:
            if signal.getsignal(number) not in (signal.SIG_IGN, None):  # nohup's wish stands
                before[number] = signal.signal(number, handler)
    try:
        yield
    finally:
        for number, old_handler in before.items():
            signal.signal(number, old_handler)


@contextmanager
def _signals_held() -> Iterator[None]:
    """Signals wait until the block ends, and a process that it starts is born deaf to them.

    A terminal signals all of a command's processes, and one that is still importing would print
    a traceback. The mask is for the new process. The handler is for this one, whose other threads
    still take signals.
    """
    arrived: list[int] = []
    try:
        with _handled_by(lambda number, _: arrived.append(number)):
            if not hasattr(signal, "pthread_sigmask"):
                yield
                return
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
            try:
                yield
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    finally:
        if arrived:
            signal.raise_signal(arrived[0])


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    # The parent ends the run. Only SIGTERM is heard, as a broken pool stops its workers by it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(job: Any) -> Any:
    return _work(job)
