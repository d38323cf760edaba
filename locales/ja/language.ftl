### The language itself: its name, its lists, and the words that are typed in plain mode.

language-code = ja
language-name = 日本語
setting-language = 言語
setting-language-about = { $names }。翻訳はAIによるもので、その言語を母語とする人の確認は受けていません。
setting-language-auto = 自動
language-not-fetched = その言語を読み込めませんでした。接続を確かめて、もう一度選んでください。

## Lists, and sentences in a paragraph

list-more = { $most }、{ $next }
list-last = { $most }、{ $last }
then = { $first }{ $second }

## Names that stand alone

player = { Colour }
eye-name = { eye }

number-words = 二 両 ふた, 三, 四, 五, 六, 七, 八, 九, 十, 十一, 十二

## What is typed in plain mode

type-pass = パス
type-hint = ヒント
type-show = 答え
type-retry = やり直し
type-back = 戻る
type-skip = スキップ
type-next = 次
type-undo = 待った
type-out = 続き
type-swap = 交代
type-explore = 調べる
type-drill = ドリル
type-lesson = レッスン
type-new = 新作
type-earlier = 前
type-later = 後
type-return = 抜ける
type-vary = 変化
type-count = 数える
type-agree = 同意
type-resign = 投了
type-coach = コーチ
type-save = 保存
type-review = 検討
type-rematch = 再戦
type-game = 対局
type-board = 盤面
type-menu = メニュー
type-words = 用語
type-about = 説明
type-help = ヘルプ
type-quit = 終了
