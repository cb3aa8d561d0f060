other-language = 中文

## The lessons

learn-play = Play the puzzles
lesson-path = Path
lesson-knights = Knights
lesson-turns = Turns
lesson-judges = Judges
lesson-not-loaded = The lesson did not load. Check your connection, and reload the page.
lesson-try = Step through the method on this
lesson-copy = Copy
lesson-copied = Copied
lesson-selected = Selected: now copy it

## The stepper

stepper-input = Input: change it, or paste your own
stepper-case = Case
stepper-restart = Restart
stepper-back = Back
stepper-play = Play
stepper-pause = Pause
stepper-step = Step
stepper-end = Finish
stepper-speed = { $speed ->
    [one] 1 step a second
   *[other] { $speed } steps a second
}
stepper-stopped = Stopped after { $positions } positions. Turn on more cuts, or try a smaller input.
stepper-failed = The stepper did not load. Check your connection, and reload the page.
stepper-bad-path = Give N, then the N counts of the columns, then those of the rows.
stepper-bad-knights = Give five rows of five squares, with twelve 0, twelve 1 and one *.
stepper-bad-turns = Give a side N from 2 to 512.

switch-counts = Cut 1: never enter a line that is used up
switch-walls = Cut 2: never wall off a line
switch-bound = Cut 1: the estimate
switch-no-take-back = Cut 2: never take back a move
switch-parity = Cut 3: every other depth
switch-count-empty = Make the mistake: leave out the − 1
switch-caps = End even arms with a CAP

saving-counting = Counting…
saving-exact = Saves { $saved }: from { $without } positions to { $with }
saving-over = Saves over { $saved }, and leaves { $with } positions
saving-unknown = Over { $with } positions, with it or without

figure-positions = Positions
figure-length = Route
figure-left = Left to spend
figure-made = Moves
figure-estimate = Estimate
figure-depth = Depth
figure-layer = Layer
figure-turns = Turns
figure-needed = Needed

path-start = Start in cell 0, which pays one from its row and one from its column.
path-enter = Enter cell { $cell }. Its row and its column each go down by one.
path-used-up = Cut 1: keep out of cell { $cell }. Its { $line } is used up.
path-wall = Cut 2: keep out of cell { $cell }. It would use up its { $line ->
    [row] row while one above
   *[column] column while one to the left
} has some left.
path-back = No way on from cell { $cell }. Back out, and restore both counts.
path-false-exit = That was the exit, but the counts were not all 0. Back out.
path-found = At the exit, with every count at 0: { $route }
path-no-route = Everything is tried. No route has these counts.

knights-start = The framed squares differ from the goal. The depth starts at 0.
knights-deepen = Start again from the given board, with depth { $depth }.
knights-wrong-parity = Cut 3: skip depth { $depth }. It would leave the empty square on the wrong colour.
knights-jump = Jump. Moves { $made } + estimate { $estimate } ≤ depth { $depth }, so go on.
knights-too-far = { $estimate ->
    [0] The depth of { $depth } is used up, and this is not the goal.
   *[other] Cut 1: moves { $made } + estimate { $estimate } > depth { $depth }. Give up this branch.
}
knights-take-back = Cut 2: skip this jump. It would take back the last one.
knights-back = Undo the jump, and try the next.
knights-found = The goal, found at depth { $depth }. The program prints { $depth }.
knights-found-late = The program prints its depth, { $depth }, but it made only { $made }. The estimate was too high.
knights-over-limit = No depth up to 15 succeeded. The program prints -1.

turns-start = The head will count up from 1, and the tail down from { $last }. Rings mark flat cells.
turns-outer = The { $end } zigzags on the outer lane (OUTER): { $numbers }.
turns-inner = The { $end } zigzags on the inner lane (INNER): { $numbers }.
turns-cap = The { $end } changes to the inner lane with a CAP: { $numbers }.
turns-done = The two ends meet, with { $turns } turns.
turns-broken = This is no tour. The dashes join numbers that follow each other but are not neighbours.
turns-window = Only the cells near the last step are shown.
