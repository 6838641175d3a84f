"""Makes the two font files here from Andika 6.2, which Debian's fonts-sil-andika installs.

    pip install fonttools && python3 assets/fonts/subset.py /usr/share/fonts/truetype/andika

The licence reserves the name Andika for the original, so the subset is called Luukku Letters.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FAMILY = "Luukku Letters"
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x218, 0x21C)]
CYRILLIC = [*range(0x400, 0x460), 0x490, 0x491]
SAMI = "ƷʒǤǥǦǧǨǩǮǯʹʼ"
SIGNS = "‐‑–—‘’‚“”„•…‹›′″€№™−←→↑↓♭♯"


def decompose(font: TTFont) -> None:
    """Turns accented letters into plain outlines, the only kind that src/ui/font.rs reads."""
    glyphs = font.getGlyphSet()
    for name in font.getGlyphOrder():
        if font["glyf"][name].isComposite():
            recording = DecomposingRecordingPen(glyphs)
            glyphs[name].draw(recording)
            pen = TTGlyphPen(None)
            recording.replay(pen)
            font["glyf"][name] = pen.glyph()


def make(source: Path, weight: str) -> None:
    font = TTFont(source / f"Andika-{weight}.ttf", recalcTimestamp=False)
    decompose(font)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 2, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "Silf", "Silt", "Sill", "Feat", "Glat", "Gloc"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=LATIN + CYRILLIC, text=SAMI + SIGNS)
    subsetter.subset(font)
    for name_id, name in {1: FAMILY, 4: f"{FAMILY} {weight}", 6: f"LuukkuLetters-{weight}"}.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.save(Path(__file__).parent / f"{weight.lower()}.ttf")


if __name__ == "__main__":
    make(Path(sys.argv[1]), "Regular")
    make(Path(sys.argv[1]), "Bold")
