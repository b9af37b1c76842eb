//! The languages of the texts, with the words for the parts that are made from the code.

use crate::speech::Locale;

pub struct Language {
    pub code: &'static str,
    /// In English, in lower case.
    pub name: &'static str,
    pub(super) words: Words,
}

pub(super) struct Words {
    pub time: &'static str,
    pub memory: &'static str,
    pub input_and_output: &'static str,
    pub standard: &'static str,
    pub and: &'static str,
    pub decimal_mark: &'static str,
    /// Marks a limit that the original judge does not give.
    pub ours: &'static str,
    /// Marks what differs from the original judge.
    pub our_change: &'static str,
    pub input: &'static str,
    pub output: &'static str,
    pub subtasks: &'static str,
    pub what_a_subtask_is: &'static str,
    pub subtasks_are_ours: &'static str,
    pub subtasks_are_official: &'static str,
    /// Short where the full word would change with the number.
    pub points: &'static str,
}

impl Language {
    /// That of the messages which go with a text in this language.
    pub fn locale(&self) -> Locale {
        Locale::named(self.code).unwrap_or(Locale::En)
    }

    pub const ENGLISH: Self = Self {
        code: "en",
        name: "english",
        words: Words {
            time: "Time",
            memory: "Memory",
            input_and_output: "Input and output",
            standard: "standard",
            and: "and",
            decimal_mark: ".",
            ours: "ours",
            our_change: "our change",
            input: "Input",
            output: "Output",
            subtasks: "Subtasks",
            what_a_subtask_is: "A subtask is a group of tests. Pass them all to earn its points.",
            subtasks_are_ours: "The original gives no subtasks; these are ours.",
            subtasks_are_official: "These are the contest's own subtasks.",
            points: "points",
        },
    };

    pub const POLISH: Self = Self {
        code: "pl",
        name: "polish",
        words: Words {
            time: "Czas",
            memory: "Pamięć",
            input_and_output: "Wejście i wyjście",
            standard: "standardowe",
            and: "i",
            decimal_mark: ",",
            ours: "nasz limit",
            our_change: "nasza zmiana",
            input: "Wejście",
            output: "Wyjście",
            subtasks: "Podzadania",
            what_a_subtask_is: "Podzadanie to grupa testów. Punkty dostajesz za zaliczenie całej grupy.",
            subtasks_are_ours: "Oryginał nie podaje podzadań; te są nasze.",
            subtasks_are_official: "To oficjalne podzadania z zawodów.",
            points: "pkt",
        },
    };

    pub const LITHUANIAN: Self = Self {
        code: "lt",
        name: "lithuanian",
        words: Words {
            time: "Laikas",
            memory: "Atmintis",
            input_and_output: "Įvestis ir išvestis",
            standard: "standartinės",
            and: "ir",
            decimal_mark: ",",
            ours: "mūsų riba",
            our_change: "mūsų pakeitimas",
            input: "Įvestis",
            output: "Išvestis",
            subtasks: "Dalinės užduotys",
            what_a_subtask_is: "Dalinė užduotis yra testų grupė. Taškai skiriami įveikus visus jos testus.",
            subtasks_are_ours: "Originale dalinių užduočių nėra; šios yra mūsų.",
            subtasks_are_official: "Tai oficialios varžybų dalinės užduotys.",
            points: "tšk.",
        },
    };
}
