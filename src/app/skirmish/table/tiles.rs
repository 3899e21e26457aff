//! A tile for each figure. Tiles never vanish.

use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Figure, FigureId, Flag, Posture};
use one_sitting::tr;

const FLAGS_SHOWN: [Flag; 8] = {
    use Flag::*;
    [Down, Bleeding, Hidden, Stoppage, Unloaded, UnderFire, Evading, Tired]
};

/// What a tile shows of its figure.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    pub class: &'static str,
    base: Option<u8>,
    name: String,
    player: String,
    hits_left: u8,
    hits: u8,
    state: String,
}

impl Face {
    pub fn of(figure: &Figure) -> Self {
        let (class, state) = if figure.is(Flag::Removed) {
            ("figure out", tr!("removed"))
        } else if figure.is_out() {
            ("figure out", if figure.is(Flag::Dead) { tr!("dead") } else { tr!("out") })
        } else if figure.is(Flag::Down) || figure.is(Flag::Bleeding) {
            ("figure hurt", condition(figure))
        } else {
            (if figure.is(Flag::Hidden) { "figure concealed" } else { "figure" }, condition(figure))
        };
        let (name, player) = (figure.sheet.name.clone(), figure.sheet.player.clone());
        Face {
            class,
            base: figure.base(),
            name,
            player,
            hits_left: figure.hits_left(),
            hits: figure.sheet.hits(),
            state,
        }
    }
}

fn condition(figure: &Figure) -> String {
    let flags = FLAGS_SHOWN.into_iter().filter(|&flag| figure.is(flag)).map(words::flag);
    let posture = Some(figure.posture).filter(|&posture| posture != Posture::Open && !figure.is(Flag::Down));
    flags.chain(posture.map(words::posture)).collect::<Vec<_>>().join(", ").to_ascii_lowercase()
}

/// The inside of a tile. The players' side shows it too.
#[component]
pub fn FigureFace(face: Memo<Face>) -> impl IntoView {
    // A dot is a dash with no length.
    let dots = |from: u8, to: u8| (from..to).map(|at| format!("M{} 5h0", 5 + at * 10)).collect::<String>();
    let hits = move || face.with(|face| tr!("{left} of {all} Hits", left = face.hits_left, all = face.hits));
    view! {
        <span class="name">
            <span class="base">{move || face.read().base}</span>
            {text("", move || face.read().name.clone())}
        </span>
        {text("hint", move || face.read().player.clone())}
        <span class="hits" role="img" aria-label=hits>
            <svg viewBox="0 0 120 10" aria-hidden="true">
                <path class="left" d=move || dots(0, face.read().hits_left) />
                <path class="lost" d=move || face.with(|face| dots(face.hits_left, face.hits)) />
            </svg>
        </span>
        <span class="state">{move || face.read().state.clone()}</span>
    }
}

/// A figure's part in the turn.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Waiting,
    Called,
    Acted,
    Acting,
    Target,
}

impl Role {
    fn class(self) -> &'static str {
        match self {
            Role::Waiting => "",
            Role::Called => "called",
            Role::Acted => "acted",
            Role::Acting => "actor",
            Role::Target => "target",
        }
    }

    fn word(self) -> String {
        match self {
            Role::Waiting => String::new(),
            Role::Called => tr!("called"),
            Role::Acted => tr!("acted"),
            Role::Acting => tr!("acting"),
            Role::Target => tr!("target"),
        }
    }
}

/// The one who acts, and the targets.
type Chosen = (Option<FigureId>, Vec<FigureId>);

#[component]
fn FigureTile(id: FigureId, chosen: Memo<Chosen>) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let face = Memo::new(move |_| game.state().find(id).map(Face::of).unwrap_or_default());
    let role = Memo::new(move |_| match (&*chosen.read(), game.state()) {
        ((actor, _), _) if *actor == Some(id) => Role::Acting,
        ((_, targets), _) if targets.contains(&id) => Role::Target,
        (_, game) if game.find(id).is_some_and(|figure| figure.is(Flag::Acted)) => Role::Acted,
        (_, game) if game.was_called(id) => Role::Called,
        _ => Role::Waiting,
    });
    let tap = move || _ = game.is_free().then(|| selection.update(|selection| selection.tap(&game.state(), id)));
    view! {
        <Tile
            class=move || format!("{} {}", face.read().class, role.get().class())
            is_on=move || matches!(role.get(), Role::Acting | Role::Target)
            on_tap=tap
        >
            <FigureFace face />
            <span class="part-in-turn">{move || role.get().word()}</span>
        </Tile>
    }
}

/// The players' tiles in their seating order, then the children, then the enemies' tiles.
#[component]
pub fn Tiles(children: Children) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let chosen = Memo::new(move |_| {
        let (selection, game) = (selection.get(), game.state());
        (selection.actor(&game).map(|actor| actor.id), selection.targets(&game))
    });
    let players = Memo::new(move |_| game.state().seating().iter().map(|figure| figure.id).collect::<Vec<_>>());
    let enemies = Memo::new(move |_| game.state().enemies().iter().map(|figure| figure.id).collect::<Vec<_>>());
    view! {
        <div class="players" role="group" aria-label=tr!("Players")>
            <Each of=move || players.get() let:id><FigureTile id chosen /></Each>
        </div>
        {children()}
        <div class="opposition">
            <div class="enemies" role="group" aria-label=tr!("Enemies")>
                <Each of=move || enemies.get() let:id><FigureTile id chosen /></Each>
            </div>
        </div>
    }
}
