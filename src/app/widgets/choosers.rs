//! Choosing a number or one of a list. Neither is changed by scrolling.

use super::*;
use leptos::ev::Event;
use leptos::prelude::*;
use std::ops::RangeInclusive;
use web_sys::HtmlSelectElement;

#[component]
pub fn Stepper(
    #[prop(into)] label: String,
    value: i32,
    range: RangeInclusive<i32>,
    on_change: Callback<i32>,
    #[prop(optional)] shown: Option<String>,
    #[prop(optional)] look: &'static str,
) -> impl IntoView {
    let step = |sign: &'static str, verb: &str, to: i32| {
        view! {
            <Button
                label=sign
                name=format!("{verb} {label}")
                disabled=!range.contains(&to)
                on_tap=move || on_change.run(to)
            />
        }
        .into_any()
    };
    let (lower, raise) = (step("−", "Lower", value - 1), step("+", "Raise", value + 1));
    view! {
        <div class=format!(
            "stepper {look}",
        )>{text("label", label)}{lower}{text("amount", shown.unwrap_or(value.to_string()))}{raise}</div>
    }
}

/// With nothing `chosen`, picking is an action, and the list goes back to showing its label.
#[component]
pub fn Picker(
    label: &'static str,
    options: Vec<String>,
    on_pick: Callback<String>,
    #[prop(optional)] chosen: Option<String>,
    #[prop(optional)] look: &'static str,
) -> impl IntoView {
    let is_action = chosen.is_none();
    let prompt = is_action.then(|| if look.contains("bare") { label } else { "Choose…" }.to_owned());
    let options: Vec<String> = prompt.into_iter().chain(options).collect();
    let option =
        |name: &String| view! { <option selected={chosen.as_ref() == Some(name)}>{name.clone()}</option> }.into_any();
    let list = each(&options, option);
    let change = move |event: Event| {
        let select = event_target::<HtmlSelectElement>(&event);
        let at = select.selected_index() as usize;
        if is_action {
            select.set_selected_index(0);
        }
        if let Some(name) = options.get(at).filter(|_| at > 0 || !is_action) {
            on_pick.try_run(name.clone());
        }
    };
    view! {
        <div class=format!("field {look}")>
            <label>{text("label", label)}<select on:change=change>{list}</select></label>
        </div>
    }
}
