### What a move in a fight does. $it is the subject below, and a particle follows it.

purpose-subject =
    { $subject ->
        [just-told] この手
        [idea] ねらい：{ $point }
        [later] そのあとの{ $point }
       *[named] { $point }
    }
purpose-numbered = { Colour }{ $number }

## Eyes

purpose-vital-point = { $it }が{ shape }の急所です。
purpose-takes-middle = { $it }がふところの中の急所です。ここに先に打ったほうが勝ちます。
purpose-divides = { $it }で、ふところが分かれます。
purpose-joins = { $it }はツギです。もうそこで石を切り離されることはありません。
purpose-denies-join = { $it }は、{ Other }がつないで生きようとしていたところを切る手です。
purpose-completes-eye = { $it }で、{ eye }が眼になります。
purpose-guards-eye = { $it }は{ $eye }の眼を守る手です。ここを{ Other }に打たれると、欠け眼になります。
purpose-holds-border = { $it }は入り口をふさいで、{ $at }をふところの中に残す手です。
purpose-traps = { $it }は、{ group }を閉じこめて、外から切り離す手です。
purpose-spoils-eye = { $it }は、{ $eye }のななめの点を占める手です。これで{ $eye }は欠け眼にしかなりません。
purpose-links-up = { $it }で、{ group }が外とつながり、{ Other }はその石を取って眼を作ることができなくなります。
purpose-reduces = { $it }は、外からふところを狭める手です。これで{ $at }は眼になりません。
purpose-denies-eyes = { $it }は、{ Other }が二眼を作ろうとしていた点に先回りする手です。
purpose-denies-division = { $it }は、{ Other }がふところを分けようとしていた点に先回りする手です。
purpose-threatens =
    { $lives ->
        [yes] { $it }は、次に{ $next }で二眼を作るための準備です。
       *[no] { $it }は、次に{ $next }に打って、二眼を作る場所をなくそうという手です。
    }
purpose-forestalls =
    { $lives ->
        [yes] { $it }は、{ Other }が生きるために打ちたい点に先回りする手です。
       *[no] { $it }は、{ Other }が殺すために打ちたい点に先回りする手です。
    }
purpose-offers = { $it }は、{ $stones }子を捨て石にする手です。
purpose-offers-ko = { $it }は捨て石です。{ Other }が{ $bait }で取ると、コウが始まります。
purpose-miai = { $it }で、{ $first }と{ $second }が見合いになります。{ Other }が一方に打てば、{ Colour }はもう一方に打ちます。

## Sacrifices, and shortages of liberties

purpose-snapback = { $it }で、ウッテガエシの形になります。{ Other }が{ $bait }で取ると、{ Colour }はもう一度{ $point }に打って{ $stones }子を取ります。
purpose-throw-in = { $it }はホウリコミです。{ Other }が{ $bait }で取っても、{ $point }は欠け眼にしかなりません。
purpose-feeds = { $it }は捨て石です。{ Other }が{ $bait }で取っても、取ったあとは{ shape }の形なので、{ Colour }は眼を1つしか作らせないようにできます。
purpose-shortens = { $it }はホウリコミです。{ Colour }が{ $bait }で取ると、{ group }は{ left-with-only }。
purpose-squeezes = { $it }はシボリです。アタリにされた{ Other }が{ $filled }につないでも、{ has-only }。
purpose-under-the-stones = { $it }は石の下の手筋です。{ Colour }が{ $stones }子を捨てたばかりの場所に打ちます。
purpose-cannot-connect = { $it }で、{ group }がアタリになります。{ Colour }は呼吸点が足りず、{ $at }につなげません。
purpose-cannot-approach = { $it }に対して、{ Other }は呼吸点を詰められません。{ $first }に打っても{ $last }に打っても、{ Other }自身の石がアタリになります。

## Capturing

purpose-connects = { $it }で、{ $stone }の{ Colour }石とつながります。
purpose-cuts =
    { $atari ->
        [yes] { $it }は、アタリにしながら、{ Other }を{ $stone }の石から切り離す手です。
       *[no] { $it }は、{ Other }を{ $stone }の石から切り離す手です。
    }
