## Test data

coverage-caught = { $mistake }: caught by maze { $maze }
coverage-partly-caught = { $mistake }: caught by maze { $maze }, but not in every form
coverage-exact-duplicate = maze { $maze } is maze { $original } again
coverage-turned-duplicate = maze { $maze } is maze { $original } rotated or mirrored
filler-leaves-squares = Leaves squares behind for the next
filler-covers = Covers { $shapes }
filler-catches = Catches { $mistakes }
lack-sides = S { $start }, E { $exit }
lack-round-a-corner = S and E round a corner
lack-open-room = a large open room
lack-long-route = { $route } of { $least } or more
lack-small-after-large = a small maze after a large one
export-maze-breaks-rule = maze { $maze } breaks the rule { $rule }. { $fault }
export-named-maze-breaks-rule = maze { $maze } ("{ $name }") breaks the rule { $rule }. { $fault }
export-no-mazes = there are no mazes to export
export-no-statement = the flat format has no statement, so it cannot use --statement
export-hydro-files = these mazes fill { $tests } tests, but Hydro keeps a problem under 100 files, which is { $most } tests; export fewer mazes
export-hydro-seconds =
    the time limits of the tests add up to { $total } seconds, but Hydro allows { $most }; set a time limit of at most { $longest } { $longest ->
        [one] second
       *[other] seconds
    }
export-fps-title = QingdaoU takes a title of at most { $most } characters; shorten it
export-fps-author = QingdaoU takes an author of at most { $most } characters; shorten it
export-luogu-tests = these mazes fill { $tests } tests, but Luogu's 100 points are enough for only { $most }; export fewer mazes
export-plain-name = the judge makes the problem's id of this name, which should have only a-z and 0-9, such as { $name }
export-contents =
    the package has { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    } in { $tests } { $tests ->
        [one] test
       *[other] tests
    }, and the sample
export-wrote-statements = the statements are in { $folder }
export-steps =
    for { $judge }:
    { $steps }
story-empty = the story is empty
story-not-text = the story must be Markdown or plain text
story-too-long = the story is longer than { $kilobytes } KB
story-unclosed-code = the block of code that starts on line { $line } of the story is never closed
story-sections-left-out = the story's own { $headings } will not be used, since the input, output, sample and subtasks are written from the data
story-pictures-left-out = the package does not hold the story's { $pictures }; upload pictures to the judge yourself

## The statement, in Markdown

statement-title = Corn Maze
statement-story = Every autumn a farmer cuts a maze into a field of corn. Some visitors get through by keeping their left hand on the corn, and some by keeping their right. The farmer wants to know how far each of them walks, and how far a visitor with a map would.
statement-rules-heading = The three walks
statement-rules =
    The maze is a grid. A walker starts on the entrance, facing into the maze, and moves one square up, down, left or right at a time until reaching the exit.

    - The left-hand walk takes the first open way of: left, ahead, right, back.
    - The right-hand walk takes the first open way of: right, ahead, left, back.
    - A shortest walk reaches the exit in as few squares as possible.

    The length of a walk is the number of squares stood on. The entrance and the exit both count, and a square counts again each time it is stood on.
statement-caption = The three walks through the first maze of the sample.
statement-input-heading = Input
statement-input =
    The first line has the number of mazes, from 1 to { $most }. Each maze begins with a line with its width *w* and its height *h*, each from 3 to 40. Then come *h* rows of *w* characters: `#` for a wall, `.` for open ground, `S` for the entrance and `E` for the exit.

    Each maze has one `S` and one `E`. Both are on the border, neither is in a corner, and they are never next to each other. They may be on the same side of the maze. The rest of the border is wall. The exit can be reached from the entrance.
statement-output-heading = Output
statement-output = For each maze, print a line with three numbers: the length of the left-hand walk, of the right-hand walk, and of a shortest walk.
statement-sample-heading = Sample
statement-sample-input = Sample input
statement-sample-output = Sample output
statement-limits = Time limit: { $seconds } s. Memory limit: { $megabytes } MB.
statement-subtasks-heading = Subtasks
statement-whole-subtasks = A program earns a subtask's points by passing all its tests.
statement-shared-subtasks = Each test that a program passes earns its share of its subtask's points.
statement-subtask =
    { $points } points for { $tests }, with at most { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    } in a test, *w* ≤ { $width } and *h* ≤ { $height }.
