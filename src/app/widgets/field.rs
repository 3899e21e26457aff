//! A text field, with its message beside it.

use super::Button;
use crate::app::browser::page;
use crate::app::state::field_text::{Accept, FieldText};
use leptos::ev::{Event, KeyboardEvent};
use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use one_sitting::tr;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use web_sys::HtmlElement;

thread_local! {
    /// For each field on the page: uses its text if it can, and says whether it could.
    static FIELDS: RefCell<Vec<Weak<dyn Fn() -> bool>>> = RefCell::default();
}

/// Whether every field's text has been accepted. The first that has not takes the focus.
pub(super) fn settle_all() -> bool {
    FIELDS.with_borrow(Vec::clone).iter().filter_map(Weak::upgrade).all(|settle| settle())
}

/// Safari sends the key that ends a composition after it has ended, with this code.
pub(super) fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// What Enter does in a field. The field is emptied once its text has been taken.
#[derive(Clone)]
pub struct Enter {
    accept: Accept,
    button: Option<String>,
    is_done_by_a_step: bool,
}

impl Enter {
    pub fn does(accept: impl Fn(String) -> Result<(), String> + Send + Sync + 'static) -> Self {
        Enter { accept: Callback::new(accept), button: None, is_done_by_a_step: false }
    }

    pub fn with_button(self, label: String) -> Self {
        Enter { button: Some(label), ..self }
    }

    /// A text that was typed and not yet entered is meant too, so moving on enters it.
    pub fn or_a_step(self) -> Self {
        Enter { is_done_by_a_step: true, ..self }
    }
}

#[component]
pub fn Field(
    #[prop(into)] label: Signal<String>,
    text: FieldText,
    #[prop(optional)] enter: Option<Enter>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] placeholder: Option<Signal<String>>,
    #[prop(optional)] is_multiline: bool,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    let (input, area) = (NodeRef::<Input>::new(), NodeRef::<Textarea>::new());
    let focus = move || {
        let control: Option<HtmlElement> = input.get().map(Into::into).or_else(|| area.get().map(Into::into));
        if let Some(control) = control {
            _ = control.focus();
        }
    };
    // Why the text was not taken when it was entered. It goes at the next keystroke.
    let not_taken = RwSignal::new(None);
    let message = Memo::new(move |_| text.refusal.get().or_else(|| not_taken.get()));
    let accept = enter.as_ref().map(|enter| enter.accept);
    let submit = move || {
        let Some(accept) = accept.filter(|_| text.refusal.get().is_none()) else { return };
        // It is emptied first, so that whatever takes the text has the last word on the draft that held it.
        let entered = text.text.get();
        text.set(String::new());
        not_taken.set(accept.run(entered.clone()).inspect_err(|_| text.set(entered)).err());
    };

    if enter.as_ref().is_none_or(|enter| enter.is_done_by_a_step) {
        join_page(Rc::new(move || {
            not_taken.set(None);
            if text.refusal.get().is_some() {
                // The reason may have gone since.
                text.set(text.text.get());
            } else if !text.text.read().trim().is_empty() {
                submit();
            }
            message.get().map(|_| focus()).is_none()
        }));
    }
    Effect::new(move |is_first: Option<()>| {
        if let Some(message) = message.get().filter(|_| is_first.is_some()) {
            page::announce(&message);
        }
    });
    // Setting the same text again would move the caret, and break a composition.
    Effect::new(move || {
        let text = text.text.get();
        if let Some(input) = input.get().filter(|input| input.value() != text) {
            input.set_value(&text);
        }
        if let Some(area) = area.get().filter(|area| area.value() != text) {
            area.set_value(&text);
        }
    });
    if takes_focus {
        Effect::new(focus);
    }

    let typed = move |event: Event| {
        not_taken.set(None);
        text.set(event_target_value(&event));
    };
    let keydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !is_composing(&event) && accept.is_some() {
            event.prevent_default();
            submit();
        }
    };
    let blur = move |_| text.end_typing();
    let control = if is_multiline {
        view! { <textarea node_ref=area rows="1" dir="auto" on:input=typed on:blur=blur></textarea> }.into_any()
    } else {
        view! {
            <input
                node_ref=input
                dir="auto"
                autocomplete="off"
                placeholder=placeholder
                on:input=typed
                on:keydown=keydown
                on:blur=blur
            />
        }
        .into_any()
    };
    let button = enter.and_then(|enter| enter.button).map(|label| view! { <Button on_tap=submit>{label}</Button> });
    view! {
        <div class=format!("field {class}")>
            <label>
                <span class="label" dir="auto">{label}</span>
                // The stylesheet sizes a text box by this copy of its text, and prints it in place of any field.
                <span class="control" class:grows=is_multiline data-text=text.text>{control}</span>
            </label>
            {button}
            <p class=move || if message.read().is_some() { "error" } else { "hint" }>
                {move || message.get().unwrap_or_else(|| length_note(text))}
            </p>
        </div>
    }
}

fn join_page(settle: Rc<dyn Fn() -> bool>) {
    FIELDS.with_borrow_mut(|fields| {
        fields.retain(|field| field.strong_count() > 0);
        fields.push(Rc::downgrade(&settle));
    });
    // The field's owner holds it, so it leaves the list when the field leaves the page.
    StoredValue::new_local(settle);
}

/// The limit is stated as it comes near, so that it is never a surprise and never clutter.
fn length_note(text: FieldText) -> String {
    match text.text.read().chars().count() {
        length if length * 3 > text.limit * 2 => tr!("{length} of {limit} characters", length, limit = text.limit),
        _ => String::new(),
    }
}
