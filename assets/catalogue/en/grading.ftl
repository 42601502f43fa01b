## Grading a class

verdict-missing = Missing
stage-explained = Marks are done; { $done } of { $total } explained
summary-fixed-output = it prints the same answers whatever the mazes are
summary-no-own-mazes = the assignment has no sheet for this student
summary-nothing-handed-in = nothing was handed in
caution-fits-classmate = the answers to { $fitting } of { $total } mazes fit the sheet of { $classmate }
