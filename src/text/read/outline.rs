//! Follows the lines and the brackets of a text, and hands each segment of tokens to the [`Reader`].

use crate::base::limits;
use crate::text::fault::{Fault, Outcome};
use crate::text::read::block::Enclosure;
use crate::text::read::draft::Drafts;
use crate::text::read::label::Name;
use crate::text::read::lexer::{Lexer, Stop};
use crate::text::read::reader::{Place, Reader, misplaced_token};
use crate::text::read::reading::{ParseOptions, Reading};
use crate::text::read::token::{Gap, Term, Token, unpadded};
use crate::text::read::word::is_one_of;

/// A bracket that is open.
#[derive(Default)]
struct List<'a> {
    at: u32,
    close: char,
    /// Whether it only wraps another list, as in `array([…])`.
    is_wrapper: bool,
    /// If it holds lists or keys, the number of drafts before its first.
    drafts_before: Option<usize>,
    /// Whether it has keys, as `{ size: 4, queens: […] }` has.
    is_object: bool,
    stated_size: Option<Token<'a>>,
}

#[derive(Default)]
struct Outline<'a> {
    reader: Reader<'a>,
    lists: Vec<List<'a>>,
    /// Whether a list has opened or closed on this line.
    line_has_list: bool,
}

/// Reads all the boards of a text, in the marks that `Marks` knows.
pub(crate) fn read(text: &str, options: &ParseOptions) -> Outcome<Reading<'static>> {
    let mut outline = Outline::default();
    outline.reader.drafts = Drafts::new(text, options);
    let mut lexer = Lexer::new(text, outline.reader.drafts.size());
    loop {
        let (stop, at) = lexer.segment(!outline.lists.is_empty())?;
        let tokens = &lexer.tokens;
        match (stop, outline.lists.last()) {
            (Stop::Open(close), _) => outline.open(tokens, List { at, close, ..List::default() })?,
            (Stop::Wrap, _) => outline.open(tokens, List { at, close: ')', is_wrapper: true, ..List::default() })?,
            (Stop::Close(bracket), _) => outline.close(tokens, at, bracket)?,
            (Stop::Line, _) => outline.end_line(tokens)?,
            (Stop::End, Some(&List { at, close, .. })) => {
                let cause = format!("the text ends inside the list that starts here: paste it up to its {close}");
                return Err(Fault::new(at, cause));
            }
            (Stop::End, None) => {
                outline.end_line(tokens)?;
                outline.reader.end_block()?;
                return outline.reader.drafts.settle();
            }
        }
    }
}

impl<'a> Outline<'a> {
    fn end_line(&mut self, tokens: &[Token<'a>]) -> Outcome {
        let place = if std::mem::take(&mut self.line_has_list) { Place::Beside } else { Place::Line };
        // As in `queens: b3, blocked: a2`.
        let blocked = tokens.windows(2).skip(1).position(|pair| pair[0].is(Term::Blocked) && pair[1].is_colon());
        let (first, second) = tokens.split_at(blocked.map_or(0, |index| index + 1));
        self.reader.read(first, place)?;
        self.reader.read(second, place)?;
        self.reader.block.distance = self.reader.block.distance.saturating_add(1);
        Ok(())
    }

    fn open(&mut self, tokens: &[Token<'a>], list: List<'a>) -> Outcome {
        if self.lists.len() == limits::NESTING {
            return Err(Fault::past_limit(list.at, limits::NESTING, "lists within each other"));
        }
        self.between_lists(tokens, true)?;
        self.line_has_list = true;
        self.lists.push(list);
        Ok(())
    }

    fn close(&mut self, tokens: &[Token<'a>], at: u32, bracket: char) -> Outcome {
        let is_innermost = match self.lists.last() {
            Some(list) if list.close == bracket => !list.is_wrapper && list.drafts_before.is_none(),
            Some(&List { close, .. }) => {
                return Err(Fault::new(
                    at,
                    format!("this {bracket} does not match the opening bracket: write {close}"),
                ));
            }
            None => {
                return Err(Fault::new(at, format!("this {bracket} has no opening bracket: paste the whole list")));
            }
        };
        if !is_innermost || bracket == '}' && has_keys(tokens) && !tokens.iter().any(|token| token.is(Term::Row)) {
            self.between_lists(tokens, false)?;
        }
        let list = self.lists.pop().unwrap_or_default();
        match list.drafts_before {
            None if list.is_wrapper => Ok(()),
            None => self.innermost(tokens, list.at, bracket),
            Some(first) => {
                // The name of a list of lists holds for each of them.
                let name = self.reader.block.name;
                self.reader.end_block()?;
                let goes_on = !list.is_object && self.lists.last().is_some_and(|parent| !parent.is_object);
                self.reader.block.name = if goes_on { name } else { Name::default() };
                if list.is_object { self.reader.drafts.close_object(first, list.stated_size) } else { Ok(()) }
            }
        }
    }

    /// Reads a list that holds no other.
    fn innermost(&mut self, tokens: &[Token<'a>], at: u32, bracket: char) -> Outcome {
        let parent = self.lists.iter().rfind(|list| !list.is_wrapper);
        let in_object = parent.is_some_and(|list| list.is_object);
        let enclosure = if parent.is_none() || in_object { Enclosure::Brackets } else { Enclosure::Nested };
        let is_data = !in_object && parent.is_some_and(|list| list.close != ')');
        match tokens {
            [] if bracket == ')' && parent.is_none() => Ok(()),
            [] => self.reader.empty_list(at, enclosure, in_object),
            _ => self.reader.read(tokens, Place::List { enclosure, is_data, is_tuple: bracket == ')' }),
        }
    }

    /// Reads what stands before, between or after the lists within a list.
    fn between_lists(&mut self, tokens: &[Token<'a>], before_list: bool) -> Outcome {
        if let Some(list) = self.lists.last_mut().filter(|list| !list.is_wrapper && list.drafts_before.is_none()) {
            self.reader.end_block()?;
            list.drafts_before = Some(self.reader.drafts.list.len());
        }
        let leads_to_list = before_list && tokens.last().is_some_and(|last| !last.is_blank());
        let tokens = unpadded(tokens);
        let follows_comma = |token: &Token| matches!(token.gap, Gap::Tight | Gap::Comma);
        match self.lists.last_mut() {
            _ if tokens.is_empty() => Ok(()),
            Some(list) if list.close == '}' && has_keys(tokens) => {
                list.is_object = true;
                let mut rest = tokens;
                while !rest.is_empty() {
                    let next_key = rest[1..].windows(2).position(|pair| follows_comma(&pair[0]) && pair[1].is_colon());
                    match rest.split_off(..next_key.map_or(rest.len(), |key| key + 1)).unwrap_or_default() {
                        [key, _, size] if size.is_whole() && is_one_of(key.text, "size n") => {
                            list.stated_size = Some(*size)
                        }
                        entry => self.reader.read(entry, Place::Line)?,
                    }
                }
                Ok(())
            }
            // Here only the name of a type may stand, right before its list.
            Some(list) if list.close != ')' => {
                let is_name = leads_to_list && !tokens[1..].iter().any(follows_comma);
                if is_name { self.reader.read(tokens, Place::Among) } else { Err(misplaced_token(&tokens[0])) }
            }
            _ => self.reader.read(tokens, Place::Beside),
        }
    }
}

fn has_keys(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[0].is_prose() && pair[1].is_colon())
}
