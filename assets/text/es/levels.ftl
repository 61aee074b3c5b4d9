# The words of the built-in levels, by id. A name has at most 15 characters.

## Classic nine

level-opener = Aperitivo
level-hourglass = Reloj de arena
level-back-door = Puerta trasera
level-pinball = Pinball
level-gambit = Gambito
level-island = Isla
level-snail = Caracol
level-four-rooms = Cuatro cuartos
level-long-way-home = El gran rodeo

## Conic nine

level-any-which-way = A ciegas
level-any-which-way-tip = Golpea firme hacia donde sea: la elipse encuentra el hoyo.
level-big-dish = Plato fuerte
level-big-dish-tip = Tira paralelo a la banda larga. El plato hace el resto.
level-silver-lining = Hilo de plata
level-silver-lining-tip = Apunta al único tramo de vidrio: la madera rebota mal.
level-ferry = Ferri
level-ferry-tip = Tira atrás, al punto del plato en línea con el puente.
level-mirage = Espejismo
level-mirage-tip = Apunta al aro del lago, y la bola se desvía hacia el hoyo.
level-wormhole = Pasadizo
level-wormhole-tip = Tira a la boca, entre el hoyo y el aro más lejano.
level-orbit = Órbita
level-orbit-tip = Roza el espejo redondo, y la bola rodea la charca.
level-whisper = Susurro
level-whisper-tip = Roza la pared curva, y la bola la sigue bien pegada.
level-daisy-chain = Eslabones
level-daisy-chain-tip = Rebota de arena en arena: cada búnker está en un foco.

## Workshop nine

level-set-square = Escuadra
level-set-square-tip = Inclina el espejo en la esquina y tira por el carril.
level-two-pins = Dos alfileres
level-two-pins-tip = Pon un foco en el tee y el otro en el hoyo.
level-igloo = Iglú
level-igloo-tip = Desliza el arco hasta que quede frente a la puerta.
level-about-face = De espaldas
level-about-face-tip = Pon el foco en el tee, orienta el plato y tira hacia él.
level-relay = Relevos
level-relay-tip = Un foco en el hueco, otro en el hoyo. Tira al arco fijo.
level-lifeguard = Salvavidas
level-lifeguard-tip = Un foco en el hoyo, otro en la charca. Tira al arco fijo.
level-hairpin = Horquilla
level-hairpin-tip = Curva el arco sobre la charca, y la bola lo seguirá.
level-drawbridge = Puente levadizo
level-drawbridge-tip = Pon un foco en el puente y desliza el arco frente a él.
level-observatory = Observatorio
level-observatory-tip = Enfoca el plato al hoyo desde atrás. Tira paralelo al eje.

## Garden

level-pea-pod = Legumbre
level-pea-pod-tip = Una pared curva se lleva la bola consigo.
level-tulip = Tulipán
level-tulip-tip = Detente al pie del tallo y tira a lo largo de él.
level-wellington = Bota de lluvia
level-wellington-tip = Una cuesta desvía la bola hacia donde apuntan sus flechas.
level-oak-leaf = Hoja de roble
level-oak-leaf-tip = Solo el centro es llano. Los dos lados caen.
level-toadstool = Hongo
level-toadstool-tip = Una loma aparta la bola. Cuanto más lenta, más se desvía.
level-butterfly = Mariposa
level-butterfly-tip = Un cuenco recoge la bola lenta. Salta de ala en ala.
level-cherries = Cerezas
level-cherries-tip = Entra por un extremo del túnel y sal por el otro.
level-carrot-patch = Zanahorias
level-carrot-patch-tip = Cada túnel lleva a otra zanahoria. Ve por el centro.
level-watering-can = Regadera
level-watering-can-tip = Sube por el caño para llegar a la flor.

## Funfair

level-cherry-on-top = La guinda
level-cherry-on-top-tip = Los bumpers devuelven la bola más fuerte. Prueba la guinda.
level-candy-cane = Bastón dulce
level-candy-cane-tip = Las flechas aceleran la bola. Toma la curva sobre ellas.
level-pinwheel = Molinete
level-pinwheel-tip = Mira las aspas y suelta cuando se acerque un hueco.
level-big-top = La gran carpa
level-big-top-tip = Las cortinas cierran el centro, y luego los lados.
level-balloon-dog = Perro de globos
level-balloon-dog-tip = Sigue las flechas, y el bumper te lanza cuello arriba.
level-sitting-duck = Tiro al pato
level-sitting-duck-tip = Rodea el ala y espera a que se abra el cuello.
level-big-wheel = Rueda gigante
level-big-wheel-tip = Tira entre los radios y deja que uno te pase al otro lado.
level-ghost-train = Tren fantasma
level-ghost-train-tip = Los ojos son túneles. Tira al que esté abierto.
level-jack-in-the-box = Caja sorpresa
level-jack-in-the-box-tip = Alinéate con el resorte y pasa junto a la nariz.

