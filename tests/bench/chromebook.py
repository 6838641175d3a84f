"""Measures the page as a weak Chromebook runs it, beside the last release's page. It exits 1 if a target is missed.

Chromium has no WebGL, a processor slowed six times and a window of 1366x768. Each round starts a new browser, so the
program is compiled anew. The test description costs time, so a rehearsal finds the places, and the rounds go without.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from chromium import Chromium, Tab
from figures import compare_with_release, report
from playwright.sync_api import Page, Playwright, ViewportSize, sync_playwright
from screen import Point, wait_until
from tour import TOUR, Step, place_of, take

SLOWDOWN = 6
LAPTOP: ViewportSize = {"width": 1366, "height": 768}
LIBRARY = [Step("the library", "Choose a quiz")]
QUIZZES = 1000
# Longer than a double click, so that each step's click counts.
PAUSE_S = 0.5
# A user looks at the menu first. The page warms up meanwhile, in a worker that the slowing does not reach.
LOOKING_S = 2
# The most that a time may be of the release's.
TARGETS = {"start to the menu": 0.85, "slowest answer": 0.4, "a door": 0.6, "a found song": 0.6}
TARGETS |= {"opening the library": 0.6}

# Every run deals the same board and the same red doors.
FIX_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(2026n)"

# The browser reports an answer only if it took 16 ms or more, and rounds it to 8 ms.
TIME_ANSWERS = """
    delete window.luukkuScreen;
    Object.assign(window, { answers: [], firstShownAt: 0, lastPaintedAt: 0, pressedAt: 0 });
    const note = (entries) => answers.push(...entries.getEntries().filter((entry) => entry.interactionId));
    new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
    addEventListener("mousedown", (event) => (pressedAt = event.timeStamp), { capture: true });
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        if (!lastPaintedAt) {
            requestAnimationFrame(() => setTimeout(() => (firstShownAt = performance.now())));
        }
        put.apply(this, values);
        lastPaintedAt = performance.now();
    };
"""
TAKE_ANSWER = "Math.max(16, ...answers.splice(0).map((entry) => entry.duration))"

STORE = """async (documents) => {
    const request = indexedDB.open("luukku", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("documents");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("documents", "readwrite");
    for (const [key, text] of Object.entries(documents)) {
        transaction.objectStore("documents").put(new TextEncoder().encode(text), key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
}"""


class Script(NamedTuple):
    """A page's steps with their places, and the controls that the last step leaves."""

    page: Path
    documents: dict[str, str]
    steps: list[tuple[Step, Point | None]]
    last_labels: list[str]


class UndescribedTab(Tab):
    def __init__(self, page: Page) -> None:
        self.page = page
        self.frame = page.main_frame
        wait_until(lambda: page.evaluate("window.firstShownAt"), "the first picture")

    def in_points(self, places):
        return places


def many_quizzes() -> dict[str, str]:
    def quiz(number: int) -> str:
        songs = [{"words": f"laulu {number} ja säe {line}".split(), "title": f"Laulu {line}"} for line in range(15)]
        return json.dumps({"version": 1, "name": f"Visa {number}", "changed": "2026-03-02 09:00:00", "songs": songs})

    return {f"quiz-{number:016}": quiz(number) for number in range(1, QUIZZES + 1)}


@contextmanager
def new_browser(playwright: Playwright, documents: dict[str, str]) -> Iterator[tuple[Chromium, Page]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        chromium = Chromium(playwright, Path(folder))
        try:
            page = chromium.blank_page()
            page.set_viewport_size(LAPTOP)
            page.add_init_script(FIX_SEED)
            # All local pages share one storage.
            blank = Path(folder) / "blank.html"
            blank.touch()
            page.goto(blank.as_uri())
            if documents:
                page.evaluate(STORE, documents)
            yield chromium, page
            assert chromium.errors == []
        finally:
            chromium.kill()


def rehearse(playwright: Playwright, file: Path, steps: list[Step], documents: dict[str, str]) -> Script:
    with new_browser(playwright, documents) as (chromium, page):
        page.goto(file.resolve().as_uri())
        tab = Tab(page)
        placed = []
        for step in steps:
            place = place_of(step, chromium, tab)
            take(step, place, tab)
            placed.append((step, place))
            time.sleep(PAUSE_S + 0.1)
        return Script(file, documents, placed, tab.labels())


@contextmanager
def slowed(playwright: Playwright, script: Script) -> Iterator[UndescribedTab]:
    with new_browser(playwright, script.documents) as (chromium, page):
        page.add_init_script(TIME_ANSWERS)
        # The browser has work of its own for a while after its start.
        time.sleep(2)
        chromium.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(script.page.resolve().as_uri())
        tab = UndescribedTab(page)
        time.sleep(LOOKING_S)
        yield tab
        page.evaluate("window.luukkuScreen = ''; dispatchEvent(new Event('resize'))")
        assert tab.labels() == script.last_labels, f"{script.page} has not come where its rehearsal did"


def answer_ms(tab: Tab, step: Step, place: Point | None) -> float:
    take(step, place, tab)
    tab.next_frame()
    time.sleep(max(PAUSE_S, step.motion))
    return tab.page.evaluate(TAKE_ANSWER)


def time_tour(playwright: Playwright, script: Script) -> dict[str, float]:
    """Of steps with one name, the slowest counts."""
    times: dict[str, float] = defaultdict(float)
    with slowed(playwright, script) as tab:
        start = tab.page.evaluate("firstShownAt")
        for step, place in script.steps:
            times[step.name] = max(times[step.name], answer_ms(tab, step, place))
    return {"start to the menu": start, "slowest answer": max(times.values()), **times}


def time_library(playwright: Playwright, script: Script) -> float:
    """Rows that come after the first picture count too."""
    with slowed(playwright, script) as tab:
        take(*script.steps[0], tab)
        # A tooltip would be painted late.
        tab.page.mouse.move(1, 1)
        time.sleep(PAUSE_S)
        wait_until(lambda: tab.page.evaluate("performance.now() > lastPaintedAt + 1500"), "a still library")
        return max(tab.page.evaluate(TAKE_ANSWER), tab.page.evaluate("lastPaintedAt - pressedAt"))


def compare_tours(playwright: Playwright, pages: list[Path], rounds: int) -> bool:
    scripts = [rehearse(playwright, page, TOUR, {}) for page in pages]
    # Taking turns lets a busy moment of the machine slow both alike.
    times = [[time_tour(playwright, script) for script in scripts] for _ in range(rounds)]
    return compare_with_release(times, TARGETS)


def compare_libraries(playwright: Playwright, pages: list[Path], rounds: int) -> bool:
    ours, released = pages
    cases = [(ours, many_quizzes()), (ours, {}), (released, many_quizzes())]
    scripts = [rehearse(playwright, page, LIBRARY, documents) for page, documents in cases]
    assert any(label.startswith("Visa ") for label in scripts[0].last_labels)
    times = [[time_library(playwright, script) for script in scripts] for _ in range(rounds)]
    full, empty, theirs = map(statistics.median, zip(*times, strict=True))
    figures = f"{full:6.0f} ms   release {theirs:4.0f} ms   {full / empty:.1f} times an empty one (at most 2)"
    return report(f"a library of {QUIZZES:,} quizzes", figures, full <= 2 * empty)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument("released", type=Path)
    parser.add_argument("--rounds", type=int, default=3, help="the median of so many is reported")
    options = parser.parse_args()
    pages = [options.page, options.released]
    with sync_playwright() as playwright:
        holds = [compare(playwright, pages, options.rounds) for compare in (compare_tours, compare_libraries)]
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
