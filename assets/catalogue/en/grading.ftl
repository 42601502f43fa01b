## Grading a class

verdict-missing = Missing
stage-explained = Marks are done; { $done } of { $total } explained
summary-no-own-mazes = the assignment has no worksheet for this student
summary-nothing-handed-in = nothing was handed in
caution-fits-classmate = the answers to { $fitting } of { $total } mazes fit the worksheet of { $classmate }
unread-picture = { $file } is a picture, which was not read
unread-pdf = { $file } is a PDF, which was not read
unread-document = { $file } is a kind of document that is not read
unread-language = { $file } is in { $language }, which cornmaze does not run
unread-file = { $file } could not be read ({ $cause })
loose-ends = { $things }. On what was marked, it would earn { $percent }% ({ $result })
loose-untried = { $programs } more of the programs were not tried
loose-source = { $file } was not built with the program
loose-code-in-text = the code was taken from the text of { $file }, perhaps not all of it
loose-program = { $file } is a program, which was not run
loose-sheet = { $file } has answers too ({ $score })
loose-pictures-in = the pictures in { $file } were not read
loose-other-file = { $file } was not marked, and has a right count that is otherwise lost
loose-lines =
    a right count stands on { $count ->
        [one] line
       *[other] lines
    } { $lines }, but was not read as an answer
loose-misplaced = the answer that was taken for maze { $maze } is right for maze { $other }
wrong-key = the { $sheets } answer sheets fit these mazes no better than chance, so none has a score; this is probably another week's key
unread-past-limit = the files before it have more than { $mebibytes } MiB of text
loose-look = look at this: { $things }
marks-damaged = { $file } is damaged, so the work is marked again
student-has-left = this student has left the class
