core-unknown = Unknown { $kind } { $name }. Choose from: { JOIN($choices, separator: ", ") }.
core-misspelt = Unknown { $kind } { $name }. Did you mean '{ $nearest }'? Choose from: { JOIN($choices, separator: ", ") }.
core-no-choices = none
core-kind-game = game
core-kind-bot = bot
core-kind-house-rule = house rule

core-other-version = The record is of { $game } version { $wanted }. This is version { $newest }.
core-broken-game = The game '{ $game }' is installed, but fails to load: { $cause }
core-out-of-range = The { $name } must be from { $low } to { $high }, not { $value }.

## House rules

core-rule-twice = The house rule '{ $rule }' is given twice.
# A form uses the attribute, with the field's label for $rule.
core-rule-must-be = The house rule '{ $rule }' must be { $wanted }, not { $value }.
    .form = “{ $rule }” must be { $wanted }.
core-one-of = one of { JOIN($choices, separator: ", ") }
core-true-or-false = true or false
core-list-of = a list with commas, each { $each }
core-whole-number = a whole number
core-number = a number
core-from-to = { $number } from { $low } to { $high }
core-text = text
core-short-text = text of at most { $most } characters

## Records

# Also the name of a player who types none.
core-record-player = Player { $number }
core-record-empty = The record is empty.
core-record-after-end = Line { $line } of the record comes after the match's end.
core-record-wrong-step = Line { $line } of the record has step { $step }, where step { $wanted } belongs.
core-record-no-end = The record is cut off: it stops after step { $step }, before the match's end.
core-record-bad-header = The record is cut off or damaged in its header, on the first line: { $cause }.
core-record-pretty-printed = The record has been pretty-printed: an entry is spread over several lines, and each must have one line. Use the file as it was first saved, or mend it with: jq -c . FILE
core-record-in-a-list = The record's entries have been put in a JSON list, and each must have a line of its own. Use the file as it was first saved, or mend it with: jq -c ".[]" FILE
core-record-no-header = This isn't a Tumbledown record: its first line isn't a record's header.
core-record-other-format = This isn't a Tumbledown record: its format is { $format }.
core-record-other-version = The record has format version { $version }. This Tumbledown reads version { $wanted }.
core-record-malformed = Line { $line } of the record is malformed: { $cause }.
core-record-large-line = Line { $line } of the record is too big to be part of a match.
core-record-cut-off = The record is cut off in line { $line }: { $cause }.
core-record-not-json = The record isn't JSON on line { $line }: { $cause }.
core-impossible-roll = a d{ $sides } can't roll { $face }
core-malformed-outcome = an outcome is malformed: { $cause }
core-too-many-outcomes = it has more outcomes than the rules ask for
core-too-few-outcomes = it has fewer outcomes than the rules ask for

## Files. $file is a path, or core-the-record.

core-not-text = { $file } isn't UTF-8 text. Save the file as UTF-8.
core-the-record = The record
