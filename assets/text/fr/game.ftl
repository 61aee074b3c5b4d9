# The player is "tu", and has no gender: no participle or adjective agrees with them. A no-break space
# goes before high punctuation and inside guillemets, but not before the colon of a `keys-*` line.
# The plural `one` covers 0 too, so it shows its variable. One word for one thing:
#
#   hole, cup: trou       tee: départ           course: parcours      round: partie
#   stroke: coup          rail: bande           wall: mur             board: plateau
#   puzzle: énigme        stage: chapitre       hint: indice          tip: astuce
#   focus: foyer          handle: poignée       flat: miroir plan     dish: réflecteur
#   fan: éventail         beam: faisceau        path: trajet          bounce: rebond
#   well: puits           bowl: cuvette         seam: couture         crossing (limit): passage
#   tray: réserve         drag: geste           mark: repère          crossing (mark): intersection
#   draft: brouillon      proof: preuve         solver: solveur       best: record

count-strokes = { $strokes } { $strokes ->
    [one] coup
   *[other] coups
}
count-stars = { $stars } { $stars ->
    [one] étoile
   *[other] étoiles
}
month-in-date = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}

## Everywhere

game-name = Conic Golf
tagline = Vise juste, ou construis le coup infaillible.
back = Retour
cancel = Annuler
close = Fermer
ok = OK
done = Terminé
play = Jouer
leave = Quitter
help = Aide
home = Accueil
next = Suivant
previous = Précédent
got-it = Compris
field-empty = Écris ici
fewer = { $name } : moins
more = { $name } : plus
decimal-mark = ,
request-failed = Ça n’a pas marché : { $error }.

## Starting and saving

usage =
    Conic Golf { $version }
    Utilisation : conic-golf [FICHIER DE NIVEAU ou LIEN]
startup-no-display = Conic Golf a besoin d’un écran et n’en trouve aucun : lance-le depuis une session graphique.
startup-no-gpu = Conic Golf ne trouve aucun pilote graphique utilisable. Il lui faut Vulkan, Metal, DirectX 12 ou OpenGL ES 3.
startup-no-library = Conic Golf n’a pas pu charger une bibliothèque nécessaire à sa fenêtre : sous Debian et Ubuntu, installe libxkbcommon-x11-0, libxcursor1, libxi6 et libxrandr2.
crashed = Conic Golf s’est arrêté à cause d’une erreur. Ta progression est sauvegardée.
graphics-failed = Le pilote graphique a lâché, et Conic Golf s’est arrêté. Ta progression est sauvegardée.
save-damaged = { $file ->
    [shelf] Tes brouillons et niveaux ouverts n’ont pas pu être lus en entier.
   *[save] Ta sauvegarde n’a pas pu être lue en entier.
} Le jeu continue avec ce qu’il a pu récupérer, et l’ancien fichier reste intact.
save-newer = { $file ->
    [shelf] Tes brouillons et niveaux ouverts viennent d’un Conic Golf plus récent.
   *[save] Ta sauvegarde vient d’un Conic Golf plus récent.
} Ce fichier reste intact, et ce que tu fais ici est sauvegardé à côté. Mets le jeu à jour pour réunir les deux.
save-reunited = { $file ->
    [shelf] Les brouillons et niveaux ouverts sauvegardés dans un second fichier ont rejoint les autres.
   *[save] La progression sauvegardée dans un second fichier a rejoint le reste.
}
save-set-aside = Mis de côté, car inutilisable dans cette version : { $list }. Cela reste dans ton fichier, et tout le reste est là.
aside-rounds = { $count } { $count ->
    [one] partie
   *[other] parties
}
aside-drafts = { $count } { $count ->
    [one] brouillon
   *[other] brouillons
}
aside-puzzles = { $count } { $count ->
    [one] résultat d’énigme
   *[other] résultats d’énigmes
}
aside-settings = { $count } { $count ->
    [one] réglage
   *[other] réglages
}
aside-records = { $count } { $count ->
    [one] autre donnée
   *[other] autres données
}
save-rounds-changed = { $count ->
    [one] Une partie sauvegardée se déroule
   *[other] { $count } parties sauvegardées se déroulent
} désormais autrement : une balle ne peut plus rentrer à travers un mur, ni passer entre deux murs qui se touchent. Tes records sur chaque trou sont conservés.
save-failed = La progression n’est pas sauvegardée : { $error }. Le jeu réessaie après chaque action. Exporte-la par sécurité.
save-full = il n’y a plus de place pour la stocker
save-blocked = cet appareil ne laisse pas le jeu la stocker

## Home and settings

