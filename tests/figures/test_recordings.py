"""The figures' recorded data are what the recorders give today, and stay small."""

import json

import numpy as np
import pytest

from exercises.lectures.record import recorded
from solutions.recordings.figures import RECORDERS
from tests.support import ROOT

FILES = sorted(ROOT.glob("exercises/*/figure_data.npz"))


def rounded_trees(text):
    return json.loads(text.item(), parse_float=lambda number: round(float(number), 9))


@pytest.mark.parametrize("name", RECORDERS)
@pytest.mark.slow
def test_the_recording_is_current(name):
    stale = f"run `python -m solutions.recordings {name}`"
    stored, fresh = recorded(ROOT / "exercises" / name / "figure.py"), RECORDERS[name]()
    assert stored.keys() == fresh.keys(), stale
    for key, due in fresh.items():
        assert stored[key].shape == due.shape, stale
        # Not bit for bit, since linear algebra rounds differently from machine to machine.
        if key == "trees":
            assert rounded_trees(stored[key]) == rounded_trees(due), stale
        else:
            tolerance = 1e-6 if due.dtype == np.float32 else 1e-9
            np.testing.assert_allclose(stored[key], due, rtol=0, atol=tolerance, err_msg=stale)


def test_every_recording_has_a_recorder():
    assert [path.parent.name for path in FILES] == sorted(RECORDERS)


def test_the_recordings_add_little_to_a_kit():
    assert sum(path.stat().st_size for path in FILES) < 2_000_000
