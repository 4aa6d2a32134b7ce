"""A link is read whatever a mail or chat program has done to it, and is never taken for another."""

import html
import quopri
from urllib.parse import quote

import pytest

from rollcall.play.session import Verdict
from rollcall.sharing import reading
from rollcall.sharing.link import link
from rollcall.sharing.text import share
from rollcall.sheet.parsing import parse
from tests.sharing.test_links import GAME, LINK, PAYLOAD, SITE, fault

OTHER = link(parse("S1P042517-FHG1LngKEJsiIdMBDC2A"), SITE)
MESSAGE = "\U0001f7e9\U0001f7e8\n" + "\n".join(share(parse(GAME), SITE, None, Verdict(0, False, 3)))
SIGNATURE = "\n-- \nAnn, room #R2-14, #r1-b, R&D; 100% sure=yes"


@pytest.mark.parametrize(
    "inside",
    ["\n| ", "\r\n> > ", "\n: ", "\n# ", "\n  Ann> ", "=\r\n", "=\n", "=", "=\n> ", "=20\r\n"]
    + ["\u200c", "\u200d", "\u202a", "\u2066", "\ufe0f", "\u034f", "\u2028", "\udc80", "*", "_"]
    + ["%E2%80%8B", "%0D%0A", "%2520", "=E2=80=8B", "&shy;", "&#8203;", "&#xFEFF;", "\n&gt; "]
    + ["<wbr>", "<br />\n", "<wb=\r\nr>", "&amp;nbsp;"],
)
def test_it_is_read_with_this_at_any_place_in_it(inside):
    for at in range(len(LINK) + 1):
        assert reading.read(LINK[:at] + inside + LINK[at:] + SIGNATURE).text() == GAME, at


@pytest.mark.parametrize(
    "text",
    [
        SIGNATURE + "\n" + LINK,
        LINK + "thanks",
        f"{LINK[:60]} {LINK}",
        quopri.encodestring((MESSAGE.replace("\n", " ") + SIGNATURE).encode()).decode(),
        html.escape(f'<a href="{LINK}">{LINK}</a>'),
        LINK.replace("#", "&#35;").replace("-", "&#x2D;"),
        LINK.replace("-", "&ndash;"),
        quote(LINK.replace("-", "\u2011")),
        LINK.replace("0x9", "0\u00d79"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in LINK),
        f"https://example.com/url?u=https-3A__example.org_-23{PAYLOAD.replace('-', '-2D')}&d=Dw",
    ],
)
def test_it_is_read_when_encoded_or_among_other_text(text):
    assert reading.read(text).text() == GAME


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Ann, room #R2-14", reading.NOT_A_LINK),
        (f"room #R2-14\n{LINK[:-9]}", reading.CUT),
        (f"{LINK[:60]}\n| {LINK[60:].replace('x150x', 'x151x')}", reading.ALTERED),
        (f"{OTHER[:-9]}\n> {LINK}", reading.SEVERAL),
        (f"{OTHER[:50]}=\n{OTHER[50:]}\n{LINK}", reading.SEVERAL),
    ],
)
def test_a_fault_is_still_named_truly(text, kind):
    assert fault(text) == kind
