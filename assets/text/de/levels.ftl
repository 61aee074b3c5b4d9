# The words of the built-in levels, by id. A name has at most 15 characters.

## Classic nine

level-opener = Auftakt
level-hourglass = Sanduhr
level-back-door = Hintertür
level-pinball = Flipper
level-gambit = Gambit
level-island = Insel
level-snail = Schnecke
level-four-rooms = Vier Zimmer
level-long-way-home = Langer Heimweg

## Conic nine

level-any-which-way = Egal wohin
level-any-which-way-tip = Putte kräftig, egal wohin: Die Ellipse findet das Loch.
level-big-dish = Große Schüssel
level-big-dish-tip = Putte parallel zur langen Bande. Die Schüssel hilft.
level-silver-lining = Silberstreif
level-silver-lining-tip = Ziele auf das eine Stück Glas: Holz verdirbt den Abpraller.
level-ferry = Fähre
level-ferry-tip = Putte zurück in die Schüssel, auf der Linie der Brücke.
level-mirage = Fata Morgana
level-mirage-tip = Ziele auf den Ring im See, und der Ball biegt zum Loch ab.
level-wormhole = Wurmloch
level-wormhole-tip = Putte in den Schlund, zwischen Loch und fernem Ring.
level-orbit = Orbit
level-orbit-tip = Streife den runden Spiegel: Der Ball umkreist den Teich.
level-whisper = Flüsterbogen
level-whisper-tip = Streife die gebogene Wand, und der Ball folgt ihrer Kurve.
level-daisy-chain = Perlenkette
level-daisy-chain-tip = Per Bande von Bunker zu Bunker: Jeder ist ein Brennpunkt.

## Workshop nine

level-set-square = Geodreieck
level-set-square-tip = Spiegel schräg in die Ecke, dann durch die Gasse putten.
level-two-pins = Zwei Nadeln
level-two-pins-tip = Ein Brennpunkt auf den Abschlag, der andere aufs Loch.
level-igloo = Iglu
level-igloo-tip = Lass den Bogen gleiten, bis er dem Eingang gegenüberliegt.
level-about-face = Kehrtwende
level-about-face-tip = Brennpunkt auf den Abschlag, Schüssel drehen, hineinputten.
level-relay = Staffellauf
level-relay-tip = Brennpunkte in Lücke und Loch. Putte zum festen Bogen.
level-lifeguard = Badeaufsicht
level-lifeguard-tip = Brennpunkte in Loch und Teich. Putte zum festen Bogen.
level-hairpin = Haarnadel
level-hairpin-tip = Krümme den Bogen über den Teich, und der Ball folgt ihm.
level-drawbridge = Zugbrücke
level-drawbridge-tip = Ein Brennpunkt auf die Brücke, den Bogen ihr gegenüber.
level-observatory = Sternwarte
level-observatory-tip = Schüssel hinters Loch, Brennpunkt hinein. Folge der Achse.

## Garden

level-pea-pod = Erbsenschote
level-pea-pod-tip = Eine gebogene Wand führt den Ball um die Kurve.
level-tulip = Tulpe
level-tulip-tip = Halte am Fuß des Stiels, dann putte an ihm entlang.
level-wellington = Gummistiefel
level-wellington-tip = Ein Hang lenkt den Ball in Richtung seiner Pfeile.
level-oak-leaf = Eichenblatt
level-oak-leaf-tip = Nur die Mitte ist eben. Beide Seiten fallen ab.
level-toadstool = Fliegenpilz
level-toadstool-tip = Ein Hügel drängt Bälle weg, die langsamen am meisten.
level-butterfly = Schmetterling
level-butterfly-tip = Mulden fangen langsame Bälle. Hüpf von Flügel zu Flügel.
level-cherries = Kirschen
level-cherries-tip = An einem Ende in den Tunnel, am anderen wieder heraus.
level-carrot-patch = Möhrenbeet
level-carrot-patch-tip = Jeder Tunnel führt zur nächsten Möhre. Bleib in der Mitte.
level-watering-can = Gießkanne
level-watering-can-tip = Die Tülle hinauf geht es zur Blume.

## Funfair

level-cherry-on-top = Eistüte
level-cherry-on-top-tip = Bumper stoßen den Ball härter zurück. Probier die Kirsche.
level-candy-cane = Zuckerstange
level-candy-cane-tip = Pfeile geben Tempo. Nimm mit ihnen die Kurve.
level-pinwheel = Windrädchen
level-pinwheel-tip = Achte auf die Flügel und lass los, wenn eine Lücke naht.
level-big-top = Zirkuszelt
level-big-top-tip = Die Vorhänge schließen erst die Mitte, dann die Seiten.
level-balloon-dog = Ballonhund
level-balloon-dog-tip = Über die Pfeile, und der Bumper stößt dich den Hals hinauf.
level-sitting-duck = Lahme Ente
level-sitting-duck-tip = Um den Flügel herum, dann warten, bis der Hals frei ist.
level-big-wheel = Riesenrad
level-big-wheel-tip = Spiel zwischen die Speichen und lass dich hinüberstoßen.
level-ghost-train = Geisterbahn
level-ghost-train-tip = Die Augen sind Tunnel. Ziele auf das offene.
level-jack-in-the-box = Springteufel
level-jack-in-the-box-tip = Leg den Ball vor die Feder, dann an der Nase vorbei.

