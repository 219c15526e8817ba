### A crash offset. A program is fed a pattern of letters, and crashes with a few of them in a register.

title = Finding a crash in a pattern

## The steps. $value is a number in hex or a few letters, and $letters is a few letters.

printed = The debugger printed { $value }. Each pair of hex digits is one byte.
turned =
    { $is_reversed ->
        [yes] This machine stores a number’s last byte first. So turn the bytes round, to see them as they lay in memory.
       *[no] This machine stores a number’s first byte first. So the bytes lay in memory just as they were printed.
    }
spelt = Each byte is the code of a letter, as 61 is of a. These spell “{ $letters }”.
letters-given = The letters “{ $letters }” are already in the order in which they lay in memory.
# $offset is at least 2.
found = “{ $letters }” comes only once, at offset { $offset }. So { $offset } bytes of the input come before it.
found-first = “{ $letters }” comes only once, at offset 0. It is the very start of the input.
found-second = “{ $letters }” comes only once, at offset 1. So 1 byte of the input comes before it.
now-showing = The value is { $value }.

## The picture

as-printed = printed
in-memory = in memory
as-letters = as letters
offset-heading = offset
pattern-heading = the pattern

## The question

# $value is not a count.
where-is-it = Where in the pattern did { $value } come from? In hex, a is 61, b is 62, and so on.
ask-offset = At which offset?
right = Right.
back-to-front = The letters there are “{ $there }”, which is back to front. Check which byte comes first in memory.
count-from-zero = You are one place out. Count from 0.
past-the-end = The pattern ends before that.
other-letters = Not that. The letters there are “{ $there }”.
# $text is not a count.
not-an-offset = { $text } is not an offset. Give a number from 0.

## Controls

value-field = What the debugger printed
byte-order = Byte order
little-endian = Little-endian
big-endian = Big-endian
use-first-bytes =
    { $n ->
        [one] Find its first byte
       *[other] Find its first { $n } bytes
    }
use-n = Use n = { $n }
pattern-tool = Pattern
copy-pattern = Copy the pattern
first-letters =
    { $count ->
        [one] The pattern’s first letter
       *[other] The pattern’s first { $count } letters
    }
length-field = Letters to copy
n-field = Window length, n
alphabet-field = Alphabet

## Text that cannot be used

# $text is not a count.
out-of-range = { $text } is not a whole number from 1 to { $most }.
not-bytes = Each letter must be one byte, so use only printable ASCII, such as a-z.
one-letter = With one letter all places look alike. Give two or more.
# $text is not a count.
unreadable = { $text } holds no value. Give a number such as 0x61616167, or the pattern’s letters.