## Glacier

level-belly-slide = De panza
level-belly-slide-tip = En el hielo, la bola recorre casi el triple.
level-snowflake = Copo de nieve
level-snowflake-tip = La nieve frena pronto la bola. Las facetas pueden guiarla.
level-iceberg = Iceberg
level-iceberg-tip = Una grieta es agua: cuesta un golpe y no se puede saltar.
level-snow-globe = Globo de nieve
level-snow-globe-tip = Sal por un lado y volverás a entrar por el otro.
level-long-scarf = Bufanda larga
level-long-scarf-tip = Es un solo carril recto, enrollado una y otra vez.
level-timberline = Abeto nevado
level-timberline-tip = Las puntas de las ramas se unen. Trepa de una a otra.
level-due-south = Rumbo al sur
level-due-south-tip = Los extremos también se unen. Aléjate del hoyo.
level-odd-mittens = Guante al revés
level-odd-mittens-tip = Esta costura está torcida: lleva de un puño al otro.
level-spring-thaw = Deshielo
level-spring-thaw-tip = Las costuras cortas se unen rectas; las largas, torcidas.

## Deep Space

level-porthole = Ojo de buey
level-porthole-tip = Un cuenco recoge la bola lenta y desvía la rápida.
level-saturn = Saturno
level-saturn-tip = Los golpes suaves en torno a la roca se juntan en el hoyo.
level-man-in-the-moon = Cara de luna
level-man-in-the-moon-tip = Detente en un cráter, o roza su borde para curvar el tiro.
level-ray-gun = Pistola láser
level-ray-gun-tip = Pasa cerca de un agujero negro y te hará girar.
level-first-contact = Primer contacto
level-first-contact-tip = Tira algo descentrado, y el ojo más cercano desvía la bola.
level-milky-way = Vía Láctea
level-milky-way-tip = Deja que el núcleo te lance de un brazo al otro.
level-beam-me-up = Abducción
level-beam-me-up-tip = La cúpula manda al hoyo toda bola paralela a su eje.
level-spacewalk = Paseo espacial
level-spacewalk-tip = Tras un rebote en el casco, la bola sale por el cuello.
level-starlight = Luz estelar
level-starlight-tip = Rodea el agujero negro hasta el túnel, y recto por el tubo.

## Billiards

level-first-bounce = Primer rebote
level-first-bounce-hint = Gira el espejo hasta que mire justo entre el tee y el hoyo.
level-first-bounce-why = La bola sale de un espejo con el mismo ángulo con que llega.

level-off-the-cushion = A una banda
level-off-the-cushion-hint = La bola también rebota en el borde del tablero. Mándala primero allí.
level-off-the-cushion-why = Los ángulos son iguales en el espejo y de nuevo en el borde, así que la bola esquiva el bloque en zigzag.

level-round-the-corner = A la vuelta
level-round-the-corner-hint = Estos espejos no giran. ¿Cuál manda la bola más allá de la pared y cuál la manda de vuelta?
level-round-the-corner-why = Cada espejo inclinado desvía la bola en ángulo recto, y con dos giros así rodea la pared.

## Ellipses

level-two-points = Dos puntos
level-two-points-hint = Una elipse tiene dos puntos especiales: sus focos. Uno está en el tee. ¿Dónde debería ir el otro?
level-two-points-why = Una elipse manda cada bola de un foco al otro. Todas las trayectorias miden lo mismo, así que las bolas llegan a la vez.

level-glass-slipper = Cenicienta
level-glass-slipper-hint = Esta elipse no se estira. Lleva primero a su lugar el foco sobre el que gira, y luego gírala.
level-glass-slipper-why = Sus focos distan justo lo mismo que el tee y el hoyo, así que puede cubrir los dos a la vez.

level-rock-garden = Jardín de rocas
level-rock-garden-hint = Coloca los dos focos y mira qué queda dentro de la elipse.
level-rock-garden-why = Con los focos en el tee y el hoyo sirve una elipse de cualquier tamaño, siempre que no tenga rocas dentro.

level-looking-glass = Espejito mágico
level-looking-glass-hint = Las bolas dan primero en el espejo plano. Después, ¿de dónde parecen venir?
level-looking-glass-why = Las bolas salen de un espejo plano como si vinieran del reflejo del tee, que está detrás a igual distancia. Ahí va el foco.

