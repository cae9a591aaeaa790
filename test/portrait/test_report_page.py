import shutil

import numpy as np
import pytest

from animaface.design.outcome import Fault, Report, Round
from animaface.design.portrait import Fit
from animaface.design.report import PAGE_FILE, write_report
from animaface.face.shape import mean_head
from animaface.head import load_head

FIT = Fit(mean_head(), np.full((64, 64, 3), 128, np.uint8))
NAME = "<img src=x onerror=alert(1)> & $name"


@pytest.fixture
def open_page(browser):
    page, problems = browser.new_page(viewport={"width": 420, "height": 400}), []
    page.set_default_timeout(90_000)
    page.on("pageerror", lambda error: problems.append(error))
    page.on(
        "request",
        lambda sent: sent.url.startswith(("file:", "blob:", "data:")) or problems.append(sent.url),
    )

    def open_page(folder):
        alone = shutil.copy(folder / PAGE_FILE, folder.parent / "alone.html")
        page.goto(alone.as_uri())
        page.wait_for_selector("canvas[data-drawn]")
        return page

    yield open_page
    page.close()
    assert not problems


def test_the_page_stands_alone_and_moves_the_mechanism(tmp_path, open_page):
    folder = shutil.copytree(load_head().folder, tmp_path / "head")
    travel = {"travel_mm": {"smile": 12.34}, "human_travel_mm": {"smile": 14}}
    history = (Round(3, 1.5, 1.0, {"jaw": "moved"}),)
    report = Report(
        success=True, message="clear", seconds=9, eye_distance=68, history=history, **travel
    )
    write_report(folder, report, FIT, name=NAME)
    page = open_page(folder)
    assert page.inner_text("h1") == NAME
    assert all(text in page.inner_text("body") for text in ("Verified", "12.3", "jaw: moved"))
    still = page.locator("canvas").screenshot()
    page.fill("#amount", "1")
    assert page.locator("canvas").screenshot() != still


def test_a_failed_design_says_why(tmp_path, open_page):
    solids = load_head().solids()[:5]
    fault = Fault((solids[0].name, solids[1].name), "overlap", 12.5)
    report = Report(
        success=False,
        message="too small",
        seconds=9,
        eye_distance=50,
        faults=(fault,),
        smallest_eye_distance=56,
    )
    (tmp_path / "head").mkdir()
    write_report(tmp_path / "head", report, FIT, solids)
    text = open_page(tmp_path / "head").inner_text("body")
    assert all(words in text for words in ("Failed", str(fault), "12.5 mm³", "56 mm"))
