### The de Bruijn sequence. A method’s name, such as granddaddy, is the same in every language.

title = A de Bruijn sequence

## Walking

only-word = With one symbol there is only one word, { $window }, and a ring of one holds it.
# $all is at least 2, and $position is not a count.
walk-start = The window at position { $position } shows { $window }. Slide it on, and each of the { $all } words comes just once.
# $all is at least 2.
walk-end = { $window } is the last of the { $all } words. None came twice, and the next step would close the ring.
# $position is not a count.
position-shows =
    { $wraps ->
        [yes] Position { $position } shows { $window }, which wraps round the end.
       *[no] Position { $position } shows { $window }.
    }
# $count is at least 2.
seen = That makes { $count } different words.
# $all is more than a million.
seen-again = All { $all } words have come, and the ring has begun again.
which-is-next = The window shows { $window }. By the rule { $method }, which symbol comes next?

## Comparing

# $all is at least 2.
compare = Each of these holds all { $all } words once, in its own order. They are folded into rows.
# $first and $last are the first and last letters of the alphabet.
compare-mirrored = Both ways hold every word once. Each is the other with the alphabet reversed, so that { $first } and { $last } change places.
methods = Methods
red-marks = Red marks { $window } in each.
# $count is 4,096.
first-symbols = The first { $count } symbols of each.
# $zero and $one are the two letters of the alphabet.
curve = The curve shows how far the { $one }s are ahead of the { $zero }s.

## Building

# $all is at least 2.
build-start = Start from { $window }, and add one symbol at a time. Can you make all { $all } words, and none twice?
build-more =
    { $left ->
        [one] { $window } is new. 1 word to go.
       *[other] { $window } is new. { $left } words to go.
    }
# $window is a word, not a count.
build-stuck =
    { $left ->
        [one] Stuck: whatever follows { $window } makes a word that you have had. You missed 1 word.
       *[other] Stuck: whatever follows { $window } makes a word that you have had. You missed { $left } words.
    }
build-done =
    { $all ->
        [one] You did it: there is only one word, and a ring of one holds it.
       *[other] You did it: all { $all } words, each once. The end has run into the start, and closed the ring.
    }
repeated = That would make { $window } a second time.
# A key shows add, then the symbol’s tile, then for-word: “Add 1 for 001”.
add = Add
for-word = for { $word }
start-again = Start again
splice-it-in = Splice in the loop
# The labels of a stuck walk, before and after a spare loop is put into it.
stuck-walk = stuck
spliced-walk = spliced

## Finding. A necklace is the first of a word’s rotations in the sequence’s order, and each has a block of the sequence.

which-window = Which window starts at position { $position }?
which-position = Where does { $window } start?
no-shortcut = { $window } is at position { $position }. We have no shortcut for { $method }, so it was read from the start.
blocks-are-necklaces =
    { $descending ->
        [yes] The blocks are necklaces, each at its largest rotation, from the largest down.
       *[no] The blocks are necklaces, in order.
    }
narrow-down = Narrow them down one symbol at a time: position { $position } is in the block of { $prefix }.
look-for-necklace = The necklace of { $window } is { $prefix }, so look for that block.
last-necklace = { $window } is the last necklace of all, so it ends just where the sequence starts again.
# $window is a word, not a count.
look-for-rest = { $window } begins in the tail of one block. The rest of it, { $prefix }, begins the next block, so look for that.
count-earlier = Each word whose necklace comes earlier adds one symbol before that block. They can be counted without a list: { $count }.
at-block = The window starts just where that block does.
before-block =
    { $places ->
        [one] The window starts 1 place before that block.
       *[other] The window starts { $places } places before that block.
    }
into-block =
    { $places ->
        [one] The window starts 1 place into that block.
       *[other] The window starts { $places } places into that block.
    }
found = So { $window } is at position { $position }.
# The label of the window, above its rotations.
rotated-window = window
block-at = at { $position }
by-necklaces = The whole sequence, by how its necklaces begin
# $prefix is a word, not a count.
starts-at = { $prefix } starts at { $position }
# $prefix is a word, not a count.
and-so-on = and so on: { $prefix } starts at { $position }

