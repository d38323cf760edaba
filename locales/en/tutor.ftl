### What the tutor says of an answer. In plain mode, scripts rely on how a verdict begins,
### so no other sentence may begin with the same word.

verdict-correct = Correct.
verdict-so-far = Correct so far.
verdict-good = Good, but there is better.
verdict-not-yet = Not yet.
verdict-illegal = Illegal:

## What has just happened on the board

# One entry of a list of moves.
line-move =
    { $point ->
        [pass] { Colour } passes
       *[other]
            { $stones ->
                [0] { Colour } plays { $point }
               *[other] { Colour } captures { stone-count } with { $point }
            }
    }
line-of-one = { $last }.
line-of-several = { $most }, and { $last }.
line-cut-short = { $most }, and so on until { $last }.
event-capture = { $point } captures { stone-count }.
event-atari = { Group } is in atari.
event-ko = This is a ko: { Colour } may not take back at { $point } at once.
event-game-over = Two passes in a row end the game.

## What is true of the board

fact-liberties = { Group } has { liberties }.
fact-stone-at = { $point } holds a { colour } stone.
fact-empty = { $point } has no stone on it.
fact-diagonal = { $point } touches { group } only diagonally, and no line joins them.
fact-not-beside = { $point } is not next to { group }.
fact-joined = { $at } are joined along the lines, in one group of { $stones } stones.
fact-apart = { $one } and { $other } are in separate groups: no unbroken run of their stones joins them along the lines.
fact-group-size = The group has { stone-count }.
fact-in-atari = { Group } has only { $at } left.
fact-allowed =
    { $stones ->
        [one] { Colour } may play { $point }: the stone would have { liberties }.
       *[other] { Colour } may play { $point }: the group that it joins would have { liberties }.
    }
fact-allowed-capturing = { Colour } may play { $point }: it captures { stone-count }, and then has { liberty-count }.
fact-real-eye =
    { $points ->
        [one] { $first }
        [2] The space of { $first } with { $last }
       *[other] The space of { $points } points that includes { $first }
    } is a real eye: the stones around it cannot be taken one part at a time.
fact-false-eye = { $point } is a false eye, because { Other } holds { $at }.
fact-not-an-eye = { $point } is not enclosed by this group.
fact-eyes =
    { $eyes ->
        [0] { Colour }'s group has no real eye.
        [one] { Colour }'s group has 1 eye: { $at }.
       *[other] { Colour }'s group has { $eyes } eyes: { $at }.
    }
fact-territory = { $point } reaches only { colour } stones, so it is { Colour }'s territory.
fact-reaches = From { $point }, the lines lead to the { colour } stone at { $stone } with nothing in the way.
fact-neutral = { $point } reaches both black and white stones, so it is nobody's territory.
fact-dead =
    { $stones ->
        [one] The stone at { $at } is dead, and comes off the board.
       *[other] The stones at { $at } are dead, and come off the board.
    }
fact-many-dead = These { $stones } stones are dead, and come off the board.
fact-not-dead = { Group } is not dead.
fact-unsettled = Playing first, { Colour } lives with { $live }, and { Other } kills with { $kill }.
fact-groups =
    { $groups ->
        [0] { Colour } has no groups.
        [one] { Colour } has 1 group.
       *[other] { Colour } has { $groups } groups.
    }
fact-stones = { Colour } has { stone-count }.
fact-points-of-territory = { Colour } has { point-count } of territory.
fact-amount = It is { $amount }.
fact-rows = Row by row from the top, { Colour } has { $rows }. That is { $total } in all.
fact-first-rows = From the top, { Colour }'s first rows have { $rows }.
fact-total =
    { $komi ->
        [0] { Colour } has { stone-count } and { point-count } of territory: { $total } in all.
       *[other] { Colour } has { stone-count }, { point-count } of territory and { $komi } komi: { $total } in all.
    }
fact-scores =
    { $komi ->
        [0] Black has { $black }. White has { $white }.
       *[other] Black has { $black }. White has { $area } plus { $komi } komi, or { $white }.
    }
result-win = { Colour } wins by { point-count }.
result-draw = It is a draw.

## Why a move is not allowed

illegal-off-board = { $point } is off this board.
illegal-occupied = { $point } already holds a stone. A stone goes on an empty point.
illegal-suicide =
    { $stones ->
        [one] { $point } would capture nothing, and leave the new { colour } stone with no liberties. That is suicide.
       *[other] { $point } would capture nothing, and leave { $stones } { colour } stones with no liberties. That is suicide.
    }
