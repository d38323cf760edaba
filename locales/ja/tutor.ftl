### What the tutor says of an answer. No other sentence may begin as a verdict does.

verdict-correct = 正解です。
verdict-so-far = ここまで正解です。
verdict-good = 良い手ですが、もっと良い手があります。
verdict-not-yet = ちがいます。
verdict-illegal = 打てません：

## What has just happened. A move ends in a verb stem, which a comma or the polite ending follows.

line-move =
    { $point ->
        [pass] { Colour }はパスし
       *[other]
            { $stones ->
                [0] { Colour }は{ $point }に打ち
               *[other] { Colour }は{ $point }で{ $stones }子を取り
            }
    }
line-of-one = { $last }ます。
line-of-several = { $most }、{ $last }ます。
line-cut-short = { $most }、そのまま進んで、最後に{ $last }ます。
event-capture = { $point }で{ $stones }子を取りました。
event-atari = { group }はアタリです。
event-ko = これはコウです。{ Colour }は、すぐには{ $point }に打って取り返せません。
event-game-over = パスが2回続いたので、対局は終わりです。

## What is true of the board

fact-liberties = { group }には、{ has-liberties }{ where }。
fact-stone-at = { $point }には{ Colour }石があります。
fact-empty = { $point }には石がありません。
fact-diagonal = { $point }は{ group }とななめに接しているだけで、線ではつながっていません。
fact-not-beside = { $point }は、{ group }のとなりではありません。
fact-joined = { $at }は線にそってつながっています。全部で{ $stones }子の、1つのグループです。
fact-apart = { $one }と{ $other }は別々のグループです。同じ色の石を線にそってたどっても、途中で切れてしまいます。
fact-group-size = このグループの石は{ $stones }子です。
fact-in-atari = { group }に残っている呼吸点は、{ $at }だけです。
fact-allowed =
    { $stones ->
        [1] { Colour }は{ $point }に打てます。打った石には、{ has-liberties }{ where }。
       *[other] { Colour }は{ $point }に打てます。打った石がつながるグループには、{ has-liberties }{ where }。
    }
fact-allowed-capturing = { Colour }は{ $point }に打てます。{ $stones }子を取ることができ、そのあと、打った石には{ has-liberties }。
fact-real-eye =
    { $points ->
        [1] { $first }
        [2] { $first }と{ $last }を合わせた空間
       *[other] { $first }を含む{ $points }目の空間
    }は本物の眼です。まわりの石の一部だけが先に取られることはありません。
fact-false-eye = { $at }に{ Other }石があるので、{ $point }は欠け眼です。
fact-not-an-eye = { $point }は、このグループに囲まれていません。
fact-eyes =
    { $eyes ->
        [0] { Colour }のグループには、本物の眼がありません。
       *[other] { Colour }のグループには、眼が{ n-eyes }あります（{ $at }）。
    }
fact-territory = { $point }からたどり着くのは{ Colour }石だけなので、ここは{ Colour }の地です。
fact-reaches = { $point }から線をたどると、何にもさえぎられずに{ $stone }の{ Colour }石に着きます。
fact-neutral = { $point }からは黒石にも白石にもたどり着くので、どちらの地でもありません。
fact-dead = { $at }の石は死んでいるので、盤から取りのぞきます。
fact-many-dead = この{ $stones }子は死んでいるので、盤から取りのぞきます。
fact-not-dead = { group }は死んでいません。
fact-unsettled = { Colour }が先なら{ $live }で生き、{ Other }が先なら{ $kill }で殺せます。
fact-groups =
    { $groups ->
        [0] { Colour }のグループはありません。
       *[other] { Colour }のグループは{ n-groups }です。
    }
fact-stones =
    { $stones ->
        [0] { Colour }の石はありません。
       *[other] { Colour }の石は{ $stones }子です。
    }
fact-points-of-territory =
    { $points ->
        [0] { Colour }の地はありません。
       *[other] { Colour }の地は{ $points }目です。
    }
