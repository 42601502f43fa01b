## Marking answers

answer-not-judge-form = a judge takes only three numbers with one space between them
answer-byte-order-mark = it starts with a byte order mark, which a judge does not skip; save the file as UTF-8 without one
answer-utf-16 = the file is UTF-16, which a judge cannot read; save it as UTF-8 without a byte order mark
answer-negative = a count cannot be negative
answer-no-numbers = it has no numbers
answer-not-three =
    it has { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }, not 3
sheet-damaged = this Office file or zip archive is damaged, or is packed in a way that cornmaze cannot read; open it and save it again
sheet-other-archive = this archive is neither an .xlsx workbook nor a .docx document
sheet-too-large = it unpacks to more than { $mebibytes } MiB or { $entries } entries
sheet-too-long = it is too long for an answer sheet, which may have { $lines } lines and { $mebibytes } MiB of text
sheet-exact-office = a judge takes only plain text, and this is an Office file or a zip archive
doubt-at =
    { $count ->
        [one] line
       *[other] lines
    } { $lines }: { $question }
doubt-answer-or-not = decide whether this is an answer or other text
doubt-skipped-here = there are too few answers, so decide whether a maze was skipped here
doubt-too-many = there are more answers ({ $answers }) than mazes for them ({ $mazes }), so decide which count
doubt-twice = maze { $maze } has two different answers, so decide which counts
doubt-header-or-not = decide whether this is a header, and which column holds each count
doubt-heading-or-title = decide whether this is a title or says which maze is answered next
doubt-numbering-or-counts = decide whether the first number says which maze is answered
doubt-grouping = the numbers do not make three for each maze, so decide which belong together
verdict-needs-review = Needs review
mark-one-reading = This answer sheet can be read in more than one way. One reading gives:
mark-needs-review = no score: the answer sheet needs review
mark-missing-count = { $route }: the count is missing
mark-quiz-incomplete = give all three counts to see the answer
sheet-skipped-lines =
    { $count ->
        [one] line
       *[other] lines
    } { $lines } held no answer
mark-missing = the answer is missing
mark-unreadable = line { $line } ("{ $text }") is not an answer: { $cause }
mark-correct = { $given } is correct
mark-wrong-count = { $route }: you gave { $given }, and the answer is { $expected }
mark-their-wrong-count = { $route }: { $given } should be { $expected }
mark-right-counts =
    { $routes } { $count ->
        [one] is
       *[other] are
    } correct
