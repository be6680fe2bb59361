physics-impossible-frames = une trajectoire ne peut pas avoir { $frames } images
physics-unknown-body = une trajectoire déplace { $name }, qui n’est pas dans la scène
physics-malformed-track = la trajectoire de { $name } est incorrecte
