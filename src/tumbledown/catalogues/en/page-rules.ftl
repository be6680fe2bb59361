page-rules-title = House rules
page-rules-presets = Way to play
page-rules-no-preset = Your own mix of rules.
page-rules-rulebook-options = Options from the rulebook
page-rules-more = More house rules
page-rules-changes = { $count ->
    [0] As usual
   *[other] { $count } changed
  }
page-rules-changed = changed
page-rules-different-here = Different at this table
page-rules-reset = Back to the usual rules

## A handicap

page-rules-handicap = Help one side
page-rules-handicap-who = Who gets help?
page-rules-handicap-nobody = Nobody
page-rules-handicap-how-much = How much?
page-rules-handicap-amount = a handicap of { $count }
page-rules-handicap-given = Help for { LIST($names) }: { $help }
page-rules-handicap-them = The other side

## A rule's value

page-rules-on = On
page-rules-off = Off
page-rules-none = None
# Several lines of the host's own, such as a map.
page-rules-custom = Custom
page-rules-inches = { $inches } inches ({ NUMBER($centimetres, maximumFractionDigits: 0) } cm)
page-rules-values = { JOIN($values, separator: ", ") }
