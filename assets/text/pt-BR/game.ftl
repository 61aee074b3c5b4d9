# Brazilian Portuguese. The player is "você", and has no gender. Zero falls in `one`, so a count
# that can be zero has a [0].
#
# ball: bola            hole, cup: buraco     tee: tee              stroke: tacada
# course: campo         round: rodada         best: recorde         rail: tabela
# puzzle: enigma        board: tabuleiro      mirror: espelho       flat: plano
# focus: foco           handle: alça          fan: leque            beam: feixe
# dish: prato           well: poço            bowl: bacia           bounce: rebote
# seam: costura         crossing: travessia   mark: marca           Crossing (a mark): Interseção
# tray: bandeja         glass: vidro          hint: dica            tip: macete
# Check: Testar         proof: validação      draft: rascunho       set: série

## Everywhere

game-name = Conic Golf
tagline = Mire a tacada ou construa uma que não erra.
back = Voltar
cancel = Cancelar
close = Fechar
ok = OK
done = Pronto
play = Jogar
leave = Sair
help = Ajuda
home = Início
next = Seguir
previous = Anterior
got-it = Entendi
field-empty = Digite aqui
fewer = { $name }: menos
more = { $name }: mais
decimal-mark = ,
request-failed = Não deu certo: { $error }.

## Starting and saving

usage =
    Conic Golf { $version }
    Uso: conic-golf [ARQUIVO DE NÍVEL ou LINK]
startup-no-display = O Conic Golf precisa de uma tela e não encontrou nenhuma: inicie-o em uma sessão gráfica.
startup-no-gpu = O Conic Golf não encontrou um driver de vídeo que possa usar. Ele precisa de Vulkan, Metal, DirectX 12 ou OpenGL ES 3.
startup-no-library = O Conic Golf não conseguiu carregar uma biblioteca de que a janela precisa: no Debian e no Ubuntu, instale libxkbcommon-x11-0, libxcursor1, libxi6 e libxrandr2.
crashed = O Conic Golf parou por causa de um erro. Seu progresso está salvo.
graphics-failed = O driver de vídeo falhou, e o Conic Golf parou. Seu progresso está salvo.
save-damaged = { $file ->
    [shelf] Não foi possível ler por inteiro seus rascunhos e níveis abertos.
   *[save] Não foi possível ler por inteiro seu jogo salvo.
} O jogo continua com o que conseguiu recuperar, e o arquivo antigo fica intacto.
save-newer = { $file ->
    [shelf] Seus rascunhos e níveis abertos são de um Conic Golf mais recente.
   *[save] Seu jogo salvo é de um Conic Golf mais recente.
} Esse arquivo fica intacto, e o que você fizer aqui é salvo à parte. Atualize o jogo para juntar os dois.
save-reunited = { $file ->
    [shelf] Os rascunhos e níveis abertos salvos em outro arquivo voltaram para junto do resto.
   *[save] O progresso salvo em outro arquivo voltou para junto do resto.
}
save-set-aside = Ficou de lado o que esta versão não consegue usar: { $list }. Isso continua no seu arquivo, e todo o resto está aqui.
aside-rounds = { $count } { $count ->
    [one] rodada
   *[other] rodadas
}
aside-drafts = { $count } { $count ->
    [one] rascunho
   *[other] rascunhos
}
aside-puzzles = { $count } { $count ->
    [one] registro de enigma
   *[other] registros de enigmas
}
aside-settings = { $count } { $count ->
    [one] ajuste
   *[other] ajustes
}
aside-records = { $count } { $count ->
    [one] outro registro
   *[other] outros registros
}
save-rounds-changed = { $count ->
    [one] Uma rodada salva agora se desenrola
   *[other] { $count } rodadas salvas agora se desenrolam
} de outro jeito: a bola não pode mais cair no buraco através de uma parede nem passar entre paredes encostadas. Seus recordes em cada buraco continuam.
save-failed = O progresso não está sendo salvo: { $error }. O jogo tenta de novo a cada jogada. Exporte-o por garantia.
save-full = não há mais espaço para guardá-lo
save-blocked = este aparelho não deixa o jogo guardá-lo

## Home and settings

home-promise = Offline. Sem conta. Nada sai deste aparelho.
home-putt-note = { $courses } campos de minigolfe
home-putt-best = { $courses } campos · recorde { $best }
home-daily-new = Hoje tem um novo
home-daily-keep = { $days ->
    [one] Emende o 2º dia
   *[other] Mantenha os { $days } dias
}
home-community-note = Crie e envie
home-build-note = { $solved ->
    [0] { $puzzles } enigmas de espelho
   *[other] { $solved } de { $puzzles } resolvidos
}
continue-puzzle = Continuar · { $name }
next-named = Seguir: { $name }
next-medal = { $medal }? { $name }
next-daily = Buraco de hoje
opening-step = Passo { $number } de { $steps }
opening-plain = Antes, uma tacada simples.
opening-sure = Agora bata para onde quiser. Dentro de uma elipse, esta não tem erro.
opening-mirror = Leve o aro até o buraco e toque em Testar
opening-done = Começar a jogar
settings = Ajustes
language = Idioma
language-system = Igual ao sistema
settings-volume = Som
settings-volume-reading = { $percent ->
    [0] Mudo
   *[other] { $percent }%
}
settings-motion = Menos animação
settings-motion-note = Sem floreios nem transições
settings-left = Modo canhoto
settings-left-note = Botões principais à esquerda
settings-rays = Ver raios
settings-rays-note = Trajetos ao ajustar um espelho
settings-music = Música
settings-turn = Girar tabuleiro
settings-turn-note = De lado, se assim ficar maior
settings-haptics = Vibração
settings-haptics-note = Um toque ao encaixar e ao embocar
text-normal = Texto normal
text-large = Grande
text-largest = Enorme
keys = Teclado
keys-menus = Menus
keys-tab = Tab: Próximo botão
keys-press = Enter: Apertá-lo, ou o amarelo
keys-back = Esc: Voltar
keys-paste = Ctrl V: Abrir link copiado
keys-fullscreen = F11: Tela cheia
settings-about = Conic Golf { $version }. A ideia do modo Construir vem do GeoGolf, de Michał Plata. Fonte: Inter.

