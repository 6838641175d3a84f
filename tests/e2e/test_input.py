"""Ways of pointing and typing that only a browser has."""

import pytest
from chromium import Tab, open_luukku
from screen import Point, wait_until
from steps import cells, saved_quizzes

PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}


@pytest.fixture
def phone(chromium):
    return chromium.watch(chromium.browser.new_context(**PHONE)).new_page()


def touch(tab: Tab, *steps: list[Point]) -> None:
    """Each step is where the fingers are. They lift after the last."""
    devtools = tab.page.context.new_cdp_session(tab.page)
    # All are worked out first, since a pause on a busy machine would turn a tap into a long touch.
    fingers = [[{"x": x, "y": y} for x, y in tab.in_points(places)] for places in steps]
    for index, points in enumerate([*fingers, []]):
        kind = "touchStart" if index == 0 else "touchMove" if points else "touchEnd"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tab.next_frame()


def tap(tab, *labels):
    for label in labels:
        touch(tab, [tab.reach(label)])


def test_a_finger_opens_flags_and_pinches_on_a_phone(phone):
    tab = open_luukku(phone, level="9x9/60")
    assert tab.picture().size == (720, 1280)
    places = cells(tab, 9, 9)
    touch(tab, [places[0]])
    tap(tab, "Flag")
    touch(tab, [places[80]])
    tab.see("1 / 60")

    before = tab.control("Minefield").box
    x, y = before.centre
    touch(tab, *([(x - spread, y), (x + spread, y)] for spread in range(60, 200, 20)))
    assert tab.control("Minefield").box.h > before.h
    tab.see("1 / 60")


def test_a_swipe_goes_on_when_the_element_under_the_finger_has_left_the_page(phone):
    tab = open_luukku(phone, level="100x100/2000")
    x, y = tab.control("Minefield").box.centre
    wait_until(lambda: phone.evaluate("document.querySelector('[aria-busy=false]')"), "the cells")
    phone.evaluate("addEventListener('touchstart', ({ target }) => (window.began = target.role, target.remove()))")
    before = tab.picture()
    touch(tab, *([(x + step, y + step)] for step in range(0, 100, 15)))
    assert phone.evaluate("began") == "gridcell" and tab.picture() != before
    assert tab.items("pointer") == [], "the finger has lifted"


def test_a_tap_opens_the_keyboard_and_the_field_stays_above_it(phone):
    tab = open_luukku(phone, scene="quiz")
    phone.evaluate("addEventListener('touchend', () => (window.focusedByTap = document.activeElement.tagName))")
    tap(tab, "New quiz", "Title")
    assert phone.evaluate("focusedByTap") == "TEXTAREA"

    def bottom_of_field():
        x, y, _, h = tab.control("Title").box
        return tab.in_points([(x, y + h)])[0][1]

    keyboard_top = 200
    assert bottom_of_field() > keyboard_top
    phone.evaluate(f"Object.defineProperty(visualViewport, 'height', {{ value: {keyboard_top} }}) && 0")
    phone.evaluate("visualViewport.dispatchEvent(new Event('resize'))")
    assert 100 < bottom_of_field() <= keyboard_top


def test_composition_dead_keys_and_altgr_give_their_letters(chromium):
    tab = chromium.start(scene="quiz")
    devtools = chromium.context.new_cdp_session(tab.page)

    def compose(*stages):
        for text in stages:
            devtools.send("Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": len(text)})

    tab.click("New quiz")
    tab.type("Tegn")
    compose("´")
    tab.page.keyboard.insert_text("é")
    tab.type("r ")
    compose("s", "sa", "sam", "sami")
    tab.see("Tegnér sami")
    tab.page.keyboard.insert_text("sámi")
    # Windows gives AltGr as Ctrl with Alt. An Android keyboard deletes with no key at all.
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "€", "code": "KeyE", "modifiers": 3})
    tab.type("x")
    tab.page.evaluate("document.execCommand('delete')")
    tab.press("Enter")
    tab.type("a b c d e")
    tab.click("Save")
    assert list(saved_quizzes(chromium, 1)) == ["Tegnér sámi€"]


def test_a_key_straight_after_a_click_on_the_board_finds_the_mirror_up_to_date(chromium):
    tab = chromium.start(level="easy")
    # In one task, as on a machine that is too busy to run a timer between them.
    click_and_press = """([clientX, clientY]) => {
        for (const kind of ["mousedown", "mouseup"]) {
            canvas.dispatchEvent(new MouseEvent(kind, { clientX, clientY, bubbles: true }));
        }
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        return document.activeElement.ariaLabel ?? document.activeElement.textContent;
    }"""
    focused = tab.page.evaluate(click_and_press, tab.in_points(cells(tab, 9, 9))[40])
    assert focused.lower() == "empty, row 5, column 5"


def test_cmd_is_the_command_key_on_a_mac(chromium):
    page = chromium.blank_page()
    page.add_init_script("Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })")
    tab = open_luukku(page, scene="quiz")
    tab.click("New quiz")
    tab.type("vanha")
    tab.press("Meta+a")
    tab.type("visa")
    tab.press("Meta+ArrowLeft")
    tab.type("Uusi ")
    assert "Uusi visa" in tab.texts()


def test_the_right_button_opens_no_menu_and_ctrl_with_the_wheel_zooms_the_board(chromium):
    tab = chromium.start(level="hard")
    tab.page.evaluate("addEventListener('contextmenu', (event) => (window.opensMenu = !event.defaultPrevented))")
    before = tab.control("Minefield").box
    tab.click_at([before.centre], "right")
    assert tab.page.evaluate("opensMenu") is False
    tab.page.keyboard.down("Control")
    tab.scroll(before.centre, -1)
    wait_until(lambda: tab.control("Minefield").box != before, "the board to grow")
