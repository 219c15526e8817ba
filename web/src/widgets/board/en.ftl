### The chessboard. X and o are the two halves of a pattern.

title = Coins on a chessboard

## Tabs and tools

explore = Explore
encode = Encode
decode = Decode
invent = Invent
back-to-rule = Back to my rule
patterns = Patterns
xor = XOR
game = Game
practice = Practice
clear = Clear
paste = Paste
your-coins = Your coins, as H and T or 1 and 0, a row to a line
# It follows “Read as”. $shape is such as 8×8.
pasted-board = a board of { $shape } with { $heads ->
    [one] 1 head
   *[other] { $heads } heads
}
use-this-board = Use this board
decode-it = Decode the result
pick-one = Pick one for me
flip-it = Flip { $square }
try-another = Try another square

## Options that cannot be read

pattern-twice = { $item } is given twice. Give all, columns, rows, or pattern numbers from 1 to { $most }.
pattern-unknown = { $item } is not one of this board's patterns. Give all, columns, rows, or pattern numbers from 1 to { $most }.
# $text is what was typed.
no-pattern = { $text } picks no pattern on { $shape }. Give all, columns, rows, or pattern numbers from 1 to { $most }.
bad-level = { $text } is not a level. Give 1 to { $most }.

## The first step

holding-star = You are holding the star: choose a square to put it on.
challenge-start = These coins secretly name { $named }. Tap any square that you would like them to name.
encode-start = The magic square is { $magic }, and the first prisoner must find the one coin to flip.
encode-xor-start = To find the coin to flip, XOR the numbers of the heads, and then that of the magic square, { $magic }.
# $size is at least 2.
decode-start = Before any counting, the coins could be naming any of the { $size } squares.
decode-xor-start = Write the number of each square that shows heads in binary, ready to XOR them all.
own-numbers = Each square’s number has a 1 for each pattern that marks it X. XOR the numbers of { $sending ->
    [yes] the heads and of the star
   *[no] the heads
}{ $has_offset ->
    [yes] , starting from { $offset } for the patterns that an even count picks.
   *[no] .
}
names-magic = The board names { $named }, the magic square.
names-other = The board names { $named }: can you make it name the star, on { $magic }, with one flip?
narrowed = The counts put the named square in { $region }.
# $size is at least 2.
heads-on-board = { $heads ->
    [one] 1 of the { $size } coins shows heads.
   *[other] { $heads } of the { $size } coins show heads.
}
patterns-alone = Each pattern marks half of the squares with X.

## Counting a pattern. $pattern is its number, and $left is the number of squares that are left.

# $pattern is a number that names it.
pattern-marks = Pattern { $pattern } marks { $region } with X.
even-picks-x = An even count picks its X.
explore-count = Pattern { $pattern } has { $heads ->
    [one] 1 head
   *[other] { $heads } heads
} on X, { $odd ->
    [yes] an odd
   *[no] an even
} number, { $won ->
    [yes] and the board names { $square }, the magic square.
   *[no] so the named square is on { $on_x ->
        [yes] X.
       *[no] o.
    }
}
explore-bit = Pattern { $pattern }, the column worth { $weight }, has { $on_x ->
    [yes] a 1 left over,
   *[no] no 1 left over,
} { $won ->
    [yes] and the board names { $square }, the magic square.
   *[no] so the named square is on { $on_x ->
        [yes] X.
       *[no] o.
    }
}
# $left is at least 2.
decode-count = Pattern { $pattern } has { $heads ->
    [one] 1 head
   *[other] { $heads } heads
} on X, { $odd ->
    [yes] an odd
   *[no] an even
} number, so keep { $on_x ->
    [yes] X:
   *[no] o:
} { $ending ->
    [magic] the board names { $square }, the magic square.
    [named] the board names { $square }.
   *[more] { $left } squares are left.
}
# $left is at least 2.
encode-count = With { $magic } as if turned, pattern { $pattern } has { $heads ->
    [one] 1 head
   *[other] { $heads } heads
} on X, { $odd ->
    [yes] an odd
   *[no] an even
} number, so keep { $on_x ->
    [yes] X:
   *[no] o:
} { $ending ->
    [flip] the coin to flip is { $square }.
   *[more] { $left } squares are left.
}
# $left is at least 2.
count-bit = Pattern { $pattern }, the column worth { $weight }, has { $on_x ->
    [yes] a 1 left over, so write 1:
   *[no] no 1 left over, so write 0:
} { $ending ->
    [flip] the coin to flip is { $square }.
    [magic] the board names { $square }, the magic square.
    [named] the board names { $square }.
   *[more] { $left } squares are left.
}

