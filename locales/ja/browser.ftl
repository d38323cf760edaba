### What only a browser says.

## Files

heading-files = ファイル
home-files = 学習記録の保存・提出
home-files-about = 学習記録はこのブラウザーの中にしかありません。ファイルにすると、先生やほかの端末に渡せます。
home-open = 先生のファイルを開く
home-open-about = レッスン、問題、コース全体（TOML、SGF、zip）。
home-drop = これをホームから外す
home-drop-about = その学習記録は残ります。
files-hand-in = 学習記録を提出する
files-hand-in-about = 自分の名前が入ったファイルを1つダウンロードして、先生に渡します。
files-export = 学習記録をファイルに保存する
files-export-about = バックアップにしたり、ほかのブラウザーやターミナル版で読み込んだりできます。
files-import = 学習記録をファイルから読み込む
files-import-about = 今ある記録に追加します。何も上書きしません。
files-game = 対局をファイルから開く
files-game-about = SGFファイルの続きを打ったり、数えたり、検討したりできます。
bar-download = ダウンロード
export-nothing = 保存する学習記録がまだありません。
export-done = ブラウザーが{ $file }をダウンロードしています。
import-no-log = { $file }は学習記録ではありません。保存または提出された.jsonlファイルを選んでください。
import-profile = プロフィール「{ $name }」に読み込みました。今はこのプロフィールを使っています。
import-damaged = こわれていた{ $lines }行は読み飛ばしました。

## Addresses

address-unknown = そのアドレスには何もありません。ここはホームです。
wait-link = リンクを開いています...
link-damaged = このリンクはこわれています。途中で切れているのかもしれません。もう一度送ってもらい、全体をコピーしてください。
link-too-large = このリンクは中身が多すぎて開けません。コースをzipファイルで送ってもらってください。
link-newer = このリンクはこわれているか、もっと新しいtwoeyesで作られたものです。インターネットにつないでページを再読み込みするか、リンクをもう一度送ってもらってください。

## Settings

setting-sound = 音
setting-sound-about = 石を打つと小さな音が鳴ります。
setting-sound-value =
    { $value ->
        [off] オフ
       *[on] オン
    }

## A board, for a screen reader

scene-size = { $size }の碁盤です。
scene-stones =
    { $stones ->
        [0] { Colour }の石はありません。
       *[other] { Colour }：{ $at }。
    }
scene-stone = { Colour }石
scene-number = { $number }番
