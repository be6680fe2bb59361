page-lobby-invite = Lade jemanden ein
page-lobby-invited = Du bist zu { $game } eingeladen
page-lobby-waiting = Warten auf die anderen
page-lobby-waiting-for = Warten auf { LIST($names) }
page-lobby-starts = Es geht los, sobald alle da sind.
page-lobby-watching = Du schaust zu. Zum Mitspielen bitte den Gastgeber um eine Einladung. { page-lobby-starts }
page-lobby-may-replace = Bleibt jemand eine Minute weg, kannst du den Platz weitergeben, auch an einen Bot.

page-lobby-too-late = Alle Plätze waren schon besetzt, darum schaust du zu.
page-lobby-too-late-over = Diese Partie wurde ohne dich gespielt und ist schon vorbei.
page-lobby-seat-given-away = Dein Platz wurde vergeben, als du weg warst. Darum schaust du zu.
page-lobby-seat-freed = Dein Platz wurde freigegeben, als du weg warst. Zum Mitspielen brauchst du eine neue Einladung.
page-lobby-seat-freed-sit = Dein Platz wurde freigegeben, als du weg warst. Zum Mitspielen setz dich wieder hin.

page-lobby-invitation = Einladungslink
page-lobby-invitation-qr = Die Einladung als QR-Code
page-lobby-invitation-about = Verschick den Link oder lass den Code scannen. Wer ihn öffnet, kann sich auf einen freien Platz setzen.
page-lobby-invitation-local = Dieser Link geht nur auf diesem Computer. Für Freunde in deinem Netzwerk starte den Server mit { $option }.
page-lobby-copy = Kopieren
page-lobby-copy-link = Kopieren: { $link }
page-lobby-copied = Link kopiert.
page-lobby-not-copied = Der Link ist markiert. Kopiere ihn von dort.

page-lobby-free-seat = Freier Platz
page-lobby-nobody = Noch niemand
page-lobby-at-this-screen = An diesem Bildschirm
page-lobby-connected = Verbunden
page-lobby-not-connected = Nicht verbunden
page-lobby-standing-in = Springt nur ein
page-lobby-invite-another = Jemand anderen einladen
page-lobby-sit = Hinsetzen
page-lobby-sit-too = Hier spielen
page-lobby-seat-bot = Bot einsetzen
page-lobby-remove = Entfernen
page-lobby-remove-player = { $name } entfernen
