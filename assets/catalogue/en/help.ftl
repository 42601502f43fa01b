## Help. `help-COMMAND-ARGUMENT` describes an argument, and `help-any-ARGUMENT` one that several commands share.

layout-usage = Usage:
layout-commands = Commands:
layout-arguments = Arguments:
layout-options = Options:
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
      cornmaze export --format hydro -o cornmaze.zip

    A file named - is standard input.
    Exit 0: all is well. 1: the thing examined falls short. 2: the job could not be done.
help-any-help = Print help
help-any-version = Print version
help-any-lang = The language, en or zh; also CORNMAZE_LANG [default: the system's on a terminal, English otherwise]
help-any-file = The mazes
help-any-json = Print JSON
help-any-size = Width and height, border included
help-any-output = Where to write: .ron, .txt, .in, .png, .svg, .pdf or .gif [default: judge text on standard output]
help-any-seed = Chooses the random mazes
help-any-input = Use these mazes instead of the built-in and random ones
help-any-time-limit = Processor time for one run [default: 1 for C, C++ and Rust, 3 otherwise]
help-any-memory-limit = Memory for one run
help-any-max-mazes = The most mazes in one run. An --input file is run as it is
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
help-convert-play = What a GIF plays [default: race]
help-convert-play-shortest = The breadth-first search
help-convert-play-race = All three routes at once
help-convert-width = The picture's width
help-convert-force = Write judge text even if a maze breaks a rule
help-convert-examples =
    Examples:
      cornmaze convert week3.ron -o 1.in
      cornmaze convert a.txt b.txt -o both.ron
      cornmaze convert week3.ron -o worksheet.pdf
      cornmaze convert week3.ron --maze 1 --play shortest -o search.gif
      cornmaze convert week3.ron --maze 2 --routes -o second.png
help-check = Mark someone's answers, and name the likely mistake
help-check-answers = A line for each maze, written in any usual way
help-check-exact = Be as strict about the form as a judge
help-check-examples =
    Examples:
      cornmaze check week3.txt my-answers.txt
      {"."}/solution < 1.in | cornmaze check 1.in - --exact
help-test = Run a program, and show the smallest maze that breaks it
help-test-source = C, C++, Java, Python or Rust source, a folder of it, or an executable
help-test-run = A shell command instead. It can read only the files and folders that it names
help-test-seconds = How long to try random mazes after the built-in ones
help-test-save = Write the failing input here: .ron, .txt, .in, .png, .svg, .pdf or .gif
help-test-hint-seconds = How long to try small edits, to find the faulty line
help-test-show-fix = Also show the edit that makes the program pass
help-test-walks = Show the program's own walks even if it is accepted, on the last maze of --input
help-test-watch = Test again whenever the program is saved, until Ctrl+C
help-test-examples =
    Examples:
      cornmaze test main.cpp
      cornmaze test Main.java --seconds 20 --save failing.txt
      cornmaze test --run 'node solution.js'
help-grade = Mark a class's programs or answer sheets
help-grade-folder = A platform's download, a form's export, or a folder with a file or a folder for each student
help-grade-roster = The class list, as CSV or xlsx. It shows who is missing
help-grade-input = Use these mazes instead of the built-in and random ones. With assignment.ron, each student's own
help-grade-marks-only = Stop at the marks, without looking for mistakes and suspect lines
help-grade-unconfined = Run the students' programs even where they cannot be kept in a sandbox
help-grade-no-cache = Run every program again, and forget its earlier result
help-grade-points = Full marks [default: the gradebook's, or the homework's, or 100]
help-grade-gradebook = Moodle's grading worksheet or Canvas's gradebook. The output is a filled-in copy
help-grade-column = The Canvas assignment to fill in, or to add [default: the only empty one]
help-grade-feedback = Also write a private page for each student, into a folder or into a zip that Moodle takes
help-grade-hint-seconds = How long to try small edits on each failing program, to find the faulty line
help-grade-output = Where to write the table
help-grade-report = Also write a page about the whole class, with each failing maze drawn
help-grade-examples =
    Examples:
      cornmaze grade download.zip --homework week3 -o grades.xlsx --feedback feedback.zip
      cornmaze grade submissions/ -o grades.csv --report report.html
      cornmaze grade sheets/ --input week3.ron -o grades.csv
      cornmaze grade download.zip --roster roster.xlsx -o grades.xlsx --feedback pages/
      cornmaze grade download.zip --gradebook canvas.csv --column hw3 -o upload.csv

    Exit 1 if anyone is not accepted. Exit 2 if a compiler is missing; the others are still graded.
help-generate = Make random mazes
help-generate-style = The kind of maze
help-generate-text = A word to grow the maze around. A space starts a new line
help-generate-picture = A logo to grow the maze around
help-generate-scale = How much of the maze the word or picture may span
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
      cornmaze generate --size 40x40 --text MAZE -o word.png
      cornmaze generate --size 61x61 --shape pumpkin.png -o pumpkin.svg
      cornmaze generate --hide-text CORN -o secret.ron
      cornmaze generate --difficulty 1-5 --count 8 --book -o book.pdf
      cornmaze generate --size 15x11 --style prim --loops 10 --count 30 -o class.pdf

    The same options and seed give the same mazes on every platform and in every release.
help-design = Search for the most confounding maze, or one with a chosen answer
help-design-maximize = The count to make as large as possible
help-design-file = A maze to start from. It changes in as few squares as can be found
help-design-maze = Which maze of the file, counted from 1
help-design-maximize-both = The smaller of the two hands
help-design-counts = The answer that the maze must have. A count may be "any"
help-design-seconds = How long to search at most
help-design-seed = Where the search begins. How far it gets depends on the computer
help-design-examples =
    Examples:
      cornmaze design --size 40x40 --maximize both -o hard.ron
      cornmaze design --size 15x15 --counts 101,51,25
      cornmaze design maze.txt --counts 141,any,55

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
help-export-format-hydro = Hydro: both statements, and subtasks
help-export-format-fps = One XML file: HUSTOJ, QingdaoU
help-export-format-luogu = Luogu: tests with points, and the statements beside them
help-export-format-dmoj = DMOJ: the problem's folder, with subtasks
help-export-format-kattis = The legacy problem package: Kattis, DOMjudge
help-export-format-kattis-2025 = The 2025-09 problem package: BAPCtools
help-export-format-flat = Only 1.in, 1.out and so on
help-export-output = A folder, a zip if the name ends in .zip, or an .xml file for fps
help-export-statement = Your own story, in Markdown. The rules, input and output are added to it
help-export-title = The problem's name. Without it, the one saved in FILE, or else Corn Maze
help-export-author = Who set it. Without it, the one saved in FILE, or else cornmaze
help-export-time-limit = In whole seconds. Without it, the limit saved in FILE, or else 1
help-export-force = Replace a folder that is not empty, and all that it holds
help-export-examples =
    Examples:
      cornmaze export --format hydro -o cornmaze.zip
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
help-any-encoding = The encoding of files that are not Unicode, such as gbk or windows-1251 [default: a guess, which is named]
help-any-quiet = Print no notes and no progress. Results, warnings and errors still appear
help-any-color = When to use colour. With auto, only a terminal gets it, unless NO_COLOR is set
