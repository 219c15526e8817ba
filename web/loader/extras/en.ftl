### The words of what is fetched on first use.

## Copying

copy-link = Copy link
copy-code = Copy code
copied = Copied.
no-clipboard = This page may not use the clipboard. The text is selected for you to copy.

## The share drawer

link-to-view = Link to this view
kind-of-code = Kind of code
element-tab = Element
element-caption = Embed it in your page
needs-cors =
    On another site, this code works only if the embed folder is served with CORS. If the figure does
    not appear, use the frame.
frame-tab = Frame
frame-caption = Embed it where scripts are not allowed
markdown-tab = Markdown
markdown-caption = A picture that links here. Save the PNG beside your post
no-address = This copy of Plainsight has no address on the web, so there is no link or code to give.
only-local = These point at this computer, so they will not work for anyone else.
save-png = Save PNG
save-svg = Save SVG
save-gif = Save GIF
making-gif = Making the GIF
no-png = This page or browser does not allow a PNG or a GIF to be drawn. The SVG can still be saved.
# $count is over 100, and so is $most.
too-many-steps = This figure has { $count } steps, and a GIF can have at most { $most }. Choose a smaller case.
endless-gif = This walk has no end. Go to the step at which the GIF should stop, and try again.
unknown-picture = “{ $type }” is not one of: svg, png, gif.
not-on-show = The figure is not on show, so there is nothing to draw.
figure-has-error = The figure has an error, so there is nothing to draw. { $option }: { $message }
# The link that stands in for an element until its script has run.
fallback-link = { $title }: an interactive figure
# The text alternative of a saved picture.
picture-description = { $title }. { $narration }

## Presenting

presenting = Presenting
clicker-hint = Page Down, → or Space goes on.
clicker-locked = The game holds a secret, so go on with its own buttons.
hold-back = Hold back the answer
qr-code = QR code
tools = Tools
leave = Leave

## Opening a view on another device

scan-code = Scan this code with the other device.
send-link = Or send this link
too-large-for-qr = This view is too large for a QR code.
public-address = The book’s public address
use-address = Use it
links-lead-to = Links and QR codes lead to { $folder }
try-address = Check that a board opens there.
links-left-out =
    Links and QR codes are left out, because phones cannot reach this copy of the book. If it is also
    on the web, give its address.
not-an-address = That is not a web address, such as { $example }.
address-is-local = That address is this computer, which phones cannot reach.

## The worksheet form

set-of-sheets = A set of sheets
topic = Topic
decoding = Decoding
encoding = Encoding
dice = Dice
registers = Registers
pitfall-rooms = Pitfall! rooms
card-trick = Card trick
props = Props
boards = Boards
coins = Coins
overlays = Overlays
pocket-cards = Pocket cards
level = Level
support = Support
core = Core
stretch = Stretch
board = Board
seed = Seed
different-sheets = Different sheets
bad-sheet-count = Different sheets: give a number from 1 to { $most }.
show = Show
the-sheets = The sheets
the-key = The answer key
the-answers = Answers only
bad-show = Show: give sheets, key or answers.
link-to-set = Link to this set
making-sheet = Making sheet { $number } of { $total }…
ready-to-print = { $total ->
    [one] Ready to print.
   *[other] All { $total } are ready to print.
}
print = Print
save-page = Save as a web page
# The two headings of the saved page.
book-title = Plainsight
worksheets = Worksheets

## Printing an invented rule

print-rule = Print my rule
# The title of the window that has the pages.
own-rule = My own rule
making-pages = Making the pages…
no-window = The pages open in a new window, which this browser or page has blocked. Allow pop-ups, and try again.
