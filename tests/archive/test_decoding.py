import pytest

from rollcall_host.decoding import decode

LINES = 'ROLLCALL_BOARD = "custom"\r\n# {}\r\nROLLCALL_SDA = 20\r\n'
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("word", ["plain", "Zoë", "田中", "😀", "a+AGE-b", "coding: latin-1 é"])
def test_unicode(encoding, word):
    assert decode(LINES.format(word).encode(encoding)) == LINES.format(word)


@pytest.mark.parametrize(
    "pcs, files, word",
    [("UTF-8", "cp1252", "“Zoë”"), ("ANSI_X3.4-1968", "cp1252", "café"), ("cp1251", "utf-8", "Zoë")]
    + [("cp1251", "cp1251", "Иван"), ("cp1250", "cp1250", "Łukasz"), ("cp932", "cp932", "田中")],
)
def test_the_pcs_code_page_however_late_it_shows(monkeypatch, pcs, files, word):
    monkeypatch.setattr("locale.getencoding", lambda: pcs)
    text = LINES.format("") * 5000 + LINES.format(word)
    assert decode(text.encode(files)) == text


def test_any_bytes_give_text():
    assert decode(b"") == ""
    assert decode(b'A = "\x1b[8m"') == 'A = "\x1b[8m"'
    assert decode("cut short".encode("utf-16")[:-1]).startswith("cut shor")
    assert decode(bytes(range(256)))
