"""lab.py LUUKKU: the window and the importer on a lab's large folder, on a local disk and on a slow share."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from figures import report
from lab_folder import LabFolder
from xserver import Server, until

PROGRAM = Path(sys.argv[1]).resolve()
# Each label is clicked, and the picture has answered once it shows the words.
TOUR = [
    ("Scores", "Statistics"),
    ("Medium", "Statistics"),
    ("Back", "Choose a quiz"),
    ("Settings", "Dark theme"),
    ("Backup", "Save a backup"),
    ("Back", "Dark theme"),
    ("Back", "Choose a quiz"),
    ("Choose a quiz", "New quiz"),
    ("Opettaja 1", "Add a teacher"),
    ("Back", "New quiz"),
    ("Bin", "The bin is empty"),
    ("Back", "New quiz"),
    ("Continue", "Door 2"),
    ("Door 5", "sing a song"),
]


class Window:
    def __init__(self, server: Server, pid: int, described_in: Path) -> None:
        self.server = server
        self.pid = pid
        self.described_in = described_in

    def description(self) -> str:
        with suppress(FileNotFoundError):
            return self.described_in.read_text()
        return ""

    def wait_for(self, words: str, seconds: float = 60) -> float:
        return until(lambda: words in self.description(), words, seconds)

    def point_at(self, label: str, share: float = 0.5) -> None:
        until(lambda: f"\t{label}" in self.description(), label)
        lines = (line.split("\t") for line in self.description().splitlines())
        box = next(line[1] for line in lines if line[0] == "control" and line[3] == label)
        x, y, width, height = map(int, box.split())
        self.server.move(x + int(width * share), y + height // 2)
        # No two clicks make a double one, and the hover has been painted.
        time.sleep(0.6)

    def pixels(self) -> list[bytes]:
        return [self.server.row(0, y, 1024) for y in range(0, 680, 8)]

    def timed(self, act: Callable[[], None], words: str) -> float:
        """Until the frame shows the words and the pixels have changed."""
        before = self.pixels()
        start = time.perf_counter()
        act()
        self.wait_for(words)
        until(lambda: self.pixels() != before, "new pixels")
        return time.perf_counter() - start

    def click(self, label: str, words: str) -> float:
        self.point_at(label)
        return self.timed(lambda: self.server.click(1), words)

    def cpu_seconds(self) -> float:
        """With the threads that have ended."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        lines = Path(f"/proc/{self.pid}/status").read_text().splitlines()
        return int(next(line for line in lines if line.startswith("VmHWM")).split()[1]) / 1000

    def choose_backup(self, path: Path) -> None:
        self.click("Restore a backup", "Path of a folder or file")
        self.point_at("Path of a folder or file")
        self.server.click(1)
        for words in [["key", "ctrl+a"], ["type", str(path)], ["key", "Return"]]:
            subprocess.run(["xdotool", *words], env=self.server.environment, check=True)


class Lab:
    def __init__(self, top: Path) -> None:
        self.top = top
        self.server = Server(top)
        self.hung = top / "hung"
        self.downloads = top / "Downloads"
        self.downloads.mkdir()
        source = Path(__file__).with_name("share.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", top / "share.so", source], check=True)

    def folder(self, name: str, scale: int) -> Path:
        """With a seat that is a teacher's."""
        folder = self.top / name
        if scale:
            LabFolder(PROGRAM, folder).fill(scale)
            with self.window(folder, False) as window:
                window.click("Choose a quiz", "I am the teacher")
                window.click("I am the teacher", "Luokka ")
                until(lambda: any("true" not in desk.read_text() for desk in folder.glob("desk-*.json")), "the seat")
        folder.mkdir(exist_ok=True)
        return folder

    @contextmanager
    def window(self, folder: Path, is_shared: bool) -> Iterator[Window]:
        (self.top / "main").unlink(missing_ok=True)
        variables = {"HOME": str(self.top), "LUUKKU_TEST_SCREEN": str(self.top)}
        if is_shared:
            variables |= {"LD_PRELOAD": str(self.top / "share.so"), "SHARE": str(folder), "SHARE_HUNG": str(self.hung)}
        with self.server.running([str(PROGRAM), "--lang", "en", "--saves", str(folder)], **variables) as pid:
            yield Window(self.server, pid, self.top / "main")

    def start_time(self, folder: Path) -> float:
        start = time.perf_counter()
        with self.window(folder, True) as window:
            window.wait_for("Choose a quiz")
            until(self.server.has_picture, "a picture")
            return time.perf_counter() - start


def starting(lab: Lab, folder: Path) -> bool:
    empty = lab.folder("empty", 0)
    pairs = [(lab.start_time(folder), lab.start_time(empty)) for _ in range(15)]
    full, bare = (statistics.median(times) for times in zip(*pairs, strict=True))
    return report("share: start to the menu", f"{full:.3f} s, empty {bare:.3f} s", full < min(1, 1.5 * bare))


def tour(window: Window, name: str) -> bool:
    slowest, label = max((window.click(label, words), label) for label, words in TOUR)
    return report(f"{name}: slowest of {len(TOUR)} clicks", f"{slowest:.3f} s ({label})", slowest < 0.2)


