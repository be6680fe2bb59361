## The lessons in scenarios/. Their numbers are those of the scripted dice.

throwdown-learn-not-attack = Put your dice on Attack, the red space of your card.
throwdown-learn-not-block = Put your dice on Block, the blue space of your card.

throwdown-learn-first-title = Your first duel
throwdown-learn-first-about = Attack, block and riposte. About four minutes.
throwdown-learn-first-attack = Make them lose all five dice! Tap your d12, the die with 12 sides. Then tap Attack, and the gold button.
throwdown-learn-first-attack-wrong-dice = Use only your d12: its 11 is your highest number. Tap a die again to put it back.
throwdown-learn-first-attack-done = Your 11 beat their 3, so they lost their smallest die. Dice that you play are rolled again.
throwdown-learn-first-block = They will attack with 7. Block with two dice that add up to 7.
throwdown-learn-first-block-too-many = Two dice are enough. Tap a die again to put it back.
throwdown-learn-first-block-too-low = Your Block was less than 7, so you lost a die. Try 3 + 4.
throwdown-learn-first-block-done = You stopped their Attack, so they lost a die.
throwdown-learn-first-spare = Are more dice better? Block with all five. Read the warning, then do it anyway.
throwdown-learn-first-spare-too-few = That is a wiser Block! But just this once, use all five dice.
throwdown-learn-first-keep = One die can stop their 2. The rest are spare, and spare dice are lost! Press “Keep d12”.
throwdown-learn-first-keep-wrong = Keep your d12. It has the most sides, so it can roll the highest.
throwdown-learn-first-back = A Block that works wins one lost die back. Press “Take back d10”.
throwdown-learn-first-back-wrong = It's free, so take the best one. Your d10 can roll the highest.
throwdown-learn-first-back-done = You lost three dice, and they lost only one. So block with just enough.
throwdown-learn-first-riposte = They will attack with an 8 and a 9. A Riposte is a dodge: it only has to match one. Riposte with your 8.
throwdown-learn-first-riposte-wrong = 8 + 9 is 17, and your dice only make 9. Use Riposte, the green space.
throwdown-learn-first-riposte-too-low = Your 1 was lower than both their dice, so you lost it. Use your 8.
throwdown-learn-first-reroll = Safe! A Riposte also lets you roll one more die. Tap your 1.
throwdown-learn-first-reroll-wrong = A new roll can't be worse than a 1. Tap your 1.
throwdown-learn-first-beat = Now they will riposte. A Block always beats a Riposte. Block with both your dice.
throwdown-learn-first-beat-wrong = Only a Block can beat their Riposte of 10. It is the blue space.
throwdown-learn-first-two-back = That wins two lost dice back. Press “Take back d6 + d8”.
throwdown-learn-first-two-back-wrong = Take two. Your d6 and d8 can roll higher than your d4.
throwdown-learn-first-win = Their last die shows 9. Attack with two dice that add up to more.
throwdown-learn-first-win-missed = That didn't beat 9. Attack with 7 + 5.
throwdown-learn-first-win-done = You won! In a real game, you must guess their move from their dice, and win two rounds.

throwdown-learn-criticals-title = Critical hits
throwdown-learn-criticals-about = Win with best numbers, and they lose two dice.
throwdown-learn-criticals-attack = The best that a d4 can roll is 4. Attack with just the die that shows its best number.
throwdown-learn-criticals-attack-wrong = Every die that you play must show its best number. Only your d6 does.
throwdown-learn-criticals-strike = A critical hit! They lose one more die, and you choose it. Press “Strike their d12”.
throwdown-learn-criticals-strike-wrong = Their d12 can roll the highest, so it is the one to strike.
throwdown-learn-criticals-done = Two dice at once! It works for a Block or a Riposte too, if it wins with only best numbers.

throwdown-learn-outcrop-about = A 7 makes them roll a die again.
throwdown-learn-outcrop-attack = Here, a 7 is lucky. Save your 7, and attack with your 5.
throwdown-learn-outcrop-attack-wrong = A 7 that you play is rolled again. Attack with just your 5.
throwdown-learn-outcrop-force = You have a 7, so you can make them roll a die again. Tap their 12.
throwdown-learn-outcrop-force-wrong = Their 12 is the danger, and a new roll can't be higher. Tap their 12.
throwdown-learn-outcrop-done = Their 12 is now a 3. You can do that after every move, while you have a 7.

throwdown-learn-schools-title = Schools
throwdown-learn-schools-about = Hard Knocks can save a die that you lose.
throwdown-learn-schools-choose = A school teaches you a trick for the whole game. Press “Hard Knocks”.
throwdown-learn-schools-choose-wrong = With no school, you get no trick. Choose Hard Knocks.
throwdown-learn-schools-lose = Hard Knocks rolls each die that you lose. Lose one on purpose: attack with your 1.
throwdown-learn-schools-lose-wrong = Just this once, make your weakest move. Attack with only your 1.
throwdown-learn-schools-keep = Your lost d4 rolled a 4, its best number! So you may keep it. Press “Keep d4”.
throwdown-learn-schools-keep-wrong = Keeping it costs nothing. Tap your d4.
throwdown-learn-schools-done = Saved! Small dice roll their best number most often.
