# The words of the built-in levels, by id. A name has at most 15 characters.

## Classic nine

level-opener = Rozgrzewka
level-hourglass = Klepsydra
level-back-door = Tylne wejście
level-pinball = Fliper
level-gambit = Gambit
level-island = Wyspa
level-snail = Ślimak
level-four-rooms = Cztery kąty
level-long-way-home = Okrężna droga

## Conic nine

level-any-which-way = Jak popadnie
level-any-which-way-tip = Uderz mocno w dowolną stronę: elipsa sama znajdzie dołek.
level-big-dish = Wielka czasza
level-big-dish-tip = Uderz wzdłuż długiej bandy, a resztę zrobi czasza.
level-silver-lining = Srebrna nić
level-silver-lining-tip = Celuj w jedyną szklaną taflę: drewno psuje odbicie.
level-ferry = Prom
level-ferry-tip = Uderz w tył, w czaszę, w miejsce na wprost mostu.
level-mirage = Fatamorgana
level-mirage-tip = Celuj w kółko na jeziorze, a piłka skręci do dołka.
level-wormhole = Tunel czasu
level-wormhole-tip = Uderz w gardziel, między dołek a dalsze kółko.
level-orbit = Orbita
level-orbit-tip = Muśnij okrągłe lustro, a piłka okrąży staw.
level-whisper = Szept
level-whisper-tip = Muśnij zakrzywioną bandę, a piłka pójdzie wzdłuż niej.
level-daisy-chain = Łańcuszek
level-daisy-chain-tip = Odbijaj z piasku do piasku: każdy leży w ognisku.

## Workshop nine

level-set-square = Ekierka
level-set-square-tip = Ustaw lustro ukośnie w rogu i uderz wzdłuż korytarza.
level-two-pins = Dwie szpilki
level-two-pins-tip = Jedno ognisko połóż na starcie, a drugie na dołku.
level-igloo = Igloo
level-igloo-tip = Przesuń łuk tak, by znalazł się naprzeciw wejścia.
level-about-face = Na odwrót
level-about-face-tip = Połóż ognisko na starcie, wyceluj czaszę i uderz w nią.
level-relay = Sztafeta
level-relay-tip = Jedno ognisko w luce, drugie na dołku. Uderz w stały łuk.
level-lifeguard = Ratownik
level-lifeguard-tip = Jedno ognisko na dołku, drugie w stawie. Uderz w stały łuk.
level-hairpin = Agrafka
level-hairpin-tip = Zawiń łuk nad stawem, a piłka pójdzie jego śladem.
level-drawbridge = Most zwodzony
level-drawbridge-tip = Jedno ognisko połóż na moście, a łuk przesuń naprzeciw.
level-observatory = Obserwatorium
level-observatory-tip = Czasza za dołkiem, ognisko na nim. Uderz wzdłuż jej osi.

## Garden

level-pea-pod = Strączek
level-pea-pod-tip = Wygięta banda prowadzi piłkę po łuku.
level-tulip = Tulipan
level-tulip-tip = Zatrzymaj się u dołu łodygi, potem uderz wzdłuż niej.
level-wellington = Kalosz
level-wellington-tip = Stok znosi piłkę tam, gdzie wskazują strzałki.
level-oak-leaf = Liść dębu
level-oak-leaf-tip = Tylko środek jest płaski. Oba boki opadają.
level-toadstool = Muchomor
level-toadstool-tip = Górka odpycha piłkę. Im wolniej, tym mocniej skręca.
level-butterfly = Motyl
level-butterfly-tip = Misa łapie powolną piłkę. Graj ze skrzydła na skrzydło.
level-cherries = Wisienki
level-cherries-tip = Wpadnij do tunelu z jednej strony, a wypadniesz z drugiej.
level-carrot-patch = Marchewki
level-carrot-patch-tip = Każdy tunel prowadzi do kolejnej marchewki. Graj środkiem.
level-watering-can = Konewka
level-watering-can-tip = Wtocz piłkę w górę dzióbka, a dotrzesz do kwiatka.

## Funfair

level-cherry-on-top = Wisienka
level-cherry-on-top-tip = Odbijaki dodają piłce prędkości. Celuj w wisienkę.
level-candy-cane = Cukrowa laska
level-candy-cane-tip = Strzałki rozpędzają piłkę. Pokonaj po nich zakręt.
level-pinwheel = Wiatraczek
level-pinwheel-tip = Patrz na skrzydła i puść, gdy zbliża się luka.
level-big-top = Namiot cyrkowy
level-big-top-tip = Kurtyny zamykają raz środkowe wejście, raz boczne.
level-balloon-dog = Piesek
level-balloon-dog-tip = Wjedź na strzałki, a odbijak pośle piłkę w górę szyi.
level-sitting-duck = Gumowa kaczka
level-sitting-duck-tip = Omiń skrzydło i poczekaj, aż szyja się otworzy.
level-big-wheel = Diabelski młyn
level-big-wheel-tip = Traf między szprychy, a koło odbije piłkę na drugą stronę.
level-ghost-train = Tunel strachu
level-ghost-train-tip = Oczy to tunele. Celuj w to, które jest otwarte.
level-jack-in-the-box = Pajac z pudełka
level-jack-in-the-box-tip = Ustaw się na wprost sprężyny, a potem omiń nos.

