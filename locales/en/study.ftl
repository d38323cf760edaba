### Around a lesson or a puzzle: titles, tasks, options, legends, and the trainer.

title-review = Review
title-life-and-death = Life and death
title-today = Today's practice
title-streak = Streak: one slip or hint ends it
title-timed = Timed run
title-placement = Placement
time-left = { $minutes }:{ $seconds } left
place-step = Step { $number } of { $total }
place-puzzle = Puzzle { $number } of { $total }
place-open-ended = Puzzle { $number }
end-of-lesson = That is the end of "{ $title }".
end-of-puzzles = That was the last puzzle.
end-of-practice = Today's practice is done.
end-of-time = The run is over.
next-lesson = Next: "{ $title }".
coming-back = What you missed comes back in tomorrow's practice.

## What a puzzle asks. $colour is the defender's.

task-best-move = Find the best move.
task-unproved = Find the best move. This puzzle is unproved: it goes by its file's own key.
task-capture = Capture { group }.
task-capture-one = Capture one of the stones at { $at }.
task-save = Save { group }.
task-save-all = Save the stones at { $at }.
task-kill = Kill { Colour }'s group at { $stone }.
task-live = Make { Colour }'s group at { $stone } live.
task-best-against = Find the best result against { Colour }'s group at { $stone }. Kill it if you can.
task-best-for = Find the best result for { Colour }'s group at { $stone }. Make it live if you can.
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

## The question of a lesson's step that comes back as a review

from-lesson = This is from the lesson "{ $title }".
ask-corner = Put a stone in a corner.
ask-edge = Put a stone on the edge.
ask-star = Put a stone on a star point.
ask-take-neutral = Take a neutral point.
ask-atari = With one move, put { $at } in atari.
ask-join = With one move, make { $at } one group.
ask-enclose = Close the border, so that { $point } becomes your territory.
ask-biggest = Play the biggest move.
ask-capture-now = With one move, capture { $at }.
ask-capture = Capture the group at { $stone }.
ask-save = Save what is marked from capture.
ask-kill = Kill the group at { $stone }.
ask-live = Make the group at { $stone } live.
ask-liberties = Select every liberty of { $stone }, and of any stones that are joined to it.
ask-group = Select { $stone }, and every stone in the same group.
ask-in-atari = Select every { colour } stone that is in atari.
ask-all-in-atari = Select every stone in atari, of either colour.
ask-eyes = Select the eyes of the group at { $stone }: only those that are real.
ask-false-eyes = Select the false eyes of the group at { $stone }.
ask-illegal = Select every empty point where { Colour } may not play.
ask-dead = This game is over. Select { Colour }'s dead stones.
ask-all-dead = This game is over. Select the dead stones, of either colour.
ask-territory = Select all of { Colour }'s territory.
ask-neutral = Select the neutral points.
ask-count-liberties = How many liberties does { $stone } have, with any stones that are joined to it?
ask-count-groups = How many groups does { Colour } have?
ask-count-eyes = How many real eyes does the group at { $stone } have?
ask-count-stones = How many stones does { Colour } have?
ask-count-territory = How many points of territory does { Colour } have?
ask-count-area = How many points does { Colour } have, counting stones and territory?
ask-count-score = This game is over. { with-komi } What is { Colour }'s score?
ask-count-margin = This game is over. { with-komi } By how much is it won?
ask-winner = This game is over. { with-komi } Who holds more points?
ask-legal = May { Colour } play at { $point }?
ask-connected = Are { $at } in the same group?
ask-eye = Is the eye at { $point } real or false?
ask-owner = Whose territory is { $point }?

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
turn-what-if = { Colour } to play: what if?
turn-thinking = { Colour } is thinking
turn-replay = Move { $shown } of { $total }
turn-selected = { $points } selected
turn-number = Type a number:
turn-try-again = Press Enter to try again.
point-at-cursor = cursor: { $point }
point-liberties = { $point }: { liberty-count }
nudge-select = Select some points first: click them, or press Space on each.
nudge-not-a-point = { $typed } is not a point of this board. Type a letter and a number, such as A1.
nudge-pasted = Pasted text is not taken as keys.

## Stepping through a line. $played is a sentence, such as "White plays B1."

stepping-start = Move 0 of { $total }: the line starts here.
stepping-move =
    { $branch ->
        [yes] Move { $number } of { $total } in your what-if: { $played }
       *[no] Move { $number } of { $total }: { $played }
    }
stepping-can-ask = Play a move to ask "what if?". It does not count as an answer.
stepping-what-if =
    { $point ->
        [pass] What if { Colour } passes?
       *[other] What if { Colour } plays { $point }?
    }
