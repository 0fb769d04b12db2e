import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.kept_worker import real_previews
from tests.kits import done
from tests.studio_app.studio import Studio, open_browser

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def printed_kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed") / "kit"
    with real_previews():
        done("party", "--seed", "moss", "--size", "2", "--class", "fighter", "--class", "thief", "-o", folder)
    return folder


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with Studio(tmp_path_factory.mktemp("studio")) as running:
        yield running


@pytest.fixture
def kit(studio, printed_kit, tmp_path):
    """A kit that the command line made, in the studio's folder."""
    return shutil.copytree(printed_kit, studio.folder / tmp_path.name)


@pytest.fixture(scope="module")
def window():
    """A new window costs Chromium more than most tests do, so each gets a tab. A blank one keeps it open."""
    with sync_playwright() as playwright:
        browser = open_browser(playwright) or pytest.skip("The studio's browser tests need Chromium.")
        context = browser.new_context(viewport={"width": 1280, "height": 800})
        context.new_page()
        yield context
        browser.close()


@pytest.fixture
def page(window, studio):
    """A tab that has the cookie. An error in its console, or a request to another host, fails the test."""
    faults = []
    listeners = {
        "console": lambda message: message.type == "error" and faults.append(message.text),
        "weberror": lambda fault: faults.append(str(fault.error)),
        "request": lambda request: request.url.startswith(studio.origin) or faults.append(request.url),
    }
    for event, listener in listeners.items():
        window.on(event, listener)
    window.request.get(studio.address)
    yield window.new_page()
    for tab in window.pages[1:]:
        tab.close()
    window.clear_cookies()
    for event, listener in listeners.items():
        window.remove_listener(event, listener)
    assert faults == []


@pytest.fixture
def start_page(page, studio):
    """Reached as a user first reaches it, by the address that the studio prints."""
    page.context.clear_cookies()
    page.goto(studio.address)
