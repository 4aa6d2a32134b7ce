"""A large scene lets go of what it needed only to open, and of nothing that it needs later."""

from textwrap import dedent

import pytest

from tests.linker.importer import Importer
from tests.linker.programs import linked, new_app, seen_by

# Each opens the scene with begin(app), and leaves something in `app.seen` that needs late().
LATER = {
    "a method": """
        class Screen:
            def __call__(self): return late()
        def begin(app): app.seen.append(Screen())
    """,
    "an inherited method": """
        class Base:
            def __call__(self): return late()
        class Screen(Base): pass
        def begin(app): app.seen.append(Screen())
    """,
    "a lambda": "def begin(app): app.seen.append(lambda: late())",
    "a closure": """
        def begin(app):
            def then(): return late()
            app.seen.append(then)
    """,
    "a generator": """
        def steps(): yield late()
        def begin(app): app.seen.append(steps().__next__)
    """,
    "a generator expression": "def begin(app): app.seen.append((late() for _ in 'a').__next__)",
    "a function that is handed on": """
        def then(): return late()
        def begin(app): app.seen.append(then)
    """,
    "a function in a table": """
        def then(): return late()
        TABLE = {"then": then}
        def begin(app): app.seen.append(TABLE["then"])
    """,
    "a function that a method stores": """
        class Keeper:
            def take(self, app, then): app.seen.append(then)
        def then(): return late()
        def begin(app): Keeper().take(app, then)
    """,
    "a function that a method calls later": """
        class Keeper:
            def take(self, app, then): app.seen.append(lambda: then())
        def then(): return late()
        def begin(app): Keeper().take(app, then)
    """,
    "a function that hands itself on": """
        def begin(app=None):
            return app.seen.append(begin) if app else late()
    """,
}


@pytest.mark.parametrize("way", LATER)
def test_what_can_run_later_is_kept(way, toy):
    program = toy.link(
        helpers="def deep(): return 'late'\ndef late(): return deep()",
        opening="from .helpers import late\n" + dedent(LATER[way]),
        scene="from .opening import begin\ndef main(app): begin(app)",
    )
    assert seen_by(linked(program)) == ["late"]


def _texts_in(module):
    """Those of the functions that it still has."""
    functions = [it for it in vars(module).values() if hasattr(it, "__code__")]
    return {text for it in functions for text in it.__code__.co_consts if isinstance(text, str)}


@pytest.mark.parametrize("roomy", [True, False])
def test_the_opening_goes_and_so_does_the_compact_layout_on_a_roomy_panel(roomy, toy):
    program = toy.link(
        roomy="def draw(): return 'roomy'",
        compact="def draw(): return 'compact'",
        scene="""
            from . import compact, roomy
            def read(): return "opening"
            class Screen:
                def __init__(self, app): self.wide = app.layout.roomy
                def __call__(self): return roomy.draw() if self.wide else compact.draw()
            def main(app): app.seen += [read(), Screen(app)]
        """,
    )
    scene = Importer(program).load("scene")
    assert _texts_in(scene) >= {"opening", "roomy", "compact"}
    scene.main(app := new_app(roomy))
    assert _texts_in(scene) & {"opening", "compact"} == (set() if roomy else {"compact"})
    assert app.seen[1]() == ("roomy" if roomy else "compact")


@pytest.mark.parametrize(
    "large, change, kept",
    [(False, "pass", False), (True, "pass", True), (False, "app.apply_settings()", True)],
)
def test_the_large_view_goes_unless_it_is_on_or_the_scene_can_turn_it_on(large, change, kept, toy):
    program = toy.link(
        large="def draw(): return 'large'",
        scene=f"""
            from . import large
            class Screen:
                def __call__(self, app):
                    {change}
                    return large.draw()
            def main(app): app.seen.append(Screen())
        """,
    )
    scene = Importer(program).load("scene")
    scene.main(new_app(large=large))
    assert ("large" in _texts_in(scene)) == kept


def test_a_function_goes_that_was_only_lent_to_a_method(toy):
    program = toy.link(
        scene="""
            def read(): return "opening"
            class Session:
                def resume(self, parse): return parse()
            def main(app): app.seen.append(Session().resume(read))
        """,
    )
    scene = Importer(program).load("scene")
    scene.main(app := new_app())
    assert app.seen == ["opening"] and "opening" not in _texts_in(scene)
