"""What is done to a file around the compiler changes neither its meaning nor its lines."""

import ast

import pytest

from rollcall_host.errors import UserError
from rollcall_host.linker import bytecode
from rollcall_host.linker.stripping import starts

ASSIGNMENTS = {
    "a, b = x, y": "a, b = x, y",
    "a, b = ' = (', ')'": "a, b = ' = (', ')'",
    "d[' = ('], b = x, y": "d[' = ('], b = x, y",
    "d['é'], b = 'ü', y": "d['é'], b = 'ü', y",
    "(a, b), c = (x, y), (x,)": "(a, b), c = (x, y), (x,)",
    "a, *b = *x, y": "a, *b = *x, y",
    "a, = (x,)": "a, = (x,)",
    "a = x, y": "a = (x, y)",
    "a, b = c = x, y": "a, b = c = (x, y)",
}


@pytest.mark.parametrize("statement", ASSIGNMENTS)
def test_only_the_brackets_of_a_tuple_that_is_unpacked_go(statement):
    source = ast.unparse(ast.parse(f"if x:\n {statement}"))
    bare = bytecode._with_bare_tuples(source)
    assert ast.dump(ast.parse(bare)) == ast.dump(ast.parse(source))
    assert bare == f"if x:\n    {ASSIGNMENTS[statement]}"


def _stored(text):
    """As a file holds a constant: its kind, its length, its bytes and a 0."""
    return bytes([5, len(text.encode())]) + text.encode() + b"\0"


@pytest.mark.parametrize(
    "text", ["ab", "ten letter", "eleven long", "Zoë", "✓✓✓✓✓", "a\nb", "'\"", "\0\x01", "a\x7f"]
)
@pytest.mark.parametrize("form", ["x = {!r}", "x = (1.5, ({!r}, b'raw', None), 1 << 70, 'end')"])
def test_a_text_is_a_constant_and_not_a_name(form, text):
    data = bytecode.compiled(form.format(text), "file.mpy")
    assert _stored(text) in data
    assert text not in bytecode.names_in(data)
    assert b"\x7f\x7f" not in data


def test_padding_leaves_no_trace():
    """The compiler makes constants of these anyway, since each is over ten bytes long."""
    source = "x = ('ëëëëëë', 2.5, (b'raw', ..., '✓✓✓✓'), 1 << 70)\ny = 'üüüüüü'"
    assert bytecode._padded(source).count("\\x7f") == 30
    assert bytecode.compiled(source, "file.mpy") == bytecode.compiled(source, "file.mpy", True)


def test_an_f_string_is_left_alone():
    source = ast.unparse(ast.parse("""x = f"ab{y['key']:>4}cd{z!r}\\n" """))
    assert bytecode._padded(source) == source
    assert b"\x7f\x7f" not in bytecode.compiled(source, "file.mpy")


def test_the_kernels_short_texts_are_names():
    assert "ab" in bytecode.names_in(bytecode.compiled("x = 'ab'", "file.mpy", for_good=True))


def test_no_line_moves():
    source = ast.unparse(ast.parse("x = 'a\\nb'\nclass A:\n def f(s):\n  a, b = 'cd', f'{x}\\n'"))
    changed = bytecode._with_bare_tuples(bytecode._padded(source))
    assert list(starts(ast.parse(changed))) == list(starts(ast.parse(source)))


def test_names_are_added_once_and_the_rest_is_kept():
    data = bytecode.compiled("first = 'some long constant'", "file.mpy")
    added = [f"name{number}" for number in range(200)] + ["é" * 70]
    more = bytecode.with_names(data, [*added, "first"])
    assert sorted(bytecode.names_in(more)) == sorted(bytecode.names_in(data) + added)
    assert more.endswith(data[data.index(_stored("some long constant")) :])


def test_what_a_board_cannot_run_is_refused():
    with pytest.raises(UserError, match=r"(?s)file\.mpy can't be compiled.*line 1"):
        bytecode.compiled("match x:\n    case 1:\n        pass", "file.mpy")