## Glacier

level-belly-slide = Bauchrutscher
level-belly-slide-tip = Auf Eis gleitet ein Ball fast dreimal so weit.
level-snowflake = Schneeflocke
level-snowflake-tip = Schnee stoppt den Ball schnell. Die Kanten lenken ihn.
level-iceberg = Eisberg
level-iceberg-tip = Ein Riss ist Wasser: Strafschlag, und kein Sprung hilft.
level-snow-globe = Schneekugel
level-snow-globe-tip = Auf einer Seite hinaus, auf der anderen wieder herein.
level-long-scarf = Langer Schal
level-long-scarf-tip = Alles ist eine gerade Spur, nur mehrmals herumgewickelt.
level-timberline = Baumgrenze
level-timberline-tip = Die Astspitzen sind verbunden. Klettere von Ast zu Ast.
level-due-south = Kurs Süd
level-due-south-tip = Auch die Enden sind verbunden. Spiel vom Loch weg!
level-odd-mittens = Fäustlinge
level-odd-mittens-tip = Die Naht ist verdreht: Sie führt von Bund zu Bund.
level-spring-thaw = Tauwetter
level-spring-thaw-tip = Die kurzen Nähte schließen gerade, die langen verdreht.

## Deep Space

level-porthole = Bullauge
level-porthole-tip = Eine Mulde fängt langsame Bälle und lenkt schnelle ab.
level-saturn = Saturn
level-saturn-tip = Sanfte Putts um den Felsen treffen sich alle am Loch.
level-man-in-the-moon = Mann im Mond
level-man-in-the-moon-tip = Halte in einem Krater, oder streife ihn für eine Kurve.
level-ray-gun = Laserpistole
level-ray-gun-tip = Dicht am Schwarzen Loch vorbei: Es schwingt dich herum.
level-first-contact = Erstkontakt
level-first-contact-tip = Putte knapp neben die Mitte: Das nähere Auge lenkt ab.
level-milky-way = Milchstraße
level-milky-way-tip = Lass dich vom Kern aus einem Arm in den anderen schwingen.
level-beam-me-up = Beam mich hoch
level-beam-me-up-tip = Was parallel zur Achse rollt, lenkt die Kuppel ins Loch.
level-spacewalk = Raumanzug
level-spacewalk-tip = Ein Abpraller am Helm führt durch den Kragen hinaus.
level-starlight = Sternenlicht
level-starlight-tip = Hol Schwung in den Tunnel, dann geradeaus durchs Fernrohr.

## Billiards

level-first-bounce = Anstoß
level-first-bounce-hint = Dreh den Spiegel, bis er genau zwischen Abschlag und Loch blickt.
level-first-bounce-why = Ein Ball verlässt einen Spiegel im selben Winkel, in dem er auftrifft.

level-off-the-cushion = Über Bande
level-off-the-cushion-hint = Auch am Rand des Spielfelds prallt ein Ball ab. Schick ihn zuerst dorthin.
level-off-the-cushion-why = Die Winkel sind am Spiegel gleich und am Rand wieder. So läuft der Ball im Zickzack um den Block.

level-round-the-corner = Um die Ecke
level-round-the-corner-hint = Diese Spiegel lassen sich nicht drehen. Welcher schickt den Ball an der Wand vorbei, welcher zurück?
level-round-the-corner-why = Jeder schräge Spiegel lenkt den Ball im rechten Winkel ab, und zwei solche Knicke führen ihn um die Wand.

## Ellipses

level-two-points = Zwei Punkte
level-two-points-hint = Eine Ellipse hat zwei besondere Punkte, die Brennpunkte. Einer liegt auf dem Abschlag. Wohin gehört der andere?
level-two-points-why = Eine Ellipse schickt jeden Ball von einem Brennpunkt zum anderen. Alle Wege sind gleich lang, also kommen die Bälle zugleich an.

level-glass-slipper = Aschenputtel
level-glass-slipper-hint = Diese Ellipse lässt sich nicht dehnen. Setze erst den Brennpunkt, um den sie sich dreht, und dreh sie dann.
level-glass-slipper-why = Ihre Brennpunkte sind genauso weit auseinander wie Abschlag und Loch. Darum passt sie auf beide zugleich.

level-rock-garden = Steingarten
level-rock-garden-hint = Setze beide Brennpunkte und sieh dann nach, was noch in der Ellipse liegt.
level-rock-garden-why = Mit den Brennpunkten auf Abschlag und Loch klappt es bei jeder Größe, solange kein Felsen in der Ellipse liegt.

level-looking-glass = Spieglein
level-looking-glass-hint = Die Bälle treffen zuerst den Planspiegel. Woher scheinen sie danach zu kommen?
level-looking-glass-why = Bälle verlassen einen Planspiegel, als kämen sie vom Spiegelbild des Abschlags, gleich weit dahinter. Dorthin gehört der Brennpunkt.

level-goldilocks = Goldene Mitte
level-goldilocks-hint = Die Größe bestimmt, von welcher Seite die Bälle ankommen. Nicht zu klein und nicht zu groß.
level-goldilocks-why = Jede Größe lenkt die Bälle zum Loch, aber nur eine mittlere fädelt sie zwischen den Felsen durch.

