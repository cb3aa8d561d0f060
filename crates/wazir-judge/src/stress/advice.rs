//! All that `stress` can tell a programmer beyond the verdict.

/// Something that the program's behaviour bears out. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the wording says what each variant and field means")]
pub enum Advice {
    // Mistakes in any of the problems.
    ExtraText,
    NoOutput,
    UsesFiles,
    NoLineBreak {
        after_minus_one: bool,
    },
    OnlyFirstCase,
    LeftOverState,
    VoidMain,
    ExitStatus,
    #[strum(serialize = "python-2")]
    Python2,

    // Mistakes in path.
    SwappedAxes,
    CrossedAxes,
    CellsFromOne,
    FixedWidth {
        width: usize,
    },
    ByteCells,
    Backwards,
    NoSpaces,
    FirstCellMissing,
    LastCellMissing,
    OneCell,
    StartNotCounted,
    StartCountedTwice,
    ExitNotCounted,
    NoVisitedMarks,
    StartNotMarked,
    EndsEarly,
    SomeLinesUnchecked,
    EndsElsewhere,
    MissingDirection {
        direction: wazir::grid::Direction,
    },
    OnlyRightAndDown,
    StaysVisited,
    CountsNotRestored,
    ExitNotUndone,
    StepNotUndone,
    DeadEndsPrinted,

    // Mistakes in knights.
    LimitTooLow {
        found: usize,
        right: usize,
    },
    LimitTooHigh {
        found: usize,
        right: usize,
    },
    NoAnswerBeyondLimit {
        limit: usize,
    },
    EstimateTooHigh,
    OnlyOneMove,
    OneTooHigh,
    OneTooLow,
    AlreadyGoal,
    GoalNotRecognised,
    TransposedBoard,
    SwappedColours,
    MissingJump {
        down: isize,
        right: isize,
    },
    MissingEdge,
    NotShortest,

    // Mistakes in turns.
    OneTurnShort,
    TooFewTurns,
    StepsFromZero,
    LastStepMissing,
    ShortOverflow,

    // Ways to do less work.
    NeverFinishes,
    KeepsRunning,
    NoCountCut,
    NoWallCut,
    NoEstimate,
    NoDeepening,
    TakesBack,
    SearchesForTour,

    UndefinedBehaviour {
        what: String,
        place: Option<String>,
    },

    // Remarks about judges.
    BeyondLuogu,
    LineBreaks,
    ExtraSpaces,
    TrailingSpaces,
    UvaDialect,
    SizeCapped {
        largest: usize,
    },
    JavaPackage,
    OtherStandard {
        used: String,
        usual: String,
    },
}

/// What a piece of advice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// Why an answer is wrong, or the program crashes.
    Mistake,
    /// Why it is slow.
    Speed,
    /// What a sanitizer found.
    Sanitizer,
    /// Why a judge may reject even right answers.
    Warning,
    /// How it was tested.
    Remark,
}

impl Advice {
    /// A name such as `swapped-axes`, which stays the same in every language and release.
    pub fn id(&self) -> &'static str {
        self.into()
    }

    /// What it is about.
    pub fn topic(&self) -> Topic {
        match self {
            Self::NeverFinishes
            | Self::KeepsRunning
            | Self::NoCountCut
            | Self::NoWallCut
            | Self::NoEstimate
            | Self::NoDeepening
            | Self::TakesBack
            | Self::SearchesForTour => Topic::Speed,
            Self::UndefinedBehaviour { .. } => Topic::Sanitizer,
            Self::LineBreaks | Self::ExtraSpaces | Self::TrailingSpaces | Self::JavaPackage => {
                Topic::Warning
            }
            Self::BeyondLuogu
            | Self::UvaDialect
            | Self::SizeCapped { .. }
            | Self::OtherStandard { .. } => Topic::Remark,
            _ => Topic::Mistake,
        }
    }

    /// What explains the `errors` of a compiler or an interpreter, if their own words do not.
    pub fn for_errors(errors: &str) -> Option<Self> {
        const PYTHON_2: [&str; 3] = [
            "Missing parentheses in call to 'print'",
            "name 'raw_input' is not defined",
            "name 'xrange' is not defined",
        ];
        PYTHON_2.iter().any(|words| errors.contains(words)).then_some(Self::Python2)
    }
}