## The reader's own sequence

# $all is at least 2, and $k and $n are not counts.
is-de-bruijn = A de Bruijn sequence, with k = { $k } and n = { $n }: each of the { $all } words comes once.
is-not-de-bruijn = Not a de Bruijn sequence for k = { $k } and n = { $n }.
wraparound-dropped =
    { $count ->
        [one] Its last symbol only repeats its first, and was left off.
       *[other] Its last { $count } symbols only repeat its first, and were left off.
    }
ends-differ =
    { $count ->
        [one] It is as long as one with its wraparound, but its last symbol is not its first.
       *[other] It is as long as one with its wraparound, but its last { $count } symbols differ from its first.
    }
# $all is at least 2.
wrong-length = That takes { $all } symbols, and this has { $length }.
# $window is a word, not a count.
comes-again = { $window } comes at position { $first }, and again at { $second }.
none-repeats = No word comes twice.
# $window is a word, not a count.
never-comes = The word { $window } never comes.
none-is-missing = No word is missing.
# $all is at least 2.
words-shown = { $seen } of { $all } words
seen-at =
    { $is_again ->
        [yes] again at position { $position }
       *[no] at position { $position }
    }
missing = missing
which-is-next-in-own = The window shows { $window }. Which symbol comes next in the sequence?
look-in-your-own = Find the window in the sequence, and read the symbol after it.
# $window is a word, not a count.
found-in-own = { $window } is at position { $position }, and nowhere else. It was found by reading from the start.
# It follows “Read as”. $length is not a count of what follows it.
sequence-read = a sequence of length { $length }, with k = { $k } and n = { $n }

## The bit scan. Bits are counted from 0 at the right, and $bit, $other, $first, $second and $index are such places.

scan-start =
    { $is_highest ->
        [yes] Where is the number’s highest 1? Bits are counted from 0 at the right.
       *[no] Where is the number’s lowest 1? Bits are counted from 0 at the right.
    }
isolate =
    { $is_highest ->
        [yes] Take away the same run, moved one place right. Only the highest 1 is left, which is 2 to the power { $bit }.
       *[no] Keep the lowest 1, and clear the rest. That leaves 2 to the power { $bit }.
    }
smear =
    { $is_highest ->
        [yes] Smear the highest 1 to the right. That leaves a run of 1s from bit { $bit } down.
       *[no] Clear all above the lowest 1, and smear it to the right. That leaves a run of 1s from bit { $bit } down.
    }
multiply-by-bit =
    { $bit ->
        [0] Multiplying by 1 leaves the constant where it is, so its first window is at the front.
        [one] Multiplying by it slides the constant 1 place left, which brings the window at position 1 to the front.
       *[other] Multiplying by it slides the constant { $bit } places left, which brings the window at position { $bit } to the front.
    }
multiply-by-run = Multiply the constant by that run. This is no simple slide, so only some constants give each run a front of its own.
# $count is at least 3.
shift = Shift right, to keep only the front { $count } bits. They are { $window }, which is the number { $index }.
# $index is not a count.
look-up =
    { $is_highest ->
        [yes] Entry { $index } of the table holds { $bit }. So the highest 1 is bit { $bit }.
       *[no] Entry { $index } of the table holds { $bit }. So the lowest 1 is bit { $bit }.
    }
# $index, $bit and $other are not counts.
entry-is-shared = Entry { $index } should hold { $bit }, but bit { $other } leads there too. The table cannot tell them apart.
# $width is at least 8.
constant-works = This constant works: each of the { $width } bits has an entry of its own.
# $size and $width are at least 8.
needs-larger-table = It works, but needs a table of { $size } entries. With { $width }, bits { $first } and { $second } would share one.
constant-fails =
    { $is_highest ->
        [yes] This constant does not work for the highest bit in this form: bits { $first } and { $second } both lead to entry { $index }.
       *[no] This constant does not work for the lowest bit in this form: bits { $first } and { $second } both lead to entry { $index }.
    }