illegal-ko = { $point } would bring back the board as it was before { Colour }'s { earlier-move }. This is ko: play elsewhere first.
illegal-superko = { $point } would bring back the board as it was before move { $number }, { Colour }'s { earlier-move }. This is superko: no board may come twice.
illegal-game-over = { $point } comes too late: two passes have ended the game.

## How an answer to a question falls short

slip-rest-is-right = The rest of your answer is right.
slip-one-to-find = There is just one to find.
# $sought is `liberties` or `group` (of one group), `stones` or `points`.
slip-found =
    You have { $found ->
        [0] none
       *[other] { $found }
    } of { $sought ->
        [liberties] its { $total } liberties
        [group] its { $total } stones
        [stones] the { $total } stones
       *[points] the { $total } points
    }.
slip-more-wrong =
    { $points ->
        [one] One more of your points is wrong too.
       *[other] { $points } more of your points are wrong too.
    }
slip-not-one-of-them = { $point } is not one of the points asked for.
slip-part-of-group = A group goes as a whole: select the stones joined to { $stone } too.
slip-liberties-are-empty = Only an empty point can be a liberty.
slip-territory-is-empty = Only empty points count here, not stones.
slip-eyes-are-empty = An eye is a space inside the group, not a stone.
slip-too-few = That is too few.
slip-too-many = That is too many.
slip-counted-twice =
    { $points ->
        [one] { $at } is next to more than one of the stones, but it counts only once.
       *[other] { $at } are next to more than one of the stones, but each counts only once.
    }
slip-counted-diagonals = Points that touch only diagonally do not count.
slip-counted-stones = That is the number of stones. Stones joined along the lines are one group.
slip-joined-diagonals = Stones that touch only diagonally are separate groups.
slip-counted-eye-points = Empty points that are joined to each other make a single eye.
slip-forgot-stones = Count the stones as well as the territory.
slip-forgot-territory = Count the territory as well as the stones.
slip-forgot-komi = Remember that White gets { $komi } komi.
slip-komi-is-whites = Only White gets komi.
slip-not-a-corner = { $point } is not a corner. A corner is where two edges meet.
slip-not-on-the-edge = { $point } is not on the edge. The edge is the outermost line.
slip-not-a-star = { $point } is not a star point.
slip-not-neutral = Look for an empty point that reaches both colours.
slip-misread = You played in column { $column }, row { $row }. { $wanted } is in column { $wanted_column }, row { $wanted_row }.
slip-too-high = { on-its-line }. Look nearer the edge.
slip-too-low = { on-its-line }. Look further in.
slip-astray =
    { on-its-line }. The move to find is { $steps ->
        [one] right next to { $point }.
       *[other] { $steps } points away, along the lines.
    }
slip-captures-nothing = { $point } captures nothing.
slip-needs-stone = This step asks for a stone, not a pass.
slip-needs-pass = This step asks you to pass.
slip-needs-occupied = { $point } was empty, so a stone may go there. Try a point that holds a stone.
slip-needs-refusal = The move to try is one that the rules refuse.
slip-still-on-board = { Group } stays on the board: it still has { liberties }.
slip-not-atari = { Group } still has { liberties }. Atari means just one.
slip-gains-nothing = { $point } is { Colour }'s territory already, so a stone there adds no point.
slip-gives-ground = That encloses the marked point, but gives ground away. Another move keeps more.
slip-settled = { $point } is in an area that is walled off already. Look for a place that is not yet settled.
slip-smaller =
    { $side ->
        [ahead] With best play from here, { Colour } ends { point-count } ahead on the board.
        [behind] With best play from here, { Colour } ends { point-count } behind on the board.
       *[level] With best play from here, the two sides end level on the board.
    }
slip-smaller-by = The biggest move makes that margin { point-count } better.
slip-fills-it = That fills { $point }. Territory is empty: close the wall around it instead.

## Wrong moves in a fight

