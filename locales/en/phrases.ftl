### Phrases that the sentences of the other files share. Each reads the arguments of the sentence
### that uses it, so a translation may use them, or write every sentence out in full.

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

## Lists, and sentences that follow each other in a paragraph.

list-more = { $most }, { $next }
list-last = { $most } and { $last }
then = { $first } { $second }
