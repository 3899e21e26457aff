//! The editor's map: what can be added to it, and the form of the shape that is chosen.

use super::canvas::Canvas;
use super::controls::{choice, field, number, switch};
use super::ground::GroundPickers;
use super::lists::EntryTools;
use super::own_rules::counter_names;
use super::state::editor;
use crate::app::skirmish::own_map::OwnMap;
use crate::app::skirmish::setup::library;
use crate::app::skirmish::setup::scenario::entry_name;
use crate::app::skirmish::words;
use crate::app::widgets::{ActionPicker, Button, Each, Group, Look, Picker, When, each, paragraphs};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::form::{Number, Setting, Text};
use one_sitting::skirmish::scenario::{Entry, Part};
use one_sitting::skirmish::{Map, Terrain};
use one_sitting::tr;

/// Each of these has a button, and the rest share a list.
const USUAL_KINDS: usize = 11;

#[component]
pub fn MapForm() -> impl IntoView {
    let editor = editor();
    let (usual, others) = Terrain::ALL.split_at(USUAL_KINDS);
    let add = move |kind: Terrain| {
        view! {
            <Button on_tap=move || _ = editor.add(Part::Map, |it| it.add_feature(kind))>{words::terrain(kind)}</Button>
        }
    };
    view! {
        <When is=move || editor.with(|scenario| scenario.map.is_some()) otherwise=NoMap>
            <div class="row palette" role="group" aria-label=tr!("Add a shape")>
                {each(usual.iter().copied(), add)}
                <ActionPicker
                    label=tr!("Something else")
                    verb=tr!("Add")
                    is_bare=true
                    options={others.iter().copied().map(words::terrain).collect::<Vec<_>>()}
                    on_pick=Callback::new(move |at: usize| _ = editor.add(Part::Map, |it| it.add_feature(others[at])))
                />
            </div>
            <div class="drawing">
                <Canvas />
                <div class="stack">
                    <Shapes />
                    <Group label=tr!("The whole map, in inches") class="scores">
                        <When is=move || editor.with(|it| it.map.as_ref().is_some_and(|map| map.picture.is_none()))>
                            {number(Entry::default(), Number::MapWidth, tr!("Width"))}
                            {number(Entry::default(), Number::MapHeight, tr!("shape" => "Height"))}
                        </When>
                        {number(Entry::default(), Number::SightLimit, tr!("Sight, or 0 by day"))}
                    </Group>
                    <div class="row"><Own /></div>
                    <Button look=Look::Quiet on_tap=move || editor.change(|it| it.set_map(None))>
                        {tr!("Remove the map")}
                    </Button>
                </div>
            </div>
        </When>
    }
}

#[component]
fn Own() -> impl IntoView {
    let editor = editor();
    let on_change = Callback::new(move |map| editor.change(|scenario| scenario.map = Some(map)));
    view! { <OwnMap key=editor.key("map") current=move || editor.with(|it| it.map.clone()) on_change /> }
}

#[component]
fn NoMap() -> impl IntoView {
    let (editor, fields) = (editor(), library::fields());
    let start = move |map: Map| editor.change(|scenario| scenario.set_map(Some(map)));
    view! {
        <p>{tr!("With a map, a table that has no miniatures can play on the screen.")}</p>
        <div class="row">
            <Button look=Look::Primary on_tap=move || start(Map::blank())>{tr!("Draw a map")}</Button>
            <Own />
            <ActionPicker
                label=tr!("Start from another's ground")
                verb=tr!("Borrow")
                is_bare=true
                options={move || fields.get().into_iter().map(|(title, _)| title).collect::<Vec<_>>()}
                on_pick=Callback::new(move |at| start(fields.get().swap_remove(at).1))
            />
        </div>
    }
}

#[component]
fn Shapes() -> impl IntoView {
    let editor = editor();
    let name = move |entry: Entry| format!("{}. {}", entry.at + 1, editor.with(|it| entry_name(it, entry)));
    let options = move || (0..editor.len(Part::Map)).map(|at| name(Part::Map.entry(at))).collect::<Vec<_>>();
    let open =
        move |name: String| editor.open(Part::Map.entry(options().iter().position(|it| *it == name).unwrap_or(0)));
    let none_yet =
        || paragraphs("hint", &tr!("Tap a kind of ground above to add it. Later shapes cover earlier ones."));
    view! {
        <When is=move || editor.open_entry(Part::Map).is_some() otherwise=none_yet>
            <Picker
                label=tr!("Shape")
                class="bare"
                options
                chosen=move || editor.open_entry(Part::Map).map(name).unwrap_or_default()
                on_pick=Callback::new(open)
            />
            <Each of=move || editor.open_entry(Part::Map) let:entry><ShapeForm entry /></Each>
        </When>
    }
}

#[component]
fn ShapeForm(entry: Entry) -> impl IntoView {
    let editor = editor();
    let moves = editor.part(move |scenario| Setting::Moves.get(scenario, entry));
    let has_frame = editor.part(move |scenario| Some(Number::Width.get(scenario, entry).is_some()));
    let add_corner = move || {
        let add = move || editor.change(|scenario| _ = scenario.add_corner(entry.at));
        view! { <div class="row"><Button on_tap=add>{tr!("Add a corner")}</Button></div> }
    };
    view! {
        <div class="stack" data-entry=entry.at>
            {field(entry, Text::Label, tr!("Label"))}
            <GroundPickers entry />
            <div class="row">
                {switch(entry, Setting::Moves, tr!("Can move"))}
                {switch(entry, Setting::Secret, tr!("Umpire only"))}
            </div>
            <EntryTools entry />
            <When is=move || has_frame.get() otherwise=add_corner>
                <Group label=tr!("In inches") class="scores">
                    {number(entry, Number::Width, tr!("Width"))}
                    {number(entry, Number::Height, tr!("shape" => "Height"))}
                    {number(entry, Number::East, tr!("From the west"))}
                    {number(entry, Number::South, tr!("From the north"))}
                    {number(entry, Number::Degrees, tr!("Turned, in degrees"))}
                </Group>
            </When>
            <When is=move || moves.get() && (editor.len(Part::Counters) > 0)><Stops entry /></When>
        </div>
    }
}

#[component]
fn Stops(entry: Entry) -> impl IntoView {
    let editor = editor();
    let counter = editor.part(move |scenario| Text::Counter.get(scenario, entry));
    let stops = editor.part(move |it| Some(it.map.as_ref()?.features.get(entry.at)?.stops.len()));
    let add = move || editor.change(|scenario| scenario.add_stop(entry.at));
    let clear = move || editor.change(|scenario| scenario.clear_stops(entry.at));
    let label = move || {
        tr!("{n} stop. They are spread from the counter's 0 to its most."
            | "{n} stops. They are spread from the counter's 0 to its most." % stops.get())
    };
    view! {
        {choice(entry, Text::Counter, tr!("It follows the counter"), move || editor.with(counter_names))}
        <When is=move || !counter.read().is_empty()>
            <Group label>
                <Button on_tap=add>{tr!("Add a stop where it is")}</Button>
                <Button look=Look::Quiet on_tap=clear>{tr!("Clear the stops")}</Button>
            </Group>
        </When>
    }
}
