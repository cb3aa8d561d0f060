//! From a source file to a command, with the options that judges use.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    os::unix::{ffi::OsStringExt, fs::PermissionsExt},
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;
use wazir_judge::Limits;

use super::process;
use crate::{failure::Failure, interrupt};

const COMPILER_LIMITS: Limits = Limits::new(60, 4096);
const MAX_COMPILER_OUTPUT: usize = 1 << 20;
const SANITIZED_LIMITS: Limits = Limits::new(2, 2048);
const MAX_SANITIZED_OUTPUT: usize = 16 << 20;

/// Judges bound a Java program's heap, and don't charge it for the virtual machine.
const JAVA_EXTRA_MEBIBYTES: u64 = 128;

/// Finds syntax errors, and the interpreter behind a launcher such as pyenv's, which is slow.
const PYTHON_COMPILER: &str = "import sys, traceback
try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError): traceback.print_exc(0); sys.exit(1)
sys.stdout.write(sys.executable)";

/// A list of arguments from strings and paths.
macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from($word)),*] };
}

/// A program that is ready to run.
pub struct Program {
    words: Vec<OsString>,
    /// Holds what was compiled. A user's own command has none.
    scratch: Option<TempDir>,
    /// For C and C++, the command that compiled it.
    build: Option<Vec<OsString>>,
}

impl Program {
    pub fn command(words: Vec<OsString>) -> Self {
        Self { words, scratch: None, build: None }
    }

    pub fn build(source: &Path, limits: Limits) -> Result<Self, Failure> {
        let unreadable =
            |error| Failure::bad_input(format_args!("cannot read {}: {error}", source.display()));
        let metadata = fs::metadata(source).map_err(unreadable)?;
        let scratch = tempfile::tempdir().map_err(Failure::bad_input)?;
        let (folder, binary) = (scratch.path(), &scratch.path().join("program"));
        // A name must not look like an option, or like a compiler's @file.
        let is_plain = !matches!(source.as_os_str().as_encoded_bytes(), [b'-' | b'@', ..]);
        let file = &if is_plain { source.to_owned() } else { Path::new(".").join(source) };
        let compile = |words: Vec<_>| compile(source, &words);
        let mut build = None;
        let mut native = |compiler, options: &str| {
            let mut words = words![compiler, file, "-o", binary];
            words.extend(options.split(' ').map(OsString::from));
            build = (compiler != "rustc").then(|| words.clone());
            compile(words).map(|_| words![binary])
        };
        let words = match source.extension().and_then(OsStr::to_str).unwrap_or_default() {
            "c" => native("gcc", "-O2 -std=gnu11 -DONLINE_JUDGE -lm")?,
            "cpp" | "cc" | "cxx" | "c++" | "C" | "CPP" => {
                // Judges offer several standards. Newer ones take names that older programs use.
                let mut standard =
                    |year| native("g++", &format!("-O2 -std=gnu++{year} -DONLINE_JUDGE"));
                standard(17)
                    .or_else(|first| standard(20).or_else(|_| standard(14)).or(Err(first)))?
            }
            "rs" => native("rustc", "-O --edition=2021 --crate-name=program")?,
            "py" => {
                let python = compile(words!["python3", "-c", PYTHON_COMPILER, file])?;
                words![OsString::from_vec(python), "-B", file]
            }
            "java" => {
                let file = named_as_its_class(file, folder).map_err(unreadable)?;
                compile(words!["javac", "-encoding", "UTF-8", "-d", folder, file])?;
                let class = main_class(folder).ok_or_else(|| {
                    let name = source.display();
                    Failure::bad_input(format_args!(
                        "{name} has no `main`, or has a `package` line, which judges reject"
                    ))
                })?;
                let heap = format!("-Xmx{}m", limits.mebibytes);
                let (collector, no_files) = ("-XX:+UseSerialGC", "-XX:-UsePerfData");
                let judge = "-DONLINE_JUDGE=true";
                words!["java", heap, "-Xss64m", collector, no_files, judge, "-cp", folder, class]
            }
            _ if metadata.is_file() && metadata.permissions().mode() & 0o111 != 0 => {
                return Ok(Self::command(words![Path::new(".").join(source)]));
            }
            _ => {
                return Err(Failure::bad_input(format_args!(
                    "{} does not end in .c, .cpp, .py, .rs or .java; for another language, put \
                     the command that runs it after `--`",
                    source.display()
                )));
            }
        };
        Ok(Self { words, scratch: Some(scratch), build })
    }