home-promise = Hors ligne. Sans compte. Tout reste sur l’appareil.
home-putt-note = { $courses } parcours de minigolf
home-putt-best = { $courses } parcours · record { $best }
home-daily-new = Du neuf aujourd’hui
home-daily-keep = { $days ->
    [one] Vise le 2e jour
   *[other] Garde tes { $days } jours
}
home-community-note = Crée et partage
home-build-note = { $solved ->
    [0] { $puzzles } énigmes à miroirs
    [one] { $solved } énigme résolue sur { $puzzles }
   *[other] { $solved } énigmes résolues sur { $puzzles }
}
continue-puzzle = Continuer · { $name }
next-named = Suite : { $name }
next-medal = { $medal } ? { $name }
next-daily = Trou du jour
opening-step = Étape { $number } sur { $steps }
opening-plain = D’abord, un putt simple.
opening-sure = Maintenant, tire où tu veux. Dans une ellipse, ce coup est immanquable.
opening-mirror = Glisse l’anneau sur le trou, puis Vérifier
opening-done = C’est parti
settings = Réglages
language = Langue
language-system = Comme le système
settings-volume = Son
settings-volume-reading = { $percent ->
    [0] Non
   *[other] { $percent } %
}
settings-motion = Moins animé
settings-motion-note = Sans effets ni transitions
settings-left = Main gauche
settings-left-note = Boutons principaux à gauche
settings-rays = Aperçu direct
settings-rays-note = Voir les trajets en réglant un miroir
settings-music = Musique
settings-turn = Pivoter le plateau
settings-turn-note = Couché, s’il est plus grand ainsi
settings-haptics = Vibrations
settings-haptics-note = Quand ça s’aimante ou ça rentre
text-normal = Texte normal
text-large = Grand
text-largest = Énorme
keys = Clavier
keys-menus = Menus
keys-tab = Tab: Bouton suivant
keys-press = Entrée: Activer celui-ci ou le jaune
keys-back = Échap: Retour
keys-paste = Ctrl V: Ouvrir un lien copié
keys-fullscreen = F11: Plein écran
settings-about = Conic Golf { $version }. L’idée du mode « Construire » vient de GeoGolf, de Michał Plata. Police : Inter.

export = Exporter
export-note = Garde ta progression dans un fichier. L’import l’ouvre sur n’importe quel appareil.
export-confirm = Télécharger
export-done = Enregistré dans { $place }.
import = Importer
import-note = Choisis un fichier de niveau, ou une progression exportée par Conic Golf. Son contenu s’ajoute au reste, et tes records sont conservés.
import-confirm = Parcourir
import-done = Progression importée.
import-unsaved = La progression a été lue, mais disparaîtra à la fermeture du jeu : { $error }. Garde le fichier d’origine.
export-title = Enregistrer sous
no-file-dialog = ce système n’a pas de sélecteur de fichiers. Installe xdg-desktop-portal ou zenity. Tu peux aussi déposer un fichier sur cette fenêtre
import-newer = Ce fichier vient d’un Conic Golf plus récent. Mets le jeu à jour, puis réimporte-le.
import-damaged = Ce fichier de progression est endommagé ou tronqué. Rien n’a changé.
file-unknown = Ce fichier n’est ni un niveau de Conic Golf ni une progression exportée. Rien n’a changé.
file-not-text = Ce fichier n’est pas du texte UTF-8. Si c’est un niveau ou une progression, enregistre-le en UTF-8 et réessaie.

## Installing the web app

not-now = Plus tard
install-title = Installer le jeu
install-note = Il aura son icône et tout l’écran, et marchera hors ligne. Ta progression te suit.
install = Installer
install-safari = Ce navigateur efface ta progression après une semaine d’absence. Sur l’écran d’accueil, elle est à l’abri.
install-step-copy = 1. Copie ta progression, ci-dessous.
install-step-add = 2. Dans le navigateur, touche « Partager », puis « Sur l’écran d’accueil ».
install-step-paste = 3. Ouvre la nouvelle icône et colles-y ta progression.
bring-title = Reprends ta progression
bring-note = Tu as déjà joué dans le navigateur ? Sa progression est séparée de celle de cette appli. Copie-la là-bas, dans « Réglages » puis « Installer le jeu », et colle-la ici.
progress-copy = Copier la progression
progress-copied = Progression copiée
progress-paste = Coller la progression
progress-paste-note = Colle la progression copiée dans le navigateur. Elle s’ajoute à celle d’ici.
progress-paste-confirm = Ajouter

## The board, for screen readers. Distances and places are in the board's units

board = Plateau
spoken-place = { $x } vers la droite et { $y } vers le bas
spoken-marks = Le départ est à { $tee }. Le trou est à { $cup }.
spoken-handle = Miroir { $mirror }, { $name } : { $place }.
spoken-well-handle = Puits { $mirror }, { $name } : { $place }.
spoken-mark = Repère { $number } : { $place }.
spoken-point = Point : { $place }.
spoken-line = Droite de { $from } à { $to }.
spoken-lab = Les rayons partent de { $place }.
spoken-elements = Objets sur le plateau : { $count }.
spoken-cup = Le trou est à une distance de { $distance }, à { $bearing }° du haut dans le sens horaire.
spoken-aim = Direction { $bearing }°, force { $power } %.
spoken-in-sand = La balle est dans le sable.
spoken-clear = La ligne est dégagée.
spoken-features = Sur ce trou : { $names }.
spoken-seam = Bords reliés
spoken-wall = Un mur barre la route à { $distance }.
spoken-water = De l’eau barre la route à { $distance }.
spoken-sand = Du sable barre la route à { $distance }.
spoken-rolling = La balle roule.
spoken-holed = La balle est dans le trou.

## Putt

putt = Putting
course-facts = { holes } · par { $par }
course-facts-best = { holes } · par { $par } · record { $best }
course-best = Record { $best }
play-round = Jouer une partie
continue-round = Continuer · Trou { $number }
continue = Continuer
finish-round = Voir le résultat
restart = Relancer
restart-title = Recommencer ?
restart-note = La partie en cours sera perdue. Tes records sont conservés.
restart-keep = Garder ma partie
restart-confirm = Nouvelle partie
practice = Practice
practice-note = Un trou au choix, hors partie
practice-on = Practice · { $course }
hole-title = Trou { $number } · { $name }
par-of = Par { $par }
best-short = rec.

