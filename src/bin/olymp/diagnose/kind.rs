//! The kinds of finding, with the names that reports give them.

use serde::{Deserialize, Deserializer, Serialize};

/// Behind this alias, serde does not try to borrow a name from what it reads.
type Name = &'static str;

/// The few names that come from a worker live as long as the command.
fn kept_name<'de, D: Deserializer<'de>>(from: D) -> Result<Name, D::Error> {
    Ok(String::deserialize(from)?.leak())
}

/// What a kind is about. Of two findings on one failure, the earlier family is nearer the cause.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    /// The solution does not get to see the input as it is.
    Input,
    /// A fault that is known by what it does to the output.
    Output,
    /// A fault in the code that may go wrong anywhere later.
    Code,
    /// The place where a run goes wrong.
    Crash,
    Change,
    /// When the answers are wrong, but not why.
    Pattern,
    Limit,
}

macro_rules! kinds {
    ($($family:ident { $($kind:ident $name:literal,)+ })+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
        pub enum Kind {
            $($($kind,)+)+
            /// A known mistake of a built-in task.
            Mistake(#[serde(deserialize_with = "kept_name")] Name),
            /// A compile error that its language knows.
            KnownError(#[serde(deserialize_with = "kept_name")] Name),
        }

        impl Kind {
            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$kind => $name,)+)+
                    Self::Mistake(name) | Self::KnownError(name) => name,
                }
            }

            pub fn family(self) -> Family {
                match self {
                    $($(Self::$kind)|+ => Family::$family,)+
                    Self::Mistake(_) => Family::Output,
                    Self::KnownError(_) => Family::Code,
                }
            }
        }
    };
}

kinds! {
    Input {
        FileName "file-name",
        TestCount "test-count",
        ReadingOrder "reading-order",
        LineLayout "line-layout",
    }
    Output {
        ByteOrderMark "byte-order-mark",
        MissingLineEnds "missing-line-ends",
        FloatOutput "float-output",
        PrintedList "printed-list",
        MisspeltWord "misspelt-word",
        Prompts "prompts",
        SplitOutput "split-output",
        Precision "precision",
        WrongOrder "wrong-order",
        NotAnAnswer "not-an-answer",
        StrayOutput "stray-output",
        NoOutput "no-output",
        MissingAnswers "missing-answers",
    }
    Code {
        CompileError "compile-error",
        Uninitialised "uninitialised",
        NoReturn "no-return",
        NoAddress "no-address",
        Format "format",
        Comparison "comparison",
        MixedStreams "mixed-streams",
        BoxedComparison "boxed-comparison",
    }
    Crash {
        OutOfBounds "out-of-bounds",
        OutOfRange "out-of-range",
        EmptyContainer "empty-container",
        BadAddress "bad-address",
        FreedMemory "freed-memory",
        BadSize "bad-size",
        Overflow "overflow",
        DivisionByZero "division-by-zero",
        StackOverflow "stack-overflow",
        UnsortedSearch "unsorted-search",
        EndOfInput "end-of-input",
        BadNumber "bad-number",
        MissingKey "missing-key",
        UnknownName "unknown-name",
        WrongType "wrong-type",
        ExitCode "exit-code",
        Crash "crash",
    }
    Change {
        SmallChange "small-change",
    }
    Pattern {
        CarryOver "carry-over",
        SpecialCase "special-case",
        ConstantError "constant-error",
        FailingBranch "failing-branch",
        Unrepeatable "unrepeatable",
    }
    Limit {
        EndlessLoop "endless-loop",
        GrowsWithValues "grows-with-values",
        Waiting "waiting",
        CopiedArgument "copied-argument",
        Debugging "debugging",
        Flush "flush",
        SlowInput "slow-input",
        TooSlow "too-slow",
        HugeRequest "huge-request",
        LargeArrays "large-arrays",
        GrowingMemory "growing-memory",
    }
}
