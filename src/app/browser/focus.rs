//! Giving the keyboard and a screen reader somewhere to start.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

const BOX_IN_USE: &str = "input.amount:focus, textarea.cell:focus";

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Focusing forces a layout, so it waits for the frame, when every change has been made.
pub fn heading_if_lost() {
    request_animation_frame(|| {
        // A button that its own press has disabled is about to lose the focus.
        let is_lost = document().active_element().is_none_or(|active| active.matches("body, :disabled") == Ok(true));
        if let Some(heading) = find("dialog[open] h1").or_else(|| find(".app h1")).filter(|_| is_lost) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            heading.set_tab_index(-1);
            _ = heading.focus_with_options(&options);
        }
    });
}

/// A typed number or cell is used once its box is left. On an iPad a tap on a button does not leave it, and nor
/// does closing the app.
pub fn leave_box() {
    if let Some(typed_in) = find(BOX_IN_USE) {
        _ = typed_in.blur();
    }
}

/// Leaving such a box can move a button from under the finger, so it is left only once the tap has counted.
pub fn stay_in_box(press: MouseEvent) {
    let button = || press.target()?.dyn_into::<Element>().ok()?.closest("button").ok()?;
    if button().is_some() && find(BOX_IN_USE).is_some() {
        press.prevent_default();
    }
}

/// A new screen is read from its top.
pub fn start_of_screen() {
    if let Some(control) = find("button:focus, a:focus") {
        _ = control.blur();
    }
    request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
    heading_if_lost();
}

/// Goes to the first control in the first of these that the page has, once it has been drawn.
pub fn first_control<const N: usize>(selectors: [String; N]) {
    request_animation_frame(move || {
        let control = |selector: &String| find(&format!("{selector} :is(input, textarea, select, button:not(.quiet))"));
        if let Some(control) = selectors.iter().find_map(control) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Center);
            _ = control.focus();
            control.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

pub fn bring_into_view(element: Element) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    });
}