hole = Trou
par = Par
score = Score
strokes = Coups
round = Partie
best = Record
no-score = –
to-par-under = −{ $strokes }
to-par-level = 0
to-par-over = +{ $strokes }
retry = Rejouer
give-up = Abandon
next-hole = Trou suivant
tip = Astuce
replay = Revoir
result-best = ton record : { $best }

coach-drag = Recule depuis la balle, puis relâche
coach-cancel = Relâche ici pour annuler
coach-water = Eau · +1 coup
coach-swallowed = Engloutie · +1 coup
coach-moved-clear = Dégagée sans pénalité
moment = Instant
shot-cut-short = La balle a été arrêtée : ce trou est trop complexe pour suivre ce coup jusqu’au bout.
coach-build = Glisse les poignées, puis tire
coach-covered = Tire, ou touche la balle pour sa poignée
coach-uncovered = Glisse la poignée, ou touche-la pour tirer

caddie = Caddie
caddie-off = Cacher
caddie-studying = Lecture du green · { $percent } %
caddie-holes = Rentre à ±{ $degrees }° et ±{ $percent } % de force
caddie-lays-up = Sûr à ±{ $degrees }° et ±{ $percent } % de force
caddie-timed = Relâche au contour jaune, ±{ $seconds } s
caddie-lost = Trou inaccessible d’ici

keys-aim = ← →: Viser
keys-power = ↑ ↓: Force
keys-fine = Maj: Petits pas
keys-strike = Espace: Tirer, tenir pour accélérer
keys-cancel = Échap: Annuler, ou pause
keys-retry = R: Rejouer
keys-caddie = C: Caddie
keys-mirror = M: Diriger miroir ou balle
keys-moment = ,  .: Choisir l’instant

pause = Pause
paused = Pause
paused-round = Ta partie est sauvegardée à chaque coup.
paused-practice = Le practice ne compte pas dans une partie.
resume = Reprendre
choose-hole = Choisir un trou

score-hole-in-one = Trou en un !
score-albatross = Albatros !
score-eagle = Eagle !
score-birdie = Birdie
score-par = Par
score-bogey = Bogey
score-double-bogey = Double bogey
score-over-par = Au-delà du par
score-given-up = Abandon
result-detail = { count-strokes } sur un par { $par }
result-record = { count-strokes } · nouveau record

scorecard = Scores
round-won = Victoire !
round-lost = Défaite
round-under = { $strokes } sous le par
round-level = Dans le par
round-over = { $strokes } de trop : le par ou mieux gagne
round-record = { $margin } · nouveau record
play-again = Rejouer
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
medal-none = Pas de médaille
medal-all = L’or est à toi
medal-needs = { $medal } dès { $score }
medal-short = { $medal } à { count-strokes } près
# The medal arrives in lower case, and needs its article.
medal-pace = cap sur { $medal ->
    [bronze] le bronze
    [silver] l’argent
   *[gold] l’or
}
endless = Sans fin
endless-about = Des trous toujours plus durs
endless-rules = Tu commences avec { $first } coups. Chaque trou fini te rend son par, jusqu’à { $most } coups en poche : les birdies te donnent donc de la marge. Les trous se corsent et les pars se resserrent, jusqu’à épuisement des coups.
endless-start = Jouer sans fin
endless-making = Le prochain trou se dessine…
endless-continue = Sans fin · Trou { $number }
endless-hole = Trou { $number }
endless-left = Reste
endless-refilled = +{ $par } coups, soit { $left } en poche
endless-over = Plus de coups
endless-length = { holes }
endless-best = Record : { endless-length }
endless-again = Rejouer
records = Records
records-rounds = Parties
records-aces = Aces
records-stars = Étoiles
records-streak = Série
records-longest = Série max
feats = Exploits
feat-tour = Une médaille par parcours
feat-gold = Une médaille d’or
feat-aces = Un ace sur { $count } trous
feat-birdies = Birdie à chaque trou d’un parcours
feat-stars = Un chapitre tout étoilé
feat-streak = Une série de { $count } jours
feat-run = { $count } trous en mode Sans fin

help-stroke = Recule, relâche
help-stroke-words = Appuie près de la balle et glisse à l’opposé de ta cible. Plus tu recules, plus le coup est fort. Pour annuler, reviens là où tu as appuyé. Quand la balle roule, maintiens l’appui n’importe où pour accélérer.
help-hazards = Sable et eau
help-hazards-words = Le sable arrête la balle environ cinq fois plus vite que l’herbe. L’eau coûte un coup, et la balle revient où elle était. Une balle trop rapide saute par-dessus le trou.
help-bank = Jouer la bande
help-bank-words = Une bande ne rend que 0,72 de la vitesse perpendiculaire. Imagine donc l’image du trou derrière la bande, recule-la à 1 ÷ 0,72 de sa distance (environ 1,4 fois) et vise ce point.
help-bank-near = d
help-bank-far = d ÷ 0,72
help-curves = Courbes et miroirs
help-curves-words = Un miroir ne freine pas la balle : partie d’un foyer d’une ellipse, elle atteint l’autre, quelle que soit sa direction. Si un miroir a des poignées, règle-le d’abord : ton premier coup le fige.
help-slopes = Pentes, puits et glace
help-slopes-words = Les flèches montrent le sens de la pente. Une cuvette retient une balle lente, une butte la repousse. Un trou noir dévie celle qui le frôle, et son centre compte comme de l’eau. Sur la glace, elle va presque trois fois plus loin.
help-machines = Tunnels et machines
help-machines-words = Une balle qui entre dans un tunnel ou franchit un bord en tirets ressort au même symbole. Les machines tournent pendant que tu vises : relâche au bon instant. Une balle arrêtée sur leur chemin est dégagée.
help-score = Fais le par pour gagner
help-score-words = Le par est le nombre de coups qu’il faut sur un trou en jouant correctement. Finis la partie dans le par ou en dessous pour la gagner. Chaque coup compte, mais tu peux abandonner un trou après dix.