fact-amount = 数えると{ $amount }です。
fact-rows = 上から1行ずつ数えると、{ Colour }は{ $rows }です。全部で{ $total }目になります。
fact-first-rows = 上から1行ずつ途中まで数えると、{ Colour }は{ $rows }です。
fact-total =
    { $komi ->
        [0] { Colour }は石が{ $stones }子、地が{ $points }目で、合計{ $total }目です。
       *[other] { Colour }は石が{ $stones }子、地が{ $points }目、コミが{ $komi }目で、合計{ $total }目です。
    }
fact-scores =
    { $komi ->
        [0] 黒は{ $black }目、白は{ $white }目です。
       *[other] 黒は{ $black }目です。白は{ $area }目にコミ{ $komi }目を足して、{ $white }目です。
    }
result-win = { Colour }の{ $points }目勝ちです。
result-draw = 引き分けです。

## Why a move is not allowed

illegal-off-board = { $point }はこの盤の外です。
illegal-occupied = { $point }にはもう石があります。石は空いている点に打ちます。
illegal-suicide =
    { $stones ->
        [1] { $point }に打っても何も取れず、打った{ Colour }石には呼吸点がありません。これは自殺手です。
       *[other] { $point }に打っても何も取れず、{ Colour }{ $stones }子の呼吸点がなくなります。これは自殺手です。
    }
illegal-ko = { $point }に打つと、{ Colour }の{ earlier-move }の前と同じ盤面に戻ってしまいます。これはコウです。先にほかの場所に打ちましょう。
illegal-superko = { $point }に打つと、{ $number }手目（{ Colour }の{ earlier-move }）の前と同じ盤面に戻ってしまいます。これはスーパーコウです。同じ盤面を2回作ってはいけません。
illegal-game-over = { $point }にはもう打てません。パスが2回続いて、対局は終わっています。

## How an answer to a question falls short

slip-rest-is-right = それ以外は合っています。
slip-one-to-find = 答えは1つだけです。
slip-found =
    { $sought ->
        [liberties] { $total }か所ある呼吸点
        [group] グループの{ $total }子
        [stones] 全部で{ $total }子
       *[points] 全部で{ $total }か所
    }のうち、{ $found ->
        [0] まだ1つも見つかっていません
       *[other]
            { $sought ->
                [liberties] { $found }か所
                [group] { $found }子
                [stones] { $found }子
               *[points] { $found }か所
            }が見つかりました
    }。
slip-more-wrong = 選んだ中には、まちがいがあと{ $points }か所あります。
slip-not-one-of-them = { $point }は、この問題で選ぶ点ではありません。
slip-part-of-group = グループは全体でひとまとまりです。{ $stone }につながっている石も選びましょう。
slip-liberties-are-empty = 呼吸点になるのは、空いている点だけです。
slip-territory-is-empty = ここで数えるのは空いている点だけで、石は入れません。
slip-eyes-are-empty = 眼はグループの中の空いているところで、石ではありません。
slip-too-few = それでは少なすぎます。
slip-too-many = それでは多すぎます。
slip-counted-twice =
    { $points ->
        [1] { $at }は2つ以上の石のとなりにありますが、数えるのは1回だけです。
       *[other] { $at }は2つ以上の石のとなりにありますが、数えるのはそれぞれ1回だけです。
    }
