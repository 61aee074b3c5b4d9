# The player is "ty", and has no gender: no past tense or adjective refers to them. Names that
# players type stay in the nominative.

## Counted nouns and months, for the messages below

count-strokes = { $strokes } { $strokes ->
    [one] uderzenie
    [few] uderzenia
   *[other] uderzeń
}
count-courses = { $courses } { $courses ->
    [one] pole
    [few] pola
   *[other] pól
}
month-genitive = { $month ->
    [1] stycznia
    [2] lutego
    [3] marca
    [4] kwietnia
    [5] maja
    [6] czerwca
    [7] lipca
    [8] sierpnia
    [9] września
    [10] października
    [11] listopada
   *[12] grudnia
}

## Everywhere

game-name = Conic Golf
tagline = Wyceluj lub zbuduj strzał, który nie chybi.
back = Wróć
cancel = Anuluj
close = Zamknij
ok = OK
done = Gotowe
play = Graj
leave = Wyjdź
help = Pomoc
home = Menu
next = Dalej
previous = Wstecz
got-it = Jasne
field-empty = Wpisz tutaj
fewer = { $name }: mniej
more = { $name }: więcej
decimal-mark = ,
request-failed = Nie udało się: { $error }.

## Starting and saving

usage =
    Conic Golf { $version }
    Użycie: conic-golf [PLIK POZIOMU lub LINK]
startup-no-display = Conic Golf potrzebuje ekranu, a żadnego nie znalazł: uruchom go w sesji graficznej.
startup-no-gpu = Conic Golf nie znalazł sterownika grafiki, którego mógłby użyć. Wymaga Vulkana, Metalu, DirectX 12 albo OpenGL ES 3.
startup-no-library = Conic Golf nie może wczytać biblioteki potrzebnej do otwarcia okna: w Debianie i Ubuntu zainstaluj libxkbcommon-x11-0, libxcursor1, libxi6 i libxrandr2.
crashed = Conic Golf zatrzymał się z powodu błędu. Postępy są zapisane.
graphics-failed = Zawiódł sterownik grafiki, więc Conic Golf się zatrzymał. Postępy są zapisane.
save-damaged = { $file ->
    [shelf] Nie udało się w całości odczytać twoich szkiców i otwartych poziomów.
   *[save] Nie udało się w całości odczytać zapisu.
} Gra korzysta z tego, co dało się uratować, a stary plik pozostaje nietknięty.
save-newer = { $file ->
    [shelf] Twoje szkice i otwarte poziomy pochodzą z nowszej wersji gry.
   *[save] Twój zapis pochodzi z nowszej wersji gry.
} Ten plik pozostaje nietknięty, a to, co zrobisz tutaj, zapisze się obok. Zaktualizuj grę, aby połączyć oba.
save-reunited = { $file ->
    [shelf] Szkice i otwarte poziomy zapisane w drugim pliku wróciły do reszty.
   *[save] Postępy zapisane w drugim pliku wróciły do reszty.
}
save-set-aside = Odłożono, bo ta wersja nie umie ich użyć: { $list }. Zostają w twoim pliku, a cała reszta jest na miejscu.
aside-rounds = { $count } { $count ->
    [one] runda
    [few] rundy
   *[other] rund
}
aside-drafts = { $count } { $count ->
    [one] szkic
    [few] szkice
   *[other] szkiców
}
aside-puzzles = { $count } { $count ->
    [one] zapis zagadki
    [few] zapisy zagadek
   *[other] zapisów zagadek
}
aside-settings = { $count } { $count ->
    [one] ustawienie
    [few] ustawienia
   *[other] ustawień
}
aside-records = { $count } { $count ->
    [one] inny wpis
    [few] inne wpisy
   *[other] innych wpisów
}
save-rounds-changed = Zapisane rundy, które przebiegają teraz inaczej: { $count }. Piłka nie wpada już przez ścianę ani nie mieści się między stykającymi się ścianami. Rekordy dołków zostają.
save-failed = Postępy nie są zapisywane: { $error }. Gra próbuje ponownie po każdym ruchu. Dla pewności je wyeksportuj.
save-full = zabrakło na nie miejsca
save-blocked = to urządzenie nie pozwala grze ich przechować

## Home and settings

home-promise = Bez sieci i konta. Wszystko zostaje u ciebie.
home-putt-note = { count-courses } do minigolfa
home-putt-best = { count-courses } · rekord rundy { $best }
home-daily-new = Dziś coś nowego
home-daily-keep = { $days ->
    [one] Czas na drugi dzień
   *[other] Nie trać serii { $days } dni
}
home-community-note = Twórz i wysyłaj
home-build-note = { $solved ->
    [0] { $puzzles } { $puzzles ->
        [one] zagadka
        [few] zagadki
       *[other] zagadek
    } z lustrami
   *[other] Rozwiązane: { $solved } z { $puzzles }
}
continue-puzzle = Graj dalej · { $name }
next-named = Dalej: { $name }
next-medal = { $medal }? { $name }
next-daily = Dzisiejszy dołek
opening-step = Krok { $number } z { $steps }
opening-plain = Na początek zwykłe uderzenie.
opening-sure = Teraz uderz, w którą stronę chcesz. W elipsie nie da się chybić.
opening-mirror = Przeciągnij kółko na dołek i użyj „Sprawdź”
opening-done = Zacznij grać
settings = Opcje
language = Język
language-system = Jak w systemie
settings-volume = Dźwięk
settings-volume-reading = { $percent ->
    [0] Wył.
   *[other] { $percent }%
}
settings-motion = Mniej animacji
settings-motion-note = Bez ozdobników i przejść
settings-left = Dla leworęcznych
settings-left-note = Główne przyciski po lewej
settings-rays = Tory na żywo
settings-rays-note = Podgląd przy ustawianiu luster
settings-music = Muzyka
settings-turn = Obracaj planszę
settings-turn-note = Na bok, gdy tak jest większa
settings-haptics = Wibracje
settings-haptics-note = Przy przyciąganiu i trafieniu
text-normal = Zwykły tekst
text-large = Duży
text-largest = Ogromny
keys = Klawiatura
keys-menus = Menu
keys-tab = Tab: Kolejny przycisk
keys-press = Enter: Wciśnij go lub żółty
keys-back = Esc: Wróć
keys-paste = Ctrl V: Wklej i otwórz link
keys-fullscreen = F11: Pełny ekran
settings-about = Conic Golf { $version }. Pomysł na tryb „Buduj” pochodzi z gry GeoGolf Michała Platy. Krój pisma: Inter.

