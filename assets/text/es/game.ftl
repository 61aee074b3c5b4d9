# Neutral Spanish, for Spain and Latin America. The player is "tú", and has no gender.
#
# ball: bola            hole, cup: hoyo       tee: tee              stroke: golpe
# course: campo         round: ronda          best: récord          rail: banda
# puzzle: puzle         board: tablero        mirror: espejo        flat: plano
# focus: foco           handle: tirador       fan: abanico          beam: haz
# dish: plato           well: pozo            bowl: cuenco          bounce: rebote
# seam: costura         crossing: cruce       mark: marca           Crossing (a mark): Corte
# tray: bandeja         glass: vidrio         hint: pista           tip: consejo
# Check: Probar         proof: validación     draft: borrador       set: serie

## Everywhere

game-name = Conic Golf
tagline = Apunta el tiro o construye uno que no falle.
back = Atrás
cancel = Cancelar
close = Cerrar
ok = OK
done = Listo
play = Jugar
leave = Salir
help = Ayuda
home = Inicio
next = Seguir
previous = Anterior
got-it = Entendido
field-empty = Escribe aquí
fewer = { $name }: menos
more = { $name }: más
decimal-mark = ,
request-failed = No funcionó: { $error }.

## Starting and saving

usage =
    Conic Golf { $version }
    Uso: conic-golf [ARCHIVO DE NIVEL o ENLACE]
startup-no-display = Conic Golf necesita una pantalla y no encontró ninguna: inícialo desde una sesión de escritorio.
startup-no-gpu = Conic Golf no encontró ningún controlador gráfico que pueda usar. Necesita Vulkan, Metal, DirectX 12 u OpenGL ES 3.
startup-no-library = Conic Golf no pudo cargar una biblioteca que su ventana necesita: en Debian y Ubuntu, instala libxkbcommon-x11-0, libxcursor1, libxi6 y libxrandr2.
crashed = Conic Golf se detuvo por un error. Tu progreso está guardado.
graphics-failed = Conic Golf se detuvo porque falló el controlador gráfico. Tu progreso está guardado.
save-damaged = { $file ->
    [shelf] No se pudieron leer por completo tus borradores y niveles abiertos.
   *[save] No se pudo leer por completo tu partida guardada.
} El juego sigue con lo que pudo rescatar, y el archivo anterior queda intacto.
save-newer = { $file ->
    [shelf] Tus borradores y niveles abiertos son de un Conic Golf más reciente.
   *[save] Tu partida guardada es de un Conic Golf más reciente.
} Ese archivo queda intacto, y lo que hagas aquí se guarda aparte. Actualiza el juego para tenerlo todo junto.
save-reunited = { $file ->
    [shelf] Los borradores y niveles abiertos que se guardaron en otro archivo ya están con el resto.
   *[save] El progreso que se guardó en otro archivo ya está con el resto.
}
save-set-aside = Se apartó lo que esta versión no puede usar: { $list }. Sigue en tu archivo, y todo lo demás está aquí.
aside-rounds = { $count } { $count ->
    [one] ronda
   *[other] rondas
}
aside-drafts = { $count } { $count ->
    [one] borrador
   *[other] borradores
}
aside-puzzles = { $count } { $count ->
    [one] registro de puzle
   *[other] registros de puzles
}
aside-settings = { $count } { $count ->
    [one] ajuste
   *[other] ajustes
}
aside-records = { $count } { $count ->
    [one] registro de otro tipo
   *[other] registros de otro tipo
}
save-rounds-changed = { $count ->
    [one] Una ronda guardada se desarrolla
   *[other] { $count } rondas guardadas se desarrollan
} ahora de otra forma: la bola ya no puede caer al hoyo a través de una pared ni pasar entre paredes que se tocan. Conservas tus récords de cada hoyo.
save-failed = El progreso no se está guardando: { $error }. El juego lo reintenta tras cada jugada. Expórtalo por si acaso.
save-full = no queda espacio para guardarlo
save-blocked = este dispositivo no permite que el juego lo guarde

## Home and settings

home-promise = Sin red ni cuenta. Nada sale de este dispositivo.
home-putt-note = { $courses } campos de minigolf
home-putt-best = { $courses } campos · mejor ronda { $best }
home-daily-new = Hoy hay uno nuevo
home-daily-keep = { $days ->
    [one] Que sean dos días
   *[other] Mantén tus { $days } días
}
home-community-note = Crea y comparte
home-build-note = { $solved ->
    [0] { $puzzles } puzles de espejos
   *[other] { $solved } de { $puzzles } puzles resueltos
}
continue-puzzle = Continuar · { $name }
next-named = Sigue: { $name }
next-medal = ¿{ $medal }? { $name }
next-daily = Hoyo de hoy
opening-step = Paso { $number } de { $steps }
opening-plain = Primero, un golpe simple.
opening-sure = Ahora tira hacia donde quieras. En una elipse, este golpe no falla.
opening-mirror = Lleva el aro al hoyo y toca Probar
opening-done = Empezar a jugar
settings = Ajustes
language = Idioma
language-system = Como el sistema
settings-volume = Sonido
settings-volume-reading = { $percent ->
    [0] No
   *[other] { $percent }%
}
settings-motion = Menos animación
settings-motion-note = Sin adornos ni transiciones
settings-left = Modo zurdo
settings-left-note = Botones clave a la izquierda
settings-rays = Ver rayos
settings-rays-note = Trayectorias al mover un espejo
settings-music = Música
settings-turn = Girar el tablero
settings-turn-note = De lado, si así se ve más grande
settings-haptics = Vibración
settings-haptics-note = Un toque al encajar y al embocar
text-normal = Texto normal
text-large = Grande
text-largest = Enorme
keys = Teclado
keys-menus = Menús
keys-tab = Tab: Otro botón
keys-press = Enter: Activarlo, o el amarillo
keys-back = Esc: Volver
keys-paste = Ctrl V: Abrir enlace copiado
keys-fullscreen = F11: Pantalla completa
settings-about = Conic Golf { $version }. La idea de Construir viene de GeoGolf, de Michał Plata. Tipografía: Inter.

