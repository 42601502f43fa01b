# Everything that cornmaze says, in English. Each message is also in zh.ftl, with the same variables.
# A message in lower case is a clause, which the `sentence` message can close.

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

## Why a file is refused

read-at-line = line { $line }: { $cause }
read-at-column = line { $line }, column { $column }: { $cause }
read-too-large = the file is beyond the limit of 256 MiB
read-empty = the file is empty
read-office = this is an Office file or a zip archive; save it as plain text or CSV
read-pdf = this is a PDF or RTF document; save it as plain text
read-not-text = this is not a text file, or its encoding is not known
read-damaged-text = the text is not valid { $encoding }
read-no-maze = no maze was found; a maze is rows of # . S and E
read-answers = these look like answers, not mazes
read-one-line = these squares are all on one line, with no size before them
read-too-many-rows = maze { $maze } is beyond the limit of { $limit } rows
read-too-many-columns = this row is beyond the limit of { $limit } squares
read-too-many-numbers = too many numbers before maze { $maze }, or a size without its rows; expected the number of mazes, then "width height"
read-fewer-mazes =
    fewer mazes than promised: this line says { $promised } { $promised ->
        [one] maze
       *[other] mazes
    }, but the file has { $found }
read-more-mazes =
    more mazes than promised: this line says { $promised } { $promised ->
        [one] maze
       *[other] mazes
    }, but the file has { $found }
read-size-without-rows = the file is cut short: no rows follow this size
read-unknown-square-in-maze = unknown square { $found } in maze { $maze }; use # . S or E
read-unknown-square = unknown square { $found }
read-height-first = maze { $maze } gives its height before its width; the width comes first, so write "{ $width } { $height }"
read-row-missing =
    a row is missing: maze { $maze } is { $height } high but has { $rows } { $rows ->
        [one] row
       *[other] rows
    }
read-row-extra =
    too many rows: maze { $maze } is { $height } high but has { $rows } { $rows ->
        [one] row
       *[other] rows
    }
read-row-short =
    row { $row } of maze { $maze } is too short: it has { $squares } { $squares ->
        [one] square
       *[other] squares
    }, and the maze is { $width } wide
read-row-long =
    row { $row } of maze { $maze } is too long: it has { $squares } { $squares ->
        [one] square
       *[other] squares
    }, and the maze is { $width } wide
read-rows-misaligned = the rows of maze { $maze } do not line up
read-row-unlike-first = this row has { $squares } squares, but the first row has { $width }
read-wrong-size = the size is given as { $stated }, but the maze is { $found }
read-wrong-map-size = the header says { $stated }, but the map is { $found }
read-one-row = no maze was found; a maze has at least two rows
read-unknown-cell = cell { $cell } is "{ $text }"; use 1, 0, S or E
read-corners-misaligned = the corners (+) of this drawing do not line up
read-picture-damaged = the picture cannot be read: { $detail }
read-palette-damaged = the picture cannot be read: its palette is damaged
read-decoder-failed = the picture cannot be read: it is damaged
read-picture-too-large = { $width }x{ $height } pixels is beyond the limit of 100 megapixels
read-picture-blank = the picture is blank; walls must be dark
read-picture-without-grid = no grid of black and white squares was found in the picture
read-ron-syntax = the RON is not well formed: { $detail }
read-ron-cut-short = the file is cut short: it ends before its brackets close
read-ron-no-mazes = the file holds no mazes
read-ron-version-zero = there is no version 0; write `version: 1`
read-ron-newer = version { $version } is newer than this cornmaze, which reads version { $known }; update it
read-ron-field-missing = `{ $field }` is missing; a file starts `(version: 1, mazes: [`
read-ron-no-rows = maze { $maze } has no `rows`
write-too-large = the file is beyond the limit of 256 MiB, so it would not open again

## How a file was read

note-judge-text = read as judge text, though a judge would not take { $quirks }
note-characters = read as a grid with { $wall } for wall and { $floor } for floor
note-moving-ai = read as a Moving AI map, with trees and water as wall
note-table-one-is-wall = read as a table with 1 for wall and 0 for floor
note-table-zero-is-wall = read as a table with 0 for wall and 1 for floor
note-table = read as a table with a cell for each square
note-thin-walls = read as a drawing with thin walls, each of which became a square
note-quoted = read as rows in quotes, without the code and comments around them
note-picture-enlarged = read as a picture of { $size } squares, with dark for wall and { $pixels } pixels to a square
note-picture-thin-walls = read as a picture of { $size } squares, with dark for wall and thin walls, each of which became a square
note-picture-pixels = read as a picture of { $size } squares, with dark for wall and a pixel to a square
note-gaps-became-doors = the two gaps in its border became S and E
note-no-doors = it has no S or E, and not exactly two gaps in its border, so it is a draft
note-stray-text = other text was left out, such as "{ $text }" on line { $line }
note-unknown-fields = read without the unknown fields { $fields }
quirk-byte-order-mark = a byte order mark
quirk-encoding = { $name } encoding
quirk-crlf = Windows line ends
quirk-line-ends = unusual line ends
quirk-invisible = invisible characters
quirk-ellipsis = … for three dots
quirk-full-width = full-width characters
quirk-spaces = unusual spaces
quirk-no-final-newline = a missing final newline
quirk-blank-lines = blank lines
quirk-indentation = indentation
quirk-trailing-blanks = trailing blanks
quirk-numbers = numbers written another way
quirk-lost-line-breaks = lost line breaks
quirk-title = a title
quirk-other-text = other text around the mazes
quirk-no-sizes = mazes without their sizes
quirk-joined-files = several files joined
quirk-no-count = a missing count line
quirk-spaced-squares = spaces between squares
quirk-spaced-and-blank-floor = spaces between squares and for floor
quirk-blank-floor = spaces for floor
quirk-lower-case = lower-case s and e
loss-title = the title
loss-names = the mazes' names
loss-notes = the notes
loss-comments = the comments
loss-unknown-fields = the unknown fields { $fields }
loss-stray-text = the other text, such as "{ $text }" on line { $line }