## Glacier

level-belly-slide = Na brzuchu
level-belly-slide-tip = Po lodzie piłka sunie prawie trzy razy dalej.
level-snowflake = Śnieżynka
level-snowflake-tip = Śnieg szybko hamuje piłkę. Ścianki mogą ją nakierować.
level-iceberg = Góra lodowa
level-iceberg-tip = Szczelina to woda: karne uderzenie. Nie przeskoczysz jej.
level-snow-globe = Śnieżna kula
level-snow-globe-tip = Piłka wypada z jednej strony, a wraca z drugiej.
level-long-scarf = Długi szalik
level-long-scarf-tip = To jeden prosty pas, tylko owinięty dookoła.
level-timberline = Granica lasu
level-timberline-tip = Końce gałęzi są połączone. Wspinaj się po nich.
level-due-south = Na południe
level-due-south-tip = Końce też się łączą. Uderz w stronę przeciwną do dołka.
level-odd-mittens = Rękawiczki
level-odd-mittens-tip = Ten szew jest skręcony: łączy oba mankiety.
level-spring-thaw = Roztopy
level-spring-thaw-tip = Krótkie szwy łączą się wprost, a długie na odwrót.

## Deep Space

level-porthole = Iluminator
level-porthole-tip = Misa łapie powolną piłkę, a szybkiej zakrzywia tor.
level-saturn = Saturn
level-saturn-tip = Lekkie uderzenia wokół skały zbiegają się w dołku.
level-man-in-the-moon = Twarz Księżyca
level-man-in-the-moon-tip = Stań w kraterze albo muśnij jego brzeg, by skręcić.
level-ray-gun = Miotacz
level-ray-gun-tip = Przemknij blisko czarnej dziury, a zakręci piłką.
level-first-contact = Bliski kontakt
level-first-contact-tip = Celuj tuż obok środka, a bliższe oko zakrzywi tor.
level-milky-way = Droga Mleczna
level-milky-way-tip = Niech jądro przerzuci cię z jednego ramienia w drugie.
level-beam-me-up = Spodek
level-beam-me-up-tip = Piłkę toczącą się wzdłuż osi kopuła odbije do dołka.
level-spacewalk = Astronauta
level-spacewalk-tip = Jedno odbicie od hełmu wyprowadza piłkę przez kołnierz.
level-starlight = Blask gwiazd
level-starlight-tip = Okrąż czarną dziurę, wpadnij w tunel i leć prosto tubusem.

## Billiards

level-first-bounce = Pierwszy krok
level-first-bounce-hint = Obracaj lustro, aż będzie patrzeć dokładnie między start a dołek.
level-first-bounce-why = Piłka odbija się od lustra pod takim kątem, pod jakim na nie pada.

level-off-the-cushion = Od bandy
level-off-the-cushion-hint = Krawędź planszy też odbija piłkę. Poślij ją najpierw tam.
level-off-the-cushion-why = Kąty są równe przy lustrze i znów przy krawędzi, więc piłka omija blok zygzakiem.

level-round-the-corner = Tuż za rogiem
level-round-the-corner-hint = Tych luster nie da się obrócić. Które pośle piłkę obok ściany, a które z powrotem?
level-round-the-corner-why = Każde ukośne lustro skręca tor o kąt prosty, a dwa takie zakręty prowadzą piłkę dookoła ściany.

## Ellipses

level-two-points = Dwa punkty
level-two-points-hint = Elipsa ma dwa szczególne punkty: ogniska. Jedno leży na starcie. Gdzie powinno być drugie?
level-two-points-why = Elipsa posyła każdą piłkę z jednego ogniska do drugiego. Wszystkie tory są równie długie, więc piłki wpadają razem.

level-glass-slipper = Pantofelek
level-glass-slipper-hint = Tej elipsy nie da się rozciągnąć. Najpierw ustaw ognisko, wokół którego się obraca, a potem ją obróć.
level-glass-slipper-why = Jej ogniska dzieli dokładnie tyle, ile start od dołka, więc pasuje do obu naraz.

level-rock-garden = Skalniak
level-rock-garden-hint = Ustaw oba ogniska, a potem zobacz, co zostało wewnątrz elipsy.
level-rock-garden-why = Z ogniskami na starcie i w dołku działa elipsa każdej wielkości, o ile nie ma w niej żadnej skały.

level-looking-glass = Lustereczko
level-looking-glass-hint = Piłki trafiają najpierw w płaskie lustro. Skąd zdają się potem nadlatywać?
level-looking-glass-why = Piłki odbite od płaskiego lustra lecą jakby z odbicia startu, które leży równie daleko za nim. Tam jest miejsce ogniska.