stepping-nothing-to-ask = The stones have been captured, so this fight is over. Step back to try another move.

## How to type an answer

how-nothing = This step asks nothing.
how-dead = Type a stone to change its mark, { type-agree } to count, or { type-undo } to play on.
how-move = Type a point, such as C3, or { type-pass }.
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
mark-large-eye = part of a large eye
mark-false-eye = false eye
mark-ko = ko
mark-forbidden = not allowed
mark-territory = { Colour }'s territory
mark-likely = likely { Colour }'s
mark-triangle = triangle
mark-square = square
mark-circle = circle
mark-cross = cross
mark-label = point { $label }
mark-letter-a = point a
mark-letter-b = point b
mark-better = better move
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
suggest-compose = Have new puzzles made for you.
suggest-game =
    Play a { $size } game against the { level-name } level{ $handicap ->
        [0] { "" }
       *[other] , with { $handicap } handicap stones
    }.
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
later-tries = You solved { $solved } more with a second try or a hint.
answers-shown = You were shown { $shown }.
steps-skipped = You skipped { $skipped }.
mastery-open = to come
mastery-skipped = skipped
mastery-shown = shown
mastery-read = read
mastery-solved = solved
mastery-first-try = first try
days-in-a-row =
    { $days ->
        [one] That is day 1. Come back tomorrow to make it two in a row.
       *[other] That is { $days } days in a row.
    }
due-tomorrow =
    { $reviews ->
        [0] Tomorrow brings new puzzles.
        [one] Tomorrow brings 1 review, and new puzzles.
       *[other] Tomorrow brings { $reviews } reviews, and new puzzles.
    }
timed = You solved { puzzle-count } at the first try. Your best is { $best }.
practice-ahead = These puzzles need only the lesson "{ $title }". More come as you finish lessons, or say on the home screen that you have played before.
outgrown-theme = You have outgrown the theme "{ $theme }": no puzzle on it is both new to you and hard enough.
outgrown-all = You have outgrown these puzzles: none is both new to you and hard enough.
streak-none-harder = No harder puzzle is left among those open to you.
set-progress = You have solved { $solved } of the { $total } puzzles in set { $number }.
set-finished = You have finished set { $number }: all { $total } puzzles are solved.
placed-knowing = You know the rules, so practice will now use every theme.
placed-new = The lessons are the place to start: they teach the rules from the first stone.
kyu-band = { $weakest } to { $strongest } kyu
puzzle-band = For about { $band } (an estimate).
streak = That is a streak of { puzzle-count }. Your best is { $best }.
rating =
    { $settled ->
        [yes] Your rating is { $rating }
       *[no] Your rating is roughly { $rating }
    }: about { $band }, as an estimate.

## Themes, by their ids. A teacher's own theme is shown as it is written.

theme-atari = Atari
theme-bent-four = Bent four
theme-capture-first = Capture first
theme-capture-now = Capture now
theme-centre = In the centre
theme-connect = Connect
theme-connect-and-die = Connect and die
theme-corner = Corner
theme-corner-shapes = Named corner shapes
theme-counting = Counting
theme-cut = Cut
theme-cutting = Cutting tesuji
theme-double-atari = Double atari
theme-edge = Edge
theme-escape = Escape
theme-false-eye = False eye
theme-five-points = Five points
theme-four-points = Four points
theme-ko = Ko
theme-ladder = Ladder
theme-long-race = Longer races
theme-miai = Miai
theme-net = Net
theme-placement = Placement
theme-race = Race
theme-reduction = Reduction
theme-seki = Seki
theme-shortage = Shortage of liberties
theme-side-shapes = Doors and notches
theme-six-points = Six points
theme-snapback = Snapback
theme-squeeze = Squeeze
theme-status = Status
theme-take-the-ko = Take the ko
theme-territory = Territory
theme-three-points = Three points
theme-throw-in = Throw-in
theme-two-eyes-now = Two eyes now
theme-under-the-stones = Under the stones
theme-underneath = Connecting underneath

## The title of a composed puzzle, where the theme's name will not do for its goal

theme-corner--kill = Kill in the corner
theme-corner--live = Life in the corner
theme-corner-shapes--kill = A corner shape
theme-corner-shapes--live = A corner shape
theme-false-eye--live = Keep the eye real
theme-long-race--capture = A longer race
theme-reduction--live = Hold the eye space
theme-side-shapes--kill = A side shape
theme-side-shapes--live = A side shape
theme-two-eyes-now--kill = Only one eye
