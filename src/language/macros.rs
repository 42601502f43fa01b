/// A [`Message`](super::Message) from the catalogue: `message!("mark-score", correct, total = marks.len())`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::Entry {
            id: $id.into(),
            variables: vec![$((stringify!($name).into(), $crate::language::message!(@value $name $($value)?))),*],
        }
    };
    (@value $name:ident) => { $crate::language::Message::from(&$name) };
    (@value $name:ident $value:expr) => { $crate::language::Message::from(&$value) };
}

/// Words for an [`Audience`](super::Audience): `say!(ui, "menu-file")`, or `say!(language, verdict)`.
macro_rules! say {
    ($audience:expr, $id:literal $($variables:tt)*) => {
        $crate::language::say!($audience, $crate::language::message!($id $($variables)*))
    };
    ($audience:expr, $fact:expr) => {{
        #[allow(unused_imports)]
        use $crate::language::Audience as _;
        $crate::language::Message::from(&$fact).words($audience.language())
    }};
}

/// Declares an enum whose variants each have a message. A variant's fields are the message's variables.
macro_rules! facts {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$note:meta])* $variant:ident $({ $($field:ident: $kind:ty),* })? => $id:literal,)*
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $name {
            $($(#[$note])* $variant $({ $($field: $kind),* })?,)*
        }

        impl $crate::language::Fact for $name {
            fn message(&self) -> $crate::language::Message {
                match self {
                    $(Self::$variant $({ $($field),* })? => $crate::language::message!($id $($(, $field)*)?),)*
                }
            }
        }
    };
}

pub(crate) use {facts, message, say};