## With friends

with-friends = Entre amis
player = Joueur { $number }
party-note = Passez-vous le jeu. Chaque personne joue le trou en entier, et le meilleur score commence au suivant.
party-add = Ajouter un joueur
party-remove = Retirer { $name }
party-start = Au départ
party-begun = Une partie est en cours : { $names }.
party-over = Cette partie est finie : { $names }.
party-continue = Entre amis · Trou { $number }
party-result = Entre amis · Résultat
party-discard = L’arrêter et recommencer
party-turn = À toi, { $name }
party-pass = Passer à { $name }
party-won = { $winners ->
    [one] { $name } gagne !
   *[other] Égalité !
}
party-margin = { $names } · { count-strokes }

best-round = Partie record
challenge = Lancer un défi
challenge-facts = { $name } a joué { count-strokes } sur un par { $par }. Le jeu a rejoué chaque coup.
race-it = Défier le fantôme
race-against = Contre : { $name }
race-won = Victoire !
race-tied = Égalité !
race-lost = Défaite
watch = Voir
watch-again = Revoir
replay-of = Replay · { $course }
rival = Rival
you = Toi
to-beat = À battre
result-rival = Toi : { $strokes } · { $name } : { $theirs }

## Daily

daily = Quotidien
daily-on = Quotidien · { $date }
daily-hole = Trou · par { $par }
daily-hole-done = Par { $par } · score { $score }
daily-puzzle = Énigme
daily-puzzle-done = Énigme résolue
daily-counts = Ton premier essai fait le score du jour.
daily-practised = Practice. Score du jour : { $score }
daily-fewest = record connu { $strokes }
daily-to-puzzle = Vers l’énigme
daily-to-hole = Vers le trou
daily-to-calendar = Calendrier
daily-share = Partager ce jour
daily-line = Conic Golf, { $date }
daily-line-hole = trou en { $strokes } (par { $par })
daily-line-puzzle = énigme { $star }
today = Aujourd’hui, { $date }
streak = { $days ->
    [0] Pas de série
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
month-earlier = Mois précédent
month-later = Mois suivant
weekdays = L M M J V S D
date = { $day ->
    [1] 1er
   *[other] { $day }
} { month-in-date }
month-of-year = { month } { $year }
month = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
}

## Build

build = Construire
stage-progress = { $solved } sur { $puzzles }
puzzle-place = { $stage } · { $number } sur { $puzzles }
puzzle-tile = Énigme { $number } · { $name }

undo = Défaire
redo = Refaire
reset = Réinitialiser
hint = Indice
check = Vérifier
skip = Passer
next-puzzle = Suivante
all-puzzles = Les énigmes
bounce-limit = Max. { $bounces } { $bounces ->
    [one] rebond
   *[other] rebonds
}
missed-spent = { $balls ->
    [one] Rebonds épuisés
   *[other] { $count } sur { $balls } à court de rebonds
}
missed-blocked = { $balls ->
    [one] Bloquée
   *[other] { reason-blocked } sur { $balls }
}
missed-swallowed = { $balls ->
    [one] La balle a été engloutie
   *[other] { reason-swallowed } sur { $balls }
}
missed-crossings = { $balls ->
    [one] Passages épuisés
   *[other] { $count } sur { $balls } à court de passages
}
missed-both = { $first }, { $second }
reason-spent = { $count } sans rebond
reason-blocked = { $count } { $count ->
    [one] bloquée
   *[other] bloquées
}
reason-swallowed = { $count } { $count ->
    [one] engloutie
   *[other] englouties
}
reason-crossings = { $count } sans passage
both-limits = { bounce-limit }, { $crossings } { $crossings ->
    [one] passage
   *[other] passages
}
goal = { $balls ->
    [one] La balle doit rentrer
   *[other] Rentre toutes les balles
}
missed-tip = Touche un trajet pour ses angles
pile-tip = Touche encore pour la poignée dessous
coach-handle = Glisse la poignée, puis vérifie
solved = Résolue !
solved-unaided = Sans indice
solved-try-star = Tenter l’étoile
solved-stage = Chapitre fini : { $stage }
solved-next-star = Autre étoile : { $star }
solved-resume = Continuer
send-solution = Envoyer ma solution

