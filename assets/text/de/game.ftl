# The player is "du", and has no gender. One word for one thing:
#
#   hole: Bahn            cup: Loch             tee: Abschlag         course: Platz
#   stroke: Schlag        rail: Bande           wall: Wand            board: Spielfeld
#   puzzle: Rätsel        stage: Kapitel        hint, tip: Tipp       drag: Zug
#   focus: Brennpunkt     handle: Griff         flat: Planspiegel     dish: Schüssel
#   fan: Fächer           beam: Strahl          path: Weg             bounce: Abpraller
#   well: Senke           bowl: Mulde           seam: Naht            crossing (limit): Übergang
#   tray: Ablage          piece: Teil           mark: Marke           crossing (mark): Schnitt
#   draft: Entwurf        proof: Beweis         solver: Bot           best: Rekord

count-strokes = { $strokes } { $strokes ->
    [one] Schlag
   *[other] Schläge
}

## Everywhere

game-name = Conic Golf
tagline = Ziele gut – oder bau den sicheren Treffer.
back = Zurück
cancel = Abbrechen
close = Schließen
ok = OK
done = Fertig
play = Spielen
leave = Verlassen
help = Hilfe
home = Menü
next = Weiter
previous = Vorherige
got-it = Alles klar
field-empty = Hier tippen
fewer = { $name }: weniger
more = { $name }: mehr
decimal-mark = ,
request-failed = Das hat nicht geklappt: { $error }.

## Starting and saving

usage =
    Conic Golf { $version }
    Aufruf: conic-golf [LEVELDATEI oder LINK]
startup-no-display = Conic Golf braucht einen Bildschirm, hat aber keinen gefunden: Starte es in einer Desktop-Sitzung.
startup-no-gpu = Conic Golf hat keinen passenden Grafiktreiber gefunden. Es braucht Vulkan, Metal, DirectX 12 oder OpenGL ES 3.
startup-no-library = Conic Golf konnte eine Bibliothek für sein Fenster nicht laden: Installiere unter Debian und Ubuntu libxkbcommon-x11-0, libxcursor1, libxi6 und libxrandr2.
crashed = Conic Golf wurde wegen eines Fehlers beendet. Dein Spielstand ist gespeichert.
graphics-failed = Der Grafiktreiber ist ausgefallen, daher wurde Conic Golf beendet. Dein Spielstand ist gespeichert.
save-damaged = { $file ->
    [shelf] Deine Entwürfe und geöffneten Level ließen sich nicht ganz lesen.
   *[save] Dein Spielstand ließ sich nicht ganz lesen.
} Es geht mit dem weiter, was zu retten war. Die alte Datei bleibt unverändert.
save-newer = { $file ->
    [shelf] Deine Entwürfe und geöffneten Level stammen aus einem neueren Conic Golf.
   *[save] Dein Spielstand stammt aus einem neueren Conic Golf.
} Die Datei bleibt unverändert, und was du hier tust, wird daneben gespeichert. Aktualisiere das Spiel, um beides zu vereinen.
save-reunited = { $file ->
    [shelf] Entwürfe und geöffnete Level aus einer zweiten Datei sind wieder bei den übrigen.
   *[save] Der Spielstand aus einer zweiten Datei ist wieder mit dem übrigen vereint.
}
save-set-aside = Beiseitegelegt, da in dieser Version nicht nutzbar: { $list }. Das bleibt in deiner Datei, und alles andere ist da.
aside-rounds = { $count } { $count ->
    [one] Runde
   *[other] Runden
}
aside-drafts = { $count } { $count ->
    [one] Entwurf
   *[other] Entwürfe
}
aside-puzzles = { $count } { $count ->
    [one] Rätseleintrag
   *[other] Rätseleinträge
}
aside-settings = { $count } { $count ->
    [one] Option
   *[other] Optionen
}
aside-records = { $count } { $count ->
    [one] weiterer Eintrag
   *[other] weitere Einträge
}
save-rounds-changed = { $count ->
    [one] Eine gespeicherte Runde verläuft
   *[other] { $count } gespeicherte Runden verlaufen
} jetzt anders: Ein Ball kann nicht mehr durch eine Wand ins Loch fallen oder zwischen Wänden durchrollen, die sich berühren. Deine Bahnrekorde bleiben.
save-failed = Der Spielstand wird nicht gespeichert: { $error }. Das Spiel versucht es nach jedem Zug erneut. Exportiere ihn zur Sicherheit.
save-full = der Speicher ist voll
save-blocked = dieses Gerät lässt das Spiel nichts speichern

## Home and settings

home-promise = Offline. Ohne Konto. Alles bleibt auf dem Gerät.
home-putt-note = { $courses } Minigolfplätze
home-putt-best = { $courses } Plätze · beste Runde { $best }
home-daily-new = Heute wieder neu
home-daily-keep = { $days ->
    [one] Auf zu Tag zwei
   *[other] { $days } Tage: Bleib dran
}
home-community-note = Bauen und teilen
home-build-note = { $solved ->
    [0] { $puzzles } Spiegelrätsel
   *[other] { $solved } von { $puzzles } Rätseln gelöst
}
continue-puzzle = Weiter · { $name }
next-named = Weiter: { $name }
next-medal = { $medal }? { $name }
next-daily = Bahn des Tages
opening-step = Schritt { $number } von { $steps }
opening-plain = Zuerst ein einfacher Putt.
opening-sure = Jetzt putte, wohin du willst. In der Ellipse geht dieser Ball immer rein.
opening-mirror = Zieh den Ring aufs Loch, dann „Prüfen“
opening-done = Los geht’s
settings = Optionen
language = Sprache
language-system = Wie das System
settings-volume = Ton
settings-volume-reading = { $percent ->
    [0] Aus
   *[other] { $percent } %
}
settings-motion = Weniger Bewegung
settings-motion-note = Ohne Effekte und Animation
settings-left = Linkshändig
settings-left-note = Wichtige Tasten links
settings-rays = Live-Wege
settings-rays-note = Wege schon beim Formen sehen
settings-music = Musik
settings-turn = Spielfeld drehen
settings-turn-note = Quer, wenn es so größer ist
settings-haptics = Vibration
settings-haptics-note = Beim Einrasten und Einlochen
text-normal = Normaler Text
text-large = Groß
text-largest = Riesig
keys = Tastatur
keys-menus = Menüs
keys-tab = Tab: Nächste Taste
keys-press = Enter: Diese oder gelbe drücken
keys-back = Esc: Zurück
keys-paste = Strg V: Kopierten Link öffnen
keys-fullscreen = F11: Vollbild
settings-about = Conic Golf { $version }. Die Idee zu „Bauen“ stammt aus GeoGolf von Michał Plata. Schrift: Inter.

