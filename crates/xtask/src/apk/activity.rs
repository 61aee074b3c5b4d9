//! Checking the Java side. A misspelt method would fail only on a phone. So the Rust code takes
//! every method from one table, and this checks that the smali keeps to that table and that the
//! table matches Android.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use android_java::members;
use anyhow::{Context, Result, ensure};

use super::report;
use crate::shell;

/// The activity's source.
pub const FILE: &str = "MainActivity.smali";

/// Where Debian's `android-sdk-platform-*` packages put the SDK.
const DEBIAN_SDK: &str = "/usr/lib/android-sdk";

/// What the activity's smali declares and calls.
pub struct Activity {
    /// Its name, with slashes.
    pub class: String,
    interfaces: Vec<String>,
    methods: Vec<Declaration>,
    /// Each is written as `Lclass;->name(parameters)result`.
    calls: Vec<String>,
}

struct Declaration {
    /// Written as `name(parameters)result`.
    method: String,
    is_native: bool,
    is_override: bool,
}

impl Activity {
    pub fn parse(smali: &str) -> Result<Self> {
        let (mut class, mut methods, mut calls) = (None, Vec::new(), Vec::new());
        let mut interfaces = Vec::new();
        let bare = |name: &str| Some(name.strip_prefix('L')?.strip_suffix(';')?.to_owned());
        for line in smali.lines() {
            match &line.split_whitespace().collect::<Vec<_>>()[..] {
                [".class", .., name] => class = bare(name),
                [".implements", name] => interfaces.extend(bare(name)),
                [".method", flags @ .., method] => methods.push(Declaration {
                    method: method.to_string(),
                    is_native: flags.contains(&"native"),
                    is_override: !flags.contains(&"private") && !flags.contains(&"constructor"),
                }),
                [op, .., method] if op.starts_with("invoke-") => calls.push(method.to_string()),
                _ => {}
            }
        }
        let class = class.with_context(|| format!("{FILE} declares no class"))?;
        Ok(Self { class, interfaces, methods, calls })
    }

    /// The names under which Java looks for the native methods.
    pub fn native_symbols(&self) -> Vec<String> {
        let natives = self.methods.iter().filter(|it| it.is_native);
        let names = natives.filter_map(|it| it.method.split('(').next());
        let mangle = |name| format!("{}/{name}", self.class).replace('_', "_1").replace('/', "_");
        names.map(|name| format!("Java_{}", mangle(name))).collect()
    }

    /// Checks that it calls and overrides only what is in the table, and fulfils its interfaces.
    pub fn check(&self) -> Result<()> {
        let table = members::ALL.iter().map(|it| (it.class, [it.name, it.signature].concat()));
        for Declaration { method, .. } in self.methods.iter().filter(|it| it.is_override) {
            let is_inherited = |(class, it): (&str, _)| {
                (class.ends_with("Activity") || self.implements(class)) && it == *method
            };
            ensure!(table.clone().any(is_inherited), "{FILE} overrides the unlisted {method}");
        }
        for interface in &self.interfaces {
            let is_defined = |method: &str| self.methods.iter().any(|it| it.method == method);
            let mut owed = table.clone().filter(|(class, _)| class == interface).peekable();
            let is_fulfilled = owed.peek().is_some() && owed.all(|(_, it)| is_defined(&it));
            ensure!(is_fulfilled, "{FILE} does not fulfil {interface}");
        }
        let own = self.methods.iter().map(|it| (self.class.as_str(), it.method.clone()));
        let known: Vec<_> =
            table.chain(own).map(|(class, it)| format!("L{class};->{it}")).collect();
        for call in &self.calls {
            ensure!(known.contains(call), "{FILE} calls the unlisted {call}");
        }
        Ok(())
    }

    fn implements(&self, interface: &str) -> bool {
        self.interfaces.iter().any(|it| it == interface)
    }
}

