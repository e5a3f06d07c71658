"""A process pool that leaves no worker behind."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from typing import Any, TypeVar, cast

from literary_scrabble.errors import InputError, LiteraryScrabbleError

Task = TypeVar("Task")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]
"""Called with how much is done, and how much there is in all (0 if that is unknown)."""

_QUEUED_PER_WORKER = 8


def no_progress(done: int, total: int) -> None:
    """The default for those who do not watch."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """`map` over `jobs` processes. `work` goes to each once, so it may carry heavy data."""
    if jobs < 1:
        raise InputError(f"The number of jobs must be 1 or more, not {jobs}.")
    if jobs == 1:
        yield from map(work, tasks)
        return

    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    bystanders = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(work,))
    queued: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            queued.append(pool.submit(_run, task))
            if len(queued) > jobs * _QUEUED_PER_WORKER:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    except BrokenExecutor:
        raise LiteraryScrabbleError(
            "A worker process died, perhaps for lack of memory. Try again with --jobs 1."
        ) from None
    finally:
        # Interrupted, not killed: a worker that dies halfway through sending hangs the pool.
        if queued and os.name == "posix":
            for worker in set(multiprocessing.active_children()) - bystanders:
                with suppress(ProcessLookupError):
                    os.kill(cast(int, worker.pid), signal.SIGINT)
        pool.shutdown(cancel_futures=True)


class _Worker:
    """A worker process's state. An interrupt ends its task, and every later one."""

    work: Callable[[Any], Any]
    busy = False
    interrupted = False


def _start_worker(work: Callable[[Any], Any]) -> None:
    _Worker.work = work
    signal.signal(signal.SIGINT, _interrupt)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _interrupt(*_details: object) -> None:
    _Worker.interrupted = True
    if _Worker.busy:
        _Worker.busy = False
        raise KeyboardInterrupt


def _die_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: object) -> Any:
    try:
        _Worker.busy = True
        if _Worker.interrupted:
            raise KeyboardInterrupt
        return _Worker.work(task)
    finally:
        _Worker.busy = False
