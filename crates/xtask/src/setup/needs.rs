//! The table of what the tasks need beyond Rust itself.

/// Something that a task cannot do without.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Need {
    pub name: &'static str,
    /// Completes "needed ...".
    pub why: &'static str,
    pub probe: Probe,
    pub source: Source,
}

/// How to tell that a need is met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Probe {
    /// This command succeeds.
    Command(&'static str),
    /// The loader finds a shared library of this name.
    Library(&'static str),
    /// Some driver for Vulkan or for OpenGL ES is registered.
    GraphicsDriver,
    /// Some font has a letter of this script, as fontconfig names it.
    Font(&'static str),
    /// The toolchain has the standard library's source.
    RustSource,
    /// Chromium or Chrome is on the `PATH`, or named by `CHROMIUM`.
    Browser,
}

/// Where a need comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// Linux packages, separated by spaces. Other systems have their own equivalent built in.
    Linux { apt: &'static str, dnf: &'static str, pacman: &'static str },
    /// A rustup component.
    Rustup(&'static str),
}

/// To compile the game.
pub const BUILD: &[Need] = &[
    Need {
        name: "pkg-config",
        why: "to find system libraries while building",
        probe: Probe::Command("pkg-config --version"),
        source: linux(["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
    },
    Need {
        name: "the ALSA headers",
        why: "to build the game's sound",
        probe: Probe::Command("pkg-config --exists alsa"),
        source: linux(["libasound2-dev", "alsa-lib-devel", "alsa-lib"]),
    },
];

/// To run the game. It loads these as it starts, so a build succeeds without them.
pub const WINDOW: &[Need] = &[
    library("libX11.so.6", "to open a window", ["libx11-6", "libX11", "libx11"]),
    library("libX11-xcb.so.1", "to open a window", ["libx11-xcb1", "libX11-xcb", "libx11"]),
    library("libXcursor.so.1", "to show the pointer", ["libxcursor1", "libXcursor", "libxcursor"]),
    library("libXi.so.6", "to read mouse and touch", ["libxi6", "libXi", "libxi"]),
    library("libXrandr.so.2", "to find the screens", ["libxrandr2", "libXrandr", "libxrandr"]),
    library(
        "libxkbcommon-x11.so.0",
        "to read the keyboard",
        ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"],
    ),
    Need {
        name: "a graphics driver",
        why: "to draw",
        probe: Probe::GraphicsDriver,
        source: linux([MESA, "mesa-libEGL mesa-dri-drivers", "mesa"]),
    },
];

/// To check the code.
pub const LINT: &[Need] = &[
    Need {
        name: "rustfmt",
        why: "to check formatting",
        probe: Probe::Command("cargo fmt --version"),
        source: Source::Rustup("rustfmt"),
    },
    Need {
        name: "clippy",
        why: "to check lints",
        probe: Probe::Command("cargo clippy --version"),
        source: Source::Rustup("clippy"),
    },
];

/// To open windows with no screen.
pub const XVFB: Need = Need {
    name: "Xvfb",
    why: "to test in real windows",
    probe: Probe::Command("which Xvfb"),
    source: linux(["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
};

/// To run and compile Java.
pub const JDK: Need = Need {
    name: "a JDK",
    why: "to test the Android app's Java calls, and to sign it",
    probe: Probe::Command("javap -version"),
    source: linux(["default-jdk-headless", "java-latest-openjdk-devel", "jdk-openjdk"]),
};

/// To run the Rust tests, beyond what the game itself needs.
pub const TEST: &[Need] = &[
    JDK,
    XVFB,
    Need {
        name: "xdotool",
        why: "to click in the game's window",
        probe: Probe::Command("which xdotool"),
        source: linux(["xdotool"; 3]),
    },
    library("libEGL_mesa.so.0", "to test OpenGL", [MESA, "mesa-libEGL mesa-dri-drivers", "mesa"]),
    Need {
        name: "fontconfig",
        why: "to look for fonts",
        probe: Probe::Command("fc-list --version"),
        source: linux(["fontconfig"; 3]),
    },
    font("ar", "an Arabic font", ["fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"]),
    font("zh-cn", "a Chinese font", ["fonts-wqy-microhei", "wqy-microhei-fonts", "wqy-microhei"]),
    font(
        "und-zsye",
        "an emoji font",
        ["fonts-noto-color-emoji", "google-noto-color-emoji-fonts", "noto-fonts-emoji"],
    ),
];

const MESA: &str = "libegl1 libegl-mesa0 libgl1-mesa-dri libgles2";

/// To build for a browser or a phone.
pub const RUST_SRC: Need = Need {
    name: "rust-src",
    why: "to compile the standard library for another platform",
    probe: Probe::RustSource,
    source: Source::Rustup("rust-src"),
};

const fn library(name: &'static str, why: &'static str, packages: [&'static str; 3]) -> Need {
    Need { name, why, probe: Probe::Library(name), source: linux(packages) }
}

const fn font(script: &'static str, name: &'static str, packages: [&'static str; 3]) -> Need {
    Need { name, why: "to test players' text", probe: Probe::Font(script), source: linux(packages) }
}

/// The packages that hold a need on Debian, Fedora and Arch.
pub const fn linux([apt, dnf, pacman]: [&'static str; 3]) -> Source {
    Source::Linux { apt, dnf, pacman }
}
