## Returning grades

ruling-replaces = the teacher set the score, in place of { $earned }
ruling-gives = the teacher set the score
ruling-comment = teacher's comment: { $comment }
report-scores = Scores
report-score = Score
report-averages =
    { $students } { $students ->
        [one] score
       *[other] scores
    } out of { $points }: mean { $mean }, median { $median }, lowest { $lowest }, highest { $highest }
report-mistakes = Commonest mistakes
report-other-wrong-answer = Wrong answer, with no named mistake
report-late = late
report-similar-to = similar to { $students }
report-alike = Programs that are alike (pairs shown: { $shown } of { $pairs })
report-alike-caution = Names, comments and layout are ignored, and so is code that much of the class has. Being alike is no proof of copying, and changes no mark.
report-pair = { $first } and { $second }: { $percent }% alike
feedback-title = Feedback for { $student }
feedback-late = It was handed in late.
feedback-overruled = Your teacher set this score.
feedback-comment = Your teacher's comment
feedback-left-to-teacher = this work could not be marked automatically, so your teacher will look at it
feedback-marked-by-teacher = this work was not marked automatically
feedback-not-ours = a file that is not cornmaze's feedback has that name
feedback-left-over =
    the folder also has { $pages } { $pages ->
        [one] page
       *[other] pages
    } from an earlier run, starting with { $first }
gradebook-unknown = this is neither Moodle's grading worksheet (on the assignment's page) nor Canvas's gradebook (Grades, Export)
gradebook-not-csv = a gradebook must be the CSV file that Moodle or Canvas gave you
gradebook-stays-csv = Moodle and Canvas import a gradebook as CSV, so end its name in .csv
gradebook-scale = this assignment is graded on a scale; give it points in Moodle, and download the worksheet again
gradebook-no-column = it has no assignment yet; name a column to add (--column)
gradebook-which-column = choose the column to fill in (--column): { $columns }
gradebook-not-an-assignment = the column “{ $column }” is not an assignment
gradebook-other-class = it has no row for any student with a score: { $students }
gradebook-filled = the copy has “{ $column }” filled in for { $filled } of { $rows } students, out of { $points } points
gradebook-new-column = the gradebook had no “{ $column }”, so it was added; Canvas will offer it as a new assignment
gradebook-without-row = no row is surely theirs, so enter these scores yourself: { $students }
gradebook-by-name = found in the gradebook by name alone: { $students }
gradebook-replaced = a different score was replaced: { $students }
gradebook-excused = excused or not assigned in the gradebook, and left so: { $students }
gradebook-comment-kept = the comment that was already there was kept: { $students }
grade-write-points = write a number from 0.01 to 1000000
grade-other-points = the gradebook's column is out of { $own }, so its scores are out of { $own }, not { $asked }
grade-excel-changes-ids = Excel changes a student number such as { $id } when it opens a CSV file; an .xlsx output keeps it
grade-alike = { $programs } programs are like a classmate's, which changes no mark; --report shows them side by side
grade-unexplained = stopped early, so some mistakes may not be named
gradebook-lines-above = a platform wants the headings first, so before you upload the copy, delete its first { $lines ->
        [one] line
       *[other] { $lines } lines
    }
gradebook-same-encoding = the copy is in { $encoding }, like the original; choose that encoding when you upload it
gradebook-student-and-why = { $name } ({ $why })
gradebook-disagrees = number and name disagree, so enter these scores yourself: { $students }
gradebook-other-assignment = no row was filled in, since numbers and names disagree; it is probably another assignment's: { $students }
gradebook-locked = Moodle will ignore these rows, whose grade cannot be changed: { $students }
gradebook-needs-insisting = Moodle will ignore these rows, which had a grade, unless you tick the box about records modified more recently: { $students }
gradebook-late = the gradebook says that these were late: { $students }
gradebook-no-maximum = the column “{ $column }” has no number; download the worksheet again
ruling-typed = the teacher typed in the answers
ruling-set-aside = set aside as no student's work
feedback-mazes-right = Mazes with all three counts right: { $correct } of { $total }.
feedback-not-drawn = Other mazes that were wrong, and are not drawn: { $more }.
feedback-unscored = some pages have no score, since the work still needs review (pages: { $pages })
feedback-kept = these students have no work in this download, so their earlier pages were kept (use --homework to add downloads up): { $students }
feedback-not-for-moodle = Moodle will pass over the pages of these students, so send them yourself: { $students }
gradebook-late-for-free = the gradebook says that these were late, but their scores have no cost for it; use it as the roster to change that: { $students }
grade-json-and-file = --json has standard output, so no file can go there
grade-use-homework = the decisions and the work in { $folder } are not used; name it with --homework to use them
grade-pages-not-written = marking was stopped, so no page was written; run the command again to finish
workbook-sheet = Scores
workbook-name = Name
workbook-points = Out of
workbook-notes = Notes
workbook-similar = Similar to
workbook-label = Name in the download
workbook-file = File
workbook-build = Build
