//! A figure on the map. Sides differ in shape as well as colour.

use super::plan::Plan;
use crate::app::skirmish::table::summary::umpires_look;
use crate::app::skirmish::words;
use crate::app::widgets::each;
use leptos::prelude::*;
use one_sitting::skirmish::Base;
use one_sitting::skirmish::Point;
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};
use one_sitting::skirmish::views::{Allegiance, FigureView, UmpiresFigure};
use one_sitting::skirmish::{Game, Posture};

#[derive(Clone, Default, PartialEq)]
pub struct Token {
    pub at: Point,
    pub class: String,
    pub mark: String,
    /// In per cent.
    pub hits: u32,
    /// All that its tile would say.
    pub name: String,
}

/// An enemy's number or letter, or the start of a character's last name.
fn mark(name: &str, base: Option<Base>) -> String {
    let name = name.split_whitespace().rfind(|word| word.starts_with(char::is_alphabetic)).unwrap_or(name);
    base.map_or_else(|| name.chars().filter(|c| c.is_alphanumeric()).take(2).collect(), |number| number.to_string())
}

fn side(allegiance: Allegiance) -> &'static str {
    match allegiance {
        Allegiance::Friend => "friend",
        Allegiance::Neutral => "neutral",
        Allegiance::Foe => "foe",
    }
}

impl Token {
    /// Everyone in a scenario, where they would start.
    pub fn starting(scenario: &ScenarioDraft) -> Vec<Self> {
        let (starts, batch) =
            (scenario.starts(), |entry: Entry| scenario.enemies.get(entry.at).filter(|_| entry.part == Part::Enemies));
        let is_hidden = |entry: Entry| batch(entry).map(|batch| batch.hidden);
        let token = |(figure, &(entry, at)): (usize, &(Entry, Point))| {
            let before = starts[..figure].iter().filter(|other| is_hidden(other.0) == is_hidden(entry)).count() as u8;
            let base = is_hidden(entry)
                .map(|is_hidden| if is_hidden { Base::Letter(before) } else { Base::Number(before + 1) });
            let sheet = batch(entry).map_or_else(|| &scenario.characters[entry.at], |batch| &batch.sheet);
            let look = if batch(entry).is_some_and(|batch| batch.hidden) { "concealed" } else { "" };
            let name = base.map_or_else(|| sheet.name.clone(), |base| format!("{} {base}", sheet.name));
            let class = format!("piece {} {look}", side(Allegiance::of(sheet, base.is_none())));
            Token { at, class, mark: mark(&sheet.name, base), hits: 100, name }
        };
        starts.iter().enumerate().map(token).collect()
    }

    /// `None` for a figure that is not on the map.
    pub fn of(figure: &FigureView, look: &str) -> Option<Self> {
        let posture = match figure.posture {
            None => "down",
            Some(Posture::Open) => "",
            Some(Posture::Kneeling) => "kneeling",
            Some(Posture::Prone) => "prone",
            Some(Posture::Corner | Posture::Foxhole) => "covered",
        };
        Some(Token {
            at: figure.at?,
            class: format!("piece {} {posture} {look}", side(figure.allegiance)),
            mark: mark(&figure.name, figure.base),
            hits: 100 * u32::from(figure.hits_left) / u32::from(figure.hits),
            name: words::facts([figure.whole_name(), figure.in_words()]),
        })
    }
}

/// For a style's `--x` or `--y`.
pub fn coordinates(point: impl Fn() -> Point + Copy) -> (impl Fn() -> String, impl Fn() -> String) {
    (move || point().x().tenths().to_string(), move || point().y().tenths().to_string())
}

pub fn disc(token: &Token) -> AnyView {
    view! {
        <svg class="disc" viewBox="0 0 20 20" aria-hidden="true" style:--hits=format!("{}%", token.hits)>
            <text x="10" y="14.5">{token.mark.clone()}</text>
        </svg>
    }
    .into_any()
}

/// One that is only looked at.
pub fn still(token: Token) -> AnyView {
    let ([x, y], disc) = ([token.at.x(), token.at.y()].map(|it| it.tenths().to_string()), disc(&token));
    view! { <span class=token.class role="img" aria-label=token.name style:--x=x style:--y=y>{disc}</span> }.into_any()
}

/// The map and everyone on it, as the umpire sees them. With miniatures, the tokens are where the figures started.
pub fn umpires_plan(game: &Game) -> Option<AnyView> {
    let figures = game.figures().map(|figure| UmpiresFigure::of(game, figure)).filter(|figure| !figure.is_removed);
    let tokens = each(figures.filter_map(|figure| Token::of(&figure.view, &umpires_look(&figure))), still);
    Some(view! { <Plan map=game.map()?.clone() run=words::run(game)>{tokens}</Plan> }.into_any())
}
