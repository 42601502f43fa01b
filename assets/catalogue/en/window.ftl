## The window: actions

group-files = Files
group-editing = Editing
group-tools = Tools
group-keyboard = Without a mouse
group-studying = Studying
group-mazes = Mazes
group-view = View
group-mouse = Mouse
key-arrow = { CAPITALIZED($way) }
with-key = { $label } ({ $key })
action-new = New
action-open = Open…
action-save = Save
action-save-as = Save as .ron or judge text…
action-export = Export for a judge…
action-export-picture = Export a picture, worksheet or book…
action-export-animation = Export the playback as a GIF…
action-ellipse = Ellipse
action-filled-ellipse = Filled ellipse
action-lock-squares = Lock squares
action-larger-brush = Larger brush
action-smaller-brush = Smaller brush
action-border-lock = Lock the border
action-flips = What each flip would do
action-sort-left = Sort by left hand
action-sort-right = Sort by right hand
action-sort-shortest = Sort by shortest
action-rulers = Rulers
action-trace = Choose a picture to trace…
action-stop-tracing = Remove the traced picture
action-list-panel = Show or hide the list of mazes
action-side-panel = Show or hide the right panel
action-present = Presentation
action-show-tune = Tune the counts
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
action-choose-compiler = Choose a compiler…
action-copy-link = Copy a link to the selected mazes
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
action-show-check = Check my answers
action-show-make = Generate or design…
action-reroll = Generate another
action-help = Rules and keys

## The window: menus and bars

menu-file = File
menu-edit = Edit
menu-maze = Maze
menu-view = View
menu-help = Help
menu-language = Language
menu-recent = Open recent
menu-no-recent = Nothing yet
menu-examples = Examples
menu-all-examples = All the examples
menu-theme = Theme
menu-tracing = Tracing
menu-panels = Panels
brush-size = Brush size
brush-size-tip = Brush size, in squares (+ and -)
status-working = Working…
status-border-locked = the border is locked; K unlocks it
status-masked = outside the selection; Esc lets go of it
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
playback-parting = The mistaken route, in purple, and the right one part at { $place }. Esc hides it.
playback-too-large = Above 128x128 the search is not shown, only the route that it finds.
queue-tally = { $waiting } waiting, { $taken } taken
queue-columns = (row, column) count
queue-more = and { $squares } more
legend-one-visit = One visit by the routes shown
legend-many-visits = Six or more
legend-steps = { $route }: its count on each square
legend-no-route = Show a route to number its steps
legend-near = S is 1
legend-far = The farthest square is { $count }
legend-too-large = Flips are worked out up to 128x128
legend-flips = { $route } after a flip
legend-longer = Longer
legend-shorter = Shorter
legend-cuts-off = No route
legend-proposal = Proposed:
legend-in-hand = Being taken
legend-waiting = Waiting
legend-done = Taken
legend-zoom-in = Zoom in for numbers
legend-cut-off = S cannot reach it
walk-hint = Walk with the arrow keys. Backspace takes a step back; Esc stops.
walk-arrived = You reached E in { $squares } squares.
walk-you = You
walk-you-so-far = You, so far

## The window: the Solve panel

tab-solve = Solve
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
layer-flips = Flips
figures = Figures
figure-dead-ends = Dead ends
figure-unreachable = Unreachable squares
figure-touches = { $route } touches
figure-share = { $percent }% of the floor

## The window: the Check panel

