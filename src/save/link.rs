//! A file's text as the end of a link: a version, then zlib (which has a checksum) in URL-safe base64.

use super::limits::{SIZE_LIMIT, too_large};
use crate::problem::Problem;
use crate::{tr, version};
use base64::Engine as _;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::inflate::TINFLStatus;

const VERSION: u32 = 1;
/// Some chat apps break a link at a long unbroken run, so ours has a slash this often.
const RUN: usize = 200;
/// Any words after a link are decoded with it, so its last bits may be anything.
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// Whether `decode` would take the link that `encode` makes of this text.
pub fn can_carry(text: &str) -> bool {
    text.len() <= SIZE_LIMIT
}

pub fn encode(text: &str) -> String {
    let code = BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9));
    let runs = (0..code.len()).step_by(RUN).map(|start| &code[start..code.len().min(start + RUN)]);
    runs.fold(VERSION.to_string(), |link, run| link + "/" + run)
}

pub fn decode(link: &str) -> Result<String, Problem> {
    let damaged =
        || Problem::in_file(tr!("This link was cut short or changed on its way. Ask for it again, or for the file."));
    // Base64 makes a text that does not compress a third longer.
    if link.len() > 2 * SIZE_LIMIT {
        return Err(too_large());
    }
    let (found, code) = link.split_once('/').ok_or_else(damaged)?;
    version::check(found.parse().ok(), VERSION).map_err(|version| version.problem(damaged()))?;
    let zipped = BASE64.decode(digits(code)).map_err(|_| damaged())?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&zipped, SIZE_LIMIT)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?;
    String::from_utf8(bytes).map_err(|_| damaged())
}

/// The base64 in a link, without the spaces, quotation marks and escapes that it picked up on its way.
/// Any words that follow it are left in: zlib knows where it ends.
fn digits(code: &str) -> String {
    let mut pieces = code.split('%');
    let unescaped = pieces.next().into_iter().chain(pieces.map(|piece| piece.get(2..).unwrap_or_default()));
    let mut digits: String =
        unescaped.flat_map(str::chars).filter(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect();
    // One digit alone is not a byte.
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    digits
}