export = Exportar progresso
export-note = Guarde-o em um arquivo. Dá para importá-lo em qualquer aparelho.
export-confirm = Baixar arquivo
export-done = Salvo em { $place }.
import = Importar progresso
import-note = Escolha um arquivo de nível ou um progresso exportado pelo Conic Golf. Ele se soma ao que já existe, e seus recordes continuam.
import-confirm = Abrir arquivo
import-done = Progresso importado.
import-unsaved = O progresso foi lido, mas vai sumir quando você fechar o jogo: { $error }. Guarde o arquivo original.
export-title = Salvar como
no-file-dialog = este sistema não tem seletor de arquivos. Instale o xdg-desktop-portal ou o zenity. Também dá para soltar um arquivo nesta janela
import-newer = Esse arquivo é de um Conic Golf mais recente. Atualize o jogo e importe de novo.
import-damaged = Esse arquivo de progresso está danificado ou incompleto. Nada foi alterado.
file-unknown = Esse arquivo não é um nível do Conic Golf nem um progresso exportado. Nada foi alterado.
file-not-text = Esse arquivo não é texto UTF-8. Se for um nível ou um progresso, salve-o como UTF-8 e tente de novo.

## Installing the web app

not-now = Agora não
install-title = Instalar o jogo
install-note = Ele ganha um ícone e a tela inteira, e funciona offline. Seu progresso vai junto.
install = Instalar
install-safari = Este navegador apaga seu progresso após uma semana sem jogar. Na Tela de Início, ele fica seguro.
install-step-copy = 1. Copie seu progresso aqui embaixo.
install-step-add = 2. No navegador, toque em Compartilhar e em Adicionar à Tela de Início.
install-step-paste = 3. Abra o novo ícone e cole seu progresso lá.
bring-title = Traga seu progresso
bring-note = Já jogou no navegador? O progresso de lá fica separado do deste app. Copie-o lá, em Ajustes, Instalar o jogo, e cole aqui.
progress-copy = Copiar progresso
progress-copied = Progresso copiado
progress-paste = Colar progresso
progress-paste-note = Cole o progresso que você copiou no navegador. Ele se soma ao que já existe.
progress-paste-confirm = Incluir

## The board, for screen readers. Distances and places are in the board's units

board = Tabuleiro
spoken-place = { $x } para a direita e { $y } para baixo
spoken-marks = O tee está a { $tee }. O buraco está a { $cup }.
spoken-handle = Espelho { $mirror }, { $name }: { $place }.
spoken-well-handle = Poço { $mirror }, { $name }: { $place }.
spoken-mark = Marca { $number }: { $place }.
spoken-point = Ponto: { $place }.
spoken-line = Reta de { $from } até { $to }.
spoken-lab = Origem dos raios: { $place }.
spoken-elements = Objetos no tabuleiro: { $count }.
spoken-cup = O buraco está a { $distance } de distância, a { $bearing }° no sentido horário a partir do alto.
spoken-aim = Mira { $bearing }°, força { $power }%.
spoken-in-sand = A bola está na areia.
spoken-clear = A linha está livre.
spoken-features = Este buraco tem: { $names }.
spoken-seam = Bordas ligadas
spoken-wall = Há uma parede no caminho, a { $distance }.
spoken-water = Há água no caminho, a { $distance }.
spoken-sand = Há areia no caminho, a { $distance }.
spoken-rolling = A bola está rolando.
spoken-holed = A bola está no buraco.

## Putt

putt = Golfe
course-facts = { $holes } buracos · par { $par }
course-facts-best = { $holes } buracos · par { $par } · recorde { $best }
course-best = Recorde { $best }
play-round = Jogar rodada
continue-round = Continuar · Buraco { $number }
continue = Continuar
finish-round = Ver resultado
restart = Recomeçar
restart-title = Recomeçar?
restart-note = A rodada em andamento será perdida. Seus recordes continuam.
restart-keep = Manter a rodada
restart-confirm = Começar outra rodada
practice = Treino
practice-note = Qualquer buraco, fora da rodada
practice-on = Treino · { $course }
hole-title = Buraco { $number } · { $name }
par-of = Par { $par }
best-short = rec.

hole = Buraco
par = Par
score = Placar
strokes = Tacadas
round = Rodada
best = Recorde
no-score = –
to-par-under = −{ $strokes }
to-par-level = E
to-par-over = +{ $strokes }
retry = Repetir
give-up = Desistir
next-hole = Próximo
tip = Macete
replay = Replay
result-best = seu recorde é { $best }

