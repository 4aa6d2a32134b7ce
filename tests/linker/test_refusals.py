"""What can't be linked is refused, with its file and line."""

import pytest

from rollcall_host.errors import UserError

MAIN = "\ndef main(app): pass"
# The scene's source, the line at fault, and what is said of it.
FAULTS = [
    ("def main(app):\n from . import other", 2, "import this at the top of the file"),
    ("def main(app):\n import toy.other", 2, "import this at the top of the file"),
    ("def main(app):\n from toy.other import thing", 2, "import this at the top of the file"),
    ("from . import other\ndef main(app):\n return other", 3, "as in module.name"),
    ("from . import other\ndef main(app):\n other.nothing", 3, "toy.other has no nothing"),
    ("\nfrom .other import nothing" + MAIN, 2, "toy.other has no nothing"),
    ("\nfrom .missing import thing" + MAIN, 2, "there is no module toy.missing"),
    ("\nimport toy.missing" + MAIN, 2, "there is no module toy.missing"),
    ("def main(app):\n return nothing", 2, "nothing is not defined"),
    ("\nprint('hello')" + MAIN, 2, "must define something"),
    ("\ndef main(app:\n pass", 2, "never closed"),
    ("count = 0\ndef main(app):\n global count\n count += 1", 3, "global"),
    ("def main(app):\n def inner():\n  nonlocal app\n  app = 1", 3, "nonlocal"),
]


@pytest.mark.parametrize(("scene", "line", "problem"), FAULTS)
def test_a_fault_in_a_scene(scene, line, problem, toy):
    with pytest.raises(UserError) as refusal:
        toy.link(scene=scene, other="thing = []")
    place, _, said = str(refusal.value).partition(f", line {line}: ")
    assert place == str(toy.folder / "scene.py") and problem in said


def test_a_circle_is_named_where_it_closes_and_without_those_outside_it(toy):
    with pytest.raises(UserError) as refusal:
        toy.link(
            scene="from .one import first" + MAIN,
            one="from .two import second\nfirst = []",
            two="second = []\nfrom .one import first",
        )
    assert str(refusal.value) == (
        f"{toy.folder / 'two.py'}, line 2: these import each other: toy.one, toy.two"
    )


@pytest.mark.parametrize("scene", ["def start(app): pass", "main = 1"])
def test_a_scene_with_no_main(scene, toy):
    with pytest.raises(UserError) as refusal:
        toy.link(scene=scene)
    assert str(refusal.value) == f"{toy.folder / 'scene.py'} has no main()"


def test_a_scene_that_is_not_there(toy):
    with pytest.raises(UserError, match=r"there is no module toy\.scene"):
        toy.link()
