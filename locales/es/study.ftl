### En torno a una lección o un problema: títulos, enunciados, opciones, leyendas y práctica.

title-review = Repaso
title-life-and-death = Vida y muerte
title-today = Práctica de hoy
title-streak = Racha: un fallo o una pista la corta
title-timed = Contrarreloj
title-placement = Prueba de nivel
time-left = Quedan { $minutes }:{ $seconds }
place-step = Paso { $number } de { $total }
place-puzzle = Problema { $number } de { $total }
place-open-ended = Problema { $number }
end-of-lesson = Aquí termina «{ $title }».
end-of-puzzles = Ese era el último problema.
end-of-practice = Has terminado la práctica de hoy.
end-of-time = Se acabó la contrarreloj.
next-lesson = Siguiente: «{ $title }».
coming-back = Lo que fallaste volverá a salir en la práctica de mañana.

## Lo que pide un problema

task-best-move = Encuentra la mejor jugada.
task-unproved = Encuentra la mejor jugada. Este problema no está demostrado: se guía por la solución que trae su archivo.
task-capture = Captura { group }.
task-capture-one = Captura una de las piedras de { $at }.
task-save = Salva { group }.
task-save-all = Salva las piedras de { $at }.
task-kill = Mata el grupo { colour-m } de { $stone }.
task-live = Haz que viva el grupo { colour-m } de { $stone }.
task-best-against = Encuentra el mejor resultado contra el grupo { colour-m } de { $stone }. Mátalo si puedes.
task-best-for = Encuentra el mejor resultado para el grupo { colour-m } de { $stone }. Haz que viva si puedes.
task-connect = Conecta las piedras de { $at }, para que no se puedan cortar.
task-cut = Corta las piedras de { $at }, para que no puedan conectarse.
task-at-best =
    { $fate ->
        [seki] Lo mejor que puedes conseguir es un seki.
       *[ko] Lo mejor que puedes conseguir es un ko.
    }
task-to-play = Juega { Colour }.
task-credit = Fuente: { $credit }
question-territory = Esta partida ha terminado y no hay piedras muertas. ¿Cuántos puntos de territorio tiene { Colour }?
question-score = Esta partida ha terminado y no hay piedras muertas. El komi es de 5.5. ¿Cuál es la puntuación de { Colour }?
question-margin = Esta partida ha terminado y no hay piedras muertas. El komi es de 5.5. ¿Por cuántos puntos se gana?
question-status = El grupo marcado, ¿está vivo, está muerto o depende de quién juegue primero?

## La pregunta de un paso que vuelve como repaso

from-lesson = Esto es de la lección «{ $title }».
ask-corner = Pon una piedra en una esquina.
ask-edge = Pon una piedra en el borde.
ask-star = Pon una piedra en un punto estrella.
ask-take-neutral = Ocupa un punto neutral.
ask-atari = Con una jugada, da atari a { $at }.
ask-join = Con una jugada, une { $at } en un solo grupo.
ask-enclose = Cierra la frontera para que { $point } sea territorio tuyo.
ask-biggest = Haz la jugada más grande.
ask-capture-now = Con una jugada, captura { $at }.
ask-capture = Captura el grupo de { $stone }.
ask-save = Salva de la captura lo que está marcado.
ask-kill = Mata el grupo de { $stone }.
ask-live = Haz que viva el grupo de { $stone }.
ask-liberties = Selecciona todas las libertades de { $stone } y de cualquier piedra unida a ella.
ask-group = Selecciona { $stone } y todas las piedras de su mismo grupo.
ask-in-atari = Selecciona todas las piedras { colour-fs } que están en atari.
ask-all-in-atari = Selecciona todas las piedras que están en atari, sean del color que sean.
ask-eyes = Selecciona los ojos del grupo de { $stone }: solo los verdaderos.
ask-false-eyes = Selecciona los ojos falsos del grupo de { $stone }.
ask-illegal = Selecciona todos los puntos vacíos donde { Colour } no puede jugar.
ask-dead = Esta partida ha terminado. Selecciona las piedras { colour-fs } muertas.
ask-all-dead = Esta partida ha terminado. Selecciona las piedras muertas, sean del color que sean.
ask-territory = Selecciona todo el territorio de { Colour }.
ask-neutral = Selecciona los puntos neutrales.
ask-count-liberties = ¿Cuántas libertades tiene { $stone }, junto con cualquier piedra unida a ella?
ask-count-groups = ¿Cuántos grupos tiene { Colour }?
ask-count-eyes = ¿Cuántos ojos verdaderos tiene el grupo de { $stone }?
ask-count-stones = ¿Cuántas piedras tiene { Colour }?
ask-count-territory = ¿Cuántos puntos de territorio tiene { Colour }?
ask-count-area = ¿Cuántos puntos tiene { Colour }, contando piedras y territorio?
ask-count-score = Esta partida ha terminado. { with-komi } ¿Cuál es la puntuación de { Colour }?
ask-count-margin = Esta partida ha terminado. { with-komi } ¿Por cuántos puntos se gana?
ask-winner = Esta partida ha terminado. { with-komi } ¿Quién tiene más puntos?
ask-legal = ¿Puede { Colour } jugar en { $point }?
ask-connected = ¿Están { $at } en el mismo grupo?
ask-eye = ¿El ojo de { $point } es verdadero o falso?
ask-owner = ¿Quién tiene { $point } como territorio?

