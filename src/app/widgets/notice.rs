//! The newest notice. It takes its own room at the foot of the page or the dialog, and so covers no control.

use super::{Button, Look, When};
use crate::app::state::notices;
use leptos::prelude::*;
use one_sitting::tr;
use std::sync::LazyLock;

static OPEN_DIALOGS: LazyLock<ArcRwSignal<usize>> = LazyLock::new(ArcRwSignal::default);

/// For a dialog, which shows the notices itself while it is open.
pub(super) fn hold_notices() {
    *OPEN_DIALOGS.write() += 1;
    on_cleanup(|| *OPEN_DIALOGS.write() -= 1);
}

#[component]
pub fn PageNotices() -> impl IntoView {
    view! { <When is=|| OPEN_DIALOGS.get() == 0><NoticeBar /></When> }
}

#[component]
pub(super) fn NoticeBar() -> impl IntoView {
    let offer = || notices::newest()?.offer.map(|offer| offer.label);
    view! {
        <When is=|| notices::newest().is_some()>
            <aside class="notice" aria-label=tr!("Notice")>
                <p>{|| notices::newest().map(|notice| notice.text)}</p>
                <When is=move || offer().is_some()>
                    <Button on_tap=notices::accept>{offer}</Button>
                    <Button look=Look::Quiet on_tap=notices::dismiss>{tr!("Dismiss")}</Button>
                </When>
            </aside>
        </When>
    }
}
