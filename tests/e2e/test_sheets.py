"""Song sheets through the real pickers, and corrected with a real pointer."""

import json

from screen import TOP
from steps import choose_file, saved_quizzes

SHEETS = TOP / "tests" / "fixtures" / "sheets"


def test_a_false_guess_is_corrected_and_saved(luukku):
    screen = luukku.start(scene="quiz")
    screen.click("Import")
    choose_file(screen, "Choose a file", SHEETS / "repeat-sign.txt")
    screen.click("Make it a verse of the song above")
    screen.see("Songs now: 1.")
    screen.click("Undo", "Import 2 songs")
    titles = [song["title"] for song in saved_quizzes(luukku, 1)["repeat-sign"]["songs"]]
    assert titles == ["Pieni juna", "Sateen laulu"]


def test_all_the_sheets_chosen_at_once_in_the_browser_make_one_quiz(chromium):
    files = json.loads((SHEETS / "expected.json").read_text())
    files = {name: file["songs"] for name, file in files.items() if "songs" in file and "or_refused" not in file}
    expected = [song for songs in files.values() for song in songs]
    screen = chromium.start(scene="quiz")
    screen.click("Import")
    with screen.page.expect_file_chooser() as chooser:
        screen.click("Choose a file")
    chooser.value.set_files([SHEETS / name for name in files])
    screen.click(f"Import {len(expected)} songs")
    [quiz] = saved_quizzes(chromium, 1).values()
    for song, wanted in zip(quiz["songs"], expected, strict=True):
        assert song["title"] == wanted["title"]
        assert song.get("verse", "").startswith(wanted.get("first_line", ""))
