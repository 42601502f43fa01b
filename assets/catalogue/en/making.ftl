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
example-pumpkin-notes = The outline and the face were drawn first, and Fill grew the corridors between them. The drawing is tinted, and stays when the maze is grown again or tuned.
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

## Shapes, hidden pictures, difficulty and books

difficulty = Difficulty
difficulty-level = Difficulty { $level } of 5
difficulty-explained = Difficulty { $level } of 5. Points: { $points }. Wrong turns that score: { $turns }.
    A wrong turn off the shortest route scores 1, 3, 5 or 7 if it leads 4, 8, 16 or 32 squares astray.
    Levels 2 to 5 begin at 15, 25, 40 and 60 points.
make-levels = difficulty { $levels }
make-too-easy = only difficulty { $level } was reached, not { $wanted }; a larger maze with narrow corridors can be harder
make-too-hard = the easiest maze found has difficulty { $level }, not { $wanted }; a smaller maze can be easier
make-no-sketch = there is no route yet; paint one from S to E with the Floor ink
make-no-room-to-grow = there are no free squares there; choose a place that is not part of the drawing
make-shape-too-thin = the shape is too thin for corridors; use a larger maze, or a picture that is solid or has a closed outline
make-hidden-cramped = the hidden word is too small to read well; a maze of { $size } has room for it
make-doors-moved = S and E are side by side, since no route between the chosen sides covers the whole picture
tuner-rough =
    to reach these counts, a corridor is widened or a wall left loose in { $places ->
        [one] one place
       *[other] { $places } places
    }
hidden-word = A hidden word
hidden-picture = A hidden picture
hidden-in-shortest = Find the way from S to E and shade it in, to see what the maze hides.
hidden-in-left = Go from S to E with your left hand on the wall. Shade every square that you walk on, dead ends too, to see what the maze hides.
hidden-in-right = Go from S to E with your right hand on the wall. Shade every square that you walk on, dead ends too, to see what the maze hides.
walls-grey = Grey
walls-black = Black
walls-thin = Thin lines
numbered-heading = Maze { $number }: { $name }
book-usual-title = A Book of Mazes
book-subtitle =
    { $mazes ->
        [one] A maze, with its solution
       *[other] { $mazes } mazes, from easiest to hardest
    }
book-how-to-play = How to play
book-solutions = Solutions
book-usual-instructions =
    Go in at S and find your way out at E, without crossing a wall. Use a pencil: you will meet dead ends.

    The solutions are at the back of the book.
book-maze-range = Mazes { $first } to { $last }
book-unsolvable =
    { $mazes ->
        [one] the last maze of the book has no way from S to E
       *[other] the last { $mazes } mazes of the book have no way from S to E
    }
book-narrow-corridors = some corridors are under 2.5 mm apart, which is hard to follow with a pencil; use smaller mazes, or fewer on a page
print-book-needs-pdf = --book needs an output that ends in .pdf
print-look-needs-picture = --walls, --grid-lines, --tint, --blank-outside and --arrows need an output that ends in .png, .svg or .pdf
print-words-need-book = --author and --instructions need --book, or an output that ends in .ron
cli-write-levels = write a level from 1 to 5, or a rising range such as 1-5
loss-tracing = the traced pictures
loss-book-words = the book's author and instructions
note-book-words-left = its book's author and instructions were left out, since an earlier file has others
read-ron-hides = `hides` in maze { $maze } must be "left", "right" or "shortest"
read-ron-tracing = the traced picture of maze { $maze } is damaged; remove its `tracing` field
help-generate-size = The width and the height [default: 21x15, or what suits the difficulty, word or picture]
help-generate-shape = A picture whose shape the corridors fill, around details such as a face
help-generate-hide = A picture that appears when the maze is solved
help-generate-hide-text = A word that appears when the maze is solved. A space starts a new line
help-generate-route = The route that shows what is hidden [default: shortest]
help-generate-threshold = How strongly a part of the picture must stand out to count as ink. With auto, details such as a face are cut out
help-generate-invert = Exchange ink and gaps within the picture's outline
help-generate-difficulty = From 1 to 5. A range such as 1-5 rises over --count
help-convert-sort = Put the easiest maze first and the hardest last
help-any-book = Make the PDF a puzzle book: a cover, instructions, the mazes from easiest to hardest, and solutions
help-generate-title = The title of the document, the worksheet or the book
help-convert-title = The title of the document, the worksheet or the book
help-generate-author = The name on a book's cover
help-convert-author = The name on a book's cover
help-generate-instructions = Your own words for a book's page of instructions
help-convert-instructions = Your own words for a book's page of instructions
help-any-walls = How walls are printed [default: grey; thin in a book]
help-any-grid-lines = Rule the floor into squares [default: yes; no in a book]
help-any-tint = Give the drawing's walls a colour [default: yes in a book or with --shape]
help-any-blank-outside = Leave out the solid wall around a shape [default: yes in a book or with --shape]
help-any-arrows = Draw arrows at S and E [default: yes in a book]

