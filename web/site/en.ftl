### The words of the site's own scripts.

## Progress

solved = Solved
practised = Practised
# Shown beside a chapter, as in “2/4”.
tally = { $solved }/{ $total }
tally-aloud = { $total ->
    [one] { $solved } of { $total } problem solved
   *[other] { $solved } of { $total } problems solved
}
# $method is the short name of a rule for stacking the cards, such as “pcr3”.
your-method = Your method: “{ $method }”
clear-progress = Clear my progress
restore-progress = Cleared. Bring it back

## The book in one file

no-such-figure = There is no such figure.
