//! What the user must know about the app itself: that saving has stopped, that it is framed, that it has an update.

use super::backups;
use crate::app::browser::{device, storage};
use crate::app::state::route::Route;
use crate::app::state::{address, cover, offline};
use crate::app::widgets::{Button, When};
use leptos::prelude::*;
use one_sitting::tr;

#[component]
fn Banner(words: String, #[prop(optional)] is_warning: bool, children: Children) -> impl IntoView {
    view! {
        <aside class=if is_warning { "banner warning" } else { "banner" } aria-label=words.clone()>
            <p role="alert">{words.clone()}</p>
            {children()}
        </aside>
    }
}

#[component]
pub fn Banners() -> impl IntoView {
    let framed = device::is_framed().then(|| {
        view! {
            <Banner words=tr!("Inside another site's page, your games may be erased.")>
                <a class="button" href=Route::Home.address() target="_blank" rel="noopener">
                    {tr!("Open it in its own tab")}
                </a>
            </Banner>
        }
    });
    let not_saved = || match storage::is_blocked() {
        true => tr!("This is not being saved: the browser blocks storage. You can play on, but a reload will lose it."),
        false => tr!("This is not being saved: storage is full. You can play on, but closing this tab will lose it."),
    };
    // A backup holds every secret, so it is not offered to the players.
    view! {
        <When is=|| storage::is_failing() && cover::showing().is_none()>
            <Banner words=not_saved() is_warning=true>
                <Button on_tap=backups::save>{tr!("Save a file")}</Button>
            </Banner>
        </When>
        {framed}
        <When is=|| offline::has_update() && address::route() == Route::Home>
            <Banner words=tr!("A new version is ready. Your games are kept.")>
                <Button on_tap=offline::take_update>{tr!("Update now")}</Button>
            </Banner>
        </When>
    }
}