mistake-self-atari = That is self-atari: it leaves your { noun } with { liberties }.
mistake-still-in-atari = Your group is still in atari, with { liberties }.
mistake-one-liberty = That leaves your { noun } with just { liberties }.
mistake-away-from-edge = That is atari, but from the wrong side: push toward the edge.
mistake-wrong-side = That is atari, but from the wrong side.
mistake-key-point = That misses the key point, { $point }.
mistake-off-vital-point = The eye space is a { shape }, and that misses its vital point, { $point }.
mistake-double-atari = That misses the double atari at { $point }.
mistake-fills-own-eye = That fills your own eye.
mistake-fills-eye-to-be = That fills your own eye: you could have made one on that very point.
mistake-inside-own-eye = That plays inside your own eye, and makes no second one.
mistake-shrinks-own-space = That shrinks your own eye space, without dividing it.
mistake-inside-too-soon = It is too soon to play inside: reduce the eye space from outside first.
mistake-left-in-atari = That leaves your { noun } at { $stone } in atari.
mistake-short-run = That gives your group only { liberties }.
mistake-false-eye = That gives only a false eye at { $point }.
mistake-short-of-liberties = That runs into a shortage of liberties: once you are in atari, connecting at { $point } will not get you out.
mistake-only-ko = That gives only a ko, and there is better.
mistake-only-seki = That gives only a seki, and there is better.
mistake-slow-capture = That is too slow: it takes no liberty from what you must capture.
mistake-slow-rescue = That is too slow: it gives the stones that you must save no new liberty.
mistake-slow-for-eyes = That does not touch the eye space.
mistake-slow-for-link = That is too slow: it is too far from the gap between the groups.
mistake-no-progress = The stones still cannot get away, but that move takes none of their liberties.

## How a fight ends. $colour is the defender's.

ending-escaped = { Group } has { liberty-count }, and gets away.
ending-loose = { Group } has { liberty-count }, and room to run.
ending-uncaught = { Group } has { liberty-count }, and the solver finds no way to capture it.
ending-unapproachable = { Group } has { liberties }, and for { Other } either would be suicide. The solver finds no way to capture it.
ending-joined = { $at } are now one group.
ending-rescued = { Colour }'s group has joined the stones at { $point }, and lives with them.
ending-apart =
    { Other } can keep { Colour }'s groups apart. Two moves in a row would not make them one solid group{ $tested ->
        [yes] {""}
       *[no] , and no other way has been found
    }.
ending-bent-four = { Colour } is dead, by bent four in the corner. { Other } can give up four stones, at { $at }, and then play { $vital } for a ko at { $corner }. { Colour } cannot start it, so { Other } removes every ko threat first.
ending-one-sided-ko =
    { $corner ->
        [yes] { Colour } is dead, as with bent four in the corner.
       *[no] { Colour } is dead.
    } It comes to a ko, but only { Other } can start it. { Colour } can only wait, so { Other } first removes every ko threat on the board, and then wins the ko.
ending-two-point-eyes = { Colour } has two eyes, { $at }. { Other } can fill neither: it would be suicide.
ending-eyes =
    { $eyes ->
        [2] { Colour } has two eyes, { $at }. { Other } can never fill both.
        [3] { Colour } has three eyes, { $at }. { Other } can never fill them all.
        [4] { Colour } has four eyes, { $at }. { Other } can never fill them all.
       *[other] { Colour } has { $eyes } eyes, { $at }. { Other } can never fill them all.
    }
ending-real-eyes =
    { Colour } lives with { $eyes ->
        [2] two
        [3] three
       *[other] { $eyes }
    } eyes, { $at }.
ending-miai =
    Now { $first } (a) and { $second } (b) are miai: { $lives ->
        [yes] if { Other } takes one, { Colour } takes the other and lives with two eyes
       *[no] if { Colour } takes one, { Other } takes the other, and { Colour } dies without two eyes
    }.
ending-seki = It is seki, because neither side can fill { $first } (a) or { $second } (b): { Colour } would die, and { Other } would let { Colour } make two eyes.
ending-undivided = { Colour } cannot divide the remaining eye space, with { Other } inside it, so the group is dead.
ending-cut-in-two = The { colour } stones at { $first } and { $second } are cut apart, with one eye each at most, so both groups are dead.
ending-lives-next = { Colour } is alive whatever { Other } tries: next, { $point } would make two eyes.
ending-captured-next = { Colour } is dead: { Other } threatens to take { stone-count } at { $point }, leaving no room for two eyes.
ending-spoilt-next =
    { Colour } is dead: { $points ->
        [0] { Other } can follow with { $point }, leaving no room for two eyes
       *[other] { Other } can keep { $at } from being an eye, and the rest has no room for two
    }.
