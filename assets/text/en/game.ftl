## Everywhere

game-name = Conic Golf
tagline = Aim the shot, or build one that cannot miss.
back = Back
cancel = Cancel
close = Close
ok = OK
done = Done
play = Play
leave = Leave
help = Help
home = Home
next = Next
previous = Previous
got-it = Got it
field-empty = Tap to type
fewer = { $name }: fewer
more = { $name }: more
decimal-mark = .
request-failed = That did not work: { $error }.

## Starting and saving

usage =
    Conic Golf { $version }
    Usage: conic-golf [LEVEL FILE or LINK]
startup-no-display = Conic Golf needs a display and found none: start it from a desktop session.
startup-no-gpu = Conic Golf found no graphics driver that it can use. It needs Vulkan, Metal, DirectX 12 or OpenGL ES 3.
startup-no-library = Conic Golf could not load a library that its window needs: on Debian and Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.
crashed = Conic Golf has stopped because of an error. Your progress is saved.
graphics-failed = The graphics driver failed, so Conic Golf has stopped. Your progress is saved.
save-damaged = { $file ->
    [shelf] Your drafts and opened levels could not be read whole.
   *[save] Your save could not be read whole.
} The game goes on with what it could rescue, and the old file is kept as it was.
save-newer = { $file ->
    [shelf] Your drafts and opened levels are from a newer Conic Golf.
   *[save] Your save is from a newer Conic Golf.
} That file is kept as it is, and what you do here is saved beside it. Update the game to have both together.
save-reunited = { $file ->
    [shelf] Drafts and opened levels that were saved in a second file are back with the rest.
   *[save] Progress that was saved in a second file is back with the rest.
}
save-set-aside = Set aside, since this version cannot use them: { $list }. They stay in your file, and all else is here.
aside-rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}
aside-drafts = { $count } { $count ->
    [one] draft
   *[other] drafts
}
aside-puzzles = { $count } { $count ->
    [one] puzzle record
   *[other] puzzle records
}
aside-settings = { $count } { $count ->
    [one] setting
   *[other] settings
}
aside-records = { $count } { $count ->
    [one] other record
   *[other] other records
}
save-rounds-changed = { $count ->
    [one] One saved round plays out
   *[other] { $count } saved rounds play out
} differently now: a ball can no longer drop through a wall, or pass between walls that touch. Your best scores on each hole stay.
save-failed = Progress is not being saved: { $error }. The game tries again after every move. Export it to be safe.
save-full = there is no room left to store it
save-blocked = this device does not let the game store it

## Home and settings

home-promise = Offline. No account. Nothing leaves this device.
home-putt-note = { $courses } courses of mini-golf
home-putt-best = { $courses } courses · best round { $best }
home-daily-new = A new one today
home-daily-keep = { $days ->
    [one] Make it two days
   *[other] Keep your { $days } days
}
home-community-note = Make and share
home-build-note = { $solved ->
    [0] { $puzzles } mirror puzzles
   *[other] { $solved } of { $puzzles } puzzles solved
}
continue-puzzle = Continue · { $name }
next-named = Next: { $name }
next-medal = { $medal }? { $name }
next-daily = Today’s hole
opening-step = Step { $number } of { $steps }
opening-plain = First, a plain putt.
opening-sure = Now putt any way you like. Inside an ellipse, this one cannot miss.
opening-mirror = Drag the ring onto the cup, then press Check
opening-done = Start playing
settings = Settings
language = Language
language-system = As the system
settings-volume = Sound
settings-volume-reading = { $percent ->
    [0] Off
   *[other] { $percent }%
}
settings-motion = Reduced motion
settings-motion-note = No flourishes or easing
settings-left = Left-handed
settings-left-note = Main buttons on the left
settings-rays = Live rays
settings-rays-note = See paths as you shape a mirror
settings-music = Music
settings-turn = Turn the board
settings-turn-note = On its side, where that is larger
settings-haptics = Haptics
settings-haptics-note = A light tick on a snap and a drop
text-normal = Normal text
text-large = Large
text-largest = Largest
keys = Keyboard
keys-menus = Menus
keys-tab = Tab: Next button
keys-press = Enter: Press it, or the yellow one
keys-back = Esc: Go back
keys-paste = Ctrl V: Open a copied link
keys-fullscreen = F11: Full screen
settings-about = Conic Golf { $version }. The idea of Build comes from GeoGolf, by Michał Plata. Set in Inter.

