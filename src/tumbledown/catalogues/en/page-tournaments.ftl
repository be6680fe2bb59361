### Loads on demand.

page-tournaments-about = Open one, share its link, and it runs itself.
page-tournaments-yours = Yours
page-tournaments-none-of-yours = You haven't hosted or joined one yet.
page-tournaments-listed = Open to everyone
page-tournaments-none-listed = There are none just now. You could host one!
page-tournaments-status-open = Not started
page-tournaments-status-playing = Playing
page-tournaments-status-over = Over
page-tournaments-swiss = Swiss
page-tournaments-knockout = Knockout
page-tournaments-triathlon = Triathlon
page-tournaments-rated = Rated
page-tournaments-unnamed = { $game } tournament
page-tournaments-hosted-by = Hosted by { $name }
page-tournaments-not-shown = No tournament to show
page-tournaments-player-count = { $count ->
    [0] No players yet
    [one] 1 player
   *[other] { $count } players
  }

## Opening one

page-tournaments-host = Host a tournament
page-tournaments-name = Tournament's name
page-tournaments-system = Kind
page-tournaments-about-swiss = Everyone plays in every round, and the most points wins.
page-tournaments-about-knockout = Win and you go on. Lose and you're out.
page-tournaments-about-triathlon = You play { LIST($games) }.
page-tournaments-rate-it = Matches count for ratings
page-tournaments-list-it = List it, so that anyone can find it
page-tournaments-more = More choices
page-tournaments-seats = Most players
page-tournaments-rounds = Rounds
page-tournaments-rounds-enough = As needed
page-tournaments-round-minutes = Most minutes for a round
page-tournaments-break-seconds = Seconds between rounds
page-tournaments-start-minutes = Minutes until it starts
page-tournaments-start-by-hand = When I say
page-tournaments-open = Open it

## How it stands

page-tournaments-invite = Invite players
page-tournaments-invite-about = Send the link, or let people scan the code. Whoever opens it can join or watch.
page-tournaments-share = Share
page-tournaments-waiting = Waiting for players
page-tournaments-needs-more = It needs { $count } more { $count ->
    [one] player
   *[other] players
  }.
# $time is a day and a time.
page-tournaments-starts = Start: { $time }
page-tournaments-starts-in = It starts in { $time }.
page-tournaments-host-starts = The host starts it when everyone is here.
page-tournaments-you-start = Press Start when everyone is here.
page-tournaments-starting = Drawing the first round…
page-tournaments-round = Round { $number }
page-tournaments-round-of = Round { $number } of { $count }
page-tournaments-stage = { $lines ->
    [2] Final
    [4] Semi-finals
    [8] Quarter-finals
   *[other] Last { $lines }
  }
page-tournaments-stage-match = { $stage }, match { $number }
page-tournaments-still-playing = { $count ->
    [one] 1 match is
   *[other] { $count } matches are
  } still going, with at most { $time } left.
page-tournaments-break = The next round starts in { $time }.
page-tournaments-next-game = Next game: { $game }
page-tournaments-stopped = The host has made this round the last.
page-tournaments-champion = { $count ->
    [one] Champion
   *[other] Joint champions
  }
page-tournaments-no-champion = It's over, with no champion

## A player's own part

page-tournaments-join = Join
page-tournaments-play-too = Play in it too
page-tournaments-closed = Nobody else can join, but you can watch.
page-tournaments-you-are-in = You're in! Keep this page open, and you'll be taken to your table.
page-tournaments-your-match = Your match is on!
page-tournaments-go-to-table = Go to your table
page-tournaments-your-result = { $outcome ->
    [won] You won!
    [drawn] You drew.
    [lost] You lost that one.
    [bye] You have a bye: a rest, and a free point.
   *[none] You have no match just now.
  }
page-tournaments-wait-more = Stay here, and you'll be taken to your next table.
page-tournaments-wait-last = Now the others must finish.
page-tournaments-you-are-out = You're out, but you can watch the rest.
page-tournaments-you-withdrew = You have left this tournament.
page-tournaments-you-no-show = You missed your match, so you have been left out.
page-tournaments-you-removed = The host has taken you out of this tournament.
page-tournaments-your-place = You came { $place } of { $count }.
page-tournaments-your-place-now = You are { $place } of { $count }.
# $form is the place's ordinal category.
page-tournaments-ordinal = { $form ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }
page-tournaments-come-back = Come back in
page-tournaments-leave = Leave
page-tournaments-stay = Stay
page-tournaments-leave-title = Leave the tournament?
page-tournaments-leave-swiss = You keep your points, and can come back for a later round. A match that you are in now still counts.
page-tournaments-leave-knockout = You can't come back. A match that you are in now still counts.

