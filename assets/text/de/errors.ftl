# What is wrong with a level file or a link. Each follows a colon, and has no full stop.

error-too-large = die Daten sind viel zu groß für ein Level
error-empty = die Datei ist leer
error-too-deep = die Klammern sind zu tief verschachtelt
error-newer = dieses Level ist neuer als das Spiel, das dafür ein Update braucht
error-syntax = Syntaxfehler ({ $detail })
error-curly-quote = ein typografisches Anführungszeichen kann keinen Text öffnen oder schließen; tippe ein gerades (")
error-special-space = hier steht ein geschütztes oder anderes besonderes Leerzeichen; tippe ein normales
error-unicode-minus = hier steht ein Unicode-Minus oder Gedankenstrich; tippe den Bindestrich der Tastatur (-)
error-decimal-comma = eine Zahl hat ein Dezimalkomma; schreib einen Punkt wie in 2.5
error-unknown = unbekannter Name „{ $found }“; erlaubt sind: { $expected }
error-missing = das Feld „{ $field }“ fehlt
error-twice = das Feld „{ $field }“ ist doppelt angegeben
error-forbidden = das Feld „{ $place }“ hat einen unzulässigen Wert
error-garbled = der Code ist abgeschnitten oder unlesbar
error-invalid = das Feld „{ $place }“ { $violation }

## Each of these is a $violation

error-number = enthält eine Zahl, die nicht endlich, viel zu groß oder viel zu klein ist
error-range = ist { $found }, muss aber von { $least } bis { $most } sein
error-thin = ergibt ein zu dünnes Teil (Dicke { $found })
error-too-little = hat ein Maß von { $found }, braucht aber mindestens { $limit }
error-too-much = hat ein Maß von { $found }, darf aber höchstens { $limit } haben
error-blank = darf nicht leer sein
error-control = enthält ein Steuerzeichen
error-long = ist zu lang: Erlaubt sind höchstens { $most } Zeichen
error-too-many = überschreitet die Höchstzahl von { $most }
error-too-few = hat zu wenige Einträge: Nötig sind mindestens { $least }
error-off-board = liegt außerhalb des Spielfelds
error-covered = liegt auf dem Element „{ $other }“
error-on-cup = liegt auf dem Loch
error-round-rail = ist eine Ellipse, was nur Sand und Wasser sein dürfen: Gebogenes Holz gehört in „banks“
error-out-of-reach = ist von „start“ aus mit den freien Griffen nicht erreichbar
error-no-stroke = ist kein möglicher Schlag
error-bad-link = enthält einen Link, der sich nicht öffnen lässt
error-reversed = ist verkehrt herum: Der kleinere Wert kommt zuerst
error-other-kind = ist eine andere Art von Form als „start“
error-no-handle = ist kein Griff dieser Form; erlaubt sind: { $expected }
error-repeated = steht doppelt in der Liste
error-no-length = gilt nur für „Flat“ oder „Arc“
error-other-game = gehört zur anderen Spielart
error-unknown-newer = { error-unknown }. Ist das kein Tippfehler, ist das Level neuer: Aktualisiere das Spiel
error-wrong-shape = ist keine Form, die diese Liste enthalten darf; erlaubt sind: { $expected }
error-overlaps = überlappt eine andere Senke ({ $other }): Ihre Ränder dürfen sich nur berühren
error-crosses-wall = schneidet eine Wand: Der Rand einer Senke darf sie nur berühren
error-not-whole = muss eine ganze Zahl sein
error-too-fast = ergibt eine zu schnelle Bewegung: Mach die Maschine kleiner oder ihre Periode länger
error-long-cycle = verhindert, dass sich der gemeinsame Takt der Maschinen binnen { $most } Frames wiederholt: Nimm Perioden wie 120, 180 und 240
error-off-fairway = liegt neben dem Fairway
error-too-many-kinds = hat zu viele Arten von Teilen: Eine Ablage fasst höchstens { $most }
error-with-tray = muss in einem Rätsel mit Ablage leer sein: Die Teile kommen erst beim Spielen dazu
error-no-tray = braucht eine Ablage („tray“)
error-no-such-point = entsteht aus einem Punkt, den es nicht gibt: Nimm einen gegebenen Punkt, den eines Teils oder eine frühere Marke
error-lab = braucht ein Loch, und ein Labor hat keins
