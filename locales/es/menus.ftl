### Los menús, la página de progreso y lo que puede fallar al guardar.

app-tagline = Aprende a jugar al go

## Inicio

home-start = Empezar: { $title }
home-continue = Seguir: { $title }
home-begin = Pulsa Intro para empezar.
home-resume = Paso { $number } de { $total }.
heading-practice = Práctica
heading-lessons = Lecciones
heading-courses = Cursos
home-game-in-hand = Seguir con tu partida
home-game-in-hand-about =
    Tu partida en curso, { $moves ->
        [0] aún sin jugadas
        [one] tras 1 jugada
       *[other] tras { $moves } jugadas
    }.
home-play = Jugar una partida
home-play-about = Contra el programa con entrenador, contra un amigo o en un tablero libre.
home-today =
    { $due ->
        [0] Práctica de hoy
        [one] Práctica de hoy: { $due } repaso
       *[other] Práctica de hoy: { $due } repasos
    }
home-today-about = Los repasos pendientes y, después, problemas nuevos de tu nivel.
home-puzzles = Problemas
home-puzzles-about = Elige por tema o por nivel. Cada jugada que pruebas tiene respuesta.
home-missed = Repetir los fallados: { $puzzles }
home-missed-about = Los problemas y los pasos de lecciones que fallaste la última vez, hasta 20 por tanda.
home-streak = Racha
home-streak-about = Problemas cada vez más difíciles. Un fallo o una pista corta la racha.
home-timed-about = Todos los problemas que puedas resolver al primer intento en tres minutos.
home-placement = ¿Ya has jugado al go?
home-placement-about = Averigua tu nivel con ocho problemas, o di que conoces las reglas.
placement-take = Averiguar mi nivel
placement-take-about = Ocho problemas de cualquier tema, cuya dificultad se adapta a ti. Te dan una puntuación de nivel y un punto de partida.
placement-known = Conozco las reglas
placement-known-about = Se omiten las lecciones de las reglas, y la práctica incluye todos los temas.
placement-new = Estoy empezando con el go
placement-new-about = Las lecciones te guían, y la práctica se limita a lo que ya te han enseñado.
status-lessons = Lecciones: { $done } de { $total }
status-days = Días seguidos: { $days }
status-level = Nivel: { $band } (estimado)
status-no-level = Nivel: aún no se sabe
badge-shown =
    { $shown ->
        [one] { $shown } mostrado
       *[other] { $shown } mostrados
    }
badge-skipped =
    { $skipped ->
        [one] { $skipped } omitido
       *[other] { $skipped } omitidos
    }
home-progress = Progreso
home-progress-about = Tus lecciones, tu puntuación de nivel, qué es el kyu y los próximos repasos.
home-profile = Perfil: { $name }
home-profile-about = ¿Compartes este equipo? Cada perfil guarda su propio progreso.
home-settings = Ajustes
home-settings-about = El aspecto del tablero, el contraste alto y la velocidad de la animación.
home-course-about = De { $folder }. Guarda su propio progreso.
nothing-to-practise = Aquí aún no hay nada que practicar.

## Problemas

heading-sets = Series por dificultad
sets-about = La colección, en series de unos 50. En general son cada vez más difíciles, pero cada tema espera a su lección.
set-name = Serie { $number }: { $band }
set-about = De diez en diez, en el orden de las lecciones. Puntuación de nivel típica: { $rating }.
set-needs = Usan las lecciones hasta «{ $title }».
heading-by-level = Por nivel
heading-by-theme = Por tema
heading-questions = Preguntas
heading-one-by-one = Uno por uno
composed-none = Esta vez no se encontró ningún problema nuevo.
level-own = De mi nivel
level-own-about = Problemas cercanos a tu nivel, primero los nuevos.
level-first-day = Primer día
level-first-day-about = Una jugada, y el resultado salta a la vista.
level-easy = Fáciles
level-easy-about = Hay que prever una o dos jugadas.
level-harder = Más difíciles
level-harder-about = Secuencias más largas y jugadas que cuesta ver.
about-theme = { puzzle-count }.
about-theme-lesson = Se enseña en la lección «{ $title }».
about-status = ¿Vivo, muerto o depende de quién empiece? En una partida nadie te avisa de que hay jugada.
about-territory = Cuenta el territorio de un bando en una partida terminada.
about-counting = Calcula la puntuación de una partida terminada.
about-rating = Puntuación de nivel { $rating }: más o menos para { $band }, según una estimación.
goal-none = juzgar
goal-name =
    { $goal ->
        [capture] capturar
        [save] salvar
        [kill] matar
        [live] vivir
        [connect] conectar
       *[cut] cortar
    }

## Una partida nueva

