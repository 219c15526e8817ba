### The words of the worksheets, their answer keys and the props.

## Refusals

bad-seed = Seed: { $error }
bad-size = Size: give a board from 1x2 to 8x8.
bad-topic = There is no such topic.
bad-level = Level: give support, core or stretch.
too-large-to-print = A board of { $size } does not fit on a page. Neither side can be longer than { $most }.

## Every sheet

sheet-name = Seed { $seed }, sheet { $number }
# The label of the field for a pupil's own name.
pupil-name = Name
worked-example = Worked example
problem = Problem { $number }
check-problem = Check problem { $number } on screen
qr-code = QR code
scan-a-code = Scan a code to check your answer, or to get a hint.
# Read aloud for the dots that show a sheet's level.
level-number = Level { $number }
# It stands before the last question of a stretch sheet.
explain = Explain.
key-title = { $level ->
    [support] Answers: { $title } (support, seed { $seed }, sheet { $number })
    [stretch] Answers: { $title } (stretch, seed { $seed }, sheet { $number })
   *[core] Answers: { $title } (core, seed { $seed }, sheet { $number })
}
# Read aloud after the contents of the square that has the star.
starred = , starred

## Boards

decode-title = Find the named square on { $size }
decode-rules =
    For each pattern, count the heads (H) on its shaded half, X, over the whole board. If the count
    is odd, keep X. If it is even, keep the other half, o. The one square that is left is the answer.
decode-question = Which square is named?
encode-title = Find the coin to flip on { $size }
encode-rules =
    Pretend that the starred coin is turned over. For each pattern, count the heads (H) on its shaded
    half, X, over the whole board. If the count is odd, keep X. If it is even, keep the other half,
    o. The one square that is left has the coin to flip.
encode-question = The star is on { $magic }. Which coin do you flip?
heads-letter = H
tails-letter = T
pretend = { $is-heads ->
    [yes] Count { $magic } as heads.
   *[no] Count { $magic } as tails.
}
# $names lists a pattern's columns, rows or squares, as in “c d”.
x-is = { $lines ->
    [columns] { $count ->
        [one] X is column { $names }.
       *[other] X is columns { $names }.
    }
    [rows] { $count ->
        [one] X is row { $names }.
       *[other] X is rows { $names }.
    }
   *[squares] X is { $names }.
}
count-caption = { $is-odd ->
    [yes] { $heads }, odd: keep X
   *[no] { $heads }, even: keep o
}
count-legend = Black dots are the heads on X. The thick frame is what is left.

marks-legend = Letters in brackets are a square’s X or o in each pattern.

## Support with boards

decode-guidance =
    Take one pattern at a time. Count its black dots. Keep X if that is odd, or o if it is even.
    Then cross out the other half of the big board. The last problem has no dots, so count on the board.
encode-guidance =
    Take one pattern at a time. Its dots already show the starred coin as if turned. Count the black ones.
    Keep X if that is odd, or o if it is even. Then cross out the other half of the big board. The
    last problem has no dots, so count on the board, and remember to pretend.
# A gap follows each of these two.
heads-on-x = Count
half-to-keep = Keep
heads-on-x-label = Pattern { $number }: heads on X
half-to-keep-label = Pattern { $number }: keep X or o?

## Puzzles with boards

board-tip =
    From problem 3 on, the recipe is not enough. Which counts change when one coin is flipped?
meddled-question = This board named { $before }, until someone flipped one coin. Which coin?
covered-question = { $count ->
    [one] This board names { $named }. Is the covered coin heads or tails?
   *[other] This board names { $named }. Is each covered coin heads or tails?
}
flipped-unseen-question =
    You cannot see the coins, but they name { $named }. Then { $first } and { $second } are both flipped. Which square do they name now?
all-turned-question = Every coin on this board is about to be turned over. Which square will it name then?
two-flips-question =
    The star is on { $magic }. Today you must flip two coins, and the jailer says that one is { $forced }. Which is the other?