bests = Étoiles et records
stars-of = Étoiles : { $count } sur { $stars }
star-unaided = Sans indice
star-drags = { $most } { $most ->
    [one] geste
   *[other] gestes
}
star-pieces = { $most } { $most ->
    [one] pièce
   *[other] pièces
}
star-glass = { $most } de verre
count-drags = Gestes { $figures }
count-pieces = Pièces { $figures }
count-glass = Verre { $figures }
best-earned = Gagnée
best-is = Ton record : { $best }
best-none = Pas encore
best-recall = { $star } : remettre sur le plateau

tray = Réserve
tray-slot = { $name }, encore { $left }
tray-return = Relâche pour la ranger
remove = Retirer
coach-tray = Glisse une pièce de la réserve dans la lumière
coach-foci = Glisse ensuite ses deux anneaux à leur place
breach-near = Un miroir entre dans un cercle pointillé
breach-glass = Trop de verre : { $most } au plus
missed-narrowly = Proche, mais pas exact
marks = Repères
mark-midpoint = Milieu
mark-image = Image
mark-crossing = Intersection
mark-cancel = Annuler
mark-none = Cela ne crée aucun nouveau point à portée.
marks-full = Une construction a au plus { $most } repères.
pick-first-point = Choisis le premier point
pick-second-point = Choisis le second point
pick-original = Choisis le point à refléter
pick-mirror-line = Choisis mur, miroir plan ou deux points
pick-first-line = Choisis une droite ou deux points
pick-second-line = Choisis l’autre droite ou deux points
pick-rest-of-line = Choisis son autre point
hint-place = { $piece } : à poser sur l’anneau
hint-mark = { $mark } : à créer avec ceci
hint-remove = Retire la sélection

keys-handle = Espace: Autre poignée
keys-move = ← ↑ → ↓: Déplacer
keys-check = Entrée: Vérifier
keys-undo = Z  Y: Défaire, refaire
keys-reset = R  H: Réinit., indice
keys-zoom = +  −  0: Zoom
keys-path = P: Angles du trajet suivant
keys-tray = 1  2  3: Prendre dans la réserve
keys-remove = Suppr: Ranger

hints = Indices
hints-warning = Résoudre sans indice rapporte une étoile.
hints-none = Pas de coup de pouce ici.
hints-nudge = Un coup de pouce
hints-handle = Voir la place d’une poignée
hints-move = Voir le geste suivant
hints-solution = Voir la solution
hints-back = Retour à l’énigme
spoiler-title = Voir la solution ?
spoiler-note = Chaque miroir se met à sa place. « Défaire » rétablit les tiens.
spoiler-keep = Je cherche
spoiler-confirm = La voir

rule-angles = Angles égaux
rule-angles-words = Une balle quitte un miroir sous le même angle qu’à son arrivée. Les bords du plateau sont aussi des miroirs.
rule-obstacle = Les hachures bloquent
rule-obstacle-words = Rien ne rebondit sur un bloc hachuré, mais un miroir peut le traverser.
rule-foci = De foyer à foyer
rule-foci-words = Une ellipse a deux foyers. Toute balle partie de l’un rebondit vers l’autre, et toutes arrivent ensemble.
rule-arc = Là où vont les balles
rule-arc-words = Tout morceau d’ellipse agit comme l’ellipse entière, mais seulement sur les balles qui l’atteignent.
rule-relay = Le relais
rule-relay-words = Les balles qui se croisent à un foyer repartent en éventail : un second miroir de même foyer peut prendre le relais.
rule-parabola = De l’éventail au faisceau
rule-parabola-words = Les balles parties du foyer d’une parabole repartent toutes le long de son axe. À l’inverse, elle concentre un faisceau sur son foyer.
rule-hyperbola = Changer de foyer
rule-hyperbola-words = Les balles qui visent le foyer situé derrière une hyperbole repartent vers son autre foyer.
rule-black-hole = Un trou noir
rule-black-hole-words = Dans ce puits, une balle suit une conique dont le trou noir est un foyer. Plus près, elle tourne plus ; trop près, elle est engloutie. Chaque puits coûte un passage.
rule-bowl = La cuvette concentre
rule-bowl-words = À la force 1, une cuvette concentre un faisceau au point le plus éloigné de son bord. À l’inverse, un éventail parti du bord devient faisceau.
rule-u-turn = Le demi-tour
rule-u-turn-words = À la force 1, un trou noir renvoie droit en arrière toute balle qui lui échappe, de l’autre côté de son centre.
rule-opposite = Le point opposé
rule-opposite-words = Les balles qui visaient un point reviennent au point opposé. Le centre du trou noir est à mi-chemin des deux.
rule-seam = Une couture
rule-seam-words = Les bords en tirets sont collés selon leurs flèches. Une balle qui sort par l’un revient par l’autre, ce qui coûte un passage.
rule-copies = Le trou a des copies
rule-copies-words = Les plateaux sombres au-delà des coutures sont ce même plateau. Un foyer posé sur une copie du trou est sur le trou.
rule-cylinder = Un cylindre
rule-cylinder-words = Colle deux côtés opposés : le plateau devient un tube. Une balle peut en faire le tour sans fin, mais rebondit toujours sur les deux autres.
rule-torus = Un tore
rule-torus-words = Colle les deux paires de côtés opposés : le plateau devient un anneau sans aucun mur. Le trou a des copies tout autour.
rule-mobius = Ruban de Möbius
rule-mobius-words = Tords le plateau d’un demi-tour avant de le coller. Une balle qui sort près d’un mur revient près de l’autre : une copie sur deux est inversée.
rule-klein = Bouteille de Klein
rule-klein-words = Roule le plateau en tube, puis joins ses bouts en retournant l’un d’eux. Les copies derrière la couture tordue sont inversées, pas les autres.
rule-plus = Le signe plus
rule-plus-words = Un plus indique un foyer d’un miroir que tu ne peux pas bouger. Tes propres foyers s’y aimantent.
rule-dashed = L’anneau en tirets
rule-dashed-words = Un anneau en tirets est un foyer sans poignée. Avec un cadenas, il reste en place ; sans cadenas, il suit son miroir.
rule-tray = La réserve
rule-tray-words = Glisse une pièce dans la lumière, puis ses anneaux là d’où viennent les balles et là où elles doivent aller. Son milieu la déplace, ses bouts la taillent. Ramène-la pour la retirer.
rule-clearance = Exact, et à distance
rule-clearance-words = Le trou est minuscule : seule une construction exacte réussit. Les miroirs restent hors des cercles pointillés. Moins de pièces et moins de verre rapportent des étoiles.
rule-midpoint = Milieu
rule-midpoint-words = Un repère est un point que tu construis, et les foyers s’y aimantent. Celui-ci est à mi-chemin de deux points, et il les suit.
rule-image = Image
rule-image-words = Ce repère est le symétrique d’un point par rapport à un mur, un miroir plan ou une droite. Les balles qui visent l’image dans un mur rebondissent vers le point lui-même.
rule-crossing = Intersection
rule-crossing-words = Ce repère est là où deux droites se coupent. Une droite, c’est un mur, un miroir plan ou deux points quelconques.
rule-pairs = Deux départs
rule-pairs-words = Chaque départ a son trou, de même couleur et de même forme. Ses balles passent par-dessus l’autre. Un miroir peut servir aux deux.
rule-directions = L’anneau des directions
rule-directions-words = Après un échec, un anneau autour du départ montre toutes les directions : le vert plein rentre, les traits rouges ratent. Rends-le tout vert.
rule-handles = Poignées
rule-handles-words = Glisse les poignées pour que chaque balle rentre dans la limite de rebonds, puis appuie sur « Vérifier ». Un foyer s’aimante au départ, au trou et aux autres foyers. Zoome à deux doigts ou à la molette.
handle-focus = Foyer
handle-locked = Bloqué
handle-size = Taille
handle-vertex = Sommet
handle-end = Bout
handle-slide = Coulisser
handle-move = Bouger
handle-turn = Pivoter
handle-strength = Force

