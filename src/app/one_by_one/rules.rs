//! The rules, as the manual has them.

use crate::app::pages::OverlayDialog;
use crate::app::state::route::Overlay;
use crate::app::widgets::RuleBook;
use leptos::prelude::*;
use one_sitting::tr;

const RULES: &str = include_str!("../../../docs/rules-one-by-one.md");

#[component]
pub fn RulesDialog() -> impl IntoView {
    view! {
        <OverlayDialog overlay=Overlay::Rules title=tr!("The rules of One by One")>
            <RuleBook markdown=RULES />
        </OverlayDialog>
    }
}
