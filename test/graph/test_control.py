"""Controls and dialogue on a running graph, from the command line and from the page."""

import importlib.util
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright
from scipy.io import wavfile

from animaface.audio.files import read_sound
from animaface.face.arkit import index
from animaface.paths import SAMPLE_CONVERSATION


def test_the_command_line_controls_a_running_robot(
    start_graph, short_conversation, read_bag, tmp_path
):
    graph = start_graph("audio:=browser", f"record:={tmp_path / 'bag'}")
    graph.url()

    def command(*words):
        words = [sys.executable, "-m", "animaface", *words, "--namespace", graph.namespace]
        return subprocess.Popen(words, stderr=subprocess.PIPE, text=True)

    def outcome(*words):
        return (process := command(*words)).communicate()[1], process.returncode

    wavfile.write(tmp_path / "word.wav", 16_000, read_sound(short_conversation)[:16_000, 0])
    assert outcome("say", "--sound", tmp_path / "word.wav") == ("", 0)
    assert outcome("do", "gesture", "shake") == ("", 0)
    assert outcome("do", "expression", "browDownLeft=0.9") == ("", 0)
    assert outcome("do", "look", "1", "0", "-1") == ("", 0)
    assert "did you mean 'nod'" in outcome("do", "gesture", "nodd")[0]
    assert "no text" in outcome("say", " ")[0]
    with command("say", "--sound", SAMPLE_CONVERSATION) as speech:
        while speech.poll() is None:
            assert outcome("do", "hush") == ("", 0)
        assert speech.returncode == 1 and "cut short" in speech.stderr.read()
    assert graph.finish(signal.SIGINT)[0] == 0

    faces = np.array(
        [[*frame.weights, *frame.head] for frame in read_bag(tmp_path / "bag")["face"]]
    )
    for channel, least in {
        "jawOpen": 0.1,
        "browDownLeft": 0.89,
        "headYaw": 0.12,
        "headPitch": 0.35,
    }.items():
        assert faces[:, index(channel)].max() > least


@pytest.mark.skipif(not importlib.util.find_spec("piper"), reason="needs the extra [talk]")
def test_a_question_into_the_browsers_microphone_gets_a_spoken_answer(start_graph, tmp_path):
    question = read_sound(SAMPLE_CONVERSATION)[10 * 16_000 : 14 * 16_000, 1]
    wavfile.write(
        tmp_path / "q.wav", 16_000, (np.pad(question, (8000, 400_000)) * 32767).astype(np.int16)
    )
    graph = start_graph("audio:=browser", "engine:=local")
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    fake += [f"--use-file-for-fake-audio-capture={tmp_path / 'q.wav'}"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[*fake, "--disable-3d-apis", "--disable-background-networking"],
        )
        page = browser.new_page()
        page.goto(graph.url())
        expect(page.locator("#mode")).to_have_text("following", timeout=120_000)
        page.click("#microphone")
        expect(page.locator("#transcript")).to_contain_text("your face", timeout=60_000)
        expect(page.locator("#transcript .robot").first).to_be_visible(timeout=60_000)
        page.wait_for_selector("#robot.speaking", timeout=60_000)
        page.click("#microphone")
        page.fill("#text", "<img src=x onerror=alert(1)> Hello")
        page.click("#ask")
        expect(page.locator("#transcript")).to_contain_text("<img src=x", timeout=60_000)
        assert page.locator("#transcript img").count() == 0
    status, errors = graph.finish(signal.SIGINT)
    assert status == 0 and "Traceback" not in errors, errors
