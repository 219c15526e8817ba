### The frame's words, and those that several widgets share.

## Joining

list-more = { $start }, { $item }
list-last = { $start } and { $item }
sentences = { $first } { $second }

## The stepper

steps = Steps
step = Step
first-step = First step
back = Back
play = Play
pause = Pause
next = Next
last-step = Last step
speed = Speed: { $speed }
step-of = { $step } of { $last }
endless-step = step { $step }

## The tools of every figure

undo = Undo
reset = Reset
share = Share
present = Present
building = Building
loading = Loading
cancel = Cancel

## An answer that is held back

reveal = Reveal
check = Check
blank-guess = Type your answer first.

## Controls that several widgets have

mode = Mode
view = View
set-up = Set up
shuffle = Shuffle
move-star = Move star
find = Find
jump = Jump
go = Go
use-it = Use it
use-them = Use them
enlarge = Enlarge

## Under a field

read-as = Read as { $value }.
# $button is the label of the field's button.
not-in-use = Not in use. Press “{ $button }” to apply it.
copied = Copied.
no-clipboard = This page may not use the clipboard. The text is selected for you to copy.

## Options that cannot be read

blank-field = Type a value first.
too-long = It is longer than the limit of 100,000 characters.
unknown-word = { $word } is not one of: { $accepted }.
walk-has-no-end = This walk has no end. Give a number from 0.
bad-step = { $why } Give a number from 0, or “end”.
broken-seal = It is damaged. Copy the whole link again.
target-unfinished = Say which { $kind }, after a colon and with no space.

## An author's cue

cue-refused = { $option }: { $why }
cue-waits = Finish this round of the game first.

## A field of the result, in an author's sentence

value-alone = { $value }
yes-or-no = { $is_so ->
    [yes] yes
   *[no] no
}
