"""The cards' font is what its script makes, within the original's licence."""

import pytest
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.ttLib import TTFont

from scripts.card_font import FOLDER, FONT, LICENCE, ORIGINAL, make


def tables(path):
    """Unpacked, since another Brotli may pack the same font differently."""
    reader = TTFont(path).reader
    return {tag: reader[tag] for tag in reader.tables}


def inked(path, letter, point):
    font = TTFont(path)
    glyphs = font.getGlyphSet()
    pen = PointInsidePen(glyphs, point)
    glyphs[font.getBestCmap()[ord(letter)]].draw(pen)
    return pen.getResult()


def test_the_committed_font_and_licence_are_what_the_script_makes(tmp_path):
    make(tmp_path)
    assert tables(tmp_path / FONT) == tables(FOLDER / FONT)
    assert (tmp_path / LICENCE).read_text() == (FOLDER / LICENCE).read_text()


def test_the_font_keeps_its_copyright_but_not_the_reserved_name():
    names = " ".join(str(record) for record in TTFont(FOLDER / FONT)["name"].names)
    assert "metamorphous" not in names.lower()
    assert "Sorkin Type Co" in names


@pytest.mark.parametrize("letter", "uùúûü")
def test_every_u_has_a_foot_that_the_original_lacks(letter):
    foot = (1150, 40)
    assert inked(FOLDER / FONT, letter, foot)
    assert not inked(ORIGINAL, letter, foot)