export = Export progress
export-note = Keep it as a file. Import opens that file on any device.
export-confirm = Download file
export-done = Saved to { $place }.
import = Import progress
import-note = Choose a level file, or progress that Conic Golf exported. It is added to what is here, and your bests stay.
import-confirm = Choose file
import-done = Progress imported.
import-unsaved = The progress was read, but will be gone when you close the game: { $error }. Keep the file that it came from.
export-title = Save as
no-file-dialog = this system has no dialog for files. Install xdg-desktop-portal or zenity. A file can also be dropped on this window
import-newer = That file is from a newer Conic Golf. Update the game, then import it again.
import-damaged = That file of progress is damaged or cut short. Nothing was changed.
file-unknown = That file is neither a Conic Golf level nor exported progress. Nothing was changed.
file-not-text = That file is not UTF-8 text. If it is a level or progress, save it as UTF-8 and try again.

## Installing the web app

not-now = Not now
install-title = Install the game
install-note = It gets an icon and the whole screen, and plays offline. Your progress comes along.
install = Install
install-safari = This browser erases your progress after a week away. On the Home Screen it is safe.
install-step-copy = 1. Copy your progress, below.
install-step-add = 2. Tap the browser’s Share button, then Add to Home Screen.
install-step-paste = 3. Open the new icon, and paste your progress there.
bring-title = Bring your progress
bring-note = Played in the browser before? Its progress is kept apart from this app’s. Copy it there, under Settings and Install the game, and paste it here.
progress-copy = Copy progress
progress-copied = Progress copied
progress-paste = Paste progress
progress-paste-note = Paste the progress that you copied in the browser. It is added to what is here.
progress-paste-confirm = Add it

## The board, for screen readers. Distances and places are in the board's units

board = Board
spoken-place = { $x } across and { $y } down
spoken-marks = The tee is { $tee }. The cup is { $cup }.
spoken-handle = Mirror { $mirror }, { $name }: { $place }.
spoken-well-handle = Well { $mirror }, { $name }: { $place }.
spoken-mark = Mark { $number }: { $place }.
spoken-point = Point: { $place }.
spoken-line = Line from { $from } to { $to }.
spoken-lab = The rays start at { $place }.
spoken-elements = Things on the board: { $count }.
spoken-cup = The cup is { $distance } away, at { $bearing }° clockwise from straight up.
spoken-aim = Aim { $bearing }°, power { $power }%.
spoken-in-sand = The ball lies in sand.
spoken-clear = The line is clear.
spoken-features = This hole has: { $names }.
spoken-seam = Edges that wrap
spoken-wall = A wall is in the way after { $distance }.
spoken-water = Water is in the way after { $distance }.
spoken-sand = Sand is in the way after { $distance }.
spoken-rolling = The ball is rolling.
spoken-holed = The ball is in the cup.

## Putt

putt = Putt
course-facts = { $holes } holes · par { $par }
course-facts-best = { $holes } holes · par { $par } · best round { $best }
course-best = Best round { $best }
play-round = Play a round
continue-round = Continue · Hole { $number }
continue = Continue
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
tip = Tip
replay = Replay
result-best = your best is { $best }

coach-drag = Pull back from the ball, then let go
coach-cancel = Let go here to cancel
coach-water = Water · +1 stroke
coach-swallowed = Swallowed · +1 stroke
coach-moved-clear = Moved clear, at no cost
moment = Moment
shot-cut-short = The ball was stopped: this hole is too intricate to follow that shot to its end.
coach-build = Drag the handles, then putt
coach-covered = Putt, or tap the ball for its handle
coach-uncovered = Drag the handle, or tap it to putt