level-echo = Echo
level-echo-hint = Die Schüssel würde jeden Ball einlochen, der vom Abschlag kommt. Könnten die Bälle auf demselben Weg zurück?
level-echo-why = Fallen beide Brennpunkte zusammen, ist die Ellipse ein Kreis. Er schickt jeden Ball durch den Abschlag zurück und weiter zur Schüssel.

level-buried-focus = Verschüttet
level-buried-focus-hint = Ein Brennpunkt steckt im Felsen. Wo würde ein Planspiegel das Loch genau dort zeigen?
level-buried-focus-why = Mitten zwischen Brennpunkt und Loch macht der Planspiegel eins zum Spiegelbild des anderen. Bälle, die zum einen wollen, erreichen das andere.

level-eclipse = Finsternis
level-eclipse-hint = Eine Ellipse kann die Bälle zum Loch bringen, doch der Felsen liegt darin. Könnte die andere sie rechtzeitig umkehren?
level-eclipse-why = Der Kreis schickt Bälle durch den Abschlag zurück, bevor sie den Felsen erreichen, und die Ellipse bringt alle zum Loch.

## Arcs and cascades

level-catch = Fang!
level-catch-hint = Die Brennpunkte stimmen schon. Wohin laufen die Bälle?
level-catch-why = Jedes Stück einer Ellipse schickt Bälle von einem Brennpunkt zum anderen. Du brauchst also nur das Stück, das sie treffen.

level-short-measure = Knapp bemessen
level-short-measure-hint = Der Bogen wird nie länger, aber die Bälle laufen auseinander. Achte auf den Felsen am Rückweg.
level-short-measure-why = Näher am Abschlag sind die Bälle noch dicht beisammen, also fängt derselbe kurze Bogen sie alle.

level-odd-pair = Ungleiches Paar
level-odd-pair-hint = Welcher Fächer braucht mehr Spiegel? Sieh nach, wie weit jeder läuft, bis er einen Bogen trifft.
level-odd-pair-why = Der schmale Fächer läuft weit und wird breit, also braucht er den langen Bogen. Der weite wird gefangen, ehe er sich ausbreitet.

level-keyhole = Schlüsselloch
level-keyhole-hint = Alle Bälle kreuzen sich in einem Punkt. Für den zweiten Bogen ist er so gut wie ein Abschlag.
level-keyhole-why = Die Bögen teilen sich einen Brennpunkt: Der erste bündelt die Bälle dort, der zweite schickt sie weiter zum Loch.

level-way-out = Ausweg
level-way-out-hint = Ein Stück dieses Spiegels hilft, ein anderes ist im Weg. Folge einem Ball über den zweiten Brennpunkt hinaus.
level-way-out-why = Der Bogen bündelt die Bälle im gemeinsamen Brennpunkt. Ein Spiegel gleich dahinter würde sie nur einsperren.

level-three-doors = Drei Türen
level-three-doors-hint = Sieh nach, was hinter jeder Tür liegt. Bring dann beide losen Brennpunkte zu der, hinter die ein Bogen passt.
level-three-doors-why = Ein gemeinsamer Brennpunkt kann überall liegen. In einer Tür lässt er den ganzen Fächer an seiner engsten Stelle durch.

level-hat-trick = Hattrick
level-hat-trick-hint = Verbinde die beiden Lücken. Beobachte dann, wie die Größe deines Bogens die Richtung hinter der zweiten ändert.
level-hat-trick-why = Jeder Bogen beginnt bei dem Brennpunkt, an dem der vorige endet. Die Größe des mittleren lenkt die Bälle auf den dritten.

level-about-turn = Kehrt marsch!
level-about-turn-hint = Nur ein Fächer lässt sich durch die Lücke lenken. Welcher Bogen könnte den anderen umkehren?
level-about-turn-why = Der Kreisbogen hat beide Brennpunkte auf dem Abschlag und schickt seine Bälle durch ihn zurück. Von dort folgen sie den anderen.

## Parabolas and hyperbolas

level-headlamp = Scheinwerfer
level-headlamp-hint = Die Schüssel am Loch wartet auf einen geraden Strahl. Wo säße in der anderen die Glühbirne?
level-headlamp-why = Bälle aus dem Brennpunkt einer Parabel verlassen sie Seite an Seite. Eine Parabel, die in diesen Strahl blickt, bündelt sie im eigenen Brennpunkt.

level-letterbox = Briefschlitz
level-letterbox-hint = Richte zuerst den Strahl aus. Sieh dann, was mit ihm passiert, wenn die Schüssel an den Abschlag rückt.
level-letterbox-why = Je näher eine Parabel ihrem Brennpunkt ist, desto früher fängt sie den Fächer und desto schmaler wird ihr Strahl.

level-corner-shot = Eckball
level-corner-shot-hint = Die Schüsseln können einander nicht ansehen. Wohin blickt die feste?
level-corner-shot-why = Zwei Ränder im rechten Winkel schicken einen Strahl parallel zum Hinweg zurück. Darum blicken beide Schüsseln in dieselbe Richtung.

level-back-of-the-spoon = Löffelrücken
level-back-of-the-spoon-hint = Die zwei Bögen wollen Bälle, die vom Felsen kommen. Ein Spiegel hat zwei Seiten.
level-back-of-the-spoon-why = Trifft ein Strahl die Rückseite einer Parabel, fächert er auf, als käme er aus dem Brennpunkt. Den Rest machen die Bögen.

