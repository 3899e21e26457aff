//! Bringing a map of one's own, wherever a map can be chosen.

mod tracer;

use crate::app::browser::files;
use crate::app::pages::{OpeningAMap, OverlayDialog};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::route::Overlay;
use crate::app::state::{maps, notices};
use crate::app::widgets::{Button, When};
use leptos::prelude::*;
use one_sitting::skirmish::Map;
use one_sitting::tr;
use tracer::Tracer;

/// The map is a draft while its dialog is open, and is handed over however that closes.
#[component]
pub fn OwnMap(key: Key, #[prop(into)] current: Signal<Option<Map>>, on_change: Callback<Map>) -> impl IntoView {
    let draft = Draft::<Option<Map>>::open(key);
    Effect::new(move || {
        if let Some(map) = draft.get().filter(|_| !Overlay::Map.is_open()) {
            untrack(|| on_change.run(map));
            draft.clear();
        }
    });
    let is_here = StoredValue::new(());
    let pick = move || {
        files::pick(move |file| async move {
            match maps::open(&file).await {
                _ if is_here.is_disposed() => {}
                Ok(Some(opened)) => {
                    opened.is_bare.then(|| Overlay::Map.open());
                    draft.try_set(Some(opened.map));
                }
                Ok(None) => notices::say(tr!(
                    "{file} is not a map. Choose a PNG, a JPEG, a WebP or a Universal VTT file.",
                    file = file.name()
                )),
                Err(problem) => notices::say(problem.to_string()),
            }
        });
    };
    let map = Memo::new(move |_| draft.get().or_else(|| current.get()).unwrap_or_else(Map::blank));
    view! {
        <Button disabled=|| maps::STAGE.get().is_some() on_tap=pick>{tr!("Your own map")}</Button>
        <When is=move || current.read().as_ref().is_some_and(|map| map.picture.is_some())>
            <Button on_tap=|| Overlay::Map.open()>{tr!("Scale and walls")}</Button>
        </When>
        <OpeningAMap />
        <OverlayDialog overlay=Overlay::Map title=tr!("Scale and walls") close_label=tr!("Done") class="tracing">
            <Tracer map on_change=Callback::new(move |map| draft.try_set(Some(map))) />
        </OverlayDialog>
    }
}
