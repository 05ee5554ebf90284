"""Particles that depend on how the word before them ends."""

import re

# After a final consonant, and after a vowel.
_PAIRS = (("이", "가"), ("을", "를"), ("은", "는"), ("과", "와"), ("으로", "로"), ("이라", "라"))
_RIEUL = 8
# Each digit and letter by the last syllable of its reading. A final 0 is 영, 십, 백, 천 or 만.
_READINGS = dict(
    zip(
        "0123456789abcdefghijklmnopqrstuvwxyzλρσ%",
        "영일이삼사오육칠팔구이비씨디이프지치이이이엘엠엔오피큐알스티유이유스이트다로마트",
    )
)
_WORDS = {"none": "넌", "nan": "난", "inf": "프", "true": "루", "false": "스", "rng": "지"}
# How English words are read: fit 핏, lam 램, split 스플릿, but predict 프리딕트 and error 에러.
_CLOSED_WORD = re.compile(r"([mn]|ng|[^aeiou][aeiou][ptk]|ck)$")


def _final_consonant(text: str) -> int:
    """The index of the last syllable's final consonant, 0 if it has none."""
    word = re.split(r"[^\w%]|_", re.sub(r"[^\w%]+$", "", text.lower()))[-1]
    if word in _WORDS:
        syllable = _WORDS[word]
    elif len(word) > 2 and word.isascii() and word[-1].isalpha():
        syllable = (
            "을" if word.endswith(("l", "le")) else "은" if _CLOSED_WORD.search(word) else "으"
        )
    else:
        syllable = _READINGS.get(word[-1:], word[-1:] or "으")
    return (ord(syllable) - ord("가")) % 28 if "가" <= syllable <= "힣" else 0


def josa(value: object, particle: str) -> str:
    """`josa(3, "를")` is "3을": either form of the particle may be given."""
    closed, opened = next(pair for pair in _PAIRS if particle in pair)
    final = _final_consonant(str(value))
    return f"{value}{opened if final == 0 or (final == _RIEUL and opened == '로') else closed}"
