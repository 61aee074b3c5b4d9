# The words of the built-in levels, by id. A name has at most 15 characters.

## Classic nine

level-opener = Aquecimento
level-hourglass = Ampulheta
level-back-door = Porta de trás
level-pinball = Fliperama
level-gambit = Gambito
level-island = Ilha
level-snail = Caracol
level-four-rooms = Quatro cômodos
level-long-way-home = Caminho da roça

## Conic nine

level-any-which-way = Tanto faz
level-any-which-way-tip = Bata firme, para qualquer lado: a elipse acha o buraco.
level-big-dish = Prato cheio
level-big-dish-tip = Bata paralelo à tabela longa. O prato faz o resto.
level-silver-lining = Fio de prata
level-silver-lining-tip = Mire no único trecho de vidro: a madeira estraga o rebote.
level-ferry = Balsa
level-ferry-tip = Bata para trás, no ponto do prato alinhado com a ponte.
level-mirage = Miragem
level-mirage-tip = Mire no aro do lago, e a bola desvia para o buraco.
level-wormhole = Portal
level-wormhole-tip = Mire na boca, entre o buraco e o aro mais distante.
level-orbit = Órbita
level-orbit-tip = Raspe no espelho redondo, e a bola contorna o laguinho.
level-whisper = Sussurro
level-whisper-tip = Raspe na parede curva, e a bola segue colada nela.
level-daisy-chain = Elo por elo
level-daisy-chain-tip = Rebata de areia em areia: cada bunker fica em um foco.

## Workshop nine

level-set-square = Esquadro
level-set-square-tip = Incline o espelho no canto e bata pelo corredor.
level-two-pins = Dois alfinetes
level-two-pins-tip = Ponha um foco no tee e o outro no buraco.
level-igloo = Iglu
level-igloo-tip = Deslize o arco até ele ficar de frente para a porta.
level-about-face = De costas
level-about-face-tip = Ponha o foco no tee, aponte o prato e mande a bola nele.
level-relay = Revezamento
level-relay-tip = Um foco no vão, outro no buraco. Mire no arco fixo.
level-lifeguard = Salva-vidas
level-lifeguard-tip = Um foco no buraco, outro na água. Mire no arco fixo.
level-hairpin = Grampo
level-hairpin-tip = Curve o arco sobre o laguinho, e a bola o acompanha.
level-drawbridge = Ponte levadiça
level-drawbridge-tip = Ponha um foco na ponte e deslize o arco até encará-la.
level-observatory = Observatório
level-observatory-tip = Por trás, foque o prato no buraco. Bata paralelo ao eixo.

## Garden

level-pea-pod = Ervilhas
level-pea-pod-tip = Uma parede curva leva a bola junto com ela.
level-tulip = Tulipa
level-tulip-tip = Pare no pé do caule e bata ao longo dele.
level-wellington = Galocha
level-wellington-tip = A rampa desvia a bola para onde as setas apontam.
level-oak-leaf = Folha seca
level-oak-leaf-tip = Só o meio é nivelado. Os dois lados descem.
level-toadstool = Cogumelo
level-toadstool-tip = O morro afasta a bola. Quanto mais lenta, mais ela vira.
level-butterfly = Borboleta
level-butterfly-tip = A bacia recolhe a bola lenta. Pule de asa em asa.
level-cherries = Cerejas
level-cherries-tip = Entre por uma ponta do túnel e saia pela outra.
level-carrot-patch = Cenouras
level-carrot-patch-tip = Cada túnel leva à próxima cenoura. Vá pelo meio.
level-watering-can = Regador
level-watering-can-tip = Suba pelo bico para chegar à flor.

## Funfair

level-cherry-on-top = Cereja no topo
level-cherry-on-top-tip = Os bumpers devolvem a bola mais forte. Tente a cereja.
level-candy-cane = Bengala doce
level-candy-cane-tip = As setas aceleram a bola. Faça a curva por cima delas.
level-pinwheel = Cata-vento
level-pinwheel-tip = Observe as pás e solte quando um vão estiver chegando.
level-big-top = Lona de circo
level-big-top-tip = As cortinas fecham a porta do meio, depois as dos lados.
level-balloon-dog = Cão de balão
level-balloon-dog-tip = Pegue as setas, e o bumper lança a bola pescoço acima.
level-sitting-duck = Tiro ao pato
level-sitting-duck-tip = Contorne a asa e espere o pescoço abrir.
level-big-wheel = Roda-gigante
level-big-wheel-tip = Bata entre os raios e deixe um levar a bola ao outro lado.
level-ghost-train = Trem-fantasma
level-ghost-train-tip = Os olhos são túneis. Mire no que estiver aberto.
level-jack-in-the-box = Caixa surpresa
level-jack-in-the-box-tip = Alinhe a bola com a mola e passe ao lado do nariz.

