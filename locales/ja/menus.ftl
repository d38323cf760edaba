### The menus, the progress page, and what can go wrong in saving.

app-tagline = 囲碁を学ぼう

## Home

home-start = 始める：{ $title }
home-continue = 続き：{ $title }
home-begin = Enterを押すと始まります。
home-resume = ステップ{ $number }/{ $total }です。
heading-practice = 練習
heading-lessons = レッスン
heading-courses = コース
home-game-in-hand = 対局の続きを打つ
home-game-in-hand-about =
    { $moves ->
        [0] 1手も打っていない対局です
       *[other] { $moves }手目で打ちかけの対局です
    }。
home-play = 対局する
home-play-about = コンピューター（コーチつき）や友だちと打てます。自由に並べることもできます。
home-today =
    { $due ->
        [0] 今日の練習
       *[other] 今日の練習：復習{ $due }問
    }
home-today-about = 時期が来た復習のあと、レベルに合った新しい問題を解きます。
home-puzzles = 問題
home-puzzles-about = テーマやレベルで選べます。どんな手を試しても、アプリが応じます。
home-missed = まちがい直し：{ $puzzles }問
home-missed-about = 前回できなかった問題やレッスンのステップを、一度に20問まで解き直します。
home-streak = 連続正解
home-streak-about = 1問ごとに難しくなります。ミスかヒント1回で終わりです。
home-timed-about = 3分間で、やり直さずに何問解けるかに挑戦します。
home-placement = 囲碁の経験はありますか？
home-placement-about = 8問でレベルを調べるか、ルールを知っていると答えます。
placement-take = レベルを調べる
placement-take-about = 全テーマから8問出ます。難しさは出来に合わせて変わり、レーティングと始める場所が決まります。
placement-known = ルールは知っている
placement-known-about = ルールのレッスンは飛ばし、練習にはすべてのテーマが出ます。
placement-new = 囲碁は初めて
placement-new-about = レッスンを中心に進み、練習には習ったことだけが出ます。
status-lessons = レッスン：{ $done }/{ $total }
status-days = 連続日数：{ $days }日
status-level = レベル：{ $band }（推定）
status-no-level = レベル：未判定
badge-shown = 答え表示{ $shown }
badge-skipped = スキップ{ $skipped }
home-progress = 学習記録
home-progress-about = レッスンの進み具合、レーティングと級の意味、復習の予定を見られます。
home-profile = プロフィール：{ $name }
home-profile-about = このパソコンを何人かで使うなら、学習記録を別々に残せます。
home-settings = 設定
home-settings-about = 盤の見た目、高コントラスト、再生の速さを変えられます。
home-course-about = { $folder }のコースです。記録は別に残ります。
nothing-to-practise = ここには、練習するものがまだありません。

## Puzzles

heading-sets = 難しさ順のセット
sets-about = 全問題を約50問ずつに分けたセットです。だいたい難しさ順ですが、各テーマはレッスンのあとに出ます。
set-name = セット{ $number }：{ $band }
set-about = レッスンの順に10問ずつ出ます。標準的な問題のレーティングは{ $rating }です。
set-needs = 「{ $title }」までのレッスンの内容を使います。
heading-by-level = レベル別
heading-by-theme = テーマ別
heading-questions = クイズ
heading-one-by-one = 1問ずつ
composed-none = 今回は、新しい問題が見つかりませんでした。
level-own = 自分のレベル
level-own-about = レーティングの近い問題を、初めてのものから。
level-first-day = 入門初日
level-first-day-about = 1手打てば、結果がはっきりわかります。
level-easy = かんたん
level-easy-about = 1手か2手先を読みます。
level-harder = 難しめ
level-harder-about = 長めの手順や、見落としやすい手が出ます。
about-theme = 全{ $puzzles }問です。
about-theme-lesson = レッスン「{ $title }」で学べます。
about-status = 生きか、死にか、手番しだいか？実戦では「ここに手がある」とは教えてもらえません。
about-territory = 終わった対局で、片方の地を数えます。
about-counting = 終わった対局の得点を計算します。
about-rating = レーティング{ $rating }：推定で{ $band }くらいの人向け。
goal-none = 判断
goal-name =
    { $goal ->
        [capture] 取る
        [save] 助ける
        [kill] 殺す
        [live] 生きる
        [connect] つなぐ
       *[cut] 切る
    }

## A new game

heading-new-game = 新しい対局
heading-saved-games = 保存した対局
new-start = 始める
new-start-about = Enterで始めます。打ちかけの対局は「保存した対局」に移ります。
new-against = 相手
new-against-about = 初めのうちは「やさしい」が向いています。友だちとは同じキーボードで打ちます。
new-computer = コンピューター・{ level-name }
new-friend = 友だち
new-nobody = なし（自由に並べる）
new-board = 碁盤
new-board-about = 入門には、ふつう9路盤を使います。
new-colour = 自分の石
new-colour-about = 先に打つのも、置き石を置くのも黒です。
new-won-by = 勝負の決め方
new-won-by-about = 石取りゲームでは、先に石を取ったほうが勝ちです。
new-by-count = 得点を数える
new-by-capture = 石取りゲーム
new-coach = コーチ
new-coach-about = コーチがときどき手について助言します。その手は「待った」で戻せます。
new-coach-off = オフ
new-coach-on = オン
new-handicap = 置き石
new-handicap-about = 白の初手の前に黒が置く石です。日本ルールとTromp-Taylorルール以外では、白は1子につき1目もらいます。標準のコミは0.5目になります。
new-komi = コミ
new-komi-about = 白がもらう得点です。標準は9路盤まで5.5目、それより大きい盤で6.5目です。
new-usual-komi = 標準
new-rules = ルール
new-rules-about = 日本ルールは地とアゲハマを、ほかのルールは地と石を数えます。Tromp-Taylorでは自殺手も打てて、盤に残った石はすべて数えます。
new-usual-rules = 標準
new-situational-superko = 手番も見るスーパーコウ
new-simple-ko = 単純なコウ
new-japanese = 日本ルール
# same
new-tromp-taylor = Tromp-Taylor
saved-game-about = { $file }を開いて、続きを打ったり、数えたり、検討したりできます。

