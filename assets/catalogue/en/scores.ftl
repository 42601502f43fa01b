summary-only-known-mazes = it passes the mazes that were set, but does not compute all three counts for other mazes
score-unseen = A program is scored on { $mazes } mazes that are never shown, by the counts that it computes.
score-count = { $count }: { $right } of { $total } right, +{ $points }
score-count-off = { $count }: { $right } of { $total } off by { $by }, which earns two thirds, +{ $points }
score-slip = Input or output is not in the form that a judge wants, which costs a tenth, -{ $points }
score-not-accepted = Work that is not accepted gets 95% at most, -{ $points }
summary-fails-on-hidden-mazes = it fails on the teacher's mazes, which are not shown
