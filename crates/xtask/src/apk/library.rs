//! Linking the game's library without the NDK, and checking that Android will load it.
//!
//! The link is against empty stubs that carry only the names of the system's libraries. What it
//! leaves undefined is then held against the list of allowed imports, so a change to that list
//! costs no second link.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{LIBRARY, MIN_SDK, report};
use crate::shell;

/// The file that lists the allowed imports.
pub const IMPORTS: &str = "imports.txt";

const SYSTEM_LIBRARIES: [&str; 6] = ["aaudio", "android", "c", "dl", "log", "m"];
/// Phones with pages of this size load no library that is laid out for smaller ones.
const PAGE: u64 = 16 << 10;
const ENTRY_POINTS: [&str; 2] = ["ANativeActivity_onCreate", "android_main"];

/// Makes the stubs in `folder`, and returns rustc's arguments for linking against them.
pub fn prepare_link(folder: &Path) -> Result<Vec<String>> {
    fs::create_dir_all(folder)?;
    // std asks for this archive, but the game defines the little that it would take from it.
    let empty = folder.join("libunwind.a");
    fs::write(&empty, "!<arch>\n")?;
    let rustlib = shell::output("rustc --print target-libdir").context("cannot run rustc")?;
    let lld = Path::new(&rustlib).with_file_name("bin").join("rust-lld");
    for name in SYSTEM_LIBRARIES.map(file_name) {
        let mut stub = Command::new(&lld);
        stub.args(["-flavor", "gnu", "-m", "aarch64linux", "-shared", "-soname", &name, "-o"]);
        report(stub.arg(folder.join(&name)).arg(&empty))?;
    }

    let libraries = SYSTEM_LIBRARIES.map(|name| format!("-l{name}")).join(" ");
    Ok(vec![
        "-Clinker=rust-lld".into(),
        "-Clinker-flavor=ld.lld".into(),
        format!("-Lnative={}", folder.display()),
        format!(
            "-Clink-args=-soname={LIBRARY} -zmax-page-size={PAGE} -zcommon-page-size={PAGE} \
             --pack-dyn-relocs=android --no-as-needed {libraries}"
        ),
    ])
}

/// Checks the library against the text of [`IMPORTS`] and the activity's native methods.
pub fn check(library: &Path, imports: &str, natives: &[String]) -> Result<()> {
    let mut readelf =
        shell::command("readelf --wide --file-header --segments --dynamic --dyn-syms");
    let elf = report(readelf.arg(library))?;
    check_layout(&elf)?;
    check_links(&elf, imports, natives)
}

fn check_layout(elf: &str) -> Result<()> {
    ensure!(rows(elf).any(|row| row == ["Machine:", "AArch64"]), "the library is not for arm64");
    let segments = |kind| rows(elf).filter(move |row| row.first() == Some(&kind));
    let alignment = |row: Vec<&str>| u64::from_str_radix(row.last()?.strip_prefix("0x")?, 16).ok();
    let least = segments("LOAD").map(alignment).min().flatten();
    ensure!(least >= Some(PAGE), "the library is not aligned for 16 KB pages");
    ensure!(segments("TLS").count() == 0, "the library has ELF thread-locals, which need API 29");
    ensure!(!elf.contains("TEXTREL"), "the library relocates its code, which Android forbids");
    Ok(())
}

