//! Deciding what to install and how. Nothing here touches the machine.

use std::collections::BTreeSet;

use super::needs::{Need, Probe, RUST_SRC, Source};

const RUST_SRC_WITHOUT_RUSTUP: [&str; 2] = [
    "# or, without rustup, get conda-forge's rust-src of your Rust version with",
    "# `micromamba create --no-deps`, and link its lib/rustlib/src into `rustc --print sysroot`",
];

/// The needs that apply on `os` and whose probe fails.
pub fn missing(needs: &[Need], os: &str, passes: impl Fn(Probe) -> bool) -> Vec<Need> {
    let applies = |need: &&Need| os == "linux" || !matches!(need.source, Source::Linux { .. });
    needs.iter().filter(applies).filter(|need| !passes(need.probe)).copied().collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackageManager {
    Apt,
    Dnf,
    Pacman,
}

impl PackageManager {
    fn packages(self, source: Source) -> Option<&'static str> {
        let Source::Linux { apt, dnf, pacman } = source else { return None };
        Some(match self {
            Self::Apt => apt,
            Self::Dnf => dnf,
            Self::Pacman => pacman,
        })
    }

    fn commands(self, packages: &str) -> Vec<String> {
        match self {
            // A fresh image has no package lists.
            Self::Apt => vec![
                "apt-get update".to_owned(),
                format!("apt-get install -y --no-install-recommends {packages}"),
            ],
            Self::Dnf => vec![format!("dnf install -y {packages}")],
            // No `-y`: refreshing the lists without upgrading can break an Arch system.
            Self::Pacman => vec![format!("pacman -S --needed --noconfirm {packages}")],
        }
    }
}

/// Whether this process may install system packages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Privilege {
    Root,
    Sudo,
    /// `sudo` would ask for a password that nobody is there to type.
    SudoNeedsTerminal,
    NoSudo,
}

impl Privilege {
    /// `is_passwordless` is asked last, because `sudo` logs each try.
    pub fn of(
        is_root: bool,
        has_sudo: bool,
        at_terminal: bool,
        is_passwordless: impl FnOnce() -> bool,
    ) -> Self {
        match (is_root, has_sudo) {
            (true, _) => Self::Root,
            (false, false) => Self::NoSudo,
            (false, true) if at_terminal || is_passwordless() => Self::Sudo,
            (false, true) => Self::SudoNeedsTerminal,
        }
    }
}

/// A command that installs something.
#[derive(Debug, PartialEq)]
pub struct Step {
    pub line: String,
    /// Whether this process can run it, and need not leave it to the user.
    pub is_allowed: bool,
}

/// A machine's means of installing things.
#[derive(Clone, Copy, Debug)]
pub struct Installers {
    pub manager: Option<PackageManager>,
    pub privilege: Privilege,
    pub has_rustup: bool,
}

impl Installers {
    /// The commands that install `missing`, in order.
    pub fn steps(self, missing: &[Need]) -> Vec<Step> {
        let (prefix, is_allowed) = match self.privilege {
            Privilege::Root => ("", true),
            Privilege::Sudo => ("sudo ", true),
            Privilege::SudoNeedsTerminal => ("sudo ", false),
            Privilege::NoSudo => ("", false),
        };
        let mut steps = Vec::new();
        if let Some(manager) = self.manager
            && let Some(packages) = names(missing, |source| manager.packages(source))
        {
            let step = |line| Step { line: format!("{prefix}{line}"), is_allowed };
            steps.extend(manager.commands(&packages).into_iter().map(step));
        }
        if let Some(components) = names(missing, component) {
            let line = format!("rustup component add {components}");
            steps.push(Step { line, is_allowed: self.has_rustup });
        }
        steps
    }

    /// What to tell a user who has to install `missing` by hand.
    pub fn advice(self, missing: &[Need]) -> String {
        let listed: Vec<_> = missing.iter().map(|need| need.name).collect();
        let mut lines =
            vec![format!("could not install {}. To do it yourself:", listed.join(", "))];
        let debian = names(missing, |source| PackageManager::Apt.packages(source));
        match (debian, self.manager, self.privilege) {
            (Some(debian), None, _) => lines.push(format!("# get what Debian calls: {debian}")),
            (Some(_), _, Privilege::NoSudo) => lines.push("# as root".to_owned()),
            _ => {}
        }
        lines.extend(self.steps(missing).into_iter().map(|step| step.line));
        if missing.contains(&RUST_SRC) {
            lines.extend(RUST_SRC_WITHOUT_RUSTUP.map(str::to_owned));
        }
        lines.join("\n    ") + "\nThen try again. If they are there after all, add --no-setup."
    }
}

