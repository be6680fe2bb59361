throwdown-puzzle-told = Esta vez sabes qué hará tu rival. Va a { $stance ->
    [attack] atacar
    [block] bloquear
   *[riposte] esquivar
  } con el { $dice }. Busca tu mejor respuesta.
throwdown-puzzle-losing = Su Ataque es imparable. Busca la jugada que menos daño te haga.
throwdown-puzzle-one-die = Le queda un dado, así que solo puede atacar o esquivar. Busca la jugada que vence a las dos.
throwdown-puzzle-winning = Puedes quitarle un dado, haga lo que haga. Busca la forma que más te convenga.
throwdown-puzzle-add-up = Suma su mayor Ataque y su mayor Bloqueo. Luego busca tu mejor jugada.
throwdown-puzzle-solved = ¡Sí! { $why } De cada 100 partidas, gana { $margin } más que cualquier otra jugada.
