import av
import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.io import wavfile

from animaface.audio.files import read_sound
from animaface.cli.main import main
from animaface.errors import AnimafaceError
from animaface.scene import Line, read_script


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_reads_as_people_type_it(tmp_path, encoding):
    text = "# Title\r\n\r\n Zoë : At 10:30, then.\r\nBo\N{FULLWIDTH COLON}好\r\nZOË: [take 1.wav]"
    (tmp_path / "s.txt").write_bytes(text.encode(encoding))
    assert read_script(tmp_path / "s.txt") == [
        Line(0, "At 10:30, then."),
        Line(1, "好"),
        Line(0, tmp_path / "take 1.wav"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"A: x\nB: y\nC: z", "line 3: 'C' is a third"),
        (b"A: x\nhello", "line 2"),
        (b"", "no lines"),
        (b"A: \xe9", "UTF-8"),
    ],
)
def test_a_wrong_script_names_its_fault(tmp_path, content, cause):
    (tmp_path / "s.txt").write_bytes(content)
    with pytest.raises(AnimafaceError, match=cause):
        read_script(tmp_path / "s.txt")


def test_a_scene_is_filmed_side_by_side(tmp_path, short_conversation):
    wavfile.write(tmp_path / "word.wav", 16_000, read_sound(short_conversation)[4000:8000, 0])
    (tmp_path / "s.txt").write_text("A: [word.wav]\nB: [word.wav]\n")
    assert main(["scene", str(tmp_path / "s.txt"), "-o", str(tmp_path / "s.mp4")]) == 0
    with av.open(str(tmp_path / "s.mp4")) as film:
        pictures = np.array([frame.to_ndarray(format="gray") for frame in film.decode(video=0)])
    assert pictures.shape == (42, 512, 1024)


def test_two_robots_take_turns_in_one_page(start_graph, browser, tmp_path, short_conversation):
    wavfile.write(
        tmp_path / "line.wav", 16_000, np.tile(read_sound(short_conversation)[:44_000, 0], 2)
    )
    (tmp_path / "s.txt").write_text("A: [line.wav]\nB: [line.wav]\n" * 8)
    graph = start_graph(tmp_path / "s.txt", verb="scene")
    page = browser.new_page(viewport={"width": 400, "height": 400})
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")  # Spares the CPU
    page.goto(graph.url())
    first, second = (page.frame_locator(f"iframe[src='/{side}/']") for side in (0, 1))
    for speaker, listener in ((first, second), (second, first)):
        expect(speaker.locator("#robot")).to_have_class("speaking", timeout=60_000)
        expect(listener.locator("#partner")).to_have_class("speaking", timeout=60_000)
    page.close()
    assert graph.finish(stop_signal=2)[0] == 0
