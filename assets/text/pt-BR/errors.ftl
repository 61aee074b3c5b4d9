# What is wrong with a level file or a link. Each follows a colon, and has no full stop.

error-too-large = há dados demais para um nível
error-empty = o arquivo está vazio
error-too-deep = há parênteses aninhados demais
error-newer = este nível é de uma versão mais recente: atualize o jogo
error-syntax = erro de sintaxe ({ $detail })
error-curly-quote = aspas curvas não podem abrir nem fechar um texto: digite aspas retas (")
error-special-space = há um espaço não separável ou outro espaço especial: digite um espaço comum
error-unicode-minus = há um sinal de menos ou um travessão Unicode: digite o hífen do teclado (-)
error-decimal-comma = um número tem vírgula decimal: use ponto, como em 2.5
error-unknown = “{ $found }” é desconhecido; esperava-se um destes: { $expected }
error-missing = falta o campo “{ $field }”
error-twice = o campo “{ $field }” aparece duas vezes
error-forbidden = o campo “{ $place }” tem um valor não permitido
error-garbled = o código está cortado ou ilegível
error-invalid = o campo “{ $place }” { $violation }

## Each of these is a $violation

error-number = tem um número que não é finito, ou que é grande ou pequeno demais
error-range = vale { $found }, mas deve estar entre { $least } e { $most }
error-thin = vale { $found }, uma espessura fina demais para uma peça
error-too-little = tem uma medida de { $found }, mas o mínimo é { $limit }
error-too-much = tem uma medida de { $found }, mas o máximo é { $limit }
error-blank = não pode estar vazio
error-control = contém um caractere de controle
error-long = é longo demais: o máximo é de { $most } caracteres
error-too-many = passa do limite de itens ({ $most })
error-too-few = tem poucos itens: o mínimo é { $least }
error-off-board = fica fora do tabuleiro
error-covered = fica sobre outro elemento ({ $other })
error-on-cup = fica sobre o buraco
error-round-rail = é uma elipse, o que só a areia e a água podem ser: madeira curva vai em “banks”
error-out-of-reach = não pode ser alcançado a partir de “start” com as alças livres
error-no-stroke = não é uma tacada possível
error-bad-link = contém um link que não abre
error-reversed = está invertido: o valor menor vem primeiro
error-other-kind = é uma forma de tipo diferente de “start”
error-no-handle = não é uma alça desta forma; esperava-se uma destas: { $expected }
error-repeated = aparece duas vezes na lista
error-no-length = só se aplica a “Flat” ou “Arc”
error-other-game = pertence ao outro modo de jogo
error-unknown-newer = { error-unknown }. Se a grafia estiver certa, este nível é mais recente: atualize o jogo
error-wrong-shape = não é uma forma que esta lista aceite; esperava-se uma destas: { $expected }
error-overlaps = se sobrepõe a outro poço ({ $other }): as bordas podem se tocar, mas não se cruzar
error-crosses-wall = atravessa uma parede: a borda de um poço só pode tocá-la
error-not-whole = deve ser um número inteiro
error-too-fast = dá um movimento rápido demais: diminua a máquina ou aumente o período
error-long-cycle = faz o ciclo conjunto das máquinas passar de { $most } quadros: use períodos como 120, 180 e 240
error-off-fairway = fica fora da pista
error-too-many-kinds = tem tipos de peça demais: uma bandeja tem no máximo { $most }
error-with-tray = deve estar vazio em um enigma com bandeja: quem joga é que põe as peças
error-no-tray = precisa de uma bandeja (“tray”)
error-no-such-point = parte de um ponto que não existe: use um ponto dado, o de uma peça ou uma marca anterior
error-lab = precisa de um buraco, e um lab não tem nenhum
