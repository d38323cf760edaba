### Expresiones que comparten los demás archivos. Leen los argumentos de la frase que las usa.

## Los jugadores, y sus colores en masculino, femenino y femenino plural

Colour =
    { $colour ->
        [black] Negro
       *[white] Blanco
    }
Other =
    { $colour ->
        [black] Blanco
       *[white] Negro
    }
colour-m =
    { $colour ->
        [black] negro
       *[white] blanco
    }
colour-f =
    { $colour ->
        [black] negra
       *[white] blanca
    }
colour-fs =
    { $colour ->
        [black] negras
       *[white] blancas
    }
other-m =
    { $colour ->
        [black] blanco
       *[white] negro
    }
other-f =
    { $colour ->
        [black] blanca
       *[white] negra
    }
other-fs =
    { $colour ->
        [black] blancas
       *[white] negras
    }

## Un grupo: «la piedra» si solo tiene una, y si no, «el grupo»

noun =
    { $stones ->
        [one] piedra
       *[other] grupo
    }
group =
    { $stones ->
        [one] la piedra { colour-f } de { $stone }
       *[other] el grupo { colour-m } de { $stone }
    }
Group =
    { $stones ->
        [one] La piedra { colour-f } de { $stone }
       *[other] El grupo { colour-m } de { $stone }
    }
of-group =
    { $stones ->
        [one] de la piedra { colour-f } de { $stone }
       *[other] del grupo { colour-m } de { $stone }
    }
of-other-noun =
    { $stones ->
        [one] de la piedra { other-f }
       *[other] del grupo { other-m }
    }
capture-it =
    { $stones ->
        [one] capturarla
       *[other] capturarlo
    }
group-dead =
    { $stones ->
        [one] muerta
       *[other] muerto
    }
group-alive =
    { $stones ->
        [one] viva
       *[other] vivo
    }
liberties =
    { $listed ->
        [yes] { liberty-count } ({ $at })
       *[no] { liberty-count }
    }

## Cantidades

liberty-count =
    { $liberties ->
        [one] 1 libertad
       *[other] { $liberties } libertades
    }
stone-count =
    { $stones ->
        [one] 1 piedra
       *[other] { $stones } piedras
    }
point-count =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
about-points =
    { $points ->
        [one] más o menos 1 punto
       *[other] unos { $points } puntos
    }
puzzle-count =
    { $puzzles ->
        [one] 1 problema
       *[other] { $puzzles } problemas
    }
prisoner-count =
    { $prisoners ->
        [one] 1 prisionero
       *[other] { $prisoners } prisioneros
    }
error-count =
    { $errors ->
        [one] 1 error
       *[other] { $errors } errores
    }
has-stones =
    { $stones ->
        [0] no tiene piedras
       *[other] tiene { stone-count }
    }
has-territory =
    { $points ->
        [0] no tiene ningún punto de territorio
       *[other] tiene { point-count } de territorio
    }

## Un ojo

eye =
    { $points ->
        [one] { $first }
        [2] { $first }-{ $last }
       *[other] el espacio de { $points } puntos que incluye { $first }
    }

## Una jugada: un pase o un punto

move =
    { $point ->
        [pass] pasar
       *[other] { $point }
    }
move-played =
    { $point ->
        [pass] pasó
       *[other] jugó en { $point }
    }
move-of-colour =
    { $point ->
        [pass] el pase de { Colour }
       *[other] la jugada de { Colour } en { $point }
    }

## Piedras muertas

Dead-stones =
    { $naming ->
        [one] La piedra { colour-f } de { $at }
        [few] Las piedras { colour-fs } de { $at }
       *[many] Estas { $stones } piedras { colour-fs }, entre ellas la de { $stone },
    }
has =
    { $stones ->
        [one] tiene
       *[other] tienen
    }
dead-eyes =
    { $eyes ->
        [0]
            { $fake ->
                [none] no { has } ningún ojo seguro
               *[other] no { has } ningún ojo seguro ({ $fake } es falso)
            }
        [one]
            { $fake ->
                [none] solo { has } un ojo, en { $eye }
               *[other] solo { has } un ojo, en { $eye } ({ $fake } es falso)
            }
       *[other]
            { $stones ->
                [one] no está unida a dos ojos
               *[other] no están todas unidas a dos ojos
            }
    }

## Otros nombres y fragmentos

shape =
    { $shape ->
        [straight-three] tres en línea
        [bent-three] tres en ángulo
        [square-four] cuatro en cuadrado
        [pyramid-four] cuatro en T
        [bulky-five] cinco en bloque
        [crossed-five] cinco en cruz
       *[rabbity-six] seis en flor
    }
shaped =
    { $closed ->
        [yes] un { shape }
       *[no] como mucho un { shape }
    }
on-its-line =
    { $line ->
        [1] { $point } está en la primera línea, el borde mismo
        [2] { $point } está en la segunda línea desde el borde
        [3] { $point } está en la tercera línea desde el borde
        [4] { $point } está en la cuarta línea desde el borde
       *[other] { $point } está en la línea { $line } desde el borde
    }
level-name =
    { $level ->
        [gentle] suave
        [casual] relajado
        [steady] firme
       *[strong] fuerte
    }
missed-goal =
    { $goal ->
        [capture] una ocasión de capturar
        [save] una ocasión de salvar piedras
        [kill] una ocasión de matar
        [live] una ocasión de vivir
        [connect] una ocasión de conectar
       *[cut] una ocasión de cortar
    }
with-komi =
    { $komi ->
        [0] Nadie recibe puntos extra.
       *[other] El komi es de { $komi }.
    }
With-best-play = Con el mejor juego de ambos bandos
From-here = Si desde aquí los dos bandos juegan lo mejor posible

earlier-move =
    { $earlier ->
        [pass] pase
       *[other] { $earlier }
    }
earlier-played =
    { $earlier ->
        [pass] pasara
       *[other] jugara en { $earlier }
    }
better-move =
    { $better ->
        [pass] pasar
       *[other] { $better }
    }
