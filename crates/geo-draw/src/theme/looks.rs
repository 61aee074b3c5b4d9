//! The look of each theme, as data.

use super::{Look, Pattern, Trim};
use crate::Color;
use crate::scenery::{Litter, Prop, Sketch};

const fn hex(rgb: u32) -> Color {
    Color::hex(rgb)
}

pub(super) const LAWN: Look = Look {
    grass: [hex(0x4cb065), hex(0x43a45c)],
    pattern: Pattern::Stripes { width: 10.0, toward: 90.0 },
    apron: hex(0x7fd88e),
    rough: hex(0x06210f),
    flag: hex(0xff6b5a),
    wood: [hex(0x85532a), hex(0xe8b67c), hex(0xcd9156)],
    trim: Trim::Grain,
    grain: hex(0xb97d45),
    sand: [hex(0xcdb373), hex(0xefdca4)],
    speckle: hex(0xb0914e),
    water: [hex(0x17558f), hex(0x2b80cc)],
    ripple: hex(0xb5e0fa),
    paint: [hex(0xe8515c), hex(0xfff3dc)],
    backdrop: [hex(0x3b4423), hex(0x555f2e)],
    litter: Litter::Tufts,
    props: &[
        Prop {
            sketch: Sketch::Tree,
            weight: 4,
            radii: [7.0, 11.0],
            colors: [hex(0x7a3418), hex(0xa8501f), hex(0xc9752c)],
        },
        Prop {
            sketch: Sketch::Tree,
            weight: 2,
            radii: [7.0, 10.0],
            colors: [hex(0x6b4a1e), hex(0x91651f), hex(0xb5862c)],
        },
        Prop {
            sketch: Sketch::Tree,
            weight: 2,
            radii: [3.5, 5.0],
            colors: [hex(0x3d5222), hex(0x55702c), hex(0x748c38)],
        },
        Prop {
            sketch: Sketch::Bench,
            weight: 1,
            radii: [5.0, 5.5],
            colors: [hex(0x4a3120), hex(0x8a6238), hex(0xa57a48)],
        },
        Prop {
            sketch: Sketch::Flowers,
            weight: 3,
            radii: [2.5, 3.5],
            colors: [hex(0x55702c), hex(0xe9e6d2), hex(0xe2b93f)],
        },
        Prop {
            sketch: Sketch::Rock,
            weight: 1,
            radii: [2.2, 3.5],
            colors: [hex(0x55584a), hex(0x76796a), hex(0x929584)],
        },
    ],
};

pub(super) const LAGOON: Look = Look {
    grass: [hex(0x43b394), hex(0x3aa688)],
    pattern: Pattern::Stripes { width: 8.0, toward: -60.0 },
    apron: hex(0x8ee3c4),
    rough: hex(0x03211f),
    wood: [hex(0x77624a), hex(0xefe0c2), hex(0xd2bd98)],
    grain: hex(0xa88f68),
    water: [hex(0x12467f), hex(0x2672c4)],
    backdrop: [hex(0x0e3c48), hex(0x1d5a66)],
    litter: Litter::Waves,
    props: &[
        Prop {
            sketch: Sketch::LilyPads,
            weight: 4,
            radii: [4.5, 7.5],
            colors: [hex(0x17584a), hex(0x2a7d5c), hex(0xe9a3bd)],
        },
        Prop {
            sketch: Sketch::Fish,
            weight: 3,
            radii: [3.0, 4.2],
            colors: [hex(0xb85a2c), hex(0xd9823f), hex(0xe8d9c0)],
        },
        Prop {
            sketch: Sketch::Reeds,
            weight: 2,
            radii: [4.0, 6.0],
            colors: [hex(0x1f6650), hex(0x3f8a5c), hex(0x7a5632)],
        },
        Prop {
            sketch: Sketch::Rock,
            weight: 1,
            radii: [3.0, 5.5],
            colors: [hex(0x254650), hex(0x3e626b), hex(0x587d84)],
        },
        Prop {
            sketch: Sketch::Boat,
            weight: 1,
            radii: [8.0, 9.5],
            colors: [hex(0x4b3322), hex(0x8a6238), hex(0xb08a58)],
        },
    ],
    ..LAWN
};