export = Spielstand-Export
export-note = Sichere ihn als Datei. Der Import öffnet sie auf jedem Gerät.
export-confirm = Herunterladen
export-done = Gespeichert unter { $place }.
import = Spielstand-Import
import-note = Wähle eine Leveldatei oder einen Spielstand aus Conic Golf. Der Inhalt kommt hinzu, und deine Rekorde bleiben.
import-confirm = Datei wählen
import-done = Spielstand importiert.
import-unsaved = Der Spielstand wurde gelesen, geht aber beim Schließen des Spiels verloren: { $error }. Behalte die Datei, aus der er stammt.
export-title = Speichern unter
no-file-dialog = dieses System hat keinen Dateidialog. Installiere xdg-desktop-portal oder zenity. Du kannst eine Datei auch in dieses Fenster ziehen
import-newer = Die Datei stammt aus einem neueren Conic Golf. Aktualisiere das Spiel und importiere sie dann erneut.
import-damaged = Die Spielstand-Datei ist beschädigt oder unvollständig. Nichts wurde geändert.
file-unknown = Die Datei ist weder ein Level noch ein Spielstand aus Conic Golf. Nichts wurde geändert.
file-not-text = Die Datei ist kein UTF-8-Text. Ist sie ein Level oder Spielstand, speichere sie als UTF-8 und versuch es erneut.

## Installing the web app

not-now = Später
install-title = Spiel installieren
install-note = Es bekommt ein Symbol und den ganzen Bildschirm und läuft offline. Dein Spielstand kommt mit.
install = Installieren
install-safari = Dieser Browser löscht deinen Spielstand nach einer Woche Pause. Auf dem Home-Bildschirm ist er sicher.
install-step-copy = 1. Kopiere unten deinen Spielstand.
install-step-add = 2. Tippe im Browser auf „Teilen“, dann auf „Zum Home-Bildschirm“.
install-step-paste = 3. Öffne das neue Symbol und füge dort den Spielstand ein.
bring-title = Spielstand mitnehmen
bring-note = Schon im Browser gespielt? Sein Spielstand ist von dem dieser App getrennt. Kopiere ihn dort unter „Optionen“ und „Spiel installieren“ und füge ihn hier ein.
progress-copy = Stand kopieren
progress-copied = Stand kopiert
progress-paste = Stand einfügen
progress-paste-note = Füge den Spielstand ein, den du im Browser kopiert hast. Er kommt zum vorhandenen hinzu.
progress-paste-confirm = Einfügen

## The board, for screen readers. Distances and places are in the board's units

board = Spielfeld
spoken-place = { $x } nach rechts und { $y } nach unten
spoken-marks = Abschlag: { $tee }. Loch: { $cup }.
spoken-handle = Spiegel { $mirror }, { $name }: { $place }.
spoken-well-handle = Senke { $mirror }, { $name }: { $place }.
spoken-mark = Marke { $number }: { $place }.
spoken-point = Punkt: { $place }.
spoken-line = Gerade von { $from } bis { $to }.
spoken-lab = Das Licht beginnt bei { $place }.
spoken-elements = Objekte auf dem Spielfeld: { $count }.
spoken-cup = Das Loch ist { $distance } entfernt, bei { $bearing }° im Uhrzeigersinn von oben.
spoken-aim = Richtung { $bearing }°, Kraft { $power } %.
spoken-in-sand = Der Ball liegt im Sand.
spoken-clear = Der Weg ist frei.
spoken-features = Auf dieser Bahn: { $names }.
spoken-seam = Verbundene Ränder
spoken-wall = Nach { $distance } ist eine Wand im Weg.
spoken-water = Nach { $distance } ist Wasser im Weg.
spoken-sand = Nach { $distance } ist Sand im Weg.
spoken-rolling = Der Ball rollt.
spoken-holed = Der Ball ist im Loch.

## Putt

putt = Putten
course-facts = { holes } · Par { $par }
course-facts-best = { holes } · Par { $par } · Rekord { $best }
course-best = Beste Runde { $best }
play-round = Runde spielen
continue-round = Weiter · Bahn { $number }
continue = Weiter
finish-round = Zum Ergebnis
restart = Von vorn
restart-title = Von vorn?
restart-note = Die laufende Runde geht verloren. Deine Rekorde bleiben.
restart-keep = Runde behalten
restart-confirm = Neue Runde starten
practice = Training
practice-note = Jede Bahn, abseits der Runde
practice-on = Training · { $course }
hole-title = Bahn { $number } · { $name }
par-of = Par { $par }
best-short = Rek.

hole = Bahn
par = Par
score = Score
strokes = Schläge
round = Runde
best = Rekord
no-score = –
to-par-under = −{ $strokes }
to-par-level = ±0
to-par-over = +{ $strokes }
retry = Erneut
give-up = Aufgeben
next-hole = Weiter
tip = Tipp
replay = Replay
result-best = dein Rekord: { $best }

