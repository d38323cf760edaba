### La barra de teclas, la ayuda y el modo de líneas.

key-enter = Intro
key-space = Espacio
# same
key-escape = Esc
key-page-up = RePág
key-page-down = AvPág

## La barra de teclas

bar-go-on = seguir
bar-menu = menú
bar-try-again = reintentar
bar-play = jugar
bar-agree = aceptar
bar-change = cambiar
bar-select = seleccionar
bar-check = comprobar
bar-review = analizar
bar-next-move = avanzar
bar-dead-or-alive = vivo o muerto
bar-pass = pasar
bar-drill = ejercicios
bar-game = partida
bar-compose = crear problemas
bar-lesson = lección
bar-variation = variante
bar-count = contar
bar-other-count = otro recuento
bar-hint = pista
bar-show-me = mostrar
bar-play-on = jugar más
bar-undo = deshacer
bar-resign = abandonar
bar-coach = entrenador
bar-save = guardar
bar-retry = repetir
bar-rematch = revancha
bar-turning-point = sig. momento clave
bar-puzzles = problemas
bar-play-out = rematar
bar-swap = otro bando
bar-explore = explorar
bar-rewind = retroceder
bar-earlier = anterior
bar-later = siguiente
bar-what-if = probar jugada
bar-to-question = la pregunta
bar-leave-line = dejar secuencia
bar-back = atrás
bar-skip = omitir
bar-next-step = sig. paso
bar-clear = borrar
bar-stop = parar
bar-close = cerrar
bar-create = crear
bar-cancel = cancelar
bar-open = abrir
bar-today = práctica de hoy
bar-words = palabras
bar-help = ayuda
bar-quit = salir
bar-erase = borrar

## La ayuda

help-title = Ayuda
glossary-title = Las palabras del go
help-mouse = Ratón
help-mouse-about = clic en un punto o tecla de la barra; arrastra para seleccionar varios
help-arrows = Flechas
help-arrows-about = o h j k l: mover el cursor; en un grupo, muestra sus libertades
help-typing = escribe el nombre de un punto y pulsa Intro
help-confirm = jugar, comprobar tu respuesta o seguir
help-touch = jugar en el punto del cursor, o seleccionarlo
help-pass = pasar
help-hint = una pista: la idea, luego la zona, luego la respuesta
help-show-me = mostrar la respuesta
help-undo = deshacer una jugada; tras dos pases, seguir jugando
help-retry = repetir este paso; tras una partida, la revancha
help-back = volver al paso anterior
help-next = seguir u omitir el paso; al analizar, el próximo momento clave
help-play-out = tras un problema: rematarlo, jugando hasta el final
help-swap = tras un problema: jugar con el otro bando
help-explore = tras un problema: ver a qué lleva cada jugada
help-earlier = retroceder por la secuencia; en una lucha, juega luego para preguntar «¿y si...?»
help-later = avanzar por ella; Esc la deja
help-count = en una partida: la puntuación actual
help-resign = en una partida: abandonar
help-coach = en una partida: activar o desactivar el entrenador
help-save = en una partida: guardar una copia en SGF
help-practise = en la pantalla de inicio: la práctica de hoy
help-accept = aceptar ejercicios, lección, partida o problemas nuevos
help-page-up = subir por un texto largo
help-page-down = bajar por un texto largo
help-glossary = las palabras del go
help-help = esta ayuda
help-leave = cerrar, parar una búsqueda o volver al menú
help-quit = salir (Ctrl-C sirve siempre); se guarda por dónde vas

## La terminal

window-too-small = Agranda esta ventana, o pulsa Ctrl-C para salir.
window-too-small-for-board = Este tablero no cabe en la ventana.
more-in-list = más
more-text = AvPág: ver más
tally-done = hecho

## El modo de líneas

plain-type-help = Escribe { type-help } para ver los comandos, o { type-menu } para ir a la pantalla de inicio.
plain-title = == { $title } ==
plain-heading = == { $title }: { $place } ==
plain-back-to = == De vuelta en { $title }: { $place } ==
plain-labelled = { $label }: { $text }
plain-not-here = Eso no funciona aquí.
plain-no-offer = Aquí no se ofrecen ejercicios ni ninguna lección.
plain-no-such-word = Esa palabra no está. Escribe solo { type-words } para verlas todas.
plain-take-lesson = Escribe { type-lesson } para hacer antes esa lección.
plain-compose = Escribe { type-new } para que se creen problemas nuevos para ti.
plain-run = Ejecuta: twoeyes { $command }
plain-next-lesson = La siguiente es «{ $title }»: twoeyes learn { $id }
plain-taken-back = Jugada deshecha. Escribe { type-board } para volver a ver la posición.
plain-replay = Jugada { $shown } de { $total }.
plain-go-on = Pulsa Intro para seguir.
plain-go-back = Pulsa Intro para volver.
plain-next-or-go-on = Escribe { type-next } para ver cada jugada, o pulsa Intro para seguir.
plain-play-or-go-on = Escribe un punto, o pulsa Intro para seguir.
plain-game-over =
    { $review ->
        [yes] Escribe { type-review }, { type-rematch }, { type-count }, { type-undo }, { type-save } o { type-quit }.
       *[no] Escribe { type-rematch }, { type-count }, { type-undo }, { type-save } o { type-quit }.
    }