pub(super) const WORKSHOP: Look = Look {
    grass: [hex(0x3a9a78), hex(0x6fc0a0)],
    pattern: Pattern::Grid(6.0),
    apron: hex(0x8fdcba),
    rough: hex(0x04201a),
    wood: [hex(0x94702a), hex(0xfae3a0), hex(0xe6c46e)],
    trim: Trim::Ticks,
    grain: hex(0x7c5c1e),
    backdrop: [hex(0x3d2a1d), hex(0x2d1e14)],
    litter: Litter::Planks,
    props: &[
        Prop {
            sketch: Sketch::Pencil,
            weight: 2,
            radii: [8.0, 10.0],
            colors: [hex(0x3a2a1c), hex(0xb8862c), hex(0xc9ab80)],
        },
        Prop {
            sketch: Sketch::Pencil,
            weight: 1,
            radii: [7.0, 9.0],
            colors: [hex(0x3a2a1c), hex(0xa8443a), hex(0xc9ab80)],
        },
        Prop {
            sketch: Sketch::Gear,
            weight: 3,
            radii: [4.0, 8.0],
            colors: [hex(0x5c4722), hex(0x8f7132), hex(0xab8c48)],
        },
        Prop {
            sketch: Sketch::Gear,
            weight: 2,
            radii: [3.0, 5.0],
            colors: [hex(0x3f474c), hex(0x68737a), hex(0x869198)],
        },
        Prop {
            sketch: Sketch::SetSquare,
            weight: 2,
            radii: [7.0, 10.0],
            colors: [hex(0x33606a), hex(0x4d8490), hex(0x8fbcc4)],
        },
        Prop {
            sketch: Sketch::Screw,
            weight: 3,
            radii: [1.6, 2.2],
            colors: [hex(0x3f474c), hex(0x77828a), hex(0xa3adb3)],
        },
    ],
    ..LAWN
};

pub(super) const GARDEN: Look = Look {
    grass: [hex(0x52b660), hex(0x48aa57)],
    pattern: Pattern::Stripes { width: 7.0, toward: 60.0 },
    apron: hex(0x9be8a2),
    backdrop: [hex(0x27603a), hex(0x3d7d49)],
    props: &[
        Prop {
            sketch: Sketch::Tree,
            weight: 4,
            radii: [7.0, 11.0],
            colors: [hex(0x1d5230), hex(0x2c7a3e), hex(0x4c9c4a)],
        },
        Prop {
            sketch: Sketch::Tree,
            weight: 1,
            radii: [7.0, 10.0],
            colors: [hex(0x8a4a66), hex(0xbd6f8e), hex(0xdc9db4)],
        },
        Prop {
            sketch: Sketch::Tree,
            weight: 2,
            radii: [3.5, 5.0],
            colors: [hex(0x226038), hex(0x34863f), hex(0x58a84e)],
        },
        Prop {
            sketch: Sketch::Flowers,
            weight: 2,
            radii: [2.8, 4.0],
            colors: [hex(0x34863f), hex(0xf08f96), hex(0xffe08a)],
        },
        Prop {
            sketch: Sketch::Flowers,
            weight: 2,
            radii: [2.8, 4.0],
            colors: [hex(0x34863f), hex(0xc0a0ee), hex(0xfff3dc)],
        },
        Prop {
            sketch: Sketch::Flowers,
            weight: 1,
            radii: [2.8, 4.0],
            colors: [hex(0x34863f), hex(0xf6efd8), hex(0xf2c23e)],
        },
        Prop {
            sketch: Sketch::Pond,
            weight: 1,
            radii: [9.0, 12.0],
            colors: [hex(0x55695a), hex(0x245a60), hex(0x3f8f52)],
        },
        Prop {
            sketch: Sketch::Stones,
            weight: 1,
            radii: [7.0, 9.0],
            colors: [hex(0x4a5a48), hex(0x8f9282), hex(0xa9ab99)],
        },
    ],
    ..LAWN
};

pub(super) const FUNFAIR: Look = Look {
    grass: [hex(0x21968e), hex(0x1d8a83)],
    pattern: Pattern::Stripes { width: 6.0, toward: 135.0 },
    apron: hex(0x6fd9cc),
    rough: hex(0x04181c),
    flag: hex(0xffc94d),
    wood: [hex(0x8e2338), hex(0xff8f94), hex(0xe8515c)],
    trim: Trim::Bulbs,
    grain: hex(0xfff0b8),
    water: [hex(0x0e3670), hex(0x2160b8)],
    paint: [hex(0xf0a020), hex(0xfff3dc)],
    backdrop: [hex(0x261538), hex(0x1b0e2a)],
    litter: Litter::Planks,
    props: &[
        Prop {
            sketch: Sketch::Parasol,
            weight: 2,
            radii: [7.0, 11.0],
            colors: [hex(0x7e2f48), hex(0x8c7a88), hex(0xa07c3a)],
        },
        Prop {
            sketch: Sketch::Parasol,
            weight: 2,
            radii: [6.0, 10.0],
            colors: [hex(0x533c94), hex(0x8c7a88), hex(0xa07c3a)],
        },
        Prop {
            sketch: Sketch::Parasol,
            weight: 1,
            radii: [6.0, 10.0],
            colors: [hex(0x256a74), hex(0x8c7a88), hex(0x7e2f48)],
        },
        Prop {
            sketch: Sketch::Balloons,
            weight: 3,
            radii: [4.0, 5.5],
            colors: [hex(0xc9485c), hex(0xd9a53a), hex(0x4a86c8)],
        },
        Prop {
            sketch: Sketch::Star,
            weight: 3,
            radii: [2.0, 3.2],
            colors: [hex(0x6b4a1e), hex(0xd9a53a), hex(0xf0d890)],
        },
    ],
    ..LAWN
};