slip-counted-diagonals = ななめに接しているだけの点は数えません。
slip-counted-stones = それは石の数です。線にそってつながっている石は、まとめて1つのグループです。
slip-joined-diagonals = ななめに接しているだけの石は、別々のグループです。
slip-counted-eye-points = 空いている点どうしがつながっていれば、まとめて1つの眼です。
slip-forgot-stones = 地だけでなく、石も数えましょう。
slip-forgot-territory = 石だけでなく、地も数えましょう。
slip-forgot-komi = 白がコミを{ $komi }目もらうことを忘れないでください。
slip-komi-is-whites = コミをもらうのは白だけです。
slip-not-a-corner = { $point }は角ではありません。角は、盤の端と端が出会うところです。
slip-not-on-the-edge = { $point }は盤の端ではありません。盤の端は、いちばん外側の線です。
slip-not-a-star = { $point }は星ではありません。
slip-not-neutral = 黒石にも白石にもたどり着く、空いている点を探しましょう。
slip-misread = 今打ったのは、{ $column }列の{ $row }行目です。{ $wanted }は、{ $wanted_column }列の{ $wanted_row }行目です。
slip-too-high = { on-its-line }。もっと端に近いところを探しましょう。
slip-too-low = { on-its-line }。もっと内側を探しましょう。
slip-astray =
    { on-its-line }。探している手は、{ $steps ->
        [1] { $point }のすぐとなりです。
       *[other] そこから線にそって{ $steps }歩進んだところです。
    }
slip-captures-nothing = { $point }では何も取れません。
slip-needs-stone = このステップでは、パスではなく石を打ってください。
slip-needs-pass = このステップでは、パスをしてください。
slip-needs-occupied = { $point }は空いていたので、石を打てます。石がある点で試してみましょう。
slip-needs-refusal = ここで試すのは、ルールで禁止されている手です。
slip-still-on-board = { group }は盤に残ります。まだ{ has-liberties }{ where }。
slip-not-atari = { group }には、まだ{ has-liberties }{ where }。アタリとは、残りが1つだけのことです。
slip-gains-nothing = { $point }はもう{ Colour }の地なので、そこに打っても得点は増えません。
slip-gives-ground = 印の点は囲めますが、その手では損をします。もっと広く残せる手があります。
slip-settled = { $point }は、もう壁で囲い終わった場所の中です。まだ決まっていない場所を探しましょう。
slip-smaller =
    { $side ->
        [ahead] ここからおたがいに最善の手を打つと、最後は盤面で{ Colour }のほうが{ $points }目多くなります。
        [behind] ここからおたがいに最善の手を打つと、最後は盤面で{ Colour }のほうが{ $points }目少なくなります。
       *[level] ここからおたがいに最善の手を打つと、最後は盤面で同点になります。
    }
slip-smaller-by = いちばん大きい手なら、この結果より{ $points }目得です。
slip-fills-it = それでは{ $point }がうまってしまいます。地は空いている点です。うめずに、まわりの壁を閉じましょう。

## Wrong moves in a fight

mistake-self-atari = それは自分からアタリになる手です。自分の{ noun }の{ left-with-only }{ where }。
mistake-still-in-atari = 自分のグループはアタリのままで、呼吸点は{ n-liberties }です{ where }。
mistake-one-liberty = その手では、自分の{ noun }の{ left-with-only }{ where }。
mistake-away-from-edge = アタリですが、方向が違います。盤の端へ追いましょう。
mistake-wrong-side = アタリですが、方向が違います。
mistake-key-point = 大事な点の{ $point }を逃しています。
mistake-off-vital-point = ふところは{ shape }の形です。その手は、急所の{ $point }を外しています。
mistake-double-atari = { $point }の両アタリを見逃しています。
mistake-fills-own-eye = その手は自分の眼をうめてしまいます。
mistake-fills-eye-to-be = その手は自分の眼をうめてしまいます。ちょうどその点に、眼を作れたはずです。
mistake-inside-own-eye = それは自分の眼の中に打つ手で、2つめの眼はできません。
mistake-shrinks-own-space = その手は自分のふところを狭めるだけで、分けることはできません。
mistake-inside-too-soon = 中に打つのは早すぎます。まず外からふところを狭めましょう。
mistake-left-in-atari = その手では、{ $stone }の自分の{ noun }がアタリのままです。
mistake-short-run = その手では、自分のグループの呼吸点は{ n-liberties }にしかなりません{ where }。
mistake-false-eye = その手では、{ $point }は欠け眼にしかなりません。
mistake-short-of-liberties = その手ではダメヅマリ（呼吸点の不足）になります。アタリにされると、{ $point }につないでも助かりません。
mistake-only-ko = その手ではコウにしかなりません。もっと良い手があります。
mistake-only-seki = その手ではセキにしかなりません。もっと良い手があります。
mistake-slow-capture = その手では間に合いません。取りたい石の呼吸点が減っていません。
mistake-slow-rescue = その手では間に合いません。助けたい石に、新しい呼吸点ができていません。
mistake-slow-for-eyes = その手は、ふところから離れています。
mistake-slow-for-link = その手では間に合いません。グループの間のすき間から遠すぎます。
mistake-no-progress = 相手の石が逃げられないことに変わりはありませんが、その手では呼吸点が減っていません。