coach-drag = Vom Ball zurückziehen, dann loslassen
coach-cancel = Hier loslassen: Abbruch
coach-water = Wasser · +1 Schlag
coach-swallowed = Verschluckt · +1 Schlag
coach-moved-clear = Straflos versetzt
moment = Moment
shot-cut-short = Der Ball wurde gestoppt: Die Bahn ist zu komplex, um diesen Schlag bis zum Ende zu verfolgen.
coach-build = Griffe ziehen, dann putten
coach-covered = Putten, oder Ball antippen für den Griff
coach-uncovered = Griff ziehen, oder antippen zum Putten

caddie = Caddie
caddie-off = Aus
caddie-studying = Lese das Grün · { $percent } %
caddie-holes = Fällt bei ±{ $degrees }° und ±{ $percent } % Kraft
caddie-lays-up = Sicher bei ±{ $degrees }° und ±{ $percent } % Kraft
caddie-timed = Am gelben Umriss loslassen, ±{ $seconds } s
caddie-lost = Von hier kein Weg zum Loch

keys-aim = ← →: Zielen
keys-power = ↑ ↓: Kraft
keys-fine = Umschalt: Feinschritte
keys-strike = Leertaste: Putten, halten spult vor
keys-cancel = Esc: Abbruch oder Pause
keys-retry = R: Erneut
keys-caddie = C: Caddie
keys-mirror = M: Spiegel oder Ball steuern
keys-moment = ,  .: Moment wählen

pause = Pause
paused = Pause
paused-round = Die Runde wird nach jedem Schlag gespeichert.
paused-practice = Training zählt nicht für eine Runde.
resume = Weiter
choose-hole = Bahn wählen

score-hole-in-one = Hole-in-one!
score-albatross = Albatros!
score-eagle = Eagle!
score-birdie = Birdie
score-par = Par
score-bogey = Bogey
score-double-bogey = Doppelbogey
score-over-par = Über Par
score-given-up = Aufgegeben
result-detail = { count-strokes } bei Par { $par }
result-record = { count-strokes } · neuer Rekord

scorecard = Scorekarte
round-won = Gewonnen!
round-lost = Verloren
round-under = { $strokes } unter Par
round-level = Genau Par
round-over = { $strokes } über Par, Sieg bis Par
round-record = { $margin } · neuer Rekord
play-again = Noch mal
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-none = Keine Medaille
medal-all = Gold gehört dir
medal-needs = { $medal } ab { $score }
medal-short = { count-strokes } bis { $medal }
# The medal arrives in lower case, and a noun needs its capital.
medal-pace = auf Kurs zu { $medal ->
    [bronze] Bronze
    [silver] Silber
   *[gold] Gold
}
endless = Endlos
endless-about = Immer neu, immer schwerer
endless-rules = Du startest mit { $first } Schlägen. Fürs Einlochen bekommst du das Par zurück, bis zu einem Vorrat von { $most }: Birdies füllen ihn also auf. Die Bahnen werden schwerer und die Pars knapper, bis dir die Schläge ausgehen.
endless-start = Endlos-Lauf starten
endless-making = Die nächste Bahn entsteht …
endless-continue = Endlos · Bahn { $number }
endless-hole = Bahn { $number }
endless-left = Rest
endless-refilled = +{ $par } Schläge, jetzt { $left } übrig
endless-over = Kein Schlag mehr
endless-length = { holes }
endless-best = Rekord: { endless-length }
endless-again = Neuer Lauf
records = Rekorde
records-rounds = Runden
records-aces = Asse
records-stars = Sterne
records-streak = Serie
records-longest = Längste
feats = Erfolge
feat-tour = Medaille auf jedem Platz
feat-gold = Eine Goldmedaille
feat-aces = Asse auf { $count } Bahnen
feat-birdies = Birdie auf jeder Bahn eines Platzes
feat-stars = Alle Sterne eines Kapitels
feat-streak = Eine Serie von { $count } Tagen
feat-run = { $count } Bahnen in „Endlos“

help-stroke = Ziehen, loslassen
help-stroke-words = Drücke nahe am Ball und zieh vom Ziel weg. Je weiter du ziehst, desto härter der Schlag. Zum Abbrechen zieh zurück zum Ausgangspunkt. Rollt der Ball, halte irgendwo gedrückt, um vorzuspulen.
help-hazards = Sand und Wasser
help-hazards-words = Sand stoppt den Ball etwa fünfmal so schnell wie Gras. Wasser kostet einen Schlag, und der Ball kommt zurück an seine Stelle. Ein zu schneller Ball springt übers Loch.
help-bank = Der Bandentrick
help-bank-words = Vom Tempo quer zur Bande bleiben nur 0,72. Denk dir also das Spiegelbild des Lochs hinter der Bande, schieb es auf 1 ÷ 0,72 seines Abstands (etwa das 1,4-Fache) und ziele dorthin.
help-bank-near = d
help-bank-far = d ÷ 0,72
help-curves = Kurven und Spiegel
help-curves-words = Ein Spiegel bremst nicht. Darum läuft jeder Putt aus einem Brennpunkt einer Ellipse zum anderen, egal in welche Richtung. Hat ein Spiegel Griffe, forme ihn zuerst: Dein erster Schlag fixiert ihn.
help-slopes = Hänge, Senken und Eis
help-slopes-words = Pfeile zeigen das Gefälle. Eine Mulde fängt einen langsamen Ball, ein Hügel lenkt ihn ab. Ein Schwarzes Loch krümmt seinen Weg, und die Mitte zählt als Wasser. Auf Eis rollt er fast dreimal so weit.
help-machines = Tunnel und Maschinen
help-machines-words = Rollt der Ball in einen Tunnel oder über einen gestrichelten Rand, kommt er am gleichen Zeichen heraus. Maschinen laufen, während du zielst: Lass im richtigen Moment los. Bleibt der Ball in ihrem Weg liegen, wird er versetzt.
help-score = Mit Par gewinnst du
help-score-words = Par ist die Schlagzahl, die man bei solidem Spiel für eine Bahn braucht. Beende die Runde mit Par oder darunter, und du gewinnst. Jeder Schlag zählt, aber nach zehn darfst du eine Bahn aufgeben.