export = Eksport postępów
export-note = Zachowaj je w pliku. Import otworzy go na dowolnym urządzeniu.
export-confirm = Pobierz plik
export-done = Zapisano: { $place }.
import = Import postępów
import-note = Wybierz plik poziomu albo postępy wyeksportowane z Conic Golf. Zostaną dodane do obecnych, a twoje rekordy nie przepadną.
import-confirm = Wybierz plik
import-done = Postępy wczytane.
import-unsaved = Postępy wczytano, ale znikną po zamknięciu gry: { $error }. Zachowaj plik, z którego pochodzą.
export-title = Zapisz jako
no-file-dialog = ten system nie ma okna wyboru plików. Zainstaluj xdg-desktop-portal albo zenity. Plik można też upuścić na to okno
import-newer = Ten plik pochodzi z nowszej wersji gry. Zaktualizuj ją i zaimportuj go ponownie.
import-damaged = Ten plik z postępami jest uszkodzony albo ucięty. Nic się nie zmieniło.
file-unknown = Ten plik nie jest ani poziomem Conic Golf, ani wyeksportowanymi postępami. Nic się nie zmieniło.
file-not-text = Ten plik nie jest tekstem w UTF-8. Jeśli to poziom albo postępy, zapisz go jako UTF-8 i spróbuj ponownie.

## Installing the web app

not-now = Nie teraz
install-title = Zainstaluj grę
install-note = Dostanie ikonę i cały ekran, a do tego zadziała bez sieci. Postępy zostaną zachowane.
install = Zainstaluj
install-safari = Ta przeglądarka usuwa postępy po tygodniu przerwy. Na ekranie początkowym są bezpieczne.
install-step-copy = 1. Skopiuj postępy przyciskiem poniżej.
install-step-add = 2. W przeglądarce dotknij „Udostępnij”, a potem „Do ekranu początkowego”.
install-step-paste = 3. Otwórz nową ikonę i wklej tam postępy.
bring-title = Przenieś postępy
bring-note = Masz postępy w przeglądarce? Ta aplikacja ich nie widzi. Skopiuj je tam („Opcje”, potem „Zainstaluj grę”) i wklej tutaj.
progress-copy = Kopiuj postępy
progress-copied = Postępy skopiowane
progress-paste = Wklej postępy
progress-paste-note = Wklej postępy skopiowane w przeglądarce. Zostaną dodane do obecnych.
progress-paste-confirm = Dodaj

## The board, for screen readers. Distances and places are in the board's units

board = Plansza
spoken-place = { $x } w prawo i { $y } w dół
spoken-marks = Start: { $tee }. Dołek: { $cup }.
spoken-handle = Lustro { $mirror }, { $name }: { $place }.
spoken-well-handle = Studnia { $mirror }, { $name }: { $place }.
spoken-mark = Znacznik { $number }: { $place }.
spoken-point = Punkt: { $place }.
spoken-line = Prosta od { $from } do { $to }.
spoken-lab = Początek promieni: { $place }.
spoken-elements = Obiekty na planszy: { $count }.
spoken-cup = Odległość do dołka: { $distance }. Kierunek: { $bearing }° w prawo od pionu.
spoken-aim = Kierunek { $bearing }°, siła { $power }%.
spoken-in-sand = Piłka leży w piasku.
spoken-clear = Droga jest wolna.
spoken-features = Na tym dołku: { $names }.
spoken-seam = Sklejone krawędzie
spoken-wall = Na drodze jest ściana, w odległości { $distance }.
spoken-water = Na drodze jest woda, w odległości { $distance }.
spoken-sand = Na drodze jest piasek, w odległości { $distance }.
spoken-rolling = Piłka się toczy.
spoken-holed = Piłka jest w dołku.

## Putt

putt = Uderzaj
course-facts = { holes } · par { $par }
course-facts-best = { holes } · par { $par } · rekord { $best }
course-best = Rekord rundy { $best }
play-round = Zagraj rundę
continue-round = Graj dalej · Dołek { $number }
continue = Graj dalej
finish-round = Zobacz wynik
restart = Od nowa
restart-title = Zacząć od nowa?
restart-note = Trwająca runda przepadnie. Twoje rekordy zostaną.
restart-keep = Zachowaj rundę
restart-confirm = Zacznij nową rundę
practice = Trening
practice-note = Dowolny dołek, poza rundą
practice-on = Trening · { $course }
hole-title = Dołek { $number } · { $name }
par-of = Par { $par }
best-short = rek.

hole = Dołek
par = Par
score = Wynik
strokes = Uderzeń
round = Runda
best = Rekord
no-score = –
to-par-under = −{ $strokes }
to-par-level = 0
to-par-over = +{ $strokes }
retry = Powtórz
give-up = Odpuść
next-hole = Dalej
tip = Wskazówka
replay = Powtórka
result-best = twój rekord: { $best }

