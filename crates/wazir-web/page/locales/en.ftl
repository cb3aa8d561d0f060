other-language = 中文

## The lessons

learn-play = Play the puzzles
lesson-path = Path
lesson-knights = Knights
lesson-turns = Turns
lesson-judges = Judges
lesson-test = Test my program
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

## Test my program

test-intro = Find the smallest input that breaks your program. It is compiled and run in this browser, and never leaves your device.
test-task = Problem
task-none = Choose…
task-path = Path (Luogu P8642)
task-knights = Knights (Luogu P2324)
task-uva = Knights (UVa 10422)
task-turns = Turns (ZOJ 3823)
test-language = Language
language-cpp = C++
language-c = C
language-python = Python 3
language-other = Java or another
test-source = Paste your program here
test-open = Open a file
test-start = Test
test-stop = Stop
test-unsaved = Not saved: this browser's storage is full or turned off, so a reload loses your changes.
test-preparing = Getting ready…
test-downloading = Fetching the compiler, this once: { $done } of { $all } MB
test-compiling = Compiling…
test-running = Run { $runs }: { $phase }…
test-heading = { $heading }:{ " " }
test-not-tested = Not tested
test-no-task = choose the problem that your program solves.
test-empty = paste your program first, or open its file.
test-not-source = that file is no source code. Open the .c, .cpp or .py file.
test-not-loaded = a download failed. Check your connection, and try again. ({ $reason })
test-broken = this browser could not run the compiler or the program. It may be too old, or short of memory. ({ $reason })
test-exceptions = the program threw an exception, and C++ in a browser cannot catch one. Do without `throw`, or choose “Java or another” and run the program yourself.
test-compile-error = Compile error
test-error-line = line { $line }: { $error }
test-compiler-says = The compiler says
test-mistake = Likely mistake
test-lesson = See the lesson
test-case = Case { $number }
test-yours = Your answer
test-right = A right answer
test-tally = { $tests } tests passed. The slowest took { $slowest } s of the { $limit } s allowed here.
test-doubt = A judge may differ
doubt-slow-here = { $language ->
    [python] Python is slower in a browser, so it got { $limit } s where a judge gives { $judgesLimit } s.
   *[other] a browser is somewhat slower than a judge, and a busy or small device much slower.
} If the program only just missed the limit here, it may pass there. Time it on this input yourself.
doubt-near-limit = the slowest test took { $slowest } s here, and a judge gives { $judgesLimit } s. A browser's speed cannot tell whether that is enough.
doubt-stack = the recursion filled the browser's stack, which holds some thousands of calls. A judge's holds far more. If it is meant to go that deep, choose “Java or another” and run the program yourself.
doubt-long = `long` has 32 bits here, as on Windows, and 64 on most judges. If you need 64, write `long long`.
doubt-void-main = `void main` was run as `int main`. A judge may refuse it, or report a runtime error. Write `int main`.

## Testing by hand

hand-intro = The page cannot run this language, so you do: give each input to your program, and paste what it prints.
hand-input = Input { $number } of { $all }
hand-output = Your program's output, and nothing else
hand-check = Check
hand-right = Right
hand-next = input { $number } is answered correctly. The next one is above.
hand-done = every input is answered correctly. These few say nothing about speed or large cases.
