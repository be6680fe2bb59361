store-no-table = There is no such table on this server.
store-away = The server can't save games just now, so nothing changed. Your game is safe. Try again in a moment.
store-conflict = Someone else got there first, so nothing changed. Try again.
store-unconfirmed = The server doesn't know yet if that was saved. Wait a moment, and then look again.

## `$cause` is the database's own message.

store-cannot-read = The server can't read its tables: { $cause }.
store-cannot-save = The server couldn't save that, so nothing changed. Its disk may be full ({ $cause }).

## Stored data that can't be understood

store-damaged-record = This table's record doesn't replay on this server.
store-damaged-seating = This table's seats were stored in a form that this server can't read.
store-damaged-chat = This table's chat was stored in a form that this server can't read.
store-damaged-shop = This table's audience was stored in a form that this server can't read.