caddie = Caddie
caddie-off = Hide
caddie-studying = Reading the green · { $percent }%
caddie-holes = Drops within ±{ $degrees }° and ±{ $percent }% power
caddie-lays-up = Safe within ±{ $degrees }° and ±{ $percent }% power
caddie-timed = Let go at the yellow outline, ±{ $seconds } s
caddie-lost = No way to the cup from here

keys-aim = ← →: Aim
keys-power = ↑ ↓: Power
keys-fine = Shift: Fine steps
keys-strike = Space: Putt, or hold to hurry
keys-cancel = Esc: Cancel, or pause
keys-retry = R: Retry
keys-caddie = C: Caddie
keys-mirror = M: Keys to mirror, or ball
keys-moment = ,  .: Pick the moment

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
round-over = { $strokes } over par; par or better wins
round-record = { $margin } · your best yet
play-again = Play again
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-none = No medal yet
medal-all = Gold is yours
medal-needs = { $medal } takes { $score }
medal-short = { $strokes ->
    [one] 1 stroke
   *[other] { $strokes } strokes
} to { $medal }
medal-pace = on pace for { $medal ->
    [bronze] bronze
    [silver] silver
   *[gold] gold
}
endless = Endless
endless-about = New holes, ever harder
endless-rules = You start with { $first } strokes. Holing out gives you the par back, so birdies build a reserve, of { $most } strokes at most. The holes get harder and the pars tighter, until the strokes run out.
endless-start = Start an Endless run
endless-making = Laying out the next hole…
endless-continue = Endless · Hole { $number }
endless-hole = Hole { $number }
endless-left = Left
endless-refilled = +{ $par } strokes, so { $left } in hand
endless-over = Out of strokes
endless-length = { $holes ->
    [one] 1 hole
   *[other] { $holes } holes
}
endless-best = Best: { endless-length }
endless-again = New run
records = Records
records-rounds = Rounds
records-aces = Aces
records-stars = Stars
records-streak = Streak
records-longest = Longest
feats = Feats
feat-tour = A medal on every course
feat-gold = A gold medal
feat-aces = Ace { $count } different holes
feat-birdies = Birdie every hole of a course
feat-stars = Every star of a stage
feat-streak = A streak of { $count } days
feat-run = { $count } holes of Endless

help-stroke = Pull back, let go
help-stroke-words = Press near the ball and pull away from where it should go. A longer pull hits harder. To cancel, bring it back to where you pressed. While the ball rolls, hold anywhere to hurry it.
help-hazards = Sand and water
help-hazards-words = Sand stops a ball about five times sooner than grass. Water costs a stroke, and the ball goes back to where it lay. A ball that is too fast skips over the cup.
help-bank = The bank trick
help-bank-words = A rail keeps only 0.72 of the speed across it. So picture the cup’s mirror image behind the rail, push it back to 1 ÷ 0.72 of its depth (about 1.4 times), and aim there.
help-bank-near = d
help-bank-far = d ÷ 0.72
help-curves = Curves and mirrors
help-curves-words = A mirror takes no speed from the ball, so a putt from one focus of an ellipse reaches the other whichever way it goes. Where a mirror has handles, shape it first: your first stroke sets it.
help-slopes = Slopes, wells and ice
help-slopes-words = Arrows show which way the ground pulls. A bowl gathers a slow ball, and a hill turns it away. A black hole bends a near miss, and its middle counts as water. On ice a ball goes nearly three times as far.
help-machines = Tunnels and machines
help-machines-words = A ball that goes into a tunnel, or over a dashed edge, comes out at the matching symbol. Machines run while you aim: hold the pull, and let go at your moment. A ball that stops in their way is moved clear.
help-score = Finish at par to win
help-score-words = Par is what a fair player needs on a hole. End the round at par or below and you win it. Every stroke counts, but you may give up a hole after ten.

## With friends

with-friends = With friends
player = Player { $number }
party-note = Pass the game round. Each plays the whole hole, and the lowest score goes first on the next.
party-add = Add a player
party-remove = Remove { $name }
party-start = Tee off
party-begun = A round is under way: { $names }.
party-over = This round is over: { $names }.
party-continue = With friends · Hole { $number }
party-result = With friends · Result
party-discard = End it and start another
party-turn = { $name } to play
party-pass = Pass to { $name }
party-won = { $winners ->
    [one] { $name } wins!
   *[other] A tie!
}
party-margin = { $names } · { $strokes } strokes