level-goldilocks = W sam raz
level-goldilocks-hint = Od rozmiaru zależy, z której strony piłki dotrą do dołka. Nie za mały i nie za duży.
level-goldilocks-why = Każdy rozmiar kieruje piłki do dołka, ale tylko średni przeprowadza je między skałami.

level-echo = Echo
level-echo-hint = Czasza wbiłaby każdą piłkę lecącą ze startu. Czy piłki mogą wrócić tą samą drogą?
level-echo-why = Elipsa z oboma ogniskami w jednym punkcie to okrąg. Odsyła on każdą piłkę przez start i dalej, do czaszy.

level-buried-focus = Ukryte ognisko
level-buried-focus-hint = Jedno ognisko tkwi w skale. Gdzie postawić płaskie lustro, by odbicie dołka wypadło właśnie tam?
level-buried-focus-why = Płaskie lustro w pół drogi między ukrytym ogniskiem a dołkiem czyni jedno odbiciem drugiego. Piłki lecące do ogniska trafiają do dołka.

level-eclipse = Zaćmienie
level-eclipse-hint = Jedna elipsa może zanieść piłki do dołka, ale jest w niej skała. Czy druga zdąży je zawrócić?
level-eclipse-why = Okrąg zawraca piłki przez start, zanim dotrą do skały, a elipsa niesie je wszystkie do dołka.

## Arcs and cascades

level-catch = Łap!
level-catch-hint = Ogniska są już na miejscu. W którą stronę lecą piłki?
level-catch-why = Każdy kawałek elipsy posyła piłki z ogniska do ogniska, więc wystarczy ten, w który trafiają.

level-short-measure = Krótka kołdra
level-short-measure-hint = Łuk się nie wydłuży, a piłki rozbiegają się w locie. Uważaj na skałę w drodze powrotnej.
level-short-measure-why = Bliżej startu piłki trzymają się jeszcze razem, więc ten sam krótki łuk łapie je wszystkie.

level-odd-pair = Nie do pary
level-odd-pair-hint = Który wachlarz potrzebuje dłuższego lustra? Zobacz, jak daleko każdy leci, zanim trafi w łuk.
level-odd-pair-why = Wąski wachlarz leci daleko i się rozszerza, więc potrzebuje długiego łuku. Szeroki trafia w lustro, zanim zdąży się rozejść.

level-keyhole = Ucho igielne
level-keyhole-hint = Wszystkie tory przecinają się w jednym punkcie. Dla drugiego łuku ten punkt jest jak start.
level-keyhole-why = Oba łuki mają wspólne ognisko: pierwszy skupia w nim piłki, a drugi posyła je dalej, do dołka.

level-way-out = Wyjście
level-way-out-hint = Część tego lustra pomaga, a część zawadza. Prześledź tor piłki za drugim ogniskiem.
level-way-out-why = Łuk skupia piłki we wspólnym ognisku. Lustro tuż za tym punktem tylko zamknęłoby im drogę.

level-three-doors = Troje drzwi
level-three-doors-hint = Zobacz, co jest za każdymi drzwiami. Przenieś oba wolne ogniska do tych, za którymi zmieści się łuk.
level-three-doors-why = Wspólne ognisko może leżeć gdziekolwiek. W drzwiach przepuszcza cały wachlarz tam, gdzie jest on najwęższy.

level-hat-trick = Hat-trick
level-hat-trick-hint = Połącz obie szczeliny. Potem patrz, jak rozmiar łuku zmienia kierunek piłek za drugą z nich.
level-hat-trick-why = Każdy łuk zaczyna od ogniska, w którym skończył poprzedni. Rozmiar środkowego kieruje piłki na trzeci.

level-about-turn = W tył zwrot
level-about-turn-hint = Tylko jeden wachlarz da się skierować w szczelinę. Który łuk mógłby zawrócić ten drugi?
level-about-turn-why = Okrągły łuk ma oba ogniska na starcie, więc odsyła swoje piłki przez start. Stamtąd lecą śladem pozostałych.

## Parabolas and hyperbolas

level-headlamp = Reflektor
level-headlamp-hint = Czasza przy dołku czeka na prostą wiązkę. Gdzie w drugiej byłaby żarówka?
level-headlamp-why = Piłki z ogniska paraboli odlatują równolegle, a parabola zwrócona ku tej wiązce skupia je we własnym ognisku.

level-letterbox = Wąskie gardło
level-letterbox-hint = Najpierw wyceluj wiązkę. Potem zobacz, co się z nią dzieje, gdy czasza zbliża się do startu.
level-letterbox-why = Im bliżej ogniska jest parabola, tym wcześniej łapie wachlarz i tym węższą tworzy wiązkę.

