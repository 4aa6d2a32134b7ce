"""Table: the player enters what real dice did, and the handheld keeps to the rules."""

from rollcall.cards import entries
from rollcall.cards.options import CARD_NAMES
from rollcall.cards.rules import OFF
from rollcall.errors import IllegalMove
from rollcall.words import cards as narration
from rollcall_firmware.games.cards.panels import head, large_words, score_table, words
from rollcall_firmware.games.cards.playing import Playing
from rollcall_firmware.kernel.keymap import DICE, HINT, LEFT, PICK, RIGHT, ROLL, SHEET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rollcall.cards.record import Record
    from rollcall.cards.rules import Die, Round
    from rollcall_firmware.games.cards.view import CardsView
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


# What the buttons are asking for.
_PLACE, _OTHER_CARD, _FACE = range(3)
_MISS, _MORE, _LAST = 0, 3, 4  # among the five choices on offer
_THROWN = -1  # in place of a moved die's number, when the entry is a new throw


class Referee(Playing):
    """A game that is over stays here, open to correction, until the player says it is done."""

    title = "Table"
    controls = DICE

    def __init__(self, app: "App", record: "Record", players: "list[Any]") -> None:
        super().__init__(app, record, players)
        self._card = OFF  # chosen, while its face is asked for
        self._others: "list[int]" = []  # the cards that are still to be offered
        self._reset(narration.outcome(record))

    def whereabouts(self) -> "tuple[Any, ...]":
        words = self.view.news, self.view.advice, self.view.tone
        return self._step, self._die, self._card, self._others, self.taps, self.pointer, words

    def return_to(self, where: "tuple[Any, ...]") -> None:
        self._step, self._die, self._card, self._others, self.taps, self.pointer, words = where
        self.view.write(*words)

    def play(self, action: int) -> None:
        entering = self._step != _PLACE or self._die != _THROWN
        if action in (LEFT, RIGHT):
            offered = [choice for choice in range(5) if self.taps[choice]]
            step = 1 if action == RIGHT else -1
            self.pointer = offered[(offered.index(self.pointer) + step) % len(offered)]
            self.app.say(self._spoken(self.pointer) + ".")
        elif action == SHEET and entering:
            self._reset("")
            self.app.say(narration.prompt(self.record))
        elif action == SHEET:
            if self.app.doubled and self.app.keymap.legend:
                return  # the same key has just closed a menu, or left a question
            entries.undo(self.record)
            self._made("Undone.")
        elif self._step == _FACE:
            if action >= PICK or action == ROLL:
                self._enter(self._card, 6 if action == ROLL else action - PICK + 1)
        elif action == HINT:
            self._next_die()
        elif action >= PICK or action == ROLL:
            choice = _LAST if action == ROLL else action - PICK
            (self._place if self._step == _PLACE else self._other_card)(choice)

    def again(self) -> str:
        if self._step == _FACE:
            keymap = self.app.keymap
            faces = "Choose" if keymap.cursor else "Press"
            six = keymap.press(ROLL, DICE)
            return "%s %s 1 to 5, or %s, 6.%s" % (
                self.view.advice,
                faces,
                six[0].lower() + six[1:],
                self._at(),
            )
        waiting = self._step == _PLACE and self._die == _THROWN
        words = narration.position(self.record) if waiting else self.view.advice
        return words + " " + self._choices()

    def advice(self) -> str:
        game = self.record.game
        return super().advice() or "Throw to the %s." % CARD_NAMES[game.round.card]

    def draw(self, layout: "Layout") -> None:
        entering = self._step != _PLACE or self._die != _THROWN
        self.longs = (
            "Back" if entering else "Undo" if self.record.moves else "",
            "Moved" if not entering and entries.movable(self.record) else "",
            "Menu",
            "Say" if self.app.session.setting("speech") else "",
            "Six" if self._step == _FACE else "",
        )
        if layout.large:
            large_words(layout, self.view)
        else:
            dice = self.record.game.last.dice if self.record.thrown_last else []
            _draw(layout, self.view, dice, self._die)
            layout.labels_longs = self.app.keymap.legend
            if not (layout.roomy or layout.labels_longs):
                _name_long_presses(layout, self.longs)

    def _spoken(self, choice: int) -> str:
        """Shown as "More", since "Other" would run into "Queen" on the small display."""
        return self.taps[choice].replace("More", "Other")

    def _choices(self) -> str:
        offered = [choice for choice in range(5) if self.taps[choice]]
        if self.app.keymap.cursor:
            return "Choose %s.%s" % (", ".join(map(self._spoken, offered)), self._at())
        return "Press " + " ".join(
            ["%d, %s." % (choice + 1, self._spoken(choice)) for choice in offered]
        )

    def _at(self) -> str:
        """Where the cursor is, if there is one, to follow other words."""
        return " On %s." % self._spoken(self.pointer) if self.app.keymap.cursor else ""

    def _round(self) -> "Round":
        game = self.record.game
        return game.round if self._die == _THROWN else game.last

    def _reset(self, news: str) -> None:
        self._step, self._die = _PLACE, _THROWN
        self.show(news)
        game = self.record.game
        if game.over:
            self.taps, self.pointer = ("", "", "", "", "Done"), _LAST
        else:
            self._offer_places("Miss", "Take" if game.round.score else "")

    def _offer_places(self, off: str, last: str) -> None:
        card = self._round().card
        ahead = CARD_NAMES[card + 1] if card + 1 < self.record.options.cards else ""
        self.taps, self.pointer = (off, CARD_NAMES[card], ahead, "More", last), 1

    def _ask(self, step: int, question: str) -> None:
        self._step = step
        self.view.write("", question)
        self.app.sound.effect("hold")
        self.app.say(question + (" " + self._choices() if step == _OTHER_CARD else self._at()))

    def _next_die(self) -> None:
        """Offer the likeliest die to have moved: earlier ones first, and those on a card."""
        dice = entries.movable(self.record)
        if not dice:
            raise IllegalMove("no die to move")
        order = sorted(range(len(dice) - 1), key=lambda die: (dice[die].card == OFF, die))
        order.append(len(dice) - 1)
        place = 0 if self._die == _THROWN else order.index(self._die) + 1
        self._die = order[place % len(order)]
        self._offer_places("Off", "Die" if len(dice) > 1 else "")
        self._ask(_PLACE, "Move %s to?" % narration.die_name(dice[self._die]))

    def _place(self, choice: int) -> None:
        card, moving = self._round().card, self._die != _THROWN
        if choice in (_MISS, _LAST) and self.app.doubled and not moving:
            return  # one press makes these entries, so a bounce of the finger would make two
        if choice == _LAST and moving:
            self._next_die()
        elif choice == _LAST and self.record.game.over:
            self.log()
            self.show_result("")
        elif choice == _LAST:
            self.record.take()
            self._made(narration.outcome(self.record))
        elif not self.taps[choice]:
            return
        elif choice == _MISS:
            self._enter(OFF, 0)
        elif choice == _MORE:
            cards = range(self.record.options.cards)
            self._others = [other for other in cards if not card <= other <= card + 1]
            self._offer_others()
        else:
            self._card = card + choice - 1
            self.taps, self.pointer = ("1", "2", "3", "4", "5"), 2
            self._ask(_FACE, "On the %s. Face?" % CARD_NAMES[self._card])

    def _offer_others(self) -> None:
        names = [CARD_NAMES[card] for card in self._others]
        self.taps = tuple(names[:4] + ["More"] if len(names) > 5 else (names + [""] * 5)[:5])
        self.pointer = 0
        self._ask(_OTHER_CARD, "On the?")

    def _other_card(self, choice: int) -> None:
        if choice == _LAST and len(self._others) > 5:
            self._others = self._others[4:]
            self._offer_others()
        elif choice < len(self._others):
            self._enter(self._others[choice], 0)  # there, its face can't count

    def _enter(self, card: int, face: int) -> None:
        record = self.record
        if self._die == _THROWN:
            entries.enter(record, card, face)
            self._made(narration.outcome(record))
        else:
            old = entries.movable(record)[self._die]
            entries.move(record, self._die, card, face)
            self._made(narration.moved(record, old, self._die))

    def _made(self, news: str) -> None:
        self._reset(news)  # first, so that an error can't leave a saved entry to be made again
        self.app.session.save(self.record)
        self.sound_out()
        take = self.how_to_take(ROLL if self.app.keymap.cursor else PICK + _LAST) + self._at()
        done = " " + self._choices() if self.record.game.over else take
        self.app.say("%s %s%s" % (news, narration.prompt(self.record), done))


