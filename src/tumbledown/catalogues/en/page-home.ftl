page-home-heading = Pull up a chair.
page-home-tagline = Dice that really tumble, bots that really play, and a seat for anyone you send the link to.
page-home-games = Games
page-home-play = Play
page-home-play-game = Play { $game }
page-home-seat-counts = { LIST($counts, join: "or") } players
page-home-more = More
page-home-club = Club
page-home-club-about = Find an opponent, now or for a slow game, and earn a rating.
page-home-tournaments = Tournaments
page-home-tournaments-about = Join one, or open one for your friends.
page-home-profile = Profile
page-home-profile-about = Your results, and your games on every device.
page-home-lab = The lab
page-home-lab-about = Change a house rule, and let bots show what it does.
page-home-record-about = Watch a saved match again, move by move.

## My games

page-home-my-games = My games
page-home-just-now = just now
# Browsers store this id.
page-home-table-gone = Not on this server
page-home-show-all = Show all { $count }
page-home-forget-game = Forget this game of { $game }
page-home-forget-title = Forget this game?
page-home-forget-warning = It isn't over, and only this browser holds your seat. Once you leave this page, you can't get it back.
page-home-forget-yes = Forget it
page-home-forget-no = Keep it
page-home-forgotten = This game of { $game } is forgotten.
page-home-undo = Undo

## A new game

page-home-teams = Teams
page-home-team-size = { $size } against { $size }
page-home-teammate = Your teammate
page-home-opponent = Play against
page-home-kind-bot = A bot
page-home-kind-here = Friend here
page-home-kind-online = Friend online
page-home-about-here = You take turns at this screen.
page-home-about-online = You get a link to send. Your friend needs no account.
page-home-no-friend = Or find an opponent in the club.
page-home-about-bot = { $bot ->
    [random] Plays any move at all.
    [casual] A fair match for your first games.
    [expert] Plays to win.
    [master] Plans its whole turn, and tries out its shots first. The hardest to beat.
   *[other] {""}
  }
page-home-friend-name = Your friend's name
page-home-open-table = Open the table
page-home-start = Start the game
