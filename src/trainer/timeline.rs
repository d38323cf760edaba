//! The order of a log's lines and their times, though logs are merged and clocks can be wrong.

use rustc_hash::FxHashSet;

use super::Time;
use super::record::Record;

/// Two machines' clocks may differ by this much, and both be believed.
const LEEWAY_DAYS: f32 = 1.0;
/// The start of 2020. A clock that has lost its time goes back further.
const EARLIEST: Time = Time(1_577_836_800_000_000);

/// Whether a record can be believed as it stands, after one at `last`.
pub(super) fn follows(record: &Record, last: Option<Time>, now: Time) -> bool {
    record.rank() == record.at && last < Some(record.at) && record.at <= now.after_days(LEEWAY_DAYS)
}

/// The records in the order in which they happened, each once, and each with a time to believe.
pub(super) fn settled(mut records: Vec<Record>, now: Time) -> Vec<Record> {
    let horizon = now.after_days(LEEWAY_DAYS);
    // Logs that were joined by hand may repeat themselves.
    let mut seen = FxHashSet::default();
    let is_new: Vec<bool> = records.iter().map(|record| seen.insert(record)).collect();
    let mut is_new = is_new.into_iter();
    records.retain(|_| is_new.next() == Some(true));

    let mut records = in_order(records, horizon);
    let believed = longest_rising(&records, horizon);
    let yesterday = now.before_days(1.0);
    let mut time = believed.first().map_or(yesterday, |&first| records[first].at.min(yesterday));
    for (index, record) in records.iter_mut().enumerate() {
        if believed.binary_search(&index).is_ok() {
            time = record.at;
        }
        record.at = time;
    }
    records
}

/// By rank. A line whose rank cannot be true comes after all those that were written before it.
fn in_order(records: Vec<Record>, horizon: Time) -> Vec<Record> {
    let mut highest = Time::default();
    let place = |record: Record| {
        let is_possible = |time: Time| time <= horizon && (time >= EARLIEST || highest < EARLIEST);
        let rank = match record.rank() {
            rank if is_possible(rank) => rank,
            _ if is_possible(record.at) => record.at.max(highest),
            _ => highest,
        };
        highest = highest.max(rank);
        (rank, record)
    };
    let mut ranked: Vec<_> = records.into_iter().map(place).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, record)| record).collect()
}

/// The indexes of the most records whose times agree with their order. The rest had a wrong clock.
fn longest_rising(records: &[Record], horizon: Time) -> Vec<usize> {
    // The last record of the best run of each length, and the one before each record in its run.
    let (mut ends, mut before) = (Vec::<usize>::new(), vec![None; records.len()]);
    for (index, record) in records.iter().enumerate().filter(|(_, record)| record.at <= horizon) {
        let length = ends.partition_point(|&end| records[end].at <= record.at);
        before[index] = ends[..length].last().copied();
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let mut run: Vec<usize> =
        std::iter::successors(ends.last().copied(), |&index| before[index]).collect();
    run.reverse();
    run
}
