//! The bit scan.

use super::{Action, Debruijn, Picture, Reader, of};
use crate::widgets::debruijn::scan::{ScanSheet, Table};

fn sheet(reader: &Reader<Debruijn>) -> ScanSheet {
    reader.picture::<Picture>().scan.clone().unwrap()
}

fn table(constant: &str, scan: &str) -> Table {
    sheet(&of(&format!("sequence={constant}; mode=scan; scan={scan}"))).table.unwrap()
}

#[test]
fn the_entry_that_is_read_holds_the_bit_that_the_processor_finds() {
    let mut rng = super::Rng::with_seed(1);
    for (constant, width, scan) in [
        ("0x17", 8, "lowest"),
        ("0x077CB531", 32, "lowest"),
        ("0x077CB531", 32, "highest-isolated"),
        ("0x07C4ACDD", 32, "highest"),
        ("0x07C4ACDD", 32, "lowest-smeared"),
        ("0x06EB14F9", 32, "highest"),
        ("0x03F79D71B4CB0A89", 64, "lowest"),
        ("0x03F79D71B4CB0A89", 64, "highest"),
    ] {
        for bit in 0..width {
            let noise = rng.u64(..) & u64::MAX >> (64 - width);
            let number = match scan.starts_with("lowest") {
                true => (noise | 1) << bit & u64::MAX >> (64 - width),
                false => (noise | 1 << (width - 1)) >> (width - 1 - bit),
            };
            let given = format!("sequence={constant}; scan={scan}; number={number:#x}");
            let reader = of(&format!("{given}; mode=scan; step=end"));
            let (sheet, result) = (sheet(&reader), reader.result());
            let table = sheet.table.unwrap();
            assert_eq!(table.entries[table.read.unwrap()], [bit], "{given}");
            assert_eq!(sheet.rows.last().unwrap().value, table.read.map(|it| it as u64));
            assert_eq!(result.position, bit.to_string());
            assert_eq!(usize::from_str_radix(&result.window, 2).ok(), table.read);
        }
    }
}

#[test]
fn each_step_brings_its_row() {
    let mut reader = of("sequence=0x17; number=01011000");
    reader.press("Bit scan");
    let values = |it: &Reader<Debruijn>| Vec::from_iter(sheet(it).rows.iter().map(|it| it.value));
    assert_eq!(values(&reader), [Some(0x58), None, Some(0x17), None, None]);
    assert_eq!(values(reader.go(3)), [0x58, 0x08, 0x17, 0xB8, 5].map(Some));
    assert_eq!(sheet(&reader).rows[2].framed, 3..6);
    assert_eq!(reader.go(4).narration(), "Entry 5 of the table holds 3. So the lowest 1 is bit 3.");
    assert!(reader.html().contains("{0, 1, 2, 4, 7, 3, 6, 5}"));
}

#[test]
fn it_says_whether_a_constant_works() {
    for (constant, scan, size, is_good, words) in [
        ("0x077CB531", "lowest", 32, true, "This constant works"),
        ("0x077CB531", "highest", 32, false, "does not work for the highest bit"),
        ("0x077CB531", "highest", 32, false, "It does work if the bit is isolated."),
        ("0x07C4ACDD", "lowest", 32, true, "This constant works"),
        ("0x07C4ACDD", "highest", 32, true, "This constant works"),
        ("0x06EB14F9", "highest", 64, true, "needs a table of 64 entries."),
        ("0x0450FBAF", "lowest", 64, true, "This is not a de Bruijn sequence."),
        ("0x00000000", "lowest", 32, false, "bits 0 and 1 both lead to entry 0."),
    ] {
        let Table { entries, finding, .. } = table(constant, scan);
        assert_eq!((entries.len(), finding.is_good), (size, is_good), "{constant} {scan}");
        assert!(finding.text.to_string().contains(words), "{}", finding.text);
    }
}

#[test]
fn the_number_is_changed_without_losing_the_step() {
    let mut reader = of("sequence=0x17; mode=scan; number=0x80; step=end");
    assert!(reader.send(Action::Flip(7)).remark().starts_with("That is the only 1"));
    assert!(reader.press("← Move bits left").narration().ends_with("is bit 0."));
    assert!(
        reader.press("Move bits right →").send(Action::Flip(2)).narration().ends_with("bit 2.")
    );
    assert!(reader.press("Highest bit").press("Isolated").narration().ends_with("is bit 7."));
    assert_eq!(reader.enter("Number to scan", "12").option("number"), "0xC");
    let refusal = reader.enter("Number to scan", "256").remark();
    assert_eq!(refusal, "The constant has 8 bits, and this number needs 9.");
}

#[test]
fn a_method_gives_a_constant_if_its_size_suits() {
    assert_eq!(of("mode=scan; n=5").option("sequence"), "0x04653ADF");
    for attributes in ["n=2", "n=7", "k=4; n=2", "sequence=0010111"] {
        let error = of(&format!("mode=scan; {attributes}")).error();
        assert!(error.starts_with("mode: A bit scan needs"), "{error}");
    }
}
