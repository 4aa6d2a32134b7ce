"""A turn: enter five faces and choose a line, or choose the line first and enter less.

An earlier turn is corrected on the same screen. The view's record is then one rewound to that turn.
"""

from rollcall.errors import IllegalMove
from rollcall.play import together
from rollcall.sheet.lines import UPPER_LINES
from rollcall.together import pad
from rollcall.together.turns import PastTurn, rewound
from rollcall.words import sentence
from rollcall.words import sheet as narration
from rollcall.words.together import corrected, needs, undone
from rollcall_firmware.games.sheet.animation import cheer_for
from rollcall_firmware.games.sheet.choosing import Choosing, first_line
from rollcall_firmware.games.sheet.drawing import draw_game
from rollcall_firmware.games.together.resuming import to_ranking
from rollcall_firmware.kernel.keymap import (
    BACK,
    CHOOSE,
    DICE,
    FACES,
    HINT,
    LIST,
    NEXT,
    PICK,
    PREVIOUS,
    ROLL,
    SHEET,
)
from rollcall_firmware.kernel.scenes import LOG, PAD_GAME, PAGES, PARTY_MENU, Route
from rollcall_firmware.ui import PLAIN, REFUSED

from .slots import draw_slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

    from .place import Place

_NO_JOKER = (1, 2, 3, 4, 5)  # dice with which every open line can be chosen


