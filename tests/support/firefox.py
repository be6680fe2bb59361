"""Debian's Firefox, driven over WebDriver BiDi.

Playwright can't drive it: it wants its own build, or commands that Firefox ESR lacks.
"""

import base64
import json
import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

_PREFERENCES = {
    # The page needs no other host, so no name may resolve.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Each process that it starts ahead of need costs a test time.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    # It would refuse to draw WebGL in software.
    "webgl.force-enabled": True,
    "ui.prefersReducedMotion": 1,
    "media.volume_scale": "0",
}
_ENVIRONMENT = {
    "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1",
    # With no display, WebGL works only through Mesa's EGL.
    "MOZ_WEBGL_FORCE_EGL": "1",
}
_FINGER = {
    "dom.w3c_touch_events.enabled": 1,
    # On a busy machine the finger lifts late, and after 300 ms that would be no tap.
    "apz.max_tap_time": 60_000,
    # A coarse pointer that can't hover.
    "ui.primaryPointerCapabilities": 1,
    "ui.allPointerCapabilities": 1,
    "ui.useOverlayScrollbars": 1,
}
_MOUSE = {"ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6}
_WORDS = "() => document.body.innerText"
# The middle of the first such element, once it is enabled and nothing covers it.
_MIDDLE = """([selector, text]) => {
    for (const element of document.querySelectorAll(selector)) {
        if (!`${element.ariaLabel ?? ''} ${element.textContent}`.includes(text)) continue;
        if (element.closest(':disabled, [aria-disabled=true]')) continue;
        element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        const box = element.getBoundingClientRect();
        const middle = [box.x + box.width / 2, box.y + box.height / 2];
        if (element.contains(document.elementFromPoint(...middle))) return middle;
    }
}"""


class Firefox:
    """One browser, with its profile in `folder`. Its pages are all played by mouse, or all by `touch`."""

    def __init__(self, folder: Path, *, touch=False):
        self.touch = touch
        self.errors = []
        """Console errors and uncaught exceptions, of all pages."""
        self._ids = count()
        folder.mkdir(parents=True, exist_ok=True)
        preferences = _PREFERENCES | (_FINGER if touch else _MOUSE)
        (folder / "user.js").write_text(
            "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        )
        with ExitStack() as stack:
            self._socket = stack.enter_context(connect(_start(folder, stack), max_size=None, proxy=None))
            self.send("session.new", capabilities={})
            self.send("session.subscribe", events=["log.entryAdded"])
            self.close = stack.pop_all().close

    def send(self, method, **parameters):
        sent = next(self._ids)
        self._socket.send(json.dumps({"id": sent, "method": method, "params": parameters}))
        while (answer := json.loads(self._socket.recv(120))).get("id") != sent:
            if answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", f"{method}: {answer['message']}"
        return answer["result"]

    def new_page(self, width, height, locale="en-US"):
        """A page with storage of its own."""
        user = self.send("browser.createUserContext")["userContext"]
        self.send("emulation.setLocaleOverride", locale=locale, userContexts=[user])
        page = Page(self, self.send("browsingContext.create", type="window", userContext=user)["context"])
        page.resize(width, height)
        return page


def _start(folder, stack):
    """Starts Firefox until `stack` closes, and gives the address of its socket."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    log = folder / "firefox.log"
    process = subprocess.Popen(
        [program, "--headless", "--profile", folder, "--remote-debugging-port=0", "about:blank"],
        stdout=stack.enter_context(log.open("wb")),
        stderr=subprocess.STDOUT,
        env=os.environ | _ENVIRONMENT | {"HOME": str(folder)},
    )
    stack.enter_context(process)
    stack.callback(process.terminate)
    while not (found := re.search(r"listening on (ws://\S+)\n", log.read_text())):
        assert process.poll() is None, log.read_text()
        time.sleep(0.1)
    return found[1] + "/session"


class Page:
    def __init__(self, firefox, context):
        self._firefox, self._context = firefox, context

    def _send(self, method, **parameters):
        return self._firefox.send(method, context=self._context, **parameters)

    def add_init_script(self, script):
        function = f"() => {{ {script} }}"
        self._firefox.send("script.addPreloadScript", functionDeclaration=function, contexts=[self._context])

    def goto(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete")

    def resize(self, width, height):
        self._send("browsingContext.setViewport", viewport={"width": width, "height": height})

    def evaluate(self, function, argument=None):
        """What a JavaScript function gives for `argument`. Both go as JSON."""
        answer = self._firefox.send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def wait_for(self, function, argument=None):
        """The function's first true answer."""
        deadline = time.monotonic() + 60
        while not (answer := self.evaluate(function, argument)):
            assert time.monotonic() < deadline, (function, argument, self.evaluate(_WORDS))
            time.sleep(0.1)
        return answer

    def middle(self, selector, text=""):
        """Where to press the first element that matches the CSS selector, and has this text or label."""
        return self.wait_for(_MIDDLE, [selector, text])

    def press(self, selector, text=""):
        self.drag(self.middle(selector, text))

    def drag(self, *points):
        """Presses at the first point, and lets go at the last."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        kind = "touch" if self._firefox.touch else "mouse"
        pointer = {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}
        self._send("input.performActions", actions=[pointer])

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._send("input.performActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def screenshot(self):
        return base64.b64decode(self._send("browsingContext.captureScreenshot")["data"])

    def close(self):
        self._send("browsingContext.close")
