//! Rust.

use super::gnu::{C, LIKE_C};
use crate::syntax::{Grammar, Part, Role::*, Spelling};

pub const RUST: Grammar = Grammar {
    language: "rust",
    roles: &[
        (Function, "function_item closure_expression"),
        (Block, "block"),
        (If, "if_expression"),
        (Loop, "for_expression while_expression loop_expression"),
        (Switch, "match_expression"),
        (Action, "expression_statement"),
        (Declaration, "let_declaration let_condition const_item static_item parameter"),
        (Declarator, "tuple_pattern mut_pattern reference_pattern closure_parameters"),
        (Type, "primitive_type type_identifier"),
        (Assignment, "assignment_expression compound_assignment_expr"),
        (Binary, "binary_expression range_expression"),
        (Unary, "unary_expression reference_expression"),
        (Cast, "type_cast_expression"),
        (Call, "call_expression"),
        (Index, "index_expression"),
        (Member, "field_expression"),
        (Parentheses, "parenthesized_expression"),
        (Name, "identifier field_identifier"),
        (Number, "integer_literal float_literal"),
        (Truth, "boolean_literal"),
        (Character, "char_literal"),
        (Text, "string_literal"),
        (Opaque, "use_declaration attribute_item inner_attribute_item macro_definition"),
    ],
    parts: &[
        (Part::Condition, "condition"),
        (Part::Body, "body consequence"),
        (Part::Else, "if_expression.alternative"),
        (Part::Callee, "function"),
        (Part::Argument, "arguments"),
        (Part::Declared, "pattern const_item.name static_item.name"),
        (Part::Value, "let_declaration.value const_item.value static_item.value"),
        (Part::Size, "length"),
        (Part::Type, "type"),
        (Part::Label, "field name path macro"),
    ],
    wrappers: "else_clause arguments",
    number_types: "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64",
    spelling: Spelling {
        absolute: "($).abs()",
        when: "if $",
        exits: &["return"],
        print: "println!(\"$\")",
        wider: &[("i32", "i64"), ("u32", "i64"), ("u64", "i64"), ("i64", "i128"), ("f32", "f64")],
        widened: None,
        fractional: None,
        ..LIKE_C
    },
    ..C
};
