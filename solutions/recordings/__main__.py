"""`python -m solutions.recordings [ID ...]` rewrites these exercises' figure_data.npz, or all."""

import sys
from pathlib import Path
from typing import Any

import numpy as np

from solutions.recordings.figures import RECORDERS

EXERCISES = Path(__file__).resolve().parents[2] / "exercises"

if unknown := [name for name in sys.argv[1:] if name not in RECORDERS]:
    sys.exit(f"Nothing is recorded for {', '.join(unknown)}. Choose from: {', '.join(RECORDERS)}")
for name in sys.argv[1:] or RECORDERS:
    path = EXERCISES / name / "figure_data.npz"
    arrays: dict[str, Any] = RECORDERS[name]()
    np.savez_compressed(path, **arrays)
    print(f"{name}: {path.stat().st_size:,} bytes")