## With friends

with-friends = Mit Freunden
player = Person { $number }
party-note = Reicht das Spiel herum. Alle spielen nacheinander die ganze Bahn. Wer die wenigsten Schläge braucht, beginnt die nächste.
party-add = Weitere Person
party-remove = { $name } entfernen
party-start = Los geht’s
party-begun = Eine Runde läuft: { $names }.
party-over = Diese Runde ist vorbei: { $names }.
party-continue = Mit Freunden · Bahn { $number }
party-result = Mit Freunden · Ergebnis
party-discard = Beenden und neu starten
party-turn = { $name } ist dran
party-pass = Weiter an { $name }
party-won = { $winners ->
    [one] { $name } gewinnt!
   *[other] Remis!
}
party-margin = { $names } · { count-strokes }

best-round = Beste Runde
challenge = Herausfordern
challenge-facts = { $name }: { count-strokes } bei Par { $par }. Das Spiel hat jeden Schlag nachgespielt.
race-it = Gegen den Geist
race-against = Gegen: { $name }
race-won = Gewonnen!
race-tied = Remis!
race-lost = Verloren
watch = Ansehen
watch-again = Noch mal
replay-of = Replay · { $course }
rival = Geist
you = Du
to-beat = Zielwert
result-rival = Du: { $strokes } · { $name }: { $theirs }

## Daily

daily = Täglich
daily-on = Täglich · { $date }
daily-hole = Bahn · Par { $par }
daily-hole-done = Par { $par } · Score { $score }
daily-puzzle = Rätsel
daily-puzzle-done = Rätsel gelöst
daily-counts = Dein erster Versuch ist der Tagesscore.
daily-practised = Training. Der Tagesscore ist { $score }
daily-fewest = Bestwert { $strokes }
daily-to-puzzle = Zum Rätsel
daily-to-hole = Zur Bahn
daily-to-calendar = Kalender
daily-share = Tag teilen
daily-line = Conic Golf, { $date }
daily-line-hole = Bahn: { count-strokes } (Par { $par })
daily-line-puzzle = Rätsel { $star }
today = Heute, { $date }
streak = { $days ->
    [0] Keine Serie
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
month-earlier = Voriger Monat
month-later = Nächster Monat
weekdays = Mo Di Mi Do Fr Sa So
date = { $day }. { month }
month-of-year = { month } { $year }
month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}

## Build

build = Bauen
stage-progress = { $solved } von { $puzzles }
puzzle-place = { $stage } · { $number } von { $puzzles }
puzzle-tile = Rätsel { $number } · { $name }

undo = Rückgängig
redo = Wiederholen
reset = Reset
hint = Tipp
check = Prüfen
skip = Weiter
next-puzzle = Weiter
all-puzzles = Alle Rätsel
bounce-limit = Max. { $bounces } Abpraller
missed-spent = { $balls ->
    [one] Zu viele Abpraller
   *[other] { $count } von { $balls } zu oft abgeprallt
}
missed-blocked = { $balls ->
    [one] Blockiert
   *[other] { $count } von { $balls } blockiert
}
missed-swallowed = { $balls ->
    [one] Der Ball wurde verschluckt
   *[other] { $count } von { $balls } verschluckt
}
missed-crossings = { $balls ->
    [one] Zu viele Übergänge
   *[other] { $count } von { $balls }: zu viele Übergänge
}
missed-both = { $first }, { $second }
reason-spent = { $count } zu oft abgeprallt
reason-blocked = { $count } blockiert
reason-swallowed = { $count } verschluckt
reason-crossings = { $count } ohne Übergang
both-limits = { bounce-limit }, { $crossings } { $crossings ->
    [one] Übergang
   *[other] Übergänge
}
goal = { $balls ->
    [one] Der Ball muss ins Loch
   *[other] Jeder Ball muss ins Loch
}
missed-tip = Weg antippen zeigt die Winkel
pile-tip = Erneut tippen wählt den Griff darunter
coach-handle = Zieh den Griff, dann „Prüfen“
solved = Gelöst!
solved-unaided = Ohne Tipps
solved-try-star = Hol dir den Stern
solved-stage = Kapitel gelöst: { $stage }
solved-next-star = Noch offen: { $star }
solved-resume = Weiterbauen
send-solution = Lösung senden

bests = Sterne und Rekorde
stars-of = { $count } von { $stars } { $stars ->
    [one] Stern
   *[other] Sternen
}
star-unaided = Ohne Tipps
star-drags = { $most } { $most ->
    [one] Zug
   *[other] Züge
}
star-pieces = { $most } { $most ->
    [one] Teil
   *[other] Teile
}
star-glass = { $most } Glas
count-drags = Züge { $figures }
count-pieces = Teile { $figures }
count-glass = Glas { $figures }
best-earned = Verdient
best-is = Dein Rekord: { $best }
best-none = Noch nicht
best-recall = { $star }: aufs Spielfeld legen

