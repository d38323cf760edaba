### Around a lesson or a puzzle: titles, tasks, options, legends, and the trainer.

title-review = 復習
title-life-and-death = 死活
title-today = 今日の練習
title-streak = 連続正解：ミスかヒント1回で終了
title-timed = タイムアタック
title-placement = レベル判定
time-left = 残り{ $minutes }:{ $seconds }
place-step = ステップ{ $number }/{ $total }
place-puzzle = 問題{ $number }/{ $total }
place-open-ended = 問題{ $number }
end-of-lesson = 「{ $title }」はこれで終わりです。
end-of-puzzles = 今のが最後の問題でした。
end-of-practice = 今日の練習は終わりです。
end-of-time = タイムアタックは終わりです。
next-lesson = 次は「{ $title }」です。
coming-back = できなかったところは、明日の練習でまた出てきます。

## What a puzzle asks

task-best-move = いちばん良い手を見つけましょう。
task-unproved = いちばん良い手を見つけましょう。この問題は証明されていないので、ファイルにある解答で判定します。
task-capture = { group }を取りましょう。
task-capture-one = { $at }の石のうち、どれかを取りましょう。
task-save = { group }を助けましょう。
task-save-all = { $at }の石を助けましょう。
task-kill = { $stone }の{ Colour }のグループを殺しましょう。
task-live = { $stone }の{ Colour }のグループを生かしましょう。
task-best-against = { $stone }の{ Colour }のグループを攻めて、いちばん良い結果を目指しましょう。殺せるなら殺してください。
task-best-for = { $stone }の{ Colour }のグループを守って、いちばん良い結果を目指しましょう。生きられるなら生きてください。
task-connect = { $at }の石を、切られないようにつなぎましょう。
task-cut = { $at }の石を、つながれないように切り離しましょう。
task-at-best =
    { $fate ->
        [seki] ここでは、セキにするのが最善です。
       *[ko] ここでは、コウにするのが最善です。
    }
task-to-play = { Colour }番です。
task-credit = 出典：{ $credit }
question-territory = この対局は終わっていて、死んでいる石はありません。{ Colour }の地は何目ですか？
question-score = この対局は終わっていて、死んでいる石はありません。コミは5.5目です。{ Colour }の得点は何目ですか？
question-margin = この対局は終わっていて、死んでいる石はありません。コミは5.5目です。勝ち負けの差は何目ですか？
question-status = 印のグループは生きていますか、死んでいますか？それとも、どちらが先に打つかで決まりますか？

## The question of a lesson's step that comes back as a review

from-lesson = レッスン「{ $title }」からの問題です。
ask-corner = 盤の角に石を打ちましょう。
ask-edge = 盤の端に石を打ちましょう。
ask-star = 星に石を打ちましょう。
ask-take-neutral = ダメに打ちましょう。
ask-atari = 1手で、{ $at }をアタリにしましょう。
ask-join = 1手で、{ $at }を1つのグループにしましょう。
ask-enclose = 境界を閉じて、{ $point }を自分の地にしましょう。
ask-biggest = いちばん大きい手を打ちましょう。
ask-capture-now = 1手で、{ $at }を取りましょう。
ask-capture = { $stone }のグループを取りましょう。
ask-save = 印の石を、取られないように助けましょう。
ask-kill = { $stone }のグループを殺しましょう。
ask-live = { $stone }のグループを生かしましょう。
ask-liberties = { $stone }の呼吸点をすべて選びましょう。つながっている石があれば、その呼吸点も選びます。
ask-group = { $stone }と、同じグループの石をすべて選びましょう。
ask-in-atari = アタリになっている{ Colour }石をすべて選びましょう。
ask-all-in-atari = アタリになっている石を、黒も白もすべて選びましょう。
ask-eyes = { $stone }のグループの眼を選びましょう。選ぶのは本物の眼だけです。
ask-false-eyes = { $stone }のグループの欠け眼を選びましょう。
ask-illegal = 空いている点のうち、{ Colour }が打てない点をすべて選びましょう。
ask-dead = この対局は終わっています。死んでいる{ Colour }石を選びましょう。
ask-all-dead = この対局は終わっています。死んでいる石を、黒も白も選びましょう。
ask-territory = { Colour }の地をすべて選びましょう。
ask-neutral = ダメを選びましょう。
ask-count-liberties = { $stone }の呼吸点はいくつですか？つながっている石があれば、合わせて数えてください。
ask-count-groups = { Colour }のグループはいくつありますか？
ask-count-eyes = { $stone }のグループに、本物の眼はいくつありますか？
ask-count-stones = { Colour }の石はいくつありますか？
ask-count-territory = { Colour }の地は何目ですか？
ask-count-area = 石と地を合わせると、{ Colour }は何目ですか？
ask-count-score = この対局は終わっています。{ with-komi }{ Colour }の得点は何目ですか？
ask-count-margin = この対局は終わっています。{ with-komi }勝ち負けの差は何目ですか？
ask-winner = この対局は終わっています。{ with-komi }得点が多いのはどちらですか？
ask-legal = { Colour }は{ $point }に打てますか？
ask-connected = { $at }は同じグループですか？
ask-eye = { $point }は本物の眼ですか、欠け眼ですか？
ask-owner = { $point }はどちらの地ですか？

