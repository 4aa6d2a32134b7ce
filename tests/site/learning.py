"""A tab that asks for habits and the trainer, as the site's TypeScript does."""

from tests.site.tab import SAVES, Tab


def studied(tab, known=""):
    """The last answer, what there then is to keep, and how many requests that took."""
    study, requests = tab("begin_habits", known=known), 1
    while True:
        known = study["known"] or known
        if study["found"]:
            return study, known, requests
        study, requests = tab("work_on_habits"), requests + 1


def lesson():
    """For learning.spec.ts, which gives MicroPython the same requests."""
    tab = Tab(SAVES)
    tab("change_setting", name="trainer", value=1)
    tab("change_setting", name="limit", value=20)
    tab("start_practice", code="042517", rules="rollcall")
    for line in (None, 11, None, 12):
        judged = tab("trained_move", **tab.at("practice"), line=line, warned="")
        if judged["stop"]:
            tab("show_better", **tab.at("practice"), move=judged["stop"]["move"])
            tab("trained_move", **tab.at("practice"), line=line, warned=judged["warned"])
        tab("explain_last_move", **tab.at("practice"))
    _, known, _ = studied(tab)
    studied(tab, known)
    return tab
