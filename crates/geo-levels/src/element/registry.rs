//! The macro that makes one enum of all the kinds of element.

use super::Element;

/// The type of one kind of element, such as [`Rail`](super::Rail).
pub trait ElementType: Into<Element> + 'static {
    /// `element`, if it is of this kind.
    fn of(element: &Element) -> Option<&Self>;

    /// `element` as a mutable reference, if it is of this kind.
    fn of_mut(element: &mut Element) -> Option<&mut Self>;
}

/// Defines [`Element`] and [`ElementKind`](super::ElementKind), with a variant for each listed type.
macro_rules! elements {
    ($($module:ident::$kind:ident,)*) => {
        $(pub use $module::$kind;)*

        /// Anything on a board but the tee and the cup. A file lists each kind apart, so no tag is
        /// written with it.
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[serde(untagged)]
        pub enum Element {
            $(#[doc = concat!("A [`", stringify!($kind), "`].")] $kind($kind),)*
        }

        /// Which variant an [`Element`] is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum ElementKind {
            $(#[doc = concat!("That of a [`", stringify!($kind), "`].")] $kind,)*
        }

        impl Element {
            /// Its kind.
            pub fn kind(&self) -> ElementKind {
                match self { $(Self::$kind(_) => ElementKind::$kind,)* }
            }

            pub(crate) fn definition(&self) -> &dyn Definition {
                match self { $(Self::$kind(it) => it,)* }
            }

            pub(crate) fn definition_mut(&mut self) -> &mut dyn Definition {
                match self { $(Self::$kind(it) => it,)* }
            }
        }

        impl ElementKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// The facts about it.
            pub fn info(self) -> KindInfo {
                match self { $(Self::$kind => $kind::info(),)* }
            }

            /// One of each of its variants, with default values, round the origin.
            pub fn variants(self) -> Vec<Element> {
                match self { $(Self::$kind => $kind::variants().into_iter().map(Into::into).collect(),)* }
            }

            /// The variants that the editor offers.
            pub fn palette(self) -> Vec<Element> {
                match self { $(Self::$kind => $kind::palette().into_iter().map(Into::into).collect(),)* }
            }

            /// Reads the next value of `map` as a list of this kind.
            pub(crate) fn read_list<'de, A: serde::de::MapAccess<'de>>(
                self,
                map: &mut A,
            ) -> Result<Vec<Element>, A::Error> {
                Ok(match self {
                    $(Self::$kind => map.next_value::<Vec<$kind>>()?.into_iter().map(Into::into).collect(),)*
                })
            }
        }

        $(
            impl From<$kind> for Element {
                fn from(element: $kind) -> Self {
                    Self::$kind(element)
                }
            }

            impl ElementType for $kind {
                #[inline]
                fn of(element: &Element) -> Option<&Self> {
                    if let Element::$kind(it) = element { Some(it) } else { None }
                }

                fn of_mut(element: &mut Element) -> Option<&mut Self> {
                    if let Element::$kind(it) = element { Some(it) } else { None }
                }
            }
        )*
    };
}
pub(super) use elements;
