### The trick shots. Each has a title, what to do, and a tip for after a miss. Hit, Keep, Side and Power are as on the page.

topple-towers-shot-no-building = A trick shot needs a bomb. Press Bomb.
topple-towers-shot-touched-nothing = It touched nothing. { $tip }
topple-towers-shot-wrong-tower = A Keep tower fell. { $tip }
topple-towers-shot-not-quite = Not quite. { $tip }
topple-towers-shot-praise = What a shot!

topple-towers-shot-little-one = The little one
topple-towers-shot-little-one-prompt = Knock away the single die. Keep both towers standing.
topple-towers-shot-little-one-tip = Pick the single die first, so that it has the ring.

topple-towers-shot-battering-ram = Battering ram
topple-towers-shot-battering-ram-prompt = One tower stands behind the other. Knock down both.
topple-towers-shot-battering-ram-tip = Aim at the front tower, and pull a long way down for full power.

topple-towers-shot-other-side = Hide and seek
topple-towers-shot-other-side-prompt = Knock down the tall tower. Keep the short one standing.
topple-towers-shot-other-side-tip = The short tower is in the way. Press Side to flick from the other corner.

topple-towers-shot-knock-knock = Knock, knock
topple-towers-shot-knock-knock-prompt = Touch the tower, but let nothing fall.
topple-towers-shot-knock-knock-tip = Turn Power down until the dotted line only just reaches the tower.

topple-towers-shot-twins = Twins
topple-towers-shot-twins-prompt = Knock down both towers with one bomb.
topple-towers-shot-twins-tip = Aim between the two, with full power.

topple-towers-shot-peekaboo = Peekaboo
topple-towers-shot-peekaboo-prompt = Knock down the middle tower. Keep both guards standing.
topple-towers-shot-peekaboo-tip = Aim past the guard, at the edge of the middle tower that peeks out.

topple-towers-shot-back-home = Onto the square
topple-towers-shot-back-home-prompt = Push the die back onto its gold square.
topple-towers-shot-back-home-tip = Aim straight at it, with hardly any power. Let it slide the rest of the way.

topple-towers-shot-bounce = Bounce
topple-towers-shot-bounce-prompt = Knock away both dice with one bomb.
topple-towers-shot-bounce-tip = Use Side to flick from the left. Clip the right edge of the near die, hard, to bounce off it.

topple-towers-shot-cushion = Off your own die
topple-towers-shot-cushion-prompt = Knock away your own red die and the blue tower, with one bomb.
topple-towers-shot-cushion-tip = Use Side to flick from the left. Hit your own die hard, a little to the right of its middle.

topple-towers-shot-pass-it-on = Pass it on
topple-towers-shot-pass-it-on-prompt = Send the single die flying into the tower. Both must go.
topple-towers-shot-pass-it-on-tip = Use Side to flick from the left. Hit the die's left edge with full power.

topple-towers-shot-leapfrog = Both ends
topple-towers-shot-leapfrog-prompt = Knock down both end towers. Keep the die between them.
topple-towers-shot-leapfrog-tip = Use Side to flick from the left. Skim the near tower's right edge, hard.

topple-towers-shot-strike = Strike
topple-towers-shot-strike-prompt = Knock away all three dice with one bomb.
topple-towers-shot-strike-tip = Use Side to flick from the left. Skim the near die's right edge, with full power.