unseen-question = You cannot see the coins, but they name { $named }. The star is on { $magic }. Which coin do you flip?
jailer-question = You are the jailer, and want the prisoner to have to flip { $flip }. Where do you put the star?
wrong-flip-question =
    The star was on { $magic }. Your friend flipped { $flipped } by mistake, so the board named { $named }. Which coin was the right one?
# $square is a name, not a count.
side-of = { $is-heads ->
    [yes] { $square } heads
   *[no] { $square } tails
}
# $marks is the square's X or o in each pattern. The sentences below are given their squares in this form.
marked-square = { $square } ({ $marks })
counting = Heads on X: { $counts }. That names { $named }.
# $coin and $named are squares, not counts.
flipping = Flipping { $coin } changes the counts where it has an X, so { $named } becomes { $after }.
comparing = { $named } and { $wanted } differ just where { $coin } has an X.
covered-as-tails = First count each covered coin as tails.
covered-working =
    To name { $named }, the counts must change where { $change } has an X. Only one choice of heads among { $covered } does that.
all-turned-working = { $is-odd ->
    [yes] The number of coins on X is { $half }, which is odd. So turning them all changes odd to even, or even to odd.
   *[no] The number of coins on each X is { $half }, which is even. So turning them all leaves odd counts odd, and even ones even.
}
wrong-flip-working = First undo the mistake.
decode-why = One coin can be flipped without changing the square that is named. Which, and why is there no other?
decode-because =
    The top left coin is on no X, so it is in no count. Every other coin is on at least one X. Flipping it
    changes that count between odd and even, so the other half is kept, and the old square is not in that half.
encode-why = Whatever the coins, and wherever the star, exactly one flip works. Why?
encode-because =
    Some of the counts are wrong for the star, and the rest are right. A flip changes just the counts in which its
    square is an X. Every mix of X and o belongs to exactly one square, so exactly one has its X’s in just the wrong counts.

## Props

boards-title = Boards of { $size }
boards-instructions =
    Cut along the dashed lines. Each square holds a paper coin, or a real one up to 2 cm across. Print the
    boards, the coins and the overlays at the same scale, and they will fit each other.
board-caption = { $size } board
board-advice = Sit by the letters.
coins-title = Coins and stars
coins-instructions =
    Cut out each long strip. Fold it along the dotted line, with the print outside, and glue it shut. Then
    cut it into squares: each is a coin, with heads on one side and tails on the other. The jailer uses a star to
    show the magic square.
coins-strip = A strip of eight coins and a star
overlays-title = Overlays for { $size }
overlays-instructions =
    Cut along the dashed lines, and cut out the shaded windows. Lay an overlay on the board with their edges
    together: the coins that you can see are the ones on X. Or print on clear film, and leave the windows in.
overlay-caption = Pattern { $number } of { $count }
overlay-advice = { $is-inverted ->
    [yes] Even: keep X. Odd: keep o.
   *[no] Odd: keep X. Even: keep o.
}
pocket-title = One coin names a square
pocket-parity = { $is-inverted ->
    [yes] even
   *[no] odd
}
pocket-read-heading = To read:
pocket-read = { $has-inverted ->
    [yes] count the heads on each shaded half. If the count matches the word under it, keep that half. If not, keep the other. One square is left.
   *[no] count the heads on each shaded half. If the count is odd, keep that half. If it is even, keep the other. One square is left.
}
pocket-send-heading = To send:
pocket-send = do the same, but count the magic coin as if it were turned over. Flip the coin that is left.
pocket-advice = Count over the whole board, and sit side by side.
own-title = My own rule for { $size }
# The label of the field for the inventor's name.
invented-by = Invented by
own-instructions =
    There is a card for each prisoner. Cut along the dashed lines, and cut the shaded windows out of the overlays.
    Lay an overlay on the board, and the coins that you can see are the ones to count.

