## The command line

cli-note = note:
cli-warning = warning:
cli-error = error:
cli-labelled = { $label } { $text }
cli-item = {"  "}{ $text }
cli-heading = { $title }:
cli-indented = { "    " }{ $line }
cli-declared = Declared at { $quote }
cli-fix = Fix: { $edit }
cli-fix-on-request = Add --show-fix to see the edit.
heading-suspects = Suspect lines
fix-remove = Fix: remove this line
watch-waiting = waiting for the next save; Ctrl+C ends
watch-again = the program has changed; testing it again
watch-no-file = --watch has nothing to watch, because the command names no file
cli-unknown-language = write en or zh
cli-cannot-print = cannot write the result: { $cause }
cli-no-such-file-or-command = { $file }: no such file or command; see `cornmaze --help`
cli-file-before-command = the command comes first, and then its files; see `cornmaze --help`
cli-no-window = this cornmaze was built without its window; `cornmaze --help` lists the commands
cli-two-standard-inputs = only one of the files can be standard input
cli-output-in-use = writing { $file } would replace a file that is in use here; give it another name
cli-unknown-ending = { $file }: the name must end in .ron, .txt, .in, .png, .svg, .pdf or .gif
cli-would-lose-part = { $file } holds more than can be written back; give the output another name
cli-breach = maze { $maze }: { $rule }: { $fault }
cli-breach-at = maze { $maze }, { $place }: { $rule }: { $fault }
cli-seed = seed { $seed }
cli-write-a-size = write the width and the height, as in 21x15
cli-write-counts = write left, right and shortest, as in 37,5,5
cli-write-seconds = write a number of seconds from 0 to 1000000, as in 2.5
cli-write-a-number = write a whole number from { $least } to { $most }
cli-zero-time-limit = --time-limit must be more than 0
cli-no-signal-handler = cannot listen for Ctrl+C: { $cause }
check-fits-alone = { $mark } (possible mistake here: { $mistakes })
check-nothing-fits-all = No known mistake explains the whole answer sheet.
convert-routes-need-picture = --routes needs a picture: give -o a name that ends in .png, .svg, .pdf or .gif
convert-nothing-written = nothing was written; use --force, or write .ron, which takes any draft
convert-no-place = judge text has no place for { $losses }
convert-no-such-maze =
    there is no maze { $maze }: the input has { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
coverage-not-counted =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    } with a broken rule did not count, first maze { $first }
coverage-added =
    added { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }
coverage-heading-added = Added
coverage-heading-caught = Caught
coverage-heading-missed = Missed
coverage-heading-lacks = Lacks
coverage-heading-duplicates = Duplicates
design-nothing-found = no maze was found
design-found = found { $counts }
design-missed = the target was not reached; the nearest maze has { $counts }
design-which-maze =
    it has { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }; choose one with --maze
design-changes =
    { $squares } { $squares ->
        [one] square
       *[other] squares
    } changed
design-left-alone = { $file } is left as it was
convert-play-needs-gif = --play needs an output that ends in .gif
convert-width-needs-picture = --width needs an output that ends in .png, .svg or .gif
export-only-zip = { $file }: the only archive that can be written is .zip
export-needs-a-name = a package cannot go to standard output; give -o the name of a folder or a .zip
export-refused = { $file }: { $cause } Nothing was written.
export-first-miss = the first { $mazes } mazes would not catch these mistakes: { $mistakes }. `cornmaze coverage` tries them all
export-misses = these mazes would not catch these mistakes: { $mistakes }. `cornmaze coverage --fill` closes the gaps
generate-repeats = only { $different } different mazes were found at this size; the rest repeat
grade-may-be-work = { $file } may be a student's work; give the output another name
grade-not-graded = { $student } was not marked: { $cause }
validate-sound =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }, no broken rules
validate-not-judge-text = this is not judge text; `cornmaze convert` writes it
validate-line-differs = line { $line } is not as a judge would be given it; `cornmaze convert` writes it so

## Mistakes in the arguments

usage-unknown-argument = unexpected argument '{ $argument }'
usage-unknown-command = there is no command '{ $command }'
usage-missing = these arguments are required: { $arguments }
usage-no-value = '{ $argument }' needs a value
usage-bad-value = '{ $argument }' cannot be '{ $value }'
usage-repeated = '{ $argument }' can be given only once
usage-conflict = '{ $argument }' cannot be used with '{ $other }'
usage-not-understood = the arguments are not understood
usage-did-you-mean = did you mean { $suggestions }?
usage-see-help = For more information, try '--help'.
coverage-total = These mazes catch { $caught } of { $all } mistakes{ $partly ->
        [0] {""}
       *[other] , { $partly } of them not in every form
    }.{ $lacks ->
        [0] {""}
        [one] {" "}They lack 1 kind of maze.
       *[other] {" "}They lack { $lacks } kinds of maze.
    }
coverage-next-validate = Next, mend the mazes that break a rule: cornmaze validate { $file }
coverage-next-export = No gap is left. Next, export them: cornmaze export { $file } --format hydro -o cornmaze.zip
coverage-next-fill = Next, close the gaps: cornmaze coverage { $file } --fill -o stronger.ron
