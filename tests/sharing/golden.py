"""Prints what tests/engine/test_micropython.py compares between interpreters."""

from rollcall.history.exports.cells import guard_cell
from rollcall.play.players_logged import decode
from rollcall.play.session import Verdict
from rollcall.sharing import comparing, reading
from rollcall.sharing.text import share
from rollcall.sheet.parsing import parse

VERDICT = Verdict(319, False, 1234, 240)
with open("tests/fixtures/links-v1.txt") as file:
    PAYLOADS = [line.split()[0] for line in file.read().splitlines()[1:]]

for payload in PAYLOADS:
    print("\n".join(share(reading.read(payload), "https://example.org/", None, VERDICT)))
    mangled = ["\U0001f7e9 <%23" + payload.replace("-", "\u2013\n> ") + ">.", payload.lower()]
    for inside in (
        "=\r\n",
        "\n| ",
        "\nAnn> ",
        "%E2%80%8B",
        "&#x200b;",
        "&shy;",
        "\u2063",
        "=C2=AD",
    ):
        mangled.append(payload[:20] + inside + payload[20:] + "\n-- \nroom #R2-14")
    mangled += [payload.replace("-", dash) for dash in ("%E2%80%91", "&#45;", "\uff0d", "&#zz;")]
    for text in mangled + [payload[:size] for size in range(len(payload))] + ["R2" + payload[2:]]:
        try:
            print(reading.read(text).text())
        except reading.BadLink as error:
            print(error.kind, error)

games = parse("S1P042517-FHG1LngKEJsiIdMBDC2A"), parse("S1P042517a-ABCDEFGHIJKLM")
print("\n".join(comparing.words(comparing.Comparison(*games), "Ann")))
for word in ("~Wm/Dqw", "~W", "~/w", "~!!", "~"):
    try:
        print(decode(word) == "Zo\xeb")
    except ValueError:
        print("refused")
print(guard_cell("=1; +2,'a, b"))
