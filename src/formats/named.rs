//! The names by which users choose a format.

/// One of the formats in which a kind of input may be written.
pub trait NamedFormat: Copy + 'static {
    /// Every format of this kind.
    const ALL: &'static [Self];

    /// The name, as `--from` takes it.
    fn name(self) -> &'static str;

    /// What the format looks like, in one line.
    fn summary(self) -> &'static str;

    /// The format that has this name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == name)
    }
}

/// Declares an enum of formats. The one line of documentation on each is also its summary.
macro_rules! named_formats {
    (
        $(#[$attribute:meta])*
        pub enum $Kind:ident { $(#[doc = $summary:literal] $Format:ident = $name:literal,)+ }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $Kind { $(#[doc = $summary] $Format,)+ }

        impl $crate::formats::NamedFormat for $Kind {
            const ALL: &'static [Self] = &[$(Self::$Format),+];

            fn name(self) -> &'static str {
                match self { $(Self::$Format => $name,)+ }
            }

            fn summary(self) -> &'static str {
                match self { $(Self::$Format => $summary.trim(),)+ }
            }
        }
    };
}

pub(super) use named_formats;
