//! Drawn dice, told apart by their outline.

use super::each;
use crate::app::state::words;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::tr;

const BOX: &str = "0 0 48 48";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Size {
    /// Only its outline.
    Mark,
    #[default]
    Small,
    Large,
    Huge,
}

impl Size {
    fn class(self) -> &'static str {
        match self {
            Size::Mark => "mark",
            Size::Small => "",
            Size::Large => "large",
            Size::Huge => "huge",
        }
    }
}

fn outline(die: Die) -> &'static str {
    match die {
        Die::D4 => r#"<path d="M24 3 46.5 43H1.5z"/><path class="facet" d="M24 3v8M46.5 43l-8-4.5M1.5 43l8-4.5"/>"#,
        Die::D6 => r#"<rect x="5" y="5" width="38" height="38" rx="8"/>"#,
        Die::D8 => r#"<path d="M24 1 46 24 24 47 2 24z"/><path class="facet" d="M24 1v7M24 47v-7M2 24h7M46 24h-7"/>"#,
    }
}

fn pips(face: u8) -> String {
    let mut places = Vec::new();
    for (least, pair) in [(2, [(15, 33), (33, 15)]), (4, [(15, 15), (33, 33)]), (6, [(15, 24), (33, 24)])] {
        places.extend(pair.into_iter().filter(|_| face >= least));
    }
    places.extend((face % 2 == 1).then_some((24, 24)));
    places.iter().map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="3.6"/>"#)).collect()
}

/// An SVG's markup. It is ours alone: no user's text is ever part of it.
pub fn svg(view_box: &str, shapes: &str) -> String {
    format!(r#"<svg viewBox="{view_box}" aria-hidden="true">{shapes}</svg>"#)
}

fn drawing(class: String, name: String, shapes: &str) -> AnyView {
    view! { <span class=class role="img" aria-label=name inner_html=svg(BOX, shapes)></span> }.into_any()
}

fn numbered(die: Die, number: &str) -> String {
    let baseline = if die == Die::D4 { 37 } else { 31 };
    format!(r#"{}<text x="24" y="{baseline}">{number}</text>"#, outline(die))
}

/// A die that has not been rolled. It shows its size.
#[component]
pub fn DieFace(die: Die, #[prop(optional)] size: Size) -> impl IntoView {
    let label = if size == Size::Large { words::die(die) } else { die.sides().to_string() };
    drawing(format!("die {}", size.class()), words::die(die), &numbered(die, &label))
}

#[component]
pub fn Rolled(roll: Roll, #[prop(optional)] size: Size) -> impl IntoView {
    let name = tr!("{die} showing {face}", die = words::die(roll.die()), face = roll.face());
    drawing(format!("die rolled {}", size.class()), name, &numbered(roll.die(), &roll.face().to_string()))
}

#[component]
pub fn Pips(face: u8, #[prop(optional)] size: Size) -> impl IntoView {
    drawing(format!("die rolled {}", size.class()), face.to_string(), &format!("{}{}", outline(Die::D6), pips(face)))
}

/// The signature: a lit window for each of the living.
#[component]
pub fn Windows(#[prop(into)] lit: Signal<Vec<bool>>) -> impl IntoView {
    let name = move || {
        let lit = lit.get();
        tr!("{alive} of {all} alive", alive = lit.iter().filter(|&&lit| lit).count(), all = lit.len())
    };
    let window = move |at: usize| view! { <i class=move || if lit.read()[at] { "lit" } else { "dark" }></i> };
    view! { <span class="windows" role="img" aria-label=name>{each(0..lit.read().len(), window)}</span> }
}
