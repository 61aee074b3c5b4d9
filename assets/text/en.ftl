## Everywhere

game-name = Conic Golf
tagline = Aim the shot, or build one that cannot miss.
back = Back
cancel = Cancel
close = Close
dismiss = OK
help = Help
home = Home
next = Next
previous = Previous
got-it = Got it

## Starting and saving

startup-no-display = Conic Golf needs a display and found none: start it from a desktop session.
startup-no-gpu = Conic Golf found no graphics driver that it can use: install one for Vulkan, Metal or DirectX 12 (on Debian and Ubuntu, mesa-vulkan-drivers).
startup-no-library = Conic Golf could not load a library that its window needs: on Debian and Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.
save-damaged = Your save could not be read, so the game has started afresh. The old file is kept as it was.
save-newer = Your save is from a newer Conic Golf, so this one has started afresh. The save is kept as it was: update the game to go on with it.
save-failed = Progress could not be saved: { $cause }. The game will try again after every move.

## Home and settings

home-promise = Offline. No account. Nothing leaves this device.
home-putt-note = { $holes } holes of mini-golf
home-putt-best = { $holes } holes · best round { $best }
home-build-note = { $solved ->
    [0] { $puzzles } mirror puzzles
   *[other] { $solved } of { $puzzles } puzzles solved
}
continue-puzzle = Continue · { $name }
how-to-play = How to play
settings = Settings
settings-volume = Sound
settings-volume-reading = { $percent ->
    [0] Off
   *[other] { $percent }%
}
settings-motion = Reduced motion
settings-motion-note = No flourishes or easing
settings-rays = Live rays
settings-rays-note = See paths as you shape a mirror
settings-haptics = Haptics
settings-haptics-note = A light tick on a snap and a drop
settings-about = Conic Golf { $version }. The idea of Build comes from GeoGolf, by Michał Plata. Set in Inter.

export = Export progress
export-note = Save your rounds, bests and puzzles as a file, to import on another device.
export-confirm = Download file
export-done = Your progress is in { $place }. Import that file on the other device.
import = Import progress
import-note = Choose a file that Conic Golf exported. It is added to the progress here, and your bests stay.
import-confirm = Choose file
import-done = Progress imported.
import-none = there is no { $file } in { $folder }. Put it there, or drop it on this window
import-newer = That file is from a newer Conic Golf. Update the game, then import it again.
import-damaged = That file is not Conic Golf progress, or is damaged. Nothing was changed.
transfer-failed = That did not work: { $cause }.

## Putt

putt = Putt
course-classic = Classic nine
course-facts = { $holes } holes · par { $par }
course-facts-best = { $holes } holes · par { $par } · best round { $best }
play-round = Play a round
continue-round = Continue · Hole { $number }
finish-round = See how you did
restart = Start over
restart-title = Start over?
restart-note = The round in progress will be lost. Your personal bests stay.
restart-keep = Keep my round
restart-confirm = Start a new round
practice = Practice
practice-note = Any hole, outside your round
practice-on = Practice · { $course }
hole-title = Hole { $number } · { $name }
par-of = Par { $par }
best-short = best

hole = Hole
par = Par
score = Score
strokes = Strokes
round = Round
best = Best
no-score = –
to-par-under = −{ $strokes }
to-par-level = E
to-par-over = +{ $strokes }
retry = Retry
give-up = Give up
next-hole = Next hole

coach-drag = Pull back from the ball, then let go
coach-cancel = Let go here to cancel
coach-water = Water · +1 stroke

keys-aim = ← →: Aim
keys-power = ↑ ↓: Power
keys-fine = Shift: Fine steps
keys-strike = Space: Putt, or hold to hurry
keys-cancel = Esc: Cancel, or pause

pause = Pause
paused = Paused
paused-round = Your round is saved after every stroke.
paused-practice = Practice does not count towards a round.
resume = Resume
choose-hole = Choose a hole

score-hole-in-one = Hole in one!
score-albatross = Albatross!
score-eagle = Eagle!
score-birdie = Birdie
score-par = Par
score-bogey = Bogey
score-double-bogey = Double bogey
score-over-par = Over par
score-given-up = Given up
result-detail = { $strokes ->
    [one] 1 stroke
   *[other] { $strokes } strokes
} on a par { $par }
result-record = { $strokes ->
    [one] 1 stroke
   *[other] { $strokes } strokes
} · your best yet

