//! Signals, job control, and a terminal that is closed. Windows has Ctrl-C as a key, and none of the rest.

use std::io;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

pub(super) fn watch(
    end: impl Fn() + Clone + Send + 'static,
    continued: impl Fn() + Send + 'static,
) -> io::Result<()> {
    let (mut signals, on_signal) =
        (Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT])?, end.clone());
    thread::spawn(move || {
        signals
            .forever()
            .for_each(|signal| if signal == SIGCONT { continued() } else { on_signal() })
    });
    thread::spawn(move || is_hung_up().then(end));
    Ok(())
}

/// Waits for the terminal to close. No signal need come of that, and the reader of keys never notices.
fn is_hung_up() -> bool {
    let input = io::stdin();
    // With no event asked for, only a hang-up or an error wakes it.
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Does what Ctrl-Z would do outside raw mode, and returns after `fg`.
pub(super) fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}
