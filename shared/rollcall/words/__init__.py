"""Facts in, sentences out. Nothing reads a sentence back.

What a handheld speaks must have clips (tools/voice), so a new word here may need a new clip.
"""


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def won_by(names: "list[str]") -> str:
    """One sentence, however many tie. "" if nobody won."""
    if len(names) > 1:
        return "%s and %s share the best score." % (", ".join(names[:-1]), names[-1])
    return names[0] + " wins." if names else ""


def sentence(reason: object) -> str:
    return capital(str(reason)) + "."
