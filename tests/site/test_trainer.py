import pytest

from tests.site.tab import Tab

ROLL_CALL = 11


def training(limit=20, rules="rollcall"):
    tab = Tab()
    tab("change_setting", name="trainer", value=1)
    tab("change_setting", name="limit", value=limit)
    tab("start_practice", code="042517", rules=rules)
    return tab


def play(tab, line, warned="", mode="practice"):
    return tab("trained_move", **tab.at(mode), line=line, warned=warned)


def test_a_costly_move_is_stopped_once_and_any_other_is_stopped_too():
    tab = training()
    first = play(tab, ROLL_CALL)
    game = tab.reloaded()("game", mode="practice")
    assert not first["moved"] and (game["remark"], game["canUndo"]) == ("Assisted", False)
    assert (first["place"], first["stop"]["at"]) == (game["place"], game["at"])
    second = play(tab, 0, first["warned"])
    assert second["stop"]["line"] == 0
    kept = play(tab, ROLL_CALL, second["warned"])
    cost = first["stop"]["words"].split()[-2]
    assert kept["remark"]["words"].startswith(f"That cost {cost}. Best: ")
    assert kept["moved"]["said"].endswith(kept["remark"]["words"]) and not kept["warned"]


def test_with_no_limit_it_only_remarks():
    judged = play(training(0), ROLL_CALL)
    assert judged["moved"] and not judged["stop"] and not judged["remark"]["best"]


def test_the_coachs_own_move_is_praised_and_set_beside_the_next_best():
    tab = training(1)
    best = tab("hint", **tab.at("practice"))
    for die, held in enumerate(best["best"]["held"]):
        if held:
            tab("hold", **tab.at("practice"), die=die)
    assert play(tab, best["best"]["line"])["remark"] == {"words": "Best move.", "best": True}
    assert tab("explain_last_move", **tab.at("practice")) == best


@pytest.mark.parametrize("why", ["a Daily", "other rules", "turned off"])
def test_where_it_has_no_place_the_move_is_simply_made(why):
    tab, mode = training(1, "yatzy" if why == "other rules" else "rollcall"), "practice"
    if why == "a Daily":
        tab("start_daily")
        mode = "daily"
    tab("change_setting", name="trainer", value=int(why != "turned off"))
    judged = play(tab, ROLL_CALL, mode=mode)
    assert judged["moved"] and not judged["remark"] and not tab("game", mode=mode)["remark"]


def test_a_daily_that_counts_is_never_explained():
    tab = training()
    tab("start_daily")
    play(tab, None, mode="daily")
    assert tab.refusal("explain_last_move", **tab.at("daily")) == "No hints in a Daily."
    assert tab.refusal("show_better", **tab.at("daily"), move="A") == "No hints in a Daily."


def test_a_move_that_is_illegal_or_out_of_date_is_refused_and_marks_nothing():
    tab = training()
    before = tab.at("practice")
    for die in range(5):
        tab("hold", **tab.at("practice"), die=die)
    assert "another tab" in tab.refusal("trained_move", **before, line=0, warned="")
    now = tab.at("practice")
    assert tab.refusal("trained_move", **now, line=None, warned="") == tab.refusal("roll", **now)
    assert tab.refusal("explain_last_move", **now) == "No move has been made."
    assert tab.at("practice") == now


def test_the_new_settings_are_off_at_first_and_come_back_from_a_backup():
    tab, fresh = training(), Tab()
    tab("change_setting", name="audible", value=1)
    assert not any(fresh("settings")[name] for name in ("audible", "trainer", "limit"))
    fresh.take_in(tab.backup())
    assert fresh("settings") == tab("settings")
