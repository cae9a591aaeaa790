"""Design 100 heads on a Dask cluster on this machine, interrupting the run once and resuming it.

    python benchmarks/design_batch.py DATA_FOLDER NEW_FOLDER [--heads N] [--workers N]

The portraits are the data folder's single faces, each as it is, mirrored, smaller, and both. One
damaged file lies among them.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import time
from itertools import islice, product
from pathlib import Path

import numpy as np
import psutil
from distributed import LocalCluster
from PIL import Image, ImageOps

from animaface.graph import ONE_THREAD


def write_portraits(data: Path, folder: Path, count: int) -> None:
    files = [p for p in sorted((data / "portraits").glob("*.jpg")) if "multi_" not in p.name]
    folder.mkdir(parents=True)
    for scale, mirror, file in islice(product((1.0, 0.7), (False, True), files), count):
        picture = ImageOps.scale(ImageOps.exif_transpose(Image.open(file)), scale)
        picture = ImageOps.mirror(picture) if mirror else picture
        picture.save(folder / f"{file.stem}_{scale:.0%}{'_mirrored' * mirror}.jpg", quality=92)
    (folder / "damaged.jpg").write_bytes(files[0].read_bytes()[:300])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--heads", type=int, default=100)
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    portraits, heads = args.folder / "portraits", args.folder / "heads"
    write_portraits(args.data, portraits, args.heads)
    os.environ.update(ONE_THREAD)

    def written() -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in heads.glob("[!.]*/report.json")}

    with LocalCluster(
        n_workers=args.workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        workers = [psutil.Process(nanny.pid) for nanny in cluster.workers.values()]
        command = [sys.executable, "-m", "animaface", "design", portraits, "-o", heads]
        command += ["--cluster", cluster.scheduler_address]
        began, first = time.monotonic(), subprocess.Popen(command)
        while len(written()) < args.heads // 4 and first.poll() is None:
            time.sleep(0.2)
        first.send_signal(signal.SIGINT)
        first.wait()
        before, early = written(), max(each.memory_info().rss for each in workers)
        subprocess.run(command, check=False)
        seconds, after = time.monotonic() - began, written()
        cpu = sum(sum(each.cpu_times()[:2]) for each in workers)
        late = max(each.memory_info().rss for each in workers)

    reports = [json.loads(path.read_text()) for path in after]
    print(f"\n{sum(each['success'] for each in reports)} of {args.heads} verified")
    print(f"interrupted after {len(before)}; redone {len(before.items() - after.items())}")
    print(f"{seconds:.0f} s on {args.workers} workers, which used {cpu:.0f} s of CPU")
    print(f"designing for {sum(r['seconds'] for r in reports) / seconds / args.workers:.0%} of it")
    print(f"median design {np.median([each['seconds'] for each in reports]):.1f} s")
    print(
        f"largest worker {early / 1e6:.0f} MB at the interruption, {late / 1e6:.0f} MB at the end"
    )


if __name__ == "__main__":
    main()