answers-too-long = { $kilobytes } kB, too long to show
answers-clear = Clear
answers-clear-tip = Start again with no answers
answers-hint = left right shortest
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
program-choose = Choose a program…
program-choose-tip = C, C++, Java, Python, Rust or an executable
or-drop-it = { $tip }, or drop it on the window.
program-command-hint = such as node solution.js
program-command = Command
program-command-tip = It can read only the files that it names
program-test = Test it
program-paste = Paste code
program-run = A command
program-watch = Test again when it is saved
program-settings = Settings
program-old = This result is from an earlier test.
pasted-name = Your code
pasted-hint = Paste your program here, then press Test it
pasted-language = Language
pasted-language-name = The language of the code
pasted-unknown = The language was not recognised. Choose it above.
source-show = Show the source
source-edit = Edit the code
source-place = { $file }, line { $line }
source-declared = Declared in { $file }, line { $line }
source-show-fix = Show the fix
source-hide-fix = Hide the fix
class-choose = Choose a folder…
class-choose-tip = It holds a file or a folder for each student
class-grade = Mark
class-sort-tip = Sort by this column
work-stop = Stop
work-stop-tip = Ends whatever is running
work-progress = Progress
work-choose-first = Choose what to run first
work-mazes-name = The mazes to test with
work-built-in = Built-in and random
work-seconds-tip = How long to try random mazes
work-seconds-after = on random mazes
work-hint-time = Hints
work-hint-time-tip = How long to try small edits, to find the faulty line
work-hint-time-after = to find the line
findings-open = Add it to my mazes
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
generator-seed = Seed
generator-seed-tip = The same seed always gives the same maze
generator-reroll = Reroll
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
designer-add-nearest = Add the nearest as a new maze
designer-seed = Seed { $seed }
designer-best = The best maze
designer-plot = Score from { $first } to { $last }
target-count = Wanted: { $route }
target-any = Any
target-any-name = Any: { $route }
tuner-intro = This maze has { $counts }. You want:
tuner-hidden = The quiz is hiding this maze's counts.
tuner-find = Find the fewest changes
tuner-met = The maze already has these counts
tuner-flips = Show what each flip does to
tuner-result =
    Change { $squares } { $squares ->
        [one] square
       *[other] squares
    } for { $counts }
tuner-seeking = Searching…
tuner-seeking-fewer = Reached. Looking for fewer…
tuner-fewest = No fewer will do with these settings.
tuner-reached = Reached.
tuner-impossible = There is no way, or no other way, with these settings and the squares that are free.
tuner-missed = Not reached in this time.
tuner-accept = Accept
tuner-another = Another
tuner-discard = Discard
tuner-unlock = Unlock all
tuner-lock-hint = Drag over squares to add them to the drawing, which never changes. Drag again to free them.
tuner-selection = Only the selection may change.
speller-word = Word
speller-word-name = The word to spell
speller-hint = A space breaks it
speller-logo = Picture…
speller-logo-tip = Choose a picture
speller-scale = Scale
speller-across = Across
speller-down = Down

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
path-endings = { $kind }: end the name with { $endings }
path-choose = Choose
path-name = Name or path
path-download = Download as
picture-title = Export a picture, worksheet or book
picture-png = PNG, for slides and messages
picture-svg = SVG, sharp at any size
picture-pdf = PDF worksheet, with blanks for the counts
picture-gif = GIF of a playback, for slides
picture-copy = Copy as a picture
picture-copied = The picture is on the clipboard.
picture-play = Play
picture-play-name = What to play
picture-routes = Routes
picture-routes-name = Routes to draw
picture-no-routes = None
picture-shown-routes = Those that are showing
picture-any-width = To suit the mazes
picture-pixels = { $pixels } pixels wide
picture-width-name = The picture's width
picture-drawing = Drawing…
picture-no-preview = the picture is too tall for a preview
scope-name = Which mazes
scope-chosen =
    { $mazes ->
        [one] The selected maze
       *[other] The { $mazes } selected mazes
    }