## Glacier

level-belly-slide = De barriga
level-belly-slide-tip = No gelo, a bola vai quase três vezes mais longe.
level-snowflake = Floco de neve
level-snowflake-tip = A neve freia logo a bola. As facetas podem guiá-la.
level-iceberg = Iceberg
level-iceberg-tip = Fenda é água: custa uma tacada e não dá para pular.
level-snow-globe = Globo de neve
level-snow-globe-tip = Saia por um lado e você volta pelo outro.
level-long-scarf = Cachecol
level-long-scarf-tip = É um só corredor reto, enrolado em várias voltas.
level-timberline = Pinheiro
level-timberline-tip = As pontas dos galhos são ligadas. Suba de uma em uma.
level-due-south = Rumo ao sul
level-due-south-tip = As pontas também se ligam. Afaste-se do buraco.
level-odd-mittens = Luvas trocadas
level-odd-mittens-tip = Esta costura é torcida: leva de um punho ao outro.
level-spring-thaw = Degelo
level-spring-thaw-tip = As costuras curtas são diretas; as longas, torcidas.

## Deep Space

level-porthole = Escotilha
level-porthole-tip = A bacia recolhe a bola lenta e desvia a rápida.
level-saturn = Saturno
level-saturn-tip = Tacadas leves em volta da rocha se encontram no buraco.
level-man-in-the-moon = Cara de lua
level-man-in-the-moon-tip = Pare em uma cratera, ou raspe na borda para fazer a curva.
level-ray-gun = Arma de raios
level-ray-gun-tip = Passe perto de um buraco negro, e ele faz a bola virar.
level-first-contact = Alô, marciano
level-first-contact-tip = Bata quase no centro, e o olho mais próximo desvia a bola.
level-milky-way = Via Láctea
level-milky-way-tip = Deixe o núcleo lançar a bola de um braço para o outro.
level-beam-me-up = Abdução
level-beam-me-up-tip = A cúpula manda ao buraco toda bola paralela ao eixo.
level-spacewalk = Astronauta
level-spacewalk-tip = Um só rebote no capacete leva a bola para fora pela gola.
level-starlight = Luz estelar
level-starlight-tip = Contorne o buraco negro até o túnel e siga reto pelo tubo.

## Billiards

level-first-bounce = Primeiro rebote
level-first-bounce-hint = Gire o espelho até ele olhar bem entre o tee e o buraco.
level-first-bounce-why = A bola sai do espelho com o mesmo ângulo com que chega.

level-off-the-cushion = Por tabela
level-off-the-cushion-hint = A borda do tabuleiro também rebate a bola. Mande-a para lá primeiro.
level-off-the-cushion-why = Os ângulos são iguais no espelho e de novo na borda, então a bola contorna o bloco em zigue-zague.

level-round-the-corner = Dobre a esquina
level-round-the-corner-hint = Estes espelhos não giram. Qual manda a bola além da parede, e qual a manda de volta?
level-round-the-corner-why = Cada espelho inclinado desvia a bola em ângulo reto, e com dois desvios assim ela contorna a parede.

## Ellipses

level-two-points = Dois pontos
level-two-points-hint = Uma elipse tem dois pontos especiais: os focos. Um está no tee. Onde deve ficar o outro?
level-two-points-why = Uma elipse manda toda bola de um foco ao outro. Todos os trajetos têm o mesmo comprimento, então as bolas chegam juntas.

level-glass-slipper = Cinderela
level-glass-slipper-hint = Esta elipse não estica. Primeiro ponha no lugar o foco em torno do qual ela gira, e depois gire-a.
level-glass-slipper-why = A distância entre os focos é a mesma que entre o tee e o buraco, então ela cobre os dois de uma vez.

level-rock-garden = Jardim zen
level-rock-garden-hint = Posicione os dois focos e veja o que sobra dentro da elipse.
level-rock-garden-why = Com os focos no tee e no buraco, serve uma elipse de qualquer tamanho, desde que não haja rocha dentro dela.

level-looking-glass = Espelho meu
level-looking-glass-hint = As bolas batem primeiro no espelho plano. Depois disso, de onde elas parecem vir?
level-looking-glass-why = As bolas saem de um espelho plano como se viessem do reflexo do tee, à mesma distância atrás dele. É ali que vai o foco.

