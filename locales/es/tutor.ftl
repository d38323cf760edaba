### Lo que dice el tutor de una respuesta. Ninguna otra frase puede empezar como un veredicto.

verdict-correct = Correcto.
verdict-so-far = Correcto hasta aquí.
verdict-good = Bien, pero hay algo mejor.
verdict-not-yet = Todavía no.
verdict-illegal = Prohibido:

## Lo que acaba de ocurrir en el tablero

line-move =
    { $point ->
        [pass] { Colour } pasa
       *[other]
            { $stones ->
                [0] { Colour } juega en { $point }
               *[other] { Colour } captura { stone-count } con { $point }
            }
    }
line-of-one = { $last }.
line-of-several = { $most } y { $last }.
line-cut-short = { $most }, y así hasta que { $last }.
event-capture = { $point } captura { stone-count }.
event-atari = { Group } está en atari.
event-ko = Es un ko: { Colour } no puede recapturar en { $point } de inmediato.
event-game-over = Con dos pases seguidos termina la partida.

## Lo que hay en el tablero

fact-liberties = { Group } tiene { liberties }.
fact-stone-at = En { $point } hay una piedra { colour-f }.
fact-empty = En { $point } no hay ninguna piedra.
fact-diagonal = { $point } solo toca { group } en diagonal, no por una línea.
fact-not-beside = { $point } no está al lado { of-group }.
fact-joined = { $at } están unidas por las líneas, en un solo grupo de { $stones } piedras.
fact-apart = { $one } y { $other } están en grupos distintos: ningún camino de piedras de su color las une por las líneas.
fact-group-size = El grupo tiene { stone-count }.
fact-in-atari = { Group } solo tiene una libertad: { $at }.
fact-allowed =
    { $stones ->
        [one] { Colour } puede jugar en { $point }: la piedra tendría { liberties }.
       *[other] { Colour } puede jugar en { $point }: el grupo al que se une la piedra tendría { liberties }.
    }
fact-allowed-capturing = { Colour } puede jugar en { $point }: captura { stone-count } y queda con { liberty-count }.
fact-real-eye =
    { $points ->
        [one] { $first }
        [2] El espacio que forman { $first } y { $last }
       *[other] El espacio de { $points } puntos que incluye { $first }
    } es un ojo verdadero: las piedras que lo rodean no se pueden capturar por partes.
fact-false-eye = { $point } es un ojo falso, porque { Other } ocupa { $at }.
fact-not-an-eye = { $point } no está rodeado por este grupo.
fact-eyes =
    { $eyes ->
        [0] El grupo { colour-m } no tiene ningún ojo verdadero.
        [one] El grupo { colour-m } tiene 1 ojo: { $at }.
       *[other] El grupo { colour-m } tiene { $eyes } ojos: { $at }.
    }
fact-territory = Desde { $point } solo se llega a piedras { colour-fs }, así que es territorio de { Colour }.
fact-reaches = Desde { $point }, las líneas llevan hasta la piedra { colour-f } de { $stone } sin nada en medio.
fact-neutral = Desde { $point } se llega a piedras negras y a piedras blancas, así que no es territorio de nadie.
fact-dead =
    { $stones ->
        [one] La piedra de { $at } está muerta y se retira del tablero.
       *[other] Las piedras de { $at } están muertas y se retiran del tablero.
    }
fact-many-dead = Estas { $stones } piedras están muertas y se retiran del tablero.
fact-not-dead = { Group } no está { group-dead }.
fact-unsettled = Si juega primero { Colour }, vive con { $live }; si juega primero { Other }, mata con { $kill }.
fact-groups =
    { $groups ->
        [0] { Colour } no tiene ningún grupo.
        [one] { Colour } tiene 1 grupo.
       *[other] { Colour } tiene { $groups } grupos.
    }
