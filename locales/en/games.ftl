### Whole games: the coach, the dead stones, and the count.

title-free-board = A free board, { $size }
title-first-capture = First capture on { $size }
title-game = A game on { $size }
place-move =
    { $moves ->
        [0] No move yet
       *[other] Move { $moves }
    }

## Beside the board

caption-you-are = You are { Colour }.
caption-free-board = Play both sides. A pass hands over the turn.
caption-first-capture = The first to capture a stone wins.
caption-japanese = Japanese rules: territory and prisoners count.
caption-komi = Komi is { $komi }.
caption-handicap = White gets { point-count } for the handicap.
score-in-words = Black has captured { $black }, White { $white }.
score-captures = Captured by
score-recent = Last moves
score-move = { $number }. { move }
caption-agreeing = Which stones are dead? Pick a group to change its mark. Then agree, or play on to settle a doubt.
caption-agreeing-japanese = Which stones are dead? Pick a group to change its mark. Then agree, or play on, which can cost points.
caption-counting = Now we count.
caption-own-count = Now count the board as it is shown. Komi is { $komi }. What is { Colour }'s score?

## The coach

coach-can-be-saved = Coach: { group } is in atari, and can still be saved.
coach-in-atari = Coach: { group } is in atari.
coach-left-in-atari = Coach: that move left { group } in atari.
coach-could-have-saved = Coach: that move left { group } in atari, though it could have been saved.
coach-self-atari = Coach: that move was self-atari: it left the { noun } at { $stone } with { liberties }.
coach-one-liberty = Coach: { group } has just { liberties }.
coach-thrown-away = Coach: { group } was thrown away: starting with { $point }, { Other } could capture it by force.
coach-hopeless = Coach: { group } looks thrown away: { Other } is strong there, and nearly always captured it in trial games.
coach-overlooked = Coach: that move missed a capture. Starting with { $point }, { group } could have been taken by force.
coach-ladder = Coach: { group } ran into a ladder: starting with { $point }, { Other } could capture it by force.
coach-lost-run = Coach: { group } did not get away: starting with { $point }, { Other } could capture it by force.
coach-filled-eye = Coach: { $point } was a real eye, and that move filled it. A group needs two.
coach-filled-territory = Coach: { $point } was your territory already, so that move added no point.
coach-filled-territory-japanese = Coach: { $point } was your territory already, so under Japanese rules that move cost you a point.
coach-first-line = Coach: { $point } is on the first line, where a stone has fewer liberties and encloses little. This early, try the third line or higher.
coach-ko = Coach: that capture made a ko. { Colour } may not take back at { $point } without first playing elsewhere.
coach-on = The coach is on.
coach-off = The coach is off.
game-offer-back = Undo takes your move back.
game-taken-back =
    { $moves ->
        [0] No moves taken back.
        [one] 1 move taken back.
       *[other] { $moves } moves taken back.
    }
game-suggested =
    { $point ->
        [pass] Hint: the computer would pass.
       *[other] Hint: the computer would play { $point }.
    } That is its guess, not a proof.

## Passing

pass-open-border = That pass left a border open at { $gap }: from { $inside }, the lines lead through { $gap } to the { colour } stone at { $stone }, so that area is nobody's territory yet.
pass-danger = That pass left { group } in danger: { Other }, playing first, can capture it.
pass-missed-chance = That pass missed a chance: { group } could be captured.
pass-neutrals-left =
    That pass left { $points ->
        [one] 1 neutral point
       *[other] { $points } neutral points
    } to take. A stone on one scores a point.
pass-neutrals-left-japanese =
    That pass left { $points ->
        [one] 1 neutral point
       *[other] { $points } neutral points
    }. A stone on one scores nothing, but it can force the other side to defend inside its territory.
pass-early = That pass came early: most of the board is still empty.
pass-open-area = A border is still open, so { $points } empty points are nobody's territory yet.

## Dead stones. Of a set of $stones, a `few` are named as being $at their points, and `many` by one
## $stone, as $naming says.

