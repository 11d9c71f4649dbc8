"""Headless Chromium, which opens each page from a local file."""

import os
import shutil

import pytest
from helpers import need
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from spacy_featlex import write_report

OFFLINE = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


@pytest.fixture(scope="package")
def browser():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    need(chromium and driver, "Chromium or ChromeDriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in OFFLINE.split() + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


class Page:
    def __init__(self, browser, path):
        self.browser, self.path, self.run = browser, path, browser.execute_script

    def wait(self, condition):
        return WebDriverWait(self.browser, 20, 0.02).until(lambda _: condition())

    def open(self, address="", width=1100):
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        self.browser.get("about:blank")
        self.browser.get(self.path.as_uri() + address)
        self.wait(lambda: self["main"].get_attribute("aria-busy") == "false")

    def show(self, lexicon, texts=(), address="", *, width=1100, **options):
        write_report(lexicon, texts, output=self.path, **options)
        self.open(address, width)

    def __getitem__(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def moves(self, action):
        """Do something that leads to another view, and wait for that."""
        self.run("document.querySelector('main > div').id = 'old'")
        action()
        self.wait(lambda: not self.visible("#old"))

    def follow(self, text, within="body"):
        self.moves(self[within].find_element(By.LINK_TEXT, text).click)

    def press(self, text, within="main"):
        self[within].find_element(By.XPATH, f".//button[.='{text}']").click()

    def choose(self, name, text):
        self.moves(lambda: Select(self[f"[name={name}]"]).select_by_visible_text(text))

    def visible(self, selector):
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter((node) => node.checkVisibility()).map((node) => node.innerText)"""
        return [" ".join(text.split()) for text in self.run(script, selector)]

    def download(self, button, name):
        settings = {"behavior": "allow", "downloadPath": str(self.path.parent)}
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior", settings)
        self.press(button)
        self.wait((file := self.path.with_name(name)).exists)
        return self.wait(file.read_bytes)

    @property
    def focus(self):
        return self.browser.switch_to.active_element


@pytest.fixture
def page(browser, tmp_path):
    yield Page(browser, tmp_path / "report.html")
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
