"""Imports real scores, plays them with MuseScore 3, and prints the share on which the two agree.

Each score with words is imported as it is, and again as MuseScore 3 saves it. They agree if the melody has the same
notes, and each starts and ends on the same beat. It exits 1 under the target.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import mido
from figures import report

TARGET = 0.9
# Past this it is right to leave the tune out.
LONGEST_SECONDS = 300
SUFFIXES = (".mscz", ".mscx", ".mxl", ".musicxml", ".xml")
# In quarter notes. MuseScore also lifts each note a twentieth early.
TOLERANCE = 0.02
# What MuseScore would play as more notes, shorter ones or pauses.
ORNAMENTS = {"Articulation", "Arpeggio", "Tremolo", "Trill", "Glissando", "Breath", "LayoutBreak", "swing", "Events"}
GRACE = re.compile("grace|acciaccatura|appoggiatura")


class Note(NamedTuple):
    start: float
    end: float
    pitch: int


def convert(jobs: list[tuple[Path, Path]], work: Path) -> None:
    """MuseScore stops at a file that it cannot read, so it is started again from the one after that."""
    while jobs := [(source, target) for source, target in jobs if not target.exists()]:
        (work / "jobs.json").write_text(
            json.dumps([{"in": str(source), "out": str(target)} for source, target in jobs])
        )
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        subprocess.run(["mscore3", "-f", "-j", work / "jobs.json"], env=environment, capture_output=True, check=False)
        jobs = [job for job in jobs if not job[1].exists()][1:]


def readable(score: Path, copy: Path) -> Path:
    """MuseScore 3 refuses version 4's files, but reads their notes once they say that they are version 3."""
    if score.suffix != ".mscz":
        return score
    with zipfile.ZipFile(score) as packed:
        text = packed.read(next(name for name in packed.namelist() if name.endswith(".mscx")))
    relabelled = copy.with_suffix(".in.mscx")
    relabelled.write_bytes(re.sub(rb'<museScore version="4[.\d]*"', b'<museScore version="3.01"', text))
    return relabelled


def mute_unisons(measure: ElementTree.Element) -> None:
    """MIDI has one of each key, so a lower voice on the first one's pitch would run that one's notes together."""
    first = measure.findall("voice[1]/Chord/Note")
    pitches = {note.findtext("pitch") for note in first if note.findtext("play") != "0"}
    for voice in measure.findall("voice")[1:]:
        for note in voice.iter("Note"):
            if note.findtext("pitch") in pitches:
                ElementTree.SubElement(note, "play").text = "0"


def write_plain(saved: Path, plain: Path) -> int | None:
    """Writes the score without ornaments, and gives the index of its first staff with words."""
    tree = ElementTree.parse(saved)
    for parent in list(tree.iter()):
        for child in list(parent):
            is_grace = child.tag == "Chord" and any(GRACE.match(mark.tag) for mark in child)
            if is_grace or child.get("type", child.tag) in ORNAMENTS:
                parent.remove(child)
    for measure in tree.iter("Measure"):
        mute_unisons(measure)
    tree.write(plain, encoding="utf-8")
    staves = tree.findall("Score/Staff")
    return next((index for index, staff in enumerate(staves) if staff.find(".//Lyrics") is not None), None)


def top_line(midi: mido.MidiFile, staff: int) -> list[Note]:
    """The notes of a staff's track that start while no higher one sounds."""
    now = 0.0
    starts: dict[int, float] = {}
    notes = []
    # The first track has only the tempo.
    for event in midi.tracks[staff + 1]:
        now += event.time / midi.ticks_per_beat
        if event.type in ("note_on", "note_off") and event.note in starts:
            notes.append(Note(starts.pop(event.note), now, event.note))
        if event.type == "note_on" and event.velocity:
            starts[event.note] = now
    line: list[Note] = []
    for note in sorted(notes, key=lambda note: (note.start, -note.pitch)):
        is_covered = line and line[-1].end > note.start + TOLERANCE and line[-1].pitch >= note.pitch
        if note.end > note.start and not is_covered:
            line.append(note)
    return line


