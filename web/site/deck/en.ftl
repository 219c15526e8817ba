### The controls of the lesson's deck of slides.

bar = Lesson
leave = Teach with it
slide = Slide
# A line of the list of slides. $number is its place.
numbered = { $number }. { $title }
# $count is never 1.
now-on = Slide { $number } of { $count }: { $title }
back = Back
next = Next
qr-code = QR code
notes = Notes
full-screen = Full screen
how-to-drive = Page Down, → or Space goes on.
route = Length of the lesson
# $minutes is never 1.
route-length = { $minutes } minutes

## The teacher's notes

open-notes = Notes for the teacher
print-notes = Print the notes
to-slides = Go to the slides
# They are minutes since the start of the lesson.
minutes = minutes { $from } to { $to }
following = These notes follow the slides, and the clicker works here too.
