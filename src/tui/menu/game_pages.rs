//! The pages for setting up a game, and for opening a saved one.

use super::pages::headed;
use super::{Entry, Page, Target};
use crate::content::{Setup, Window};
use crate::loading::stem;
use crate::opponent::Strength;
use crate::progress::{Fixture, Occupation, Progress, Shelf};
use crate::rules::{Repetition, Ruleset, Score};
use crate::text::printable;
use crate::tutor::wording::counted;
use crate::tutor::{NewGame, Opponent, Terms};

const LISTED_GAMES: usize = 30;
const KOMIS: [i16; 7] = [0, 1, 7, 11, 13, 14, 15];

fn game(label: &str, summary: String, fixture: Fixture) -> Entry {
    let board = *fixture.record.game.board();
    let setup = Setup { board, window: Window::whole(board.size()), to_play: None };
    Entry::new(format!("    {label}"), summary, Target::Sit(Occupation::Game(Box::new(fixture))))
        .showing(Some(setup))
}

pub(super) fn in_hand(progress: &Progress) -> Option<Entry> {
    let record = Shelf::of(&progress.profile).in_hand()?.ok()?;
    let summary =
        format!("Your game in hand, after {}.", counted(record.game.moves().len(), "move"));
    Some(game("Go on with your game", summary, Fixture { is_in_hand: true, ..record.into() }))
}

fn option(name: &str, summary: &str, now: NewGame, choices: Vec<(String, NewGame)>) -> Entry {
    let possible = choices.into_iter().filter(|(_, new)| new.record().is_some());
    Entry::choosing(
        name,
        summary,
        &Page::NewGame(now),
        possible.map(|(word, new)| (word, Page::NewGame(new))).collect(),
    )
}

pub(super) fn new_game(now: NewGame, progress: &Progress) -> Vec<Entry> {
    let (terms, rules) = (now.terms, now.rules);
    let with_terms = |name: &str, terms: Terms| (name.to_owned(), NewGame { terms, ..now });
    let with_rules = |name: &str, new: Ruleset| {
        (name.to_owned(), NewGame { rules: Ruleset { komi: rules.komi, ..new }, ..now })
    };
    let with_komi = |komi: Option<Score>| {
        (
            komi.map_or("usual".into(), |komi| komi.to_string()),
            NewGame { rules: Ruleset { komi, ..rules }, ..now },
        )
    };
    let levels = [Strength::Gentle, Strength::Steady, Strength::Strong].map(|level| {
        with_terms(
            &format!("computer, {level}"),
            Terms { opponent: Opponent::Computer, level, ..terms },
        )
    });
    let people = [("a friend", Opponent::Friend), ("nobody: a free board", Opponent::Nobody)]
        .map(|(name, opponent)| with_terms(name, Terms { opponent, ..terms }));
    let either = |names: [&str; 2], with: &dyn Fn(bool) -> Terms| {
        vec![with_terms(names[0], with(false)), with_terms(names[1], with(true))]
    };
    let kos = [
        ("usual", Repetition::PositionalSuperko),
        ("situational superko", Repetition::SituationalSuperko),
        ("simple ko", Repetition::SimpleKo),
    ];
    let kos = kos
        .map(|(name, repetition)| with_rules(name, Ruleset { repetition, ..Ruleset::default() }));
    let options = [
        option(
            "Against",
            "The gentle level is for your first games. A friend shares the keyboard.",
            now,
            levels.into_iter().chain(people).collect(),
        ),
        option(
            "Board",
            "9x9 is the usual size to learn on.",
            now,
            (5..=19).map(|side| (format!("{side}x{side}"), NewGame { side, ..now })).collect(),
        ),
        option(
            "You are",
            "Black plays first, and takes any handicap.",
            now,
            either(["Black", "White"], &|plays_white| Terms { plays_white, ..terms }),
        ),
        option(
            "Won by",
            "In a first-capture game, whoever captures a stone first wins.",
            now,
            either(["the count", "first capture"], &|first_capture| Terms {
                first_capture,
                ..terms
            }),
        ),
        option(
            "Coach",
            "Now and then the coach remarks on a move, which you can then undo.",
            now,
            either(["off", "on"], &|coach| Terms { coach, ..terms }),
        ),
        option(
            "Handicap",
            "Stones for Black before White's first move. White gets a point for each, except under Tromp-Taylor rules, and the usual komi is 0.5.",
            now,
            [0, 2, 3, 4, 5, 6, 7, 8, 9]
                .map(|handicap| (handicap.to_string(), NewGame { handicap, ..now }))
                .into(),
        ),
        option(
            "Komi",
            "Points for White. The usual is 5.5 up to 9x9, and 6.5 on larger boards.",
            now,
            [None]
                .into_iter()
                .chain(KOMIS.map(|halves| Some(Score::from_halves(halves))))
                .map(with_komi)
                .collect(),
        ),
        option(
            "Rules",
            "Tromp-Taylor allows suicide, and every stone left on the board counts.",
            now,
            kos.into_iter().chain([with_rules("Tromp-Taylor", Ruleset::TROMP_TAYLOR)]).collect(),
        ),
    ];
    let start = Fixture::of(now).map(|fixture| {
        game(
            "Start",
            "Press Enter to begin. Any game in hand goes to your saved games.".into(),
            fixture,
        )
    });
    let picture = start.as_ref().and_then(|start| start.picture.clone());
    let saved = Shelf::of(&progress.profile).saved().into_iter().take(LISTED_GAMES);
    let saved = saved.map(|path| {
        Entry::new(
            format!("    {}", printable(&stem(&path))),
            printable(&format!("Open {} to play on, count or review.", path.display())),
            Target::SavedGame(path),
        )
    });
    let options = options.map(|option| Entry { picture: picture.clone(), ..option });
    [headed("A new game", start.into_iter().chain(options)), headed("Saved games", saved)]
        .into_iter()
        .flatten()
        .collect()
}
