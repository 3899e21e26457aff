//! What shows while a page's code or text, or a map, is on its way.

use super::Page;
use crate::app::state::{maps, offline};
use crate::app::widgets::{Button, Heading, Look, Screen, Switch, When};
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::tr;

/// `fetch` gives false if something could not be had.
#[component]
pub fn Fetching<F: Future<Output = bool> + 'static>(
    fetch: impl Fn() -> F + Copy + Send + Sync + 'static,
    #[prop(optional)] is_in_a_page: bool,
) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    let fetch = move || {
        has_failed.set(false);
        spawn_local(async move { _ = has_failed.try_set(!fetch().await) });
    };
    fetch();
    let draw = move |has_failed: bool| {
        let hint = tr!("It needs a connection until the app is ready to play offline. Your games are safe.");
        let content = move || match has_failed {
            false => view! { <Heading title=tr!("One moment") /> }.into_any(),
            true => view! {
                <Heading title=tr!("This page did not arrive") hint />
                <div class="row">
                    <Button look=Look::Primary on_tap=fetch>{tr!("Try again")}</Button>
                    <Button on_tap=offline::take_update>{tr!("Reload the app")}</Button>
                </div>
            }
            .into_any(),
        };
        match has_failed {
            _ if is_in_a_page => content(),
            false => view! { <Screen class="narrow middle" name="loading">{content()}</Screen> }.into_any(),
            true => view! { <Page class="narrow brief">{content()}</Page> }.into_any(),
        }
    };
    view! { <Switch on=move || has_failed.get() children=draw /> }
}

#[component]
pub fn OpeningAMap() -> impl IntoView {
    view! {
        <When is=|| maps::STAGE.get().is_some()>
            <label class="opening" role="status">
                {tr!("Opening the map")}
                <progress max=maps::STAGES value=|| maps::STAGE.get()></progress>
            </label>
        </When>
    }
}
