"""A batch: what is left to design, and what becomes of each result."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec

from animaface.design.batch.work import Options, Order, Result, Results
from animaface.design.outcome import Report
from animaface.design.pipeline import check_output
from animaface.errors import AnimafaceError
from animaface.head import HEAD_FILE, REPORT_FILE
from animaface.storage import replacing


class Outcome(NamedTuple):
    """What became of one input: its design's report, or why it has none."""

    source: Path
    report: Report | str
    earlier: bool = False  # an earlier run made it

    @property
    def success(self) -> bool:
        return isinstance(self.report, Report) and self.report.success


def design_batch(
    sources: Sequence[Path],
    output: Path,
    options: Options,
    workers: Callable[[Iterator[Order]], Results],
    *,
    overwrite: bool = False,
) -> Generator[Outcome, None, None]:
    """Design each source into a folder of its name under `output`, whole or not at all.

    Unless told to `overwrite`, a folder made from the same bytes and options is left as it is.
    """
    settled: deque[Outcome] = deque()

    def orders() -> Iterator[Order]:
        for source in sources:
            try:
                order, out = Order.read(source, options), output / source.stem
                if not overwrite and (report := _earlier(out, order.digest)):
                    settled.append(Outcome(source, report, earlier=True))
                    continue
                check_output(out, overwrite)
            except (AnimafaceError, OSError) as error:
                settled.append(Outcome(source, str(error)))
            else:
                yield order

    output.mkdir(parents=True, exist_ok=True)
    with closing(workers(orders())) as results:
        for source, result in results:
            settled.append(Outcome(source, _keep(result, output / source.stem, overwrite)))
            while settled:
                yield settled.popleft()
    yield from settled


def _earlier(out: Path, digest: str) -> Report | None:
    try:
        report = msgspec.json.decode((out / REPORT_FILE).read_bytes(), type=Report)
    except (OSError, msgspec.DecodeError):
        return None
    whole = (out / HEAD_FILE).is_file() == report.success
    return report if whole and report.source_digest == digest else None


def _keep(result: Result, out: Path, overwrite: bool) -> Report | str:
    if isinstance(result, str):
        return result
    report = msgspec.json.decode(result[REPORT_FILE], type=Report)
    if not report.success and (out / HEAD_FILE).is_file():
        return f"{report.message} {out} is unchanged."
    try:
        check_output(out, overwrite)  # another design may have finished there meanwhile
    except AnimafaceError as error:
        return str(error)
    with replacing(out.resolve()) as folder:
        folder.mkdir()
        for name, data in result.items():
            (folder / Path(name).name).write_bytes(data)
    return report
