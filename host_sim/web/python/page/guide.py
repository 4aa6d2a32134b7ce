"""How to play."""

from rollcall.sheet.lines import RULE_KEYS
from rollcall.words import cards_guide, sheet_guide, together_guide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .visit import Data, Visit


def guide(visit: "Visit") -> "Data":
    together = together_guide.RULES
    return {
        "rules": sheet_guide.RULES,
        "coach": sheet_guide.COACH,
        "tips": sheet_guide.TIPS,
        "variants": [section for key in RULE_KEYS[1:] for section in sheet_guide.VARIANTS[key]],
        "cards": cards_guide.RULES,
        "rivals": together_guide.RIVALS,
        # The sections that are left out are about a handheld.
        "together": [together["pad"][0], together["pad"][-1]],
    }
