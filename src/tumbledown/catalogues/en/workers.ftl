workers-died = The server's worker died, so nothing changed. Try again.
workers-too-slow = That took longer than this server's limit of { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }, so nothing changed.