ending-no-room = { Colour } has no room for a real eye, and is dead.
ending-one-eye = { Colour } has one eye, { eye-place }, and no room for a second, so the group is dead.
ending-room-for-one = { Colour } has room for one eye at most, { eye-place }, so the group is dead.
ending-dead-shape = { Colour }'s eye space is { shaped }. It makes only one eye, so the group is dead.
ending-vital-point-taken = { Colour }'s eye space is { shaped } with a { other } stone on its vital point, { $point }. It makes only one eye, so the group is dead.
ending-ko = It is a ko at { $point }: whoever wins the ko decides the fight.
ending-long-ko = It is a ko at { $point }, and the side that has just taken it needs more than one move to win the fight.
ending-safe = { Other } cannot capture { Colour }'s group.
ending-open = That leaves the fight open: either side could still win it.
ending-found =
    { $finding ->
        [ko] The result depends on a ko.
        [seki] It is seki: { Colour } cannot force two eyes, but { Other } cannot capture the group.
        [dead] { Colour }'s group is dead: whatever it tries, { Other } can capture it.
        [two-eyes] { Colour }'s group is alive: { Other } cannot keep it from two eyes.
        [eyes-or-out] { Colour }'s group lives: it can either make two eyes or get out.
        [caught] { Colour } cannot get away.
        [safe] { Other } cannot capture the stones.
        [uncaught] The solver finds no way for { Other } to capture the stones.
        [connected] { Colour }'s groups are connected: { Other } cannot cut them apart.
        [cut] { Colour }'s groups are cut apart: { Other } can keep them from ever joining safely.
       *[unjoined] { Colour }'s groups are cut apart: the solver finds no way to join them.
    }
result-changed =
    That changes the result. { $finding ->
        [ko] With best play, the result depends on a ko.
        [seki] With best play, it is seki: { Colour } cannot force two eyes, but { Other } cannot capture the group.
        [dead] With best play, { Colour }'s group is dead: whatever it tries, { Other } can capture it.
        [two-eyes] With best play, { Colour }'s group is alive: { Other } cannot keep it from two eyes.
        [eyes-or-out] With best play, { Colour }'s group lives: it can either make two eyes or get out.
        [caught] With best play, { Colour } cannot get away.
        [safe] With best play, { Other } cannot capture the stones.
        [uncaught] With best play, the solver finds no way for { Other } to capture the stones.
        [connected] With best play, { Colour }'s groups are connected: { Other } cannot cut them apart.
        [cut] With best play, { Colour }'s groups are cut apart: { Other } can keep them from ever joining safely.
       *[unjoined] With best play, { Colour }'s groups are cut apart: the solver finds no way to join them.
    }

## The tutor's word on its own workings

notice-hint = Hint:
notice-can-show = If you are stuck, have the answer shown.
notice-answer = The answer is { $answer }.
notice-answer-move = The answer is { move }.
notice-answer-phrase = The answer is "{ $answer }".
notice-unknown = The solver cannot read this to the end, so it cannot say whether it works.
notice-stopped = The search was stopped.
# $fault is meant for the teacher, and is in English.
notice-unplayable = This step cannot be played: { $fault }.
notice-biggest =
    { $side ->
        [ahead] No move does better. With best play from here, { Colour } ends { point-count } ahead on the board.
        [behind] No move does better. With best play from here, { Colour } ends { point-count } behind on the board.
       *[level] No move does better. With best play from here, the two sides end level on the board.
    }
notice-finishing = That settles it. The rest could go like this:
notice-suppose = Suppose that { Colour } goes first.
notice-by-key = That is the verdict of the file's own key; the solver has not proved it.
notice-cannot-be-cut = The marked stones are not one group yet, but { Colour } cannot cut them apart.
notice-goes-on-solid = The lesson goes on from the solid connection, { move }, so the board shows that instead.
notice-not-in-lines = That is not one of the moves that your teacher had in mind.
notice-variations = { $count ->
        [one] There is a variation at this move.
       *[other] There are { $count } variations at this move.
    }