export = Exportar progreso
export-note = Guárdalo en un archivo. Podrás importarlo en cualquier dispositivo.
export-confirm = Descargar
export-done = Guardado en { $place }.
import = Importar progreso
import-note = Elige un archivo de nivel o un progreso exportado por Conic Golf. Se añade a lo que ya hay, y conservas tus récords.
import-confirm = Elegir archivo
import-done = Progreso importado.
import-unsaved = El progreso se leyó, pero se perderá al cerrar el juego: { $error }. Conserva el archivo original.
export-title = Guardar como
no-file-dialog = este sistema no tiene selector de archivos. Instala xdg-desktop-portal o zenity. También puedes soltar un archivo en esta ventana
import-newer = Ese archivo es de un Conic Golf más reciente. Actualiza el juego y vuelve a importarlo.
import-damaged = Ese archivo de progreso está dañado o incompleto. No se cambió nada.
file-unknown = Ese archivo no es un nivel de Conic Golf ni un progreso exportado. No se cambió nada.
file-not-text = Ese archivo no es texto UTF-8. Si es un nivel o un progreso, guárdalo como UTF-8 y vuelve a intentarlo.

## Installing the web app

not-now = Ahora no
install-title = Instalar el juego
install-note = Tendrá icono y pantalla completa, y funcionará sin conexión. Conservas tu progreso.
install = Instalar
install-safari = Este navegador borra tu progreso tras una semana sin jugar. En la pantalla de inicio está a salvo.
install-step-copy = 1. Copia tu progreso aquí abajo.
install-step-add = 2. Toca Compartir en el navegador y añade el juego a la pantalla de inicio.
install-step-paste = 3. Abre el nuevo icono y pega allí tu progreso.
bring-title = Trae tu progreso
bring-note = ¿Ya jugaste en el navegador? Su progreso se guarda aparte del de esta app. Cópialo allí, en Ajustes, Instalar el juego, y pégalo aquí.
progress-copy = Copiar progreso
progress-copied = Progreso copiado
progress-paste = Pegar progreso
progress-paste-note = Pega el progreso que copiaste en el navegador. Se añade a lo que ya hay.
progress-paste-confirm = Añadir

## The board, for screen readers. Distances and places are in the board's units

board = Tablero
spoken-place = { $x } a la derecha y { $y } hacia abajo
spoken-marks = El tee está a { $tee }. El hoyo está a { $cup }.
spoken-handle = Espejo { $mirror }, { $name }: { $place }.
spoken-well-handle = Pozo { $mirror }, { $name }: { $place }.
spoken-mark = Marca { $number }: { $place }.
spoken-point = Punto: { $place }.
spoken-line = Recta desde { $from } hasta { $to }.
spoken-lab = Origen de los rayos: { $place }.
spoken-elements = Objetos en el tablero: { $count }.
spoken-cup = El hoyo está a { $distance } de distancia, a { $bearing }° en sentido horario desde arriba.
spoken-aim = Dirección { $bearing }°, fuerza { $power }%.
spoken-in-sand = La bola está en la arena.
spoken-clear = La línea está despejada.
spoken-features = Este hoyo tiene: { $names }.
spoken-seam = Bordes unidos
spoken-wall = Hay una pared en el camino, a { $distance }.
spoken-water = Hay agua en el camino, a { $distance }.
spoken-sand = Hay arena en el camino, a { $distance }.
spoken-rolling = La bola está rodando.
spoken-holed = La bola está en el hoyo.

## Putt

putt = Golf
course-facts = { $holes } hoyos · par { $par }
course-facts-best = { $holes } hoyos · par { $par } · récord { $best }
course-best = Mejor ronda { $best }
play-round = Jugar ronda
continue-round = Continuar · Hoyo { $number }
continue = Continuar
finish-round = Ver resultado
restart = Reiniciar
restart-title = ¿Reiniciar?
restart-note = Se perderá la ronda en curso. Conservas tus récords.
restart-keep = Seguir mi ronda
restart-confirm = Empezar otra ronda
practice = Práctica
practice-note = Cualquier hoyo, fuera de ronda
practice-on = Práctica · { $course }
hole-title = Hoyo { $number } · { $name }
par-of = Par { $par }
best-short = réc.

hole = Hoyo
par = Par
score = Golpes
strokes = Golpes
round = Ronda
best = Récord
no-score = –
to-par-under = −{ $strokes }
to-par-level = E
to-par-over = +{ $strokes }
retry = Repetir
give-up = Rendirse
next-hole = Siguiente
tip = Consejo
replay = Ver jugada
result-best = tu récord es { $best }

