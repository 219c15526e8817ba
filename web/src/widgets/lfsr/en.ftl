### A linear feedback shift register. A tap is a cell whose bit is fed back, and a ring is a cycle of states.

title = A shift register

## Tabs and tools

form = Form
fibonacci = Fibonacci
galois = Galois
shift = Shift
left = Left
right-way = Right
gate = Feedback
xor = XOR
xnor = XNOR
form-name = { $fibonacci ->
    [yes] Fibonacci
   *[no] Galois
}, { $rightward ->
    [yes] right
   *[no] left
}{ $xnor ->
    [yes] , XNOR
   *[no] {""}
}
view = View
view-output = Output
view-rings = Rings
view-spellings = Spellings
wiring = Wiring
fewer-cells = Fewer cells
more-cells = More cells
# The polynomial with its terms in the opposite order.
reciprocal = Reciprocal
polynomial-field = Polynomial, or taps, or a PRBS name
mask-field = Mask
presets = Presets
# $width is at least 4.
preset = { $width } bits
# $width is 4. This register does not reach every state.
preset-broken = { $width } bits, broken
preset-pitfall = Pitfall!
preset-nes = NES
state-field = State
state-example = 1001, 0x9 or 9
jump-field = Steps to jump, on or back
jump-example = 1,000,000 or -5
find-field = How many steps to this state?
count = Count
recover = Recover
recover-field = Output bits, oldest first
find-taps = Find the taps
states-field = Or successive states, oldest first
identify = Which convention is it?
code = Code
c-function = As a C function
copy-c = Copy the C
verilog-module = As a Verilog module
copy-verilog = Copy the Verilog
mask-differs = It gives { $polynomial }, and “polynomial” gives another. Give only one of them.
bad-width = The highest power is the number of cells, here { $width }. A figure's limit is 2 to 64.
far-too-wide = The highest power is the number of cells. A figure's limit is 2 to 64.

## How a field was read. Each of these follows “Read as”.

state-read = { $state }, which is { $decimal } in decimal
steps-read = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
many-steps-read = { $back ->
    [yes] a jump back of at least 2^{ $bits }
   *[no] a jump of at least 2^{ $bits }
}
bits-read = { $count ->
    [one] 1 bit
   *[other] { $count } bits
}
states-read = { $count ->
    [one] 1 state
   *[other] { $count } states
}

## Other conventions. Each is a button, and the one that was used is pressed.

other-readings = Conventions differ. Which did you mean?
other-registers = Each of these gives them:
other-registers-unsure = Each of these gives them, but there are too few bits to rule out a longer register:
# $value is the polynomial or the state that it gives.
reading = { $convention ->
    [taps] Taps counted from 1
    [reciprocal] Counted from the other end
    [from-zero] Bits counted from 0
    [mask] Bit t − 1 is tap t
    [every-term] A bit for every term
    [crc] No highest term, as for a CRC
    [mirrored] A mask for shifting right
    [binary] Binary, as it is drawn
    [reversed] Binary, lowest bit first
   *[number] A number
}: { $value }
# $form names the convention, and $taps is a list.
fit = { $form }: taps { $taps }, from { $state }
identified = They come from { $form }, with taps { $taps }.
# $count is at least 2.
identified-several = They fit { $count } registers. The first is { $form }, with taps { $taps }.
# It joins a list of forms, whose names have commas in them.
either-form = { $start }; { $item }
# $forms is a list.
too-few-states = There are too few states to tell. Still possible: { $forms }. Paste a longer run.
no-register-fits = No shift register leads from each of these states to the next. Check that none is missing, and that the oldest is first.
identified-too-wide = They come from a register of a width that a figure cannot draw. Its limit is 2 to 64.

## One register in every spelling

spelt-here = This register
spelt-taps = taps
spelt-polynomial = polynomial
spelt-reciprocal = reciprocal
spelt-mask = mask
spelt-name = name
spelt-forms = The same output, in each form
spelt-form = form
spelt-constant = in code
spelt-start = start
spelt-constant-is = The number in code picks out a Fibonacci form’s tapped bits, or is what a Galois form XORs with.
spelt-wider = Without XNOR, the same output takes one more cell.
spelt-python = The same output, in Python
spelt-one-tap = SciPy has no such register: it needs a second tap.
spelt-all-zeros = SciPy has no such register: it refuses a state of all zeros.

