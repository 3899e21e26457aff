//! A figure at a glance, for its tile and its token: its name, Hits, weapon and state.

use crate::app::widgets::text;
use leptos::prelude::*;
use one_sitting::skirmish::views::{Allegiance, FigureView, Health, UmpiresFigure};

/// More Hits than this are shown as a share of it.
const MOST_DOTS: u8 = 12;

/// Its classes.
pub fn look(figure: &FigureView) -> String {
    let health = match figure.health {
        Health::Well => "",
        Health::Hurt => "hurt",
        Health::Out => "out",
    };
    format!("{health} {}", if figure.allegiance == Allegiance::Neutral { "neutral" } else { "" })
}

pub fn umpires_look(figure: &UmpiresFigure) -> String {
    let (hidden, tagged) =
        (if figure.is_hidden { "concealed" } else { "" }, if figure.is_tagged { "tagged" } else { "" });
    format!("{} {hidden} {tagged}", look(&figure.view))
}

pub fn hits(figure: &FigureView) -> AnyView {
    let all = figure.hits.min(MOST_DOTS);
    let left = (u32::from(figure.hits_left) * u32::from(all)).div_ceil(figure.hits.max(1).into()) as u8;
    // A dot is a dash with no length.
    let [left, lost] =
        [0..left, left..all].map(|dots| dots.map(|at| format!("M{} 5h0", 5 + at * 10)).collect::<String>());
    view! {
        <span class="hits" role="img" aria-label=figure.hits_in_words()>
            <b>{figure.hits_left}</b>
            <svg viewBox="0 0 120 10" aria-hidden="true"><path class="left" d=left /><path class="lost" d=lost /></svg>
        </span>
    }
    .into_any()
}

/// The inside of a tile. The players' side shows it too.
pub fn summary(figure: &FigureView) -> AnyView {
    let FigureView { base, name, player, weapon, state, .. } = figure.clone();
    view! {
        <span class="name"><span class="base">{base.map(|base| base.to_string())}</span>{text("", name)}</span>
        {text("hint", player)}
        {hits(figure)}
        {text("weapon", weapon)}
        {text("state", state)}
    }
    .into_any()
}

/// The same beside a map, where there is room for little.
pub fn brief(figure: &FigureView) -> AnyView {
    view! { {text("name", figure.label.clone())}{hits(figure)}{text("state", figure.state.clone())} }.into_any()
}
