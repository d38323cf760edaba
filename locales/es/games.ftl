### Partidas enteras: el entrenador, las piedras muertas y el recuento.

title-free-board = Tablero libre de { $size }
title-first-capture = Primera captura en { $size }
title-game = Partida en { $size }
place-move =
    { $moves ->
        [0] Aún sin jugadas
       *[other] Jugada { $moves }
    }

## Junto al tablero

caption-you-are = Llevas { colour-fs }.
caption-free-board = Juega con los dos colores. Al pasar, cambia el turno.
caption-first-capture = Gana quien capture primero una piedra.
caption-japanese = Reglas japonesas: cuentan el territorio y los prisioneros.
caption-komi = El komi es de { $komi }.
caption-handicap = Blanco recibe { point-count } por el hándicap.
score-in-words = Negro ha capturado { $black }; Blanco, { $white }.
score-captures = Capturadas por
score-recent = Últimas jugadas
score-move =
    { $number }. { $point ->
        [pass] pasa
       *[other] { $point }
    }
caption-agreeing = ¿Qué piedras están muertas? Elige un grupo para cambiar su marca. Luego acepta, o sigue jugando para salir de dudas.
caption-agreeing-japanese = ¿Qué piedras están muertas? Elige un grupo para cambiar su marca. Luego acepta, o sigue jugando, aunque puede costar puntos.
caption-counting = Ahora toca contar.
caption-own-count = Ahora cuenta el tablero tal como se ve. El komi es de { $komi }. ¿Cuál es la puntuación de { Colour }?

## El entrenador

coach-can-be-saved = Entrenador: { group } está en atari, y aún se puede salvar.
coach-in-atari = Entrenador: { group } está en atari.
coach-left-in-atari = Entrenador: esa jugada dejó en atari { group }.
coach-could-have-saved = Entrenador: esa jugada dejó en atari { group }, que se podía haber salvado.
coach-self-atari =
    Entrenador: esa jugada fue un autoatari: dejó { $stones ->
        [one] la piedra
       *[other] el grupo
    } de { $stone } con { liberties }.
coach-one-liberty = Entrenador: { group } solo tiene { liberties }.
coach-thrown-away = Entrenador: has dejado en peligro { group }: empezando por { $point }, { Other } podía forzar su captura.
coach-hopeless =
    Entrenador: { group } parece un regalo: { Other } es fuerte ahí, y casi siempre { $stones ->
        [one] la
       *[other] lo
    } capturó en las partidas de prueba.
coach-overlooked = Entrenador: con esa jugada se perdió una ocasión de capturar. Empezando por { $point }, se podía forzar la captura { of-group }.
coach-ladder = Entrenador: { group } cayó en una escalera: empezando por { $point }, { Other } podía forzar su captura.
coach-lost-run = Entrenador: { group } no logró escapar: empezando por { $point }, { Other } podía forzar su captura.
coach-filled-eye = Entrenador: { $point } era un ojo verdadero, y esa jugada lo rellenó. Un grupo necesita dos.
coach-filled-territory = Entrenador: { $point } ya era territorio tuyo, así que esa jugada no sumó ningún punto.
coach-filled-territory-japanese = Entrenador: { $point } ya era territorio tuyo, así que con las reglas japonesas esa jugada te costó un punto.
coach-first-line = Entrenador: { $point } está en la primera línea, donde una piedra tiene menos libertades y rodea poco. Al principio de la partida, prueba en la tercera línea o más adentro.
coach-ko = Entrenador: esa captura formó un ko. { Colour } no puede recapturar en { $point } sin jugar antes en otro sitio.
coach-on = El entrenador está activado.
coach-off = El entrenador está desactivado.
game-offer-back = Con «deshacer» retiras tu jugada.
game-taken-back =
    { $moves ->
        [0] Ninguna jugada deshecha.
        [one] 1 jugada deshecha.
       *[other] { $moves } jugadas deshechas.
    }
game-suggested =
    { $point ->
        [pass] Pista: el programa pasaría.
       *[other] Pista: el programa jugaría en { $point }.
    } Es solo su opinión: no está demostrado.

## Pasar

pass-open-border = Ese pase dejó una frontera abierta en { $gap }: desde { $inside }, las líneas llevan por { $gap } hasta la piedra { colour-f } de { $stone }, así que esa zona aún no es territorio de nadie.
pass-danger = Ese pase dejó en peligro { group }: si { Other } juega primero, puede { capture-it }.
pass-missed-chance = Con ese pase se perdió una ocasión: se podía capturar { group }.
pass-neutrals-left =
    Ese pase dejó { $points ->
        [one] 1 punto neutral
       *[other] { $points } puntos neutrales
    } sin ocupar. Una piedra en un punto neutral suma un punto.
pass-neutrals-left-japanese =
    Ese pase dejó { $points ->
        [one] 1 punto neutral
       *[other] { $points } puntos neutrales
    }. Una piedra en un punto neutral no suma nada, pero puede obligar al rival a defender dentro de su territorio.