dead-none = No stone looks dead.
dead-proved = { Dead-stones } { dead-eyes }, and { are } dead: { Other } can capture { them } even if { Colour } plays first.
dead-estimated =
    { Dead-stones } { dead-eyes }, and { $stones ->
        [one] looks
       *[other] look
    } dead: { Other } often captured { them } in trial games. That is an estimate.
seki-around =
    { $proved ->
        [yes] The groups around { $point } are in seki: both sides live without two eyes.
       *[no] The groups around { $point } look like a seki.
    } The stones stay, and the shared points count for nobody.
seki-stones =
    { $naming ->
        [many] The { $stones } stones that include { $stone }
       *[few] The stones at { $at }
    } { $proved ->
        [yes] are in seki: both sides live without two eyes.
       *[no] look like a seki.
    } They stay on the board.
seki-eyes =
    Under Japanese rules, { $points ->
        [one] the 1 point enclosed in seki is
       *[other] the { $points } points enclosed in seki are
    } nobody's territory.
dead-unfinished =
    { $points ->
        [one] 1 point is still neutral, and will count for nobody.
       *[other] { $points } points are still neutral, and will count for nobody.
    }
dead-marked = { Group } is now marked dead.
dead-unmarked = { Group } is now marked alive.
dead-uncapturable = { Group } has two eyes, and can never be captured. It stays alive.
dead-play-on = Play on. Capture what you think is dead, or make it live, and then pass again.
dead-play-on-japanese = Play on, and then pass again. Under Japanese rules each stone that you put in your own territory, or that dies in the other's, costs you a point. Dead stones need not be captured. Undo takes back what you only wanted to try.

## Counting

count-strictly = As it stands, with every stone taken as alive:
count-sum =
    { Colour }: { $stones ->
        [one] 1 stone
       *[other] { $stones } stones
    } + { $points } enclosed{ $komi ->
        [0] { "" }
       *[other] { " " }+ { $komi } komi
    }{ $handicap ->
        [0] { "" }
       *[other] { " " }+ { $handicap } for the handicap
    } = { $score }
count-sum-japanese =
    { Colour }: { $points } territory + { prisoner-count }{ $komi ->
        [0] { "" }
       *[other] { " " }+ { $komi } komi
    } = { $score }
count-neutral = Nobody's yet: { point-count }.
count-leads = { Colour } leads by { point-count }.
count-level = It is level.
count-outlook = An estimate, apart from that count, marks who is likely to own what.
count-estimate =
    An estimate, apart from that count: { $naming ->
        [one] the stone at { $at }
        [few] the stones at { $at }
       *[many] the { $stones } stones that include { $stone }
    } may be dead. Then it would be Black { $black }, White { $white }.
count-lift =
    { $naming ->
        [one] First, the dead stone at { $at } comes off the board.
        [few] First, the dead stones at { $at } come off the board.
       *[many] First, the { $stones } dead stones that include { $stone } come off the board.
    }
count-lift-japanese =
    { $stones ->
        [one] It becomes a prisoner.
       *[other] They become prisoners.
    }
count-stones = { Colour } has { stone-count } on the board. Each is a point.
count-territory =
    { Colour } encloses { $points ->
        [0] no empty points
        [one] 1 empty point
       *[other] { $points } empty points
    }. With the stones, that makes { $area }.
count-territory-japanese = { Colour } has { point-count } of territory. Stones on the board are not points.
count-prisoners = { Colour } has { prisoner-count }, captured or dead. With the territory, that makes { $sum }.
count-with-komi = With { $komi } komi, it is { $score }.
count-with-handicap = Black's handicap stones count as area, so White gets { point-count } in return: { $score }.
# $colour is the winner's, or `none`. The stones are prisoners, or by area those on the board.
count-other-way =
    { $way ->
        [area] By territory and stones on the board
       *[territory] By territory and prisoners
    } it would be Black { $black_territory } + { $black_stones } = { $black }, White { $white_territory } + { $white_stones }{ $komi ->
        [0] { "" }
       *[other] { " " }+ { $komi }
    } = { $white }: { $colour ->
        [none] a draw
       *[other] { Colour } by { $margin }
    }.
