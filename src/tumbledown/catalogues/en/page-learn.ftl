page-learn-title = Lessons and puzzles
page-learn-short = Learn
page-learn-about = Learn each game by playing it, and try today's puzzles.
page-learn-extra-lessons = Extra lessons
page-learn-puzzles = Puzzles
page-learn-solved = { $solved } of { $all } solved
page-learn-done = Done
page-learn-grade = { $grade ->
    [1] Easy
    [2] Medium
   *[other] Hard
  }
page-learn-daily = Today's puzzle
page-learn-daily-about = { $title } · { page-learn-grade }
page-learn-puzzle-number = Puzzle { $number }
page-learn-puzzle-label = { page-learn-puzzle-number }{ $titled ->
    [1] : { $title }
   *[other] { "" }
  }{ $state ->
    [solved] , solved
   *[new] { "" }
  }

## At the first Play

page-learn-offer = New to { $game }?
page-learn-offer-about = Learn it in a few minutes, one move at a time.
page-learn-take-lesson = Take the lesson
page-learn-skip = Skip

## At the table

page-learn-what-to-do = What to do
page-learn-what-next = What next?
page-learn-step = { $step } of { $steps }
page-learn-watching = You are watching somebody practise.
page-learn-showing = Watch how it's done.
page-learn-shown = That's how it's done. Now you can try it yourself, or go on.
page-learn-replay = Practice, not a real game
page-learn-coach-shown = That was the coach's move. It has the best chance, though luck still plays its part.
page-learn-the-end = That's the end. You can come back to it at any time.
page-learn-judging = The coach is thinking about your move…
page-learn-missed = Not quite. Have another try.
page-learn-finished-lesson = Lesson done!
page-learn-finished-puzzle = Solved!
page-learn-finished-coach = That's all from the coach
page-learn-unfinished = One for another time
page-learn-next-lesson = Next lesson
page-learn-next-puzzle = Next puzzle
page-learn-real-game = Play a real game
page-learn-back-to-review = See the whole review

## The coach

page-learn-coach = Practise your moves
page-learn-coach-whose = Who wants to try their moves again?
page-learn-coach-about = Go back to the moves that cost you most.
page-learn-coach-working = The coach is looking through your game…
page-learn-coach-nothing = The coach found no move that cost you much.