def _draw(layout: "Layout", view: "CardsView", dice: "Sequence[Die]", chosen: int) -> None:
    """The scores, the dice as they were entered, and what may be done next."""
    canvas, metrics = layout.canvas, layout.metrics
    head(layout, view, "Table")
    score_table(layout, view)
    canvas.part("lying")
    tiles = layout.tiles(metrics.small_dice)
    y, pitch, gap, words_y, rows = metrics.lying
    for number, die in enumerate(dice):
        x = metrics.inset + pitch * number
        if die.face:
            canvas.sprite(x, y, tiles, die.face - 1, layout.die)
        else:  # its face was not asked for
            middle = (
                (tiles.width - layout.font.width) // 2,
                (tiles.height - layout.font.height) // 2,
            )
            canvas.text(x + middle[0], y + middle[1], "?", layout.font, layout.dim)
        place = "Off" if die.card == OFF else CARD_NAMES[die.card]
        ink = layout.selected if number == chosen else layout.ink
        x += tiles.width + gap
        font = layout.small if metrics.narrow else layout.font
        canvas.text(x, y + (tiles.height - font.height) // 2, place, font, ink)
    words(layout, view, words_y, rows)


def _name_long_presses(layout: "Layout", longs: "Sequence[str]") -> None:
    """For five buttons on the small display, whose labels have only the one row."""
    if layout.canvas.part("long presses", longs):
        labels = ["%d:%s" % (key + 1, longs[key]) for key in (0, 1, 4) if longs[key]]
        line = "long " + " ".join(labels or ["3:Menu"])
        layout.right(layout.metrics.taps_y - 1, line, layout.font, layout.ink)
