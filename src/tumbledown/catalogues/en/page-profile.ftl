### Loads on demand.

page-profile-why = With a profile you can find opponents, earn a rating, and take your games to another device. You need no e-mail or password.
page-profile-joined = Joined { $date }
page-profile-hidden = hidden
page-profile-results = Results
page-profile-settings = Settings
page-profile-never-mind = Never mind

## Results

page-profile-ratings = Ratings
page-profile-unsettled = The ? means that this rating is still a guess. It settles after more games, against different opponents.
page-profile-no-rating = No rated games yet.
page-profile-chart = Rating over time
page-profile-chart-value = { $rating } on { $date }
page-profile-matches = Past games
page-profile-outcome = { $outcome ->
    [won] Beat { LIST($names) }
    [lost] Lost to { LIST($names) }
    [drawn] Drew with { LIST($names) }
   *[unfinished] Didn't finish with { LIST($names) }
  }
page-profile-opponents = Opponents
page-profile-no-opponents = No opponents yet.
page-profile-against = Against
page-profile-won = Won
page-profile-lost = Lost
page-profile-drawn = Drawn

## Another player

page-profile-challenge = Challenge
page-profile-challenge-title = Challenge { $name }
page-profile-block = Block
page-profile-block-title = Block { $name }?
page-profile-block-about = A player you block can't challenge you, and "Play now" never puts you together. They aren't told.
page-profile-blocked = { $name } is blocked.
page-profile-unblock = Unblock
page-profile-blocks = Blocked players
page-profile-no-blocks = You haven't blocked anyone.

## Devices

page-profile-devices = Devices
page-profile-devices-about = Start a game on one, and go on with it on another.
page-profile-unnamed-device = A device
page-profile-this-device = This device
page-profile-added = Added { $date }
page-profile-add-device = Add a device
page-profile-scan = Point the other device's camera at this.
page-profile-qr = The code as a QR code
page-profile-or-type = Or open { $address } there, and type:
page-profile-code-lasts = It works once, and runs out in { $time }. Never give it to anyone else.
page-profile-code-local = This address works only on this computer. For a phone on your network, start the server with { $option }.
page-profile-code-old = That code is too old now.
page-profile-new-code = Make a new code
page-profile-device-added = A new device is signed in.
page-profile-sign-out = Sign out
page-profile-sign-out-title = Sign out?
page-profile-sign-out-here = Your games stay with your profile. To come back, you need a code from another device, or your recovery key.
page-profile-sign-out-last = This is your only device! Only your recovery key can bring your profile back. If you don't have it, make a new one first.
page-profile-sign-out-other = { $name } loses your profile and your games right away.

## The recovery key

page-profile-recovery-about = It brings your profile back if you lose every device. If you have lost the key, or someone has seen it, make a new one.
page-profile-new-recovery = Make a new key
page-profile-new-recovery-title = Make a new key?
page-profile-new-recovery-warning = Your old recovery key will stop working.

## Hiding, exporting and deleting

page-profile-privacy = Your profile
page-profile-hide = Hide my profile.
page-profile-hide-about = Nobody else can open this page, and you aren't listed with the best players.
page-profile-export = Download a copy
page-profile-delete = Delete…
page-profile-delete-title = Delete your profile?
page-profile-delete-about = You will lose all of this, on every device:
page-profile-delete-name = your name, { $name }, which someone else can then take
page-profile-delete-results = { $count ->
    [one] your ratings, and { $count } result
   *[other] your ratings, and { $count } results
  }
page-profile-delete-tables = { $count ->
    [one] your seat in { $count } game that isn't over
   *[other] your seats in { $count } games that aren't over
  }
page-profile-delete-learned = { $count ->
    [one] { $count } finished lesson or puzzle
   *[other] { $count } finished lessons and puzzles
  }
page-profile-delete-sure = I know that nothing can bring it back.
page-profile-delete-yes = Delete it
page-profile-delete-no = Keep it
page-profile-deleted = Your profile is deleted.
