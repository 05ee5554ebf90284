import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.core import text
from grader.core.korean import josa
from grader.core.locations import TEMPLATES
from grader.core.templating import environment, messages


@pytest.mark.parametrize(
    "expected",
    """겹이 나무가 줄로 겹으로 자리로 값을 문턱은 0이 1을 2를 3과 4와 5는 6으로 7로 8로 9가 10을
    100으로 2.5를 0.703704가 1.0이 -3이 nan이 inf가 None을 True가 k로 n을 m은 λ를 fit을 lam이 rng를
    gini는 one_se_rule을 cv_error가 predict를 50%로""".split(),  # noqa: SIM905
)
def test_particles(expected):
    particle = "으로" if expected.endswith("으로") else expected[-1]
    assert josa(expected.removesuffix(particle), particle) == expected


def test_a_particle_follows_the_last_thing_read_aloud():
    assert (josa([1, 3], "가"), josa("(2, 4)", "을")) == ("[1, 3]이", "(2, 4)를")


@given(st.text(), st.sampled_from(["이", "를", "은", "와", "으로"]))
def test_any_value_takes_a_particle(value, particle):
    assert josa(value, particle).removeprefix(value) in "이 가 을 를 은 는 과 와 으로"


@given(st.lists(st.text("가나ab,", min_size=1, max_size=12), min_size=1), st.integers(0, 16))
def test_wrapping_keeps_every_word_and_fits(words, indent):
    wrapped = " " * indent + text.wrap(" ".join(words), indent, 50)
    assert wrapped.split() == words
    assert all(text.width(line) < 50 for line in wrapped.split("\n"))


@given(st.lists(st.sampled_from(["::error::", "##[", "#", "\x1b[31m", "\n", "\r", " ", "\u202e"])))
def test_no_text_becomes_a_command_or_an_escape(pieces):
    shown = text.without_commands("\n".join(text.visible(piece * 2) for piece in pieces))
    assert "##[" not in shown and all(char.isprintable() or char == "\n" for char in shown)
    assert not any(line.lstrip().startswith("::") for line in shown.splitlines())


@pytest.mark.parametrize(
    "path", sorted((TEMPLATES / "messages").glob("*.toml")), ids=lambda p: p.stem
)
def test_every_sentence_compiles_and_leaves_particles_to_the_filter(path):
    def sentences(value):
        if isinstance(value, str):
            return [value]
        inner = value.values() if isinstance(value, dict) else value if type(value) is list else []
        return [sentence for item in inner for sentence in sentences(item)]

    for sentence in sentences(messages(path.stem)):
        environment().from_string(sentence)
        for particle in ("이 ", "가 ", "를 ", "은 ", "는 ", "과 ", "와 ", "로 ", "을 "):
            assert f"}}}}{particle}" not in sentence
