//! Drawn dice, told apart by their outline.

use super::*;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};

fn outline(die: Die) -> &'static str {
    match die {
        Die::D4 => r#"<path d="M24 3 46.5 43H1.5z"/><path class="facet" d="M24 3v8M46.5 43l-8-4.5M1.5 43l8-4.5"/>"#,
        Die::D6 => r#"<rect x="5" y="5" width="38" height="38" rx="8"/>"#,
        Die::D8 => r#"<path d="M24 1 46 24 24 47 2 24z"/><path class="facet" d="M24 1v7M24 47v-7M2 24h7M46 24h-7"/>"#,
    }
}

fn pips(face: u8) -> String {
    const PLACES: [(u8, u8, [u8; 2]); 6] =
        [(15, 33, [2, 6]), (33, 15, [2, 6]), (15, 15, [4, 6]), (33, 33, [4, 6]), (15, 24, [6, 6]), (33, 24, [6, 6])];
    let outer = PLACES.iter().filter(|(.., [from, to])| (*from..=*to).contains(&face)).map(|&(x, y, _)| (x, y));
    let centre = (face % 2 == 1).then_some((24, 24));
    outer.chain(centre).map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="3.6"/>"#)).collect()
}

/// `markup` is ours alone: no user's text is ever part of it.
pub fn drawing(class: String, name: Option<String>, view_box: &str, markup: &str) -> AnyView {
    let svg = format!(r#"<svg viewBox="{view_box}" aria-hidden="true">{markup}</svg>"#);
    let role = name.as_ref().map(|_| String::from("img"));
    view! { <span class=class role=role aria-label=name inner_html=svg></span> }.into_any()
}

fn numbered(die: Die, number: &str) -> String {
    let baseline = if die == Die::D4 { 37 } else { 31 };
    format!(r#"{}<text x="24" y="{baseline}">{number}</text>"#, outline(die))
}

/// A die that has not been rolled. It shows its size.
#[component]
pub fn DieFace(die: Die, #[prop(optional)] look: &'static str) -> impl IntoView {
    let label = if look == "large" { die.to_string() } else { die.sides().to_string() };
    drawing(format!("die {look}"), Some(die.to_string()), "0 0 48 48", &numbered(die, &label))
}

#[component]
pub fn Rolled(roll: Roll, #[prop(optional)] look: &'static str) -> impl IntoView {
    let name = format!("{} showing {}", roll.die(), roll.face());
    drawing(format!("die rolled {look}"), Some(name), "0 0 48 48", &numbered(roll.die(), &roll.face().to_string()))
}

#[component]
pub fn Pips(face: u8, #[prop(optional)] look: &'static str) -> impl IntoView {
    drawing(
        format!("die rolled {look}"),
        Some(face.to_string()),
        "0 0 48 48",
        &format!("{}{}", outline(Die::D6), pips(face)),
    )
}

/// The signature: a lit window for each of the living.
#[component]
pub fn Windows(lit: Vec<bool>) -> impl IntoView {
    let name = format!("{} of {} alive", lit.iter().filter(|&&lit| lit).count(), lit.len());
    let window = |lit: bool| view! { <i class=if lit { "lit" } else { "dark" }></i> }.into_any();
    view! {
        <span class="windows" role="img" aria-label=name>
            {each(lit, window)}
        </span>
    }
}
