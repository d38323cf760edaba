use std::time::{Duration, Instant};

use criterion::Criterion;

use crate::terminal::Terminal;
use crate::{measure, process_figure};

/// From sending the keys until the screen shows the text.
fn redraw(terminal: &mut Terminal, keys: &str, text: &str) -> Duration {
    let start = Instant::now();
    terminal.send(keys).wait_for(text);
    start.elapsed()
}

pub fn figures(criterion: &mut Criterion) {
    let home = tempfile::tempdir().unwrap();
    measure(criterion, "first frame", || {
        let start = Instant::now();
        let mut terminal = Terminal::start(home.path(), &[]);
        terminal.wait_for("q quit");
        vec![start.elapsed()]
    });

    let mut terminal = Terminal::start(home.path(), &["learn", "board"]);
    terminal.wait_for("Step 1 of").send("]]]]]]]]]").wait_for("19x19. The");
    measure(criterion, "cursor key on 19x19", || {
        vec![
            redraw(&mut terminal, "\x1b[C", "cursor: L10"),
            redraw(&mut terminal, "\x1b[D", "cursor: K10"),
        ]
    });
    measure(criterion, "answer and next step", || {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::start(home.path(), &["learn", "capturing"]);
        terminal.wait_for("q quit").send("c2").wait_for("C2_");
        vec![redraw(&mut terminal, "\r", "Enter go on"), redraw(&mut terminal, "\r", "full ring")]
    });

    let process = format!("/proc/{}", terminal.child.process_id().unwrap());
    let wake_ups = || -> Option<u64> {
        let threads = std::fs::read_dir(format!("{process}/task")).ok()?.flatten();
        let switches = |thread: std::fs::DirEntry| {
            ["voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"]
                .map(|name| process_figure(&format!("{}/status", thread.path().display()), name))
        };
        threads.flat_map(switches).sum()
    };
    std::thread::sleep(Duration::from_millis(500));
    if let Some(before) = wake_ups() {
        std::thread::sleep(Duration::from_secs(3));
        let peak = process_figure(&format!("{process}/status"), "VmHWM").unwrap();
        println!(
            "idle for 3 s: {} wake-ups; peak memory {:.1} MB\n",
            wake_ups().unwrap() - before,
            peak as f64 / 1024.0
        );
    }
}