best-round = Best round
challenge = Challenge a friend
challenge-facts = { $name } took { $strokes ->
    [one] 1 stroke
   *[other] { $strokes } strokes
} on a par { $par }. The game has replayed every one.
race-it = Race the ghost
race-against = Racing: { $name }
race-won = You win!
race-tied = A tie!
race-lost = Beaten
watch = Watch
watch-again = Watch again
replay-of = Replay · { $course }
rival = Rival
you = You
to-beat = To beat
result-rival = You: { $strokes } · { $name }: { $theirs }

## Daily

daily = Daily
daily-on = Daily · { $date }
daily-hole = Hole · par { $par }
daily-hole-done = Par { $par } · scored { $score }
daily-puzzle = Puzzle
daily-puzzle-done = Puzzle solved
daily-counts = Your first attempt is the day’s score.
daily-practised = Practice. The day’s score is { $score }
daily-fewest = best known { $strokes }
daily-to-puzzle = Next: puzzle
daily-to-hole = Next: hole
daily-to-calendar = Calendar
daily-share = Share my day
daily-line = Conic Golf, { $date }
daily-line-hole = hole in { $strokes } (par { $par })
daily-line-puzzle = puzzle { $star }
today = Today, { $date }
streak = { $days ->
    [0] No streak yet
   *[other] { $days }-day streak
}
month-earlier = Earlier month
month-later = Later month
weekdays = M T W T F S S
date = { $day } { month }
month-of-year = { month } { $year }
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}

## Build

build = Build
stage-progress = { $solved } of { $puzzles }
puzzle-place = { $stage } · { $number } of { $puzzles }
puzzle-tile = Puzzle { $number } · { $name }

undo = Undo
redo = Redo
reset = Reset
hint = Hint
check = Check
skip = Skip
next-puzzle = Next puzzle
all-puzzles = All puzzles
bounce-limit = Max { $bounces ->
    [one] 1 bounce
   *[other] { $bounces } bounces
}
missed-spent = { $balls ->
    [one] Out of bounces
   *[other] { $count } of { $balls } out of bounces
}
missed-blocked = { $balls ->
    [one] Blocked
   *[other] { $count } of { $balls } blocked
}
missed-swallowed = { $balls ->
    [one] The ball was swallowed
   *[other] { $count } of { $balls } swallowed
}
missed-crossings = { $balls ->
    [one] The ball ran out of crossings
   *[other] { $count } of { $balls } out of crossings
}
missed-both = { $first }, { $second }
reason-spent = { $count } out of bounces
reason-blocked = { $count } blocked
reason-swallowed = { $count } swallowed
reason-crossings = { $count } out of crossings
both-limits = { bounce-limit }, { $crossings ->
    [one] 1 crossing
   *[other] { $crossings } crossings
}
goal = { $balls ->
    [one] The ball must drop
   *[other] Every ball must drop
}
missed-tip = Tap a path to see its angles
pile-tip = Tap again to pick the handle beneath
coach-handle = Drag the handle, then Check
solved = Solved!
solved-unaided = Without hints
solved-try-star = Try for the star
solved-stage = Stage complete: { $stage }
solved-next-star = Next star: { $star }
solved-resume = Keep building
send-solution = Send my solution

bests = Stars and bests
stars-of = { $count } of { $stars ->
    [one] 1 star
   *[other] { $stars } stars
}
star-unaided = No hints
star-drags = { $most ->
    [one] 1 drag
   *[other] { $most } drags
}
star-pieces = { $most ->
    [one] 1 piece
   *[other] { $most } pieces
}
star-glass = { $most } of glass
count-drags = Drags { $figures }
count-pieces = Pieces { $figures }
count-glass = Glass { $figures }
best-earned = Earned
best-is = Your best: { $best }
best-none = Not yet
best-recall = { $star }: put it on the board

