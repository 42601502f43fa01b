## Suspect lines

evidence-edit = Tried an edit
evidence-sanitizer = Sanitizer
evidence-trace = Stack trace
evidence-warning = Source check
stage-suspects = Looking for the faulty line
stage-edits = Trying small edits
edit-mends = a small change to this line makes the program pass
edit-mends-together =
    small changes to this line and { $count ->
        [one] line
       *[other] lines
    } { $lines } make the program pass
sanitizer-index = index { $index } is outside the array
sanitizer-outside-array = it reads or writes outside an array
sanitizer-no-such-element = it asks a container for an element that is not there
sanitizer-wild-address = it uses memory that is not its own
sanitizer-too-deep = the calls here go so deep that the stack overflows
sanitizer-too-large = a number grows too large for its type
sanitizer-other = it reports: { $finding }
trace-stops-here = it stops here: { $error }
trace-called-from-here = this line called the code that failed
suspect-compile-error = the compiler stops here: { $error }
suspect-opens-a-file = it opens { $file }, but a judge uses standard input and output
warning-assignment = this condition assigns with `=`; to compare, write `==`
warning-grouping = without brackets, these operators may not group as you meant
warning-else = without braces, an `else` belongs to the nearest `if`
warning-format = the format does not fit its arguments: { $said }
warning-no-return = this function can end without returning its value
warning-unset = a variable is used before it has a value
warning-empty-body = a semicolon here leaves the body empty
warning-no-effect = something is computed here and never used
warning-outside-array = an index here goes outside its array
warning-order = a variable is changed and used in one expression, in no fixed order
evidence-walk = Walk
evidence-output = Output
edit-cures = a small change to this line makes the { $count } count correct on every maze that we tried
edit-helps = a small change to this line makes more of the counts correct
clue-stale-look = it looks outside the grid, at a square that is left from the maze before
clue-looks-outside = the walk looks outside the grid here
clue-passes-goal = this test does not stop the walk when it arrives
clue-wrong-step = it has a part in step { $step }, the first that is wrong
clue-first-step = it sets the first heading, which does not lead into the maze
clue-spins = it runs over and over while the walker stays on one square
clue-stops = it has a part in ending the walk before the walker has arrived
clue-takes-newest = the search takes its newest square here, so it goes deep first; take the oldest
clue-search-stops = the search turns squares away here, and never finds a way through
clue-exchanged-start = the walk starts where S would be with its row and column exchanged
clue-crashes = this is the last line that ran before the crash
clue-loops = the program goes round for ever, and this line is part of the loop
clue-stray-output = it prints “{ $text }”, which is not an answer
clue-too-few-numbers =
    the line that it prints has { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }, not 3
clue-several-lines = the counts of one maze are printed on several lines
clue-no-line-end = the line is never ended, so the answers run together
clue-not-computed = the { $count } count comes from here, and not from a walk or a search of its own
clue-miscounts = the walk is correct and the { $count } count is not, and this line has a part in that count
clue-counts = the { $count } count is wrong, and this line has a part in it
clue-count-line = this is the first read, and it takes the number of mazes for a width
clue-width-first = the size is read here, and the input gives the width first
clue-one-maze = the number of mazes is read here, but only one maze is answered
clue-waits = it waits here for input that a judge never gives
clue-line-end = it also reads the ends of lines, starting with the one after the size
clue-shared-rows = every row of this table is the same list, so marking one marks them all
clue-never-reset = `{ $name }` keeps what it had for the maze before
clue-hands-swapped = the two hands are set going or printed here, and each walks as the other should
clue-refuses-to-return = the walker will not stand on a square twice, but a hand must, to leave a dead end
clue-bounds-too-tight = this test of the bounds turns away a square that is inside the grid
clue-search-repeats = the search keeps adding squares here, and never runs out of them
clue-negative-index = a table is given an index below 0, and this line has a part in that; `%` does not make a negative number positive
