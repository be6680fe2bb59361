### The story. A $winner of 0 is the Future Knights, and 1 is the Vampire Ninjas.

brick-battles-story-opening = Night falls on Bricksylvannia. Up from the Underbrick comes the thirsty vampire lord, with his ninjas and with guns as good as the king's. Only the Future Knights stand in his way.
brick-battles-story-ending =
    { $ending ->
        [elimination]
            { $winner ->
                [0] The last Vampire is down! Their lord slinks home to the Underbrick with no supper, and the king rings every bell in Bricksylvannia.
               *[1] The last Knight is down! The king has nobody left to send, and the lord of the Underbrick strolls into Bricksylvannia for supper.
            }
        [tower]
            { $winner ->
                [0] The king's flag flies from the Vampires' tower! Their lord flees down to the Underbrick, and Bricksylvannia sleeps safe.
               *[1] The vampire lord's flag flies from the Knights' tower! The king flees, and all the Underbrick comes up to feast in Bricksylvannia.
            }
        [resignation] { brick-battles-story-given-up }
        [forfeit] { brick-battles-story-given-up }
        [no-show] { brick-battles-story-given-up }
        [draw] Nobody is left standing. The king and the vampire lord glare across the empty field, and go home to Bricksylvannia and the Underbrick for more bricks.
       *[round-limit] The sun comes up on Bricksylvannia with the battle still not won. The vampire lord waits in the Underbrick for dark, and the king keeps watch.
    }
brick-battles-story-given-up =
    { $winner ->
        [0] The vampire lord calls his army back to the Underbrick, and the king keeps Bricksylvannia.
       *[1] The king gives up the keys of Bricksylvannia to the vampire lord of the Underbrick.
    }
