"""The built-in games. They are found through entry points, like anyone's."""
