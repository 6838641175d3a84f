"""The installations that stories run on. `./build.sh e2e` builds what they start."""

import pytest
from chromium import Chromium
from desktop import Desktop, x_server
from firefox import Firefox
from playwright.sync_api import sync_playwright
from webkit import WebKit


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def display():
    with x_server() as name:
        yield name


@pytest.fixture
def desktop(display, tmp_path):
    desktop = Desktop(display, tmp_path / "home")
    yield desktop
    desktop.kill()


@pytest.fixture
def chromium(playwright, tmp_path):
    chromium = Chromium(playwright, tmp_path / "chromium")
    yield chromium
    chromium.kill()
    assert chromium.errors == []


@pytest.fixture
def chromium_with_webgl(playwright, tmp_path):
    chromium = Chromium(playwright, tmp_path / "webgl", webgl=True)
    yield chromium
    chromium.kill()
    assert chromium.errors == []


@pytest.fixture
def firefox(display, tmp_path):
    firefox = Firefox(display, tmp_path / "firefox")
    yield firefox
    firefox.kill()


@pytest.fixture
def webkit(display, tmp_path):
    webkit = WebKit(display, tmp_path)
    yield webkit
    webkit.kill()


@pytest.fixture(params=["desktop", "chromium"])
def luukku(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["desktop", "chromium", "firefox"])
def on_disk(request):
    """Those whose saves outlast a kill."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["desktop", "chromium", "firefox", "webkit"])
def everywhere(request):
    return request.getfixturevalue(request.param)