## Opciones

option-yes = Sí
# same
option-no = No
option-real = Verdadero
option-false = Falso
option-nobody = Nadie
option-alive = Vivo
option-dead = Muerto
option-unsettled = Depende de quién juegue primero
option-draw = Es un empate

## Debajo del texto

turn-to-play = Juega { Colour }
turn-what-if = Juega { Colour }: ¿y si...?
turn-thinking = { Colour } está pensando
turn-replay = Jugada { $shown } de { $total }
turn-selected =
    { $points ->
        [one] { $points } seleccionado
       *[other] { $points } seleccionados
    }
turn-number = Escribe un número:
turn-try-again = Pulsa Intro para reintentar.
# same
point-at-cursor = cursor: { $point }
point-liberties = { $point }: { liberty-count }
nudge-select = Primero selecciona puntos: haz clic o pulsa Espacio en cada uno.
nudge-not-a-point = { $typed } no es un punto de este tablero. Escribe una letra y un número, como A1.
nudge-pasted = El texto pegado no cuenta como teclas pulsadas.

## Recorrer una secuencia

stepping-start = Jugada 0 de { $total }: aquí empieza la secuencia.
stepping-move =
    { $branch ->
        [yes] Jugada { $number } de { $total } de tu «¿y si...?»: { $played }
       *[no] Jugada { $number } de { $total }: { $played }
    }
stepping-can-ask = Haz una jugada para preguntar «¿y si...?». No cuenta como respuesta.
stepping-what-if =
    { $point ->
        [pass] ¿Y si { Colour } pasa?
       *[other] ¿Y si { Colour } juega en { $point }?
    }
stepping-nothing-to-ask = Las piedras ya están capturadas, así que esta lucha ha terminado. Retrocede para probar otra jugada.

## Cómo escribir una respuesta

how-nothing = Este paso no pregunta nada.
how-dead = Escribe el punto de una piedra para cambiar su marca, { type-agree } para contar o { type-undo } para seguir jugando.
how-move = Escribe un punto, como C3, o { type-pass }.
how-points = Escribe todos los puntos en una línea, como C2 D3. A1-B3 es un bloque entero.
how-number = Escribe un número.
how-numbered-option = Escribe una opción o su número.
how-option = Escribe una de las opciones.
how-no-column-i = No hay columna I: las letras saltan de la H a la J.
how-a-point-is-named = Un punto se indica con la letra de su columna y el número de su fila, como D4.

## La leyenda de las marcas

mark-focus = marcado
mark-liberty = libertad
mark-atari = en atari
mark-eye = ojo
mark-large-eye = parte de un ojo grande
mark-false-eye = ojo falso
# same
mark-ko = ko
mark-forbidden = prohibido
mark-territory = territorio de { Colour }
mark-likely = probablemente de { Colour }
mark-triangle = triángulo
mark-square = cuadrado
mark-circle = círculo
mark-cross = cruz
mark-label = punto { $label }
mark-letter-a = punto a
mark-letter-b = punto b
mark-better = jugada mejor
# same
mark-neutral = neutral
mark-dead = piedra muerta
mark-doubtful = quizá muerta (estimación)
mark-captured = capturada
mark-path = camino abierto
mark-hint = pista
mark-selected = seleccionado
mark-wrong = error
mark-fate =
    { $fate ->
        [alive] vivo
        [seki] seki
        [ko] acaba en ko
        [dead] muerto
       *[unknown] no se sabe
    }

## La práctica

suggest-drill = Practica con unos ejercicios sobre «{ $themes }».
suggest-lesson = Haz antes esa lección.
suggest-compose = Pide que se creen problemas nuevos para ti.
suggest-game =
    Juega una partida en { $size } contra el nivel { level-name }{ $handicap ->
        [0] { "" }
        [one] , con { $handicap } piedra de hándicap
       *[other] , con { $handicap } piedras de hándicap
    }.
recurring-theme =
    Últimamente has fallado { $times ->
        [one] { $times } problema
       *[other] { $times } problemas
    } de «{ $theme }», así que aquí tienes uno para practicar.
recurring-mistake =
    Este error ha aparecido { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    } últimamente: { $kind ->
        [self-atari] el autoatari
        [still-in-atari] extenderse y seguir en atari
        [wrong-side] dar atari por el lado equivocado
        [key-point] no ver el punto clave
        [false-eye] hacer un ojo falso
        [short-of-liberties] la falta de libertades
        [only-ko] conformarse con un ko
        [only-seki] conformarse con un seki
        [too-slow] hacer una jugada demasiado lenta
        [suicide] intentar una jugada de suicidio
        [ko-retake] recapturar un ko de inmediato
        [diagonal] contar las diagonales
        [counting] olvidar algo al contar
       *[status] juzgar mal si un grupo vive o muere
    }. Aquí tienes un problema para trabajarlo.