level-change-of-plan = Planänderung
level-change-of-plan-hint = Ein Brennpunkt liegt schon auf dem Loch. Wohin schickt die Kuppel die Bälle?
level-change-of-plan-why = Eine Hyperbel hat zwei Brennpunkte. Bälle auf dem Weg zu dem hinter dem Spiegel prallen zu dem davor.

level-ghost-tee = Phantom
level-ghost-tee-hint = Die zwei Bögen erwarten Bälle von einer Stelle ohne Abschlag. Wie herum muss sich dein Spiegel krümmen?
level-ghost-tee-why = Bälle aus einem Brennpunkt einer Hyperbel scheinen danach aus dem anderen zu kommen. Um den Abschlag gekrümmt, verengt sie den Fächer passend zu den Bögen.

level-stand-ins = Zweitbesetzung
level-stand-ins-hint = Die Kuppel bringt Bälle nur von Felsen zu Felsen. Welcher kann den Abschlag spielen, welcher das Loch?
level-stand-ins-why = Eine Hyperbel lässt die Bälle scheinbar von einem Felsen kommen. Die Kuppel lenkt sie zum anderen Felsen und die zweite Hyperbel zum Loch.

level-switchback = Serpentine
level-switchback-hint = Denke vom Loch aus rückwärts. Die Schüssel, die den Strahl macht, braucht ihren Brennpunkt nicht auf dem Abschlag.
level-switchback-why = Die Hyperbel täuscht einen Abschlag im Felsen vor, eine Parabel macht den Fächer zum Strahl, und der erreicht über zwei Banden parallel die letzte Schüssel.

## Telescopes

level-newtonian = Newton
level-newtonian-hint = Die große Schüssel lenkt alle Bälle auf einen Punkt. Fang sie vorher ab und schick sie seitlich hinaus.
level-newtonian-why = Ein Planspiegel versetzt einen Brennpunkt, ohne ihn zu verwischen. So kam bei Newtons Teleskop von 1668 das Okular an die Seite.

level-cassegrain = Cassegrain
level-cassegrain-hint = Wohin schickt die große Schüssel die Bälle? Nutze denselben Punkt und wähle die Größe des kleinen Spiegels so, dass er alle fängt.
level-cassegrain-why = Bälle, die zum einen Brennpunkt einer Hyperbel wollen, prallen zum anderen, hier hinter der Schüssel: ein Cassegrain, verwandt mit Hubble.

level-wolter = Wolter
level-wolter-hint = Richte die lose Wand dorthin, wohin die feste zielt: hinter das Loch. Schließe dann den Trichter, mit dem Loch darin.
level-wolter-why = Zwei streifende Abpraller, erst Parabel, dann Hyperbel, bündeln Röntgenlicht, das eine Schüssel schlucken würde: die Wolter-Spiegel von Chandra.

level-gregorian = Gregory
level-gregorian-hint = Fang erst den ganzen Strahl mit der Schüssel. Nutze dann ihren Brennpunkt und lass die Bälle sich vor dem Bogen kreuzen.
level-gregorian-why = Eine Ellipse reicht Bälle vom Brennpunkt der Schüssel an ihren anderen weiter: ein Gregory, seitlich versetzt wie beim Green-Bank-Teleskop.

level-mirascope = Miraskop
level-mirascope-hint = Schließe die Muschel. Jeder Spiegel gehört seinem Brennpunkt gegenüber, nicht daneben.
level-mirascope-why = Der Deckel macht einen Strahl, der Boden bündelt ihn wieder. So lässt ein Miraskop eine Münze scheinbar in seiner Öffnung schweben.

level-mersenne = Mersenne
level-mersenne-hint = Nutze den Brennpunkt der großen Schüssel. Davor oder dahinter? Nur auf einer Seite trifft der Strahl den Schlitz.
level-mersenne-why = Zwei Parabeln mit einem Brennpunkt machen aus einem breiten Strahl einen schmalen. Dieses Teleskop beschrieb Marin Mersenne 1636.

level-beam-turner = Umleitung
level-beam-turner-hint = Ein Strahl läuft in der Richtung vom Scheitel zum Brennpunkt. Schick einen durch den Kanal und dreh ihm den letzten Spiegel entgegen.
level-beam-turner-why = Parabeln mit gemeinsamem Brennpunkt reichen einen Strahl weiter, wohin sie auch zeigen, wie Paare von Off-Axis-Spiegeln im Laserlabor.

level-fresnel-lighthouse = Leuchtturm
level-fresnel-lighthouse-hint = Richte jeden Streifen vom Turm weg, jeweils eine Stufe hinter dem inneren Nachbarn. Bündle dann den Strahl.
level-fresnel-lighthouse-why = Streifen mit gleichem Brennpunkt und gleicher Achse ergeben auch gestuft einen Strahl: die Idee hinter den Ringen von Fresnels Leuchtturmlinse.

## Black holes

level-slingshot = Schleuder
level-slingshot-hint = Ein Schwarzes Loch lenkt den Ball zu seiner Mitte hin. Je knapper er vorbeiläuft, desto schärfer die Kurve.
level-slingshot-why = In der Senke folgte der Ball einer Parabel, mit dem Schwarzen Loch im Brennpunkt: Auch Orbits sind Kegelschnitte.

