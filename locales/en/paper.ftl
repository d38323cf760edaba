### Worksheets and their keys.

sheet-title = Go puzzles
sheet-answers = { $title }: answers
# One entry of a list of moves.
sheet-move = { Colour } { move }
sheet-line = { $moves }.
sheet-also-right = Also right: { $moves }.