coach-drag = Puxe para trás a partir da bola e solte
coach-cancel = Solte aqui para cancelar
coach-water = Água · +1 tacada
coach-swallowed = Engolida · +1 tacada
coach-moved-clear = Afastada, sem penalidade
moment = Momento
shot-cut-short = A bola foi parada: este buraco é complexo demais para seguir essa tacada até o fim.
coach-build = Mova as alças e dê a tacada
coach-covered = Bata, ou toque na bola para ver a alça
coach-uncovered = Mova a alça, ou toque nela para bater

caddie = Caddie
caddie-off = Ocultar
caddie-studying = Lendo o green · { $percent }%
caddie-holes = Cai com ±{ $degrees }° e ±{ $percent }% de força
caddie-lays-up = Segura com ±{ $degrees }° e ±{ $percent }% de força
caddie-timed = Solte no contorno amarelo, ±{ $seconds } s
caddie-lost = Daqui não se chega ao buraco

keys-aim = ← →: Mirar
keys-power = ↑ ↓: Força
keys-fine = Shift: Ajuste fino
keys-strike = Espaço: Bater; segure: acelerar
keys-cancel = Esc: Cancelar ou pausar
keys-retry = R: Repetir
keys-caddie = C: Caddie
keys-mirror = M: Controlar espelho ou bola
keys-moment = ,  .: Escolher o momento

pause = Pausar
paused = Pausa
paused-round = Sua rodada é salva a cada tacada.
paused-practice = O treino não conta para a rodada.
resume = Retomar
choose-hole = Escolher buraco

score-hole-in-one = Hole in one!
score-albatross = Albatroz!
score-eagle = Eagle!
score-birdie = Birdie
score-par = Par
score-bogey = Bogey
score-double-bogey = Duplo bogey
score-over-par = Acima do par
score-given-up = Desistiu
result-detail = { $strokes ->
    [one] 1 tacada
   *[other] { $strokes } tacadas
} em um par { $par }
result-record = { $strokes ->
    [one] 1 tacada
   *[other] { $strokes } tacadas
} · novo recorde

scorecard = Cartão
round-won = Vitória!
round-lost = Derrota
round-under = { $strokes } abaixo do par
round-level = No par
round-over = { $strokes } acima do par; vence par ou menos
round-record = { $margin } · novo recorde
play-again = De novo
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
medal-none = Sem medalha
medal-all = O ouro é seu
medal-needs = { $medal } com { $score }
medal-short = { $medal } a { $strokes ->
    [one] 1 tacada
   *[other] { $strokes } tacadas
}
medal-pace = em ritmo de { $medal ->
    [bronze] bronze
    [silver] prata
   *[gold] ouro
}
endless = Sem fim
endless-about = Cada buraco mais difícil
endless-rules = Você começa com { $first } tacadas. Ao embocar, recebe o par de volta, até ficar com { $most }, então os birdies formam uma reserva. Os buracos ficam mais difíceis e os pares mais apertados, até as tacadas acabarem.
endless-start = Iniciar partida Sem fim
endless-making = Desenhando o próximo buraco…
endless-continue = Sem fim · Buraco { $number }
endless-hole = Buraco { $number }
endless-left = Saldo
endless-refilled = +{ $par } tacadas, saldo de { $left }
endless-over = Sem tacadas
endless-length = { $holes ->
    [0] 0 buracos
    [one] 1 buraco
   *[other] { $holes } buracos
}
endless-best = Recorde: { endless-length }
endless-again = De novo
records = Recordes
records-rounds = Rodadas
records-aces = Aces
records-stars = Estrelas
records-streak = Sequência
records-longest = A maior
feats = Façanhas
feat-tour = Uma medalha em cada campo
feat-gold = Medalha de ouro
feat-aces = Ace em { $count } buracos distintos
feat-birdies = Birdie em cada buraco de um campo
feat-stars = Cada estrela de uma etapa
feat-streak = Sequência de { $count } dias
feat-run = { $count } buracos no Sem fim

help-stroke = Puxe e solte
help-stroke-words = Toque perto da bola e puxe para o lado oposto ao que ela deve ir. Quanto mais puxar, mais forte ela sai. Para cancelar, volte ao ponto inicial. Enquanto ela rola, segure em qualquer lugar para acelerar.
help-hazards = Areia e água
help-hazards-words = A areia freia a bola umas cinco vezes mais que a grama. A água custa uma tacada, e a bola volta para onde estava. Uma bola rápida demais pula o buraco.
help-bank = Usando a tabela
help-bank-words = A tabela só devolve 0,72 da velocidade perpendicular a ela. Imagine o reflexo do buraco atrás da tabela, afaste-o para 1 ÷ 0,72 da distância (cerca de 1,4 vez) e mire ali.
help-bank-near = d
help-bank-far = d ÷ 0,72
help-curves = Curvas e espelhos
help-curves-words = Um espelho não freia a bola, então uma tacada de um foco da elipse chega ao outro, vá para onde for. Se o espelho tiver alças, ajuste-o antes: sua primeira tacada o deixa fixo.
help-slopes = Rampas, poços e gelo
help-slopes-words = As setas mostram para onde o terreno puxa. A bacia recolhe uma bola lenta, e o morro a afasta. O buraco negro desvia a que passa perto, e o centro dele conta como água. No gelo, a bola vai quase três vezes mais longe.
help-machines = Túneis e máquinas
help-machines-words = A bola que entra em um túnel ou cruza uma borda tracejada sai no sinal correspondente. As máquinas não param enquanto você mira: puxe, segure e solte na hora certa. Se a bola parar no caminho delas, é afastada.
help-score = Feche no par e vença
help-score-words = O par é o número de tacadas de quem joga bem um buraco. Termine a rodada no par ou abaixo e você vence. Toda tacada conta, mas dá para desistir de um buraco depois de dez.