## The panels

rule-fibonacci = Fibonacci: shift { $rightward ->
    [yes] right
   *[no] left
}, and feed in the { $xnor ->
    [yes] XNOR
   *[no] XOR
} of the taps. Output bit i is s[i] = { $sum }.
rule-galois = Galois: shift left, and if a 1 fell out, XOR with { $mask }. That multiplies by x.
rule-galois-right = Galois, right: shift right, and if a 1 fell out, XOR with { $mask }. That divides by x.
binary = binary
hex = hex
decimal = decimal
period = period
tape = output, oldest first
tape-at-start = Output so far: none. To come: { $future }.
tape-later = Output so far: { $past }. To come: { $future }.
primitive = The polynomial is primitive: one ring holds every state but { $xnor ->
    [yes] all ones.
   *[no] zero.
}
# $count is 0, 1 or 2.
never-leaves = { $count ->
    [0] No state is stuck.
    [1] The state { $states } is stuck.
   *[other] The states { $states } are stuck.
}
# $states is at least 3.
irreducible = The polynomial has no factors, and yet is not primitive. The { $states } states besides { $xnor ->
    [yes] all ones
   *[no] zero
} lie on several rings.
# $states is at least 3.
reducible = The polynomial is not primitive. It factors as { $factors }.{ $xnor ->
    [yes] {""}
   *[no] {" "}The { $states } states besides zero lie on several rings.
}
rings = The states lie on { $count ->
    [one] 1 ring
   *[other] { $count } rings
}, of { $lengths }.
zero = zero

## The steps

all-zero = Every cell is 0, and XORing zeros gives 0, so it stays that way. Flip a cell to start it.
stuck = It holds { $state }, and a step gives { $state } again, so it never leaves. Flip a cell to start it.
# $cells lists the tapped cells, $count says how many there are, and $sum XORs their bits. $bit is fed in.
step = { $back ->
    [yes] After { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } it is back at { $state }
   *[no] It holds { $state }
}. { $next ->
    [round] Next, the { $bit } in cell { $cells } goes round.
    [round-inverted] Next, the bit in cell { $cells } goes round, and is turned over into a { $bit }.
    [few-taps-inverted] Cells { $cells } give { $sum }, which XNOR turns over, so a { $bit } comes in next.
    [many-taps-inverted] The XNOR of the { $count } taps is { $bit }, which comes in next.
    [few-taps] Cells { $cells } give { $sum }, so a { $bit } comes in next.
    [many-taps] The XOR of the { $count } taps is { $bit }, which comes in next.
    [one-with-gates] Next, a 1 falls out, goes round, and flips each bit that passes a gate.
    [one-without-gates] Next, a 1 falls out, and goes round.
   *[zero] Next, a 0 falls out, so the row only shifts.
}

## What the tools find

news = { $polynomial }, starting from { $state }.
reaches = From { $from }, it reaches { $to } in { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}.
never-reaches = From { $from } it never reaches { $to }: they lie on different rings.
recovered = The shortest Fibonacci register for those bits is { $polynomial }.
recovered-in-part = It gives all but the first { $spare ->
    [one] bit
   *[other] { $spare } bits
}.
# $needed and $count are at least 2.
others-fit = Others fit too: it takes { $needed } bits to be sure, and there are { $count }.
# $width is at least 2, and $needed at least 4.
too-few-bits = To be sure of a register of { $width } cells takes { $needed } bits, and you gave { $count }.
register-kept = The register on show gives these, so it stays.
only-zeros = Those bits end in nothing but zeros, which need no taps at all.
only-ones = Those bits end in nothing but ones, which need only one cell. A figure has 2 to 64.
# $width is over 64.
too-wide = The shortest register for those bits has { $width } cells, past a figure's limit of 64.

## The exercise

exercise = It holds { $state }. Work out what it holds after { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}.
question = What does it hold then?
right = Right: it holds { $state }.
# $cells lists the tapped cells.
recipe = At each step, first XOR the taps ({ $cells }, counted from the { $rightward ->
    [yes] left
   *[no] right
}){ $xnor ->
    [yes] , and turn the result over
   *[no] {""}
}. Then shift { $rightward ->
    [yes] right
   *[no] left
}, and put that bit in cell 1.
wrong-galois = Not that. At each step, shift first; then, only if a 1 fell out, feed it round and through the gates.
