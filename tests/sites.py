"""Serves a practice site, and uses it as a student does."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

expect.set_options(timeout=90_000)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """Yields its address. The server knows nothing but files."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def write(page, code):
    page.locator(".cm-content").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(code)


def check(page, code=None):
    if code:
        write(page, code)
    page.keyboard.press("Control+Enter")
    return settled(page)


def settled(page):
    page.wait_for_selector("#stop", state="hidden", timeout=90_000)
    return page.inner_text("#feedback")
