# The words of the built-in levels, by id. A name has at most 15 characters.

## Classic nine

level-opener = Mise en jambes
level-hourglass = Sablier
level-back-door = Porte dérobée
level-pinball = Flipper
level-gambit = Gambit
level-island = L’île
level-snail = Escargot
level-four-rooms = Quatre-pièces
level-long-way-home = Le grand détour

## Conic nine

level-any-which-way = Tous azimuts
level-any-which-way-tip = Tire fort, où tu veux : l’ellipse trouve le trou.
level-big-dish = Grande antenne
level-big-dish-tip = Longe la grande bande : le réflecteur fait le reste.
level-silver-lining = Vif-argent
level-silver-lining-tip = Vise le seul pan de verre : le bois gâche le rebond.
level-ferry = Le bac
level-ferry-tip = Tire en arrière dans le réflecteur, dans l’axe du pont.
level-mirage = Mirage
level-mirage-tip = Vise l’anneau dans le lac : la balle file vers le trou.
level-wormhole = Trou de ver
level-wormhole-tip = Vise le goulet, entre le trou et l’anneau le plus loin.
level-orbit = Orbite
level-orbit-tip = Frôle le miroir rond : la balle fait le tour de la mare.
level-whisper = Murmure
level-whisper-tip = Frôle le mur courbe : la balle le longe dans le virage.
level-daisy-chain = Guirlande
level-daisy-chain-tip = Rebondis de bunker en bunker : chacun est sur un foyer.

## Workshop nine

level-set-square = Équerre
level-set-square-tip = Mets le miroir en biais dans le coin, puis suis l’allée.
level-two-pins = Deux punaises
level-two-pins-tip = Pose un foyer sur le départ et l’autre sur le trou.
level-igloo = Igloo
level-igloo-tip = Fais coulisser l’arc jusqu’en face de l’entrée.
level-about-face = Volte-face
level-about-face-tip = Foyer sur le départ, oriente le réflecteur et tire dedans.
level-relay = Relais
level-relay-tip = Un foyer dans la brèche, un sur le trou. Vise l’arc fixe.
level-lifeguard = Sauvetage
level-lifeguard-tip = Un foyer sur le trou, un dans la mare. Vise l’arc fixe.
level-hairpin = Épingle
level-hairpin-tip = Courbe l’arc au-dessus de la mare : la balle le suivra.
level-drawbridge = Pont-levis
level-drawbridge-tip = Pose un foyer sur le pont, et fais coulisser l’arc en face.
level-observatory = Observatoire
level-observatory-tip = Réflecteur derrière le trou, foyer dessus. Suis son axe.

## Garden

level-pea-pod = Petits pois
level-pea-pod-tip = Un mur courbe guide la balle dans le virage.
level-tulip = Tulipe
level-tulip-tip = Arrête-toi au pied de la tige, puis tire vers la fleur.
level-wellington = Botte secrète
level-wellington-tip = Une pente dévie la balle dans le sens de ses flèches.
level-oak-leaf = Chêne
level-oak-leaf-tip = Seul le milieu est plat. Les deux côtés sont en pente.
level-toadstool = Champignon
level-toadstool-tip = Une butte repousse la balle, surtout si elle est lente.
level-butterfly = Papillon
level-butterfly-tip = Une cuvette retient une balle lente. Va d’aile en aile.
level-cherries = Cerises
level-cherries-tip = Entre par un bout du tunnel et ressors par l’autre.
level-carrot-patch = Potager
level-carrot-patch-tip = Chaque tunnel mène à la carotte suivante. Reste au milieu.
level-watering-can = Arrosoir
level-watering-can-tip = Remonte le bec pour atteindre la fleur.

## Funfair

level-cherry-on-top = Cornet de glace
level-cherry-on-top-tip = Les bumpers renvoient la balle plus fort. Vise la cerise.
level-candy-cane = Sucre d’orge
level-candy-cane-tip = Les flèches accélèrent la balle. Suis-les dans le virage.
level-pinwheel = Moulinet
level-pinwheel-tip = Observe les ailes, et relâche quand un vide approche.
level-big-top = Chapiteau
level-big-top-tip = Les rideaux ferment le milieu, puis les côtés.
level-balloon-dog = Chien ballon
level-balloon-dog-tip = Prends les flèches : le bumper t’envoie en haut du cou.
level-sitting-duck = Coin-coin
level-sitting-duck-tip = Contourne l’aile, puis attends que le cou s’ouvre.
level-big-wheel = Grande roue
level-big-wheel-tip = Tire entre les rayons, et laisse l’un d’eux te pousser.
level-ghost-train = Train fantôme
level-ghost-train-tip = Les yeux sont des tunnels. Vise celui qui est ouvert.
level-jack-in-the-box = Diable en boîte
level-jack-in-the-box-tip = Place-toi dans l’axe du ressort, puis évite le nez.

