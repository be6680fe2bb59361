scenario-position-set = The table is set.
scenario-command-again = Try again
scenario-command-show = Show me
scenario-command-next = Next
scenario-not-now = That can't be done just now.
scenario-unknown = There is no lesson or puzzle called { $id }. /api/scenarios lists them.

## Damaged scenarios

scenario-no-position = A step has no position that this game can set up.
scenario-bad-position = A step's position is malformed: { $cause }.
scenario-endless-rolls = Its scripted rolls go on for ever.
scenario-other-seats = Its scenario has another number of seats.
scenario-damaged = Its scenario makes no sense.