level-goldilocks = Ricitos de Oro
level-goldilocks-hint = El tamaño decide por qué lado llegan las bolas. Ni muy pequeña ni muy grande.
level-goldilocks-why = Cualquier tamaño dirige las bolas al hoyo, pero solo uno mediano las cuela entre las rocas.

level-echo = Eco
level-echo-hint = El plato embocaría cualquier bola que viniera del tee. ¿Podrían las bolas volver por donde vinieron?
level-echo-why = Con los dos focos en un mismo punto, una elipse es un círculo. Devuelve cada bola a través del tee, y de ahí al plato.

level-buried-focus = Foco enterrado
level-buried-focus-hint = Un foco está atrapado en la roca. ¿Dónde pondrías un espejo plano para que reflejara el hoyo justo ahí?
level-buried-focus-why = A medio camino entre el foco enterrado y el hoyo, el espejo plano hace de cada uno el reflejo del otro. Las bolas que van a uno llegan al otro.

level-eclipse = Eclipse
level-eclipse-hint = Una elipse puede llevar las bolas al hoyo, pero tiene la roca dentro. ¿Podría la otra devolverlas a tiempo?
level-eclipse-why = El círculo devuelve las bolas a través del tee antes de que lleguen a la roca, y la elipse las lleva todas al hoyo.

## Arcs and cascades

level-catch = Al vuelo
level-catch-hint = Los focos ya están bien. ¿Hacia dónde van las bolas?
level-catch-why = Cada tramo de una elipse manda las bolas de un foco al otro, así que solo necesitas el tramo donde dan.

level-short-measure = Manta corta
level-short-measure-hint = El arco nunca se alarga, pero las bolas se separan al avanzar. Cuidado con la roca a la vuelta.
level-short-measure-why = Más cerca del tee las bolas aún van juntas, así que el mismo arco corto las atrapa todas.

level-odd-pair = Tal para cual
level-odd-pair-hint = ¿Qué abanico necesita más espejo? Mira cuánto recorre cada uno antes de dar en un arco.
level-odd-pair-why = El abanico estrecho llega lejos y se abre, así que necesita el arco largo. El ancho queda atrapado antes de abrirse.

level-keyhole = Cerradura
level-keyhole-hint = Todas las bolas se cruzan en un punto. Para el segundo arco, ese punto es como un tee.
level-keyhole-why = Los dos arcos comparten un foco: el primero reúne allí las bolas y el segundo las manda al hoyo.

level-way-out = Escapatoria
level-way-out-hint = Parte de este espejo ayuda y parte estorba. Sigue una bola más allá del segundo foco.
level-way-out-why = El espejo reúne las bolas en el foco compartido. Cualquier tramo justo detrás de ese punto solo las encerraría.

level-three-doors = Tres puertas
level-three-doors-hint = Mira qué hay tras cada puerta. Luego lleva los dos focos sueltos a la que deje espacio para un arco.
level-three-doors-why = Un foco compartido puede estar en cualquier parte. En una puerta, deja pasar todo el abanico por donde es más estrecho.

level-hat-trick = Triplete
level-hat-trick-hint = Une los dos huecos. Luego mira cómo el tamaño de tu arco cambia la dirección con que las bolas salen del segundo.
level-hat-trick-why = Cada arco parte del foco donde acabó el anterior. El tamaño del arco central dirige las bolas al tercero.

level-about-turn = Marcha atrás
level-about-turn-hint = Solo un abanico se puede dirigir por el hueco. ¿Qué arco podría hacer volver al otro?
level-about-turn-why = El arco circular tiene los dos focos en el tee, así que devuelve sus bolas a través del tee. Desde ahí siguen a las demás.

## Parabolas and hyperbolas

level-headlamp = Linterna
level-headlamp-hint = El plato del hoyo espera un haz recto. ¿Dónde iría la bombilla en el otro?
level-headlamp-why = Las bolas que parten del foco de una parábola salen paralelas, y otra parábola de cara a ese haz las manda todas a su foco.

level-letterbox = Buzón
level-letterbox-hint = Primero orienta el haz. Luego mira qué le pasa cuando el plato se acerca al tee.
level-letterbox-why = Cuanto más cerca de su foco está una parábola, antes atrapa el abanico y más estrecho es el haz que forma.