## With friends

with-friends = Com amigos
player = Jogador { $number }
party-note = O jogo passa de mão em mão. Cada pessoa joga o buraco inteiro, e quem der menos tacadas abre o seguinte.
party-add = Incluir jogador
party-remove = Remover { $name }
party-start = Começar
party-begun = Há uma rodada em andamento: { $names }.
party-over = Esta rodada acabou: { $names }.
party-continue = Com amigos · Buraco { $number }
party-result = Com amigos · Resultado
party-discard = Encerrar e começar outra
party-turn = Vez de { $name }
party-pass = Passe para { $name }
party-won = { $winners ->
    [one] { $name } venceu!
   *[other] Empate!
}
party-margin = { $names } · { $strokes } tacadas

best-round = Melhor rodada
challenge = Desafiar alguém
challenge-facts = { $name } deu { $strokes ->
    [one] 1 tacada
   *[other] { $strokes } tacadas
} em um par { $par }. O jogo reproduziu cada jogada.
race-it = Contra o fantasma
race-against = Contra: { $name }
race-won = Venceu!
race-tied = Empate!
race-lost = Derrota
watch = Ver
watch-again = Ver de novo
replay-of = Replay · { $course }
rival = Rival
you = Você
to-beat = A bater
result-rival = Você: { $strokes } · { $name }: { $theirs }

## Daily

daily = Diário
daily-on = Diário · { $date }
daily-hole = Buraco · par { $par }
daily-hole-done = Par { $par } · placar { $score }
daily-puzzle = Enigma
daily-puzzle-done = Enigma resolvido
daily-counts = A primeira tentativa é o placar do dia.
daily-practised = Treino. O placar do dia é { $score }
daily-fewest = mín. conhecido { $strokes }
daily-to-puzzle = Ir ao enigma
daily-to-hole = Ir ao buraco
daily-to-calendar = Calendário
daily-share = Enviar meu dia
daily-line = Conic Golf, { $date }
daily-line-hole = buraco em { $strokes } (par { $par })
daily-line-puzzle = enigma { $star }
today = Hoje, { $date }
streak = { $days ->
    [0] Sem sequência
    [one] Sequência: 1 dia
   *[other] { $days } dias seguidos
}
month-earlier = Mês anterior
month-later = Próximo mês
weekdays = S T Q Q S S D
date = { $day ->
    [1] 1º
   *[other] { $day }
} de { month }
month-of-year = { month } de { $year }
month = { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}

## Build

build = Construir
stage-progress = { $solved } de { $puzzles }
puzzle-place = { $stage } · { $number } de { $puzzles }
puzzle-tile = Enigma { $number } · { $name }

undo = Desfazer
redo = Refazer
reset = Reiniciar
hint = Dica
check = Testar
skip = Pular
next-puzzle = Próximo
all-puzzles = Ver enigmas
bounce-limit = Máx. { $bounces ->
    [0] 0 rebotes
    [one] 1 rebote
   *[other] { $bounces } rebotes
}
missed-spent = { $balls ->
    [one] Sem mais rebotes
   *[other] { $count } de { $balls } sem mais rebotes
}
missed-blocked = { $balls ->
    [one] Barrada
   *[other] { $count } de { $balls } barradas
}
missed-swallowed = { $balls ->
    [one] A bola foi engolida
   *[other] { $count } de { $balls } engolidas
}
missed-crossings = { $balls ->
    [one] A bola ficou sem travessias
   *[other] { $count } de { $balls } sem travessias
}
missed-both = { $first }, { $second }
reason-spent = { $count } sem rebotes
reason-blocked = { $count } { $count ->
    [one] barrada
   *[other] barradas
}
reason-swallowed = { $count } { $count ->
    [one] engolida
   *[other] engolidas
}
reason-crossings = { $count } sem travessias
both-limits = { bounce-limit }, { $crossings ->
    [0] 0 travessias
    [one] 1 travessia
   *[other] { $crossings } travessias
}
goal = { $balls ->
    [one] A bola deve cair
   *[other] Toda bola deve cair
}
missed-tip = Toque num trajeto e veja os ângulos
pile-tip = Toque de novo para a alça de baixo
coach-handle = Mova a alça e toque em Testar
solved = Resolvido!
solved-unaided = Sem dicas
solved-try-star = Buscar a estrela
solved-stage = Etapa concluída: { $stage }
solved-next-star = Outra estrela: { $star }
solved-resume = Construir mais
send-solution = Enviar solução

