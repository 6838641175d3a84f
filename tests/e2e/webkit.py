"""The real page in Safari's engine: WebKitGTK's MiniBrowser, driven by WebDriver. It has a real window, on an X server.

A driven browser keeps its storage in memory, so saves outlast a reload but not a kill.
"""

import base64
import io
import json
import os
import socket
import subprocess
from collections.abc import Iterable
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from chromium import READ_SAVES
from PIL import Image
from screen import HEIGHT, PAGE, PATIENCE_S, WIDTH, Luukku, Point, Screen, kill_group, wait_until

BUTTONS = {"left": 0, "middle": 1, "right": 2}
SHIFT = "\ue008"
KEYS = {"Enter": "\ue007", "PageDown": "\ue00f"}


class WebKitTab(Screen):
    def __init__(self, browser: "WebKit", handle: str) -> None:
        self.browser = browser
        self.handle = handle
        self.wait_for_start()

    def wait_for_start(self) -> None:
        # The page describes itself from its next frame on, and a resize asks for one.
        wait_until(
            lambda: self.run("window.luukkuScreen ??= ''; dispatchEvent(new Event('resize')); return luukkuScreen"),
            "the first frame",
        )

    def ask(self, command: str, details: object = None) -> Any:
        self.browser.switch_to(self.handle)
        return self.browser.ask(command, details)

    def run(self, script: str) -> Any:
        return self.ask("execute/sync", {"script": script, "args": []})

    def act(self, device: str, actions: list[dict[str, Any]]) -> None:
        self.ask("actions", {"actions": [{"type": device, "id": device, "actions": actions}]})

    def description(self) -> str:
        return self.run("return window.luukkuScreen")

    def click_at(self, places: Iterable[Point], button: str = "left") -> None:
        click = [{"type": kind, "button": BUTTONS[button]} for kind in ["pointerDown", "pointerUp"]]
        self.act("pointer", [step for x, y in places for step in [{"type": "pointerMove", "x": x, "y": y}, *click]])

    def scroll(self, place: Point, notches: int) -> None:
        self.act("wheel", [{"type": "scroll", "x": place[0], "y": place[1], "deltaX": 0, "deltaY": 60 * notches}])
        self.run("return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")

    def press(self, key: str) -> None:
        self.type(KEYS[key])

    def type(self, text: str) -> None:
        actions = []
        for symbol in text:
            # The driver presses no Shift for a capital by itself.
            keys = [SHIFT, symbol] if symbol.isupper() else [symbol]
            actions += [{"type": "keyDown", "value": key} for key in keys]
            actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.act("key", actions)

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(base64.b64decode(self.ask("screenshot")))).convert("RGB")

    def reload(self) -> None:
        self.ask("refresh", {})
        self.wait_for_start()


class WebKit(Luukku):
    """It has one tab, and the class screen that the tab opens."""

    def __init__(self, display: str, home: Path) -> None:
        self.variables = {}
        self.session = ""
        self.handle = ""
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        environment = {**os.environ, "DISPLAY": display, "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        command = ["WebKitWebDriver", f"--port={self.port}"]
        self.process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL, start_new_session=True)

    def send(self, path: str, details: object = None) -> Any:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=2 * PATIENCE_S)
        if details is None:
            connection.request("GET", path)
        else:
            connection.request("POST", path, json.dumps(details))
        response = connection.getresponse()
        answer = json.load(response)["value"]
        connection.close()
        assert response.status == 200, f"{path}: {answer}"
        return answer

    def ask(self, command: str, details: object = None) -> Any:
        return self.send(f"/session/{self.session}/{command}", details)

    def is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def switch_to(self, handle: str) -> None:
        if handle != self.handle:
            self.ask("window", {"handle": handle})
            self.handle = handle

    def start(self, **options: str) -> WebKitTab:
        wait_until(self.is_listening, "WebKit's driver to start")
        self.session = self.send("/session", {"capabilities": {}})["sessionId"]
        self.handle = self.ask("window")
        self.ask("window/rect", {"width": WIDTH, "height": HEIGHT + 60})
        self.ask("url", {"url": f"{PAGE.as_uri()}#{urlencode(options)}"})
        self.tab = WebKitTab(self, self.handle)
        return self.tab

    def class_screen(self) -> WebKitTab:
        (handle,) = wait_until(lambda: set(self.ask("window/handles")) - {self.tab.handle}, "the pop-up")
        self.switch_to(handle)
        wait_until(lambda: "class-screen" in self.ask("url"), "the pop-up to load")
        return WebKitTab(self, handle)

    def kill(self) -> None:
        kill_group(self.process)

    def saved(self) -> dict[str, str]:
        return self.tab.run(f"return ({READ_SAVES})()")