tray = Ablage
tray-slot = { $name }, noch { $left }
tray-return = Loslassen legt es zurück
remove = Entfernen
coach-tray = Zieh ein Teil aus der Ablage ins Licht
coach-foci = Zieh nun beide Ringe an die richtige Stelle
breach-near = Ein Spiegel ist im gepunkteten Kreis
breach-glass = Zu viel Glas: höchstens { $most }
missed-narrowly = Knapp, aber nicht exakt
marks = Marken
mark-midpoint = Mitte
mark-image = Bild
mark-crossing = Schnitt
mark-cancel = Abbruch
mark-none = Das ergibt keinen neuen Punkt in Reichweite.
marks-full = Eine Konstruktion hat höchstens { $most } Marken.
pick-first-point = Wähle den ersten Punkt
pick-second-point = Wähle den zweiten Punkt
pick-original = Wähle den Punkt zum Spiegeln
pick-mirror-line = Wähle Wand, Planspiegel oder 2 Punkte
pick-first-line = Wähle eine Gerade oder 2 Punkte
pick-second-line = Wähle die zweite Gerade oder 2 Punkte
pick-rest-of-line = Wähle ihren zweiten Punkt
hint-place = { $piece }: auf den Ring ziehen
hint-mark = { $mark }: hieraus konstruieren
hint-remove = Entferne die Auswahl

keys-handle = Leertaste: Nächster Griff
keys-move = ← ↑ → ↓: Bewegen
keys-check = Enter: Prüfen
keys-undo = Z  Y: Zurück, vor
keys-reset = R  H: Reset, Tipp
keys-zoom = +  −  0: Zoom
keys-path = P: Winkel, Weg für Weg
keys-tray = 1  2  3: Aus der Ablage nehmen
keys-remove = Entf: Zurücklegen

hints = Tipps
hints-warning = Eine Lösung ohne Tipps bringt einen Stern.
hints-none = Hierzu gibt es keinen Denkanstoß.
hints-nudge = Denkanstoß geben
hints-handle = Zeigen, wohin ein Griff gehört
hints-move = Nächsten Zug zeigen
hints-solution = Lösung zeigen
hints-back = Zurück zum Rätsel
spoiler-title = Lösung zeigen?
spoiler-note = Jeder Spiegel rückt an seine Stelle. „Rückgängig“ holt deinen Aufbau zurück.
spoiler-keep = Weiterknobeln
spoiler-confirm = Zeigen

rule-angles = Gleiche Winkel
rule-angles-words = Ein Ball verlässt einen Spiegel im selben Winkel, in dem er auftrifft. Auch die Ränder des Spielfelds sind Spiegel.
rule-obstacle = Schraffur stoppt Bälle
rule-obstacle-words = An einem schraffierten Block prallt nichts ab. Ein Spiegel darf aber hindurchragen.
rule-foci = Zwei Brennpunkte
rule-foci-words = Eine Ellipse hat zwei Brennpunkte. Jeder Ball aus dem einen prallt zum anderen, und alle kommen zugleich an.
rule-arc = Nur wo Bälle treffen
rule-arc-words = Jedes Stück einer Ellipse wirkt wie die ganze, aber nur auf die Bälle, die es erreichen.
rule-relay = Weiterreichen
rule-relay-words = Bälle, die sich im Brennpunkt kreuzen, fächern wieder auf. Ein zweiter Spiegel mit diesem Brennpunkt kann sie übernehmen.
rule-parabola = Aus Fächer wird Strahl
rule-parabola-words = Bälle aus dem Brennpunkt einer Parabel verlassen sie parallel zur Achse. Umgekehrt bündelt sie einen Strahl im Brennpunkt.
rule-hyperbola = Brennpunktwechsel
rule-hyperbola-words = Bälle, die auf den Brennpunkt hinter einer Hyperbel zulaufen, lenkt sie zu ihrem anderen Brennpunkt.
rule-black-hole = Schwarzes Loch
rule-black-hole-words = Ein Ball folgt hier einem Kegelschnitt, das Schwarze Loch im Brennpunkt. Näher biegt er stärker ab, zu nah wird er verschluckt. Jede Senke kostet einen Übergang.
rule-bowl = Mulden bündeln Strahlen
rule-bowl-words = Bei Stärke 1 bündelt eine Mulde einen Strahl am fernsten Punkt ihres Rands. Umgekehrt macht sie einen Fächer vom Rand zum Strahl.
rule-u-turn = Die Wende
rule-u-turn-words = Bei Stärke 1 schickt ein Schwarzes Loch jeden Ball, der entkommt, geradewegs zurück, auf der anderen Seite seiner Mitte.
rule-opposite = Der Gegenpunkt
rule-opposite-words = Bälle, die auf einen Punkt zuliefen, kommen zu seinem Gegenpunkt zurück. Die Mitte des Schwarzen Lochs liegt genau dazwischen.
rule-seam = Eine Naht
rule-seam-words = Gestrichelte Ränder sind so verklebt, dass ihre Pfeile passen. Ein Ball, der über den einen hinausrollt, kommt über den anderen herein. Das kostet einen Übergang.
rule-copies = Das Loch hat Kopien
rule-copies-words = Die blassen Felder hinter den Nähten sind dasselbe Spielfeld. Ein Brennpunkt auf einer Kopie des Lochs liegt auf dem Loch.
rule-cylinder = Ein Zylinder
rule-cylinder-words = Klebe zwei Gegenseiten zusammen, und das Spielfeld ist eine Röhre. Ein Ball kann sie immer wieder umrunden, prallt aber an den anderen beiden ab.
rule-torus = Ein Torus
rule-torus-words = Klebe alle Gegenseiten zusammen, und das Spielfeld ist ein Ring ganz ohne Wand. Das Loch hat ringsum Kopien.
rule-mobius = Ein Möbiusband
rule-mobius-words = Gib dem Spielfeld vor dem Kleben eine halbe Drehung. Ein Ball, der an einer Wand hinausrollt, kommt an der anderen zurück. Jede zweite Kopie ist gespiegelt.
rule-klein = Kleinsche Flasche
rule-klein-words = Rolle das Spielfeld zur Röhre und verbinde die Enden, eins davon umgedreht. Die Kopien hinter der verdrehten Naht sind gespiegelt, die anderen nicht.
rule-plus = Das Pluszeichen
rule-plus-words = Ein Plus zeigt den Brennpunkt eines Spiegels, den du nicht bewegen kannst. Deine Brennpunkte rasten dort ein.
rule-dashed = Gestrichelter Ring
rule-dashed-words = Ein gestrichelter Ring ist ein Brennpunkt ohne Griff. Mit Schloss bleibt er, wo er ist. Ohne wandert er mit seinem Spiegel.
rule-tray = Die Ablage
rule-tray-words = Zieh ein Teil ins Licht und seine Ringe dorthin, wo die Bälle herkommen und hinsollen. Die Mitte bewegt es, die Enden kürzen es. Zieh es zurück, um es zu entfernen.
rule-clearance = Exakt und mit Abstand
rule-clearance-words = Das Loch ist winzig: Nur eine exakte Konstruktion trifft. Spiegel dürfen nicht in die gepunkteten Kreise. Weniger Teile und weniger Glas bringen Sterne.
rule-midpoint = Mitte
rule-midpoint-words = Eine Marke ist ein Punkt, den du konstruierst. Brennpunkte rasten dort ein. Diese liegt mitten zwischen zwei Punkten und folgt ihnen.
rule-image = Bild
rule-image-words = Diese Marke ist das Spiegelbild eines Punkts an Wand, Planspiegel oder Gerade. Bälle, die auf das Bild hinter einer Wand zielen, prallen zum Punkt selbst.
rule-crossing = Schnitt
rule-crossing-words = Diese Marke ist der Schnittpunkt zweier Geraden. Als Gerade zählen eine Wand, ein Planspiegel oder zwei beliebige Punkte.
rule-pairs = Zwei Abschläge
rule-pairs-words = Jeder Abschlag hat sein Loch in gleicher Farbe und Form. Über das andere rollen seine Bälle hinweg. Ein Spiegel kann beiden dienen.
rule-directions = Der Richtungsring
rule-directions-words = Nach einem Fehlversuch zeigt ein Ring um den Abschlag alle Richtungen: Volles Grün trifft, rote Speichen gehen daneben. Mach ihn ganz grün.
rule-handles = Griffe
rule-handles-words = Zieh die Griffe, bis jeder Ball im Abprall-Limit ins Loch fällt, und drücke „Prüfen“. Brennpunkte rasten an Abschlag, Loch und anderen Brennpunkten ein. Zoome mit zwei Fingern oder dem Mausrad.
handle-focus = Brennpunkt
handle-locked = Gesperrt
handle-size = Größe
handle-vertex = Scheitel
handle-end = Ende
handle-slide = Gleiten
handle-move = Bewegen
handle-turn = Drehen
handle-strength = Stärke