level-gather-round = Treffpunkt
level-gather-round-hint = Eine Mulde bündelt einen Strahl an ihrem Rand, nicht in der Mitte. Mit welcher Seite muss sie das Loch berühren?
level-gather-round-why = Eine Mulde bringt jeden Ball eines Strahls zu einem Punkt: zum fernen Rand, geradeaus hinter ihrer Mitte.

level-u-turn = Wendeschleife
level-u-turn-hint = Bei Stärke 1 schickt ein Schwarzes Loch einen Strahl geradewegs zurück, auf der anderen Seite seiner Mitte.
level-u-turn-why = Bei Stärke 1 ist jeder Orbit eine halbe Ellipse. Darum kommt der Strahl so parallel zurück, wie er hineinlief.

level-opposites = Gegensätze
level-opposites-hint = Der Spiegel lenkt jeden Ball auf den Felsen. Ein Schwarzes Loch schickt sie zum Gegenpunkt, jenseits seiner Mitte.
level-opposites-why = Bälle, die auf einen Punkt zulaufen, kommen zum Gegenpunkt zurück. Die Mitte gehört also genau zwischen Felsen und Loch.

level-underpass = Unterführung
level-underpass-hint = In einer Senke laufen Bälle unter Wänden durch. Und eine Mulde wirkt auch umgekehrt: Ein Fächer von ihrem Rand wird zum Strahl.
level-underpass-why = Die Mulde führte den Fächer unter der Wand durch und entließ ihn als Strahl, den die Schüssel im Brennpunkt bündelte.

level-paperclip = Büroklammer
level-paperclip-hint = Der Strahl muss nur ein wenig zum Loch hin, und jede Wende ist ein langer Schritt. Geh zuerst einmal zu weit.
level-paperclip-why = Jede Wende versetzt den Strahl um seinen doppelten Abstand zur Mitte. Ein langer Schritt hin und ein kürzerer zurück ergaben einen kleinen.

level-jailbreak = Ausbruch
level-jailbreak-hint = Wo kreuzen sich die Wege nach einem Abpraller? Eine Mulde könnte die Bälle dort abholen, wenn sie unter der Hülle hinausreicht.
level-jailbreak-why = Eine Ellipse brachte die Bälle zu ihrem leeren Brennpunkt, zwei Mulden trugen sie zu dem der anderen, und ein Abpraller tat den Rest.

level-evil-twin = Doppelgänger
level-evil-twin-hint = Die Brennpunkte sind für Abschlag und Loch zu weit auseinander. Gib einen dem Loch. Können die Bälle scheinbar vom anderen kommen?
level-evil-twin-why = Bälle vom Abschlag verlassen ein Schwarzes Loch, als kämen sie vom Gegenpunkt, und der war der ferne Brennpunkt des Bogens.

level-second-helping = Nachschlag
level-second-helping-hint = Es gibt nur eine Schüssel, aber ein Ball darf sie mehr als einmal nutzen. Wohin würde sie ihn beim zweiten Mal schicken?
level-second-helping-why = Das Schwarze Loch warf den Strahl zu seiner Schüssel zurück, die ihn zum Abschlag lenkte. Die Hyperbel bog ihn von diesem Brennpunkt zum anderen.

level-lift-off = Raketenstart
level-lift-off-hint = Ein Brennpunkt der Ellipse gehört aufs Loch. Die Kuppel zielt auf den Felsen: Was lenkt die Bälle zum anderen Brennpunkt?
level-lift-off-why = Die Mulde machte Strahlen, die Kuppel lenkte sie zum Felsen, und das Schwarze Loch schickte sie zum Gegenpunkt: einem Brennpunkt der Ellipse.

## Wrapped worlds

level-next-door = Nebenan
level-next-door-hint = Die Wand hat noch eine Seite. Such das Loch hinter der Naht.
level-next-door-why = Die Kopie des Lochs ist das Loch. Eine Ellipse hinten um die Röhre verbindet also zwei Punkte, die die Wand trennt.

level-barber-pole = Maibaum
level-barber-pole-hint = Die Schüssel fern vom Abschlag lässt sich nicht drehen. Schick einen Strahl in ihrer Neigung los und sieh, wohin er läuft.
level-barber-pole-why = Eine Naht knickt keinen Strahl. Er windet sich mit fester Neigung um die Röhre und kommt so entlang der Achse der Schüssel an.

level-tight-fit = Maßarbeit
level-tight-fit-hint = Vier Löcher sind in Reichweite. Bei welchem berührt die Ellipse ihre eigenen Kopien nicht?
level-tight-fit-why = Je weiter die Brennpunkte auseinander sind, desto schlanker die Ellipse. Nur mit dem fernsten Loch passt diese auf den Torus.

level-other-lane = Spurwechsel
level-other-lane-hint = Folge dem Strahl über die Naht. Wo kommt er zurück, und wie ist er geneigt?
level-other-lane-why = Die Verdrehung wendet das Spielfeld. Die zwei Spuren sind also eine, und ein Strahl kehrt umgekehrt geneigt zurück.