count-no-handicap-points = Stones are not points that way, so White gets nothing for the handicap.
count-with-seki = That way includes the points inside a seki.
count-without-seki = That way leaves out the points inside a seki.
count-differs-by-handicap = The margins differ because the handicap points do not exactly even out the stones that each side has put down.
count-differs-by-stones = The margins differ because one side has put down more stones.

## The end, and the review

game-resign-question = Resign this game? Press y to resign, or any other key to play on.
game-resigned = { Colour } resigns, so { Other } wins.
game-first-capture = That is the first capture, so { Colour } wins.
game-goes-round = This position has come three times, and these rules would let it come for ever. The game ends with no result.
game-no-result = No result.
game-must-win = This step is solved by winning. Retry it, or take moves back.
game-won = You win!
game-lost = You lose.
game-winner = { Colour } wins.
game-harder = You have won two in a row on these terms.
game-easier = You have lost two in a row on these terms.
title-game-review = Review of the game
review-opening =
    { $points ->
        [0] The review found no move that clearly lost ground.
        [one] The review found one turning point.
       *[other] The review found { $points } turning points.
    }
review-listed-proved = Move { $number }, { Colour }'s { move }, missed { missed-goal }.
review-listed-estimated = Move { $number }: { better-move } looks about { point-count } better than { Colour }'s { move }.
review-reached-proved = A turning point: { Colour }'s { move } missed { missed-goal }. The solver finds that { better-move } works.
review-reached-estimated = A turning point: { better-move } looks about { point-count } better than { Colour }'s { move }. That is an estimate from trial games.
lead-level = The game looks level.
lead-ahead = { Colour } looks about { point-count } ahead.
graph-title = The lead (an estimate)
review-end = That is the end of the review.
review-comes-back = These moments will come back in your practice.
review-title = Your game, move { $number }
review-missed =
    In the game { Colour } { $point ->
        [pass] passed
       *[other] played { $point }
    } here, and missed { missed-goal }.

## Saving. $why is the system's own account of a failure.

game-saved = Saved as { $file }
game-not-saved = The game is not saved: { $why }.
game-copy-not-saved = The copy is not saved: { $why }.
game-of-other-window = The game from another window is saved as { $file }
file-unreadable = { $file }: { $fault }; { $remedy }.
game-gone = Another window has moved that game.
game-start-afresh = `twoeyes play --new` starts afresh, and moves that file to your saved games.

## Another program as the opponent. $asked is a command of its protocol.

engine-not-a-command = The engine `{ $engine }` is not a command; check its quotes.
engine-not-started = The engine `{ $engine }` could not be started ({ $why }); check its name, or give its whole path.
engine-stopped = The engine `{ $engine }` was stopped before it had moved.
engine-quit = The engine `{ $engine }` quit before it had answered `{ $asked }`.
engine-refused = The engine `{ $engine }` refused `{ $asked }` ({ $reply }).
engine-silent = The engine `{ $engine }` gave no answer to `{ $asked }` in { $seconds } seconds. If it is only slow, give it longer with `--engine-timeout SECONDS`.
engine-not-a-move = The engine `{ $engine }` answered `{ $reply }`, which is not a move.
engine-illegal = The engine `{ $engine }` played { $point }, which is illegal.
engine-not-square = The engine `{ $engine }` cannot play on { $size }, since GTP has square boards only.
engine-last-words = Its last messages were: `{ $said }`.
engine-must-speak-gtp = It must speak GTP, as "gnugo --mode gtp" does.
engine-game-in-hand-kept = Any game in hand is kept.
engine-game-kept = The game is kept. Go on to ask it again, or quit and run `twoeyes play` to finish against the built-in opponent.
