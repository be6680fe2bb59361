page-profile-why = Con un perfil puedes buscar rivales, tener puntuación y llevar tus partidas a otro dispositivo. No necesitas correo ni contraseña.
page-profile-joined = Se unió el { $date }
page-profile-hidden = oculto
page-profile-results = Resultados
page-profile-settings = Ajustes
page-profile-never-mind = Mejor no

page-profile-ratings = Puntuaciones
page-profile-unsettled = El ? indica que la puntuación aún es provisional. Se afianza con más partidas, contra rivales distintos.
page-profile-no-rating = Aún no hay partidas puntuadas.
page-profile-chart = Evolución de la puntuación
page-profile-chart-value = { $rating } el { $date }
page-profile-matches = Partidas anteriores
page-profile-outcome = { $outcome ->
    [won] Victoria contra { LIST($names) }
    [lost] Derrota contra { LIST($names) }
    [drawn] Empate con { LIST($names) }
   *[unfinished] Sin terminar, con { LIST($names) }
  }
page-profile-opponents = Rivales
page-profile-no-opponents = Aún no hay rivales.
page-profile-against = Contra
page-profile-won = Ganó
page-profile-lost = Perdió
page-profile-drawn = Empató

page-profile-challenge = Desafiar
page-profile-challenge-title = Desafía a { $name }
page-profile-block = Bloquear
page-profile-block-title = ¿Bloquear a { $name }?
page-profile-block-about = Si bloqueas a alguien, no podrá desafiarte ni te tocará en «Jugar ahora». No se le avisa.
page-profile-blocked = Bloqueaste a { $name }.
page-profile-unblock = Desbloquear
page-profile-blocks = Jugadores bloqueados
page-profile-no-blocks = No has bloqueado a nadie.

page-profile-devices = Dispositivos
page-profile-devices-about = Empieza una partida en uno y síguela en otro.
page-profile-unnamed-device = Un dispositivo
page-profile-this-device = Este dispositivo
page-profile-added = Añadido el { $date }
page-profile-add-device = Añadir dispositivo
page-profile-scan = Apunta aquí con la cámara del otro dispositivo.
page-profile-qr = El código en QR
page-profile-or-type = O abre allí { $address } y escribe:
page-profile-code-lasts = Sirve una sola vez y vence en { $time }. No se lo des a nadie.
page-profile-code-local = Esta dirección solo funciona en este dispositivo. Para un teléfono de tu red, inicia el servidor con { $option }.
page-profile-code-old = Ese código ya no sirve.
page-profile-new-code = Crear otro código
page-profile-device-added = Un dispositivo nuevo inició sesión.
page-profile-sign-out = Cerrar sesión
page-profile-sign-out-title = ¿Cerrar sesión?
page-profile-sign-out-here = Tus partidas se quedan en tu perfil. Para volver, necesitas un código de otro dispositivo o tu clave de recuperación.
page-profile-sign-out-last = ¡Es tu único dispositivo! Solo podrás volver a tu perfil con tu clave de recuperación. Si no la tienes, crea otra antes.
page-profile-sign-out-other = { $name } perderá al instante tu perfil y tus partidas.

page-profile-recovery-about = Te devuelve tu perfil si pierdes todos tus dispositivos. Si la perdiste, o alguien la vio, crea otra.
page-profile-new-recovery = Crear otra clave
page-profile-new-recovery-title = ¿Crear otra clave?
page-profile-new-recovery-warning = Tu clave de recuperación anterior dejará de funcionar.

page-profile-privacy = Tu perfil
page-profile-hide = Ocultar mi perfil.
page-profile-hide-about = Nadie más podrá abrir esta página y no saldrás en la lista de los mejores.
page-profile-export = Descargar una copia
page-profile-delete = Borrar…
page-profile-delete-title = ¿Borrar tu perfil?
page-profile-delete-about = Perderás todo esto, en todos tus dispositivos:
page-profile-delete-name = tu nombre, { $name }, que podrá usar otra persona
page-profile-delete-results = { $count ->
    [one] tus puntuaciones y { $count } resultado
   *[other] tus puntuaciones y { $count } resultados
  }
page-profile-delete-tables = { $count ->
    [one] tu asiento en { $count } partida sin terminar
   *[other] tus asientos en { $count } partidas sin terminar
  }
page-profile-delete-learned = { $count ->
    [one] { $count } lección o reto superado
   *[other] { $count } lecciones y retos superados
  }
page-profile-delete-sure = Sé que no podré recuperarlo.
page-profile-delete-yes = Borrarlo
page-profile-delete-no = Conservarlo
page-profile-deleted = Tu perfil se borró.
