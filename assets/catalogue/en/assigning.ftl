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
read-assignment = this is a class's assignment, with different mazes for each student; grade the class against it, or open one student's mazes from the "students" folder beside it
assign-no-mazes = there are no mazes to set
assign-too-much = a whole class may have at most { $mazes } mazes and { $squares } squares; set fewer or smaller mazes
assign-same-answers = mazes of this size and like difficulty do not allow different answers on every sheet (students: { $students }; different sets of answers: { $different }); set larger mazes, or more of them
assign-no-font = no font on this computer can set { $texts }; install one that can, and set the homework again
assign-needs-a-folder = homework is several files; give -o the name of a folder
assign-folder-in-use = { $folder } already holds homework, which is needed to grade it; name another folder, or replace it with --force
assign-wrote =
    wrote the sheets and key for { $students } { $students ->
        [one] student
       *[other] students
    } to { $folder }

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

help-assign = Give each student their own mazes, with sheets to print and a key
help-assign-file = Your mazes. Each student gets a variant of each, with its name and notes
help-assign-size = Make new mazes instead, of this width and height
help-assign-count = How many new mazes each student gets
help-assign-style = The kind of new maze
help-assign-seed = Repeats an earlier run
help-assign-roster = The class's numbers and names: .csv, .xlsx, .xls or .ods
help-assign-output = The folder for assignment.ron, the sheets and the key
help-assign-force = Replace the homework that is in the folder
help-assign-examples =
    Examples:
      cornmaze assign --size 15x11 --count 4 --roster class.xlsx -o week3
      cornmaze assign mazes.ron --roster class.csv --paper letter -o week4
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
homework-there-text = Once it is replaced, sheets that you have handed out can no longer be graded.
homework-other-folder = Choose another folder…
pages-paper = Paper
pages-paper-name = The size of the paper
pages-layout = Layout
pages-layout-name = Mazes on a page
pages-as-many-as-fit = As many as stay legible
pages-mazes = { $mazes } to a page
roster-left-out = not taken for students: { $rows }
roster-row-starting = { $row } ({ $text })
roster-sheet = the worksheet “{ $sheet }”
