//! The solver's peak memory.

use std::time::Duration;

use crate::process::process_figure;
use crate::program::{Program, Solved};

/// Runs the solver for 30 s on a position that is far too large for it.
fn print_peak_memory(goal: &str, rows: &str) {
    let program = Program::ours();
    let file = program.file(&format!(
        "goal = '{goal}'\nsize = 19\ntarget = 'A5'\nboard = '''\n{}\n'''\nregion = 'A1-J5'",
        rows.replace(' ', "\n")
    ));
    let (mut child, mut lines) = program.spawn(&["solve", &file, "--json", "--time-limit", "30"]);
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        peak = process_figure(&format!("/proc/{}/status", child.id()), "VmHWM").unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(20));
    }
    let solved: Solved = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
    println!("a position too large to {goal}: {}, peak memory {} MB", solved.outcome, peak / 1024);
}

pub fn figures() {
    print_peak_memory("kill", "XXXXXXXXXX OO.......X .........X .........X .........X .........X");
    print_peak_memory(
        "capture",
        "XXXXXXXXXX OOOOOOOOOX .........X .........X XXXXXXXXXX ..........",
    );
}