bests = Estrelas e recordes
stars-of = { $count } de { $stars ->
    [0] 0 estrelas
    [one] 1 estrela
   *[other] { $stars } estrelas
}
star-unaided = Sem dicas
star-drags = { $most ->
    [0] 0 jogadas
    [one] 1 jogada
   *[other] { $most } jogadas
}
star-pieces = { $most ->
    [0] 0 peças
    [one] 1 peça
   *[other] { $most } peças
}
star-glass = { $most } de vidro
count-drags = Jogadas { $figures }
count-pieces = Peças { $figures }
count-glass = Vidro { $figures }
best-earned = Obtida
best-is = Seu recorde: { $best }
best-none = Ainda não
best-recall = { $star }: pôr no tabuleiro

tray = Bandeja
tray-slot = { $name }, { $left ->
    [0] acabou
    [one] resta 1
   *[other] restam { $left }
}
tray-return = Solte para devolver
remove = Remover
coach-tray = Arraste uma peça da bandeja até a luz
coach-foci = Agora leve os dois aros aos seus lugares
breach-near = Há um espelho num círculo pontilhado
breach-glass = Vidro demais: o máximo é { $most }
missed-narrowly = Quase, mas não exato
marks = Marcas
mark-midpoint = Ponto médio
mark-image = Imagem
mark-crossing = Interseção
mark-cancel = Cancelar
mark-none = Isso não cria um ponto novo ao alcance.
marks-full = Uma construção tem no máximo { $most } marcas.
pick-first-point = Escolha o primeiro ponto
pick-second-point = Escolha o segundo ponto
pick-original = Escolha o ponto a refletir
pick-mirror-line = Escolha parede, plano ou dois pontos
pick-first-line = Escolha uma reta ou dois pontos
pick-second-line = Escolha a segunda reta ou dois pontos
pick-rest-of-line = Escolha o outro ponto da reta
hint-place = { $piece }: solte no aro
hint-mark = { $mark }: use os destaques
hint-remove = Remova o item selecionado

keys-handle = Espaço: Próxima alça
keys-move = ← ↑ → ↓: Mover
keys-check = Enter: Testar
keys-undo = Z  Y: Desfazer, refazer
keys-reset = R  H: Reiniciar, dica
keys-zoom = +  −  0: Zoom
keys-path = P: Ângulos de outro trajeto
keys-tray = 1  2  3: Pegar da bandeja
keys-remove = Del: Devolver

hints = Dicas
hints-warning = Resolver sem dicas vale uma estrela.
hints-none = Não há dica escrita.
hints-nudge = Me dê uma ideia
hints-handle = Ver onde vai uma alça
hints-move = Ver a próxima jogada
hints-solution = Ver a solução
hints-back = Voltar ao enigma
spoiler-title = Ver a solução?
spoiler-note = Cada espelho vai para o seu lugar. Desfazer traz os seus de volta.
spoiler-keep = Tentar mais
spoiler-confirm = Mostrar

rule-angles = Ângulos iguais
rule-angles-words = A bola sai do espelho com o mesmo ângulo com que chegou. As bordas do tabuleiro também são espelhos.
rule-obstacle = A hachura barra a bola
rule-obstacle-words = Nada rebate em um bloco hachurado, mas um espelho pode atravessá-lo.
rule-foci = De foco a foco
rule-foci-words = Uma elipse tem dois focos. Toda bola que sai de um rebate para o outro, e todas chegam juntas.
rule-arc = Só onde a bola vai
rule-arc-words = Qualquer trecho de uma elipse funciona como ela inteira, mas só para as bolas que chegam até ele.
rule-relay = Passe adiante
rule-relay-words = As bolas que se cruzam em um foco se abrem de novo em leque, e outro espelho com esse foco pode levá-las adiante.
rule-parabola = Leque vira feixe
rule-parabola-words = As bolas que partem do foco de uma parábola saem paralelas ao eixo. No sentido inverso, ela reúne um feixe no foco.
rule-hyperbola = Mudança de foco
rule-hyperbola-words = As bolas que vão para o foco atrás de uma hipérbole desviam para o outro foco.
rule-black-hole = Buraco negro
rule-black-hole-words = Neste poço, a bola segue uma cônica com foco no buraco negro. Mais perto, vira mais; perto demais, é engolida. Cada poço gasta uma travessia.
rule-bowl = A bacia reúne o feixe
rule-bowl-words = Com força 1, a bacia reúne um feixe no ponto mais distante da borda. No sentido inverso, transforma em feixe um leque que parte da borda.
rule-u-turn = Meia-volta
rule-u-turn-words = Com força 1, o buraco negro manda direto de volta toda bola que escapa, pelo outro lado do seu centro.
rule-opposite = O ponto oposto
rule-opposite-words = As bolas que iam para um ponto voltam para o ponto oposto. O centro do buraco negro fica no meio do caminho entre os dois.
rule-seam = A costura
rule-seam-words = Os lados tracejados são colados conforme as setas. A bola que sai por um entra pelo outro, e gasta uma travessia.
rule-copies = O buraco tem cópias
rule-copies-words = Os tabuleiros apagados além das costuras são este mesmo tabuleiro. Um foco em qualquer cópia do buraco está no buraco.
rule-cylinder = O cilindro
rule-cylinder-words = Cole dois lados opostos, e o tabuleiro vira um tubo. A bola pode dar voltas e voltas, mas ainda rebate nos outros dois.
rule-torus = O toro
rule-torus-words = Cole os dois pares de lados opostos, e o tabuleiro vira uma rosquinha sem paredes. O buraco tem cópias por todo lado.
rule-mobius = Fita de Möbius
rule-mobius-words = Dê meia torção no tabuleiro antes de colar. A bola que sai perto de uma parede volta perto da outra, então as cópias ficam espelhadas, uma sim, outra não.
rule-klein = Garrafa de Klein
rule-klein-words = Enrole o tabuleiro em um tubo e junte as pontas com uma delas invertida. As cópias além da costura torcida ficam espelhadas; as outras, não.
rule-plus = O sinal de mais
rule-plus-words = Um sinal de mais indica o foco de um espelho que você não pode mover. Seus focos se encaixam nele.
rule-dashed = O aro tracejado
rule-dashed-words = Um aro tracejado é um foco sem alça. Com cadeado, ele não sai do lugar; sem, acompanha o espelho.
rule-tray = A bandeja
rule-tray-words = Arraste uma peça até a luz e leve os aros para a origem e o destino das bolas. O meio move a peça, e as pontas a aparam. Arraste-a de volta para removê-la.
rule-clearance = Exato e com folga
rule-clearance-words = O buraco é minúsculo: só uma construção exata emboca. Os espelhos ficam fora dos círculos pontilhados. Menos peças e menos vidro valem estrelas.
rule-midpoint = Ponto médio
rule-midpoint-words = Uma marca é um ponto que você constrói, e os focos se encaixam nela. Esta fica no meio do caminho entre dois pontos e os acompanha.
rule-image = Imagem
rule-image-words = Esta marca é o reflexo de um ponto em uma parede, um plano ou uma reta. As bolas que miram a imagem em uma parede rebatem para o próprio ponto.
rule-crossing = Interseção
rule-crossing-words = Esta marca fica onde duas retas se cruzam. Valem como reta uma parede, um plano ou dois pontos quaisquer.
rule-pairs = Dois tees
rule-pairs-words = Cada tee tem seu buraco, da mesma cor e forma. Suas bolas passam por cima do outro. Um espelho pode servir aos dois.
rule-directions = O anel de direções
rule-directions-words = Depois de um erro, um anel em volta do tee mostra todas as direções: as em verde liso caem, e os traços vermelhos erram. Deixe tudo verde.
rule-handles = Alças
rule-handles-words = Mova as alças até todas as bolas caírem dentro do limite de rebotes e toque em Testar. Um foco se encaixa no tee, no buraco e em outros focos. Dê zoom com dois dedos ou com a rolagem.
handle-focus = Foco
handle-locked = Travado
handle-size = Tamanho
handle-vertex = Vértice
handle-end = Ponta
handle-slide = Deslizar
handle-move = Mover
handle-turn = Girar
handle-strength = Força

