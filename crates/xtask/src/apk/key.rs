//! The key that signs the APK. Android installs an update only if the same key signed it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};

use crate::shell;

const STORE: &str = "CONIC_GOLF_KEYSTORE";
const PASSWORD: &str = "CONIC_GOLF_KEYSTORE_PASSWORD";
const ALIAS: &str = "CONIC_GOLF_KEY_ALIAS";
/// The password is public, as with the SDK's debug key. Only the key file is secret.
const DEBUG_PASSWORD: &str = "android";

#[derive(Debug, PartialEq)]
pub enum Key {
    /// Named by the environment. A store of one key needs no alias.
    Given { store: PathBuf, alias: Option<OsString> },
    /// The user's own, kept outside the clone so that every clone signs alike.
    Debug { store: PathBuf },
}

impl Key {
    /// The key that the environment names, or else the debug key, which is made on first use.
    pub fn find_or_make() -> Result<Self> {
        let key = Self::choose(|name| env::var_os(name))?;
        match &key {
            Self::Given { store, .. } => {
                ensure!(store.is_file(), "{STORE} names {}, which is no file", store.display());
            }
            Self::Debug { store } if !store.exists() => make_debug_key(store)?,
            Self::Debug { .. } => {}
        }
        Ok(key)
    }

    fn choose(variable: impl Fn(&str) -> Option<OsString>) -> Result<Self> {
        // A workflow passes a missing secret as an empty variable.
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let store = variable(STORE);
        ensure!(store.is_some() == variable(PASSWORD).is_some(), "set {STORE} with {PASSWORD}");
        if let Some(store) = store {
            return Ok(Self::Given { store: store.into(), alias: variable(ALIAS) });
        }
        let usual = || Some(Path::new(&variable("HOME")?).join(".local/share"));
        let data = variable("XDG_DATA_HOME").map(PathBuf::from).or_else(usual);
        let data = data.context("HOME is not set, so there is nowhere to keep a debug key")?;
        Ok(Self::Debug { store: data.join("conic-golf-build/debug.keystore") })
    }

    /// Signs `apk` in place.
    pub fn sign(&self, apk: &Path) -> Result<()> {
        // The password is passed in the environment, since a command line is shown and logged.
        let mut signer = shell::command(&format!("apksigner sign --ks-pass env:{PASSWORD} --ks"));
        match self {
            Self::Given { store, alias: None } => signer.arg(store),
            Self::Given { store, alias: Some(alias) } => {
                signer.arg(store).arg("--ks-key-alias").arg(alias)
            }
            Self::Debug { store } => signer.arg(store).env(PASSWORD, DEBUG_PASSWORD),
        };
        shell::run(signer.arg(apk)).with_context(|| format!("cannot sign with {self}"))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Given { store, .. } => write!(f, "the key in {}", store.display()),
            Self::Debug { store } => write!(f, "the debug key in {}", store.display()),
        }
    }
}

fn make_debug_key(store: &Path) -> Result<()> {
    fs::create_dir_all(store.with_file_name("")).context("cannot make the debug key's folder")?;
    let mut keytool = shell::command(&format!(
        "keytool -genkeypair -alias debug -keyalg RSA -keysize 2048 -validity 20000 \
         -storetype PKCS12 -storepass {DEBUG_PASSWORD}"
    ));
    shell::run(keytool.args(["-dname", "CN=Conic Golf debug key", "-keystore"]).arg(store))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(variables: &[(&str, &str)]) -> Result<Key> {
        Key::choose(|name| variables.iter().find(|it| it.0 == name).map(|it| it.1.into()))
    }

    #[test]
    fn a_given_key_comes_first() {
        let key = choose(&[("HOME", "/me"), (STORE, "k"), (PASSWORD, "p"), (ALIAS, "a")]);
        assert_eq!(key.unwrap(), Key::Given { store: "k".into(), alias: Some("a".into()) });
    }

    #[test]
    fn the_debug_key_is_in_the_users_data_folder() {
        let at =
            |data| Key::Debug { store: Path::new(data).join("conic-golf-build/debug.keystore") };
        assert_eq!(choose(&[("HOME", "/me"), (STORE, "")]).unwrap(), at("/me/.local/share"));
        assert_eq!(choose(&[("HOME", "/me"), ("XDG_DATA_HOME", "/data")]).unwrap(), at("/data"));
        assert!(choose(&[]).is_err());
    }

    #[test]
    fn half_a_key_never_falls_back_to_the_debug_key() {
        assert!(choose(&[("HOME", "/me"), (STORE, "k"), (PASSWORD, "")]).is_err());
        assert!(choose(&[("HOME", "/me"), (PASSWORD, "p")]).is_err());
    }
}
