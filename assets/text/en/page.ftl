# What the web page says before the game runs, or in its place. These are put into the page as it
# is built, so each is one line of plain text, with no placeables.

language = en
game-name = Conic Golf
tagline = Aim the shot, or build one that cannot miss.
description = Mini-golf and mirror puzzles. Plays offline, with no account.
loading = Loading the game
reload = Reload
export = Export progress

no-script = Conic Golf needs JavaScript. Turn it on for this page, then reload.
unsupported = Conic Golf needs WebGL2 and WebAssembly, and this browser does not offer both. Update it, turn on its hardware acceleration, or try another.
too-old = This browser is too old for Conic Golf. Update it, or on an iPhone or iPad update to iOS 16.4 or later.
download-failed = The game could not be downloaded. Check your connection, then reload.
crashed = The game has stopped because of an error. It saves after every move, so reload to go on.
graphics-lost = The browser took the game's graphics away. Close some other tabs or apps, then reload to go on.

# Names the ± button beside a number, for screen readers.
change-sign = Change sign

# Completes a sentence of the game's about a failed import.
file-too-large = the file is over 8 MB, and no level or progress is that large
