"""The browser's storage, when it is shared, full or blocked."""

import json
import random

from chromium import open_luukku
from screen import wait_until
from steps import begin_quiz, cells, choose_file, saved_quizzes, write_quiz


def test_two_tabs_add_quizzes_and_scores_at_once_and_see_each_others(chromium):
    tabs = [chromium.start(scene="quiz") for _ in range(2)]
    for number, tab in enumerate(tabs):
        begin_quiz(tab, f"Visa {number}")
        tab.type("yksi kaksi kolme neljä viisi")
    for label in ["Save", "Back", "Back", "Choose a quiz"]:
        for tab in tabs:
            tab.click(label)
        saved_quizzes(chromium, 2)
    for tab in tabs:
        tab.see("Visa 0")
        tab.see("Visa 1")

    # A board with one safe cell is won by the first click.
    for tab in tabs:
        tab.page.evaluate("location.hash = 'level=2x2/3'")
    for _ in range(4):
        for tab in tabs:
            tab.click_at(cells(tab, 2, 2)[:1])
        for tab in tabs:
            tab.see("You won!")
            tab.click("New game")
            assert not tab.shows("You won!")
    wait_until(lambda: len(chromium.documents("score")) == 8, lambda: f"8 scores in {list(chromium.saved())}")


def test_leaving_the_page_saves_the_last_letters(chromium):
    tab = chromium.start(scene="quiz")
    begin_quiz(tab, "Kesken")
    tab.type("viimeinen")
    tab.reload()
    tab.click("Kesken")
    tab.see("viimeinen")


def test_full_storage_is_told_and_saving_resumes_when_there_is_room(chromium):
    page = chromium.blank_page()
    devtools = chromium.context.new_cdp_session(page)
    tab = open_luukku(page, scene="quiz")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": "file://", "quotaSize": 1})
    begin_quiz(tab, "Täysi")
    tab.type("yksi kaksi kolme neljä viisi")
    tab.see("the browser’s storage is full")
    tab.click("Save", "Back")
    tab.see("Täysi")
    assert chromium.documents("quiz") == []

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": "file://"})
    assert list(saved_quizzes(chromium, 1)) == ["Täysi"]
    wait_until(lambda: not tab.shows("storage is full"), "the warning to go")


def test_a_backup_that_does_not_fit_changes_nothing_and_saving_goes_on(chromium, tmp_path):
    # The browser would compress notes that repeat themselves.
    songs = [{"words": [*"abcde"], "notes": random.Random(song).randbytes(1000).hex()} for song in range(500)]
    documents = {f"quiz-{1:016}": {"version": 1, "name": "Suuri", "songs": songs}}
    backup = tmp_path / "backup.json"
    backup.write_text(json.dumps({"version": 1, "backup": "2026-03-02 09:00:00", "seat": "", "documents": documents}))
    page = chromium.blank_page()
    devtools = chromium.context.new_cdp_session(page)
    tab = open_luukku(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": "file://", "quotaSize": 200_000})
    tab.click("Settings", "Backup")
    choose_file(tab, "Restore a backup", backup)
    tab.see("Nothing was changed.")
    tab.click("Back", "Back", "Choose a quiz")
    write_quiz(tab, "Pieni")
    assert list(saved_quizzes(chromium, 1)) == ["Pieni"] and not tab.shows("Suuri")


def test_blocked_storage_is_told_and_the_games_go_on(chromium):
    preferences = chromium.profile / "Default" / "Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    tab = chromium.start(scene="quiz")
    tab.see("the browser blocks storage")
    write_quiz(tab, "Muistissa")
    tab.click("Muistissa", "Play", "Start the game", "Door 1")
    tab.see("yksi")


def test_a_lost_connection_is_opened_again_without_a_word(chromium):
    page = chromium.blank_page()
    page.add_init_script("""
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...values) {
            window.firstConnection ??= this;
            return transaction.apply(this, values);
        };
    """)
    tab = open_luukku(page, scene="quiz")
    write_quiz(tab, "Ennen")
    saved_quizzes(chromium, 1)
    page.evaluate("firstConnection.close()")
    write_quiz(tab, "Jälkeen")
    assert set(saved_quizzes(chromium, 2)) == {"Ennen", "Jälkeen"}
    assert "being saved" not in page.evaluate("document.querySelector('[aria-live]').textContent")


def test_two_tabs_that_save_one_quiz_before_hearing_of_each_other_lose_neither_edit(chromium):
    write_quiz(chromium.start(scene="quiz"), "Yhteinen")
    saved_quizzes(chromium, 1)
    # As if each message were still on its way.
    chromium.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    tabs = {title: chromium.start(scene="quiz") for title in ["Eka", "Toka"]}
    for title, tab in tabs.items():
        tab.click("Yhteinen", "Edit", "Title")
        tab.type(title)
        tab.click("Save")
        tab.see("is saved")

    def merged_titles():
        is_merged = not any("conflicted" in key for key in chromium.saved())
        return is_merged and {json.loads(quiz)["songs"][0].get("title") for quiz in chromium.documents("quiz")}

    wait_until(lambda: merged_titles() == set(tabs), lambda: f"both titles in {chromium.saved()}")


def test_deleting_for_good_frees_a_full_storage_though_a_write_has_failed(chromium):
    tab = chromium.start(scene="quiz")
    write_quiz(tab, "Vanha")
    tab.click("Vanha", "Delete")
    wait_until(lambda: '"binned": true' in "".join(chromium.documents("quiz")), "the quiz to be in the bin")
    # The browser remembers the room that it has once found.
    chromium.kill()
    tab = chromium.start(scene="quiz")
    full = {"origin": "file://", "quotaSize": 1}
    chromium.context.new_cdp_session(tab.page).send("Storage.overrideQuotaForOrigin", full)
    begin_quiz(tab, "Uusi")
    tab.type("yksi kaksi kolme neljä viisi")
    # The draft's write raises the banner, which moves the buttons.
    tab.see("the browser’s storage is full")
    tab.click("Save", "Back", "Bin*", "Delete for good", "Delete for good")
    wait_until(lambda: "Vanha" not in "".join(chromium.saved().values()), lambda: f"room in {list(chromium.saved())}")