level-goldilocks = Na medida
level-goldilocks-hint = O tamanho decide por que lado as bolas chegam. Nem pequena demais, nem grande demais.
level-goldilocks-why = Qualquer tamanho aponta as bolas para o buraco, mas só um médio as faz passar entre as rochas.

level-echo = Eco
level-echo-hint = O prato embocaria qualquer bola que viesse do tee. Será que as bolas podem voltar por onde vieram?
level-echo-why = Com os dois focos no mesmo ponto, a elipse é um círculo. Ele devolve toda bola através do tee, e dali para o prato.

level-buried-focus = Foco enterrado
level-buried-focus-hint = Um foco está preso na rocha. Onde um espelho plano mostraria o buraco exatamente nesse ponto?
level-buried-focus-why = No meio do caminho entre o foco enterrado e o buraco, o espelho plano faz de um o reflexo do outro. As bolas que vão para um chegam ao outro.

level-eclipse = Eclipse
level-eclipse-hint = Uma elipse pode levar as bolas ao buraco, mas a rocha está dentro dela. A outra conseguiria devolvê-las a tempo?
level-eclipse-why = O círculo devolve as bolas através do tee antes que cheguem à rocha, e a elipse leva todas ao buraco.

## Arcs and cascades

level-catch = Pega-pega
level-catch-hint = Os focos já estão certos. Para onde as bolas estão indo?
level-catch-why = Todo trecho de uma elipse manda as bolas de um foco ao outro, então basta o trecho em que elas batem.

level-short-measure = Cobertor curto
level-short-measure-hint = O arco nunca cresce, mas as bolas se espalham pelo caminho. Cuidado com a rocha na volta.
level-short-measure-why = Mais perto do tee as bolas ainda estão juntas, então o mesmo arco curto pega todas.

level-odd-pair = Par ímpar
level-odd-pair-hint = Qual leque precisa de mais espelho? Veja quanto cada um percorre até encontrar um arco.
level-odd-pair-why = O leque estreito vai longe e se abre, por isso precisa do arco longo. O largo é pego antes de se abrir.

level-keyhole = Fechadura
level-keyhole-hint = Todas as bolas se cruzam em um ponto. Para o segundo arco, esse ponto vale como um tee.
level-keyhole-why = Os dois arcos têm um foco em comum: o primeiro reúne as bolas ali, e o segundo as manda para o buraco.

level-way-out = Saída
level-way-out-hint = Parte deste espelho ajuda, e parte atrapalha. Siga uma bola depois do segundo foco.
level-way-out-why = O espelho reúne as bolas no foco comum. Qualquer trecho logo depois desse ponto só as prenderia.

level-three-doors = Três portas
level-three-doors-hint = Veja o que há atrás de cada porta. Depois leve os dois focos soltos para a que tem espaço para um arco.
level-three-doors-why = Um foco comum pode ficar em qualquer lugar. Em uma porta, ele deixa o leque inteiro passar no ponto mais estreito.

level-hat-trick = Trinca
level-hat-trick-hint = Ligue os dois vãos. Depois veja como o tamanho do seu arco muda a direção em que as bolas saem do segundo.
level-hat-trick-why = Cada arco parte do foco em que o anterior terminou. O tamanho do arco do meio aponta as bolas para o terceiro.

level-about-turn = Marcha à ré
level-about-turn-hint = Só dá para apontar um leque para o vão. Qual arco poderia fazer o outro voltar?
level-about-turn-why = O arco circular tem os dois focos no tee, então devolve suas bolas através do tee. Dali elas seguem as outras.

## Parabolas and hyperbolas

level-headlamp = Lanterna
level-headlamp-hint = O prato do buraco espera um feixe reto. Onde ficaria a lâmpada no outro?
level-headlamp-why = As bolas que partem do foco de uma parábola saem lado a lado, e outra parábola voltada para esse feixe manda todas ao seu foco.

level-letterbox = Cofrinho
level-letterbox-hint = Primeiro aponte o feixe. Depois veja o que acontece com ele quando o prato se aproxima do tee.
level-letterbox-why = Quanto mais perto do foco está a parábola, mais cedo ela pega o leque e mais estreito é o feixe que forma.

level-corner-shot = Escanteio
level-corner-shot-hint = Os pratos não podem ficar frente a frente. Para onde olha o prato fixo?
level-corner-shot-why = Duas bordas em ângulo reto devolvem um feixe paralelo ao que chegou, então os dois pratos olham para o mesmo lado.

