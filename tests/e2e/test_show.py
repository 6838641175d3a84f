"""A class's lessons from week to week, in the real window and the real page."""

import json

from screen import Luukku, Screen, wait_until


def find_two_songs(screen: Screen) -> None:
    for progress in ["1/2", "2/2"]:
        screen.see(progress)
        screen.click("That is the song")
        screen.see("found the song!")
        assert {"Stop the tune", "Play the tune"} & set(screen.labels())
        screen.click("More", "Next song" if progress == "1/2" else "End game")
    screen.control("Rematch")


def heard_titles(luukku: Luukku, games: int) -> list[str]:
    """Once so many games have been saved as ended."""

    def titles() -> list[str] | None:
        ended = [json.loads(text) for text in luukku.documents("ended")]
        return [played["song"]["title"] for game in ended for played in game["rounds"]] if len(ended) == games else None

    return wait_until(titles, "the class's results")


def test_a_class_of_three_teams_starts_again_in_two_clicks_with_other_songs(luukku):
    screen = luukku.start(scene="quiz")
    screen.click("Favourite songs", "Play", "New class")
    screen.type("3A")
    screen.press("Enter")
    screen.click("3 teams", "Name of team 3")
    screen.type("Pöllöt")
    screen.click("Number of songs")
    screen.type("2")
    screen.click("Start the game")
    find_two_songs(screen)
    heard_titles(luukku, 1)
    luukku.kill()

    screen = luukku.start()
    screen.click("3A", "Start the game")
    screen.see("Pöllöt")
    find_two_songs(screen)
    assert len(set(heard_titles(luukku, 2))) == 4
