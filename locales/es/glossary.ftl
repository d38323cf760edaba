### Las palabras del curso, en el orden en que se muestran.

term-ko-threat = Amenaza de ko
    .meaning = Una jugada a la que el rival querrá responder, y que se hace para poder recapturar después un ko.
term-area = Área
    .meaning = Las piedras que un jugador tiene en el tablero más su territorio.
# same
term-atari = Atari
    .meaning = Un grupo está en atari cuando le queda una sola libertad.
term-self-atari = Autoatari
    .meaning = Una jugada que deja el propio grupo con una sola libertad.
term-under-the-stones = Bajo las piedras
    .meaning = Dejar que capturen tus piedras y jugar después en un punto donde estaba una de ellas. En japonés, ishi no shita.
term-capture = Capturar
    .meaning = Ocupar la última libertad de un grupo rival. Sus piedras salen del tablero.
term-capturing-race = Carrera de captura
    .meaning = Una lucha entre grupos que se rodean el uno al otro y no pueden hacer dos ojos. La deciden las libertades. En japonés, semeai.
term-placement = Colocación
    .meaning = Una jugada dentro del espacio de ojos del rival, separada de tus propias piedras. En japonés, oki.
term-connecting-underneath = Conectar por debajo
    .meaning = Unir dos grupos a lo largo del borde, sorteando las piedras rivales que los separan. «Por debajo» significa más cerca del borde. En japonés, watari.
term-connect-and-die = Conectar y morir
    .meaning = Piedras en atari que no ganan nada al conectar, porque el grupo unido también está en atari.
term-snapback = Contracaptura
    .meaning = Entregar una piedra para que el grupo que la captura quede con una sola libertad y sea capturado a su vez. En inglés, snapback.
term-cut = Cortar
    .meaning = Jugar donde se unirían dos grupos rivales, y así mantenerlos separados.
term-bent-four-in-the-corner = Cuatro en ángulo en la esquina
    .meaning = Una forma de esquina que parece un seki. Solo el atacante puede empezar su ko, y antes puede eliminar las amenazas de ko, así que el tutor la da por muerta.
term-wedge = Cuña
    .meaning = Una piedra que se juega entre dos piedras rivales, sin ninguna propia al lado. En japonés, warikomi.
term-descent = Descenso
    .meaning = Una jugada que se extiende en línea recta hacia el borde. En japonés, sagari.
term-double-atari = Doble atari
    .meaning = Una sola jugada que pone en atari dos grupos distintos.
term-ladder = Escalera
    .meaning = Una persecución en la que cada jugada es atari, y las piedras huyen en zigzag hasta quedarse sin sitio. En japonés, shicho.
term-eye-space = Espacio de ojos
    .meaning = El sitio que tiene un grupo en su interior, donde podría hacer ojos. Sus formas pequeñas tienen nombre, como el tres en línea.
term-extend = Extenderse
    .meaning = Añadir una piedra a un grupo, en una de sus libertades.
term-shortage-of-liberties = Falta de libertades
    .meaning = No tener libertades suficientes para hacer una jugada necesaria, como una conexión o un atari. En japonés, damezumari.
# same
term-gote = Gote
    .meaning = Se dice de una jugada a la que el rival no necesita responder, y que lo deja libre para jugar en otro sitio. Es lo contrario de sente.
term-group = Grupo
    .meaning = Piedras de un mismo color unidas por las líneas. Una piedra suelta también es un grupo. Algunos libros lo llaman cadena. En sentido amplio, a los grupos que comparten ojos se les llama un solo grupo.
term-notcher = Grupo con muesca
    .meaning = Un grupo del lateral cuya hilera de la segunda línea sube a la tercera, rodeando un hueco llamado muesca. En inglés, notcher.
term-j-group = Grupo J
    .meaning = Una forma de esquina de cinco piedras, con un gancho en un extremo. Está sin decidir: se mata con un hane y después una colocación.
term-l-group = Grupo L
    .meaning = Una forma de esquina de cuatro piedras en L, alrededor de seis puntos. Encerrado, el grupo está muerto aunque juegue primero.
term-door-group = Grupo puerta
    .meaning = Una forma del lateral, como una puerta de dos puntos de ancho que se abre hacia el borde. Encerrado, el grupo está muerto aunque juegue primero.
# same
term-hane = Hane
    .meaning = Una jugada que dobla alrededor de una piedra rival, en diagonal desde una piedra tuya.
term-throw-in = Horikomi
    .meaning = Una piedra que se juega para que la capturen, y así quitar una libertad o estropear un ojo. En inglés, throw-in.
term-approach-move = Jugada de aproximación
    .meaning = En una carrera de captura, una jugada que no quita ninguna libertad, pero que hace falta antes de poder quitar una sin peligro.