purpose-bars = { $it }は、{ Other }が{ $stone }の石へつながるのを防ぐ手です。
purpose-wedges = { $it }は、{ $first }と{ $second }の{ Other }石の間へのワリコミです。
purpose-underneath = { $it }は、{ $stone }の{ Other }石の下（盤の端の側）をくぐる手です。
purpose-holds =
    { $link ->
        [yes] { $it }で、グループどうしがつながります。{ Colour }は、{ $ways }と応じられるからです。
       *[no] { $it }は、グループどうしをつながらせない手です。{ Colour }は、{ $ways }と応じられるからです。
    }
purpose-ladder = { $it }からシチョウが始まります。{ Other }は逃げるたびに、またアタリにされます。
purpose-ladder-broken = { $at }の{ Colour }石がシチョウアタリになっていて、シチョウは成立しません。
purpose-net = { $it }はゲタです。{ Other }の逃げ道は2つありますが、{ Colour }は{ $ways }と、どちらも止められます。
purpose-way = { $way }には{ $stop }
purpose-double-atari = { $it }は、{ $first }と{ $second }の両アタリです。{ Other }は、両方を助けることはできません。
purpose-rescues = { $it }で、アタリだった{ group }が助かります。
purpose-breaks-in = { $it }は、ふところの境目にある石を取る手です。
purpose-atari =
    { $edge ->
        [yes] { $it }は、盤の端へ追うアタリです
       *[no] { $it }はアタリです
    }。{ $liberties ->
        [0] { Other }は{ $flight }に逃げることさえできません
       *[other] { Other }は{ $flight }に逃げても、呼吸点が{ n-liberties }にしかなりません
    }。
purpose-takes =
    { $breathless ->
        [yes] { $it }で、{ Other }{ noun-after-colour }の最後の呼吸点がふさがりました。石を取るほうが先なので、自殺手にはなりません。
       *[no] { $it }で、{ Other }{ noun-after-colour }の最後の呼吸点がふさがりました。
    }
purpose-atari-despite-capture = { $it }はアタリです。{ Other }は{ $flight }で取っても、呼吸点が{ n-liberties }にしかなりません。
purpose-runs = { $it }は、道が開いているほうへノビる手です。呼吸点が{ n-liberties }増えます。
purpose-breaks-out = { $it }は、石を取る手です。呼吸点が{ n-liberties }増えます。
purpose-counterattacks = { $it }は反撃です。{ group }は{ left-with-only }。
purpose-blocks = { $it }は、逃げ道をふさぐ手です。{ Other }は{ left-with-only }。

## A capturing race

race-count =
    これは攻め合いです。{ $point }を打つ前の呼吸点は、{ $stone }の{ Colour }のグループが{ n-liberties }、{ $rival }の{ Other }のグループが{ n-against }です{ $shared ->
        [0] { "" }
       *[other] （共通の呼吸点{ n-shared }を含みます）
    }。先に打つのは{ Colour }です。
race-eye = { Colour }にだけ眼（{ $point }）があるので、共通の呼吸点は{ Other }の役に立ちません。
race-approach = { Other }が{ $point }に詰めるには、準備の一手が必要です。

## A first hint: what to notice

feature-liberties = { group }には、{ has-liberties }。
feature-race = これは攻め合いです。呼吸点は、{ group }が{ n-liberties }、{ $rival }の{ Other }のグループが{ n-against }です。
feature-friend = { group }は呼吸点が{ n-liberties }あり、あと1手で{ $friend }とつながります。
feature-shape = { Colour }のふところは{ shape }の形です。
feature-eye = { Colour }の眼は今のところ{ eye }の1つで、もう1つ必要です。
feature-doubtful-eye = { $point }が本物の眼になるかどうかは、まだ決まっていません。
feature-open-side = { Colour }のふところは、{ $point }のあたりがまだ開いています。
feature-room = { Colour }が眼を作れる場所は、広くても{ $points }目です。
