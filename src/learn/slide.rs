//! All that is shown of one step.

use crate::board::notation::Names;
use crate::board::position::Position;
use crate::board::square::Square;
use crate::draw::mark::{Mark, MarkKind};
use crate::draw::scene::{Assist, Scene};
use crate::learn::method::Method;
use crate::learn::nodes::TreeNode;
use crate::learn::pseudocode::{Action, pseudocode};

/// On a larger board a sign on every square would be too small to read.
pub(crate) const LARGEST_IN_DETAIL: u32 = 20;

/// A step in words and in marks on the board.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Slide {
    /// A heading. Before the first step it names the method.
    pub title: String,
    /// What happened and why, in a sentence or two.
    pub words: String,
    /// The method's pseudocode, a line at a time.
    pub code: Vec<String>,
    /// The index of the line that took the step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The board after the step.
    pub position: Position,
    /// The bold signs over it.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "{ kind: 'hint' | 'reject' | 'highlight' | 'attack'; squares: Square[] }[]")
    )]
    pub marks: Vec<Mark>,
    /// The quiet signs: costs, and the squares that are ruled out.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "{ kind: 'label' | 'cross' | 'dim' | 'pruned'; squares: Square[]; text: string }[]")
    )]
    pub notes: Vec<Mark>,
    /// For a method that prunes: the squares that are left in each row. A row with a queen has no number.
    pub left: Vec<Option<u32>>,
    /// For a tree search: its nodes, each before those below it.
    pub nodes: Vec<TreeNode>,
    /// Whether `nodes` is the whole tree, with the steps still to come. If not, a finished branch keeps only its top.
    pub is_whole: bool,
    /// For a local search: the attacking pairs from the first full board to this one, at about 500 even intervals at most.
    pub curve: Vec<u32>,
    #[serde(skip)]
    method: Method,
    #[serde(skip)]
    pub(crate) names: Names,
}

impl Slide {
    /// The slide that introduces a method.
    pub(crate) fn new(method: Method, position: Position, names: Names) -> Self {
        let about = pseudocode(method);
        Self {
            title: about.title.into(),
            words: String::new(),
            code: about.lines.iter().map(|&(_, line)| line.into()).collect(),
            line: None,
            position,
            marks: Vec::new(),
            notes: Vec::new(),
            left: Vec::new(),
            nodes: Vec::new(),
            is_whole: false,
            curve: Vec::new(),
            method,
            names,
        }
    }

    /// The board and its marks, to draw.
    pub fn to_scene(&self) -> Scene {
        let mut scene = Scene::new(self.position.clone()).expect("a board to search is small enough to draw");
        scene.set_assist(Assist::Conflicts).expect("only a heatmap is refused");
        scene.marks = [&self.notes[..], &self.marks].concat();
        scene
    }

    /// Gives the slide the title of a step, and highlights the line of pseudocode that took it.
    pub(crate) fn set_heading(&mut self, action: Action, title: &str) {
        self.title = title.into();
        self.line = pseudocode(self.method).lines.iter().position(|line| line.0 == action).map(|line| line as u32);
    }

    /// Adds a sentence to the words.
    pub(crate) fn say(&mut self, sentence: impl AsRef<str>) {
        if !self.words.is_empty() {
            self.words.push(' ');
        }
        self.words += sentence.as_ref();
    }

    /// Adds a mark or a note, as its kind demands, unless it has no squares.
    pub(crate) fn mark(&mut self, kind: MarkKind, squares: impl IntoIterator<Item = Square>) {
        let mark = Mark::new(kind, squares.into_iter().collect());
        match kind {
            _ if mark.squares.is_empty() => {}
            MarkKind::Cross | MarkKind::Dim | MarkKind::Pruned => self.notes.push(mark),
            _ => self.marks.push(mark),
        }
    }
}
