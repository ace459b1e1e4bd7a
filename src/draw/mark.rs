//! What a host draws over a position.

use crate::board::square::Square;

/// Something drawn on squares, beside the position itself.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Mark {
    /// What is drawn.
    pub kind: MarkKind,
    /// Where it is drawn.
    pub squares: Vec<Square>,
    /// What is written on each of the squares, such as a number. It may be empty.
    pub text: String,
}

impl Mark {
    /// A mark with no text.
    pub fn new(kind: MarkKind, squares: Vec<Square>) -> Self {
        Self { kind, squares, text: String::new() }
    }

    /// The mark with a text of 12 characters at most.
    pub fn with_text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }
}

/// The look of a mark. No two differ by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MarkKind {
    /// A faint queen in a dashed ring.
    Hint,
    /// A bold cross. On a queen it is a badge in her corner.
    Reject,
    /// A frame.
    Highlight,
    /// A ring on each square, and a line from the first to the last.
    Attack,
    /// Only the text.
    Label,
    /// A thin cross, as a player pencils one.
    Cross,
    /// A darker square.
    Dim,
    /// A darker square, struck through.
    Pruned,
}

impl MarkKind {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Hint, Self::Reject, Self::Highlight, Self::Attack, Self::Label, Self::Cross, Self::Dim, Self::Pruned];

    /// The name of the kind, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Reject => "reject",
            Self::Highlight => "highlight",
            Self::Attack => "attack",
            Self::Label => "label",
            Self::Cross => "cross",
            Self::Dim => "dim",
            Self::Pruned => "pruned",
        }
    }

    /// Whether the mark takes up the middle of its square, so that a text must go in a corner.
    pub(crate) fn fills_middle(self) -> bool {
        matches!(self, Self::Hint | Self::Reject | Self::Cross | Self::Pruned)
    }
}
