"""The desk as its user meets it: by its pages and forms."""

import signal
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from bs4 import BeautifulSoup
from msgspec import msgpack

from grader.classroom.review.applying import apply_decisions
from grader.classroom.review.desk import Desk
from grader.classroom.review.server import make_application
from grader.classroom.review.snapshot import Snapshot
from tests.support import GRADER


def why(text, exercise="one_se_rule"):
    return f'\nwhy_{exercise} = r"""\n{text}\n"""\n'


class _KeeperInLine:
    """Applies each decision before the request returns, so that no test has to wait."""

    problem = ""

    def __init__(self, out):
        self._out = out
        self.nudge()

    def nudge(self):
        self.snapshot = msgpack.decode(apply_decisions(self._out, {}, False), type=Snapshot)


class Page:
    def __init__(self, client, response):
        self._client, self.status = client, response.status_code
        self._address = response.request.full_path
        self.html = BeautifulSoup(response.text, "html.parser")
        self.text = " ".join(self.html.main.get_text(" ").split())

    def follow(self, words):
        link = next(a for a in self.html.select("a") if words in a.get_text())
        return Page(self._client, self._client.get(link["href"], follow_redirects=True))

    def press(self, words, within="", **fields):
        """Sends a button's form as a browser would, with these fields changed."""
        button = next(b for b in self.html.select(f"{within} button") if words in b.get_text())
        form, data = button.find_parent("form"), {}
        for field in [*form.select("input[name]:not([disabled])"), button]:
            if field.get("name") and (field.get("type") != "checkbox" or "checked" in field.attrs):
                data.setdefault(field["name"], []).append(field.get("value", ""))
        address = form.get("action", self._address)
        response = self._client.post(address, data=data | fields, follow_redirects=True)
        return Page(self._client, response)


class Reviewer:
    def __init__(self, out, name="교수"):
        self.keeper = _KeeperInLine(out)
        self.client = make_application(Desk(out, name, self.keeper)).test_client()

    def open(self, address="/", **query):
        response = self.client.get(address, query_string=query or None, follow_redirects=True)
        return Page(self.client, response)

    def student(self, label):
        return self.open("/student", label=label)

    def score(self, label, score, reason="부분 점수", exercise="one_se_rule"):
        form = f'form[data-exercise="{exercise}"]'
        return self.student(label).press("기", form, score=str(score), reason=reason)


@contextmanager
def served(out, *options):
    """The real command. Gives its process and its link."""
    command = [*GRADER, "review", str(out), "--no-browser", "--name", "교수", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            link = process.stdout.readline().strip()
            assert urlsplit(link).hostname == "127.0.0.1", link
            yield process, link
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(60)


def send(link, address="", form=None, **headers):
    """The status, the body and any redirect, with no browser between."""
    parts = urlsplit(link)
    if form:
        headers = {"Origin": f"http://{parts.netloc}", **headers}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
    connection = HTTPConnection(parts.netloc, timeout=60)
    headers = {name: value for name, value in headers.items() if value}
    path = address if address.startswith("/") else parts.path + address
    connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
    response = connection.getresponse()
    return response.status, response.read().decode(), response.getheader("Location")