## Community

community = Comunidade
list-catalogue = Catálogo
list-drafts = Rascunhos
list-opened = Abertos
list-drafts-empty = Os níveis que você cria ficam aqui. Comece um em Novo nível.
list-opened-empty = Os links que você abre ficam aqui, inclusive os do GeoGolf.
list-unreadable = Atualize o jogo
kind-puzzle = Enigma
kind-hole = Buraco
kind-challenge = { $name }: { $strokes }
kind-construction = Construção
kind-lab = Lab
kind-set = { $puzzles } enigmas
kind-solutions = { $name }: { $stars ->
    [0] 0 estrelas
    [one] 1 estrela
   *[other] { $stars } estrelas
}
solutions-facts = Verificado: { $name } resolveu { $solved } de { $puzzles }, com { $stars ->
    [0] 0 estrelas
    [one] 1 estrela
   *[other] { $stars } estrelas
}. Toque em um enigma para ver como.
solutions-open = Pendente
solutions-counts = { $pieces ->
    [0] 0 peças
    [one] 1 peça
   *[other] { $pieces } peças
}, vidro { $glass }
solutions-received = Soluções recebidas
holes-from-to = De { $first } a { $last }
holes = { $holes } buracos
by = de { $author }
by-nobody = sem autoria
from-geogolf = do GeoGolf
facts-to-beat = { $facts } · { $strokes } a bater
draft-ready = Validado
remix = Remixar
forget = Remover
forget-title = Remover este nível?
forget-note = “{ $name }” vai sumir desta lista. Só o link poderá trazê-lo de volta.

new-level = Novo nível
new-puzzle-note = Espelhos para alguém ajustar
new-hole-note = Tabelas, curvas, areia e água
new-puzzle-title = Enigma { $number }
new-hole-title = Buraco { $number }
new-remix = Remixar um nível do jogo
new-course = Criar um campo
new-course-title = Meu campo
course-needs-holes = Um campo é feito de buracos criados por você. Crie pelo menos dois e emboque em cada um.
course-pick = Toque em até { $most } buracos, na ordem de jogo.
new-construction-note = Uma bandeja para alguém construir
new-lab-note = Raios, focos e equações
new-lab-title = Lab { $number }
new-set = Criar série
new-set-title = Minha série
introduction = Introdução
set-needs-puzzles = Uma série é feita de enigmas criados por você. Crie pelo menos dois e resolva cada um.
set-pick = Toque em até { $most } enigmas, na ordem de jogo.