## Glacier

level-belly-slide = À plat ventre
level-belly-slide-tip = Sur la glace, la balle va presque trois fois plus loin.
level-snowflake = Flocon
level-snowflake-tip = La neige freine vite la balle. Les facettes la guident.
level-iceberg = Iceberg
level-iceberg-tip = Une fissure, c’est de l’eau : +1 coup, et pas de saut.
level-snow-globe = Boule à neige
level-snow-globe-tip = Sors d’un côté, et tu reviens par l’autre.
level-long-scarf = Cache-nez
level-long-scarf-tip = C’est un seul couloir droit, enroulé plusieurs fois.
level-timberline = Mon beau sapin
level-timberline-tip = Les bouts des branches sont reliés. Grimpe-les une à une.
level-due-south = Plein sud
level-due-south-tip = Les bouts sont reliés aussi. Tourne le dos au trou.
level-odd-mittens = Moufles
level-odd-mittens-tip = Cette couture est tordue : elle relie les deux poignets.
level-spring-thaw = Dégel
level-spring-thaw-tip = Les coutures courtes sont droites, les longues tordues.

## Deep Space

level-porthole = Hublot
level-porthole-tip = Une cuvette retient une balle lente et dévie une rapide.
level-saturn = Saturne
level-saturn-tip = Les putts doux autour du rocher se rejoignent tous au trou.
level-man-in-the-moon = Clair de lune
level-man-in-the-moon-tip = Arrête-toi dans un cratère, ou frôle-le pour dévier.
level-ray-gun = Pistolet laser
level-ray-gun-tip = Passe près d’un trou noir : il te fait virer.
level-first-contact = Premier contact
level-first-contact-tip = Tire un peu de côté : l’œil le plus proche dévie la balle.
level-milky-way = Voie lactée
level-milky-way-tip = Laisse le noyau te lancer d’un bras dans l’autre.
level-beam-me-up = Soucoupe
level-beam-me-up-tip = Le dôme envoie au trou toute balle parallèle à son axe.
level-spacewalk = Scaphandre
level-spacewalk-tip = Un rebond sur le casque fait sortir la balle par le col.
level-starlight = Belle étoile
level-starlight-tip = Catapulte-toi dans le tunnel, puis file droit dans le tube.

## Billiards

level-first-bounce = Premier rebond
level-first-bounce-hint = Fais pivoter le miroir pour qu’il regarde juste entre le départ et le trou.
level-first-bounce-why = Une balle quitte un miroir sous le même angle qu’à son arrivée.

level-off-the-cushion = Par la bande
level-off-the-cushion-hint = Le bord du plateau fait aussi rebondir la balle. Envoie-la d’abord là.
level-off-the-cushion-why = Les angles sont égaux sur le miroir, puis sur le bord : la balle contourne le bloc en zigzag.

level-round-the-corner = Au tournant
level-round-the-corner-hint = Ces miroirs ne pivotent pas. Lequel envoie la balle au-delà du mur, et lequel la ramène ?
level-round-the-corner-why = Chaque miroir en biais dévie la balle à angle droit, et deux de ces virages lui font contourner le mur.

## Ellipses

level-two-points = Deux points
level-two-points-hint = Une ellipse a deux points particuliers, ses foyers. L’un est sur le départ. Où doit être l’autre ?
level-two-points-why = Une ellipse envoie chaque balle d’un foyer à l’autre. Tous les trajets ont la même longueur, donc les balles arrivent ensemble.

level-glass-slipper = Cendrillon
level-glass-slipper-hint = Cette ellipse ne s’étire pas. Place d’abord le foyer autour duquel elle tourne, puis fais-la pivoter.
level-glass-slipper-why = Ses foyers sont exactement aussi écartés que le départ et le trou : elle peut couvrir les deux à la fois.

level-rock-garden = Rocaille
level-rock-garden-hint = Place les deux foyers, puis regarde ce qui reste dans l’ellipse.
level-rock-garden-why = Avec ses foyers sur le départ et le trou, une ellipse de toute taille convient, tant qu’elle ne contient aucun rocher.

level-looking-glass = Mon beau miroir
level-looking-glass-hint = Les balles touchent d’abord le miroir plan. D’où semblent-elles venir ensuite ?
level-looking-glass-why = Les balles quittent un miroir plan comme si elles venaient de l’image du départ, à égale distance derrière. C’est la place du foyer.

