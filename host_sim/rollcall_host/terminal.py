"""Whatever a command prints reaches the terminal as text: nothing is obeyed, and nothing fails."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

_UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f"
    r"\u202a-\u202e\u2066-\u2069"  # these turn the writing round
    r"\ud800-\udfff]"  # the bytes of a file name that is in no known encoding
    r"(?<!\A\r)(?!(?<=\r)\n)"  # but a progress bar's writes begin with CR, and CSV has CR LF
)


class _PlainText:
    """Stands in for a stream, and spells out what it can't show, as \\x1b or \\u00e9."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        shown = _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)
        try:
            self._stream.write(shown)
        except UnicodeEncodeError:
            encoding = self._stream.encoding
            self._stream.write(shown.encode(encoding, "backslashreplace").decode(encoding))
        return len(text)


@contextmanager
def plain_text() -> Iterator[None]:
    """Guard standard output and standard error. A stream that was closed acts as an empty one."""
    with ExitStack() as stack:
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:
                setattr(sys, name, stack.enter_context(open(os.devnull, mode, encoding="utf-8")))
                stack.callback(setattr, sys, name, None)
        out, err = (cast(TextIO, _PlainText(each)) for each in (sys.stdout, sys.stderr))
        with redirect_stdout(out), redirect_stderr(err):
            yield
