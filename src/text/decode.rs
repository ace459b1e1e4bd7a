//! From the bytes of a file to text. The package does this in JavaScript, so the WebAssembly module has no decoder.

use std::borrow::Cow;

use crate::base::error::Result;
use crate::text::fault::check_text;

/// Decodes a file as UTF-16 if it starts with that byte-order mark, and otherwise as UTF-8. Bytes that do not fit become
/// U+FFFD, so a board is still read among titles in another encoding. Plain UTF-8 is not copied.
///
/// Text with a NUL, as any workbook has, is refused, and so is more than 128 MiB of text.
///
/// ```
/// assert_eq!(nqueens::decode(b"\xff\xfeb\x006\x00")?, "b6");
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    check_text(&text)?;
    Ok(text)
}
