"""A walk through the screens of both games, for the benchmarks that time each of its steps."""

import json
from collections.abc import Callable
from typing import NamedTuple

from screen import Luukku, Point, Screen, wait_until
from steps import cells


class Step(NamedTuple):
    """A click on the control with a label, a click on a place that is found on the way, or a key."""

    name: str
    label: str = ""
    place: Callable[[Luukku, Screen], Point] | None = None
    key: str = ""
    # How long the screen goes on moving afterwards, in seconds.
    motion: float = 0.3


def middle_cell(_: Luukku, screen: Screen) -> Point:
    return cells(screen, 30, 16)[8 * 30 + 15]


def first_mine(luukku: Luukku, screen: Screen) -> Point:
    (saved,) = wait_until(lambda: luukku.documents("board"), "the board to be saved")
    return cells(screen, 30, 16)[json.loads(saved)["game"]["board"].replace("/", "").index("*")]


TOUR = [
    Step("opening Hard", "Hard"),
    Step("the first cell", place=middle_cell),
    Step("the warning of a hint", "Hint"),
    Step("a hint", "Yes, help me"),
    Step("closing the hint", key="Escape"),
    Step("the odds", key="o"),
    Step("closing the odds", key="o"),
    Step("a mine", place=first_mine, motion=1),
    Step("what happened", "What happened?"),
    Step("back to the menu", "Menu"),
    Step("opening the library", "Choose a quiz"),
    Step("a quiz", "Favourite songs"),
    Step("the set-up", "Play"),
    Step("the stage", "Start the game", motion=1),
    *(Step("a door", f"Door {door}", motion=1) for door in (1, 2, 3)),
    Step("a found song", "That is the song", motion=2.5),
    Step("the bonus question", "Bonus question", motion=1),
    Step("the host's More", "More"),
    Step("closing More", key="Escape"),
    Step("leaving the game", key="Escape"),
    Step("the editor", "New quiz"),
    Step("a letter", key="a"),
    Step("the editor's Back", "Back"),
    Step("the import page", "Import"),
    Step("back to the library", "Back"),
    Step("back to the menu", "Back"),
    Step("the scores", "Scores"),
    Step("back to the menu", "Back"),
    Step("the settings", "Settings"),
    Step("back to the menu", "Back"),
    Step("the lessons", "Lessons"),
    Step("back to the menu", "Back"),
    Step("the challenge page", "Class challenge"),
]


def place_of(step: Step, luukku: Luukku, screen: Screen) -> Point | None:
    """Where the step clicks. None for a key."""
    if step.place:
        return step.place(luukku, screen)
    if not step.label:
        return None
    _, box, clip, _ = screen.control(step.label)
    assert clip.y <= box.centre[1] < clip.y + clip.h, f"{step.label} is out of view"
    return box.centre


def take(step: Step, place: Point | None, screen: Screen) -> None:
    if place:
        screen.click_at([place])
    else:
        screen.press(step.key)
