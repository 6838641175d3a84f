"""Imports real songs, and prints the share whose five suggested words are a phrase that a class would know.

Such a phrase starts or ends with a line, stays in one stanza, and leaves no lone word over a line break. It is from
the labelled chorus or the most repeated lines, or else from the first two lines. Songs with none are not counted.
It exits 1 under the target.
"""

import argparse
import json
import re
import subprocess
import sys
import zlib
from collections import Counter
from pathlib import Path

from figures import report

TARGET = 0.9
DOORS = 5
# ChordPro's block, or the lines under a label up to an empty one.
CHORUS = re.compile(
    r"\{(?:soc|start_of_chorus)[^}]*\}(.*?)\{(?:eoc|end_of_chorus)\}"
    r"|^\W*(?:c:\W*)?(?:chorus|refrain|kertosäe|refräng)[^\w\n]*\n(.+?)(?:\n\s*\n|\Z)",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)

Words = tuple[str, ...]


def words_of(text: str) -> Words:
    bare = (re.sub(r"[\W_]", "", word) for word in text.lower().split())
    return tuple(word for word in bare if word)


def phrases(stanzas: list[list[Words]], known: set[Words]) -> set[Words]:
    """The phrases that have words from known lines only."""
    found = set()
    for stanza in stanzas:
        placed = [(word, number, at) for number, line in enumerate(stanza) for at, word in enumerate(line)]
        for start in range(len(placed) - DOORS + 1):
            words, numbers, places = zip(*placed[start : start + DOORS], strict=True)
            is_aligned = places[0] == 0 or places[-1] == len(stanza[numbers[-1]]) - 1
            hangs = numbers[0] != numbers[1] or numbers[-1] != numbers[-2]
            if is_aligned and not hangs and all(stanza[number] in known for number in numbers):
                found.add(words)
    return found


def known_phrases(verse: str, sheet: str) -> tuple[str, set[Words]]:
    """The song's best known part, and its phrases."""
    stanzas = [[words for line in stanza.split("\n") if (words := words_of(line))] for stanza in verse.split("\n\n")]
    counts = Counter(line for stanza in stanzas for line in stanza)
    labelled = "\n".join(block or under_label for block, under_label in CHORUS.findall(sheet))
    chorus = {words_of(line) for line in re.sub(r"\[[^\]]*\]", "", labelled).split("\n")}
    if found := phrases(stanzas, chorus):
        return "chorus", found
    for times in range(max(counts.values()), 1, -1):
        if found := phrases(stanzas, {line for line in counts if counts[line] >= times}):
            return "repeated", found
    return "opening", phrases(stanzas[:1], set(stanzas[0][:2]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="a collection of song sheets each")
    parser.add_argument("--luukku", default="dist/luukku")
    parser.add_argument("--half", type=int, choices=[0, 1], default=1, help="tune on half 0, and report half 1")
    arguments = parser.parse_args()

    met = True
    for folder in arguments.folders:
        counted: Counter[str] = Counter()
        known: Counter[str] = Counter()
        for path in sorted(folder.rglob("*.*")):
            if zlib.crc32(path.name.encode()) % 2 != arguments.half:
                continue
            result = subprocess.run(
                [arguments.luukku, "quiz", "check", path, "--pick"], capture_output=True, check=False
            )
            for song in json.loads(result.stdout or "{}").get("songs", []):
                if "verse" not in song:
                    continue
                part, wanted = known_phrases(song["verse"], path.read_text(errors="replace"))
                is_known = words_of(" ".join(song["words"])) in wanted
                counted[part] += bool(wanted)
                known[part] += is_known
                if wanted and not is_known:
                    print(f"{path.name}: not from the {part}: {' '.join(song['words'])}")
        share = known.total() / max(counted.total(), 1)
        parts = ", ".join(f"{part} {known[part]} of {counted[part]}" for part in sorted(counted))
        met &= report(folder.name, f"{share:.1%} of {counted.total()} (target {TARGET:.0%}): {parts}", share >= TARGET)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
