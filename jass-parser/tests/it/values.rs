//! The checked form: the values of literals, precedence, conversions and statements.

use jass_parser::Mode;
use jass_parser::hir::{Expr, ExprId, Stmt, StmtKind, Unit};

use crate::{add, body, globals, library};

fn show(unit: &Unit, id: ExprId) -> String {
    let list = |head: &str, ids: &[ExprId]| {
        let operands: Vec<_> = ids.iter().map(|&id| show(unit, id)).collect();
        format!("({head} {})", operands.join(" "))
    };
    match &unit[id] {
        Expr::Integer(value) => value.to_string(),
        Expr::Real(value) => format!("{:08x}", value.to_bits()),
        Expr::Boolean(value) => value.to_string(),
        Expr::String(text) => text.escape_ascii().to_string(),
        Expr::ToReal(operand) => list("real", &[*operand]),
        Expr::Unary(op, operand) => list(&format!("{op:?}"), &[*operand]),
        Expr::Binary(op, left, right) => list(&format!("{op:?}"), &[*left, *right]),
        Expr::And(left, right) => list("and", &[*left, *right]),
        Expr::Or(left, right) => list("or", &[*left, *right]),
        Expr::Call(call) => list("call", unit.args(call)),
        other => format!("{other:?}"),
    }
}

fn assert_values(ty: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let unit =
            add(&mut library(), globals(&format!("{ty} x = {text}")), Mode::Game).unit.unwrap();
        assert_eq!(show(&unit, unit.globals[0].init.unwrap()), *expected, "{text}");
    }
}

#[test]
fn integers() {
    assert_values(
        "integer",
        &[
            ("017", "15"),
            ("0X1f", "31"),
            ("$FFFFFFFF", "-1"),
            ("4294967301", "5"),
            ("2147483648", "-2147483648"),
            ("'A'", "65"),
            ("'hfoo'", "1751543663"),
            (r"'\n'", "10"),
            ("'ab\"c'", "1633821283"),
            ("'abé'", "1633796777"),
            ("'éab'", "-1029086878"),
        ],
    );
}

/// The bits are those that MirrorImaged measured in the game, down to `16777217.0`.
#[test]
fn reals() {
    assert_values(
        "real",
        &[
            ("0.1", "3dccccce"),
            ("0.2", "3e4cccce"),
            ("0.3", "3e99999a"),
            ("0.7", "3f333334"),
            ("0.9", "3f666667"),
            ("0.001", "3a83126f"),
            ("1.001", "3f8020c4"),
            ("1.0001", "3f800346"),
            ("1.0000001", "3f800000"),
            ("2.9", "40399999"),
            ("1000000.0625", "49742400"),
            ("3.14159", "40490fcf"),
            ("123456.789", "47f12064"),
            ("0.123456789", "3dfcd6ea"),
            ("0.1000000000", "3f358d48"),
            ("2.500000000000", "bee79b10"),
            ("9999999999.0", "4ea817c7"),
            ("16777217.0", "4b800000"),
            ("0.", "00000000"),
            ("1.", "3f800000"),
            (".5", "3f000000"),
            ("0.25", "3e800000"),
            ("0.125", "3e000000"),
            ("0.0625", "3d800000"),
        ],
    );
}

#[test]
fn strings() {
    assert_values(
        "string",
        &[
            (r#""\b\t\n\f\r\"\\""#, r#"\x08\t\n\x0c\r\"\\"#),
            ("\"a // b\nc\"", r"a // b\nc"),
            ("I2S(1) + \"\"", "(Concat (call 1) )"),
        ],
    );
}

#[test]
fn precedence_and_conversions() {
    assert_values(
        "boolean",
        &[
            ("true or false and false", "(and (or true false) false)"),
            ("not false == true", "(CompareBits(Equal) (Not false) true)"),
            ("true != 1 < 2", "(CompareBits(NotEqual) true (CompareBits(Less) 1 2))"),
            ("1 == 1.", "(CompareReal(Equal) (real 1) 3f800000)"),
        ],
    );
    assert_values(
        "real",
        &[
            ("1 - 2 - 3", "(real (Integer(Subtract) (Integer(Subtract) 1 2) 3))"),
            ("-1 * 2 + 1.", "(Real(Add) (real (Integer(Multiply) (NegateInteger 1) 2)) 3f800000)"),
        ],
    );
}

/// Each statement as its line and its initial, with blocks in brackets.
fn outline(statements: &[Stmt]) -> String {
    let one = |statement: &Stmt| match &statement.kind {
        StmtKind::Loop(body) => format!("{}loop[{}]", statement.line, outline(body)),
        StmtKind::If(arms, otherwise) => (arms.iter())
            .map(|arm| format!("{}if[{}]", arm.line, outline(&arm.body)))
            .chain(otherwise.iter().map(|body| format!("else[{}]", outline(body))))
            .collect(),
        other => format!("{}{:.1}", statement.line, format!("{other:?}")),
    };
    statements.iter().map(one).collect::<Vec<_>>().join(" ")
}

#[test]
fn statements_keep_their_lines_and_debug_is_dropped() {
    let text = body(
        "local string s = \"two\nlines\"\rloop\r\nif true then\nexitwhen true\nelseif false then\n\
         else\nset s = s\nendif\nendloop\ndebug loop\nreturn\nendloop\ndebug call Tick()\ncall Tick()",
    );
    let unit = add(&mut library(), text, Mode::Game).unit.unwrap();
    let main = &unit.functions[0];
    assert_eq!(outline(&main.body), "2L 4loop[5if[6E]7if[]else[9S]] 16C");
    assert_eq!((main.line, main.end_line), (1, 17));
}
