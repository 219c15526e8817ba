### An endless row of cells, which hold either people or coins. The reader makes one move, and a friend
### then finds the target cell. A count may be too large to be a number here, so $plural chooses the
### form and $count is what is written.

title = A row of cells without end

## Tools

remove = Remove
# The tool that moves the star to another cell.
target = Target
coins = Coins
# “none” can be typed, and so can the word for it in `typed-words`.
cells-field = Cells, or none
target-field = Target cell
look-field = Look at cell
pan-left = Pan left
pan-right = Pan right
holding-star = Choose a cell for the star.
new-scene = The scene is set afresh.

## The steps. $named is the sum before the move, and $answer is the cell to enter or the coin to flip.

people-start = Everyone’s cell numbers add up to { $named }. You must walk into one cell, and make them add up to { $target }.
coins-start = The numbers of the heads XOR to { $named }. You must flip one coin, and make them XOR to { $target }.
# $count is $plural written out. $cell names a cell, and counts nothing.
people-add = { $plural ->
    [one] { $count } person in cell { $cell } adds { $product }. The sum so far is { $sum }.
   *[other] { $count } people in cell { $cell } add { $product }. The sum so far is { $sum }.
}
coin-adds = Coin { $cell } is heads. Each 1 in its number switches that bit of the sum, which becomes { $sum }.
people-gap = The gap from the sum, { $named }, to the target, { $target }, is { $answer }. One more person in cell { $answer } would add just that.
coins-gap = Mark the bits in which { $named } and { $target } differ. They spell { $answer }, so that is the coin.
coins-no-gap = The sum is { $target } already, so no bit must change. Coin 0 changes none.
you-enter = You walk into cell { $answer }, and look like everyone else.
you-flip = You flip coin { $answer }, and leave.
friend-starts = Your friend does the same sum.
found = The sum is { $target }, and your friend walks straight to the right cell.

## The question

people-puzzle = Your friend will add up everyone’s cell number, yours included. Which cell do you enter, to make that { $target }?
coins-puzzle = Your friend will XOR the numbers of all the heads. Which coin do you flip, to make that { $target }?
question = Tap it, or type its number
right = Yes: { $guess } is the one.
# One of the hints follows it.
wrong = With { $guess }, your friend’s sum would be { $named }.
hint-others = Your friend counts the others too.
hint-bits = See in which bits that differs from the target.
hint-sum = You chose the sum as it is now. You need the gap from there to the target.
hint-backwards = You may have the gap backwards. Work out the target minus the sum, and not the other way round.
hint-once = You may have counted each cell only once. Multiply its number by the people in it.
hint-sign = You may have lost a minus sign. People to the left of cell 0 make the sum smaller.
hint-added = You may have lost a sign. The sum is { $named }, and you must subtract it from the target.
hint-right = Go further right.
hint-left = Go further left.

## The row

keys = The row of cells. Left and right move along it, up adds, down removes, and M sets the target.
# The number of the cell in the middle, where it is too long for its door.
middle-cell = cell { $cell }
# Three short signs that hang over a cell.
sign-you = you
sign-flip = flip
sign-friend = friend
# $count is $plural written out.
cell-holds = { $plural ->
    [0] Cell { $cell }: nobody.
    [one] Cell { $cell }: { $count } person.
   *[other] Cell { $cell }: { $count } people.
}
# $count is $plural written out.
target-holds = { $plural ->
    [0] Cell { $cell }: nobody, the target.
    [one] Cell { $cell }: { $count } person, the target.
   *[other] Cell { $cell }: { $count } people, the target.
}
cell-shows = { $is-heads ->
    [yes] Cell { $cell }: heads.
   *[no] Cell { $cell }: tails.
}
target-shows = { $is-heads ->
    [yes] Cell { $cell }: heads, the target.
   *[no] Cell { $cell }: tails, the target.
}
more-cells = { $cells ->
    [one] 1 more cell is not empty.
   *[other] { $cells } more cells are not empty.
}

## The sum. These labels have little room.

# The heading over the terms of the sum.
each-cell = people × cell
line-you = you: cell { $cell }
lamps = The XOR so far is { $sum }, and the target is { $target }.
# The XOR of the first $terms numbers, which is at least 2 of them.
line-earlier = first { $terms }: { $number }
line-sum = sum { $number }
line-target = target { $number }
line-flip = flip { $number }
