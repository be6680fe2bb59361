### Loads on demand.

## The server puts these in the page before any script runs.

# This language's name in this language, for the menu.
document-language = English
document-description = Tabletop games with real physics. Send a friend a link, or face a bot.
document-needs-javascript = Tumbledown needs JavaScript.
document-not-loaded-title = Tumbledown didn't load
document-not-loaded = The page couldn't fetch its words. Check your connection, and reload.
