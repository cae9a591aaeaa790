"""Text, meshes and video as editors, spreadsheets and cameras save them."""

import codecs
from fractions import Fraction

import av
import numpy as np
import pytest
import trimesh

from animaface.corpus.meetings import read_meetings
from animaface.corpus.pictures import read_pictures
from animaface.corpus.tables import read_table
from animaface.design.portrait.sculpt import read_mesh
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.rig import load_rig

RIG = """format: 1
servos:
  jaw: {region: mouth, degrees: [0, 25], follows: {jawOpen: 40}}
  paupière: {region: eyes, degrees: [-10, 45], follows: {eyeBlinkLeft: 45}}
"""
TABLE = "time,jawOpen,headYaw\n0,0.25,0.1\n0.5,0.75,-0.1\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_yaml_from_notepad_or_a_web_page(tmp_path, encoding):
    text = RIG.replace("\n", "\r\n").replace(": ", ":\N{NO-BREAK SPACE}")
    (tmp_path / "rig.yaml").write_bytes(text.encode(encoding))
    assert load_rig(tmp_path).names == ["jaw", "paupière"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("eyes", "eye", "servos.paupière.region: unknown value 'eye'; did you mean 'eyes'"),
        ("degrees: [-10", "degres: [-10", "servos.paupière: .* did you mean 'degrees'"),
        ("45]", "450]", r"servos.paupière.degrees.1: expected `float` <= 180"),
        ("25", "025", "line 3: write 025 without its leading zero"),
        ("servos:", "region: mouth\nservos:", "'region' does not belong here"),
        ("jaw:", "no:", "put it in quotes"),
        ("format: 1", "", "start it with 'format: 1'"),
        ("servos:", "#" * 2_000_000, "over 2 MB"),
    ],
    ids=lambda text: text[:12],
)
def test_a_slip_in_yaml_is_named_with_its_place(tmp_path, old, new, cause):
    (tmp_path / "rig.yaml").write_text(RIG.replace(old, new), "utf-8")
    with pytest.raises(AnimafaceError, match=cause):
        load_rig(tmp_path)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TABLE.replace("\n", "\r\n"), "utf-8-sig"),
        ("sep=;\n" + TABLE.replace(",", ";").replace(".", ","), "utf-8"),
        (TABLE.replace(",", "\t"), "utf-16"),
        ("Take 1,,\n\n" + TABLE.upper().replace(",", ", ") + "0.7,,\n,,\n", "utf-8"),
        ('"headYaw","time","jawOpen"\n0.1,0,0.25\n-0.1,0.5,0.75', "utf-8"),
    ],
)
def test_a_table_from_any_spreadsheet(tmp_path, text, encoding):
    (tmp_path / "take.csv").write_bytes(text.encode(encoding))
    track = read_table(tmp_path / "take.csv", "someone")
    assert track.time.tolist() == [0, 0.5]
    values = track.motion[:, arkit.indices("jawOpen", "headYaw")]
    np.testing.assert_allclose(values, [[0.25, 0.1], [0.75, -0.1]])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("0.75", "#DIV/0!", "line 3: jawopen is '#DIV/0!'"),
        ("0.75", "0,75", "line 3: it has more cells"),
        ("0.75", "75", "line 3: give weights from 0 to 1"),
        ("headYaw", "JawOpen", "two columns are called jawopen"),
        ("time", "temps é", "not UTF-8"),
    ],
)
def test_a_slip_in_a_table_is_named_with_its_line(tmp_path, old, new, cause):
    (tmp_path / "take.csv").write_bytes(TABLE.replace(old, new).encode("cp1252"))
    with pytest.raises(AnimafaceError, match=cause):
        read_table(tmp_path / "take.csv", "someone")


def test_events_count_whatever_their_case_and_spaces(tmp_path):
    rows = "m;A;head_labelled;0;10", "m ;B; Speech;1;2,5", "m;A;nod_concord;3;4"
    (tmp_path / "e.csv").write_text("\n".join(["Meeting;Person;Event;Start;End", *rows]))
    assert read_meetings(tmp_path / "e.csv")[0].speaking.sum(axis=0).tolist() == [0, 45]


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("obj", lambda data: codecs.BOM_UTF8 + data[data.index(b"v ") :].replace(b" ", b"\t")),
        ("obj", lambda data: "o Tête\r\n".encode("cp1252") + data.replace(b"\n", b"\r\n")),
        ("stl", lambda data: b"solid" + data[5:] + b"\n"),
        ("ply", lambda data: data.replace(b"comment", "comment Tête".encode("cp1252"))),
    ],
)
def test_a_mesh_from_any_exporter(tmp_path, kind, change):
    ball, path = trimesh.creation.icosphere(2), tmp_path / f"ma tête.{kind}"
    ball.export(path)
    path.write_bytes(change(path.read_bytes()))
    assert read_mesh(path).volume == pytest.approx(ball.volume)


def test_a_camcorders_video_is_unsqueezed_and_starts_at_zero(tmp_path):
    with av.open(str(tmp_path / "00001.MTS"), "w", format="mpegts") as file:
        stream = file.add_stream("libx264", 25, width=48, height=48)
        stream.codec_context.sample_aspect_ratio = Fraction(4, 3)
        for number in range(5):
            frame = av.VideoFrame.from_ndarray(np.zeros((48, 48, 3), np.uint8), "rgb24")
            frame.pts = 90_000 + number
            file.mux(stream.encode(frame))
        file.mux(stream.encode())
    times, pictures = zip(*read_pictures(tmp_path / "00001.MTS"), strict=True)
    assert times == pytest.approx(np.arange(5) / 25) and pictures[0].shape == (48, 64, 3)
