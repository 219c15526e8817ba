### Hamming codes. A block of bits is drawn as a chessboard of coins, and X and o are the two halves of a
### pattern. A bit that flips by accident is scratched. $square, $named, $magic and $flip are such as d6.

title = Mending and hiding a message

## Tabs and tools

correct = Correct
hide = Hide
your-message = Your message
send = Send
hide-it = Hide it
clear = Clear
data-field = Bits to send in place of a message: 4, 11, 26 or 57 of them
errors-field = Scratched squares, or “none”
files = Save or open a picture
new-message = The message is new.
new-scratch = Another bit is scratched.

## Options that cannot be read

# $bytes is more than $most, which is at least 30.
message-too-long = { $plain ->
    [yes] It has { $bytes } characters, and there is room for { $most }.
   *[no] It takes { $bytes } bytes, and there is room for { $most }. Letters beyond A to Z, and emoji, take two bytes or more.
}
control-character = It has a control character in it, which cannot be shown. Give ordinary text.
data-too-long = The largest block that can be drawn holds 247 bits.
scratched-twice = { $square } is given twice. Give each square once, or “none”.

## The board and its key

# $rows and $cols are at least 2.
grid = A block of { $rows } rows and { $cols } columns
grid-keys = The arrow keys move, and Space or Enter taps a bit.
bit = { $square }, { $bit }{ $check ->
    [yes] , check bit
   *[no] {""}
}
pixel = { $square }, blue { $blue }
on-x = on X
on-o = on o
scratched = scratched
named = named
wanted = wanted
flipped = flipped
key-data = message bit
key-check = check bit

## The counts

patterns = Patterns
pattern = Pattern { $pattern }
whole-block = The whole block
# It heads the count of the whole block, in little room.
all = Total
card = { $name } has a count of { $count }, { $odd ->
    [yes] odd
   *[no] even
}
parity = { $odd ->
    [yes] odd
   *[no] even
}

## The message on its way

sent = Sent
received = Arrives
read = Read as
tag-clean = intact
tag-mended = mended
tag-noticed = damage noticed
tag-fooled = fooled!
status-clean = clean
status-corrected = corrected
status-double = double

## The first step. $live says whether the reader can tap.

unscratched = The check bits make every count even, so the receiver knows that all is well.{ $live ->
    [yes] {" "}Tap any bit to scratch it.
   *[no] {""}
}
one-found = The sender made every count even. Now they name { $square }, so the scratch is found.{ $live ->
    [yes] {" "}Tap a bit to add a second.
   *[no] {""}
}
# $count is at least 2.
noticed = A pattern is odd but the total is even, so the { $count } scratches are noticed, but not found.{ $live ->
    [yes] {" "}Try a third.
   *[no] {""}
}
# $count is at least 3.
taken-for-one = These { $count } scratches give the same counts as one scratch on { $square }. The receiver flips that bit, and is fooled.
# $count is at least 4.
scratches-cancel = These { $count } scratches cancel out in every count. The receiver sees nothing wrong, and is fooled.

## The working

# $pattern is a number that names it.
counted = Pattern { $pattern } has { $ones ->
    [one] a single 1
   *[other] { $ones } ones
} on X. { $odd ->
    [yes] That is odd, so look for the scratch on X.
   *[no] That is even, so look for any scratch on o.
}
# $found is the message above, and $left is at least 2.
some-left = { $found } That leaves { $left } squares.
one-left = { $found } Only { $square } is left.
total = The whole block has { $ones ->
    [one] a single 1
   *[other] { $ones } ones
}. { $odd ->
    [yes] That is odd, just as it would be after one scratch.
   *[no] That is even, so it cannot have just one scratch.
}
verdict-clean = Every count is even, so the receiver takes the block as it is. { $fooled ->
    [yes] But the scratches have cancelled out, and the message is wrong.
   *[no] The message is intact.
}
verdict-flip = The receiver flips { $square }, and every count is even again. { $fooled ->
    [yes] But there was more than one scratch, and the message is wrong.
   *[no] The message is mended, as in a computer’s ECC memory.
}
verdict-double = A pattern is odd but the total is even, so at least two bits are wrong. The receiver cannot tell which, and asks again.

## The reader as the receiver

question = Scratched square
ask = Every count was even when this block was sent. Is one bit scratched, and which? Or two, or none?
# $pattern is a number that names it.
ask-count = Count the ones on pattern { $pattern }’s X. If that is odd, keep the squares on X. If it is even, keep those on o.
ask-total = Count the ones on the whole block. One scratch makes that odd. Two, or none, leave it even.
guess-none = No scratch
guess-two = Two scratches
right-square = Right: the counts name { $square }, and the total is odd.
right-none = Right: every count is even.
right-two = Right: a pattern is odd, but the total is even.
hint-pattern = Count pattern { $pattern } again. A scratch on { $square } would { $on_x ->
    [yes] be on its X, and make it odd.
   *[no] be on its o, and leave it even.
}
hint-even-total = The patterns do name { $square }. But one scratch makes the total odd, so count the whole block.
hint-odd-total = Two scratches would leave the total even. Count the whole block.
hint-no-odd-pattern = Two scratches would make at least one pattern odd. Can you find one that is?
hint-not-clean = With no scratch, every count would be even. Count each pattern, and the whole block too.
nothing-asked = There is nothing to guess here.

## Hiding

# $blocks is at least 7.
photo = A lighthouse at dusk. The message takes the first { $blocks } blocks of 8 by 8 pixels, and block { $block } is enlarged.
pixels-changed = Pixels that the message changes
by-trick = Chessboard trick
by-plain = Plain method
before = The picture’s top left corner, enlarged, is a chessboard. Each number is a pixel’s blue. Call odd heads, and even tails.
# $bits is six binary digits. Those that follow the message mark its end.
next-bits = { $ending ->
    [yes] The end mark’s bits { $bits } stand for { $magic }.
   *[no] The message’s bits { $bits } stand for { $magic }.
}
# $wish is the message above, and $block is a number that names it.
block-changes = { $wish } Block { $block } names { $named }, so flip { $flip }: its blue goes from { $from } to { $to }.
# $wish is as above, and $block is a number that names it.
block-stays = { $wish } Block { $block } names it already, so no pixel changes.
# $pixels is in the thousands, and $changed is a number of them.
after = The message is hidden, though not encrypted. Of { $pixels } pixels, only the { $changed } with a dot changed, by one level in 255.