level-goldilocks = Boucle d’or
level-goldilocks-hint = La taille décide du côté par lequel les balles arrivent. Ni trop petite, ni trop grande.
level-goldilocks-why = Toutes les tailles dirigent les balles vers le trou, mais seule une taille moyenne les fait passer entre les rochers.

level-echo = Écho
level-echo-hint = Le réflecteur rentrerait toute balle venue du départ. Les balles pourraient-elles rebrousser chemin ?
level-echo-why = Une ellipse aux foyers confondus est un cercle. Il renvoie chaque balle par le départ, puis vers le réflecteur.

level-buried-focus = Foyer enfoui
level-buried-focus-hint = Un foyer est pris dans le rocher. Où placer un miroir plan pour qu’il montre le trou à cet endroit précis ?
level-buried-focus-why = À mi-chemin du foyer enfoui et du trou, le miroir plan fait de chacun l’image de l’autre. Les balles qui visent l’un atteignent l’autre.

level-eclipse = Éclipse
level-eclipse-hint = Une ellipse peut mener les balles au trou, mais le rocher est dedans. L’autre pourrait-elle les renvoyer à temps ?
level-eclipse-why = Le cercle renvoie les balles par le départ avant qu’elles touchent le rocher, et l’ellipse les mène toutes au trou.

## Arcs and cascades

level-catch = Attrape !
level-catch-hint = Les foyers sont déjà en place. De quel côté vont les balles ?
level-catch-why = Chaque morceau d’ellipse envoie les balles d’un foyer à l’autre : il suffit du morceau qu’elles touchent.

level-short-measure = Un peu court
level-short-measure-hint = L’arc ne s’allonge jamais, mais les balles s’écartent en chemin. Attention au rocher au retour.
level-short-measure-why = Près du départ, les balles sont encore groupées : le même petit arc les attrape toutes.

level-odd-pair = Dépareillés
level-odd-pair-hint = Quel éventail demande le plus de miroir ? Regarde la distance que chacun parcourt avant de toucher un arc.
level-odd-pair-why = L’éventail étroit va loin et s’élargit : il lui faut le grand arc. Le large est attrapé avant de s’étaler.

level-keyhole = Trou de serrure
level-keyhole-hint = Les balles se croisent toutes en un point. Pour le second arc, ce point vaut un départ.
level-keyhole-why = Les deux arcs ont un foyer commun : le premier y concentre les balles, et le second les envoie au trou.

level-way-out = Issue
level-way-out-hint = Une partie de ce miroir aide, une autre gêne. Suis une balle au-delà du second foyer.
level-way-out-why = L’arc concentre les balles au foyer commun. Tout miroir juste après ce point ne ferait que les enfermer.

level-three-doors = Trois portes
level-three-doors-hint = Regarde derrière chaque porte. Puis amène les deux foyers libres à celle qui laisse la place pour un arc.
level-three-doors-why = Un foyer commun peut être n’importe où. Dans une porte, il fait passer tout l’éventail là où il est le plus étroit.

level-hat-trick = Triplé
level-hat-trick-hint = Relie les deux brèches. Puis observe comment la taille de ton arc change la direction des balles après la seconde.
level-hat-trick-why = Chaque arc part du foyer où finit le précédent. La taille de celui du milieu dirige les balles vers le troisième.

level-about-turn = Marche arrière
level-about-turn-hint = Un seul éventail peut viser la brèche. Quel arc pourrait retourner l’autre ?
level-about-turn-why = L’arc de cercle a ses deux foyers sur le départ : il y fait repasser ses balles. De là, elles suivent les autres.

## Parabolas and hyperbolas

level-headlamp = Pleins phares
level-headlamp-hint = Le réflecteur du trou attend un faisceau droit. Où serait l’ampoule dans l’autre ?
level-headlamp-why = Les balles parties du foyer d’une parabole repartent côte à côte, et une parabole face à ce faisceau les envoie toutes à son propre foyer.

level-letterbox = Tirelire
level-letterbox-hint = Oriente d’abord le faisceau. Puis regarde ce qu’il devient quand le réflecteur se rapproche du départ.
level-letterbox-why = Plus une parabole est proche de son foyer, plus tôt elle attrape l’éventail, et plus son faisceau est étroit.

level-corner-shot = Corner
level-corner-shot-hint = Les réflecteurs ne peuvent pas se faire face. Que regarde celui qui est fixe ?
level-corner-shot-why = Deux bords à angle droit renvoient un faisceau parallèlement à l’aller : les deux réflecteurs regardent donc du même côté.

