"""`verify --sandbox wasm`: the same grades with 32-bit integers."""

import pytest

from grader.authoring.verify import verify
from tests.support import run, write_files

pytestmark = pytest.mark.slow

STUB = '''def squares(counts):
    """제곱의 합

    >>> squares(np.array([1, 2]))
    5.0
    """
    raise NotImplementedError
'''
TEST = """import numpy as np
from hypothesis import given, strategies as st
from grader.authoring.properties import call, pinned, worth

@worth(1, "값")
@given(st.lists(st.integers(0, LARGEST), min_size=1, max_size=5).map(np.array).map(call))
@pinned(call(np.array([LARGEST, 1])))
def test_value(answer, problem):
    answer.must_match(problem)
"""


@pytest.mark.parametrize("name", ["proximity", "ridge_loo"])
def test_samples_get_the_native_status_score_and_name(course, name):
    assert verify(course.root, name, course.hidden_seed, with_files=False, portable=True) == []


def test_it_finds_what_would_overflow_there(tmp_path):
    reference = "def squares(counts):\n    return float((counts * counts).sum())\n"
    style = "import numpy as np\ndef from_a_list(counts):\n"
    style += "    return float((np.array(counts.tolist()) ** 2).sum())\n"
    write_files(
        tmp_path,
        {
            "exercises/course.toml": 'title = "예시"',
            "exercises/squares/squares.py": f"import numpy as np\n\n\n{STUB}",
            "solutions/seed.txt": "12345678901",
            "solutions/squares/squares.py": reference,
            "solutions/squares/styles.py": style,
            "solutions/squares/test_squares.py": TEST.replace("LARGEST", "10**5"),
        },
    )
    done = run("verify", "--course", tmp_path, "--sandbox", "wasm")
    told = " ".join(done.stdout.split())
    assert "결과가 다릅니다: from_a_list" in told and "astype(int)로 받는" in told, told

    # Where the due value itself is such an integer, no class is graded there.
    write_files(tmp_path, {"solutions/squares/squares.py": reference.replace("float", "int")})
    write_files(tmp_path, {"class/a.py": reference})
    grade = "grade", tmp_path / "class", "--out", tmp_path / "out", "--course", tmp_path
    done = run(*grade, "--sandbox", "wasm")
    assert done.returncode == 2 and "21억" in done.stderr and "squares" in done.stderr
