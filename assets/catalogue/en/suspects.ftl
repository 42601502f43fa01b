## Suspect lines

evidence-edit = Tried an edit
evidence-sanitizer = Sanitizer
evidence-trace = Stack trace
evidence-warning = Warning