level-corner-shot = Tiro de esquina
level-corner-shot-hint = Los platos no pueden mirarse de frente. ¿Hacia dónde mira el fijo?
level-corner-shot-why = Dos bordes en ángulo recto devuelven un haz paralelo a como llegó, así que los dos platos miran hacia el mismo lado.

level-back-of-the-spoon = La cuchara
level-back-of-the-spoon-hint = Los dos arcos quieren bolas que vengan de la roca. Un espejo tiene dos caras.
level-back-of-the-spoon-why = Un haz que da en el dorso de una parábola se abre como si viniera del foco, y los arcos hacen el resto.

level-change-of-plan = Plan B
level-change-of-plan-hint = Un foco ya está en el hoyo. ¿Adónde manda las bolas la cúpula?
level-change-of-plan-why = Una hipérbola tiene dos focos. Las bolas que van hacia el de detrás del espejo rebotan hacia el de delante.

level-ghost-tee = Tee fantasma
level-ghost-tee-hint = Los dos arcos esperan bolas de un punto donde no hay tee. ¿Hacia dónde debe curvarse tu espejo?
level-ghost-tee-why = Las bolas de un foco de una hipérbola salen como si vinieran del otro. Curvada en torno al tee, estrecha el abanico a la medida de los arcos.

level-stand-ins = Suplentes
level-stand-ins-hint = La cúpula solo lleva bolas de roca a roca. ¿Qué roca puede hacer de tee y cuál de hoyo?
level-stand-ins-why = Una hipérbola hace que las bolas parezcan venir de una roca. La cúpula las dirige a la otra roca, y la segunda hipérbola las desvía al hoyo.

level-switchback = Zigzag
level-switchback-hint = Piensa hacia atrás desde el hoyo. El plato que forma el haz no tiene por qué tener su foco en el tee.
level-switchback-why = La hipérbola finge un tee en la roca, una parábola convierte ese abanico en haz, y tras dos rebotes llega paralelo al último plato.

## Telescopes

level-newtonian = Newtoniano
level-newtonian-hint = El plato grande dirige todas las bolas a un punto. Atrápalas antes y sácalas por el costado.
level-newtonian-why = Un espejo plano traslada un foco sin emborronarlo. Por eso el telescopio de Newton, de 1668, tenía el ocular a un lado.

level-cassegrain = Cassegrain
level-cassegrain-hint = ¿Adónde manda las bolas el plato grande? Comparte ese punto y ajusta el tamaño del espejo pequeño para atraparlas todas.
level-cassegrain-why = Las bolas que van a un foco de una hipérbola se desvían al otro, aquí tras el plato: un Cassegrain, la familia del Hubble.

level-wolter = Wolter
level-wolter-hint = Apunta la pared suelta adonde apunta la fija, más allá del hoyo. Luego cierra el embudo, con el hoyo dentro.
level-wolter-why = Dos rebotes rasantes, en parábola e hipérbola, enfocan rayos X que un plato absorbería: los espejos Wolter del observatorio Chandra.

level-gregorian = Gregoriano
level-gregorian-hint = Primero atrapa todo el haz con el plato. Luego comparte su foco y deja que las bolas se crucen antes de llegar al arco.
level-gregorian-why = Una elipse lleva las bolas del foco del plato a su otro foco: un gregoriano, desplazado a un lado como el telescopio de Green Bank.

level-mirascope = Mirascopio
level-mirascope-hint = Cierra la ostra. Cada espejo va enfrente de su foco, no junto a él.
level-mirascope-why = La tapa forma un haz y la base lo vuelve a reunir. Así logra un mirascopio que una moneda de su interior parezca flotar en la abertura.

level-mersenne = Mersenne
level-mersenne-hint = Comparte el foco del plato grande. ¿Antes o después de él? Solo un lado alinea el haz con la rendija.
level-mersenne-why = Dos parábolas con un mismo foco convierten un haz ancho en uno estrecho: el telescopio que Marin Mersenne describió en 1636.

level-beam-turner = Desvío
level-beam-turner-hint = Un haz sigue la recta que va del vértice al foco. Dirige uno por el canal y pon el último espejo de cara a él.
level-beam-turner-why = Dos parábolas que comparten foco se pasan un haz miren hacia donde miren, como los pares de espejos fuera de eje en los montajes láser.

level-fresnel-lighthouse = Faro de Fresnel
level-fresnel-lighthouse-hint = Apunta cada tira en contra de la torre, un escalón detrás de su vecina interior. Luego reúne el haz.
level-fresnel-lighthouse-why = Las tiras que comparten foco y eje forman un solo haz, aunque estén escalonadas: la idea de los anillos de la lente de Fresnel.

## Black holes