level-corner-shot = Rzut rożny
level-corner-shot-hint = Czasze nie mogą patrzeć na siebie. Na co patrzy ta nieruchoma?
level-corner-shot-why = Dwie prostopadłe krawędzie odsyłają wiązkę równolegle do jej drogi, więc obie czasze patrzą w tę samą stronę.

level-back-of-the-spoon = Grzbiet łyżki
level-back-of-the-spoon-hint = Oba łuki czekają na piłki lecące ze skały. Lustro ma dwie strony.
level-back-of-the-spoon-why = Wiązka odbita od grzbietu paraboli rozchodzi się tak, jakby wyszła z ogniska, a resztę robią łuki.

level-change-of-plan = Zmiana planów
level-change-of-plan-hint = Jedno ognisko jest już w dołku. Dokąd kopuła posyła piłki?
level-change-of-plan-why = Hiperbola ma dwa ogniska. Piłki lecące do tego za lustrem odbijają się do tego przed nim.

level-ghost-tee = Start widmo
level-ghost-tee-hint = Oba łuki czekają na piłki z miejsca, w którym nie ma startu. W którą stronę wygiąć lustro?
level-ghost-tee-why = Piłki z jednego ogniska hiperboli odlatują jakby z drugiego. Wygięta wokół startu, zwęża wachlarz na miarę łuków.

level-stand-ins = Dublerzy
level-stand-ins-hint = Kopuła nosi piłki tylko od skały do skały. Która skała zagra start, a która dołek?
level-stand-ins-why = Jedna hiperbola sprawia, że piłki lecą jakby ze skały. Kopuła kieruje je na drugą skałę, a druga hiperbola do dołka.

level-switchback = Serpentyna
level-switchback-hint = Idź wstecz od dołka. Czasza, która tworzy wiązkę, nie musi mieć ogniska na starcie.
level-switchback-why = Hiperbola udaje start w skale, parabola robi z wachlarza wiązkę, a ta po dwóch bandach trafia, wciąż równoległa, w ostatnią czaszę.

## Telescopes

level-newtonian = Newton
level-newtonian-hint = Duża czasza kieruje wszystkie piłki w jeden punkt. Złap je wcześniej i wypuść bokiem.
level-newtonian-why = Płaskie lustro przenosi ognisko, nie rozmywając go. Dzięki temu teleskop Newtona z 1668 roku miał okular z boku.

level-cassegrain = Cassegrain
level-cassegrain-hint = Dokąd duża czasza posyła piłki? Ustaw tam ognisko i dobierz rozmiar małego lustra, by złapało wszystkie.
level-cassegrain-why = Piłki lecące do jednego ogniska hiperboli skręcają do drugiego, tu za czaszą. To układ Cassegraina, z którego wywodzi się Hubble.

level-wolter = Wolter
level-wolter-hint = Wyceluj wolną ścianę tam, gdzie celuje stała: za dołek. Potem zamknij lejek tak, by dołek był w środku.
level-wolter-why = Dwa muśnięcia, o parabolę i hiperbolę, skupiają promienie X, które czasza by pochłonęła. To lustra Woltera z teleskopu Chandra.

level-gregorian = Gregory
level-gregorian-hint = Najpierw złap czaszą całą wiązkę. Potem użyj jej ogniska i pozwól torom przeciąć się przed łukiem.
level-gregorian-why = Elipsa przenosi piłki z ogniska czaszy do swojego drugiego ogniska. To układ Gregory’ego, odsunięty w bok jak w teleskopie Green Bank.

level-mirascope = Miraskop
level-mirascope-hint = Zamknij muszlę. Miejsce każdego lustra jest naprzeciw jego ogniska, a nie tuż przy nim.
level-mirascope-why = Pokrywka tworzy wiązkę, a dno znów ją skupia. Tak miraskop sprawia, że moneta ze środka zdaje się unosić w otworze.

level-mersenne = Mersenne
level-mersenne-hint = Użyj ogniska dużej czaszy. Przed nim czy za nim? Tylko z jednej strony wiązka trafi w szczelinę.
level-mersenne-why = Dwie parabole o wspólnym ognisku zmieniają szeroką wiązkę w wąską. Taki teleskop opisał Marin Mersenne w 1636 roku.

level-beam-turner = Zwrotnica
level-beam-turner-hint = Wiązka biegnie wzdłuż prostej od wierzchołka do ogniska. Poślij ją kanałem i zwróć ku niej ostatnie lustro.
level-beam-turner-why = Parabole o wspólnym ognisku przekazują wiązkę, dokądkolwiek patrzą, jak pary luster pozaosiowych w układach laserowych.

level-fresnel-lighthouse = Lampa Fresnela
level-fresnel-lighthouse-hint = Skieruj każdy pasek tyłem do wieży, o stopień za sąsiednim od środka. Potem skup wiązkę.
level-fresnel-lighthouse-why = Paski o wspólnym ognisku i osi dają jedną wiązkę, choć leżą schodkami. Stąd pierścienie soczewki Fresnela w latarniach morskich.

