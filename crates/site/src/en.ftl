### The words in the HTML of `frame.html`, of a still, and of the book in one file.

frame-title = A figure from Plainsight
frame-needs-javascript = This figure needs JavaScript.
book-needs-javascript = This copy of the book needs JavaScript.

# It shows if the frame's script is slow to come, or fails to.
frame-waiting = The figure is on its way. If it does not come, check your connection.
frame-reload = Try again
# The title of a chapter follows, as a link.
frame-chapter = More in the chapter:

# It shows over a still, until the live figure takes its place.
still-waiting = The figure is on its way…

## Around every page

book-title = Plainsight: information hidden in plain sight
page-title = { $title } · Plainsight
# The home page's heading and first paragraph, for a search engine.
home-description = { $title }. { $summary }
skip = Skip to the text
book = Book
chapters = Chapters
switch-theme = Switch between light and dark
embed-link = Embed a figure
teach-link = Teach with it
licence =
    Plainsight is a book about information hidden in plain sight. Its words, figures and code are
    yours to reuse, under the MIT or Apache 2.0 licence.

## Finding the way

sections = Sections
on-this-page = On this page
pages = Pages
home = Home
start-here = You can start here.
# $needs is a list of chapters and terms.
builds-on = Builds on { $needs }.
needs-more = { $start }, { $item }
needs-last = { $start } and { $item }
quoted-chapter = “{ $title }”
see-it-explained = See it explained
worksheets-need-javascript = The worksheets need JavaScript.

## Languages

language = Language
# It follows a link to a page that has not been translated.
in-english = in English
# It stands on every translated page. Say here who made the translation, and who has reviewed it.
about-translation =
    This page was translated by a language model, and has not been reviewed by a native speaker.
how-to-correct = If you find a mistake, please quote the sentence in an issue in the book’s repository.
send-correction = How to send a correction
