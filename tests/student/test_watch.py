"""`grader watch`, through a real terminal of 80 columns."""

import os
import sys

import pytest

from tests.support import GRADER, NEIGHBOUR, RIGHT, WITHOUT_SQRT_K, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_saving_is_enough(kit):
    import pexpect
    import pyte

    screen = pyte.Screen(80, 40)
    feed = pyte.ByteStream(screen).feed
    env = {**os.environ, **kit.env, "TERM": "xterm", "PYTHONUTF8": "1"}
    arguments = [*GRADER[1:], "watch", "--only", "212"]
    terminal = pexpect.spawn(GRADER[0], arguments, cwd=kit.folder, env=env, dimensions=(40, 80))

    def sees(*words):
        def look():
            if terminal.expect([b"(?s).+", pexpect.TIMEOUT], timeout=0.05) == 0:
                feed(terminal.after)
            return all(word in "\n".join(screen.display) for word in (*words, "q 끝내기"))

        wait_until(look)
        return "\n".join(screen.display)

    try:
        sees("exercises/cv_error.py", "0 / 2문제")
        terminal.send("h")
        assert "힌트 2/3" not in sees("힌트 1/3")
        terminal.send("ㅗ")
        sees("힌트 1/3", "힌트 2/3")

        kit.write("cv_error", NEIGHBOUR)
        assert "힌트 1/3" not in sees("cv_error 통과!", "exercises/one_se_rule.py", "1 / 2문제")

        # As editors save: a new file, renamed over the old.
        (kit.folder / "exercises/.new").write_text(WITHOUT_SQRT_K, encoding="utf-8")
        (kit.folder / "exercises/.new").replace(kit.folder / "exercises/one_se_rule.py")
        sees("√k로 나누지")
        kit.write("one_se_rule", RIGHT)
        sees("고른 문제를 모두 통과", "2 / 2문제")
        kit.write("cv_error", "def cv_error(:")
        sees("SyntaxError", "1 / 2문제")

        terminal.send("q")
        terminal.expect(pexpect.EOF, timeout=60)
        assert terminal.getecho()
        assert terminal.wait() == 0
    finally:
        terminal.close(force=True)


def test_an_exercises_name_is_enough(kit):
    import pexpect

    env = {**os.environ, **kit.env, "PYTHONUTF8": "1"}
    arguments = [*GRADER[1:], "watch", "one_se_rule"]
    with pexpect.spawn(GRADER[0], arguments, cwd=kit.folder, env=env, encoding="utf-8") as terminal:
        terminal.expect("0 / 1문제", timeout=120)
        assert "exercises/one_se_rule.py" in terminal.before