def library(lab: Lab, folder: Path) -> list[bool]:
    with lab.window(folder, True) as window:
        window.point_at("Choose a quiz")
        start = time.perf_counter()
        first = window.timed(lambda: lab.server.click(1), "Luokka ")
        until(lambda: "Reading the saves" not in window.description(), "the whole library")
        whole = time.perf_counter() - start
        window.click("Back", "Choose a quiz")
        again = window.click("Choose a quiz", "Luokka ")
        time.sleep(6)
        before = window.cpu_seconds()
        time.sleep(20)
        still = (window.cpu_seconds() - before) / 20 * 100
    return [
        report("share: the library's first rows", f"{first:.2f} s, all {whole:.2f} s", first < 3),
        report("share: going back to it", f"{again:.3f} s", again < 0.2),
        report("share: CPU in a still library", f"{still:.2f}%", still < 0.2),
    ]


def hanging(lab: Lab, folder: Path) -> bool:
    with lab.window(folder, True) as window:
        window.click("Hard", "Minefield")
        window.click("Minefield", "0:0")
        lab.hung.touch()
        end = time.perf_counter() + 10
        answers = []
        is_told = False
        while time.perf_counter() < end:
            # A flag at the edge, put up and taken down.
            window.point_at("Minefield", 0.01)
            answers.append(window.timed(lambda: lab.server.click(3), "Minefield"))
            is_told = "does not answer" in window.description()
        lab.hung.unlink()
        window.wait_for("Saving works again")
    figures = f"slowest of {len(answers)} flags {max(answers):.3f} s, {'a' if is_told else 'no'} banner"
    return report("share hangs for 10 s", figures, max(answers) < 0.2 and is_told)


def backing_up(lab: Lab, folder: Path) -> list[bool]:
    with lab.window(folder, True) as window:
        window.click("Settings", "Backup")
        window.click("Backup", "Save a backup")
        making = window.click("Save a backup", "Saved as")
    (backup,) = lab.downloads.iterdir()
    backup = backup.rename(lab.top / "backup.json")
    print(f"{'share: making a backup':<34}{making:.1f} s, {backup.stat().st_size / 1e6:.1f} MB")
    with lab.window(lab.folder("restored", 0), True) as window:
        window.click("Settings", "Backup")
        window.click("Backup", "Save a backup")
        window.choose_backup(backup)
        window.wait_for("Restoring the backup")
        cancelled = window.click("Cancel", "The restore was stopped")
    with lab.window(lab.folder("local", 0), False) as window:
        window.click("Settings", "Backup")
        window.click("Backup", "Save a backup")
        window.choose_backup(backup)
        print(f"{'local: restoring it':<34}{window.wait_for('The backup is restored', 300):.1f} s")
    return [report("share: cancelling its restore", f"{cancelled:.3f} s", cancelled < 0.2)]


def malformed(lab: Lab) -> bool:
    start = '{"version": 1, "backup": "", "seat": "", "documents": {"quiz-0000000000000001": {"version": 1, "songs": ['
    peak = 0.0
    for item, end in [("0,", ""), ("[],", "[]]}}}"), ('{"words":[]},', "{}]}}}")]:
        path = lab.top / "malformed.json"
        path.write_text(start + item * (50_000_000 // len(item)) + end)
        with lab.window(lab.top / "empty", False) as window:
            window.click("Settings", "Backup")
            window.click("Backup", "Save a backup")
            window.choose_backup(path)
            window.wait_for("damaged")
            peak = max(peak, window.peak_megabytes())
    return report("refusing a malformed 50 MB backup", f"{peak:.0f} MB", peak < 300)


def ten_times(lab: Lab) -> list[bool]:
    with lab.window(lab.folder("large", 10), False) as window:
        is_quick = tour(window, "ten times")
        window.click("More", "Save and leave")
        window.click("Save and leave", "New quiz")
        for label, words in [("Back", "Settings"), ("Settings", "Backup"), ("Backup", "Save a backup")]:
            window.click(label, words)
        window.click("Save a backup", "More is saved")
        window.click("Save the teachers’ work alone", "Saved as")
        peak = window.peak_megabytes()
    return [is_quick, report("ten times: memory, with a backup", f"{peak:.0f} MB", peak < 200)]


def importing(top: Path) -> bool:
    def cpu_seconds(count: int, turn: int) -> float:
        files = [top / f"list-{number}.csv" for number in range(count)]
        for number, path in enumerate(files):
            path.write_text("".join(f"laulu{number};rivi{row};kolme;neljä;viisi\n" for row in range(15)))
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [PROGRAM, "quiz", "import", "--saves", top / f"imported-{count}-{turn}", *files]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)  # type: ignore[arg-type]
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    few, many = (statistics.median(cpu_seconds(count, turn) for turn in range(5)) for count in (50, 500))
    return report(
        "importing 500 files against 50", f"{many:.2f} s, {few:.3f} s: {many / few:.1f} times", many < 15 * few
    )


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        lab = Lab(Path(name))
        try:
            folder = lab.folder("lab", 1)
            results = [starting(lab, folder), *library(lab, folder)]
            with lab.window(folder, True) as window:
                results.append(tour(window, "share"))
            results += [hanging(lab, folder), *backing_up(lab, folder), malformed(lab), *ten_times(lab)]
            results.append(importing(lab.top))
        finally:
            lab.server.process.terminate()
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
