### Every error message of plainsight-core. After a change, run `cargo xtask generate`, which writes
### cause.rs and message.rs from this file.
###
### Each message is a variant of the public enum `Cause`, so its id and its variables are public API.
### The comment above it documents that variant, and declares each variable on a line of the form
### `- name (type): description`. A type is a Rust type, or one of these:
###
###   excerpt   a `String` that quotes the input, trimmed and cut short if it is long
###   grouped   a `usize` that is written with commas between its thousands
###
### Words that a person must type, such as `xor`, `granddaddy`, `H` and `T`, are not translated.

## Numbers

# No number was given.
empty-number = It is empty. Give a whole number, such as 196.

# The text is not a whole number.
# - text (excerpt): The text that was given.
not-a-whole-number = “{ $text }” is not a whole number, such as 12 or 1,000.

# A point in a whole number could mean two things.
# - text (excerpt): The text that was given.
ambiguous-point =
    The point in “{ $text }” could be a decimal point or could split thousands. Write the whole
    number without it.

# A number that must be 0 or more is negative.
# - text (excerpt): The text that was given.
negative-number = “{ $text }” is negative: it must be 0 or more.

# A number does not fit in 64 bits.
# - text (excerpt): The text that was given.
number-too-large = “{ $text }” is past the limit of 2^64 − 1.

# A number has too many digits.
# - text (excerpt): The text that was given.
# - limit (grouped): The most digits allowed.
too-many-digits =
    { $limit ->
        [one] “{ $text }” is past the limit of { $limit } digit.
       *[other] “{ $text }” is past the limit of { $limit } digits.
    }

# The text is neither a decimal nor a fraction.
# - text (excerpt): The text that was given.
not-a-real-number = “{ $text }” is not a number such as 0.1, -2.5e3 or 1/3.

# A comma in a number could mean two things.
# - text (excerpt): The text that was given.
ambiguous-comma =
    The comma in “{ $text }” could be a decimal point or could split thousands. Use a point, or
    leave it out.

# A decimal's exponent is too far from 0.
# - text (excerpt): The text that was given.
# - limit (grouped): The furthest from 0 that it may be.
exponent-too-large = The exponent of “{ $text }” is past the limit of { $limit }.

# A fraction's denominator is 0.
# - text (excerpt): The text that was given.
division-by-zero = “{ $text }” divides by zero, so is no number.

## Lists and tables

# A comma in a list of numbers could split two items or the thousands of one.
# - first (excerpt): The digits before it.
# - second (excerpt): The three digits after it.
comma-in-list =
    “{ $first },{ $second }” could be the one number { $first }{ $second }, or the two numbers
    { $first } and { $second }. Leave the comma out, or put a space after it.

# A table of several lines has both commas and semicolons.
mixed-separators =
    The rows have both commas and semicolons, so “1,0” could be one number with a decimal comma, or
    two values. Use one separator, and no decimal commas.

# A table has a blank cell among its values.
# - row (usize): Its row among the values, counted from 1.
# - column (usize): Its column, likewise.
blank-cell = The cell in row { $row }, column { $column } is blank. Fill it in.

# The rows of an array differ in length.
# - expected (usize): The items in the first row.
# - row (usize): The first row that differs, counted from 1.
# - count (usize): The items in that row.
uneven-array =
    Every row needs the same number of items, but row 1 has { $expected } and row { $row } has
    { $count }.

# A table of pairs has too few columns or too many.
# - count (usize): Its columns.
not-two-columns = A table of pairs needs 2 columns, and this has { $count }.

# A list has too many pairs.
# - limit (grouped): The most pairs allowed.
too-many-pairs = There are more pairs than the limit of { $limit }.

## The chessboard

# A side of a board is not a power of two.
# - side (u64): The length of the side.
side-not-power-of-two =
    { $side } is not a power of two. Each pattern halves the board, so a side must be 1, 2, 4, 8,
    16, 32 and so on.

# A board has only one square.
one-square-board = A 1×1 board has nothing to choose from. The smallest is 1×2.

# A board has too many squares.
# - rows (u64): Its rows.
# - cols (u64): Its columns.
# - limit (grouped): The most squares allowed.
board-too-large =
    { $limit ->
        [one] A board of { $rows }×{ $cols } is past the limit of { $limit } square.
       *[other] A board of { $rows }×{ $cols } is past the limit of { $limit } squares.
    }

