## Setting homework

rows-not-a-table = this is neither a CSV file nor a workbook that can be read; save it as .xlsx or CSV, without a password
rows-web-page = this is a web page or XML, whatever its name says; open it in a spreadsheet and save it as .xlsx
rows-too-many = it has more than { $most } cells or { $mebibytes } MiB of text
roster-row = row { $row }
roster-row-of-sheet = row { $row } of { $sheet }
roster-empty = it lists no students
roster-repeated-id = the student number { $id } is also in { $first }
roster-repeated-name = { $name } is also in { $first }; add a column of student numbers to tell them apart
roster-rounded-id = a spreadsheet has rounded the student number to { $id }; use the original list, or one saved as .xlsx
read-assignment = this is a class's assignment, with different mazes for each student; open its folder in the Class workspace, or open one student's mazes from the "students" folder beside it
assign-no-mazes = there are no mazes to set
assign-too-much = a whole class may have at most { $mazes } mazes and { $squares } squares; set fewer or smaller mazes
assign-same-answers = mazes of this size and like difficulty do not allow different answers on every worksheet (students: { $students }; different sets of answers: { $different }); set larger mazes, or more of them
assign-no-font = no font on this computer can set { $texts }; install one that can, and set the homework again
assign-needs-a-folder = homework is several files; give -o the name of a folder
assign-folder-in-use = { $folder } already holds homework; name another folder, change that homework with --homework, or replace it with --force

## Printing

paper-a4 = A4
paper-letter = Letter
worksheet-crowded = the squares are under 4 mm, which is hard to count by hand; put fewer mazes on a page
worksheet-large-mazes = the squares are under 4 mm, which is hard to count by hand; smaller mazes print better
worksheet-notes-cut = some notes are too long for their place on the page, and are cut short
key-order = Each answer is: left hand, right hand, shortest.
key-student = Student
convert-pages-need-pdf = --paper and --per-page need an output that ends in .pdf

## Help

help-assign = Set homework: mazes of their own for each student, or a program
help-assign-file = Your mazes. Each student gets a variant of each, with its name and notes. With --program, programs are tested on them
help-assign-size = Make new mazes instead, of this width and height
help-assign-count = How many new mazes each student gets
help-assign-style = The kind of new maze
help-assign-seed = Repeats an earlier run
help-assign-roster = The class's numbers and names: .csv, .xlsx, .xls or .ods, or the folder of an earlier homework
help-assign-output = The homework's folder
help-assign-force = Replace the homework that is in the folder
help-assign-examples =
    Examples:
      cornmaze assign --size 15x11 --count 4 --roster class.xlsx -o week3
      cornmaze assign mazes.ron --roster class.csv --paper letter -o week4
      cornmaze assign --program --due 2027-03-15 --roster week4 -o week5
      cornmaze assign --homework week3 --roster changed.xlsx
help-any-paper = The PDF's paper [default: a4]
help-any-per-page = Mazes on a page of the PDF [default: as many as stay legible]

## The window

action-set-homework = Set homework…
homework-title = Set homework
homework-class = Class
homework-roster = Choose the roster…
homework-roster-tip = A CSV file or a workbook with the students' numbers and names.
homework-students =
    { $students } { $students ->
        [one] student
       *[other] students
    }
homework-each-gets = Each student gets
homework-new = New mazes
homework-like-all = Variants of this document's mazes ({ $mazes })
homework-like-chosen = Variants of the chosen mazes ({ $mazes })
homework-like-tip = A few squares differ, and so do the answers. Names and notes are printed
homework-count = Mazes for each student
homework-printing = Printing
homework-pick-first = Next…
homework-write = Save to a folder…
homework-pick-roster = Choose the class's roster
homework-pick-folder = Choose a folder for the homework
homework-there-title = { $name } already holds homework
homework-there-text = Once it is replaced, worksheets that you have handed out no longer fit its key.
homework-other-folder = Choose another folder…
pages-paper = Paper
pages-paper-name = The size of the paper
pages-layout = Layout
pages-layout-name = Mazes on a page
pages-as-many-as-fit = As many as stay legible
pages-mazes = { $mazes } to a page
roster-left-out = not taken for students: { $rows }
roster-row-starting = { $row } ({ $text })
roster-sheet = the tab “{ $sheet }”
roster-dropped = marked as dropped: { $students }
assignment-damaged = the file is damaged at line { $line }
class-cannot-encode = cornmaze could not put it into this kind of file
assign-write-a-date = write the date as 2027-03-15, or with a time as 2027-03-15 18:00
assign-no-loops = without loops, the two hands' counts have the same sum in most mazes, so a student need trace only one hand
assign-records-kept = the work and the marks of the homework that was replaced are kept in { $folder }
assign-roster-conflict = nothing was changed, since the roster's numbers and names disagree with the homework's ({ $rows })
assign-other-class = nothing was changed, since the roster has none of this homework's students
assign-added = added: { $students }
assign-dropped = dropped: { $students }
assign-same-students = no student was added or dropped
assign-sheets-left = sheets.pdf is from an earlier release, and was left as it is; the "students" folder has each new worksheet
homework-due-on = due { $date }
homework-not-there = { $folder } holds no homework; a homework's folder has assignment.ron
homework-has-download = the homework has { $name } already
homework-same-names = two of the files are called { $file }; add their folder instead
homework-cannot-copy = cannot copy { $file } into the homework: { $cause }
homework-kept-in = the work, the marks and your decisions are kept in { $folder }
homework-has-student = the roster has { $student } already
homework-printed-again = the worksheets and the key were written again, with the same mazes
help-assign-loops = The share of the walls between corridors to open. With none, one hand's count follows from the other's
help-assign-program = The homework is a program
help-assign-homework = Change this homework. With --roster, students are added and dropped, and no one else's worksheet changes
help-assign-title = The title on worksheets and feedback pages
help-assign-due = The last day for handing in, as in 2027-03-15 or "2027-03-15 18:00"
help-assign-instructions = Words to print above the mazes
help-assign-routes = Also draw each student's routes in the key
help-any-points = Full marks [default: 100]
help-any-weights = How the left hand, the right hand and the shortest route share the points [default: 1,1,1]
help-any-slip-cost = What a program's slip of form costs [default: 10]
help-any-late-cost = What lateness costs [default: 0]
help-any-mistake-cost = What a named mistake costs in place of the counts that it spoils, as in counts-moves=20. ID=none takes that back
help-any-class-memory-limit = Memory for one run [default: 256]
help-any-class-max-side = The longest side of the random mazes [default: 40]
help-any-class-max-mazes = The most mazes in one run. Your own mazes are run as they are [default: 200]
help-any-class-seconds = Random mazes for each program: about what slow Python does in this time, the same for all [default: 1]
help-grade-homework = The homework's folder. The download is added to it; without one, the saved marks are written
homework-name = Title
homework-name-hint = Week 3: following walls
homework-due = Due
homework-due-hint = Such as 2027-03-15 18:00
homework-instructions = Instructions
homework-same-roster = The same as for { $title }
homework-hand-in = Students hand in
homework-kind-paper = Counts
homework-kind-program = A program
homework-tested-on = Programs are tested on
homework-built-in = The built-in and random mazes
homework-own-all = This document's mazes ({ $mazes })
homework-own-chosen = The chosen mazes ({ $mazes })
homework-program-hint = Nothing is printed. The time and memory limits are under Settings, once the homework is open.
homework-loops-tip = The share of walls between corridors to open. With none, one hand's count follows from the other's
homework-routes = Draw the routes in the key