level-back-of-the-spoon = Dos de cuillère
level-back-of-the-spoon-hint = Les deux arcs attendent des balles venues du rocher. Un miroir a deux faces.
level-back-of-the-spoon-why = Un faisceau qui frappe le dos d’une parabole s’ouvre comme s’il venait du foyer, et les arcs font le reste.

level-change-of-plan = Plan B
level-change-of-plan-hint = Un foyer est déjà sur le trou. Où le dôme envoie-t-il les balles ?
level-change-of-plan-why = Une hyperbole a deux foyers. Les balles en route vers celui de derrière rebondissent vers celui de devant.

level-ghost-tee = Faux départ
level-ghost-tee-hint = Les deux arcs attendent des balles d’un endroit sans départ. Dans quel sens ton miroir doit-il se courber ?
level-ghost-tee-why = Les balles parties d’un foyer d’une hyperbole semblent ensuite venir de l’autre. Courbée autour du départ, elle resserre l’éventail à la taille des arcs.

level-stand-ins = Doublures
level-stand-ins-hint = Le dôme ne mène les balles que d’un rocher à l’autre. Lequel peut jouer le départ, et lequel le trou ?
level-stand-ins-why = Une hyperbole fait comme si les balles venaient d’un rocher. Le dôme les dirige vers l’autre rocher, et la seconde hyperbole vers le trou.

level-switchback = Lacets
level-switchback-hint = Raisonne à partir du trou. Le réflecteur qui crée le faisceau n’a pas forcément son foyer sur le départ.
level-switchback-why = L’hyperbole simule un départ dans le rocher, une parabole change l’éventail en faisceau, et deux bandes le livrent, parallèle, au dernier réflecteur.

## Telescopes

level-newtonian = Newton
level-newtonian-hint = Le grand réflecteur dirige toutes les balles vers un point. Attrape-les avant, et fais-les sortir par le côté.
level-newtonian-why = Un miroir plan déplace un foyer sans le brouiller : c’est ainsi que le télescope de Newton, en 1668, avait son oculaire sur le côté.

level-cassegrain = Cassegrain
level-cassegrain-hint = Où le grand réflecteur envoie-t-il les balles ? Partage ce point, puis règle la taille du petit miroir pour toutes les attraper.
level-cassegrain-why = Les balles qui visent un foyer d’une hyperbole repartent vers l’autre, ici derrière le réflecteur : un Cassegrain, de la famille de Hubble.

level-wolter = Wolter
level-wolter-hint = Fais viser à la paroi libre le même point que la fixe, au-delà du trou. Puis referme l’entonnoir, avec le trou dedans.
level-wolter-why = Deux rebonds rasants, parabole puis hyperbole, concentrent des rayons X qu’un réflecteur absorberait : les miroirs de Wolter du satellite Chandra.

level-gregorian = Gregory
level-gregorian-hint = Attrape d’abord tout le faisceau avec le réflecteur. Puis partage son foyer, et laisse les balles se croiser avant l’arc.
level-gregorian-why = Une ellipse mène les balles du foyer du réflecteur à son autre foyer : un télescope de Gregory, décentré comme celui de Green Bank.

level-mirascope = Mirascope
level-mirascope-hint = Referme la coquille. Chaque miroir se place en face de son foyer, pas à côté.
level-mirascope-why = Le couvercle crée un faisceau et le fond le concentre à nouveau : c’est ainsi qu’une pièce semble flotter dans l’ouverture d’un mirascope.

level-mersenne = Mersenne
level-mersenne-hint = Partage le foyer du grand réflecteur. Avant ou après ? Un seul côté aligne le faisceau sur la fente.
level-mersenne-why = Deux paraboles de même foyer changent un faisceau large en faisceau étroit : le télescope décrit par Marin Mersenne en 1636.

level-beam-turner = Aiguillage
level-beam-turner-hint = Un faisceau suit la droite qui va du sommet au foyer. Envoies-en un dans le canal, et tourne le dernier miroir face à lui.
level-beam-turner-why = Des paraboles de même foyer se passent un faisceau quelle que soit leur orientation, comme les paires de miroirs hors axe des bancs laser.

level-fresnel-lighthouse = Fresnel
level-fresnel-lighthouse-hint = Oriente chaque lamelle dos à la tour, un cran derrière sa voisine intérieure. Puis concentre le faisceau.
level-fresnel-lighthouse-why = Des lamelles de même foyer et de même axe font un seul faisceau, même en escalier : l’idée des anneaux de la lentille de phare de Fresnel.

## Black holes

