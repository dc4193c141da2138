"""Someone playing the demo in Chromium, by clicks and keys alone."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE, DESKTOP = 360, 1000
HEIGHT = 2400  # the tallest message fits
FREE_TEXT = {"code", "pegs", "colours", "guesses", "minutes", "starts"}  # the rest are picked
DM = "DM"  # its tab's title
AT_REST = "() => window.simcordPreview?.ready && !window.simcordPreview.pendingQuery"


def find_chromium():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, filter(None, names))), None)


@contextmanager
def running_demo():
    """The real command, and the address that it prints."""
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield re.search(r"http://\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()


@contextmanager
def visiting(address, scale=1):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE)
        size = {"width": PHONE, "height": HEIGHT}
        page = browser.new_page(viewport=size, device_scale_factor=scale, reduced_motion="reduce")
        page.goto(address)
        yield Visitor(page)
        browser.close()


def read(element):
    """Its words, with each tile as it would be copied."""
    return element.evaluate(
        """element => {
            const names = [...element.querySelectorAll("img.custom-emoji")].map(
                tile => tile.insertAdjacentElement("afterend", Object.assign(
                    document.createElement("span"), {textContent: `:${tile.alt}:`})));
            const words = element.innerText;
            names.forEach(name => name.remove());
            return words;
        }"""
    )


def _answers_a_move(response):
    """The page also asks for suggestions, and reports its size."""
    kind = (response.request.post_data_json or {}).get("kind")
    return kind in ("click", "select", "modal_submit", "run_command", "viewer")


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(
            ".channel-message:has(.component-container, .component-row)"
        )  # the bot's
        self.latest = self.messages.last
        only_you = page.locator(".message-ephemeral-note")
        self.private = self.messages.filter(has=only_you).last
        self.latest_public = self.messages.filter(has_not=only_you).last
        self.dialog = page.get_by_role("dialog")
        self.rest()

    def rest(self):
        self.page.wait_for_function(AT_REST)

    def saying(self, words):
        """The latest message with these words."""
        return self.messages.filter(has_text=words).last

    def resize(self, width, height=HEIGHT):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(
            "width => window.simcordPreview.presentation.host.width === width", arg=width
        )
        self.rest()

    def become(self, player):
        """From a DM or a private thread, that leads to another page."""
        page = self.page
        expect(page.locator("#demo-tabs [aria-current]")).to_be_attached()
        leaves = page.locator(".demo-picker").count()
        with page.expect_event("load") if leaves else page.expect_response(_answers_a_move):
            page.get_by_label("Viewing as").select_option(label=player)
        self.rest()

    def enter(self, channel):
        self.follow(self.page.locator("#demo-tabs").get_by_title(channel, exact=True))

    def enter_dm(self):
        self.enter(DM)

    def follow(self, link):
        with self.page.expect_event("load"):
            link.click()
        self.rest()

    def look_away(self):
        """Hides the tools that a message shows under the pointer, or when it has the focus."""
        self.page.mouse.move(0, 0)
        self.page.locator("#channel-composer-input").focus()

    def button(self, label, message=None):
        if isinstance(label, str) and len(label) == 1:  # a key, which may be a tile
            label = re.compile(rf"^{label}(_\w*)?$")
        return (message or self.messages).get_by_role("button", name=label, exact=True).last

    def press(self, label, message=None):
        self.act(self.button(label, message))

    def choose(self, menu, *options):
        """Picks from the latest select whose placeholder has these words."""
        self.messages.get_by_role("combobox", name=menu).last.click()
        opened = self.page.locator(".preview-select.is-open")
        *first, last = [opened.get_by_role("option", name=option).first for option in options]
        if opened.locator(".select-apply").count():
            first, last = [*first, last], opened.locator(".select-apply")
        for option in first:
            option.click()
        self.act(last)

    def submit(self, text):
        self.dialog.get_by_role("textbox").fill(text)
        self.act(self.dialog.get_by_role("button", name="Submit"))

    def slash(self, name, /, **options):
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        title = self.page.get_by_text(f"/{name}", exact=True)
        self.page.locator(".command-entry").filter(has=title).click()
        for option, value in options.items():
            self._fill_option(option, value)
        self.act(self.page.locator("#send-message"))

    def _fill_option(self, option, value):
        field = self.page.locator(f"input[data-option={option}]")
        suggestions = self.page.locator(".command-suggestion")
        if not field.count():
            self.page.locator(".command-ghost").click()
            suggestions.get_by_text(option, exact=True).click()
        field.fill(value)
        if option not in FREE_TEXT:
            suggestions.get_by_text(value, exact=True).first.click()
        self.rest()

    def act(self, control):
        """Clicks, and waits for the bot's answer to be drawn."""
        with self.page.expect_response(_answers_a_move) as answer:
            control.click()
        receipt = answer.value.json()
        assert receipt["settlement"] == "settled", receipt
        self.rest()
