"""Do a check or a download elsewhere, so that the process that forks the nodes stays clean."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


def in_child(work: Callable[..., T], *arguments: Any) -> T:
    """The result or exception of `work`, whose libraries, threads and devices end with it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
        return child.submit(work, *arguments).result()
