### The words of the form on the embedding page.

## The options and the code

figure = Figure
own-options = Its own options
common-options = Those of every figure
about-option = { $name }: { $description }
# The choice that leaves an option out.
as-usual = as usual
for-example = e.g. { $example }
kind-of-code = Give me
an-element = An element
an-iframe = An iframe
one-file = An element that needs no CORS
the-code = The code
copy-the-code = Copy the code
about-element =
    On another site, this works only if this site’s embed folder is served with CORS, as it is on GitHub
    Pages. If the figure does not appear, choose another kind of code, or copy that folder to your own site.
about-iframe = This works on any site that allows an iframe. It is tall enough for the figure’s answer.
about-one-file = This works on any site that allows a script. That script holds every figure, so it is several times as large.
# The names are those of options.
set-by-playing = Playing with the figure has changed its options ({ $names }), and the code follows it.
back-to-form = Go back to the form’s options
tick-a-panel = A figure needs something to show. Tick at least one panel.
mend-the-option = Mend the option that the figure names, and the code will come back.

a-picture = A picture with a link
markdown = Markdown
about-picture = This works anywhere. Press Save PNG below, and put that file beside your post. It links to the live figure.

## Pointing at the preview

a-click = A click on the picture:
plays-with-it = plays with it
marks-a-thing = marks a thing
labels-a-thing = labels a thing
about-playing = The code will give the figure as you leave it.
about-marking = Click a thing to put a ring round it. Click it again to take the ring away.
about-labelling = Click a thing, and then type its label under the figure.
pointed-at = That is { $name }.
nothing-there = Nothing there has a name. The reference below lists what can be pointed at.

## Notes and colours

notes = Your own words
add-sentence = Write the sentence for this step
note-text = Words
note-steps = Steps
note-target = Points at
every-step = all
under-the-picture = nothing
remove = Remove
unreadable-steps = Give a step, a range such as 2-4, or a list of those.
colours = Colours and size
text-size = Text size, in pixels
usual-colours = Go back to the usual ones

## Pasting code back

go-on-with-code = Go on with code that you have already
paste-here = Paste a figure’s code or link
open-it = Open it
opened = It is open below.
opened-without = It is open below, without what the form has no place for: { $names }.
nothing-pasted = There is no figure in that. Paste an element, an iframe, Markdown or a link that this form or a Share button wrote.
unknown-figure = There is no figure called “{ $name }”.
