## Generating and designing

style-backtracker = Backtracker
style-prim = Prim
style-kruskal = Kruskal
style-wilson = Wilson
style-division = Division
style-caves = Caves
style-rooms = Rooms
style-spiral = Spiral
style-scattered = Scattered
generated-name = { $style }, { $seed }
generated-name-in-series = { $style }, { $seed }, no. { $number }
seed-in-name = seed { $seed }
make-too-small = a maze is at least 3x3, not { $width }x{ $height }
make-side-too-short = S and E can share a side only if it is at least 5 squares long
make-over-a-million = { $count } mazes is beyond the limit of a million
make-file-too-large = { $count } mazes are too many: the file would be beyond the limit of 256 MiB
make-nothing-selected = select some squares inside the border
make-no-count = give at least one count
make-broken = fix the maze first: { $fault }
make-ends-too-far = impossible with S and E where they are: every count is at least { $least }
make-ends-odd = impossible with S and E where they are: every count is odd
make-ends-even = impossible with S and E where they are: every count is even
goal-some-counts = Chosen counts
motif-too-long = a word in a maze has at most { $most } characters
motif-no-word = there is no word to spell
motif-no-font = no font on this computer has { $letters }; install one that does
motif-blank = the picture is all one colour
motif-no-room = it does not fit in a maze of { $size } at this scale
motif-cramped = the letters are too small to read well; use a larger maze, or a space to start a new line
make-count-too-small = impossible by size: S and E are apart, so every count is at least 3
make-hand-beats-shortest = impossible by order: no hand can beat the shortest route
make-parity = impossible by parity: the three counts are all odd or all even, as on a chessboard
make-shortest-too-long = impossible by size: at { $width }x{ $height } the shortest count is at most { $most }
make-hands-too-long = impossible by size: at { $width }x{ $height } left and right add up to at most { $most }
goal-left = Longest left hand
goal-right = Longest right hand
goal-shortest = Longest shortest route
goal-both = Longest for both hands
goal-exactly = Aiming at { $left } { $right } { $shortest }
score-best = The best count is { $count }
score-reached = Reached
score-short =
    { $squares } { $squares ->
        [one] square
       *[other] squares
    } from the target

## Pictures and worksheets

picture-too-many-mazes = one picture holds at most { $most } mazes; choose one with --maze, or write a PDF
picture-not-drawn = the picture cannot be drawn: { $detail }
picture-too-large = the picture is too large
picture-one-maze = a GIF plays one maze; choose it with --maze
picture-too-large-to-play = a GIF plays a maze of at most 128x128
picture-nothing-to-play = a playback needs exactly one S and one E
picture-no-font = no font on this computer can set { $texts }; install one that can, or write SVG
worksheet-title = Children of the Candy Corn
worksheet-key = Answer key
worksheet-name = Name
worksheet-task = Go from S to E with your left hand on the wall, then your right, then by the shortest route.
worksheet-counting = Count every square you stand on, with S, E and repeats.

## The examples

example-lopsided = Lopsided
example-lopsided-notes = With no loops, every dead end belongs to one hand or the other. Here most hang off the left of the way out, so the left hand pays for them.
example-comb = Comb
example-comb-notes = The left hand walks into every tooth and out again. The right hand never leaves the spine.
example-ring-roads = Ring roads
example-ring-roads-notes = Loops make islands of wall. A hand on the outer wall never touches them, so neither follower finds the short cut through the middle.
example-open-room = Open room
example-open-room-notes = Both followers hug the walls while the shortest route crosses the floor. A search that backtracks takes ages in a room like this.
example-pumpkin = Pumpkin
example-pumpkin-notes = The eyes and the grin are sealed-off pockets. The rules allow them, and no route ever sees them.
example-island = Island
example-island-notes = E is off the border, on an island of wall. Both followers circle for ever: this is why the problem keeps S and E on the border.
example-longest-left = Long left
example-longest-left-notes = S and E are round a corner from each other, and the left hand walks the rest of the maze twice. Found by cornmaze design.
example-longest-both = Long both ways
example-longest-both-notes = E is half way round the outline of the floor, so neither hand does better. Found by cornmaze design.
example-longest-shortest = No short cut
example-longest-shortest-notes = Diagonal staircases pack more corridor into a field than straight rows do. Found by cornmaze design.
example-word = A word
example-word-notes = The maze was grown around the word. Short walls tie the letters to it, so the hands follow them too.

## Searches that are played back

playback-depth-first = Depth-first
search-queue = Queue
search-stack = Stack
search-begins = { $order }: it starts with S, whose count is 1.
search-takes = Take { $place }. New neighbours: { $added }, with the count { $next }.
search-takes-exit = Take E, whose count is { $count }. The search stops.
search-traces = Trace back to a neighbour whose count is one less: { $count }.
search-found-shortest = The shortest route is { $count }. Nearer squares always came first; { $taken } were taken.
search-found-any = This route is { $count }, and may not be the shortest. { $taken } squares were taken.
search-fails = Nothing is left to take, so E cannot be reached.