tray = Tray
tray-slot = { $name }, { $left } left
tray-return = Let go to put it back
remove = Remove
coach-tray = Drag a piece from the tray into the light
coach-foci = Now drag its two rings to where they belong
breach-near = A mirror is inside a dotted ring
breach-glass = Too much glass: the tray holds { $most }
missed-narrowly = Close, but not exact
marks = Marks
mark-midpoint = Midpoint
mark-image = Image
mark-crossing = Crossing
mark-cancel = Cancel
mark-none = That makes no new point within reach.
marks-full = A construction has at most { $most } marks.
pick-first-point = Pick the first point
pick-second-point = Pick the second point
pick-original = Pick the point to reflect
pick-mirror-line = Pick a wall, a flat or two points
pick-first-line = Pick a line, or two points
pick-second-line = Pick the second line, or two points
pick-rest-of-line = Pick the line’s other point
hint-place = { $piece }: drop one on the ring
hint-mark = { $mark }: make one from these
hint-remove = Remove what is selected

keys-handle = Space: Next handle
keys-move = ← ↑ → ↓: Move it
keys-check = Enter: Check
keys-undo = Z  Y: Undo, redo
keys-reset = R  H: Reset, hint
keys-zoom = +  −  0: Zoom
keys-path = P: Next path’s angles
keys-tray = 1  2  3: Take from the tray
keys-remove = Del: Put it back

hints = Hints
hints-warning = A solve without hints earns a star.
hints-none = The author left no nudge.
hints-nudge = Give me a nudge
hints-handle = Show where a handle belongs
hints-move = Show the next move
hints-solution = Show the solution
hints-back = Back to the puzzle
spoiler-title = Show the solution?
spoiler-note = Every mirror moves to its place. Undo brings yours back.
spoiler-keep = Keep trying
spoiler-confirm = Show it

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
rule-black-hole = A black hole
rule-black-hole-words = In this well, a ball follows a conic with the black hole as a focus. Nearer, it turns more; too near, it is swallowed. Each well uses up a crossing.
rule-bowl = A bowl gathers a beam
rule-bowl-words = At strength 1, a bowl gathers a beam on the far point of its rim. Backwards, it turns a fan from its rim into a beam.
rule-u-turn = The U-turn
rule-u-turn-words = At strength 1, a black hole sends every ball that escapes straight back, on the other side of its centre.
rule-opposite = The opposite point
rule-opposite-words = Balls that were bound for a point come back to the point opposite it. The black hole’s centre is midway between the two.
rule-seam = A seam
rule-seam-words = Dashed sides are glued where their arrows match. A ball that leaves by one comes in by the other, and uses up a crossing.
rule-copies = The cup has copies
rule-copies-words = The dim boards beyond the seams are this same board. A focus on any copy of the cup is on the cup.
rule-cylinder = A cylinder
rule-cylinder-words = Glue two opposite sides, and the board is a tube. A ball can go round and round it, but still bounces off the other two.
rule-torus = A torus
rule-torus-words = Glue both pairs of opposite sides, and the board is a ring with no wall anywhere. The cup has copies all round.
rule-mobius = A Möbius strip
rule-mobius-words = Give the board half a twist before gluing it. A ball that leaves near one wall comes back near the other, so every second copy is mirrored.
rule-klein = A Klein bottle
rule-klein-words = Roll the board into a tube, and join its ends with one turned over. Copies across the twisted seam are mirrored; those across the plain one are not.
rule-plus = The plus sign
rule-plus-words = A plus marks a focus of a mirror that you cannot move. Your own foci snap to it.
rule-dashed = The dashed ring
rule-dashed-words = A dashed ring is a focus that has no handle. With a padlock it stays put; without one it moves with its mirror.
rule-tray = The tray
rule-tray-words = Drag a piece into the light, then drag its rings to where the balls come from and should go. Its middle moves it, and its ends trim it. Drag it back to remove it.
rule-clearance = Exact, and with room
rule-clearance-words = The cup is a pinhole, so only an exact construction drops. Mirrors keep out of the dotted rings. Fewer pieces and less glass earn stars.
rule-midpoint = Midpoint
rule-midpoint-words = A mark is a point that you construct, and foci snap to it. This one lies halfway between two points, and follows them.
rule-image = Image
rule-image-words = This mark is a point’s reflection in a wall, a flat or a line. Balls aimed at an image in a wall bounce to the point itself.
rule-crossing = Crossing
rule-crossing-words = This mark lies where two lines cross. A line is a wall, a flat, or any two points.
rule-pairs = Two tees
rule-pairs-words = Each tee has its own cup, of the same colour and shape. Its balls roll over the other. One mirror may serve both.
rule-directions = The ring of directions
rule-directions-words = After a miss, a ring round the tee shows every direction: solid green ones drop, and red spokes miss. Make it all green.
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
handle-strength = Strength