recurring-lesson = La lección «{ $title }» puede ayudarte.
mistake-tally =
    { $kind ->
        [self-atari] autoatari
        [still-in-atari] extenderse y seguir en atari
        [wrong-side] atari por el lado equivocado
        [key-point] no ver el punto clave
        [false-eye] hacer un ojo falso
        [short-of-liberties] falta de libertades
        [only-ko] conformarse con un ko
        [only-seki] conformarse con un seki
        [too-slow] jugada demasiado lenta
        [suicide] intentar una jugada de suicidio
        [ko-retake] recapturar un ko de inmediato
        [diagonal] contar las diagonales
        [counting] olvidar algo al contar
        [status] juzgar mal si un grupo vive o muere
       *[other] otras respuestas incorrectas
    } ({ $times })
first-tries = Acertaste { $clean } de { $total } al primer intento y sin pistas.
later-tries = Con otro intento o una pista resolviste { $solved }.
answers-shown = Viste la respuesta de { $shown }.
steps-skipped = Omitiste { $skipped }.
mastery-open = pendiente
mastery-skipped = omitido
mastery-shown = respuesta vista
mastery-read = leído
mastery-solved = resuelto
mastery-first-try = a la primera
days-in-a-row =
    { $days ->
        [one] Este es el día 1. Vuelve mañana y serán dos seguidos.
       *[other] Llevas { $days } días seguidos.
    }
due-tomorrow =
    { $reviews ->
        [0] Mañana habrá problemas nuevos.
        [one] Mañana habrá 1 repaso y problemas nuevos.
       *[other] Mañana habrá { $reviews } repasos y problemas nuevos.
    }
timed =
    { $puzzles ->
        [0] No resolviste ningún problema
       *[other] Resolviste { puzzle-count }
    } al primer intento. Tu récord es { $best }.
practice-ahead = Para estos problemas basta la lección «{ $title }». Saldrán más a medida que termines lecciones, o si indicas en la pantalla de inicio que ya has jugado al go.
outgrown-theme = El tema «{ $theme }» se te ha quedado pequeño: ninguno de sus problemas es a la vez nuevo para ti y lo bastante difícil.
outgrown-all = Estos problemas se te han quedado pequeños: ninguno es a la vez nuevo para ti y lo bastante difícil.
streak-none-harder = No queda ningún problema más difícil entre los que tienes disponibles.
set-progress = Has resuelto { $solved } de los { $total } problemas de la serie { $number }.
set-finished = Has terminado la serie { $number }: sus { $total } problemas están resueltos.
placed-knowing = Conoces las reglas, así que la práctica incluirá ahora todos los temas.
placed-new = Lo mejor es empezar por las lecciones: enseñan las reglas desde la primera piedra.
kyu-band = { $weakest } a { $strongest } kyu
puzzle-band = Para un nivel aproximado de { $band } (estimación).
streak = Tu racha ha sido de { puzzle-count }. Tu récord es { $best }.
rating =
    { $settled ->
        [yes] Tu puntuación de nivel es { $rating }
       *[no] Tu puntuación de nivel ronda los { $rating }
    }: más o menos de { $band }, según una estimación.

## Temas

# same
theme-atari = Atari
theme-bent-four = Cuatro en ángulo
theme-capture-first = Capturar primero
theme-capture-now = Capturar ya
theme-centre = En el centro
theme-connect = Conectar
theme-connect-and-die = Conectar y morir
theme-corner = Esquina
theme-corner-shapes = Formas típicas de esquina
theme-counting = Recuento
theme-cut = Cortar
theme-cutting = Tesuji de corte
theme-double-atari = Doble atari
theme-edge = Borde
theme-escape = Escapar
theme-false-eye = Ojo falso
theme-five-points = Cinco puntos
theme-four-points = Cuatro puntos
# same
theme-ko = Ko
theme-ladder = Escalera
theme-long-race = Carreras más largas
# same
theme-miai = Miai
theme-net = Red
theme-placement = Colocación
theme-race = Carrera
theme-reduction = Reducción
# same
theme-seki = Seki
theme-shortage = Falta de libertades
theme-side-shapes = Puertas y muescas
theme-six-points = Seis puntos
theme-snapback = Contracaptura
theme-squeeze = Shibori
theme-status = Estado del grupo
theme-take-the-ko = Capturar el ko
theme-territory = Territorio
theme-three-points = Tres puntos
theme-throw-in = Horikomi
theme-two-eyes-now = Dos ojos ya
theme-under-the-stones = Bajo las piedras
theme-underneath = Conectar por debajo

## Títulos de problemas creados por el programa

theme-corner--kill = Matar en la esquina
theme-corner--live = Vivir en la esquina
theme-corner-shapes--kill = Una forma de esquina
theme-corner-shapes--live = Una forma de esquina
theme-false-eye--live = Que el ojo sea verdadero
theme-long-race--capture = Una carrera más larga
theme-reduction--live = Conservar el espacio
theme-side-shapes--kill = Una forma en el lateral
theme-side-shapes--live = Una forma en el lateral
theme-two-eyes-now--kill = Un solo ojo
