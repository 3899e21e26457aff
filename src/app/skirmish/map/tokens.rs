//! A figure on the map. Sides differ in shape as well as colour.

use super::plan::Plan;
use super::spread::{Named, name_places, spread};
use super::surface::Surface;
use crate::app::skirmish::table::summary::umpires_look;
use crate::app::skirmish::words;
use crate::app::state::watched::watched;
use crate::app::widgets::each;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};
use one_sitting::skirmish::views::{Allegiance, Arms, FigureView, UmpiresFigure, short_name};
use one_sitting::skirmish::{Base, FigureId, Game, Inches, Point, Posture};

/// In inches, on a plan that cannot be zoomed, as the stylesheet has it.
const USUAL_WIDTH: f64 = 2.2;

#[derive(Clone, Default, PartialEq)]
pub struct Token {
    pub at: Point,
    pub class: String,
    /// `None` for a handle, which has no face.
    pub face: Option<Face>,
    /// All that its tile would say.
    pub name: String,
}

#[derive(Clone, PartialEq)]
pub struct Face {
    allegiance: Allegiance,
    arms: Arms,
    base: Option<Base>,
    label: String,
    /// In per cent.
    hits: u32,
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
        let (is_hidden, armoury) = (|entry: Entry| batch(entry).map(|batch| batch.hidden), scenario.armoury());
        let token = |(figure, &(entry, at)): (usize, &(Entry, Point))| {
            let before = starts[..figure].iter().filter(|other| is_hidden(other.0) == is_hidden(entry)).count() as u8;
            let base = is_hidden(entry)
                .map(|is_hidden| if is_hidden { Base::Letter(before) } else { Base::Number(before + 1) });
            let sheet = batch(entry).map_or_else(|| &scenario.characters[entry.at], |batch| &batch.sheet);
            let look = if batch(entry).is_some_and(|batch| batch.hidden) { "concealed" } else { "" };
            let name = base.map_or_else(|| sheet.name.clone(), |base| format!("{} {base}", sheet.name));
            let allegiance = Allegiance::of(sheet, base.is_none());
            let label = match batch(entry) {
                None => short_name(&sheet.name, scenario.characters.iter().map(|it| it.name.as_str())),
                Some(batch) if batch.count == 1 => &sheet.name,
                Some(_) => "",
            };
            let face = Face { allegiance, arms: Arms::of(sheet, &armoury, None), base, label: label.into(), hits: 100 };
            Token { at, class: format!("piece {} {look}", side(allegiance)), face: Some(face), name }
        };
        starts.iter().enumerate().map(token).collect()
    }

    /// The same tokens at a width, each with its name where there is room.
    pub fn uncrowded(tokens: Vec<Self>, width: Inches) -> Vec<Self> {
        let named = |it: &Token| (it.at, it.face.as_ref().map(|face| face.label.clone()).unwrap_or_default());
        let places = name_places(&tokens.iter().map(named).collect::<Vec<_>>(), width, false);
        let mark = |(it, named): (Token, Named)| Token { class: it.class + name_class(named), ..it };
        tokens.into_iter().zip(places).map(mark).collect()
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
        let (&FigureView { allegiance, arms, base, .. }, hits) =
            (figure, 100 * u32::from(figure.hits_left) / u32::from(figure.hits));
        Some(Token {
            at: figure.at?,
            class: format!("piece {} {posture} {look}", side(allegiance)),
            face: Some(Face { allegiance, arms, base, label: figure.label.clone(), hits }),
            name: words::facts([figure.whole_name(), figure.in_words()]),
        })
    }
}

/// How a figure's token lies on a surface.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub id: FigureId,
    pub at: Point,
    pub named: Named,
}

/// What is needed to place a figure's token: who it is, where it stands, and its name. `None` if it is not on the map.
pub fn standing(figure: &FigureView) -> Option<(FigureId, Point, String)> {
    Some((figure.id, figure.at?, figure.label.clone()))
}

pub fn places(
    surface: Surface,
    figures: impl Fn() -> Vec<(FigureId, Point, String)> + Send + Sync + 'static,
) -> ReadSignal<Vec<Place>> {
    let figures = watched(figures);
    watched(move || {
        let (figures, width, is_turned) = (figures.read(), surface.token.get(), surface.is_turned.get());
        let points = spread(&figures.iter().map(|it| it.1).collect::<Vec<_>>(), width);
        let names: Vec<_> = points.iter().zip(figures.iter()).map(|(&at, it)| (at, it.2.clone())).collect();
        let place = |(index, named): (usize, Named)| Place { id: figures[index].0, at: points[index], named };
        name_places(&names, width, is_turned).into_iter().enumerate().map(place).collect()
    })
}

pub fn place_of(places: &[Place], id: FigureId) -> Option<Place> {
    places.iter().copied().find(|place| place.id == id)
}

