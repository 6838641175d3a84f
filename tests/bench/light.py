"""Measures the window under Xvfb with software GL, beside GNOME Mines. It exits 1 if a target is missed."""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from figures import STILL_SCENES, report
from xserver import Server, until

LEFT = 1
RIGHT = 3
ESCAPE = 0xFF1B
NEW_GAME = ord("n")
STARTS = 41
CLICKS = 60
FRAMES = 200
FLAGS = 30
FLAG_ROUNDS = 3

Point = tuple[int, int]


class HardBoard(NamedTuple):
    """Where it lies in the window."""

    x: int
    y: int
    width: int
    height: int

    def cell(self, column: int, row: int) -> Point:
        return int(self.x + (column + 0.5) * self.width / 30), int(self.y + (row + 0.5) * self.height / 16)


def cpu_seconds(pid: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def cpu_percent(pid: int, seconds: float) -> float:
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return 100 * (cpu_seconds(pid) - before) / seconds


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def settle(pid: int) -> None:
    until(lambda: cpu_percent(pid, 0.3) < 5, "the program to come to rest", 120)


class Bench:
    def __init__(self, folder: Path, server: Server, luukku: Path, size: Point = (1024, 680)) -> None:
        self.folder = folder
        self.server = server
        self.executable = str(luukku)
        self.size = size
        self.board = self.find_board()

    def find_board(self) -> HardBoard:
        """In a run of its own, since describing the screen would add to what is measured."""
        with self.opened(self.luukku("--level", "hard"), LUUKKU_TEST_SCREEN=str(self.folder)) as pid:
            self.server.resize("^Luukku", *self.size)
            settle(pid)
            return HardBoard(*self.box_of("Minefield"))

    def luukku(self, *options: str) -> list[str]:
        self.saves = Path(tempfile.mkdtemp(dir=self.folder))
        return [self.executable, "--saves", str(self.saves), "--lang", "en", *options]

    @contextmanager
    def opened(self, command: list[str], **variables: str) -> Iterator[int]:
        with self.server.running(command, **variables) as pid:
            until(self.server.has_picture, "the first picture")
            settle(pid)
            yield pid

    def click(self, at: Point, button: int = LEFT) -> None:
        self.server.move(*at)
        self.server.click(button)

    def start_time(self, command: list[str]) -> float:
        with self.server.running(command):
            return 1000 * until(self.server.has_picture, "the first picture")

    def starts(self, rival: list[str]) -> bool:
        full = self.luukku()
        for number in range(500):
            songs = "".join(f"laulu {number} ja säe {line}\n" for line in range(15))
            (self.folder / f"visa {number}.txt").write_text(songs)
        files = map(str, self.folder.glob("visa *.txt"))
        subprocess.run([*full, "quiz", "import", *files], stdout=subprocess.DEVNULL, check=True)
        commands = [self.luukku(), full, [*full, "--scene", "quiz"], rival]
        # Taking turns lets a busy moment of the machine slow all alike.
        rounds = [[self.start_time(command) for command in commands] for _ in range(STARTS)]
        empty, stocked, library, theirs = map(statistics.median, zip(*rounds, strict=True))

        def compare(what: str, ours: float) -> bool:
            figures = f"{ours:6.0f} ms   GNOME Mines {theirs:.0f} ms   ratio {ours / theirs:.2f} (at most 0.6)"
            return report(what, figures, ours <= 0.6 * theirs)

        held = [compare("start", empty), compare("start, 500 quizzes", stocked)]
        print(f"{'  and listing them all':<34}{library:6.0f} ms")
        return all(held)

    def begin_game(self, *covered: Point) -> None:
        """Flags keep these cells from opening with the first one. Two more clicks take a flag away."""
        for at in covered:
            self.click(at, RIGHT)
        self.click(self.board.cell(15, 8))
        for at in covered * 2:
            self.click(at, RIGHT)

    def change_time(self, at: Point) -> float:
        time.sleep(0.35)
        before = self.server.around(*at)
        self.server.click(RIGHT)
        return 1000 * until(lambda: self.server.around(*at) != before, "a flag", 5)

    def click_time(self, command: list[str], title: str, corner: Point) -> float:
        with self.opened(command) as pid:
            self.server.resize(title, 1024, 680)
            settle(pid)
            self.begin_game(corner)
            self.server.move(*corner)
            settle(pid)
            return statistics.median(self.change_time(corner) for _ in range(CLICKS))

    def clicks(self, rival: list[str]) -> bool:
        ours = self.click_time(self.luukku("--level", "hard"), "^Luukku", self.board.cell(0, 0))
        theirs = self.click_time(rival, "Mines", (63, 190))
        return report("click to changed pixels", f"{ours:6.1f} ms   GNOME Mines {theirs:.1f} ms", ours <= theirs)

    def box_of(self, label: str) -> list[int]:
        def box() -> list[int]:
            rows = [line.split("\t") for line in (self.folder / "main").read_text().splitlines()]
            return next(([*map(int, row[1].split())] for row in rows if row[0] == "control" and row[3] == label), [])

        until(box, label)
        return box()

    def click_label(self, label: str) -> None:
        x, y, width, height = self.box_of(label)
        self.click((x + width // 2, y + height // 2))
        time.sleep(0.6)

    def idling(self) -> bool:
        holds = []
        for scene, labels in STILL_SCENES.items():
            with self.opened(self.luukku(), LUUKKU_TEST_SCREEN=str(self.folder)) as pid:
                for label in labels:
                    self.click_label(label)
                settle(pid)
                share = cpu_percent(pid, 5)
            holds.append(report(f"CPU, still {scene}", f"{share:6.2f} %    (under 0.2)", share < 0.2))
        with self.opened(self.luukku("--level", "hard")) as pid:
            self.click(self.board.cell(15, 8))
            time.sleep(2)
            share = cpu_percent(pid, 20)
        held = [*holds, report("CPU, clock running", f"{share:6.2f} %    (under 2)", share < 2)]
        return all(held)

    def games_played(self) -> int:
        files = [file for file in self.saves.glob("history-*.json") if ".copy" not in file.name]
        return sum(level["games"] for file in files for level in json.loads(file.read_text())["statistics"])

    def resting_megabytes(self, command: list[str]) -> float:
        """Of the second run, since the first fills the driver's cache of shaders and takes more."""
        for _ in range(2):
            with self.server.running(command) as pid:
                time.sleep(2)
                taken = megabytes(pid)
        return taken

    def memory(self, empty: Path) -> bool:
        baseline = self.resting_megabytes([str(empty)])
        chance = random.Random(1)
        with self.opened(self.luukku("--level", "hard")) as pid:
            self.click(self.board.cell(15, 8))
            settle(pid)
            extra = {"memory, hard board": megabytes(pid) - baseline}
            while self.games_played() < 1000:
                for _ in range(20):
                    self.click(self.board.cell(chance.randrange(30), chance.randrange(4)))
                time.sleep(0.04)
                self.server.key(NEW_GAME)
            for _ in range(100):
                self.server.resize("^Luukku", chance.randrange(640, 1280), chance.randrange(480, 800))
                time.sleep(0.05)
            self.server.resize("^Luukku", 1024, 680)
            settle(pid)
            extra["  after 1,000 games, 100 resizes"] = megabytes(pid) - baseline
        words = f"MB   over an empty window, {baseline:.1f} MB (at most 15)"
        held = [report(what, f"{more:6.1f} {words}", more <= 15) for what, more in extra.items()]
        return all(held)

    def hover(self, at: Point, unlit: dict[Point, bytes]) -> None:
        """Waits until the cell has lit up, and the others have gone dark."""
        self.server.move(*at)
        until(lambda: all((self.server.around(*cell) != unlit[cell]) == (cell == at) for cell in unlit), "a frame", 5)

    def frame_time(self, level: str) -> float:
        """The CPU for a frame, each caused by the pointer's moving to another covered cell."""
        corners = [self.board.cell(0, 0), self.board.cell(28, 0)]
        with self.opened(self.luukku("--level", level)) as pid:
            self.begin_game(*corners)
            self.server.move(*self.board.cell(15, 8))
            settle(pid)
            unlit = {corner: self.server.around(*corner) for corner in corners}
            before = cpu_seconds(pid)
            for frame in range(FRAMES):
                self.hover(corners[frame % 2], unlit)
            return 1000 * (cpu_seconds(pid) - before) / FRAMES

    def frames(self) -> bool:
        hard = self.frame_time("hard")
        huge = self.frame_time("100x100/2000")
        figures = f"{huge:6.1f} ms   30x16 {hard:.1f} ms   ratio {huge / hard:.2f} (at most 3)"
        return report("a frame of 100x100", figures, huge <= 3 * hard)

    def flag_cost(self) -> tuple[float, float]:
        """The program's and the X server's milliseconds of CPU for a right click, with a game under way."""
        corner = self.board.cell(0, 0)
        with self.opened(self.luukku("--level", "hard")) as pid:
            self.server.resize("^Luukku", *self.size)
            settle(pid)
            self.begin_game(corner)
            self.server.move(*corner)
            time.sleep(2)
            ours = cpu_seconds(pid)
            servers = cpu_seconds(self.server.process.pid)
            for _ in range(FLAGS):
                self.change_time(corner)
            time.sleep(0.35)
            ours = cpu_seconds(pid) - ours
            servers = cpu_seconds(self.server.process.pid) - servers
            return 1000 * ours / FLAGS, 1000 * servers / FLAGS

    def burst(self) -> bool:
        cells = [(index % 25, index // 25) for index in range(100)]
        with self.opened(self.luukku("--level", "hard")) as pid:
            for x, y in cells:
                self.click(self.board.cell(x, y), RIGHT)
            self.click(self.board.cell(15, 8))
            self.server.key(ESCAPE)
            settle(pid)
        moves = json.loads(next(self.saves.glob("board-*.json")).read_text())["game"]["moves"]
        taken = sum(move == f"0 flag {x},{y}" for move, (x, y) in zip(moves, cells, strict=False))
        return report("100 clicks with no pause", f"{taken:6} took effect, in order", taken == 100)


def flags(folder: Path, luukku: Path, released: Path) -> bool:
    screen = (1920, 1080)
    folder.mkdir()
    server = Server(folder, *screen)
    server.environment |= {"HOME": str(folder), "LIBGL_ALWAYS_SOFTWARE": "1"}
    try:
        benches = [Bench(folder, server, program, screen) for program in (luukku, released)]
        rounds = [[bench.flag_cost() for bench in benches] for _ in range(FLAG_ROUNDS)]
    finally:
        server.process.terminate()
    (ours, our_server), (theirs, their_server) = (
        sorted(costs)[FLAG_ROUNDS // 2] for costs in zip(*rounds, strict=True)
    )
    figures = f"{ours:6.1f} ms   release {theirs:.1f} ms   ratio {ours / theirs:.2f} (at most 1.25)"
    holds = report("CPU for a flag at 1920x1080", figures, ours <= 1.25 * theirs)
    print(f"{'  and in the X server':<34}{our_server:6.1f} ms   release {their_server:.1f} ms")
    return holds


def size(path: Path, limit: int) -> bool:
    return report(path.name, f"{path.stat().st_size:,} bytes (at most {limit:,})", path.stat().st_size <= limit)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("luukku", "page", "empty", "released"):
        parser.add_argument(name, type=Path)
    paths = parser.parse_args()
    rival = shutil.which("gnome-mines", path=os.environ["PATH"] + ":/usr/games") or sys.exit("install gnome-mines")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        server = Server(folder)
        # GNOME Mines gets the session bus that it would have on a desktop, so that it waits for nothing.
        address = f"unix:path={folder}/bus"
        bus = subprocess.Popen(["dbus-daemon", "--session", f"--address={address}"], stderr=subprocess.DEVNULL)
        server.environment |= {"HOME": name, "DBUS_SESSION_BUS_ADDRESS": address, "NO_AT_BRIDGE": "1"}
        server.environment |= {"GSETTINGS_BACKEND": "memory", "LIBGL_ALWAYS_SOFTWARE": "1", "LANG": "C.UTF-8"}
        try:
            bench = Bench(folder, server, paths.luukku)
            holds = [bench.starts([rival, "--big"]), bench.clicks([rival, "--big"]), bench.idling(), bench.frames()]
            holds += [bench.burst(), flags(folder / "large", paths.luukku, paths.released)]
            holds += [bench.memory(paths.empty), size(paths.luukku, 5_000_000), size(paths.page, 1_800_000)]
        finally:
            bus.terminate()
            server.process.terminate()
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
