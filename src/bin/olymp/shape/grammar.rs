//! What a shape is made of: fields that stand in repeated blocks, and what holds of them.

use super::formula::{Comparison, Formula, Variable};
use super::rules::Rule;

pub type FieldId = usize;
pub type BlockId = usize;

/// The whole input, as a block of one row.
pub const TOP: BlockId = 0;
pub const MOST_FIELDS: usize = 48;

#[derive(Clone, Debug)]
pub struct Grammar {
    pub fields: Vec<Field>,
    /// A block comes after its parent.
    pub blocks: Vec<Block>,
    pub comparisons: Vec<Comparison>,
    pub rules: Vec<Rule>,
}

/// One value in each row of a block. Whatever its kind, it is held as an integer.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub block: BlockId,
    pub kind: Kind,
    pub least: Formula,
    pub most: Formula,
    /// The only values allowed, in order; empty if the whole range is.
    pub choices: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Integer,
    /// Held as a whole number of its last place.
    Decimal {
        places: u32,
    },
    /// One byte of a word. A word is a block whose rows are letters.
    Letter,
    /// Held as its index among these words.
    Keyword(Vec<String>),
    /// The number of rows of an open block. The input does not spell it out.
    Length,
    /// Any token, while the learner does not know better.
    Unknown,
}

/// Parts that are repeated together. Each time that it comes up, its rows are one table.
#[derive(Clone, Debug)]
pub struct Block {
    pub parent: BlockId,
    pub count: Count,
    pub parts: Vec<Part>,
    pub fields: Vec<FieldId>,
}

#[derive(Clone, Debug)]
pub enum Count {
    Given(Formula),
    /// Up to the end of the word, the line or the input; the field holds how many that was.
    Open(FieldId),
    /// One row if the field has this value, or else none: what follows a query's tag.
    Tagged(FieldId, i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Field(FieldId),
    Block(BlockId),
    EndOfLine,
}

impl Count {
    pub fn rows(&self, known: &impl Fn(Variable) -> i64) -> i64 {
        match self {
            Self::Given(formula) => formula.value(known),
            Self::Open(length) => known(Variable::Field(*length)),
            Self::Tagged(tag, value) => (known(Variable::Field(*tag)) == *value).into(),
        }
    }

    pub fn grows_with(&self, field: FieldId) -> bool {
        match self {
            Self::Given(formula) => formula.mentions(field),
            Self::Open(length) => *length == field,
            Self::Tagged(..) => false,
        }
    }

    /// The field, if the count is just that.
    pub fn as_field(&self) -> Option<FieldId> {
        match self {
            Self::Given(formula) => formula.as_field(),
            Self::Open(length) => Some(*length),
            Self::Tagged(..) => None,
        }
    }
}

impl Field {
    pub fn new(block: BlockId, kind: Kind) -> Self {
        let (least, most) = (Formula::Number(-i64::MAX), Formula::Number(i64::MAX));
        Self { name: String::new(), block, kind, least, most, choices: vec![] }
    }

    /// Whether a formula may use it.
    pub fn is_whole_number(&self) -> bool {
        matches!(self.kind, Kind::Integer | Kind::Length)
    }

    pub fn set_range(&mut self, least: i64, most: i64) {
        (self.least, self.most) = (Formula::Number(least), Formula::Number(most));
    }

    pub fn set_choices(&mut self, mut choices: Vec<i64>) {
        choices.sort_unstable();
        choices.dedup();
        if let (Some(&least), Some(&most)) = (choices.first(), choices.last()) {
            self.set_range(least, most);
        }
        self.choices = choices;
    }

    pub fn offers(&self, value: i64) -> bool {
        self.choices.is_empty() || self.choices.binary_search(&value).is_ok()
    }
}

impl Grammar {
    pub fn new() -> Self {
        let count = Count::Given(Formula::Number(1));
        let top = Block { parent: TOP, count, parts: vec![], fields: vec![] };
        Self { fields: vec![], blocks: vec![top], comparisons: vec![], rules: vec![] }
    }