## Black holes

level-slingshot = Proca
level-slingshot-hint = Czarna dziura zakrzywia tor piłki ku swojemu środkowi. Im bliższy przelot, tym ostrzejszy zakręt.
level-slingshot-why = W studni piłka leciała po paraboli z czarną dziurą w ognisku: orbity to też krzywe stożkowe.
level-gather-round = Zbiórka
level-gather-round-hint = Misa skupia wiązkę na brzegu, a nie w środku. Którą stroną powinna dotykać dołka?
level-gather-round-why = Misa prowadzi każdą piłkę z wiązki do jednego punktu: na przeciwległym brzegu, na wprost za swoim środkiem.
level-u-turn = Nawrotka
level-u-turn-hint = Przy sile 1 czarna dziura odsyła wiązkę prosto z powrotem, po drugiej stronie swojego środka.
level-u-turn-why = Przy sile 1 każda orbita jest połową elipsy, więc wiązka wraca tak samo równoległa, jak przyleciała.
level-opposites = Antypody
level-opposites-hint = Lustro kieruje każdą piłkę w skałę. Czarna dziura odsyła je do punktu po przeciwnej stronie swojego środka.
level-opposites-why = Piłki lecące do jakiegoś punktu wracają do przeciwległego, więc środek musi leżeć w pół drogi między skałą a dołkiem.
level-underpass = Podkop
level-underpass-hint = W studni piłki przechodzą pod murem. A misa działa też na odwrót: wachlarz z jej brzegu wychodzi jako wiązka.
level-underpass-why = Misa przeprowadziła wachlarz pod murem i wypuściła go jako wiązkę, którą czasza skupiła w ognisku.
level-paperclip = Spinacz
level-paperclip-hint = Wiązkę trzeba przesunąć tylko trochę ku dołkowi, a każda nawrotka to długi krok. Spróbuj najpierw pójść za daleko.
level-paperclip-why = Nawrotka przesuwa wiązkę o dwie jej odległości od środka. Długi krok w bok i krótszy z powrotem dały razem mały krok.
level-jailbreak = Ucieczka
level-jailbreak-hint = Gdzie krzyżują się tory po jednym odbiciu? Misa mogłaby zabrać stamtąd piłki, gdyby sięgała pod skorupą na zewnątrz.
level-jailbreak-why = Elipsa zebrała piłki w pustym ognisku, dwie misy przeniosły je do pustego ogniska drugiej, a jedno odbicie zrobiło resztę.
level-evil-twin = Sobowtór
level-evil-twin-hint = Ogniska są za daleko od siebie na start i dołek. Jedno daj do dołka. Czy piłki mogą lecieć jakby z drugiego?
level-evil-twin-why = Piłki ze startu opuszczają czarną dziurę tak, jakby leciały z przeciwległego punktu, a tam było dalsze ognisko łuku.
level-second-helping = Dokładka
level-second-helping-hint = Czasza jest tylko jedna, ale piłka może się od niej odbić więcej niż raz. Dokąd poleci za drugim razem?
level-second-helping-why = Czarna dziura odesłała wiązkę do tej samej czaszy, a ta skierowała ją na start. Hiperbola zawróciła ją do drugiego ogniska.
level-lift-off = Rakieta
level-lift-off-hint = Ustaw jedno ognisko elipsy na dołku. Kopuła kieruje wiązki w skałę: co pośle je do drugiego ogniska?
level-lift-off-why = Misa zrobiła wiązki, kopuła skierowała je w skałę, a czarna dziura odesłała do przeciwległego punktu: ogniska elipsy.

## Wrapped worlds

