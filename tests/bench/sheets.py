"""How many real song files are read right, for docs/performance.md.

    sheets.py LUUKKU LAULUM_ME TUG WORSHIP_SONGS OUT [--wrong]

The three folders are clones of TKOaly/laulum.me, TuesdayUkes/TUG and SteGriff/WorshipSongs. Each is halved by its
files' names, and only the first half may be used for tuning. `--wrong` lists that half's failures. Their songs are
also poured into sheets in OUT/tuned and OUT/held-out, for `cargo run --example corrections`. That needs
python-docx and python-pptx.
"""

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

from sheet_layouts import Song, pour

HALVES = ["tuned", "held-out"]
SHEETS = 150
CHORD = r"[A-H][#b]?(?:m|maj|min|dim|aug|sus|add|M)?\d*(?:sus\d?)?(?:/[A-H][#b]?)?"
# What no clean verse has: markup, an address, a chord that is no word, a row of chords, a label,
# a direction or a credit.
DIRT = re.compile(
    rf"[{{}}<>|]|\[[^\]]{{0,8}}\]|https?:|www\.|:,:|(?<![\w'’-])[A-H](?:[#b]?m?7|#m?|[#b]?(?:sus|maj)\d?|/[A-H])(?![\w'’])"
    rf"|^{CHORD}(?: {CHORD})+$|^\W*(?i:verse|chorus|bridge|intro|outro|kerto\w*)\W*\d*\W*$"
    r"|(?i:\b(?:capo|strum(?:ming)? pattern|instrumental|intro|outro|first sung note|words and music)\b)"
    r"|^(?i:title|melody|writers|key):",
    re.MULTILINE,
)


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).lower()


def half_of(path: Path) -> str:
    """By the start of the name, so that a song's versions in other keys stay together."""
    return HALVES[hashlib.md5(path.name.lower()[:10].encode()).digest()[0] % 2]


def text_of(path: Path) -> str:
    return path.read_bytes().decode("utf-8-sig", "replace")


def stated_titles(text: str) -> list[str]:
    return re.findall(r"(?im)^title: *(.+)$", text) + re.findall(
        r"(?i)\{ *(?:t|title|meta: *title) *[: ]([^}]*)\}", text
    )


def fault(luukku: str, path: Path) -> str:
    """Empty if the file gives one song with its title and a clean verse."""
    run = subprocess.run([luukku, "--lang", "en", "quiz", "check", str(path), "--pick"], capture_output=True, text=True)
    songs = json.loads(run.stdout)["songs"] if run.stdout else []
    if len(songs) != 1 or run.returncode != 0:
        return f"{len(songs)} songs: {[song['title'] for song in songs][:5]} {run.stderr.splitlines()[-1][-90:]}"
    text, title, verse = text_of(path), letters(songs[0]["title"]), songs[0].get("verse", "")
    # A text sheet's title is its first line, unless that is chords or a label, and then it has none.
    first = next(line.strip() for line in text.splitlines() if line.strip())
    is_untitled = re.fullmatch(rf"(?:[(/]?{CHORD}\)?\s*)+|(?i:\W*(?:intro|verse|chorus|capo|key)\b.*)", first)
    wanted = letters((stated_titles(text) or ["" if is_untitled else first])[0])
    if not wanted.startswith(title) or bool(title) != bool(wanted):
        return f"title {songs[0]['title']!r} for {first!r}"
    if dirt := DIRT.search(verse):
        return f"dirt {verse[verse.rfind(chr(10), 0, dirt.start()) + 1 :].splitlines()[0]!r}"
    if not title:
        return "untitled"
    lines = [
        letters(re.sub(r"\[.*?\]|\(.*?\)", "", line))
        for line in text.splitlines()
        if not re.match(r"\s*[{#]|\w+:", line)
    ]
    long_lines = [line for line in lines if len(line) > 15]
    kept = sum(line[:12] in letters(verse) for line in long_lines)
    return "" if kept * 3 >= len(long_lines) * 2 else f"only {kept} of {len(long_lines)} lines"


def plain_song(path: Path) -> Song | None:
    """The song of a file that states its title, if its stanzas are nothing but words."""
    text = text_of(path)
    body = text.split("---")[-1].splitlines()
    if path.suffix == ".chopro":
        body = [" ".join(re.sub(r"\[.*?\]", "", line).split()) if "[" in line else "" for line in body]
    blocks = re.split(r"\n\s*\n", "\n".join(body).strip())
    stanzas = [[line.strip() for line in block.strip().splitlines()] for block in blocks]
    is_plain = all(re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[ ,.!?'’])+", line) for stanza in stanzas for line in stanza)
    titles = stated_titles(text)
    has_verse = len(stanzas[0]) > 2 and stanzas[0][0][0].isupper()
    return Song(titles[0].strip(), stanzas) if is_plain and has_verse and len(titles) == 1 else None


def main() -> None:
    luukku, laulum, tug, worship, out = sys.argv[1:6]
    collections = {"laulum.me": Path(laulum).rglob("songs/*.md"), "TUG": Path(tug).rglob("*.chopro")}
    collections["WorshipSongs"] = Path(worship).rglob("*.txt")
    songs: dict[str, dict[str, Song]] = {half: {} for half in HALVES}
    for name, paths in collections.items():
        different = {path.read_bytes(): path for path in sorted(paths)}.values()
        files = [path for path in different if len(stated_titles(text_of(path))) <= 1 and text_of(path).strip()]
        for half in HALVES:
            faults = {path: fault(luukku, path) for path in files if half_of(path) == half}
            right, untitled = (list(faults.values()).count(outcome) for outcome in ("", "untitled"))
            print(f"{name}, {half}: {right} of {len(faults)} ({right / len(faults):.1%}), {untitled} untitled")
            if "--wrong" in sys.argv and half == "tuned":
                print(
                    "\n".join(f"    {path.name}: {why}" for path, why in faults.items() if why not in ("", "untitled"))
                )
            plain = {letters(song.title): song for song in map(plain_song, faults) if song and name != "WorshipSongs"}
            songs[half] |= dict(list(plain.items())[:50])
    for index, half in enumerate(HALVES):
        folder = Path(out, half)
        folder.mkdir(parents=True, exist_ok=True)
        for seed in range(index * SHEETS, (index + 1) * SHEETS):
            pour(list(songs[half].values()), seed, folder)
        print(f"{folder}: {SHEETS} sheets of {len(songs[half])} songs")


if __name__ == "__main__":
    main()