coach-drag = Estira desde la bola hacia atrás y suelta
coach-cancel = Suelta aquí para cancelar
coach-water = Agua · +1 golpe
coach-swallowed = Tragada · +1 golpe
coach-moved-clear = Apartada sin penalización
moment = Momento
shot-cut-short = La bola se detuvo: este hoyo es demasiado complejo para seguir ese golpe hasta el final.
coach-build = Mueve los tiradores y golpea
coach-covered = Golpea, o toca la bola para ver su tirador
coach-uncovered = Mueve el tirador, o tócalo para golpear

caddie = Caddie
caddie-off = Ocultar
caddie-studying = Leyendo el green · { $percent }%
caddie-holes = Entra con ±{ $degrees }° y ±{ $percent }% de fuerza
caddie-lays-up = Seguro con ±{ $degrees }° y ±{ $percent }% de fuerza
caddie-timed = Suelta en la silueta amarilla, ±{ $seconds } s
caddie-lost = Desde aquí no se llega al hoyo

keys-aim = ← →: Apuntar
keys-power = ↑ ↓: Fuerza
keys-fine = Mayús: Ajuste fino
keys-strike = Espacio: Golpear; mantén: acelerar
keys-cancel = Esc: Cancelar o pausar
keys-retry = R: Repetir
keys-caddie = C: Caddie
keys-mirror = M: Controlar espejo o bola
keys-moment = ,  .: Elegir el momento

pause = Pausa
paused = En pausa
paused-round = Tu ronda se guarda tras cada golpe.
paused-practice = La práctica no cuenta para la ronda.
resume = Seguir
choose-hole = Elegir hoyo

score-hole-in-one = ¡Hoyo en uno!
score-albatross = ¡Albatros!
score-eagle = ¡Eagle!
score-birdie = Birdie
score-par = Par
score-bogey = Bogey
score-double-bogey = Doble bogey
score-over-par = Sobre par
score-given-up = Abandono
result-detail = { $strokes ->
    [one] 1 golpe
   *[other] { $strokes } golpes
} en un par { $par }
result-record = { $strokes ->
    [one] 1 golpe
   *[other] { $strokes } golpes
} · nuevo récord

scorecard = Tarjeta
round-won = ¡Victoria!
round-lost = Derrota
round-under = { $strokes } bajo par
round-level = Al par
round-over = { $strokes } sobre par; gana par o menos
round-record = { $margin } · nuevo récord
play-again = Otra vez
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-none = Aún sin medalla
medal-all = El oro es tuyo
medal-needs = { $medal } con { $score }
medal-short = { $medal } a { $strokes ->
    [one] 1 golpe
   *[other] { $strokes } golpes
}
medal-pace = a ritmo de { $medal ->
    [bronze] bronce
    [silver] plata
   *[gold] oro
}
endless = Sin fin
endless-about = Cada vez más difícil
endless-rules = Empiezas con { $first } golpes. Al embocar recuperas el par, hasta tener { $most }, así que los birdies te dan reserva. Los hoyos se complican y los pares se ajustan hasta que se acaban los golpes.
endless-start = Empezar partida Sin fin
endless-making = Trazando el siguiente hoyo…
endless-continue = Sin fin · Hoyo { $number }
endless-hole = Hoyo { $number }
endless-left = Quedan
endless-refilled = +{ $par } golpes: ahora tienes { $left }
endless-over = Sin golpes
endless-length = { $holes ->
    [one] 1 hoyo
   *[other] { $holes } hoyos
}
endless-best = Récord: { endless-length }
endless-again = Otra vez
records = Récords
records-rounds = Rondas
records-aces = Ases
records-stars = Estrellas
records-streak = Racha
records-longest = Más larga
feats = Logros
feat-tour = Una medalla en cada campo
feat-gold = Medalla de oro
feat-aces = Un as en { $count } hoyos distintos
feat-birdies = Birdie en cada hoyo de un campo
feat-stars = Cada estrella de una etapa
feat-streak = Una racha de { $count } días
feat-run = { $count } hoyos en Sin fin

help-stroke = Estira y suelta
help-stroke-words = Presiona cerca de la bola y estira en sentido contrario a donde debe ir. Cuanto más estires, más fuerte saldrá. Para cancelar, vuelve al punto inicial. Mientras rueda, mantén presionado para acelerarla.
help-hazards = Arena y agua
help-hazards-words = La arena frena la bola unas cinco veces antes que el césped. El agua cuesta un golpe, y la bola vuelve a donde estaba. Si va demasiado rápido, salta por encima del hoyo.
help-bank = Tiro por banda
help-bank-words = Una banda solo devuelve 0,72 de la velocidad perpendicular. Imagina el reflejo del hoyo tras la banda, aléjalo a 1 ÷ 0,72 de su distancia (unas 1,4 veces) y apunta ahí.
help-bank-near = d
help-bank-far = d ÷ 0,72
help-curves = Curvas y espejos
help-curves-words = Un espejo no frena la bola, así que un golpe desde un foco de una elipse llega al otro, vaya hacia donde vaya. Si un espejo tiene tiradores, ajústalo antes: tu primer golpe lo deja fijo.
help-slopes = Cuestas, pozos y hielo
help-slopes-words = Las flechas indican hacia dónde cae el terreno. Un cuenco recoge una bola lenta y una loma la aparta. Un agujero negro desvía la que pasa cerca, y su centro cuenta como agua. En hielo, la bola recorre casi el triple.
help-machines = Túneles y máquinas
help-machines-words = La bola que entra en un túnel o cruza un borde discontinuo sale por la señal gemela. Las máquinas siguen mientras apuntas: estira, espera y suelta en el momento justo. Si la bola se detiene en su camino, se aparta.
help-score = Acaba al par y gana
help-score-words = El par son los golpes que necesita en un hoyo quien juega bien. Termina la ronda al par o bajo par y la ganas. Todo golpe cuenta, pero tras diez puedes rendirte en ese hoyo.