share = Enviar
share-note = O link contém “{ $name }” por inteiro, com a validação de que dá para vencer. Nenhum servidor é usado.
share-challenge-note = O link contém cada tacada em “{ $name }”. Quem abrir joga contra o fantasma dessa bola.
share-solutions-note = O link contém seu nome e suas melhores construções para “{ $name }”. O jogo de quem abrir confere todas.
share-lab-note = O link contém “{ $name }” por inteiro. Nenhum servidor é usado.
share-too-large = Isso não cabe em um link, então não dá para enviar.
share-send = Enviar link
share-copy = Copiar link
share-copied = Link copiado
your-name = Seu nome
qr = Código QR do link
qr-show = Mostrar QR
qr-hide = Ocultar QR
paste-link = Colar link
paste-note = Cole um link do Conic Golf ou do GeoGolf, ou uma mensagem que contenha um.
paste-confirm = Abrir

link-none = Nenhum nível foi encontrado aí. Copie um link do Conic Golf ou do GeoGolf e tente de novo.
link-damaged = Este link está danificado. Talvez tenha sido cortado: peça-o de novo.
link-newer = Este link é de um Conic Golf mais recente. Atualize o jogo para abri-lo.
link-too-large = Este link é grande demais para ser um nível.
link-unknown-hole = Esta rodada foi jogada em um buraco que esta versão não tem. Atualize o jogo para abri-la.
link-unknown-puzzle = Este link resolve um enigma que esta versão não tem. Atualize o jogo para abri-lo.
link-invalid = O nível deste link quebra uma regra: { $error }.
link-geogolf = Este link do GeoGolf está danificado: { $error }.
link-unproved = Não é possível abrir este link: a partida que o valida não vence.
link-already-won = Não é possível abrir este link: o enigma já está resolvido sem mover nada.
link-unreachable = Não é possível abrir este link: a solução move algo que está travado ou fora de alcance.
file-error = Este arquivo de nível tem um erro na linha { $line }: { $error }.
file-unproved = A validação deste arquivo não se sustenta, então ele foi aberto como rascunho.
file-not-won = Não é possível abrir este arquivo de nível: a partida que o valida não vence.
proof-over-budget = Reproduzir a prova deste nível exige muito mais cálculo que o permitido, então não é possível abri-lo.
proof-outdated = Não há placar a bater: a bola caiu no buraco através de uma parede ou passou entre paredes encostadas, o que não é mais possível.
draft-outdated = Este rascunho precisa de nova validação: a bola caiu no buraco através de uma parede ou passou entre paredes encostadas, o que não é mais possível.

## Editor

editor = Editor
editor-tip = Toque para selecionar e arraste para mover
testing = Testando o rascunho
back-to-editor = Voltar ao editor
solved-draft = Essa é a sua validação. Agora dá para enviar o enigma.
result-draft = { $strokes ->
    [one] 1 tacada
   *[other] { $strokes } tacadas
} · já dá para enviar
proof-unusable = Essa vitória não serve de validação. Jogue o rascunho de novo, com menos tacadas se for um buraco.
standing-puzzle = Resolva para poder enviar
standing-hole = Emboque para poder enviar
standing-proved = Validado e pronto para enviar
standing-lab = Um lab: nada a validar
lab-show = Ver focos e equações
lab-hide = Ocultar focos e equações
lab-export = SVG
lab-open = Abrir no lab
lab-equation = Equação
lab-foci = { $count ->
    [one] Foco
   *[other] Focos
}
lab-directrices = { $count ->
    [one] Diretriz
   *[other] Diretrizes
}
tray-glass = Vidro máx.
tray-clearance = Folga
invalid-too-many-kinds = Uma bandeja tem no máximo { $most } tipos de peça.
warning-no-piece = Falta um espelho para quem joga
warning-tee-covered = Há algo sobre o tee
warning-cup-covered = Há algo sobre o buraco
warning-off-fairway = O tee ou o buraco está fora da pista
warning-tee-on-cup = O tee está no buraco
warning-already-won = Começa resolvido: mova um espelho
advice-pending = Buscando um par justo · { $percent }%
advice-unreachable = Não dá para chegar ao buraco
advice-intricate = Complexo demais para o bot avaliar
advice-fair = Par { $par } é justo: a média do bot é { $average }
advice-average = A média do bot é { $average }
advice-set-par = Usar par { $par }

add = Incluir
add-mirror = Incluir espelho
turn = Girar
duplicate = Duplicar
delete = Excluir
round-corner = Arredondar o canto
remove-corner = Remover o canto
inspect = Ajustes de: { $name }
palette-mirrors = Espelhos e poços
palette-obstacles = Obstáculos
palette-pairs = Segundo tee e buraco
palette-ground = Terreno
palette-things = Poços e máquinas
palette-curves = Curvas
role-player = Ajustável
role-fixed = Espelho fixo
role-fixed-any = Fixo
role-wood = Madeira
tee = Tee
cup = Buraco
shape-flat = Plano
shape-ellipse = Elipse
shape-arc = Arco
shape-parabola = Parábola
shape-hyperbola = Hipérbole
shape-black-hole = Buraco negro
shape-bowl = Bacia
shape-block = Bloco
shape-disc = Disco
shape-rail = Tabela
shape-sand = Areia
shape-bunker = Bunker
shape-water = Água
shape-pond = Laguinho
shape-bumper = Bumper
shape-dune = Duna
shape-lake = Lago
shape-fairway = Pista
shape-island = Ilha
shape-ice = Gelo
shape-slope = Rampa
shape-hill = Morro
shape-boost = Acelerador
shape-tunnel = Túnel
shape-second-fan = 2º leque
shape-second-beam = 2º feixe
shape-windmill = Moinho
shape-gate = Portão