level-back-of-the-spoon = Colher de chá
level-back-of-the-spoon-hint = Os dois arcos querem bolas que venham da rocha. Um espelho tem dois lados.
level-back-of-the-spoon-why = Um feixe que bate nas costas de uma parábola se abre como se viesse do foco, e os arcos fazem o resto.

level-change-of-plan = Plano B
level-change-of-plan-hint = Um foco já está no buraco. Para onde a cúpula está mandando as bolas?
level-change-of-plan-why = Uma hipérbole tem dois focos. As bolas a caminho do que fica atrás do espelho rebatem para o da frente.

level-ghost-tee = Tee fantasma
level-ghost-tee-hint = Os dois arcos esperam bolas de um ponto onde não há tee. Para que lado seu espelho deve se curvar?
level-ghost-tee-why = As bolas de um foco da hipérbole saem como se viessem do outro. Curvada em volta do tee, ela estreita o leque na medida dos arcos.

level-stand-ins = Dublês
level-stand-ins-hint = A cúpula só leva bolas de rocha a rocha. Qual rocha pode fazer o papel do tee, e qual o do buraco?
level-stand-ins-why = Uma hipérbole faz as bolas parecerem vir de uma rocha. A cúpula as aponta para a outra rocha, e a segunda hipérbole as desvia para o buraco.

level-switchback = Zigue-zague
level-switchback-hint = Pense de trás para a frente, a partir do buraco. O prato que forma o feixe não precisa ter o foco no tee.
level-switchback-why = A hipérbole simula um tee na rocha, uma parábola faz desse leque um feixe, e após dois rebotes ele chega paralelo ao último prato.

## Telescopes

level-newtonian = Newtoniano
level-newtonian-hint = O prato grande aponta todas as bolas para um ponto. Pegue-as antes e mande-as para fora pela lateral.
level-newtonian-why = Um espelho plano desloca um foco sem borrá-lo. Foi assim que o telescópio de Newton, de 1668, ganhou a ocular na lateral.

level-cassegrain = Cassegrain
level-cassegrain-hint = Para onde o prato grande manda as bolas? Ponha um foco ali e ajuste o tamanho do espelho pequeno para pegar todas.
level-cassegrain-why = As bolas que vão para um foco da hipérbole desviam para o outro, aqui atrás do prato: um Cassegrain, a família do Hubble.

level-wolter = Wolter
level-wolter-hint = Aponte a parede solta para onde a fixa aponta, além do buraco. Depois feche o funil, com o buraco dentro.
level-wolter-why = Dois rebotes rasantes, na parábola e na hipérbole, focam raios X que um prato absorveria: os espelhos Wolter do observatório Chandra.

level-gregorian = Gregoriano
level-gregorian-hint = Primeiro pegue o feixe inteiro com o prato. Depois use o mesmo foco e deixe as bolas se cruzarem antes de chegar ao arco.
level-gregorian-why = Uma elipse leva as bolas do foco do prato ao seu outro foco: um gregoriano, deslocado para o lado como no telescópio de Green Bank.

level-mirascope = Mirascópio
level-mirascope-hint = Feche a concha. Cada espelho fica do lado oposto ao seu foco, não junto dele.
level-mirascope-why = A tampa forma um feixe e a base o reúne de novo. É assim que o mirascópio faz uma moeda lá dentro parecer flutuar na abertura.

level-mersenne = Mersenne
level-mersenne-hint = Use o mesmo foco do prato grande. Antes ou depois dele? Só um lado alinha o feixe com a fenda.
level-mersenne-why = Duas parábolas com o mesmo foco transformam um feixe largo em um estreito: o telescópio que Marin Mersenne descreveu em 1636.

level-beam-turner = Desvio
level-beam-turner-hint = Um feixe segue a reta que vai do vértice ao foco. Aponte um pelo canal e vire o último espelho de frente para ele.
level-beam-turner-why = Parábolas com um foco em comum repassam um feixe para onde quer que apontem, como os pares de espelhos fora de eixo nas bancadas de laser.

level-fresnel-lighthouse = Farol Fresnel
level-fresnel-lighthouse-hint = Aponte cada tira para longe da torre, um degrau atrás da vizinha de dentro. Depois reúna o feixe.
level-fresnel-lighthouse-why = Tiras com o mesmo foco e o mesmo eixo formam um só feixe, mesmo em degraus: a ideia por trás dos anéis da lente de Fresnel.