## How a fight ends

ending-escaped = { group }は呼吸点が{ n-liberties }あり、逃げ切れます。
ending-loose = { group }は呼吸点が{ n-liberties }あり、逃げる余地があります。
ending-uncaught = { group }は呼吸点が{ n-liberties }あり、コンピューターは取る方法を見つけられません。
ending-unapproachable = { group }には呼吸点が{ n-liberties }あり{ where }、{ Other }がどちらに打っても自殺手になります。コンピューターは取る方法を見つけられません。
ending-joined = これで{ $at }は1つのグループになりました。
ending-rescued = { Colour }のグループは{ $point }の石とつながり、一緒に生きています。
ending-apart =
    { Other }は、{ Colour }のグループを切り離しておけます。2手続けて打っても1つのグループにはなりません{ $tested ->
        [yes] {""}
       *[no] 。ほかの方法も見つかっていません
    }。
ending-bent-four = { Colour }は隅の曲がり四目で死にです。{ Other }は{ $at }の4子を捨ててから{ $vital }に打てば、{ $corner }のコウにできます。{ Colour }からはこのコウを始められないので、{ Other }は先にコウダテをすべてなくしておきます。
ending-one-sided-ko =
    { $corner ->
        [yes] 隅の曲がり四目と同じように、{ Colour }は死にです。
       *[no] { Colour }は死にです。
    }コウにはなりますが、始められるのは{ Other }だけです。{ Colour }は待つしかないので、{ Other }は先に盤上のコウダテをすべてなくしてから、コウに勝ちます。
ending-two-point-eyes = { Colour }には{ $at }の二眼があります。自殺手になるので、{ Other }はどちらにも打てません。
ending-eyes =
    { $eyes ->
        [2] { Colour }には二眼があります（{ $at }）。{ Other }が両方をうめることは決してできません。
       *[other] { Colour }には眼が{ n-eyes }あります（{ $at }）。{ Other }が全部をうめることは決してできません。
    }
ending-real-eyes =
    { Colour }は{ $eyes ->
        [2] 二眼
       *[other] { n-eyes }の眼
    }（{ $at }）で生きています。
ending-miai =
    これで{ $first }（a）と{ $second }（b）が見合いです。{ $lives ->
        [yes] { Other }が一方に打てば、{ Colour }はもう一方に打って二眼で生きます
       *[no] { Colour }が一方に打てば{ Other }がもう一方に打ち、{ Colour }は二眼ができずに死にます
    }。
ending-seki = 黒も白も{ $first }（a）や{ $second }（b）を詰められないので、セキです。{ Colour }から詰めると{ Colour }が死に、{ Other }から詰めると{ Colour }に二眼を作られます。
ending-undivided = 残ったふところの中に{ Other }石があり、{ Colour }はそこを分けられません。このグループは死にです。
ending-cut-in-two = { $first }と{ $second }の{ Colour }石は切り離されていて、眼はそれぞれ多くても1つです。どちらのグループも死にです。
ending-lives-next = { Other }がどう打っても、{ Colour }は生きています。次に{ $point }に打てば二眼になります。
ending-captured-next = { Colour }は死にです。{ Other }には{ $point }で{ $stones }子を取る手があり、そうなると二眼を作る場所がありません。
ending-spoilt-next =
    { Colour }は死にです。{ $points ->
        [0] { Other }には続けて{ $point }に打つ手があり、そうなると二眼を作る場所がありません
       *[other] { Other }は{ $at }に眼を作らせないことができ、残りの場所では二眼を作れません
    }。