coach-drag = Pociągnij od piłki w tył i puść
coach-cancel = Puść tu, by anulować
coach-water = Woda · +1 uderzenie
coach-swallowed = Połknięta · +1 uderzenie
coach-moved-clear = Odsunięta bez kary
moment = Chwila
shot-cut-short = Piłka została zatrzymana: ten dołek jest zbyt zawiły, by prześledzić to uderzenie do końca.
coach-build = Przesuń uchwyty, potem uderz
coach-covered = Uderz lub dotknij piłki, by wziąć uchwyt
coach-uncovered = Przesuń uchwyt lub dotknij go, by uderzyć

caddie = Caddie
caddie-off = Ukryj
caddie-studying = Czytam green · { $percent }%
caddie-holes = Wpada przy ±{ $degrees }° i ±{ $percent }% siły
caddie-lays-up = Bez ryzyka przy ±{ $degrees }° i ±{ $percent }% siły
caddie-timed = Puść przy żółtym obrysie, ±{ $seconds } s
caddie-lost = Stąd nie ma drogi do dołka

keys-aim = ← →: Celuj
keys-power = ↑ ↓: Siła
keys-fine = Shift: Małe kroki
keys-strike = Spacja: Uderz; trzymaj: szybciej
keys-cancel = Esc: Anuluj lub pauza
keys-retry = R: Powtórz
keys-caddie = C: Caddie
keys-mirror = M: Steruj lustrem lub piłką
keys-moment = ,  .: Wybierz chwilę

pause = Pauza
paused = Pauza
paused-round = Runda zapisuje się po każdym uderzeniu.
paused-practice = Trening nie wlicza się do rundy.
resume = Wznów
choose-hole = Wybierz dołek

score-hole-in-one = Hole in one!
score-albatross = Albatros!
score-eagle = Eagle!
score-birdie = Birdie
score-par = Par
score-bogey = Bogey
score-double-bogey = Podwójny bogey
score-over-par = Ponad par
score-given-up = Odpuszczony
result-detail = { count-strokes } · par { $par }
result-record = { count-strokes } · nowy rekord

scorecard = Wyniki
round-won = Wygrana!
round-lost = Przegrana
round-under = { $strokes } poniżej par
round-level = Równo z par
round-over = { $strokes } ponad par; wygrywa par lub mniej
round-record = { $margin } · nowy rekord
play-again = Jeszcze raz
medal-bronze = Brąz
medal-silver = Srebro
medal-gold = Złoto
medal-none = Jeszcze bez medalu
medal-all = Złoto jest twoje
medal-needs = { $medal } za { $score }
medal-short = { $medal }: o { $strokes ->
    [one] 1 uderzenie
    [few] { $strokes } uderzenia
   *[other] { $strokes } uderzeń
} mniej
medal-pace = tempo na { $medal ->
    [bronze] brąz
    [silver] srebro
   *[gold] złoto
}
endless = Bez końca
endless-about = Wciąż nowe, coraz trudniejsze
endless-rules = Zaczynasz z zapasem { $first } uderzeń. Ukończony dołek zwraca tyle uderzeń, ile wynosi jego par, więc każde birdie powiększa zapas, najwyżej do { $most }. Dołki są coraz trudniejsze, a par coraz bardziej wyśrubowany, aż uderzenia się skończą.
endless-start = Zacznij grę bez końca
endless-making = Powstaje następny dołek…
endless-continue = Bez końca · Dołek { $number }
endless-hole = Dołek { $number }
endless-left = Zapas
endless-refilled = Zwrot: { $par }, w zapasie: { $left }
endless-over = Koniec uderzeń
endless-length = { $holes ->
    [one] 1 dołek
    [few] { $holes } dołki
   *[other] { $holes } dołków
}
endless-best = Rekord: { endless-length }
endless-again = Od nowa
records = Rekordy
records-rounds = Rundy
records-aces = Asy
records-stars = Gwiazdki
records-streak = Seria
records-longest = Najdłuższa
feats = Wyczyny
feat-tour = Medal na każdym polu
feat-gold = Złoty medal
feat-aces = Asy na { $count } różnych dołkach
feat-birdies = Birdie na każdym dołku pola
feat-stars = Wszystkie gwiazdki etapu
feat-streak = Seria { $count } dni
feat-run = { $count } dołków gry bez końca

help-stroke = Naciągnij i puść
help-stroke-words = Naciśnij obok piłki i pociągnij w stronę przeciwną do celu. Im dalej, tym mocniej uderzysz. Aby anulować, wróć do punktu wyjścia. Gdy piłka się toczy, przytrzymaj gdziekolwiek, by przyspieszyć.
help-hazards = Piasek i woda
help-hazards-words = Piasek hamuje piłkę około pięciu razy szybciej niż trawa. Woda kosztuje uderzenie, a piłka wraca tam, gdzie leżała. Zbyt szybka piłka przeskakuje nad dołkiem.
help-bank = Gra od bandy
help-bank-words = Banda oddaje tylko 0,72 prędkości prostopadłej do niej. Wyobraź sobie odbicie dołka za bandą, odsuń je na 1 ÷ 0,72 tej odległości (około 1,4 raza) i tam celuj.
help-bank-near = d
help-bank-far = d ÷ 0,72
help-curves = Krzywe i lustra
help-curves-words = Lustro nie spowalnia piłki, więc uderzona z jednego ogniska elipsy w dowolną stronę trafia do drugiego. Jeśli lustro ma uchwyty, najpierw je ustaw: pierwsze uderzenie je blokuje.
help-slopes = Stoki, studnie i lód
help-slopes-words = Strzałki pokazują, dokąd ciągnie teren. Misa łapie powolną piłkę, a górka ją odpycha. Czarna dziura zakrzywia tor, a jej środek liczy się jak woda. Po lodzie piłka sunie prawie trzy razy dalej.
help-machines = Tunele i maszyny
help-machines-words = Piłka, która wpadnie do tunelu lub minie przerywaną krawędź, wyjdzie przy takim samym znaku. Maszyny nie czekają: naciągnij i puść w dobrej chwili. Piłkę, która stanie na ich drodze, odsuwa się bez kary.
help-score = Par daje wygraną
help-score-words = Par to liczba uderzeń, która wystarcza na dołku przy niezłej grze. Skończ rundę z wynikiem par lub niższym, a wygrasz. Liczy się każde uderzenie, ale po dziesięciu możesz odpuścić dołek.

