## Reviewing a class

review-damaged = the saved decisions are damaged at line { $line }; mend the file, or move it away to start afresh
review-too-new = a newer release of cornmaze saved this file
review-bad-share = the share of { $student } is not between 0 and 1
review-work-changed = the work has changed since the teacher decided on { $decision }
review-unused =
    { $rulings ->
        [one] the saved override for { $first } fits no one in this class
       *[other] { $rulings } saved overrides fit no one in this class, such as that for { $first }
    }

## Choosing a class's files

class-work = Or mark a download on its own
class-download = Choose a download…
class-download-tip = A learning platform's zip as it came, or a form's export with a row for each student
class-roster = Choose a roster…
class-roster-tip = CSV or Excel. It gives names and numbers, and shows who is missing
class-homework = Choose the mazes…
class-homework-tip = A file with the mazes that everyone was set
class-without = Do without { $file }
class-points = Points
class-points-name = The points for full marks
class-form-hint = Programs are built and run. To mark answer sheets, choose their mazes.
pick-download = Choose the class's download
pick-roster = Choose the class's roster
pick-homework = Choose the mazes that were set
pick-gradebook = Choose the gradebook that you downloaded from Moodle or Canvas
pick-filled-gradebook = Save the filled-in gradebook
pick-feedback = Choose a folder for the students' pages
kind-xlsx = Excel workbook

## The table

review-back = All homework
review-students = Students ({ $students })
review-pairs = Similar submissions ({ $pairs })
review-waiting = To check ({ $waiting })
review-grade-again = Mark again
table-number = Student ID
table-score = Score
table-flags = Flags
table-search = Search the class
table-filter = Whom to list
table-group = Group by mistake
table-counted = { $title } ({ $count })
table-no-one = No student fits the search and the filter.
filter-everyone = Everyone
filter-to-check = To check
filter-failed = Failed
filter-late = Late
filter-alike = Like a classmate's
filter-overridden = Overridden

## One student

student-text = Text
student-alike = Like the work of { $classmates }
decision-score = Your own score
decision-score-tip = Type a score to override the one that was earned. It is saved at once
decision-out-of = out of { $points }
decision-comment = A comment for the student
decision-keep = It still holds
decision-remove = Remove my decisions
decision-bad-score = a score is a number from 0 to { $points }; until it is one, what was earned counts
decision-owner = Submitted by
decision-owner-tip = Say whose work this is
decision-choose-student = Choose a student…
decision-search = Search the roster
decision-unmatch = Match it automatically


## Alike pairs

pairs-none = No two programs stand out as alike.
pairs-caution = Shared lines are marked; names, comments and layout are ignored. Being alike is no proof of copying, and changes no mark.
pairs-item = { $percent }%: { $first } and { $second }

## Saving

save-table = Save scores…
save-table-tip = An Excel workbook, or CSV if the name ends in .csv
save-gradebook = Fill in gradebook…
save-gradebook-tip = Fills in a copy of your Moodle worksheet or Canvas gradebook
save-feedback = Feedback
save-feedback-tip = A web page for each student, which shows no one else
save-report = Report…
save-report-tip = A web page of the whole class, for you alone
save-after-grading = This waits until marking has finished
save-among-work = that is among the students' work, so choose a place outside their folder
fill-title = Fill in { $file }
fill-column = Column
fill-column-name = The column for the scores
fill-choose-column = Choose a column…
fill-new-column = A new column
fill-new-title = The new column's title
fill-unscored = work that has no score yet is left out: { $unscored } to check
fill-save = Save a copy…
class-empty-title = Homework
class-empty-text = Set homework, add what the class hands in, and mark it. All of it is kept in the homework's folder.
review-work-now = as it is now, { $now }
review-owner-changed = other work has come as { $label } since the teacher said whose it is
decided-score = a score of { $score } out of { $points }
decided-answers = the answers { $answers }
decided-file = which file counts
decided-marks = the marks as they stood
decided-late = late
decided-on-time = on time
decided-set-aside = setting it aside
decided-comment = the comment “{ $comment }”
class-open = Open homework…
class-recent = Recent
class-use-document = Use this document's mazes
pick-homework-folder = Choose the homework's folder
pick-addition = Choose the download to add
pick-student-work = Choose this student's file
pick-feedback-zip = Save the feedback as a zip
earlier-title = { $name } was marked before
earlier-text = A download of this name is kept in { $folder }. Is this one more work for that homework?
earlier-start-anew = No, start a new homework
earlier-add = Yes, add it
dropped-download = Is this the class's work for the homework that is open?
dropped-add-to = Add it to { $title }
dropped-on-its-own = Mark it on its own
dropped-on-row = A student's earlier work is kept, and you can go back to it.
dropped-for-student = The work of { $student }
dropped-beside-rows = Drop a student's file on their row.
review-pile = Paper pile
review-rubric = Rubric
review-add-download = Add a download…
review-add-folder = Add a folder…
review-finish = Finish marking
review-no-work = No download has been added yet.
save-feedback-folder = As a folder of pages…
save-feedback-zip = As a zip, which Moodle takes…
decision-discard = Mark the new work
decision-accept = Keep { $score }
decision-set-aside = No student's work
decision-add-file = Add a file…
decision-file = Use
decision-file-tip = Choose which file counts
decision-likeliest = The latest work
decision-version = Version { $number }, from { $source }
queue-previous = Previous
queue-next = Next
queue-empty = Nothing waits for you.
queue-undo = Take back
queue-no-score = no score
pile-search = Part of a number or a name
pile-progress = { $done } of { $total } have a score
pile-hint = Type the last digits of the student's number, or part of their name. Enter then says that all is right, and Tab goes to the counts.
pile-no-one = No student has that number or name.
pile-several = { $students } fit. Type more, or use the arrow keys.
counts-all-right = All right
counts-save = Give { $score }
counts-field = Maze { $maze }: { $route }
counts-hint = Or type the counts that differ, and { $blank } for a blank.
counts-not-a-count = in maze { $maze }, what is typed for { $route } is not a count
scan-loading = Opening it…
scan-picture = { $name }, { $width } by { $height }
scan-turn-left = Turn it left
scan-turn-right = Turn it right
scan-zoom-in = Zoom in on it (or use the wheel)
scan-zoom-out = Zoom out of it
scan-fit = Show the whole page
scan-launch = Open it in another program
scan-previous-page = Previous page
scan-next-page = Next page
scan-not-shown = this file cannot be shown here; the last button above opens it in another program
scan-bad-pdf = the PDF is damaged, or needs a password
settings-homework = Homework
settings-apply = Save the changes
settings-open-folder = Open its folder
settings-next = Set the next homework…
settings-handed-in = Handed in
settings-no-batches = Nothing has been added yet.
settings-batches-hint = Untick what was added by mistake. Its copy stays in the folder.
settings-download = { $name }, added { $time }
settings-files-for = { $name } for { $student }, added { $time }
settings-roster = Roster
settings-follow = Use a changed roster…
settings-member-tip = Untick a student who has left the class
settings-new-number = The new student's number
settings-new-name = The new student's name
settings-add-student = Add student
settings-programs = Programs
settings-time-limit = Own time limit
settings-time-limit-tip = Otherwise one run has 1 second in C, C++ and Rust, and 3 in other languages
settings-time-limit-name = Processor time for one run
settings-memory = Memory