## Dice

dice-title = Find the die to turn
dice-rules =
    Multiply each row’s pips by its number, add them up, and take the remainder on dividing by 6.
    That is the row that the dice name. Count on from it to the star’s row, round a clock of 6: how
    far you go is the row of the die to turn up by one. Do the same for the columns.
dice-question = The star is in row { $row }, column { $column }. Which die do you turn?
# The dice figure must accept this as an answer.
dice-answer = row { $row }, column { $column }
dice-working = { $axis ->
    [rows] By rows: { $terms } = { $sum }, which leaves { $named }. From there to { $star } is
        { $turn }: row { $turn }.
   *[columns] By columns: { $terms } = { $sum }, which leaves { $named }. From there to { $star } is
        { $turn }: column { $turn }.
}

dice-guidance = Add up the pips in each row, and write the totals in the gaps. Row 0 is left out, since 0 times anything is 0. Then do the columns.
dice-by = { $axis ->
    [rows] By rows
   *[columns] By columns
}
# A gap follows each of these two.
dice-remainder = Remainder
dice-count-on = Steps from there to the star
dice-pips-label = { $axis ->
    [rows] Pips in row { $line }
   *[columns] Pips in column { $line }
}
dice-total-label = { $axis ->
    [rows] Total by rows
   *[columns] Total by columns
}
dice-remainder-label = { $axis ->
    [rows] Remainder by rows
   *[columns] Remainder by columns
}
dice-count-on-label = { $axis ->
    [rows] Steps on to the star’s row
   *[columns] Steps on to the star’s column
}
dice-tip = From problem 3 on, the recipe is not enough. What does one pip add to each total?
dice-down-question = The star is in row { $row }, column { $column }. Today you must turn a die down by one. Which?
dice-down-working = { $axis ->
    [rows] By rows: { $terms } = { $sum }, which leaves { $named }. From there back to { $star } is
        { $turn }: row { $turn }.
   *[columns] By columns: { $terms } = { $sum }, which leaves { $named }. From there back to { $star } is
        { $turn }: column { $turn }.
}
dice-covered-question = These dice name a square in row { $named }. What does the covered die show?
dice-covered-sum = By rows, without the covered die: { $terms } = { $sum }.
# $face is what a die shows, not a count.
dice-covered-working = Each of its pips adds 5. Of the six faces, only { $face } leaves { $named }: { $sum } + 5×{ $face } = { $total }.
dice-why = A die that shows 6 is turned “up” to 1, and loses five pips. Why does the trick still work?
dice-because =
    Losing five pips is gaining one and losing six. Losing six changes each total by a multiple of 6, which
    leaves its remainder as it was.

## Registers and Pitfall!

register-title = Run a shift register
register-rules =
    The taps are the first and third cells from the left, which are marked. At each step, count the
    ones in them. Move every bit one cell to the left, and let the first fall off. In at the right
    comes 1 if your count was odd, and 0 if it was even.
register-question = { $steps ->
    [one] What does it hold after { $steps } step?
   *[other] What does it hold after { $steps } steps?
}
pitfall-title = Walk through Pitfall!
pitfall-rules =
    Each room of the jungle is one byte. The taps are its first, third, fourth and fifth bits from
    the left, which are marked. To go one room to the right, count the ones in them. Move every bit
    one place to the left, and put 1 at the end if your count was odd, or 0 if it was even.
pitfall-question = { $rooms ->
    [one] Which byte is { $rooms } room to the right?
   *[other] Which byte is { $rooms } rooms to the right?
}
# A picture of the new bits follows. $bit is a digit, not a count.
shift-caption = { $ones ->
    [one] The taps have { $ones } one, so { $bit } comes in:
   *[other] The taps have { $ones } ones, so { $bit } comes in:
}
# $bit is a digit, not a count.
shift-working = { $ones ->
    [one] The taps have { $ones } one, so { $bit } comes in: { $bits }.
   *[other] The taps have { $ones } ones, so { $bit } comes in: { $bits }.
}

