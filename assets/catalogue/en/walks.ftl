## A program's own walks

walker-left = your left hand
walker-right = your right hand
walker-search = your search
walker-their-left = the left hand
walker-their-right = the right hand
walker-their-search = the search
walk-not-followed = We could not follow this program's walks.
walk-one-not-followed = { $route }: we could not follow this walk.
walk-parts = Step { $step }, { $place }, facing { $facing }: { $walker } { $did }, but { $should }
did-go-ahead = went straight on
did-turn-left = turned left
did-turn-right = turned right
did-turn-back = turned back
did-enter-wall = walked into a wall
did-leave-grid = left the grid
did-pass-goal = walked on
did-spin = stayed there for ever
did-crash = crashed
did-stop = stopped
should-go-ahead = the way ahead was open
should-turn-left = the way to its left was open
should-turn-right = the way to its right was open
should-turn-back = it had to turn back
should-stop = it had arrived
walk-loops = from step { $step } on, { $walker } makes the same { $moves } moves for ever
walk-spins = { $walker } then stays at { $place } for ever
walk-crashes = { $walker } crashes at { $place }
walk-right = { $walker } walks the correct route, of { $squares } squares
walk-miscounts = { $walker } walks the correct route of { $squares } squares, but the program prints { $count }: the fault is in the counting
walk-reversed = { $walker } goes from E to S
walk-stale = { $walker } looks at { $place }, which is outside this maze and left from the maze before
walk-search-right = { $walker } looks at { $squares } open squares on its way
walk-search-outside = { $walker } leaves the grid at { $place }
walk-search-endless = { $walker } never ends
walk-search-long = { $walker } was still going when we stopped following it
walk-search-crashes-outside = { $walker } crashes as it looks at { $place }, outside the grid
walk-search-stops =
    { $walker } stops after { $squares } { $squares ->
        [one] square
       *[other] squares
    }, before it has found a way through
walk-search-miscounts = { $walker } finds a way through, but the program prints { $count } where the shortest route has { $right } squares
heading-walk = { $route }, as your program walks it
walk-key = The broad band is the correct route, and purple is the program’s. Red marks where it goes wrong, a loop, and looks outside the grid.
heading-search = Squares that your search reached (o)

## Playing them in the window

program-maze = Maze
program-details = Output and settings
player-canvas = The maze that your program walks
player-counts = Yours: { $own } · Correct: { $right }
player-endless = endless
player-crash = crashes
player-no-count = no count
player-width = Width of this maze
player-height = Height of this maze
player-undo = Undo the painting (Ctrl+Z)
player-redo = Redo the painting (Ctrl+Y)
player-restore = Go back to the first maze
player-use-open = Use my maze
player-use-open-tip = Run the program on the maze that is open under Mazes
player-breaks-rule = The program is not run, because this maze breaks a rule. { $fault }
player-not-followed = We could not follow this walk, or the program never got as far as it.
player-running = Running the program on this maze…
player-after-others = The program is given { $mazes ->
        [one] another maze
       *[other] { $mazes } other mazes
    } before this one, as in the failing input.
player-difference = First difference
player-difference-tip = Go to the first step that the correct walk does not make
player-step = { $step } of { $steps }
player-play-tip = Play or pause (P)
player-step-back = One step back (Left)
player-step-on = One step on (Right)
player-legend-right = Correct route
player-legend-own = Yours
player-legend-wrong = Goes wrong
player-legend-outside = Looks outside
player-legend-paint = Click to paint, or drag S or E
player-walked = walks { $squares }
