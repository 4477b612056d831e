"""Drives the pages in real browsers, with real keys, clicks and taps."""

import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).parents[2]
DESKTOP, PHONE = (1366, 768), (390, 844)

# JavaScript for whether the sentence lies wholly in its box, on a phone's screen.
SENTENCE_FITS = """(() => {
    const range = document.createRange(), box = all('#sentence')[0].getBoundingClientRect();
    range.selectNodeContents(all('#sentence')[0]);
    const text = range.getBoundingClientRect();
    return text.top >= box.top - 1 && text.bottom <= box.bottom + 1
      && text.left >= 0 && text.right <= 390
      && text.bottom <= all('footer')[0].getBoundingClientRect().top
      && document.documentElement.scrollWidth <= 390;
})()"""


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.enable_bidi = True
    for flag in ["--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage"]:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.enable_bidi = True
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class Page:
    """The browser's one tab."""

    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def open(self, address, size=DESKTOP):
        self.driver.get("about:blank")
        viewport = {"width": size[0], "height": size[1]}
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, viewport)
        self.driver.get(address)
        self.settle()

    def settle(self):
        """Waits until the playground has had its replies."""
        self.wait(lambda: self.run("return document.body.getAttribute('aria-busy')") != "true")

    def wait(self, condition):
        WebDriverWait(self.driver, 60, poll_frequency=0.02).until(lambda _: condition())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def text(self, selector):
        [text] = self.texts(selector)
        return text

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def press_shifted(self, key):
        shift = webdriver.Keys.SHIFT
        webdriver.ActionChains(self.driver).key_down(shift).send_keys(key).key_up(shift).perform()

    def centre_of(self, selector, index=0):
        """Scrolls to it, if it is out of sight or under a bar."""
        return self.run(
            """const element = document.querySelectorAll(arguments[0])[arguments[1]];
            if (innerWidth < 800) element.scrollIntoView({block: 'center'});
            const {x, y, width, height} = element.getBoundingClientRect();
            return [Math.round(x + width / 2), Math.round(y + height / 2)];""",
            selector,
            index,
        )

    def point(self, *spots, press=False, kind="mouse"):
        """Moves through the spots, perhaps with the button or a finger down."""
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*spots[0])
        if press:
            actions.pointer_action.pointer_down()
        for spot in spots[1:]:
            actions.pointer_action.move_to_location(*spot)
        if press:
            actions.pointer_action.pointer_up()
        actions.perform()

    def click(self, selector, index=0, kind="mouse"):
        # A reply to what was typed may still move things. A search, which may never end, will not.
        is_reading = "return document.querySelector('[aria-busy=true] #busy[hidden]') !== null"
        self.wait(lambda: not self.run(is_reading))
        self.point(self.centre_of(selector, index), press=True, kind=kind)
        self.settle()

    def step(self):
        return int(self.text("#position").split()[1].replace(",", ""))

    def at_every_step(self, expression, most=2000):
        """The value of some JavaScript at each step from here on. It may call all(selector)."""
        return self.run(
            f"""const all = (selector) => [...document.querySelectorAll(selector)];
            const values = [];
            while (values.length < {most}) {{
              values.push({expression});
              if (all('#step')[0].getAttribute('aria-disabled') === 'true') break;
              all('#step')[0].click();
            }}
            return values;"""
        )


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(request):
    driver = start_chromium() if request.param == "chromium" else start_firefox()
    driver.set_script_timeout(300)
    errors = []
    driver.script.add_javascript_error_handler(lambda entry: errors.append(entry.text))
    yield driver, errors
    driver.quit()


@pytest.fixture
def page(browser):
    driver, errors = browser
    errors.clear()
    yield Page(driver)
    assert errors == []


@pytest.fixture(scope="session")
def gavotte():
    """Runs the program in the top folder, and returns what it has printed."""

    def run(*arguments, text=""):
        command = [ROOT / "build/release/bin/gavotte", *arguments]
        ended = subprocess.run(command, input=text, text=True, capture_output=True, cwd=ROOT)
        assert ended.returncode in (0, 1), ended.stderr
        return ended.stdout

    return run