    pub fn add_field(&mut self, block: BlockId, kind: Kind) -> FieldId {
        let field = self.fields.len();
        if kind != Kind::Length {
            self.blocks[block].parts.push(Part::Field(field));
        }
        self.blocks[block].fields.push(field);
        self.fields.push(Field::new(block, kind));
        field
    }

    pub fn add_block(&mut self, parent: BlockId, count: Count) -> BlockId {
        let block = self.blocks.len();
        self.blocks[parent].parts.push(Part::Block(block));
        self.blocks.push(Block { parent, count, parts: vec![], fields: vec![] });
        block
    }

    /// A block that is counted by the formula, or is open if there is none.
    pub fn add_repeat(&mut self, parent: BlockId, count: Option<Formula>) -> BlockId {
        let open = || Count::Open(self.add_field(parent, Kind::Length));
        let count = count.map_or_else(open, Count::Given);
        self.add_block(parent, count)
    }

    pub fn end_line(&mut self, block: BlockId) {
        self.blocks[block].parts.push(Part::EndOfLine);
    }

    pub fn parent(&self, block: BlockId) -> BlockId {
        self.blocks[block].parent
    }

    /// Whether `inner` is `outer`, or lies within it.
    pub fn encloses(&self, outer: BlockId, inner: BlockId) -> bool {
        outer == inner || (inner != TOP && self.encloses(outer, self.parent(inner)))
    }

    /// The fields that have one value for a row of the block: its own, and those around it.
    pub fn visible(&self, block: BlockId) -> impl Iterator<Item = FieldId> {
        (0..self.fields.len()).filter(move |&it| self.encloses(self.fields[it].block, block))
    }

    pub fn block_of(&self, variable: Variable) -> BlockId {
        match variable {
            Variable::Field(field) => self.fields[field].block,
            Variable::Row(block) => block,
        }
    }

    /// The outermost block in whose rows all the variables are known.
    pub fn home(&self, variables: &[Variable]) -> BlockId {
        variables.iter().map(|&variable| self.block_of(variable)).max().unwrap_or(TOP)
    }

    /// The field of a block that is a word.
    pub fn letter(&self, block: BlockId) -> Option<FieldId> {
        self.blocks[block]
            .fields
            .first()
            .copied()
            .filter(|&it| self.fields[it].kind == Kind::Letter)
    }

    /// Whether the rows of a block are whole lines.
    pub fn has_lines(&self, block: BlockId) -> bool {
        self.blocks[block].parts.last().is_some_and(|&part| self.ends_line(part))
    }

    pub fn ends_line(&self, part: Part) -> bool {
        match part {
            Part::Field(_) => false,
            Part::Block(block) => self.has_lines(block),
            Part::EndOfLine => true,
        }
    }

    /// Whether each row of a block is a test case of several lines.
    pub fn is_cases(&self, block: BlockId) -> bool {
        let parts = &self.blocks[block].parts;
        let first_end = parts.iter().position(|&part| self.ends_line(part));
        block != TOP && first_end.is_some_and(|at| parts[at..] != [Part::EndOfLine])
    }

    /// The field that holds the count of an open block.
    pub fn length(&self, block: BlockId) -> Option<FieldId> {
        if let Count::Open(length) = self.blocks[block].count { Some(length) } else { None }
    }

    /// Whether the range of some field ends at this one, as `1..N` does at N.
    pub fn is_bound(&self, field: FieldId) -> bool {
        self.fields.iter().any(|other| other.most.mentions(field))
    }

    pub fn is_count(&self, field: FieldId) -> bool {
        self.blocks.iter().any(|block| block.count.grows_with(field))
    }

    pub fn is_tag(&self, field: FieldId) -> bool {
        self.blocks.iter().any(|block| matches!(block.count, Count::Tagged(it, _) if it == field))
    }

    pub fn is_tagged(&self, block: BlockId) -> bool {
        matches!(self.blocks[block].count, Count::Tagged(..))
    }
}