## With friends

with-friends = Con amigos
player = Jugador { $number }
party-note = El juego pasa de mano en mano. Cada cual juega el hoyo entero, y quien dé menos golpes abre el siguiente.
party-add = Añadir jugador
party-remove = Quitar a { $name }
party-start = Empezar
party-begun = Hay una ronda en curso: { $names }.
party-over = Esta ronda terminó: { $names }.
party-continue = Con amigos · Hoyo { $number }
party-result = Con amigos · Resultado
party-discard = Terminarla y empezar otra
party-turn = Juega { $name }
party-pass = Turno de { $name }
party-won = { $winners ->
    [one] ¡Gana { $name }!
   *[other] ¡Empate!
}
party-margin = { $names } · { $strokes } golpes

best-round = Mejor ronda
challenge = Retar a alguien
challenge-facts = { $name } hizo { $strokes ->
    [one] 1 golpe
   *[other] { $strokes } golpes
} en un par { $par }. El juego reprodujo cada jugada.
race-it = Contra el fantasma
race-against = Contra: { $name }
race-won = ¡Ganaste!
race-tied = ¡Empate!
race-lost = Derrota
watch = Ver
watch-again = Ver de nuevo
replay-of = Repetición · { $course }
rival = Rival
you = Tú
to-beat = A batir
result-rival = Tú: { $strokes } · { $name }: { $theirs }

## Daily

daily = Diario
daily-on = Diario · { $date }
daily-hole = Hoyo · par { $par }
daily-hole-done = Par { $par } · hiciste { $score }
daily-puzzle = Puzle
daily-puzzle-done = Puzle resuelto
daily-counts = Tu primer intento es el resultado del día.
daily-practised = Práctica. Resultado del día: { $score }
daily-fewest = mín. conocido { $strokes }
daily-to-puzzle = Sigue: puzle
daily-to-hole = Sigue: hoyo
daily-to-calendar = Calendario
daily-share = Enviar mi día
daily-line = Conic Golf, { $date }
daily-line-hole = hoyo en { $strokes } (par { $par })
daily-line-puzzle = puzle { $star }
today = Hoy, { $date }
streak = { $days ->
    [0] Aún sin racha
    [one] Racha de 1 día
   *[other] Racha de { $days } días
}
month-earlier = Mes anterior
month-later = Mes siguiente
weekdays = L M M J V S D
date = { $day } de { month }
month-of-year = { month } de { $year }
month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}

## Build

build = Construir
stage-progress = { $solved } de { $puzzles }
puzzle-place = { $stage } · { $number } de { $puzzles }
puzzle-tile = Puzle { $number } · { $name }

undo = Deshacer
redo = Rehacer
reset = Reiniciar
hint = Pista
check = Probar
skip = Saltar
next-puzzle = Siguiente
all-puzzles = Ver puzles
bounce-limit = Máx. { $bounces ->
    [one] 1 rebote
   *[other] { $bounces } rebotes
}
missed-spent = { $balls ->
    [one] Sin más rebotes
   *[other] { $count } de { $balls } sin más rebotes
}
missed-blocked = { $balls ->
    [one] Bloqueada
   *[other] { $count } de { $balls } bloqueadas
}
missed-swallowed = { $balls ->
    [one] La bola fue tragada
   *[other] { $count } de { $balls } tragadas
}
missed-crossings = { $balls ->
    [one] La bola se quedó sin cruces
   *[other] { $count } de { $balls } sin más cruces
}
missed-both = { $first }, { $second }
reason-spent = { $count } sin rebotes
reason-blocked = { $count } { $count ->
    [one] bloqueada
   *[other] bloqueadas
}
reason-swallowed = { $count } { $count ->
    [one] tragada
   *[other] tragadas
}
reason-crossings = { $count } sin cruces
both-limits = { bounce-limit }, { $crossings ->
    [one] 1 cruce
   *[other] { $crossings } cruces
}
goal = { $balls ->
    [one] La bola debe entrar
   *[other] Todas deben entrar
}
missed-tip = Toca un rayo y verás sus ángulos
pile-tip = Toca otra vez para el tirador de abajo
coach-handle = Mueve el tirador y toca Probar
solved = ¡Resuelto!
solved-unaided = Sin pistas
solved-try-star = Buscar la estrella
solved-stage = Etapa completa: { $stage }
solved-next-star = Otra estrella: { $star }
solved-resume = Construir más
send-solution = Enviar mi solución

bests = Estrellas y récords
stars-of = { $count } de { $stars ->
    [one] 1 estrella
   *[other] { $stars } estrellas
}
star-unaided = Sin pistas
star-drags = { $most ->
    [one] 1 jugada
   *[other] { $most } jugadas
}
star-pieces = { $most ->
    [one] 1 pieza
   *[other] { $most } piezas
}
star-glass = { $most } de vidrio
count-drags = Jugadas { $figures }
count-pieces = Piezas { $figures }
count-glass = Vidrio { $figures }
best-earned = Ganada
best-is = Tu récord: { $best }
best-none = Aún no
best-recall = { $star }: poner en el tablero

