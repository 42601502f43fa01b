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