## Settings

setting-board = 碁盤
setting-board-about = 「自動」は、端末が対応していれば画像で表示します。画像が乱れたら、左矢印キーで戻してください。
setting-board-value =
    { $value ->
        [text] 文字
        [ascii] ASCII
        [sixel] 画像（sixel）
        [kitty] 画像（kitty）
        [iterm2] 画像（iTerm2）
       *[auto] 自動
    }
setting-contrast = コントラスト
setting-contrast-about = 「高い」では、盤の色が濃く、石が平らになり、薄い文字を使いません。
setting-contrast-value =
    { $value ->
        [high] 高い
       *[normal] 標準
    }
setting-animation = 再生の速さ
setting-animation-about = 手順を再生する速さです。「オフ」では、最後の盤面を手の番号つきで表示します。
setting-animation-value =
    { $value ->
        [slow] 遅い
        [fast] 速い
        [off] オフ
       *[normal] 標準
    }
settings-unreadable = { $place }を読み込めません。直すか、削除してください。
settings-unknown-value = settings.toml：`{ $key }`に、ここでは使えない値が入っています。「設定」で選び直してください。
settings-not-saved = 設定を保存できていません：{ $why }。

## Profiles

heading-profiles = 学ぶのはだれですか？
profile-about = 次回この名前で始めるには：twoeyes --profile "{ $name }"
profile-default = 標準
profile-new = 新しいプロフィール
profile-new-about = 名前を入力し、Enterを押します。
profile-typing = 名前：{ $name }
profile-bad-name = プロフィールの名前は{ $most }文字までで、文字、数字、スペース、ハイフンが使えます。

## Progress

progress-rating = レーティング
progress-reviews = 復習
progress-mistakes = まちがい
progress-themes = テーマ
progress-no-rating = 問題をいくつか解いてみると、レーティングがつきます。
progress-rating-from = { $puzzles }問の結果から出しています。
progress-best-streak = 連続正解の最高記録は{ $best }問です。
progress-best-timed = タイムアタックの最高記録は{ $best }問です。
progress-kyu = 級は、初心者の30級くらいから1級へと、数が小さくなっていきます。この級の範囲は問題の成績からの推定で、対局によるものではありません。
progress-lessons = 全{ $total }レッスンのうち、{ $done }レッスンをひととおり終えました。
progress-due = 今すぐの復習は{ $now }問です。明日は{ $tomorrow }問、2週間以内にさらに{ $later }問増えます。
progress-day =
    { $days ->
        [0] 今
       *[other] +{ $days }
    }
progress-most-often = 特に多いのは、{ $mistakes }です。
progress-themes-about = 出会った問題のうち、初見で正解した数です。
progress-theme = { $theme }：{ $met }問中{ $clean }問を初見で正解。
progress-none-to-export = 書き出す学習記録がありません。プロフィール`{ $name }`は、まだ何もしていません。`twoeyes progress profiles`でプロフィールの一覧を見られます。
progress-imported = { $file }：新しい記録は{ $added }件、すでにあった記録は{ $known }件です。
course-added = コースをホーム画面に追加しました。
list-lessons = レッスン（終えたステップ数）
list-solved = 解けた

## Warnings

warning-not-saved = 学習記録を保存できていません：{ $why }。書き込めるフォルダーをTWOEYES_HOMEに設定してください。
warning-not-saved-briefly = 学習記録を保存できていません。理由はメニューに出ています。
warning-damaged = 保存された学習記録のうち、{ $lines }行を読み込めませんでした。残りは無事です。
warning-left-out = 教材の一部を読み込んでいません。`twoeyes check`で、{ $errors }件のエラーを確認できます。
warning-passed-over =
    { $more ->
        [0] ファイル{ $file }
       *[other] ファイル{ $file }とほか{ $more }件
    }は読み飛ばしました。理由は`twoeyes check`でわかります。
preview-errors = プレビュー：エラー{ $errors }件
preview-mend = ファイルを直して保存してください

## Waiting

wait-thinking = 考え中...
wait-opening = 局面を調べています...
wait-loading = { $name }を開いています...
wait-checking = { $name }を確認しています...
wait-reviewing = 対局を調べています。大きな盤の長い対局では、数十秒かかることがあります。
wait-composing = 新しい問題を作って、証明しています。難しい問題では、1分ほどかかることがあります。
wait-engine = エンジンを起動しています...
wait-progress = { $done }/{ $total }
wait-seconds = （{ $seconds }秒）
