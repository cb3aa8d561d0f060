//! From a source file to a command, with the options that judges use.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use rayon::prelude::*;
use tempfile::TempDir;
use wazir_judge::{
    Limits,
    stress::{Advice, Ending, Job, Run},
};

use super::{
    java,
    launch::{command, not_found, run},
    process, sanitizer,
    standard::{C, CPP, RUST, Standard, is_unknown},
    toolchain,
};
use crate::failure::Failure;

const COMPILER_LIMITS: Limits = Limits::new(60, 4096);
const MAX_COMPILER_OUTPUT: usize = 1 << 20;
const SANITIZED_LIMITS: Limits = Limits::new(2, 2048);
const MAX_SANITIZED_OUTPUT: usize = 16 << 20;

/// Finds syntax errors, and the interpreter behind a launcher such as pyenv's, which is slow.
const PYTHON_COMPILER: &str = "import sys, traceback
try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError): traceback.print_exc(0); sys.exit(1)
sys.stdout.write(sys.executable)";

/// A list of arguments from strings and paths.
macro_rules! words {
    ($($word:expr),*) => { Vec::from([$(OsString::from($word)),*]) };
}

/// A program that is ready to run.
#[derive(Default)]
pub struct Program {
    words: Vec<OsString>,
    /// How it was compiled. A user's own command has none.
    build: Option<Build>,
    /// For C and C++, the command that compiles it, without the output file.
    sanitizable: Option<Vec<OsString>>,
    /// Where it runs, if not in the current folder.
    folder: Option<TempDir>,
    /// Its text, if that is known.
    pub text: String,
    /// What its author should know about the way it was compiled.
    pub advice: Option<Advice>,
}

impl Program {
    pub fn command(words: Vec<OsString>) -> Self {
        Self { words, ..Self::default() }
    }

    /// Whether the file's name shows a language that can be compiled.
    pub fn is_source(path: &Path) -> bool {
        compiler_for(path).is_some()
    }

    pub fn compile(source: &Path) -> Result<Self, Failure> {
        Self::compile_with(source, None)
    }

    /// One program of many, which runs in an empty folder of its own. `source` is absolute.
    pub fn compile_apart(
        source: &Path,
        header: Option<&PrecompiledHeader>,
    ) -> Result<Self, Failure> {
        if !Self::is_source(source) {
            return Err(Failure::Rejected(
                "its name does not end in .c, .cpp, .py, .rs or .java".into(),
            ));
        }
        let folder = Some(tempfile::tempdir().map_err(Failure::bad_input)?);
        Ok(Self { folder, ..Self::compile_with(source, header)? })
    }

    fn compile_with(source: &Path, header: Option<&PrecompiledHeader>) -> Result<Self, Failure> {
        let unreadable =
            |error| Failure::bad_input(format_args!("cannot read {}: {error}", source.display()));
        fs::metadata(source).map_err(unreadable)?;
        let compile = match compiler_for(source) {
            Some(compile) => compile,
            None if process::is_executable(source) => {
                return Ok(Self::command(words![Path::new(".").join(source)]));
            }
            None => {
                return Err(Failure::bad_input(format_args!(
                    "{} does not end in .c, .cpp, .py, .rs or .java; for another language, put \
                     the command that runs it after `--`",
                    source.display()
                )));
            }
        };
        // A name must not look like an option, or like a compiler's @file.
        let is_plain = !matches!(source.as_os_str().as_encoded_bytes(), [b'-' | b'@', ..]);
        let bytes = fs::read(source).map_err(unreadable)?;
        let build = Build {
            headers: header.map(|header| header.0.path().to_owned()),
            file: if is_plain { source.to_owned() } else { Path::new(".").join(source) },
            text: String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned(),
            scratch: toolchain::scratch().map_err(Failure::bad_input)?,
        };
        let program = compile(&build)?;
        Ok(Self { text: build.text.clone(), build: Some(build), ..program })
    }

    /// How many times a problem's time limit judges give its language.
    pub fn time_factor(&self) -> u32 {
        if self.is_java() { java::TIME_FACTOR } else { 1 }
    }

    fn is_java(&self) -> bool {
        Path::new(&self.words[0]).file_stem() == Some(OsStr::new("java"))
    }

    /// A user's command may write files of its own, so two of it must not run at once.
    pub fn can_run_twice_at_once(&self) -> bool {
        self.build.is_some()
    }