fact-stones = { Colour } { has-stones }.
fact-points-of-territory = { Colour } { has-territory }.
fact-amount = El resultado es { $amount }.
fact-rows = Fila por fila, desde arriba, { Colour } tiene { $rows }. En total, { $total }.
fact-first-rows = En las primeras filas, desde arriba, { Colour } tiene { $rows }.
fact-total =
    { $komi ->
        [0] { Colour } tiene { stone-count } y { point-count } de territorio: { $total } en total.
       *[other] { Colour } tiene { stone-count }, { point-count } de territorio y { $komi } de komi: { $total } en total.
    }
fact-scores =
    { $komi ->
        [0] Negro tiene { $black }. Blanco tiene { $white }.
       *[other] Negro tiene { $black }. Blanco tiene { $area } más { $komi } de komi, es decir, { $white }.
    }
result-win = Gana { Colour } por { point-count }.
result-draw = Es un empate.

## Por qué no se permite una jugada

illegal-off-board = { $point } queda fuera de este tablero.
illegal-occupied = { $point } ya tiene una piedra. Las piedras se ponen en puntos vacíos.
illegal-suicide =
    { $stones ->
        [one] { $point } no capturaría nada y dejaría sin libertades la nueva piedra { colour-f }. Eso es suicidio.
       *[other] { $point } no capturaría nada y dejaría { $stones } piedras { colour-fs } sin libertades. Eso es suicidio.
    }
illegal-ko = { $point } dejaría el tablero como estaba antes de que { Colour } { earlier-played }. Es un ko: juega primero en otro sitio.
illegal-superko = { $point } dejaría el tablero como estaba antes de la jugada { $number } ({ earlier-move }, de { Colour }). Es superko: ninguna posición puede repetirse.
illegal-game-over = { $point } llega tarde: la partida ya terminó con dos pases.

## En qué falla una respuesta

slip-rest-is-right = El resto de tu respuesta está bien.
slip-one-to-find = Solo hay que encontrar una respuesta.
slip-found =
    { $found ->
        [0]
            No has encontrado { $sought ->
                [liberties] ninguna de sus { $total } libertades
                [group] ninguna de sus { $total } piedras
                [stones] ninguna de las { $total } piedras
               *[points] ninguno de los { $total } puntos
            }.
       *[other]
            Has encontrado { $found } de { $sought ->
                [liberties] sus { $total } libertades
                [group] sus { $total } piedras
                [stones] las { $total } piedras
               *[points] los { $total } puntos
            }.
    }
slip-more-wrong =
    { $points ->
        [one] Otro de tus puntos también está mal.
       *[other] Otros { $points } de tus puntos también están mal.
    }
slip-not-one-of-them = { $point } no es uno de los puntos que se piden.
slip-part-of-group = Un grupo va entero: selecciona también las piedras unidas a { $stone }.
slip-liberties-are-empty = Solo un punto vacío puede ser una libertad.
slip-territory-is-empty = Aquí solo cuentan los puntos vacíos, no las piedras.
slip-eyes-are-empty = Un ojo es un espacio dentro del grupo, no una piedra.
slip-too-few = Has contado de menos.
slip-too-many = Has contado de más.
slip-counted-twice =
    { $points ->
        [one] { $at } está al lado de más de una de las piedras, pero solo cuenta una vez.
       *[other] { $at } están al lado de más de una de las piedras, pero cada uno cuenta solo una vez.
    }
