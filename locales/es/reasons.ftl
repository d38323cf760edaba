### Lo que hace una jugada en una lucha.

purpose-subject =
    { $subject ->
        [just-told] Esta jugada
        [idea] La idea: { $point }
        [later] Más adelante, { $point }
       *[named] { $point }
    }
purpose-numbered = { Colour } { $number }

## Ojos

purpose-vital-point = { $it } ocupa el punto vital del { shape }.
purpose-takes-middle = { $it } ocupa el punto vital, dentro del espacio de ojos: gana quien juega ahí primero.
purpose-divides = { $it } divide el espacio de ojos.
purpose-joins = { $it } conecta, y así ya no se puede cortar ninguna piedra por ahí.
purpose-denies-join = { $it } corta donde { Other } estaba a punto de conectar y vivir.
purpose-completes-eye = { $it } completa un ojo en { eye }.
purpose-guards-eye = { $it } protege el ojo de { $eye }: una piedra { other-f } en lugar de esta lo volvería falso.
purpose-holds-border = { $it } bloquea la entrada y mantiene { $at } dentro del espacio de ojos.
purpose-traps = { $it } encierra { group } y corta su conexión con el exterior.
purpose-spoils-eye = { $it } ocupa una diagonal de { $eye }, que ya solo puede ser un ojo falso.
purpose-links-up = { $it } une { group } con el exterior, y así { Other } no puede hacer un ojo con esa captura.
purpose-reduces = { $it } reduce el espacio de ojos desde fuera: ya no puede haber un ojo en { $at }.
purpose-denies-eyes = { $it } ocupa el punto donde { Other } iba a jugar para hacer dos ojos.
purpose-denies-division = { $it } ocupa el punto donde { Other } iba a jugar para dividir el espacio de ojos.
purpose-threatens =
    { $lives ->
        [yes] { $it } prepara { $next }, que haría dos ojos.
       *[no] { $it } amenaza con { $next }, que no dejaría sitio para dos ojos.
    }
purpose-forestalls =
    { $lives ->
        [yes] { $it } ocupa el punto donde { Other } jugaría para vivir.
       *[no] { $it } ocupa el punto donde { Other } jugaría para matar.
    }
purpose-offers = { $it } ofrece { stone-count } como sacrificio.
purpose-offers-ko = { $it } ofrece una piedra: si { Other } la captura jugando en { $bait }, empieza un ko.
purpose-miai = { $it } deja { $first } y { $second } como miai: si { Other } ocupa uno, { Colour } ocupa el otro.

## Sacrificios y falta de libertades

purpose-snapback = { $it } prepara una contracaptura: si { Other } captura con { $bait }, { Colour } vuelve a jugar en { $point } y captura { stone-count }.
purpose-throw-in = { $it } es un horikomi: si { Other } captura con { $bait }, { $point } es solo un ojo falso.
purpose-feeds = { $it } es un sacrificio: si { Other } captura con { $bait }, el espacio que queda es un { shape }, que { Colour } puede limitar a un solo ojo.
purpose-shortens = { $it } es un horikomi: si { Colour } captura con { $bait }, { group } se queda con solo { liberty-count }.
purpose-squeezes = { $it } es un shibori: da atari y, si { Other } rellena en { $filled }, se queda con solo { liberty-count }.
purpose-under-the-stones = { $it } va bajo las piedras, donde { Colour } acaba de entregar { stone-count }.
purpose-cannot-connect = { $it } pone en atari { group }, y a { Colour } le faltan libertades para conectar en { $at }.
purpose-cannot-approach = { $it } no deja que { Other } se acerque: si jugara en { $first } o en { $last }, pondría en atari sus propias piedras.

## Capturas

purpose-connects = { $it } conecta con la piedra { colour-f } de { $stone }.
purpose-cuts =
    { $atari ->
        [yes] { $it } da atari y le corta a { Other } la conexión con la piedra de { $stone }.
       *[no] { $it } le corta a { Other } la conexión con la piedra de { $stone }.
    }
purpose-bars = { $it } impide que { Other } llegue a la piedra de { $stone }.
purpose-wedges = { $it } mete una cuña entre las piedras { other-fs } de { $first } y { $second }.
purpose-underneath = { $it } pasa por debajo de la piedra { other-f } de { $stone }.
purpose-holds =
    { $link ->
        [yes] { $it } conecta los grupos, porque { Colour } puede responder { $ways }.
       *[no] { $it } mantiene separados los grupos, porque { Colour } puede responder { $ways }.
    }
purpose-ladder = { $it } empieza una escalera: cada vez que { Other } huye, vuelve a quedar en atari.
purpose-ladder-broken = { Colour } rompe la escalera gracias a { $at }.
purpose-net = { $it } es una red. { Other } tiene dos salidas, y { Colour } cierra las dos respondiendo { $ways }.
purpose-way = a { $way } con { $stop }
purpose-double-atari = { $it } da un doble atari, a { $first } y a { $second }: { Other } no puede salvar los dos grupos.
purpose-rescues = { $it } salva { group }, que estaba en atari.
purpose-breaks-in = { $it } es una captura en el límite del espacio de ojos.
purpose-atari =
    { $edge ->
        [yes] { $it } da atari hacia el borde
       *[no] { $it } da atari
    }: { $liberties ->
        [0] { Other } ni siquiera puede huir por { $flight }
       *[other] si huye por { $flight }, { Other } se queda con solo { liberty-count }
    }.
purpose-takes =
    { $breathless ->
        [yes] { $it } ocupa la última libertad { of-other-noun }. La captura va primero, así que jugar ahí no es suicidio.
       *[no] { $it } ocupa la última libertad { of-other-noun }.
    }
purpose-atari-despite-capture = { $it } da atari: si { Other } captura en { $flight }, se queda con solo { liberty-count }.
purpose-runs = { $it } se extiende por donde el camino está libre y gana { liberty-count }.
purpose-breaks-out = { $it } captura, y así gana { liberty-count }.
purpose-counterattacks = { $it } contraataca: { group } se queda con solo { liberty-count }.
purpose-blocks = { $it } bloquea la salida y deja a { Other } con solo { liberty-count }.

## Una carrera de captura

race-count =
    Es una carrera: antes de { $point }, el grupo { colour-m } de { $stone } tiene { liberty-count } y el { other-m } de { $rival } tiene { $against }{ $shared ->
        [0] { "" }
        [one] , contando { $shared } compartida
       *[other] , contando { $shared } compartidas
    }, y { Colour } juega primero.
race-eye = Solo { Colour } tiene un ojo, en { $point }, así que las libertades compartidas no ayudan a { Other }.
race-approach = { Other } necesita una jugada más para aproximarse a { $point }.

## La primera pista: en qué fijarse

feature-liberties = { Group } tiene { liberty-count }.
feature-race = Es una carrera: { group } tiene { liberty-count }, y el grupo { other-m } de { $rival } tiene { $against }.
feature-friend = { Group } tiene { liberty-count } y está a una jugada de unirse a { $friend }.
feature-shape = El espacio de ojos de { Colour } es un { shape }.
feature-eye = Por ahora { Colour } tiene un ojo, en { eye }, y necesita otro.
feature-doubtful-eye = Aún no está decidido si { $point } será un ojo verdadero.
feature-open-side = El espacio de ojos de { Colour } sigue abierto cerca de { $point }.
feature-room =
    { $points ->
        [0] { Colour } no tiene ningún punto donde hacer ojos.
       *[other] { Colour } tiene como mucho { point-count } donde hacer ojos.
    }
