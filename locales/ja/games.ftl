### Whole games: the coach, the dead stones, and the count.

title-free-board = 自由に並べる（{ $size }）
title-first-capture = 石取りゲーム（{ $size }）
title-game = 対局（{ $size }）
place-move =
    { $moves ->
        [0] 打ち始める前
       *[other] { $moves }手目
    }

## Beside the board

caption-you-are = あなたは{ Colour }です。
caption-free-board = 黒も白も自分で打ちます。パスすると手番が替わります。
caption-first-capture = 先に石を取ったほうが勝ちです。
caption-japanese = 日本ルールです。地とアゲハマを数えます。
caption-komi = コミは{ $komi }目です。
caption-handicap = 白は置き石の分として{ $points }目もらいます。
score-in-words = 黒は{ $black }子、白は{ $white }子を取っています。
score-captures = 取った数
score-recent = 最近の手
score-move = { $number }. { move }
caption-agreeing = 死んでいる石はどれですか？グループを選ぶと印が変わります。よければ同意し、迷うなら続きを打って確かめましょう。
caption-agreeing-japanese = 死んでいる石はどれですか？グループを選ぶと印が変わります。そのあと同意するか、続きを打ちます。続きを打つと、得点が減ることがあります。
caption-counting = では、数えましょう。
caption-own-count = 表示されている盤面のとおりに数えましょう。コミは{ $komi }目です。{ Colour }の得点は何目ですか？

## The coach

coach-can-be-saved = コーチ：{ group }がアタリです。まだ助けられます。
coach-in-atari = コーチ：{ group }がアタリです。
coach-left-in-atari = コーチ：その手では、{ group }がアタリのままでした。
coach-could-have-saved = コーチ：その手では、{ group }がアタリのままでした。助ける手はありました。
coach-self-atari = コーチ：自分からアタリになる手でした。{ $stone }の{ noun }の呼吸点が{ n-liberties }になりました{ where }。
coach-one-liberty = コーチ：{ group }には、呼吸点が{ n-liberties }しかありません{ where }。
coach-thrown-away = コーチ：{ group }は、むだな手になりました。{ Other }に{ $point }から攻められると、どう応じても取られる形でした。
coach-hopeless = コーチ：{ group }をむだに捨ててしまったようです。そこは{ Other }が強く、試しの対局ではほぼ毎回取られました。
coach-overlooked = コーチ：石を取るチャンスを逃しました。{ $point }から攻めれば、{ group }を確実に取れました。
coach-ladder = コーチ：{ group }はシチョウにかかりました。{ Other }に{ $point }から追われると、どう応じても取られる形でした。
coach-lost-run = コーチ：{ group }は逃げ切れていません。{ Other }に{ $point }から追われると、どう応じても取られる形でした。
coach-filled-eye = コーチ：{ $point }は本物の眼でしたが、その手でうめてしまいました。グループには眼が2つ必要です。
coach-filled-territory = コーチ：{ $point }はもう自分の地だったので、その手では得点が増えませんでした。
coach-filled-territory-japanese = コーチ：{ $point }はもう自分の地だったので、日本ルールではその手で1目損しました。
coach-first-line = コーチ：{ $point }は第一線です。ここの石は呼吸点が少なく、あまり囲えません。序盤のうちは、第三線か、それより内側に打ってみましょう。
coach-ko = コーチ：今取った手でコウになりました。{ Colour }は、先にほかの場所に打ってからでないと、{ $point }に打って取り返せません。
coach-on = コーチはオンです。
coach-off = コーチはオフです。
game-offer-back = 「待った」で、自分の手を戻せます。
game-taken-back =
    { $moves ->
        [0] 戻した手はありません。
       *[other] { $moves }手戻しました。
    }
game-suggested =
    { $point ->
        [pass] ヒント：コンピューターならパスします。
       *[other] ヒント：コンピューターなら{ $point }に打ちます。
    }ただし推測なので、いちばんよい手とはかぎりません。

## Passing

pass-open-border = { $gap }で境界が開いたままのパスでした。{ $inside }から線をたどると、{ $gap }を通って{ $stone }の{ Colour }石に着くので、その一帯はまだどちらの地でもありません。
pass-danger = { group }が危ないままのパスでした。{ Other }は先に打てば、これを取れます。
pass-missed-chance = そのパスでチャンスを逃しました。{ group }を取る手がありました。
pass-neutrals-left = ダメが{ $points }か所残ったままのパスでした。ダメに石を打つと、1目の得点になります。
pass-neutrals-left-japanese = ダメが{ $points }か所残ったままのパスでした。ダメに石を打っても得点にはなりませんが、それで相手が自分の地の中に守りの手を打たなければならなくなることがあります。
pass-early = パスが早すぎました。盤の大部分がまだ空いています。
pass-open-area = 境界が開いたままなので、空いている点のうち{ $points }か所は、まだどちらの地でもありません。