level-slingshot = Fronde
level-slingshot-hint = Un trou noir dévie la balle vers son centre. Plus elle passe près, plus le virage est serré.
level-slingshot-why = Dans le puits, la balle a suivi une parabole dont le trou noir est le foyer : les orbites sont aussi des coniques.

level-gather-round = Rassemblement
level-gather-round-hint = Une cuvette concentre un faisceau sur son bord, pas en son centre. Quel côté doit toucher le trou ?
level-gather-round-why = Une cuvette mène toutes les balles d’un faisceau à un même point : sur le bord d’en face, droit derrière son centre.

level-u-turn = Demi-tour
level-u-turn-hint = À la force 1, un trou noir renvoie un faisceau droit en arrière, de l’autre côté de son centre.
level-u-turn-why = À la force 1, chaque orbite est une demi-ellipse : le faisceau revient aussi parallèle qu’à l’aller.

level-opposites = Antipodes
level-opposites-hint = Le miroir dirige toutes les balles vers le rocher. Un trou noir les envoie au point opposé, par rapport à son centre.
level-opposites-why = Les balles qui visent un point reviennent au point opposé : le centre doit donc être à mi-chemin du rocher et du trou.

level-underpass = Souterrain
level-underpass-hint = Dans un puits, les balles passent sous les murs. Et une cuvette marche aussi à l’envers : un éventail parti de son bord ressort en faisceau.
level-underpass-why = La cuvette a fait passer l’éventail sous le mur et l’a changé en faisceau, que le réflecteur a concentré sur son foyer.

level-paperclip = Trombone
level-paperclip-hint = Le faisceau doit se décaler un peu vers le trou, et chaque demi-tour est un grand pas. Essaie d’abord d’aller trop loin.
level-paperclip-why = Chaque demi-tour décale le faisceau de deux fois sa distance au centre. Un grand pas à l’aller et un plus court au retour font un petit pas.

level-jailbreak = Évasion
level-jailbreak-hint = Où les trajets se croisent-ils après un rebond ? Une cuvette pourrait y prendre les balles, si elle passait sous la coque jusqu’au-dehors.
level-jailbreak-why = Une ellipse a mené les balles à son foyer vide, deux cuvettes les ont portées au foyer vide de l’autre, et un rebond a fait le reste.

level-evil-twin = Sosie
level-evil-twin-hint = Les foyers sont trop écartés pour le départ et le trou. Donnes-en un au trou. Les balles peuvent-elles sembler venir de l’autre ?
level-evil-twin-why = Les balles du départ quittent un trou noir comme si elles venaient du point opposé, et ce point était le foyer lointain de l’arc.

level-second-helping = Du rab
level-second-helping-hint = Il n’y a qu’un réflecteur, mais rien n’interdit à une balle de s’en resservir. Où l’enverrait-il la seconde fois ?
level-second-helping-why = Le trou noir a renvoyé le faisceau à son réflecteur, qui l’a dirigé vers le départ. L’hyperbole l’a détourné de ce foyer vers l’autre.

level-lift-off = Décollage
level-lift-off-hint = Mets un foyer de l’ellipse sur le trou. Le dôme envoie les faisceaux au rocher : comment les mener à l’autre foyer ?
level-lift-off-why = La cuvette a créé des faisceaux, le dôme les a dirigés vers le rocher, et le trou noir les a envoyés au point opposé : un foyer de l’ellipse.

## Wrapped worlds

level-next-door = Porte à côté
level-next-door-hint = Le mur a un autre côté. Cherche le trou au-delà de la couture.
level-next-door-why = La copie du trou, c’est le trou : une ellipse qui passe derrière le tube relie deux points que le mur sépare.

level-barber-pole = Mirliton
level-barber-pole-hint = Le réflecteur loin du départ ne pivote pas. Envoie un faisceau incliné comme lui, et regarde où il va.
level-barber-pole-why = Une couture ne dévie pas un faisceau. Il s’enroule autour du tube à angle constant, et arrive donc dans l’axe du réflecteur.

level-tight-fit = Sur mesure
level-tight-fit-hint = Quatre trous sont à portée. Lequel évite à l’ellipse de toucher ses propres copies ?
level-tight-fit-why = Plus ses foyers sont écartés, plus une ellipse est fine. Seul le trou le plus lointain fait tenir celle-ci sur le tore.

level-other-lane = L’autre voie
level-other-lane-hint = Suis le faisceau par-delà la couture. Où revient-il, et de quel côté penche-t-il ?
level-other-lane-why = La torsion retourne le plateau : les deux voies n’en font qu’une, et un faisceau revient avec la pente opposée.