    /// Runs the program once. It fails early if it is no longer `wanted`.
    pub fn run(&self, mut job: Job, wanted: impl Fn() -> bool) -> Result<Run, Failure> {
        let mut words = self.words.clone();
        process::prepare_stack(job.limits.bytes());
        if self.is_java() {
            if self.build.is_some() {
                words.insert(1, format!("-Xmx{}m", job.limits.mebibytes).into());
            }
            job.limits.mebibytes += java::EXTRA_MEBIBYTES;
        }
        let mut program = command(&words);
        if self.build.is_some() {
            toolchain::without_shell(&mut program);
        }
        if let Some(folder) = &self.folder {
            program.current_dir(folder);
        }
        run(program, &job, wanted)
    }

    /// Rebuilds a C or C++ program with sanitizers, and gives their first report on `input`.
    pub fn sanitize(&self, input: &str) -> Option<Advice> {
        let (build, mut words) = (self.build.as_ref()?, self.sanitizable.clone()?);
        let binary = build.scratch.path().join(format!("sanitized{EXE_SUFFIX}"));
        words.extend(
            sanitizer::OPTIONS.map(OsString::from).into_iter().chain(words!["-o", &binary]),
        );
        build.run(command(&words)).ok()?;
        let mut program = command(&words![binary]);
        program.envs(sanitizer::ENVIRONMENT);
        let job = Job::new(input, SANITIZED_LIMITS, MAX_SANITIZED_OUTPUT);
        let errors = run(program, &job, || true).ok()?.stderr;
        sanitizer::first_report(&String::from_utf8_lossy(&errors), &build.file)
    }
}

type Compiler = fn(&Build) -> Result<Program, Failure>;

fn compiler_for(source: &Path) -> Option<Compiler> {
    let ending = source.extension()?.to_str()?;
    Some(match &*ending.to_lowercase() {
        "c" if ending == "c" => |build| build.native(&C),
        "c" | "cpp" | "cc" | "cxx" | "c++" => |build| build.native(&CPP),
        "rs" => |build| Ok(Program { sanitizable: None, ..build.native(&RUST)? }),
        "py" => Build::python,
        "java" => Build::java,
        _ => return None,
    })
}

/// `bits/stdc++.h` compiled once for many programs, each of which would spend a second on it.
pub struct PrecompiledHeader(TempDir);

impl PrecompiledHeader {
    /// It takes as long as this many programs gain.
    const BREAK_EVEN: usize = 5;

    pub fn if_it_pays(sources: &[PathBuf]) -> Option<Self> {
        let includes_it = |source: &&PathBuf| {
            fs::read(source)
                .is_ok_and(|text| String::from_utf8_lossy(&text).contains("bits/stdc++.h"))
        };
        sources.iter().filter(includes_it).nth(Self::BREAK_EVEN)?;
        let folder = toolchain::scratch().ok()?;
        fs::create_dir(folder.path().join("bits")).ok()?;
        let mut words: Vec<_> = CPP[0].1.split(' ').map(OsString::from).collect();
        words.extend(words!["-xc++-header", "-", "-o", folder.path().join("bits/stdc++.h.gch")]);
        let job = Job::new("#include <bits/stdc++.h>\n", COMPILER_LIMITS, MAX_COMPILER_OUTPUT);
        (run(command(&words), &job, || true).ok()?.ending == Ending::Success)
            .then_some(Self(folder))
    }
}

struct Build {
    /// Where a [`PrecompiledHeader`] is. The compiler passes it over if it does not fit.
    headers: Option<PathBuf>,
    file: PathBuf,
    /// Of a file in another encoding than UTF-8, the ASCII is intact.
    text: String,
    /// Holds all that the compilers write.
    scratch: TempDir,
}

impl Build {
    /// Compiles by the first of `standards` that will do. Errors are those of the usual one.
    fn native(&self, standards: &[Standard]) -> Result<Program, Failure> {
        let stand_in = self.stand_in();
        if let Some(stand_in) = &stand_in {
            fs::write(stand_in, fs::read(&self.file).map_err(Failure::bad_input)?)
                .map_err(Failure::bad_input)?;
        }
        let compile = |&(name, line): &Standard| {
            let binary = self.scratch.path().join(format!("{name}{EXE_SUFFIX}"));
            let mut words: Vec<_> = line.split(' ').map(OsString::from).collect();
            words.insert(1, stand_in.as_ref().unwrap_or(&self.file).into());
            words.extend(toolchain::link_options(&words[0]).iter().map(OsString::from));
            words.extend(
                self.headers
                    .iter()
                    .flat_map(|headers| words!["-I", headers])
                    .filter(|_| name == CPP[0].0),
            );
            let mut compiler = command(&words);
            if stand_in.is_some() {
                // The source's own headers are then found without naming its folder.
                compiler.current_dir(Path::new(".").join(&self.file).with_file_name("")).arg("-I.");
            }
            compiler.arg("-o").arg(&binary);
            self.run(compiler)?;
            let usual = standards[0].0;
            let advice = (name != usual)
                .then(|| Advice::OtherStandard { used: name.to_owned(), usual: usual.to_owned() });
            Ok(Program { sanitizable: Some(words), advice, ..Program::command(words![binary]) })
        };
        match compile(&standards[0]) {
            Err(Failure::Rejected(errors))
                if is_unknown(standards[0], &errors) && standards.len() > 1 =>
            {
                self.native(&standards[1..])
            }
            usual => usual.or_else(|errors| {
                let mut batches = standards[1..].chunks(rayon::current_num_threads());
                let first = |batch: &[_]| batch.par_iter().find_map_first(|it| compile(it).ok());
                batches.find_map(first).ok_or(errors)
            }),
        }
    }