slip-counted-diagonals = Los puntos que solo tocan en diagonal no cuentan.
slip-counted-stones = Ese es el número de piedras. Las piedras unidas por las líneas son un solo grupo.
slip-joined-diagonals = Las piedras que solo se tocan en diagonal son grupos distintos.
slip-counted-eye-points = Los puntos vacíos que están unidos entre sí forman un solo ojo.
slip-forgot-stones = Cuenta las piedras, además del territorio.
slip-forgot-territory = Cuenta el territorio, además de las piedras.
slip-forgot-komi = Recuerda que Blanco recibe { $komi } de komi.
slip-komi-is-whites = Solo Blanco recibe komi.
slip-not-a-corner = { $point } no es una esquina. Una esquina es el punto donde se juntan dos bordes.
slip-not-on-the-edge = { $point } no está en el borde. El borde es la línea más exterior.
slip-not-a-star = { $point } no es un punto estrella.
slip-not-neutral = Busca un punto vacío desde el que se llegue a los dos colores.
slip-misread = Jugaste en la columna { $column }, fila { $row }. { $wanted } está en la columna { $wanted_column }, fila { $wanted_row }.
slip-too-high = { on-its-line }. Busca más cerca del borde.
slip-too-low = { on-its-line }. Busca más adentro.
slip-astray =
    { on-its-line }. La jugada que buscas está { $steps ->
        [one] justo al lado de { $point }.
       *[other] a { $steps } puntos de distancia, siguiendo las líneas.
    }
slip-captures-nothing = { $point } no captura nada.
slip-needs-stone = En este paso hay que poner una piedra, no pasar.
slip-needs-pass = En este paso hay que pasar.
slip-needs-occupied = { $point } estaba vacío, así que ahí sí puede ir una piedra. Prueba en un punto que ya tenga una.
slip-needs-refusal = La jugada que hay que probar es una que las reglas no permiten.
slip-still-on-board = { Group } sigue en el tablero: aún tiene { liberties }.
slip-not-atari = { Group } aún tiene { liberties }. Estar en atari es tener solo una.
slip-gains-nothing = { $point } ya es territorio de { Colour }, así que una piedra ahí no suma ningún punto.
slip-gives-ground = Así rodeas el punto marcado, pero cedes terreno. Otra jugada conserva más.
slip-settled = { $point } está en una zona que ya está cerrada. Busca un lugar que siga sin decidir.
slip-smaller =
    { $side ->
        [ahead] { From-here }, { Colour } termina con { point-count } de ventaja en el tablero.
        [behind] { From-here }, { Colour } termina con { point-count } de desventaja en el tablero.
       *[level] { From-here }, terminan empatados en el tablero.
    }
slip-smaller-by = La jugada más grande mejora ese margen en { point-count }.
slip-fills-it = Así rellenas { $point }. El territorio son puntos vacíos: en vez de eso, cierra el muro a su alrededor.

## Errores en una lucha

mistake-self-atari = Eso es un autoatari: deja tu { noun } con { liberties }.
mistake-still-in-atari = Tu grupo sigue en atari, con { liberties }.
mistake-one-liberty = Eso deja tu { noun } con solo { liberties }.
mistake-away-from-edge = Es atari, pero por el lado equivocado: empuja hacia el borde.
mistake-wrong-side = Es atari, pero por el lado equivocado.
mistake-key-point = Se te escapa el punto clave, { $point }.
mistake-off-vital-point = El espacio de ojos es un { shape }, y se te escapa su punto vital, { $point }.
mistake-double-atari = Se te escapa el doble atari en { $point }.
mistake-fills-own-eye = Así rellenas tu propio ojo.
mistake-fills-eye-to-be = Así rellenas tu propio ojo: podías haber hecho uno justo en ese punto.
mistake-inside-own-eye = Así juegas dentro de tu propio ojo, y no haces un segundo ojo.
mistake-shrinks-own-space = Así haces más pequeño tu propio espacio de ojos, sin dividirlo.
mistake-inside-too-soon = Es pronto para jugar dentro: reduce primero el espacio de ojos desde fuera.
mistake-left-in-atari = Así, tu { noun } de { $stone } se queda en atari.
mistake-short-run = Así tu grupo solo tiene { liberties }.
mistake-false-eye = Así solo consigues un ojo falso en { $point }.
mistake-short-of-liberties = Así te faltan libertades: cuando te den atari, no saldrás de él conectando en { $point }.
mistake-only-ko = Así solo consigues un ko, y hay algo mejor.
mistake-only-seki = Así solo consigues un seki, y hay algo mejor.
mistake-slow-capture = Esa jugada es demasiado lenta: no le quita ninguna libertad a lo que debes capturar.
mistake-slow-rescue = Esa jugada es demasiado lenta: no da ninguna libertad nueva a las piedras que debes salvar.
mistake-slow-for-eyes = Esa jugada no toca el espacio de ojos.
mistake-slow-for-link = Esa jugada es demasiado lenta: queda demasiado lejos del hueco entre los grupos.
mistake-no-progress = Las piedras siguen sin poder escapar, pero esa jugada no les quita ninguna libertad.

