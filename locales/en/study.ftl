### Around a lesson or a puzzle: titles, tasks, options, legends, and the trainer.

title-review = Review
title-today = Today's practice
title-streak = Streak: one slip or hint ends it
place-step = Step { $number } of { $total }
place-puzzle = Puzzle { $number } of { $total }
place-open-ended = Puzzle { $number }
end-of-lesson = That is the end of "{ $title }".
end-of-puzzles = That was the last puzzle.

## What a puzzle asks. $colour is the defender's.

task-unproved = Find the best move. This puzzle is unproved: it goes by its file's own key.
task-capture = Capture { group }.
task-capture-one = Capture one of the stones at { $at }.
task-save = Save { group }.
task-save-all = Save the stones at { $at }.
task-kill = Kill { Colour }'s group at { $stone }.
task-live = Make { Colour }'s group at { $stone } live.
task-connect = Connect the stones at { $at }, so that they cannot be cut apart.
task-cut = Cut the stones at { $at } apart, so that they cannot connect.
task-at-best =
    { $fate ->
        [seki] The best that you can get is a seki.
       *[ko] The best that you can get is a ko.
    }
task-to-play = { Colour } to play.
task-credit = Source: { $credit }
question-territory = This game is over, and no stone is dead. How many points of territory does { Colour } have?
question-score = This game is over, and no stone is dead. Komi is 5.5. What is { Colour }'s score?
question-margin = This game is over, and no stone is dead. Komi is 5.5. By how much is it won?
question-status = Is the marked group alive or dead, or does it depend on who plays first?

## Options

option-yes = Yes
option-no = No
option-real = Real
option-false = False
option-nobody = Nobody
option-alive = Alive
option-dead = Dead
option-unsettled = It depends who plays first
option-draw = It is a draw

## Under the text

turn-to-play = { Colour } to play
turn-thinking = { Colour } is thinking
turn-replay = Move { $shown } of { $total }
turn-selected = { $points } selected
turn-number = Type a number:
turn-try-again = Press Enter to try again.
point-liberties = { $point }: { liberty-count }
nudge-select = Select some points first: click them, or press Space on each.
nudge-not-a-point = { $typed } is not a point of this board. Type a letter and a number, such as A1.
nudge-pasted = Pasted text is not taken as keys.

## How to type an answer

how-nothing = This step asks nothing.
how-dead = Type a stone to change its mark, agree to count, or undo to play on.
how-move = Type a point, such as C3, or pass.
how-points = Type all the points on one line, such as C2 D3. A1-B3 is a whole block.
how-number = Type a number.
how-numbered-option = Type an option, or its number.
how-option = Type one of the options.
how-no-column-i = There is no column I: the letters go from H to J.
how-a-point-is-named = A point is a column letter and a row number, such as D4.

## The legend of the marks

mark-focus = marked
mark-liberty = liberty
mark-atari = in atari
mark-eye = eye
mark-false-eye = false eye
mark-ko = ko
mark-forbidden = not allowed
mark-territory = { Colour }'s territory
mark-neutral = neutral
mark-dead = dead stone
mark-doubtful = may be dead (estimate)
mark-captured = captured
mark-path = open path
mark-hint = hint
mark-selected = selected
mark-wrong = wrong
mark-fate =
    { $fate ->
        [alive] alive
        [seki] seki
        [ko] comes to ko
        [dead] dead
       *[unknown] unknown
    }

## The trainer

suggest-drill = Try a short drill: { $themes }.
suggest-lesson = Take that lesson first.
suggest-game = Play a 9x9 game now, with the coach.
recurring-theme = You have missed { $times } puzzles on "{ $theme }" lately, so here is one to work on it.
recurring-mistake =
    { $kind ->
        [self-atari] Self-atari
        [still-in-atari] Extending while still in atari
        [wrong-side] Atari from the wrong side
        [key-point] Missing the key point
        [false-eye] Making a false eye
        [short-of-liberties] A shortage of liberties
        [only-ko] Settling for a ko
        [only-seki] Settling for a seki
        [too-slow] A move that is too slow
        [suicide] Trying suicide
        [ko-retake] Retaking a ko at once
        [diagonal] Counting diagonals
        [counting] Leaving something out of a count
       *[status] Misjudging life and death
    } has come up { $times } times lately, so here is one to work on it.
recurring-lesson = The lesson "{ $title }" may help.
# One entry of a list.
mistake-tally =
    { $kind ->
        [self-atari] self-atari
        [still-in-atari] extending while still in atari
        [wrong-side] atari from the wrong side
        [key-point] missing the key point
        [false-eye] making a false eye
        [short-of-liberties] a shortage of liberties
        [only-ko] settling for a ko
        [only-seki] settling for a seki
        [too-slow] a move that is too slow
        [suicide] trying suicide
        [ko-retake] retaking a ko at once
        [diagonal] counting diagonals
        [counting] leaving something out of a count
        [status] misjudging life and death
       *[other] other wrong answers
    } ({ $times })
first-tries = You got { $clean } of { $total } right at the first try, with no hint.
streak = That is a streak of { puzzle-count }. Your best is { $best }.
rating =
    { $settled ->
        [yes] Your rating is { $rating }.
       *[no] Your rating is roughly { $rating }.
    }

## Worksheets

sheet-title = Go puzzles
sheet-answers = { $title }: answers
# One entry of a list of moves.
sheet-move = { Colour } { move }
sheet-line = { $moves }.
sheet-also-right = Also right: { $moves }.

## Themes, by their ids. A teacher's own theme is shown as it is written.

theme-atari = Atari
theme-capture-first = Capture first
theme-capture-now = Capture now
theme-connect = Connect
theme-connect-and-die = Connect and die
theme-corner = Corner
theme-counting = Counting
theme-cut = Cut
theme-double-atari = Double atari
theme-edge = Edge
theme-escape = Escape
theme-false-eye = False eye
theme-five-points = Five points
theme-four-points = Four points
theme-ko = Ko
theme-ladder = Ladder
theme-net = Net
theme-placement = Placement
theme-race = Race
theme-reduction = Reduction
theme-seki = Seki
theme-six-points = Six points
theme-snapback = Snapback
theme-status = Status
theme-take-the-ko = Take the ko
theme-territory = Territory
theme-three-points = Three points
theme-throw-in = Throw-in
theme-two-eyes-now = Two eyes now
