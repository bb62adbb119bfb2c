"""WebKit, the engine of every browser on an iPhone, on a screen that nobody sees."""

import os
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from glob import glob

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.servers import program

_BRING_INTO_VIEW = """
    const [selector, name] = arguments;
    const found = [...document.querySelectorAll(selector)].find(
        (one) => one.textContent.includes(name) && !one.disabled && one.checkVisibility());
    found?.scrollIntoView({ block: "center", behavior: "instant" });
    return found;
"""
_LONGER_THAN_A_DOUBLE_TAP = 0.55


@contextmanager
def webkit(home):
    """Debian's build of it, keeping its files under `home`."""
    driver = program("WebKitWebDriver")
    options = WebKitGTKOptions()
    options.binary_location = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]
    options.add_argument("--automation")
    with _screen() as display:
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display, "LANG": "C.UTF-8"}
        with WebKitGTK(options, WebKitGTKService(driver, env=env)) as browser:
            browser.set_window_size(390, 844)
            yield browser


@contextmanager
def _screen():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


class Thumb:
    """Uses the page through Selenium, which waits for nothing by itself."""

    def __init__(self, browser):
        self.browser = browser

    def until(self, condition, what):
        return WebDriverWait(self.browser, 60, 0.1).until(lambda _: condition(), what)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.browser.execute_script(script, selector)

    def sees(self, selector, texts):
        self.until(lambda: self.texts(selector) == texts, f"{selector} never read {texts}")

    def tap(self, name="", selector="button, a, summary"):
        find = partial(self.browser.execute_script, _BRING_INTO_VIEW, selector, name)
        missing = f"Nothing to tap for {name or selector}"
        self.until(find, missing)
        # The page ignores a tap on what has only just appeared.
        time.sleep(_LONGER_THAN_A_DOUBLE_TAP)
        self.until(find, missing).click()

    def pick(self, *cards):
        for card in cards:
            self.tap(selector=f'dialog .deck > [aria-label^="{card},"]')

    def type(self, selector, text, nth=0):
        self.until(lambda: self.all(selector)[nth:], f"No {selector}")[0].send_keys(str(text))