tray = Bandeja
tray-slot = { $name }, { $left ->
    [one] queda 1
   *[other] quedan { $left }
}
tray-return = Suelta para devolverla
remove = Quitar
coach-tray = Lleva una pieza de la bandeja a la luz
coach-foci = Ahora lleva sus dos aros a su lugar
breach-near = Hay un espejo en un círculo punteado
breach-glass = Demasiado vidrio: el máximo es { $most }
missed-narrowly = Casi, pero no es exacto
marks = Marcas
mark-midpoint = Punto medio
mark-image = Imagen
mark-crossing = Corte
mark-cancel = Cancelar
mark-none = Eso no da ningún punto nuevo al alcance.
marks-full = Una construcción admite hasta { $most } marcas.
pick-first-point = Elige el primer punto
pick-second-point = Elige el segundo punto
pick-original = Elige qué punto reflejar
pick-mirror-line = Elige pared, plano o dos puntos
pick-first-line = Elige una recta o dos puntos
pick-second-line = Elige la segunda recta o dos puntos
pick-rest-of-line = Elige el otro punto de la recta
hint-place = { $piece }: suelta en el aro
hint-mark = { $mark }: usa lo señalado
hint-remove = Quita lo seleccionado

keys-handle = Espacio: Otro tirador
keys-move = ← ↑ → ↓: Moverlo
keys-check = Enter: Probar
keys-undo = Z  Y: Deshacer, rehacer
keys-reset = R  H: Reiniciar, pista
keys-zoom = +  −  0: Zoom
keys-path = P: Ángulos de otro rayo
keys-tray = 1  2  3: Sacar de la bandeja
keys-remove = Supr: Devolver

hints = Pistas
hints-warning = Resolverlo sin pistas da una estrella.
hints-none = No hay pista escrita.
hints-nudge = Dame una idea
hints-handle = Ver dónde va un tirador
hints-move = Ver la próxima jugada
hints-solution = Ver la solución
hints-back = Volver al puzle
spoiler-title = ¿Ver la solución?
spoiler-note = Cada espejo irá a su lugar. Con Deshacer recuperas los tuyos.
spoiler-keep = Sigo probando
spoiler-confirm = Verla

rule-angles = Ángulos iguales
rule-angles-words = La bola sale de un espejo con el mismo ángulo con que llegó. Los bordes del tablero también son espejos.
rule-obstacle = Lo rayado frena la bola
rule-obstacle-words = Nada rebota en un bloque rayado, aunque un espejo sí puede atravesarlo.
rule-foci = De foco a foco
rule-foci-words = Una elipse tiene dos focos. Toda bola que sale de uno rebota hacia el otro, y todas llegan a la vez.
rule-arc = Solo donde hay bolas
rule-arc-words = Cualquier tramo de una elipse funciona como la elipse entera, pero solo para las bolas que llegan a él.
rule-relay = El relevo
rule-relay-words = Las bolas que se cruzan en un foco se abren de nuevo en abanico, así que otro espejo con ese foco puede tomar el relevo.
rule-parabola = De abanico a haz
rule-parabola-words = Las bolas que parten del foco de una parábola salen paralelas a su eje. A la inversa, la parábola reúne un haz en su foco.
rule-hyperbola = Cambio de foco
rule-hyperbola-words = Las bolas que van hacia el foco oculto tras una hipérbola se desvían hacia su otro foco.
rule-black-hole = Agujero negro
rule-black-hole-words = En este pozo, la bola sigue una cónica con foco en el agujero negro. Más cerca, gira más; demasiado cerca, se la traga. Cada pozo gasta un cruce.
rule-bowl = El cuenco reúne un haz
rule-bowl-words = Con fuerza 1, un cuenco reúne un haz en el punto más lejano de su borde. A la inversa, convierte en haz un abanico que sale de su borde.
rule-u-turn = Media vuelta
rule-u-turn-words = Con fuerza 1, un agujero negro devuelve en sentido contrario toda bola que escapa, por el otro lado de su centro.
rule-opposite = El punto opuesto
rule-opposite-words = Las bolas que iban hacia un punto vuelven al punto opuesto. El centro del agujero negro está a medio camino entre los dos.
rule-seam = La costura
rule-seam-words = Los lados discontinuos están pegados según sus flechas. La bola que sale por uno entra por el otro, y gasta un cruce.
rule-copies = El hoyo tiene copias
rule-copies-words = Los tableros tenues tras las costuras son este mismo tablero. Un foco en cualquier copia del hoyo está en el hoyo.
rule-cylinder = El cilindro
rule-cylinder-words = Pega dos lados opuestos y el tablero es un tubo. La bola puede darle vueltas y vueltas, pero sigue rebotando en los otros dos.
rule-torus = El toro
rule-torus-words = Pega los dos pares de lados opuestos y el tablero es una rosquilla sin paredes. El hoyo tiene copias por todos lados.
rule-mobius = Cinta de Möbius
rule-mobius-words = Tuerce el tablero media vuelta antes de pegarlo. La bola que sale junto a una pared vuelve junto a la otra, así que una de cada dos copias está reflejada.
rule-klein = Botella de Klein
rule-klein-words = Enrolla el tablero en un tubo y une sus extremos con uno invertido. Las copias tras la costura torcida están reflejadas; las otras, no.
rule-plus = El signo más
rule-plus-words = Un signo más señala un foco de un espejo que no puedes mover. Tus focos encajan en él.
rule-dashed = El aro discontinuo
rule-dashed-words = Un aro discontinuo es un foco sin tirador. Con candado, no se mueve; sin él, acompaña a su espejo.
rule-tray = La bandeja
rule-tray-words = Lleva una pieza a la luz, y luego sus aros a donde salen las bolas y a donde deben ir. Su centro la mueve y sus extremos la recortan. Devuélvela a la bandeja para quitarla.
rule-clearance = Exacto y con margen
rule-clearance-words = El hoyo es diminuto: solo emboca una construcción exacta. Los espejos no entran en los círculos punteados. Con menos piezas y menos vidrio ganas estrellas.
rule-midpoint = Punto medio
rule-midpoint-words = Una marca es un punto que construyes, y los focos encajan en ella. Esta queda a medio camino entre dos puntos, y los sigue.
rule-image = Imagen
rule-image-words = Esta marca es el reflejo de un punto en una pared, un plano o una recta. Las bolas dirigidas a una imagen en una pared rebotan hacia el punto original.
rule-crossing = Corte
rule-crossing-words = Esta marca está donde se cortan dos rectas. Como recta sirven una pared, un plano o dos puntos cualesquiera.
rule-pairs = Dos tees
rule-pairs-words = Cada tee tiene su hoyo, del mismo color y forma. Sus bolas pasan por encima del otro. Un espejo puede servir para ambos.
rule-directions = El anillo de direcciones
rule-directions-words = Si fallas, un anillo en torno al tee muestra todas las direcciones: las de verde liso entran y las rayas rojas fallan. Déjalo todo verde.
rule-handles = Tiradores
rule-handles-words = Mueve los tiradores hasta que todas las bolas entren sin pasar el límite de rebotes, y toca Probar. Un foco encaja en el tee, el hoyo y otros focos. Haz zoom con dos dedos o con la rueda.
handle-focus = Foco
handle-locked = Fijo
handle-size = Tamaño
handle-vertex = Vértice
handle-end = Extremo
handle-slide = Deslizar
handle-move = Mover
handle-turn = Girar
handle-strength = Fuerza