ending-no-room = { Colour }は本物の眼を作る場所がなく、死にです。
ending-one-eye = { Colour }の眼は{ eye }の1つだけで、2つめを作る場所がありません。このグループは死にです。
ending-room-for-one = { Colour }が作れる眼は、多くても1つ（{ eye }）です。このグループは死にです。
ending-dead-shape = { Colour }のふところは{ shaped }の形です。眼は1つしかできないので、このグループは死にです。
ending-vital-point-taken = { Colour }のふところは{ shaped }の形で、急所の{ $point }に{ Other }石があります。眼は1つしかできないので、このグループは死にです。
ending-ko = { $point }のコウになります。コウに勝ったほうが、この戦いの結果を決めます。
ending-long-ko = { $point }のコウです。いまコウを取った側は、あと一手では決着をつけられません。
ending-safe = { Other }は{ Colour }のグループを取れません。
ending-open = それでは戦いの決着がつきません。まだどちらにも勝つ可能性があります。
ending-found =
    { $finding ->
        [ko] 結果はコウしだいです。
        [seki] セキです。{ Colour }は{ Other }に防がれると二眼を作れませんが、{ Other }もこのグループを取れません。
        [dead] { Colour }のグループは死にです。どう打っても、{ Other }に取る手があります。
        [two-eyes] { Colour }のグループは生きています。{ Other }は二眼ができるのを防げません。
        [eyes-or-out] { Colour }のグループは生きます。二眼を作るか、外へ逃げ出すか、どちらかができます。
        [caught] { Colour }は逃げられません。
        [safe] { Other }はこの石を取れません。
        [uncaught] コンピューターは、{ Other }がこの石を取る方法を見つけられません。
        [connected] { Colour }のグループどうしはつながっています。{ Other }は切り離せません。
        [cut] { Colour }のグループは切り離されています。{ Other }は、無事につながるのを最後まで防げます。
       *[unjoined] { Colour }のグループは切り離されています。コンピューターは、つなぐ方法を見つけられません。
    }
result-changed =
    その手で結果が変わります。おたがいに最善の手を打つと、{ $finding ->
        [ko] 結果はコウしだいです。
        [seki] セキになります。{ Colour }は{ Other }に防がれると二眼を作れませんが、{ Other }もこのグループを取れません。
        [dead] { Colour }のグループは死にです。どう打っても、{ Other }に取る手があります。
        [two-eyes] { Colour }のグループは生きです。{ Other }は二眼ができるのを防げません。
        [eyes-or-out] { Colour }のグループは生きます。二眼を作るか、外へ逃げ出すか、どちらかができます。
        [caught] { Colour }は逃げられません。
        [safe] { Other }はこの石を取れません。
        [uncaught] { Other }がこの石を取る方法は、コンピューターには見つかりません。
        [connected] { Colour }のグループどうしはつながります。{ Other }は切り離せません。
        [cut] { Colour }のグループは切り離されます。{ Other }は、無事につながるのを最後まで防げます。
       *[unjoined] { Colour }のグループは切り離されます。コンピューターは、つなぐ方法を見つけられません。
    }

## The tutor's word on its own workings