## With friends

with-friends = Ze znajomymi
player = Gracz { $number }
party-note = Podawajcie sobie grę. Każda osoba gra cały dołek, a następny zaczyna ta z najniższym wynikiem.
party-add = Dodaj gracza
party-remove = Usuń: { $name }
party-start = Gramy!
party-begun = Runda już trwa: { $names }.
party-over = Ta runda jest skończona: { $names }.
party-continue = Ze znajomymi · Dołek { $number }
party-result = Ze znajomymi · Wynik
party-discard = Zakończ ją i zacznij nową
party-turn = Gra { $name }
party-pass = Teraz { $name }
party-won = { $winners ->
    [one] Wygrywa { $name }!
   *[other] Remis!
}
party-margin = { $names } · { count-strokes }

best-round = Rekord rundy
challenge = Rzuć wyzwanie
challenge-facts = { $name }: { count-strokes } przy par { $par }. Gra odtworzyła je co do jednego.
race-it = Zagraj z duchem
race-against = Rywal: { $name }
race-won = Wygrywasz!
race-tied = Remis!
race-lost = Porażka
watch = Oglądaj
watch-again = Jeszcze raz
replay-of = Powtórka · { $course }
rival = Rywal
you = Ty
to-beat = Pobij
result-rival = Ty: { $strokes } · { $name }: { $theirs }

## Daily

daily = Na dziś
daily-on = Dzień: { $date }
daily-hole = Dołek · par { $par }
daily-hole-done = Par { $par } · wynik { $score }
daily-puzzle = Zagadka
daily-puzzle-done = Rozwiązana
daily-counts = Pierwsza próba to wynik dnia.
daily-practised = Trening. Wynik dnia: { $score }
daily-fewest = najlepszy znany: { $strokes }
daily-to-puzzle = Dalej: zagadka
daily-to-hole = Dalej: dołek
daily-to-calendar = Kalendarz
daily-share = Wyślij wynik dnia
daily-line = Conic Golf, { $date }
daily-line-hole = dołek: { $strokes } (par { $par })
daily-line-puzzle = zagadka { $star }
today = Dziś, { $date }
streak = { $days ->
    [0] Na razie bez serii
    [one] Seria: { $days } dzień
   *[other] Seria: { $days } dni
}
month-earlier = Poprzedni miesiąc
month-later = Następny miesiąc
weekdays = Pn Wt Śr Cz Pt So Nd
date = { $day } { month-genitive }
month-of-year = { month } { $year }
month = { $month ->
    [1] Styczeń
    [2] Luty
    [3] Marzec
    [4] Kwiecień
    [5] Maj
    [6] Czerwiec
    [7] Lipiec
    [8] Sierpień
    [9] Wrzesień
    [10] Październik
    [11] Listopad
   *[12] Grudzień
}

## Build

build = Buduj
stage-progress = { $solved } z { $puzzles }
puzzle-place = { $stage } · { $number } z { $puzzles }
puzzle-tile = Zagadka { $number } · { $name }

undo = Cofnij
redo = Ponów
reset = Reset
hint = Porada
check = Sprawdź
skip = Pomiń
next-puzzle = Następna
all-puzzles = Zagadki
bounce-limit = Limit odbić: { $bounces }
missed-spent = { $balls ->
    [one] Zabrakło odbić
   *[other] Zabrakło odbić: { $count } z { $balls }
}
missed-blocked = { $balls ->
    [one] Zatrzymana
   *[other] Zatrzymane: { $count } z { $balls }
}
missed-swallowed = { $balls ->
    [one] Piłka została połknięta
   *[other] Połknięte: { $count } z { $balls }
}
missed-crossings = { $balls ->
    [one] Zabrakło przejść
   *[other] Zabrakło przejść: { $count } z { $balls }
}
missed-both = { $first } · { $second }
reason-spent = Bez odbić: { $count }
reason-blocked = Zatrzymane: { $count }
reason-swallowed = Połknięte: { $count }
reason-crossings = Bez przejść: { $count }
both-limits = { bounce-limit }, przejść: { $crossings }
goal = { $balls ->
    [one] Piłka musi wpaść
   *[other] Każda piłka musi wpaść
}
missed-tip = Dotknij toru, by zobaczyć kąty
pile-tip = Dotknij znów, by wziąć uchwyt spod spodu
coach-handle = Przesuń uchwyt i sprawdź
solved = Udało się!
solved-unaided = Bez porad
solved-try-star = Zagraj o gwiazdkę
solved-stage = Etap ukończony: { $stage }
solved-next-star = Do zdobycia: { $star }
solved-resume = Buduj dalej
send-solution = Wyślij rozwiązanie

bests = Gwiazdki i rekordy
stars-of = Gwiazdki: { $count } z { $stars }
star-unaided = Bez porad
star-drags = { $most ->
    [one] 1 ruch
    [few] { $most } ruchy
   *[other] { $most } ruchów
}
star-pieces = { $most ->
    [one] 1 część
   *[other] { $most } części
}
star-glass = Szkło: { $most }
count-drags = Ruchy { $figures }
count-pieces = Części { $figures }
count-glass = Szkło { $figures }
best-earned = Zdobyta
best-is = Twój rekord: { $best }
best-none = Jeszcze nie
best-recall = { $star }: połóż na planszy

