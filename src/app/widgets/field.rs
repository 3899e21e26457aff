//! A text field, with its message beside it.

use super::*;
use crate::app::browser::device;
use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;
use one_sitting::text::{LINE_LIMIT, fits};

/// Takes a field's text, or says why not.
pub type Accept = Callback<String, Result<(), String>>;

pub fn too_long(limit: usize) -> String {
    format!("That is too long. The limit is {limit} characters.")
}

#[component]
pub fn Field(
    #[prop(into)] label: String,
    #[prop(optional, into)] value: String,
    #[prop(optional)] on_input: Option<Accept>,
    #[prop(optional)] on_enter: Option<Accept>,
    /// The label of a button that does what Enter does.
    #[prop(optional)]
    button: Option<&'static str>,
    #[prop(default = LINE_LIMIT)] limit: usize,
    #[prop(optional)] look: &'static str,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] multiline: bool,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    let typed = RwSignal::new(value.clone());
    let message = RwSignal::new(String::new());
    let offer = move |accept: Option<Accept>| {
        let Some(text) = typed.try_get_untracked() else { return };
        let accepted = if fits(&text, limit) {
            accept.and_then(|accept| accept.try_run(text))
        } else {
            Some(Err(too_long(limit)))
        };
        let refusal = accepted.and_then(Result::err).unwrap_or_default();
        if !refusal.is_empty() {
            device::announce(&refusal);
        }
        message.try_set(refusal);
    };
    let input = move |event: Event| {
        typed.set(event_target_value(&event));
        offer(on_input);
    };
    let keydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && on_enter.is_some() {
            event.prevent_default();
            offer(on_enter);
        }
    };
    let control = if multiline {
        view! { <textarea dir="auto" placeholder=placeholder on:input=input prop:value=value></textarea> }.into_any()
    } else {
        view! {
            <input
                dir="auto"
                autocomplete="off"
                placeholder=placeholder
                data-focus=takes_focus
                on:input=input
                on:keydown=keydown
                prop:value=value
            />
        }
        .into_any()
    };
    // The limit is stated as it comes near, so that it is never a surprise and never clutter.
    let note = live(move || match (message.get(), typed.read().chars().count()) {
        (message, _) if !message.is_empty() => paragraph("error", message),
        (_, length) if length * 3 > limit * 2 => paragraph("hint", format!("{length} of {limit} characters")),
        _ => nothing(),
    });
    let button = maybe(button.map(|label| view! { <Button label=label on_tap=move || offer(on_enter) /> }.into_any()));
    view! {
        <div class=format!("field {look}")>
            <label>{text("label", label)}{control}</label>
            {button}
            {note}
        </div>
    }
}
