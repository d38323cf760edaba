### In a browser these take the place of the messages of the same names.

home-begin = ここから始めましょう。
home-settings-about = 音、高コントラスト、再生の速さを変えられます。
home-course-about = 学習記録は別に残ります。
new-start-about = 打ちかけの対局は「保存した対局」に移ります。
new-against-about = 初めのうちは「やさしい」が向いています。友だちとは同じ端末で打ちます。
saved-game-about = 続きを打ったり、数えたり、検討したりできます。
profile-about = 学習記録、対局、設定は別々に残ります。
profile-new-about = この端末で学ぶ、ほかの人のために作ります。
profile-bad-name = 名前は{ $most }文字までで、文字、数字、スペース、ハイフンが使えます。
setting-contrast-about = 「高い」では、石が平らに、線が黒になり、薄い文字を使いません。
turn-number = あなたの答え：
turn-try-again = よく見てから、やり直しましょう。
nudge-select = 先に、盤の上の点を選んでください。
game-resign-question = 投了しますか？
game-saved = この対局は「保存した対局」に入っています。
game-of-other-window = 別のタブの対局は「保存した対局」に入っています。
game-gone = その対局は、別のタブで移動されました。
warning-left-out = ファイルにエラーが{ $errors }件あるため、一部を読み込んでいません。ファイルをくれた人に伝えてください。
warning-passed-over =
    { $more ->
        [0] ファイル{ $file }
       *[other] ファイル{ $file }とほか{ $more }件
    }は読み飛ばしました。理由は先生向けのページでわかります。
preview-mend = エラーを直すと、プレビューが再開します。
help-mouse = マウスや指
help-mouse-about = 点をクリックかタップ。マウスのドラッグでまとめて選ぶ。大きな盤では、1回目のタップでねらい、2回目で打つ
help-save = 対局中：コピーを保存して、SGFでダウンロードする
