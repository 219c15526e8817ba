### Hiding a message in a picture file, and reading one back.

open-picture = Open a picture
save-png = Save PNG with message
use-sample = Use the lighthouse
stays-here = Your picture never leaves this device. This hides a message and does not encrypt it: anyone who knows the trick can read it.
working = Working…
preview = Your picture

## What was opened. $name is the file's name.

holds-message = There is a message hidden in { $name }:
holds-none = No message was found in { $name }.
not-png = A message can be read only from a PNG, which { $name } is not.
shrunk = A message can be read only from a PNG, which { $name } is not. The copy that you save will be shrunk to { $width } × { $height }.

## What saving will do. $name is the file's name, and $plain is a number of pixels.

changes-sample = Saving hides “{ $message }” in the lighthouse picture. Or open a picture of your own, to hide it there or to read what is in it.
changes = { $changed ->
    [0] Your message is in it already, so saving changes no pixel.
    [one] Saving hides “{ $message }” in { $name } by changing 1 pixel. The plain method would change { $plain }.
   *[other] Saving hides “{ $message }” in { $name } by changing { $changed } pixels. The plain method would change { $plain }.
}
too-small = { $name } is too small. { $room ->
    [0] It has no room for a message. Open a larger picture.
    [one] It has room for 1 byte, and your message takes { $length }. Shorten the message, or open a larger picture.
   *[other] It has room for { $room } bytes, and your message takes { $length }. Shorten the message, or open a larger picture.
}
saved = Saved as { $name }. Open it here to read the message back. Pass it on as a file: a chat app that shrinks it, or turns it into a JPEG, wipes the message out.

## Why a file was not opened. $name is the file's name.

not-a-picture = { $name } is not a picture that can be used here. Choose a PNG, a JPEG, a WebP or a GIF.
damaged = { $name } cannot be opened. It is damaged, or of a kind that this browser does not know.
# $most is in the millions, and $height is the second side of a size.
too-many-pixels = { $name } is too large. It has { $width } × { $height } pixels, and the limit is { $most } pixels in all.
too-many-bytes = { $name } is too large. The limit is { $most } MB.