## Files and folders

system-error =
    { $kind ->
       *[other] { $text }
    }
standard-input = standard input
cannot-read = cannot read { $file }: { $cause }
cannot-write = cannot write { $file }: { $cause }
disk-is-folder = this is a folder, not a file
disk-folder-has-name = a folder has that name
disk-file-has-name = a file has that name
disk-not-ordinary = it is not an ordinary file
disk-read-only = the file is read-only
disk-no-folder = its folder does not exist
disk-folder-occupied = the folder is not empty; --force replaces it and all that it holds
disk-would-remove = replacing it would remove { $file }; name a new folder
disk-old-folder-moved = { $cause }; the old folder is now in { $folder }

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
generated-name = { $style }, seed { $seed }
generated-name-in-series = { $style }, seed { $seed }, no. { $number }
make-too-small = a maze is at least 3x3, not { $width }x{ $height }
make-side-too-short = S and E can share a side only if it is at least 5 squares long
make-over-a-million = { $count } mazes is beyond the limit of a million
make-file-too-large = { $count } mazes are too many: the file would be beyond the limit of 256 MiB
make-nothing-selected = select some squares inside the border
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

## Marking answers

answer-not-judge-form = a judge takes only three numbers with one space between them
answer-bad-cell = a cell is empty or is not a count
answer-negative = a count cannot be negative
answer-no-numbers = it has no numbers
answer-not-three =
    it has { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }, not 3
answer-incomplete = not all three counts are given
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

## Testing programs