# The text is neither the name nor the number of a square.
# - text (excerpt): The text that was given.
# - shape (Shape): The board's shape.
# - corner (Square): Its top right square.
# - last (usize): The highest number of a square.
not-a-square =
    “{ $text }” is not a square of this { $shape } board. Give a name from a1 to { $corner }, or a
    number from 0 to { $last }.

# A square's name or number lies outside the board.
# - text (excerpt): The text that was given.
# - shape (Shape): The board's shape.
# - corner (Square): Its top right square.
# - last (usize): The highest number of a square.
square-off-board =
    “{ $text }” is not on this { $shape } board. Give a name from a1 to { $corner }, or a number
    from 0 to { $last }.

# A square belongs to a board of another shape.
# - square (Square): The square.
# - found (Shape): The shape that it belongs to.
# - expected (Shape): The shape of this board.
square-of-another-board =
    { $square } is a square of another board, which is { $found } and not { $expected }.

# A rule has no patterns.
no-patterns = There are no patterns. Write each as an X or an o for every square, such as oXoX ooXX.

# A rule holds something other than X and o.
# - text (excerpt): The character that was found.
not-a-mark = “{ $text }” is not X or o. A pattern may also have ~ in front, and slashes between its rows.

# A pattern has more marks than a board may have squares.
# - limit (usize): The most squares.
pattern-too-large = A pattern is past the limit on squares, which is { $limit }.

# The first pattern's length is not that of any board.
# - found (u64): How many marks it has.
pattern-fits-no-board =
    The length of pattern 1 is { $found }, but a board has 2, 4, 8 or another power of two of squares.
    Put spaces only between patterns.

# A pattern does not have a mark for each square.
# - pattern (usize): Its place in the rule, from 1.
# - found (usize): How many marks it has.
# - shape (Shape): The board's shape.
# - size (usize): The board's number of squares.
pattern-of-another-size =
    The length of pattern { $pattern } is { $found }, but on this { $shape } board it must be { $size }.

# A pattern's slashes are not at the ends of the board's rows.
# - pattern (usize): Its place in the rule, from 1.
# - shape (Shape): The board's shape.
pattern-of-other-rows = In pattern { $pattern }, the slashes do not fall between the rows of this { $shape } board.

# A rule has more patterns than its board needs.
# - shape (Shape): The board's shape.
# - most (usize): How many it needs.
too-many-patterns = There are too many patterns. A { $shape } board takes { $most }, since each one halves it.

# A rule has too few patterns to tell all the squares apart.
# - first (Square): One of two squares that every pattern marks alike.
# - second (Square): The other.
# - shape (Shape): The board's shape.
# - needed (usize): How many patterns it needs.
too-few-patterns =
    There are too few patterns to tell { $first } from { $second }. A { $shape } board takes { $needed }.

# Two squares have the same signature.
# - first (Square): One of them.
# - second (Square): The other.
squares-marked-alike =
    This rule cannot always work. Every pattern marks { $first } and { $second } alike, so no count can
    tell them apart.

# No coins were given.
no-coins = There are no coins. Write H or T, 1 or 0, or heads or tails.

# The text is not exactly one coin.
# - text (excerpt): The text that was given.
not-one-coin = “{ $text }” is not one coin. Write H or T, 1 or 0, or heads or tails.

# Part of a board cannot be read as coins.
# - text (excerpt): The part that cannot be read.
# - row (usize): Its row, counted from 1.
unreadable-coins =
    “{ $text }”, in row { $row }, cannot be read as coins. Write H or T, 1 or 0, or heads or tails.

# A board was given too many coins.
# - limit (grouped): The most coins allowed.
too-many-coins = There are more coins than the limit of { $limit }.

# The coins do not match the shape that was asked for.
# - shape (Shape): The `$shape` that was asked for.
# - expected (usize): The coins that it needs. `$expected` is at least 2.
# - count (u64): The coins that were given.
wrong-coin-count = A board of { $shape } needs { $expected } coins, not { $count }.

# The coins make no board with the given number of rows. In the message, `rows` is the name of an
# option.
# - rows (u64): The number of rows.
# - count (u64): The number of coins.
coins-do-not-fill-rows =
    { $count ->
        [one] With rows = { $rows }, { $count } coin does not fill a board. Each pattern halves the
            board, so a side must be 1, 2, 4, 8, 16, 32 and so on.
       *[other] With rows = { $rows }, { $count } coins do not fill a board. Each pattern halves the
            board, so a side must be 1, 2, 4, 8, 16, 32 and so on.
    }

