### Inventing a rule. A mix, such as “X o”, has one mark for each pattern. “She” is the first prisoner,
### who flips a coin.

wrong-size = A rule can be invented only on a board of 1×2, 2×2, 2×4 or 4×4. Give one of those sizes, or another mode.

## Controls

size = Size
hint = Hint
# $shape is such as 2×4.
try-larger = Now try { $shape }
encode-with-it = Encode with it
decode-with-it = Decode with it
play-with-it = Play with it
put-on-paper = Put it on paper

## Painting

start = Tap the squares of a pattern to paint them X. Can you invent a rule that the jailer cannot beat?
beaten = The jailer beats this rule: with his coins, no flip names { $magic }. Tap a coin to try one, or go on painting.
gives-in = Your rule works! Whatever coins and square the jailer picks, one flip names that square.
painted = { $square } now reads { $mix }.
shuffled = The jailer has laid the coins afresh.
cleared = Every pattern is blank again.

## Trying each flip

counting = Count the heads on each X: the counts pick { $mix }. The star’s square, { $magic }, reads { $wanted }. Now she must flip a coin.
flipping = If she flips { $coin }, the counts pick { $mix }.
fits-none = No square reads that, so none is named.
fits-one = { $is_magic ->
    [yes] That names { $square }, the star’s square!
   *[no] That names { $square }, the wrong square.
}
fits-star-too = That fits the star, but it fits { $others ->
    [one] { $other }
   *[other] { $others } other squares
} just as well.
# $count is at least 2.
fits-others = That fits { $count } squares, and the star is on none of them.
ends-in-tie = The arrows show what each flip names. None names { $magic }: if she flips { $flip }, her partner may just as well pick { $others ->
    [one] { $other }
   *[other] any of { $others } others
}.
out-of-reach = No flip names { $magic }. Whichever coin she turns, the counts never pick { $wanted }.
always-works = Each square has its own mix, so no two flips name the same square. Here she flips { $flip } to name { $magic }.

## The ladder of hints, from the gentlest up. $pattern, $first and $second are numbers that name patterns.

# $pattern is a number that names it.
hint-idle = Pattern { $pattern } is { $has_x ->
    [yes] all X,
   *[no] all o,
} so its count cannot tell one square from another. Give it some of each.
# $first and $second are numbers that name patterns.
hint-repeated = Patterns { $first } and { $second } divide the board in the same way. Does the second count tell her partner anything new?
# $pattern is a number that names it, and $left and $size are at least 2.
hint-uneven = When pattern { $pattern } picks { $is_x ->
    [yes] X,
   *[no] o,
} it leaves { $left } of the { $size } squares. Could it leave fewer, whichever mark it picks?
hint-star = The jailer did not choose { $magic } by chance. Suppose that the counts pick { $mix }. Where would her partner point?
hint-twins = { $magic } and { $twin } both read { $mix }. Could any count ever tell those two apart?
# $size is at least 2.
hint-count = The counts can come out in { $size } ways, and there are { $size } squares to name. Your squares use only { $used } of those ways.
hint-repaint = Every square needs its own mix of X and o. None reads { $mix } yet, so give that to { $square }: tap it in { $count ->
    [one] pattern { $patterns }.
   *[other] patterns { $patterns }.
}

## The picture

pattern-name = { $is_inverted ->
    [yes] Pattern { $pattern }: even → X
   *[no] Pattern { $pattern }
}
count = { $heads ->
    [one] 1 head,
   *[other] { $heads } heads,
} { $odd ->
    [yes] odd
   *[no] even
} → { $picks_x ->
    [yes] X
   *[no] o
}
mark = { $square }, { $is_x ->
    [yes] X
   *[no] o
}
jailers-board = The jailer’s board
i-win = You’ll never name { $magic }!
i-give-in = I give in!
counts-pick = The counts pick
mix-alone = { $mix }
reads = reads { $mix }
is-flipped = flipped
is-tied = one of several that fit
led-to = its flip names { $named }
led-nowhere = its flip names no square

## The result, in an author's sentence

defeat = { $coins } with the star on { $magic }
