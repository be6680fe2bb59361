page-profile-why = Mit einem Profil findest du Gegner, erspielst dir eine Wertung und nimmst deine Partien auf andere Geräte mit. Du brauchst weder E-Mail noch Passwort.
page-profile-joined = Dabei seit { $date }
page-profile-hidden = versteckt
page-profile-results = Ergebnisse
page-profile-settings = Einstellungen
page-profile-never-mind = Doch nicht

page-profile-ratings = Wertungen
page-profile-unsettled = Das ? heißt: Diese Wertung ist noch geschätzt. Nach mehr Partien gegen verschiedene Gegner wird sie genauer.
page-profile-no-rating = Noch keine gewerteten Partien.
page-profile-chart = Verlauf der Wertung
page-profile-chart-value = { $rating } am { $date }
page-profile-matches = Frühere Partien
page-profile-outcome = { $outcome ->
    [won] Sieg gegen { LIST($names) }
    [lost] Niederlage gegen { LIST($names) }
    [drawn] Unentschieden gegen { LIST($names) }
   *[unfinished] Nicht beendet gegen { LIST($names) }
  }
page-profile-opponents = Gegner
page-profile-no-opponents = Noch keine Gegner.
page-profile-against = Gegen
page-profile-won = Gewonnen
page-profile-lost = Verloren
page-profile-drawn = Remis

page-profile-challenge = Herausfordern
page-profile-challenge-title = { $name } herausfordern
page-profile-block = Blockieren
page-profile-block-title = { $name } blockieren?
page-profile-block-about = Wen du blockierst, kann dich nicht herausfordern, und „Jetzt spielen“ bringt euch nie zusammen. Die Person erfährt nichts davon.
page-profile-blocked = { $name } ist blockiert.
page-profile-unblock = Freigeben
page-profile-blocks = Blockierte Mitglieder
page-profile-no-blocks = Du hast niemanden blockiert.

page-profile-devices = Geräte
page-profile-devices-about = Fang eine Partie auf einem Gerät an und spiel auf einem anderen weiter.
page-profile-unnamed-device = Ein Gerät
page-profile-this-device = Dieses Gerät
page-profile-added = Hinzugefügt: { $date }
page-profile-add-device = Gerät hinzufügen
page-profile-scan = Halte die Kamera des anderen Geräts hierauf.
page-profile-qr = Der Code als QR-Code
page-profile-or-type = Oder öffne dort { $address } und gib ein:
page-profile-code-lasts = Er gilt nur einmal und läuft in { $time } ab. Gib ihn niemals weiter.
page-profile-code-local = Diese Adresse geht nur auf diesem Computer. Für ein Handy in deinem Netzwerk starte den Server mit { $option }.
page-profile-code-old = Dieser Code ist jetzt zu alt.
page-profile-new-code = Neuen Code erstellen
page-profile-device-added = Ein neues Gerät ist angemeldet.
page-profile-sign-out = Abmelden
page-profile-sign-out-title = Abmelden?
page-profile-sign-out-here = Deine Partien bleiben in deinem Profil. Zum Zurückkommen brauchst du einen Code von einem anderen Gerät oder deinen Rettungsschlüssel.
page-profile-sign-out-last = Das ist dein einziges Gerät! Nur dein Rettungsschlüssel kann dein Profil zurückholen. Wenn du ihn nicht hast, erstelle zuerst einen neuen.
page-profile-sign-out-other = { $name } kommt ab sofort nicht mehr an dein Profil und deine Partien.

page-profile-recovery-about = Er holt dein Profil zurück, wenn du alle Geräte verlierst. Ist er weg oder hat ihn jemand gesehen? Dann erstelle einen neuen.
page-profile-new-recovery = Neuer Schlüssel
page-profile-new-recovery-title = Neuen Schlüssel erstellen?
page-profile-new-recovery-warning = Dein alter Rettungsschlüssel gilt dann nicht mehr.

page-profile-privacy = Dein Profil
page-profile-hide = Mein Profil verstecken.
page-profile-hide-about = Niemand sonst kann diese Seite öffnen, und du stehst nicht in der Bestenliste.
page-profile-export = Kopie herunterladen
page-profile-delete = Löschen …
page-profile-delete-title = Dein Profil löschen?
page-profile-delete-about = Das alles verlierst du, auf jedem Gerät:
page-profile-delete-name = deinen Namen { $name }, den dann jemand anderes nehmen kann
page-profile-delete-results = deine Wertungen und { $count ->
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
  }
page-profile-delete-tables = { $count ->
    [one] deinen Platz in { $count } laufenden Partie
   *[other] deine Plätze in { $count } laufenden Partien
  }
page-profile-delete-learned = { $count ->
    [one] { $count } geschaffte Lektion oder Rätselaufgabe
   *[other] { $count } geschaffte Lektionen und Rätsel
  }
page-profile-delete-sure = Ich weiß, dass sich nichts davon zurückholen lässt.
page-profile-delete-yes = Löschen
page-profile-delete-no = Behalten
page-profile-deleted = Dein Profil ist gelöscht.