## Black holes

level-slingshot = Estilingue
level-slingshot-hint = Um buraco negro desvia a bola para o seu centro. Quanto mais perto ela passa, mais fechada é a curva.
level-slingshot-why = Dentro da borda, a bola seguiu uma parábola com o buraco negro no foco: órbitas também são cônicas.

level-gather-round = Chega mais
level-gather-round-hint = A bacia reúne um feixe na borda, não no centro. Que lado dela deve tocar o buraco?
level-gather-round-why = A bacia leva todas as bolas de um feixe a um ponto: o lado oposto da borda, bem à frente do centro.

level-u-turn = Meia-volta
level-u-turn-hint = Com força 1, o buraco negro manda um feixe direto de volta, pelo outro lado do seu centro.
level-u-turn-why = Com força 1, toda órbita é meia elipse, então o feixe volta tão paralelo quanto foi.

level-opposites = Polos opostos
level-opposites-hint = O espelho aponta todas as bolas para a rocha. Um buraco negro as manda para o ponto oposto, do outro lado do seu centro.
level-opposites-why = As bolas que vão para um ponto voltam para o oposto, então o centro fica no meio do caminho entre a rocha e o buraco.

level-underpass = Subterrâneo
level-underpass-hint = Em um poço, as bolas passam por baixo das paredes. E a bacia também funciona ao contrário: um leque que parte da borda sai como feixe.
level-underpass-why = A bacia levou o leque por baixo da parede e o soltou como um feixe, que o prato reuniu no foco.

level-paperclip = Clipe
level-paperclip-hint = O feixe só precisa ir um pouco rumo ao buraco, e toda meia-volta é um passo longo. Tente passar do ponto primeiro.
level-paperclip-why = Cada meia-volta desloca o feixe o dobro da sua distância ao centro. Um passo longo de ida e um menor de volta deixaram um passo curto.

level-jailbreak = A grande fuga
level-jailbreak-hint = Onde os trajetos se cruzam após um rebote? Uma bacia poderia tirar as bolas dali, se passasse por baixo da casca até o lado de fora.
level-jailbreak-why = Uma elipse levou as bolas ao seu foco vazio, duas bacias as passaram para o outro foco vazio, e um rebote fez o resto.

level-evil-twin = Gêmeo do mal
level-evil-twin-hint = Os focos estão afastados demais para o tee e o buraco. Dê um ao buraco. As bolas podem parecer vir do outro?
level-evil-twin-why = As bolas do tee saem do buraco negro como se viessem do ponto oposto, e esse ponto era o foco distante do arco.

level-second-helping = Repeteco
level-second-helping-hint = Só há um prato, mas nada impede que uma bola o use mais de uma vez. Para onde ele as mandaria na segunda?
level-second-helping-why = O buraco negro devolveu o feixe ao mesmo prato, que o apontou para o tee. A hipérbole o desviou desse foco para o outro.

level-lift-off = Decolagem
level-lift-off-hint = Ponha um foco da elipse no buraco. A cúpula aponta os feixes para a rocha: o que os mandaria ao outro foco?
level-lift-off-why = A bacia formou feixes, a cúpula os apontou para a rocha, e o buraco negro os mandou para o ponto oposto: um foco da elipse.

## Wrapped worlds

level-next-door = Vizinhos
level-next-door-hint = A parede tem outro lado. Procure o buraco além da costura.
level-next-door-why = A cópia do buraco é o buraco, então uma elipse que passa por trás do tubo liga dois pontos que a parede separa.

level-barber-pole = Serpentina
level-barber-pole-hint = O prato longe do tee não gira. Lance um feixe com a mesma inclinação e veja para onde ele vai.
level-barber-pole-why = A costura não desvia o feixe. Ele se enrola no tubo sempre com a mesma inclinação, e assim chega pelo eixo do prato.

level-tight-fit = Por um triz
level-tight-fit-hint = Há quatro buracos ao alcance. Com qual deles a elipse não toca as próprias cópias?
level-tight-fit-why = Quanto mais afastados os focos, mais fina é a elipse. Esta só cabe no toro com o buraco mais distante.

level-other-lane = A outra faixa
level-other-lane-hint = Siga o feixe através da costura. Por onde ele volta, e para que lado se inclina?
level-other-lane-why = A torção vira o tabuleiro, então as duas faixas são uma só, e um feixe volta com a inclinação oposta.

