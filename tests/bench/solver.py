"""Measures dealing and exact odds side by side with Tatham's Mines and ms_toollib, and prints the ratios.

Every time is CPU time on one thread. It exits 1 if a target is missed.
"""

import argparse
import json
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import ms_toollib

# Width, height, mines, boards from Luukku, boards from sgt-mines, and the ratio to reach.
DEALS = [
    (9, 9, 10, 20000, 2000, 2),
    (16, 16, 40, 10000, 600, 2),
    (30, 16, 99, 3000, 300, 5),
    (30, 16, 170, 300, 30, 2),
    (100, 100, 2000, 100, 8, 2),
]
WIN_RATES = [("easy", 0.914), ("medium", 0.778), ("hard", 0.400)]
# Milliseconds for the slowest first click, in the order of first_click.rs.
FIRST_CLICKS = [("no-guess", 16), ("simple", 500), ("harder", 500)]
WIDTH, HEIGHT, MINES = 30, 16, 99
POSITIONS = 2000
ODDS_RATIO = 3
ODDS_TOLERANCE = 1e-6
# What ms_toollib takes for a covered cell.
COVERED = 10

View = list[list[int]]


def run(command: list[str], text: str = "") -> tuple[list[str], float]:
    """The lines that a command prints, and the seconds of CPU that it takes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output.splitlines(), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report(what: str, figures: str, holds: bool) -> bool:
    print(f"{what:<26}{figures}  {'ok' if holds else 'MISSED'}", flush=True)
    return holds


def compare(what: str, ours: float, rival: str, theirs: float, target: float) -> bool:
    ratio = theirs / ours
    figures = f"{ours * 1000:8.3f} ms   {rival:<10} {theirs * 1000:8.3f} ms   {ratio:5.1f} times (target {target})"
    return report(what, figures, ratio >= target)


def bench_deals(luukku: str, sgt_mines: str) -> list[bool]:
    results = []
    for width, height, mines, our_count, their_count, target in DEALS:
        level = f"{width}x{height}/{mines}"
        boards, ours = run([luukku, "mines", "generate", level, "--no-guess", "--count", str(our_count), "--seed", "1"])
        rivals, theirs = run([sgt_mines, "--generate", str(their_count), f"{width}x{height}n{mines}#1"])
        results.append(compare(f"no-guess {level}", ours / len(boards), "sgt-mines", theirs / len(rivals), target))
    return results


def around(x: int, y: int) -> list[tuple[int, int]]:
    columns, rows = range(max(x - 1, 0), min(x + 2, WIDTH)), range(max(y - 1, 0), min(y + 2, HEIGHT))
    return [(column, row) for row in rows for column in columns]


def picture(view: View) -> str:
    return "/".join("".join("." if cell == COVERED else str(cell) for cell in row) for row in view)


def mid_game(line: str, chooser: random.Random) -> View:
    """Opens random safe cells at the edge of the open area, until 20 to 80% of the safe cells are open."""
    start, board = line.split()
    rows, view = board.split("/"), [[COVERED] * WIDTH for _ in range(HEIGHT)]
    start_x, start_y = map(int, start.split(","))
    edge, wanted = [(start_x, start_y)], chooser.uniform(0.2, 0.8) * (WIDTH * HEIGHT - MINES)
    while edge and wanted > 0:
        flood = [edge.pop(chooser.randrange(len(edge)))]
        while flood:
            x, y = flood.pop()
            if view[y][x] == COVERED:
                safe = [(column, row) for column, row in around(x, y) if rows[row][column] == "."]
                view[y][x] = len(around(x, y)) - len(safe)
                (flood if view[y][x] == 0 else edge).extend(safe)
                wanted -= 1
    return view


def bench_odds(luukku: str) -> list[bool]:
    chooser = random.Random(1)
    boards, _ = run([luukku, "mines", "generate", "hard", "--count", str(POSITIONS), "--seed", "1"])
    views = [mid_game(board, chooser) for board in boards]
    lines, ours = run([luukku, "mines", "analyse", "--mines", str(MINES)], "\n".join(map(picture, views)))
    theirs, worst, exact = 0.0, 0.0, 0
    for view, line in zip(views, lines, strict=True):
        began = time.process_time()
        expected, _ = ms_toollib.cal_probability_onboard(view, float(MINES))
        theirs += time.process_time() - began
        answer = json.loads(line)
        exact += answer["exact"]
        for cell, chance in enumerate(answer["probabilities"]):
            y, x = divmod(cell, WIDTH)
            worst = max(worst, abs(chance - (expected[y][x] if view[y][x] == COVERED else 0)))
    agrees = worst <= ODDS_TOLERANCE and exact == POSITIONS
    return [
        compare("exact odds, hard", ours / POSITIONS, "ms_toollib", theirs / POSITIONS, ODDS_RATIO),
        report("agreement", f"{exact} of {POSITIONS} exact, largest difference {worst:.2e}", agrees),
    ]


def bench_wins(luukku: str) -> list[bool]:
    results = []
    for level, target in WIN_RATES:
        lines, seconds = run([luukku, "mines", "autoplay", level, "--games", "100000", "--seed", "1"])
        rate, low, high = (json.loads(lines[0])[name] for name in ("rate", "low", "high"))
        figures = f"{rate:.2%} ({low:.2%} to {high:.2%}, target {target:.1%}) in {seconds:.0f} s"
        results.append(report(f"wins, {level}", figures, high >= target))
    return results


def build_dealer(folder: Path) -> Path:
    """Builds first_click.rs with the page's own profile."""
    bench = Path(__file__).resolve().parent
    project = (bench.parent.parent / "Cargo.toml").read_text(encoding="utf-8")
    manifest = [
        '[package]\nname = "dealer"\nedition = "2024"',
        f"[lib]\ncrate-type = ['cdylib']\npath = {json.dumps(str(bench / 'first_click.rs'))}",
        "[dependencies]",
        *re.findall(r"^quad-rand = .*", project, re.MULTILINE),
        *re.findall(r"^\[profile\.release\]\n(?:.+\n)*", project, re.MULTILINE),
    ]
    (folder / "Cargo.toml").write_text("\n".join(manifest), encoding="utf-8")
    target = "wasm32-unknown-unknown"
    build = ["cargo", "build", "--quiet", "--release", "--target", target, "--target-dir", str(folder)]
    subprocess.run(build, cwd=folder, check=True)
    return folder / target / "release" / "dealer.wasm"


