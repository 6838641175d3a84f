"""What Luukku opens beside itself: a song's link, the answer key, and the class screen."""

from pathlib import Path

from screen import wait_until
from steps import LINK, find_a_song_with_a_link, open_class_screen, start_game


def fake_browser(desktop):
    """Gives the file in which it lists its arguments."""
    opened = desktop.home / "opened"
    script = desktop.home / "xdg-open"
    script.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" >>"{opened}"\n')
    script.chmod(0o755)
    opened.touch()
    desktop.variables["PATH"] = str(desktop.home)
    return opened


def test_the_window_hands_a_link_whole_to_the_browser_on_a_press_and_tells_when_there_is_none(desktop):
    opened = fake_browser(desktop)
    host = desktop.start(scene="quiz")
    find_a_song_with_a_link(host, desktop.home)
    assert opened.read_text() == ""
    host.click("laulut.example")
    assert wait_until(opened.read_text, "the browser") == f"{LINK}\n"

    (desktop.home / "xdg-open").unlink()
    host.press("o")
    host.see("The link could not be opened")


def test_the_page_opens_a_link_in_a_tab_that_cannot_reach_back(chromium, tmp_path):
    chromium.context.route("https://laulut.example/**", lambda route: route.fulfill(body="Laulu"))
    host = chromium.start(scene="quiz")
    find_a_song_with_a_link(host, tmp_path)
    with chromium.context.expect_page() as opened:
        host.click("laulut.example")
    opened.value.wait_for_url(LINK)
    assert opened.value.evaluate("[opener, document.referrer]") == [None, ""]


def test_the_window_opens_the_answer_key_in_the_browser(desktop):
    opened = fake_browser(desktop)
    host = desktop.start(scene="quiz")
    host.click("Favourite songs", "Play", "Answer key")
    path = Path(wait_until(opened.read_text, "the browser").strip())
    assert path.parent == desktop.downloads and "Twinkle" in path.read_text()


def test_the_page_opens_the_answer_key_for_printing_and_goes_on(chromium):
    host = chromium.start(scene="quiz")
    host.click("Favourite songs", "Play", "Answer key")
    wait_until(lambda: "chrome://print/" in chromium.titles(), lambda: f"the print dialog among {chromium.titles()}")
    assert any(url.startswith("blob:") and "Favourite songs" in title for url, title in chromium.titles().items())
    host.click("Start the game")
    host.see("pick a door")


def test_the_class_screen_stays_from_game_to_game_and_its_title_follows_the_language(luukku):
    host = luukku.start(scene="quiz")
    start_game(host)
    stage = open_class_screen(luukku, host)
    stage.see("pick a door")
    assert stage.title() == "Luukku – class screen"
    host.click("More", "Save and leave")
    stage.see("The quiz starts soon")
    host.click("Back", "Suomi")
    wait_until(lambda: stage.title() == "Luukku – luokkanäyttö", stage.title)
    host.click("English", "Choose a quiz", "Favourite songs", "Play", "Start the game", "Door 3")
    stage.see("world")


def test_a_clickers_f5_reloads_the_page_neither_in_the_set_up_nor_in_either_window_of_a_game(chromium):
    def reloads(tab):
        tab.page.evaluate("addEventListener('keydown', (event) => (window.reloads = !event.defaultPrevented))")
        tab.press("F5")
        return tab.page.evaluate("reloads")

    host = chromium.start(scene="quiz")
    host.click("Favourite songs", "Play")
    assert not reloads(host)
    host.click("Start the game")
    stage = open_class_screen(chromium, host)
    stage.see("pick a door")
    assert not reloads(host) and not reloads(stage)
    host.click("More", "Save and leave")
    assert reloads(host)
