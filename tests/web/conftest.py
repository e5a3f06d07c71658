"""A real server and a real browser."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright


class Server:
    def __init__(self):
        self.port = 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "literary_scrabble", "serve", "--no-open"]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port)], stdout=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().split()[-1]
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def stop(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def server(browser, home):
    running = Server()
    yield running
    running.stop()


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(
            "the browser tests need Chromium on the PATH"
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(params=[390, 1280])
def page(request, browser, server):
    """Fails the test on any console error, or if the page is wider than the window."""
    width = request.param
    viewport = {"width": width, "height": 844}
    with browser.new_context(
        base_url=server.address, viewport=viewport, has_touch=width < 500
    ) as context:
        page = context.new_page()
        page.errors = []
        page.on("console", lambda m: m.type == "error" and page.errors.append(m.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("request", lambda r: r.url.startswith(server.address) or page.errors.append(r.url))
        yield page
        assert page.errors == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
