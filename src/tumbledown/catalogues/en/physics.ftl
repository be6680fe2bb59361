## Why a record is refused. Each follows a colon, as the end of a sentence.

physics-impossible-frames = a trajectory can't have { $frames } frames
physics-unknown-body = a trajectory moves { $name }, which isn't in the scene
physics-malformed-track = the trajectory of { $name } is malformed
