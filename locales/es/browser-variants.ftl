### En un navegador, estos mensajes sustituyen a los del mismo nombre.

home-begin = Empieza aquí.
home-settings-about = Sonido, contraste alto y velocidad de la animación.
home-course-about = Guarda su propio progreso.
new-start-about = Si hay partida en curso, va a las guardadas.
new-against-about = El nivel suave es para tus primeras partidas. Con un amigo, compartes dispositivo.
saved-game-about = Seguir, contar o analizar.
profile-about = Tiene su propio progreso, partidas y ajustes.
profile-new-about = Para alguien más que aprenda en este dispositivo.
profile-bad-name = Un nombre admite hasta { $most } caracteres: letras, cifras, espacios y guiones.
setting-contrast-about = Contraste alto: piedras planas, líneas negras y sin texto tenue.
turn-number = Tu respuesta:
turn-try-again = Mira y vuelve a intentarlo.
nudge-select = Primero selecciona puntos en el tablero.
game-resign-question = ¿Abandonar la partida?
game-saved = La partida está entre tus partidas guardadas.
game-of-other-window = La partida de otra pestaña está entre tus partidas guardadas.
game-gone = Otra pestaña ha movido esa partida.
warning-left-out = Se omite una parte, porque su archivo tiene { error-count }. Avisa a quien te lo dio.
warning-passed-over =
    { $more ->
        [0] Se omite el archivo { $file }
       *[other] Se omiten el archivo { $file } y { $more } más
    }. La página para docentes dice por qué.
preview-mend = La vista previa seguirá cuando no queden errores.
help-mouse = Ratón o dedo
help-mouse-about = haz clic o toca un punto; arrastra el ratón para seleccionar varios. En un tablero grande, un toque apunta y otro juega
help-save = en una partida: guardar una copia y descargarla en SGF