fn component(source: Source) -> Option<&'static str> {
    if let Source::Rustup(component) = source { Some(component) } else { None }
}

/// The names that `pick` finds, once each and separated by spaces, if there are any.
fn names(needs: &[Need], pick: impl Fn(Source) -> Option<&'static str>) -> Option<String> {
    let names: BTreeSet<_> = needs.iter().filter_map(|need| pick(need.source)).collect();
    (!names.is_empty()).then(|| Vec::from_iter(names).join(" "))
}

#[cfg(test)]
mod tests {
    use super::super::needs::{BUILD, LINT, WINDOW};
    use super::PackageManager::*;
    use super::Privilege::*;
    use super::*;

    fn machine(manager: PackageManager, privilege: Privilege) -> Installers {
        Installers { manager: Some(manager), privilege, has_rustup: true }
    }

    /// The commands that would be run automatically.
    fn runs(installers: Installers, missing: &[Need]) -> Vec<String> {
        let steps = installers.steps(missing).into_iter();
        steps.filter(|step| step.is_allowed).map(|step| step.line).collect()
    }

    #[test]
    fn only_what_fails_its_probe_is_missing() {
        assert_eq!(missing(WINDOW, "linux", |_| true), []);
        let missing = missing(WINDOW, "linux", |probe| probe != Probe::Library("libXi.so.6"));
        assert_eq!(runs(machine(Dnf, Root), &missing), ["dnf install -y libXi"]);
    }

    #[test]
    fn macos_and_windows_need_no_packages() {
        for os in ["macos", "windows"] {
            assert_eq!(missing(&[BUILD, WINDOW, LINT].concat(), os, |_| false), LINT);
        }
    }

    #[test]
    fn each_package_manager_gets_its_own_commands() {
        let install = "sudo apt-get install -y --no-install-recommends libasound2-dev pkg-config";
        assert_eq!(runs(machine(Apt, Sudo), BUILD), ["sudo apt-get update", install]);
        let install = "dnf install -y alsa-lib-devel pkgconf-pkg-config";
        assert_eq!(runs(machine(Dnf, Root), BUILD), [install]);
        let install = "pacman -S --needed --noconfirm libx11";
        assert_eq!(runs(machine(Pacman, Root), &WINDOW[..2]), [install], "named once");
    }

    #[test]
    fn sudo_is_used_only_where_it_cannot_hang() {
        assert_eq!(Privilege::of(true, true, true, || unreachable!()), Root);
        assert_eq!(Privilege::of(false, false, true, || unreachable!()), NoSudo);
        assert_eq!(Privilege::of(false, true, true, || unreachable!()), Sudo);
        assert_eq!(Privilege::of(false, true, false, || true), Sudo);
        assert_eq!(Privilege::of(false, true, false, || false), SudoNeedsTerminal);
    }

    #[test]
    fn components_need_rustup_and_never_root() {
        for privilege in [Sudo, NoSudo] {
            assert_eq!(
                runs(machine(Apt, privilege), LINT),
                ["rustup component add clippy rustfmt"]
            );
        }
        assert!(runs(Installers { has_rustup: false, ..machine(Apt, Root) }, LINT).is_empty());
    }

    #[test]
    fn what_cannot_be_installed_is_spelt_out() {
        let cases = [
            (machine(Dnf, SudoNeedsTerminal), "\n    sudo dnf install -y alsa-lib-devel\n"),
            (machine(Dnf, NoSudo), "# as root\n    dnf install -y alsa-lib-devel\n"),
            (Installers { manager: None, ..machine(Apt, Root) }, "Debian calls: libasound2-dev\n"),
        ];
        for (installers, expected) in cases {
            assert!(runs(installers, &BUILD[1..]).is_empty());
            let advice = installers.advice(&BUILD[1..]);
            assert!(advice.contains("the ALSA headers") && advice.contains(expected), "{advice}");
        }
    }
}