## Community

community = Community
list-catalogue = Catalogue
list-drafts = My drafts
list-opened = Opened
list-drafts-empty = Levels that you make are kept here. Start one with New level.
list-opened-empty = Links that you open are kept here, GeoGolf’s too.
list-unreadable = Needs an update
kind-puzzle = Puzzle
kind-hole = Hole
kind-challenge = { $name }: { $strokes }
kind-construction = Construction
kind-lab = Lab
kind-set = { $puzzles } puzzles
kind-solutions = { $name }: { $stars ->
    [one] 1 star
   *[other] { $stars } stars
}
solutions-facts = Verified: { $name } solved { $solved } of { $puzzles }, with { $stars ->
    [one] 1 star
   *[other] { $stars } stars
}. Tap a puzzle to see how.
solutions-open = Not solved
solutions-counts = { $pieces ->
    [one] 1 piece
   *[other] { $pieces } pieces
}, glass { $glass }
solutions-received = Solutions received
holes-from-to = { $first } to { $last }
holes = { $holes } holes
by = by { $author }
by-nobody = no author given
from-geogolf = from GeoGolf
facts-to-beat = { $facts } · { $strokes } to beat
draft-ready = Proved
remix = Remix
forget = Remove
forget-title = Remove this level?
forget-note = “{ $name }” will be gone from this list. Only its link can bring it back.

new-level = New level
new-puzzle-note = Mirrors for a player to shape
new-hole-note = Rails, curves, sand and water
new-puzzle-title = Puzzle { $number }
new-hole-title = Hole { $number }
new-remix = Remix a built-in level
new-course = Make a course
new-course-title = My course
course-needs-holes = A course is made of your own holes. Make at least two, and hole out on each.
course-pick = Tap up to { $most } holes, in playing order.
new-construction-note = A tray for a player to build from
new-lab-note = Rays, foci and equations
new-lab-title = Lab { $number }
new-set = Make a set
new-set-title = My set
introduction = Introduction
set-needs-puzzles = A set is made of your own puzzles. Make at least two, and solve each.
set-pick = Tap up to { $most } puzzles, in playing order.

share = Share
share-note = The link holds all of “{ $name }”, with the proof that it can be won. No server is involved.
share-challenge-note = The link holds every stroke on “{ $name }”. Whoever opens it races that ball as a ghost.
share-solutions-note = The link holds your name and your best constructions for “{ $name }”. The game of whoever opens it checks them.
share-lab-note = The link holds all of “{ $name }”. No server is involved.
share-too-large = That holds more than a link may, so it cannot be shared.
share-send = Send link
share-copy = Copy link
share-copied = Link copied
your-name = Your name
qr = QR code of the link
qr-show = Show QR code
qr-hide = Hide QR code
paste-link = Paste link
paste-note = Paste a Conic Golf or GeoGolf link, or a message that holds one.
paste-confirm = Open

