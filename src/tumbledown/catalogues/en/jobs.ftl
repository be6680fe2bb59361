## A job is a playtest or a review.

jobs-unknown = The lab no longer has that result. Run it again.
jobs-too-many = You have other playtests or reviews under way. Wait for them, or stop one.
jobs-full = The lab is busy with other playtests and reviews. Try again in a minute.
jobs-died = The lab's process died. The server's log may say why.
jobs-too-slow = That takes longer than this server's limit of { NUMBER($seconds, useGrouping: 0) } seconds.

## Progress

jobs-waiting = Waiting for the lab to be free
jobs-starting = Starting
jobs-preparing-review = Preparing the strongest bot
jobs-reviewing = Weighing each decision
jobs-no-such-file = A study that is done may have these files: { JOIN($files, separator: ", ") }.
