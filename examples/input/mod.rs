//! Opening a file as the app does, for the other examples.

use one_sitting::problem::Problem;
use one_sitting::save::limits;
use one_sitting::skirmish::Map;
use one_sitting::skirmish::map_file::{self, Format, UniversalVtt};
use one_sitting::{picture, text};
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub enum Input {
    /// With any warnings. A picture gives a blank map of its shape.
    Map(Map, Vec<Problem>),
    /// Without the pictures that it carried.
    Text(String),
}

pub fn open(path: &Path) -> Result<Input, String> {
    let (mut file, mut bytes) = (File::open(path).map_err(|why| why.to_string())?, Vec::new());
    let size = file.metadata().map_or(0, |it| it.len());
    let mut read = |most: u64, bytes: &mut Vec<u8>| {
        (&mut file).take(most).read_to_end(bytes).map_err(|why| Problem::in_field("", why.to_string()))
    };
    let mut input = || {
        read(map_file::HEAD as u64, &mut bytes)?;
        let limit = limits::of_file(&bytes) as u64;
        match Format::of(&path.to_string_lossy(), &bytes, size)? {
            Some(Format::Picture) => {
                let pixels = map_file::pixels(&bytes)?.ok_or_else(map_file::damaged)?;
                Ok(Input::Map(Map::of_picture(pixels)?, Vec::new()))
            }
            Some(Format::UniversalVtt) => {
                read(map_file::MOST_BYTES, &mut bytes)?;
                UniversalVtt::read(&bytes).map(|it| Input::Map(it.map, it.warnings))
            }
            None if size > limit => Err(limits::file_too_large()),
            None => {
                read(limit, &mut bytes)?;
                Ok(Input::Text(picture::unpack(&text::decode(&bytes)?).text))
            }
        }
    };
    input().map_err(|problem| problem.to_string())
}
