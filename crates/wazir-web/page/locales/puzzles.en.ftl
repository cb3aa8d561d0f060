## The puzzles' page, apart from the fixed text of index.html

name-path = Train Tracks
name-knights = Knights
name-turns = Turns
name-map = Maps
sentence = { $clause }.
draft = draft
solved = solved
pan-by-touch = Drag with two fingers to move the board.
pan-by-wheel = Scroll to move the board.

job-generate = Making a puzzle
job-solve = Solving
job-hint = Looking for a hint
job-check = Checking
job-count = Counting the moves
job-tour = Looking for a tour
job-time = { $label }… { $seconds } s
job-time-and-steps = { job-time }, { $steps } steps
job-cancelled = Cancelled.
job-crashed = the search failed, perhaps out of memory: { $why }
job-not-loaded = the solver did not load; reload the page

game-kept = Your earlier game is kept under Games.
game-played-before = You have played this puzzle before. This is a new game.
game-resume = Resume the old one
game-resumed = This is where you left this puzzle. Restart begins it anew.
game-followed = This game was played on in another window.
game-forked = Another window has played this game differently. Both are kept under Games.
game-damaged = A saved game cannot be read. The others are under Games.
game-not-saved = Your progress is not saved: the browser’s storage is full or turned off. Delete some games, or Share a link with your progress.
game-unreadable = A game that cannot be read
game-current = open now
game-delete = Delete
game-restore = Restore

link-refused = This link cannot be opened: { $why }.
link-other-version = it has version { $its }, and this page reads version { $ours }
link-damaged = it is damaged or cut short; ask for it again
link-copied = Copied.
link-copy-by-hand = The link is selected. Copy it from there.
paste-too-long = the page reads at most a million characters
paste-several = The text holds { $cases } puzzles. This is the first.

tracks-how-to-play = Drag to lay one track from A to B. A number counts the cells with track in its line.
tracks-how-to-enter = Type the counts. Then choose a piece and tap its cell. A piece that runs off the board is an end.
tracks-solved = Solved! The line is open.
tracks-marks = { $count ->
    [one] 1 mark
   *[other] { NUMBER($count, useGrouping: 0) } marks
}
tracks-solutions = { $routes ->
    [0] no solution
    [1] one solution
   *[other] { NUMBER($routes, useGrouping: 0) } solutions
}
tracks-at-least = { $routes } or more solutions
tracks-not-counted = solutions not counted
tracks-grade = one solution, { $difficulty ->
    [guess] needs a guess
   *[other] { $difficulty }
}
tracks-no-solution = No solution: { $why }.
tracks-likely-slips = No solution. { $slips }
tracks-several = This puzzle has { $solutions }. If it should have one, a piece or a count is missing.
tracks-edit = Edit it
tracks-step-by-step = Step by step
tracks-hint-again = Press Hint again for more.
tracks-hint-to-play = Press Hint again to make the move.
tracks-hint-to-remove = Press Hint again to remove them.
tracks-count = { $line }: { $count }
tracks-no-count = no count
tracks-count-tip = Once this count is met, cross out the rest of its line
tracks-cell = { $name }: { $content }
tracks-mark = { $mark ->
    [track] has track
    [empty] empty
   *[unknown] unmarked
}
tracks-links = track { $sides }
tracks-and = { " and " }
tracks-end = , an end
tracks-tally = ; { $line } has { $laid } of { $count }

swap-how-to-play = Tap or drag a ringed knight into an empty square.
swap-how-to-choose = Now tap one of the ringed squares.
swap-how-to-enter = Choose a piece, then the squares for it.
swap-goal-draft = the goal
swap-goal = Goal
swap-start = Start
swap-moves = { $moves ->
    [one] 1 move
   *[other] { NUMBER($moves, useGrouping: 0) } moves
}
swap-made = { swap-moves } made
swap-to-go = { swap-moves } to go.
swap-no-way = No moves lead from this board to the goal.
swap-no-way-because = No moves lead from this board to the goal: { $why }.
swap-is-goal = This board is its goal. Shuffle it to play.
swap-solved = Solved in { swap-moves }!
swap-solved-best = Solved in { swap-moves }, the fewest possible!
swap-solved-longer = { swap-solved } It can be done in { $fewest }.
swap-cell = { $name }: { $content ->
    [white] white knight
    [black] black knight
    [empty] empty
   *[hole] hole
}

tour-most = the most turns
tour-fewest = the fewest turns
tour-own = your tour
tour-how-to-play = Drag through every cell, from border to border, turning as often as you can.
tour-best = { $summary }, for a tour of every cell with both ends on the border.
tour-step = { $name }: step { $step }
tour-not-visited = { $name }: not visited

map-how-to-paint = Tap or drag to paint obstacles. Place S and E if the ends matter.
map-find = Find the tour
map-longer = Search longer
map-leave-out = Leave out cells
map-closed = { $goal }, closed
map-left-out = It leaves out { $count ->
    [one] the shaded cell
   *[other] the { NUMBER($count, useGrouping: 0) } shaded cells
}
map-left-out-fewest = { map-left-out }, the fewest possible.
map-left-out-more = { map-left-out }; every tour leaves out at least { NUMBER($bound, useGrouping: 0) }.
map-cell = { $name }: { $mark ->
    [obstacle] obstacle
    [start] the start
    [end] the end
   *[free] free
}
map-step = , step { $step }
