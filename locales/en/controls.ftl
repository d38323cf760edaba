### The key bar, the help, and plain mode.

key-enter = Enter
key-space = Space
key-escape = Esc
key-page-up = PgUp
key-page-down = PgDn

## The key bar

bar-go-on = go on
bar-menu = menu
bar-try-again = try again
bar-play = play
bar-agree = agree
bar-change = change
bar-select = select
bar-check = check
bar-review = review
bar-next-move = next move
bar-dead-or-alive = dead or alive
bar-pass = pass
bar-drill = drill
bar-game = game
bar-compose = new puzzles
bar-lesson = lesson
bar-variation = variation
bar-count = count
bar-other-count = other count
bar-hint = hint
bar-show-me = show me
bar-play-on = play on
bar-undo = undo
bar-resign = resign
bar-coach = coach
bar-save = save
bar-retry = retry
bar-rematch = rematch
bar-turning-point = next turning point
bar-puzzles = puzzles
bar-play-out = play it out
bar-swap = swap sides
bar-explore = explore
bar-rewind = rewind
bar-earlier = earlier move
bar-later = later move
bar-what-if = try a move
bar-to-question = the question
bar-leave-line = leave the line
bar-back = back
bar-skip = skip
bar-next-step = next step
bar-clear = clear
bar-stop = stop
bar-close = close
bar-create = create
bar-cancel = cancel
bar-open = open
bar-today = today's practice
bar-words = words
bar-help = help
bar-quit = quit
bar-erase = erase

## The help

help-title = Help
glossary-title = The words of Go
help-mouse = Mouse
help-mouse-about = click a point, or any key in the bar below; drag to select many
help-arrows = Arrows
help-arrows-about = or h j k l: move the cursor; on a group, it shows the liberties
help-typing = type a point's name, then Enter
help-confirm = play, check your answer, or go on
help-touch = play or select the point at the cursor
help-pass = pass
help-hint = a hint: the idea, then the area, then the answer
help-show-me = show me the answer
help-undo = take a move back; after two passes, play on
help-retry = try this step again; after a game, a rematch
help-back = go back a step
help-next = go on, or skip this step; in a review, the next turning point
help-play-out = after a puzzle: play it out
help-swap = after a puzzle: take the other side
help-explore = after a puzzle: see what every move leads to
help-earlier = step back through the line on the board; in a fight, then play to ask "what if?"
help-later = step forward through it; Esc leaves it
help-count = in a game: the score as it stands
help-resign = in a game: resign
help-coach = in a game: switch the coach off or on
help-save = in a game: save a copy as SGF
help-practise = on the home screen: today's practice
help-accept = take the drill, lesson, game or new puzzles on offer
help-page-up = scroll long text up
help-page-down = scroll long text down
help-glossary = the words of Go
help-help = this help
help-leave = close, stop a search, or return to the menu
help-quit = quit (Ctrl-C always does); your place is kept

## The terminal

window-too-small = Make this window larger, or press Ctrl-C to quit.
window-too-small-for-board = The window is too small for this board.
more-in-list = more
more-text = PgDn for more
tally-done = done

## Plain mode. The words to type are in language.ftl.

plain-type-help = Type { type-help } for the commands, or { type-menu } for the home screen.
plain-title = == { $title } ==
plain-heading = == { $title }: { $place } ==
plain-back-to = == Back to { $title }: { $place } ==
plain-labelled = { $label }: { $text }
plain-not-here = That does not work here.
plain-no-offer = No drill or lesson is on offer here.
plain-no-such-word = No such word. Type { type-words } alone to list them all.
plain-take-lesson = Type { type-lesson } to take that lesson first.
plain-compose = Type { type-new } to have new puzzles made for you.
plain-run = Run: twoeyes { $command }
plain-next-lesson = Next is "{ $title }": twoeyes learn { $id }
plain-taken-back = That is taken back. Type { type-board } to see the position again.
plain-replay = Move { $shown } of { $total }.
plain-go-on = Press Enter to go on.
plain-go-back = Press Enter to go back.
plain-next-or-go-on = Type { type-next } for each move, or press Enter to go on.
plain-play-or-go-on = Type a point, or press Enter to go on.
plain-game-over =
    { $review ->
        [yes] Type { type-review }, { type-rematch }, { type-count }, { type-undo }, { type-save } or { type-quit }.
       *[no] Type { type-rematch }, { type-count }, { type-undo }, { type-save } or { type-quit }.
    }
