//! Linking the game's library without the NDK, and checking that Android will load it.
//!
//! It is linked against empty stubs that carry only the names of the system's libraries. Its
//! undefined symbols are then checked against the list of allowed imports, so changing that list
//! needs no relinking.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use elf::endian::AnyEndian;
use elf::{ElfBytes, abi};

use super::{LIBRARY, MIN_SDK, report};
use crate::shell;

/// The file that lists the allowed imports.
pub const IMPORTS: &str = "imports.txt";

const SYSTEM_LIBRARIES: [&str; 6] = ["aaudio", "android", "c", "dl", "log", "m"];
/// The largest memory page size. Phones that use it cannot load a library aligned for smaller
/// pages.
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
    let facts = Facts::of(&fs::read(library)?).context("the library is no ELF file")?;
    check_layout(&facts)?;
    check_links(&facts, imports, natives)
}

/// What Android's loader looks at in a library.
#[derive(Clone, Debug, Default)]
struct Facts {
    machine: u16,
    /// The least alignment of any segment that is loaded.
    alignment: Option<u64>,
    has_thread_locals: bool,
    relocates_code: bool,
    needed: BTreeSet<String>,
    /// Weak imports are left out: each is null where the system lacks it, and its user checks that.
    imported: Vec<String>,
    exported: Vec<String>,
}

impl Facts {
    fn of(bytes: &[u8]) -> Result<Self> {
        let file = ElfBytes::<AnyEndian>::minimal_parse(bytes)?;
        let segments =
            |kind| file.segments().into_iter().flatten().filter(move |it| it.p_type == kind);
        let mut facts = Self {
            machine: file.ehdr.e_machine,
            alignment: segments(abi::PT_LOAD).map(|segment| segment.p_align).min(),
            has_thread_locals: segments(abi::PT_TLS).next().is_some(),
            ..Self::default()
        };
        let (symbols, names) = file.dynamic_symbol_table()?.context("it has no dynamic symbols")?;
        for entry in file.dynamic()?.into_iter().flatten() {
            match entry.d_tag {
                abi::DT_NEEDED => {
                    _ = facts.needed.insert(names.get(entry.d_val() as usize)?.into())
                }
                abi::DT_TEXTREL => facts.relocates_code = true,
                abi::DT_FLAGS => {
                    facts.relocates_code |= entry.d_val() as i64 & abi::DF_TEXTREL != 0
                }
                _ => {}
            }
        }
        for symbol in symbols.iter().filter(|symbol| symbol.st_bind() == abi::STB_GLOBAL) {
            let name = names.get(symbol.st_name as usize)?.to_owned();
            if symbol.is_undefined() {
                facts.imported.push(name);
            } else if symbol.st_symtype() == abi::STT_FUNC && symbol.st_vis() == abi::STV_DEFAULT {
                facts.exported.push(name);
            }
        }
        Ok(facts)
    }
}

fn check_layout(facts: &Facts) -> Result<()> {
    ensure!(facts.machine == abi::EM_AARCH64, "the library is not for arm64");
    ensure!(facts.alignment >= Some(PAGE), "the library is not aligned for 16 KB pages");
    ensure!(!facts.has_thread_locals, "the library has ELF thread-locals, which need API 29");
    ensure!(!facts.relocates_code, "the library relocates its code, which Android forbids");
    Ok(())
}

fn check_links(facts: &Facts, imports: &str, natives: &[String]) -> Result<()> {
    let Facts { needed, exported, .. } = facts;
    let system = SYSTEM_LIBRARIES.map(file_name).into();
    ensure!(*needed == system, "the library loads {needed:?}, but should load {system:?}");

    for entry in ENTRY_POINTS.into_iter().chain(natives.iter().map(String::as_str)) {
        ensure!(exported.iter().any(|name| name == entry), "the library does not export {entry}");
    }

    let lines = imports.lines().filter(|line| !line.starts_with('#'));
    let allowed: BTreeSet<_> = lines.flat_map(str::split_whitespace).collect();
    let mut imported = facts.imported.clone();
    imported.retain(|name| !allowed.contains(name.as_str()));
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

#[cfg(test)]
mod tests {
    use super::*;

    fn check(facts: &Facts) -> Result<()> {
        check_layout(facts)?;
        check_links(facts, "# Not getrandom\nfree malloc", &["Java_a_B_c".into()])
    }

    #[test]
    fn each_defect_that_android_rejects_is_caught() {
        let good = Facts {
            machine: abi::EM_AARCH64,
            alignment: Some(PAGE),
            needed: SYSTEM_LIBRARIES.map(file_name).into(),
            imported: vec!["malloc".into()],
            exported: ENTRY_POINTS.into_iter().chain(["Java_a_B_c"]).map(Into::into).collect(),
            ..Facts::default()
        };
        check(&good).unwrap();
        let faults: [(fn(&mut Facts), _); 10] = [
            (|it| it.machine = abi::EM_ARM, "arm64"),
            (|it| it.alignment = Some(0x1000), "16 KB"),
            (|it| it.alignment = None, "16 KB"),
            (|it| it.has_thread_locals = true, "thread-locals"),
            (|it| it.relocates_code = true, "relocates"),
            (|it| _ = it.needed.insert("libunwind.so".into()), "libunwind.so"),
            (|it| _ = it.exported.remove(0), "export ANativeActivity_onCreate"),
            (|it| _ = it.exported.remove(1), "export android_main"),
            (|it| _ = it.exported.remove(2), "export Java_a_B_c"),
            (|it| it.imported.push("getrandom".into()), "imports getrandom."),
        ];
        for (spoil, complaint) in faults {
            let mut facts = good.clone();
            spoil(&mut facts);
            let error = check(&facts).expect_err(complaint).to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn the_facts_of_a_real_binary_are_read() {
        let own = Facts::of(&fs::read(std::env::current_exe().unwrap()).unwrap()).unwrap();
        assert!(own.needed.contains("libc.so.6") && own.imported.contains(&"malloc".into()));
        assert!(own.has_thread_locals && !own.relocates_code && own.alignment >= Some(0x1000));
        assert!(Facts::of(b"no library").is_err());
    }
}
