//! All that is shown of one step.

use std::fmt::{self, Write};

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
    #[serde(serialize_with = "serialize_marks")]
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "{ kind: 'hint' | 'reject' | 'highlight' | 'attack'; squares: Square[] }[]")
    )]
    pub marks: Vec<Mark>,
    /// The quiet signs: costs, and the squares that are ruled out.
    #[serde(serialize_with = "serialize_marks")]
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
}

impl Slide {
    /// The slide that introduces a method.
    pub(crate) fn new(method: Method, position: Position) -> Self {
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
        }
    }

    /// The board and its marks, to draw.
    pub fn to_scene(&self) -> Scene {
        let mut scene = Scene::new(self.position.clone()).expect("a board to search is small enough to draw");
        scene.set_assist(Assist::Conflicts).expect("only a heatmap is refused");
        scene.marks = [&self.notes[..], &self.marks].concat();
        scene
    }

    // These three have dozens of callers, and inlined they would weigh on the module.

    /// Names the step, and lights its line.
    pub(crate) fn head(&mut self, action: Action, title: &str) {
        self.title = title.into();
        self.line = pseudocode(self.method).lines.iter().position(|line| line.0 == action).map(|line| line as u32);
    }

    /// Adds a sentence.
    pub(crate) fn say(&mut self, sentence: fmt::Arguments) {
        let space = if self.words.is_empty() { "" } else { " " };
        write!(self.words, "{space}{sentence}").expect("a string takes any text");
    }

    pub(crate) fn mark(&mut self, kind: MarkKind, squares: &[Square]) {
        let list = if matches!(kind, MarkKind::Cross | MarkKind::Dim | MarkKind::Pruned) {
            &mut self.notes
        } else {
            &mut self.marks
        };
        if !squares.is_empty() {
            list.push(Mark::new(kind, squares.to_vec()));
        }
    }
}

fn serialize_marks<S: serde::Serializer>(marks: &[Mark], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(serde::Serialize)]
    struct Plain<'a> {
        kind: &'a str,
        squares: &'a Vec<Square>,
        text: &'a str,
    }
    serializer.collect_seq(marks.iter().map(|mark| Plain {
        kind: mark.kind.name(),
        squares: &mark.squares,
        text: &mark.text,
    }))
}
