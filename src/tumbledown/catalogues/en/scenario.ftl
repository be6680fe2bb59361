scenario-position-set = The table is set.
scenario-command-again = Try again
scenario-command-show = Show me
scenario-command-next = Next
scenario-not-now = That can't be done just now.
scenario-unknown = There is no lesson or puzzle called { $id }. /api/scenarios lists them.
scenario-not-here = That can't be done in a lesson or a puzzle.
scenario-no-review = Only a real game can be reviewed, and this is a lesson or a puzzle.
scenario-one-request = Give `game` and `players`, or only `scenario`, or only `coach`.

## The coach

scenario-coach-best = The best move: { $best }.
scenario-coach-prompt = { $moment }. You chose: { $played }. Can you find a better move?
scenario-coach-unjudged = The coach couldn't judge that move. Try again, or go on.
scenario-coach-bad-steps = The coach needs from 1 to { $most } different steps, at which one seat made its own move.

## Damaged scenarios

scenario-no-position = A step has no position that this game can set up.
scenario-bad-position = A step's position is malformed: { $cause }.
scenario-endless-rolls = Its scripted rolls go on for ever.
scenario-other-seats = Its scenario has another number of seats.
scenario-damaged = Its scenario makes no sense.
