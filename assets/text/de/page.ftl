# The messages of en/page.ftl, each one line of plain text.

language = de
game-name = Conic Golf
tagline = Ziele gut – oder bau den sicheren Treffer.
description = Minigolf und Spiegelrätsel. Läuft offline und ohne Konto.
loading = Das Spiel wird geladen
reload = Neu laden
export = Spielstand exportieren

no-script = Conic Golf braucht JavaScript. Aktiviere es für diese Seite und lade sie neu.
unsupported = Conic Golf braucht WebGL2 und WebAssembly, und diesem Browser fehlt mindestens eins davon. Aktualisiere ihn, aktiviere seine Hardwarebeschleunigung oder probiere einen anderen.
too-old = Dieser Browser ist zu alt für Conic Golf. Aktualisiere ihn, auf iPhone oder iPad mit iOS 16.4 oder neuer.
download-failed = Das Spiel konnte nicht heruntergeladen werden. Prüfe deine Verbindung und lade neu.
crashed = Das Spiel wurde wegen eines Fehlers beendet. Es speichert nach jedem Zug: Lade neu, um weiterzuspielen.
graphics-lost = Der Browser hat dem Spiel die Grafik entzogen. Schließe ein paar andere Tabs oder Apps und lade neu, um weiterzuspielen.

change-sign = Vorzeichen ändern

file-too-large = die Datei hat über 8 MB, und so groß ist kein Level und kein Spielstand
