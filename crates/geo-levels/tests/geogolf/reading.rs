//! Codes: what is read, what is rejected, and what is written back.

use geo_levels::geogolf::{DecodeError, Level, MAX_CODE_CHARS};
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::Verdict;

use super::{DEMO, at, decode, demo_with, encode, level_of, samples};

#[test]
fn the_demo_has_its_known_id_and_proof() {
    let level = decode(DEMO).unwrap();
    assert_eq!(level.id(), "spol-25da868d");
    let proof = level.proof();
    assert_eq!((proof.verdict, proof.holed_start, proof.holed_solution), (Verdict::Accepted, 3, 8));

    let puzzle = level.puzzle();
    assert_eq!((&*puzzle.name, puzzle.tee, puzzle.cup), ("Demo", at(-0.4, -0.2), at(0.3, 0.1)));
    assert_eq!(
        puzzle.piece(0).free,
        [HandleKind::Focus1, HandleKind::Focus2, HandleKind::End2, HandleKind::End1]
    );
}

#[test]
fn samples_are_written_as_geogolf_wrote_them() {
    samples().for_each(|(level, row)| assert_eq!(level.code(), row[1], "{}", row[0]));
}

#[test]
fn other_spellings_are_the_same_level() {
    let demo = decode(DEMO);
    for entries in [
        r#""v":1.0"#,
        r#""v":2,"\u0076":1"#,
        r#" "b" : [ -4e-1 , -0.20000 ] "#,
        r#""t":"\ufeff D\u0000e\n\u007fmo\u3000""#,
        r#""new":{"a":[true,false,null,1e999,{}],"b":"\/\ud800"}"#,
    ] {
        assert_eq!(demo_with(entries), demo, "{entries}");
    }
    assert_eq!(decode(&format!("\u{FEFF}\r\n{DEMO}\t")), demo);
    for tail in ["==", ").", "%41", "é", " and more"] {
        assert_eq!(Level::decode(&(encode(DEMO) + tail)), demo, "{tail}");
    }
    // A last space is "IA"; "IP" differs only in the spare bits.
    let whole_groups = encode(format!("{DEMO:300}"));
    assert_eq!(Level::decode(&(whole_groups + "IP")), demo);
}

