"""Writes fonts/web-*.css: the bundled fonts, cut down to Western European text.

The pages may ask for no file, and the whole fonts are over a megabyte. The cut fonts get new
names, because the Open Font License reserves the old ones. Needs `pip install -r tools/requirements.txt`.
"""

import base64
import io
from pathlib import Path

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[1]
CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "ŒœŸẞ–—‘’‚“”„…−\u202f")]
FEATURES = ["kern", "liga", "lnum", "tnum"]
COPYRIGHT, LICENCE, LICENCE_ADDRESS = 0, 13, 14
FAMILIES = {
    "Text": (
        "Andika, (c) 2004-2022 SIL International, SIL Open Font License 1.1",
        {400: "Andika-Regular.ttf", 700: "Andika-Bold.ttf"},
    ),
    "Slab": ("Roboto Slab, (c) 2013 Google, Apache License 2.0", {700: "RobotoSlab-Bold.otf"}),
    "Serif": ("Vollkorn, (c) 2018 The Vollkorn Project Authors, SIL Open Font License 1.1", {700: "Vollkorn-Bold.ttf"}),
    "Script": ("Lobster Two, (c) 2011 Pablo Impallari, SIL Open Font License 1.1", {700: "LobsterTwo-Bold.otf"}),
}


def centre_on_line(font: TTFont) -> None:
    """Leaves as much room above a capital as below, so that a digit sits in the middle of its ring."""
    glyphs = font.getGlyphSet()
    capital = BoundsPen(glyphs)
    glyphs[font.getBestCmap()[ord("H")]].draw(capital)
    below = round(0.3 * font["head"].unitsPerEm)
    above = round(capital.bounds[3]) + below
    mac, windows = font["hhea"], font["OS/2"]
    mac.ascent = windows.sTypoAscender = windows.usWinAscent = above
    mac.descent = windows.sTypoDescender = -below
    windows.usWinDescent = below
    mac.lineGap = windows.sTypoLineGap = 0


def cut_down(path: Path, name: str) -> str:
    font = TTFont(path, recalcTimestamp=False)
    options = subset.Options(name_IDs=[COPYRIGHT, LICENCE, LICENCE_ADDRESS], layout_features=FEATURES, hinting=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=CHARACTERS)
    subsetter.subset(font)
    centre_on_line(font)
    for name_id in (1, 4, 6):
        font["name"].setName(name, name_id, 3, 1, 0x409)
    if "CFF " in font:
        outlines = font["CFF "].cff
        outlines.fontNames = [name]
        outlines.topDictIndex[0].FullName = outlines.topDictIndex[0].FamilyName = name
    font.flavor = "woff2"
    packed = io.BytesIO()
    font.save(packed)
    return base64.b64encode(packed.getvalue()).decode()


for family, (credit, files) in FAMILIES.items():
    lines = [f"/* Cut down from {credit}.\n   Written by tools/subset_fonts.py. */"]
    for weight, file in files.items():
        data = cut_down(ROOT / "fonts" / file, f"Flipdeck{family}-{weight}")
        source = f'url("data:font/woff2;base64,{data}")'
        lines.append(f'@font-face {{ font-family: "Flipdeck {family}"; font-weight: {weight}; src: {source}; }}')
    (ROOT / "fonts" / f"web-{family.lower()}.css").write_text("\n".join(lines) + "\n")
