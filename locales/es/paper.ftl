### Hojas de problemas y sus soluciones.

sheet-title = Problemas de go
sheet-titled = { $title }: { $lesson }
sheet-answers = { $title }: respuestas
sheet-framed = Cuando un muro está abierto, la respuesta supone que el exterior es del bando que lo construyó.
sheet-no-questions = No hay preguntas que responder.
sheet-numbered = { $number }. { $title }
sheet-step = Paso { $number }

## Delante de una línea para escribir

sheet-name = Nombre
sheet-date = Fecha
sheet-your-answer = Respuesta

## Cómo responder con lápiz

sheet-how-move = Juega { Colour }. Dibuja tu jugada en el tablero, o escribe el nombre del punto.
sheet-how-points = Rodea con un círculo los puntos en el tablero, o escribe sus nombres.
sheet-how-game = Juega { Colour }. Coloca esta posición en un tablero de verdad y juégala con alguien.

## Debajo de un diagrama

sheet-move-at = { Colour } { $number } en { $place }.
sheet-pass = { Colour } { $number } pasa.
sheet-capture = { Colour } { $number } captura { stone-count }.
sheet-sign-at = { $sign } está en { $place }.
sheet-legend = { $sign }{"\u00A0"}{ $meaning }
sheet-last-move = última jugada

## Junto a un diagrama

sheet-first-move =
    { $point ->
        [pass] { Colour } pasa.
       *[other] { Colour } { $number } en { $point }.
    }
sheet-lettered = { $letter } ({ $point })
sheet-answer = Respuesta: { $answer }
sheet-result-after = Tras la jugada { $number }: { $result }
sheet-bent-four = Cuando { Other } ha puesto las cuatro piedras y { Colour } las captura, el ko llega así.
sheet-also-right = También es correcto: { $moves }.
sheet-many-right = Muchas otras jugadas también son correctas.
sheet-comment = { Colour } { $number }: {"\u2068"}{ $comment }{"\u2069"}
sheet-variation = Variante desde la jugada { $number }
sheet-other-line =
    { $fork ->
        [yes]
            { $grade ->
                [right] Otra secuencia correcta
                [good] Una buena secuencia, pero hay algo mejor
               *[wrong] Una secuencia que sale mal
            }
       *[no]
            { $grade ->
                [right] { $point } también es correcto
                [good] { $point } está bien, pero hay algo mejor
               *[wrong] { $point } es un error
            }
    }
sheet-more-lines =
    { $lines ->
        [one] El archivo tiene una secuencia más.
       *[other] El archivo tiene { $lines } secuencias más.
    }