## Cómo termina una lucha

ending-escaped = { Group } tiene { liberty-count } y se escapa.
ending-loose = { Group } tiene { liberty-count } y espacio para correr.
ending-uncaught = { Group } tiene { liberty-count }, y el programa no encuentra forma de { capture-it }.
ending-unapproachable = { Group } tiene { liberties }, y para { Other } sería suicidio jugar en cualquiera de las dos. El programa no encuentra forma de { capture-it }.
ending-joined = { $at } son ahora un solo grupo.
ending-rescued = El grupo { colour-m } se ha unido a las piedras de { $point } y vive con ellas.
ending-apart =
    { Other } puede mantener separados los grupos de { Colour }. Dos jugadas seguidas no bastarían para hacer de ellos un solo grupo{ $tested ->
        [yes] {""}
       *[no] , y no se ha encontrado otra forma
    }.
ending-bent-four = { Colour } está muerto: es un cuatro en ángulo en la esquina. { Other } puede entregar cuatro piedras, en { $at }, y luego jugar en { $vital } para hacer un ko en { $corner }. { Colour } no puede empezarlo, así que { Other } elimina antes todas las amenazas de ko.
ending-one-sided-ko =
    { $corner ->
        [yes] { Colour } está muerto, igual que con el cuatro en ángulo en la esquina.
       *[no] { Colour } está muerto.
    } Se llega a un ko, pero solo { Other } puede empezarlo. { Colour } solo puede esperar, así que { Other } elimina primero todas las amenazas de ko del tablero y después gana el ko.
ending-two-point-eyes = { Colour } tiene dos ojos: { $at }. { Other } no puede rellenar ninguno: sería suicidio.
ending-eyes =
    { $eyes ->
        [2] { Colour } tiene dos ojos: { $at }. { Other } nunca podrá rellenar los dos.
        [3] { Colour } tiene tres ojos: { $at }. { Other } nunca podrá rellenarlos todos.
       *[other] { Colour } tiene { $eyes } ojos: { $at }. { Other } nunca podrá rellenarlos todos.
    }
ending-real-eyes =
    { Colour } vive con { $eyes ->
        [2] dos
        [3] tres
       *[other] { $eyes }
    } ojos: { $at }.
ending-miai =
    Ahora { $first } (a) y { $second } (b) son miai: { $lives ->
        [yes] si { Other } ocupa uno, { Colour } ocupa el otro y vive con dos ojos
       *[no] si { Colour } ocupa uno, { Other } ocupa el otro, y { Colour } muere sin dos ojos
    }.
ending-seki = Es seki, porque ningún bando puede ocupar { $first } (a) ni { $second } (b): si lo hiciera { Colour }, moriría, y si lo hiciera { Other }, le dejaría hacer dos ojos a { Colour }.
ending-undivided = Con { Other } dentro, { Colour } no puede dividir el espacio de ojos que le queda, así que el grupo está muerto.
ending-cut-in-two = Las piedras { colour-fs } de { $first } y { $second } están cortadas, y cada parte tiene un ojo como mucho, así que los dos grupos están muertos.
ending-lives-next = { Colour } está vivo, intente lo que intente { Other }: a continuación, { $point } haría dos ojos.
ending-captured-next = { Colour } está muerto: { Other } amenaza con capturar { stone-count } jugando en { $point }, y no quedaría sitio para dos ojos.
ending-spoilt-next =
    { Colour } está muerto: { $points ->
        [0] { Other } puede seguir con { $point }, y no quedaría sitio para dos ojos
       *[other] { Other } puede impedir que { $at } sea un ojo, y en el resto no hay sitio para dos
    }.
