"""How to play."""

from tumbledown.core.words import Lesson

HOW_TO_PLAY = (
    Lesson(
        "Two ways to win",
        "Knock over every enemy figure. Or topple both enemy power plants, then run a figure up the enemy"
        " tower. The climb takes 4 bricks of a move.",
    ),
    Lesson(
        "Set up",
        "Place two turrets and your walls on the three baseplates nearest your tower. A die picks the "
        "baseplate for each of your six power-ups. Quick set-up does it all for you.",
    ),
    Lesson(
        "Move",
        "Each figure moves once a round, in a straight line: a soldier 8 bricks, a henchman 4. Water counts "
        "double. Walls, debris and enemies block the way. End a move on a turret to man it, or on a power-up "
        "to pick it up.",
    ),
    Lesson(
        "Attack",
        "From round two, fire your tower's two launchers, then each turret that you have manned since an "
        "earlier round. Shots stray a little, and a figure close under your guns needs a high lob. An enemy "
        "figure that falls over is out, even if a flying brick did it.",
    ),
    Lesson(
        "Take cover",
        "Stand right behind a wall, and flat shots hit the bricks instead. Soldiers balance on one leg "
        "and fall easily. Henchmen are steadier, and swimmers are small targets.",
    ),
    Lesson(
        "Power-ups",
        "A figure holds one at a time, and uses it in your Movement. A Shield works by itself. A Trident, "
        "Boots or a Boat lasts for one move. Between rounds the audience buys more, up to an Atomic Bomb.",
    ),
)