# The coins make no board with the given number of columns. In the message, `cols` is the name of an
# option.
# - cols (u64): The number of columns.
# - count (u64): The number of coins.
coins-do-not-fill-columns =
    { $count ->
        [one] With cols = { $cols }, { $count } coin does not fill a board. Each pattern halves the
            board, so a side must be 1, 2, 4, 8, 16, 32 and so on.
       *[other] With cols = { $cols }, { $count } coins do not fill a board. Each pattern halves the
            board, so a side must be 1, 2, 4, 8, 16, 32 and so on.
    }

# The rows of coins differ in length.
# - expected (usize): The coins in the first row.
# - row (usize): The first row that differs, counted from 1.
# - count (usize): The coins in that row.
uneven-rows =
    Every row needs the same number of coins, but row 1 has { $expected } and row { $row } has
    { $count }.

# The number of coins on a single line is not a power of two.
# - count (usize): The number of coins. `$count` is at least 3.
coin-count-not-power-of-two =
    { $count } coins do not make a board whose sides are powers of two. Each pattern halves the
    board, so a side must be 1, 2, 4, 8, 16, 32 and so on.

# Several lines of coins make a board with a side that is not a power of two.
# - rows (usize): The number of lines. `$rows` is at least 2.
# - cols (usize): The coins on each.
rows-not-powers-of-two =
    { $rows } rows of { $cols } do not make a board whose sides are powers of two. Each pattern
    halves the board, so a side must be 1, 2, 4, 8, 16, 32 and so on.

## Hamming codes

# Data has a number of bits that no block carries.
# - count (usize): The number of bits.
# - next (usize): The least number above that which fills a block.
data-fills-no-block =
    The bits of data must fill a block, as 4, 11, 26 or 57 do, and this has { $count }. The next
    number that does is { $next }.

# The length of a block is not a power of two from 8 upwards.
# - count (usize): The number of bits.
wrong-block-length = A block has 8, 16, 32 or 64 bits, or a larger power of two, and this has { $count }.

# A block, or the block that some data needs, is too long.
# - limit (grouped): The most bits in a block. `$limit` is never 1.
block-too-long = This is past the limit of { $limit } bits in a block.

## The cube

# A cube was asked for with too few squares or too many.
# - squares (u64): The number of squares.
unsupported-cube = { $squares } is outside the limits. Give 2, 3 or 4 squares.

# A character is not one of a cube's colours.
# - character (char): The character.
# - corners (usize): The cube's corners. `$corners` is at least 4.
# - highest (u64): The highest colour.
not-a-corner-colour =
    “{ $character }” is not one of the colours. Give “xor”, or { $corners } digits from 0 to
    { $highest }, with - for a blank corner.

# A colouring has too few corners or too many.
# - count (usize): The corners that were given.
# - corners (usize): The cube's corners. `$corners` is at least 4.
# - highest (u64): The highest colour.
wrong-corner-count =
    { $count ->
        [one] That colours { $count } corner of { $corners }. Give “xor”, or { $corners } digits
            from 0 to { $highest }, with - for a blank corner.
       *[other] That colours { $count } corners of { $corners }. Give “xor”, or { $corners } digits
            from 0 to { $highest }, with - for a blank corner.
    }

## Dice

# A die has fewer than 2 faces.
too-few-faces = A die needs at least 2 faces, or turning it would say nothing.

# A die has too many faces.
# - faces (u64): The number of faces.
too-many-faces = { $faces } is past the limit of 2^32 − 1 faces.

# A grid was given no orders.
no-orders = It is empty. Give orders such as 2x4.

# The text is not a list of orders.
# - text (excerpt): The text that was given.
not-a-grid-shape = “{ $text }” is not a shape. Give whole numbers, such as 2x4.

# One of a grid's orders does not divide the number of faces.
# - order (u64): The order.
# - faces (u32): The number of faces.
order-does-not-divide =
    { $order } does not divide { $faces }. Each order must divide the number of faces, so that a die
    which goes all the way round changes nothing.

# A grid has too many orders.
# - limit (usize): The most orders allowed.
too-many-orders = There are more orders than the limit of { $limit }.

# A grid was asked for with no squares.
no-squares = A board needs at least 1 square.

# A grid has too many squares.
grid-too-large = The board is past the limit of 2^20 squares.

