### The key bar, the help, and plain mode.

# same
key-enter = Enter
key-space = スペース
# same
key-escape = Esc
# same
key-page-up = PgUp
# same
key-page-down = PgDn

## The key bar

bar-go-on = 進む
bar-menu = メニュー
bar-try-again = もう一度
bar-play = 打つ
bar-agree = 同意
bar-change = 変更
bar-select = 選ぶ
bar-check = 決定
bar-review = 検討
bar-next-move = 次の手
bar-dead-or-alive = 生き死に
bar-pass = パス
bar-drill = ドリル
bar-game = 対局
bar-compose = 新作問題
bar-lesson = レッスン
bar-variation = 変化
bar-count = 数える
bar-other-count = 別の数え方
bar-hint = ヒント
bar-show-me = 答えを見る
bar-play-on = 続きを打つ
bar-undo = 待った
bar-resign = 投了
bar-coach = コーチ
bar-save = 保存
bar-retry = やり直し
bar-rematch = 再戦
bar-turning-point = 次の分かれ目
bar-puzzles = 問題
bar-play-out = 最後まで打つ
bar-swap = 交代
bar-explore = 調べる
bar-rewind = 巻き戻す
bar-earlier = 前の手
bar-later = 後の手
bar-what-if = 試し打ち
bar-to-question = 問題へ
bar-leave-line = 手順を抜ける
bar-back = 戻る
bar-skip = スキップ
bar-next-step = 次へ
bar-clear = 消す
bar-stop = 中止
bar-close = 閉じる
bar-create = 作成
bar-cancel = やめる
bar-open = 開く
bar-today = 今日の練習
bar-words = 用語
bar-help = ヘルプ
bar-quit = 終了
bar-erase = 消す

## The help

help-title = ヘルプ
glossary-title = 囲碁の用語
help-mouse = マウス
help-mouse-about = 点や、下のバーのキーをクリック。ドラッグでまとめて選ぶ
help-arrows = 矢印キー
help-arrows-about = h j k lでも可。カーソルを動かす。グループの上では呼吸点を表示
help-typing = 点の名前を入力して、Enter
help-confirm = 打つ、答え合わせをする、先へ進む
help-touch = カーソルの点に打つ、またはその点を選ぶ
help-pass = パスする
help-hint = ヒント：考え方、場所、答えの順に出る
help-show-me = 答えを見る
help-undo = 手を戻す。パスが2回続いたあとは、続きを打つ
help-retry = このステップをやり直す。対局後は再戦
help-back = 前のステップに戻る
help-next = 先へ進む、またはスキップする。検討では次の分かれ目へ
help-play-out = 問題のあと：最後まで打つ
help-swap = 問題のあと：相手側を持って打つ
help-explore = 問題のあと：それぞれの手の結果を見る
help-earlier = 盤上の手順を1手戻す。戦いでは、そこで打つと「もしも」を試せる
help-later = 手順を1手進める。Escで手順を抜ける
help-count = 対局中：今の盤面での得点
help-resign = 対局中：投了する
help-coach = 対局中：コーチのオン・オフ
help-save = 対局中：コピーをSGFで保存する
help-practise = ホーム画面で：今日の練習
help-accept = おすすめのドリル、レッスン、対局、新しい問題を始める
help-page-up = 長い文章を上へスクロール
help-page-down = 長い文章を下へスクロール
help-glossary = 囲碁の用語
help-help = このヘルプ
help-leave = 閉じる、読みを中止する、メニューに戻る
help-quit = 終了（Ctrl-Cならいつでも）。次回は続きから

## The terminal

window-too-small = ウィンドウを大きくするか、Ctrl-Cで終了してください。
window-too-small-for-board = この碁盤には、ウィンドウが小さすぎます。
more-in-list = 続きあり
more-text = PgDnで続き
tally-done = 完了

## Plain mode

plain-type-help = 「{ type-help }」と入力するとコマンド一覧が、「{ type-menu }」と入力するとホーム画面が出ます。
plain-title = == { $title } ==
plain-heading = == { $title }：{ $place } ==
plain-back-to = == 「{ $title }」に戻ります：{ $place } ==
plain-labelled = { $label }：{ $text }
plain-not-here = それはここでは使えません。
plain-no-offer = ここには、おすすめのドリルやレッスンはありません。
plain-no-such-word = その用語はありません。「{ type-words }」とだけ入力すると、一覧が出ます。
plain-take-lesson = 先にそのレッスンを受けるには、「{ type-lesson }」と入力してください。
plain-compose = 「{ type-new }」と入力すると、新しい問題を作ります。
plain-run = 実行するコマンド：twoeyes { $command }
plain-next-lesson = 次は「{ $title }」です：twoeyes learn { $id }
plain-taken-back = 手を戻しました。「{ type-board }」と入力すると、盤面をもう一度見られます。
plain-replay = { $shown }手目（全{ $total }手）です。
plain-go-on = Enterを押すと、先へ進みます。
plain-go-back = Enterを押すと、戻ります。
plain-next-or-go-on = 「{ type-next }」と入力すると1手ずつ見られます。Enterを押すと、先へ進みます。
plain-play-or-go-on = 点を入力するか、Enterを押して先へ進んでください。
plain-game-over =
    { $review ->
        [yes] 「{ type-review }」「{ type-rematch }」「{ type-count }」「{ type-undo }」「{ type-save }」「{ type-quit }」のどれかを入力してください。
       *[no] 「{ type-rematch }」「{ type-count }」「{ type-undo }」「{ type-save }」「{ type-quit }」のどれかを入力してください。
    }
