"""Puts each definition into a file, so that a scene loads all that it reaches, and nothing else.

What several scenes reach could be copied into each, which fills the drive, or be put in a file for
just those scenes, which each must take time to find. So such files are made, the greatest saving
first, until a scene has as many as it may. The rest is copied.
"""

import ast
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from .definitions import Definition
from .reach import needs, reached

KERNEL = "kernel"
_MOST_SHARED = 5  # files that one scene loads, besides its own
_LEAST_SAVING = 1500  # bytes of the drive, for which a shared file is worth making


@dataclass(eq=False)
class File:
    name: str
    definitions: set[Definition]
    beside: "list[File]"  # the files that are loaded whenever it is, which it may import from


@cache
def _size(definition: Definition) -> int:
    """Roughly, in bytes of bytecode."""
    nodes = [node for statement in definition.statements for node in ast.walk(statement)]
    texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
    letters = sum(len(text) for text in texts if isinstance(text, str | bytes))
    return letters + 2 * sum(isinstance(node, ast.expr) for node in nodes)


def _own(roots: list[Definition]) -> set[Definition]:
    return {definition for definition in reached(roots) if not definition.is_import}


class _Placing:
    def __init__(self, kernel: File, scenes: dict[str, list[Definition]]) -> None:
        self._kernel = kernel
        self.left = {name: _own(roots) - kernel.definitions for name, roots in scenes.items()}
        self.loads: dict[str, list[File]] = {name: [kernel] for name in scenes}
        every = set().union(*self.left.values())
        self._needs = {it: {n for n in needs(it) if not n.is_import} for it in every}

    def best(self) -> tuple[int, tuple[str, ...], set[Definition]]:
        """The saving, the scenes and the contents of the file that is most worth making now."""
        roomy = [name for name in self.left if len(self.loads[name]) <= _MOST_SHARED]
        groups = {
            frozenset(name for name in roomy if definition in self.left[name])
            for definition in self._needs
        }
        groups |= {one & other for one, other in combinations(groups, 2)}
        offers = [self._offer(tuple(sorted(group))) for group in groups if len(group) > 1]
        return max(offers, key=lambda offer: offer[:2], default=(0, (), set()))

    def common(self, scenes: tuple[str, ...]) -> list[File]:
        loads = [self.loads[name] for name in scenes]
        return [file for file in loads[0] if all(file in files for files in loads)]

    def _offer(self, scenes: tuple[str, ...]) -> tuple[int, tuple[str, ...], set[Definition]]:
        contents = set.intersection(*(self.left[name] for name in scenes))
        at_hand = set().union(*(file.definitions for file in self.common(scenes)))
        # Less whatever needs something that these scenes get from different files.
        while lacking := {it for it in contents if self._needs[it] - contents - at_hand}:
            contents -= lacking
        return sum(map(_size, contents)) * (len(scenes) - 1), scenes, contents


def place(kernel_roots: list[Definition], scenes: dict[str, list[Definition]]) -> list[File]:
    """The kernel's file, the shared ones, and one for each scene. None has a definition twice."""
    files = [File(KERNEL, _own(kernel_roots), [])]
    placing = _Placing(files[0], scenes)
    while (best := placing.best())[0] >= _LEAST_SAVING:
        _, group, contents = best
        files.append(File(f"shared{len(files)}", contents, placing.common(group)))
        for name in group:
            placing.left[name] -= contents
            placing.loads[name].append(files[-1])
    return files + [File(name, placing.left[name], placing.loads[name]) for name in scenes]
