"""Weights as people type them, and the weighted total. Fractions keep ties and rounding exact."""

import math
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from grader.findings import UserError

_WEIGHT = re.compile(r"(\d{1,9}(\.\d{1,20})?|\.\d{1,20})%?", re.ASCII)


@dataclass
class Weights:
    values: list[Fraction]
    are_percentages: bool = False

    @property
    def whole(self) -> Fraction:
        return sum(self.values, Fraction())


def _words(text: str) -> list[str]:
    plain = re.sub(r"\s+%", "%", unicodedata.normalize("NFKC", text))
    return re.findall(r"[^\s,:]+", plain)


def looks_like_weights(text: str) -> bool:
    return all(word == "%" or _WEIGHT.fullmatch(word.lstrip("-")) for word in _words(text))


def read_weights(text: str | None, names: list[str]) -> Weights:
    """One for each assignment's name; equal if none are given."""
    if text is None:
        return Weights([Fraction(1)] * len(names))
    words = _words(text)
    for word in words:
        if not _WEIGHT.fullmatch(word) or not Fraction(word.removesuffix("%")):
            raise UserError("term.bad_weight", given=word)
    if len(words) != len(names):
        raise UserError("term.weight_count", count=len(words), names=names)
    with_sign = [word for word in words if word.endswith("%")]
    if 0 < len(with_sign) < len(words):
        raise UserError("term.mixed_weights", given=text)
    return Weights([Fraction(word.removesuffix("%")) for word in words], bool(with_sign))


def best_total(
    shares: list[Fraction], weights: list[Fraction], drop: int
) -> tuple[Fraction, list[int]]:
    """The highest weighted mean without `drop` of the shares, and the places of those.

    With unequal weights the lowest share may not be the one to drop. Dinkelbach's method drops
    what pulls the present mean down most, until the mean stops rising: exact, in a few rounds.
    """
    places = range(len(shares))

    def mean_without(dropped: list[int]) -> Fraction:
        kept = [place for place in places if place not in dropped]
        earned = sum((weights[place] * shares[place] for place in kept), Fraction())
        return earned / sum(weights[place] for place in kept)

    mean = mean_without([])
    if not drop:
        return mean, []
    # The mean of all is a safe start: dropping the lowest shares never lowers it.
    while True:
        pulls = [weights[place] * (shares[place] - mean) for place in places]
        dropped = sorted(sorted(places, key=pulls.__getitem__)[:drop])
        better = mean_without(dropped)
        if better == mean:
            return mean, dropped
        mean = better


def rounded(value: Fraction) -> float:
    """To two places, and a half goes up, as in a spreadsheet."""
    return math.floor(value * 100 + Fraction(1, 2)) / 100
