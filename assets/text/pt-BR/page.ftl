# The messages of en/page.ftl, each one line of plain text.

language = pt-BR
game-name = Conic Golf
tagline = Mire a tacada ou construa uma que não erra.
description = Minigolfe e enigmas de espelhos. Funciona offline e sem conta.
loading = Carregando o jogo
reload = Recarregar
export = Exportar progresso

no-script = O Conic Golf precisa de JavaScript. Ative-o nesta página e recarregue.
unsupported = O Conic Golf precisa de WebGL2 e WebAssembly, e este navegador não oferece os dois. Atualize-o, ative a aceleração de hardware ou tente outro.
too-old = Este navegador é antigo demais para o Conic Golf. Atualize-o ou, no iPhone ou iPad, instale o iOS 16.4 ou posterior.
download-failed = Não foi possível baixar o jogo. Verifique sua conexão e recarregue.
crashed = O jogo parou por causa de um erro. Ele salva a cada jogada, então recarregue para continuar.
graphics-lost = O navegador deixou o jogo sem gráficos. Feche outras abas ou apps e recarregue para continuar.

change-sign = Trocar o sinal

file-too-large = o arquivo passa de 8 MB, e nenhum nível ou progresso é tão grande
