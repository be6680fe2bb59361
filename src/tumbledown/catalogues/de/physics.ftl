physics-impossible-frames = eine Flugbahn kann nicht { $frames } Bilder haben
physics-unknown-body = eine Flugbahn bewegt { $name }, doch das gibt es in der Szene nicht
physics-malformed-track = die Flugbahn von { $name } ist fehlerhaft
