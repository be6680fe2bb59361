"""Draws the home screen's and the notifications' icons, in `web/public/icons/`, from the page's mark."""

from typing import Final

from page import WEB
from playwright.sync_api import sync_playwright

from tests.support.browser import launch

TILE: Final = "background: #271b14"
ROUNDED: Final = f"{TILE}; border-radius: 22%"
# By name: the size in pixels, the share of it that the mark takes, and the style of what is around it.
ICONS: Final = {
    "192": (192, 0.72, ROUNDED),
    "512": (512, 0.72, ROUNDED),
    "maskable": (512, 0.56, TILE),  # Android may keep only a circle of 80%
    "apple": (180, 0.68, TILE),  # iOS rounds it, and would fill clear corners with black
    "badge": (96, 0.9, ""),  # Android shows only its outline, in the status bar
}

if __name__ == "__main__":
    mark = (WEB / "src" / "shell" / "style" / "mark.svg").read_text()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (size, share, style) in ICONS.items():
            box = f"box-sizing: border-box; width: {size}px; height: {size}px"
            page.set_content(f'<div style="{box}; padding: {size * (1 - share) / 2}px; {style}">{mark}</div>')
            page.locator("div").screenshot(
                path=WEB / "public" / "icons" / f"{name}.png", omit_background=True
            )