## Community

community = Community
list-catalogue = Katalog
list-drafts = Entwürfe
list-opened = Geöffnet
list-drafts-empty = Hier landen Level, die du baust. Beginne mit „Neues Level“.
list-opened-empty = Hier landen Links, die du öffnest, auch die von GeoGolf.
list-unreadable = Update nötig
kind-puzzle = Rätsel
kind-hole = Bahn
kind-challenge = { $name }: { $strokes }
kind-construction = Konstruktion
kind-lab = Labor
kind-set = { $puzzles } Rätsel
kind-solutions = { $name }: { $stars } { $stars ->
    [one] Stern
   *[other] Sterne
}
solutions-facts = Geprüft: { $name } hat { $solved } von { $puzzles } gelöst, mit { $stars } { $stars ->
    [one] Stern
   *[other] Sternen
}. Tippe auf ein Rätsel, um zu sehen, wie.
solutions-open = Ungelöst
solutions-counts = { $pieces } { $pieces ->
    [one] Teil
   *[other] Teile
}, Glas { $glass }
solutions-received = Erhaltene Lösungen
holes-from-to = { $first } bis { $last }
holes = { $holes } { $holes ->
    [one] Bahn
   *[other] Bahnen
}
by = von { $author }
by-nobody = anonym
from-geogolf = aus GeoGolf
facts-to-beat = { $facts } · Zielwert { $strokes }
draft-ready = Bewiesen
remix = Remix
forget = Entfernen
forget-title = Level entfernen?
forget-note = „{ $name }“ verschwindet aus dieser Liste. Nur der Link bringt es zurück.

new-level = Neues Level
new-puzzle-note = Spiegel, die andere formen
new-hole-note = Banden, Kurven, Sand, Wasser
new-puzzle-title = Rätsel { $number }
new-hole-title = Bahn { $number }
new-remix = Original-Level remixen
new-course = Platz anlegen
new-course-title = Mein Platz
course-needs-holes = Ein Platz besteht aus deinen eigenen Bahnen. Baue mindestens zwei und loche auf jeder ein.
course-pick = Wähle der Reihe nach bis zu { $most } Bahnen.
new-construction-note = Eine Ablage, aus der andere bauen
new-lab-note = Licht, Brennpunkte, Formeln
new-lab-title = Labor { $number }
new-set = Set anlegen
new-set-title = Mein Set
introduction = Einleitung
set-needs-puzzles = Ein Set besteht aus deinen eigenen Rätseln. Baue mindestens zwei und löse jedes.
set-pick = Wähle der Reihe nach bis zu { $most } Rätsel.

share = Teilen
share-note = Der Link enthält „{ $name }“ komplett, samt Beweis, dass es zu schaffen ist. Kein Server ist beteiligt.
share-challenge-note = Der Link enthält jeden Schlag auf „{ $name }“. Wer ihn öffnet, tritt gegen diesen Ball als Geist an.
share-solutions-note = Der Link enthält deinen Namen und deine besten Konstruktionen für „{ $name }“. Beim Öffnen prüft das Spiel sie nach.
share-lab-note = Der Link enthält „{ $name }“ komplett. Kein Server ist beteiligt.
share-too-large = Das passt nicht in einen Link und lässt sich daher nicht teilen.
share-send = Link senden
share-copy = Link kopieren
share-copied = Link kopiert
your-name = Dein Name
qr = QR-Code des Links
qr-show = QR-Code zeigen
qr-hide = QR-Code aus
paste-link = Link einfügen
paste-note = Füge einen Link aus Conic Golf oder GeoGolf ein, oder eine Nachricht, die einen enthält.
paste-confirm = Öffnen