statement-named-subtask = { $topic }: { $bounds }
tests-one = test { $first }
tests-range = tests { $first } to { $last }
topic-small = Small mazes
topic-loops-and-rooms = Loops and rooms
topic-many = Many mazes in one input
topic-largest = The largest mazes

## Judges

judge-qingdaou = QingdaoU
judge-luogu = Luogu
judge-other = Another judge: numbered tests only
upload-hydro =
    1. Open the problem list, and choose Import From Hydro.
    2. Upload the zip.
    3. Open the new problem, and submit a solution to try it.
upload-hustoj =
    1. In the admin pages, choose Problem, then Import.
    2. Upload the XML file.
    3. Find the new problem in the admin's problem list, and make it available.
upload-qingdaou =
    1. In the admin pages, choose Problem, then Export Or Import Problem.
    2. Upload the XML file under Import FPS Problems.
    3. Edit the new problem: give it a tag, without which it cannot be saved, and make it visible.
    4. For partial marks, type in each test's points, which start at 0, and then change the type to OI.
upload-luogu =
    1. Create a problem in your own or your team's problem list.
    2. Copy in the statement from problem_zh.md, in the statement folder beside the zip. Upload its picture to Luogu's picture host.
    3. Upload the zip as the problem's data. It sets the points and the limits.
    4. In the data settings, check how each subtask is scored. Choose the sum of its tests.
upload-dmoj =
    1. Add a problem in the admin pages, with the folder's name as its code. Allow partial points, { $seconds } s and { $megabytes } MB.
    2. Copy in the statement and its picture from the statement folder.
    3. Put the whole folder among the judge's problems.
upload-domjudge =
    1. In the jury pages, choose Import / export.
    2. Under Problems, choose the contest and upload the zip. Its name becomes the problem's id.
    3. DOMjudge judges the package's own solutions only if your account has a team. The site's default memory limit applies.
upload-kattis =
    1. Run verifyproblem on the folder.
    2. Send the folder to Kattis, in the way agreed for your course or contest.
upload-bapctools =
    1. Put the folder in your contest's folder.
    2. Run bt validate and bt run inside it.
upload-other =
    1. Create the problem on your judge.
    2. Upload these files as its test data. Each .in file is an input, and the .out file of that number has its answers.

## The Export dialog

package-title = Export for a judge
package-one-file = Plain judge input, with its answers
package-mazes-name = The mazes to export
package-suite = The built-in suite
package-as = As
package-as-name = A zip or a folder
package-zip = A zip
package-folder = A folder
package-problem-title = Title
package-author = Author
package-time-limit = Time limit
strength-suite = The suite catches every known mistake.
strength-working = Checking…
strength-tally = These mazes catch { $caught } of { $all } mistakes.
strength-fill = Fill the gaps
strength-fill-tip = Adds a few mazes, as one undo step
strength-leave-out = Leave out those that break a rule
strength-broken = { $maze } breaks a rule
strength-broken-tip = Fix or delete it before exporting
strength-lacks = No maze has: { $shapes }
strength-lacks-tip = Strong tests have a maze of each kind
strength-duplicate-tip = A turned copy can still catch a bound that is wrong on one side
strength-missed = { $mistake }: not caught
strength-missed-tip = A program with this mistake would pass these tests
package-judge = Which judge?
package-judge-name = The judge
package-story = Story
package-story-name = Your own story
package-story-hint = Write your own story here, in Markdown. Leave it empty for the farmer and the field of corn.
package-page-strength = Strength
package-page-statement = Statement
package-page-subtasks = Subtasks
package-page-solutions = Solutions
package-page-upload = Uploading
package-statement-language = In English
package-no-subtasks =
    This package has no subtasks. The judge decides how to score its { $tests } { $tests ->
        [one] test
       *[other] tests
    }.
package-test-number = Test { $number }
package-test-mazes =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
package-more-tests = And { $tests } more.
package-done-title = Ready to upload
package-done-with-remarks = Wrote { $file }. { $remarks }
package-done =
    { $done }

    { $steps }
solutions-about = Run your own programs on these tests first. A correct one should pass them all, and a faulty one should not.
solutions-add = Add a program…
solutions-add-folder = Add a folder…
solutions-clear = Clear the list
solutions-run = Run them
solutions-not-run = Not yet run on these tests.
solutions-passed = it passed { $passed } of { $tests } tests
solutions-points = { $tally }, and earns { $points } of 100 points
solutions-failed =
    { $verdict }: { $count ->
        [one] test
       *[other] tests
    } { $tests }