tray = Zasobnik
tray-slot = { $name }, zostało: { $left }
tray-return = Puść, by odłożyć
remove = Usuń
coach-tray = Przeciągnij część z zasobnika w światło
coach-foci = Teraz przeciągnij oba kółka na ich miejsca
breach-near = Lustro jest w kropkowanym kręgu
breach-glass = Za dużo szkła: limit to { $most }
missed-narrowly = Blisko, ale niedokładnie
marks = Znaczniki
mark-midpoint = Środek
mark-image = Obraz
mark-crossing = Przecięcie
mark-cancel = Anuluj
mark-none = To nie daje nowego punktu w zasięgu.
marks-full = Konstrukcja ma najwyżej { $most } znaczników.
pick-first-point = Wskaż pierwszy punkt
pick-second-point = Wskaż drugi punkt
pick-original = Wskaż punkt do odbicia
pick-mirror-line = Wskaż ścianę, odcinek lub dwa punkty
pick-first-line = Wskaż prostą lub dwa punkty
pick-second-line = Wskaż drugą prostą lub dwa punkty
pick-rest-of-line = Wskaż drugi punkt prostej
hint-place = { $piece }: upuść na kółku
hint-mark = { $mark }: użyj tych punktów
hint-remove = Usuń to, co zaznaczone

keys-handle = Spacja: Kolejny uchwyt
keys-move = ← ↑ → ↓: Przesuń
keys-check = Enter: Sprawdź
keys-undo = Z  Y: Cofnij, ponów
keys-reset = R  H: Reset, porada
keys-zoom = +  −  0: Zoom
keys-path = P: Kąty kolejnego toru
keys-tray = 1  2  3: Weź z zasobnika
keys-remove = Del: Odłóż

hints = Porady
hints-warning = Rozwiąż bez porad, a zdobędziesz gwiazdkę.
hints-none = Ta zagadka nie ma wskazówki.
hints-nudge = Daj mi wskazówkę
hints-handle = Pokaż miejsce uchwytu
hints-move = Pokaż następny ruch
hints-solution = Pokaż rozwiązanie
hints-back = Wróć do zagadki
spoiler-title = Pokazać rozwiązanie?
spoiler-note = Każde lustro trafi na swoje miejsce. Cofnięcie przywróci twój układ.
spoiler-keep = Próbuję dalej
spoiler-confirm = Pokaż

rule-angles = Równe kąty
rule-angles-words = Piłka odbija się od lustra pod takim kątem, pod jakim na nie pada. Krawędzie planszy to też lustra.
rule-obstacle = Blok zatrzyma piłkę
rule-obstacle-words = Od zakreskowanego bloku nic się nie odbija, ale lustro może przez niego przechodzić.
rule-foci = Dwa ogniska
rule-foci-words = Elipsa ma dwa ogniska. Każda piłka z jednego odbija się do drugiego i wszystkie docierają razem.
rule-arc = Tylko tam, gdzie piłki
rule-arc-words = Każdy łuk elipsy działa jak cała elipsa, ale tylko na te piłki, które w niego trafią.
rule-relay = Podaj dalej
rule-relay-words = Piłki, które spotkały się w ognisku, znów się rozbiegają, więc może je przejąć drugie lustro o tym samym ognisku.
rule-parabola = Z wachlarza wiązka
rule-parabola-words = Piłki z ogniska paraboli odbijają się równolegle do jej osi. I odwrotnie: parabola skupia wiązkę w ognisku.
rule-hyperbola = Zmiana ogniska
rule-hyperbola-words = Piłki lecące do ogniska za hiperbolą skręcają ku jej drugiemu ognisku.
rule-black-hole = Czarna dziura
rule-black-hole-words = W tej studni piłka biegnie po stożkowej z ogniskiem w czarnej dziurze. Bliżej skręca mocniej, zbyt blisko – zostaje połknięta. Każda studnia zużywa przejście.
rule-bowl = Misa skupia wiązkę
rule-bowl-words = Przy sile 1 misa skupia wiązkę w najdalszym punkcie brzegu. I odwrotnie: wachlarz z brzegu zmienia w wiązkę.
rule-u-turn = Zawracanie
rule-u-turn-words = Przy sile 1 czarna dziura odsyła każdą ocalałą piłkę prosto z powrotem, po drugiej stronie swojego środka.
rule-opposite = Punkt przeciwległy
rule-opposite-words = Piłki lecące do jakiegoś punktu wracają do punktu przeciwległego. Środek czarnej dziury leży w połowie drogi między nimi.
rule-seam = Szew
rule-seam-words = Przerywane boki są sklejone zgodnie ze strzałkami. Piłka, która wylatuje jednym, wlatuje drugim i zużywa jedno przejście.
rule-copies = Dołek ma kopie
rule-copies-words = Przygaszone plansze za szwami to ta sama plansza. Ognisko na dowolnej kopii dołka leży na dołku.
rule-cylinder = Walec
rule-cylinder-words = Sklej dwa przeciwległe boki, a plansza stanie się rurą. Piłka może ją okrążać bez końca, ale od pozostałych nadal się odbija.
rule-torus = Torus
rule-torus-words = Sklej obie pary przeciwległych boków, a plansza stanie się obwarzankiem bez żadnej ściany. Dołek ma kopie ze wszystkich stron.
rule-mobius = Wstęga Möbiusa
rule-mobius-words = Przed sklejeniem przekręć planszę o pół obrotu. Piłka, która wylatuje przy jednej ścianie, wraca przy drugiej, więc co druga kopia jest odbita.
rule-klein = Butelka Kleina
rule-klein-words = Zwiń planszę w rurę i połącz końce, odwracając jeden z nich. Kopie za skręconym szwem są odbite, a za zwykłym – nie.
rule-plus = Znak plus
rule-plus-words = Plus oznacza ognisko lustra, którego nie możesz ruszyć. Twoje ogniska się do niego przyciągają.
rule-dashed = Przerywany okrąg
rule-dashed-words = Przerywany okrąg to ognisko bez uchwytu. Z kłódką stoi w miejscu, a bez niej porusza się razem z lustrem.
rule-tray = Zasobnik
rule-tray-words = Przeciągnij część w światło, a jej kółka tam, skąd piłki lecą i dokąd mają trafić. Środek ją przesuwa, końce przycinają. Odciągnij ją z powrotem, by usunąć.
rule-clearance = Dokładnie i z odstępem
rule-clearance-words = Dołek jest jak ucho igły: trafia tylko dokładna konstrukcja. Lustra omijają kropkowane kręgi. Mniej części i mniej szkła daje gwiazdki.
rule-midpoint = Środek
rule-midpoint-words = Znacznik to punkt, który konstruujesz. Ogniska się do niego przyciągają. Ten leży w połowie między dwoma punktami i podąża za nimi.
rule-image = Obraz
rule-image-words = Ten znacznik to odbicie punktu w ścianie, odcinku lub prostej. Piłki lecące do obrazu w ścianie odbijają się do samego punktu.
rule-crossing = Przecięcie
rule-crossing-words = Ten znacznik leży tam, gdzie przecinają się dwie proste. Prosta to ściana, odcinek lub dowolne dwa punkty.
rule-pairs = Dwa starty
rule-pairs-words = Każdy start ma własny dołek, w tym samym kolorze i kształcie. Nad drugim piłki się przetaczają. Jedno lustro może służyć obu.
rule-directions = Pierścień kierunków
rule-directions-words = Po pudle pierścień wokół startu pokazuje każdy kierunek: pełna zieleń trafia, a czerwone kreski chybiają. Niech cały będzie zielony.
rule-handles = Uchwyty
rule-handles-words = Przesuwaj uchwyty, aż każda piłka wpadnie w limicie odbić, i wciśnij „Sprawdź”. Ognisko przyciąga się do startu, dołka i innych ognisk. Przybliżaj dwoma palcami lub kółkiem myszy.
handle-focus = Ognisko
handle-locked = Blokada
handle-size = Rozmiar
handle-vertex = Wierzchołek
handle-end = Koniec
handle-slide = Suwak
handle-move = Przesuw
handle-turn = Obrót
handle-strength = Siła

