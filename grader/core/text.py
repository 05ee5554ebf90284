"""Users' text made harmless, and text fitted to a terminal, where Hangul is two columns wide."""

import re
import unicodedata

WIDTH = 80
_INVISIBLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """One line in which escape codes and direction marks show as what they are."""
    return _INVISIBLE.sub(lambda match: ascii(match[0])[1:-1], text)


def without_commands(text: str) -> str:
    """GitHub Actions obeys `::` at the start of a log line, and `##[` anywhere in one."""
    return re.sub(r"(?m)^([^\S\n]*)::", r"\1\\::", text).replace("##[", "##\\[")


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def pad(text: object, columns: int, right: bool = False) -> str:
    spaces = " " * (columns - width(str(text)))
    return f"{spaces}{text}" if right else f"{text}{spaces}"


def wrap(text: str, indent: int, columns: int | None, separator: str = " ") -> str:
    """Breaks at separators only. The first line is not indented; None breaks nowhere."""
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(separator)
        for word in words:
            if columns and indent + width(line + separator + word) >= columns and line.strip():
                lines.append((line + separator).rstrip())
                line = word
            else:
                line += separator + word
        lines.append(line)
    return ("\n" + " " * indent).join(lines)


def as_notebook_commands(text: str) -> str:
    """`grader figure gini` becomes `figure(gini)`, which is what one types in a cell."""
    text = re.sub(r"grader (check|hint|figure) ([A-Za-z]\w*)", r"\1(\2)", text, flags=re.ASCII)
    return text.replace("grader list", "check()")


def as_site_commands(text: str) -> str:
    """`grader figure gini` becomes the name of the site's button for it."""
    buttons = {"check": "검사", "hint": "힌트", "figure": "강의 데이터로 실행"}
    command = r"(?:`|<code>)?grader (check|hint|figure) [A-Za-z]\w*(?:`|</code>)?(?:\s*명령)?"
    return re.sub(command, lambda match: f"[{buttons[match[1]]}] 버튼", text, flags=re.ASCII)


def shared_start(texts: list[str]) -> str:
    shared = ""
    for characters in zip(*texts):
        if len(set(characters)) > 1:
            break
        shared += characters[0]
    return shared
