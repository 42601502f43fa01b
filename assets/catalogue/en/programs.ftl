## Testing programs

verdict-accepted = Accepted
verdict-wrong-answer = Wrong answer
verdict-time-limit = Time limit
verdict-memory-limit = Memory limit
verdict-output-limit = Output limit
verdict-runtime-error = Runtime error
verdict-compile-error = Compile error
verdict-not-graded = Not marked
stage-building = Building
stage-suite = Running the built-in mazes
stage-random =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    } passed
stage-weak-spots = Looking for weak spots
stage-shrinking = Making the failing input smaller
stage-graded = { $done } of { $total } marked
stopped = stopped
summary-passed =
    it passed { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
summary-no-compile = it does not compile
summary-compile-error = it does not compile: { $error }
summary-no-main-class = no class has `public static void main(String[] args)`
summary-build-too-costly = building it took too much time, memory or space
summary-nothing-printed = it printed nothing
summary-explained = { $cause } ({ $symptom })
summary-wrong-numbers = maze { $maze }: it printed { $given }, and the answer is { $expected }
summary-too-few-numbers =
    line { $line } has { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }, not 3
summary-not-three-numbers = line { $line } is not just three numbers
summary-line-count =
    it printed { $lines } { $lines ->
        [one] line
       *[other] lines
    } for { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
summary-exit-code = it ended with exit code { $code }
summary-exit-error = it ended with exit code { $code }: { $error }
summary-right-but-exit-code = its answers are right, but it ended with exit code { $code }; a judge wants 0
summary-crashed = it crashed: { $crash }
summary-out-of-time = it did not finish within the limit of { $seconds } s
summary-out-of-memory = it needed more than { $megabytes } MB
summary-too-slow = it is too slow: its answers so far are right ({ $mazes }), but it did not get through the built-in mazes in { $seconds } s
summary-stopped = marking was stopped before this one was finished
summary-too-much-output = it wrote far too much
summary-sheet-wrong = { $correct } of { $total } correct; maze { $maze }: { $mark }
summary-no-file = it holds no file; links are not followed
summary-neither-program-nor-sheet = it is neither a program nor answers in plain text; unpack archives first
summary-not-a-program = it is not a program; to mark answer sheets, give the mazes that were set
remark-missing-return = a function ends without returning its value, so it works only unoptimised, as on old judges
remark-reads-file = it reads the file { $file }; a judge gives standard input and takes standard output
remark-writes-file = it writes the file { $file }; a judge gives standard input and takes standard output
remark-misses-file = it opens the file { $file }, which is not there; a judge gives standard input and takes standard output
remark-names-file = its source names the file { $file }; a judge gives standard input and takes standard output
remark-left-over = maze { $maze } passes on its own, so something is left over from an earlier maze
remark-fragile-reading = it fails on input with { $forms }; a judge's input is usually clean
remark-crlf = Windows line ends (CRLF)
remark-sanitizer = it trips a sanitizer: { $finding }
remark-not-repeatable = it did not fail the same way again: look for a variable that is never set
remark-passes-alone = maze { $maze } passes on its own
remark-chosen-file = of { $files } files, { $file } was marked
remark-chosen-program = of { $programs } programs, { $file } counted
remark-also-tried = { $file } was tried too: { $verdict }
remark-slow = it is slow: { $mazes } mazes in one run took more than { $seconds } s, so it was given fewer at a time
remark-only-on-windows = it includes { $headers }, which only Windows has; a judge may refuse it
remark-surplus-answers =
    it has { $answers } { $answers ->
        [one] answer
       *[other] answers
    } too many
run-bad-command = the command cannot be run: { $errors }
run-maze-breaks-rule = maze { $maze } breaks the rule { $rule }, so it cannot test a program. { $fault }
work-most-mazes = Per run
work-most-mazes-tip = The most mazes in one run
work-most-mazes-after = mazes at most

## Classes and reports

class-unreadable = cannot read the folder { $folder }: { $cause }
class-empty = there are no submissions in { $folder }
class-tally = { $accepted } of { $total } accepted
report-title = Scores
heading-student = Student
heading-verdict = Verdict
heading-mistake = Mistake
heading-detail = Detail
heading-input = Input
heading-expected = Expected
heading-output = Output
heading-messages = Messages
findings-note = Note: { $note }
findings-build = Build: { $recipe }
summary-no-main-function = it has no main function
remark-backtracks = its search tries every route by backtracking, which is too slow for a large maze as well; search breadth first
findings-likely = Likely mistake: { $explanation }
cli-styled = { $start }{ $text }{ $end }
summary-goes-round = it is stuck in a loop, doing the same steps over and over
stage-confirming = Giving it the whole time limit
test-ends-after-all = given its whole time limit, the program gets this result instead
