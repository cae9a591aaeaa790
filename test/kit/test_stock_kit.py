"""One whole kit of the stock head, checked from its files and with exact booleans."""

import csv
import json
import re
import shutil
import subprocess
import zipfile
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
import trimesh

from animaface.design.parts.blocks import disc, union
from animaface.design.skull import as_manifold
from animaface.errors import AnimafaceError
from animaface.head import load_head
from animaface.kit.folder import add_estimates, check_output, write_kit
from animaface.kit.slicer import Slicer, slicer_program
from animaface.kit.walls import thin_walls
from animaface.mechanism.spatial import rotate, unit

needs_slicer = pytest.mark.skipif(not slicer_program(), reason="install prusa-slicer")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit") / "kit"
    return folder, *write_kit(load_head(), folder)


@pytest.fixture(scope="module")
def folder(made):
    return made[0]


@pytest.fixture(scope="module")
def kit(made):
    return made[1]


@pytest.fixture(scope="module")
def exact(kit):
    return {name: as_manifold(s.vertices, s.faces) for name, s in kit.assembly.solids.items()}


@pytest.fixture(scope="module")
def stls(folder):
    return {path.stem: trimesh.load_mesh(path) for path in (folder / "print").glob("*.stl")}


def test_every_file_is_one_closed_part_on_the_bed(stls):
    assert len(stls) > 40
    for name, mesh in stls.items():
        assert mesh.is_volume and mesh.body_count == 1, name
        assert abs(mesh.bounds[0]).max() < 1e-3 and mesh.bounds[1].max() < 256, name


def test_no_wall_is_too_thin(stls):
    found = {n: thin_walls(as_manifold(m.vertices, m.faces)).thickness for n, m in stls.items()}
    assert {name: thin.min() for name, thin in found.items() if len(thin)} == {}


def test_the_printed_parts_are_the_designs_own(stls):
    printed = {name.partition("_")[2]: mesh.volume for name, mesh in stls.items()}
    designed = {s.name: as_manifold(s.vertices, s.faces).volume() for s in load_head().solids()}
    shared = printed.keys() & designed.keys()
    assert len(shared) == 40
    for name in shared:  # less a label, and the chin its magnets' seats
        assert printed[name] == pytest.approx(designed[name], rel=0.01, abs=25), name
    halves = sum(printed[f"skull_{piece}"] for piece in ("left", "right", "face"))
    assert halves == pytest.approx(designed["skull_cranium"], rel=0.02)


def test_the_plates_hold_every_part_once_and_apart(folder, stls):
    names = []
    for path in (folder / "plates").glob("*.3mf"):
        model = ElementTree.fromstring(zipfile.ZipFile(path).read("3D/3dmodel.model"))
        boxes = []
        for thing in model.iterfind(".//{*}object"):
            points = [[float(v.get(k)) for k in "xy"] for v in thing.iterfind(".//{*}vertex")]
            names.append(thing.get("name"))
            boxes.append([np.min(points, axis=0), np.max(points, axis=0)])
        low, high = np.swapaxes(boxes, 0, 1)
        assert low.min() > 0 and high.max() < 256
        near = (low[:, None] < high).all(-1)
        assert (near & near.T).sum() == len(boxes)
    assert sorted(names) == sorted(stls)


def test_the_bill_counts_the_solids(folder, kit):
    counts = Counter()
    for row in csv.DictReader((folder / "bom.csv").read_text("utf-8").splitlines()):
        screw = re.fullmatch(r"M\dx\d+ screw", row["item"])
        counts["screw" if screw else row["item"]] += float(row["quantity"])
    named = kit.assembly.named
    assert counts["Servo"] == counts["Servo extension lead"] == 19
    assert counts["screw"] == len(named("pin_", "screw_"))
    assert counts["Ball stud"] == counts["Ball link"] == len(named("ball_")) == 32
    assert counts["M2 threaded rod"] == len(named("rod_", "neck_rod_")) == 17
    assert counts["Magnet"] == 2 * len(named("magnet_")) > 16