ending-no-room = { Colour } no tiene sitio para un ojo verdadero, y está muerto.
ending-one-eye = { Colour } tiene un ojo, en { eye }, y no le queda sitio para otro, así que el grupo está muerto.
ending-room-for-one = { Colour } tiene sitio para un ojo como mucho, en { eye }, así que el grupo está muerto.
ending-dead-shape = El espacio de ojos de { Colour } es { shaped }. Solo da un ojo, así que el grupo está muerto.
ending-vital-point-taken = El espacio de ojos de { Colour } es { shaped } con una piedra { other-f } en su punto vital, { $point }. Solo da un ojo, así que el grupo está muerto.
ending-ko = Hay un ko en { $point }: quien gane el ko decide la lucha.
ending-long-ko = Es un ko en { $point }, y quien acaba de capturar necesita más de una jugada para ganar la lucha.
ending-safe = { Other } no puede capturar el grupo { colour-m }.
ending-open = Así la lucha queda abierta: aún podría ganarla cualquiera de los dos.
ending-found =
    { $finding ->
        [ko] El resultado depende de un ko.
        [seki] Es seki: { Colour } no puede asegurarse dos ojos, pero { Other } no puede capturar el grupo.
        [dead] El grupo { colour-m } está muerto: intente lo que intente, no puede impedir que { Other } lo capture.
        [two-eyes] El grupo { colour-m } está vivo: { Other } no puede impedirle tener dos ojos.
        [eyes-or-out] El grupo { colour-m } vive: puede o bien hacer dos ojos, o bien salir.
        [caught] { Colour } no puede escapar.
        [safe] { Other } no puede capturar las piedras.
        [uncaught] El programa no encuentra forma de que { Other } capture las piedras.
        [connected] Los grupos de { Colour } están conectados: { Other } no puede cortarlos.
        [cut] Los grupos de { Colour } están cortados: { Other } puede impedir que lleguen a unirse sin peligro.
       *[unjoined] Los grupos de { Colour } están cortados: el programa no encuentra forma de unirlos.
    }
result-changed =
    Eso cambia el resultado. { $finding ->
        [ko] { With-best-play }, el resultado depende de un ko.
        [seki] { With-best-play }, es seki: { Colour } no puede asegurarse dos ojos, pero { Other } no puede capturar el grupo.
        [dead] { With-best-play }, el grupo { colour-m } está muerto: intente lo que intente, no puede impedir que { Other } lo capture.
        [two-eyes] { With-best-play }, el grupo { colour-m } está vivo: { Other } no puede impedirle tener dos ojos.
        [eyes-or-out] { With-best-play }, el grupo { colour-m } vive: puede o bien hacer dos ojos, o bien salir.
        [caught] { With-best-play }, { Colour } no puede escapar.
        [safe] { With-best-play }, { Other } no puede capturar las piedras.
        [uncaught] { With-best-play }, el programa no encuentra forma de que { Other } capture las piedras.
        [connected] { With-best-play }, los grupos de { Colour } están conectados: { Other } no puede cortarlos.
        [cut] { With-best-play }, los grupos de { Colour } están cortados: { Other } puede impedir que lleguen a unirse sin peligro.
       *[unjoined] { With-best-play }, los grupos de { Colour } están cortados: el programa no encuentra forma de unirlos.
    }

## Avisos del tutor