inspector-handles = Alças para quem joga
inspector-numbers = Números
field-centre = Centro
field-vertex = { handle-vertex }
field-corner = Canto
field-end = Ponta { $number }
field-focus = Foco { $number }
field-size = Semieixo maior
field-middle = Meio, em graus
field-length = Extensão
field-longest = Ext. máx. (0: livre)
field-from = Começa em
field-to = Acaba em
field-width = Largura
field-height = Altura
field-thickness = Espessura
field-radius = Raio
field-strength = { handle-strength }
field-cross-radius = Segundo raio
field-angle = Ângulo
field-point = Canto { $number }
field-round = Arredond. { $number }
field-downhill = Descida, em graus
field-facing = Rumo da ponta { $number }
field-blades = Pás
field-period = Período, em quadros
field-delay = Atraso, em quadros
field-slides-to = Vai até
field-toward = { $number ->
    [1] Direção
   *[other] Direção { $number }
}
field-spread = { $number ->
    [1] Abertura
   *[other] Abertura { $number }
}
field-beam = Largura
shot-single = Uma bola
shot-fan = Leque
shot-all-round = 360°
shot-beam = Feixe
bounces = Máx. rebotes
crossings = Máx. travessias
edges = Bordas
edges-walls = Paredes
edges-cylinder = Cilindro
edges-mobius = Möbius
edges-torus = Toro
edges-klein = Klein
theme = Tema
theme-lawn = Praça
theme-lagoon = Lagoa
theme-workshop = Oficina
theme-garden = Jardim
theme-funfair = Parque
theme-glacier = Geleira
theme-deep-space = Espaço

details = Detalhes
title = Título
author = Autoria
why = Por que funciona (aparece ao resolver)
grid = Encaixar na grade
grid-note = Sem ela, o passo é de 0,1
export-level = Exportar em RON
copy-draft = Criar cópia
copy-draft-done = Esta é a cópia
discard = Excluir nível
discard-title = Excluir o rascunho?
discard-note = “{ $name }” vai sumir. Os links que você enviou continuam funcionando.
discard-keep = Manter
discard-confirm = Excluir de vez

publish = Antes de enviar
publish-go = Gerar o link
publish-anyway = Enviar assim mesmo
publish-skip = Enviar sem esperar
publish-hole = Seu placar de { $strokes } vai no link, como o placar a bater.
publish-unfair = O bot acha par { $fair } mais justo que { $par }.
audit-running = Procurando atalhos…
audit-sound = Nenhum atalho encontrado: toda vitória que a busca achou usa a sua ideia.
audit-partial = Nenhum atalho encontrado, mas o enigma é complexo demais para uma busca completa.
audit-skips = Um atalho: assim também se vence, sem um dos seus espelhos. Uma trava ou um obstáculo pode fechá-lo.
audit-inexact = Um atalho: assim também se vence, embora as bolas não se reúnam em um foco exato. Uma trava, um obstáculo ou um limite de rebotes menor pode fechá-lo.
audit-honest = Suas metas se mantêm: peças { $pieces }, vidro { $glass }. A busca não conseguiu batê-las.
audit-slack = A busca bateu uma meta: peças { $pieces }, vidro { $glass }.
audit-adopt = Usar como meta

invalid-number = Isso não é um número.
invalid-magnitude = Esse número é grande ou pequeno demais.
invalid-too-little = Isso dá uma medida de { $found }, e o mínimo é { $limit }. Nada foi alterado.
invalid-too-much = Isso dá uma medida de { $found }, e o máximo é { $limit }. Nada foi alterado.
invalid-too-many = Um nível tem no máximo { $most } desse tipo.
invalid-blank = É preciso pelo menos um caractere visível.
invalid-too-long = Está longo demais: o máximo é de { $most } caracteres.
invalid-control = Há um caractere que não pode ser exibido. Escreva uma só linha de texto simples.
invalid-off-board = Isso ficaria fora do tabuleiro. Nada foi alterado.
invalid-overlaps = Os poços podem se tocar, mas não se sobrepor. Nada foi alterado.
invalid-crosses-wall = Um poço atravessaria uma parede. Nada foi alterado.
invalid-beyond-copies = Isso iria além da próxima cópia do tabuleiro. Nada foi alterado.
invalid-all-locked = Deixe pelo menos uma alça livre, ou torne fixa a peça toda.
invalid-reversed = Uma curva deve começar antes de acabar. Nada foi alterado.
invalid-not-whole = Deve ser um número inteiro. Nada foi alterado.
invalid-too-few-corners = Um contorno precisa de pelo menos { $least } cantos.
invalid-too-many-corners = Os contornos de um buraco têm no máximo { $most } cantos ao todo.
invalid-too-fast = Isso se moveria rápido demais. Diminua o tamanho ou aumente o período.
invalid-long-cycle = O ciclo conjunto das máquinas não pode passar de um minuto. Tente períodos como 120, 180 e 240.

keys-add = A  E: Incluir, ajustes
keys-item = Espaço: Próximo item
keys-handle-edit = K: Próxima alça
keys-shape = T  D: Girar, duplicar
keys-delete = Del: Excluir
keys-play = Enter: Jogar ou enviar
