//! The screen's figures in docs/performance.md, measured on the real binary from outside.
//!
//! Criterion gives means. The targets concern medians and worst cases, so those are printed too.

#[path = "../support/process.rs"]
mod process;
mod scale;
mod screen;
#[path = "../../tests/support/terminal.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod terminal;

use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use process::process_figure;

const FEWEST_SAMPLES: usize = 100;

/// Hands Criterion the samples of `run` one at a time, running it again as needed, and prints their spread.
fn measure(criterion: &mut Criterion, name: &str, mut run: impl FnMut() -> Vec<Duration>) {
    let (mut all, mut next) = (Vec::new(), 0);
    let mut group = criterion.benchmark_group(name);
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(1));
    group.bench_function("mean", |bencher| {
        bencher.iter_custom(|count| {
            let start = next;
            next += count as usize;
            while all.len() < next.max(FEWEST_SAMPLES) {
                let mut samples = run();
                // Criterion may take only some of them, and those must stand for all.
                fastrand::Rng::with_seed(1).shuffle(&mut samples);
                all.extend(samples);
            }
            all[start..next].iter().sum()
        });
    });
    group.finish();
    all.sort();
    if let Some(worst) = all.last() {
        let (median, tail) = (all[all.len() / 2], all[all.len() * 99 / 100]);
        println!(
            "{name}: {} samples, median {median:.2?}, 99% within {tail:.2?}, worst {worst:.2?}\n",
            all.len()
        );
    }
}

criterion_group!(figures, screen::figures, scale::figures);
criterion_main!(figures);