link-none = Darin steckt kein Level. Kopiere einen Link aus Conic Golf oder GeoGolf und versuch es erneut.
link-damaged = Dieser Link ist beschädigt. Vielleicht wurde er abgeschnitten: Lass ihn dir noch einmal schicken.
link-newer = Dieser Link stammt aus einem neueren Conic Golf. Aktualisiere das Spiel, um ihn zu öffnen.
link-too-large = Dieser Link ist viel zu groß für ein Level.
link-unknown-hole = Diese Runde wurde auf einer Bahn gespielt, die dieser Version fehlt. Aktualisiere das Spiel, um sie zu öffnen.
link-unknown-puzzle = Dieser Link löst ein Rätsel, das dieser Version fehlt. Aktualisiere das Spiel, um ihn zu öffnen.
link-invalid = Das Level in diesem Link verletzt eine Regel: { $error }.
link-geogolf = Dieser GeoGolf-Link ist beschädigt: { $error }.
link-unproved = Dieser Link lässt sich nicht öffnen: Sein eigener Beweis führt nicht zum Sieg.
link-already-won = Dieser Link lässt sich nicht öffnen: Sein Rätsel ist schon vor dem ersten Zug gelöst.
link-unreachable = Dieser Link lässt sich nicht öffnen: Seine Lösung bewegt etwas, das gesperrt oder außer Reichweite ist.
file-error = Diese Leveldatei hat einen Fehler in Zeile { $line }: { $error }.
file-unproved = Der Beweis in dieser Datei stimmt nicht, daher wurde sie als Entwurf geöffnet.
file-not-won = Diese Leveldatei lässt sich nicht öffnen: Ihr eigener Beweis führt nicht zum Sieg.
proof-over-budget = Den Beweis dieses Levels nachzuspielen ist viel aufwendiger als erlaubt, daher lässt es sich nicht öffnen.
proof-outdated = Es gibt keinen Zielwert: Der Ball fiel durch eine Wand ins Loch oder rollte zwischen Wänden durch, die sich berühren. Das geht nicht mehr.
draft-outdated = Dieser Entwurf braucht einen neuen Beweis: Der Ball fiel durch eine Wand ins Loch oder rollte zwischen Wänden durch, die sich berühren. Das geht nicht mehr.

## Editor

editor = Editor
editor-tip = Antippen wählt ein Objekt, Ziehen bewegt es
testing = Entwurf im Test
back-to-editor = Zurück zum Editor
solved-draft = Das ist dein Beweis. Jetzt kannst du das Rätsel teilen.
result-draft = { count-strokes } · bereit zum Teilen
proof-unusable = Dieser Sieg taugt nicht als Beweis. Spiele den Entwurf noch einmal, eine Bahn mit weniger Schlägen.
standing-puzzle = Erst lösen, dann teilen
standing-hole = Erst einlochen, dann teilen
standing-proved = Bewiesen, bereit zum Teilen
standing-lab = Labor: kein Beweis nötig
lab-show = Geometrie zeigen
lab-hide = Geometrie verbergen
lab-export = SVG
lab-open = Im Labor öffnen
lab-equation = Formel
lab-foci = { $count ->
    [one] Brennpunkt
   *[other] Brennpunkte
}
lab-directrices = { $count ->
    [one] Leitlinie
   *[other] Leitlinien
}
tray-glass = Glas-Limit
tray-clearance = Abstand
invalid-too-many-kinds = Eine Ablage fasst höchstens { $most } Arten von Teilen.
warning-no-piece = Ein formbarer Spiegel fehlt
warning-tee-covered = Etwas verdeckt den Abschlag
warning-cup-covered = Etwas verdeckt das Loch
warning-off-fairway = Abschlag oder Loch neben dem Fairway
warning-tee-on-cup = Der Abschlag liegt im Loch
warning-already-won = Schon gelöst: Bewege einen Spiegel
advice-pending = Suche faires Par · { $percent } %
advice-unreachable = Das Loch ist unerreichbar
advice-intricate = Zu komplex für eine Bot-Wertung
advice-fair = Par { $par } ist fair: Der Bot braucht Ø { $average }
advice-average = Der Bot braucht Ø { $average }
advice-set-par = Auf Par { $par }

add = Hinzufügen
add-mirror = Neuer Spiegel
turn = Drehen
duplicate = Duplizieren
delete = Löschen
round-corner = Ecke abrunden
remove-corner = Ecke entfernen
inspect = Optionen für: { $name }
palette-mirrors = Spiegel und Senken
palette-obstacles = Hindernisse
palette-pairs = Zweiter Abschlag mit Loch
palette-ground = Boden
palette-things = Senken und Maschinen
palette-curves = Kurven
role-player = Formbar
role-fixed = Fest
role-fixed-any = Fest
role-wood = Holz
tee = Abschlag
cup = Loch
shape-flat = Spiegel
shape-ellipse = Ellipse
shape-arc = Bogen
shape-parabola = Parabel
shape-hyperbola = Hyperbel
shape-black-hole = Schw. Loch
shape-bowl = Mulde
shape-block = Block
shape-disc = Scheibe
shape-rail = Bande
shape-sand = Sand
shape-bunker = Bunker
shape-water = Wasser
shape-pond = Teich
shape-bumper = Bumper
shape-dune = Düne
shape-lake = See
shape-fairway = Fairway
shape-island = Insel
shape-ice = Eis
shape-slope = Hang
shape-hill = Hügel
shape-boost = Turbofeld
shape-tunnel = Tunnel
shape-second-fan = 2. Fächer
shape-second-beam = 2. Strahl
shape-windmill = Windmühle
shape-gate = Tor

