### Phrases that the sentences of the other files share. Each reads the arguments of its sentence.

## Players and groups

Colour =
    { $colour ->
        [black] 黒
       *[white] 白
    }
Other =
    { $colour ->
        [black] 白
       *[white] 黒
    }
noun =
    { $stones ->
        [1] 石
       *[other] グループ
    }
noun-after-colour =
    { $stones ->
        [1] 石
       *[other] のグループ
    }
group = { $stone }の{ Colour }{ noun-after-colour }

## Counters

n-liberties =
    { $liberties ->
        [1] 1つ
        [2] 2つ
        [3] 3つ
        [4] 4つ
        [5] 5つ
        [6] 6つ
        [7] 7つ
        [8] 8つ
        [9] 9つ
       *[other] { $liberties }個
    }
n-against =
    { $against ->
        [1] 1つ
        [2] 2つ
        [3] 3つ
        [4] 4つ
        [5] 5つ
        [6] 6つ
        [7] 7つ
        [8] 8つ
        [9] 9つ
       *[other] { $against }個
    }
n-shared =
    { $shared ->
        [1] 1つ
        [2] 2つ
        [3] 3つ
        [4] 4つ
        [5] 5つ
        [6] 6つ
        [7] 7つ
        [8] 8つ
        [9] 9つ
       *[other] { $shared }個
    }
n-eyes =
    { $eyes ->
        [1] 1つ
        [2] 2つ
        [3] 3つ
        [4] 4つ
        [5] 5つ
        [6] 6つ
        [7] 7つ
        [8] 8つ
        [9] 9つ
       *[other] { $eyes }個
    }
n-groups =
    { $groups ->
        [1] 1つ
        [2] 2つ
        [3] 3つ
        [4] 4つ
        [5] 5つ
        [6] 6つ
        [7] 7つ
        [8] 8つ
        [9] 9つ
       *[other] { $groups }個
    }

## Liberties

where =
    { $listed ->
        [yes] （{ $at }）
       *[no] { "" }
    }
has-liberties =
    { $liberties ->
        [0] 呼吸点がありません
       *[other] 呼吸点が{ n-liberties }あります
    }
has-only =
    { $liberties ->
        [0] 呼吸点はありません
       *[other] 呼吸点は{ n-liberties }しかありません
    }
left-with-only =
    { $liberties ->
        [0] 呼吸点がなくなります
       *[other] 呼吸点が{ n-liberties }だけになります
    }

## An eye

eye =
    { $points ->
        [1] { $first }
        [2] { $first }〜{ $last }
       *[other] { $first }を含む{ $points }目の空間
    }

## Moves

move =
    { $point ->
        [pass] パス
       *[other] { $point }
    }
earlier-move =
    { $earlier ->
        [pass] パス
       *[other] { $earlier }
    }
better-move =
    { $better ->
        [pass] パス
       *[other] { $better }
    }

## Dead stones

Dead-stones =
    { $naming ->
        [one] { $at }の{ Colour }石
        [few] { $at }の{ Colour }石
       *[many] { $stone }を含む{ Colour }{ $stones }子
    }
but-false =
    { $fake ->
        [none] { "" }
       *[other] （{ $fake }は欠け眼）
    }
dead-eyes =
    { $eyes ->
        [0] 確かな眼がなく{ but-false }
        [1] 眼が{ $eye }の1つしかなく{ but-false }
       *[other] 二眼につながっていない石があり
    }

## Other names and clauses

shape =
    { $shape ->
        [straight-three] 直三
        [bent-three] 曲がり三目
        [square-four] 団子四目
        [pyramid-four] 山形四目
        [bulky-five] 五目中手
        [crossed-five] 花五
       *[rabbity-six] 花六
    }
shaped =
    { $closed ->
        [yes] { shape }
       *[no] 広くても{ shape }
    }
on-its-line =
    { $line ->
        [1] { $point }は第一線、つまり盤の端にあります
        [2] { $point }は端から2本目の線にあります
        [3] { $point }は端から3本目の線にあります
        [4] { $point }は端から4本目の線にあります
       *[other] { $point }は端から{ $line }本目の線にあります
    }
level-name =
    { $level ->
        [gentle] やさしい
        [casual] ほどほど
        [steady] しっかり
       *[strong] 強い
    }
missed-goal =
    { $goal ->
        [capture] 石を取る手
        [save] 石を助ける手
        [kill] 殺す手
        [live] 生きる手
        [connect] つなぐ手
       *[cut] 切る手
    }
with-komi =
    { $komi ->
        [0] どちらにも、おまけの得点はありません。
       *[other] コミは{ $komi }目です。
    }