## The host's part

page-tournaments-start = Start
page-tournaments-add-bots = Add bots
page-tournaments-bot-count = How many? There is room for { $room }.
page-tournaments-add = Add
page-tournaments-players = Players
page-tournaments-remove = Take out
page-tournaments-remove-player = Take out { $name }
page-tournaments-remove-title = Take out { $name }?
page-tournaments-remove-about = They won't be given another match, and they can't join again.
page-tournaments-keep = Keep
page-tournaments-stop = Stop early
page-tournaments-stop-title = Stop the tournament early?
page-tournaments-stop-about = The matches that are going now still count, but there will be no more rounds.
page-tournaments-delete = Delete
page-tournaments-delete-title = Delete the tournament?
page-tournaments-delete-about = Its link will stop working for everyone. You can't undo this.
page-tournaments-go-back = Go back

## Standings, matches and the bracket

page-tournaments-standings = Standings
page-tournaments-matches = Matches
page-tournaments-bracket = Bracket
page-tournaments-place = Place
page-tournaments-player = Player
page-tournaments-points = Points
page-tournaments-tie-breaks = Tie-breaks
page-tournaments-earlier-round = Earlier round
page-tournaments-later-round = Later round
page-tournaments-open-table = Open this table
page-tournaments-no-opponent = No opponent
page-tournaments-bot = { $bot } { $number }
page-tournaments-withdrew = left
page-tournaments-no-show = away
page-tournaments-removed = taken out
page-tournaments-result = { $outcome ->
    [won] Beat { $opponent }
    [drawn] Drew with { $opponent }
    [lost] No points against { $opponent }
   *[playing] Playing { $opponent }
  }
page-tournaments-ending = { $ending ->
    [bye] Bye
    [no-show] Didn't come
    [forfeit] Stopped playing
    [abandoned] Both away
    [out-of-time] Out of time
    [deleted] Table deleted
    [resignation] Gave up
   *[other] Finished
  }

## The rules

page-tournaments-rules = Rules
page-tournaments-rule-swiss = You play in every round. A win is 1 point, and a draw is ½. You meet someone who has about as many points as you. You meet the same player twice only if there is no other way.
page-tournaments-rule-knockout = Win and you go on. Lose and you're out. The best-rated players start far apart, so they meet last.
page-tournaments-rule-triathlon-swiss = The game changes with each round.
page-tournaments-rule-triathlon-knockout = You play each game once against the same player, until one of you can't be caught.
page-tournaments-title-level = If you're level
page-tournaments-rule-level-swiss = Add up the points of everyone you played. The bigger number goes higher. Still level? Add up the points of those you beat, and half the points of those you drew with. Still level? You share the place.
page-tournaments-rule-level-knockout = You play one more match. If that is a draw too, whoever was rated higher at the start goes on. If you were rated the same, it's down to luck.
page-tournaments-title-bye = If there's nobody to play
page-tournaments-rule-bye-swiss = With an odd number of players, one has a bye: a rest, and 1 point. It goes to the lowest player who hasn't had one.
page-tournaments-rule-bye-knockout = You go straight on. At the start, these free passes go to the best-rated players.
page-tournaments-title-sides = Sides
page-tournaments-rule-sides = You swap sides from match to match, as evenly as can be.
page-tournaments-title-no-show = If you don't come
page-tournaments-rule-no-show-swiss = Your table waits only a short time, and then you lose. If you are both away, nobody scores. You get no more matches until you press "Come back in".
page-tournaments-rule-no-show-knockout = Your table waits only a short time, and then you're out. If you are both away, you are both out.
page-tournaments-title-leaving = Joining late, and leaving
page-tournaments-rule-leaving-swiss = You can join until the last round starts, with no points for the rounds you missed. If you leave, you keep your points and can come back. If fewer than two players are left, it ends.
page-tournaments-rule-leaving-knockout = Nobody can join after the start. If you leave, your next opponent goes straight on.
page-tournaments-title-unfinished = If a match doesn't finish
page-tournaments-rule-unfinished = You lose if you leave your table, or let three turns in a row run out. A match is a draw if it is still going after { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
  }, if it reaches the game's own limit with no winner, or if its table is deleted.
page-tournaments-title-profile = If a player changes
page-tournaments-rule-profile = A new name shows here at once. A player who is deleted or banned leaves the tournament, and is called "Someone". Their matches still count.
page-tournaments-title-rating = Ratings
page-tournaments-rule-rated = These matches change your rating, once both players have moved. Byes don't. There are no hints.
page-tournaments-rule-unrated = These matches don't change your rating. There are no hints.