level-slingshot = Honda
level-slingshot-hint = Un agujero negro desvía la bola hacia su centro. Cuanto más cerca pasa, más cerrado es el giro.
level-slingshot-why = Dentro del borde, la bola siguió una parábola con el agujero negro en su foco: las órbitas también son cónicas.

level-gather-round = Todas a una
level-gather-round-hint = Un cuenco reúne un haz en su borde, no en su centro. ¿Qué lado debería tocar el hoyo?
level-gather-round-why = Un cuenco lleva todas las bolas de un haz a un punto: el lado opuesto de su borde, justo delante de su centro.

level-u-turn = Media vuelta
level-u-turn-hint = Con fuerza 1, un agujero negro devuelve un haz en sentido contrario, por el otro lado de su centro.
level-u-turn-why = Con fuerza 1, cada órbita es media elipse, así que el haz vuelve tan paralelo como llegó.

level-opposites = Polos opuestos
level-opposites-hint = El espejo dirige todas las bolas a la roca. Un agujero negro las manda al punto opuesto, al otro lado de su centro.
level-opposites-why = Las bolas que van hacia un punto vuelven al opuesto, así que el centro va a medio camino entre la roca y el hoyo.

level-underpass = Subterráneo
level-underpass-hint = En un pozo, las bolas pasan bajo las paredes. Y un cuenco también funciona a la inversa: un abanico que parte de su borde sale como haz.
level-underpass-why = El cuenco pasó el abanico bajo la pared y lo soltó como un haz, que el plato reunió en su foco.

level-paperclip = Clip
level-paperclip-hint = El haz solo debe moverse un poco hacia el hoyo, y cada media vuelta es un paso largo. Prueba a pasarte primero.
level-paperclip-why = Cada media vuelta desplaza el haz el doble de su distancia al centro. Un paso largo de ida y otro menor de vuelta dejaron un paso corto.

level-jailbreak = La gran fuga
level-jailbreak-hint = ¿Dónde se cruzan las trayectorias tras un rebote? Un cuenco podría sacar de ahí las bolas, si asomara por debajo del cascarón.
level-jailbreak-why = Una elipse llevó las bolas a su foco vacío, dos cuencos las pasaron al otro foco vacío, y un rebote hizo el resto.

level-evil-twin = Gemelo malvado
level-evil-twin-hint = Los focos están demasiado separados para el tee y el hoyo. Dale uno al hoyo. ¿Pueden las bolas parecer venir del otro?
level-evil-twin-why = Las bolas del tee salen de un agujero negro como si vinieran del punto opuesto, y ese punto era el foco lejano del arco.

level-second-helping = Repetir plato
level-second-helping-hint = Solo hay un plato, pero nada impide que una bola lo use más de una vez. ¿Adónde las mandaría la segunda?
level-second-helping-why = El agujero negro devolvió el haz a su propio plato, que lo dirigió al tee. La hipérbola lo desvió de ese foco al otro.

level-lift-off = Despegue
level-lift-off-hint = Pon un foco de la elipse en el hoyo. La cúpula dirige los haces a la roca: ¿qué podría mandarlos al otro foco?
level-lift-off-why = El cuenco formó haces, la cúpula los dirigió a la roca y el agujero negro los mandó al punto opuesto: un foco de la elipse.

## Wrapped worlds

level-next-door = Vecinos
level-next-door-hint = La pared tiene otro lado. Busca el hoyo más allá de la costura.
level-next-door-why = La copia del hoyo es el hoyo, así que una elipse que pasa por detrás del tubo une dos puntos que la pared separa.

level-barber-pole = Serpentina
level-barber-pole-hint = El plato alejado del tee no gira. Lanza un haz con su misma inclinación y mira adónde va.
level-barber-pole-why = Una costura no desvía un haz. Este se enrolla en el tubo con la misma inclinación, y así llega por el eje del plato.

level-tight-fit = Por un pelo
level-tight-fit-hint = Hay cuatro hoyos al alcance. ¿Con cuál evita la elipse tocar sus propias copias?
level-tight-fit-why = Cuanto más separados sus focos, más delgada es una elipse. Esta solo cabe en el toro con el hoyo más lejano.

level-other-lane = El otro carril
level-other-lane-hint = Sigue el haz al cruzar la costura. ¿Por dónde vuelve y hacia dónde se inclina?
level-other-lane-why = La torsión voltea el tablero, así que los dos carriles son uno, y un haz vuelve con la inclinación opuesta.

