"""Safari's engine: saves across a reload, and across the loss of the database. test_quiz.py hosts games in it."""

import os
import signal
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path

from screen import PAGE, kill_group, wait_until
from steps import saved_quizzes, win_as, write_quiz


def test_a_won_boards_time_and_a_quiz_are_there_after_a_reload(webkit):
    tab = webkit.start()
    tab.click("Medium")
    win_as("Aino", webkit, tab, 16, 16)
    tab.click("Menu", "Choose a quiz")
    write_quiz(tab, "Omena", "one two three four five")
    saved_quizzes(webkit, 1)

    tab.reload()
    tab.click("Scores", "Medium")
    tab.see("Aino")
    tab.click("Back", "Choose a quiz")
    tab.see("Omena")


def test_saving_goes_on_each_time_the_database_is_cut_off(display, tmp_path):
    """Without the driver, which the cut would end too. So the saves are read from the browser's own file."""
    (program,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    environment = {"DISPLAY": display, "HOME": str(tmp_path), "NO_AT_BRIDGE": "1", "PATH": os.environ["PATH"]}
    # The browser would drop the options from an address on its command line.
    link = tmp_path / "link.html"
    link.write_text(f"<script>location = '{PAGE.as_uri()}#level=30x16/400'</script>")
    command = [str(program), "--geometry=1024x740", str(link)]
    browser = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL, start_new_session=True)

    def click(x, button):
        subprocess.run(["xdotool", "mousemove", str(x), "400", "click", str(button)], env=environment, check=True)

    def saved_board():
        for file in tmp_path.rglob("IndexedDB.sqlite3"):
            with (
                suppress(sqlite3.OperationalError),
                closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as saves,
            ):
                return next(
                    (value for (value,) in saves.execute("SELECT value FROM Records") if b"moves" in value), b""
                )
        return b""

    def has_begun():
        click(100, 1)
        return saved_board()

    def flag_after_a_cut(flags):
        network = subprocess.check_output(["pgrep", "--session", str(browser.pid), "WebKitNetwork"])
        os.kill(int(network), signal.SIGKILL)
        click(400 + 100 * flags, 3)
        wait_until(lambda: saved_board().count(b"flag") == flags, lambda: f"{flags} flags in {saved_board()}")

    try:
        wait_until(has_begun, "the first move to be saved")
        flag_after_a_cut(1)
        flag_after_a_cut(2)
    finally:
        kill_group(browser)