level-two-ways-home = Deux chemins
level-two-ways-home-hint = Sur ce plateau, un rocher cache le trou. Les deux arcs peuvent choisir des copies différentes.
level-two-ways-home-why = Un éventail a pris la couture droite, l’autre la tordue. Sur une bouteille de Klein, les deux chemins mènent au même trou.

level-periscope = Périscope
level-periscope-hint = Aucun réflecteur ne pivote, et ils ne sont pas alignés. Un périscope demande deux miroirs. Combien en vois-tu ?
level-periscope-why = Le miroir plan est parallèle à sa copie. Le faisceau touche sa face, puis son dos, et repart dans sa direction initiale.

level-decoy = Leurre
level-decoy-hint = L’arc ne peut viser que le côté fermé du trou. Une hyperbole détourne les balles d’un foyer vers l’autre, et les trous ne manquent pas.
level-decoy-why = Les deux foyers de l’hyperbole sont sur le trou. Les balles qui visent une copie repartent vers l’autre, et entrent par le côté ouvert.

level-second-serve = Second service
level-second-serve-hint = Les foyers du grand arc ont un écart fixe. Quels sont les deux points qui ont exactement cet écart ?
level-second-serve-why = Le grand arc envoie les balles autour du tore, puis de nouveau par le départ, dans une autre direction qui mène au petit arc.

level-both-sides = Recto verso
level-both-sides-hint = L’éventail ferait mieux de fuir le rocher. Que devient un faisceau après un tour de ce ruban, et que rencontrerait-il ?
level-both-sides-why = La parabole crée un faisceau, la torsion le retourne, et le dos de la même parabole l’ouvre comme s’il venait du départ.

level-grand-tour = Tour du monde
level-grand-tour-hint = Le faisceau ne passe jamais par le trou. Suis-le par-delà les coutures : où pourrait-il faire demi-tour sur une voie qui y mène ?
level-grand-tour-why = La cuvette crée un faisceau, la torsion le retourne, et le trou noir le renvoie autour de la bouteille, sur la voie du trou.

## Constructions

level-clean-slate = Page blanche
level-clean-slate-hint = Glisse l’arc de la réserve dans la lumière. Puis pose un foyer sur le départ et l’autre sur le trou.
level-clean-slate-why = Un arc envoie chaque balle d’un foyer à l’autre. Près du départ, l’éventail est étroit : il faut moins de verre.

level-halfway-house = À mi-chemin
level-halfway-house-hint = La brèche est exactement à mi-chemin du départ et du trou. Construis ce milieu, et fais-en le foyer commun des deux arcs.
level-halfway-house-why = Tout un éventail passe par une brèche si un foyer s’y trouve. L’arc suivant reprend les balles à ce même point.

level-treasure-map = Carte au trésor
level-treasure-map-hint = Les droites entre poteaux opposés se coupent dans la brèche. Au-delà, vise l’image du trou dans le long mur voisin.
level-treasure-map-why = Une balle qui vise l’image du trou dans un mur rebondit sur ce mur jusque dans le vrai trou.

level-hand-mirror = Rétroviseur
level-hand-mirror-hint = Place un miroir plan là où il voit dans la niche, et construis l’image du trou dans ce miroir.
level-hand-mirror-why = Une image suit son miroir : tu peux bouger le miroir plan sans perdre en exactitude. Où la lumière est-elle la plus étroite ?

level-hand-me-down = Seconde main
level-hand-me-down-hint = Fais passer l’éventail par n’importe quel point plus près du trou, et reprends-le avec un second arc qui voit le trou.
level-hand-me-down-why = Le vieux réflecteur concentre tout faisceau parallèle à son axe, sans te coûter de verre. Un mur dévie un faisceau, qui reste un faisceau.

level-one-dish = Plat unique
level-one-dish-hint = Il n’y a qu’une parabole : elle doit attraper les deux faisceaux. Fais-les passer par un trou, puis envoie l’un d’eux de là vers l’autre.
level-one-dish-why = Une balle passe par-dessus un trou qui n’est pas le sien. La parabole pourrait-elle viser elle-même un trou ?

level-cornered = Au coin !
level-cornered-hint = Passe l’éventail à un second arc derrière l’abri, et fais-lui viser l’image du trou dans le long mur voisin.
level-cornered-why = Un repère peut naître d’un repère. L’image d’une image fait rebondir sur deux murs de suite, et les murs ne coûtent rien.

level-not-a-pane = Verre et revers
level-not-a-pane-hint = Contourne le rocher avec deux arcs qui ont un foyer commun à côté de lui.
level-not-a-pane-why = Une cuvette dont le bord touche le départ crée un faisceau, et une autre le concentre. Aucune n’est en verre.

