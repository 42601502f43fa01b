## Grammar

sentence = { CLOSED(CAPITALIZED($text), stop: ".") }
list-and = { $first } and { $second }
list-comma = { $first }, { $second }
list-clauses = { $first }; { $second }
subject-and-detail = { $subject }: { $detail }
just-the-error = { $error }
quoted = "{ $text }"
language-name = English

## Mazes, counts and rules

position = row { $row }, column { $column }
maze-number = Maze { $number }
about-maze = maze { $maze }: { $detail }
side-top = top
side-right = right
side-bottom = bottom
side-left = left
way-up = up
way-right = right
way-down = down
way-left = left
route-left = Left hand
route-right = Right hand
route-shortest = Shortest
route-left-in-sentence = left hand
route-right-in-sentence = right hand
route-shortest-in-sentence = shortest
shape-empty = a maze needs at least one square
shape-too-large = { $width }x{ $height } is beyond the limit of { $limit } squares a side
shape-ragged = row { $row } has { $found } squares, but the first row has { $expected }
shape-unknown-square = row { $row }, column { $column }: unknown square { $found }; use # . S or E
fault-size = The judge takes sides of 3 to 40 squares, not { $width }x{ $height }.
fault-missing = There is no { $marker }. A maze needs exactly one.
fault-repeated = There is more than one { $marker }.
fault-inside = { $marker } is inside the maze. It must be on the border.
fault-in-corner = { $marker } is in a corner. It must be along a side.
fault-gap = The border has a gap. Only S and E may break it.
fault-adjacent = S and E are side by side. They need a wall between them.
fault-cut-off = E cannot be reached from S.
reason-arrived = It is on E, after { $squares } squares.
reason-walled-in = There is no way to go.
reason-circling = It is about to repeat its first move, so it will never arrive.
reason-starts = It starts on S, which counts, and goes { $way }.
reason-nearer = It goes { $way }, one square nearer to E.
reason-hand-open = The way to its { $hand } is open, so it turns { $hand }.
reason-straight = Wall on its { $hand } and open ahead, so it goes straight on.
reason-turns-away = Wall on its { $hand } and ahead, so it turns { $other }.
reason-dead-end = Wall on three sides: a dead end, so it turns back.
list-and-more = { $first } and { $more } more
launcher-incomplete = cornmaze.exe could not be started. Unpack the whole zip, and open cornmaze-editor.exe in the unpacked folder.
try-program = Try an example with one fault
try-class = Try an example class of five
try-roster = Try an example roster
menu-official-sample = The problem's official sample