mark-score = { $correct } of { $total } correct
mark-surplus =
    line { $line } ("{ $text }") is surplus: there { $mazes ->
        [one] is
       *[other] are
    } { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
diagnosis-none = No known mistake explains it.
diagnosis-likely = Likely mistake ({ $id }): { $explanation }
diagnosis-also = Also ({ $id }): { $explanation }
diagnosis-or = Or ({ $id }): { $explanation }
mistake-hands-swapped = Left and right swapped
mistake-hands-swapped-why = Left and right are swapped. They are the walker's own, who starts facing into the maze.
mistake-counts-moves = Counting moves
mistake-counts-moves-why = Moves are counted instead of squares. S and E both count.
mistake-counts-one-more = Counting one too many
mistake-counts-one-more-why = One square too many is counted, as if S or E counted twice.
mistake-distinct-squares = Counting each square once
mistake-distinct-squares-why = Each square is counted once. It counts again each time it is stood on.
mistake-drops-dead-ends = Leaving out dead ends
mistake-drops-dead-ends-why = The walks into dead ends and back are left out of the hands' counts.
mistake-ahead-first = Going straight on first
mistake-ahead-first-why = The walker goes straight on while it can. It must turn to its hand's side first.
mistake-walks-outside = Leaving the grid
mistake-walks-outside-why = The shortest route leaves the grid and goes round the outside. Check the bounds.
mistake-shorter-hand = The better hand as the shortest
mistake-shorter-hand-why = The smaller of the two hands is given as the shortest. Both can take a long way.
mistake-depth-first-shortest = The first route as the shortest
mistake-depth-first-shortest-why = The first route that a depth-first search finds is given as the shortest. Search breadth first.
mistake-manhattan = Ignoring the walls
mistake-manhattan-why = The shortest count ignores the walls.
mistake-diagonal-moves = Moving diagonally
mistake-diagonal-moves-why = The shortest route moves diagonally. Only up, down, left and right are allowed.
mistake-previous-maze = Using the previous maze
mistake-previous-maze-why = The search walks on squares left over from the maze before. Check the bounds, or clear the grid.

## Mistakes that only programs make

mistake-count-line-unread = Not reading the count line
mistake-count-line-unread-why = It finds a maze's counts only when the first line of the input is left out. That line says how many mazes follow, so read it first.
mistake-one-maze-only = Answering one maze only
mistake-one-maze-only-why = Given several mazes, it answers the first and prints nothing more. Each maze needs its own line.
mistake-too-many-mazes = A limit on the number of mazes
mistake-too-many-mazes-why = It passes { $most } mazes in one input and fails with one more, even if they are tiny. Look for a limit, or an array with a place for each maze.
mistake-number-missing = A number missing
mistake-number-missing-why = It prints fewer than three numbers for each maze. Either a count is never printed, or a search never gets as far as printing it.
mistake-extra-output = Extra output
mistake-extra-output-why = The right counts are there, with other output among or after them. Print only one line of three numbers for each maze.
mistake-opens-a-file = Opening a file
mistake-opens-a-file-why = It opens a file by name. A judge has no such file: read standard input, and print to standard output.
mistake-waits-for-key = Waiting for a key
mistake-waits-for-key-why = After the last maze it asks for more input, and a judge gives none. Remove the pause at the end.
mistake-not-reset = Not resetting between mazes
mistake-not-reset-why = Mazes that pass alone fail after another of the same size. Reset every mark, counter and queue for each maze.
mistake-missing-direction = Leaving out a direction
mistake-missing-direction-why = Its shortest count is that of the best route from S to E with no step { $step }. The search must try all four directions.
mistake-wraps-around = Wrapping round the edge
mistake-wraps-around-why = It counts 2 squares when a step off the grid from one door would come round to the other. Check the row and the column before using them.
mistake-width-height-swapped = Width and height swapped
mistake-width-height-swapped-why = It passes when the height is given before the width. The input gives the width first.
mistake-previous-squares-why = It uses squares outside the maze, where a larger maze before it is still stored. Check the bounds first, or clear the grid.

## A mistake as the headline of a failed test

cause-hands-swapped = it swaps left and right
cause-counts-moves = it counts one square too few
cause-counts-one-more = it counts one square too many
cause-distinct-squares = it counts each square only once
cause-drops-dead-ends = it leaves dead ends out of the count
cause-ahead-first = it goes straight on before it tries to turn
cause-walks-outside = its shortest route leaves the grid
cause-shorter-hand = it gives the better hand as the shortest
cause-depth-first-shortest = it searches depth first, and gives the first route as the shortest
cause-manhattan = its shortest count ignores the walls
cause-diagonal-moves = its shortest route moves diagonally
cause-previous-maze = it uses squares left from the maze before
cause-count-line-unread = it does not read the number of mazes
cause-one-maze-only = it answers only the first maze
cause-too-many-mazes = it fails on more than { $most } mazes
cause-number-missing = it prints too few numbers
cause-extra-output = it prints more than the answers
cause-opens-a-file = it opens a file, where a judge has only standard input and output
cause-waits-for-key = it waits for a key at the end
cause-not-reset = something is not reset between mazes
cause-missing-direction = its shortest route never takes a step { $step }
cause-wraps-around = it steps off one side of the grid and lands on the other
cause-width-height-swapped = it takes the width for the height
step-up = up
step-right = to the right
step-down = down
step-left = to the left