link-none = No level was found there. Copy a Conic Golf or GeoGolf link, then try again.
link-damaged = This link is damaged. It may have been cut short: ask for it again.
link-newer = This link is from a newer Conic Golf. Update the game to open it.
link-too-large = This link is far too large to be a level.
link-unknown-hole = This round was played on a hole that this version does not have. Update the game to open it.
link-unknown-puzzle = This link solves a puzzle that this version does not have. Update the game to open it.
link-invalid = The level in this link breaks a rule: { $error }.
link-geogolf = This GeoGolf link is damaged: { $error }.
link-unproved = This link cannot be opened: its own proof does not win.
link-already-won = This link cannot be opened: its puzzle is solved before anything is moved.
link-unreachable = This link cannot be opened: its solution moves something that is locked, or out of reach.
file-error = This level file has an error at line { $line }: { $error }.
file-unproved = The proof in this file does not hold, so it has opened as a draft.
file-not-won = This level file cannot be opened: its own proof does not win.
proof-over-budget = This level’s proof takes far more work to replay than a level may, so it cannot be opened.
proof-outdated = There is no score to beat: the ball had dropped through a wall or passed between walls that touch, which it no longer can.
draft-outdated = This draft needs a new proof: the ball had dropped through a wall or passed between walls that touch, which it no longer can.

## Editor

editor = Editor
editor-tip = Tap a thing to select it, and drag to move it
testing = Testing your draft
back-to-editor = Back to the editor
solved-draft = That is your proof. Now the puzzle can be shared.
result-draft = { $strokes ->
    [one] 1 stroke
   *[other] { $strokes } strokes
} · now it can be shared
proof-unusable = That win cannot serve as the proof. Play the draft again, in fewer strokes if it is a hole.
standing-puzzle = Play and solve it, to share it
standing-hole = Play and hole out, to share it
standing-proved = Proved, and ready to share
standing-lab = A lab: nothing to prove
lab-show = Show foci and equations
lab-hide = Hide foci and equations
lab-export = SVG
lab-open = Open in the lab
lab-equation = Equation
lab-foci = { $count ->
    [one] Focus
   *[other] Foci
}
lab-directrices = { $count ->
    [one] Directrix
   *[other] Directrices
}
tray-glass = Most glass
tray-clearance = Clearance
invalid-too-many-kinds = A tray holds at most { $most } kinds of piece.
warning-no-piece = It needs a mirror for the player
warning-tee-covered = Something is on the tee
warning-cup-covered = Something is on the cup
warning-off-fairway = The tee or the cup is off the fairway
warning-tee-on-cup = The tee is in the cup
warning-already-won = It starts solved: move a mirror
advice-pending = Finding a fair par · { $percent }%
advice-unreachable = The cup cannot be reached
advice-intricate = Too intricate for the solver to rate
advice-fair = Par { $par } is fair: the solver averages { $average }
advice-average = The solver averages { $average }
advice-set-par = Set par { $par }

add = Add
add-mirror = Add a mirror
turn = Turn
duplicate = Duplicate
delete = Delete
round-corner = Round the corner
remove-corner = Remove the corner
inspect = Settings of: { $name }
palette-mirrors = Mirrors and wells
palette-obstacles = Obstacles
palette-pairs = A second tee and cup
palette-ground = Ground
palette-things = Wells and machines
palette-curves = Curves
role-player = Player’s
role-fixed = Fixed mirror
role-fixed-any = Fixed
role-wood = Wood
tee = Tee
cup = Cup
shape-flat = Flat
shape-ellipse = Ellipse
shape-arc = Arc
shape-parabola = Parabola
shape-hyperbola = Hyperbola
shape-black-hole = Black hole
shape-bowl = Bowl
shape-block = Block
shape-disc = Disc
shape-rail = Rail
shape-sand = Sand
shape-bunker = Bunker
shape-water = Water
shape-pond = Pond
shape-bumper = Bumper
shape-dune = Dune
shape-lake = Lake
shape-fairway = Fairway
shape-island = Island
shape-ice = Ice
shape-slope = Slope
shape-hill = Hill
shape-boost = Boost pad
shape-tunnel = Tunnel
shape-second-fan = 2nd fan
shape-second-beam = 2nd beam
shape-windmill = Windmill
shape-gate = Gate

