import os
import shutil
import signal
import subprocess
import sys
import time
from functools import partial

import msgspec
import numpy as np
import psutil
import pytest
import trimesh
from distributed import LocalCluster
from PIL import Image

from animaface.cli.main import main
from animaface.design.batch import work
from animaface.design.batch.inputs import find_sources
from animaface.design.batch.run import design_batch
from animaface.design.batch.work import Options, Order, carry_out
from animaface.design.outcome import Report
from animaface.design.pipeline import design_head
from animaface.design.portrait.sculpt import read_mesh
from animaface.errors import AnimafaceError
from animaface.head import load_head
from animaface.paths import STOCK_HEAD


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "mes portraits é").mkdir()
    for name in ("a.jpg", "b.PNG", "._a.jpg", "notes.txt"):
        (folder / name).write_text(name)
    return folder


def pretend(orders, asked, success=True):
    """Workers that answer at once."""
    for order in orders:
        asked.append(order.source.stem)
        report = Report(
            success=success, message="", seconds=0, eye_distance=68, source_digest=order.digest
        )
        files = {"report.json": msgspec.json.encode(report)}
        yield order.source, files | ({"head.yaml": order.files[order.source]} if success else {})


def run(folder, out, size=68.0, success=True, overwrite=False):
    asked = []
    workers = partial(pretend, asked=asked, success=success)
    batch = design_batch(find_sources([folder]), out, Options(size), workers, overwrite=overwrite)
    return {outcome.source.stem: outcome for outcome in batch}, asked


def test_a_second_run_designs_only_what_is_missing(folder, tmp_path):
    assert run(folder, tmp_path / "out")[1] == ["a", "b"]
    shutil.rmtree(tmp_path / "out" / "b")
    outcomes, asked = run(folder, tmp_path / "out")
    assert asked == ["b"]
    assert outcomes["a"].earlier
    assert outcomes["a"].success


def test_a_head_from_another_picture_or_size_is_neither_counted_nor_replaced(folder, tmp_path):
    out = tmp_path / "out"
    run(folder, out)
    assert "a head already" in run(folder, out, size=60.0)[0]["b"].report
    (folder / "a.jpg").write_text("someone else")
    assert "a head already" in run(folder, out)[0]["a"].report
    assert "unchanged" in run(folder, out, success=False, overwrite=True)[0]["a"].report
    assert (out / "a" / "head.yaml").read_text() == "a.jpg"
    run(folder, out, overwrite=True)
    assert (out / "a" / "head.yaml").read_text() == "someone else"


def test_a_failed_design_is_tried_again_only_with_other_options(folder, tmp_path):
    run(folder, tmp_path / "out", success=False)
    outcomes, asked = run(folder, tmp_path / "out")
    assert not asked
    assert not outcomes["a"].success
    assert run(folder, tmp_path / "out", size=72.0)[0]["a"].success


def test_empty_folders_and_clashing_names_are_refused(folder, tmp_path):
    with pytest.raises(AnimafaceError, match="holds no picture"):
        find_sources([tmp_path])
    (folder / "a.heic").touch()
    with pytest.raises(AnimafaceError, match="both make the head 'a'"):
        find_sources([folder])


@pytest.mark.parametrize("texture", ["bust.png", "maps/my skin.png"])
def test_a_meshs_texture_travels_with_it_and_is_no_portrait(tmp_path, monkeypatch, texture):
    ball = trimesh.creation.icosphere(2)
    lines = ["mtllib bust.mtl", "usemtl skin", "vt 0.5 0.5"]
    lines += ["v {} {} {}".format(*vertex) for vertex in ball.vertices]
    lines += ["f {}/1 {}/1 {}/1".format(*face + 1) for face in ball.faces]
    (tmp_path / "bust.obj").write_text("\r\n".join(lines))
    (tmp_path / "bust.mtl").write_text(f"newmtl skin\r\nmap_Kd {texture}\r\n")
    (tmp_path / "maps").mkdir()
    Image.new("RGB", (4, 4), (200, 10, 30)).save(tmp_path / texture)
    (source,) = find_sources([tmp_path])

    def read_only(path, *_, **__):
        raise AnimafaceError(str(np.array(read_mesh(path).visual.vertex_colors[0, :3])))

    monkeypatch.setattr(work, "design_head", read_only)
    assert carry_out(Order.read(source, Options(68.0))) == "[200  10  30]"


def test_a_killed_design_is_reported_and_ctrl_c_leaves_nothing(tmp_path, tmp_path_factory, corpora):
    for name in "abc":
        shutil.copy(corpora / "portraits" / "grace_hopper.jpg", tmp_path / f"{name}.jpg")
    scratch = tmp_path_factory.mktemp("t")  # short, since a socket goes in it
    command = [sys.executable, "-m", "animaface", "design", tmp_path, "-o", tmp_path / "out"]
    batch = subprocess.Popen(
        [*command, "--jobs=1"],
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(scratch)},
        start_new_session=True,
    )

    def designing(name):
        while not list(scratch.glob(f"*/in/{name}.jpg")):
            assert batch.poll() is None
            time.sleep(0.02)
        return psutil.Process(batch.pid).children(recursive=True)

    try:
        next(each for each in designing("a") if each.ppid() != batch.pid).kill()
        assert "a.jpg: its process died" in next(line for line in batch.stderr if "a.jpg" in line)
        family = designing("b")
    finally:
        os.killpg(batch.pid, signal.SIGINT)
    assert "Traceback" not in batch.communicate(timeout=60)[1]
    assert batch.returncode == 130
    assert not list((tmp_path / "out").iterdir())
    assert not list(scratch.glob("*/in/b.jpg"))
    assert all(each.status() == "zombie" for each in psutil.wait_procs(family, 1)[1])


def test_a_cluster_designs_from_bytes_and_names_the_callers_files(
    folder, tmp_path, capsys, monkeypatch
):
    def design(source, out, **options):
        """The stock head for the one, and the real thing for the other, which is no picture."""
        assert not source.is_relative_to(tmp_path)
        if source.read_text() != "a.jpg":
            return design_head(source, out, **options)
        shutil.copytree(STOCK_HEAD, out)
        return msgspec.json.decode((out / "report.json").read_bytes(), type=Report)

    monkeypatch.setattr(work, "design_head", design)
    command = ["design", str(folder), "-o", str(tmp_path / "out")]
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp://"}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **local) as cluster:
        assert main([*command, "--cluster", cluster.scheduler_address]) == 1
    said = capsys.readouterr()
    assert f"cannot read {folder / 'b.PNG'} as a picture" in said.err
    assert "1 of 2 heads designed; not b.PNG" in said.out
    assert len(load_head(tmp_path / "out" / "a").mechanism.servos) == 19
    (folder / "b.PNG").unlink()
    assert main(command) == 0
    assert "1 of them by an earlier run" in capsys.readouterr().out
