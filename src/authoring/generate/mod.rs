//! Composes new puzzles. Each is found by varying a position, and is then tried on the tutor.

mod allowance;
mod candidate;
mod entry;
mod fingerprint;
mod games;
mod known;
mod looks;
mod motifs;
mod named;
mod outline;
mod proof;
mod screening;
mod search;
mod seeds;
mod shapes;
#[cfg(test)]
mod tests;
mod tesuji;
mod theme;
mod told;
mod trial;
mod variation;

use std::ops::RangeInclusive;

use fastrand::Rng;
use rayon::prelude::*;
use strum::VariantArray;

pub(crate) use theme::Theme;

use crate::chance::Chance;
use crate::content::{Library, Puzzle, Rating};
use crate::words::Words;
use crate::work::Work;
use entry::Entry;
use known::Known;
use search::Search;
use seeds::Seeds;
use theme::Source;

/// At most this many searches are run at a time, however many cores there are, so that a seed always gives one result.
const ROUND: usize = 16;
/// The work is given up after this many searches in a row with nothing new.
const BARREN_SEARCHES: usize = 150;
/// With no theme ordered, one search in so many is for a chase.
const SEARCHES_A_CHASE: usize = 4;
/// Puzzles within this of the top of a theme's usual ratings are slow to find.
const HEADROOM: u32 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub theme: Option<Theme>,
    /// With none, any that are usual for the theme.
    pub ratings: Option<RangeInclusive<Rating>>,
    pub count: usize,
    pub seed: u64,
}

/// A pack as TOML, easiest first.
pub(crate) struct Pack {
    pub toml: String,
    pub puzzles: usize,
}

/// None is like a puzzle of `known`. `keep` is given the pack each time that it has grown.
pub(crate) fn generate<E>(
    order: &Order,
    known: &[Puzzle],
    work: &Work,
    mut keep: impl FnMut(Pack) -> Result<(), E>,
) -> Result<(), E> {
    let mut seeds = Seeds::of(&Library::built_in());
    let mut known = Known::of(known, &seeds);
    let title =
        order.theme.map_or("Puzzles".to_owned(), |theme| Words::english().theme(theme.into()));
    let (mut entries, mut barren) = (Vec::new(), 0);
    let mut random = Rng::with_seed(order.seed);
    work.expect(order.count);
    // The rounds do not depend on the count, so a short pack is the start of a longer one.
    let mut searches = 0;
    while entries.len() < order.count && barren < BARREN_SEARCHES {
        searches = ROUND.min(searches + 2);
        let round: Vec<Rng> = (0..searches).map(|_| random.fork()).collect();
        let compose = |mut random: Rng| {
            let theme = drawn(order, &mut random);
            Search::new(theme, order.ratings.clone(), &known, work, random).run(&seeds)
        };
        // A lone core runs one search at a time, and none after the last that is needed.
        let (mut found, mut admitted) = (Vec::new(), known.clone());
        for batch in round.chunks(if rayon::current_num_threads() == 1 { 1 } else { ROUND }) {
            if entries.len() + found.len() < order.count {
                let batch = batch.par_iter().with_max_len(1).cloned();
                let new: Vec<Entry> = batch.filter_map(compose).collect();
                found.extend(new.into_iter().filter(|entry| admitted.admit(&entry.identity)));
            }
        }
        if work.is_stopped() {
            break;
        }
        barren += searches;
        known = admitted;
        for entry in found.into_iter().take(order.count - entries.len()) {
            seeds.add(entry.theme, entry.rating, entry.candidate);
            entries.push(entry);
            barren = 0;
            work.advance();
        }
        if barren == 0 {
            entries.sort_by_key(|entry| entry.rating);
            keep(Pack { toml: entry::pack(&title, &entries), puzzles: entries.len() })?;
        }
    }
    Ok(())
}

/// The theme of one search. With none, it is for life and death on whatever theme turns up.
fn drawn(order: &Order, random: &mut Rng) -> Option<Theme> {
    let fits = |&theme: &Theme| {
        let usual = Theme::usual_ratings(Some(theme));
        let is_in_reach = |wanted: &RangeInclusive<Rating>| {
            wanted.end() >= usual.start() && wanted.start().0 + HEADROOM < usual.end().0
        };
        theme.sources() == [Source::Games] && order.ratings.as_ref().is_none_or(is_in_reach)
    };
    let chases: Vec<Theme> = Theme::VARIANTS.iter().copied().filter(fits).collect();
    order
        .theme
        .or_else(|| chases.get(random.below(SEARCHES_A_CHASE * chases.len().max(1))).copied())
}
