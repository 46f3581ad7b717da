"""Work shared among processes, with its results in order, and the signals that end it.

Each worker has a pipe of its own. The standard library's pools share one among all workers, and
wait for ever if a worker is killed while it writes its result.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, islice
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from types import FrameType
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Handler = Callable[[int, FrameType | None], None]
Pipe = Any  # its class differs between systems

_MOST_ON_WINDOWS = 61  # CPython can't wait for more pipes at once there
_JOBS_AHEAD = 3  # for each worker
_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def collect_garbage_seldom() -> None:
    """For a process that answers a file. By default a fifth of its time can go to the collector."""
    gc.set_threshold(50_000)


def map_in_order(
    work: Callable[[Job], Result], jobs: Iterable[Job], workers: int
) -> Iterator[Result]:
    """Never more than a few jobs ahead of the reader. `work` is sent to each worker once."""
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    remaining = iter(jobs)
    first = list(islice(remaining, workers))  # no more workers than jobs
    with ExitStack() as stack:
        pipes = [stack.enter_context(_worker(work)) for _ in first]
        yield from _share(chain(first, remaining), pipes)


def _share(jobs: Iterator[Any], pipes: list[Pipe]) -> Iterator[Any]:
    idle = list(pipes)
    busy: dict[Pipe, int] = {}  # with the number of each one's job
    results: dict[int, Any] = {}
    sent, due = 0, 0
    while True:
        room = _JOBS_AHEAD * len(pipes) - (sent - due)
        for job in islice(jobs, min(len(idle), room)):
            pipe = idle.pop()
            with _worker_alive():
                pipe.send(job)
            busy[pipe] = sent
            sent += 1
        if due == sent:
            return
        if due in results:
            result, error = results.pop(due)
            if error is not None:  # in its turn, so that an input's first fault is the one named
                raise error
            yield result
            due += 1
            patience = 0  # as there may be more to send or to yield
        else:
            patience = None
        answered: list[Pipe] = wait(list(busy), patience) if busy else []
        for pipe in answered:
            with _worker_alive():
                results[busy.pop(pipe)] = pipe.recv()
            idle.append(pipe)


@contextmanager
def _worker_alive() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise OSError(
            "a worker was killed, perhaps for lack of memory; try fewer --jobs"
        ) from error


@contextmanager
def _worker(work: Callable[[Any], Any]) -> Iterator[Pipe]:
    with spawned(_serve, work) as (_, pipe):
        yield pipe


@contextmanager
def spawned(target: Callable[..., None], *arguments: Any) -> Iterator[tuple[BaseProcess, Pipe]]:
    """A new process, killed at the block's end. Its last argument is the pipe's other end."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_as_child, args=(target, *arguments, theirs), daemon=True)
    try:
        if os.name == "posix":
            with _signals_held():  # apart, because starting this helper lifts the mask
                resource_tracker.ensure_running()
        with _signals_held(), theirs:
            process.start()
        yield process, ours
    finally:
        if process.pid is not None:
            process.kill()  # it holds nothing that needs cleaning up
            process.join()
        ours.close()


def _as_child(target: Callable[..., None], *arguments: Any) -> None:
    # The parent ends the run. SIGTERM is still heard, as Python stops its children by it at exit.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    target(*arguments)


def _serve(work: Callable[[Any], Any], pipe: Pipe) -> None:
    collect_garbage_seldom()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            job = pipe.recv()
            try:
                reply = work(job), None
            except Exception as error:
                pipe.send((None, error))
            else:
                pipe.send(reply)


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