level-next-door = Po sąsiedzku
level-next-door-hint = Mur ma też drugą stronę. Poszukaj dołka za szwem.
level-next-door-why = Kopia dołka to ten sam dołek, więc elipsa poprowadzona tyłem walca łączy dwa punkty rozdzielone murem.
level-barber-pole = Spirala
level-barber-pole-hint = Czaszy dalszej od startu nie da się obrócić. Wyślij wiązkę pod tym samym kątem i zobacz, dokąd poleci.
level-barber-pole-why = Szew nie zgina wiązki. Owija ona walec pod stałym kątem, więc dociera do czaszy wzdłuż jej osi.
level-tight-fit = Na styk
level-tight-fit-hint = W zasięgu są cztery dołki. Przy którym elipsa nie zahaczy o własne kopie?
level-tight-fit-why = Im dalej od siebie są ogniska, tym smuklejsza elipsa. Ta mieści się na torusie tylko przy najdalszym dołku.
level-other-lane = Drugi pas
level-other-lane-hint = Prześledź wiązkę za szwem. Gdzie wraca i w którą stronę jest nachylona?
level-other-lane-why = Wstęga Möbiusa odwraca planszę, więc oba pasy są jednym, a wiązka wraca nachylona przeciwnie.
level-two-ways-home = Dwie drogi
level-two-ways-home-hint = Dołek na tej planszy zasłania skała. Łuki nie muszą wybrać tej samej kopii.
level-two-ways-home-why = Jeden wachlarz wyleciał zwykłym szwem, a drugi skręconym. Na butelce Kleina obie drogi prowadzą do tego samego dołka.
level-periscope = Peryskop
level-periscope-hint = Czasz nie da się obrócić, a nie leżą w jednej linii. Peryskop potrzebuje dwóch luster. Ile ich widzisz?
level-periscope-why = Płaskie lustro jest równoległe do swojej kopii. Wiązka trafia w jego przód, potem w tył, i leci dalej w tym samym kierunku.
level-decoy = Zmyłka
level-decoy-hint = Łuk może celować tylko w osłonę dołka. Hiperbola kieruje piłki z jednego ogniska do drugiego, a dołków nie brakuje.
level-decoy-why = Oba ogniska hiperboli leżą w dołku. Piłki lecące do jednej kopii skręcają do drugiej i wpadają od otwartej strony.
level-second-serve = Drugi serwis
level-second-serve-hint = Ogniska długiego łuku dzieli stała odległość. Które dwa punkty są właśnie tak daleko od siebie?
level-second-serve-why = Długi łuk posyła piłki dookoła torusa i znów przez start, ale w nowym kierunku, prosto na krótki łuk.
level-both-sides = Z obu stron
level-both-sides-hint = Lepiej, gdyby wachlarz leciał od skały. Co robi z wiązką jedno okrążenie tej wstęgi i na co wiązka wtedy trafi?
level-both-sides-why = Parabola tworzy wiązkę, wstęga ją odwraca, a grzbiet tej samej paraboli rozprasza ją tak, jakby wylatywała ze startu.
level-grand-tour = Wielka podróż
level-grand-tour-hint = Wiązka nigdzie nie trafia w dołek. Prześledź ją za szwami: gdzie mogłaby zawrócić na pas, który do niego prowadzi?
level-grand-tour-why = Misa tworzy wiązkę, skręcony szew ją odwraca, a czarna dziura odsyła ją przez butelkę Kleina pasem wiodącym do dołka.

## Constructions

level-clean-slate = Czysta karta
level-clean-slate-hint = Przeciągnij łuk z zasobnika w światło. Potem połóż jedno ognisko na starcie, a drugie na dołku.
level-clean-slate-why = Łuk posyła każdą piłkę z jednego ogniska do drugiego. Blisko startu wachlarz jest wąski, więc wystarczy mniej szkła.
level-halfway-house = W pół drogi
level-halfway-house-hint = Szczelina leży dokładnie w połowie drogi od startu do dołka. Zaznacz ten środek i niech będzie wspólnym ogniskiem obu łuków.
level-halfway-house-why = Cały wachlarz zmieści się w szczelinie, jeśli leży w niej ognisko. Następny łuk przejmuje piłki z tego samego punktu.
level-treasure-map = Mapa skarbów
level-treasure-map-hint = Proste łączące przeciwległe słupki przecinają się w szczelinie. Za nią celuj w obraz dołka w długiej ścianie obok niego.
level-treasure-map-why = Piłka, która zmierza do obrazu dołka w ścianie, odbija się od niej i wpada do prawdziwego dołka.
level-hand-mirror = Lusterko
level-hand-mirror-hint = Ustaw odcinek tam, skąd widać wnękę, i zaznacz w nim obraz dołka.
level-hand-mirror-why = Obraz podąża za lustrem, więc możesz je przesuwać, nie tracąc dokładności. Gdzie światło jest najwęższe?
level-hand-me-down = Z odzysku
level-hand-me-down-hint = Przepuść wachlarz przez dowolny punkt bliżej dołka i złap go drugim łukiem, z którego widać dołek.
level-hand-me-down-why = Stara czasza skupia każdą wiązkę równoległą do jej osi i nie kosztuje szkła. Ściana zawraca wiązkę, ale jej nie rozprasza.
level-one-dish = Jedna czasza
level-one-dish-hint = Parabola jest tylko jedna, więc musi złapać obie wiązki. Poślij je dalej przez jeden dołek, a stamtąd jedną z nich do drugiego.
level-one-dish-why = Piłka przetacza się nad cudzym dołkiem. Czy sama parabola mogłaby celować w dołek?
level-cornered = W narożniku
level-cornered-hint = Przekaż wachlarz drugiemu łukowi za osłoną i wyceluj go w obraz dołka w długiej ścianie obok.
level-cornered-why = Znacznik można zbudować z innego znacznika. Obraz obrazu prowadzi przez dwie ściany po kolei, a ściany nic nie kosztują.
level-not-a-pane = Bez szkła
level-not-a-pane-hint = Omiń skałę dwoma łukami, które mają wspólne ognisko obok niej.
level-not-a-pane-why = Misa ze startem na brzegu tworzy wiązkę, a druga ją skupia. Żadna nie jest ze szkła.
level-round-the-back = Od zaplecza
level-round-the-back-hint = Połowy łączy tylko szew. Przepuść przez niego wachlarz i zobacz, skąd piłki zdają się potem nadlatywać.
level-round-the-back-why = Za szwem piłki nadlatują z kopii startu. Im bliżej szwu je złapiesz, tym mniej szkła potrzeba.
level-crossed-wires = Zamiana
level-crossed-wires-hint = Każdy wachlarz skupia się w cudzym dołku. Przepuść go i potraktuj ten dołek jak start.
level-crossed-wires-why = Hiperbola kieruje piłki zmierzające do jednego ogniska ku drugiemu, a ma dwie strony.
level-two-needles = Dwie igły
level-two-needles-hint = Pierwsza szczelina leży w jednej czwartej drogi od startu do dołka. Podziel na pół, a potem jeszcze raz.
level-two-needles-why = Tuż za ogniskiem światło jest cienkie. Złapane w tym miejscu, przejdzie przez szczelinę bez ogniska.
level-double-bill = Dwa w jednym
level-double-bill-hint = Parabola skupia wiązkę w ognisku. Daj każdej wiązce własną, za jej dołkiem.
level-double-bill-why = Misa skupia każdą wiązkę na swoim brzegu, na wprost od środka, z którejkolwiek strony wiązka nadleci.
level-rain-barrel = Deszczówka
level-rain-barrel-hint = Szczelina leży na przekątnej planszy i na prostej od startu do dołka. Dojdź do niej, omijając półkę.
level-rain-barrel-why = Każdy punkt ma swój obraz, szczelina też. Ściana mogłaby tu zastąpić jedno z luster.
level-boomerang = Bumerang
level-boomerang-hint = Skup wiązkę w punkcie za murem, a stamtąd niech przejmie ją łuk.
level-boomerang-why = Czarna dziura odsyła wiązkę z powrotem, po drugiej stronie swojego środka. To nadal jest wiązka.
level-far-side = Druga strona
level-far-side-hint = Piłki wylatują jakby z punktu przeciwległego do startu. Start, środek i dołek tworzą kąt prosty: użyj obrazu.
level-far-side-why = Czarna dziura zamienia każdy punkt z przeciwległym. Dołek też ma taki punkt, a piłki mogą wpaść w nią dwa razy.
level-two-way-street = Pod prąd
level-two-way-street-hint = Oba wachlarze muszą przejść przez szczelinę w połowie drogi od startu do dołka. Daj każdemu łuk przed nią i za nią.
level-two-way-street-why = Światło biegnie przez elipsę w obie strony. W sąsiednim lustrze każdy start wygląda jak dołek tego drugiego.

