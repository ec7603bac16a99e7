"""The demo on a 390 px phone, worked by touch alone. Nothing here scrolls to find a control."""

from tests.browser.chromium import launch_options

WIDTH, HEIGHT = 390, 844
PATIENCE_MS = 60_000
# Each enabled control whose middle is on the screen, with nothing on top of it.
_IN_REACH = """() => [...document.querySelectorAll(
    "button:enabled, [role=option], [role=combobox], .mention, a, input, textarea, select"
)].flatMap((control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    if (!box.width || !control.contains(document.elementFromPoint(x, y))) return [];
    const label = control.innerText.trim() || control.ariaLabel || control.placeholder || "";
    const message = control.closest("article")?.dataset.messageId;
    return [{ label, x, y, message, role: control.role }];
})"""


class Phone:
    """`failures` gathers every failed request and script error."""

    def __init__(self, playwright, url):
        self.browser = playwright.chromium.launch(**launch_options())
        self.page = page = self.browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True, is_mobile=True
        )
        self.failures = []
        page.on("pageerror", lambda error: self.failures.append(str(error)))
        page.on("requestfailed", self._note_failure)
        page.on("response", self._check)
        page.set_default_timeout(PATIENCE_MS)
        page.goto(url)
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def in_reach(self):
        """Each control's `label`, `x`, `y`, `message` and `role`, in the page's order.

        They are found and measured in one step, since a countdown may redraw them between two.
        """
        return self.page.evaluate(_IN_REACH)

    def tap_at(self, x, y):
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
            raise ValueError(f"{x}, {y} is off the screen, which is {WIDTH} by {HEIGHT}")
        self.page.touchscreen.tap(x, y)
        self.page.wait_for_timeout(50)
        self.settle()

    def tap(self, label, nth=-1):
        """Wait for a control whose label begins so, and tap it: by default the lowest."""
        for _ in range(PATIENCE_MS // 200):
            self.settle()
            if found := [each for each in self.in_reach() if each["label"].startswith(label)]:
                return self.tap_at(found[nth]["x"], found[nth]["y"])
            self.page.wait_for_timeout(200)
        raise AssertionError(f"{label!r} is not in reach, only {self.in_reach()}")

    def scroll(self, pixels):
        """Down the channel, or up if negative."""
        self.page.mouse.move(WIDTH / 2, HEIGHT / 2)
        self.page.mouse.wheel(0, pixels)
        self.page.wait_for_timeout(300)

    def type(self, text):
        self.page.keyboard.type(text)

    def view_as(self, member):
        self.page.locator("#viewer-picker").select_option(label=member)
        self.page.wait_for_timeout(50)
        self.settle()

    def screenshot(self, path):
        self.page.screenshot(path=path)

    def _note_failure(self, sent):
        # The browser itself cancels a poll that is under way when the page is left or reloaded.
        if sent.failure != "net::ERR_ABORTED":
            self.failures.append(f"{sent.failure} {sent.url}")

    def _check(self, response):
        if response.status >= 400:
            self.failures.append(f"{response.status} {response.url}")