plain-take-game = 「{ type-game }」と入力すると、その対局を始めます。
plain-reviewing = 「{ type-next }」か「{ type-undo }」と入力すると、1手ずつ動かせます。Enterを押すと、次の分かれ目へ進みます。
plain-replay-behind = 先に問題が出ます。対局を1手ずつ見るには、「{ type-back }」と入力してください。
plain-after-fight =
    { $out ->
        [yes] 最後まで打つなら「{ type-out }」、相手側を持つなら「{ type-swap }」、すべての手を見るなら「{ type-explore }」と入力してください。
       *[no] 相手側を持つなら「{ type-swap }」、すべての手を見るなら「{ type-explore }」と入力してください。
    }
plain-can-vary = 「{ type-vary }」と入力すると、変化を見られます。
plain-numbered = { $number }は{ $point }
plain-numbers = 番号のついた石：{ $stones }。
plain-can-step = 「{ type-earlier }」か「{ type-later }」と入力すると、その手順を1手ずつ見られます。
plain-in-line =
    { $solved ->
        [yes] 「{ type-earlier }」か「{ type-later }」と入力すると、1手ずつ動かせます。Enterを押すと、先へ進みます。
       *[no] 「{ type-earlier }」か「{ type-later }」と入力すると、1手ずつ動かせます。「{ type-return }」で問題に戻ります。
    }
plain-line-starts = 手順はここから始まります。
plain-line-ends = 手順はここで終わりです。
plain-what-if = 点を入力すると、{ Colour }がそこに打ったらどうなるかを試せます。
plain-side =
    { $side ->
        [above] 上
        [below] 下
        [left] 左
       *[right] 右
    }
plain-goes-on = { $size }の盤は、この図の{ $sides }にも続いています。
plain-marks = （{ $mark }：{ $at }）
plain-stones =
    { $stones ->
        [0] { Colour }（{ $symbol }）：なし。
       *[other] { Colour }（{ $symbol }）：{ $at }。
    }
plain-tally =
    { $total ->
        [1] { $label }（完了）
       *[other] { $label }（{ $done }/{ $total }完了）
    }
plain-puzzle = { $title }（{ $goal }）
plain-badged = { $label }（{ $badge }）
plain-current = { $label }（使用中）
plain-choose = 番号か名前を入力してください。くわしくは「{ type-help }」と入力してください。
plain-no-such-entry = その番号や名前の項目はありません。「{ type-menu }」と入力すると、一覧をもう一度見られます。
plain-several-entries = 当てはまる項目がいくつかあります：{ $names }。名前をもっと長く入力するか、番号を入力してください。
plain-values = 「{ $label }」で選べる値：{ $values }。
plain-help = 答えを1行で入力するか、次のどれかを入力してください：
plain-menu-help = 項目の番号か、名前の最初の部分を入力してください。設定は次の値に切り替わります。値を続けて書くと、その値になります。例：2 高い
word-hint = ヒント。もう一度頼むと、よりくわしいヒント
word-show = 答えを見る
word-retry = このステップをやり直す
word-back = 前のステップに戻る
word-skip = 次のステップへ進む
word-next = 手順の次の手を見る
word-undo = 手順の途中や自由に打っているときに、手を戻す
word-out = 今勝った戦いを最後まで打つ
word-swap = その戦いで、相手側を持って打つ
word-explore = その戦いで、それぞれの手の結果を見る
word-earlier = 今の手順を1手戻す。戦いでは、そこで点を入力すると「もしも」を試せる
word-later = その手順を、最初の手から1手ずつ進める
word-return = その手順を抜ける
word-drill = 今終えたレッスンのドリルをする
word-new = 新しい問題を作ってもらう（案内が出ているとき）
word-lesson = 問題ですすめられたレッスンを受ける
word-board = このステップをもう一度表示する
word-menu = メニュー：練習、問題、対局、学習記録、プロフィール、設定
word-words = 用語集。続けて言葉を書くと、その用語だけを調べる
word-help = この一覧
word-quit = 終了する。次回は続きから
word-vary = 最後の手の代わりに、別の手を見る
word-count = 今の盤面での得点。対局後は、もう一つの数え方
word-undo-in-game = 自分の手を戻す。パスが2回続いたあとは、続きを打つ
word-hint-in-game = コンピューターならどこに打つか
word-agree = 死んでいる石の判定に同意して、数える
word-resign = 負けを認めて対局を終える
word-coach = コーチのオン・オフを切り替える
word-save = 対局をSGFで保存する。続けてファイル名を書くと、保存先を選べる
word-review = 対局後：対局と、見逃した手を振り返る
word-rematch = 対局後：同じ条件でもう一局打つ
word-game = 対局後：おすすめの対局を始める
word-about = 続けて番号か名前を書くと、その項目の説明が出る
word-back-in-menu = 前のメニューに戻る
word-menu-again = このメニューをもう一度表示する
