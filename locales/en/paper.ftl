### Worksheets and their keys.

sheet-title = Go puzzles
sheet-titled = { $title }: { $lesson }
sheet-answers = { $title }: answers
sheet-framed = Where a wall is open, the answer assumes that the outside belongs to the side that built it.
sheet-no-questions = There are no questions to answer.
sheet-numbered = { $number }. { $title }
sheet-step = Step { $number }

## Before a line to write on

sheet-name = Name
sheet-date = Date
sheet-your-answer = Answer

## How to answer with a pencil

sheet-how-move = { Colour } to play. Draw your move on the board, or name its point.
sheet-how-points = Ring the points on the board, or name them.
sheet-how-game = { Colour } to play. Set this up on a real board, and play it with a partner.

## Under a diagram. $place is an earlier move's number, or a point.

sheet-move-at = { Colour } { $number } at { $place }.
sheet-pass = { Colour } { $number } passes.
sheet-capture = { Colour } { $number } captures { stone-count }.
sheet-sign-at = { $sign } is at { $place }.
sheet-legend = { $sign }{"\u00A0"}{ $meaning }
sheet-last-move = last move

## Beside a diagram

sheet-first-move =
    { $point ->
        [pass] { Colour } passes.
       *[other] { Colour } { $number } at { $point }.
    }
sheet-lettered = { $letter } ({ $point })
sheet-answer = Answer: { $answer }
sheet-result-after = After { $number }: { $result }
sheet-bent-four = Once { Other } has put the four stones in place and { Colour } captures them, the ko comes like this.
sheet-also-right = Also right: { $moves }.
sheet-many-right = Many other moves are right too.
# The two marks round a teacher's words keep them in their own direction.
sheet-comment = { Colour } { $number }: {"\u2068"}{ $comment }{"\u2069"}
sheet-variation = Variation from move { $number }
# A $fork begins as a better line does, and leaves it later.
sheet-other-line =
    { $fork ->
        [yes]
            { $grade ->
                [right] Another right line
                [good] A good line, but there is better
               *[wrong] A line that goes wrong
            }
       *[no]
            { $grade ->
                [right] { $point } is right too
                [good] { $point } is good, but there is better
               *[wrong] { $point } is wrong
            }
    }
sheet-more-lines =
    { $lines ->
        [one] The file has one more line.
       *[other] The file has { $lines } more lines.
    }
