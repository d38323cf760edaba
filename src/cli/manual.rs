//! Shell completions and the man page, from the same definitions as `--help`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;

pub(super) fn completions(shell: Shell) -> io::Result<()> {
    // The generator panics if it cannot write, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "twoeyes", &mut script);
    io::stdout().write_all(&script)
}

/// One page, with the options of every command in it.
pub(super) fn man_page() -> io::Result<()> {
    let (command, mut page) = (Args::command().disable_help_subcommand(true), Vec::new());
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    command.get_subcommands().try_for_each(|inner| section("twoeyes", inner, &mut page))?;
    writeln!(
        page,
        ".SH NOTES\n{}",
        verbatim(&command.get_after_help().unwrap_or_default().to_string())
    )?;
    io::stdout().write_all(&page)
}

fn section(parent: &str, command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    let mut bare =
        command.clone().bin_name(&name).disable_help_flag(true).disable_help_subcommand(true);
    writeln!(page, ".SS \"{name}\"\n{}", verbatim(&bare.render_help().to_string()))?;
    command.get_subcommands().try_for_each(|inner| section(&name, inner, page))
}

fn verbatim(text: &str) -> String {
    let lines: String = text
        .lines()
        .map(|line| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-")))
        .collect();
    format!(".nf\n{lines}.fi")
}
