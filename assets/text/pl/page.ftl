# The messages of en/page.ftl, each one line of plain text.

language = pl
game-name = Conic Golf
tagline = Wyceluj lub zbuduj strzał, który nie chybi.
description = Minigolf i zagadki z lustrami. Działa bez sieci i bez konta.
loading = Wczytywanie gry
reload = Odśwież
export = Eksportuj postępy

no-script = Conic Golf wymaga JavaScriptu. Włącz go dla tej strony i odśwież ją.
unsupported = Conic Golf wymaga WebGL2 i WebAssembly, a tej przeglądarce brakuje któregoś z nich. Zaktualizuj ją, włącz w niej przyspieszanie sprzętowe albo spróbuj innej.
too-old = Ta przeglądarka jest za stara dla Conic Golf. Zaktualizuj ją, a iPhone’a lub iPada do iOS 16.4 albo nowszego.
download-failed = Nie udało się pobrać gry. Sprawdź połączenie i odśwież stronę.
crashed = Gra zatrzymała się z powodu błędu. Zapisuje się po każdym ruchu, więc odśwież stronę i graj dalej.
graphics-lost = Przeglądarka odebrała grze dostęp do grafiki. Zamknij kilka innych kart lub aplikacji, odśwież stronę i graj dalej.

change-sign = Zmień znak

file-too-large = plik ma ponad 8 MB, a żaden poziom ani zapis postępów nie jest tak duży