#[test]
fn numbers_and_titles_are_written_as_javascript_would() {
    for (from, read, written) in [
        ("1.5708", "-0.0", "0"),
        ("1.5708", "1e-4", "0.0001"),
        ("1.5708", "1e20", "100000000000000000000"),
        ("1.5708", "-2.5E22", "-2.5e+22"),
        ("Demo", r#"\uD800 \"\\\/\u017c"#, r#"\ud800 \"\\/ż"#),
        ("Demo", r"\ud83c\u0001\udfcc", "🏌"),
    ] {
        let level = decode(&DEMO.replace(from, read)).unwrap();
        assert_eq!(level.code(), encode(DEMO.replace(from, written)), "{read}");
    }
}

#[test]
fn a_title_is_made_safe_to_show() {
    let longest = "🏌".repeat(40);
    for (title, name) in [
        (r"a\u202eb\u0085", "a b"),
        (r"a\udc00", "a\u{FFFD}"),
        (r"\u200b", "GeoGolf"),
        (r"\u0085", "GeoGolf"),
        (&longest, &longest),
    ] {
        assert_eq!(decode(&DEMO.replace("Demo", title)).unwrap().puzzle().name, name);
    }
}

#[test]
fn a_code_that_holds_no_json_object_is_refused() {
    assert_eq!(Level::decode(".eyJ2"), Err(DecodeError::Empty));
    assert_eq!(Level::decode("eyJ2I"), Err(DecodeError::NotBase64));
    assert_eq!(Level::decode(&encode([b'"', 0xED, 0xA0, 0x80, b'"'])), Err(DecodeError::NotText));
    assert_eq!(Level::decode(&"A".repeat(MAX_CODE_CHARS + 1)), Err(DecodeError::TooLong));
    assert_eq!(decode(&format!("{DEMO:0$}", MAX_CODE_CHARS / 4 * 3)), decode(DEMO));
    for broken in ["[".repeat(40_000), format!("{DEMO}x"), format!("\u{FEFF}\u{FEFF}{DEMO}")] {
        assert!(matches!(decode(&broken), Err(DecodeError::NotJson(_))));
    }
    let numbers = ["01", "1.", ".5", "+1", "1e", "-", "NaN"];
    let others = ["[1,]", "[,1]", "[1 2]", "{1:2}", "1,", "\"\n\"", r#""\x""#, r#""\u+123""#];
    for value in numbers.into_iter().chain(others) {
        let error = demo_with(&format!(r#""new":{value}"#));
        assert!(matches!(error, Err(DecodeError::NotJson(_))), "{value}: {error:?}");
    }
    for key in ["v", "t", "b", "h", "s", "p", "o"] {
        let without = DEMO.replace(&format!(r#""{key}":"#), r#""other":"#);
        assert_eq!(decode(&without), Err(DecodeError::Missing(key)));
    }
}

#[test]
fn a_broken_rule_is_named_with_its_place() {
    const FLAT: &str = r#"["o",0,0,1,0]"#;
    const CIRCLE: &str = r#"["e",0,0,0,0,1]"#;
    let refused = |entry: &str, start: &str| {
        let message = demo_with(entry).expect_err(entry).to_string();
        assert!(message.starts_with(start), "{entry}: {message}");
    };
    refused(r#""v":"1""#, "`v` must be 1");
    refused(r#""v":2"#, "`v` must be 1");
    refused(r#""t":" \t ""#, "`t` must be a title");
    refused(&format!(r#""t":"{}""#, "a".repeat(41)), "`t` must be a title");
    refused(r#""b":[0,0,0]"#, "`b` must be a point");
    refused(r#""b":[0,0.12345]"#, "`b[1]` must be a number");
    refused(r#""h":[1.0001,0]"#, "`h` must be on the board");
    refused(r#""s":[1e999]"#, "`s[0]` must be a number");
    refused(r#""s":1"#, "`s` must be 0,");
    refused(r#""s":[0,0]"#, "`s` must be a fan");
    refused(r#""s":[0,6.2832]"#, "`s` must be a fan");
    refused(r#""p":[]"#, "`p` must be a list of 1 to 3");
    let four = vec![format!("[{FLAT},{FLAT},[]]"); 4].join(",");
    refused(&format!(r#""p":[{four}]"#), "`p` must be a list of 1 to 3");
    refused(&format!(r#""o":[{}]"#, [FLAT; 9].join(",")), "`o` must be a list of at most 8");
    for (piece, start) in [
        (format!("{FLAT},{FLAT}"), "`p[0]` must be a start"),
        (format!(r#"{CIRCLE},["e",0,0,0,0,1,0,1],[]"#), "`p[0][1]` must be the same kind"),
        (format!(r#"{CIRCLE},{CIRCLE},["koniec"]"#), "`p[0][2][0]` must be a handle"),
        (format!(r#"{FLAT},{FLAT},["srodek","srodek"]"#), "`p[0][2][1]` must be listed only once"),
    ] {
        refused(&format!(r#""p":[[{piece}]]"#), start);
    }
    for (shape, expected) in [
        (r#""x",0,0,1,0"#, "a segment, ellipse"),
        (r#""e",0,0,0,0,1,0"#, "a segment, ellipse"),
        (r#""o",0,0,0,1.5"#, "on the board"),
        (r#""o",0,0,0.1989,0"#, "a segment at least"),
        (r#""e",0,0,1,0,0.5"#, "an ellipse"),
        (r#""e",0,0,1,0,10.0001"#, "an ellipse"),
        (r#""e",0,0,0,0,1,0,0.0499"#, "an arc"),
        (r#""e",0,0,0,0,10,0,62.7815"#, "an arc"),
        (r#""p",0,0,0.0004,0"#, "a parabola"),
        (r#""h",0,0,1,0,0.5"#, "a hyperbola"),
        (r#""h",0,0,1,0,0"#, "a hyperbola"),
    ] {
        refused(&format!(r#""o":[[{shape}]]"#), &format!("`o[0]` must be {expected}"));
    }
}

#[test]
fn values_at_their_limits_are_read() {
    assert!(demo_with(r#""s":[0,6.2831],"b":[-1,1]"#).is_ok());
    // The polygon round this circle is 62.83146 long, and the circle itself 62.83185.
    for shape in [r#"["e",0,0,0,0,10,0,62.7814]"#, r#"["o",0,0,0.199,0]"#, r#"["p",0,0,0.0005,0]"#]
    {
        let level = level_of(shape, "");
        assert!(level.allows(&level.puzzle().start()), "{shape}");
    }
}