## Community

community = Społeczność
list-catalogue = Katalog
list-drafts = Szkice
list-opened = Otwarte
list-drafts-empty = Tu trafiają poziomy, które tworzysz. Zacznij od przycisku „Nowy poziom”.
list-opened-empty = Tu trafiają linki, które otwierasz, także te z GeoGolfa.
list-unreadable = Zaktualizuj grę
kind-puzzle = Zagadka
kind-hole = Dołek
kind-challenge = { $name }: { $strokes }
kind-construction = Konstrukcja
kind-lab = Pracownia
kind-set = { $puzzles ->
    [few] { $puzzles } zagadki
   *[other] { $puzzles } zagadek
}
kind-solutions = { $name }: { $stars } { $stars ->
    [one] gwiazdka
    [few] gwiazdki
   *[other] gwiazdek
}
solutions-facts = Sprawdzone. { $name }: rozwiązane { $solved } z { $puzzles }, gwiazdki: { $stars }. Dotknij zagadki, by zobaczyć jak.
solutions-open = Nierozwiązana
solutions-counts = Części { $pieces }, szkło { $glass }
solutions-received = Otrzymane rozwiązania
holes-from-to = { $first } – { $last }
holes = { $holes } { $holes ->
    [one] dołek
    [few] dołki
   *[other] dołków
}
by = autor: { $author }
by-nobody = autor nieznany
from-geogolf = z GeoGolfa
facts-to-beat = { $facts } · pobij { $strokes }
draft-ready = Gotowy
remix = Przerób
forget = Usuń
forget-title = Usunąć ten poziom?
forget-note = „{ $name }” zniknie z tej listy. Przywróci go tylko jego link.

new-level = Nowy poziom
new-puzzle-note = Lustra, które ustawia gracz
new-hole-note = Bandy, krzywe, piasek i woda
new-puzzle-title = Zagadka { $number }
new-hole-title = Dołek { $number }
new-remix = Przerób poziom z gry
new-course = Ułóż pole
new-course-title = Moje pole
course-needs-holes = Pole składa się z twoich dołków. Stwórz co najmniej dwa i ukończ każdy z nich.
course-pick = Wybierz dołki w kolejności gry, najwyżej { $most }.
new-construction-note = Gracz buduje z zasobnika
new-lab-note = Promienie, ogniska i równania
new-lab-title = Pracownia { $number }
new-set = Ułóż zestaw
new-set-title = Mój zestaw
introduction = Wstęp
set-needs-puzzles = Zestaw składa się z twoich zagadek. Stwórz co najmniej dwie i rozwiąż każdą.
set-pick = Wybierz zagadki w kolejności gry, najwyżej { $most }.