# The text does not name a square of a grid.
# - text (excerpt): The text that was given.
# - last (usize): The highest number of a square.
# - coordinates (String): That square's coordinates, split by commas.
not-a-grid-square =
    “{ $text }” is not a square of this board. Give a number from 0 to { $last }, or coordinates up
    to ({ $coordinates }).

# A grid has more squares than it was given values.
# - squares (usize): The number of squares.
# - count (usize): The number of values.
too-few-values =
    { $squares ->
        [one] This board needs { $squares } value, one for each square, and was given { $count }.
       *[other] This board needs { $squares } values, one for each square, and was given { $count }.
    }

# A grid was given more values than it has squares.
# - squares (usize): The number of squares.
too-many-values =
    { $squares ->
        [one] This board needs { $squares } value, one for each square, and was given more than
            { $squares }.
       *[other] This board needs { $squares } values, one for each square, and was given more than
            { $squares }.
    }

# A die's value is higher than its number of faces.
# - position (usize): Which value it is, counted from 1.
# - value (u64): The value.
# - faces (u64): The number of faces. `$faces` is at least 2.
value-too-high = Value number { $position } is { $value }, but the dice have only { $faces } faces.

## The infinite jail

# A cell of the row of coins has a negative number.
# - cell (excerpt): The cell's number.
negative-cell = The row of coins starts at 0, so has no “{ $cell }”.

# A cell was given a negative number of people.
# - count (excerpt): The number of people.
negative-count = A cell cannot hold “{ $count }” people. Give 0 or more.

## The noisy wire

# A point of a signal has no height.
# - text (excerpt): The text that was given.
not-a-point = “{ $text }” is not a point. Write each as x:height, as in 0:0 1:2.5 3:0.

# A point of a signal lies to the left of the one before.
# - point (usize): Which point it is, counted from 1.
# - from (excerpt): The x of the point before.
# - to (excerpt): Its own x.
points-out-of-order =
    x goes backwards at point { $point }, from “{ $from }” to “{ $to }”. Give the points from left
    to right.

# A signal has too many points, or too many spikes.
too-many-points = There are more of them than the limit of 65,536.

# The common denominator of a signal's numbers is too large.
denominator-too-large =
    The fractions are too unlike: their common denominator is past the limit of 10,000 bits.

## Shift registers

# The text is neither a polynomial nor a list of taps.
# - text (excerpt): The text that was given.
not-a-polynomial =
    “{ $text }” is not a polynomial. Write it as x^8+x^6+x^5+x^4+1, or as its taps, 8,6,5,4.

# A polynomial was given as a single number.
# - text (excerpt): The text that was given.
bare-number-as-polynomial =
    “{ $text }” is a bare number, which could be one tap or a mask of them. Write it as
    x^8+x^6+x^5+x^4+1, or as its taps, 8,6,5,4.

# A polynomial lacks the term 1.
# - text (excerpt): The text that was given.
no-constant-term =
    “{ $text }” lacks the term 1, without which a step could not be undone. Write it as
    x^8+x^6+x^5+x^4+1, or as its taps, 8,6,5,4.

# A polynomial has the term 1 twice.
repeated-constant-term =
    The term 1 is given twice. That could mean it is there, or that the two cancel: give it once or
    not at all.

# A polynomial has the same power of x twice.
# - tap (u32): The power.
repeated-tap =
    x^{ $tap } is given twice. That could mean it is there, or that the two cancel: give it once or
    not at all.

# A tap was put on cell 0.
tap-zero = There is no cell 0 to tap: cells count from 1.

# A register has no taps.
no-taps = A register needs a tap: a power of x, as in x^4+x^3+1.

# A register has too many cells.
register-too-wide = The highest power is the register's width, and is past the limit of 128.

# The text does not name a form of register.
# - text (excerpt): The text that was given.
unknown-form = “{ $text }” is not one of: fibonacci, galois, galois-right.

# The text is neither a register's bits nor a whole number.
# - text (excerpt): The text that was given.
# - width (u32): The number of cells.
not-a-state =
    “{ $text }” is not a state of width { $width }. Give a 0 or a 1 for each cell, or a whole number
    such as 9 or 0x9.

# A state is negative, or has more bits than its register has cells.
# - state (excerpt): The state.
# - width (u32): The number of cells.
# - highest (u128): The highest state that fits.
state-does-not-fit =
    “{ $state }” does not fit a register of width { $width }. Give 0 to { $highest }, with 0b before
    binary digits.

