//! Choosing one of a list. Scrolling never changes it.

use super::{Button, each};
use leptos::ev::KeyboardEvent;
use leptos::html::Select;
use leptos::prelude::*;
use one_sitting::tr;

/// A setting that is one of a list.
#[component]
pub fn Picker(
    label: String,
    #[prop(into)] options: Signal<Vec<String>>,
    #[prop(into)] chosen: Signal<String>,
    on_pick: Callback<String>,
    /// The words for an option.
    #[prop(default = str::to_owned)]
    shown: fn(&str) -> String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let options = Memo::new(move |_| options.get());
    let option = move |name: String| {
        let is_chosen = *chosen.read() == name;
        view! { <option value=name.clone() prop:selected=is_chosen>{shown(&name)}</option> }
    };
    view! {
        <div class=format!("field {class}")>
            <label>
                <span class="label">{label}</span>
                <select on:change=move |event| on_pick.run(event_target_value(&event))>
                    {move || each(options.get(), option)}
                </select>
            </label>
        </div>
    }
}

/// A list of things to do. The arrow keys only look through it, and a button then does the one that is showing.
#[component]
pub fn ActionPicker(
    label: String,
    /// The button's label.
    verb: String,
    #[prop(into)] options: Signal<Vec<String>>,
    /// Given the place of the option in the list.
    on_pick: Callback<usize>,
    /// Shows the label in the list, and not above it.
    #[prop(optional)]
    is_bare: bool,
) -> impl IntoView {
    let (select, options) = (NodeRef::<Select>::new(), Memo::new(move |_| options.get()));
    let (is_on_keys, is_waiting) = (StoredValue::new(false), RwSignal::new(false));
    let showing = move || usize::try_from(select.get()?.selected_index() - 1).ok();
    let pick = move || {
        let (Some(at), Some(select)) = (showing(), select.get()) else { return };
        select.set_selected_index(0);
        is_waiting.set(false);
        on_pick.run(at);
    };
    let change = move |_| if is_on_keys.get_value() { is_waiting.set(showing().is_some()) } else { pick() };
    let keydown = move |event: KeyboardEvent| {
        is_on_keys.set_value(true);
        if event.key() == "Enter" && is_waiting.get() {
            event.prevent_default();
            pick();
        }
    };
    let prompt = if is_bare { label.clone() } else { tr!("Choose…") };
    view! {
        <div class="field controls" class:bare=is_bare>
            <label>
                <span class="label">{label}</span>
                <select
                    node_ref=select
                    on:change=change
                    on:keydown=keydown
                    on:pointerdown=move |_| is_on_keys.set_value(false)
                >
                    <option>{prompt}</option>
                    {move || each(options.get(), |name| view! { <option>{name}</option> })}
                </select>
            </label>
            <span hidden=move || !is_waiting.get()><Button on_tap=pick>{verb}</Button></span>
        </div>
    }
}