level-two-ways-home = Zwei Heimwege
level-two-ways-home-hint = Auf diesem Spielfeld verdeckt ein Felsen das Loch. Die zwei Bögen müssen nicht dieselbe Kopie wählen.
level-two-ways-home-why = Ein Fächer lief über die gerade Naht, der andere über die verdrehte. Auf einer Kleinschen Flasche führen beide Wege zum selben Loch.

level-periscope = Periskop
level-periscope-hint = Keine Schüssel lässt sich drehen, und sie stehen versetzt. Ein Periskop braucht zwei Spiegel. Wie viele siehst du?
level-periscope-why = Der Planspiegel ist parallel zu seiner Kopie. Der Strahl trifft erst seine Vorderseite, dann die Rückseite, und läuft in alter Richtung weiter.

level-decoy = Lockvogel
level-decoy-hint = Der Bogen kann nur auf die verdeckte Seite des Lochs zielen. Eine Hyperbel lenkt Bälle von einem Brennpunkt zum anderen, und Löcher gibt es genug.
level-decoy-why = Beide Brennpunkte der Hyperbel liegen auf dem Loch. Bälle, die zur einen Kopie wollen, prallen zur anderen und kommen von der offenen Seite.

level-second-serve = Ehrenrunde
level-second-serve-hint = Die Brennpunkte des langen Bogens haben einen festen Abstand. Welche zwei Punkte sind genau so weit auseinander?
level-second-serve-why = Der lange Bogen schickt die Bälle um den Torus und wieder durch den Abschlag, in einer neuen Richtung, die zum kurzen führt.

level-both-sides = Kehrseite
level-both-sides-hint = Der Fächer liefe besser vom Felsen weg. Was macht eine Runde auf diesem Band mit einem Strahl, und worauf träfe er dann?
level-both-sides-why = Die Parabel macht einen Strahl, die Verdrehung wendet ihn, und die Rückseite derselben Parabel fächert ihn auf, als käme er vom Abschlag.

level-grand-tour = Weltreise
level-grand-tour-hint = Der Strahl kommt nie am Loch vorbei. Folge ihm über die Nähte: Wo könnte er auf eine Spur wenden, die hinführt?
level-grand-tour-why = Die Mulde macht einen Strahl, die Verdrehung wendet ihn, und das Schwarze Loch schickt ihn auf der Spur des Lochs um die Flasche zurück.

## Constructions

level-clean-slate = Leeres Blatt
level-clean-slate-hint = Zieh den Bogen aus der Ablage ins Licht. Setze dann einen Brennpunkt auf den Abschlag und den anderen aufs Loch.
level-clean-slate-why = Ein Bogen schickt jeden Ball von einem Brennpunkt zum anderen. Nahe am Abschlag ist der Fächer schmal, da reicht weniger Glas.

level-halfway-house = Auf halbem Weg
level-halfway-house-hint = Die Lücke liegt genau auf halbem Weg vom Abschlag zum Loch. Markiere diese Mitte und gib sie beiden Bögen als Brennpunkt.
level-halfway-house-why = Ein ganzer Fächer passt durch eine Lücke, wenn darin ein Brennpunkt liegt. Der nächste Bogen übernimmt die Bälle vom selben Punkt.

level-treasure-map = Schatzkarte
level-treasure-map-hint = Die Geraden zwischen gegenüberliegenden Pfosten schneiden sich in der Lücke. Ziele dahinter auf das Bild des Lochs in der langen Wand daneben.
level-treasure-map-why = Ein Ball, der auf das Bild des Lochs in einer Wand zuläuft, prallt von dieser Wand ins Loch selbst.

level-hand-mirror = Handspiegel
level-hand-mirror-hint = Stell einen Planspiegel so, dass er in die Nische blickt, und markiere das Bild des Lochs darin.
level-hand-mirror-why = Ein Bild folgt seinem Spiegel. Du kannst den Planspiegel also bewegen und bleibst exakt. Wo ist das Licht am schmalsten?

level-hand-me-down = Erbstück
level-hand-me-down-hint = Schick den Fächer durch irgendeinen Punkt näher am Loch und fang ihn dort mit einem zweiten Bogen, der das Loch sieht.
level-hand-me-down-why = Die alte Schüssel bündelt jeden Strahl entlang ihrer Achse und kostet dich kein Glas. Eine Wand lenkt einen Strahl um, und er bleibt ein Strahl.

level-one-dish = Eintopf
level-one-dish-hint = Es gibt nur eine Parabel, also muss sie beide Strahlen fangen. Schick sie weiter durch ein Loch und einen davon von dort zum anderen.
level-one-dish-why = Über ein fremdes Loch rollt ein Ball hinweg. Könnte die Parabel selbst auf ein Loch zielen?

level-cornered = In der Klemme
level-cornered-hint = Reiche den Fächer an einen zweiten Bogen hinter dem Kasten weiter und ziele damit auf das Bild des Lochs in der langen Wand daneben.
level-cornered-why = Aus einer Marke kann eine neue entstehen. Das Bild eines Bilds führt über zwei Wände nacheinander, und Wände kosten nichts.

level-not-a-pane = Ohne Scherben
level-not-a-pane-hint = Umgehe den Felsen mit zwei Bögen, die sich neben ihm einen Brennpunkt teilen.
level-not-a-pane-why = Eine Mulde mit dem Abschlag auf ihrem Rand macht einen Strahl, eine zweite bündelt ihn. Keine ist aus Glas.

