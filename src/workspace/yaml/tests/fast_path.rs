//! The fast path for numbers gives what the YAML parser gives, or nothing.

use super::super::case::{read_by_fast_path, read_by_parser};
use super::*;

/// Whether the fast path read the text.
fn compare(ty: &str, text: &str) -> bool {
    let interface = interface(&format!("f(a: {ty}) -> int"));
    let Ok(piece) = pieces(text).remove(0) else { return false };
    let Some(cases) = read_by_fast_path(text, &piece, &interface) else { return false };
    assert_eq!(
        ParsedPiece { cases, error: None },
        read_by_parser(text, &piece, &interface, None),
        "{ty}\n{text}"
    );
    true
}

const ROW: &str = "1, -20, 300, 0, 12345678, 123456789, -2147483648";

#[test]
fn the_usual_layouts_take_the_fast_path_into_packed_rows() {
    let words = ROW.replace(',', "");
    for (ty, text) in [
        ("int[]", format!("input:\n  a: [{ROW}]\n")),
        ("ListNode", format!("- input: {{a: [{ROW}]}}\n")),
        ("long[]", format!("[{{\"input\":{{\"a\":[{},123456789012345678]}}}}]", ROW.replace(' ', ""))),
        ("int[][]", format!("input:\n  a:\n    - [{ROW}]\n    - [{ROW}]\n")),
        ("int[][]", format!("input:\n  a: [\n    [{ROW}],\n    [{ROW}]\n  ]\n")),
        ("int[][]", format!("input:\n  a: |\n    {words}\n    {words}\nexpected: 1\n")),
    ] {
        assert!(compare(ty, &text), "{text}");
        let case = read(&format!("f(a: {ty}) -> int"), &text).unwrap().remove(0);
        let list = case.input[0].as_list().unwrap();
        let first = list.get(0).unwrap();
        assert!(ty == "ListNode" || first.as_list().unwrap_or(list).as_ints().is_some(), "{text}");
    }
}

fn number() -> impl Strategy<Value = String> {
    prop_oneof![
        60 => "-?[0-9]{1,9}",
        3 => "-?[0-9]{10,20}|-?214748364[78]",
        1 => "[-+ ]?[0-9]?[-/:a.é, \n#]{0,2}[0-9]?",
    ]
}

fn value() -> impl Strategy<Value = String> {
    let row = |gap: &'static str| prop::collection::vec(number(), 4..6).prop_map(move |row| row.join(gap));
    let list = || prop_oneof![row(", "), row(","), row(" ,\n     ")].prop_map(|row| format!("[{row}]"));
    let rows = prop::collection::vec(prop_oneof![8 => list(), 1 => r"\[\]|\[\[\]\]|7"], 1..4);
    let picture = prop::collection::vec((row(" "), prop_oneof![8 => "\n    ", 1 => "\n{1,2} {0,6}"]), 1..3);
    prop_oneof![
        list(),
        rows.prop_map(|rows| format!("[{}]", rows.join(", "))),
        picture.prop_map(|rows| rows.iter().fold("|".to_owned(), |text, (row, gap)| text + gap + row)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1500, ..ProptestConfig::default() })]

    #[test]
    fn rows_of_mostly_single_digits_are_read_as_the_parser_reads_them(
        cells in prop::collection::vec(prop_oneof![30 => "[0-9]", 2 => "-?[0-9]{1,2}", 1 => "[0-9]?[/:;?@ ,]"], 17..30),
    ) {
        let is_plain = cells.iter().all(|cell| cell.parse::<i32>().is_ok());
        for (ty, text) in [
            ("int[]", format!("input:\n  a: [{}]\n", cells.join(","))),
            ("int[][]", format!("input:\n  a: |\n    {}\n", cells.join(" "))),
        ] {
            prop_assert!(compare(ty, &text) || !is_plain);
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_parser(
        before in prop_oneof![5 => "", 1 => r#"\n {0,4}(- )?|"x: |'x: |x: |x - |\|\n    x: |(> )?# x: |&r "#],
        value in value(),
        after in prop_oneof![5 => "\n", 1 => r#"["'0x#,:\]]?( # x)?(\n {0,5}[0x#]?)?\n?"#],
    ) {
        let text = format!("input:\n  a: {before}{value}{after}");
        for ty in ["int[]", "long[]", "int[][]", "long[][]", "double[]", "string", "string[]", "ListNode", "ListNode[]"] {
            compare(ty, &text);
        }
    }
}
