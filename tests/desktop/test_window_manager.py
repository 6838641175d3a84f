"""The window among other programs on X11."""

import signal
import subprocess
from contextlib import contextmanager

import pytest
from desktop import PROGRAM
from installed import Installed, managed_display
from PIL import ImageGrab
from screen import wait_until
from steps import cells, open_first_cell, saved_game


@pytest.fixture
def luukku(tmp_path):
    with managed_display() as display:
        luukku = Installed(display, tmp_path, [PROGRAM, "--saves", tmp_path / "saves"], tmp_path / "saves")
        yield luukku
        luukku.kill()


@contextmanager
def copied(luukku, window, content, target="UTF8_STRING"):
    """Another program holds the clipboard."""
    command = ["xclip", "-quiet", "-selection", "clipboard", "-target", target]
    with subprocess.Popen(command, env=luukku.environment, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as owner:
        try:
            assert owner.stdin and owner.stderr
            owner.stdin.write(content)
            owner.stdin.close()
            owner.stderr.readline()
            wait_until(lambda: target in clipboard(window, "TARGETS"), "xclip")
            yield owner
        finally:
            owner.kill()


def clipboard(window, target):
    try:
        return window.run("xclip", "-out", "-selection", "clipboard", "-target", target)
    except subprocess.CalledProcessError:
        return ""


def test_full_screen_goes_on_and_off_without_hiding_the_window(luukku):
    window = luukku.start()
    before = window.geometry()
    watch = ["xev", "-id", window.id, "-event", "structure"]
    with subprocess.Popen(watch, env=luukku.environment, stdout=subprocess.PIPE, text=True) as watcher:
        try:
            for _ in range(2):
                window.xdotool("key", "F11")
                wait_until(window.fills_the_screen, "full screen")
                window.xdotool("key", "F11")
                wait_until(lambda: window.geometry() == before, "the old place")
        finally:
            watcher.terminate()
        events = watcher.communicate()[0]
    assert "ConfigureNotify" in events and "UnmapNotify" not in events


def test_copied_text_is_offered_to_other_programs_and_to_luukku_itself(luukku):
    window = luukku.start(scene="quiz")
    window.click("New quiz")
    window.type("Yö Åland")
    for key in ["Control+a", "Control+c", "End", "Control+v"]:
        window.press(key)
    window.see("Yö ÅlandYö Åland")
    assert {"TARGETS", "UTF8_STRING", "STRING"} <= set(clipboard(window, "TARGETS").split())
    assert clipboard(window, "UTF8_STRING") == "Yö Åland"
    assert clipboard(window, "image/png") == ""


def test_keys_around_a_paste_are_kept_even_when_its_owner_hangs(luukku):
    window = luukku.start(scene="quiz")
    window.click("New quiz")
    with copied(luukku, window, "ää".encode()) as owner:
        window.act("key", "--delay", 0, "a", "ctrl+v", "b", "ctrl+v", "c")
        window.see("aääbääc")
        owner.send_signal(signal.SIGSTOP)
        window.act("key", "ctrl+v", "d")
    with copied(luukku, window, b"\x89PNG", "image/png"):
        window.act("key", "ctrl+v", "e")
    assert "aääbääcde" in window.texts()


def test_a_paste_that_comes_in_pieces_is_whole(luukku):
    window = luukku.start(scene="quiz")
    songs = "yksi kaksi kolme neljä viisi" + " " * 2_000_000 + "\nkuusi seitsemän kahdeksan yhdeksän kymmenen\n"
    with copied(luukku, window, songs.encode()):
        window.press("Control+v")
    window.see("yksi")
    window.see("kymmenen")


def test_closing_the_window_saves(luukku):
    window = luukku.start(scene="quiz")
    window.click("New quiz")
    window.xdotool("type", "--delay", 0, "Kesken")
    window.close()
    assert luukku.processes[0].wait(30) == 0
    assert '"Kesken"' in "".join(luukku.documents("draft"))


def test_an_uncovered_window_is_painted_again(luukku):
    window = luukku.start(level="easy")

    def picture():
        x, y, w, h = window.geometry()
        return ImageGrab.grab((x, y, x + w, y + h), xdisplay=luukku.display).tobytes()

    window.xdotool("mousemove", 2000, 990, "sleep", 1)
    before = picture()
    with subprocess.Popen(
        ["xev", "-geometry", "600x500+99+99"], env=luukku.environment, stdout=subprocess.DEVNULL
    ) as cover:
        try:
            wait_until(lambda: picture() != before, "the cover")
        finally:
            cover.terminate()
    wait_until(lambda: picture() == before, "the picture")
    window.xdotool("windowminimize", "--sync", window.id, "windowactivate", "--sync", window.id)
    wait_until(lambda: picture() == before, "the picture after minimising")


def test_clicks_and_keys_that_queue_up_stay_in_order(luukku):
    window = luukku.start(scene="quiz")
    window.click("New quiz")
    name, title = (window.move(window.reach(label)) for label in ["Quiz name", "Title"])
    words = [*name, "click", 1, "key", "a", "b", *title, "click", 1, "key", "c", *name, "click", 1, "key", "End", "d"]
    luukku.processes[0].send_signal(signal.SIGSTOP)
    window.xdotool(*words)
    luukku.processes[0].send_signal(signal.SIGCONT)
    window.act()
    assert {"abd", "c"} <= set(window.texts())


def test_a_release_outside_the_window_leaves_no_button_down(luukku):
    window = luukku.start(level="hard")
    _, mines = open_first_cell(luukku, window, 30, 16)
    press = [*window.move(cells(window, 30, 16)[-1]), "mousedown", 1, "sleep", 0.5]
    window.act(*press, "mousemove", 2000, 990, "sleep", 0.5, "mouseup", 1)
    window.click_at(mines[:1], "right")
    assert " flag " in saved_game(luukku, moves=2)["moves"][1]


@pytest.mark.parametrize("broken", ["LIBGL_DRIVERS_PATH", "LD_LIBRARY_PATH"])
def test_with_no_driver_or_no_opengl_at_all_it_says_so(luukku, broken, tmp_path):
    for library in ["libGL.so", "libGL.so.1", "libEGL.so", "libEGL.so.1"]:
        (tmp_path / library).touch()
    (tmp_path / "zenity").write_text(f'#!/bin/sh\necho "$@" >{tmp_path}/dialog\n')
    (tmp_path / "zenity").chmod(0o755)
    luukku.environment |= {broken: str(tmp_path), "PATH": str(tmp_path)}
    result = luukku.run()
    assert result.returncode == 1
    assert result.stderr.count("OpenGL 2.1") == 1 and "panicked" not in result.stderr
    wait_until(lambda: any("OpenGL 2.1" in path.read_text() for path in tmp_path.glob("dialog")), "the dialog")