notice-hint = Pista:
notice-can-show = Si no sabes cómo seguir, pide ver la respuesta.
notice-answer = La respuesta es { $answer }.
notice-answer-move = La respuesta es { move }.
notice-answer-phrase = La respuesta es «{ $answer }».
notice-unknown = El programa no puede leer esto hasta el final, así que no puede decir si funciona.
notice-stopped = Se ha detenido la búsqueda.
notice-unplayable = Este paso no se puede jugar: { $fault }.
notice-biggest =
    { $side ->
        [ahead] No hay jugada mejor. { From-here }, { Colour } termina con { point-count } de ventaja en el tablero.
        [behind] No hay jugada mejor. { From-here }, { Colour } termina con { point-count } de desventaja en el tablero.
       *[level] No hay jugada mejor. { From-here }, terminan empatados en el tablero.
    }
notice-finishing = Con eso queda decidido. El resto podría ser así:
notice-suppose = Supongamos que { Colour } juega primero.
notice-by-key = Eso dice la solución que trae el archivo; el programa no lo ha demostrado.
notice-cannot-be-cut = Las piedras marcadas aún no son un solo grupo, pero { Colour } no puede cortarlas.
notice-goes-on-solid = La lección sigue a partir de la conexión sólida, { move }, así que el tablero muestra esa jugada en su lugar.
notice-not-in-lines = Esa no es una de las jugadas que tenía pensadas tu profesor.
notice-variations =
    { $count ->
        [one] Hay una variante en esta jugada.
       *[other] Hay { $count } variantes en esta jugada.
    }
notice-variation = Una variante, en lugar de la jugada { $number }:
notice-variation-ends = Aquí termina la variante.
notice-main-line = De vuelta en la secuencia principal:
notice-guess = Adivina la siguiente jugada de { Colour }.
notice-guess-played = Sí, esa es la jugada.
notice-guess-other = Elegiste { move }, pero se hizo otra jugada.
notice-guessed = Adivinaste { $right } de { $total }.
notice-not-in-key = Esa jugada no está en la solución del archivo. Este problema no está demostrado, así que podría funcionar de todos modos.
notice-framed = Aquí se supone que el exterior es de { Colour }.
notice-play-out = Sigue jugando con { colour-fs } mientras quede algo que probar.
notice-swapped = Ahora llevas { colour-fs }. Intenta cambiar el resultado.
notice-moving-first = Ahora llevas { colour-fs } y juegas primero. Mira cuánto vale una jugada.
notice-outside-fight = { $point } queda fuera de esta lucha. Juega dentro del muro, o pasa.
notice-exploring =
    Cada marca indica cómo acaba el grupo en disputa si { Colour } juega ahí. Con cualquier otra jugada, o si pasa, { $fate ->
        [alive] queda vivo
        [seki] queda en seki
        [ko] se llega a un ko
        [dead] queda muerto
       *[unknown] no se sabe cómo acaba
    }.
notice-exploring-link = Aquí «vivo» significa conectado, y «muerto», cortado.
notice-no-more-moves = La lucha ha terminado.

## Pistas

clue-liberties = Sigue las líneas que salen de cada piedra: si a un paso hay un punto vacío, es una libertad.
clue-territory = El territorio son los puntos vacíos desde los que las líneas llevan a un solo color.
clue-false-eyes = Busca puntos vacíos rodeados, y luego mira quién ocupa los puntos que tocan a cada uno en diagonal.
clue-legal = Imagina la piedra ahí y retira lo que capture. ¿Tiene su grupo alguna libertad?
clue-repetition = Imagina la piedra ahí y retira lo que capture. ¿Ha estado ya el tablero exactamente así?
clue-anywhere = Sirve cualquier punto que permitan las reglas.
clue-corner = Una esquina es el punto donde se juntan dos bordes del tablero.
clue-edge = El borde es la línea más exterior del tablero.
clue-star = Unas pocas intersecciones están dibujadas de forma distinta a las demás.
clue-reread = Vuelve a leer la pregunta y luego mira bien el tablero.
clue-atari = Busca sus libertades y ocupa una, para que le quede una sola.
clue-connect = Las piedras solo se unen por las líneas, nunca en diagonal.
clue-enclose = Camina por las líneas desde el punto marcado. ¿Por dónde puedes salir?
clue-biggest = En cada frontera abierta, compara qué pasa si juega primero Negro y si juega primero Blanco. ¿Obliga a responder alguna de las dos jugadas?
clue-last-liberty = Busca la última libertad y juega en ella.
clue-refusal = Haz la jugada que describe el paso, aunque parezca un error.
clue-pass = Esta vez no pongas ninguna piedra: pasa.
clue-eye = Mira quién ocupa los puntos que lo tocan en diagonal.
clue-owner = Camina desde ahí por las líneas, pasando por puntos vacíos. ¿A qué colores puedes llegar?
clue-status = Cuenta sus ojos. ¿Podría cambiar eso con una jugada de cualquiera de los dos bandos?
clue-winner =
    { $komi ->
        [yes] Suma las piedras y el territorio de cada bando, y dale el komi a Blanco.
       *[no] Suma las piedras y el territorio de cada bando.
    }
