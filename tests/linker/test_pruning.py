"""A branch that an empty table rules out is not linked."""

import pytest

from tests.linker.programs import linked, seen_by, text_of

SCENE = """
    from .table import TABLE, rare
    NAMES = ["usual"]
    if TABLE:
        NAMES += [rare()]
    def only_that():
        if TABLE:
            return rare()
    def main(app):
        if TABLE and app.layout.roomy:
            app.seen.append(rare())
        elif app.layout.roomy:
            app.seen.append("else")
        app.seen += [NAMES, only_that()]
"""
RARE = "\ndef rare(): return 'seldom'"


def test_an_empty_table_links_as_if_its_branches_had_never_been_written(toy):
    program = toy.link(table="TABLE = ()" + RARE, scene=SCENE)
    assert seen_by(linked(program)) == seen_by(toy.original()) == ["else", ["usual"], None]
    assert "seldom" not in text_of(program)


@pytest.mark.parametrize(
    "table", ["TABLE = (1,)", "TABLE = ()\nTABLE += (1,)", "TABLE = []\nTABLE.append(1)"]
)
def test_a_table_with_anything_in_it_keeps_them(toy, table):
    program = toy.link(table=table + RARE, scene=SCENE)
    assert seen_by(linked(program)) == ["seldom", ["usual", "seldom"], "seldom"]


def test_a_variable_or_a_later_value_of_the_same_name_is_not_the_table(toy):
    scene = """
        from .table import TABLE
        LATER = ()
        def given(TABLE):
            if TABLE: return "argument"
        def assigned():
            TABLE = [1]
            if TABLE: return "variable"
        def rebound():
            if LATER: return "later"
        LATER = (1,)
        def main(app): app.seen += [given([1]), assigned(), rebound()]
    """
    program = toy.link(table="TABLE = ()", scene=scene)
    assert seen_by(linked(program)) == ["argument", "variable", "later"]
