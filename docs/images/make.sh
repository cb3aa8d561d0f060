#!/usr/bin/env bash
# Makes the pictures of the manual. Needs poppler-utils, Pillow for Python, and the web page's tools.
set -euo pipefail
cd "$(dirname "$0")"
wazir() { cargo run --quiet -- "$@"; }
drafts=../../target/images
mkdir -p "$drafts"

wazir path draw --solved --case 3 --out path.svg ../../examples/tracks.ids
wazir turns draw --out turns.svg 9x9
wazir knights draw --solved --case 1 --out "$drafts/knights.png" ../../examples/knights.txt
wazir path book --settings ../../examples/book.toml --out "$drafts/book.pdf"
pdftoppm -r 150 -png "$drafts/book.pdf" "$drafts/page"
npm --prefix ../../crates/wazir-web run build
npm --prefix ../../crates/wazir-web run screenshots

# Small files with a palette, and three pages side by side.
python3 - "$drafts" <<'PYTHON'
import sys
from PIL import Image, ImageOps

def shrink(picture, width, name):
    ImageOps.contain(picture.convert("RGB"), (width, 9999), Image.LANCZOS).quantize(
        64, Image.FASTOCTREE).save(name, optimize=True)

drafts = sys.argv[1]
shrink(Image.open(f"{drafts}/knights.png"), 1200, "knights.png")
shrink(Image.open(f"{drafts}/../screenshots/path-desktop-light.png"), 1180, "web.png")
pages = [ImageOps.expand(Image.open(f"{drafts}/page-{page}.png"), 4, "silver") for page in ("05", "06", "55")]
spread = Image.new("RGB", (len(pages) * pages[0].width, pages[0].height))
for place, page in enumerate(pages):
    spread.paste(page, (place * page.width, 0))
shrink(spread, 1400, "book.png")
PYTHON