level-two-ways-home = Dois caminhos
level-two-ways-home-hint = Uma rocha esconde o buraco neste tabuleiro. Os dois arcos não precisam escolher a mesma cópia.
level-two-ways-home-why = Um leque saiu pela costura direta, e o outro pela torcida. Em uma garrafa de Klein, os dois caminhos levam ao mesmo buraco.

level-periscope = Periscópio
level-periscope-hint = Nenhum prato gira, e eles estão desalinhados. Um periscópio precisa de dois espelhos. Quantos você vê?
level-periscope-why = O espelho plano é paralelo à própria cópia. O feixe bate na frente dele, depois nas costas, e segue na direção em que partiu.

level-decoy = Isca
level-decoy-hint = O arco só consegue mirar no lado fechado do buraco. Uma hipérbole desvia as bolas de um foco para o outro, e buraco é o que não falta.
level-decoy-why = Os dois focos da hipérbole estão no buraco. As bolas que vão para uma cópia desviam para a outra e entram pelo lado aberto.

level-second-serve = Segundo saque
level-second-serve-hint = Os focos do arco longo ficam a uma distância fixa. Quais dois pontos estão exatamente a essa distância?
level-second-serve-why = O arco longo faz as bolas darem a volta no toro e passarem de novo pelo tee, em um novo rumo que leva ao arco curto.

level-both-sides = Frente e verso
level-both-sides-hint = O leque se sairia melhor fugindo da rocha. O que uma volta nesta fita faz com um feixe, e o que ele encontraria?
level-both-sides-why = A parábola forma um feixe, a torção o inverte, e as costas da mesma parábola o abrem como se ele viesse do tee.

level-grand-tour = Volta ao mundo
level-grand-tour-hint = O feixe nunca passa pelo buraco. Siga-o pelas costuras: onde ele poderia voltar por uma faixa que passe?
level-grand-tour-why = A bacia forma um feixe, a torção o inverte, e o buraco negro o manda de volta pela garrafa, na faixa do buraco.

## Constructions

level-clean-slate = Folha em branco
level-clean-slate-hint = Arraste o arco da bandeja até a luz. Depois ponha um foco no tee e o outro no buraco.
level-clean-slate-why = Um arco manda toda bola de um foco ao outro. Perto do tee o leque é estreito, então basta menos vidro.

level-halfway-house = Meio do caminho
level-halfway-house-hint = O vão fica bem no meio do caminho entre o tee e o buraco. Marque esse ponto médio e use-o como foco dos dois arcos.
level-halfway-house-why = Um leque inteiro passa por um vão se houver um foco nele. O arco seguinte leva as bolas adiante a partir desse mesmo ponto.

level-treasure-map = Mapa do tesouro
level-treasure-map-hint = As retas entre postes opostos se cruzam no vão. Depois dele, mire na imagem do buraco na parede longa ao lado.
level-treasure-map-why = Uma bola que vai para a imagem do buraco em uma parede rebate nessa parede e cai no buraco de verdade.

level-hand-mirror = Espelho de mão
level-hand-mirror-hint = Ponha um plano de onde se veja o interior do nicho, e marque a imagem do buraco nesse plano.
level-hand-mirror-why = A imagem acompanha o espelho, então dá para mover o plano sem perder a exatidão. Onde a luz é mais estreita?

level-hand-me-down = De segunda mão
level-hand-me-down-hint = Faça o leque passar por qualquer ponto mais perto do buraco, e pegue-o ali com um segundo arco que enxergue o buraco.
level-hand-me-down-why = O velho prato reúne qualquer feixe paralelo ao eixo, sem gastar o seu vidro. Uma parede desvia um feixe, e ele continua sendo um feixe.

level-one-dish = Prato único
level-one-dish-hint = Só há uma parábola, então ela precisa pegar os dois feixes. Faça-os passar por um buraco, e mande um deles dali para o outro.
level-one-dish-why = A bola passa por cima de um buraco que não é o dela. Será que a própria parábola poderia mirar em um buraco?

level-cornered = Sinuca de bico
level-cornered-hint = Passe o leque para um segundo arco depois da caixa, e aponte esse arco para a imagem do buraco na parede longa ao lado.
level-cornered-why = Uma marca pode nascer de outra. A imagem de uma imagem faz rebater em duas paredes seguidas, e as paredes são de graça.

level-not-a-pane = Nem um caco
level-not-a-pane-hint = Contorne a rocha com dois arcos que tenham um foco comum ao lado dela.
level-not-a-pane-why = Uma bacia com o tee na borda forma um feixe, e outra o reúne. Nenhuma é de vidro.