level-round-the-back = Hintenherum
level-round-the-back-hint = Nur die Naht verbindet die Hälften. Lass den Fächer hinüber und sieh, woher die Bälle dann zu kommen scheinen.
level-round-the-back-why = Hinter einer Naht kommen die Bälle von einer Kopie des Abschlags. Je näher an der Naht du sie fängst, desto weniger Glas brauchst du.

level-crossed-wires = Über Kreuz
level-crossed-wires-hint = Jeder Fächer sammelt sich am falschen Loch. Lass ihn durch und behandle dieses Loch wie einen Abschlag.
level-crossed-wires-why = Eine Hyperbel lenkt Bälle, die zu einem ihrer Brennpunkte wollen, zum jeweils anderen, und sie hat zwei Seiten.

level-two-needles = Zwei Nadelöhre
level-two-needles-hint = Die erste Lücke liegt auf einem Viertel des Wegs vom Abschlag zum Loch. Halbiere, und halbiere noch einmal.
level-two-needles-why = Gleich hinter einem Brennpunkt ist das Licht schmal. Dort gefangen, passt es auch durch eine Lücke ohne Brennpunkt.

level-double-bill = Doppelpack
level-double-bill-hint = Eine Parabel bündelt einen Strahl im Brennpunkt. Gib jedem Strahl eine eigene, hinter seinem Loch.
level-double-bill-why = Eine Mulde bündelt jeden Strahl an ihrem Rand, geradeaus hinter ihrer Mitte, egal in welche Richtung er läuft.

level-rain-barrel = Regentonne
level-rain-barrel-hint = Die Lücke liegt auf einer Diagonale des Spielfelds und auf der Geraden vom Abschlag zum Loch. Erreiche sie um den Sims herum.
level-rain-barrel-why = Jeder Punkt hat ein Bild, auch eine Lücke. Eine Wand könnte hier einen Spiegel ersetzen.

level-boomerang = Bumerang
level-boomerang-hint = Bündle den Strahl in einem Punkt jenseits der Wand und lass ihn dort von einem Bogen übernehmen.
level-boomerang-why = Ein Schwarzes Loch schickt einen Strahl geradewegs zurück, auf der anderen Seite seiner Mitte. Er bleibt ein Strahl.

level-far-side = Antipoden
level-far-side-hint = Die Bälle scheinen vom Gegenpunkt des Abschlags zu kommen. Abschlag, Mitte und Loch bilden einen rechten Winkel: Nutze ein Bild.
level-far-side-why = Ein Schwarzes Loch tauscht jeden Punkt mit seinem Gegenpunkt. Auch das Loch hat einen, und die Bälle dürfen zweimal hindurch.

level-two-way-street = Gegenverkehr
level-two-way-street-hint = Beide Fächer müssen durch die Lücke, auf halbem Weg vom Abschlag zu seinem Loch. Gib jedem einen Bogen davor und einen dahinter.
level-two-way-street-why = Licht läuft in beide Richtungen durch eine Ellipse. Im Planspiegel daneben sieht jeder Abschlag aus wie das Loch des anderen.

## Daily holes

level-endless = Endlos
level-daily-meander = Mäander
level-daily-horseshoe = Hufeisen
level-daily-hairpin = Spitzkehre
level-daily-herringbone = Fischgrät
level-daily-citadel = Zitadelle
level-daily-lagoon = Lagune
level-daily-lily-pads = Seerosen
level-daily-causeway = Damm
level-daily-canal-locks = Schleusen
level-daily-amphitheatre = Amphitheater
level-daily-hillside = Hanglage
level-daily-molehill = Maulwurfshügel
level-daily-dodgems = Autoscooter
level-daily-turnstile = Drehkreuz
level-daily-thin-ice = Dünnes Eis
level-daily-stardust = Sternenstaub

## Daily puzzles

level-daily-handover = Übergabe
level-daily-handover-hint = Bring die Bälle zuerst durch die Tür. Sieh dann, in welche Richtung sie herauskommen.
level-daily-handover-why = Die Bögen teilen sich einen Brennpunkt in der Tür, und jeder liegt genau dort, wo die Bälle laufen.

level-daily-daisy-chain = Kettenreaktion
level-daily-daisy-chain-hint = Jeder Bogen bringt die Bälle von einem seiner Brennpunkte zum anderen. Welcher muss zuerst kommen?
level-daily-daisy-chain-why = Von Brennpunkt zu Brennpunkt: Jeder Bogen beginnt dort, wo der vorige endet.

level-daily-wishbone = Wünschelrute
level-daily-wishbone-hint = Jeder Fächer braucht einen eigenen Bogen. Dessen Größe bestimmt, wo seine Bälle die Wand passieren.
level-daily-wishbone-why = Ellipsen jeder Größe haben diese Brennpunkte, also kann jeder Fächer seinen eigenen Weg zum Loch nehmen.

level-daily-crease = Knick
level-daily-crease-hint = Die zwei Bögen brauchen keinen gemeinsamen Brennpunkt. Was macht der Planspiegel mit Bällen, die zu einem Punkt hinter ihm wollen?
level-daily-crease-why = Bälle, die zu einem Punkt hinter einem Planspiegel wollen, treffen sich in seinem Spiegelbild davor.

