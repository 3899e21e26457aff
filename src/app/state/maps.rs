//! A user's own maps: opening their files, and freeing their pictures.

use super::draft::Key;
use super::route::{Overlay, Route};
use super::{address, notices, saved};
use crate::app::browser::{files, pictures, storage};
use js_sys::Uint8Array;
use leptos::prelude::*;
use one_sitting::picture::{self, Picture};
use one_sitting::problem::Problem;
use one_sitting::save::Kind;
use one_sitting::skirmish::Map;
use one_sitting::skirmish::map_file::{self, Format, UniversalVtt};
use one_sitting::tr;
use std::sync::LazyLock;
use wasm_bindgen::JsValue;
use web_sys::File;

pub const STAGES: u8 = 4;

/// How far the map that is being opened has got.
pub static STAGE: LazyLock<ArcRwSignal<Option<u8>>> = LazyLock::new(ArcRwSignal::default);

/// Where the quick battle's page keeps its choices, and a map that is on its way there.
pub fn battle_keys() -> [Key; 2] {
    ["battle", "battle:map"].map(Key::new)
}

/// Whenever a page is left or something is erased. A picture stays while play is unsaved, or a deletion can be undone.
pub fn watch() {
    Effect::new(|last: Option<Route>| {
        saved::slots(Kind::Game);
        let route = address::route();
        if !storage::is_failing() && notices::newest().is_none_or(|notice| notice.offer.is_none()) {
            if last.is_some_and(|last| last != route) {
                pictures::let_go();
            }
            pictures::sweep();
        }
        route
    });
}

async fn keep(picture: Picture, bytes: &[u8]) {
    if !pictures::keep(picture, bytes).await {
        notices::say(tr!(
            "There is no room to store the picture, so it lasts only as long as this tab. Nothing else is lost."
        ));
    }
}

/// A file's text, once the pictures that it carried have been kept.
pub async fn unpack(file: &str) -> String {
    let unpacked = picture::unpack(file);
    for (picture, bytes) in &unpacked.pictures {
        keep(*picture, bytes).await;
    }
    if unpacked.damaged > 0 {
        notices::say(tr!("A picture in this file is damaged, and is left out. Its map plays on its walls."));
    }
    unpacked.text
}

/// With its width and height in pixels.
async fn take_picture(file: &JsValue) -> Result<(Picture, [u32; 2]), Problem> {
    STAGE.set(Some(2));
    let jpeg = pictures::shrink(file).await.ok_or_else(map_file::damaged)?;
    STAGE.set(Some(3));
    let (picture, pixels) = (Picture::of(&jpeg), map_file::pixels(&jpeg)?.ok_or_else(map_file::damaged)?);
    keep(picture, &jpeg).await;
    Ok((picture, pixels))
}

async fn read(file: &File, format: Format) -> Result<Map, Problem> {
    if format == Format::Picture {
        let (picture, pixels) = take_picture(file).await?;
        return Map::of_picture(pixels).map(|map| map.with(picture));
    }
    let UniversalVtt { map, image, warnings } = UniversalVtt::read(&files::read(file, usize::MAX).await)?;
    warnings.into_iter().for_each(|warning| notices::say(warning.message));
    let Some(image) = image else { return Ok(map) };
    let taken = async {
        map_file::pixels(&image)?;
        take_picture(&Uint8Array::from(&image[..])).await
    };
    match taken.await {
        Ok((picture, _)) => Ok(map.with(picture)),
        Err(problem) if map.features.is_empty() => Err(problem),
        Err(problem) => {
            notices::say(tr!("The map has opened with its walls alone. {why}", why = problem.message));
            Ok(map)
        }
    }
}

pub struct Opened {
    pub map: Map,
    /// Whether it is only a picture, and so has no scale or walls yet.
    pub is_bare: bool,
}

/// `None` for a file that is not a map. A problem names the file.
pub async fn open(file: &File) -> Result<Option<Opened>, Problem> {
    let named = |problem: Problem| match problem.place.is_empty() {
        true => Problem::in_field(&file.name(), problem.to_string()),
        false => Problem::in_field(&file.name(), problem.message),
    };
    let head = files::read(file, map_file::HEAD).await;
    let Some(format) = Format::of(&file.name(), &head, file.size() as u64).map_err(named)? else { return Ok(None) };
    STAGE.set(Some(1));
    let map = read(file, format).await;
    STAGE.set(None);
    Ok(Some(Opened { map: map.map_err(named)?, is_bare: format == Format::Picture }))
}

impl Opened {
    pub fn go_to_battle(self) {
        battle_keys()[1].store(&self.map);
        Route::Battle.go();
        if self.is_bare {
            Overlay::Map.open();
        }
    }
}
