"""Pours songs into song sheets and decks, each in a layout drawn from a seed, and notes the true role of every line."""

import random
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import docx
import pptx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt, RGBColor
from pptx.util import Cm
from pptx.util import Pt as SlidePt

NAMES = ["Kevätjuhlan laulut", "Songs for class 4B", "Allsång 2026", "Yhteislaulut", "Music, spring term"]
CREDITS = ["trad.", "Säv. trad.", "Traditional", "{}, 1902", "English round", "{}", "{}", "Text och musik: {}"]
FIRST_NAMES = ["R.", "M.", "Aino", "Lars", "Mary", "J. K."]
LABELS = ["Verse {}", "[Verse {}]", "{}. säkeistö", "Vers {}:"]
CHORDS = ["C     F    G7", "Am   E", "D", "G  D/F#  Em", "d    A7"]
TEXT_TITLES = [
    "plain",
    "plain",
    "alone",
    "alone",
    "capitals",
    "numbered",
    "colon",
    "##",
    "**",
    "===",
    "label",
    "outdented",
]
WORD_TITLES = [
    "heading",
    "heading",
    "bold",
    "bold",
    "large",
    "underline",
    "colour",
    "italic",
    "centred",
    "mixed",
    "alone",
]
SLIDE_TITLES = ["every", "first", "counted", "card", "plain card", "box", "inside", "footer"]


@dataclass
class Song:
    title: str
    stanzas: list[list[str]]


@dataclass
class Line:
    """A role of "" is an empty line, and "other" is any line that is neither a title nor sung."""

    role: str
    text: str = ""
    style: str = ""
    beside: str = ""


@dataclass
class Layout:
    """The habits of one sheet's maker."""

    dice: random.Random
    habits: dict[str, Any] = field(default_factory=dict)

    def pick(self, habit: str, *choices: Any) -> Any:
        if habit not in self.habits:
            self.habits[habit] = self.dice.choice(choices)
        return self.habits[habit]

    def credit(self) -> str:
        has_one = self.dice.random() < self.pick("credited", 1.0, 1.0, 0.5)
        name = f"{self.dice.choice(FIRST_NAMES)} {self.dice.choice(['Hill', 'Lake', 'Koivu', 'Berg', 'Oak', 'Salo'])}"
        return self.dice.choice(CREDITS).format(name) if has_one else ""


def stanza_lines(layout: Layout, stanza: list[str], number: int, style: str) -> list[Line]:
    extras = layout.pick("extras", "", "", "", "", "labels", "numbers", "chords", "repeats", "chorus")
    lines = [Line("sung", text, style if number == 2 and extras == "chorus" else "") for text in stanza]
    if extras == "labels":
        lines.insert(0, Line("other", layout.pick("label", *LABELS).format(number)))
    elif extras == "numbers":
        lines[0].text = f"{number}. {lines[0].text}"
    elif extras == "repeats":
        lines[-1].text = f":,: {lines[-1].text} :,:"
    elif extras == "chords":
        lines = [one for line in lines for one in (Line("other", layout.dice.choice(CHORDS)), line)]
    return lines


def page_lines(layout: Layout, songs: list[Song], titles: list[str]) -> list[Line]:
    """The lines of a text or a document."""
    style = layout.pick("title", *titles)
    lines = []
    if layout.pick("name", True, False):
        lines += [Line("other", layout.dice.choice(NAMES), "name"), Line("")]
    if layout.pick("contents", *[False] * 5, True):
        lines += [Line("other", f"{number}. {song.title}") for number, song in enumerate(songs, 1)] + [
            Line(""),
            Line(""),
        ]
    for number, song in enumerate(songs, 1):
        typed = {"capitals": song.title.upper(), "numbered": f"{number}. {song.title}", "colon": f"{song.title}:"}
        title = Line("title", typed.get(style, song.title), style)
        lines.append(title)
        where, credit = layout.pick("credit", "", "", "", "below", "beside", "end"), layout.credit()
        if where == "beside" and credit:
            title.beside = f" ({credit})"
        elif where == "below" and credit:
            lines.append(Line("other", credit, "credit"))
        if style == "alone" or style != "plain" and layout.pick("under", False, False, True):
            lines.append(Line(""))
        for count, stanza in enumerate(song.stanzas[: layout.pick("stanzas", 1, 2, 3, 9, 9)], 1):
            lines += [*stanza_lines(layout, stanza, count, layout.pick("chorus", "italic", "bold")), Line("")]
        if where == "end" and credit:
            lines += [Line("other", f"Sanat: {credit}", "credit"), Line("")]
        is_slip = layout.dice.random() < 0.1
        lines += [Line("")] * (layout.pick("between", 0, 0, 1, 1, 2) + is_slip)
    return lines


def write_text(layout: Layout, songs: list[Song], path: Path) -> list[Line]:
    lines = page_lines(layout, songs, TEXT_TITLES)
    forms = {"##": "## {}", "**": "**{}**", "===": "{}\n=========", "label": "Laulu: {}"}
    indent = "    " if layout.habits["title"] == "outdented" else ""
    typed = []
    for line in lines:
        text = forms.get(line.style, "{}").format(line.text + line.beside)
        typed.append(text if line.role == "title" else indent + text)
    path.write_text(layout.pick("ending", "\n", "\r\n").join(typed), encoding="utf-8")
    return lines


