"""Keeps the archive and this PC's saves in step: games go one way, and figures the other."""

import os
import sqlite3

from rollcall import calendar
from rollcall.history import handing_back
from rollcall.history.household import Household
from rollcall.history.taking import take_log
from rollcall.play import BY_KEY
from rollcall.play.players import Roster
from rollcall.play.session import Session
from rollcall.store import Store

from .. import clock
from . import logs
from .keeper import Archive, changing


def session_of(saves: Store) -> Session:
    return Session(saves, os.urandom, clock.HostClock())


def household_of(archive: Archive, session: Session) -> Household:
    return Household(archive, session, BY_KEY)


def take_saves(db: sqlite3.Connection, saves: Store) -> list[str]:
    """Archive their games and players. Returns what there is to tell."""
    session, device, archive = session_of(saves), saves.device, Archive(db)
    # The whole log, since saves that were restored from a backup use old serials again.
    games = [logs.game_from(device, entry) for entry in saves.entries(0)]
    new = [game for game in games if not archive.holds(game)]
    after, roster = logs.read_through(db, device), Roster(session).players
    wrong = {player.id: session.counts("wrong", 2, player.id) for player in roster}
    known = {it.id: it for it in archive.people.on(device)}
    if not new and after >= saves.last and set(known) == set(wrong):
        names = all(archive.people.clean(it.name) in ("", known[it.id].name) for it in roster)
        marks = [(wrong[id][1], archive.people.person(it.player).wrong) for id, it in known.items()]
        if names and all(not last or last in days for last, days in marks):
            return []
    with changing(db) as archive:
        # A damaged list of players would make some seem to have been removed.
        whole = not (saves.needs_wipe or saves.notice or session.set_aside)
        taken = take_log(archive, device, new, roster if whole else [], saves.last, True)
        for member in archive.people.on(device):
            handing_back.note_mistakes(archive, member.player, *wrong.get(member.id, (0, 0)))
        have = logs.serials_held(db, device, after)
        logs.set_read_through(db, device, saves.last)
    first = 1 if saves.problem else saves.first  # damage may be why its oldest games are gone
    gaps = logs.gap_notes("The simulator", have, after, first, saves.last)
    return gaps + logs.set_aside_notes(taken) + logs.namesake_notes(archive.people.take_notes())


def tell_saves(archive: Archive, saves: Store, today: "calendar.Date") -> None:
    """Call after take_saves(). It changes only the saves."""
    session = session_of(saves)
    known = {member.id for member in archive.people.on(saves.device)}
    if known == {player.id for player in Roster(session).players}:
        handing_back.bring_up_to_date(archive, session, today)