verdict-accepted = Accepted
verdict-wrong-answer = Wrong answer
verdict-time-limit = Time limit
verdict-memory-limit = Memory limit
verdict-output-limit = Output limit
verdict-runtime-error = Runtime error
verdict-compile-error = Compile error
verdict-not-graded = Not graded
stage-building = Building
stage-suite = Running the built-in mazes
stage-random =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    } passed
stage-weak-spots = Looking for weak spots
stage-shrinking = Making the failing input smaller
stage-graded = { $done } of { $total } graded
stopped = stopped
summary-passed =
    it passed { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
summary-no-compile = it does not compile
summary-compile-error = it does not compile: { $error }
summary-no-main-class = no class has `public static void main(String[] args)`
summary-build-too-costly = building it took too much time, memory or space
summary-nothing-printed = it printed nothing
summary-wrong-line = line { $line } is wrong
summary-not-three-numbers = line { $line } is not just three numbers
summary-line-count =
    it printed { $lines } { $lines ->
        [one] line
       *[other] lines
    } for { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
summary-exit-code = it ended with exit code { $code }
summary-exit-error = it ended with exit code { $code }: { $error }
summary-right-but-exit-code = its answers are right, but it ended with exit code { $code }; a judge wants 0
summary-crashed = it crashed: { $crash }
summary-out-of-time = it did not finish within the limit of { $seconds } s
summary-out-of-memory = it needed more than { $megabytes } MB
summary-too-much-output = it wrote far too much
summary-sheet-wrong = { $correct } of { $total } correct; maze { $maze }: { $mark }
summary-no-file = it holds no file; links are not followed
summary-neither-program-nor-sheet = it is neither a program nor answers in plain text; unpack archives first
summary-not-a-program = it is not a program; to mark answer sheets, give the mazes that were set
crash-segmentation = a segmentation fault: an index out of range, or recursion without end
crash-access = an access violation: an index out of range
crash-stack = a stack overflow: recursion without end
crash-division = a division by zero
crash-aborted = it aborted
crash-signal = signal { $number }
crash-processes = it started more than { $most } processes or threads
remark-missing-return = a function ends without returning its value, so it works only unoptimised, as on old judges
remark-reads-file = it reads the file { $file }; a judge gives standard input and takes standard output
remark-writes-file = it writes the file { $file }; a judge gives standard input and takes standard output
remark-fragile-reading = it fails on input with { $forms }; a judge's input is usually clean
remark-crlf = Windows line ends (CRLF)
remark-sanitizer = it trips a sanitizer: { $finding }
remark-not-repeatable = it did not fail the same way again: look for a variable that is never set
remark-passes-alone = maze { $maze } passes on its own, so something is left over from an earlier maze
remark-chosen-file = of { $files } files, { $file } was graded
remark-surplus-answers =
    it has { $answers } { $answers ->
        [one] answer
       *[other] answers
    } too many
built-with-fallback = { $command } (a fallback: the usual build failed)
built-java = javac, main class { $class }
built-as-it-is = run as it is
run-no-scratch-folder = cannot make a scratch folder: { $cause }
run-cannot-start = cannot start { $program }: { $cause }
run-bad-command = the command cannot be run: { $errors }
run-not-a-program = cannot test { $file }: it is not C, C++, Java, Python or Rust source, or an executable; give a command that runs it (--run)
run-source-too-large = it is beyond the limit of 4 MiB of source
run-tool-missing = `{ $tool }` was not found; install { $package } and put it on the PATH
install-gcc = GCC (`apt install g++`; on Windows, MinGW-w64 from MSYS2)
install-jdk = a JDK (`apt install default-jdk`; on Windows, Eclipse Temurin)
install-python = Python 3 (`apt install python3`, or from python.org)
install-rust = Rust (from rustup.rs)
run-unconfined = programs cannot be confined on this system: they can read and change your files and use the network. Run only code that you trust, or use Linux 6.2 or later with Landlock
run-maze-breaks-rule = maze { $maze } breaks the rule { $rule }, so it cannot test a program. { $fault }

## Classes and reports

class-unreadable = cannot read the folder { $folder }: { $cause }
class-empty = there are no submissions in { $folder }
class-tally = { $accepted } of { $total } accepted
report-title = Grades
heading-student = Student
heading-verdict = Verdict
heading-mistake = Mistake
heading-detail = Detail
heading-input = Input
heading-expected = Expected
heading-output = Output
heading-messages = Messages
findings-note = Note: { $note }
findings-build = Build: { $recipe }

## Test data

coverage-caught = { $mistake }: caught by maze { $maze }
coverage-partly-caught = { $mistake }: caught by maze { $maze }, but not in every form
coverage-exact-duplicate = maze { $maze } is maze { $original } again
coverage-turned-duplicate = maze { $maze } is maze { $original } rotated or mirrored
filler-leaves-squares = Leaves squares behind for the next
filler-covers = Covers { $shapes }
filler-catches = Catches { $mistakes }
lack-sides = S { $start }, E { $exit }
lack-round-a-corner = S and E round a corner
lack-open-room = a large open room
lack-long-route = { $route } of { $least } or more
lack-small-after-large = a small maze after a large one
export-maze-breaks-rule = maze { $maze } breaks the rule { $rule }. { $fault }
export-named-maze-breaks-rule = maze { $maze } ("{ $name }") breaks the rule { $rule }. { $fault }

## The command line

cli-note = note:
cli-warning = warning:
cli-error = error:
cli-labelled = { $label } { $text }
cli-item = {"  "}{ $text }
cli-heading = { $title }:
cli-unknown-language = write en or zh
cli-cannot-print = cannot write the result: { $cause }
cli-no-such-file-or-command = { $file }: no such file or command; see `cornmaze --help`
cli-file-before-command = the command comes first, and then its files; see `cornmaze --help`
cli-no-window = this cornmaze was built without its window; `cornmaze --help` lists the commands
cli-two-standard-inputs = only one of the files can be standard input
cli-output-in-use = writing { $file } would replace a file that this command uses; give it another name
cli-unknown-ending = { $file }: the name must end in .ron, .txt, .in, .png, .svg or .pdf
cli-would-lose-part = { $file } holds more than can be written back; give the output another name
cli-breach = maze { $maze }: { $rule }: { $fault }
cli-breach-at = maze { $maze }, { $place }: { $rule }: { $fault }
cli-seed = seed { $seed }
cli-write-a-size = write the width and the height, as in 21x15
cli-write-counts = write left, right and shortest, as in 37,5,5
cli-write-seconds = write a number of seconds from 0 to 1000000, as in 2.5
cli-write-a-number = write a whole number from { $least } to { $most }
cli-zero-time-limit = --time-limit must be more than 0
cli-no-signal-handler = cannot listen for Ctrl+C: { $cause }
check-fits-alone = { $mark } (on its own this fits { $mistakes })
convert-routes-need-picture = --routes needs a picture: give -o a name that ends in .png, .svg or .pdf
convert-nothing-written = nothing was written; use --force, or write .ron, which takes any draft
convert-no-place = judge text has no place for { $losses }
convert-no-such-maze =
    there is no maze { $maze }: the input has { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
coverage-not-counted =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    } with a broken rule did not count, first maze { $first }
coverage-added =
    added { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
coverage-heading-added = Added
coverage-heading-caught = Caught
coverage-heading-missed = Missed
coverage-heading-lacks = Lacks
coverage-heading-duplicates = Duplicates
design-nothing-found = no maze was found
design-found = found { $counts }
design-missed = the target was not reached; the nearest maze has { $counts }
export-only-zip = { $file }: the only archive that can be written is .zip
export-refused = { $file }: { $cause } Nothing was written.
export-wrote =
    wrote { $files } { $files ->
        [one] file
       *[other] files
    } to { $place }
export-misses = these mazes miss { $mistakes }; see `cornmaze coverage --fill`
export-kattis-name = the Kattis tools want a name of only a-z and 0-9
generate-repeats = only { $different } different mazes were found at this size; the rest repeat
grade-may-be-work = { $file } may be a student's work; give the output another name
grade-not-graded = { $student } was not graded: { $cause }
validate-sound =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }, no broken rules
validate-not-judge-text = this is not judge text; `cornmaze convert` writes it
validate-line-differs = line { $line } is not as a judge would be given it; `cornmaze convert` writes it so

## Mistakes in the arguments

usage-unknown-argument = unexpected argument '{ $argument }'
usage-unknown-command = there is no command '{ $command }'
usage-missing = these arguments are required: { $arguments }
usage-no-value = '{ $argument }' needs a value
usage-bad-value = '{ $argument }' cannot be '{ $value }'
usage-repeated = '{ $argument }' can be given only once
usage-conflict = '{ $argument }' cannot be used with '{ $other }'
usage-not-understood = the arguments are not understood
usage-did-you-mean = did you mean { $suggestions }?
usage-see-help = For more information, try '--help'.

## Help. `help-COMMAND-ARGUMENT` describes an argument, and `help-any-ARGUMENT` one that several commands share.

layout-usage = Usage:
layout-commands = Commands
layout-arguments = Arguments
layout-options = Options
layout-default = { $help } [default: { $value }]
layout-values = { $help } [possible values: { $values }]
help-cornmaze = Design mazes, check homework and export judge data for POJ 3083, "Children of the Candy Corn"
help-cornmaze-file = A file to open in the editor
help-cornmaze-examples =
    Examples:
      cornmaze                            open the editor
      cornmaze solve week3.txt            print the three counts of each maze
      cornmaze test main.cpp              find the smallest maze that breaks a program
      cornmaze generate --size 21x15 -o sheet.pdf
      cornmaze export --format flat -o data.zip

    A file named - is standard input.
    Exit 0: all is well. 1: the thing examined falls short. 2: the job could not be done.
help-any-help = Print help
help-any-version = Print version
help-any-lang = The language, en or zh; also CORNMAZE_LANG [default: the system's on a terminal, English otherwise]
help-any-file = The mazes
help-any-json = Print JSON
help-any-size = Width and height, border included
help-any-output = Where to write: .ron, .txt, .in, .png, .svg or .pdf [default: judge text on standard output]
help-any-seed = Chooses the random mazes
help-any-input = Use these mazes instead of the built-in and random ones
help-any-time-limit = Processor time for one run [default: 1 for C, C++ and Rust, 3 otherwise]
help-any-memory-limit = Memory for one run
help-any-max-side = The longest side of the random mazes
help-help = Print this message or the help of a command
help-solve = Print "left right shortest" for each maze
help-solve-examples =
    Examples:
      cornmaze solve week3.txt > week3.ans
      cornmaze solve - --json < week3.txt

    A count that does not exist is printed as -. A broken rule other than size is named, with exit 1.
help-validate = List every rule that the mazes break
help-validate-any-size = Waive the judge's limit of 3 to 40 squares a side
help-validate-strict = Also demand the exact bytes that a judge would be given
help-validate-examples =
    Examples:
      cornmaze validate week3.ron
      cornmaze validate --strict 1.in
help-convert = Join mazes from files and write them in another format
help-convert-files = The mazes
help-convert-maze = Only this maze, counted from 1
help-convert-routes = Draw the routes and counts. A PDF then becomes the answer key
help-convert-force = Write judge text even if a maze breaks a rule
help-convert-examples =
    Examples:
      cornmaze convert week3.ron -o 1.in
      cornmaze convert a.txt b.txt -o both.ron
      cornmaze convert week3.ron -o worksheet.pdf
      cornmaze convert week3.ron --maze 2 --routes -o second.png
help-check = Mark someone's answers, and name the likely mistake
help-check-answers = A line for each maze, written in any usual way
help-check-exact = Be as strict about the form as a judge
help-check-examples =
    Examples:
      cornmaze check week3.txt my-answers.txt
      ./solution < 1.in | cornmaze check 1.in - --exact
help-test = Run a program, and show the smallest maze that breaks it
help-test-source = C, C++, Java, Python or Rust source, a folder of it, or an executable
help-test-run = A shell command instead. It can read only the files and folders that it names
help-test-seconds = How long to try random mazes after the built-in ones
help-test-save = Write the failing input here: .ron, .txt, .in, .png, .svg or .pdf
help-test-examples =
    Examples:
      cornmaze test main.cpp
      cornmaze test Main.java --seconds 20 --save failing.txt
      cornmaze test --run 'node solution.js'
help-grade = Grade a folder of programs or answer sheets
help-grade-folder = A file or a folder for each student
help-grade-seconds = Random mazes for each program: about what slow Python does in this time, the same for all
help-grade-output = Where to write the table
help-grade-report = Also write a page with each failing maze drawn
help-grade-examples =
    Examples:
      cornmaze grade week3/ -o grades.csv --report report.html
      cornmaze grade sheets/ --input week3.ron -o grades.csv

    Exit 1 if anyone is not accepted. Exit 2 if a compiler is missing; the others are still graded.
help-generate = Make random mazes
help-generate-style = The kind of maze
help-generate-style-backtracker = Long, winding corridors
help-generate-style-prim = Many short dead ends around a centre
help-generate-style-kruskal = Many short dead ends, evenly spread
help-generate-style-wilson = Every loop-free maze equally likely
help-generate-style-division = Long straight walls, by recursive division
help-generate-style-caves = Rounded open spaces
help-generate-style-rooms = Rooms joined by corridors
help-generate-style-spiral = Two arms that meet in the middle
help-generate-style-scattered = Loose walls on an open floor
help-generate-loops = The share of the walls between corridors to open
help-generate-start = The side for S [default: opposite E]
help-generate-exit = The side for E [default: opposite S]
help-generate-count = How many different mazes
help-generate-seed = Repeats an earlier run
help-generate-examples =
    Examples:
      cornmaze generate --size 21x15 --seed 7
      cornmaze generate --size 15x11 --style prim --loops 10 --count 30 -o class.pdf

    The same options and seed give the same mazes on every platform and in every release.
help-design = Search for the most confounding maze, or one with a chosen answer
help-design-maximize = The count to make as large as possible
help-design-maximize-both = The smaller of the two hands
help-design-counts = The answer that the maze must have
help-design-seconds = How long to search at most
help-design-seed = Where the search begins. How far it gets depends on the computer
help-design-examples =
    Examples:
      cornmaze design --size 40x40 --maximize both -o hard.ron
      cornmaze design --size 15x15 --counts 101,51,25

    An impossible target is refused with exit 2. One that is not reached gives the nearest maze and exit 1.
help-coverage = Say which mistakes some mazes would catch, and which they would miss
help-coverage-fill = Add a few mazes that close the gaps
help-coverage-output = Where to write the filled set [default: judge text on standard output, without the report]
help-coverage-examples =
    Examples:
      cornmaze coverage week3.ron
      cornmaze coverage week3.ron --fill -o stronger.ron

    Exit 1 if there are gaps. With --fill, the report is of the filled set.
help-export = Write test data that a judge imports
help-export-file = The mazes [default: the built-in suite]
help-export-format = The kind of package
help-export-format-flat = 1.in, 1.out and so on: Luogu, Hydro, QingdaoU, oj
help-export-format-kattis = The legacy problem package: Kattis, DOMjudge, Hydro
help-export-format-kattis-2025 = The 2025-09 problem package: BAPCtools
help-export-output = A folder, or a zip if the name ends in .zip
help-export-title = The problem's name
help-export-author = Who set it
help-export-time-limit = In whole seconds
help-export-force = Replace a folder that is not empty, and all that it holds
help-export-examples =
    Examples:
      cornmaze export --format flat -o data.zip
      cornmaze export week3.ron --format kattis -o cornmaze --title 'Corn Maze' --time-limit 2
help-completions = Print completions for a shell
help-completions-shell = The shell
help-completions-examples =
    Example:
      cornmaze completions bash > ~/.local/share/bash-completion/completions/cornmaze
help-desktop-entry = Print an entry for a Linux desktop's menu
help-desktop-entry-icon = Print its icon instead
help-desktop-entry-examples =
    Examples:
      cornmaze desktop-entry > ~/.local/share/applications/cornmaze.desktop
      cornmaze desktop-entry --icon > ~/.local/share/icons/hicolor/scalable/apps/cornmaze.svg

## The window: actions

group-files = Files
group-editing = Editing
group-tools = Tools
group-keyboard = Without a mouse
group-studying = Studying
group-mazes = Mazes
group-view = View
group-mouse = Mouse
with-key = { $label } ({ $key })
action-new = New
action-open = Open…
action-save = Save
action-save-as = Save as…
action-export = Export for a judge…
action-export-picture = Export a picture or worksheet…
action-recover = Recover unsaved work…
action-quit = Quit
action-undo = Undo
action-redo = Redo
action-cut = Cut
action-copy = Copy
action-copy-all = Copy all mazes
action-copy-answer = Copy the answer
action-paste = Paste
action-select-all = Select all
action-clear = Erase
action-cancel = Cancel, deselect
action-rotate-right = Rotate right
action-rotate-left = Rotate left
action-flip-horizontal = Flip left to right
action-flip-vertical = Flip top to bottom
action-invert = Invert
action-exchange-ends = Exchange S and E
action-fix-first = Fix the first broken rule
action-brush = Brush
action-eraser = Eraser
action-line = Line
action-rectangle = Rectangle
action-filled-rectangle = Filled rectangle
action-fill = Fill
action-select = Select
action-mirror-across = Mirror left and right
action-mirror-down = Mirror top and bottom
action-wall = Wall
action-floor = Floor
action-start = Start
action-exit = Exit
action-up = Go up
action-down = Go down
action-left = Go left
action-right = Go right
action-drag-up = Drag up
action-drag-down = Drag down
action-drag-left = Drag left
action-drag-right = Drag right
action-press = Paint; begin or end a shape
action-play = Play or pause
action-step-on = Step on
action-step-back = Step back
action-rewind = Back to S
action-stop = Show whole routes
action-faster = Faster
action-slower = Slower
action-watch-next = Choose the route to play
action-walk = Walk it yourself
action-quiz = Quiz: hide the counts
action-check-answers = Mark answers
action-check-program = Test a program
action-check-class = Grade a class
action-visits = Visits to each square
action-step-numbers = Step numbers
action-distance = Distance from S
action-unreachable = Unreachable floor
action-add-maze = Add a maze…
action-duplicate = Duplicate
action-rename = Rename
action-delete-maze = Delete the maze
action-previous-maze = Previous maze
action-next-maze = Next maze
action-move-up = Move up the list
action-move-down = Move down the list
action-resize = Resize…
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-fit = Fit to the window
action-grid = Grid
action-left-route = Left-hand route
action-right-route = Right-hand route
action-shortest-route = Shortest route
action-show-solve = Counts and rules
action-show-check = Check homework
action-show-make = Generate or design…
action-reroll = Generate another
action-help = Rules and keys

## The window: menus and bars

menu-file = File
menu-edit = Edit
menu-maze = Maze
menu-view = View
menu-check = Check
menu-help = Help
menu-language = Language
menu-recent = Open recent
menu-no-recent = Nothing yet
menu-examples = Examples
menu-all-examples = All the examples
menu-theme = Theme
follow-the-system = Follow the system
theme-light = Light
theme-dark = Dark
status-hint = Left button paints, right button erases. Drag S and E. F1 lists the keys.
status-visits =
    { $times ->
        [1] { $route } once
        [2] { $route } twice
       *[other] { $route } { $times } times
    }
status-click-gives = a { $button } gives { $counts }
status-selected = { $width } × { $height } selected
status-writing = Writing…
status-unsaved = Unsaved changes
status-saved = Saved
click = click
right-click = right-click
count-none = none
canvas-name = Maze canvas
notice-dismiss = Dismiss
document-title = Document title
copy-of-maze = { $name } copy
still-solving = The maze is still being solved. Try again in a moment.
fix-others-first = That cannot be fixed until the other broken rules are.
worker-panicked = cornmaze ran into a fault of its own and could not finish this: { $detail }
worker-panicked-title = Something went wrong

## The window: playback

playback-walk = Walk it
playback-left = Left
playback-right = Right
playback-race = Race
playback-speed = Speed
playback-speed-unit = {" "}/s
playback-speed-tip = Squares a second: drag or type ([ and ])
playback-place = Place on the route
playback-place-tip = Drag to any step
playback-hint = Play a route to watch why its count is what it is.
playback-parting = The mistaken route, in purple, and the right one part at { $place }. Esc hides it.
walk-hint = Walk with the arrow keys. Backspace takes a step back; Esc stops.
walk-arrived = You reached E in { $squares } squares.
walk-you = You
walk-you-so-far = You, so far

## The window: the Solve panel

tab-solve = Solve
tab-check = Check
tab-make = Make
solve-name = Name
solve-notes = Notes
solve-working = Solving…
solve-answer-quiz = Answer the quiz
solve-copy = Copy "{ $counts }"
solve-toggle-route = Show or hide: { $route }
solve-no-ends = There are no counts until the maze has exactly one S and one E.
solve-no-route = There are no counts, because no route leads from S to E.
solve-circling = A follower with no count circles for ever: the wall under its hand never comes to E.
solve-rules = Rules
solve-rules-hold = Every rule holds.
solve-rules-broken =
    { $rules } { $rules ->
        [one] rule
       *[other] rules
    } broken
solve-show-place = Show the place
solve-more-places = and { $places } more
fix-place-one = Fix: place one
fix-keep-one = Fix: keep one
fix-close-border = Fix: close the border
fix-open-walls = Fix: open the fewest walls
fix-move = Fix: move it to a legal square
fix-tip = One undo takes it back (F4 fixes the first rule)
layers = Layers
layer-visits = Visits
layer-steps = Steps
layer-distance = Distance
layer-cut-off = Cut off
figures = Figures
figure-dead-ends = Dead ends
figure-junctions = Junctions
figure-loops = Loops
figure-unreachable = Unreachable squares
figure-touches = { $route } touches
figure-share = { $percent }% of the floor

## The window: the Check panel

check-tab-answers = Answers
check-tab-program = Program
check-tab-class = Class
answers-too-long = { $kilobytes } kB, too long to show
answers-clear = Clear
answers-clear-tip = Start again with no answers
answers-hint =
    left right shortest
    37 5 5
answers-name = Your answers
answers-quiz = Quiz
answers-quiz-hint = hides counts until you answer
answers-for = For
answers-for-name = The mazes that the answers are for
answers-for-every-maze = Every maze, in order
this-maze = This maze
answers-mark = Mark
answers-mark-tip = Mark each count
answers-open-tip = Take the answers from a file
answers-exact = Exact
answers-unreadable = unreadable
answers-missing = missing
answers-row = Mark { $number }
program-file = File
program-choose = Choose a program…
program-choose-tip = C, C++, Java, Python, Rust or an executable. Or drop it on the window
program-or-run = or run
program-command-hint = a command
program-command = Command
program-command-tip = It can read only the files that it names
program-test = Test it
class-folder = Folder
class-choose = Choose a folder…
class-choose-tip = It holds a file or a folder for each student
class-grade = Grade
class-hint = Programs are built and run. To mark answer sheets too, choose this document's mazes.
class-click-a-student = Click a student to see what went wrong.
class-save-table = Save table…
class-save-table-tip = A CSV file for Excel
class-save-report = Save report…
class-save-report-tip = A web page with each failing maze drawn
class-sort-tip = Sort by this column
work-stop = Stop
work-stop-tip = Ends whatever is running
work-progress = Progress
work-choose-first = Choose what to run first
work-mazes-name = The mazes to test with
work-built-in = Built-in and random
work-seconds-tip = How long to try random mazes
findings-open = Open in the editor
findings-open-tip =
    Adds { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    } to the document
findings-maze-name = Breaks { $name }
findings-picture = The failing maze
field-mazes = Mazes
field-time = Time
field-seconds = Seconds
field-seconds-unit = {" "}s
field-size = Size
field-width = Width
field-height = Height
this-document = This document

## The window: the Make panel

make-tab-generate = Generate
make-tab-design = Design
generator-fill = Fill
generator-fill-name = What to fill
generator-new = A new maze
generator-selection = The selection
generator-around = Around my drawing
generator-style = Style
generator-sides = S, E
generator-start-side = The side for S
generator-exit-side = The side for E
generator-any-side = Any
place-top = Top
place-right = Right
place-bottom = Bottom
place-left = Left
place-centre = Centre
place-top-left = Top left
place-top-right = Top right
place-bottom-left = Bottom left
place-bottom-right = Bottom right
generator-loops = Loops
generator-loops-tip = The share of walls between corridors to open
generator-seed = Seed
generator-seed-tip = The same seed always gives the same maze
generator-reroll = Reroll
generator-select-first = Drag over the maze with the Select tool.
generator-working = Generating…
generator-preview = Preview
generator-apply = Apply
generator-apply-tip = One undo takes it back
button-add = Add
generator-add-tip = Add to the document
generator-cannot-add = Too many for one file, or still being made
generator-count-unit =
    {" "}{ $count ->
        [one] maze
       *[other] mazes
    }
generator-count = How many
generator-count-tip = All different, so that each student can have their own
button-replace = Replace
generator-replace-tip = Put it in place of the current maze
designer-goal = Goal
designer-exact = Exact counts
designer-counts = Counts
designer-from = From
designer-from-name = Start from
designer-from-nothing = Nothing
designer-from-selection = The selection only
designer-seconds-tip = How long to search at most
designer-search = Search
designer-search-tip = The best maze goes into the document as one undo step
designer-stop-tip = Keep the best so far
designer-searching = Searching. { $score }
designer-missed = Not reached. { $score }
designer-seed = Seed { $seed }
designer-best = The best maze
designer-plot = Score from { $first } to { $last }

## The window: dialogs

button-close = Close
button-cancel = Cancel
button-export = Export…
guide-problem = A maze has one S and one E on its border, not in a corner and not side by side. The rest of the border is wall, and E can be reached. A count is the squares stood on, with S, E and repeats. The left hand takes the first open way of left, ahead, right, back; the right hand, of right, ahead, left, back.
guide-paint = Paint
guide-paint-how = Left button
guide-erase-how = Right button
guide-line = Line from the last square
guide-line-how = Shift+click
guide-move = Move S or E
guide-move-how = Drag it
guide-pan = Pan
guide-pan-how = Space+drag, middle button
guide-zoom = Zoom
guide-zoom-how = Wheel, pinch
size-add-title = Add a maze
size-resize-title = Resize the maze
size-anchor = Keep
size-stays-closed = The border stays closed.
size-beyond-judge = The judge takes at most 40 a side.
size-resize = Resize
path-up = Up
path-up-tip = Up one folder
path-endings = The ending of the name decides the format: { $endings }.
path-choose = Choose
path-name = Name or path
picture-title = Export a picture or worksheet
picture-png = PNG, for slides and messages
picture-svg = SVG, sharp at any size
picture-pdf = PDF worksheet, with blanks for the counts
picture-every-maze = Every maze of the document
picture-with-routes = With routes and counts, as an answer key
package-title = Export for a judge
package-format = Format
package-one-file = One input file and its answers
package-flat = Flat: Luogu, Hydro, QingdaoU
package-kattis = Kattis: also DOMjudge, Hydro
package-kattis-2025 = Kattis 2025: BAPCtools
package-mazes-name = The mazes to export
package-suite = The built-in suite
package-as = As
package-as-name = A zip or a folder
package-zip = A zip
package-folder = A folder
package-problem-title = Title
package-author = Author
package-time-limit = Time limit
strength-title = How strong are the tests?
strength-suite = The suite catches every known mistake.
strength-working = Checking…
strength-tally = They catch { $caught } of { $all } mistakes.
strength-fill = Fill the gaps
strength-fill-tip = Adds a few mazes, as one undo step
strength-broken = { $maze } breaks a rule
strength-broken-tip = Fix or delete it before exporting
strength-missed = { $mistake }: not caught
strength-lacks = No maze has: { $shapes }
strength-lacks-tip = Strong tests have a maze of each kind
strength-duplicate-tip = A turned copy can still catch a bound that is wrong on one side

## The window: files

untitled = Untitled
waiting-for-dialog = Choose a file in the dialog
waiting-for-open = Opening…
leave-title = Save the changes to { $name }?
leave-text = They will be lost if you do not.
leave-save = Save changes
leave-discard = Discard changes
open-note = { $name } was { $note }.
open-refused = { $name } cannot be opened
open-salvage =
    Open the { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    } that could be read
paste-note = What you pasted was { $note }.
paste-refused = What you pasted cannot be read
pick-open = Open
pick-package-zip = Export the package
pick-package-folder = Choose an empty folder for the package
pick-answers = Open answers
pick-program = Choose a program
pick-class = Choose the class's folder
pick-table = Save the table
pick-report = Save the report
pick-picture = Export a picture
pick-worksheet = Export a worksheet
pick-save-as = Save as
pick-judge-text = Export input and answers
kind-zip = Zip archive
kind-csv = CSV table
kind-html = Web page
kind-png = PNG picture
kind-svg = SVG picture
kind-pdf = PDF document
kind-ron = cornmaze document
kind-judge-text = Judge text
occupied-title = { $name } is not empty
occupied-text = The package can go into a new folder inside it.
occupied-use-inner = Use a new folder inside
protected-title = { $name } will not be replaced
protected-text = The open mazes came from this file, and what would replace it is in another form.
protected-other-name = Choose another name…
replace-title = Replace { $names }?
replace-text = What is there now will be lost.
lossy-title = { $name } will not keep everything
lossy-judge-text =
    It will lose { $losses }.

    Judge text holds only the grids. A .ron file also keeps names, notes and a title.
lossy-ron =
    It will lose { $losses }.

    Saving under another name leaves this file as it is.
lossy-save-as-ron = Save as .ron…
lossy-save-anyway = Save anyway
changed-title = Another program changed { $name }
changed-text = Saving here would replace those changes with yours.
changed-overwrite = Overwrite
changed-reload = Drop my changes
unsaved-title = { $name } was not saved
unsaved-text =
    { $cause }

    Your work is still here.
unsaved-elsewhere = Save somewhere else…
exported = Wrote { $file }.
exported-with-warning = Wrote { $file }. But { $warning }.
exported-with-answers = Wrote { $file } and, beside it, { $answers }.
export-failed = Nothing was exported
export-broken-maze = "{ $maze }" breaks a rule. { $fault } Fix or delete it first.
export-name-taken = The answers go in the .ans file, so the input needs another name.
recovery-unavailable = Unsaved work will not survive a crash: { $folder }: { $cause }.
recovery-title = Recover unsaved work?
recovery-text = cornmaze ended before the changes to { $name } were saved.
recovery-text-and-more = cornmaze ended before the changes to { $name } were saved. Other work is waiting too: File, Recover unsaved work.
recovery-recover = Recover
recovery-delete = Delete it
recovery-nothing = No unsaved work was left behind.
recovery-taken = Another window has recovered that work.
recovery-done = Your work was recovered. Save it to keep it.
recovery-failed = The work cannot be recovered

## The window: when it cannot open

launch-no-display = there is no display to open the window on. Start cornmaze from a desktop or over `ssh -X`, or use the commands in `cornmaze --help`, which need none
launch-failed-on-linux =
    the window could not open. Check that the display is running, and that these are installed:
      apt install { $packages }
    The cause: { $cause }
launch-failed =
    the window could not open. It needs OpenGL 2.1 or later: update the graphics driver.
    The cause: { $cause }
