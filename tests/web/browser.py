"""Plays the page in the system's Chromium, with a finger or a mouse."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PHONE, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1280, 720)
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # Each window would else draw its own toolbar in further processes.
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
GAME = "(await import('./page/main.js')).game"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser
        browser.close()


class Guest:
    def __init__(self, browser, url, size=PHONE, density=1, **more):
        self.touch = size != DESKTOP
        self.context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=self.touch,
            is_mobile=self.touch,
            device_scale_factor=density,
            **more,
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.errors, self.fetched = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self._input = self.context.new_cdp_session(self.page)
        self.page.goto(url)

    def join(self, name="Ada"):
        self.page.fill("#join-name", name)
        self.tap("#join-seats button >> nth=0")
        return self.until("true")

    def reload(self):
        self.page.reload()
        return self.until("true")

    def ask(self, expression):
        """In it, `game` is the page's own, and `frame` is what that shows."""
        script = f"async () => {{ const game = {GAME}, frame = game.frame; return {expression} }}"
        return self.page.evaluate(script)

    def until(self, condition, seconds=60):
        self.ask(f"""new Promise((done, fail) => {{
            const end = Date.now() + {seconds * 1000};
            const check = () => {{
                const frame = game.frame;
                if (frame && ({condition})) done();
                else if (Date.now() > end) fail(new Error(document.body.innerText));
                else setTimeout(check, 5);
            }};
            check();
        }})""")
        return self

    def tap(self, selector):
        (self.page.tap if self.touch else self.page.click)(selector)

    def fingers(self, kind, *spots):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(spots)]
        self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap_at(self, spot):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*spot)

    def drag(self, start, end):
        self.fingers("touchStart", start)
        self.fingers("touchMove", end)
        self.fingers("touchEnd")

    def on_screen(self, point):
        x, y, left, top = self.ask(
            f"[...game.board.camera.toScreen({list(point)}), "
            "...['left', 'top'].map((side) => game.board.element.getBoundingClientRect()[side])]"
        )
        return x + left, y + top

    def buttons(self):
        """The label and the box of each that can be pressed now."""
        return self.ask("""[...document.querySelectorAll('button:enabled')]
            .filter((each) => each.checkVisibility({visibilityProperty: true}))
            .map((each) => [each.ariaLabel ?? each.textContent, each.getBoundingClientRect()])
            .map(([label, box]) => [label, box.toJSON()])
        """)