level-two-ways-home = Dos caminos
level-two-ways-home-hint = Una roca tapa el hoyo en este tablero. Los dos arcos no tienen por qué elegir la misma copia.
level-two-ways-home-why = Un abanico salió por la costura recta y el otro por la torcida. En una botella de Klein, los dos caminos llevan al mismo hoyo.

level-periscope = Periscopio
level-periscope-hint = Ningún plato gira, y no están alineados. Un periscopio necesita dos espejos. ¿Cuántos ves?
level-periscope-why = El espejo plano es paralelo a su propia copia. El haz le da por delante, luego por detrás, y sigue con su dirección inicial.

level-decoy = Señuelo
level-decoy-hint = El arco solo puede apuntar al lado tapado del hoyo. Una hipérbola desvía las bolas de un foco al otro, y hoyos hay de sobra.
level-decoy-why = Los dos focos de la hipérbola están en el hoyo. Las bolas que van a una copia se desvían a la otra y entran por el lado abierto.

level-second-serve = Segundo saque
level-second-serve-hint = Los focos del arco largo están a una distancia fija. ¿Qué dos puntos están justo a esa distancia?
level-second-serve-why = El arco largo hace que las bolas rodeen el toro y pasen de nuevo por el tee, con otro rumbo que las lleva al arco corto.

level-both-sides = Cara y cruz
level-both-sides-hint = Al abanico le iría mejor huir de la roca. ¿Qué le hace a un haz una vuelta por esta cinta, y con qué se encontraría?
level-both-sides-why = La parábola forma un haz, la torsión lo invierte y el dorso de la misma parábola lo abre como si viniera del tee.

level-grand-tour = Vuelta al mundo
level-grand-tour-hint = El haz nunca pasa por el hoyo. Síguelo por las costuras: ¿dónde podría dar la vuelta hacia un carril que sí pase?
level-grand-tour-why = El cuenco forma un haz, la torsión lo invierte y el agujero negro lo devuelve alrededor de la botella por el carril del hoyo.

## Constructions

level-clean-slate = Hoja en blanco
level-clean-slate-hint = Lleva el arco de la bandeja a la luz. Luego pon un foco en el tee y el otro en el hoyo.
level-clean-slate-why = Un arco manda cada bola de un foco al otro. Cerca del tee el abanico es estrecho, así que basta menos vidrio.

level-halfway-house = A medio camino
level-halfway-house-hint = El hueco está justo a medio camino del tee al hoyo. Marca ese punto medio y haz que los dos arcos lo compartan como foco.
level-halfway-house-why = Un abanico entero cabe por un hueco si en él hay un foco. El siguiente arco toma el relevo desde ese mismo punto.

level-treasure-map = Mapa del tesoro
level-treasure-map-hint = Las rectas entre postes opuestos se cortan en el hueco. Después, apunta a la imagen del hoyo en la pared larga de al lado.
level-treasure-map-why = Una bola que va hacia la imagen del hoyo en una pared rebota en esa pared y entra en el hoyo real.

level-hand-mirror = Espejo de mano
level-hand-mirror-hint = Pon un plano desde donde se vea el interior del rincón, y marca la imagen del hoyo en ese plano.
level-hand-mirror-why = Una imagen sigue a su espejo, así que puedes mover el plano sin perder exactitud. ¿Dónde es más estrecha la luz?

level-hand-me-down = De segunda mano
level-hand-me-down-hint = Haz pasar el abanico por cualquier punto más cerca del hoyo, y atrápalo allí con un segundo arco que vea el hoyo.
level-hand-me-down-why = El viejo plato reúne cualquier haz paralelo a su eje, sin gastar tu vidrio. Una pared desvía un haz, pero sigue siendo un haz.

level-one-dish = Plato único
level-one-dish-hint = Solo hay una parábola, así que debe atrapar los dos haces. Hazlos pasar por un hoyo, y manda uno de ellos de ahí al otro.
level-one-dish-why = Una bola pasa por encima de un hoyo que no es el suyo. ¿Podría la propia parábola apuntar a un hoyo?

level-cornered = Acorralado
level-cornered-hint = Pasa el abanico a un segundo arco tras la caja, y apunta ese arco a la imagen del hoyo en la pared larga de al lado.
level-cornered-why = Una marca puede salir de otra marca. La imagen de una imagen hace rebotar en dos paredes seguidas, y las paredes son gratis.

level-not-a-pane = Ni un vidrio
level-not-a-pane-hint = Rodea la roca con dos arcos que compartan un foco junto a ella.
level-not-a-pane-why = Un cuenco con el tee en su borde forma un haz, y otro lo reúne. Ninguno es de vidrio.

