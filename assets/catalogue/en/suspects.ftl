## Suspect lines

evidence-edit = Tried an edit
evidence-sanitizer = Sanitizer
evidence-trace = Stack trace
evidence-warning = Source check
stage-suspects = Looking for the faulty line
stage-edits = Trying small edits
edit-mends = a small change to this line makes the program pass
edit-mends-together =
    small changes to this line and { $count ->
        [one] line
       *[other] lines
    } { $lines } make the program pass
sanitizer-index = index { $index } is outside the array
sanitizer-outside-array = it reads or writes outside an array
sanitizer-no-such-element = it asks a container for an element that is not there
sanitizer-wild-address = it uses memory that is not its own
sanitizer-too-deep = the calls here go so deep that the stack overflows
sanitizer-too-large = a number grows too large for its type
sanitizer-other = it reports: { $finding }
trace-stops-here = it stops here: { $error }
trace-called-from-here = this line called the code that failed
suspect-compile-error = the compiler stops here: { $error }
suspect-opens-a-file = it opens { $file }, but a judge uses standard input and output
warning-assignment = this condition assigns with `=`; to compare, write `==`
warning-grouping = without brackets, these operators may not group as you meant
warning-else = without braces, an `else` belongs to the nearest `if`
warning-format = the format does not fit its arguments: { $said }
warning-no-return = this function can end without returning its value
warning-unset = a variable is used before it has a value
warning-empty-body = a semicolon here leaves the body empty
warning-no-effect = something is computed here and never used
warning-outside-array = an index here goes outside its array
warning-order = a variable is changed and used in one expression, in no fixed order