heading-new-game = Partida nueva
heading-saved-games = Partidas guardadas
new-start = Empezar
new-start-about = Pulsa Intro para empezar. Si hay partida en curso, va a las guardadas.
new-against = Contra
new-against-about = El nivel suave es para tus primeras partidas. Con un amigo, compartes el teclado.
new-computer = el programa, { level-name }
new-friend = un amigo
new-nobody = nadie: tablero libre
new-board = Tablero
new-board-about = 9x9 es el tamaño usual para aprender.
new-colour = Tu color
new-colour-about = Negro empieza y recibe el hándicap, si lo hay.
new-won-by = Se gana por
new-won-by-about = En «primera captura», gana quien capture primero una piedra.
new-by-count = recuento
new-by-capture = primera captura
new-coach = Entrenador
new-coach-about = A veces el entrenador comenta una jugada, y entonces puedes deshacerla.
new-coach-off = desactivado
new-coach-on = activado
new-handicap = Hándicap
new-handicap-about = Piedras para Negro antes de que juegue Blanco. Blanco recibe un punto por cada una, salvo con reglas japonesas o Tromp-Taylor, y el komi habitual es 0.5.
# same
new-komi = Komi
new-komi-about = Puntos para Blanco. Lo habitual es 5.5 hasta 9x9, y 6.5 en tableros mayores.
new-usual-komi = habitual
new-rules = Reglas
new-rules-about = Las japonesas cuentan territorio y prisioneros; las demás, territorio y piedras. Tromp-Taylor permite el suicidio y cuenta todas las piedras que quedan en el tablero.
new-usual-rules = habituales
new-situational-superko = superko situacional
new-simple-ko = ko simple
new-japanese = japonesas
# same
new-tromp-taylor = Tromp-Taylor
saved-game-about = Abre { $file } para seguir, contar o analizar.

## Ajustes

setting-board = Tablero
setting-board-about = En automático se dibuja una imagen si la terminal puede mostrarla. Si sale mal, vuelve con la flecha izquierda.
setting-board-value =
    { $value ->
        [text] texto
        [ascii] ASCII
        [sixel] imagen, sixel
        [kitty] imagen, kitty
        [iterm2] imagen, iTerm2
       *[auto] automático
    }
setting-contrast = Contraste
setting-contrast-about = Contraste alto: madera más oscura, piedras planas y sin texto tenue.
setting-contrast-value =
    { $value ->
        [high] alto
       *[normal] normal
    }
setting-animation = Animación
setting-animation-about = La velocidad de las secuencias. Desactivada, se ve el final con las jugadas numeradas.
setting-animation-value =
    { $value ->
        [slow] lenta
        [fast] rápida
        [off] desactivada
       *[normal] normal
    }
settings-unreadable = No se puede leer { $place }; corrígelo o bórralo.
settings-unknown-value = settings.toml: `{ $key }` tiene un valor que aquí no se conoce; vuelve a elegirlo en Ajustes.
settings-not-saved = Los ajustes no se han guardado: { $why }.

## Perfiles

heading-profiles = ¿Quién va a aprender?
profile-about = Para empezar con él la próxima vez: twoeyes --profile "{ $name }"
profile-default = principal
profile-new = Perfil nuevo
profile-new-about = Escribe un nombre y pulsa Intro.
profile-typing = Nombre: { $name }
profile-bad-name = El nombre de un perfil admite hasta { $most } caracteres: letras, cifras, espacios y guiones.

## Progreso

progress-rating = Puntuación de nivel
progress-reviews = Repasos
progress-mistakes = Errores
progress-themes = Temas
progress-no-rating = Intenta unos cuantos problemas y la tendrás.
progress-rating-from = Se basa en { puzzle-count }.
progress-best-streak = Tu mejor racha es de { $best }.
progress-best-timed = Tu récord contrarreloj es { $best }.
progress-kyu = Los grados kyu van bajando: desde unos 30, al empezar, hasta 1. Este nivel se estima con problemas, no con partidas.
progress-lessons = Has hecho { $done } de { $total }.
progress-due = { $now } para ahora, { $tomorrow } más para mañana y { $later } más en las próximas dos semanas.
progress-day =
    { $days ->
        [0] ya
       *[other] +{ $days }
    }
progress-most-often = Los más frecuentes: { $mistakes }.
progress-themes-about = Aciertos a la primera, de los que has visto.
progress-theme = { $theme }: acertaste { $clean } de { $met } a la primera.
progress-none-to-export = No hay progreso que exportar: el perfil `{ $name }` aún no ha hecho nada. `twoeyes progress profiles` muestra los perfiles.
progress-imported =
    { $file }: { $added ->
        [one] { $added } nuevo
       *[other] { $added } nuevos
    }, { $known ->
        [one] { $known } ya estaba
       *[other] { $known } ya estaban
    }.
course-added = El curso ya está en la pantalla de inicio.
list-lessons = Lecciones (pasos hechos)
list-solved = resuelto

## Avisos

warning-not-saved = El progreso no se está guardando: { $why }. Indica en TWOEYES_HOME una carpeta en la que puedas escribir.
warning-not-saved-briefly = El progreso no se está guardando. El menú dice por qué.
warning-damaged =
    { $lines ->
        [one] No se pudo leer 1 línea
       *[other] No se pudieron leer { $lines } líneas
    } de tu progreso guardado. El resto está intacto.
warning-left-out = Se omite parte del contenido: `twoeyes check` muestra { error-count }.
warning-passed-over =
    { $more ->
        [0] Se omite el archivo { $file }
       *[other] Se omiten el archivo { $file } y { $more } más
    }: `twoeyes check` dice por qué.
preview-errors = Vista previa: { error-count }
preview-mend = Corrige el archivo y guárdalo

## Esperas

wait-thinking = Pensando...
wait-opening = Estudiando la posición...
wait-loading = Abriendo { $name }...
wait-checking = Comprobando { $name }...
wait-reviewing = Leyendo la partida. Si es larga y en un tablero grande, puede tardar medio minuto.
wait-composing = Creando problemas nuevos y demostrándolos. Los difíciles pueden tardar un minuto.
wait-engine = Iniciando el motor...
wait-progress = { $done } de { $total }
# same
wait-seconds = ({ $seconds } s)
