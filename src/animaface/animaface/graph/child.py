"""Do a check or a download elsewhere, so that the process that forks the nodes stays clean."""

import gc
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.context import ForkContext
from typing import Any, TypeVar

T = TypeVar("T")


@contextmanager
def forking() -> Iterator[ForkContext]:
    """Children started within never collect our garbage, whose threads they would wait for."""
    gc.freeze()
    try:
        yield multiprocessing.get_context("fork")
    finally:
        gc.unfreeze()


def in_child(work: Callable[..., T], *arguments: Any) -> T:
    """The result or exception of `work`, whose libraries, threads and devices end with it."""
    with forking() as context, ProcessPoolExecutor(1, context) as child:
        return child.submit(work, *arguments).result()
