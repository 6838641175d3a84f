"""The real page in Chromium, driven by Playwright.

The browser has a real window, on an X server of its own. A headless one would bring a WebGL that users lack.
"""

import io
import os
import subprocess
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from desktop import x_server
from PIL import Image
from playwright.sync_api import Browser, BrowserContext, Frame, Page, Playwright
from screen import HEIGHT, PAGE, WIDTH, Luukku, Point, Screen, kill_group, wait_until

FLAGS = ["--no-first-run", "--disable-dev-shm-usage", "--lang=en", "--remote-debugging-port=0"]
WINDOW = ["--window-size=1400,1000", "--password-store=basic"]
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
# The page refuses WebGL that runs in software, which is all that a test machine has.
PASS_FOR_A_GRAPHICS_CARD = """
    const getParameter = WebGLRenderingContext.prototype.getParameter;
    WebGLRenderingContext.prototype.getParameter = function (name) {
        const value = getParameter.call(this, name);
        return /SwiftShader/.test(value) ? "A graphics card" : value;
    };
"""

READ_SAVES = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("luukku"));
    const store = database.transaction("documents").objectStore("documents");
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, new TextDecoder().decode(values[index])]));
}"""

COUNT_WORK = """
    window.work = 0;
    const count = (owner, name) => {
        const call = owner[name];
        owner[name] = function (...values) { window.work += 1; return call.apply(this, values); };
    };
    count(WebGLRenderingContext.prototype, "clear");
    count(CanvasRenderingContext2D.prototype, "putImageData");
    count(window, "requestAnimationFrame");
    count(window, "setTimeout");
"""


class Tab(Screen):
    def __init__(self, page: Page, frame: Frame | None = None) -> None:
        self.page = page
        self.frame = frame or page.main_frame
        wait_until(self.description, "the first frame")

    def description(self) -> str:
        return self.frame.evaluate("window.luukkuScreen ?? ''")

    def in_points(self, places: Iterable[Point]) -> list[tuple[float, float]]:
        box = self.frame.locator("#glcanvas").bounding_box()
        density = self.frame.evaluate("devicePixelRatio")
        assert box
        return [(box["x"] + x / density, box["y"] + y / density) for x, y in places]

    def next_frame(self) -> None:
        self.frame.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")

    def click_at(self, places: Iterable[Point], button: Any = "left") -> None:
        for x, y in self.in_points(places):
            self.page.mouse.click(x, y, button=button)

    def scroll(self, place: Point, notches: int) -> None:
        self.page.mouse.move(*self.in_points([place])[0])
        self.page.mouse.wheel(0, 60 * notches)
        self.next_frame()

    def press(self, key: str) -> None:
        self.page.keyboard.press(key)

    def type(self, text: str) -> None:
        self.page.keyboard.type(text)

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def title(self) -> str:
        return self.page.title()

    def has_webgl(self) -> bool:
        return self.frame.evaluate("Boolean(window.gl) && !gl.isContextLost()")

    def reload(self) -> None:
        self.page.reload()
        wait_until(self.description, "the first frame")


class Chromium(Luukku):
    """Started by us and not by Playwright, so that it can be killed, and has no graphics flags unless asked."""

    def __init__(self, playwright: Playwright, profile: Path, webgl: bool = False) -> None:
        self.playwright = playwright
        self.profile = profile
        self.webgl = webgl
        self.flags = SOFTWARE_WEBGL if webgl else []
        self.running: Browser | None = None
        self.started = ExitStack()
        self.errors: list[str] = []
        self.variables = {}

    @property
    def browser(self) -> Browser:
        if not self.running:
            self.running = self.launch()
            self.watch(self.running.contexts[0])
        return self.running

    def launch(self) -> Browser:
        port_file = self.profile / "DevToolsActivePort"
        port_file.unlink(missing_ok=True)
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = [
            "chromium",
            *FLAGS,
            *WINDOW,
            *OFFLINE,
            *self.flags,
            *as_root,
            f"--user-data-dir={self.profile}",
            "about:blank",
        ]
        self.display = self.started.enter_context(x_server())
        environment = os.environ | self.variables | {"DISPLAY": self.display, "WAYLAND_DISPLAY": ""}
        process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL, start_new_session=True)
        self.started.callback(kill_group, process)
        port = wait_until(lambda: port_file.read_text() if port_file.exists() else "", "Chromium to start")
        return self.playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port.split()[0]}", is_local=True)

    @property
    def context(self) -> BrowserContext:
        return self.browser.contexts[0]

    def watch(self, context: BrowserContext) -> BrowserContext:
        context.add_init_script("window.luukkuScreen = ''")
        if self.webgl:
            context.add_init_script(PASS_FOR_A_GRAPHICS_CARD)
        context.on("weberror", lambda error: self.errors.append(error.error.message))
        return context

    def blank_page(self) -> Page:
        page = self.context.new_page()
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        return page

    def start(self, **options: str) -> Tab:
        return open_luukku(self.blank_page(), **options)

    def titles(self) -> dict[str, str]:
        """Of every tab and dialog, by address."""
        targets = self.browser.new_browser_cdp_session().send("Target.getTargets")["targetInfos"]
        return {target["url"]: target["title"] for target in targets}

    def kill(self) -> None:
        self.started.close()
        if self.running:
            self.running.close()
            self.running = None

    def saved(self) -> dict[str, str]:
        return next(page for page in self.context.pages if page.url.startswith("file:")).evaluate(READ_SAVES)


def open_luukku(page: Page, **options: str) -> Tab:
    page.goto(f"{PAGE.as_uri()}#{urlencode(options)}")
    return Tab(page)
