"""Which methods leave their class, and which must not."""

import pytest

from tests.linker.programs import linked, seen_by, text_of

# The kernel has the class and calls none of its methods, so each may go with the scene.
KERNEL = "from .boxes import Box\nLASTING = [Box]"


def _link(toy, boxes, expression):
    scene = f"""
        from . import boxes
        from .boxes import Box
        def main(app): app.seen.append({expression})
    """
    program = toy.link(kernel=KERNEL, boxes=boxes, scene=scene)
    assert seen_by(linked(program)) == seen_by(toy.original())
    return program


def test_a_method_that_nothing_names_is_dropped_with_all_that_only_it_needs(toy):
    boxes = """
        def helper(): return "unwanted helper"
        class Box:
            def __repr__(self): return "special"
            def unused(self): return self.also_unused(), helper()
            def also_unused(self): return "unwanted method"
    """
    assert "unwanted" not in text_of(_link(toy, boxes, "repr(Box())"))


def test_a_method_that_only_a_scene_calls_goes_with_that_scene(toy):
    boxes = """
        class Box:
            def __init__(self): self.size = 2
            def label(self, first, *rest, last=0): return "moved", self.size, first, rest, last
    """
    files = _link(toy, boxes, "Box().label(*[1, 2], last=3)").files
    assert [name for name, file in files.items() if "moved" in file.source] == ["scene"]


STAYING = {
    "it is overridden": (
        """
        class Box:
            def label(self): return "stays"
        class Crate(Box):
            def label(self): return "crate"
        """,
        "[it.label() for it in (Box(), boxes.Crate())]",
    ),
    "an attribute has its name": (
        """
        class Box:
            def label(self): return "stays"
        class Crate:
            def __init__(self): self.label = lambda: "crate"
        """,
        "[it.label() for it in (Box(), boxes.Crate())]",
    ),
    "a builtin has its name": (
        "class Box:\n def upper(self): return 'stays'",
        "[it.upper() for it in (Box(), 'text')]",
    ),
    "it is handed on": ("class Box:\n def label(self): return 'stays'", "Box().label"),
    "it is named in text": (
        "class Box:\n def label(self): return 'stays'",
        "(Box().label(), getattr(Box(), 'label')())",
    ),
    "it is static": ("class Box:\n @staticmethod\n def label(): return 'stays'", "Box().label()"),
    "its default is in the class": (
        "class Box:\n SIZE = [1]\n def label(self, size=SIZE): return 'stays', size",
        "Box().label()",
    ),
    "its keyword's default is in the class": (
        "class Box:\n SIZE = [1]\n def label(self, *, size=SIZE): return 'stays', size",
        "Box().label()",
    ),
    "it calls super()": (
        "class Box(list):\n def label(self): return 'stays', super().__len__()",
        "Box().label()",
    ),
    "it is called through super()": (
        """
        class Box:
            def __init__(self): self.size = 2
            def label(self): return "stays", self.size
        class Crate(Box):
            def title(self): return super().label()
        """,
        "boxes.Crate().title()",
    ),
    "it is called on its class": (
        "class Box:\n def label(self): return 'stays'",
        "Box.label(Box())",
    ),
    "its class is in a function": (
        """
        def Box(size):
            class Inner:
                def label(self): return "stays", size
            return Inner()
        """,
        "Box(2).label()",
    ),
}


@pytest.mark.parametrize("reason", STAYING)
def test_a_method_stays_in_its_class_if(reason, toy):
    assert "stays" in _link(toy, *STAYING[reason]).files["kernel"].source