share = Wyślij
share-note = Link zawiera cały poziom „{ $name }” wraz z dowodem, że da się go przejść. Nie potrzeba żadnego serwera.
share-challenge-note = Link zawiera każde uderzenie z rozgrywki „{ $name }”. Kto go otworzy, zmierzy się z duchem tej piłki.
share-solutions-note = Link zawiera twoje imię i najlepsze konstrukcje do „{ $name }”. Gra odbiorcy sama je sprawdzi.
share-lab-note = Link zawiera całą pracownię „{ $name }”. Nie potrzeba żadnego serwera.
share-too-large = To nie zmieści się w linku, więc nie da się tego wysłać.
share-send = Wyślij link
share-copy = Kopiuj link
share-copied = Skopiowano
your-name = Twoje imię
qr = Kod QR z linkiem
qr-show = Pokaż kod QR
qr-hide = Ukryj kod QR
paste-link = Wklej link
paste-note = Wklej link z Conic Golf lub GeoGolfa albo wiadomość, która go zawiera.
paste-confirm = Otwórz

link-none = Nie ma tam żadnego poziomu. Skopiuj link z Conic Golf lub GeoGolfa i spróbuj ponownie.
link-damaged = Ten link jest uszkodzony. Mógł zostać ucięty: poproś o niego jeszcze raz.
link-newer = Ten link pochodzi z nowszej wersji gry. Zaktualizuj ją, aby go otworzyć.
link-too-large = Ten link jest o wiele za długi jak na poziom.
link-unknown-hole = Tę rundę rozegrano na dołku, którego nie ma w tej wersji. Zaktualizuj grę, aby ją otworzyć.
link-unknown-puzzle = Ten link rozwiązuje zagadkę, której nie ma w tej wersji. Zaktualizuj grę, by go otworzyć.
link-invalid = Poziom z tego linku łamie zasady: { $error }.
link-geogolf = Ten link z GeoGolfa jest uszkodzony: { $error }.
link-unproved = Nie da się otworzyć tego linku: dołączony dowód nie daje wygranej.
link-already-won = Nie da się otworzyć tego linku: zagadka jest rozwiązana już przed pierwszym ruchem.
link-unreachable = Nie da się otworzyć tego linku: rozwiązanie przesuwa coś, co jest zablokowane lub poza zasięgiem.
file-error = Plik poziomu ma błąd w wierszu { $line }: { $error }.
file-unproved = Dowód z tego pliku się nie zgadza, więc poziom otwarto jako szkic.
file-not-won = Nie da się otworzyć tego pliku poziomu: dołączony dowód nie daje wygranej.
proof-over-budget = Odtworzenie dowodu tego poziomu wymaga o wiele za dużo obliczeń, więc nie da się go otworzyć.
proof-outdated = Nie ma wyniku do pobicia: piłka wpadła przez ścianę albo przeszła między stykającymi się ścianami, a to już niemożliwe.
draft-outdated = Ten szkic wymaga nowego dowodu: piłka wpadła przez ścianę albo przeszła między stykającymi się ścianami, a to już niemożliwe.

## Editor

editor = Edytor
editor-tip = Dotknij, by wybrać; przeciągnij, by przesunąć
testing = Test szkicu
back-to-editor = Wróć do edytora
solved-draft = Oto twój dowód. Teraz możesz wysłać tę zagadkę.
result-draft = { count-strokes } · można wysyłać
proof-unusable = Ta wygrana nie może być dowodem. Zagraj szkic jeszcze raz, a jeśli to dołek, zmieść się w mniejszej liczbie uderzeń.
standing-puzzle = Rozwiąż ją, aby móc wysłać
standing-hole = Ukończ dołek, aby móc wysłać
standing-proved = Jest dowód, można wysyłać
standing-lab = Pracownia: bez dowodu
lab-show = Pokaż ogniska i równania
lab-hide = Ukryj ogniska i równania
lab-export = SVG
lab-open = Otwórz w pracowni
lab-equation = Równanie
lab-foci = { $count ->
    [one] Ognisko
   *[other] Ogniska
}
lab-directrices = { $count ->
    [one] Kierownica
   *[other] Kierownice
}
tray-glass = Limit szkła
tray-clearance = Odstęp
invalid-too-many-kinds = Zasobnik mieści najwyżej { $most } rodzajów części.
warning-no-piece = Brakuje lustra dla gracza
warning-tee-covered = Coś zasłania start
warning-cup-covered = Coś zasłania dołek
warning-off-fairway = Start lub dołek jest poza fairwayem
warning-tee-on-cup = Start leży w dołku
warning-already-won = Już rozwiązana: przesuń lustro
advice-pending = Dobieram par · { $percent }%
advice-unreachable = Nie ma drogi do dołka
advice-intricate = Zbyt zawiły, by bot go ocenił
advice-fair = Par { $par } pasuje: średnia bota to { $average }
advice-average = Średnia bota to { $average }
advice-set-par = Ustaw par { $par }

add = Dodaj
add-mirror = Dodaj lustro
turn = Obróć
duplicate = Powiel
delete = Usuń
round-corner = Zaokrąglij róg
remove-corner = Usuń róg
inspect = Opcje: { $name }
palette-mirrors = Lustra i studnie
palette-obstacles = Przeszkody
palette-pairs = Drugi start i dołek
palette-ground = Teren
palette-things = Studnie i maszyny
palette-curves = Krzywe
role-player = Gracza
role-fixed = Stałe lustro
role-fixed-any = Stałe
role-wood = Drewno
tee = Start
cup = Dołek
shape-flat = Odcinek
shape-ellipse = Elipsa
shape-arc = Łuk
shape-parabola = Parabola
shape-hyperbola = Hiperbola
shape-black-hole = Czarna dziura
shape-bowl = Misa
shape-block = Blok
shape-disc = Koło
shape-rail = Banda
shape-sand = Piasek
shape-bunker = Bunkier
shape-water = Woda
shape-pond = Staw
shape-bumper = Odbijak
shape-dune = Wydma
shape-lake = Jezioro
shape-fairway = Fairway
shape-island = Wyspa
shape-ice = Lód
shape-slope = Stok
shape-hill = Górka
shape-boost = Dopalacz
shape-tunnel = Tunel
shape-second-fan = Wachlarz 2
shape-second-beam = Wiązka 2
shape-windmill = Wiatrak
shape-gate = Brama