scorecard = Scorecard
round-won = Round won!
round-lost = Round lost
round-under = { $strokes } under par
round-level = Level with par
round-over = { $strokes } over par, and par wins
round-record = { $margin } · your best yet
play-again = Play again

help-stroke = Pull back, let go
help-stroke-words = Press near the ball and pull away from where it should go. A longer pull hits harder. To cancel, bring it back to the ball. While the ball rolls, hold anywhere to hurry it.
help-hazards = Sand and water
help-hazards-words = Sand stops a ball about five times sooner than grass. Water costs a stroke, and the ball goes back to where it lay. A ball that is too fast skips over the cup.
help-bank = The bank trick
help-bank-words = A rail keeps only 0.72 of the speed across it. So picture the cup’s mirror image behind the rail, push it back to 1 ÷ 0.72 of its depth (about 1.4 times), and aim there.
help-bank-near = d
help-bank-far = d ÷ 0.72
help-score = Finish at par to win
help-score-words = Par is what a fair player needs on a hole. End the round at par or below and you win it. Every stroke counts, but you may give up a hole after ten.

## Build

build = Build
stage-billiards = Billiards
stage-ellipses = Ellipses
stage-arcs = Arcs and cascades
stage-open-curves = Parabolas and hyperbolas
stage-telescopes = Telescopes
stage-progress = { $solved } of { $puzzles }
puzzle-place = { $stage } · { $number } of { $puzzles }
puzzle-tile = Puzzle { $number } · { $name }
puzzle-open = Unsolved
puzzle-solved = Solved
puzzle-unaided = No hints

undo = Undo
redo = Redo
reset = Reset
hint = Hint
check = Check
skip = Skip
next-puzzle = Next puzzle
all-puzzles = All puzzles
bounce-limit = { $bounces ->
    [one] 1 bounce
   *[other] { $bounces } bounces
}
missed = { $balls ->
    [one] Missed
   *[other] { $missed } of { $balls } missed
}
goal = { $balls ->
    [one] The ball must drop
   *[other] Every ball must drop
}
missed-tip = Tap a path to see its angles
pile-tip = Tap again to pick the handle beneath
coach-handle = Drag the handle, then press Check
solved = Solved!
solved-unaided = Without hints

keys-handle = Space: Next handle
keys-move = ← ↑ → ↓: Move it
keys-check = Enter: Check
keys-undo = Z  Y: Undo, redo
keys-reset = R  H: Reset, hint
keys-zoom = +  −  0: Zoom
keys-path = P: Next path’s angles

hints = Hints
hints-warning = A solve without hints earns a star.
hints-nudge = Give me a nudge
hints-handle = Show where a handle belongs
hints-solution = Show the solution
hints-back = Back to the puzzle

rule-angles = Equal angles
rule-angles-words = A ball leaves a mirror at the same angle as it came. The board’s edges are mirrors too.
rule-obstacle = Hatching stops a ball
rule-obstacle-words = Nothing bounces off a hatched block, though a mirror may pass through one.
rule-foci = Focus to focus
rule-foci-words = An ellipse has two foci. Every ball from one bounces to the other, and all arrive together.
rule-arc = Only where balls go
rule-arc-words = Any piece of an ellipse works like the whole, but only for the balls that reach it.
rule-relay = Handing on
rule-relay-words = Balls that cross at a focus fan out again, so a second mirror with that focus can take them on.
rule-parabola = A fan becomes a beam
rule-parabola-words = Balls from a parabola’s focus all leave along its axis. Backwards, it gathers a beam to its focus.
rule-hyperbola = A change of focus
rule-hyperbola-words = Balls that head for the focus behind a hyperbola turn towards its other focus.
rule-handles = Handles
rule-handles-words = Drag handles until every ball drops within the bounce limit, then press Check. A focus snaps to the tee, the cup and other foci. Pinch or scroll to zoom.
handle-focus = Focus
handle-locked = Locked
handle-size = Size
handle-vertex = Vertex
handle-end = End
handle-slide = Slide
handle-move = Move
handle-turn = Turn