plain-take-game = Type { type-game } to play it.
plain-reviewing = Type { type-next } or { type-undo } for each move, or press Enter to go on to the next turning point.
plain-replay-behind = The puzzles come first. Type { type-back } to step through the game.
plain-after-fight =
    { $out ->
        [yes] Type { type-out } to play it out, { type-swap } to take the other side, or { type-explore } to see every move.
       *[no] Type { type-swap } to take the other side, or { type-explore } to see every move.
    }
plain-can-vary = Type { type-vary } for a variation.
plain-numbered = { $number } at { $point }
plain-numbers = Numbered stones: { $stones }.
plain-can-step = Type { type-earlier } or { type-later } to step through that line.
plain-in-line =
    { $solved ->
        [yes] Type { type-earlier } or { type-later } to step, or press Enter to go on.
       *[no] Type { type-earlier } or { type-later } to step, or { type-return } for the question.
    }
plain-line-starts = The line starts here.
plain-line-ends = The line ends here.
plain-what-if = Type a point to ask what if { Colour } plays there.
# One entry of a list.
plain-side =
    { $side ->
        [above] above
        [below] below
        [left] to the left
       *[right] to the right
    }
plain-goes-on = The { $size } board goes on { $sides }.
plain-marks = ({ $mark }: { $at })
plain-stones =
    { $stones ->
        [0] { Colour } ({ $symbol }): none.
       *[other] { Colour } ({ $symbol }): { $at }.
    }
plain-tally =
    { $total ->
        [one] { $label } (done)
       *[other] { $label } ({ $done } of { $total } done)
    }
plain-puzzle = { $title } ({ $goal })
plain-badged = { $label } ({ $badge })
plain-current = { $label } (in use)
plain-choose = Type a number or a name. Type { type-help } for more.
plain-no-such-entry = Nothing here has that number or name. Type { type-menu } to see the list again.
plain-several-entries = That could be { $names }. Type more of the name, or its number.
plain-values = { $label } can be: { $values }.
plain-help = Type your answer on one line, or one of these:
plain-menu-help = Type an entry's number, or the start of its name. A setting steps to its next value, unless you add one, as in: 2 high
word-hint = a hint; ask again for a stronger one
word-show = show the answer
word-retry = start this step again
word-back = go to the step before
word-skip = go to the next step
word-next = show the next move of a sequence
word-undo = take a move back, in a sequence or in free play
word-out = play out the fight that you have just won
word-swap = take the other side in it
word-explore = see what every move in it leads to
word-earlier = step back through the line just shown; in a fight, a point then asks "what if?"
word-later = step forward through it, from its first move
word-return = leave that line
word-drill = take the drill on the lesson that you have just finished
word-new = have new puzzles made, where that is offered
word-lesson = take the lesson that a puzzle offers
word-board = show the step again
word-menu = the menus: practice, puzzles, games, progress, profiles and settings
word-words = the glossary; add a word to look up just that
word-help = this list
word-quit = stop; your place is kept
word-vary = see another move in place of the last
word-count = the score as it stands; after the game, the other way to count
word-undo-in-game = take your move back, or play on after two passes
word-hint-in-game = what the computer would play
word-agree = accept the dead stones, and count
word-resign = give up the game
word-coach = switch the coach off or on
word-save = write the game as SGF; add a file name to choose where
word-review = after the game: go over it, and over what was missed
word-rematch = after the game: play again on the same terms
word-game = after the game: take the one that is suggested
word-about = add a number or a name, to hear what that entry is
word-back-in-menu = go to the menu before
word-menu-again = show this menu again