inspector-handles = Handles that the player gets
inspector-numbers = Numbers
field-centre = Centre
field-vertex = { handle-vertex }
field-corner = Corner
field-end = End { $number }
field-focus = Focus { $number }
field-size = Semi-major axis
field-middle = Middle, in degrees
field-length = Length
field-longest = Longest (0: any)
field-from = Begins at
field-to = Ends at
field-width = Width
field-height = Height
field-thickness = Thickness
field-radius = Radius
field-strength = { handle-strength }
field-cross-radius = Second radius
field-angle = Angle
field-point = Corner { $number }
field-round = Rounding { $number }
field-downhill = Downhill, in degrees
field-facing = End { $number } faces
field-blades = Blades
field-period = Period, in frames
field-delay = Delay, in frames
field-slides-to = Slides to
field-toward = { $number ->
    [1] Direction
   *[other] Direction { $number }
}
field-spread = { $number ->
    [1] Spread
   *[other] Spread { $number }
}
field-beam = Width
shot-single = One ball
shot-fan = Fan
shot-all-round = All round
shot-beam = Beam
bounces = Bounce limit
crossings = Crossing limit
edges = Edges
edges-walls = Walls
edges-cylinder = Cylinder
edges-mobius = Möbius
edges-torus = Torus
edges-klein = Klein
theme = Theme
theme-lawn = Park
theme-lagoon = Lagoon
theme-workshop = Bench
theme-garden = Garden
theme-funfair = Funfair
theme-glacier = Glacier
theme-deep-space = Space

details = Details
title = Title
author = Author
why = Why it works, shown after a solve
grid = Snap to the grid
grid-note = Off, things move by tenths
export-level = Export as RON
copy-draft = Make a copy
copy-draft-done = This is the copy
discard = Delete draft
discard-title = Delete this draft?
discard-note = “{ $name }” will be gone. Links that you have shared still work.
discard-keep = Keep it
discard-confirm = Delete for good

publish = Before you share
publish-go = Get the link
publish-anyway = Share it anyway
publish-skip = Share without waiting
publish-hole = Your score of { $strokes } goes with the link, as the one to beat.
publish-unfair = The solver finds par { $fair } fairer than { $par }.
audit-running = Searching for shortcuts…
audit-sound = No shortcut found: every win that the search came upon uses your idea.
audit-partial = No shortcut found, but the puzzle is too intricate to search it all.
audit-skips = A shortcut: this also wins, without one of your mirrors. A lock or an obstacle can close it.
audit-inexact = A shortcut: this also wins, though it brings the balls to no exact focus. A lock, an obstacle or a lower bounce limit can close it.
audit-honest = Your targets stand: pieces { $pieces }, glass { $glass }. The search could not beat them.
audit-slack = The search beat a target: pieces { $pieces }, glass { $glass }.
audit-adopt = Make it the target

invalid-number = That is not a number.
invalid-magnitude = That number is far too large or too small.
invalid-too-little = That makes a measure of { $found }, where the least is { $limit }. Nothing was changed.
invalid-too-much = That makes a measure of { $found }, where the most is { $limit }. Nothing was changed.
invalid-too-many = A level holds at most { $most } of those.
invalid-blank = That needs at least one visible character.
invalid-too-long = That is too long: the most is { $most } characters.
invalid-control = That holds a character which cannot be shown. Write one plain line.
invalid-off-board = That would be off the board. Nothing was changed.
invalid-overlaps = Wells may touch, but not overlap. Nothing was changed.
invalid-crosses-wall = A well would cross a wall. Nothing was changed.
invalid-beyond-copies = That would reach further than the next copy of the board. Nothing was changed.
invalid-all-locked = Leave the player at least one handle, or make the whole piece fixed.
invalid-reversed = A curve must begin before it ends. Nothing was changed.
invalid-not-whole = That must be a whole number. Nothing was changed.
invalid-too-few-corners = An outline needs at least { $least } corners.
invalid-too-many-corners = The outlines of a hole have at most { $most } corners between them.
invalid-too-fast = That would move too fast. Make it smaller, or its period longer.
invalid-long-cycle = Machines must repeat together within a minute. Try periods such as 120, 180 and 240.

keys-add = A  E: Add, settings
keys-item = Space: Next thing
keys-handle-edit = K: Next handle
keys-shape = T  D: Turn, duplicate
keys-delete = Del: Delete
keys-play = Enter: Play, or share