inspector-handles = Griffe, die im Spiel frei sind
inspector-numbers = Werte
field-centre = Mitte
field-vertex = { handle-vertex }
field-corner = Ecke
field-end = Ende { $number }
field-focus = Brennpunkt { $number }
field-size = Große Halbachse
field-middle = Mitte in Grad
field-length = Länge
field-longest = Max. Länge (0: frei)
field-from = Beginnt bei
field-to = Endet bei
field-width = Breite
field-height = Höhe
field-thickness = Dicke
field-radius = Radius
field-strength = { handle-strength }
field-cross-radius = Zweiter Radius
field-angle = Winkel
field-point = Ecke { $number }
field-round = Rundung { $number }
field-downhill = Fallrichtung in Grad
field-facing = Richtung Ende { $number }
field-blades = Flügel
field-period = Periode in Frames
field-delay = Versatz in Frames
field-slides-to = Fährt bis
field-toward = { $number ->
    [1] Richtung
   *[other] Richtung { $number }
}
field-spread = { $number ->
    [1] Streuung
   *[other] Streuung { $number }
}
field-beam = Breite
shot-single = Ein Ball
shot-fan = Fächer
shot-all-round = Rundum
shot-beam = Strahl
bounces = Abprall-Limit
crossings = Übergangs-Limit
edges = Ränder
edges-walls = Wände
edges-cylinder = Zylinder
edges-mobius = Möbius
edges-torus = Torus
edges-klein = Klein
theme = Kulisse
theme-lawn = Park
theme-lagoon = Lagune
theme-workshop = Werkstatt
theme-garden = Garten
theme-funfair = Rummel
theme-glacier = Gletscher
theme-deep-space = Weltall

details = Details
title = Titel
author = Von
why = Warum es klappt (nach dem Lösen)
grid = Am Raster einrasten
grid-note = Sonst geht es in Zehnteln
export-level = Export als RON
copy-draft = Kopie anlegen
copy-draft-done = Das ist die Kopie
discard = Entwurf löschen
discard-title = Entwurf löschen?
discard-note = „{ $name }“ wird gelöscht. Geteilte Links funktionieren weiter.
discard-keep = Behalten
discard-confirm = Endgültig löschen

publish = Vor dem Teilen
publish-go = Link erstellen
publish-anyway = Trotzdem teilen
publish-skip = Teilen, ohne zu warten
publish-hole = Dein Score von { $strokes } steht als Zielwert im Link.
publish-unfair = Der Bot findet Par { $fair } fairer als { $par }.
audit-running = Suche nach Abkürzungen …
audit-sound = Keine Abkürzung gefunden: Jede entdeckte Lösung nutzt deine Idee.
audit-partial = Keine Abkürzung gefunden, aber das Rätsel ist zu komplex, um alles abzusuchen.
audit-skips = Eine Abkürzung: So geht es auch, ohne einen deiner Spiegel. Eine Sperre oder ein Hindernis kann das verhindern.
audit-inexact = Eine Abkürzung: So geht es auch, obwohl die Bälle keinen Brennpunkt exakt treffen. Eine Sperre, ein Hindernis oder ein kleineres Abprall-Limit kann das verhindern.
audit-honest = Deine Zielwerte halten: Teile { $pieces }, Glas { $glass }. Die Suche konnte sie nicht unterbieten.
audit-slack = Die Suche hat einen Zielwert unterboten: Teile { $pieces }, Glas { $glass }.
audit-adopt = Als Zielwert setzen

invalid-number = Das ist keine Zahl.
invalid-magnitude = Diese Zahl ist viel zu groß oder zu klein.
invalid-too-little = Das ergibt ein Maß von { $found }, nötig sind mindestens { $limit }. Nichts wurde geändert.
invalid-too-much = Das ergibt ein Maß von { $found }, erlaubt sind höchstens { $limit }. Nichts wurde geändert.
invalid-too-many = Ein Level fasst davon höchstens { $most }.
invalid-blank = Hier ist mindestens ein sichtbares Zeichen nötig.
invalid-too-long = Das ist zu lang: Erlaubt sind höchstens { $most } Zeichen.
invalid-control = Darin steckt ein Zeichen, das sich nicht anzeigen lässt. Schreib eine einfache Zeile.
invalid-off-board = Das läge außerhalb des Spielfelds. Nichts wurde geändert.
invalid-overlaps = Senken dürfen sich berühren, aber nicht überlappen. Nichts wurde geändert.
invalid-crosses-wall = Eine Senke würde eine Wand schneiden. Nichts wurde geändert.
invalid-beyond-copies = Das würde über die nächste Kopie des Spielfelds hinausreichen. Nichts wurde geändert.
invalid-all-locked = Lass mindestens einen Griff frei, oder mach das ganze Teil fest.
invalid-reversed = Eine Kurve muss beginnen, bevor sie endet. Nichts wurde geändert.
invalid-not-whole = Das muss eine ganze Zahl sein. Nichts wurde geändert.
invalid-too-few-corners = Ein Umriss braucht mindestens { $least } Ecken.
invalid-too-many-corners = Die Umrisse einer Bahn haben zusammen höchstens { $most } Ecken.
invalid-too-fast = Das würde sich zu schnell bewegen. Mach es kleiner oder die Periode länger.
invalid-long-cycle = Der gemeinsame Takt der Maschinen muss sich binnen einer Minute wiederholen. Probiere Perioden wie 120, 180 und 240.

keys-add = A  E: Neu, Optionen
keys-item = Leertaste: Nächstes Objekt
keys-handle-edit = K: Nächster Griff
keys-shape = T  D: Drehen, duplizieren
keys-delete = Entf: Löschen
keys-play = Enter: Spielen oder teilen
