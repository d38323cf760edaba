/// The words of the course with their meanings, in alphabetical order.
pub(crate) const GLOSSARY: &[(&str, &str)] = &[
    (
        "Alive",
        "A group is alive when it cannot be captured, even if the opponent plays first. Two eyes are the usual way.",
    ),
    ("Area", "A player's stones on the board plus that player's territory."),
    ("Atari", "A group is in atari when it has one liberty left."),
    ("Capture", "To fill the last liberty of an enemy group. Its stones leave the board."),
    (
        "Capturing race",
        "A fight between groups that surround each other and cannot make two eyes. Liberties decide it.",
    ),
    (
        "Connect and die",
        "Stones in atari that gain nothing by connecting, because the joined group is in atari too.",
    ),
    ("Cut", "To play where two enemy groups would join, and so keep them apart."),
    (
        "Dead",
        "A group is dead when it cannot avoid capture, even if its owner plays first. At the end of the game it is taken off without being played out.",
    ),
    ("Double atari", "One move that puts two separate groups in atari."),
    ("Extend", "To add a stone to a group, on one of its liberties."),
    (
        "Eye",
        "An empty point, or a small space, that one side's stones enclose. A group with two separate real eyes cannot be captured.",
    ),
    (
        "Eye space",
        "The room inside a group in which it could make eyes. Its small shapes have names, such as straight three.",
    ),
    (
        "False eye",
        "A point that looks like an eye, but the stones around it are not joined, so some can be put in atari and captured on their own.",
    ),
    (
        "Group",
        "Stones of one colour joined along the lines. A lone stone is a group too. Some books say string or chain. Groups that share eyes are loosely called one group.",
    ),
    ("Hane", "A move that bends round an enemy stone, diagonally from a stone of your own."),
    (
        "Ko",
        "A shape in which two players could take one stone back and forth for ever. The rules forbid taking back at once.",
    ),
    (
        "Ko threat",
        "A move that the opponent will want to answer, played so that a ko may then be retaken.",
    ),
    (
        "Komi",
        "Points added to White's score because Black plays first: 5.5 on 9x9 and smaller boards, 6.5 on larger ones.",
    ),
    (
        "Ladder",
        "A chase in which every move is atari, so the stones zigzag until they run out of room.",
    ),
    ("Ladder breaker", "A stone in the path of a ladder that lets the chased stones get away."),
    ("Liberty", "An empty point next to a group, along a line. Diagonal points are not liberties."),
    (
        "Net",
        "A move that traps stones without touching them: whichever way they run, they are caught.",
    ),
    (
        "Neutral point",
        "An empty point that reaches both colours. It counts for nobody until a stone is put on it.",
    ),
    ("Pass", "To give up a turn. Two passes in a row end the game."),
    (
        "Point",
        "A place where two lines meet. It is named by its column and row, such as D4. There is no column I.",
    ),
    (
        "Seki",
        "Life without two eyes: two enemy groups share liberties, and whoever fills one is captured.",
    ),
    ("Self-atari", "A move that leaves one's own group with a single liberty."),
    (
        "Snapback",
        "Giving up one stone so that the group that captures it has a single liberty, and is captured in turn.",
    ),
    ("Star point", "A point marked on the board to help the eye. It has no special rule."),
    (
        "Suicide",
        "A move that captures nothing and leaves its own group with no liberty. It is not allowed.",
    ),
    ("Superko", "The rule that no move may bring back a board that has stood before in the game."),
    ("Territory", "Empty points from which the lines lead, over empty points, to one colour only."),
    ("Throw-in", "A stone played to be captured, to take away a liberty or spoil an eye."),
    (
        "Unsettled",
        "Said of a group that lives if its owner plays first, and dies if the opponent does.",
    ),
    ("Vital point", "The point in an eye space that decides whether it makes one eye or two."),
];
