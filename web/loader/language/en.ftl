### What a language says of itself. An English page downloads none of this.

# The language's name for itself, in the language switch.
name = English

## Numbers

# What stands between thousands. It must be a comma or a space, such as { "\u202F" }, or fields could
# not read it back.
thousands = ,
decimal = .

## Quotation marks, for what a reader has typed

opening-quote = “
closing-quote = ”

## Coins

# The one character that stands for each side in a row of coins.
heads-letter = H
tails-letter = T

## What a reader may type

# Each pair is a word of this language, a colon, and the English that it is read as. English words
# are accepted too, so they need no pair.
typed-coins = H:H heads:H T:T tails:T
# A word with nothing after its colon is passed over.
typed-words = yes:yes no:no odd:odd even:even none:none two:two row:row column:column

## For a reader who cannot see the picture

# A thing that an author has marked, such as “square d6”. $which is its name or number.
thing = { $kind ->
    [arrow] arrow
    [bit] bit
    [block] block
    [byte] byte
    [candidates] candidates
    [capacity] capacity
    [card] card
    [cell] cell
    [changes] changes
    [clock] clock
    [code] code
    [coin] coin
    [colour] colour
    [column] column
    [comparison] comparison
    [corner] corner
    [day] day
    [days] days
    [deck] deck
    [die] die
    [digits] digits
    [entry] entry
    [field] field
    [group] group
    [half] half
    [key] key
    [lane] lane
    [letter] letter
    [line] line
    [mark] mark
    [message] message
    [method] method
    [move] move
    [offset] offset
    [output] output
    [pair] pair
    [pattern] pattern
    [pick] pick
    [piece] piece
    [pile] pile
    [place] place
    [plot] plot
    [prisoner] prisoner
    [record] record
    [ring] ring
    [room] room
    [row] row
    [saving] saving
    [signal] signal
    [square] square
    [stack] stack
    [state] state
    [symbol] symbol
    [tap] tap
    [term] term
    [tile] tile
    [total] total
    [waterfall] waterfall
    [window] window
    [word] word
   *[other] thing
} { $which }
