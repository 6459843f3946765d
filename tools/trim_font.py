"""Takes out of a font, in place, what flipdeck never draws: hints, small capitals and alternate letters.

Every character stays. Use it only where the licence reserves no name, as Vollkorn's does not.
Needs `pip install -r tools/requirements.txt`.
"""

import sys

from fontTools import subset
from fontTools.ttLib import TTFont

path = sys.argv[1]
font = TTFont(path, recalcTimestamp=False)
options = subset.Options(name_IDs=["*"], hinting=False, notdef_outline=True)
options.layout_features += ["lnum", "tnum"]
subsetter = subset.Subsetter(options)
subsetter.populate(unicodes=font.getBestCmap())
subsetter.subset(font)
font.save(path)
