"""Where things go on each size of panel, in pixels. A new size is one more table."""

# The sheets of art/roomy.art and of art/compact.art, in the order that tools/make_art.py has them.
_FONT_8X16, _FONT_6X12, _DICE_44, _DICE_34, _DICE_60, _DICE_24 = range(6)
_MARKS_24, _MARKS_18, _ICONS_32, _PRIZES_32 = range(6, 10)
_FONT_5X8, _DICE_22, _DICE_12, _MARKS_9, _ICONS_16, _PRIZES_16 = range(6)


class Metrics:
    """320x240, in the roomy layout: the dice and the whole sheet are in view together."""

    width, height = 320, 240
    roomy = True
    layout = "roomy"  # the name of its art
    narrow = False  # whether the roomy layout must shorten its words
    font, small_font = _FONT_8X16, _FONT_6X12
    dice, small_dice, large_dice = _DICE_44, _DICE_44, _DICE_60
    tiny_dice, marks, icons, prizes = _DICE_24, _MARKS_24, _ICONS_32, _PRIZES_32
    margin = 4
    stroke = 2  # the thickness of an underline
    large_scale = 3  # of text in the large view

    # The five buttons' labels
    key_pitch = 64
    taps_y, longs_y = 205, 223
    pressed_inset, pressed_y, pressed_width = 12, 237, 40  # of the underline

    # Lists and pages
    rule_y = 18
    body_x, body_y, row_pitch = 12, 28, 19
    columns = 37
    page_rows, list_rows = 9, 7
    middle_y = 108  # of fields, a progress bar and the self-test's colours

    # Home: the y of its row of pictures, and their height with a frame. The calendar's weeks: their
    # x, the y of the first, and their pitch
    home_row = (120, 58)
    weeks = (4, 34, 22)
    # The sheet game
    sheet_y, status_y, dice_y = 21, 138, 158
    upper_columns, lower_columns = 16, 20  # of letters, in its two halves
    note = (52, 1)  # the columns and rows of the coach's note
    # Several players: the y of a large name, of the line under it and of the totals; their inset
    standings = (16, 67, 88, 8)

    # The cards game
    inset = 8  # of its words
    heading = (68, 68)  # the x of the turn, and the room for the total
    ground_y = 78  # the side view's table top
    cards_y, large_cards_y = 131, 160  # the top view's middle
    # The top view: a card's length, which also names the art; the width of table to the cards'
    # left; its depth above and below them; how far off their sides a die is still in view.
    top_view = (64, 38, 9, 12)
    news = (171, 2)  # the y and rows of the words under it
    gauge = (201, 29, 5)  # its bottom, its height, its label's lift
    large_gauge = (109, 58)  # its bottom and height in the large view
    score_pitch = 30
    lying = (92, 104, 6, 148, 3)  # Table's dice: y, pitch, gap to the name; its words: y, rows
    ending = (100, 148, 3)  # the y of a result's headline; the y and rows of its words


class _Square(Metrics):
    """240x240, in the roomy layout too."""

    width = 240
    narrow = True
    large_dice = _DICE_44
    margin = 2
    large_scale = 2

    key_pitch = 48
    pressed_inset, pressed_width = 6, 36

    body_x = 10
    columns = 28
    marks = _MARKS_18
    home_row = (120, 42)
    weeks = (2, 34, 22)

    upper_columns, lower_columns = 12, 17
    note = (39, 1)
    standings = (24, 62, 88, 2)

    inset = 4
    small_dice = _DICE_34
    heading = (26, 52)
    top_view = (54, 18, 12, 12)
    score_pitch = 24
    lying = (98, 78, 4, 148, 3)


class _Oled(Metrics):
    """128x64, in the compact layout: the dice and the sheet take turns."""

    width, height = 128, 64
    roomy = False
    layout = "compact"
    font = small_font = _FONT_5X8
    dice, small_dice, large_dice = _DICE_22, _DICE_12, _DICE_22
    tiny_dice, marks, icons, prizes = _DICE_12, _MARKS_9, _ICONS_16, _PRIZES_16
    margin = 0
    stroke = 1
    large_scale = 2

    key_pitch = 26
    taps_y, longs_y = 47, 55
    pressed_inset, pressed_y, pressed_width = 1, 63, 22

    rule_y = 8
    body_x, body_y, row_pitch = 0, 11, 8
    columns = 25
    page_rows, list_rows = 5, 5
    home_row = (17, 20)
    weeks = (0, 11, 7)
    middle_y = 31

    sheet_y, status_y, dice_y = 13, 46, 24
    note = (25, 2)
    standings = (0, 17, 28, 0)

    inset = 0
    ground_y = 16
    cards_y = large_cards_y = 31
    top_view = (28, 12, 0, 2)
    news = (46, 1)
    gauge = (53, 7, 0)
    large_gauge = (53, 30)
    score_pitch = 16
    lying = (17, 43, 2, 30, 2)
    ending = (19, 37, 2)


BY_SIZE = {(metrics.width, metrics.height): metrics for metrics in (Metrics, _Square, _Oled)}