## Community

community = Comunidad
list-catalogue = Catálogo
list-drafts = Borradores
list-opened = Abiertos
list-drafts-empty = Aquí se guardan los niveles que creas. Empieza uno con Nuevo nivel.
list-opened-empty = Aquí se guardan los enlaces que abres, también los de GeoGolf.
list-unreadable = Actualiza el juego
kind-puzzle = Puzle
kind-hole = Hoyo
kind-challenge = { $name }: { $strokes }
kind-construction = Construcción
kind-lab = Lab
kind-set = { $puzzles } puzles
kind-solutions = { $name }: { $stars ->
    [one] 1 estrella
   *[other] { $stars } estrellas
}
solutions-facts = Verificado: { $name } resolvió { $solved } de { $puzzles }, con { $stars ->
    [one] 1 estrella
   *[other] { $stars } estrellas
}. Toca un puzle para ver cómo.
solutions-open = Sin resolver
solutions-counts = { $pieces ->
    [one] 1 pieza
   *[other] { $pieces } piezas
}, vidrio { $glass }
solutions-received = Soluciones recibidas
holes-from-to = De { $first } a { $last }
holes = { $holes } hoyos
by = de { $author }
by-nobody = sin firma
from-geogolf = de GeoGolf
facts-to-beat = { $facts } · { $strokes } a batir
draft-ready = Validado
remix = Adaptar
forget = Quitar
forget-title = ¿Quitar este nivel?
forget-note = «{ $name }» desaparecerá de esta lista. Solo podrás recuperarlo con su enlace.

new-level = Nuevo nivel
new-puzzle-note = Espejos que hay que ajustar
new-hole-note = Bandas, curvas, arena y agua
new-puzzle-title = Puzle { $number }
new-hole-title = Hoyo { $number }
new-remix = Adaptar un nivel del juego
new-course = Crear un campo
new-course-title = Mi campo
course-needs-holes = Un campo se hace con tus propios hoyos. Crea al menos dos y emboca en cada uno.
course-pick = Toca hasta { $most } hoyos, en orden de juego.
new-construction-note = Una bandeja con la que construir
new-lab-note = Rayos, focos y ecuaciones
new-lab-title = Lab { $number }
new-set = Crear serie
new-set-title = Mi serie
introduction = Introducción
set-needs-puzzles = Una serie se hace con tus propios puzles. Crea al menos dos y resuélvelos.
set-pick = Toca hasta { $most } puzles, en orden de juego.

share = Enviar
share-note = El enlace contiene «{ $name }» al completo, con la validación de que se puede ganar. No interviene ningún servidor.
share-challenge-note = El enlace contiene cada golpe en «{ $name }». Quien lo abra competirá contra el fantasma de esa bola.
share-solutions-note = El enlace contiene tu nombre y tus mejores construcciones para «{ $name }». El juego de quien lo abra las verifica.
share-lab-note = El enlace contiene «{ $name }» al completo. No interviene ningún servidor.
share-too-large = Eso no cabe en un enlace, así que no se puede enviar.
share-send = Enviar enlace
share-copy = Copiar enlace
share-copied = Copiado
your-name = Tu nombre
qr = Código QR del enlace
qr-show = Mostrar QR
qr-hide = Ocultar QR
paste-link = Pegar enlace
paste-note = Pega un enlace de Conic Golf o GeoGolf, o un mensaje que contenga uno.
paste-confirm = Abrir