plain-take-game = Escribe { type-game } para jugarla.
plain-reviewing = Escribe { type-next } o { type-undo } para ir jugada a jugada, o pulsa Intro para ir al siguiente momento clave.
plain-replay-behind = Primero van los problemas. Escribe { type-back } para recorrer la partida.
plain-after-fight =
    { $out ->
        [yes] Escribe { type-out } para jugar hasta el final, { type-swap } para llevar el otro bando o { type-explore } para ver todas las jugadas.
       *[no] Escribe { type-swap } para llevar el otro bando, o { type-explore } para ver todas las jugadas.
    }
plain-can-vary = Escribe { type-vary } para ver una variante.
plain-numbered = { $number } en { $point }
plain-numbers = Piedras numeradas: { $stones }.
plain-can-step = Escribe { type-earlier } o { type-later } para recorrer esa secuencia.
plain-in-line =
    { $solved ->
        [yes] Escribe { type-earlier } o { type-later } para moverte, o pulsa Intro para seguir.
       *[no] Escribe { type-earlier } o { type-later } para moverte, o { type-return } para ir a la pregunta.
    }
plain-line-starts = Aquí empieza la secuencia.
plain-line-ends = Aquí termina la secuencia.
plain-what-if = Escribe un punto para preguntar qué pasa si { Colour } juega ahí.
plain-side =
    { $side ->
        [above] por arriba
        [below] por abajo
        [left] por la izquierda
       *[right] por la derecha
    }
plain-goes-on = El tablero de { $size } continúa { $sides }.
plain-marks = ({ $mark }: { $at })
plain-stones =
    { $stones ->
        [0] { Colour } ({ $symbol }): ninguna.
       *[other] { Colour } ({ $symbol }): { $at }.
    }
plain-tally =
    { $total ->
        [one] { $label } (hecho)
       *[other] { $label } (llevas { $done } de { $total })
    }
plain-puzzle = { $title } ({ $goal })
plain-badged = { $label } ({ $badge })
plain-current = { $label } (en uso)
plain-choose = Escribe un número o un nombre. Escribe { type-help } para saber más.
plain-no-such-entry = Aquí no hay nada con ese número o nombre. Escribe { type-menu } para volver a ver la lista.
plain-several-entries = Coincide con { $names }. Escribe más letras del nombre, o su número.
plain-values = Valores de { $label }: { $values }.
plain-help = Escribe tu respuesta en una línea, o una de estas palabras:
plain-menu-help = Escribe el número de una opción o el principio de su nombre. Un ajuste pasa a su siguiente valor, salvo que añadas uno, como en: 2 alto
word-hint = una pista; pide otra y será más clara
word-show = mostrar la respuesta
word-retry = empezar de nuevo este paso
word-back = ir al paso anterior
word-skip = ir al paso siguiente
word-next = mostrar la siguiente jugada de una secuencia
word-undo = deshacer una jugada, en una secuencia o en juego libre
word-out = jugar hasta el final la lucha que acabas de ganar
word-swap = llevar el otro bando en ella
word-explore = ver a qué lleva cada jugada en ella
word-earlier = retroceder por la secuencia recién mostrada; en una lucha, escribe luego un punto para preguntar «¿y si...?»
word-later = avanzar por ella, desde su primera jugada
word-return = dejar esa secuencia
word-drill = hacer los ejercicios de la lección que acabas de terminar
word-new = pedir que se creen problemas nuevos, donde se ofrezca
word-lesson = hacer la lección que ofrece un problema
word-board = volver a mostrar el paso
word-menu = los menús: práctica, problemas, partidas, progreso, perfiles y ajustes
word-words = el glosario; añade una palabra para buscar solo esa
word-help = esta lista
word-quit = salir; se guarda por dónde vas
word-vary = ver otra jugada en lugar de la última
word-count = la puntuación actual; tras la partida, la otra forma de contar
word-undo-in-game = deshacer tu jugada, o seguir jugando tras dos pases
word-hint-in-game = lo que jugaría el programa
word-agree = aceptar las piedras muertas y contar
word-resign = abandonar la partida
word-coach = activar o desactivar el entrenador
word-save = guardar la partida en SGF; añade un nombre de archivo para elegir dónde
word-review = tras la partida: analizarla y ver las ocasiones perdidas
word-rematch = tras la partida: jugar otra en las mismas condiciones
word-game = tras la partida: jugar la que se sugiere
word-about = añade un número o un nombre para saber qué es esa opción
word-back-in-menu = ir al menú anterior
word-menu-again = volver a mostrar este menú
