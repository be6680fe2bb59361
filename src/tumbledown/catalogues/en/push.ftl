### Loads on demand.

## A notification's title

push-your-turn = It's your turn
push-table-waits = Your game is ready
push-challenge = You have a challenge

## Its second line

push-match = { $game }, against { LIST($opponents) }
push-challenger = { $name } wants to play { $game } with you.

## Refusals

push-unknown-service = This server can't send notifications to this browser. Ask the person who runs it, or try another browser.
push-bad-keys = This browser's keys for notifications don't work. Turn notifications on again.
