### Lo que solo se dice en un navegador.

## Archivos

heading-files = Archivos
home-files = Guardar o entregar tu progreso
home-files-about = Tu progreso solo se guarda en este navegador. Con un archivo lo llevas a tu profesor o a otro dispositivo.
home-open = Abrir un archivo del profesor
home-open-about = Una lección, problemas o todo un curso: TOML, SGF o zip.
home-drop = Quitar de la página de inicio
home-drop-about = Tu progreso en él se conserva.
files-hand-in = Entregar tu trabajo
files-hand-in-about = Descarga un archivo que lleva tu nombre y dáselo a tu profesor.
files-export = Guardar tu progreso en archivo
files-export-about = Tenlo como copia de seguridad, o cárgalo en otro navegador o en la versión de terminal.
files-import = Cargar progreso de un archivo
files-import-about = Se añade a lo que ya hay, sin reemplazar nada.
files-game = Abrir un archivo de partida
files-game-about = Un archivo SGF, para seguir, contar o analizar.
bar-download = descargar
export-nothing = Aún no hay progreso que guardar.
export-done = Tu navegador está descargando { $file }.
import-no-log = { $file } no es el progreso de un estudiante. Elige el archivo .jsonl que se guardó o se entregó.
import-profile = Se ha añadido al perfil { $name }, que ahora está en uso.
import-damaged =
    { $lines ->
        [one] Se omitió 1 línea dañada
       *[other] Se omitieron { $lines } líneas dañadas
    }.

## Direcciones

address-unknown = No hay nada en esa dirección. Esta es la página de inicio.
wait-link = Abriendo el enlace...
link-damaged = Este enlace está dañado: puede que le falte un trozo. Pídelo otra vez y cópialo entero.
link-too-large = Este enlace contiene demasiado para poder abrirlo. Pide el curso en un archivo zip.
link-newer = Este enlace está dañado o viene de una versión más reciente de twoeyes. Recarga la página cuando tengas conexión, o pide el enlace otra vez.

## Ajustes

setting-sound = Sonido
setting-sound-about = Un clic suave al poner una piedra.
setting-sound-value =
    { $value ->
        [off] desactivado
       *[on] activado
    }

## Un tablero, para un lector de pantalla

scene-size = Un tablero de { $size }.
scene-stones =
    { $stones ->
        [0] { Colour } no tiene piedras.
       *[other] { Colour }: { $at }.
    }
scene-stone = piedra { colour-f }
scene-number = número { $number }