pub(super) const GLACIER: Look = Look {
    grass: [hex(0x5f92b8), hex(0x588ab0)],
    pattern: Pattern::Stripes { width: 9.0, toward: 110.0 },
    apron: hex(0xa8d0ea),
    rough: hex(0x0a1a33),
    // Timber, since white rails and snow, which is this course's sand, would look alike.
    wood: [hex(0x553626), hex(0xf2f6fb), hex(0xb07c54)],
    grain: hex(0x7a5036),
    sand: [hex(0xb9cde2), hex(0xf4f8fc)],
    speckle: hex(0xa5bdd8),
    water: [hex(0x08285c), hex(0x1259bd)],
    ripple: hex(0x8cc4f0),
    backdrop: [hex(0x2c4468), hex(0x3f5c86)],
    litter: Litter::Drifts,
    props: &[
        Prop {
            sketch: Sketch::Pine,
            weight: 6,
            radii: [5.0, 9.0],
            colors: [hex(0x163c44), hex(0x21585a), hex(0xa9c2dc)],
        },
        Prop {
            sketch: Sketch::Rock,
            weight: 2,
            radii: [3.0, 6.0],
            colors: [hex(0x2a3850), hex(0x4a5c7a), hex(0xa9c2dc)],
        },
        Prop {
            sketch: Sketch::Crystals,
            weight: 2,
            radii: [3.5, 5.5],
            colors: [hex(0x3f7fa8), hex(0x6fb2d4), hex(0xb8e2f2)],
        },
        Prop {
            sketch: Sketch::Igloo,
            weight: 1,
            radii: [6.5, 8.0],
            colors: [hex(0x5f7ca4), hex(0x9db6d4), hex(0x1c2c48)],
        },
        Prop {
            sketch: Sketch::Penguins,
            weight: 1,
            radii: [3.5, 4.2],
            colors: [hex(0x141c2c), hex(0xdce6f0), hex(0xe09a3a)],
        },
    ],
    ..LAWN
};

pub(super) const DEEP_SPACE: Look = Look {
    grass: [hex(0x2c3678), hex(0x272f6c)],
    pattern: Pattern::Stripes { width: 10.0, toward: 90.0 },
    apron: hex(0x7f8ff0),
    rough: hex(0x02030f),
    flag: hex(0x6fe3f0),
    wood: [hex(0x3f4878), hex(0xc9d2f5), hex(0x8792c4)],
    trim: Trim::Strip,
    // Warm, so that it is not taken for a mirror along the wall.
    grain: hex(0xffc98a),
    sand: [hex(0x6f6a88), hex(0xb4aec8)],
    speckle: hex(0x6f6a88),
    water: [hex(0xe27fda), hex(0xa3309c)],
    ripple: hex(0xffc2f0),
    paint: [hex(0xff7a59), hex(0xe8ecff)],
    backdrop: [hex(0x070a1e), hex(0x5a2a92)],
    litter: Litter::Stars,
    props: &[
        Prop {
            sketch: Sketch::RingedPlanet,
            weight: 1,
            radii: [7.0, 11.0],
            colors: [hex(0x7a4630), hex(0xc47d52), hex(0xd9b48a)],
        },
        Prop {
            sketch: Sketch::Planet,
            weight: 1,
            radii: [3.0, 6.0],
            colors: [hex(0x2c4a80), hex(0x5f86c0), hex(0x9db9e2)],
        },
        Prop {
            sketch: Sketch::Planet,
            weight: 1,
            radii: [2.5, 5.0],
            colors: [hex(0x5c2f52), hex(0xa3567c), hex(0xcf8ca8)],
        },
        Prop {
            sketch: Sketch::Rock,
            weight: 1,
            radii: [1.8, 3.5],
            colors: [hex(0x22243c), hex(0x43466a), hex(0x62668c)],
        },
        Prop {
            sketch: Sketch::Star,
            weight: 2,
            radii: [1.2, 2.0],
            colors: [hex(0x27306a), hex(0xaab6f0), hex(0xffffff)],
        },
        Prop {
            sketch: Sketch::Comet,
            weight: 1,
            radii: [6.0, 9.0],
            colors: [hex(0x27508a), hex(0x6fb2e0), hex(0xe8f6ff)],
        },
        Prop {
            sketch: Sketch::Nothing,
            weight: 7,
            radii: [1.0, 1.0],
            colors: [hex(0x000000), hex(0x000000), hex(0x000000)],
        },
    ],
};