notice-variation = A variation, in place of move { $number }:
notice-variation-ends = The variation ends here.
notice-main-line = Back in the main line:
notice-guess = Guess { Colour }'s next move.
notice-guess-played = Yes, that is the move.
notice-guess-other = You guessed { move }, and another move was played.
notice-guessed = You guessed { $right } of { $total }.
notice-not-in-key = That move is not in the file's key. This puzzle is unproved, so it might work all the same.
notice-framed = This assumes that the outside belongs to { Colour }.
notice-play-out = Play on as { Colour }, for as long as there is anything to try.
notice-swapped = You are { Colour } now. Try to break the result.
notice-moving-first = You are { Colour } now, and you move first. See what one move is worth.
notice-outside-fight = { $point } is outside this fight. Play inside the wall, or pass.
notice-exploring =
    Each mark is the target's fate if { Colour } plays there. After any other move, or a pass, it is { $fate ->
        [alive] alive
        [seki] seki
        [ko] ko
        [dead] dead
       *[unknown] unknown
    }.
notice-exploring-link = Here alive means connected, and dead means cut.
notice-no-more-moves = The fight is over.

## Hints

clue-liberties = Follow each line out from the stones: an empty point one step away is a liberty.
clue-territory = Territory is the empty points from which the lines lead to one colour only.
clue-false-eyes = Look for enclosed empty points, then at who holds the points diagonally next to each.
clue-legal = Imagine the stone there, and take off what it captures. Does its group have a liberty?
clue-repetition = Imagine the stone there, and take off what it captures. Has that very board stood before?
clue-anywhere = Any point that the rules allow will do.
clue-corner = A corner is where two edges of the board meet.
clue-edge = The edge is the outermost line of the board.
clue-star = A few crossings are drawn differently from the rest.
clue-reread = Read the question once more, and look at the board with it in mind.
clue-atari = Find its liberties, and fill one so that a single one is left.
clue-connect = Stones join only along the lines, never diagonally.
clue-enclose = Walk along the lines from the marked point. Where can you get out?
clue-biggest = At each open border, compare Black playing first with White playing first. Does either move force an answer?
clue-last-liberty = Find the last liberty, and play on it.
clue-refusal = Play the move that the step describes, even if it looks wrong.
clue-pass = Place no stone this time: pass.
clue-eye = Look at who holds the points diagonally next to it.
clue-owner = Walk along the lines from it, over empty points. Which colours can you reach?
clue-status = Count its eyes. Could one move, by either side, change that?
clue-winner =
    { $komi ->
        [yes] Add up each side's stones and territory, and give White the komi.
       *[no] Add up each side's stones and territory.
    }
clue-area = It is one of the points that have the hint mark.
clue-area-on-retry = When you try again, marks on the board will show where to look.
clue-no-choice = There is little to choose from: look for a point close to the marked stones where you may play.
clue-some = Start with what is marked.
clue-marked = Look at the marks on the board.
clue-not-this = It is not "{ $option }".
clue-group = Start at the stone, and follow the lines to each stone of the same colour.
clue-in-atari = Count the liberties of each group in turn. You want those with just one.
clue-eyes = Look for empty points that the group has to itself, with its stones all around.
clue-dead = Look for stones that are shut in, with no room for two eyes.
clue-neutral = Look between the two walls, for empty points that reach both colours.
clue-count-groups = Stones joined along the lines are one group, and a lone stone is a group too.
clue-count-eyes = Count each separate enclosed space once.
clue-count-stones = Count the stones one column at a time.
clue-count-area = Count the stones, then the territory, and add the two.
clue-count-rows = Go row by row. In each, count { Colour }'s stones and territory, and keep a running total.
clue-count-with-komi = Count the stones, then the territory, and add the komi.
clue-count-margin = Work out both scores, with any komi for White, and take the smaller from the larger.
tactic-corners = Look at the points diagonally next to it.
tactic-foresee = Ask where the other side would play, if it were its turn.
tactic-complete = Look for a space that one more stone would close.
tactic-capture = Something can be captured right now.
tactic-sacrifice = Offer a stone: play where it will be in atari.
tactic-atari = Give atari. First imagine the reply.
tactic-net = Try a quiet move: stand in the way of the stones without touching them.
tactic-fill-liberty = Fill one of its liberties, and choose which with care.
tactic-extend = Add a stone to the group, on one of its liberties.
tactic-connect = Join up with other stones of yours.
tactic-counterattack = Look at the stones around yours, and at the points just beyond your liberties.
tactic-play-inside = Play inside the space where the eyes would be.
tactic-reduce = Try working from the outside, to make the eye space smaller.
tactic-divide = Play inside your own space, with two eyes in mind.
tactic-widen = Look at the border of your space.
tactic-bridge = Find the move after which every cut has an answer.
tactic-block = Look for the point that both of their ways across depend on.
tactic-wait = Ask yourself whether a move is needed at all.