# A register is too wide for a state's place to be found.
# - width (u32): The number of cells.
too-wide-to-search =
    Finding a state's place is limited to a width of 32, and this register's is { $width }.

# No output bits were given.
no-bits = There are no bits. Write them as 0 and 1, oldest first.

# Too many output bits were given.
too-many-bits = There are more bits than the limit of 4,096.

# A character is neither 0 nor 1.
# - position (usize): Which bit it is, counted from 1.
# - character (char): The character.
not-a-bit = Bit { $position } is “{ $character }”, and not 0 or 1.

# The text does not name a layout of register.
# - text (excerpt): The text that was given.
unknown-layout = “{ $text }” is not one of: fibonacci, galois, galois-right, fibonacci-right.

# The text does not name a kind of feedback.
# - text (excerpt): The text that was given.
unknown-feedback = “{ $text }” is not one of: xor, xnor.

# A Galois register was given XNOR feedback.
xnor-needs-fibonacci = xnor needs the form fibonacci or fibonacci-right. A Galois register takes xor.

# The text starts like the name of a test pattern, but is none.
# - text (excerpt): The text that was given.
unknown-prbs =
    “{ $text }” is not one of: prbs7, prbs9, prbs11, prbs15, prbs23, prbs31. For another pattern,
    give its taps.

# The text is not a mask of taps.
# - text (excerpt): The text that was given.
not-a-mask = “{ $text }” is not a mask. Give a number such as 0xB400, with 0x before hex digits.

# A mask is 0.
empty-mask = A mask of 0 has no taps. Set a bit for each tap, as in 0xB400.

# A mask has too many bits.
mask-too-wide = The mask's highest bit is the register's width, and is past the limit of 128.

# Fewer than two successive states were given.
too-few-states = Give at least two states, one after the other, such as 0xACE1, 0x5670.

# Too many successive states were given.
# - limit (grouped): The most states allowed.
too-many-states = There are more states than the limit of { $limit }.

# One of several successive states cannot be read.
# - position (usize): Which state it is, counted from 1.
# - text (excerpt): Its text.
unreadable-state =
    State { $position } is “{ $text }”, which is not a binary, decimal or hex number of up to 128
    bits.

## Pitfall! and the NES

# The text is not a room's byte.
# - text (excerpt): The text that was given.
# - least (u64): The lowest value allowed.
# - most (u64): The highest value allowed.
not-a-byte =
    “{ $text }” is not a byte. Give { $least } to { $most }, with 0x before hexadecimal digits.

# The text is not a room's index.
# - text (excerpt): The text that was given.
# - least (u64): The lowest value allowed.
# - most (u64): The highest value allowed.
not-a-room-index =
    “{ $text }” is not a room's index. Give { $least } to { $most }, with 0x before hexadecimal
    digits.

# The text is not a room's number on published maps.
# - text (excerpt): The text that was given.
# - least (u64): The lowest value allowed.
# - most (u64): The highest value allowed.
not-a-room-number =
    “{ $text }” is not a room's number. Give { $least } to { $most }, with 0x before hexadecimal
    digits.

# Byte 0 was given where a room of the jungle is needed.
room-not-in-jungle = Byte 0 is not in the jungle: the register never reaches it. Give 1 to 255.

# The text does not name a game.
# - text (excerpt): The text that was given.
unknown-game = “{ $text }” is not one of: donkey-kong, smb, zelda, smb3, tetris.

# A game's generator was asked to step backwards.
negative-steps = It must be 0 or more: the generator's steps cannot be undone.

## Alphabets

# An alphabet has no letters.
no-letters = It has no letters. Give some, such as 0-9 or ACGT.

# An alphabet has too many letters.
# - limit (usize): The most letters allowed.
too-many-letters = There are more letters than the limit of { $limit }.

# An alphabet has the same letter twice.
# - letter (char): The letter.
repeated-letter = “{ $letter }” is repeated. Give each letter once.

# An alphabet has a space or a comma twice, probably to keep its letters apart.
# - letter (char): The space or comma.
repeated-separator = “{ $letter }” is repeated. Give each letter once, with nothing between them.

# A range of letters ends before it starts.
# - from (char): Its first letter.
# - to (char): Its last letter.
backward-range = “{ $from }-{ $to }” runs backwards. For a hyphen itself, put it first or last.

