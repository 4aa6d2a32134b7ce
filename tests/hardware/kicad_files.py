"""Reads KiCad's files without KiCad."""

import sexpdata


def read(path):
    def plain(node):
        if isinstance(node, list):
            return [plain(each) for each in node]
        return str(node) if isinstance(node, str) else node

    return plain(sexpdata.loads(path.read_text(encoding="utf-8"), nil=None, true=None))


def children(node, name):
    return [each for each in node if isinstance(each, list) and each[0] == name]


def first(node, name):
    return children(node, name)[0]