class Scorepad(Choosing):
    restful = True  # the players are rolling real dice

    def __init__(self, app: "App", record: "Together", players: "Sequence[Player]") -> None:
        super().__init__(app, record)
        self._players, self._spoken = players, [player.spoken for player in players]
        self.view.rolled = False
        self._begin()

    def _begin(self, paused: "tuple[int, ...] | None" = None, turn: int = 0) -> None:
        """The turn that is due, or an earlier one while that is paused with these faces."""
        view, self._paused, self._correcting = self.view, paused, paused is not None
        view.record = record = rewound(self.record, turn) if self._correcting else self.record
        seat = -1 if record.ended else record.seat  # the last entry stays, to be checked
        self._player, self._over = self._players[seat], record.ended
        view.game, view.called, view.notes = record.games[seat], self._player.shown, ()
        view.number, self._turns = self._player.number, record.turns
        self._faces: "list[int]" = []
        self._wanted = -1  # the line that was chosen before the dice
        self._ask_for_dice(False)
        view.scored = -1
        if record.ended:
            self.controls, view.faces = LIST, ()
            view.scored = view.suggested = PastTurn(record, record.turns - 1).line

    def _ask_for_dice(self, counting: bool) -> None:
        view = self.view
        self._counting = counting  # only how many of them suit the wanted line
        view.game.dice, view.cursor, view.previews = _NO_JOKER, -1, False
        self.controls = FACES if self.app.keymap.faces else DICE

    def route(self) -> Route:
        line = self.view.cursor if self.choosing else -1
        where = (  # a Place
            self._turns,
            tuple(self._faces),
            line,
            self._paused,
            self._wanted,
            self._counting,
            self.view.notes,
            self.refusal,
        )
        return Route(PAD_GAME, self.record.mode, where)

    def return_to(self, place: "Place") -> None:
        if place.paused is not None:
            self._begin(place.paused, place.turn)
        if place.turn != self._turns:  # a MemoryError came just after that turn was saved
            return
        self.view.notes, self.refusal = place.notes, place.refusal
        self._wanted = place.wanted
        if self._over:
            return
        self._faces = list(place.faces)
        self._ask_for_dice(place.counting)
        if len(place.faces) == 5:
            self._offer_lines()
        elif place.line >= 0:
            self._offer_fixed()
        self.view.cursor = place.line

    def menu(self) -> None:
        self.app.visit(Route(PARTY_MENU, (self.record.mode,)))

    def undo(self) -> None:
        """What is not yet scored goes first: a correction, or else the faces."""
        unscored = self._correcting or self._faces
        turn = None if unscored else together.undo(self.app.session, self.record)
        self._go_on("Undone: %s,", turn, undone(turn, self._spoken))

    def _go_on(self, lead: str, turn: "PastTurn | None", words: str) -> None:
        """To the turn that is due, with news of another one."""
        faces = list(self._paused or ())
        self._begin()
        self._faces = faces
        if len(self._faces) == 5:
            self._offer_lines()
        self.guarded = True
        if turn:
            self._note(lead, turn.seat, narration.filling(turn.name, turn.points))
            self.view.event = " ".join(self.view.notes)
        self.app.say(words + " " + self.describe(), self.detail())

    def _note(self, lead: str, seat: int, news: str) -> None:
        """It always says whose, since it stands beside the name of the player who is next."""
        self.view.notes = lead % self._players[seat].brief(9), news

    def play(self, action: int) -> None:
        self.view.notes, self.view.event = (), ""
        if self._over:
            if action == BACK:
                self.undo()
            elif action == CHOOSE:
                self.app.errand(LOG, self.app.session, self.record)
                self.app.switch(to_ranking(self.record, self._players))
        elif not self.choosing:
            self._act_on_dice(action)
        elif action == BACK:
            self._faces, self._wanted = [] if self._correcting else self._faces[:4], -1
            self._ask_for_dice(False)
        elif action == HINT and not self._faces:
            self._enter(pad.count_entry(0), self.view.cursor)
        else:
            self.act_on_sheet(action)

    def _act_on_dice(self, action: int) -> None:
        number = 6 if action == ROLL else action - PICK + 1
        if action in (SHEET, PREVIOUS, NEXT) or action == HINT and self._sheet_for_undo():
            self.pick(self._wanted if self._wanted >= 0 else self.view.game.choices()[0])
        elif action == HINT and self._faces:
            self._faces.pop()
        elif action == HINT and not self._counting:
            self.undo()
        elif number > 0 and self._counting and number != 5:
            self._enter(pad.count_entry(number % 6), self._wanted)
        elif number > 0:  # five of a number go by way of the sheet, which knows about jokers
            self._faces = [self._wanted + 1] * 5 if self._counting else self._faces + [number]
            self.app.sound.effect("hold")
            if len(self._faces) == 5:
                self._offer_lines()
            self.app.say(self._prompt() if self.choosing else "%d." % number)

    def _sheet_for_undo(self) -> bool:
        """Whether Undo's press opens the sheet just now, as four buttons have one for both."""
        spare = self.app.keymap.press_for(SHEET, self.controls) is not None
        return not (spare or self._faces or self._correcting and not self._counting)

    def _offer_lines(self) -> None:
        view, game = self.view, self.view.game
        view.faces = game.dice = tuple(self._faces)
        view.pays, view.previews, self.controls, self.guarded = (), True, LIST, True
        view.cursor = self._wanted if self._wanted in game.choices() else first_line(game)

    def _offer_fixed(self) -> None:
        """With fewer than five faces, the sheet shows only what needs no dice."""
        view, rules = self.view, self.view.game.rules
        made, lines = pad.count_entry(1), range(len(rules.lines))
        view.pays = [
            rules.paid(pad.dice_for(rules, made, n))[n] if n in rules.fixed else 0 for n in lines
        ]
        self._faces, view.faces, view.previews, self.controls = [], (), True, LIST

    def pick(self, line: int) -> None:
        if len(self._faces) < 5:
            self._offer_fixed()
        super().pick(line)

    def score(self, line: int) -> None:
        if self._faces:
            self._enter(pad.faces_entry(self._faces), line)
        elif line in self.view.game.rules.fixed:
            self._enter(pad.count_entry(1), line)
        else:
            self._wanted, self.guarded = line, True
            self._ask_for_dice(line < UPPER_LINES)

    def _enter(self, entry: str, line: int) -> None:
        if self._correcting:
            self._correct(entry, line)
            return
        game, seat = self.view.game, self.record.seat
        scored = together.enter(self.app.session, self.record, entry, line)
        cheer = cheer_for(scored)
        cheered = cheer and self.app.session.setting("animation")
        self.app.sound.effect("roll_call" if cheered else "score")
        words = "%s Total %d." % (narration.scored(scored, self.app.terse), game.total)
        self._go_on("", None, words)
        news = cheer.line if cheer else narration.filling(scored.name, scored.points)
        self._note("%s:" if cheer else "%s scored", seat, news)

    def _correct(self, entry: str, line: int) -> None:
        app = self.app
        try:
            turn = together.correct(app.session, self.record, self._turns, entry, line)
        except IllegalMove as reason:  # which is too long for the status line
            app.sound.effect("refusal")
            words = sentence(reason)
            app.visit(Route(PAGES, "Not corrected", words, "Not scored. " + words, True))
        else:
            app.sound.effect("score")
            self._go_on("Now %s has", turn, corrected(self.record, turn, self._spoken))

    def offer(self) -> str:
        view = self.view
        if self._faces:
            return super().offer()
        name, points = view.game.rules.names[view.cursor], view.pays[view.cursor]
        return ("Score " + narration.filling(name, points) if points else name) + "."

    def _question(self) -> str:
        return "How many %s?" % self.view.game.rules.names[self._wanted]

    def draw(self, layout: "Layout") -> None:
        view, faces = self.view, self._faces
        say = "Say" if self.app.session.setting("speech") else ""
        self.longs = ("", "", "Menu", say, "")
        if self._correcting:
            view.notes = ("Correcting round %d" % (view.game.round + 1),)
        view.choosing, self.taps = self.choosing, ("1", "2", "3", "4", "5")
        if self._over:
            view.status, self.taps = "Is the last turn right?", ("Undo", "", "", "", "Done")
        elif self.choosing:
            scores = faces or view.pays[view.cursor]
            view.status = narration.offer(view.game, view.cursor) if faces else self.offer()[:-1]
            if not scores:
                view.status += ": how many?" if view.cursor < UPPER_LINES else ": the dice?"
            self.taps = ("Dice", "Prev", "Column", "Next", "Score" if scores else "Choose")
            self.longs = ("", "" if faces else "Zero", "Menu", say, "")
        else:
            self._ask(say)
        if layout.large and view.event and not self.choosing:  # which has no notes
            view.status = view.event
        view.tone = REFUSED if self.refusal else PLAIN
        view.status = sentence(self.refusal)[:27] if self.refusal else view.status
        layout.dice_shown = (0, 0)
        draw_game(layout, view)
        if not self.choosing:
            draw_slots(layout, len(view.faces))

    def _ask(self, say: str) -> None:
        """The dice so far, the question and its labels."""
        view, faces, labels = self.view, self._faces, ("Back", "", "Zero")
        if self._counting:
            view.faces, view.status = (self._wanted + 1,) * 5, self._question()
        else:
            need = "" if self._correcting else needs(self.record)
            whose = "Round %d" % (view.game.round + 1) if self._correcting else view.called[:9]
            view.faces, view.status = tuple(faces), need or whose + ": enter dice"
            undo = "Back" if self._correcting and not faces else "Undo"
            labels = "Sheet", undo * bool(faces or self.record.turns), "Six"
        sheet, undo, sixth = labels
        if self.controls == FACES:
            sixth = "0" if self._counting else "6"
        self.longs = (sheet, sheet if self._sheet_for_undo() else undo, "Menu", say, sixth)

    def describe(self) -> str:
        if self._over:
            return "Game done? %s." % self.app.keymap.press(CHOOSE)
        again = ", round %d again" % (self.view.game.round + 1) if self._correcting else ""
        again = again or needs(self.record) and ". " + needs(self.record)
        words = "%s%s. %s" % (self._player.spoken, again, self._prompt())
        return words + self._keys() * (not self.record.turns)

    def again(self) -> str:
        return self.describe() + self._keys() * bool(self.record.turns)

    def more(self) -> str:
        return narration.what_scores(self.view.game) if len(self._faces) == 5 else ""

    def _keys(self) -> str:
        """Which enters each face, where their names don't tell."""
        if self.controls != FACES or self._counting:
            return ""
        button = self.app.keymap.button
        return "".join([" %s, %d." % (button(PICK + face, FACES), face + 1) for face in range(6)])

    def detail(self) -> str:
        named = not self._over and self._player.name
        return self.view.called + "." if named else ""

    def unanswered(self) -> None:
        self.app.say(self.describe() if self._over else self._prompt())

    def _prompt(self) -> str:
        faces = " ".join([str(face) for face in self._faces]) + ". " * bool(self._faces)
        if self.choosing:
            return faces + self.offer()
        return self._question() if self._counting else faces + "Enter the dice."
