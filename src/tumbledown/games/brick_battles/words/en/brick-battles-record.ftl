### What is wrong with a damaged record. Each ends a sentence that says where the fault is.

brick-battles-record-map-by-name = it names its map, where the map's text belongs
brick-battles-record-illegal-set-up = a quick set-up breaks a rule: { $why } (rule: { $rule })
brick-battles-record-cannot-move = an outcome moves { $piece }, which can't move
brick-battles-record-impossible-pose = an outcome has an impossible pose for { $piece }
brick-battles-record-strike-on-nothing = an outcome has a strike, { $strike }, on something that isn't there
brick-battles-record-malformed-heap = an Atomic Bomb's heap of bricks is malformed
brick-battles-record-never-fell = a radioactive brick never fell
brick-battles-record-bad-position = a scenario's position can't have { $what }