notice-hint = ヒント：
notice-can-show = わからないときは、答えを見てみましょう。
notice-answer = 答えは「{ $answer }」です。
notice-answer-move = 答えは{ move }です。
notice-answer-phrase = 答えは「{ $answer }」です。
notice-unknown = コンピューターが最後まで読み切れないため、この手でうまくいくかどうかはわかりません。
notice-stopped = 読みを中止しました。
notice-unplayable = このステップは進められません：{ $fault }。
notice-biggest =
    { $side ->
        [ahead] これより良い手はありません。ここからおたがいに最善の手を打つと、最後は盤面で{ Colour }のほうが{ $points }目多くなります。
        [behind] これより良い手はありません。ここからおたがいに最善の手を打つと、最後は盤面で{ Colour }のほうが{ $points }目少なくなります。
       *[level] これより良い手はありません。ここからおたがいに最善の手を打つと、最後は盤面で同点になります。
    }
notice-finishing = これで決まりです。続きは、たとえばこうなります：
notice-suppose = { Colour }が先に打つとしましょう。
notice-by-key = これはファイルにある解答による判定で、コンピューターが証明したものではありません。
notice-cannot-be-cut = 印の石はまだ1つのグループではありませんが、{ Colour }は切り離すことができません。
notice-goes-on-solid = レッスンは{ move }に固くつないだ形から続くので、盤にはその形を表示しています。
notice-not-in-lines = それは、先生が考えていた手の中にはありません。
notice-variations = { $count ->
        [1] この手には変化が1通りあります。
       *[other] この手には変化が{ $count }通りあります。
    }
notice-variation = { $number }手目を別の手にした変化です：
notice-variation-ends = この変化はここで終わりです。
notice-main-line = もとの手順に戻ります：
notice-guess = { Colour }の次の一手を当てましょう。
notice-guess-played = そのとおり、その手です。
notice-guess-other = あなたの予想は{ move }でしたが、打たれたのは別の手です。
notice-guessed = { $total }手のうち{ $right }手を当てました。
notice-not-in-key = その手はファイルの解答にありません。ただし、この問題は証明されていないので、その手でもうまくいくかもしれません。
notice-framed = 外側は{ Colour }のものとして考えています。
notice-play-out = 試す手があるかぎり、{ Colour }で打ち続けてみましょう。
notice-swapped = 今度はあなたが{ Colour }です。結果をくつがえせるか、試してみましょう。
notice-moving-first = 今度はあなたが{ Colour }で、先に打ちます。1手の価値を確かめましょう。
notice-outside-fight = { $point }はこの戦いの外です。壁の内側に打つか、パスしてください。
notice-exploring =
    それぞれの印は、{ Colour }がそこに打つと問題の石がどうなるかを表します。ほかの手やパスの場合は、{ $fate ->
        [alive] 生き
        [seki] セキ
        [ko] コウ
        [dead] 死に
       *[unknown] 不明
    }です。
notice-exploring-link = ここでは、「生き」はつながること、「死に」は切られることを表します。
notice-no-more-moves = この戦いは終わりました。

## Hints

clue-liberties = 石から出ている線を1本ずつたどりましょう。すぐとなりの空いている点が呼吸点です。
clue-territory = 地とは、線をたどっても片方の色の石にしか着かない、空いている点のことです。
clue-false-eyes = 囲まれた空いている点を探して、そのななめの点にどちらの石があるかを見ましょう。
clue-legal = そこに石を置いたと考えて、取れる石を取りのぞいてみましょう。置いた石のグループに呼吸点はありますか？
clue-repetition = そこに石を置いたと考えて、取れる石を取りのぞいてみましょう。まったく同じ盤面が前にあったかどうか、確かめましょう。
clue-anywhere = ルールで打てる点なら、どこでもかまいません。
clue-corner = 角は、盤の端と端が出会うところです。
clue-edge = 盤の端は、いちばん外側の線です。
clue-star = いくつかの交点は、ほかと違う見た目になっています。
clue-reread = 問題をもう一度読んで、それを頭に入れて盤を見ましょう。
clue-atari = 呼吸点を見つけて、残りが1つだけになるように1つふさぎましょう。
clue-connect = 石がつながるのは、線にそったとなりだけです。ななめにはつながりません。
clue-enclose = 印の点から線をたどってみましょう。どこから外へ出られますか？
clue-biggest = 開いている境界ごとに、黒が先に打つ場合と白が先に打つ場合を比べましょう。どちらかに、相手が受けなければならない手はありますか？
clue-last-liberty = 最後の呼吸点を見つけて、そこに打ちましょう。
clue-refusal = おかしな手に見えても、このステップに書いてある手を打ってみましょう。
clue-pass = 今回は石を打たずに、パスしましょう。
clue-eye = 眼のななめの点に、どちらの石があるかを見ましょう。
clue-owner = そこから、空いている点を通って線をたどってみましょう。どの色の石にたどり着けますか？
clue-status = 眼を数えましょう。黒か白が1手打つと、その数は変わりますか？
clue-winner =
    { $komi ->
        [yes] 黒と白それぞれの石と地を合計して、白にはコミを足しましょう。
       *[no] 黒と白それぞれの石と地を合計しましょう。
    }