inspector-handles = Uchwyty dla gracza
inspector-numbers = Liczby
field-centre = Środek
field-vertex = { handle-vertex }
field-corner = Róg
field-end = Koniec { $number }
field-focus = Ognisko { $number }
field-size = Półoś wielka
field-middle = Środek w stopniach
field-length = Długość
field-longest = Maks. (0: bez limitu)
field-from = Początek
field-to = Koniec
field-width = Szerokość
field-height = Wysokość
field-thickness = Grubość
field-radius = Promień
field-strength = { handle-strength }
field-cross-radius = Drugi promień
field-angle = Kąt
field-point = Róg { $number }
field-round = Promień { $number }
field-downhill = Kierunek spadku (°)
field-facing = Kierunek końca { $number }
field-blades = Skrzydła
field-period = Okres w klatkach
field-delay = Opóźnienie w klatkach
field-slides-to = Jedzie do
field-toward = { $number ->
    [1] Kierunek
   *[other] Kierunek { $number }
}
field-spread = { $number ->
    [1] Rozrzut
   *[other] Rozrzut { $number }
}
field-beam = Szerokość
shot-single = 1 piłka
shot-fan = Wachlarz
shot-all-round = Dookoła
shot-beam = Wiązka
bounces = Limit odbić
crossings = Limit przejść
edges = Krawędzie
edges-walls = Ściany
edges-cylinder = Walec
edges-mobius = Möbius
edges-torus = Torus
edges-klein = Klein
theme = Sceneria
theme-lawn = Park
theme-lagoon = Laguna
theme-workshop = Warsztat
theme-garden = Ogród
theme-funfair = Lunapark
theme-glacier = Lodowiec
theme-deep-space = Kosmos

details = Opis
title = Tytuł
author = Autor
why = Dlaczego to działa (po rozwiązaniu)
grid = Trzymaj się siatki
grid-note = Bez niej krok wynosi 0,1
export-level = Eksport do RON
copy-draft = Zrób kopię
copy-draft-done = To jest kopia
discard = Usuń szkic
discard-title = Usunąć ten szkic?
discard-note = Szkic „{ $name }” zniknie. Wysłane linki nadal będą działać.
discard-keep = Zostaw
discard-confirm = Usuń na zawsze

publish = Zanim wyślesz
publish-go = Utwórz link
publish-anyway = Wyślij mimo to
publish-skip = Wyślij bez czekania
publish-hole = Twój wynik, { count-strokes }, trafi do linku jako ten do pobicia.
publish-unfair = Według bota par { $fair } pasuje lepiej niż { $par }.
audit-running = Szukam dróg na skróty…
audit-sound = Nie widać drogi na skróty: każda znaleziona wygrana korzysta z twojego pomysłu.
audit-partial = Nie widać drogi na skróty, ale zagadka jest zbyt zawiła, by przeszukać ją całą.
audit-skips = Droga na skróty: tak też da się wygrać, bez jednego z twoich luster. Może ją zamknąć blokada lub przeszkoda.
audit-inexact = Droga na skróty: tak też da się wygrać, choć piłki nie skupiają się dokładnie w ognisku. Może ją zamknąć blokada, przeszkoda lub niższy limit odbić.
audit-honest = Twoje cele się bronią: części { $pieces }, szkło { $glass }. Wyszukiwanie ich nie pobiło.
audit-slack = Wyszukiwanie pobiło cel: części { $pieces }, szkło { $glass }.
audit-adopt = Przyjmij jako cel

invalid-number = To nie jest liczba.
invalid-magnitude = Ta liczba jest o wiele za duża lub za mała.
invalid-too-little = Wychodzi z tego { $found }, a minimum to { $limit }. Nic się nie zmieniło.
invalid-too-much = Wychodzi z tego { $found }, a maksimum to { $limit }. Nic się nie zmieniło.
invalid-too-many = Limit takich elementów na poziom to { $most }.
invalid-blank = Potrzebny jest choć jeden widoczny znak.
invalid-too-long = Tekst jest za długi: limit znaków to { $most }.
invalid-control = Jest tu znak, którego nie da się wyświetlić. Wpisz jeden zwykły wiersz.
invalid-off-board = To wypadłoby poza planszę. Nic się nie zmieniło.
invalid-overlaps = Studnie mogą się stykać, ale nie nakładać. Nic się nie zmieniło.
invalid-crosses-wall = Studnia przecięłaby ścianę. Nic się nie zmieniło.
invalid-beyond-copies = To sięgałoby dalej niż sąsiednia kopia planszy. Nic się nie zmieniło.
invalid-all-locked = Zostaw graczowi choć jeden uchwyt albo zmień cały element w stały.
invalid-reversed = Początek krzywej musi być przed jej końcem. Nic się nie zmieniło.
invalid-not-whole = To musi być liczba całkowita. Nic się nie zmieniło.
invalid-too-few-corners = Najmniejsza liczba rogów obrysu to { $least }.
invalid-too-many-corners = Limit rogów wszystkich obrysów dołka to { $most }.
invalid-too-fast = To poruszałoby się za szybko. Zmniejsz to lub wydłuż okres.
invalid-long-cycle = Maszyny muszą powtarzać się razem w ciągu minuty. Spróbuj okresów 120, 180 lub 240.

keys-add = A  E: Dodaj, opcje
keys-item = Spacja: Kolejny obiekt
keys-handle-edit = K: Kolejny uchwyt
keys-shape = T  D: Obróć, powiel
keys-delete = Del: Usuń
keys-play = Enter: Graj lub wyślij