pass-early = Era pronto para pasar: la mayor parte del tablero sigue vacía.
pass-open-area =
    Queda una frontera abierta, así que { $points ->
        [one] { $points } punto vacío aún no es
       *[other] { $points } puntos vacíos aún no son
    } territorio de nadie.

## Piedras muertas

dead-none = Ninguna piedra parece muerta.
dead-proved =
    { Dead-stones } { dead-eyes }, y { $stones ->
        [one] está muerta: { Other } puede capturarla
       *[other] están muertas: { Other } puede capturarlas
    } aunque { Colour } juegue primero.
dead-estimated =
    { Dead-stones } { dead-eyes }, y { $stones ->
        [one] parece muerta: { Other } la
       *[other] parecen muertas: { Other } las
    } capturó a menudo en las partidas de prueba. Es una estimación.
seki-around =
    { $proved ->
        [yes] Los grupos que rodean { $point } están en seki: ambos bandos viven sin dos ojos.
       *[no] Los grupos que rodean { $point } parecen estar en seki.
    } Las piedras se quedan, y los puntos compartidos no cuentan para nadie.
seki-stones =
    { $naming ->
        [many] Estas { $stones } piedras, entre ellas la de { $stone },
       *[few] Las piedras de { $at }
    } { $proved ->
        [yes] están en seki: ambos bandos viven sin dos ojos.
       *[no] parecen estar en seki.
    } Se quedan en el tablero.
seki-eyes =
    Con las reglas japonesas, { $points ->
        [one] hay 1 punto rodeado en seki, y no es
       *[other] los { $points } puntos rodeados en seki no son
    } territorio de nadie.
dead-unfinished =
    { $points ->
        [one] Queda 1 punto neutral, que no contará para nadie.
       *[other] Quedan { $points } puntos neutrales, que no contarán para nadie.
    }
dead-marked = { Group } se marca ahora como { group-dead }.
dead-unmarked = { Group } se marca ahora como { group-alive }.
dead-uncapturable = { Group } tiene dos ojos y nunca se podrá capturar. Sigue { group-alive }.
dead-play-on = Sigue jugando. Captura lo que creas que está muerto, o haz que viva, y luego vuelve a pasar.
dead-play-on-japanese = Sigue jugando y luego vuelve a pasar. Con las reglas japonesas, cada piedra que pongas en tu propio territorio, o que muera en el del rival, te cuesta un punto. No hace falta capturar las piedras muertas. Con «deshacer» retiras lo que solo querías probar.

## El recuento

count-strictly = Tal como está, dando todas las piedras por vivas:
count-sum =
    { Colour }: { stone-count } + { $points ->
        [one] { $points } punto rodeado
       *[other] { $points } puntos rodeados
    }{ $komi ->
        [0] { "" }
       *[other] { " " }+ { $komi } de komi
    }{ $handicap ->
        [0] { "" }
       *[other] { " " }+ { $handicap } por el hándicap
    } = { $score }
count-sum-japanese =
    { Colour }: { $points } de territorio + { prisoner-count }{ $komi ->
        [0] { "" }
       *[other] { " " }+ { $komi } de komi
    } = { $score }
count-neutral = Aún sin dueño: { point-count }.
count-leads = { Colour } va ganando por { point-count }.
count-level = Van empatados.
count-outlook = Aparte de ese recuento, una estimación marca de quién será probablemente cada zona.
count-estimate =
    Una estimación, aparte de ese recuento: puede que { $naming ->
        [one] la piedra de { $at } esté muerta
        [few] las piedras de { $at } estén muertas
       *[many] { $stones } piedras, entre ellas la de { $stone }, estén muertas
    }. En ese caso, Negro tendría { $black } y Blanco, { $white }.
count-lift =
    { $naming ->
        [one] Primero se retira del tablero la piedra muerta de { $at }.
        [few] Primero se retiran del tablero las piedras muertas de { $at }.
       *[many] Primero se retiran del tablero las { $stones } piedras muertas, entre ellas la de { $stone }.
    }
count-lift-japanese =
    { $stones ->
        [one] Cuenta como prisionero.
       *[other] Cuentan como prisioneros.
    }
count-stones = { Colour } { has-stones } en el tablero. Cada piedra vale un punto.
count-territory =
    { Colour } { $points ->
        [0] no rodea ningún punto vacío
        [one] rodea 1 punto vacío
       *[other] rodea { $points } puntos vacíos
    }. Con las piedras, suma { $area }.
