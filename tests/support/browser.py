"""Debian's Chromium, or any other on the path, driven by Playwright."""

import os
import shutil
from pathlib import Path

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
# An axe rule that is off by default: a button's name has the words that are written on it.
LABEL_IN_NAME = "label-content-name-mismatch"

_AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
_FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    # With no GPU, only WebGL should go through its slow stand-in.
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    # The address bar's popups cost seconds for each page. This flag replaces Playwright's own list.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,PaintHolding,HttpsUpgrades,DestroyProfileOnBrowserClose,"
    "AimEnabled,LensOverlay,SpareRendererForSitePerProcess,AudioServiceOutOfProcess",
    "--disable-quic",
    "--no-proxy-server",
    "--mute-audio",
    # The page needs no other host, so no name may resolve.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch(playwright, *flags):
    # The headless shell is Chromium without its tabs and menus, which cost a second at each start.
    found = filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser")))
    path = os.environ.get("CHROMIUM") or next(found, None)
    return playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags])


def launch_whole(playwright, folder):
    """A context with a profile on disk. The headless shell can't show notifications, or judge a manifest."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch_persistent_context(folder, executable_path=path, args=_FLAGS, **PHONE)


def new_page(browser, size=DESKTOP, **options):
    """A page with storage of its own. `page.errors` collects console errors and uncaught exceptions."""
    page = browser.new_context(**size, **options).new_page()
    page.set_default_timeout(60_000)
    page.errors = []
    page.on("console", lambda message: page.errors.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    return page


def serious_faults(page, *more_rules):
    """What axe-core finds serious or critical on the page as it stands, by its usual rules and these."""
    page.evaluate(_AXE.read_text() + ";0")
    options = {"resultTypes": ["violations"], "rules": {rule: {"enabled": True} for rule in more_rules}}
    found = page.evaluate("options => axe.run(options)", options)["violations"]
    return [
        (fault["id"], [node["html"][:200] for node in fault["nodes"]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]
