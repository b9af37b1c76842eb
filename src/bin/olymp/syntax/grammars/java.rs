//! Java.

use super::gnu::{C, LIKE_C};
use crate::syntax::{Grammar, Part, Role::*, Spelling};

pub const JAVA: Grammar = Grammar {
    language: "java",
    roles: &[
        (Function, "method_declaration constructor_declaration lambda_expression"),
        (Block, "block"),
        (If, "if_statement"),
        (Loop, "for_statement enhanced_for_statement while_statement do_statement"),
        (Switch, "switch_expression"),
        (Action, "expression_statement return_statement break_statement continue_statement"),
        (Declaration, "local_variable_declaration field_declaration formal_parameter"),
        (Declarator, "variable_declarator inferred_parameters"),
        (Type, "integral_type floating_point_type boolean_type type_identifier"),
        (Assignment, "assignment_expression"),
        (Increment, "update_expression"),
        (Binary, "binary_expression"),
        (Unary, "unary_expression"),
        (Conditional, "ternary_expression"),
        (Cast, "cast_expression"),
        (Call, "method_invocation"),
        (Index, "array_access"),
        (Member, "field_access"),
        (Parentheses, "parenthesized_expression"),
        (Name, "identifier"),
        (Number, "decimal_integer_literal decimal_floating_point_literal"),
        (Truth, "true false"),
        (Character, "character_literal"),
        (Text, "string_literal"),
        (Opaque, "import_declaration package_declaration modifiers"),
    ],
    parts: &[
        (Part::Condition, "condition"),
        (Part::Body, "body if_statement.consequence"),
        (Part::Else, "if_statement.alternative"),
        (Part::Step, "init update"),
        (Part::Callee, "method_invocation.name"),
        (Part::Argument, "arguments"),
        (Part::Declared, "declarator variable_declarator.name formal_parameter.name"),
        (Part::Declared, "enhanced_for_statement.name"),
        (Part::Value, "variable_declarator.value"),
        (Part::Size, "array_creation_expression.dimensions"),
        (Part::Type, "type"),
        (Part::Label, "field name"),
    ],
    wrappers: "argument_list dimensions_expr",
    number_types: "int long short byte char float double Integer Long",
    spelling: Spelling {
        absolute: "Math.abs($)",
        exits: &["return"],
        print: "System.out.println(\"$\")",
        wider: &[("int", "long"), ("short", "int"), ("byte", "int"), ("float", "double")],
        widened: Some("(long) $"),
        fractional: Some("(double) $"),
        ..LIKE_C
    },
    ..C
};
