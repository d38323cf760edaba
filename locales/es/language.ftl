### El idioma: su nombre, sus listas y las palabras que se escriben en el modo de líneas.

language-code = es
language-name = Español
setting-language = Idioma
setting-language-about = { $names }. Las traducciones son de un modelo de IA y no las han revisado hablantes nativos.
setting-language-auto = automático
language-not-fetched = No se pudo descargar ese idioma. Comprueba la conexión y vuelve a elegirlo.

## Listas y frases seguidas

list-more = { $most }, { $next }
list-last = { $most } y { $last }
then = { $first } { $second }

## Nombres sueltos

player = { Colour }
eye-name = { eye }

number-words = dos segundo segunda ambos ambas, tres tercer tercero tercera, cuatro cuarto cuarta, cinco quinto quinta, seis sexto sexta, siete séptimo séptima, ocho octavo octava, nueve noveno novena, diez décimo décima, once, doce

## Lo que se escribe

type-pass = pasar
type-hint = pista
type-show = mostrar
type-retry = repetir
type-back = atrás
type-skip = omitir
type-next = siguiente
type-undo = deshacer
type-out = rematar
type-swap = cambiar
type-explore = explorar
type-drill = ejercicios
type-lesson = lección
type-new = nuevos
type-earlier = antes
type-later = después
type-return = volver
type-vary = variante
type-count = contar
type-agree = aceptar
type-resign = abandonar
type-coach = entrenador
type-save = guardar
type-review = analizar
type-rematch = revancha
type-game = partida
type-board = tablero
type-menu = menú
type-words = palabras
type-about = info
type-help = ayuda
type-quit = salir
