//! Finds out whether the terminal shows pictures, without ever making the learner wait for its answer.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Size;

/// A terminal that reports larger cells than this is reporting nonsense.
const LARGEST_CELL: u16 = 96;
/// Asks whether a picture of one pixel could be shown.
const KITTY_QUESTION: &str = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Graphics {
    Kitty,
    Iterm2,
    Sixel,
}

/// `None` where the terminal does not say, as on Windows. A picture could not be fitted to the cells then.
pub(in crate::tui) fn cell_pixels() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    let cell = Size::new(
        window.width.checked_div(window.columns)?,
        window.height.checked_div(window.rows)?,
    );
    [cell.width, cell.height].iter().all(|side| (4..=LARGEST_CELL).contains(side)).then_some(cell)
}

/// What the terminal's name settles. `None` means that it must be asked.
pub(in crate::tui) fn from_environment(
    variable: impl Fn(&str) -> Option<String>,
) -> Option<Option<Graphics>> {
    let (term, program) =
        (variable("TERM").unwrap_or_default(), variable("TERM_PROGRAM").unwrap_or_default());
    let is_multiplexed = ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| variable(name).is_some());
    match (term.as_str(), program.as_str()) {
        _ if is_multiplexed || term.starts_with("tmux") || term.starts_with("screen") => Some(None),
        ("xterm-kitty" | "xterm-ghostty", _) => Some(Some(Graphics::Kitty)),
        (_, "iTerm.app" | "WezTerm") => Some(Some(Graphics::Iterm2)),
        _ if variable("LC_TERMINAL").is_some_and(|name| name == "iTerm2") => {
            Some(Some(Graphics::Iterm2))
        }
        _ => None,
    }
}

/// Asks for the terminal's attributes, and reads whatever comes first: its answer, or keys, which are kept.
/// The event reader would drop the answer, so this runs just before it, on its thread.
pub(in crate::tui) fn listen_for_graphics() -> io::Result<(Option<Graphics>, Vec<Event>)> {
    if crossterm::event::poll(Duration::ZERO)? {
        return Ok((None, Vec::new()));
    }
    let is_konsole = std::env::var_os("KONSOLE_VERSION").is_some();
    let questions = [if is_konsole { KITTY_QUESTION } else { "" }, "\x1b[c"].concat();
    io::stdout().write_all(questions.as_bytes()).and_then(|()| io::stdout().flush())?;
    let (mut input, mut heard) = (io::stdin().lock(), String::new());
    while heard.is_empty()
        || (heard.contains("\x1b_G") && !heard.contains("\x1b[?") && heard.len() < 100)
        || heard.matches("\x1b[200~").count() > heard.matches("\x1b[201~").count()
        || heard
            .split_once("\x1b[?")
            .is_some_and(|(_, answer)| !answer.contains('c') && answer.len() < 100)
    {
        let bytes = input.fill_buf()?;
        let length = bytes.len();
        heard += &String::from_utf8_lossy(bytes);
        input.consume(length);
        if length == 0 {
            break;
        }
    }
    Ok(read_answers(&heard, is_konsole))
}

/// Konsole says that it has sixel, but leaves such a picture under whatever is later written over it.
pub(super) fn read_answers(heard: &str, is_konsole: bool) -> (Option<Graphics>, Vec<Event>) {
    let (before, rest) = heard.split_once("\x1b_G").unwrap_or((heard, ""));
    let (answer, after) = rest.split_once("\x1b\\").unwrap_or_default();
    let (has_sixel, keys) = read_attributes(&[before, after].concat());
    let kitty = answer.ends_with(";OK").then_some(Graphics::Kitty);
    (kitty.or((has_sixel && !is_konsole).then_some(Graphics::Sixel)), keys)
}

fn read_attributes(heard: &str) -> (bool, Vec<Event>) {
    let (mut has_sixel, mut keys, mut letters) = (false, Vec::new(), heard.chars().peekable());
    while let Some(letter) = letters.next() {
        let code = match letter {
            '\x1b' if letters.next_if_eq(&'[').is_some() => {
                let body: String =
                    std::iter::from_fn(|| letters.next_if(|next| !('@'..='~').contains(next)))
                        .collect();
                let last = letters.next();
                if (body.as_str(), last) == ("200", Some('~')) {
                    // What follows is pasted, and must not be taken as keys.
                    break;
                }
                has_sixel |=
                    last == Some('c') && body.split(';').skip(1).any(|attribute| attribute == "4");
                let arrows = [
                    ('A', KeyCode::Up),
                    ('B', KeyCode::Down),
                    ('C', KeyCode::Right),
                    ('D', KeyCode::Left),
                ];
                arrows
                    .into_iter()
                    .find(|&(end, _)| last == Some(end))
                    .map(|(_, arrow)| arrow.into())
            }
            '\x1b' => Some(KeyCode::Esc.into()),
            '\r' => Some(KeyCode::Enter.into()),
            '\x03' => Some(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)),
            _ => (!letter.is_control()).then(|| KeyCode::Char(letter).into()),
        };
        keys.extend(code.map(Event::Key));
    }
    (has_sixel, keys)
}
