### Phrases that the sentences of the other files share. Each reads the arguments of the sentence
### that uses it. The program never asks for them itself, so a translation may change them, drop
### them and add its own.

## $colour is `black` or `white`. The capital forms name the player.

Colour =
    { $colour ->
        [black] Black
       *[white] White
    }
Other =
    { $colour ->
        [black] White
       *[white] Black
    }
colour =
    { $colour ->
        [black] black
       *[white] white
    }
other =
    { $colour ->
        [black] white
       *[white] black
    }

## A sentence about a group has its $colour, a $stone to name it by, how many $stones and
## $liberties it has, and the points that those liberties are $at, if they are $listed.

noun =
    { $stones ->
        [one] stone
       *[other] group
    }
group = the { colour } { noun } at { $stone }
Group = The { colour } { noun } at { $stone }
liberties =
    { $listed ->
        [yes] { liberty-count } ({ $at })
       *[no] { liberty-count }
    }

## Amounts

liberty-count =
    { $liberties ->
        [0] no liberties
        [one] 1 liberty
       *[other] { $liberties } liberties
    }
stone-count =
    { $stones ->
        [0] no stones
        [one] 1 stone
       *[other] { $stones } stones
    }
point-count =
    { $points ->
        [0] no points
        [one] 1 point
       *[other] { $points } points
    }
puzzle-count =
    { $puzzles ->
        [0] no puzzles
        [one] 1 puzzle
       *[other] { $puzzles } puzzles
    }
prisoner-count =
    { $prisoners ->
        [one] 1 prisoner
       *[other] { $prisoners } prisoners
    }
error-count =
    { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }

## An eye of some $points, from its $first to its $last.

eye =
    { $points ->
        [one] { $first }
        [2] { $first }-{ $last }
       *[other] the { $points }-point space at { $first }
    }
eye-place =
    { $points ->
        [one] at { eye }
        [2] at { eye }
       *[other] in { eye }
    }

## A move is `pass` or a $point.

move =
    { $point ->
        [pass] pass
       *[other] { $point }
    }

## Dead stones, named as in games.ftl

Dead-stones =
    { $naming ->
        [one] The { colour } stone at { $at }
        [few] The { colour } stones at { $at }
       *[many] The { $stones } { colour } stones that include { $stone }
    }
has =
    { $stones ->
        [one] has
       *[other] have
    }
are =
    { $stones ->
        [one] is
       *[other] are
    }
them =
    { $stones ->
        [one] it
       *[other] them
    }
# $fake is a false eye, or `none`.
dead-eyes =
    { $eyes ->
        [0]
            { $fake ->
                [none] { has } no sure eye
               *[other] { has } no sure eye ({ $fake } is false)
            }
        [one]
            { $fake ->
                [none] { has } only one eye, { $eye }
               *[other] { has } only one eye, { $eye } ({ $fake } is false)
            }
       *[other] { are } not all joined to two eyes
    }

## Other names and clauses

shape =
    { $shape ->
        [straight-three] straight three
        [bent-three] bent three
        [square-four] square four
        [pyramid-four] pyramid four
        [bulky-five] bulky five
        [crossed-five] crossed five
       *[rabbity-six] rabbity six
    }
shaped =
    { $closed ->
        [yes] a { shape }
       *[no] at most a { shape }
    }
on-its-line =
    { $line ->
        [1] { $point } is on the first line, the edge itself
        [2] { $point } is on the second line from the edge
        [3] { $point } is on the third line from the edge
        [4] { $point } is on the fourth line from the edge
       *[other] { $point } is on line { $line } from the edge
    }
level-name =
    { $level ->
        [gentle] gentle
        [casual] casual
        [steady] steady
       *[strong] strong
    }
missed-goal =
    { $goal ->
        [capture] a capture
        [save] a rescue
        [kill] a kill
        [live] a way to live
        [connect] a connection
       *[cut] a cut
    }
with-komi =
    { $komi ->
        [0] Nobody gets extra points.
       *[other] Komi is { $komi }.
    }

earlier-move =
    { $earlier ->
        [pass] pass
       *[other] { $earlier }
    }
better-move =
    { $better ->
        [pass] pass
       *[other] { $better }
    }
