//! The vocabulary, and the form of a language's table.

/// What a node is.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Role {
    Function,
    /// Statements in a row.
    Block,
    If,
    Loop,
    Switch,
    /// A statement that holds no other, such as an assignment, a call or a `return`.
    Action,
    /// Of variables, constants or parameters.
    Declaration,
    /// What stands around a declared name: its brackets, its starting value, or a tuple of names.
    Declarator,
    Type,
    /// Its children are the target, the sign and the value.
    Assignment,
    /// `++` or `--`.
    Increment,
    /// Its children are operands and signs in turn.
    Binary,
    Unary,
    /// `a ? b : c`.
    Conditional,
    Cast,
    Call,
    /// Its first operand is the array, and the others are indices.
    Index,
    /// A field or method of an object.
    Member,
    Parentheses,
    Name,
    Number,
    Truth,
    Character,
    Text,
    /// Imports and the like, whose insides are left out.
    Opaque,
    /// A keyword or a sign.
    Token,
    Other,
}

/// What a node is to its parent.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Part {
    Condition,
    /// Of a function or a loop, or what an `if` does when its condition holds.
    Body,
    Else,
    /// How a counting loop starts, or goes on.
    Step,
    Callee,
    Argument,
    /// The name of a new variable, or a declarator around it.
    Declared,
    /// What a variable starts as.
    Value,
    /// Of an array.
    Size,
    Type,
    /// A name that is no variable: that of a function, a field or a class.
    Label,
}

/// Each list is of tree-sitter's own names, with spaces between them.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Grammar {
    /// The language's id.
    pub language: &'static str,
    pub roles: &'static [(Role, &'static str)],
    /// A field as `kind.field` or, for all other kinds, as `field`.
    pub parts: &'static [(Part, &'static str)],
    /// Kinds that are left out of the tree. Their children take their place, and their part.
    pub wrappers: &'static str,
    /// The types of plain numbers, or a word of each.
    pub number_types: &'static str,
    pub ignores_case: bool,
    /// Whether a variable lives to the end of its function, and not only of its block.
    pub has_function_scope: bool,
    pub spelling: Spelling,
}

/// How new code is written. In a template, `$` stands for the code that is put in.
pub struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub equal: &'static str,
    pub unequal: &'static str,
    pub assign: &'static str,
    /// Of whole numbers.
    pub divide: &'static str,
    pub remainder: &'static str,
    pub absolute: &'static str,
    /// A comparison as an operand of `and` or `or`.
    pub clause: &'static str,
    /// What ends a statement. If it is empty, semicolons only stand between statements.
    pub end: &'static str,
    /// The head of an `if`.
    pub when: &'static str,
    /// Nothing where indentation makes the blocks.
    pub block: Option<&'static str>,
    /// The statement that does nothing.
    pub nothing: &'static str,
    /// Statements that leave a function.
    pub exits: &'static [&'static str],
    /// Prints a word on a line of its own.
    pub print: &'static str,
    /// Types of numbers, each with one that holds more.
    pub wider: &'static [(&'static str, &'static str)],
    /// Makes a number one of 64 bits.
    pub widened: Option<&'static str>,
    /// Makes a number one with a fraction.
    pub fractional: Option<&'static str>,
}

pub(super) fn lists(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|it| it == word)
}