other-form-works =
    { $is_smeared ->
        [yes] It does work if the bit is smeared.
       *[no] It does work if the bit is isolated.
    }
no-de-bruijn = This is not a de Bruijn sequence.
last-bit-stays = That is the only 1, and 0 has no bit to find. Set another bit first.
# The labels of the rows of the working.
number-row = number
isolate-row = isolate
smear-row = smear
constant-row = constant
multiply-row = multiply
shift-row = shift
look-up-row = look up in the table
bit-name = Bit { $bit } is { $value }
the-table = The table
copy-table = Copy the table
no-table = This constant has no table for this form, since two bits would share an entry.

## The question

ask-window = Which window is there?
ask-position = At which position?
ask-next = Which symbol comes next?
right = Right.
not-that = Not that.
count-from-zero = You are one place out. Count from 0, and stop at the window’s first symbol.
count-to-first-symbol = You have counted to the window’s last symbol. Its position is that of its first.
cut-repeats = Did you write every necklace in full? One that repeats must be cut to the part that repeats.
only-the-block = That is where the right block starts, but the window starts a little way from there.
# $position is not a count.
guess-is-elsewhere = Position { $position } shows { $window }. Check your sequence there.

## The picture

position = position { $position }
ring = The sequence, as a ring
slider = Place in the whole sequence
# $count is more than 64.
all-symbols = all { $count } symbols
words-seen =
    { $all ->
        [one] { $seen } of 1 word
       *[other] { $seen } of { $all } words
    }
graph = A graph with an arrow for each word. The walk has used { $used } of the { $all }.

## What has changed, for screen readers

news-window = The window is { $window }.
news-position = The position is { $position }.
news-method =
    { $k ->
        [one] The method is { $method }, with 1 symbol.
       *[other] The method is { $method }, with { $k } symbols.
    }

## Controls

walk = Walk
build = Build
compare-tab = Compare
window = Window
beside-ring = Beside the sequence
graph-tab = Graph
words-tab = Words
reason-tab = Rule
shorter = Shorter window
longer = Longer window
a-window = A window
find-it = Find it
a-position = A position
position-range = 0 to { $last }
read-it = Read it
see-larger = See them at n = { $n }
symbols = Symbols, k
alphabet = Or an alphabet
alphabet-examples = ACGT or a-z
window-length = Window length, n
method = Method
check-tab = Check
scan-tab = Bit scan
own-sequence = Your own sequence, or a hex constant
sequence-example = 0x077CB531
back-to-a-method = Or go back to a sequence that a method makes:
bit-sought = The bit to find
lowest-tab = Lowest bit
highest-tab = Highest bit
form = What is multiplied
alone-tab = Isolated
smeared-tab = Smeared
number-field = Number to scan
rotate-left = ← Move bits left
rotate-right = Move bits right →

## Copying

copy = Copy
your-sequence = Your sequence
the-sequence = The sequence
# $count is 1,024.
stretch = { $count } symbols, from the window on
copy-symbols = Copy symbols
download = Download it all
too-long-to-download = The whole of it is past the limit of 2^20 symbols for a download.

## Options that cannot be used

k-is-not-alphabet =
    { $size ->
        [one] It is { $k }, but the alphabet has 1 letter. Give only one of them.
       *[other] It is { $k }, but the alphabet has { $size } letters. Give only one of them.
    }
window-is-elsewhere = The window is at { $position }. Give only one of them.
stray-mark = “{ $mark }” is among its letters. Take it out or, if it is a symbol, give the alphabet first.
mode-needs-method = Building and comparing are for the sequences that methods make. With your own, use walk, find or scan.
no-constant = A bit scan needs a sequence of 8, 16, 32 or 64 bits, such as 0x077CB531.
number-is-zero = 0 has no bit set, so there is none to find.
# $width is at least 8.
number-too-wide = The constant has { $width } bits, and this number needs { $needed }.
too-long-to-build = Building by hand stops at 64 words. Make k or n smaller.
too-long-to-write = 2^{ $n } is past the limit of 2^20 symbols for { $method }, which has to be written out. Granddaddy goes to 2^127.