## Community

community = Communauté
list-catalogue = Catalogue
list-drafts = Brouillons
list-opened = Ouverts
list-drafts-empty = Les niveaux que tu crées sont gardés ici. Commence avec « Créer ».
list-opened-empty = Les liens que tu ouvres sont gardés ici, même ceux de GeoGolf.
list-unreadable = Mets le jeu à jour
kind-puzzle = Énigme
kind-hole = Trou
kind-challenge = { $name } : { $strokes }
kind-construction = Construction
kind-lab = Labo
kind-set = { $puzzles } énigmes
kind-solutions = { $name } : { count-stars }
solutions-facts = Vérifié : { $name } en a résolu { $solved } sur { $puzzles }, avec { count-stars }. Touche une énigme pour voir comment.
solutions-open = Non résolue
solutions-counts = { $pieces } { $pieces ->
    [one] pièce
   *[other] pièces
}, verre { $glass }
solutions-received = Solutions reçues
holes-from-to = { $first } – { $last }
holes = { $holes } { $holes ->
    [one] trou
   *[other] trous
}
by = par { $author }
by-nobody = anonyme
from-geogolf = de GeoGolf
facts-to-beat = { $facts } · { $strokes } à battre
draft-ready = Prouvé
remix = Remixer
forget = Retirer
forget-title = Retirer ce niveau ?
forget-note = « { $name } » disparaîtra de cette liste. Seul son lien pourra l’y ramener.

new-level = Créer
new-puzzle-note = Des miroirs à régler
new-hole-note = Bandes, courbes, sable et eau
new-puzzle-title = Énigme { $number }
new-hole-title = Trou { $number }
new-remix = Remixer un niveau du jeu
new-course = Créer un parcours
new-course-title = Mon parcours
course-needs-holes = Un parcours se compose de tes propres trous. Crées-en au moins deux, et termine chacun d’eux.
course-pick = Touche jusqu’à { $most } trous, dans l’ordre de jeu.
new-construction-note = Une réserve de pièces à placer
new-lab-note = Rayons, foyers et équations
new-lab-title = Labo { $number }
new-set = Créer un recueil
new-set-title = Mon recueil
introduction = Introduction
set-needs-puzzles = Un recueil se compose de tes propres énigmes. Crées-en au moins deux, et résous chacune d’elles.
set-pick = Touche jusqu’à { $most } énigmes, dans l’ordre de jeu.

