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
sheet-damaged = this Office file or zip archive is damaged ({ $cause })
sheet-other-archive = this archive is neither an .xlsx workbook nor a .docx document
sheet-too-large = it unpacks to more than { $mebibytes } MiB or { $entries } entries
sheet-too-long = it has more than { $lines } lines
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
mark-one-reading = This sheet can be read in more than one way. One reading gives:
mark-needs-review = no score: the sheet needs review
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