level-round-the-back = Por detrás
level-round-the-back-hint = Solo la costura une las mitades. Deja que el abanico la cruce y mira de dónde parecen venir entonces las bolas.
level-round-the-back-why = Tras una costura, las bolas vienen de una copia del tee. Cuanto más cerca de la costura las atrapes, menos vidrio hará falta.

level-crossed-wires = Cables cruzados
level-crossed-wires-hint = Cada abanico se reúne en el hoyo equivocado. Déjalo pasar y trata ese hoyo como un tee.
level-crossed-wires-why = Una hipérbola desvía las bolas que van a cualquiera de sus focos hacia el otro, y tiene dos caras.

level-two-needles = Dos agujas
level-two-needles-hint = El primer hueco está a un cuarto del camino del tee al hoyo. Busca la mitad, y la mitad de la mitad.
level-two-needles-why = Justo después de un foco, la luz es fina. Si la atrapas ahí, puede pasar por un hueco sin foco.

level-double-bill = Dos por uno
level-double-bill-hint = Una parábola reúne un haz en su foco. Dale a cada haz la suya, detrás de su hoyo.
level-double-bill-why = Un cuenco reúne cualquier haz en su borde, justo delante de su centro, venga de donde venga.

level-rain-barrel = Aljibe
level-rain-barrel-hint = El hueco está en una diagonal del tablero y en la recta que va del tee al hoyo. Rodea la repisa para llegar a él.
level-rain-barrel-why = Todo punto tiene imagen, y un hueco también. Aquí una pared podría sustituir a un espejo.

level-boomerang = Bumerán
level-boomerang-hint = Reúne el haz en un punto más allá de la pared, y que un arco lo lleve desde ahí.
level-boomerang-why = Un agujero negro devuelve un haz en sentido contrario, por el otro lado de su centro. Sigue siendo un haz.

level-far-side = Cara oculta
level-far-side-hint = Las bolas salen como si vinieran del punto opuesto al tee. Tee, centro y hoyo forman un ángulo recto: usa una imagen.
level-far-side-why = Un agujero negro cambia cada punto por su opuesto. El hoyo también tiene el suyo, y las bolas pueden cruzar dos veces.

level-two-way-street = Doble sentido
level-two-way-street-hint = Los dos abanicos deben pasar por el hueco, a medio camino entre un tee y su hoyo. Dale a cada uno un arco antes y otro después.
level-two-way-street-why = La luz recorre una elipse en ambos sentidos. En el plano que tiene al lado, cada tee se ve igual que el hoyo del otro.

## Daily holes

level-endless = Sin fin
level-daily-meander = Meandro
level-daily-horseshoe = Herradura
level-daily-hairpin = Curva cerrada
level-daily-herringbone = Espiga
level-daily-citadel = Ciudadela
level-daily-lagoon = Laguna
level-daily-lily-pads = Nenúfares
level-daily-causeway = Pasarela
level-daily-canal-locks = Esclusas
level-daily-amphitheatre = Anfiteatro
level-daily-hillside = Ladera
level-daily-molehill = Topera
level-daily-dodgems = Autos de choque
level-daily-turnstile = Torniquete
level-daily-thin-ice = Hielo fino
level-daily-stardust = Polvo estelar

## Daily puzzles

level-daily-handover = De mano en mano
level-daily-handover-hint = Primero haz pasar las bolas por la puerta. Luego mira hacia dónde salen.
level-daily-handover-why = Los arcos comparten un foco en la puerta, y cada uno está justo por donde van las bolas.

level-daily-daisy-chain = En cadena
level-daily-daisy-chain-hint = Cada arco lleva las bolas de uno de sus focos al otro. ¿Cuál debe ir primero?
level-daily-daisy-chain-why = De foco en foco: cada arco empieza donde acaba el anterior.

level-daily-wishbone = Bifurcación
level-daily-wishbone-hint = Cada abanico necesita su propio arco. El tamaño de un arco decide por dónde cruzan la pared sus bolas.
level-daily-wishbone-why = Hay elipses de todos los tamaños con estos focos, así que cada abanico puede llegar por su propio camino.

level-daily-crease = Pliegue
level-daily-crease-hint = Los dos arcos no tienen por qué compartir foco. ¿Qué hace el espejo plano con las bolas que van a un punto detrás de él?
level-daily-crease-why = Las bolas que van a un punto detrás de un espejo plano se juntan en su reflejo, por delante.

