//! A one-button Leptos page. `tools/bench` measures it beside the app, as the least that any such page costs.

#[cfg(target_arch = "wasm32")]
fn main() {
    use gloo_storage::{LocalStorage, Storage as _};
    use leptos::prelude::*;

    let rolls: RwSignal<Vec<u32>> = RwSignal::new(LocalStorage::get("rolls").unwrap_or_default());
    let roll = move |_| {
        rolls.write().extend(getrandom::u32().ok());
        _ = LocalStorage::set("rolls", rolls.get());
    };
    leptos::mount::mount_to_body(
        move || view! { <button on:click=roll>"Rolled "{move || rolls.read().len()}</button> },
    );
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is a web page. tools/bench builds it.");
}
