throwdown-reason-reply-attack = un Ataque de { $total }
throwdown-reason-reply-block = un Bloqueo de { $total }
throwdown-reason-reply-riposte = una Esquiva de { $total }

throwdown-reason-beats-all = Vence a todo lo que puedan hacer los otros dados.
throwdown-reason-stops-all = Frena hasta el mayor Ataque del rival, que es de { $attack }.
throwdown-reason-beats-likely = Una de las mejores jugadas del rival es { $reply }. Esta la vence y le quita el d{ $die }.
throwdown-reason-known-wins = Vence a { $reply } y le quita el d{ $die } al rival.
throwdown-reason-known-even = No pierde ningún dado contra { $reply }.
throwdown-reason-known-standoff = Si los dos bloquean, nadie pierde un dado.
throwdown-reason-ripostes = A una Esquiva le basta con igualar o superar un dado del ataque, así que su { $face } frena { $reply }.
throwdown-reason-safe = Juegue lo que juegue el rival, no pierde ningún dado.
throwdown-reason-survives-likely = Una de las mejores jugadas del rival es { $reply }, y contra ella esta no pierde ningún dado.
throwdown-reason-must-lose = Todas las jugadas pierden un dado contra { $reply }. Esta entrega el d{ $die }.
throwdown-reason-gives-up = Puede perder el d{ $die } contra { $reply }, pero deja los mejores dados para el próximo asalto.
throwdown-reason-last-die = Quitarle el último dado al rival gana la ronda.
throwdown-reason-takes-back = Si gana, recupera un dado perdido.
throwdown-reason-rerolls = Relanza el d{ $die }, que solo muestra un { $face }.
throwdown-reason-saves = Guarda el { $face } del d{ $die } para después.
throwdown-reason-both = { $first } { $second }

throwdown-reason-loses = Si el rival juega { $reply }, esta jugada pierde el d{ $die }.
throwdown-reason-riposte-blocked = Si el rival bloquea, esta jugada pierde el d{ $die }: un Bloqueo siempre vence a una Esquiva.
throwdown-reason-loses-bigger = Pierde el d{ $die } contra { $reply }. Es mejor perder el pequeño d{ $smaller }.
throwdown-reason-loses-high = Pierde el d{ $die } contra { $reply }, y ese dado muestra un buen { $face }.
throwdown-reason-takes-nothing = Si el rival juega { $reply }, esta jugada no le quita ningún dado.
throwdown-reason-spare = { $count ->
    [one] Le sobra un dado
   *[other] Le sobran { $count } dados
  } para frenar { $reply }, y un Bloqueo pierde los dados que sobran.
throwdown-reason-nothing-back = Deja pasar la ocasión de recuperar un dado perdido.
throwdown-reason-takes-smaller = Contra { $reply }, solo le quita el d{ $die } al rival. Otra jugada le quita el d{ $bigger }.
throwdown-reason-spends = Gasta el { $face } del d{ $die }, que luego se relanza. Vale la pena guardar ese número.
throwdown-reason-leaves-low = Deja el d{ $die } atascado en un { $face }. Jugar un número bajo sirve para relanzarlo.
throwdown-reason-weaker-next = Deja peores dados para el próximo asalto.

throwdown-reason-retrieve = Con más dados, y más grandes, se ganan más duelos.
throwdown-reason-match-attack = Frena el Ataque y conserva los dados más útiles.
throwdown-reason-no-reroll = Los otros dados muestran números que vale la pena guardar.
