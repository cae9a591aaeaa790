"""Designs on a Dask cluster. Inputs and heads travel as bytes, so no file system is shared."""

import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from itertools import islice
from pathlib import Path

from distributed import Client, Future, KilledWorker, wait

from animaface.design.batch.work import Order, Results, carry_out, designer_digest
from animaface.errors import AnimafaceError

CONNECT_SECONDS, WORKER_SECONDS = 10, 120
_QUEUED_PER_THREAD = 2  # so that no worker waits, and few portraits are in memory


def on_cluster(orders: Iterator[Order], address: str) -> Results:
    """Each source with its result, as they finish. Closing this withdraws the rest."""
    running: dict[Future, Path] = {}
    with _connect(address) as client:
        try:
            _check_workers(client, address)
            while True:
                room = _QUEUED_PER_THREAD * max(sum(client.nthreads().values()), 1) - len(running)
                for order in islice(orders, max(room, 0)):
                    with warnings.catch_warnings():
                        warnings.filterwarnings("ignore", "Sending large graph")
                        running[client.submit(carry_out, order, pure=False)] = order.source
                if not running:
                    return
                for future in wait(list(running), return_when="FIRST_COMPLETED").done:
                    try:
                        result = future.result()
                    except KilledWorker:
                        result = "it killed each worker that tried it, perhaps for want of memory"
                    yield running.pop(future), result
        except (CancelledError, OSError) as error:
            raise AnimafaceError(
                f"lost the cluster at {address}; when it is back, run this again to resume"
            ) from error


def _connect(address: str) -> Client:
    logging.getLogger("distributed.client").disabled = True  # a traceback for each lost connection
    try:
        return Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise AnimafaceError(
            f"cannot reach a Dask scheduler at {address} ({error}); give the address that "
            "`dask scheduler` prints, such as tcp://HOST:8786"
        ) from error


def _check_workers(client: Client, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError as error:
        raise AnimafaceError(f"{address} has no workers; start some with `dask worker`") from error
    cure = "install the same animaface there, with the same config/design.yaml"
    for worker, theirs in client.run(designer_digest, on_error="return").items():
        if theirs != designer_digest():
            raise AnimafaceError(f"the worker {worker} would design other heads; {cure}")
