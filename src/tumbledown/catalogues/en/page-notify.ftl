### Loads on demand.

## The start of the tab's title. `$count` is of the games and challenges that are waiting.

page-notify-title-turn = ({ $count }) Your turn ·
page-notify-title-challenge = ({ $count }) You have a challenge ·
page-notify-title-count = ({ $count })

## The offer

page-notify-offer = Shall we tell you when it's your turn?
page-notify-offer-about = It works even when this page is closed.
page-notify-yes = Tell me
page-notify-no = No

## Settings

page-notify-heading = When it's your turn
page-notify-push = Send notifications to this device.
page-notify-push-about = You are told of your turn, or of a challenge, even when this page is closed.
page-notify-needs-https = This only works if the site's address starts with “https”. Ask the person who runs it.
page-notify-blocked = Your browser blocks them for this site. You can allow them in its settings.
page-notify-install-first = First put Tumbledown on your home screen, and open it from there.
page-notify-cannot = This browser can't show them.
page-notify-no-service = Your browser couldn't turn notifications on. It may be offline, or in a private window.
page-notify-sound = Play sounds.
page-notify-sound-about = While this page is open, it chimes when it's your turn. Games make sounds too.

## Installing

page-notify-install = Put Tumbledown on your home screen
page-notify-install-menu = Open your browser's menu, and choose “Install” or “Add to Home screen”.
page-notify-install-apple = Press Share, and then “Add to Home Screen”. It counts as a new device, so add it with a code from this page.
page-notify-install-needs-https = To install it, the site's address must start with “https”. Until then, your browser's menu can add a shortcut.