/// To add to a token's class.
pub fn name_class(named: Named) -> &'static str {
    match named {
        Named::Under => "",
        Named::Over => " named-over",
        Named::Nowhere => " crowded",
    }
}

/// For a style's `--x` or `--y`.
pub fn coordinates(point: impl Fn() -> Point + Copy) -> (impl Fn() -> String, impl Fn() -> String) {
    (move || point().x().tenths().to_string(), move || point().y().tenths().to_string())
}

fn glyph(arms: Arms) -> &'static str {
    match arms {
        Arms::Nothing => "M0-5a2.2 2.2 0 1 0 .01 0M-4.2 5a4.2 3.6 0 0 1 8.4 0",
        Arms::Blade => "M-4.5 4.500L5-5M-4.5.5l4 4",
        Arms::Pistol => "M-4-2.800h9M-4-1.800h9M-2.8-2l-1.2 6M-2.5 1H0v-3",
        Arms::Rifle => "M-5.5 3.500L6-4.500M-5.5 3.500l1 1.500L-1 .6M0 0l1.2 2",
        Arms::Automatic => "M-6-2H6.500M-6-2v2.500M-3-1h6M-2-1l-.8 3.500M1.8-1v6",
        Arms::MachineGun => "M-6-2.500H6.500M-4-3.600h5M-4-1.600h5M0-2l-3.5 7M0-2l3.5 7",
        Arms::Machine => "M-5-4.500H3M-5 4.500H3M-4-2h5v4h-5zM1 0h5.5",
    }
}

/// Its rim is the Hits that are left.
pub fn disc(token: &Token) -> AnyView {
    let Some(Face { allegiance, arms, base, label, hits }) = token.face.clone() else { return ().into_any() };
    let shape = match allegiance {
        Allegiance::Friend => "M0-10a10 10 0 0 1 0 20 10 10 0 0 1 0-20",
        Allegiance::Foe => "M0-9.300h9.300V9.300H-9.300V-9.300z",
        Allegiance::Neutral => "M0-12L12 0 0 12-12 0z",
    };
    let number = base.map(|base| view! { <text class="number" x="11" y="10">{base.to_string()}</text> });
    let letters = label.chars().count();
    let name = (letters > 0)
        .then(|| view! { <text class="known-as" y="21" style:--letters=letters.to_string()>{label}</text> });
    view! {
        <svg class="disc" viewBox="-12 -12 24 24" aria-hidden="true">
            <g class="counter">
                <path class="halo" d=shape />
                <path class="side" d=shape />
                <path class="rim" d=shape pathLength="100" stroke-dasharray=format!("{hits} 100") />
                <path class="arms" d=glyph(arms) />
            </g>
            {number}
            {name}
        </svg>
    }
    .into_any()
}

/// One that is only looked at. With its figure's id, it glides when that figure moves.
#[component]
pub fn Still(#[prop(into)] token: Signal<Token>, #[prop(optional)] id: Option<FigureId>) -> impl IntoView {
    let (x, y) = coordinates(move || token.read().at);
    view! {
        <span
            class=move || token.read().class.clone()
            role="img"
            aria-label=move || token.read().name.clone()
            data-figure=id.map(|id| id.0)
            style:--x=x
            style:--y=y
        >
            {move || disc(&token.read())}
        </span>
    }
}

/// One that can be put elsewhere: a button for the keyboard and for screen readers. A finger's touch is the map's own.
#[component]
pub fn Movable(
    surface: Surface,
    token: Memo<Token>,
    #[prop(into)] is_chosen: Signal<bool>,
    /// Given the way that an arrow key points.
    nudge: Callback<[f64; 2]>,
) -> impl IntoView {
    let (x, y) = coordinates(move || token.read().at);
    view! {
        <button
            type="button"
            class=move || format!("{} {}", token.read().class, if is_chosen.get() { "actor" } else { "" })
            aria-label=move || token.read().name.clone()
            style:--x=x
            style:--y=y
            on:keydown=move |event| surface.arrow(&event).into_iter().for_each(|way| nudge.run(way))
        >
            {move || disc(&token.read())}
        </button>
    }
}

/// The map and everyone on it, as the umpire sees them. With miniatures, the tokens are where the figures started.
pub fn umpires_plan(game: &Game) -> Option<AnyView> {
    let figures = game.figures().map(|figure| UmpiresFigure::of(game, figure)).filter(|figure| !figure.is_removed);
    let tokens = figures.filter_map(|figure| Token::of(&figure.view, &umpires_look(&figure)));
    let tokens = each(Token::uncrowded(tokens.collect(), USUAL_WIDTH.into()), |token| view! { <Still token /> });
    Some(view! { <Plan map=game.map()?.clone() run=words::run(game)>{tokens}</Plan> }.into_any())
}
