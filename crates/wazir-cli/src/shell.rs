//! `completions` and `man`: what a shell needs to help with the commands.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::{
    failure::{Failure, Status},
    output,
};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb {
    /// Print a script that completes wazir's commands in a shell
    #[command(after_help = "Examples:\n  \
        wazir completions bash > ~/.local/share/bash-completion/completions/wazir\n  \
        wazir completions fish > ~/.config/fish/completions/wazir.fish")]
    Completions {
        /// The shell that will read it
        shell: Shell,
    },

    /// Print the man page, which covers every command
    #[command(after_help = "Example:\n  wazir man > ~/.local/share/man/man1/wazir.1")]
    Man,
}

impl Verb {
    pub fn run(self, mut wazir: Command) -> Result<Status, Failure> {
        // The generator of completions would panic at a closed pipe.
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut wazir, "wazir", &mut text);
            }
            Self::Man => write_page(wazir.disable_help_subcommand(true), &mut text)?,
        }
        output::print(text)
    }
}

fn write_page(mut wazir: Command, page: &mut Vec<u8>) -> io::Result<()> {
    wazir.build();
    let man = Man::new(wazir.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    write_sections(&wazir, page)?;
    write_verbs(&wazir, page)
}

/// A section for each verb under `command`.
fn write_verbs(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for verb in command.get_subcommands() {
        if !verb.has_subcommands() {
            let mut sections = Vec::new();
            write_sections(verb, &mut sections)?;
            let title = verb.get_bin_name().unwrap_or_default().to_uppercase();
            let subsections = String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ");
            write!(page, ".SH \"{title}\"\n{subsections}")?;
        }
        write_verbs(verb, page)?;
    }
    Ok(())
}

fn write_sections(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(command.clone());
    man.render_synopsis_section(page)?;
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples.split_once('\n').unwrap_or_default().1;
    let examples = examples.replace('\\', r"\e").replace('-', r"\-").replace('~', r"\(ti");
    writeln!(page, ".SH EXAMPLES\n.nf\n{examples}\n.fi")
}
