# What is wrong with a level file or a link. Each follows a colon, and has no full stop.

error-too-large = hay demasiados datos para ser un nivel
error-empty = el archivo está vacío
error-too-deep = hay demasiados paréntesis anidados
error-newer = este nivel es de una versión más reciente: actualiza el juego
error-syntax = error de sintaxis ({ $detail })
error-curly-quote = una comilla tipográfica no puede abrir ni cerrar un texto: escribe una recta (")
error-special-space = hay un espacio de no separación u otro espacio especial: escribe uno normal
error-unicode-minus = hay un signo menos o una raya de Unicode: escribe el guion del teclado (-)
error-decimal-comma = un número lleva coma decimal: escribe un punto, como en 2.5
error-unknown = no se reconoce «{ $found }»; se esperaba uno de estos: { $expected }
error-missing = falta el campo «{ $field }»
error-twice = el campo «{ $field }» aparece dos veces
error-forbidden = el campo «{ $place }» tiene un valor no permitido
error-garbled = el código está cortado o es ilegible
error-invalid = el campo «{ $place }» { $violation }

## Each of these is a $violation

error-number = tiene un número que no es finito, o que es demasiado grande o pequeño
error-range = vale { $found }, pero debe estar entre { $least } y { $most }
error-thin = vale { $found }, un grosor demasiado fino para una pieza
error-too-little = tiene una medida de { $found }, pero el mínimo es { $limit }
error-too-much = tiene una medida de { $found }, pero el máximo es { $limit }
error-blank = no puede estar vacío
error-control = contiene un carácter de control
error-long = es demasiado largo: el máximo es de { $most } caracteres
error-too-many = supera el límite de elementos ({ $most })
error-too-few = tiene muy pocos elementos: el mínimo es { $least }
error-off-board = queda fuera del tablero
error-covered = queda sobre otro elemento ({ $other })
error-on-cup = queda sobre el hoyo
error-round-rail = es una elipse, y solo la arena y el agua pueden serlo: la madera curva va en «banks»
error-out-of-reach = no se puede alcanzar desde «start» con los tiradores libres
error-no-stroke = no es un golpe posible
error-bad-link = contiene un enlace que no se abre
error-reversed = está al revés: el valor menor va primero
error-other-kind = es una figura de distinto tipo que «start»
error-no-handle = no es un tirador de esta figura; se esperaba uno de estos: { $expected }
error-repeated = aparece dos veces en la lista
error-no-length = solo se aplica a «Flat» o «Arc»
error-other-game = pertenece al otro modo de juego
error-unknown-newer = { error-unknown }. Si está bien escrito, este nivel es más reciente: actualiza el juego
error-wrong-shape = no es una figura que esta lista admita; se esperaba una de estas: { $expected }
error-overlaps = se superpone a otro pozo ({ $other }): sus bordes pueden tocarse, pero no cruzarse
error-crosses-wall = atraviesa una pared: el borde de un pozo solo puede tocarla
error-not-whole = debe ser un número entero
error-too-fast = da un movimiento demasiado rápido: reduce la máquina o alarga su periodo
error-long-cycle = hace que el ciclo conjunto de las máquinas pase de { $most } cuadros: usa periodos como 120, 180 y 240
error-off-fairway = queda fuera de la calle
error-too-many-kinds = tiene demasiados tipos de pieza: una bandeja admite hasta { $most }
error-with-tray = debe estar vacío en un puzle con bandeja: las piezas las pone quien juega
error-no-tray = necesita una bandeja («tray»)
error-no-such-point = parte de un punto que no existe: usa un punto dado, el de una pieza o una marca anterior
error-lab = necesita un hoyo, y un lab no lo tiene