def run(luukku: str, *arguments: str, text: str = "") -> subprocess.CompletedProcess[str]:
    command = [luukku, "--lang", "en", "quiz", *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


def difference(luukku: str, score: Path, reference: list[Note]) -> tuple[str, str]:
    """The outcome, and where Luukku first departs from the reference."""
    checked = run(luukku, "check", str(score), "--pick")
    if checked.returncode:
        return "refused", checked.stderr.strip()
    tune = json.loads(checked.stdout)["songs"][0].get("tune")
    if not tune:
        return "tune left out", checked.stderr.splitlines()[0]
    # At 600 quarter notes a minute, time counts beats and no tune is too long.
    played = run(
        luukku, "tune", "-", text=re.sub(r"Q:1/4=\d+", "", tune).replace("X:1", "X:1\nQ:1/4=600").replace("[]", "")
    )
    notes = [
        Note(start / 100, (start + length) / 100, pitch) for start, length, pitch in json.loads(played.stdout)["notes"]
    ]
    shift = reference[0].start - notes[0].start
    for number, (ours, theirs) in enumerate(zip(notes, reference, strict=False), 1):
        lifted = ours.end + shift - theirs.end
        is_on_time = abs(ours.start + shift - theirs.start) < TOLERANCE
        is_as_long = -TOLERANCE < lifted < TOLERANCE + (ours.end - ours.start) / 20
        if ours.pitch != theirs.pitch or not is_on_time or not is_as_long:
            expected = f"{theirs.pitch} at {theirs.start - shift:.2f}-{theirs.end - shift:.2f}"
            return "differ", f"note {number} is {ours.pitch} at {ours.start:.2f}-{ours.end:.2f}, not {expected}"
    return ("agree", "") if len(notes) == len(reference) else ("differ", f"{len(notes)} notes, not {len(reference)}")


def compare(luukku: str, scores: list[Path], work: Path) -> dict[str, Counter[str]]:
    """The outcomes for each kind of file."""
    saved = {score: work / f"{zlib.crc32(bytes(score)):08x}.mscx" for score in scores}
    convert([(readable(score, copy), copy) for score, copy in saved.items() if not copy.exists()], work)
    staves = {copy: write_plain(copy, copy.with_suffix(".plain.mscx")) for copy in set(saved.values()) if copy.exists()}
    with_words = {copy: staff for copy, staff in staves.items() if staff is not None}
    convert([(copy.with_suffix(".plain.mscx"), copy.with_suffix(".mid")) for copy in with_words], work)

    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    for score, copy in saved.items():
        midi = copy.with_suffix(".mid")
        reference = top_line(mido.MidiFile(midi), with_words[copy]) if midi.exists() else []
        if not reference:
            outcomes["not compared"]["has no words" if staves.get(copy, 0) is None else "MuseScore fails"] += 1
            continue
        own_kind = "MuseScore" if score.suffix.startswith(".msc") else "MusicXML"
        for kind, file in [(own_kind, score), (f"{own_kind} saved as version 3", copy)]:
            outcome, detail = difference(luukku, file, reference)
            if outcome == "tune left out" and mido.MidiFile(midi).length > LONGEST_SECONDS:
                outcomes["not compared"][f"{kind}, over five minutes"] += 1
                continue
            outcomes[kind][outcome] += 1
            if detail:
                print(f"{score}, {kind}: {detail}")
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of MuseScore and MusicXML files")
    parser.add_argument("--luukku", default="dist/luukku")
    parser.add_argument("--half", type=int, choices=[0, 1], default=1, help="tune on half 0, and report half 1")
    parser.add_argument("--sample", type=int, default=200, help="pieces from that half")
    parser.add_argument("--keep", type=Path, help="a folder in which MuseScore's files stay for the next run")
    arguments = parser.parse_args()

    files = sorted(path for path in arguments.folder.resolve().rglob("*") if path.suffix in SUFFIXES)
    names = sorted({path.stem for path in files if zlib.crc32(path.stem.encode()) % 2 == arguments.half})
    sample = set(random.Random(1).sample(names, min(arguments.sample, len(names))))
    with tempfile.TemporaryDirectory() as folder:
        outcomes = compare(
            arguments.luukku, [path for path in files if path.stem in sample], arguments.keep or Path(folder)
        )
    print("not compared:", dict(outcomes.pop("not compared", {})))
    met = bool(outcomes)
    for kind, counts in sorted(outcomes.items()):
        share = counts["agree"] / counts.total()
        met &= report(kind, f"{share:.1%} of {counts.total()} (target {TARGET:.0%}), {dict(counts)}", share >= TARGET)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
