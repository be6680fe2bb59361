### Loads on demand.

## Players

club-no-name = Type a name first.
club-name-taken = Someone here has that name already. Pick another one.
club-no-player = Nobody here has that name, or their page is hidden.
club-full = This club is full. It has room for { $most } players.
club-too-many-joinings = Lots of people have just joined from here ({ $most } an hour is the most). Try again soon.
club-invitation-needed = You need an invitation to join this club. Ask the person who runs it.
club-wrong-invitation = That invitation is wrong, too old, or used already. Ask for a new one.
club-wrong-code = That code is wrong, too old, or used already. Make a new one on your other device.
club-wrong-recovery = That recovery key is wrong. Check each letter, and try again.
club-too-many-guesses = That was too many wrong tries. Wait a minute, and try again.
club-too-many-changes = That was a lot of changes at once. Wait a minute, and try again.
club-no-key = This device isn't signed in.
club-banned = The person who runs this club has banned you from it.
club-revoked = This device has been signed out.
club-no-device = That device isn't on your list.
club-too-many-blocks = You can block { $most } players at most. Unblock one first.
club-bad-page = A page is a number from 1 to { $most }.

## Finding a game

club-kind-bot = bot
club-not-a-club-game = { $game } can't be played through the club. Open a table for it instead.
club-challenge-is-for-two = That only works for a game between two people.
club-challenge-self = You can't challenge yourself.
club-no-seek = That game isn't on offer any more.
club-already-paired = Too late: that game has been set up already.
club-already-playing = You are in a game already. Finish it or resign first.
club-too-many-slow-games = You can have { $most } slow games at most. Finish one first.
club-too-many-seeks = { $most } people are looking for a game already. Try again soon.
club-too-many-seeks-an-hour = Lots of games have been asked for from here ({ $most } an hour is the most). Try again soon.
club-not-at-this-table = That isn't allowed in this kind of match.
club-players-chat-only = Only the players can talk at this table.
club-chat-closed = The chat is closed at this table.