# A range in an alphabet ends in a number of several digits.
# - text (excerpt): The text that was given.
range-of-numbers =
    “{ $text }” looks like a range of numbers, but a key is one character. For more than ten, add
    letters, as in 0-9a-f.

# An item of a list of symbols is a number that is k or more.
# - text (excerpt): The item.
# - highest (usize): The highest symbol of the alphabet.
number-outside-alphabet =
    As one symbol, “{ $text }” is outside the alphabet, which runs from 0 to { $highest }. If each
    digit is a symbol, write them all with nothing between.

# A word has a character that is not in its alphabet.
# - character (char): The character.
# - alphabet (excerpt): The alphabet's letters.
letter-outside-alphabet = “{ $character }” is outside the alphabet “{ $alphabet }”.

## De Bruijn sequences

# The number of symbols, k, is 0.
no-symbols = There must be at least 1 symbol.

# The number of symbols, k, is too large.
# - k (u64): The number of symbols.
# - limit (usize): The most allowed. `$limit` is never 1.
too-many-symbols = { $k } is past the limit of { $limit } symbols.

# The length of a window, n, is 0.
empty-window = A window must be at least 1 symbol long.

# The length of a window, n, is too large.
# - n (u64): The length of a window.
# - limit (usize): The most allowed. `$limit` is never 1.
window-too-long = A window of { $n } is past the limit of { $limit } symbols.

# The text does not name a method.
# - text (excerpt): The text that was given.
# - methods (String): The names of the methods, split by commas.
unknown-method = “{ $text }” is not one of: { $methods }.

# A binary method was asked for with another number of symbols.
# - method (Method): The `$method` that was asked for.
# - k (usize): The number of symbols.
method-needs-two-symbols =
    { $method } needs 2 symbols. For { $k }, use granddaddy or prefer-largest.

# A sequence is too long for a method that remembers every window.
# - k (usize): The number of symbols.
# - n (usize): The symbols in a window. The length is `$k` to the power `$n`.
# - bits (u32): The limit is 2 to this power.
# - method (Method): The method.
too-long-for-method = { $k }^{ $n } symbols are past the limit of 2^{ $bits } for { $method }.

# A sequence is too long for its positions to be numbered.
# - k (usize): The number of symbols.
# - n (usize): The symbols in a window. The length is `$k` to the power `$n`.
# - bits (u32): The limit is 2 to this power.
too-long-for-positions = { $k }^{ $n } symbols are past the limit of 2^{ $bits } for positions.

# A sequence is too long to be written out or searched.
# - k (usize): The number of symbols.
# - n (usize): The symbols in a window. The length is `$k` to the power `$n`.
# - bits (u32): The limit is 2 to this power.
too-long-to-write =
    { $k }^{ $n } symbols are past the limit of 2^{ $bits } for writing a sequence out.

# A symbol is k or more.
# - symbol (u8): The symbol.
# - highest (usize): The highest symbol of the alphabet.
symbol-outside-alphabet =
    Symbol { $symbol } is outside the alphabet, which runs from 0 to { $highest }.

# A window has too few symbols or too many.
# - expected (usize): The symbols that it should have.
# - count (usize): The symbols that it has.
wrong-window-length =
    { $expected ->
        [one] A window here has { $expected } symbol, and this has { $count }.
       *[other] A window here has { $expected } symbols, and this has { $count }.
    }

# A position lies past the end of a sequence.
# - last (u128): The last position.
position-past-end = It is past the end. Positions run from 0 to { $last }.

## Sequences from elsewhere

# A sequence that was given, or asked for, is too long.
# - limit (grouped): The most symbols allowed.
sequence-too-long = There are more symbols than the limit of { $limit }.

# A sequence to be checked has only one letter.
sequence-of-one-letter = It uses only one letter, so every window is the same. Use two or more.

# The text does not name a form of bit scan.
# - text (excerpt): The text that was given.
unknown-scan = “{ $text }” is not one of: lowest, highest, lowest-smeared, highest-isolated.

# A bit scan's constant is not as wide as a machine word.
# - width (u32): Its number of bits.
unsupported-word-width = A bit scan needs a word of 8, 16, 32 or 64 bits, and this has { $width }.

# A number does not fit a bit scan's word.
# - bits (u32): The number's bits.
# - width (u32): The word's bits. `$width` is at least 8.
word-too-wide = A word here has { $width } bits, and this needs { $bits }.

# A bit scan was given the word 0.
no-bit-set = 0 has no bit set, so there is none to find.