share = Partager
share-note = Le lien contient « { $name } » en entier, avec la preuve qu’on peut gagner. Aucun serveur n’intervient.
share-challenge-note = Le lien contient chaque coup joué sur « { $name } ». Qui l’ouvre affronte le fantôme de cette balle.
share-solutions-note = Le lien contient ton nom et tes meilleures constructions pour « { $name } ». Le jeu de qui l’ouvre les vérifie.
share-lab-note = Le lien contient « { $name } » en entier. Aucun serveur n’intervient.
share-too-large = C’est trop gros pour tenir dans un lien : impossible de le partager.
share-send = Envoyer
share-copy = Copier le lien
share-copied = Lien copié
your-name = Ton nom
qr = QR code du lien
qr-show = Voir le QR code
qr-hide = Cacher le QR
paste-link = Coller un lien
paste-note = Colle un lien Conic Golf ou GeoGolf, ou un message qui en contient un.
paste-confirm = Ouvrir

link-none = Aucun niveau trouvé. Copie un lien Conic Golf ou GeoGolf, puis réessaie.
link-damaged = Ce lien est endommagé. Il a peut-être été tronqué : redemande-le.
link-newer = Ce lien vient d’un Conic Golf plus récent. Mets le jeu à jour pour l’ouvrir.
link-too-large = Ce lien est bien trop gros pour être un niveau.
link-unknown-hole = Cette partie s’est jouée sur un trou absent de cette version. Mets le jeu à jour pour l’ouvrir.
link-unknown-puzzle = Ce lien résout une énigme absente de cette version. Mets le jeu à jour pour l’ouvrir.
link-invalid = Le niveau de ce lien enfreint une règle : { $error }.
link-geogolf = Ce lien GeoGolf est endommagé : { $error }.
link-unproved = Impossible d’ouvrir ce lien : sa propre preuve ne gagne pas.
link-already-won = Impossible d’ouvrir ce lien : son énigme est résolue avant le moindre geste.
link-unreachable = Impossible d’ouvrir ce lien : sa solution déplace un élément bloqué ou hors de portée.
file-error = Ce fichier de niveau a une erreur à la ligne { $line } : { $error }.
file-unproved = La preuve de ce fichier ne tient pas : il a été ouvert comme brouillon.
file-not-won = Impossible d’ouvrir ce fichier de niveau : sa propre preuve ne gagne pas.
proof-over-budget = Rejouer la preuve de ce niveau demande bien plus de calcul que permis : impossible de l’ouvrir.
proof-outdated = Pas de score à battre : la balle était rentrée à travers un mur ou passée entre deux murs qui se touchent, ce qui n’est plus possible.
draft-outdated = Ce brouillon a besoin d’une nouvelle preuve : la balle était rentrée à travers un mur ou passée entre deux murs qui se touchent, ce qui n’est plus possible.

## Editor

editor = Éditeur
editor-tip = Touche un objet pour le choisir, glisse pour le bouger
testing = Test du brouillon
back-to-editor = Retour à l’éditeur
solved-draft = Voilà ta preuve. Tu peux maintenant partager l’énigme.
result-draft = { count-strokes } · prêt à partager
proof-unusable = Cette victoire ne peut pas servir de preuve. Rejoue le brouillon, en moins de coups si c’est un trou.
standing-puzzle = Résous-la pour la partager
standing-hole = Termine-le pour le partager
standing-proved = Prouvé, prêt à partager
standing-lab = Un labo : rien à prouver
lab-show = Voir foyers et équations
lab-hide = Cacher foyers et équations
lab-export = SVG
lab-open = Ouvrir au labo
lab-equation = Équation
lab-foci = { $count ->
    [one] Foyer
   *[other] Foyers
}
lab-directrices = { $count ->
    [one] Directrice
   *[other] Directrices
}
tray-glass = Verre max.
tray-clearance = Marge
invalid-too-many-kinds = Une réserve contient au plus { $most } types de pièces.
warning-no-piece = Il manque un miroir réglable
warning-tee-covered = Un objet couvre le départ
warning-cup-covered = Un objet couvre le trou
warning-off-fairway = Le départ ou le trou est hors fairway
warning-tee-on-cup = Le départ est dans le trou
warning-already-won = Déjà résolue : bouge un miroir
advice-pending = Calcul du bon par · { $percent } %
advice-unreachable = Le trou est inaccessible
advice-intricate = Trop complexe pour le solveur
advice-fair = Par { $par } juste : moyenne du solveur { $average }
advice-average = Moyenne du solveur : { $average }
advice-set-par = Mettre par { $par }

add = Ajouter
add-mirror = Ajouter un miroir
turn = Pivoter
duplicate = Dupliquer
delete = Supprimer
round-corner = Arrondir le coin
remove-corner = Retirer le coin
inspect = Réglages : { $name }
palette-mirrors = Miroirs et puits
palette-obstacles = Obstacles
palette-pairs = Second départ et son trou
palette-ground = Terrain
palette-things = Puits et machines
palette-curves = Courbes
role-player = Réglable
role-fixed = Miroir fixe
role-fixed-any = Fixe
role-wood = Bois
tee = Départ
cup = Trou
shape-flat = Miroir plan
shape-ellipse = Ellipse
shape-arc = Arc
shape-parabola = Parabole
shape-hyperbola = Hyperbole
shape-black-hole = Trou noir
shape-bowl = Cuvette
shape-block = Bloc
shape-disc = Disque
shape-rail = Bande
shape-sand = Sable
shape-bunker = Bunker
shape-water = Eau
shape-pond = Mare
shape-bumper = Bumper
shape-dune = Dune
shape-lake = Lac
shape-fairway = Fairway
shape-island = Île
shape-ice = Glace
shape-slope = Pente
shape-hill = Butte
shape-boost = Turbo
shape-tunnel = Tunnel
shape-second-fan = Éventail 2
shape-second-beam = Faisceau 2
shape-windmill = Moulin
shape-gate = Barrière

