//! `--help`, the man page and completions.

use crate::run::stdout;

/// `command` and every command under it, as their help lists them.
fn commands(command: &str) -> Vec<String> {
    let help = stdout(&format!("{command} --help"), "");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.strip_prefix("  ")?.split(' ').next());
    let names = names.filter(|&name| !name.is_empty() && name != "help");
    let below = names.flat_map(|name| commands(&format!("{command} {name}")));
    [command.to_owned()].into_iter().chain(below).collect()
}

#[test]
fn every_help_has_an_example_and_every_verb_is_in_the_man_page() {
    let (commands, page) = (commands(""), stdout("man", ""));
    assert!(commands.contains(&" turns tour".to_owned()), "{commands:?}");
    for command in commands {
        let help = stdout(&format!("{command} --help"), "");
        let (above, examples) = help.split_once("\nExample").unwrap_or_default();
        assert!(examples.contains(&format!("wazir{command} ")), "{command}: {help}");
        // A verb without a summary of its own would show that of a group of its options.
        assert!(!help.starts_with("The ") && !help.starts_with("Usage"), "{command}: {help}");
        let title = format!(".SH \"WAZIR{}\"", command.to_uppercase());
        assert!(above.contains("Commands:") || page.contains(&title), "{command}");
    }
}

#[test]
fn completions_know_the_verbs_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(stdout(&format!("completions {shell}"), "").contains("fewest"), "{shell}");
    }
}