/// Checks the table against the oldest `android.jar` that is installed, if there is one.
pub fn check_against_platform() -> Result<()> {
    let Some(jar) = oldest_platform() else {
        eprintln!("note: ANDROID_HOME has no platform, so the Java methods are not looked up");
        return Ok(());
    };
    // Pass URLs: given only names, javap would take the `java.*` classes from the JDK.
    let classes: BTreeSet<_> = members::ALL.iter().map(|method| method.class).collect();
    let urls = classes.iter().map(|class| format!("jar:file:{}!/{class}.class", jar.display()));
    check_declared(members::ALL, &report(shell::command("javap -protected -s").args(urls))?)?;
    eprintln!("All {} Java methods are in {}", members::ALL.len(), jar.display());
    Ok(())
}

fn oldest_platform() -> Option<PathBuf> {
    let sdk = env::var_os("ANDROID_HOME").unwrap_or(DEBIAN_SDK.into());
    let platforms = Path::new(&sdk).join("platforms").read_dir().ok()?.flatten();
    platforms.map(|it| it.path().join("android.jar")).filter(|jar| jar.is_file()).min()
}

/// `javap` prints a class's heading, then each member with its descriptor on the next line.
fn check_declared(methods: &[members::Method], javap: &str) -> Result<()> {
    for members::Method { class, name, signature, .. } in methods {
        let dotted = class.replace('/', ".");
        let is_heading = |line: &&str| {
            let mut words =
                line.split(' ').skip_while(|word| !["class", "interface"].contains(word));
            words.nth(1) == Some(&dotted)
        };
        let body = javap.lines().skip_while(|line| !is_heading(line)).take_while(|it| *it != "}");
        let declaration = format!(" {}(", if *name == "<init>" { &dotted } else { *name });
        let is_declared = body.clone().zip(body.skip(1)).any(|(member, descriptor)| {
            member.contains(&declaration)
                && descriptor.trim().strip_prefix("descriptor: ") == Some(signature)
        });
        ensure!(is_declared, "Android's {dotted} has no {name}{signature}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::assert_catches;
    use super::*;

    const SMALI: &str = include_str!("../../../../android/MainActivity.smali");

    #[test]
    fn smali_that_strays_from_the_table_is_caught() {
        let faults = [
            [".class", "#", "no class"],
            ["onDestroy()V", "onDestroy()Z", "overrides the unlisted onDestroy()Z"],
            [".implements", "#", "overrides the unlisted onCancel"],
            [".method public native onClick", "#", "does not fulfil"],
            ["loadLibrary", "loadLib", "calls the unlisted Ljava/lang/System;->loadLib("],
            ["->onLaidOut", "->onLayout", "calls the unlisted"],
        ];
        assert_catches(|smali| Activity::parse(smali)?.check(), SMALI, &faults);
    }

    #[test]
    fn every_method_exists_on_the_oldest_android_that_the_game_installs_on() {
        for method in members::ALL {
            assert!((1..=super::super::MIN_SDK).contains(&method.since), "{method:?}");
        }
    }

    #[test]
    fn native_methods_get_their_jni_names() {
        let smali = ".class La/B;\n.method private native c_d(I)V\n.method private e()V";
        assert_eq!(Activity::parse(smali).unwrap().native_symbols(), ["Java_a_B_c_1d"]);
    }

    #[test]
    fn a_method_that_android_lacks_is_caught() {
        let javap = "\
public class android.app.NativeActivity extends android.app.Activity {
  public android.app.NativeActivity();
    descriptor: ()V
}
public class android.app.Activity extends android.view.ContextThemeWrapper {
  public boolean moveTaskToBack(boolean);
    descriptor: (Z)Z
}";
        let faults = [
            ["(Z)Z", "(Z)V", "no moveTaskToBack(Z)Z"],
            ["moveTaskToBack", "removeTaskToBack", "no moveTaskToBack"],
            ["class android.app.Activity", "class android.app.Service", "no moveTaskToBack"],
            ["()V", "(I)V", "no <init>()V"],
        ];
        let methods = [members::NEW_NATIVE_ACTIVITY, members::MOVE_TASK_TO_BACK];
        assert_catches(|javap| check_declared(&methods, javap), javap, &faults);
    }
}