## The flip

now-flip = Now flip the one coin that makes the board name { $magic }.
spare-corner = The board named { $magic } already, so the coin to flip is { $flip }: it is on no X, and changes nothing.
challenge-pointing = You picked { $magic }. Now flip just one coin: the ringed one, on { $flip }.
challenge-done = One flip, on { $flip }, and the coins now name { $magic }: your square.
flipped = With { $flip } flipped, the board names { $magic }, the magic square.

## Parts of the board. $lines is a list, and $count is how many lines it covers.

columns = { $count ->
    [one] column { $lines }
   *[other] columns { $lines }
}
rows = { $count ->
    [one] row { $lines }
   *[other] rows { $lines }
}
squares = squares { $squares }
# $count is at least 9.
many-squares = { $count } of the squares
span = { $first } to { $last }
so-on = so on to { $last }
within = { $columns }, within { $rows }

## What a change did

coin-turned = { $square } is now { $heads ->
    [yes] heads.
   *[no] tails.
}
coin-toggled = { $square } is now { $heads ->
    [yes] heads,
   *[no] tails,
} which toggles { $count ->
    [0] no pattern.
    [one] pattern { $patterns }.
   *[other] patterns { $patterns }.
}
preview = Flipping { $coin } would toggle { $count ->
    [0] no pattern,
    [one] pattern { $patterns },
   *[other] patterns { $patterns },
} and name { $named }.
star-moved = The star is on { $square }.
new-board = A new board of { $shape }. Heads: { $heads }.

## An answer that is held back

ask-left = Name a square that is left
ask-flip = Which coin do you flip?
ask-named = Which square is named?
right-left = Right: { $guess } is one of the squares that are left.
right-flip = Right: { $guess } is the coin to flip.
right-named = Right: the board names { $guess }.
wrong-bare = Not { $guess }. Guess again, or give up and reveal it.
wrong-pretend = Not { $guess }. Count the heads on pattern { $pattern }’s X again, with { $magic } as if turned.
wrong-count = Not { $guess }. Count the heads on pattern { $pattern }’s X again, over the whole board.

## The picture

grid = Board, { $rows } by { $cols }
grid-keys = Arrow keys move. Space acts on the square. M puts the star there.
square = { $square }, { $heads ->
    [yes] heads
   *[no] tails
}
on-x = on X
on-o = on o
is-magic = magic
is-pretend = counted as turned
is-named = named
is-flip = the coin to flip
is-ruled-out = ruled out
is-numbered = number { $number }
# $pattern is a number that names it.
card = Pattern { $pattern } marks { $region } with X: { $heads ->
    [one] 1 head
   *[other] { $heads } heads
} on X, { $odd ->
    [yes] odd.
   *[no] even.
}
odd = odd
even = even
toggles = toggles
first-short = 1st prisoner
second-short = 2nd prisoner
left-over = { $odd ->
    [yes] one left over
   *[no] none left over
}
legend-magic = magic:{ " " }
legend-named = named:{ " " }
legend-flip = flip:{ " " }

## The XOR view. $terms is a sum such as 3 XOR 5.

sum-empty = No heads
sum-spoken = { $terms } gives { $number }, which is { $square }.
sum-unfinished = { $terms }.
sum-pairs = In each column, the 1s pair off.
sum-total = Binary { $binary } is { $number }, the number of { $square }.

## The game