fn check_links(elf: &str, imports: &str, natives: &[String]) -> Result<()> {
    let (mut needed, mut imported, mut exported) = (BTreeSet::new(), Vec::new(), Vec::new());
    for row in rows(elf) {
        // A weak import is null where the system lacks it, and its user checks for that.
        match row[..] {
            [_, "(NEEDED)", .., name] => {
                _ = needed.insert(name.trim_matches(['[', ']']).to_owned())
            }
            [_, _, _, _, "GLOBAL", _, "UND", name] => imported.push(name),
            [_, _, _, "FUNC", "GLOBAL", "DEFAULT", _, name] => exported.push(name),
            _ => {}
        }
    }
    let system = SYSTEM_LIBRARIES.map(file_name).into();
    ensure!(needed == system, "the library loads {needed:?}, but should load {system:?}");

    for entry in ENTRY_POINTS.into_iter().chain(natives.iter().map(String::as_str)) {
        ensure!(exported.contains(&entry), "the library does not export {entry}");
    }

    let lines = imports.lines().filter(|line| !line.starts_with('#'));
    let allowed: BTreeSet<_> = lines.flat_map(str::split_whitespace).collect();
    imported.retain(|name| !allowed.contains(name));
    imported.sort_unstable();
    ensure!(
        imported.is_empty(),
        "the library imports {}.\nAdd to android/{IMPORTS} only those that exist at API {MIN_SDK}: \
         with any other, the game would not start on some phones",
        imported.join(" ")
    );
    Ok(())
}

fn file_name(library: &str) -> String {
    format!("lib{library}.so")
}

fn rows(report: &str) -> impl Iterator<Item = Vec<&str>> {
    report.lines().map(|line| line.split_whitespace().collect())
}

#[cfg(test)]
mod tests {
    use super::super::assert_catches;
    use super::*;

    const ELF: &str = "
  Machine:                           AArch64
  LOAD           0x000000 0x0000000000000000 0x0000000000000000 0x01c2f4 0x01c2f4 R   0x4000
  LOAD           0x01c2f4 0x00000000000202f4 0x00000000000202f4 0x03a1cc 0x03a1cc R E 0x4000
  GNU_STACK      0x000000 0x0000000000000000 0x0000000000000000 0x000000 0x000000 RW  0
 0x0000000000000001 (NEEDED)             Shared library: [libaaudio.so]
 0x0000000000000001 (NEEDED)             Shared library: [libandroid.so]
 0x0000000000000001 (NEEDED)             Shared library: [libc.so]
 0x0000000000000001 (NEEDED)             Shared library: [libdl.so]
 0x0000000000000001 (NEEDED)             Shared library: [liblog.so]
 0x0000000000000001 (NEEDED)             Shared library: [libm.so]
 0x000000000000001e (FLAGS)              BIND_NOW
     0: 0000000000000000     0 NOTYPE  LOCAL  DEFAULT  UND
     1: 0000000000000000     0 NOTYPE  GLOBAL DEFAULT  UND malloc
     2: 0000000000000000     0 NOTYPE  WEAK   DEFAULT  UND getrandom
     3: 0000000000020300   812 FUNC    GLOBAL DEFAULT   11 ANativeActivity_onCreate
     4: 0000000000020700   120 FUNC    GLOBAL DEFAULT   11 android_main
     5: 0000000000020800    16 FUNC    GLOBAL DEFAULT   11 Java_a_B_c
";

    #[test]
    fn a_layout_that_android_refuses_is_caught() {
        let faults = [
            ["AArch64", "ARM", "arm64"],
            ["R E 0x4000", "R E 0x1000", "16 KB"],
            ["LOAD", "NOTE", "16 KB"],
            ["GNU_STACK", "TLS", "thread-locals"],
            ["BIND_NOW", "TEXTREL BIND_NOW", "relocates"],
        ];
        assert_catches(check_layout, ELF, &faults);
    }

    #[test]
    fn a_missing_entry_point_or_a_new_import_is_caught() {
        let faults = [
            ["libaaudio", "libunwind", "libunwind.so"],
            ["ANativeActivity", "GameActivity", "export ANativeActivity_onCreate"],
            ["11 android_main", "UND android_main", "export android_main"],
            ["Java_a_B_c", "Java_a_B_d", "export Java_a_B_c"],
            ["malloc", "_Unwind_GetIP", "imports _Unwind_GetIP."],
            ["WEAK", "GLOBAL", "imports getrandom."],
        ];
        let imports = "# Not getrandom\nfree malloc";
        assert_catches(|elf| check_links(elf, imports, &["Java_a_B_c".into()]), ELF, &faults);
    }
}