shift-guidance =
    Take one line for each step. In the gap, write how many ones are in the taps of the line above. Then copy that
    line into the boxes, one place to the left, and fill the last box.
ones-label = Step { $step }: ones in the taps
bits-label = Step { $step }: the new bits
shift-tip = Some of these go backwards. The first bit fell off, but the last bit remembers something about it.
register-distance = How many steps does it take to reach { $bits }?
register-back = { $steps ->
    [one] What did it hold { $steps } step ago?
   *[other] What did it hold { $steps } steps ago?
}
pitfall-distance = How many rooms to the right is { $bits }?
pitfall-back = { $rooms ->
    [one] Which byte is { $rooms } room to the left?
   *[other] Which byte is { $rooms } rooms to the left?
}
# $bit and $lost are digits, not counts.
back-working = { $ones ->
    [one] { $bit } came in, and the other taps had { $ones } one, so { $lost } fell off: { $bits }.
   *[other] { $bit } came in, and the other taps had { $ones } ones, so { $lost } fell off: { $bits }.
}
register-why = A register that has a 1 in it never reaches 00000. Why not?
register-because =
    The step before 00000 would have to end in four 0s, so it is 00000 or 10000. But 10000 has a single 1 in its taps,
    and goes to 00001. So only 00000 leads to 00000.
pitfall-why = If you keep walking right, you must come back to the room where you began. Why?
pitfall-because =
    There are only 256 bytes, so some room must come twice. Each room has exactly one room to its left, so the
    first to come twice cannot be reached in two ways. It must be the one where you began.

## The card trick

cards-title = Name five cards
cards-rules =
    Write 1 for red and 0 for black. Five bits spell a card: two for the suit (00 clubs, 01 spades,
    10 diamonds, 11 hearts), and three for a binary number, to which you add 1. For the next card,
    drop the first bit. Test the other four with a 1 after them: that is a necklace if no turn of it
    is smaller. The new last bit is the opposite of the dropped one if so, and the same if not.
cards-question = Which five cards?
red = red
black = black
# A picture of the first card's bits follows.
colours-caption = The colours are
colours-working = The colours are { $bits }, { $card }.
# A picture of the next card's bits follows. $bit is a digit, not a count.
necklace-caption = { $is-necklace ->
    [yes] { $word } is a necklace, so { $bit } comes in:
   *[no] { $word } is no necklace, so { $bit } comes in:
}
# $bit is a digit, not a count.
necklace-working = { $is-necklace ->
    [yes] { $word } is a necklace, so { $bit } comes in: { $bits }, { $card }.
   *[no] { $word } is no necklace, so { $bit } comes in: { $bits }, { $card }.
}
cards-guidance =
    Take one line for each card. The first has the colours as bits. On each later line, test the last four bits
    above it with a 1 after them, and write yes or no. Then fill the boxes, and name the card.
# A gap follows.
is-it-a-necklace = Necklace?
necklace-label = Card { $place }: is the tested word a necklace?
card-bits-label = Card { $place }: its bits
card-label = Card { $place }: its name
cards-tip = From problem 3 on, one card is face up. To find the cards before it, work out how to run the rule backwards.
face-up-question = Card { $place } is { $card }. Which five cards?
card-is = { $card } is { $bits }.
# $bit is a digit, not a count.
necklace-back-working = { $is-necklace ->
    [yes] Going back, { $word } is a necklace, so { $bit } was dropped: { $bits }, { $card }.
   *[no] Going back, { $word } is no necklace, so { $bit } was dropped: { $bits }, { $card }.
}
cards-why = Five colours cannot always give the cards away in a full deck of 52. Why not? How many would you need?
cards-because =
    Five colours can fall in only 32 ways, so two of the 52 cuts must look alike. Six can fall in 64 ways, so
    you would need at least six.
