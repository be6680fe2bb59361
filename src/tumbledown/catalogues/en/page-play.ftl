### What live tables and replays share.

page-play-mute = Mute
page-play-unmute = Turn the sound on
page-play-log = What happened
page-play-log-empty = Nothing has happened yet.
# To someone who keeps tapping while a new question comes up.
page-play-look-first = Something new! Look first, then choose.
page-play-no-webgl = This browser has no WebGL, so it can't draw the 3D table. Turn on graphics acceleration in its settings, or try another browser. Meanwhile, you can play on here in words.
page-play-flat-table = This browser can't draw in 3D, so here is a flat table.
page-play-screen-not-loaded = This game's own table didn't load, so here is a simpler one.
# $link is the next message.
page-play-not-drawn = The table couldn't be drawn, but the game is safe. Reload the page, or { $link }.
page-play-not-drawn-link = go on in words

## The plain screen

page-play-remember = Remember:
page-play-hint = Hint
page-play-advice = Your chance of winning is { $chance }. The expert plays: { JOIN($plays, separator: "; ") }.
page-play-advice-play = { $play } ({ $share })
page-play-rough-chance = about { $chance }
# Before the move that a form starts with.
page-play-suggested = Suggested:
page-play-range = { NUMBER($low, maximumFractionDigits: 2) } to { NUMBER($high, maximumFractionDigits: 2) }
page-play-choice-none = none
page-play-choice-true = true
page-play-choice-false = false
page-play-choice-parts = { JOIN($parts, separator: ", ") }

## A table made of pieces

page-play-dice = Dice
page-play-cards = Cards
page-play-grid = Board
page-play-covered-die = Hidden die
page-play-covered-card = Hidden card
page-play-square = Row { $row }, column { $column }: { $holds }
page-play-empty-square = Row { $row }, column { $column }: empty
page-play-marked = { $item }, lit up
# After a score.
page-play-out-of = of { $total }
# On a button that needs a tap on the table first. $field is such as "card".
# $field is a field's label, such as "Target". LOWER puts it in small letters.
page-play-tap-first = First pick the { LOWER($field) }
