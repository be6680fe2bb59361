### The lessons. Build, Bomb, Flick, Power, Hit and "Time it for me" are as on the page. The learner is Red.

## The first lesson

topple-towers-learn-first = Your first towers
topple-towers-learn-first-about = Build, bomb and win, in two minutes.
topple-towers-learn-build = You are Red. Finish three towers to win. Press Build.
topple-towers-learn-build-praise = A 4, 5 or 6 goes on a tower. The rest go back.
topple-towers-learn-pool = Your spare dice are your pool. You roll half of them. Press Build.
topple-towers-learn-bomb = Blue has nearly won! Press Bomb. Then pull down and let go.
topple-towers-learn-bomb-praise = Fallen dice go back to Blue's pool. You get your bomb back.
topple-towers-learn-aim = Press Bomb. Pick the middle tower. Then pull down and let go.
topple-towers-learn-aim-praise = The ring shows where you aim.
topple-towers-learn-timing = Bombs wobble! Press Bomb, pull down, and let go when the cone is thin.
topple-towers-learn-timing-praise = A thin cone helps. But in a real game, half of all bombs miss.
topple-towers-learn-choose = You need one more die. Build or Bomb? You choose.
topple-towers-learn-choose-praise = You win! Build most turns. Bomb when your rival has nearly won.

## Why a move was wrong

topple-towers-learn-nothing-to-hit = Blue has no tower to hit yet. Press Build.
topple-towers-learn-not-yet = Save the bomb until Blue has nearly won. Press Build.
topple-towers-learn-too-slow = Blue would finish first. Press Bomb to knock a tower down.
topple-towers-learn-only-bombs = This step is about bombs. Press Bomb.
topple-towers-learn-too-soft = That was too soft. Pull down a bit further.
topple-towers-learn-pull-straight = It missed. Pull straight down, until Power says Good.
topple-towers-learn-ring-first = The middle tower still stands. Pick it first, so that it has the ring.
topple-towers-learn-too-wide = The cone was wide, so the bomb went wide. Wait until it is thin, or tick "Time it for me".
topple-towers-learn-bombs-never-win = A bomb uses up your turn, and only building wins. Press Build.

## What counts as fallen

topple-towers-learn-falls = What falls?
topple-towers-learn-falls-about = Small bumps, big bumps, and your own towers.
topple-towers-learn-nudge = Press Bomb. Slide Power all the way down, and press Flick.
topple-towers-learn-nudge-too-hard = That was too hard. Slide Power all the way to the left, and press Flick.
topple-towers-learn-nudge-missed = It missed. Keep the ring on the die.
topple-towers-learn-nudge-praise = The die is still in its circle, so it stays.
topple-towers-learn-push-out = Now knock it out of its circle. Press Bomb, then Flick.
topple-towers-learn-push-harder = It is still in its circle. Keep the ring on it, and use more power.
topple-towers-learn-push-out-praise = A die that leaves its circle has fallen.
topple-towers-learn-own = Watch Blue's bomb.
topple-towers-learn-own-praise = Oops! A bomb can knock down your own towers too.

## 18 inches

topple-towers-learn-long = The long table
topple-towers-learn-long-about = A house rule: the towers stand 18 inches (46 cm) apart.
topple-towers-learn-long-try = The towers are far away. Try it: press Bomb, pull down and let go.
topple-towers-learn-long-try-praise = From here, only about 1 bomb in 4 hits a tower that stands alone.
topple-towers-learn-long-choose = You have 6 dice up, and Blue has 7. Build or Bomb? You choose.
topple-towers-learn-long-wrong = From here a bomb mostly misses, and you are only one die behind. Press Build.
topple-towers-learn-long-choose-praise = Yes! On a long table, keep building while the race is close.

## 24 inches

topple-towers-learn-longest = Two feet apart
topple-towers-learn-longest-about = A house rule: the towers stand 24 inches (61 cm) apart.
topple-towers-learn-longest-choose = Bombs seldom hit from here. But Blue needs just one die, and you need six. Build or Bomb?
topple-towers-learn-longest-praise = A lucky hit! When you are about to lose, even a long shot is worth it.

## Even timing

topple-towers-learn-even = Even timing
topple-towers-learn-even-about = A house rule: it doesn't matter when you let go.
topple-towers-learn-even-flick = Here the cone holds still. Press Bomb, pull down, and let go whenever you like.
topple-towers-learn-even-praise = Bombs still wobble, but by the same amount for everyone.
