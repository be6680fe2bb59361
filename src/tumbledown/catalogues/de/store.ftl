store-no-table = Diesen Tisch gibt es auf diesem Server nicht.
store-away = Der Server kann gerade nicht speichern, darum hat sich nichts geändert. Deine Partie ist sicher. Versuch es gleich noch einmal.
store-conflict = Jemand war schneller, darum hat sich nichts geändert. Versuch es noch einmal.
store-unconfirmed = Der Server weiß noch nicht, ob das gespeichert wurde. Warte kurz und sieh dann noch einmal nach.

store-cannot-read = Der Server kann seine Tische nicht lesen: { $cause }.
store-cannot-save = Der Server konnte das nicht speichern, darum hat sich nichts geändert. Vielleicht ist seine Festplatte voll ({ $cause }).

store-damaged-record = Die Aufzeichnung dieses Tischs lässt sich auf diesem Server nicht abspielen.
store-damaged-seating = Die Plätze dieses Tischs sind so gespeichert, dass dieser Server sie nicht lesen kann.
store-damaged-chat = Der Chat dieses Tischs ist so gespeichert, dass dieser Server ihn nicht lesen kann.
store-damaged-shop = Das Publikum dieses Tischs ist so gespeichert, dass dieser Server es nicht lesen kann.