level-daily-ricochet = Querschläger
level-daily-ricochet-hint = Keine Schüssel lässt sich drehen. Welche macht einen Strahl, den die andere nach dem Abprallen am Rand fangen kann?
level-daily-ricochet-why = Ein Strahl bleibt an einer geraden Wand ein Strahl, und eine Parabel bündelt jeden Strahl entlang ihrer Achse.

level-daily-two-lanes = Zweispurig
level-daily-two-lanes-hint = Richte beide Strahlen an den Achsen der festen Schüsseln aus. Rücke dann jeden Scheitel vor oder zurück, bis du eine Tür triffst.
level-daily-two-lanes-why = Ein Scheitel bestimmt die Richtung seines Strahls, und sein Abstand zum Brennpunkt bestimmt die Spur.

level-daily-boomerang = Retourkutsche
level-daily-boomerang-hint = Die Bälle starten in die falsche Richtung. Was macht ein Kreis mit Bällen aus seiner Mitte?
level-daily-boomerang-why = Ein Kreis schickt Bälle durch seine Mitte zurück, als wären sie andersherum abgeschlagen worden.

level-daily-funnel = Trichter
level-daily-funnel-hint = Der Strahl verfehlt das Loch. Bündle ihn dort, wo der Bogen übernehmen kann.
level-daily-funnel-why = Die Parabel bündelt den Strahl in ihrem Brennpunkt, und von dort bringt ihn die Ellipse zum Loch.

level-daily-mirage = Trugbild
level-daily-mirage-hint = Der Bogen will Bälle von einer Stelle ohne Abschlag. Lass sie scheinbar von dort kommen und fang sie dann.
level-daily-mirage-why = Bälle aus einem Brennpunkt einer Hyperbel scheinen aus dem anderen zu kommen, und der Bogen merkt keinen Unterschied.

level-daily-interception = Abgefangen
level-daily-interception-hint = Der Bogen kann die Bälle nur auf den Felsen lenken. Lass ihn, und lenke sie ab, bevor sie dort ankommen.
level-daily-interception-why = Bälle, die zum einen Brennpunkt einer Hyperbel wollen, prallen zum anderen.

## The community catalogue

level-community-cheer-up = Kopf hoch
level-community-cheer-up-hint = Mach aus der Schnute ein Lächeln und achte darauf, wie breit es wird.
level-community-cheer-up-why = Ein Strahl, der gerade in eine Parabel fällt, kreuzt sich im Brennpunkt, prallt erneut ab und geht als Strahl hinaus, hier zur anderen Augenbraue.
level-community-rainy-day = Regentag
level-community-set-sail = Leinen los
level-community-set-sail-hint = Das Segel ist eine Flanke einer Parabel. Hisse den Brennpunkt zur Mastspitze und trimme es dann auf den Strahl vom Rumpf.
level-community-set-sail-why = Jedes Stück einer Parabel lenkt einen achsparallelen Strahl zum Brennpunkt, selbst eine Flanke fern vom Scheitel, die die Bälle nur streifen.
level-community-rainbow = Regenbogen
level-community-open-wide = Große Klappe
level-community-open-wide-hint = Folge den Bällen im Fisch über zwei Abpraller. Sein Maul gehört dorthin, wohin sie dann laufen.
level-community-open-wide-why = Zwei Abpraller in einer Ellipse führen jeden Ball wieder durch den Abschlag, in einem engeren Fächer näher an der Achse. Der passt durch ein kleines Maul.
level-community-tee-time = Teestunde
level-community-fat-cat = Dicker Kater
level-community-fat-cat-tip = Der runde Bauch drängt den Ball ab. Spiel außen herum.
level-community-sausage-dog = Dackel
level-community-sausage-dog-tip = Rechts hinaus und links wieder herein.
level-community-blowhole = Wal in Sicht
level-community-blowhole-tip = Putte ins Blasloch und reite auf der Fontäne.
level-community-lemonade = Limonade
level-community-lemonade-tip = Gleite über die Eiswürfel. Den Rest macht der Strohhalm.
level-community-air-guitar = Luftgitarre
level-community-air-guitar-tip = Das Schallloch zieht an. Schwing herum und den Hals hinauf.
level-community-tin-robot = Blechroboter
level-community-tin-robot-tip = Warte das Zahnrad ab, dann schlüpf am Kiefer vorbei.

## Courses and stages

course-classic = Klassiker
course-classic-about = Banden, Sand und Wasser
course-conic = Kegelschnitte
course-conic-about = Kurven, die Putts bündeln
course-workshop = Werkstatt
course-workshop-about = Spiegel formen, dann putten
course-garden = Garten
course-garden-about = Hänge, Hügel und Tunnel
course-funfair = Rummel
course-funfair-about = Windmühlen, Tore und Bumper
course-glacier = Gletscher
course-glacier-about = Eis und verbundene Ränder
course-deep-space = Weltall
course-deep-space-about = Mulden, Schwarze Löcher
stage-billiards = Billard
stage-ellipses = Ellipsen
stage-arcs = Bögen und Kaskaden
stage-open-curves = Parabeln und Hyperbeln
stage-telescopes = Teleskope
stage-black-holes = Schwarze Löcher
stage-wrapped-worlds = Verklebte Welten
stage-constructions = Konstruktionen