clue-area = Es uno de los puntos que llevan la marca de pista.
clue-area-on-retry = Cuando vuelvas a intentarlo, unas marcas en el tablero te indicarán dónde buscar.
clue-no-choice = Hay poco donde elegir: busca, cerca de las piedras marcadas, un punto en el que puedas jugar.
clue-some = Empieza por lo que está marcado.
clue-marked = Mira las marcas del tablero.
clue-not-this = No es «{ $option }».
clue-group = Empieza en la piedra y sigue las líneas hasta cada piedra del mismo color.
clue-in-atari = Cuenta las libertades de los grupos, uno por uno. Buscas los que solo tienen una.
clue-eyes = Busca puntos vacíos que sean solo del grupo, con piedras suyas por todos lados.
clue-dead = Busca piedras encerradas y sin sitio para dos ojos.
clue-neutral = Busca entre los dos muros puntos vacíos desde los que se llegue a los dos colores.
clue-count-groups = Las piedras unidas por las líneas son un solo grupo, y una piedra suelta también es un grupo.
clue-count-eyes = Cada espacio rodeado y separado de los demás cuenta una sola vez.
clue-count-stones = Cuenta las piedras columna por columna.
clue-count-area = Cuenta las piedras, luego el territorio, y suma las dos cantidades.
clue-count-rows = Ve fila por fila. En cada una, cuenta las piedras y el territorio de { Colour }, y ve sumando.
clue-count-with-komi = Cuenta las piedras, luego el territorio, y suma el komi.
clue-count-margin = Calcula las dos puntuaciones, con el komi de Blanco si lo hay, y réstale la menor a la mayor.
tactic-corners = Mira los puntos que lo tocan en diagonal.
tactic-foresee = Pregúntate dónde jugaría el rival si fuera su turno.
tactic-complete = Busca un espacio que se cierre con una piedra más.
tactic-capture = Hay algo que se puede capturar ahora mismo.
tactic-sacrifice = Ofrece una piedra: ponla donde quede en atari.
tactic-atari = Da atari. Antes, imagina la respuesta.
tactic-net = Prueba una jugada tranquila: ponte en el camino de las piedras sin tocarlas.
tactic-fill-liberty = Ocupa una de sus libertades, y elige con cuidado cuál.
tactic-extend = Añade una piedra al grupo, en una de sus libertades.
tactic-connect = Conecta con otras piedras tuyas.
tactic-counterattack = Mira las piedras que rodean a las tuyas, y los puntos que hay justo más allá de tus libertades.
tactic-play-inside = Juega dentro del espacio donde estarían los ojos.
tactic-reduce = Prueba desde fuera, para hacer más pequeño el espacio de ojos.
tactic-divide = Juega dentro de tu propio espacio, pensando en dos ojos.
tactic-widen = Mira la frontera de tu espacio.
tactic-bridge = Busca la jugada tras la cual todos los cortes tienen respuesta.
tactic-block = Busca el punto del que dependen los dos caminos que tiene el rival para cruzar.
tactic-wait = Pregúntate si de verdad hace falta jugar.