## Daily holes

level-endless = Bez końca
level-daily-meander = Meander
level-daily-horseshoe = Podkowa
level-daily-hairpin = Agrafka
level-daily-herringbone = Jodełka
level-daily-citadel = Cytadela
level-daily-lagoon = Laguna
level-daily-lily-pads = Nenufary
level-daily-causeway = Grobla
level-daily-canal-locks = Śluzy
level-daily-amphitheatre = Amfiteatr
level-daily-hillside = Zbocze
level-daily-molehill = Kretowisko
level-daily-dodgems = Autodrom
level-daily-turnstile = Kołowrót
level-daily-thin-ice = Cienki lód
level-daily-stardust = Gwiezdny pył

## Daily puzzles

level-daily-handover = Z rąk do rąk
level-daily-handover-hint = Najpierw przeprowadź piłki przez drzwi. Potem zobacz, dokąd z nich wylatują.
level-daily-handover-why = Łuki mają wspólne ognisko w drzwiach, a każdy leży dokładnie tam, gdzie lecą piłki.

level-daily-daisy-chain = Łańcuszek
level-daily-daisy-chain-hint = Każdy łuk niesie piłki z jednego swojego ogniska do drugiego. Który musi być pierwszy?
level-daily-daisy-chain-why = Od ogniska do ogniska: każdy łuk zaczyna tam, gdzie kończy poprzedni.

level-daily-wishbone = Widełki
level-daily-wishbone-hint = Każdy wachlarz potrzebuje własnego łuku. Od rozmiaru łuku zależy, gdzie jego piłki miną ścianę.
level-daily-wishbone-why = Elipsy każdej wielkości mogą mieć te same ogniska, więc każdy wachlarz może dotrzeć do dołka własną drogą.

level-daily-crease = Zagięcie
level-daily-crease-hint = Łuki nie muszą mieć wspólnego ogniska. Co płaskie lustro robi z piłkami lecącymi do punktu za nim?
level-daily-crease-why = Piłki lecące do punktu za płaskim lustrem spotykają się w odbiciu tego punktu, przed lustrem.

