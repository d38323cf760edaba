### What a move in a fight does. $colour is the side that plays it, unless the sentence is about a
### group, and $it is the subject below.

purpose-subject =
    { $subject ->
        [just-told] This
        [idea] The idea: { $point }
        [later] Later, { $point }
       *[named] { $point }
    }
purpose-numbered = { Colour } { $number }

## Eyes

purpose-vital-point = { $it } is the vital point of the { shape }.
purpose-takes-middle = { $it } is the vital point, inside the eye space: whoever plays there first wins.
purpose-divides = { $it } divides the eye space.
purpose-joins = { $it } connects, so that no stones can be cut off there.
purpose-denies-join = { $it } cuts where { Other } was about to connect and live.
purpose-completes-eye = { $it } completes an eye { eye-place }.
purpose-guards-eye = { $it } protects the eye at { $eye }, which a { other } stone here would make false.
purpose-holds-border = { $it } blocks the way in, and keeps { $at } inside the eye space.
purpose-traps = { $it } shuts in { group }, cutting it off from the outside.
purpose-spoils-eye = { $it } takes a corner of { $eye }, which can now only be a false eye.
purpose-links-up = { $it } links { group } to the outside, so { Other } cannot make an eye by capturing it.
purpose-reduces = { $it } reduces the eye space from outside: { $at } can no longer be part of an eye.
purpose-denies-eyes = { $it } takes the point where { Other } was about to make two eyes.
purpose-denies-division = { $it } takes the point where { Other } was about to divide the eye space.
purpose-threatens =
    { $lives ->
        [yes] { $it } prepares { $next }, which would make two eyes.
       *[no] { $it } threatens { $next }, which would leave no room for two eyes.
    }
purpose-forestalls =
    { $lives ->
        [yes] { $it } takes the point where { Other } would play to live.
       *[no] { $it } takes the point where { Other } would play to kill.
    }
purpose-offers = { $it } offers { stone-count } as a sacrifice.
purpose-offers-ko = { $it } offers a stone: if { Other } captures it at { $bait }, that starts a ko.
purpose-miai = { $it } leaves { $first } and { $second } as miai: if { Other } takes one, { Colour } takes the other.

## Sacrifices, and shortages of liberties

purpose-snapback = { $it } sets up a snapback: if { Other } captures at { $bait }, { Colour } plays { $point } again and takes { stone-count }.
purpose-throw-in = { $it } is a throw-in: if { Other } captures at { $bait }, { $point } is only a false eye.
purpose-feeds = { $it } is a sacrifice: if { Other } captures at { $bait }, the space left is a { shape }, which { Colour } can keep to one eye.
purpose-shortens = { $it } is a throw-in: if { Colour } captures at { $bait }, { group } has only { liberty-count }.
purpose-squeezes = { $it } is a squeeze: it gives atari, and filling in at { $filled } leaves { Other } only { liberty-count }.
purpose-under-the-stones = { $it } plays under the stones, where { Colour } has just given up { stone-count }.
purpose-cannot-connect = { $it } puts { group } in atari, and { Colour } has too few liberties to connect at { $at }.
purpose-cannot-approach = { $it } cannot be approached: at { $first } or at { $last }, { Other } would put { other } stones in atari.

## Capturing

purpose-connects = { $it } connects to the { colour } stone at { $stone }.
purpose-cuts =
    { $atari ->
        [yes] { $it } is atari, and cuts { Other } off from the stone at { $stone }.
       *[no] { $it } cuts { Other } off from the stone at { $stone }.
    }
purpose-bars = { $it } keeps { Other } from reaching the stone at { $stone }.
purpose-wedges = { $it } wedges between the { other } stones at { $first } and { $second }.
purpose-underneath = { $it } passes underneath the { other } stone at { $stone }.
purpose-holds =
    { $link ->
        [yes] { $it } links the groups, since { Colour } can answer { $ways }.
       *[no] { $it } keeps the groups apart, since { Colour } can answer { $ways }.
    }
purpose-ladder = { $it } starts a ladder: after every run, { Other } is put back in atari.
purpose-ladder-broken = The ladder is broken by { Colour } at { $at }.
purpose-net = { $it } is a net. { Other } has two ways out, and { Colour } stops both: { $ways }.
purpose-way = { $way } with { $stop }
purpose-double-atari = { $it } is a double atari, on { $first } and { $second }: { Other } cannot save both.
purpose-rescues = { $it } saves { group }, which was in atari.
purpose-breaks-in = { $it } is a capture on the border of the eye space.
purpose-atari =
    { $edge ->
        [yes] { $it } is atari toward the edge
       *[no] { $it } is atari
    }: { $liberties ->
        [0] { Other } cannot even run to { $flight }
       *[other] running to { $flight } gives { Other } only { liberty-count }
    }.
purpose-takes =
    { $breathless ->
        [yes] { $it } fills the { other } { noun }'s last liberty. Captures come first, so to play there is not suicide.
       *[no] { $it } fills the { other } { noun }'s last liberty.
    }
purpose-atari-despite-capture = { $it } is atari: if { Other } captures at { $flight }, that leaves only { liberty-count }.
purpose-runs = { $it } extends where the way is open, and gains { liberty-count }.
purpose-breaks-out = { $it } is a capture, and so gains { liberty-count }.
purpose-counterattacks = { $it } strikes back: { group } is left with only { liberty-count }.
purpose-blocks = { $it } blocks the way out, and leaves { Other } only { liberty-count }.

## A capturing race. $colour wins it.

race-count =
    It is a race: before { $point }, { Colour }'s group at { $stone } has { liberty-count } and { Other }'s at { $rival } has { $against }{ $shared ->
        [0] {""}
       *[other] , counting { $shared } shared
    }, and { Colour } goes first.
race-eye = Only { Colour } has an eye, at { $point }, so shared liberties do not help { Other }.
race-approach = { Other } needs an extra move to approach { $point }.

## A first hint: what to notice. $colour is the side whose group is at stake.

feature-liberties = { Group } has { liberty-count }.
feature-race = This is a race: { group } has { liberty-count }, and the { other } group at { $rival } has { $against }.
feature-friend = { Group } has { liberty-count }, and is one move from joining { $friend }.
feature-shape = { Colour }'s eye space is a { shape }.
feature-eye = { Colour } has one eye so far, { eye-place }, and needs a second.
feature-doubtful-eye = It is not yet settled whether { $point } will be a real eye.
feature-open-side = { Colour }'s eye space is still open near { $point }.
feature-room = { Colour } has at most { point-count } in which to make eyes.
