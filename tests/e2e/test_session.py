"""The window and its desktop session: saving at a log-out, and keeping the screen on."""

import ctypes
import signal
import time

import pytest
from desktop import Desktop, x_server
from screen import PATIENCE_S, wait_until
from steps import begin_quiz, start_game

SCREEN_SAVER_ON = 1


def type_a_last_word(desktop):
    """A draft is saved only a moment after the typing has stopped."""
    window = desktop.start(scene="quiz")
    begin_quiz(window, "Kesken")
    window.type("viimeinen")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_log_out_saves_the_last_word(desktop, ending):
    type_a_last_word(desktop)
    desktop.processes[0].send_signal(ending)
    assert desktop.processes[0].wait(PATIENCE_S) == 0
    assert "viimeinen" in "".join(desktop.documents("draft"))


def test_the_last_word_is_saved_when_the_x_server_goes_first(tmp_path):
    with x_server() as display:
        desktop = Desktop(display, tmp_path / "home")
        type_a_last_word(desktop)
    try:
        desktop.processes[0].wait(PATIENCE_S)
    finally:
        desktop.kill()
    assert "viimeinen" in "".join(desktop.documents("draft"))


class ScreenSaver:
    """The X server's own, set to start after a second."""

    def __init__(self, name):
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.extension = ctypes.CDLL("libXss.so.1")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(name.encode()))
        self.xlib.XSetScreenSaver(self.display, 1, 0, 0, 0)

    def is_on(self):
        # A window's id takes two of these numbers, and then comes the state.
        info = (ctypes.c_int * 16)()
        self.extension.XScreenSaverQueryInfo(self.display, self.xlib.XDefaultRootWindow(self.display), info)
        return info[2] == SCREEN_SAVER_ON


def test_a_game_keeps_the_screen_on_until_it_is_left(desktop):
    asked = desktop.home / "asked"
    script = desktop.home / "gnome-session-inhibit"
    script.write_text(f'#!/bin/sh\necho "$@" >"{asked}"\n/bin/cat\n/bin/rm "{asked}"\n')
    script.chmod(0o755)
    desktop.variables["PATH"] = str(desktop.home)
    host = desktop.start(scene="quiz")
    start_game(host)
    wait_until(lambda: asked.exists() and asked.read_text().endswith("--inhibit idle cat\n"), "GNOME to be asked")
    saver = ScreenSaver(desktop.display)
    assert not saver.is_on()
    time.sleep(2)
    assert not saver.is_on()

    host.click("More", "Save and leave")
    wait_until(lambda: not asked.exists() and saver.is_on(), "the screen to be let go")
    saver.xlib.XCloseDisplay(saver.display)
