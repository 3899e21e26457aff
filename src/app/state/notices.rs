//! Messages along the foot of the screen.

use crate::app::browser::page;
use leptos::prelude::*;
use std::sync::{Arc, LazyLock};

/// Something to do about a notice. It stays until it is done or dismissed.
#[derive(Clone)]
pub struct Offer {
    pub label: String,
    action: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub offer: Option<Offer>,
}

static NOTICES: LazyLock<ArcRwSignal<Vec<Notice>>> = LazyLock::new(ArcRwSignal::default);

fn post(notice: Notice) {
    page::announce(&notice.text);
    drop_passing();
    NOTICES.write().push(notice);
}

/// Says something until the next tap. A timer would move the page under a finger.
pub fn say(text: String) {
    post(Notice { text, offer: None });
}

pub fn offer(text: String, label: String, action: impl Fn() + Send + Sync + 'static) {
    post(Notice { text, offer: Some(Offer { label, action: Arc::new(action) }) });
}

/// The newest. Those under it come back as it goes. Reactive.
pub fn newest() -> Option<Notice> {
    NOTICES.read().last().cloned()
}

pub fn dismiss() {
    NOTICES.write().pop();
}

pub fn accept() {
    let taken = NOTICES.write().pop();
    if let Some(offer) = taken.and_then(|notice| notice.offer) {
        (offer.action)();
    }
}

/// Takes away the notices that have nothing to offer.
pub fn drop_passing() {
    NOTICES.maybe_update(|all| all.extract_if(.., |notice| notice.offer.is_none()).count() > 0);
}

/// Takes away whatever was last shown or said.
pub fn hush() {
    page::announce("");
    drop_passing();
}

/// Keeps the offers made so far out of sight, until the caller's view is gone.
pub fn set_aside() {
    let earlier: Vec<Notice> = NOTICES.write().extract_if(.., |notice| notice.offer.is_some()).collect();
    on_cleanup(move || drop(NOTICES.write().splice(..0, earlier)));
}