level-round-the-back = En coulisses
level-round-the-back-hint = Seule la couture relie les deux moitiés. Laisse l’éventail la franchir, et regarde d’où les balles semblent alors venir.
level-round-the-back-why = Après une couture, les balles viennent d’une copie du départ. Plus tu les attrapes près de la couture, moins il faut de verre.

level-crossed-wires = Chassé-croisé
level-crossed-wires-hint = Chaque éventail se concentre sur le mauvais trou. Laisse-le passer, et traite ce trou comme un départ.
level-crossed-wires-why = Une hyperbole détourne vers un foyer les balles qui visent l’autre, dans les deux sens, et elle a deux faces.

level-two-needles = Deux aiguilles
level-two-needles-hint = La première brèche est au quart du chemin entre le départ et le trou. Coupe en deux, puis encore en deux.
level-two-needles-why = Juste après un foyer, la lumière est fine. Attrapée là, elle peut passer une brèche sans foyer.

level-double-bill = Coup double
level-double-bill-hint = Une parabole concentre un faisceau sur son foyer. Donne à chaque faisceau la sienne, derrière son trou.
level-double-bill-why = Une cuvette concentre tout faisceau sur son bord, droit derrière son centre, quelle que soit sa direction.

level-rain-barrel = Gouttière
level-rain-barrel-hint = La brèche est sur une diagonale du plateau, et sur la droite qui va du départ au trou. Contourne la corniche pour l’atteindre.
level-rain-barrel-why = Tout point a une image, et une brèche aussi. Ici, un mur pourrait remplacer un miroir.

level-boomerang = Boomerang
level-boomerang-hint = Concentre le faisceau en un point au-delà du mur, et laisse un arc prendre le relais.
level-boomerang-why = Un trou noir renvoie un faisceau droit en arrière, de l’autre côté de son centre. C’est toujours un faisceau.

level-far-side = Face cachée
level-far-side-hint = Les balles semblent venir du point opposé au départ. Départ, centre et trou forment un angle droit : utilise une image.
level-far-side-why = Un trou noir échange chaque point avec son opposé. Le trou a aussi le sien, et les balles peuvent traverser deux fois.

level-two-way-street = Double sens
level-two-way-street-hint = Les deux éventails doivent passer la brèche, à mi-chemin d’un départ et de son trou. Donne à chacun un arc avant et un arc après.
level-two-way-street-why = La lumière parcourt une ellipse dans les deux sens. Dans le miroir plan voisin, chaque départ se confond avec le trou de l’autre.

## Daily holes

level-endless = Sans fin
level-daily-meander = Méandre
level-daily-horseshoe = Fer à cheval
level-daily-hairpin = Virage serré
level-daily-herringbone = Chevrons
level-daily-citadel = Citadelle
level-daily-lagoon = Lagon
level-daily-lily-pads = Nénuphars
level-daily-causeway = Digue
level-daily-canal-locks = Écluses
level-daily-amphitheatre = Amphithéâtre
level-daily-hillside = Coteau
level-daily-molehill = Taupinière
level-daily-dodgems = Tamponneuses
level-daily-turnstile = Tourniquet
level-daily-thin-ice = Verglas
level-daily-stardust = Nébuleuse

## Daily puzzles

level-daily-handover = Passe décisive
level-daily-handover-hint = Fais d’abord passer les balles par la porte. Puis regarde de quel côté elles en sortent.
level-daily-handover-why = Les arcs ont un foyer commun dans la porte, et chacun se trouve juste là où vont les balles.

level-daily-daisy-chain = Farandole
level-daily-daisy-chain-hint = Chaque arc mène les balles d’un de ses foyers à l’autre. Lequel doit venir en premier ?
level-daily-daisy-chain-why = De foyer en foyer : chaque arc commence là où finit le précédent.

level-daily-wishbone = Fourche
level-daily-wishbone-hint = Chaque éventail a besoin de son arc. La taille d’un arc décide de l’endroit où ses balles franchissent le mur.
level-daily-wishbone-why = Des ellipses de toutes tailles ont ces mêmes foyers : chaque éventail peut prendre son propre chemin.

level-daily-crease = Origami
level-daily-crease-hint = Les deux arcs n’ont pas besoin d’un foyer commun. Que fait le miroir plan aux balles qui visent un point derrière lui ?
level-daily-crease-why = Les balles qui visent un point derrière un miroir plan se rejoignent sur son image, devant le miroir.

