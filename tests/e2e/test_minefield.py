"""Minesweeper in the real window and the real page."""

import json

from steps import open_first_cell, saved_game, win_as


def test_a_hard_board_is_won_and_its_time_is_in_the_table_after_a_restart(on_disk):
    screen = on_disk.start()
    screen.click("Hard")
    score = win_as("Väinö", on_disk, screen, 30, 16)
    on_disk.kill()

    screen = on_disk.start()
    screen.click("Scores", "Hard")
    screen.see("Väinö")
    hundredths = json.loads(score)["milliseconds"] // 10
    screen.see(f"{hundredths // 100 % 60}.{hundredths % 100:02}")


def test_a_hundred_clicks_with_no_pause_all_take_effect_in_order(luukku):
    screen = luukku.start(level="30x16/100")
    _, mines = open_first_cell(luukku, screen, 30, 16)
    screen.click("Flag")
    screen.click_at(mines)
    screen.see("100 / 100")
    game = saved_game(luukku, moves=101)
    rows = game["board"].split("/")
    in_order = [f"flag {x},{y}" for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"]
    assert [move.split(" ", 1)[1] for move in game["moves"][1:]] == in_order


def test_a_board_goes_on_after_a_power_cut(luukku):
    screen = luukku.start(level="medium")
    _, mines = open_first_cell(luukku, screen, 16, 16)
    screen.click_at(mines[:3], "right")
    saved_game(luukku, moves=4)
    luukku.kill()

    screen = luukku.start()
    screen.click("Continue*")
    screen.see("3 / 40")
