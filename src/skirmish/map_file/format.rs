//! Telling from its start whether a file is a map, so that one which cannot be used is refused before it is read.

use crate::problem::Problem;
use crate::tr;
use imagesize::{Compression, ImageType};

/// How much of a file's start is looked at. A photograph's size comes after all that its camera had to say.
pub const HEAD: usize = 1024 * 1024;
pub const MOST_BYTES: u64 = 80 * 1024 * 1024;
const MOST_PIXELS: u64 = 120_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Picture,
    UniversalVtt,
}

pub fn damaged() -> Problem {
    Problem::in_file(tr!("This picture is damaged or cut short. Save it again, as PNG, JPEG or WebP."))
}

/// A picture's width and height as its header gives them, unless it is too large to decode.
pub fn pixels(head: &[u8]) -> Result<Option<[u32; 2]>, Problem> {
    let Ok(size) = imagesize::blob_size(head) else { return Ok(None) };
    let [width, height] = [size.width, size.height].map(|side| side as u32);
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let message =
            tr!("This picture is {width} by {height} pixels, and the limit is 120 million. Shrink it.", width, height);
        return Err(Problem::in_file(message));
    }
    Ok(Some([width, height]))
}

fn unusable(format: &str) -> Problem {
    Problem::in_file(tr!("This picture is in {format} format. Save it as PNG, JPEG or WebP, and open that.", format))
}

impl Format {
    /// `None` for anything else, such as a script.
    pub fn of(name: &str, head: &[u8], bytes: u64) -> Result<Option<Format>, Problem> {
        let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let text = String::from_utf8_lossy(head);
        let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let has_vtt_keys = || ["\"pixels_per_grid\"", "\"line_of_sight\""].iter().any(|key| start.contains(key));
        // Some formats' marks are plain letters, with which a text may begin too.
        let format = match imagesize::image_type(head).ok().filter(|_| head.contains(&0)) {
            Some(ImageType::Png | ImageType::Jpeg | ImageType::Webp) => Format::Picture,
            Some(ImageType::Heif(Compression::Av1)) => return Err(unusable("AVIF")),
            Some(ImageType::Heif(_)) => return Err(unusable("HEIC")),
            Some(ImageType::Gif) => return Err(unusable("GIF")),
            Some(ImageType::Tiff) => return Err(unusable("TIFF")),
            Some(ImageType::Bmp) if extension == "bmp" => return Err(unusable("BMP")),
            _ if start.starts_with("%PDF") => {
                return Err(Problem::in_file(tr!(
                    "This is a PDF. For a map, save its page as a PNG or a JPEG. For words, copy them and paste them."
                )));
            }
            _ if start.starts_with('<') && start.contains("<svg") => return Err(unusable("SVG")),
            _ if start.contains("one-sitting-") => return Ok(None),
            _ if ["dd2vtt", "df2vtt", "uvtt"].contains(&&*extension) => Format::UniversalVtt,
            _ if start.starts_with('{') && has_vtt_keys() => Format::UniversalVtt,
            _ if ["png", "jpg", "jpeg", "webp"].contains(&&*extension) => return Err(damaged()),
            _ => return Ok(None),
        };
        if bytes > MOST_BYTES {
            let size = bytes.div_ceil(1024 * 1024);
            return Err(Problem::in_file(tr!(
                "This map is {size} MB, and the limit is 80 MB. Export it smaller.",
                size
            )));
        }
        if format == Format::Picture {
            pixels(head)?;
        }
        Ok(Some(format))
    }
}
