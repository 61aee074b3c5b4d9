# What is wrong with a level file or a link. Each follows a colon, and has no full stop.

error-too-large = danych jest o wiele za dużo jak na poziom
error-empty = plik jest pusty
error-too-deep = nawiasy są zagnieżdżone zbyt głęboko
error-newer = poziom pochodzi z nowszej wersji gry, więc trzeba ją zaktualizować
error-syntax = błąd składni ({ $detail })
error-curly-quote = cudzysłów drukarski nie może otwierać ani zamykać tekstu, więc trzeba wpisać prosty (")
error-special-space = jest tu twarda lub inna specjalna spacja, a powinna być zwykła
error-unicode-minus = jest tu typograficzny minus albo myślnik, a powinien być zwykły łącznik (-)
error-decimal-comma = liczba ma przecinek dziesiętny, a powinna mieć kropkę, jak w 2.5
error-unknown = nieznana nazwa „{ $found }”; dozwolone są: { $expected }
error-missing = brakuje pola „{ $field }”
error-twice = pole „{ $field }” podano dwa razy
error-forbidden = pole „{ $place }” ma niedozwoloną wartość
error-garbled = kod jest ucięty lub nieczytelny
error-invalid = pole „{ $place }” { $violation }

## Each of these is a $violation

error-number = zawiera liczbę nieskończoną albo o wiele za dużą lub za małą
error-range = ma wartość { $found }, a dozwolone są od { $least } do { $most }
error-thin = daje zbyt cienki element (grubość { $found })
error-too-little = ma wymiar { $found }, a minimum to { $limit }
error-too-much = ma wymiar { $found }, a maksimum to { $limit }
error-blank = nie może być puste
error-control = zawiera znak sterujący
error-long = jest za długie: limit znaków to { $most }
error-too-many = przekracza limit elementów ({ $most })
error-too-few = ma za mało elementów: minimum to { $least }
error-off-board = wypada poza planszę
error-covered = wypada na elemencie „{ $other }”
error-on-cup = wypada w dołku
error-round-rail = opisuje elipsę, a zakrzywione bandy należą do pola „banks”
error-out-of-reach = opisuje układ, którego nie da się uzyskać z pola „start” wolnymi uchwytami
error-no-stroke = nie opisuje możliwego uderzenia
error-bad-link = zawiera link, który się nie otwiera
error-reversed = ma odwrotną kolejność: mniejsza wartość musi być pierwsza
error-other-kind = opisuje inny rodzaj kształtu niż pole „start”
error-no-handle = nie jest uchwytem tego kształtu; dozwolone są: { $expected }
error-repeated = powtarza się na liście
error-no-length = dotyczy tylko kształtów „Flat” i „Arc”
error-other-game = należy do drugiego trybu gry
error-unknown-newer = { error-unknown }. Jeśli to nie literówka, poziom jest nowszy: zaktualizuj grę
error-wrong-shape = ma kształt, którego ta lista nie może zawierać; dozwolone: { $expected }
error-overlaps = nakłada się na inną studnię ({ $other })
error-crosses-wall = przecina ścianę, a brzeg studni może jej tylko dotykać
error-not-whole = musi być liczbą całkowitą
error-too-fast = daje zbyt szybki ruch: zmniejsz maszynę lub wydłuż jej okres
error-long-cycle = sprawia, że maszyny nie powtarzają się razem w limicie klatek ({ $most })
error-off-fairway = wypada poza fairway
error-too-many-kinds = ma za dużo rodzajów części: zasobnik mieści najwyżej { $most }
error-with-tray = musi być puste w zagadce z zasobnikiem
error-no-tray = wymaga zasobnika („tray”)
error-no-such-point = powstaje z punktu, którego nie ma
error-lab = wymaga dołka, a pracownia go nie ma