## Options

option-yes = はい
option-no = いいえ
option-real = 本物の眼
option-false = 欠け眼
option-nobody = どちらでもない
option-alive = 生き
option-dead = 死に
option-unsettled = 手番しだい
option-draw = 引き分け

## Under the text

turn-to-play = { Colour }番
turn-what-if = { Colour }番：もし打ったら？
turn-thinking = { Colour }が考え中
turn-replay = { $shown }手目（全{ $total }手）
turn-selected = { $points }か所を選択中
turn-number = 数を入力：
turn-try-again = Enterを押すと、やり直せます。
point-at-cursor = カーソル：{ $point }
point-liberties =
    { $point }：{ $liberties ->
        [0] 呼吸点なし
       *[other] 呼吸点{ n-liberties }
    }
nudge-select = 先に点を選んでください。クリックするか、1つずつスペースキーを押します。
nudge-not-a-point = 「{ $typed }」はこの盤の点ではありません。A1のように、英字と数字を入力してください。
nudge-pasted = 貼り付けた文字は、キー操作としては受け付けません。

## Stepping through a line

stepping-start = 0手目（全{ $total }手）：手順はここから始まります。
stepping-move =
    { $branch ->
        [yes] 試している手順の{ $number }手目（全{ $total }手）：{ $played }
       *[no] { $number }手目（全{ $total }手）：{ $played }
    }
stepping-can-ask = 石を打つと、「もしこう打ったら？」を試せます。答えたことにはなりません。
stepping-what-if =
    { $point ->
        [pass] もし{ Colour }がパスしたら？
       *[other] もし{ Colour }が{ $point }に打ったら？
    }
stepping-nothing-to-ask = 石が取られたので、この戦いは終わりです。別の手を試すには、手を戻してください。

## How to type an answer

how-nothing = このステップには、答える問題はありません。
how-dead = 石の位置を入力すると、印が変わります。数えるなら「{ type-agree }」、続きを打つなら「{ type-undo }」と入力してください。
how-move = C3のように点を入力するか、「{ type-pass }」と入力してください。
how-points = C2 D3のように、すべての点を1行で入力してください。A1-B3と書くと、その四角い範囲全体になります。
how-number = 数を入力してください。
how-numbered-option = 選択肢か、その番号を入力してください。
how-option = 選択肢のどれかを入力してください。
how-no-column-i = Iの列はありません。Hの次はJです。
how-a-point-is-named = 点は、D4のように、列の英字と行の数字で表します。

## The legend of the marks

mark-focus = 印
mark-liberty = 呼吸点
mark-atari = アタリ
mark-eye = 眼
mark-large-eye = 大きな眼の一部
mark-false-eye = 欠け眼
mark-ko = コウ
mark-forbidden = 打てない点
mark-territory = { Colour }の地
mark-likely = たぶん{ Colour }のもの
mark-triangle = 三角
mark-square = 四角
mark-circle = 丸
mark-cross = バツ
mark-label = 点{ $label }
mark-letter-a = 点a
mark-letter-b = 点b
mark-better = もっと良い手
mark-neutral = ダメ
mark-dead = 死んでいる石
mark-doubtful = 死に石かも（推定）
mark-captured = 取られた石
mark-path = 通り道
mark-hint = ヒント
mark-selected = 選択中
mark-wrong = まちがい
mark-fate =
    { $fate ->
        [alive] 生き
        [seki] セキ
        [ko] コウになる
        [dead] 死に
       *[unknown] 不明
    }

## The trainer

suggest-drill = 短いドリル（{ $themes }）をやってみましょう。
suggest-lesson = 先にそのレッスンを受けましょう。
suggest-compose = 新しい問題を作ってもらいましょう。
suggest-game =
    { $size }の盤で、レベル「{ level-name }」と{ $handicap ->
        [0] { "" }
       *[other] 、置き石{ $handicap }子で
    }対局してみましょう。
recurring-theme = 最近、「{ $theme }」の問題を{ $times }問まちがえています。この問題で練習しましょう。
recurring-mistake =
    最近、{ $kind ->
        [self-atari] 自分からアタリになる手
        [still-in-atari] ノビてもアタリのままの手
        [wrong-side] 方向の違うアタリ
        [key-point] 大事な点の見逃し
        [false-eye] 欠け眼を作る手
        [short-of-liberties] ダメヅマリ（呼吸点の不足）
        [only-ko] コウで妥協する手
        [only-seki] セキで妥協する手
        [too-slow] 間に合わない手
        [suicide] 自殺手を打とうとしたこと
        [ko-retake] コウをすぐ取り返そうとしたこと
        [diagonal] ななめを数えるまちがい
        [counting] 数え忘れ
       *[status] 死活の判断ミス
    }が{ $times }回ありました。この問題で練習しましょう。
