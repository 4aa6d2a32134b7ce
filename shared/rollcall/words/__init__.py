"""Facts in, sentences out. Nothing reads a sentence back.

What a handheld speaks must have clips (tools/voice), so a new word here may need a new clip.
"""


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(reason: object) -> str:
    return capital(str(reason)) + "."
