"""Where kitgen's own tables, templates and fonts are: inside an installed wheel, or in the checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

TABLES = _ROOT / "tables"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