# A constant sends two bits to the same entry of its table.
# - first (u32): The lower bit's number.
# - second (u32): The higher bit's number.
# - index (usize): The entry.
bit-scan-collision =
    The constant does not work for this scan: bit { $first } and bit { $second } both lead to entry
    { $index } of the table.

# The text does not name an order of bytes.
# - text (excerpt): The text that was given.
unknown-endian = “{ $text }” is not one of: little, big.

# More of a cyclic pattern was asked for than there is.
# - most (u128): The pattern's length.
pattern-runs-out =
    The whole pattern has a length of { $most }. For a longer one, raise n or add letters.

# No value was given to find in a cyclic pattern.
no-value = It is empty. Give letters such as gaaa, or a number such as 0x61616167.

# A debugger's output is too long to search for a value.
# - limit (grouped): The most bytes allowed.
debugger-text-too-long = The text is past the limit of { $limit } in length. Give only the line with the value.

# A debugger's output has several values from a cyclic pattern.
several-values = Several numbers here are made of the pattern's letters. Give only the one to find.

# A value is not as wide as a cyclic pattern's window.
# - width (usize): The value's bytes or letters.
# - n (usize): The window's length.
value-of-another-width =
    { $width ->
        [one] The value is { $width } byte wide, but n is { $n }. Give a value of that width, or the n that the pattern was made with.
       *[other] The value is { $width } bytes wide, but n is { $n }. Give a value of that width, or the n that the pattern was made with.
    }

# A value has a byte or a letter that a cyclic pattern lacks.
# - stranger (String): The byte in hex, or the letter in quotation marks.
value-not-in-pattern = The value is not in the pattern: { $stranger } is none of its letters.

# A value would be in a cyclic pattern only if that wrapped round.
# - letters (excerpt): The value's letters.
value-past-pattern =
    The value is not in the pattern: “{ $letters }” would come only if its end were joined to its
    start.

## Cycles and tori

# A cycle has no symbols.
empty-cycle = A cycle needs at least 1 symbol.

# A cycle longer than 1 was asked for with an alphabet of one symbol.
cycle-needs-two-symbols = With 1 symbol all places look alike, so the length must be 1.

# The cycle that was asked for is too long.
# - length (u64): Its length.
cycle-too-long = { $length } is past the limit of 2^22 symbols.

# A cycle shows the same window in two places, `$first` and `$second`.
# - first (usize): The position of one place.
# - is-first-backward (bool): Whether it is read backwards.
# - second (usize): The position of the other place.
# - is-second-backward (bool): Whether it is read backwards.
repeated-window =
    { $is-first-backward ->
        [yes] { $is-second-backward ->
            [yes] The same window is read from { $first } backwards and from { $second } backwards.
           *[no] The same window is read from { $first } backwards and from { $second }.
        }
       *[no] { $is-second-backward ->
            [yes] The same window is read from { $first } and from { $second } backwards.
           *[no] The same window is read from { $first } and from { $second }.
        }
    }

# A window is too short for any cycle to tell its heading.
# - n (u64): The length of a window.
window-too-short-to-orient =
    No cycle can tell its heading with a window of { $n }. It takes at least 5.

# A window is too short for cycle joining.
# - least (u64): The shortest window that will do.
window-too-short-to-join = Cycle joining needs a window of at least { $least }.

# A window is too long for an orientable cycle to be built.
# - n (u64): The length of a window.
window-too-long-to-orient = A window of { $n } is past the limit of 23, which gives 2^22 symbols.

# The text is not the rows and columns of a window.
# - text (excerpt): The text that was given.
not-a-window-size = “{ $text }” is not the size of a window. Give its rows and columns, such as 3x3.

# A window on a torus has no rows or no columns.
# - rows (u64): Its rows.
# - cols (u64): Its columns.
flat-window = A window needs at least 1 row and 1 column, and this is { $rows }×{ $cols }.

# A torus has too many cells.
# - k (usize): The number of symbols.
# - n (usize): The symbols in a window. The length is `$k` to the power `$n`.
# - bits (u32): The limit is 2 to this power.
torus-too-large = { $k }^{ $n } symbols are past the limit of 2^{ $bits } for a torus.

# A window has too few rows for a torus to be built by shifting.
too-few-rows-to-shift =
    Shifting needs a window of three rows, or of two with an odd number of symbols.