## The Make panel and the dialog that prints

make-group-new = A new maze
make-group-drawing = From my drawing
make-group-counts = For its counts
make-plain = Plain
make-shape = Shape
make-word = Word
make-hidden = Hidden
make-fill = Fill
make-route = Route
make-tune = Tune
make-longest = Longest
make-plain-tip = A maze of any size, style and difficulty, or a whole series
make-shape-tip = A maze with a picture's outline, such as a pumpkin with its face
make-word-tip = A maze with a word or a logo standing in it
make-hidden-tip = A maze in which a word or a picture appears when it is solved
make-fill-tip = Grow corridors inside or around what you have drawn
make-route-tip = Sketch the answer first, and grow a maze around it
make-tune-tip = Give this maze other counts, with the fewest changes
make-longest-tip = Search for a maze with the longest routes, or with exact counts
make-more = More
make-shape-first = Choose a silhouette or a simple drawing. Corridors will fill its shape, and go round details such as a face.
subject-picture = Picture
subject-choose = Choose a picture…
subject-ink = Ink
subject-threshold = Threshold
subject-threshold-tip = Choose how strongly a part of the picture must stand out to count
subject-invert = Invert
subject-invert-tip = Exchange ink and gaps within the picture's outline
subject-contrast = Contrast
hidden-route = Route
hidden-route-name = The route that shows what is hidden
hidden-show = Show it solved
level-name = The wanted difficulty
level-any = Any
level-1 = 1, very easy
level-2 = 2, easy
level-3 = 3, medium
level-4 = 4, hard
level-5 = 5, very hard
level-rising = Rising from 1 to 5
generator-auto-size = Auto
generator-auto-size-tip = Let the size follow the difficulty, the word or the picture
generator-regrow = Regrow…
generator-regrow-tip = This maze has a drawing, which is never replaced. Grow new corridors around it
grower-fill-hint = Draw an outline, and anything inside it. What you draw is tinted, and stays.
grower-click-hint = Click the region to fill. Shift+click adds another.
grower-route-hint = Paint the answer from S to E with the Floor ink. Keep a gap between its bends.
grower-pick = Pick the region
grower-gates =
    { $gates ->
        [one] one wall of the drawing opens, as a way in
       *[other] { $gates } walls of the drawing open, as ways in
    }
grower-skipped =
    { $squares ->
        [one] the shortest route skips one square of the sketch, where that touches itself or branches
       *[other] the shortest route skips { $squares } squares of the sketch, where that touches itself or branches
    }
drawing-lock-walls = Lock all walls
drawing-lock-walls-tip = Make the walls that are there now the drawing
drawing-unlock-tip = The squares stay, but are no longer a drawing that is kept
action-grow = Grow corridors in a region
action-sort-difficulty = Sort by difficulty
legend-growth = Preview. Press Apply to keep it
legend-added = New wall
legend-removed = Removed wall
tracing-opacity = Opacity
tracing-field = Traced picture: { $name }
tracing-tip = Drag or type to adjust the traced picture
picture-book = PDF book, with a cover and solutions
pick-book = Export a book
book-title = Title
book-author = Author
book-author-hint = The name on the cover
book-instructions-hint = Your own instructions, if you wish
look-walls = Walls
look-walls-name = How walls are drawn
look-grid = Grid
look-arrows = Arrows at S and E
look-tint = Tint the drawing
look-blank = Blank outside
tuner-keep-corridors = Keep corridors as corridors
tuner-keep-corridors-tip = Without this, more counts can be reached, but with open floor and loose walls
help-design-rough = Widen corridors and leave loose walls from the start, which may take fewer changes
example-hidden-word = A hidden word
example-hidden-word-notes = Find the way from S to E and shade it in, to see what the maze hides.