count-territory-japanese = { Colour } { has-territory }. Las piedras del tablero no valen puntos.
count-prisoners = { Colour } tiene { prisoner-count }, entre piedras capturadas y muertas. Con el territorio, suma { $sum }.
count-with-komi = Con { $komi } de komi, suma { $score }.
count-with-handicap = Las piedras de hándicap de Negro cuentan como área, así que Blanco recibe a cambio { point-count }: { $score }.
count-other-way =
    { $way ->
        [area] Contando el territorio y las piedras del tablero
       *[territory] Contando el territorio y los prisioneros
    }, Negro tendría { $black_territory } + { $black_stones } = { $black } y Blanco, { $white_territory } + { $white_stones }{ $komi ->
        [0] { "" }
       *[other] { " " }+ { $komi }
    } = { $white }: { $colour ->
        [none] sería un empate
       *[other] ganaría { Colour } por { $margin }
    }.
count-no-handicap-points = De esa forma las piedras no valen puntos, así que Blanco no recibe nada por el hándicap.
count-with-seki = De esa forma sí se cuentan los puntos que hay dentro de un seki.
count-without-seki = De esa forma no se cuentan los puntos que hay dentro de un seki.
count-differs-by-handicap = La ventaja no es la misma porque los puntos por el hándicap no compensan exactamente las piedras que ha puesto cada bando.
count-differs-by-stones = La ventaja no es la misma porque un bando ha puesto más piedras.

## El fin de la partida y el análisis

game-resign-question = ¿Abandonar la partida? Pulsa «y» para abandonar, o cualquier otra tecla para seguir jugando.
game-resigned = { Colour } abandona, así que gana { Other }.
game-first-capture = Es la primera captura, así que gana { Colour }.
game-goes-round = Esta posición se ha dado tres veces, y con estas reglas podría repetirse sin fin. La partida termina sin resultado.
game-no-result = Sin resultado.
game-must-win = Este paso se resuelve ganando. Repítelo o deshaz jugadas.
game-won = ¡Has ganado!
game-lost = Has perdido.
game-winner = Gana { Colour }.
game-harder = Has ganado dos partidas seguidas en estas condiciones.
game-easier = Has perdido dos partidas seguidas en estas condiciones.
title-game-review = Análisis de la partida
review-opening =
    { $points ->
        [0] El análisis no encontró ninguna jugada que perdiera terreno claramente.
        [one] El análisis encontró un momento clave.
       *[other] El análisis encontró { $points } momentos clave.
    }
review-listed-proved = Jugada { $number }: { Colour } { move-played } y perdió { missed-goal }.
review-listed-estimated = Jugada { $number }: { better-move } parece { about-points } mejor que { move-of-colour }.
review-reached-proved = Un momento clave: { Colour } { move-played } y perdió { missed-goal }. El programa ha comprobado que { better-move } funciona.
review-reached-estimated = Un momento clave: { better-move } parece { about-points } mejor que { move-of-colour }. Es una estimación a partir de partidas de prueba.
lead-level = La partida parece igualada.
lead-ahead = Parece que { Colour } va ganando por { about-points }.
graph-title = La ventaja (estimación)
review-end = Aquí termina el análisis.
review-comes-back = Estos momentos volverán a salir en tu práctica.
review-title = Tu partida, jugada { $number }
review-missed = En este momento de la partida, { Colour } { move-played } y perdió { missed-goal }.

## Guardar

game-saved = Partida guardada como { $file }
game-not-saved = La partida no se ha guardado: { $why }.
game-copy-not-saved = La copia no se ha guardado: { $why }.
game-of-other-window = La partida de otra ventana se ha guardado como { $file }
file-unreadable = { $file }: { $fault }; { $remedy }.
game-gone = Otra ventana ha movido esa partida.
game-start-afresh = `twoeyes play --new` empieza de cero y mueve ese archivo a tus partidas guardadas.

## Otro programa como rival

engine-not-a-command = El motor `{ $engine }` no es un comando; revisa las comillas.
engine-not-started = No se pudo iniciar el motor `{ $engine }` ({ $why }); revisa su nombre o indica su ruta completa.
engine-stopped = Se detuvo el motor `{ $engine }` antes de que jugara.
engine-quit = El motor `{ $engine }` se cerró antes de responder a `{ $asked }`.
engine-refused = El motor `{ $engine }` rechazó `{ $asked }` ({ $reply }).
engine-silent =
    El motor `{ $engine }` no respondió a `{ $asked }` en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }. Si solo es lento, dale más tiempo con `--engine-timeout SECONDS`.
engine-not-a-move = El motor `{ $engine }` respondió `{ $reply }`, que no es una jugada.
engine-illegal = El motor `{ $engine }` hizo una jugada ilegal: { $point }.
engine-not-square = El motor `{ $engine }` no puede jugar en { $size }, porque GTP solo admite tableros cuadrados.
engine-last-words = Sus últimos mensajes fueron: `{ $said }`.
engine-must-speak-gtp = Tiene que entender GTP, como «gnugo --mode gtp».
engine-game-in-hand-kept = Si hay una partida en curso, se conserva.
engine-game-kept = La partida se conserva. Sigue para volver a pedirle su jugada, o sal y ejecuta `twoeyes play` para terminarla contra el rival integrado.
