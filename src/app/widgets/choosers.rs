//! Choosing a number or one of a list. Neither is changed by scrolling.

use super::*;
use leptos::ev::KeyboardEvent;
use leptos::html::{Input, Select};
use leptos::prelude::*;
use one_sitting::tr;
use std::ops::RangeInclusive;

#[component]
pub fn Stepper(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] range: Signal<RangeInclusive<i32>>,
    on_change: Callback<i32>,
    /// The words for a value, where its number would not do.
    #[prop(optional)]
    shown: Option<Callback<i32, String>>,
    #[prop(optional)] class: &'static str,
    /// Its number can be typed too.
    #[prop(optional)]
    is_typed: bool,
) -> impl IntoView {
    let step = move |sign: &'static str, by: i32, name: Signal<String>| {
        let is_at_end = move || !range.read().contains(&(value.get() + by));
        let change = move || on_change.run(value.get() + by);
        view! { <Button tap=Tap::Repeated name disabled=is_at_end on_tap=change>{sign}</Button> }
    };
    let amount = move || shown.map_or_else(|| value.get().to_string(), |shown| shown.run(value.get()));
    let fault = RwSignal::new(None);
    let amount = match is_typed {
        true => view! { <TypedNumber label value=Memo::new(move |_| value.get()) range on_change fault /> }.into_any(),
        false => view! { <span class="amount">{amount}</span> }.into_any(),
    };
    view! {
        <div class=format!("stepper {class}")>
            <span class="label" dir="auto">{label}</span>
            {step("−", -1, Signal::derive(move || tr!("Lower {what}", what = label.get())))}
            {amount}
            {step("+", 1, Signal::derive(move || tr!("Raise {what}", what = label.get())))}
            {is_typed.then(|| view! { <p class="error" role="status">{fault}</p> })}
        </div>
    }
}

/// It is used once the box is left, since the 1 on the way to 12 could cut a batch down. If it is not in its range,
/// the number that stands comes back.
#[component]
fn TypedNumber(
    label: Signal<String>,
    value: Memo<i32>,
    range: Signal<RangeInclusive<i32>>,
    on_change: Callback<i32>,
    fault: RwSignal<Option<String>>,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let typed =
        move || input.get()?.value().trim().replace('−', "-").parse().ok().filter(|it| range.read().contains(it));
    let show = move |value: i32| _ = input.get().inspect(|input| input.set_value(&value.to_string()));
    Effect::new(move || {
        show(value.get());
        fault.set(None);
    });
    let leave = move |_| {
        let Some((low, high)) = range.try_get().map(RangeInclusive::into_inner) else { return };
        match typed() {
            Some(number) => on_change.run(number),
            None => fault.set(Some(tr!(
                "{what} must be a whole number from {low} to {high}.",
                what = label.get(),
                low,
                high
            ))),
        }
        show(value.get());
    };
    view! {
        <input
            node_ref=input
            class="amount"
            aria-label=label
            autocomplete="off"
            // A keypad has no minus.
            inputmode=move || if *range.read().start() < 0 { "text" } else { "numeric" }
            on:focus=move |_| _ = input.get().inspect(|input| input.select())
            on:input=move |_| fault.set(None)
            on:change=leave
        />
    }
}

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