## Dead stones

dead-none = 死んでいる石はなさそうです。
dead-proved = { Dead-stones }は、{ dead-eyes }、死んでいます。{ Colour }が先に打っても、{ Other }はこれを取れます。
dead-estimated = { Dead-stones }は、{ dead-eyes }、死んでいるようです。試しの対局では、よく{ Other }に取られました。これは推定です。
seki-around =
    { $proved ->
        [yes] { $point }のまわりのグループはセキです。どちらも、二眼がなくても生きています。
       *[no] { $point }のまわりのグループは、セキのようです。
    }石は盤に残り、共通の点はどちらの得点にもなりません。
seki-stones =
    { $naming ->
        [many] { $stone }を含む{ $stones }子
       *[few] { $at }の石
    }は{ $proved ->
        [yes] セキです。黒も白も、二眼がなくても生きています。
       *[no] セキのようです。
    }これらの石は盤に残ります。
seki-eyes = 日本ルールでは、セキの中で囲んでいる{ $points }か所は、どちらの地にもなりません。
dead-unfinished = ダメが{ $points }か所残っています。これはどちらの得点にもなりません。
dead-marked = { group }の印を「死に」にしました。
dead-unmarked = { group }の印を「生き」にしました。
dead-uncapturable = { group }には二眼があり、決して取られません。「生き」のままです。
dead-play-on = 続きを打ちましょう。死んでいると思う石を取るか、生かすかしてから、もう一度パスしてください。
dead-play-on-japanese = 続きを打ってから、もう一度パスしてください。日本ルールでは、自分の地に打った石や、相手の地の中で死んだ石は、1子につき1目の損になります。死んでいる石を取りに行く必要はありません。試しに打っただけの手は、「待った」で戻せます。

## Counting

count-strictly = 石はすべて生きているものとして、今の盤面を数えると：
count-sum =
    { Colour }：石{ $stones }子 + 囲んだ点{ $points }目{ $komi ->
        [0] { "" }
       *[other] { " " }+ コミ{ $komi }目
    }{ $handicap ->
        [0] { "" }
       *[other] { " " }+ 置き石の分{ $handicap }目
    } = { $score }目
count-sum-japanese =
    { Colour }：地{ $points }目 + アゲハマ{ $prisoners }子{ $komi ->
        [0] { "" }
       *[other] { " " }+ コミ{ $komi }目
    } = { $score }目
count-neutral =
    { $points ->
        [0] どちらのものか決まっていない点はありません。
       *[other] どちらのものか決まっていない点は{ $points }か所です。
    }
count-leads = { Colour }が{ $points }目リードしています。
count-level = 同点です。
count-outlook = この計算とは別に、どこがどちらのものになりそうかを推定して、印をつけています。
count-estimate =
    この計算とは別の推定では、{ $naming ->
        [one] { $at }の石
        [few] { $at }の石
       *[many] { $stone }を含む{ $stones }子
    }は死んでいるかもしれません。その場合は、黒{ $black }目、白{ $white }目になります。
count-lift =
    { $naming ->
        [one] まず、死んでいる{ $at }の石を盤から取りのぞきます。
        [few] まず、死んでいる{ $at }の石を盤から取りのぞきます。
       *[many] まず、死んでいる{ $stones }子（{ $stone }など）を盤から取りのぞきます。
    }
count-lift-japanese = 取りのぞいた石はアゲハマになります。
count-stones =
    { $stones ->
        [0] 盤上に{ Colour }の石はありません。
       *[other] 盤上の{ Colour }の石は{ $stones }子です。
    }1子が1目になります。
count-territory =
    { Colour }が囲んでいる空いた点は{ $points ->
        [0] ありません
       *[other] { $points }目です
    }。石と合わせて{ $area }目になります。
count-territory-japanese =
    { $points ->
        [0] { Colour }の地はありません。
       *[other] { Colour }の地は{ $points }目です。
    }盤上の石は得点になりません。
count-prisoners = { Colour }が持つアゲハマは、取った石と相手の死んだ石で{ $prisoners }子です。地と合わせて{ $sum }目になります。
count-with-komi = コミ{ $komi }目を足すと、{ $score }目です。
count-with-handicap = 黒の置き石も石と地の合計に入るので、白はその代わりに{ $points }目もらって、{ $score }目になります。
count-other-way =
    { $way ->
        [area] 地と盤上の石
       *[territory] 地とアゲハマ
    }で数えると、黒は{ $black_territory } + { $black_stones } = { $black }目、白は{ $white_territory } + { $white_stones }{ $komi ->
        [0] { "" }
       *[other] { " " }+ { $komi }
    } = { $white }目で、{ $colour ->
        [none] 引き分け
       *[other] { Colour }の{ $margin }目勝ち
    }になります。
