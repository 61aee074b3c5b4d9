# The messages of en/page.ftl, each one line of plain text.

language = fr
game-name = Conic Golf
tagline = Vise juste, ou construis le coup infaillible.
description = Minigolf et énigmes à miroirs. Se joue hors ligne, sans compte.
loading = Chargement du jeu
reload = Recharger
export = Exporter la progression

no-script = Conic Golf a besoin de JavaScript. Active-le pour cette page, puis recharge-la.
unsupported = Conic Golf a besoin de WebGL2 et de WebAssembly, et il en manque au moins un à ce navigateur. Mets-le à jour, active son accélération matérielle ou essaies-en un autre.
too-old = Ce navigateur est trop ancien pour Conic Golf. Mets-le à jour ou, sur iPhone ou iPad, passe à iOS 16.4 ou plus récent.
download-failed = Le jeu n’a pas pu être téléchargé. Vérifie ta connexion, puis recharge la page.
crashed = Le jeu s’est arrêté à cause d’une erreur. Il sauvegarde après chaque action : recharge la page pour continuer.
graphics-lost = Le navigateur a privé le jeu de son affichage. Ferme quelques onglets ou applis, puis recharge la page pour continuer.

change-sign = Changer de signe

file-too-large = le fichier dépasse 8 Mo, et aucun niveau ni aucune progression n’est aussi gros
