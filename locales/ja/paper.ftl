### Worksheets and their keys.

sheet-title = 囲碁の問題
sheet-titled = { $title }：{ $lesson }
sheet-answers = { $title }：解答
sheet-framed = 壁が開いている問題では、外側はその壁を作った側のものとして考えています。
sheet-no-questions = 答える問題はありません。
sheet-numbered = { $number }. { $title }
sheet-step = ステップ{ $number }

## Before a line to write on

sheet-name = 名前
sheet-date = 日付
sheet-your-answer = 答え

## How to answer with a pencil

sheet-how-move = { Colour }番です。打つ手を図にかきこむか、その点の名前を書きましょう。
sheet-how-points = 図の点を丸で囲むか、点の名前を書きましょう。
sheet-how-game = { Colour }番です。本物の碁盤にこの形を並べて、だれかと打ってみましょう。

## Under a diagram

sheet-move-at = { Colour }{ $number }は{ $place }のところ。
sheet-pass = { Colour }{ $number }はパス。
sheet-capture = { Colour }{ $number }で{ $stones }子取り。
sheet-sign-at = { $sign }は{ $place }のところ。
sheet-legend = { $sign }{"\u00A0"}{ $meaning }
sheet-last-move = 最後の手

## Beside a diagram

sheet-first-move =
    { $point ->
        [pass] { Colour }はパスします。
       *[other] { Colour }{ $number }は{ $point }です。
    }
sheet-lettered = { $letter }（{ $point }）
sheet-answer = 答え：{ $answer }
sheet-result-after = { $number }手目のあと：{ $result }
sheet-bent-four = { Other }が四子をそろえ、{ Colour }がそれを取ると、このようにコウになります。
sheet-also-right = ほかの正解：{ $moves }。
sheet-many-right = ほかにも正解の手はたくさんあります。
sheet-comment = { Colour }{ $number }：{"\u2068"}{ $comment }{"\u2069"}
sheet-variation = { $number }手目からの変化
sheet-other-line =
    { $fork ->
        [yes]
            { $grade ->
                [right] 別の正解手順
                [good] この手順も良いが、もっと良い手順がある
               *[wrong] 途中で失敗する手順
            }
       *[no]
            { $grade ->
                [right] { $point }も正解
                [good] { $point }も良いが、もっと良い手がある
               *[wrong] { $point }は失敗
            }
    }
sheet-more-lines = ファイルには、手順があと{ $lines }通りあります。
