"""A linked program does what the original does, through the traps that renaming sets."""

from textwrap import dedent

import pytest

from tests.linker.programs import linked, seen_by, text_of

# Each has a result(). It is in a module of its own, so that it is linked across files.
TRAPS = {
    "a global hidden by an argument": """
        size = [1]
        def grown(size, more=size): return size + more
        def result(): return grown([2]), size, (lambda size: size)(3)
    """,
    "a global hidden by a class's body": """
        size, other = [1], [2]
        class Box:
            size = [3]
            both = size + other
            def measure(self, default=size, outer=other): return size, self.size, default, outer
        def result(): return Box.both, Box().measure()
    """,
    "a class's member that starts as the global of its name": """
        size = [1]
        class Box:
            size = size + [2]
            twice = size * 2
        def result(): return Box.size, Box.twice
    """,
    "a global hidden by a comprehension": """
        row = [[1, 2], [3]]
        def result():
            flat = [row for row in row for row in row]
            places = {row: n for n, row in enumerate(flat)}
            return flat, places, row, [last := n for n in flat], last
    """,
    "a global hidden by a closure": """
        count = [9]
        def outer(first):
            count = [first]
            def inner(second):
                third = [second]
                return lambda fourth: (count, first, second, third, fourth)
            return inner
        def result(): return outer(1)(2)(3), count
    """,
    "a constant hidden by a variable": """
        LIMIT = 5
        def hidden():
            for LIMIT in (7,): pass
            try: raise ValueError(LIMIT)
            except ValueError as error: return error.args
        def result(): return hidden(), LIMIT
    """,
    "more variables than there are ready names": f"""
        def result():
            {", ".join(f"v{n}" for n in range(60))} = range(60)
            return [v0, v41, v59], [(v58, extra) for extra in (1,)]
    """,
    "keyword arguments": """
        def span(first, last=9, *rest, key=1, **others): return first, last, rest, key, others
        def shadow(one, two, three, four, five, six, seven, eight, nine, key=0): return nine, key
        class Box:
            def __init__(self, width=0): self.width = width
        def result():
            return (span(last=2, first=1), span(1, 2, 3, key=4, colour=5), Box(width=3).width,
                    shadow(*range(9), key=7), sorted([1, 2], key=lambda n: -n))
    """,
    "properties and setters": """
        class Dial:
            @property
            def level(self): return self._level
            @level.setter
            def level(self, value): self._level = min(value, 5)
            @property
            def only_set(self): return None
            @only_set.setter
            def only_set(self, value): self._level = -value
        def result():
            dial, other = Dial(), Dial()
            dial.level = 9
            dial.level -= 1
            other.only_set = 2
            return dial.level, other.level
    """,
    "super() and overriding": """
        class Base:
            def __init__(self): self.first = 1
            def describe(self): return [self.first, self.extra()]
            def extra(self): raise NotImplementedError
        class Child(Base):
            def __init__(self):
                super().__init__()
                self.second = 2
            def describe(self): return super().describe() + [self.second]
            def extra(self): return 3
        def result(): return Child().describe()
    """,
    "attributes named in text": """
        class Box:
            def __init__(self): self.width, self.height = 1, 2
            def area(self): return self.width * self.height
        def result():
            box = Box()
            setattr(box, "height", 5)
            return getattr(box, "area")(), hasattr(box, "width"), getattr(box, "depth", None)
    """,
    "attributes that builtins have too": """
        class Pile:
            def __init__(self): self.items = {}
            def append(self, it): self.items[it] = 1
            def __len__(self): return len(self.items)
        def result():
            pile, plain = Pile(), []
            for each in (pile, plain): each.append(4)
            return len(pile), plain, list(pile.items.items())
    """,
    "modules that are not linked": """
        import math
        from struct import pack as packed
        class Floor:
            floor = 1
        def result():
            from binascii import hexlify
            return math.floor(2.5), Floor.floor, hexlify(packed("B", 1))
    """,
    "an exception's name": """
        class Refused(ValueError): pass
        def result(): return type(Refused()).__name__
    """,
    "constants": """
        ONE, TWO, THREE = range(1, 4)
        MASK, NAME = (1 << THREE) - ONE, "a" * TWO
        LARGE, HALF, PAIR, YES = 1 << 40, ONE / TWO, (ONE, TWO), True
        STEP = 1
        STEP += 1
        def result(): return ONE, MASK, NAME.upper(), LARGE, HALF, PAIR, YES, STEP, f"{TWO:03}"
    """,
    "negative constants": """
        BACK = -2
        def result(): return BACK**2, -BACK, 1 - BACK, BACK.to_bytes(1, "big", signed=True)
    """,
    "constants that are sequences": """
        ALONE, NUMBER = (1,), 2
        SPAN, OTHER = range(1), 3
        FIRST, *REST = 4, 5
        def result(): return ALONE, NUMBER, SPAN, OTHER, FIRST, REST
    """,
    "a table that is filled in": """
        MORE = {"b": 2}
        TABLE = {"a": 1}
        TABLE.update(MORE)
        def result(): return TABLE
    """,
    "a table that is assigned to": """
        class Box: pass
        TABLE = {}
        TABLE["a"] = [1]
        TABLE["b"] = 2
        Box.inside = TABLE
        def result(): return TABLE, Box.inside
    """,
}


@pytest.mark.parametrize("trap", TRAPS)
def test_it_gives_the_same_result(trap, toy):
    scene = "from . import traps\ndef main(app): app.seen += [traps.result(), traps.result]"
    program = toy.link(scene=scene, traps=TRAPS[trap])
    assert seen_by(linked(program)) == seen_by(toy.original())


def test_one_name_in_two_modules_is_two_things_and_an_alias_is_one(toy):
    program = toy.link(
        kernel="from .left import BOX\nKEPT = [BOX]",
        left="BOX = ['left']\nLIMIT = -3",
        right="from .left import BOX as THEIRS\nBOX = ['right']",
        scene="""
            from . import left, right
            from toy.right import THEIRS
            def main(app):
                app.seen += [left.BOX, right.BOX, THEIRS is left.BOX, left.LIMIT**2]
        """,
    )
    assert seen_by(linked(program)) == [["left"], ["right"], True, 9]


def test_constants_and_long_names_are_gone_but_fixed_ones_stay(toy):
    scene = dedent("""
        LIMIT = 41 + 1
        class Counter:
            def __init__(self, beginning): self.running_total = self.outward = beginning
        def main(app): app.seen.append(Counter(LIMIT).running_total)
    """)
    program = toy.link(scene=scene, fixed=["outward"])
    names = ("LIMIT", "Counter", "beginning", "running_total", "outward")
    assert [name for name in names if name in text_of(program)] == ["outward"]
    assert seen_by(linked(program)) == [42]
