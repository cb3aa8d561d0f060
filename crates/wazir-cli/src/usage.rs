//! Help and usage errors in another language than English, for which clap has no provision.

use std::process;

use clap::{
    Arg, Command,
    builder::{PossibleValue, PossibleValuesParser, Resettable, StyledStr},
};

use crate::{language, output};

/// The words that clap itself puts into a help.
const TERMS: [&str; 7] = [
    "Usage:",
    "Commands:",
    "Arguments:",
    "Options:",
    "Possible values:",
    "[default:",
    "[possible values:",
];

/// Ends the program as clap does if the built `command` does not accept the arguments.
pub fn exit_translated(command: &Command) {
    let Err(error) = translate_command(command.clone()).try_get_matches() else { return };
    if let Some(text) = error.to_string().strip_prefix("error: ") {
        output::error(translate_lines(text));
    } else {
        let help = TERMS.iter().fold(error.render().ansi().to_string(), |text, term| {
            text.replace(term, &language::translate(term))
        });
        if error.use_stderr() {
            output::message(help.trim_end());
        } else {
            anstream::print!("{help}");
        }
    }
    process::exit(error.exit_code());
}

fn translate_command(command: Command) -> Command {
    let about = translate(command.get_about());
    let long_about = translate(command.get_long_about());
    let after_help = translate(command.get_after_help());
    let command = command.about(about).long_about(long_about).after_help(after_help);
    command.mut_args(translate_argument).mut_subcommands(translate_command)
}

fn translate_argument(argument: Arg) -> Arg {
    let (help, long_help) = (translate(argument.get_help()), translate(argument.get_long_help()));
    let values = argument.get_possible_values();
    let argument = argument.help(help).long_help(long_help);
    if values.iter().all(|value| value.get_help().is_none()) {
        return argument;
    }
    let value = |value: PossibleValue| value.clone().help(translate(value.get_help()));
    argument.value_parser(PossibleValuesParser::new(values.into_iter().map(value)))
}

fn translate(text: Option<&StyledStr>) -> Resettable<StyledStr> {
    text.map(|text| translate_lines(&text.to_string()).into()).into()
}

/// Each line is a message, a command to type or the name of an argument.
fn translate_lines(text: &str) -> String {
    let line = |line: &str| {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        indent.to_owned() + &language::translate(words)
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}
