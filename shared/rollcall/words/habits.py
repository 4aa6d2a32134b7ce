"""A player's habits in words."""

from rollcall.coach import habits
from rollcall.coach.value_table import POINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.findings import Finding

NONE = "No habit is costing you points. Well played."
_FAIR = 5  # games


class Told:
    def __init__(self, title: str, meaning: str, advice: str) -> None:
        self.title, self.meaning, self.advice = title, meaning, advice


HABITS = {
    habits.STOPS_EARLY: Told(
        "Stopping with rolls left",
        "You scored when it was better to roll again.",
        "Before you score, see if the dice that you don't need could roll into something better.",
    ),
    habits.ROLLS_ON: Told(
        "Rolling when you should score",
        "You rolled again when it was better to score the dice that you had.",
        "Check the sheet before you roll. If the dice already fill a line well, take it.",
    ),
    habits.SPENDS_CHANCE: Told(
        "Spending Chance too early",
        "You filled Chance when another line was the better place.",
        "Chance takes any dice, so save it for a high roll that fits nowhere else.",
    ),
    habits.HOARDS_CHANCE: Told(
        "Saving Chance for too long",
        "You filled another line when Chance was the better place.",
        "Use Chance when a high roll would spoil a line that can still pay well.",
    ),
    habits.WRONG_ZERO: Told(
        "Putting a zero in the wrong line",
        "A zero was the right idea, but another line was cheaper to give up.",
        "Give up the line that is likely to bring least: often Ones, Roll Call or Four of a kind.",
    ),
    habits.NEEDLESS_ZERO: Told(
        "Taking a zero too soon",
        "You took a zero when it was better to take points in another line.",
        "Before you give up a line, see what the dice pay in cheap ones, such as Ones and Twos.",
    ),
    habits.FEARS_ZERO: Told(
        "Avoiding a zero at any price",
        "You used up a line when it was better to take a zero in another.",
        "A zero in a cheap or unlikely line often costs less than a poor score in a good one.",
    ),
    habits.NEGLECTS_BONUS: Told(
        "Neglecting the bonus",
        "The biggest cost of your move was to your chance of the 35-point bonus.",
        "Three of each number, Ones to Sixes, earns the bonus. Four Sixes make up for poor Ones.",
    ),
    habits.GRABS_POINTS: Told(
        "Grabbing the most points now",
        "You chose a line that paid more at once, and it cost more than that afterwards.",
        "Ask what a line usually brings before you spend it, and fill the hard ones when you can.",
    ),
    habits.PASSES_POINTS: Told(
        "Passing up points",
        "You chose a line that paid less than the best one did.",
        "Look down the whole sheet before you score, and don't save a line that pays well now.",
    ),
    habits.EASY_LINE_FIRST: Told(
        "Filling the easier line first",
        "Two lines paid the same, and you used the one that was worth more to keep.",
        "When two lines pay the same, fill the one that is harder to get again.",
    ),
    habits.CHASES_RUNS: Told(
        "Chasing runs",
        "You held dice for a run when it was better to play for something else.",
        "Unless you have four in a row, matching dice are often the better start.",
    ),
    habits.BREAKS_RUNS: Told(
        "Passing up a run",
        "It was better to hold dice for a run, and you rolled some of them away.",
        "While a run is open, look for three or four numbers in a row before you hold a pair.",
    ),
    habits.TWO_PAIRS: Told(
        "Holding two pairs",
        "You held two pairs when it was better to hold something else.",
        "Two pairs play for little but a Full house. One pair has three dice to grow with.",
    ),
    habits.SPARE_DICE: Told(
        "Holding spare dice",
        "You held the right dice, and also some that were better rolled.",
        "Hold only the dice that your plan needs. Every other die is a free try.",
    ),
    habits.HOLDS_TOO_FEW: Told(
        "Rolling away good dice",
        "The best move held all that you held, and more.",
        "Before you roll, check each loose die: it may already help a line that is open.",
    ),
    habits.FILLED_NUMBER: Told(
        "Collecting a number that is filled",
        "You held a number whose line was filled, when one whose line was open was better.",
        "Check which of Ones to Sixes are still open before you choose a number.",
    ),
    habits.LOW_NUMBER: Told(
        "Collecting low numbers",
        "You held one number when it was better to hold a higher one.",
        "High dice pay more, and in more lines. One high die can beat a low pair.",
    ),
    habits.HIGH_NUMBER: Told(
        "Favouring high numbers",
        "You held one number when it was better to hold a lower one.",
        "Go by how many dice match and which lines are open, not only by the size of the number.",
    ),
}


def source(games: int) -> str:
    return "From your latest %s." % ("%d games" % games if games > 1 else "game")


def caution(games: int) -> str:
    return "Play a few more for a fairer picture." if games < _FAIR else ""


def cost(finding: "Finding") -> str:
    """Over all the games that were looked at."""
    whole = finding.among * POINT
    tenths = (20 * finding.cost + whole) // (2 * whole)
    return "%s points a game." % ("%d.%d" % divmod(tenths, 10) if tenths else "Under 0.1")


def how_often(finding: "Finding") -> str:
    times = {1: "Once", 2: "Twice"}.get(finding.moves) or "%d times" % finding.moves
    return (
        times + ", in %d of %d games" % (finding.games, finding.among) * (finding.among > 1) + "."
    )
