//! A file's text as the end of a link: a version, then zlib (which has a checksum) in URL-safe base64.

use super::parcel::{SIZE_LIMIT, too_large};
use super::version;
use crate::problem::Problem;
use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;

const VERSION: u32 = 1;
/// Some chat apps break a link at a long unbroken run, so ours has a slash this often.
const RUN: usize = 200;

pub fn encode(text: &str) -> String {
    let code = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9));
    let runs = (0..code.len()).step_by(RUN).map(|start| &code[start..code.len().min(start + RUN)]);
    runs.fold(VERSION.to_string(), |link, run| link + "/" + run)
}

pub fn decode(link: &str) -> Result<String, Problem> {
    let damaged =
        || Problem::in_file("This link was cut short or changed on its way. Ask for it again, or for the file.");
    if link.len() > SIZE_LIMIT {
        return Err(too_large());
    }
    let (found, code) = link.split_once('/').ok_or_else(damaged)?;
    version::check(found.parse().ok(), VERSION).map_err(|version| version.problem("link", damaged()))?;
    // A link often ends a sentence, and an e-mail may wrap it.
    let code =
        code.trim_end_matches(['.', ',', ')', '>', '!', '"']).replace("%20", "").replace(['/', ' ', '\r', '\n'], "");
    let zipped = URL_SAFE_NO_PAD.decode(code).map_err(|_| damaged())?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&zipped, SIZE_LIMIT)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?;
    String::from_utf8(bytes).map_err(|_| damaged())
}