level-round-the-back = Do outro lado
level-round-the-back-hint = Só a costura liga as metades. Deixe o leque atravessá-la e veja de onde as bolas parecem vir.
level-round-the-back-why = Depois da costura, as bolas vêm de uma cópia do tee. Quanto mais perto da costura você as pegar, menos vidro gasta.

level-crossed-wires = Linha cruzada
level-crossed-wires-hint = Cada leque se reúne no buraco errado. Deixe-o passar e trate esse buraco como um tee.
level-crossed-wires-why = Uma hipérbole desvia as bolas que vão para qualquer um dos focos em direção ao outro, e ela tem duas faces.

level-two-needles = Duas agulhas
level-two-needles-hint = O primeiro vão fica a um quarto do caminho do tee ao buraco. Ache a metade, e a metade da metade.
level-two-needles-why = Logo depois de um foco, a luz é fina. Se for pega ali, ela passa por um vão sem foco nenhum.

level-double-bill = Dobradinha
level-double-bill-hint = Uma parábola reúne um feixe no foco. Dê uma a cada feixe, atrás do buraco dele.
level-double-bill-why = A bacia reúne qualquer feixe na borda, bem à frente do centro, venha ele de onde vier.

level-rain-barrel = Cisterna
level-rain-barrel-hint = O vão fica em uma diagonal do tabuleiro e na reta que vai do tee ao buraco. Contorne a prateleira para chegar a ele.
level-rain-barrel-why = Todo ponto tem uma imagem, e um vão também. Aqui, uma parede poderia substituir um espelho.

level-boomerang = Bumerangue
level-boomerang-hint = Reúna o feixe em um ponto além da parede e deixe um arco levá-lo dali.
level-boomerang-why = O buraco negro manda um feixe direto de volta, pelo outro lado do seu centro. Ele continua sendo um feixe.

level-far-side = Lado oculto
level-far-side-hint = As bolas saem como se viessem do ponto oposto ao tee. Tee, centro e buraco formam um ângulo reto: use uma imagem.
level-far-side-why = O buraco negro troca cada ponto pelo oposto. O buraco também tem o seu, e as bolas podem atravessar duas vezes.

level-two-way-street = Mão dupla
level-two-way-street-hint = Os dois leques precisam passar pelo vão, a meio caminho entre um tee e seu buraco. Dê a cada um deles um arco antes e outro depois.
level-two-way-street-why = A luz percorre uma elipse nos dois sentidos. No plano ao lado, cada tee aparece como o buraco do outro.

## Daily holes

level-endless = Sem fim
level-daily-meander = Meandro
level-daily-horseshoe = Ferradura
level-daily-hairpin = Curva fechada
level-daily-herringbone = Espinha
level-daily-citadel = Cidadela
level-daily-lagoon = Lagoa
level-daily-lily-pads = Vitória-régia
level-daily-causeway = Passarela
level-daily-canal-locks = Eclusas
level-daily-amphitheatre = Anfiteatro
level-daily-hillside = Encosta
level-daily-molehill = Cupinzeiro
level-daily-dodgems = Bate-bate
level-daily-turnstile = Catraca
level-daily-thin-ice = Gelo fino
level-daily-stardust = Poeira estelar

## Daily puzzles

level-daily-handover = De mão em mão
level-daily-handover-hint = Primeiro faça as bolas passarem pela porta. Depois veja para onde elas saem.
level-daily-handover-why = Os arcos têm um foco comum na porta, e cada um fica bem onde as bolas passam.

level-daily-daisy-chain = Em cadeia
level-daily-daisy-chain-hint = Cada arco leva as bolas de um dos seus focos ao outro. Qual deve vir primeiro?
level-daily-daisy-chain-why = De foco em foco: cada arco começa onde o anterior termina.

level-daily-wishbone = Forquilha
level-daily-wishbone-hint = Cada leque precisa do seu próprio arco. O tamanho do arco decide onde as bolas cruzam a parede.
level-daily-wishbone-why = Há elipses de todos os tamanhos com estes focos, então cada leque pode chegar pelo seu próprio caminho.

level-daily-crease = Dobradura
level-daily-crease-hint = Os dois arcos não precisam ter um foco comum. O que o espelho plano faz com as bolas que vão para um ponto atrás dele?
level-daily-crease-why = As bolas que vão para um ponto atrás de um espelho plano se encontram no reflexo desse ponto, na frente.

