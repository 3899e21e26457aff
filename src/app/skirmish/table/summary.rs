//! A figure at a glance, for its tile and its token: its name, Hits, weapon and state.

use crate::app::skirmish::words;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Figure, Flag, Game, ItemKind, Posture, Side};
use one_sitting::tr;

const FLAGS_SHOWN: [Flag; 9] = {
    use Flag::*;
    [Down, Bleeding, Hidden, Stoppage, Unloaded, UnderFire, Evading, Crossing, Tired]
};
/// More Hits than this are shown as a share of it.
const MOST_DOTS: u8 = 12;

#[derive(Clone, Default, PartialEq)]
pub struct Summary {
    /// Its classes.
    pub look: String,
    base: Option<u8>,
    name: String,
    player: String,
    hits_left: u8,
    hits: u8,
    weapon: String,
    state: String,
}

impl Summary {
    /// As the umpire sees it.
    pub fn of(game: &Game, figure: &Figure) -> Self {
        let seen = Summary::seen(game, figure);
        let held = game.held_by(figure).map(|counter| tr!("waits: {counter}", counter = counter.name()));
        let state = [seen.state.clone()].into_iter().chain(held).chain(figure.tags().iter().cloned());
        let state = state.filter(|it| !it.is_empty());
        let (state, weapon) = (state.collect::<Vec<_>>().join(", "), weapon(game, figure));
        let look = if figure.tags().is_empty() { seen.look.clone() } else { format!("{} tagged", seen.look) };
        Summary { look, state, weapon, ..seen }
    }

    /// Without the umpire's tags, or what an enemy carries.
    pub fn seen(game: &Game, figure: &Figure) -> Self {
        let (look, state) = if figure.is(Flag::Removed) {
            ("out", tr!("removed"))
        } else if figure.is_out() {
            ("out", if figure.is(Flag::Dead) { tr!("dead") } else { tr!("out") })
        } else if figure.is(Flag::Down) || figure.is(Flag::Bleeding) {
            ("hurt", condition(figure))
        } else {
            ("", condition(figure))
        };
        let looks = [
            look,
            if figure.is(Flag::Hidden) { "concealed" } else { "" },
            if figure.is_neutral() { "neutral" } else { "" },
        ];
        Summary {
            look: looks.join(" "),
            base: figure.base(),
            name: figure.sheet.name.clone(),
            player: figure.sheet.player.clone(),
            hits_left: figure.hits_left(),
            hits: figure.sheet.hits(),
            weapon: if figure.side == Side::Player { weapon(game, figure) } else { String::new() },
            state,
        }
    }

    fn hits_in_words(&self) -> String {
        tr!("{left} of {all} Hits", left = self.hits_left, all = self.hits)
    }

    pub fn in_words(&self) -> String {
        words::facts([self.hits_in_words(), self.weapon.clone(), self.state.clone()])
    }

    /// A dot is a dash with no length.
    fn dots(&self, are_lost: bool) -> String {
        let all = self.hits.min(MOST_DOTS);
        let left = (u32::from(self.hits_left) * u32::from(all)).div_ceil(self.hits.max(1).into()) as u8;
        if are_lost { left..all } else { 0..left }.map(|at| format!("M{} 5h0", 5 + at * 10)).collect()
    }
}

fn weapon(game: &Game, figure: &Figure) -> String {
    let magazines = game.armoury().count(&figure.sheet, &ItemKind::Magazine);
    match game.gun_in_hand(figure).map(|(gun, _)| words::term(&gun.name)) {
        _ if !figure.is_in_play() && magazines == 0 => {
            game.guns(figure).first().map(|gun| words::term(&gun.name)).unwrap_or_default()
        }
        Some(gun) if magazines == 0 => tr!("{gun}, no spare", gun),
        Some(gun) => tr!("{gun}, {n} mag" | "{gun}, {n} mags" % magazines, gun),
        None => game.melee_weapons(figure).first().map(|weapon| words::term(&weapon.name)).unwrap_or_default(),
    }
}

fn condition(figure: &Figure) -> String {
    let flags = FLAGS_SHOWN.into_iter().filter(|&flag| figure.is(flag)).map(words::flag);
    let posture = Some(figure.posture).filter(|&posture| posture != Posture::Open && !figure.is(Flag::Down));
    let side = figure.is_neutral().then(|| tr!("neutral"));
    words::uncapitalised(
        &side.into_iter().chain(flags).chain(posture.map(words::posture)).collect::<Vec<_>>().join(", "),
    )
}

/// The inside of a tile. The players' side shows it too.
#[component]
pub fn FigureSummary(summary: Memo<Summary>) -> impl IntoView {
    view! {
        <span class="name">
            <span class="base">{move || summary.read().base}</span>
            {text("", move || summary.read().name.clone())}
        </span>
        {text("hint", move || summary.read().player.clone())}
        <span class="hits" role="img" aria-label=move || summary.read().hits_in_words()>
            <b>{move || summary.read().hits_left}</b>
            <svg viewBox="0 0 120 10" aria-hidden="true">
                <path class="left" d=move || summary.read().dots(false) />
                <path class="lost" d=move || summary.read().dots(true) />
            </svg>
        </span>
        {text("weapon", move || summary.read().weapon.clone())}
        {text("state", move || summary.read().state.clone())}
    }
}