level-daily-ricochet = Rykoszet
level-daily-ricochet-hint = Żadnej czaszy nie da się obrócić. Która da wiązkę, którą druga złapie po odbiciu od krawędzi?
level-daily-ricochet-why = Wiązka odbita od płaskiej krawędzi wciąż jest wiązką, a parabola skupia każdą wiązkę równoległą do swojej osi.

level-daily-two-lanes = Dwa pasy
level-daily-two-lanes-hint = Ustaw obie wiązki wzdłuż osi nieruchomych czasz. Potem przysuwaj i odsuwaj wierzchołki, aż trafisz w drzwi.
level-daily-two-lanes-why = Wierzchołek wyznacza kierunek wiązki, a jego odległość od ogniska wybiera jej pas.

level-daily-boomerang = Bumerang
level-daily-boomerang-hint = Piłki ruszają w złą stronę. Co okrąg robi z piłkami lecącymi z jego środka?
level-daily-boomerang-why = Okrąg odsyła piłki przez swój środek, jakby ruszyły ze startu w przeciwną stronę.

level-daily-funnel = Lejek
level-daily-funnel-hint = Wiązka omija dołek. Skup ją tam, gdzie może ją przejąć łuk.
level-daily-funnel-why = Parabola skupia wiązkę w swoim ognisku, a stamtąd elipsa niesie ją do dołka.

level-daily-mirage = Fatamorgana
level-daily-mirage-hint = Łuk czeka na piłki z miejsca, w którym nie ma startu. Niech lecą jakby stamtąd, a potem je złap.
level-daily-mirage-why = Piłki z jednego ogniska hiperboli zdają się lecieć z drugiego, a łuk nie widzi różnicy.

level-daily-interception = Przechwyt
level-daily-interception-hint = Łuk potrafi posłać piłki tylko w skałę. Pozwól mu na to i zmień ich tor, zanim tam dotrą.
level-daily-interception-why = Piłki lecące do jednego ogniska hiperboli skręcają do drugiego.

## The community catalogue

level-community-cheer-up = Głowa do góry
level-community-cheer-up-hint = Zamień smutną minę w uśmiech i uważaj na jego szerokość.
level-community-cheer-up-why = Wiązka wpadająca prosto w parabolę krzyżuje się w ognisku, odbija znowu i wychodzi jako wiązka, tutaj ku drugiej brwi.
level-community-rainy-day = Ulewa
level-community-set-sail = Pod żaglami
level-community-set-sail-hint = Żagiel to jedno ramię paraboli. Wciągnij ognisko na szczyt masztu, a potem ustaw żagiel do wiązki z kadłuba.
level-community-set-sail-why = Każdy kawałek paraboli kieruje wiązkę biegnącą wzdłuż osi do ogniska, nawet dalekie ramię, które piłki ledwie muskają.
level-community-rainbow = Tęcza
level-community-open-wide = Otwórz paszczę
level-community-open-wide-hint = Prześledź dwa odbicia piłek wewnątrz ryby. Paszcza ma być tam, dokąd polecą potem.
level-community-open-wide-why = Dwa odbicia w elipsie prowadzą każdą piłkę znów przez start, węższym wachlarzem i bliżej osi. Taki zmieści się w małej paszczy.
level-community-tee-time = Herbatka
level-community-fat-cat = Gruby kot
level-community-fat-cat-tip = Okrągły brzuszek spycha piłkę na bok. Omiń go.
level-community-sausage-dog = Jamnik
level-community-sausage-dog-tip = Piłka znika po prawej i wraca z lewej strony.
level-community-blowhole = Wieloryb
level-community-blowhole-tip = Traf w otwór na grzbiecie, a fontanna poniesie piłkę.
level-community-lemonade = Lemoniada
level-community-lemonade-tip = Puść piłkę po kostkach lodu, a słomka zrobi resztę.
level-community-air-guitar = Solówka
level-community-air-guitar-tip = Otwór gitary przyciąga. Omiń go łukiem i traf w gryf.
level-community-tin-robot = Blaszany robot
level-community-tin-robot-tip = Przeczekaj trybik, potem przemknij obok ruchomej szczęki.

## Courses and stages

course-classic = Pole klasyczne
course-classic-about = Bandy, piasek i woda
course-conic = Pole krzywych
course-conic-about = Krzywe, które skupiają
course-workshop = Pole z lustrami
course-workshop-about = Ustaw lustro i uderz
course-garden = Ogród
course-garden-about = Stoki, górki i tunele
course-funfair = Lunapark
course-funfair-about = Wiatraki, bramy i odbijaki
course-glacier = Lodowiec
course-glacier-about = Lód i sklejone krawędzie
course-deep-space = Kosmos
course-deep-space-about = Misy i czarne dziury
stage-billiards = Bilard
stage-ellipses = Elipsy
stage-arcs = Łuki i kaskady
stage-open-curves = Parabole i hiperbole
stage-telescopes = Teleskopy
stage-black-holes = Czarne dziury
stage-wrapped-worlds = Sklejone światy
stage-constructions = Konstrukcje
