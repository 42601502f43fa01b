## Collecting a class

collect-stage = Collecting the submissions
collect-layout-moodle = read as a Moodle download
collect-layout-canvas = read as a Canvas download
collect-layout-blackboard = read as a Blackboard download
collect-layout-chaoxing = read as a Chaoxing download
collect-layout-classroom = read as GitHub Classroom repositories
collect-layout-gradescope = read as a Gradescope export
collect-layout-form = read as a form's export, with a row for each student
collect-layout-plain = read as a file or a folder for each student
collect-not-a-class = a class is a folder, a zip or 7z archive, or a form's export as CSV or xlsx
collect-not-a-form = no row has a form's headings: one for the student, such as "Student ID" or "Name", and some for the answers, such as "Maze 1 left"

## What cannot be opened

collect-password = it needs a password
collect-damaged = the archive is damaged or incomplete
collect-unknown-packing = it is compressed in a way that cornmaze cannot read; unpack it yourself
collect-other-archive = only zip and 7z archives are opened; unpack this one yourself
collect-too-large = unpacking it would pass the limit of { $mebibytes } MiB
collect-too-many-files = it passes the limit of { $most } files
collect-too-deep = it passes the limit of { $most } archives inside one another
collect-bad-metadata = line { $line } is not valid YAML

## Notes on a hand-in

collect-graded-without = it was marked without what could not be opened ({ $cause })
collect-links = links were not followed: { $files }
collect-code-taken = the code was taken from { $file }
collect-latest-attempt = the latest attempt counted ({ $time })
collect-latest-row = of { $rows } responses the latest counted, in row { $row }
collect-maybe-present = a submission that needs review may be this student's

## Whose work it is

collect-not-on-roster = nobody on the roster has this name or number
collect-anonymous = the work is anonymous; mark it without a roster, or with Moodle's grading worksheet as the roster
collect-perhaps = whose work this is must be confirmed; it may be from { $students }
collect-conflict = the number is that of { $numbered }, but the name is that of { $named }
collect-other-number = the name is that of { $student }, but the number is { $id }
collect-rivals = { $labels } each match { $student }; choose the one that counts
collect-no-submitter = { $file } does not say whose work this is
collect-row-nameless = row { $row } has no name or number
collect-too-much-text = it has more than { $mebibytes } MiB of text
collect-file-too-large = it is larger than { $mebibytes } MiB
collect-layout-brightspace = read as a Brightspace download
collect-only-earlier = { $file } is only in an earlier attempt, and was not marked
collect-too-many-students = it passes the limit of { $most } students
form-heading = “{ $heading }”
form-count = { $heading } ({ $count })
form-student-in = the student is in { $columns }
form-time-in = the time is in { $columns }
form-maze-in = maze { $maze } is in { $columns }
form-work-in = code or answers are in { $columns }
form-unused = no answer is taken from { $columns }
form-cell-unused = row { $row } has something under { $column } that was not marked
sheet-left-out = the tab “{ $sheet }” was left out, since it lacks the headings
collect-other-name = the number is that of { $student }, but the name is { $name }
collect-row-gone = the row that these files were added to is no longer in the class
collect-added-by-teacher = the teacher added { $files }
collect-version-again = { $download } has an earlier version again, so the student may have gone back to it
collect-version-older = { $download } has work that was handed in earlier, and was not marked
