"""Work shared among the cores, in order, with a progress bar."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from tqdm import tqdm

from ginrummy.errors import GinError

Task = TypeVar("Task")
Done = TypeVar("Done")


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(
    work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int | None, label: str | None = None
) -> list[Done]:
    """The results are the same whatever `jobs` is. The bar needs a label and a terminal."""
    results = _results(work, tasks, min(jobs or cores(), len(tasks)))
    hide = None if label else True
    return list(tqdm(results, desc=label, total=len(tasks), leave=False, disable=hide))


def _results(work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int) -> Iterator[Done]:
    if jobs <= 1:
        yield from map(work, tasks)
        return
    quiet = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=quiet)
    try:
        yield from pool.map(work, tasks, chunksize=max(1, min(8, len(tasks) // (8 * jobs))))
    except BrokenProcessPool:
        raise GinError("a worker process ended without an answer") from None
    finally:
        pool.shutdown(cancel_futures=True)
