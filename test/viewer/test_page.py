"""The pages in a real browser."""

import io
import signal
import subprocess
import sys
import urllib.error
import urllib.request

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

expect.set_options(timeout=60_000)

SPY_ON_SOUND = """
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  played.push(Math.max(...this.buffer.getChannelData(0)));
  start.call(this, when);
};
"""


@pytest.fixture(scope="module")
def url(start_graph):
    graph = start_graph()
    yield graph.url()
    status, errors = graph.finish(signal.SIGINT)
    assert status == 0 and "Traceback" not in errors


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 760, "height": 420})
    page.set_default_timeout(60_000)
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda sent: "//127.0.0.1:" in sent.url or problems.append(sent.url))
    yield page
    page.close()
    assert not problems


def face_colour(page):
    picture = np.array(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), float)
    return picture[150:260, 190:250].mean(axis=(0, 1))


def test_the_page_shows_a_talking_face_its_linkages_and_its_sound(page, url):
    page.add_init_script(SPY_ON_SOUND)
    page.goto(url)
    page.wait_for_selector("body[data-drawn]")
    page.click("#sound")
    skin = face_colour(page)
    assert skin[0] > 140 and skin[0] > skin[2] + 20
    page.click("#see-through")
    assert any(np.abs(face_colour(page) - skin).max() > 25 for _ in range(20))

    expect(page.locator(".bar")).to_have_count(22)
    expect(page.locator("#robot")).to_have_class("speaking")
    expect(page.locator("[data-name=jaw] output")).not_to_have_text("0°")
    expect(page.locator("#latency")).to_contain_text("ms")
    expect(page.locator("#partner")).to_have_class("speaking")
    assert page.evaluate("Math.max(...played)") > 0.05

    page.click("#stop")
    expect(page.locator("#mode")).to_have_text("stopped")
    page.click("#release")
    expect(page.locator("#mode")).to_have_text("following")


@pytest.mark.parametrize("path", ["", "scene", "live", "release"])
@pytest.mark.parametrize(
    "header",
    [
        ("Host", "robot.example"),
        ("Origin", "http://site.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
    ],
)
def test_other_hosts_and_origins_are_refused(url, path, header):
    request = urllib.request.Request(url + path, b"" if path == "release" else None, dict([header]))
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(request)


def test_a_bring_up_can_be_clicked_through_and_a_rehearsal_saves_nothing(page, tmp_path):
    rig = "format: 1\nservos:\n  jaw: {region: mouth, degrees: [0, 5], follows: {jawOpen: 9}}\n"
    (tmp_path / "rig.yaml").write_text(rig)
    command = [sys.executable, "-m", "animaface", "bringup", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as guide:
        try:
            page.goto(guide.stdout.readline().split()[-1])
            expect(page.locator("#save")).to_be_disabled()
            for label in ("Power this channel", "This is rest", "It has moved that way"):
                page.get_by_role("button", name=label).click()
            expect(page.locator("#problem")).to_contain_text("turn the servo first")
            for label in ("+5°", "It has moved", "+5°", "upper limit", "lower limit", "Save"):
                page.get_by_role("button", name=label).click()
            assert guide.wait(30) == 0
        finally:
            guide.terminate()
    assert [path.name for path in tmp_path.iterdir()] == ["rig.yaml"]