def bench_first_clicks() -> list[bool]:
    results = []
    with tempfile.TemporaryDirectory() as folder:
        timer = ["node", str(Path(__file__).with_name("first_click.mjs")), str(build_dealer(Path(folder)))]
        for logic, (name, target) in enumerate(FIRST_CLICKS):
            for level, (level_name, _) in enumerate(WIN_RATES):
                timing = json.loads(run([*timer, str(level), str(logic)])[0][0])
                figures = f"{timing['slowest']:8.3f} ms at worst, frames: {timing['frames']} (target {target} ms)"
                results.append(report(f"wasm {name}, {level_name}", figures, timing["slowest"] <= target))
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("luukku", help="a release executable")
    parser.add_argument("--wins", action="store_true", help="measure the win rates instead, which takes minutes")
    parser.add_argument("--wasm", action="store_true", help="measure first clicks instead; needs node and wasm32")
    arguments = parser.parse_args()
    if arguments.wasm:
        return int(not all(bench_first_clicks()))
    if arguments.wins:
        return int(not all(bench_wins(arguments.luukku)))
    sgt_mines = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if sgt_mines is None:
        parser.error("sgt-mines is missing; it is in Debian's sgt-puzzles")
    return int(not all(bench_deals(arguments.luukku, sgt_mines) + bench_odds(arguments.luukku)))


if __name__ == "__main__":
    sys.exit(main())