your-part = Your part
jailer = Jailer
first-prisoner = First prisoner
second-prisoner = Second prisoner
no-peeking = No peeking
send-in-first = Send in the first prisoner
pick-square = Pick the square
let-her-flip = Let her flip
send-in-second = Send in the second
the-page = The page
friend-here = A friend, on this device
friend-elsewhere = A friend, on another
i-am-second = I am the second prisoner
friend-answered = My friend has answered
hear-answer = Hear his answer
play-again = Play again
game-laying = You are the jailer. Flip any coins, put the star where you like, and try to beat the prisoners.
game-you-flip = You are the first prisoner, and the star is on { $magic }. Tap the one coin to flip.
game-she-enters = The first prisoner comes in, and is shown the star.
game-she-flipped = The first prisoner looks at the star, thinks, and flips { $flip }. Then she is led away.
game-you-flipped = You flipped { $flip }. Who will be the second prisoner?
game-pass-on = The star is hidden. Pass this to the second prisoner, and say nothing.
game-invite = The star is hidden. Give your friend this code or link, and wait for them to name a square.
game-he-enters = The second prisoner comes in. He has seen neither the star nor the flip.
game-you-read = You are the second prisoner. One coin has been flipped for you. Tap the square that the board names.
game-friend-read = Tap the square that your friend named, to see whether you both go free.
second-agrees = The board names { $named }, as you said. If a friend flipped the coin, tell them: only they saw the star.
second-miscounted = You said { $guess }, but the board names { $named }. Check the counts.
jailer-loses = He counts, and points straight at { $magic }. The prisoners go free, as they always will.
both-free = The second prisoner says { $magic }, the magic square. You are both free!
second-slipped = The flip was right, and the board names { $magic }. But the second prisoner said { $guess }.
slips-cancelled = Free, by two mistakes that cancelled: the board names { $named }, and not { $magic }.
first-slipped = The second prisoner says { $guess }, but the star was on { $magic }. The coin to flip was { $flip }.

## Practice

decoding = Decoding
encoding = Encoding
level = Level { $level } of { $most }
heads-on-x = Heads on X
next-problem = Next problem
task-encode = Make the board name { $magic }. Pretend that its coin is turned over: how many heads are on pattern 1’s X?
task-decode = Find the square that this board names. How many heads are on pattern 1’s X?
count-right = Yes: { $heads } is { $odd ->
    [yes] odd.
   *[no] even.
}
count-next = How many heads are on pattern { $pattern }’s X?
tap-flip = { $inverted ->
    [yes] Under each pattern is the half that its count picks.
   *[no] Odd means X, and even means o.
} Now tap the coin to flip.
tap-named = { $inverted ->
    [yes] Under each pattern is the half that its count picks.
   *[no] Odd means X, and even means o.
} Now tap the square that fits every count.
encoded = Well done. With { $flip } flipped, the board names { $magic }.
decoded = Well done. The board names { $named }.
count-unreadable = Type how many heads are on X, such as 0 or 3.
slip-unturned = That is how the coins lie. But { $magic } is on X, and you must count it as if it were turned over.
slip-other-half = That is the number of heads on o. Count those on X, the coloured { $striped ->
    [yes] stripes.
   *[no] squares.
}
slip-crosswise = That is the count for stripes that run the other way.
slip-part = That is only the part that is still possible. Count every X, over the whole board.
slip-count = Not { $said }. { $striped ->
    [yes] Go along each stripe in turn, and count only the heads.
   *[no] Go along each row in turn, and count only the heads on coloured squares.
}
slip-too-soon = Make the counts first. They will lead you to the square.
slip-magic = Don’t really flip the magic coin. Only pretend, while you count, and then flip the coin that the counts lead to.
slip-named = { $square } is what the board names now. Follow your counts, which had the magic coin as if turned.
slip-inverted = That square would fit if odd always meant X. But under this rule, some patterns pick X with an even count.
slip-opposite = { $usual ->
    [yes] That is the opposite corner from the answer.
   *[no] That square is on the wrong half of every pattern.
} Odd means that it is on X, and even that it is on o.
slip-swapped = You have swapped rows and columns. The upright stripes give the column, and the level ones the row.
slip-square = Not { $square }. Pattern { $pattern } was { $odd ->
    [yes] odd,
   *[no] even,
} so the square is on its { $on_x ->
    [yes] X.
   *[no] o.
}
