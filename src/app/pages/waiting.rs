//! What shows while a page's code or text is on its way.

use super::Message;
use crate::app::state::offline;
use crate::app::widgets::{Button, Heading, Look, Screen, When};
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::tr;

/// `fetch` gives false if something could not be had.
#[component]
pub fn Fetching<F: Future<Output = bool> + 'static>(
    fetch: impl Fn() -> F + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    let fetch = move || {
        has_failed.set(false);
        spawn_local(async move { _ = has_failed.try_set(!fetch().await) });
    };
    fetch();
    let waiting =
        || view! { <Screen class="narrow middle" name="loading"><Heading title=tr!("One moment") /></Screen> };
    let hint = || tr!("It needs a connection until the app is ready to play offline. Your games are safe.");
    view! {
        <When is=has_failed otherwise=waiting>
            <Message title=tr!("This page did not arrive") hint=hint()>
                <div class="row">
                    <Button look=Look::Primary on_tap=fetch>{tr!("Try again")}</Button>
                    <Button on_tap=offline::take_update>{tr!("Reload the app")}</Button>
                </div>
            </Message>
        </When>
    }
}