link-none = Ahí no hay ningún nivel. Copia un enlace de Conic Golf o GeoGolf y vuelve a intentarlo.
link-damaged = Este enlace está dañado. Puede que esté cortado: pídelo de nuevo.
link-newer = Este enlace es de un Conic Golf más reciente. Actualiza el juego para abrirlo.
link-too-large = Este enlace es demasiado largo para ser un nivel.
link-unknown-hole = Esta ronda se jugó en un hoyo que esta versión no tiene. Actualiza el juego para abrirla.
link-unknown-puzzle = Este enlace resuelve un puzle que esta versión no tiene. Actualiza el juego para abrirlo.
link-invalid = El nivel de este enlace incumple una regla: { $error }.
link-geogolf = Este enlace de GeoGolf está dañado: { $error }.
link-unproved = No se puede abrir este enlace: la partida que lo valida no gana.
link-already-won = No se puede abrir este enlace: su puzle ya está resuelto sin mover nada.
link-unreachable = No se puede abrir este enlace: su solución mueve algo que está fijo o fuera de alcance.
file-error = Este archivo de nivel tiene un error en la línea { $line }: { $error }.
file-unproved = La validación de este archivo no se sostiene, así que se abrió como borrador.
file-not-won = No se puede abrir este archivo de nivel: la partida que lo valida no gana.
proof-over-budget = Reproducir la prueba de este nivel exige mucho más cálculo del permitido, así que no se puede abrir.
proof-outdated = No hay resultado que batir: la bola cayó al hoyo a través de una pared o pasó entre paredes que se tocan, y eso ya no es posible.
draft-outdated = Hay que validar de nuevo este borrador: la bola cayó al hoyo a través de una pared o pasó entre paredes que se tocan, y eso ya no es posible.

## Editor

editor = Editor
editor-tip = Toca algo para elegirlo y arrastra para moverlo
testing = Probando tu borrador
back-to-editor = Volver al editor
solved-draft = Con esto queda validado. Ya puedes enviar el puzle.
result-draft = { $strokes ->
    [one] 1 golpe
   *[other] { $strokes } golpes
} · ya puedes enviarlo
proof-unusable = Esa victoria no sirve de validación. Vuelve a jugar el borrador, con menos golpes si es un hoyo.
standing-puzzle = Resuélvelo para poder enviarlo
standing-hole = Emboca para poder enviarlo
standing-proved = Validado y listo para enviar
standing-lab = Un lab: nada que validar
lab-show = Ver focos y ecuaciones
lab-hide = Ocultar focos y ecuaciones
lab-export = SVG
lab-open = Abrir en el lab
lab-equation = Ecuación
lab-foci = { $count ->
    [one] Foco
   *[other] Focos
}
lab-directrices = { $count ->
    [one] Directriz
   *[other] Directrices
}
tray-glass = Vidrio máx.
tray-clearance = Margen
invalid-too-many-kinds = Una bandeja admite hasta { $most } tipos de pieza.
warning-no-piece = Falta un espejo para quien juegue
warning-tee-covered = Hay algo sobre el tee
warning-cup-covered = Hay algo sobre el hoyo
warning-off-fairway = El tee o el hoyo está fuera de la calle
warning-tee-on-cup = El tee está en el hoyo
warning-already-won = Empieza resuelto: mueve un espejo
advice-pending = Buscando un par justo · { $percent }%
advice-unreachable = No se puede llegar al hoyo
advice-intricate = Muy complejo para que el bot lo evalúe
advice-fair = Par { $par } es justo: el bot promedia { $average }
advice-average = El bot promedia { $average }
advice-set-par = Usar par { $par }

add = Añadir
add-mirror = Añadir espejo
turn = Girar
duplicate = Duplicar
delete = Borrar
round-corner = Redondear esquina
remove-corner = Quitar la esquina
inspect = Ajustes de: { $name }
palette-mirrors = Espejos y pozos
palette-obstacles = Obstáculos
palette-pairs = Segundo tee y hoyo
palette-ground = Terreno
palette-things = Pozos y máquinas
palette-curves = Curvas
role-player = Ajustable
role-fixed = Espejo fijo
role-fixed-any = Fijo
role-wood = Madera
tee = Tee
cup = Hoyo
shape-flat = Plano
shape-ellipse = Elipse
shape-arc = Arco
shape-parabola = Parábola
shape-hyperbola = Hipérbola
shape-black-hole = Agujero negro
shape-bowl = Cuenco
shape-block = Bloque
shape-disc = Disco
shape-rail = Banda
shape-sand = Arena
shape-bunker = Búnker
shape-water = Agua
shape-pond = Charca
shape-bumper = Bumper
shape-dune = Duna
shape-lake = Lago
shape-fairway = Calle
shape-island = Isla
shape-ice = Hielo
shape-slope = Cuesta
shape-hill = Loma
shape-boost = Impulsor
shape-tunnel = Túnel
shape-second-fan = Abanico 2
shape-second-beam = Haz 2
shape-windmill = Molino
shape-gate = Barrera

