# What is wrong with a level file or a link. Each follows a colon, and has no full stop.

cause-too-large = danych jest o wiele za dużo jak na poziom
cause-empty = plik jest pusty
cause-too-deep = nawiasy są zagnieżdżone zbyt głęboko
cause-newer = poziom pochodzi z nowszej wersji gry, więc trzeba ją zaktualizować
cause-syntax = błąd składni ({ $detail })
cause-curly-quote = cudzysłów drukarski nie może otwierać ani zamykać tekstu, więc trzeba wpisać prosty (")
cause-special-space = jest tu twarda lub inna specjalna spacja, a powinna być zwykła
cause-unicode-minus = jest tu typograficzny minus albo myślnik, a powinien być zwykły łącznik (-)
cause-decimal-comma = liczba ma przecinek dziesiętny, a powinna mieć kropkę, jak w 2.5
cause-unknown = nieznana nazwa „{ $found }”; dozwolone są: { $expected }
cause-missing = brakuje pola „{ $field }”
cause-twice = pole „{ $field }” podano dwa razy
cause-forbidden = pole „{ $place }” ma niedozwoloną wartość
cause-garbled = kod jest ucięty lub nieczytelny
cause-invalid = pole „{ $place }” { $flaw }

## Each of these is a $flaw

cause-number = zawiera liczbę nieskończoną albo o wiele za dużą lub za małą
cause-range = ma wartość { $found }, a dozwolone są od { $least } do { $most }
cause-thin = daje zbyt cienki element (grubość { $found })
cause-too-little = ma wymiar { $found }, a minimum to { $limit }
cause-too-much = ma wymiar { $found }, a maksimum to { $limit }
cause-blank = nie może być puste
cause-control = zawiera znak sterujący
cause-long = jest za długie: limit znaków to { $most }
cause-too-many = przekracza limit elementów ({ $most })
cause-too-few = ma za mało elementów: minimum to { $least }
cause-off-board = wypada poza planszę
cause-covered = wypada na elemencie „{ $other }”
cause-on-cup = wypada w dołku
cause-round-rail = opisuje elipsę, a zakrzywione bandy należą do pola „banks”
cause-out-of-reach = opisuje układ, którego nie da się uzyskać wolnymi uchwytami
cause-no-stroke = nie opisuje możliwego uderzenia
cause-bad-link = zawiera link, który się nie otwiera
cause-reversed = ma odwrotną kolejność: mniejsza wartość musi być pierwsza
cause-other-kind = opisuje inny rodzaj lustra niż pole „start”
cause-no-handle = nie jest uchwytem tego kształtu; dozwolone są: { $expected }
cause-repeated = powtarza się na liście
cause-no-length = dotyczy tylko kształtów „Flat” i „Arc”
cause-other-game = należy do drugiej gry