inspector-handles = Poignées disponibles en jeu
inspector-numbers = Valeurs
field-centre = Centre
field-vertex = { handle-vertex }
field-corner = Coin
field-end = Bout { $number }
field-focus = Foyer { $number }
field-size = Demi-grand axe
field-middle = Milieu, en degrés
field-length = Longueur
field-longest = Long. max. (0 : libre)
field-from = Début
field-to = Fin
field-width = Largeur
field-height = Hauteur
field-thickness = Épaisseur
field-radius = Rayon
field-strength = { handle-strength }
field-cross-radius = Second rayon
field-angle = Angle
field-point = Coin { $number }
field-round = Arrondi { $number }
field-downhill = Sens, en degrés
field-facing = Sens du bout { $number }
field-blades = Ailes
field-period = Période, en images
field-delay = Retard, en images
field-slides-to = Va jusqu’à
field-toward = { $number ->
    [1] Direction
   *[other] Direction { $number }
}
field-spread = { $number ->
    [1] Ouverture
   *[other] Ouverture { $number }
}
field-beam = Largeur
shot-single = Une balle
shot-fan = Éventail
shot-all-round = 360°
shot-beam = Faisceau
bounces = Rebonds max.
crossings = Passages max.
edges = Bords
edges-walls = Murs
edges-cylinder = Cylindre
edges-mobius = Möbius
edges-torus = Tore
edges-klein = Klein
theme = Décor
theme-lawn = Parc
theme-lagoon = Lagon
theme-workshop = Atelier
theme-garden = Jardin
theme-funfair = Foire
theme-glacier = Glacier
theme-deep-space = Espace

details = Détails
title = Titre
author = Créé par
why = Pourquoi ça marche (après la victoire)
grid = Grille aimantée
grid-note = Sinon, on avance par dixièmes
export-level = Exporter en RON
copy-draft = Faire une copie
copy-draft-done = Voici la copie
discard = Supprimer
discard-title = Le supprimer ?
discard-note = « { $name } » disparaîtra. Les liens déjà partagés marcheront toujours.
discard-keep = Le garder
discard-confirm = Oui, supprimer

publish = Avant de partager
publish-go = Créer le lien
publish-anyway = Partager tel quel
publish-skip = Partager sans attendre
publish-hole = Ton score de { $strokes } accompagne le lien : c’est le score à battre.
publish-unfair = Le solveur trouve le par { $fair } plus juste que { $par }.
audit-running = Recherche de raccourcis…
audit-sound = Aucun raccourci trouvé : toutes les solutions rencontrées utilisent ton idée.
audit-partial = Aucun raccourci trouvé, mais l’énigme est trop complexe pour tout explorer.
audit-skips = Un raccourci : on gagne aussi comme ça, sans l’un de tes miroirs. Une poignée bloquée ou un obstacle peut l’empêcher.
audit-inexact = Un raccourci : on gagne aussi comme ça, sans que les balles passent par un foyer exact. Une poignée bloquée, un obstacle ou moins de rebonds peuvent l’empêcher.
audit-honest = Tes objectifs tiennent : pièces { $pieces }, verre { $glass }. La recherche n’a pas fait mieux.
audit-slack = La recherche a battu un objectif : pièces { $pieces }, verre { $glass }.
audit-adopt = En faire l’objectif

invalid-number = Ce n’est pas un nombre.
invalid-magnitude = Ce nombre est bien trop grand ou trop petit.
invalid-too-little = Cela donne une mesure de { $found }, alors que le minimum est { $limit }. Rien n’a changé.
invalid-too-much = Cela donne une mesure de { $found }, alors que le maximum est { $limit }. Rien n’a changé.
invalid-too-many = Un niveau en contient au plus { $most }.
invalid-blank = Il faut au moins un caractère visible.
invalid-too-long = C’est trop long : { $most } caractères au plus.
invalid-control = Un des caractères ne peut pas s’afficher. Écris une simple ligne de texte.
invalid-off-board = Cela sortirait du plateau. Rien n’a changé.
invalid-overlaps = Les puits peuvent se toucher, mais pas se chevaucher. Rien n’a changé.
invalid-crosses-wall = Un puits couperait un mur. Rien n’a changé.
invalid-beyond-copies = Cela dépasserait la copie voisine du plateau. Rien n’a changé.
invalid-all-locked = Laisse au moins une poignée libre, ou rends toute la pièce fixe.
invalid-reversed = Une courbe doit commencer avant de finir. Rien n’a changé.
invalid-not-whole = Il faut un nombre entier. Rien n’a changé.
invalid-too-few-corners = Un contour doit avoir au moins { $least } coins.
invalid-too-many-corners = Les contours d’un trou ont au plus { $most } coins en tout.
invalid-too-fast = Cela bougerait trop vite. Réduis sa taille, ou allonge sa période.
invalid-long-cycle = Le cycle commun des machines doit tenir en une minute. Essaie des périodes comme 120, 180 et 240.

keys-add = A  E: Ajouter, réglages
keys-item = Espace: Objet suivant
keys-handle-edit = K: Autre poignée
keys-shape = T  D: Pivoter, dupliquer
keys-delete = Suppr: Supprimer
keys-play = Entrée: Jouer ou partager