    /// Rebuilds a C or C++ program with sanitizers, and gives their first report on `input`.
    pub fn sanitized(&self, input: &str) -> Option<String> {
        let run = |command, input, limits| {
            let wanted = || !interrupt::is_pending();
            process::run(command, input, limits, MAX_SANITIZED_OUTPUT, wanted).ok()
        };
        let mut build = command(self.build.as_ref()?);
        build.args(["-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]);
        run(build, "", COMPILER_LIMITS).filter(|built| built.status.success())?;
        let mut program = self.start();
        program.env("ASAN_OPTIONS", "detect_leaks=0");
        let errors = run(program, input, SANITIZED_LIMITS)?.stderr;
        String::from_utf8_lossy(&errors).lines().find_map(|line| {
            let undefined = line.split_once(": runtime error: ");
            let undefined = undefined.map(|(place, what)| format!("{what}, at {place}"));
            let report =
                undefined.or(line.strip_prefix("SUMMARY: AddressSanitizer: ").map(str::to_owned));
            report.map(|report| report.replace(char::is_control, ""))
        })
    }

    pub fn start(&self) -> Command {
        command(&self.words)
    }

    /// A user's command may write files of its own, so two of it must not run at once.
    pub fn can_run_twice_at_once(&self) -> bool {
        self.scratch.is_some()
    }

    pub fn allowance(&self, limits: Limits) -> Limits {
        let is_java = Path::new(&self.words[0]).ends_with("java");
        let extra = if is_java { JAVA_EXTRA_MEBIBYTES } else { 0 };
        Limits { mebibytes: limits.mebibytes + extra, ..limits }
    }

    pub fn cannot_run(&self, error: &io::Error) -> Failure {
        cannot_run(&self.words[0], error)
    }
}

fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

fn cannot_run(program: &OsStr, error: &io::Error) -> Failure {
    let name = program.display();
    Failure::bad_input(match error.kind() {
        io::ErrorKind::NotFound => format!("cannot find `{name}`; is it installed and on PATH?"),
        _ => format!("cannot run `{name}`: {error}"),
    })
}

/// Runs a compiler and gives its standard output. Its errors are shown as it wrote them.
fn compile(source: &Path, words: &[OsString]) -> Result<Vec<u8>, Failure> {
    let wanted = || !interrupt::is_pending();
    let run = process::run(command(words), "", COMPILER_LIMITS, MAX_COMPILER_OUTPUT, wanted)
        .map_err(|error| cannot_run(&words[0], &error))?;
    if run.status.success() {
        return Ok(run.stdout);
    }
    let why = if run.stopped.is_some() { " within a judge's time and memory" } else { "" };
    let errors = String::from_utf8_lossy(&run.stderr);
    let (name, errors) = (source.display(), errors.trim_end());
    Err(Failure::bad_input(format_args!("{name} does not compile{why}:\n{errors}")))
}

/// `javac` wants plain UTF-8 in a file with the name of its public class, which a judge sees to.
fn named_as_its_class(source: &Path, folder: &Path) -> io::Result<PathBuf> {
    let bytes = fs::read(source)?;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    let class = text.lines().find_map(|line| {
        let rest = line.strip_prefix("public ")?.trim_start();
        let rest = rest.strip_prefix("final ").unwrap_or(rest).strip_prefix("class ")?;
        rest.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()
    });
    let stem = source.file_stem().unwrap_or_default();
    let class = class.map_or(stem, OsStr::new);
    if class == stem && text.as_bytes() == bytes {
        return Ok(source.to_owned());
    }
    let copy = folder.join(class).with_added_extension("java");
    fs::write(&copy, text).map(|()| copy)
}

/// The compiled class that has a `main`, preferring `Main`.
fn main_class(folder: &Path) -> Option<OsString> {
    let has_main = |file: &PathBuf| {
        // A class file lists each name after its length.
        fs::read(file).is_ok_and(|class| class.windows(7).any(|name| name == b"\x01\x00\x04main"))
    };
    let files = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).filter(has_main);
    let classes = files.filter_map(|file| file.file_stem().map(OsStr::to_owned));
    classes.min_by_key(|class| (class != "Main", class.len(), class.clone()))
}