# same
term-ko = Ko
    .meaning = Una forma en la que dos jugadores podrían capturarse una piedra el uno al otro sin fin. Las reglas prohíben recapturar de inmediato.
# same
term-komi = Komi
    .meaning = Puntos que se suman a la puntuación de Blanco porque Negro juega primero: 5.5 en tableros de 9x9 o menores, y 6.5 en los mayores.
# same
term-kyu = Kyu
    .meaning = Un grado de fuerza de juego. Se empieza cerca de 30 kyu, y el número baja hacia 1 a medida que mejoras. Aquí los niveles se estiman con problemas, no con partidas contra personas.
term-liberty = Libertad
    .meaning = Un punto vacío al lado de un grupo, siguiendo una línea. Los puntos en diagonal no son libertades.
term-shared-liberty = Libertad compartida
    .meaning = Un punto vacío que es libertad de los dos grupos en una carrera de captura o en un seki.
term-outside-liberty = Libertad exterior
    .meaning = En una carrera de captura, una libertad que no es compartida ni está en un ojo. En vida y muerte, la que está fuera del espacio de ojos.
# same
term-miai = Miai
    .meaning = Dos puntos que sirven para lo mismo: si tu rival ocupa uno, tú ocupas el otro.
term-dead = Muerto
    .meaning = Un grupo está muerto cuando no puede evitar la captura, aunque su dueño juegue primero. Al terminar la partida se retira sin tener que jugar hasta capturarlo.
# same
term-nakade = Nakade
    .meaning = Una jugada dentro de un espacio de ojos que lo limita a un solo ojo.
term-eye = Ojo
    .meaning = Un punto vacío, o un espacio pequeño, rodeado por las piedras de un bando. Un grupo con dos ojos verdaderos separados no se puede capturar.
term-false-eye = Ojo falso
    .meaning = Un punto que parece un ojo, pero las piedras que lo rodean no están unidas, así que algunas se pueden poner en atari y capturar por separado.
term-big-eye = Ojo grande
    .meaning = Un solo ojo de cuatro puntos o más. En una carrera de captura suele valer más libertades que los puntos que tiene.
term-pass = Pasar
    .meaning = Renunciar a un turno. Con dos pases seguidos termina la partida.
term-leg = Pata
    .meaning = Una piedra, o una hilera de piedras, en la segunda línea y en un extremo de una forma. Añade sitio para los ojos.
term-point = Punto
    .meaning = Una intersección: el lugar donde se encuentran dos líneas. Se nombra por su columna y su fila, como D4. No hay columna I.
term-star-point = Punto estrella
    .meaning = Un punto marcado en el tablero que sirve de referencia. No tiene ninguna regla especial. En japonés, hoshi.
term-neutral-point = Punto neutral
    .meaning = Un punto vacío desde el que se llega a los dos colores. No cuenta para nadie hasta que se pone una piedra en él. En japonés, dame.
term-vital-point = Punto vital
    .meaning = El punto de un espacio de ojos que decide si da un ojo o dos.
term-net = Red
    .meaning = Una jugada que atrapa piedras sin tocarlas: huyan por donde huyan, no escapan. En japonés, geta.
term-ladder-breaker = Rompeescaleras
    .meaning = Una piedra en el camino de una escalera que permite escapar a las piedras perseguidas.
# same
term-seki = Seki
    .meaning = Vida sin dos ojos: dos grupos rivales comparten libertades, y quien ocupa una es capturado.
# same
term-sente = Sente
    .meaning = Se dice de una jugada a la que el rival necesita responder, de modo que después eres libre de jugar en otro sitio. Tener sente es tener esa jugada libre.
term-squeeze = Shibori
    .meaning = Entregar una piedra para poder seguir dando atari y exprimir al rival hasta dejar sus piedras amontonadas. En inglés, squeeze.
term-unsettled = Sin decidir
    .meaning = Se dice de un grupo que vive si su dueño juega primero, y muere si lo hace el rival.
term-suicide = Suicidio
    .meaning = Una jugada que no captura nada y deja su propio grupo sin libertades. No está permitida.
# same
term-superko = Superko
    .meaning = La regla de que ninguna jugada puede dejar el tablero como ya estuvo antes en la partida.
term-clamp = Tenaza
    .meaning = Una jugada al lado de una piedra rival, de modo que esa piedra queda sujeta por lados opuestos entre la nueva y otra tuya.
term-territory = Territorio
    .meaning = Puntos vacíos desde los que las líneas llevan, pasando por puntos vacíos, a un solo color.
# same
term-tesuji = Tesuji
    .meaning = Una jugada hábil que saca el máximo partido de una forma local.
term-alive = Vivo
    .meaning = Un grupo está vivo cuando no se puede capturar, aunque el rival juegue primero. Lo habitual es lograrlo con dos ojos.