    /// The copy to compile, if MinGW might fail to open the source by its own name.
    fn stand_in(&self) -> Option<PathBuf> {
        let ending = self.file.extension()?;
        let is_needed = cfg!(windows) && !self.file.as_os_str().is_ascii() && ending != "rs";
        is_needed.then(|| self.scratch.path().join("main").with_extension(ending))
    }

    fn python(&self) -> Result<Program, Failure> {
        // A judge gets the text through a browser, so it never sees how the comments were saved.
        let file = if self.is_utf_8() {
            self.file.clone()
        } else {
            self.scratch.path().join(self.copy(&self.text)?)
        };
        let python = self.run(command(&words!["python3", "-c", PYTHON_COMPILER, &file]))?;
        Ok(Program::command(words![&*String::from_utf8_lossy(&python), "-B", file]))
    }

    fn java(&self) -> Result<Program, Failure> {
        let folder = self.scratch.path();
        let copy = Path::new(".").join(self.copy(&java::for_any_file_name(&self.text))?);
        let mut javac = command(&words!["javac"]);
        javac.args(java::COMPILER_OPTIONS).args(words!["-d", ".", copy]).current_dir(folder);
        self.run(javac)?;
        let class = java::main_class(folder).ok_or_else(|| {
            let name = self.file.display();
            Failure::Rejected(format!("{name} has no `public static void main(String[] args)`"))
        })?;
        let mut words = words!["java", "-cp", folder];
        words.extend(java::OPTIONS.into_iter().chain([&*class]).map(OsString::from));
        let advice = class.contains('.').then_some(Advice::JavaPackage);
        Ok(Program { advice, ..Program::command(words) })
    }

    fn is_utf_8(&self) -> bool {
        !self.text.contains(char::REPLACEMENT_CHARACTER)
    }

    /// Writes `text` to a scratch file with the source's name, and gives that name. Letters in an
    /// unknown encoding become `_`, which may stand in a comment, a string or a name.
    fn copy(&self, text: &str) -> Result<&OsStr, Failure> {
        let name = self.file.file_name().unwrap_or_default();
        let text = text.replace(|letter: char| !letter.is_ascii() && !self.is_utf_8(), "_");
        fs::write(self.scratch.path().join(name), text).map_err(Failure::bad_input)?;
        Ok(name)
    }

    /// Runs a compiler and gives its standard output. Its errors are shown as it wrote them.
    fn run(&self, mut compiler: Command) -> Result<Vec<u8>, Failure> {
        // A compiler that is killed cannot remove its temporary files.
        compiler.envs(["TMPDIR", "TMP"].map(|name| (name, self.scratch.path())));
        let run = run(compiler, &Job::new("", COMPILER_LIMITS, MAX_COMPILER_OUTPUT), || true)?;
        let why = match run.ending {
            Ending::Success => return Ok(run.stdout),
            // This is how the Microsoft Store's `python` says that it is only a placeholder.
            Ending::Status(9009) => return Err(not_found("python")),
            Ending::Exceeded(_) => " within a judge's time and memory",
            _ => "",
        };
        let (name, errors) = (self.file.display(), self.messages(&run.stderr));
        let advice = Advice::for_errors(&errors).map_or(String::new(), |advice| {
            format!("\n\nLikely mistake: {advice} To test it as it is, give `-- python2 {name}`.")
        });
        let errors = errors.trim_end();
        Err(Failure::Rejected(format!("{name} does not compile{why}:\n{errors}{advice}")))
    }

    /// What a compiler wrote, as if it had read the user's own file.
    fn messages(&self, bytes: &[u8]) -> String {
        // MinGW quotes the source as it is, and Dev-C++ saves Chinese as GBK.
        let is_gbk = cfg!(windows) && !self.is_utf_8() && str::from_utf8(bytes).is_err();
        let (text, ..) = if is_gbk { encoding_rs::GBK } else { encoding_rs::UTF_8 }.decode(bytes);
        match self.stand_in() {
            Some(copy) => text.replace(&*copy.to_string_lossy(), &self.file.to_string_lossy()),
            None => text.into_owned(),
        }
    }
}
