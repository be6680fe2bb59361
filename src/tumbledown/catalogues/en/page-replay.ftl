page-replay-title = Replay
page-replay-missing = There is no replay
page-replay-go-to-table = Go to the table
page-replay-back-to-table = Back to the table
page-replay-download = Download the record
page-replay-log-and-review = Log and review
# Names the choice between the log and the review.
page-replay-show = Show

## Opening a record

page-replay-open = Open a record
page-replay-open-about = Every finished match can be downloaded as a record. Open one to watch it again.
page-replay-choose = Choose a record
page-replay-drop = or drop it here
page-replay-checking = Checking the record…

## Controls

page-replay-controls = Replay controls
page-replay-play = Play
page-replay-pause = Pause
page-replay-step = Step
page-replay-step-back = Step back
page-replay-step-forward = Step forward
page-replay-times = { $speed }×
page-replay-speed = Speed: { page-replay-times }
