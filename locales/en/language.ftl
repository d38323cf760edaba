### The language itself: its name, its lists, and the words that are typed in plain mode.

language-code = en
# As its own speakers write it.
language-name = English
setting-language = Language
setting-language-about = { $names }. The translations are model-made, and have not been checked by native speakers.
setting-language-auto = automatic
language-not-fetched = That language could not be fetched. Check the connection, and choose it again.

## Lists, and sentences that follow each other in a paragraph

list-more = { $most }, { $next }
list-last = { $most } and { $last }
then = { $first } { $second }

## Names that stand alone

player = { Colour }
# One entry of a list.
eye-name = { eye }

# Never shown. `check` finds the numbers in a text by these words: those for 2, a comma, those for 3, and on.
number-words = two second twice, three third, four fourth, five fifth, six sixth, seven seventh, eight eighth, nine ninth, ten tenth, eleven, twelve

## What is typed in plain mode: one word each, and no two alike. The English words work too.
## A sentence names one as { type-help }.

type-pass = pass
type-hint = hint
type-show = show
type-retry = retry
type-back = back
type-skip = skip
type-next = next
type-undo = undo
type-out = out
type-swap = swap
type-explore = explore
type-drill = drill
type-lesson = lesson
type-new = new
type-earlier = earlier
type-later = later
type-return = return
type-vary = vary
type-count = count
type-agree = agree
type-resign = resign
type-coach = coach
type-save = save
type-review = review
type-rematch = rematch
type-game = game
type-board = board
type-menu = menu
type-words = words
type-about = about
type-help = help
type-quit = quit
