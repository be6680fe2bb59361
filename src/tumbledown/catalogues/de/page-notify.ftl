page-notify-title-turn = ({ $count }) Du bist dran ·
page-notify-title-challenge = ({ $count }) Du wirst herausgefordert ·
page-notify-title-count = ({ $count })

page-notify-offer = Sollen wir dir Bescheid sagen, wenn du dran bist?
page-notify-offer-about = Das klappt auch, wenn diese Seite geschlossen ist.
page-notify-yes = Ja, gern
page-notify-no = Nein

page-notify-heading = Wenn du dran bist
page-notify-push = Mitteilungen an dieses Gerät senden.
page-notify-push-about = Du erfährst, wenn du dran bist oder herausgefordert wirst, auch wenn diese Seite geschlossen ist.
page-notify-needs-https = Das geht nur, wenn die Adresse der Seite mit „https“ beginnt. Frag die Person, die sie betreibt.
page-notify-blocked = Dein Browser blockiert Mitteilungen von dieser Seite. In seinen Einstellungen kannst du sie erlauben.
page-notify-install-first = Leg Tumbledown zuerst auf deinen Startbildschirm und öffne es von dort.
page-notify-cannot = Dieser Browser kann keine Mitteilungen zeigen.
page-notify-no-service = Dein Browser konnte die Mitteilungen nicht einschalten. Vielleicht ist er offline oder in einem privaten Fenster.
page-notify-sound = Töne abspielen.
page-notify-sound-about = Solange die Seite offen ist, klingelt es, wenn du dran bist. Auch die Spiele machen Geräusche.

page-notify-install = Tumbledown auf den Startbildschirm legen
page-notify-install-menu = Öffne das Menü deines Browsers und wähle „Installieren“ oder „Zum Startbildschirm hinzufügen“.
page-notify-install-apple = Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Das zählt als neues Gerät: Füge es mit einem Code von dieser Seite hinzu.
page-notify-install-needs-https = Zum Installieren muss die Adresse der Seite mit „https“ beginnen. Bis dahin kannst du im Menü deines Browsers eine Verknüpfung anlegen.