# A torus was given the wrong number of cells, or cells that do not fill its rows.
# - expected (usize): The cells that it needs.
wrong-cell-count =
    { $expected ->
        [one] The floor needs { $expected } cell, in rows of equal length.
       *[other] The floor needs { $expected } cells, in rows of equal length.
    }

# A torus shows the same window in two places. Rows and columns are counted from 0.
# - first-row (usize): The row of one place.
# - first-col (usize): Its column.
# - second-row (usize): The row of the other place.
# - second-col (usize): Its column.
repeated-torus-window =
    The same window is at row { $first-row }, column { $first-col } and at row { $second-row },
    column { $second-col }.

## The card trick

# The text is not a list of cards.
# - text (excerpt): The text that was given.
unreadable-cards =
    “{ $text }” cannot be read as cards. Each is a value from A to 8 and then a suit, such as 7D.

# No card, or several, were given where one is needed.
# - count (usize): The number of cards.
not-one-card = Give one card. This is { $count }.

# The text is not a list of the colours of cards.
# - text (excerpt): The text that was given.
unreadable-colours =
    “{ $text }” cannot be read as colours. Give five, such as 10110, RBRRB or red black red red
    black.

# The trick was not given exactly five colours.
# - count (usize): The number of colours.
wrong-colour-count = The trick needs 5 colours, and this has { $count }.

## The warden's games

# A row has no pieces, or too many.
# - count (usize): The number of pieces.
wrong-piece-count = A row has from 1 to 127 pieces, and this has { $count }.

# A row has too many dice.
too-many-dice = There are more dice than the limit of 49.

# A character is not a side of a coin.
# - character (char): The character.
not-a-coin-side = “{ $character }” is not a side of a coin. Give H or T.

# A character is not a face of a die.
# - character (char): The character.
not-a-die-face = “{ $character }” is not a face of a die. Give 1 to 6.

# No row of the given size lasts as long as was asked.
# - longest (u128): The most days that one lasts.
too-many-days =
    { $longest ->
        [one] No row of this size lasts more than { $longest } day.
       *[other] No row of this size lasts more than { $longest } days.
    }

# A move was made after the game had ended.
already-free = The prisoner is already free.

## The panopticon

# A character in a code is not a digit.
# - character (char): The character.
not-a-code-digit = “{ $character }” is not a digit. A code is nine digits.

# A code does not have exactly nine digits.
# - text (excerpt): The text that was given.
# - count (usize): The number of digits.
wrong-code-length = A code has 9 digits, leading zeros included, and “{ $text }” has { $count }.

# The text is neither a side of a coin nor a face of the twenty-sided die.
# - text (excerpt): The text that was given.
not-a-symbol = “{ $text }” is not a symbol. Give H, T, or a face from 0 to 19.

# A list of evenings has the same day twice.
# - day (u64): The day.
repeated-day = Day { $day } is given twice.

# A day is not one of those after which a digit is announced.
# - day (u64): The day.
day-without-announcement = Digits are announced after days 1 to 6, and not after day { $day }.

# A character in a schedule is not A, B or C.
# - character (char): The character.
not-a-prisoner = “{ $character }” is not a prisoner. Give six of A, B and C, such as AABCAB.

# A schedule does not cover exactly six evenings.
# - count (usize): The evenings that it covers.
wrong-schedule-length = There are 6 evenings, and this names a prisoner for { $count }.

# No plan is known for the given number of dice.
# - dice (u64): The number of dice.
no-strategy = There are strategies for 15 dice and for 14, but not for { $dice }.

# A plan gives up too many dice to send every code.
plan-does-not-work = This plan cannot tell every code apart.

# A symbol was passed after the seventh day.
week-is-over = The week has only 7 days.

# A week does not have exactly seven symbols.
# - count (usize): The number of symbols.
wrong-week-length = A week has 7 symbols, and this has { $count }.

# No code that is still possible would send a symbol.
# - symbol (Symbol): The symbol.
# - day (usize): The day on which it was passed.
impossible-symbol = No code would send { $symbol } on day { $day }, after what came before.

# A digit was announced when none is due.
announcement-out-of-turn = A digit is announced only after days 1 to 6, and only once after each.

# No code that is still possible has the digit that was announced.
# - digit (u8): The digit.
# - day (usize): The day after which it was announced.
impossible-digit = No code that sent these symbols has { $digit } announced after day { $day }.

# An announced number is 10 or more.
# - number (u64): The number.
announcement-not-a-digit = { $number } is not a digit.
