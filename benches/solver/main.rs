//! The solver's figures in docs/performance.md, measured on the real binary from outside.
//!
//! `cargo bench --bench solver` runs them all; `-- replies`, `-- races`, `-- thin-walls`,
//! `-- enclosed`, `-- tuning`, `-- held-aside` or `-- memory` runs one.
//! `BASELINE` names an earlier binary to compare with.

mod case;
#[path = "../../tests/support/gtp.rs"]
mod gtp;
mod memory;
mod problems;
#[path = "../support/process.rs"]
mod process;
mod program;
mod replies;

use std::time::Duration;

fn print_spread(name: &str, times: &[Duration]) {
    let mut times = times.to_vec();
    times.sort();
    let [median, most, tail, worst] =
        [50, 95, 99, 100].map(|share| times[(times.len() * share).div_ceil(100) - 1]);
    println!(
        "{name}: {} samples, median {median:.2?}, 95% within {most:.2?}, 99% within {tail:.2?}, worst {worst:.2?}",
        times.len()
    );
}

fn main() {
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let parts: [(&str, fn()); 7] = [
        ("replies", replies::built_in),
        ("races", replies::races),
        ("thin-walls", replies::thin_walls),
        ("enclosed", problems::enclosed),
        ("tuning", || problems::sealed(include_str!("../sealed/tuning.toml"))),
        ("held-aside", || problems::sealed(include_str!("../sealed/held-aside.toml"))),
        ("memory", memory::figures),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("== {name}");
            run();
        }
    }
}
