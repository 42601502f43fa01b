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