inspector-handles = Tiradores para quien juegue
inspector-numbers = Números
field-centre = Centro
field-vertex = { handle-vertex }
field-corner = Esquina
field-end = Extremo { $number }
field-focus = Foco { $number }
field-size = Semieje mayor
field-middle = Centro, en grados
field-length = Largo
field-longest = Máximo (0: libre)
field-from = Empieza en
field-to = Acaba en
field-width = Ancho
field-height = Alto
field-thickness = Grosor
field-radius = Radio
field-strength = { handle-strength }
field-cross-radius = Segundo radio
field-angle = Ángulo
field-point = Esquina { $number }
field-round = Redondeo { $number }
field-downhill = Bajada, en grados
field-facing = Rumbo extremo { $number }
field-blades = Aspas
field-period = Periodo, en cuadros
field-delay = Retardo, en cuadros
field-slides-to = Va hasta
field-toward = { $number ->
    [1] Dirección
   *[other] Dirección { $number }
}
field-spread = { $number ->
    [1] Apertura
   *[other] Apertura { $number }
}
field-beam = Ancho
shot-single = Una bola
shot-fan = Abanico
shot-all-round = 360°
shot-beam = Haz
bounces = Máx. rebotes
crossings = Máx. cruces
edges = Bordes
edges-walls = Paredes
edges-cylinder = Cilindro
edges-mobius = Möbius
edges-torus = Toro
edges-klein = Klein
theme = Tema
theme-lawn = Parque
theme-lagoon = Laguna
theme-workshop = Taller
theme-garden = Jardín
theme-funfair = Feria
theme-glacier = Glaciar
theme-deep-space = Espacio

details = Detalles
title = Título
author = Autoría
why = Por qué funciona (se ve al resolverlo)
grid = Usar la cuadrícula
grid-note = Sin ella, el paso es de 0,1
export-level = Exportar a RON
copy-draft = Crear copia
copy-draft-done = Esta es la copia
discard = Borrar nivel
discard-title = ¿Borrar este nivel?
discard-note = El borrador «{ $name }» desaparecerá. Los enlaces que enviaste seguirán funcionando.
discard-keep = Conservar
discard-confirm = Borrar del todo

publish = Antes de enviar
publish-go = Crear enlace
publish-anyway = Enviar igualmente
publish-skip = Enviar sin esperar
publish-hole = Tu resultado de { $strokes } va en el enlace: es el que habrá que batir.
publish-unfair = Al bot le parece más justo par { $fair } que { $par }.
audit-running = Buscando atajos…
audit-sound = No se hallaron atajos: todas las victorias que encontró la búsqueda usan tu idea.
audit-partial = No se hallaron atajos, pero el puzle es demasiado complejo para explorarlo entero.
audit-skips = Un atajo: así también se gana, sin uno de tus espejos. Puedes cerrarlo con un candado o un obstáculo.
audit-inexact = Un atajo: así también se gana, aunque las bolas no se reúnen en un foco exacto. Puedes cerrarlo con un candado, un obstáculo o un límite de rebotes menor.
audit-honest = Tus metas se mantienen: piezas { $pieces }, vidrio { $glass }. La búsqueda no pudo batirlas.
audit-slack = La búsqueda batió una meta: piezas { $pieces }, vidrio { $glass }.
audit-adopt = Usar como meta

invalid-number = Eso no es un número.
invalid-magnitude = Ese número es demasiado grande o demasiado pequeño.
invalid-too-little = Eso da una medida de { $found }, y el mínimo es { $limit }. No se cambió nada.
invalid-too-much = Eso da una medida de { $found }, y el máximo es { $limit }. No se cambió nada.
invalid-too-many = Un nivel admite hasta { $most } de ese tipo.
invalid-blank = Hace falta al menos un carácter visible.
invalid-too-long = Es demasiado largo: el máximo es de { $most } caracteres.
invalid-control = Hay un carácter que no se puede mostrar. Escribe una sola línea de texto simple.
invalid-off-board = Eso quedaría fuera del tablero. No se cambió nada.
invalid-overlaps = Los pozos pueden tocarse, pero no superponerse. No se cambió nada.
invalid-crosses-wall = Un pozo atravesaría una pared. No se cambió nada.
invalid-beyond-copies = Eso llegaría más allá de la siguiente copia del tablero. No se cambió nada.
invalid-all-locked = Deja al menos un tirador libre, o haz fija toda la pieza.
invalid-reversed = Una curva debe empezar antes de acabar. No se cambió nada.
invalid-not-whole = Debe ser un número entero. No se cambió nada.
invalid-too-few-corners = Un contorno necesita al menos { $least } esquinas.
invalid-too-many-corners = Los contornos de un hoyo admiten hasta { $most } esquinas en total.
invalid-too-fast = Eso se movería demasiado rápido. Reduce su tamaño o alarga su periodo.
invalid-long-cycle = El ciclo conjunto de las máquinas no puede pasar de un minuto. Prueba periodos como 120, 180 y 240.

keys-add = A  E: Añadir, ajustes
keys-item = Espacio: Otro objeto
keys-handle-edit = K: Otro tirador
keys-shape = T  D: Girar, duplicar
keys-delete = Supr: Borrar
keys-play = Enter: Jugar o enviar
