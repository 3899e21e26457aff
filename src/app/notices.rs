//! Messages along the edge of every screen.

use super::browser::device;
use super::widgets::*;
use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

const SHOWN_FOR: Duration = Duration::from_secs(6);

#[derive(Clone)]
struct Notice {
    text: Rc<str>,
    /// A notice with something to do stays until it is done or dismissed.
    action: Option<Offer>,
}

/// A button's label, and what it does.
type Offer = (&'static str, Rc<dyn Fn()>);

thread_local! {
    static NOTICES: RefCell<Vec<Notice>> = RefCell::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

fn post(notice: Notice) {
    device::announce(&notice.text);
    NOTICES.with_borrow_mut(|all| {
        all.retain(|other| other.action.is_some());
        all.push(notice);
    });
    CHANGED.with(|changed| changed.notify());
}

fn dismiss(text: &Rc<str>) {
    NOTICES.with_borrow_mut(|all| all.retain(|notice| !Rc::ptr_eq(&notice.text, text)));
    CHANGED.with(|changed| changed.notify());
}

/// Takes away whatever was last shown or said.
pub fn hush() {
    device::announce("");
    NOTICES.with_borrow_mut(|all| all.retain(|notice| notice.action.is_some()));
    CHANGED.with(|changed| changed.notify());
}

pub fn say(text: &str) {
    let text: Rc<str> = text.into();
    post(Notice { text: text.clone(), action: None });
    set_timeout(move || dismiss(&text), SHOWN_FOR);
}

pub fn offer(text: String, label: &'static str, action: impl Fn() + 'static) {
    post(Notice { text: text.into(), action: Some((label, Rc::new(action))) });
}

/// The newest notice. Those under it come back as it goes.
fn newest() -> Option<Notice> {
    NOTICES.with_borrow(|all| all.last().cloned())
}

#[component]
pub fn Notices() -> impl IntoView {
    let close = |act: bool| {
        let Some(notice) = newest() else { return };
        device::shield();
        dismiss(&notice.text);
        if let Some((_, action)) = notice.action.filter(|_| act) {
            action();
        }
    };
    live(move || {
        CHANGED.with(|changed| changed.track());
        let Some(Notice { text, action }) = newest() else { return nothing() };
        let buttons = maybe(action.map(|(label, _)| {
            view! {
                <Button label=label on_tap=move || close(true) />
                <Button label="Dismiss" look="quiet" on_tap=move || close(false) />
            }
            .into_any()
        }));
        view! {
            <aside class="notice" aria-label="Notice">
                <p>{text.to_string()}</p>
                {buttons}
            </aside>
        }
        .into_any()
    })
}
