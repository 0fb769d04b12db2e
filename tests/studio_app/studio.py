"""Runs the studio as a user would, and speaks to it with or without a browser."""

import json
import os
import shutil
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first is the same engine without a window's parts, and so does less."""
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_FRUGAL = ["--disable-gpu", "--disable-software-rasterizer", "--disable-smooth-scrolling"]
"""Chromium would spend its time on imitating a graphics card, and on frames that nobody sees."""


class Studio:
    def __init__(self, folder):
        self.folder = folder
        command = [sys.executable, "-m", "kitgen", "studio", str(folder), "--no-browser"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.host, self.origin = parts.netloc, f"http://{parts.netloc}"
        [self.token] = parse_qs(parts.query)["token"]

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self.process.terminate()
        self.process.communicate()

    def url(self, path="/kit", **query):
        return f"{self.origin}{path}?{urlencode(query)}"

    def request(self, path, /, body=None, headers=None, **query):
        """The status and the body. It has the token unless it is given another."""
        connection = HTTPConnection(self.host, timeout=60)
        address = f"{path}?{urlencode({'token': self.token, **query})}"
        connection.request("GET" if body is None else "POST", address, body, headers or {})
        answer = connection.getresponse()
        return answer.status, answer.read()

    def change(self, kit, edit="", **change):
        return json.loads(self.request("/change", json.dumps(change), kit=kit.name, edit=edit)[1])


def open_browser(playwright, names=_BROWSERS):
    """The machine's Chromium, or else Playwright's own. CI must have one; elsewhere there may be none."""
    found = [*map(shutil.which, names), playwright.chromium.executable_path]
    paths = [path for path in found if path and Path(path).exists()]
    assert paths or not os.environ.get("CI")
    return playwright.chromium.launch(executable_path=paths[0], args=_QUIET + _FRUGAL) if paths else None