level-daily-ricochet = Ricochete
level-daily-ricochet-hint = Nenhum prato gira. Qual deles forma um feixe que o outro consegue pegar depois do rebote na borda?
level-daily-ricochet-why = Um feixe continua sendo um feixe após um rebote plano, e uma parábola reúne qualquer feixe paralelo ao seu eixo.

level-daily-two-lanes = Duas faixas
level-daily-two-lanes-hint = Alinhe os dois feixes com o eixo dos pratos fixos. Depois aproxime ou afaste cada vértice até achar uma porta.
level-daily-two-lanes-why = O vértice define a direção do feixe, e a distância dele ao foco define a faixa.

level-daily-boomerang = Bate e volta
level-daily-boomerang-hint = As bolas saem para o lado errado. O que um círculo faz com as bolas que partem do seu centro?
level-daily-boomerang-why = Um círculo devolve as bolas através do centro, como se o tee as tivesse lançado para o outro lado.

level-daily-funnel = Funil
level-daily-funnel-hint = O feixe não passa pelo buraco. Reúna-o onde o arco possa assumir.
level-daily-funnel-why = A parábola reúne o feixe no foco, e dali a elipse o leva ao buraco.

level-daily-mirage = Ilusão de ótica
level-daily-mirage-hint = O arco quer bolas de um ponto onde não há tee. Faça com que pareçam vir dali, e depois pegue-as.
level-daily-mirage-why = As bolas de um foco da hipérbole parecem vir do outro, e o arco não nota a diferença.

level-daily-interception = Interceptação
level-daily-interception-hint = O arco só consegue apontar as bolas para a rocha. Deixe, e desvie-as antes que cheguem lá.
level-daily-interception-why = As bolas que vão para um foco da hipérbole desviam para o outro.

## The community catalogue

level-community-cheer-up = Sorria!
level-community-cheer-up-hint = Transforme essa cara triste em sorriso, e atenção à largura dele.
level-community-cheer-up-why = Um feixe que cai reto em uma parábola se cruza no foco, rebate de novo e sai como feixe, aqui rumo à outra sobrancelha.
level-community-rainy-day = Dia de chuva
level-community-set-sail = Içar velas
level-community-set-sail-hint = A vela é um flanco de parábola. Ice o foco até o topo do mastro e ajuste-a ao feixe que vem do casco.
level-community-set-sail-why = Todo trecho de uma parábola manda ao foco um feixe paralelo ao eixo, até um flanco longe do vértice em que as bolas só raspam.
level-community-rainbow = Arco-íris
level-community-open-wide = Abre o bocão
level-community-open-wide-hint = Siga as bolas por dois rebotes dentro do peixe. A boca deve ficar para onde elas vão em seguida.
level-community-open-wide-why = Dois rebotes em uma elipse devolvem toda bola através do tee, em um leque mais estreito e mais perto do eixo. Ele cabe em uma boca pequena.
level-community-tee-time = Chá das cinco
level-community-fat-cat = Gato gordo
level-community-fat-cat-tip = A barriga redonda empurra a bola para o lado. Contorne-a.
level-community-sausage-dog = Salsichinha
level-community-sausage-dog-tip = Saia pela direita e volte pela esquerda.
level-community-blowhole = Baleia à vista
level-community-blowhole-tip = Acerte o respiradouro e pegue carona no esguicho.
level-community-lemonade = Limonada
level-community-lemonade-tip = Deslize pelos cubos de gelo, e o canudo faz o resto.
level-community-air-guitar = Voz e violão
level-community-air-guitar-tip = A boca do violão atrai. Contorne-a e suba pelo braço.
level-community-tin-robot = Robô de lata
level-community-tin-robot-tip = Espere a engrenagem e passe pela mandíbula móvel.

## Courses and stages

course-classic = Campo clássico
course-classic-about = Tabelas, areia e água
course-conic = Campo cônico
course-conic-about = Curvas que reúnem tacadas
course-workshop = Campo oficina
course-workshop-about = Ajuste um espelho e bata
course-garden = Jardim
course-garden-about = Rampas, morros e túneis
course-funfair = Parque
course-funfair-about = Moinhos, portões e bumpers
course-glacier = Geleira
course-glacier-about = Gelo e bordas ligadas
course-deep-space = Espaço
course-deep-space-about = Bacias e buracos negros
stage-billiards = Bilhar
stage-ellipses = Elipses
stage-arcs = Arcos e cascatas
stage-open-curves = Parábolas e hipérboles
stage-telescopes = Telescópios
stage-black-holes = Buracos negros
stage-wrapped-worlds = Mundos colados
stage-constructions = Construções