def test_every_screw_bites_and_every_pin_turns(kit, exact):
    solids = kit.assembly.solids
    for name, screw in kit.assembly.screws.items():
        thread = disc(screw.at(screw.grip + 0.1), screw.at(screw.length), screw.size / 2).solid()
        low, high = np.reshape(thread.bounding_box(), (2, 3))
        bitten = {
            other: (thread ^ exact[other]).volume()
            for other, solid in solids.items()
            if other != name
            and (solid.vertices.min(0) < high).all()
            and (solid.vertices.max(0) > low).all()
        }
        assert sum(bitten.values()) > 0.6, name  # about a millimetre of an M2's thread
        assert len({solids[n].body for n, volume in bitten.items() if volume > 0.01}) == 1, name


def test_every_solid_is_fitted_once(kit):
    fitted = Counter(
        name for step in kit.steps["The head"] for name in (*step.task.solids, *step.task.screws)
    )
    assert fitted == Counter(kit.assembly.solids.keys() - {"cables"})


@pytest.mark.parametrize("title", ["Servo lid_upper_left", "Left eye", "Jaw", "Rod eye_pitch_left"])
def test_exact_booleans_find_the_hardest_ways_in_free(kit, exact, title):
    (step,) = (step for step in kit.steps["The head"] if step.task.title == title)
    turned = {name: turn.transform()[:3] for turn in step.turns for name in turn.solids}

    def posed(names):
        return union([exact[name].transform(turned.get(name, np.eye(4)[:3])) for name in names])

    way, moving = step.way, posed(step.task.solids)
    others = posed([name for name in step.present if name not in step.task.snaps])
    last = way.places[-1]
    onwards = [last._replace(shift=last.shift + way.onwards * far) for far in (2.5, 7.5, 20.5, 50)]
    for place in (*way.places, *onwards):
        assert (moving.transform(way.transform(place)[:3]) ^ others).volume() < 0.05


def test_a_horn_at_its_angle_is_the_middle_of_the_range(kit):
    mechanism = kit.assembly.head.mechanism
    for plan in mechanism.plan.linkages:
        for name, crank in zip(plan.actuators, plan.build().cranks, strict=True):
            index = mechanism.names.index(name)
            middle = crank.at((mechanism.lower[index] + mechanism.upper[index]) / 2)
            case = kit.assembly.solids[f"servo_{name}"].vertices.mean(0) - crank.pivot
            longer = unit(case - crank.shaft * (case @ crank.shaft))
            fitted = rotate(longer, crank.shaft, np.radians(kit.horns[name].degrees))
            assert fitted @ unit(middle - crank.pivot) > 0.99, name


def test_the_guide_shows_every_step_and_loads_nothing(folder, kit):
    page = (folder / "guide.html").read_text("utf-8")
    steps = page.split('<section class="step">')[1:]
    assert len(steps) > 70
    assert sum("<img" not in step for step in steps) == 1
    assert "No animaface kit has been printed yet" in page
    assert all(f"{abs(horn.degrees):.0f}°" in page for horn in kit.horns.values())
    assert not re.search(r'(src|href)="(?!data:)', page)


@needs_slicer
@pytest.mark.parametrize("part", ["frame_head", "skull_face", "lid_upper_left"])
def test_the_slicer_finds_nothing_to_repair(folder, part):
    (path,) = (folder / "print").glob(f"*_{part}.stl")
    said = subprocess.run([slicer_program(), "--info", path], capture_output=True, text=True).stdout
    assert "manifold = yes" in said
    assert not re.search("fixed|removed|reversed|degenerate|backwards|open_edges", said)


@needs_slicer
def test_the_slicers_figures_reach_the_guide(made, tmp_path):
    folder, kit, summary = made
    copy = shutil.copytree(folder, tmp_path / "kit")
    with Slicer(slicer_program()) as slicer:
        slicer.start(kit.plates[:1], 256)
        estimates = slicer.estimates()
    add_estimates(kit, summary, estimates, copy)
    figures = json.loads((copy / "kit.json").read_text())["slicer"]["plate_1_coupon"]
    assert 0.1 < figures["hours"] < 1 and 4 < figures["grams"] < 11
    assert (copy / "guide.html").read_text("utf-8").count("not sliced") == len(kit.plates) - 1
    check_output(copy)


@pytest.mark.parametrize("name", ["bom.csv", "print/mine.gcode"])
def test_a_kit_with_somebodys_work_in_it_is_not_replaced(folder, tmp_path, name):
    copy = shutil.copytree(folder, tmp_path / "kit")
    check_output(copy)
    (copy / name).write_text("mine")
    with pytest.raises(AnimafaceError, match=name):
        check_output(copy)
