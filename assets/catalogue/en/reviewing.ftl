## Reviewing a class

review-damaged = the saved overrides are damaged at line { $line }; mend the file, or move it away to start afresh
review-too-new = a newer release of cornmaze saved these overrides
review-bad-share = the share of { $student } is not between 0 and 1
review-work-changed = the work has changed since you overrode its score or commented on it
review-unused =
    { $rulings ->
        [one] the saved override for { $first } fits no one in this class
       *[other] { $rulings } saved overrides fit no one in this class, such as that for { $first }
    }

## Choosing a class's files

class-work = The class's work
class-download = Choose a download…
class-download-tip = A learning platform's zip as it came, or a form's export with a row for each student
class-optional = If you have them
class-roster = Choose a roster…
class-roster-tip = CSV or Excel. It gives names and numbers, and shows who is missing
class-homework = Choose the homework…
class-homework-tip = The assignment.ron that gave each student their own mazes, or a file of mazes for everyone
class-without = Do without { $file }
class-points = Points
class-points-name = The points for full marks
class-form-hint = Programs are built and run. To mark answer sheets, choose the homework, or this document's mazes.
pick-download = Choose the class's download
pick-roster = Choose the class's roster
pick-homework = Choose the assignment or its mazes
pick-gradebook = Choose the gradebook that you downloaded from Moodle or Canvas
pick-filled-gradebook = Save the filled-in gradebook
pick-feedback = Choose a folder for the students' pages
kind-xlsx = Excel workbook

## The table

review-show = Show the grades
review-back = Files and settings
review-students = Students ({ $students })
review-pairs = Similar submissions ({ $pairs })
review-waiting = { $waiting } to check
review-grade-again = Grade again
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

student-late = Handed in late. The score is not lowered for it.
student-alike = Like the work of { $classmates }
decision-score = Your own score
decision-score-tip = Type a score to override the one that was earned. It is saved at once
decision-out-of = out of { $points }
decision-comment = A comment for the student
decision-keep = It still holds
decision-remove = Remove override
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

save-table = Save grades…
save-table-tip = An Excel workbook, or CSV if the name ends in .csv
save-gradebook = Fill in gradebook…
save-gradebook-tip = Fills in a copy of your Moodle worksheet or Canvas gradebook
save-feedback = Feedback pages…
save-feedback-tip = A web page for each student, which shows no one else
save-report = Report…
save-report-tip = A web page of the whole class, for you alone
save-after-grading = Wait until grading has finished, or stop it
save-among-work = that is among the students' work, so choose a place outside their folder
fill-title = Fill in { $file }
fill-column = Column
fill-column-name = The column for the scores
fill-choose-column = Choose a column…
fill-new-column = A new column
fill-new-title = The new column's title
fill-unscored = work that has no score yet is left out: { $unscored } to check
fill-save = Save a copy…
class-empty-title = Grade a class
class-empty-text = Marks everyone's programs or answer sheets, and writes the grades and a page for each student. Choose the class's download or folder
class-no-work-yet = No work yet?
