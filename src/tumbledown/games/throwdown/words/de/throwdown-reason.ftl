## $reply steht immer im Akkusativ.

throwdown-reason-reply-attack = einen Angriff mit { $total }
throwdown-reason-reply-block = einen Block mit { $total }
throwdown-reason-reply-riposte = eine Parade mit { $total }

throwdown-reason-beats-all = Das schlägt alles, was die anderen Würfel können.
throwdown-reason-stops-all = Das stoppt sogar den höchsten Angriff des Gegners, { $attack }.
throwdown-reason-beats-likely = Der Gegner spielt hier gern { $reply }. Dieser Zug gewinnt dagegen und nimmt ihm den W{ $die }.
throwdown-reason-known-wins = Das schlägt { $reply } und nimmt dem Gegner den W{ $die }.
throwdown-reason-known-even = Das verliert gegen { $reply } keinen Würfel.
throwdown-reason-known-standoff = Wenn beide blocken, verliert niemand einen Würfel.
throwdown-reason-ripostes = Eine Parade muss nur einen Angriffswürfel erreichen. Darum stoppt die { $face } { $reply }.
throwdown-reason-safe = Das verliert keinen Würfel, egal was der Gegner spielt.
throwdown-reason-survives-likely = Der Gegner spielt hier gern { $reply }, und dagegen verliert dieser Zug keinen Würfel.
throwdown-reason-must-lose = Gegen { $reply } kostet jeder Zug einen Würfel. Dieser opfert den W{ $die }.
throwdown-reason-gives-up = Gegen { $reply } kann das den W{ $die } kosten, aber die besten Würfel bleiben für später.
throwdown-reason-last-die = Wer dem Gegner den letzten Würfel nimmt, gewinnt die Runde.
throwdown-reason-takes-back = Wenn es klappt, kommt ein verlorener Würfel zurück.
throwdown-reason-rerolls = So wird der W{ $die } neu gewürfelt, der nur eine { $face } zeigt.
throwdown-reason-saves = So bleibt die { $face } auf dem W{ $die } für später.
throwdown-reason-both = { $first } { $second }

throwdown-reason-loses = Spielt der Gegner { $reply }, kostet das den W{ $die }.
throwdown-reason-riposte-blocked = Blockt der Gegner, kostet das den W{ $die }: Ein Block schlägt jede Parade.
throwdown-reason-loses-bigger = Gegen { $reply } kostet das den W{ $die }. Besser verliert man den kleinen W{ $smaller }.
throwdown-reason-loses-high = Gegen { $reply } kostet das den W{ $die }, und der zeigt eine gute { $face }.
throwdown-reason-takes-nothing = Spielt der Gegner { $reply }, nimmt ihm das keinen Würfel.
throwdown-reason-spare = Gegen { $reply } { $count ->
    [one] ist ein Würfel
   *[other] sind { $count } Würfel
  } zu viel im Block, und überzählige Würfel gehen verloren.
throwdown-reason-nothing-back = Das verpasst die Chance, einen verlorenen Würfel zurückzuholen.
throwdown-reason-takes-smaller = Gegen { $reply } nimmt das dem Gegner nur den W{ $die }. Ein anderer Zug nimmt ihm den W{ $bigger }.
throwdown-reason-spends = Das verbraucht die { $face } auf dem W{ $die }, denn er wird neu gewürfelt. So eine Zahl hebt man besser auf.
throwdown-reason-leaves-low = So bleibt der W{ $die } auf der { $face } liegen. Wer eine niedrige Zahl spielt, darf sie neu würfeln.
throwdown-reason-weaker-next = So bleiben schwächere Würfel für den nächsten Zug.

throwdown-reason-retrieve = Mit mehr und größeren Würfeln gewinnt man mehr Duelle.
throwdown-reason-match-attack = Das stoppt den Angriff, und die nützlichsten Würfel bleiben.
throwdown-reason-no-reroll = Die anderen Würfel zeigen Zahlen, die man behalten sollte.
