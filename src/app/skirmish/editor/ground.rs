//! Choosing what a shape on the map counts as, and its outline.

use super::state::editor;
use crate::app::widgets::Picker;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Entry;
use one_sitting::skirmish::{Feature, Outline, Preset};
use one_sitting::tr;

fn preset_words(preset: Option<Preset>) -> String {
    match preset {
        None => tr!("As its file says"),
        Some(Preset::OnlyDrawn) => tr!("Only drawn"),
        Some(Preset::Solid) => tr!("Solid: blocks sight and moves"),
        Some(Preset::Low) => tr!("Low wall, hedge or heap"),
        Some(Preset::Room) => tr!("Room: walls round its edge"),
        Some(Preset::Door) => tr!("Door"),
        Some(Preset::LockedDoor) => tr!("Locked door"),
        Some(Preset::Window) => tr!("Window"),
        Some(Preset::Ditch) => tr!("Ditch"),
        Some(Preset::Foxhole) => tr!("Foxhole"),
        Some(Preset::Wood) => tr!("Wood"),
        Some(Preset::Smoke) => tr!("Smoke"),
        Some(Preset::Barrier) => tr!("Railing or deep water"),
        Some(Preset::Deck) => tr!("Bridge, deck or gap"),
    }
}

fn outline_words(outline: Outline) -> String {
    match outline {
        Outline::Box => tr!("shape" => "Box"),
        Outline::Oval => tr!("Oval"),
        Outline::Line => tr!("shape" => "Line"),
        Outline::Polygon => tr!("Polygon"),
    }
}

#[component]
pub fn GroundPickers(entry: Entry) -> impl IntoView {
    let editor = editor();
    let about = move |words: fn(&Feature) -> String| {
        editor.part(move |scenario| scenario.map.as_ref()?.features.get(entry.at).map(words))
    };
    let (preset, outline) =
        (about(|it| preset_words(Preset::of(it.properties))), about(|it| outline_words(it.shape.outline())));
    let presets = move || {
        let mut all: Vec<String> = Preset::ALL.map(Some).map(preset_words).into();
        all.extend(Some(preset.get()).filter(|own| !all.contains(own)));
        all
    };
    let set_preset = Callback::new(move |words: String| {
        let chosen = Preset::ALL.into_iter().find(|&it| preset_words(Some(it)) == words);
        chosen.inspect(|&preset| editor.change(|scenario| scenario.set_preset(entry.at, preset)));
    });
    let set_outline = Callback::new(move |words: String| {
        let chosen = Outline::ALL.into_iter().find(|&it| outline_words(it) == words);
        chosen.inspect(|&outline| editor.change(|scenario| scenario.set_outline(entry.at, outline)));
    });
    let outlines = || Vec::from(Outline::ALL.map(outline_words));
    view! {
        <Picker label=tr!("Counts as") options=presets chosen=preset on_pick=set_preset />
        <Picker label=tr!("Outline") options=outlines chosen=outline on_pick=set_outline />
    }
}
