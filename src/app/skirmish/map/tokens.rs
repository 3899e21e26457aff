//! A figure on the map. Sides differ in shape as well as colour.

use super::plan::Plan;
use crate::app::skirmish::table::summary::Summary;
use crate::app::skirmish::words;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{Entry, Part, Point, Scenario};
use one_sitting::skirmish::{Figure, FigureId, Flag, Game, Piece, Posture, Sheet, Trait};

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

/// An enemy's number, or the start of a character's last name.
fn mark(sheet: &Sheet, base: Option<u8>) -> String {
    let name = sheet.name.split_whitespace().rfind(|word| word.starts_with(char::is_alphabetic)).unwrap_or(&sheet.name);
    base.map_or_else(|| name.chars().filter(|c| c.is_alphanumeric()).take(2).collect(), |number| number.to_string())
}

fn side(sheet: &Sheet, base: Option<u8>) -> &'static str {
    match base {
        None => "friend",
        Some(_) if sheet.nature.is(Trait::Neutral) => "neutral",
        Some(_) => "foe",
    }
}

impl Token {
    /// Everyone in a scenario, where they would start.
    pub fn starting(scenario: &Scenario) -> Vec<Self> {
        let (starts, batch) = (scenario.starts(), |entry: Entry| {
            scenario.enemies.get(entry.at()).filter(|_| entry.part() == Part::Enemies)
        });
        // As in a game, the hidden are numbered last.
        let mut enemies: Vec<usize> = (scenario.characters.len()..starts.len()).collect();
        enemies.sort_by_key(|&figure| batch(starts[figure].0).is_some_and(|batch| batch.hidden));
        let token = |(figure, &(entry, at)): (usize, &(Entry, Point))| {
            let base = (1..).zip(&enemies).find(|(_, enemy)| **enemy == figure).map(|(base, _)| base);
            let sheet = batch(entry).map_or_else(|| &scenario.characters[entry.at()], |batch| &batch.sheet);
            let look = if batch(entry).is_some_and(|batch| batch.hidden) { "concealed" } else { "" };
            let name = base.map_or_else(|| sheet.name.clone(), |base| format!("{} {base}", sheet.name));
            Token { at, class: format!("piece {} {look}", side(sheet, base)), mark: mark(sheet, base), hits: 100, name }
        };
        starts.iter().enumerate().map(token).collect()
    }

    pub fn of(game: &Game, id: FigureId, summary: fn(&Game, &Figure) -> Summary) -> Option<Self> {
        let (figure, at) = game.find(id).zip(game.position(Piece::Figure(id)))?;
        let side = side(&figure.sheet, figure.base());
        let posture = match figure.posture {
            _ if figure.is(Flag::Down) => "down",
            Posture::Open => "",
            Posture::Kneeling => "kneeling",
            Posture::Prone => "prone",
            Posture::Corner | Posture::Foxhole => "covered",
        };
        let summary = summary(game, figure);
        Some(Token {
            at,
            class: format!("piece {side} {posture} {}", summary.look),
            mark: mark(&figure.sheet, figure.base()),
            hits: 100 * u32::from(figure.hits_left()) / u32::from(figure.sheet.hits()),
            name: words::facts([figure.name(), summary.in_words()]),
        })
    }
}

/// For a style's `--x` or `--y`.
pub fn coordinates(point: impl Fn() -> Point + Copy) -> (impl Fn() -> String, impl Fn() -> String) {
    (move || point().x().tenths().to_string(), move || point().y().tenths().to_string())
}

#[component]
pub fn Disc(token: Memo<Token>) -> impl IntoView {
    view! {
        <svg class="disc" viewBox="0 0 20 20" aria-hidden="true" style:--hits=move || format!("{}%", token.read().hits)>
            <text x="10" y="14.5">{move || token.read().mark.clone()}</text>
        </svg>
    }
}

/// Tokens that are only looked at.
#[component]
pub fn StillTokens(#[prop(into)] tokens: Signal<Vec<(FigureId, Token)>>) -> impl IntoView {
    let tokens = Memo::new(move |_| tokens.get());
    let still = move |id: FigureId| {
        let token =
            Memo::new(move |_| tokens.read().iter().find(|it| it.0 == id).map(|it| it.1.clone()).unwrap_or_default());
        let (x, y) = coordinates(move || token.read().at);
        view! {
            <span
                class=move || token.read().class.clone()
                role="img"
                aria-label=move || token.read().name.clone()
                style:--x=x
                style:--y=y
            >
                <Disc token />
            </span>
        }
    };
    let ids = move || tokens.read().iter().map(|it| it.0).collect::<Vec<_>>();
    view! { <Each of=ids children=still /> }
}

/// Those of these figures that are on the table.
pub fn tokens_of<'a>(
    game: &Game,
    figures: impl Iterator<Item = &'a Figure>,
    summary: fn(&Game, &Figure) -> Summary,
) -> Vec<(FigureId, Token)> {
    let on_the_table = figures.filter(|figure| !figure.is(Flag::Removed));
    on_the_table.filter_map(|figure| Some((figure.id, Token::of(game, figure.id, summary)?))).collect()
}

/// The map and everyone on it, as the umpire sees them. With miniatures, the tokens are where the figures started.
pub fn umpires_plan(game: &Game) -> Option<AnyView> {
    let (map, tokens) = (game.map()?.clone(), tokens_of(game, game.figures(), Summary::of));
    Some(view! { <Plan map run=words::run(game)><StillTokens tokens /></Plan> }.into_any())
}