def write_document(layout: Layout, songs: list[Song], path: Path) -> list[Line]:
    lines = page_lines(layout, songs, WORD_TITLES)
    document = docx.Document()
    flow = layout.pick("flow", "paragraphs", "paragraphs", "breaks", "columns", "pages")
    holders: list[Any] = list(document.add_table(1, 2).rows[0].cells) if flow == "columns" else [document, document]
    titles, before = 0, Line("")
    paragraph: Any = None
    for line in lines:
        titles += line.role == "title"
        style = layout.dice.choice(["heading", "bold", "large"]) if line.style == "mixed" else line.style
        if flow == "breaks" and line.role == before.role == "sung":
            paragraph.add_run().add_break()
        elif line.role or flow != "breaks" or before.role != "sung":
            named = {"heading": "Heading 2", "name": layout.pick("name style", "Title", "Heading 1", None)}
            paragraph = holders[titles > len(songs) // 2].add_paragraph(style=named.get(style))
        paragraph.paragraph_format.page_break_before = flow == "pages" and line.role == "title"
        run = paragraph.add_run(line.text)
        run.bold = style in ("bold", "name") or None
        run.italic = style == "italic" or style == "credit" and layout.pick("italic credit", True, False) or None
        run.underline = style == "underline" or None
        run.font.size = {"large": Pt(16), "name": Pt(22)}.get(style)
        if style == "colour":
            run.font.color.rgb = RGBColor(192, 0, 0)
        if style == "centred":
            paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        paragraph.add_run(line.beside)
        before = line
    document.save(str(path))
    return lines


def write_deck(layout: Layout, songs: list[Song], path: Path) -> list[Line]:
    deck = pptx.Presentation()
    lines: list[Line] = []

    def slide(title: Line | None, *boxes: tuple[list[Line], float, int]) -> None:
        """Each box is its lines, its top in centimetres and its type size."""
        page = deck.slides.add_slide(deck.slide_layouts[5 if title else 6])
        if title:
            page.shapes.title.text = title.text
            lines.append(title)
        for box, top, size in boxes:
            frame = page.shapes.add_textbox(Cm(1), Cm(top), Cm(22), Cm(len(box))).text_frame
            frame.text = "\n".join(line.text for line in box)
            for line, paragraph in zip(box, frame.paragraphs, strict=True):
                paragraph.runs[0].font.size = SlidePt(size)
                paragraph.runs[0].font.bold = line.style == "bold" or None
            lines.extend(box)

    style = layout.pick("title", *SLIDE_TITLES)
    if layout.pick("name", True, False):
        slide(Line("other", layout.dice.choice(NAMES)), ([Line("other", "18.12.2026")], 8, 24))
    if layout.pick("contents", False, False, False, True):
        slide(Line("other", "Tänään"), ([Line("other", song.title) for song in songs], 4, 20))
    for song in songs:
        credit = layout.credit() if layout.pick("credit", False, True) else ""
        credits = [([Line("other", credit)], 17, 14)] if credit else []
        if "card" in style:
            title = Line("title", song.title)
            slide(title, *credits) if style == "card" else slide(None, ([title], 7, 48), *credits)
        size = layout.pick("lines", 2, 4, 99, 99)
        stanzas = song.stanzas[: layout.pick("stanzas", 2, 3, 9)]
        parts = [stanza[start : start + size] for stanza in stanzas for start in range(0, len(stanza), size)]
        for number, part in enumerate(parts, 1):
            text = f"{song.title} ({number}/{len(parts)})" if style == "counted" else song.title
            title = Line("title" if number == 1 else "other", text, "bold")
            body = [Line("sung", text) for text in part]
            is_headed = style in ("every", "counted") or style == "first" and number == 1
            own = {"box": [([title], 1, 36)] * (number == 1), "footer": [([title], 16, 18)]}.get(style, [])
            body = [title, *body] if style == "inside" and number == 1 else body
            slide(
                title if is_headed else None,
                *own,
                (body, 4, 28),
                *(credits if number == 1 and "card" not in style else []),
            )
    if layout.pick("closing", True, False):
        slide(Line("other", layout.dice.choice(["Kiitos!", "Hyvää kesää kaikille!", "Thank you for singing"])))
    deck.save(str(path))
    return lines


def pour(songs: list[Song], seed: int, folder: Path) -> None:
    """Writes a sheet of twelve of the songs, and a .roles file with its habits and each line's role and text."""
    layout = Layout(random.Random(seed))
    suffix, write = [("txt", write_text), ("docx", write_document), ("pptx", write_deck)][seed % 3]
    path = folder / f"{seed}.{suffix}"
    lines = write(layout, layout.dice.sample(songs, 12), path)
    roles = [f"{line.role}\t{line.text}{line.beside}" for line in lines if line.role]
    habits = re.sub("['{}]", "", str({habit: value for habit, value in layout.habits.items() if value}))
    Path(f"{path}.roles").write_text("\n".join([habits, *roles]), encoding="utf-8")
