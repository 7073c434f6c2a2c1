//! Choices that users make by name, such as a format or a method.

/// A choice that has a name on the command line, in Python and in JSON.
pub trait Named: Copy + 'static {
    /// Every choice of this kind.
    const ALL: &'static [Self];

    /// The name by which users choose it.
    fn name(self) -> &'static str;

    /// What it means, in a sentence.
    fn summary(self) -> &'static str;

    /// The choice that has this name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

/// Declares an enum that is [`Named`], and that displays and serialises as its name. The first
/// line of documentation on each variant is its summary.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $Enum:ident {
            $(#[doc = $summary:literal] $(#[$more:meta])* $Variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $Enum { $(#[doc = $summary] $(#[$more])* $Variant,)+ }

        impl $Enum {
            /// Every variant, in the order of this page.
            pub const ALL: &[Self] = &[$(Self::$Variant),+];

            /// Its name on the command line, in Python and in JSON.
            pub fn name(self) -> &'static str {
                match self { $(Self::$Variant => $name,)+ }
            }
        }

        impl $crate::base::Named for $Enum {
            const ALL: &'static [Self] = Self::ALL;

            fn name(self) -> &'static str {
                self.name()
            }

            fn summary(self) -> &'static str {
                match self { $(Self::$Variant => $summary.trim(),)+ }
            }
        }

        impl std::fmt::Display for $Enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl serde::Serialize for $Enum {
            fn serialize<S: serde::Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
                json.serialize_str(self.name())
            }
        }
    };
}

pub(crate) use named_enum;
