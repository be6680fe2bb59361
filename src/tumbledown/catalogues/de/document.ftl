document-language = Deutsch
document-description = Brettspiele mit echter Physik. Schick Freunden einen Link oder tritt gegen einen Bot an.
document-needs-javascript = Tumbledown braucht JavaScript.
document-not-loaded-title = Tumbledown wurde nicht geladen
document-not-loaded = Die Seite konnte ihre Texte nicht holen. Prüfe deine Verbindung und lade neu.
