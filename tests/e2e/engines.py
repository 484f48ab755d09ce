"""Firefox and WebKit, driven by Selenium: Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver


def _found(engine: str, *names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{engine} is not tested, because {names[0]} is not installed.")
    return path


@contextmanager
def firefox(_: Path) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _found("Firefox", "firefox", "firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(_found("Firefox", "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home: Path) -> Iterator[WebDriver]:
    program = _found("WebKit", "WebKitWebDriver")
    # The driver finds its own MiniBrowser, which has no headless mode.
    with _virtual_screen() as display:
        folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
        # Layers are painted without the emulated GPU, which need not put them on the screen either.
        painting = {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "GALLIUM_NOOP": "1"}
        environment = os.environ | folders | display | painting
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _virtual_screen() -> Iterator[dict[str, str]]:
    command = [_found("WebKit", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        assert screen.stdout
        try:
            yield {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        finally:
            screen.terminate()
