"""Measures dist/luukku.html in Chromium: the first click of a no-guess game, and the work done for a still picture.

It exits 1 if a target is missed.
"""

import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chromium import COUNT_WORK, Chromium, open_luukku
from figures import STILL_SCENES, report
from playwright.sync_api import Playwright, sync_playwright
from steps import cells

LEVELS = {"Easy": (9, 9), "Medium": (16, 16), "Hard": (30, 16)}
# Milliseconds for the slowest first click.
LOGICS = {"Any logic": 16, "Simple": 500, "Harder": 500}
GAMES, STILL_SECONDS = 1000, 5

TIME_FIRST_CLICKS = """async ([newGame, places]) => {
    const send = (kind, [clientX, clientY]) =>
        canvas.dispatchEvent(new MouseEvent(kind, { clientX, clientY, bubbles: true }));
    const times = [];
    for (const place of places) {
        send("mousedown", place);
        const start = performance.now();
        send("mouseup", place);
        while (luukkuScreen.includes("Finding a board")) await new Promise(requestAnimationFrame);
        times.push(performance.now() - start);
        if (!/^control.*\\t(Pause|Play again)$/m.test(luukkuScreen)) throw new Error(`no game in ${luukkuScreen}`);
        send("mousedown", newGame);
        send("mouseup", newGame);
        await new Promise((resolve) => setTimeout(resolve));
    }
    return times;
}"""


def first_clicks(chromium: Chromium, level: str, logic: str) -> bool:
    tab = chromium.start(level="easy")
    tab.click("Easy*", "No guessing", logic, level)
    # Without its context the page still makes every picture, but no software GL takes the machine's cores to paint it.
    tab.page.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()")
    # The browser has work of its own for a while after that, and after its start.
    time.sleep(6)
    places = cells(tab, *LEVELS[level])
    # Every other click is in a corner, where the fewest boards pass.
    clicks = [places[game // 2 % len(places) * (game % 2)] for game in range(GAMES)]
    times = tab.page.evaluate(TIME_FIRST_CLICKS, [tab.control("New game").box.centre, clicks])
    figures = f"{max(times):6.1f} ms at worst, median {statistics.median(times):.1f} ms (at most {LOGICS[logic]})"
    return report(f"first click, {logic}, {level}".lower(), figures, max(times) <= LOGICS[logic])


def stillness(chromium: Chromium, scene: str) -> bool:
    page = chromium.blank_page()
    page.add_init_script(COUNT_WORK)
    tab = open_luukku(page)
    tab.click(*STILL_SCENES[scene])
    time.sleep(2)
    before = page.evaluate("work")
    time.sleep(STILL_SECONDS)
    work = page.evaluate("work") - before
    return report(f"page, still {scene}", f"{work:6} frames or timers in {STILL_SECONDS} s", before > 0 and work == 0)


@contextmanager
def new_browser(playwright: Playwright) -> Iterator[Chromium]:
    """It has compiled nothing yet, so a first click pays for that too."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        chromium = Chromium(playwright, Path(profile))
        try:
            yield chromium
        finally:
            chromium.kill()


def main() -> int:
    holds = []
    with sync_playwright() as playwright:
        for logic, level in itertools.product(LOGICS, LEVELS):
            with new_browser(playwright) as chromium:
                holds.append(first_clicks(chromium, level, logic))
        with new_browser(playwright) as chromium:
            holds += [stillness(chromium, scene) for scene in STILL_SCENES]
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
