### Loads on demand.

page-club-title = The club
page-club-heading = Find a game
page-club-someone = Someone
page-club-game = Game
page-club-lists = Show
page-club-none-yet = No games here yet.
page-club-rated-games = { $count ->
    [one] { $count } rated game
   *[other] { $count } rated games
  }

## Lists

page-club-page = Page { $page }
page-club-page-back = Back
page-club-page-next = More
page-club-page-earlier = Earlier
page-club-page-later = Later
page-club-no-more = That's all of them.

## Lengths of time

page-club-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
page-club-hours = { $count ->
   *[other] { $count } hours
  }
page-club-days = { $count ->
   *[other] { $count } days
  }

## Making a profile, and signing in

page-club-name-title = Pick a name
page-club-name-about = You need no e-mail or password. Other players will see your name, so a made-up one is best.
page-club-invitation = Your invitation
page-club-make-profile = That's me
page-club-have-one = I have a profile already
page-club-have-none = I'm new here
page-club-sign-in = Sign in
page-club-code = Code or recovery key
page-club-code-about = On a device that has your profile, open your profile, then Settings, then "Add a device". Type its code here. No other device? Type your recovery key.
page-club-code-given = Go on only if you made this code yourself, just now. The games on this device will join that profile.
page-club-signed-in-already = This device is signed in as { $name }. To use another profile here, sign out first, in your profile's Settings.
page-club-device-name = { $browser ->
    [chrome] Chrome
    [edge] Edge
    [firefox] Firefox
    [safari] Safari
   *[other] A browser
  } on { $system ->
    [android] Android
    [ipad] an iPad
    [iphone] an iPhone
    [mac] a Mac
    [windows] Windows
   *[other] a computer
  }
page-club-recovery-title = Your recovery key
page-club-recovery-about = If you lose this device, or it forgets you, this key brings your profile back. You will see it only once. Save it, write it down, or take a photo.
page-club-recovery-secret = Keep it secret: anyone who has it can play as you.
page-club-recovery-save = Save as a file
page-club-recovery-kept = I've kept it
page-club-recovery-file =
    The Tumbledown recovery key of { $name }:

    { $key }

    To get the profile back, type the key at { $address }
    { page-club-recovery-secret }
page-club-copied = Key copied.
page-club-not-copied = The key is selected: copy it from there.
page-club-revoked-title = You are signed out
page-club-revoked = This device was signed out of your profile, or the profile was deleted. To sign in again, use a code from another device, or your recovery key.
page-club-banned-title = You can't use this profile
page-club-banned = The person who runs this club has banned it. If you think that is a mistake, ask them. You can still play with a friend or a bot.

## A match's terms

page-club-rated = Rated
page-club-unrated = For fun
page-club-tournament = Tournament
page-club-days-a-move = { $days ->
    [one] { $days } day a move
   *[other] { $days } days a move
  }

## Asking for a game

page-club-no-games = None of this server's games can be played through the club.
page-club-opponent-anyone = Anyone
page-club-opponent-player = By name
page-club-opponent-bot = A bot
page-club-their-name = Their name
page-club-whom = Type the name of the player you want to challenge.
page-club-bot-and-rating = Bot level and rating
page-club-pace = Speed
page-club-pace-now = Now
page-club-pace-slow = Slow
page-club-stakes = Kind of game
page-club-days-label = Days for each move
page-club-now-about = You play right away, with a clock.
page-club-slow-about = You move when you have time, and come back later.
page-club-rated-about = Your rating goes up if you win, and down if you lose or leave.
page-club-unrated-about = Your rating stays the same.
page-club-public = Let others watch, if everyone agrees
page-club-play-now = Play now
page-club-start-slow = Start a slow game
page-club-send-challenge = Send the challenge
page-club-slow-posted = Done! When someone says yes, the game will be on your home page.
page-club-searching = Looking for an opponent…
page-club-waiting-for = Waiting for { $name } to answer…
page-club-stop = Stop waiting
page-club-bot-offer = Nobody is free yet. You can keep waiting, or play a bot of about your level.
page-club-play-bot = Play { $bot } ({ $rating })
page-club-declined = { $name } can't play this time.
page-club-search-ended = You aren't looking for an opponent any more.

## Seeks and challenges

page-club-challenges = Challenges
page-club-challenges-you = { $name } challenges you to { $game }.
page-club-accept = Accept
page-club-decline = No thanks
page-club-own-seeks = Waiting for a yes
page-club-anyone = Anyone
page-club-withdraw = Take back

## The lobby's lists

page-club-list-seeks = Open games
page-club-list-tables = Watch
page-club-list-leaders = Best players
page-club-no-seeks = Nobody else is looking for a game. Start one, and others will see it here.
page-club-no-tables = There is no game to watch right now.
page-club-no-leaders = Nobody is here yet. Play plenty of rated games, against different people, to get on this list.
page-club-watch = Watch

## The home page

page-club-their-turn = Their turn
page-club-time-left = { $time } left
page-club-show-all = Show all
page-club-in-play = Still going
page-club-finished = Finished
page-club-forget-warning = It isn't over. It will leave this list on all your devices, and you will need its link to go back.

## At an arranged table

page-club-table-waiting = Your game of { $game } is ready.
page-club-table-waiting-about = Go soon, or you will lose it.
page-club-table-playing = Your game of { $game } is going on now.
page-club-go = Go there
# It follows the time, such as 0:45.
page-club-time-to-come = left to get here. Whoever doesn't come loses.
page-club-move-within = { $time } left for this move
page-club-next-game = Next game
page-club-their-page = About { $name }
page-club-your-rating = Your rating:
page-club-not-counted = Not everyone had moved yet, so your rating stays the same.
page-club-next-turn = Your turn in another game
page-club-back-to-tournament = Back to the tournament
page-club-new-opponent = Play someone new
