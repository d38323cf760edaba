use std::io;

use indicatif::ProgressBar;

use super::args::GenerateArgs;
use super::workbench::deliver;
use super::{Failure, report};
use crate::authoring::{Order, generate};
use crate::store::saving;

pub(super) fn run(options: &GenerateArgs) -> Result<(), Failure> {
    let GenerateArgs { theme, level, count, seed, .. } = *options;
    if let Some((theme, level)) =
        theme.zip(level).filter(|(theme, level)| !theme.levels().contains(level))
    {
        let levels: Vec<String> = theme.levels().iter().map(ToString::to_string).collect();
        return Err(Failure::Usage(format!(
            "no `{theme}` puzzle is at the level `{level}`; use --level {}",
            levels.join(" or ")
        )));
    }
    options.out.as_deref().map_or(Ok(()), saving::refuse_if_there)?;
    let mut known = Vec::new();
    for library in
        options.except.iter().map(|path| crate::store::open_library(path, &Default::default()))
    {
        report(&library.faults, &mut io::stderr())?;
        known.extend(library.puzzles);
    }
    let bar = ProgressBar::new(count.into());
    let (pack, found) =
        generate(Order { theme, level, count: count.into(), seed }, &known, || bar.inc(1));
    bar.finish_and_clear();
    if found > 0 {
        let flags = [
            theme.map(|theme| format!(" --theme {theme}")),
            level.map(|level| format!(" --level {level}")),
        ];
        let flags: String = flags.into_iter().flatten().collect();
        let heading =
            format!("# Composed by: twoeyes generate{flags} --count {count} --seed {seed}\n");
        deliver(&(heading + &pack), options.out.as_deref())?;
    }
    if found < count.into() {
        let message = format!(
            "only {found} of {count} different puzzles were found; ask for fewer, or for another level"
        );
        return Err(io::Error::other(message).into());
    }
    Ok(())
}