level-daily-ricochet = Ricochet
level-daily-ricochet-hint = Aucun réflecteur ne pivote. Lequel crée un faisceau que l’autre peut attraper, après un rebond sur le bord ?
level-daily-ricochet-why = Un faisceau reste un faisceau après un rebond sur un bord droit, et une parabole concentre tout faisceau parallèle à son axe.

level-daily-two-lanes = Deux voies
level-daily-two-lanes-hint = Oriente les deux faisceaux selon l’axe des réflecteurs fixes. Puis avance ou recule chaque sommet pour trouver une porte.
level-daily-two-lanes-why = Un sommet fixe la direction de son faisceau, et sa distance au foyer en fixe la voie.

level-daily-boomerang = Aller-retour
level-daily-boomerang-hint = Les balles partent du mauvais côté. Que fait un cercle aux balles venues de son centre ?
level-daily-boomerang-why = Un cercle renvoie les balles par son centre, comme si elles avaient quitté le départ dans l’autre sens.

level-daily-funnel = Entonnoir
level-daily-funnel-hint = Le faisceau ne passe pas par le trou. Concentre-le là où l’arc peut prendre le relais.
level-daily-funnel-why = La parabole concentre le faisceau sur son foyer, et de là l’ellipse le mène au trou.

level-daily-mirage = Trompe-l’œil
level-daily-mirage-hint = L’arc attend des balles d’un endroit sans départ. Fais comme si elles en venaient, puis attrape-les.
level-daily-mirage-why = Les balles parties d’un foyer d’une hyperbole semblent venir de l’autre, et l’arc n’y voit que du feu.

level-daily-interception = Interception
level-daily-interception-hint = L’arc ne peut diriger les balles que vers le rocher. Laisse-le faire, et détourne-les avant qu’elles y arrivent.
level-daily-interception-why = Les balles qui visent un foyer d’une hyperbole repartent vers l’autre.

## The community catalogue

level-community-cheer-up = Fais risette
level-community-cheer-up-hint = Change cette moue en sourire, et fais attention à sa largeur.
level-community-cheer-up-why = Un faisceau qui tombe droit dans une parabole se croise au foyer, rebondit encore et ressort en faisceau, ici vers l’autre sourcil.
level-community-rainy-day = Jour de pluie
level-community-set-sail = Hissez haut
level-community-set-sail-hint = La voile est un flanc de parabole. Hisse son foyer en haut du mât, puis règle-la sur le faisceau venu de la coque.
level-community-set-sail-why = Toute partie d’une parabole envoie au foyer un faisceau parallèle à son axe, même un flanc éloigné du sommet, que les balles ne font que frôler.
level-community-rainbow = Arc-en-ciel
level-community-open-wide = Bouche bée
level-community-open-wide-hint = Suis les balles sur deux rebonds dans le poisson. Sa bouche doit être là où elles vont ensuite.
level-community-open-wide-why = Deux rebonds dans une ellipse font repasser chaque balle par le départ, en un éventail plus étroit et plus proche de l’axe. Il passe par une petite bouche.
level-community-tee-time = L’heure du tee
level-community-fat-cat = Gros matou
level-community-fat-cat-tip = Le ventre rond repousse la balle. Contourne-le.
level-community-sausage-dog = Teckel
level-community-sausage-dog-tip = Sors par la droite et reviens par la gauche.
level-community-blowhole = Baleine
level-community-blowhole-tip = Tire dans l’évent et laisse le jet te porter.
level-community-lemonade = Limonade
level-community-lemonade-tip = Glisse sur les glaçons : la paille fait le reste.
level-community-air-guitar = Solo de guitare
level-community-air-guitar-tip = La rosace attire. Vire autour d’elle et remonte le manche.
level-community-tin-robot = Robot en tôle
level-community-tin-robot-tip = Guette le rouage, puis esquive la mâchoire coulissante.

## Courses and stages

course-classic = Classique
course-classic-about = Bandes, sable et eau
course-conic = Coniques
course-conic-about = Des courbes qui guident
course-workshop = Atelier
course-workshop-about = Règle un miroir, puis tire
course-garden = Jardin
course-garden-about = Pentes, buttes et tunnels
course-funfair = Foire
course-funfair-about = Moulins, barrières et bumpers
course-glacier = Glacier
course-glacier-about = Glace et bords reliés
course-deep-space = Espace
course-deep-space-about = Cuvettes et trous noirs
stage-billiards = Billard
stage-ellipses = Ellipses
stage-arcs = Arcs et cascades
stage-open-curves = Paraboles et hyperboles
stage-telescopes = Télescopes
stage-black-holes = Trous noirs
stage-wrapped-worlds = Mondes bouclés
stage-constructions = Constructions