level-daily-ricochet = Carambola
level-daily-ricochet-hint = Ningún plato gira. ¿Cuál forma un haz que el otro pueda atrapar tras rebotar en el borde?
level-daily-ricochet-why = Un haz sigue siendo un haz tras un rebote plano, y una parábola reúne cualquier haz paralelo a su eje.

level-daily-two-lanes = Dos carriles
level-daily-two-lanes-hint = Alinea los dos haces con el eje de los platos fijos. Luego acerca o aleja cada vértice hasta dar con una puerta.
level-daily-two-lanes-why = Un vértice fija la dirección de su haz, y su distancia al foco fija el carril.

level-daily-boomerang = Ida y vuelta
level-daily-boomerang-hint = Las bolas salen hacia el lado equivocado. ¿Qué hace un círculo con las bolas que parten de su centro?
level-daily-boomerang-why = Un círculo devuelve las bolas a través de su centro, como si el tee las hubiera lanzado al revés.

level-daily-funnel = Embudo
level-daily-funnel-hint = El haz no pasa por el hoyo. Reúnelo donde el arco pueda tomar el relevo.
level-daily-funnel-why = La parábola reúne el haz en su foco, y desde ahí la elipse lo lleva al hoyo.

level-daily-mirage = Ilusión óptica
level-daily-mirage-hint = El arco quiere bolas de un punto donde no hay tee. Haz que parezcan venir de ahí, y luego atrápalas.
level-daily-mirage-why = Las bolas de un foco de una hipérbola parecen venir del otro, y el arco no nota la diferencia.

level-daily-interception = Intercepción
level-daily-interception-hint = El arco solo puede dirigir las bolas a la roca. Déjalo, y desvíalas antes de que lleguen.
level-daily-interception-why = Las bolas que van a un foco de una hipérbola se desvían al otro.

## The community catalogue

level-community-cheer-up = ¡Ánimo!
level-community-cheer-up-hint = Convierte esa mueca en sonrisa, y cuida su anchura.
level-community-cheer-up-why = Un haz que cae recto en una parábola se cruza en el foco, rebota otra vez y sale como haz, aquí hacia la otra ceja.
level-community-rainy-day = Día de lluvia
level-community-set-sail = A toda vela
level-community-set-sail-hint = La vela es un flanco de una parábola. Iza su foco a lo alto del mástil y oriéntala al haz que sale del casco.
level-community-set-sail-why = Cada tramo de una parábola manda al foco un haz paralelo a su eje, incluso un flanco lejos del vértice que las bolas apenas rozan.
level-community-rainbow = Arcoíris
level-community-open-wide = Abre la boca
level-community-open-wide-hint = Sigue las bolas durante dos rebotes dentro del pez. La boca va donde se dirigen después.
level-community-open-wide-why = Dos rebotes en una elipse devuelven cada bola a través del tee, en un abanico más estrecho y cercano al eje. Cabe por una boca pequeña.
level-community-tee-time = La hora del tee
level-community-fat-cat = Gato gordo
level-community-fat-cat-tip = La panza redonda aparta la bola. Rodéala.
level-community-sausage-dog = Perro salchicha
level-community-sausage-dog-tip = Sal por la derecha y vuelve a entrar por la izquierda.
level-community-blowhole = ¡Ballena!
level-community-blowhole-tip = Tira al orificio del lomo y súbete al chorro.
level-community-lemonade = Limonada
level-community-lemonade-tip = Deslízate por los cubitos, y un sorbo hace el resto.
level-community-air-guitar = Guitarreo
level-community-air-guitar-tip = La boca de la guitarra atrae. Rodéala y sube por el mástil.
level-community-tin-robot = Robot de lata
level-community-tin-robot-tip = Espera al engranaje y cuélate junto a la mandíbula móvil.

## Courses and stages

course-classic = Campo clásico
course-classic-about = Bandas, arena y agua
course-conic = Campo cónico
course-conic-about = Curvas que reúnen tiros
course-workshop = Campo taller
course-workshop-about = Ajusta un espejo y golpea
course-garden = Jardín
course-garden-about = Cuestas, lomas y túneles
course-funfair = Feria
course-funfair-about = Molinos, barreras y bumpers
course-glacier = Glaciar
course-glacier-about = Hielo y bordes unidos
course-deep-space = Espacio
course-deep-space-about = Cuencos y agujeros negros
stage-billiards = Billar
stage-ellipses = Elipses
stage-arcs = Arcos y cascadas
stage-open-curves = Parábolas e hipérbolas
stage-telescopes = Telescopios
stage-black-holes = Agujeros negros
stage-wrapped-worlds = Mundos cosidos
stage-constructions = Construcciones
