//! A number with a button on each side.

use super::{Button, Tap};
use leptos::html::Input;
use leptos::prelude::*;
use one_sitting::tr;
use std::ops::RangeInclusive;
use web_sys::HtmlInputElement;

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
            {is_typed.then(|| view! { <p class="error" role="alert">{fault}</p> })}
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
    let show = move |value: i32| {
        if let Some(input) = input.get() {
            input.set_value(&value.to_string());
        }
    };
    Effect::new(move || {
        show(value.get());
        fault.set(None);
    });
    let select_all = |event: leptos::ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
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
            on:focus=select_all
            on:input=move |_| fault.set(None)
            on:change=leave
        />
    }
}