count-no-handicap-points = この数え方では石は得点にならないので、白は置き石の分をもらいません。
count-with-seki = この数え方では、セキの中の点も数えます。
count-without-seki = この数え方では、セキの中の点は数えません。
count-differs-by-handicap = 数え方で差が変わるのは、黒と白が打った石の数の違いが、置き石の分の得点とぴったり同じではないからです。
count-differs-by-stones = 数え方で差が変わるのは、片方のほうが多く石を打ったからです。

## The end, and the review

game-resign-question = 投了しますか？投了するならyを、続けるならほかのキーを押してください。
game-resigned = { Colour }が投了したので、{ Other }の勝ちです。
game-first-capture = 先に石を取ったので、{ Colour }の勝ちです。
game-goes-round = 同じ局面が3回現れました。このルールではいつまでもくり返せてしまうので、対局は無勝負で終わります。
game-no-result = 無勝負です。
game-must-win = このステップは、勝つとクリアです。やり直すか、手を戻しましょう。
game-won = あなたの勝ちです！
game-lost = あなたの負けです。
game-winner = { Colour }の勝ちです。
game-harder = この条件で2連勝しました。
game-easier = この条件で2連敗しました。
title-game-review = 対局の検討
review-opening =
    { $points ->
        [0] 検討では、はっきり損をした手は見つかりませんでした。
       *[other] 検討で、勝負の分かれ目が{ $points }か所見つかりました。
    }
review-listed-proved = { $number }手目：{ Colour }の{ move }は、{ missed-goal }を逃しました。
review-listed-estimated = { $number }手目：{ Colour }の{ move }より、{ better-move }のほうが{ $points }目くらい得のようです。
review-reached-proved = 勝負の分かれ目です。{ Colour }の{ move }は、{ missed-goal }を逃しました。コンピューターの読みでは、{ better-move }ならうまくいきます。
review-reached-estimated = 勝負の分かれ目です。{ Colour }の{ move }より、{ better-move }のほうが{ $points }目くらい得のようです。これは試しの対局からの推定です。
lead-level = 形勢は互角のようです。
lead-ahead = { Colour }が{ $points }目くらいリードしているようです。
graph-title = 形勢（推定）
review-end = 検討はこれで終わりです。
review-comes-back = これらの場面は、練習でまた出てきます。
review-title = あなたの対局の{ $number }手目
review-missed =
    対局では、{ Colour }はここで{ $point ->
        [pass] パスして
       *[other] { $point }に打って
    }、{ missed-goal }を逃しました。

## Saving

game-saved = 「{ $file }」に保存しました。
game-not-saved = 対局を保存できていません：{ $why }。
game-copy-not-saved = コピーを保存できていません：{ $why }。
game-of-other-window = 別のウィンドウの対局は、「{ $file }」に保存しました。
file-unreadable = { $file }：{ $fault }。{ $remedy }。
game-gone = その対局は、別のウィンドウで移動されました。
game-start-afresh = `twoeyes play --new`を実行すると、そのファイルを「保存した対局」に移して、新しく始めます。

## Another program as the opponent

engine-not-a-command = エンジン`{ $engine }`はコマンドになっていません。引用符を確かめてください。
engine-not-started = エンジン`{ $engine }`を起動できませんでした（{ $why }）。名前を確かめるか、フルパスで指定してください。
engine-stopped = エンジン`{ $engine }`は、手を打つ前に止められました。
engine-quit = エンジン`{ $engine }`は、`{ $asked }`に答える前に終了しました。
engine-refused = エンジン`{ $engine }`は、`{ $asked }`を受け付けませんでした（{ $reply }）。
engine-silent = エンジン`{ $engine }`は、{ $seconds }秒たっても`{ $asked }`に答えませんでした。遅いだけなら、`--engine-timeout SECONDS`で待つ秒数を増やしてください。
engine-not-a-move = エンジン`{ $engine }`は`{ $reply }`と答えましたが、これは着手ではありません。
engine-illegal = エンジン`{ $engine }`は{ $point }に打ちましたが、これはルール違反です。
engine-not-square = GTPには正方形の盤しかないため、エンジン`{ $engine }`は{ $size }の盤では打てません。
engine-last-words = エンジンの最後のメッセージは`{ $said }`でした。
engine-must-speak-gtp = エンジンは、「gnugo --mode gtp」のようにGTPに対応している必要があります。
engine-game-in-hand-kept = 打ちかけの対局があれば、そのまま残ります。
engine-game-kept = 対局はそのまま残っています。先へ進むと、もう一度エンジンに問い合わせます。終了して`twoeyes play`を実行すれば、内蔵の相手と最後まで打てます。
