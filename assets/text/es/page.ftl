# The messages of en/page.ftl, each one line of plain text.

language = es
game-name = Conic Golf
tagline = Apunta el tiro o construye uno que no falle.
description = Minigolf y puzles de espejos. Funciona sin conexión y sin cuenta.
loading = Cargando el juego
reload = Recargar
export = Exportar progreso

no-script = Conic Golf necesita JavaScript. Actívalo en esta página y recárgala.
unsupported = Conic Golf necesita WebGL2 y WebAssembly, y a este navegador le falta alguno. Actualízalo, activa su aceleración por hardware o prueba con otro.
too-old = Este navegador es demasiado antiguo para Conic Golf. Actualízalo o, en un iPhone o iPad, instala iOS 16.4 o posterior.
download-failed = No se pudo descargar el juego. Revisa tu conexión y recarga la página.
crashed = El juego se detuvo por un error. Se guarda tras cada jugada, así que recarga la página para seguir.
graphics-lost = El navegador dejó al juego sin gráficos. Cierra otras pestañas o aplicaciones y recarga la página para seguir.

change-sign = Cambiar signo

file-too-large = el archivo supera los 8 MB, y ningún nivel ni progreso ocupa tanto