scope-all = All
dropped-title = What is { $name } for?
dropped-text = A picture of a maze can be opened. A logo can have a maze grown around it, or be traced.
dropped-open = Open
dropped-logo = Grow a maze
dropped-trace = Trace
pick-logo = Choose a picture
kind-gif = GIF animation
picture-every-maze = Every maze of the document
picture-with-routes = All three, as an answer key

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
pick-package = Export the package
pick-package-folder = Choose an empty folder for the package
pick-answers = Open answers
pick-program = Choose a program
pick-class = Choose the class's folder
pick-table = Save the scores
pick-report = Save the report
pick-picture = Export a picture
pick-worksheet = Export a worksheet
pick-save-as = Save as
pick-judge-text = Export input and answers
kind-xml = XML file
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
recovery-text = cornmaze ended before these changes were saved. What you leave here stays under File > Recover unsaved work.
recovery-recover = Recover
recovery-delete = Delete it
recovery-delete-name = Delete the changes to { $name }
recovery-deleted = Deleted
recovery-later = Not now
recovery-thumbnail = The maze that was being edited in { $name }
recovery-mazes =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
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

## In a browser

needs-desktop = Testing programs, setting homework and marking a class need the desktop program of cornmaze. This page cannot run programs or open folders.
paste-with-keys = In a browser, paste with Ctrl+V.
browser-refused = the browser says “{ $cause }”
page-description = The maze editor. Left hand, right hand and shortest route: { $counts }
page-failed = cornmaze cannot start here: { $cause }. It needs a browser with WebGL turned on.
page-crashed = cornmaze has stopped because of a fault of its own. Reload the page to get your unsaved work back. { $cause }
link-copied = The link was copied. It opens { $mazes ->
        [one] this maze
       *[other] these { $mazes } mazes
    } for anyone who can reach this page.
link-refused = The link cannot be opened
link-damaged = the link may have been cut short: { $cause }
link-too-large = a link can hold { $squares } squares at most; save these mazes as a file
link-needs-page = only the editor in a browser can make a link
group-workspaces = Workspaces
workspace-mazes = Mazes
workspace-program = Program
workspace-class = Class
menu-all = Menu
tab-answers = Answers
drawer-list = List
drawer-tools = Draw
action-save-quiz = Save a copy as a quiz…
action-copy-quiz-link = Copy a link that opens as a quiz
pick-quiz = Save a copy as a quiz
exported-quiz = Wrote { $file }. It opens as a quiz, with the counts hidden.
quiz-is-on = A quiz is on
quiz-closes-workspace = Results here could give its answers away.
quiz-end = End the quiz
quiz-hint = Each maze's counts are hidden until you answer it. Nothing can be changed meanwhile.
quiz-needs-a-line-each = { $mazes ->
        [one] give one line with three counts: left, right and shortest
       *[other] give one line for each of the { $mazes } mazes, or answer this maze alone
    }
refused-in-quiz = That waits until the quiz is over. Q ends it.
refused-in-presentation = That waits until the presentation is over. F11 ends it.
status-read-only = A click points at a square. The arrow keys step along the route and through the mazes.
notice-open = Open it
notice-folder = Open its folder
notice-cannot-open = { $path } cannot be opened: { $cause }.
playback-play = Play
playback-pause = Pause
marks-yours = Yours
marks-right = Correct
marks-perhaps = Perhaps: { $mistake }
program-empty-title = Test a program
program-empty = cornmaze finds a small maze that breaks your program, and the line that is most likely at fault. Choose a source file
program-result = Result
program-source = Source
findings-among = The failing maze, number { $number } of { $mazes } in the input
findings-wrong-numbers = it printed { $given }, and the answer is { $expected }
dropped-table = A table can be the list of students, or a form's export that holds their work.
dropped-roster = The roster
dropped-work = The class's work
strength-sides = The sides of S and E: { $had } of 16 pairs
strength-start-side = S { $side }
strength-exit-side = E { $side }
link-to-copy = Copy this link:
page-cannot-copy = a browser lets only https:// pages and local files use the clipboard
page-downloaded = { $file } was sent to your downloads. This browser keeps a copy too, until you open other mazes.
page-playing = { $description }. Playback, step { $step }
recovery-behind = An older copy
recovery-behind-text = Your last changes could not be kept, so this copy lacks them.
loss-quiz = the setting that opens it as a quiz
