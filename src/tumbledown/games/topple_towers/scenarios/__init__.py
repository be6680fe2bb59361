"""The lessons and trick shots, and the positions that they start from."""
