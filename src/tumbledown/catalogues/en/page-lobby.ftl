page-lobby-invite = Invite a friend
page-lobby-invited = You're invited to { $game }
page-lobby-waiting = Waiting for the others
page-lobby-waiting-for = Waiting for { LIST($names) }
page-lobby-starts = The game starts as soon as everyone is here.
page-lobby-watching = You are watching. To play, ask the host for an invitation. { page-lobby-starts }
page-lobby-may-replace = If a player stays away for a minute, you can give their seat to someone else, or to a bot.

## For someone who came to play, but has no seat

page-lobby-too-late = Every seat was taken before you could sit down, so you are watching.
page-lobby-too-late-over = This game was played without you, and it is over now.
page-lobby-seat-given-away = Your seat was given away while you were gone, so you are watching.
page-lobby-seat-freed = Your seat was opened to someone new while you were gone. To play, ask for a new invitation.
page-lobby-seat-freed-sit = Your seat was opened to someone new while you were gone. To play, sit down again.

## Links

page-lobby-invitation = Invitation link
page-lobby-invitation-qr = The invitation as a QR code
page-lobby-invitation-about = Send the link, or let a friend scan the code. Whoever opens it can take a free seat.
page-lobby-invitation-local = This link works only on this computer. For friends on your network, start the server with { $option }.
page-lobby-copy = Copy
page-lobby-copy-link = Copy: { $link }
page-lobby-copied = Link copied.
page-lobby-not-copied = The link is selected: copy it from there.

## Seats, here and in the table's menu

page-lobby-free-seat = Free seat
page-lobby-nobody = Nobody yet
page-lobby-at-this-screen = At this screen
page-lobby-connected = Connected
page-lobby-not-connected = Not connected
page-lobby-standing-in = Until they come back
page-lobby-invite-another = Invite someone else
page-lobby-sit = Sit here
# For one who has a seat already.
page-lobby-sit-too = Play it here
page-lobby-seat-bot = Seat a bot
page-lobby-remove = Remove
page-lobby-remove-player = Remove { $name }
