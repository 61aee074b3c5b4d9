# What is wrong with a level file or a link. Each follows a colon, and has no full stop.

error-too-large = il y a bien trop de données pour un niveau
error-empty = le fichier est vide
error-too-deep = les parenthèses sont trop imbriquées
error-newer = ce niveau est plus récent que le jeu, qu’il faut mettre à jour
error-syntax = erreur de syntaxe ({ $detail })
error-curly-quote = un guillemet typographique ne peut ni ouvrir ni fermer un texte ; tape un guillemet droit (")
error-special-space = il y a une espace insécable ou spéciale ; tape une espace ordinaire
error-unicode-minus = il y a un signe moins ou un tiret Unicode ; tape le trait d’union du clavier (-)
error-decimal-comma = un nombre a une virgule décimale ; écris un point, comme dans 2.5
error-unknown = nom inconnu « { $found } » ; noms possibles : { $expected }
error-missing = il manque le champ « { $field } »
error-twice = le champ « { $field } » figure deux fois
error-forbidden = le champ « { $place } » a une valeur interdite
error-garbled = le code est tronqué ou illisible
error-invalid = le champ « { $place } » { $violation }

## Each of these is a $violation

error-number = contient un nombre non fini, bien trop grand ou bien trop petit
error-range = vaut { $found }, mais doit aller de { $least } à { $most }
error-thin = donne une pièce trop fine (épaisseur { $found })
error-too-little = a une mesure de { $found }, alors que le minimum est { $limit }
error-too-much = a une mesure de { $found }, alors que le maximum est { $limit }
error-blank = ne doit pas être vide
error-control = contient un caractère de contrôle
error-long = est trop long : { $most } caractères au plus
error-too-many = dépasse la limite de { $most } éléments
error-too-few = a trop peu d’éléments : il en faut au moins { $least }
error-off-board = sort du plateau
error-covered = tombe sur l’élément « { $other } »
error-on-cup = tombe sur le trou
error-round-rail = est une ellipse, forme réservée au sable et à l’eau : le bois courbe va dans « banks »
error-out-of-reach = est inaccessible depuis « start » avec les poignées libres
error-no-stroke = n’est pas un coup possible
error-bad-link = contient un lien qui ne s’ouvre pas
error-reversed = est à l’envers : la plus petite valeur vient en premier
error-other-kind = n’est pas du même type de forme que « start »
error-no-handle = n’est pas une poignée de cette forme ; poignées possibles : { $expected }
error-repeated = figure deux fois dans la liste
error-no-length = ne s’applique qu’à « Flat » ou « Arc »
error-other-game = appartient à l’autre mode de jeu
error-unknown-newer = { error-unknown }. Si ce n’est pas une faute de frappe, ce niveau est plus récent : mets le jeu à jour
error-wrong-shape = n’est pas une forme admise dans cette liste ; formes possibles : { $expected }
error-overlaps = chevauche un autre puits ({ $other }) : leurs bords peuvent seulement se toucher
error-crosses-wall = coupe un mur : le bord d’un puits peut seulement le toucher
error-not-whole = doit être un nombre entier
error-too-fast = donne un mouvement trop rapide : réduis la machine, ou allonge sa période
error-long-cycle = empêche le cycle commun des machines de tenir en { $most } images : choisis des périodes comme 120, 180 et 240
error-off-fairway = est hors du fairway
error-too-many-kinds = a trop de types de pièces : une réserve en contient au plus { $most }
error-with-tray = doit être vide dans une énigme à réserve : les pièces se posent en jouant
error-no-tray = a besoin d’une réserve (« tray »)
error-no-such-point = dépend d’un point qui n’existe pas : utilise un point donné, celui d’une pièce ou un repère antérieur
error-lab = a besoin d’un trou, et un labo n’en a pas
