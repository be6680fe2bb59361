# A file beside a screen, which the server must not give out.