recurring-lesson = レッスン「{ $title }」が役に立つかもしれません。
mistake-tally =
    { $kind ->
        [self-atari] 自分からアタリになる手
        [still-in-atari] ノビてもアタリのままの手
        [wrong-side] 方向の違うアタリ
        [key-point] 大事な点の見逃し
        [false-eye] 欠け眼を作る手
        [short-of-liberties] ダメヅマリ
        [only-ko] コウで妥協する手
        [only-seki] セキで妥協する手
        [too-slow] 間に合わない手
        [suicide] 自殺手
        [ko-retake] コウをすぐ取り返す手
        [diagonal] ななめを数えるまちがい
        [counting] 数え忘れ
        [status] 死活の判断ミス
       *[other] そのほかのまちがい
    }（{ $times }回）
first-tries = ヒントなしで1回目に正解したのは、{ $total }問中{ $clean }問です。
later-tries = { $solved }問は、やり直しやヒントで解きました。
answers-shown = { $shown }問は答えを見ました。
steps-skipped = { $skipped }問はスキップしました。
mastery-open = これから
mastery-skipped = スキップ
mastery-shown = 答えを見た
mastery-read = 読んだ
mastery-solved = 解けた
mastery-first-try = 1回で正解
days-in-a-row =
    { $days ->
        [1] 今日が1日目です。明日も来て、2日連続にしましょう。
       *[other] これで{ $days }日連続です。
    }
due-tomorrow =
    { $reviews ->
        [0] 明日は新しい問題が出ます。
       *[other] 明日は、復習{ $reviews }問と新しい問題が出ます。
    }
timed = 1回目で解けたのは{ $puzzles }問です。最高記録は{ $best }問です。
practice-ahead = ここの問題は、レッスン「{ $title }」の内容だけで解けます。レッスンを終えるか、ホーム画面で囲碁の経験があると答えると、問題が増えます。
outgrown-theme = テーマ「{ $theme }」は卒業です。初めて見る問題で、今のあなたに十分な難しさのものは、このテーマには残っていません。
outgrown-all = ここの問題は卒業です。初めて見る問題で、今のあなたに十分な難しさのものは残っていません。
streak-none-harder = 今挑戦できる問題の中には、これより難しいものは残っていません。
set-progress = セット{ $number }は、{ $total }問中{ $solved }問が解けました。
set-finished = セット{ $number }を終えました。{ $total }問すべて解けました。
placed-knowing = ルールは知っているので、これからの練習にはすべてのテーマが出ます。
placed-new = まずはレッスンから始めましょう。最初の1手から、ルールを学べます。
kyu-band = { $weakest }〜{ $strongest }級
puzzle-band = { $band }くらいの人向けです（推定）。
streak = 連続正解は{ $puzzles }問でした。最高記録は{ $best }問です。
rating =
    { $settled ->
        [yes] あなたのレーティングは{ $rating }
       *[no] あなたのレーティングはおよそ{ $rating }
    }で、推定では{ $band }くらいです。

## Themes

theme-atari = アタリ
theme-bent-four = 曲がり四目
theme-capture-first = まず取る
theme-capture-now = 今すぐ取る
theme-centre = 中央
theme-connect = つなぐ
theme-connect-and-die = オイオトシ
theme-corner = 隅
theme-corner-shapes = 名前のある隅の形
theme-counting = 得点を数える
theme-cut = 切る
theme-cutting = 切る手筋
theme-double-atari = 両アタリ
theme-edge = 盤の端
theme-escape = 逃げる
theme-false-eye = 欠け眼
theme-five-points = 5目のふところ
theme-four-points = 4目のふところ
theme-ko = コウ
theme-ladder = シチョウ
theme-long-race = 長めの攻め合い
theme-miai = 見合い
theme-net = ゲタ
theme-placement = オキ
theme-race = 攻め合い
theme-reduction = ふところを狭める
theme-seki = セキ
theme-shortage = ダメヅマリ
theme-side-shapes = 扉型とくぼみ型
theme-six-points = 6目のふところ
theme-snapback = ウッテガエシ
theme-squeeze = シボリ
theme-status = 死活の判断
theme-take-the-ko = コウを取る
theme-territory = 地
theme-three-points = 3目のふところ
theme-throw-in = ホウリコミ
theme-two-eyes-now = 今すぐ二眼
theme-under-the-stones = 石の下
theme-underneath = ワタリ

## The title of a composed puzzle

theme-corner--kill = 隅で殺す
theme-corner--live = 隅で生きる
theme-corner-shapes--kill = 隅の形
theme-corner-shapes--live = 隅の形
theme-false-eye--live = 本物の眼を守る
theme-long-race--capture = 長めの攻め合い
theme-reduction--live = ふところを守る
theme-side-shapes--kill = 辺の形
theme-side-shapes--live = 辺の形
theme-two-eyes-now--kill = 眼を1つだけにする