clue-area = ヒントの印がついた点のどれかです。
clue-area-on-retry = やり直すと、どこを見ればよいかが盤に印で表示されます。
clue-no-choice = 候補はわずかです。印の石の近くで、打てる点を探しましょう。
clue-some = まず、印のついたところから始めましょう。
clue-marked = 盤の印を見ましょう。
clue-not-this = 「{ $option }」ではありません。
clue-group = その石から線をたどって、同じ色の石を1つずつ見つけましょう。
clue-in-atari = グループごとに呼吸点を数えましょう。探すのは、呼吸点が1つだけのグループです。
clue-eyes = そのグループの石だけでぐるりと囲んでいる、空いている点を探しましょう。
clue-dead = 閉じこめられていて、二眼を作る場所がない石を探しましょう。
clue-neutral = 黒と白の壁の間で、どちらの色の石にもたどり着く、空いている点を探しましょう。
clue-count-groups = 線にそってつながっている石は、1つのグループです。1子だけの石も、1つのグループです。
clue-count-eyes = 別々に囲まれている空間を、それぞれ1つと数えましょう。
clue-count-stones = 石を1列ずつ数えましょう。
clue-count-area = 石を数え、次に地を数えて、2つを足しましょう。
clue-count-rows = 1行ずつ進みましょう。行ごとに{ Colour }の石と地を数えて、順に足していきます。
clue-count-with-komi = 石を数え、次に地を数えて、コミも足しましょう。
clue-count-margin = 両方の得点を出しましょう。コミがあれば白に足します。そして、多いほうから少ないほうを引きます。
tactic-corners = そのななめの点を見ましょう。
tactic-foresee = もし相手の番なら、相手はどこに打つか考えましょう。
tactic-complete = あと1子で囲い切れる空間を探しましょう。
tactic-capture = 今すぐ取れる石があります。
tactic-sacrifice = 捨て石を使いましょう。打った石がアタリになる場所に打ちます。
tactic-atari = アタリにしましょう。打つ前に、相手の応じ方を考えてください。
tactic-net = 静かな手を試しましょう。相手の石にくっつけずに、行く手をふさぎます。
tactic-fill-liberty = 呼吸点を1つふさぎましょう。どれをふさぐか、よく考えてください。
tactic-extend = グループの呼吸点に打って、石を足しましょう。
tactic-connect = 自分のほかの石とつながりましょう。
tactic-counterattack = 自分の石のまわりにある石と、呼吸点のすぐ先の点を見ましょう。
tactic-play-inside = 眼ができそうな空間の中に打ちましょう。
tactic-reduce = 外から打って、ふところを狭めてみましょう。
tactic-divide = 二眼を作ることを考えて、自分のふところの中に打ちましょう。
tactic-widen = 自分のふところの境界を見ましょう。
tactic-bridge = どこを切りに来られても応じられるようになる手を探しましょう。
tactic-block = 相手がつながる道は2つあります。そのどちらにも欠かせない点を探しましょう。
tactic-wait = そもそも打つ必要があるのか、考えてみましょう。
