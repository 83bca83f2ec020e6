"""Draws the home screen's icons from web/icon.svg. Run it after a change to that file.

python tools/draw_icons.py [PATH_OF_CHROMIUM]
"""

import re
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[1] / "src/cardhall/web"
# Each icon's size in pixels, the share of it that the drawing takes, and whether the green fills its corners.
# A phone cuts its own shape out of the last two, and of a maskable icon it keeps only a circle of 80%.
ICONS = {"192": (192, 1, False), "512": (512, 1, False), "maskable": (512, 0.72, True), "apple-touch": (180, 0.9, True)}

drawing = (WEB / "icon.svg").read_text(encoding="utf-8")
green = re.search(r'<rect [^>]*fill="(#\w+)"', drawing)[1]
chromium = sys.argv[1] if sys.argv[1:] else shutil.which("chromium-headless-shell") or shutil.which("chromium")

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=chromium).new_page()
    for name, (size, share, filled) in ICONS.items():
        page.set_viewport_size({"width": size, "height": size})
        style = (
            f"body {{ margin: 0; background: {green if filled else 'none'} }} svg {{ display: block; scale: {share} }}"
        )
        page.set_content(f"<style>{style}</style>{drawing}")
        page.screenshot(path=WEB / "icons" / f"{name}.png", omit_background=not filled)
