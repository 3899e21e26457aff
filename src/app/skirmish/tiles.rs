//! A tile for each figure. Tiles never reorder or vanish.

use super::selection::Selection;
use super::{Session, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Figure, FigureId, Flag, Game, Posture, Side};

const FLAGS_SHOWN: [Flag; 8] = [
    Flag::Down,
    Flag::Bleeding,
    Flag::Hidden,
    Flag::Stoppage,
    Flag::Unloaded,
    Flag::UnderFire,
    Flag::Evading,
    Flag::Tired,
];

/// All that a tile shows, so that it is redrawn only when some of it changes.
#[derive(Clone, PartialEq)]
pub struct Face {
    look: String,
    base: String,
    name: String,
    player: String,
    hits: [u8; 2],
    state: String,
}

impl Face {
    pub fn of(figure: &Figure, role: &str) -> Self {
        let (look, state) = if figure.is(Flag::Removed) {
            ("out", "removed".into())
        } else if figure.is_out() {
            ("out", if figure.is(Flag::Dead) { "dead" } else { "out" }.into())
        } else {
            let flags = FLAGS_SHOWN.into_iter().filter(|&flag| figure.is(flag)).map(words::flag);
            let posture = Some(figure.posture).filter(|&posture| posture != Posture::Open && !figure.is(Flag::Down));
            let state: Vec<&str> = flags.chain(posture.map(words::posture)).collect();
            let look = match [Flag::Down, Flag::Bleeding, Flag::Hidden].map(|flag| figure.is(flag)) {
                [true, ..] | [_, true, _] => "hurt",
                [.., true] => "concealed",
                _ => "",
            };
            (look, state.join(", ").to_ascii_lowercase())
        };
        Face {
            look: format!("figure {look} {role}{}", if figure.is(Flag::Acted) { " acted" } else { "" }),
            base: if let Side::Enemy(number) = figure.side { number.to_string() } else { String::new() },
            name: figure.sheet.name.clone(),
            player: figure.sheet.player.clone(),
            hits: [figure.hits_left(), figure.sheet.hits()],
            state,
        }
    }

    pub fn content(&self) -> AnyView {
        let [left, all] = self.hits;
        // One path each for the Hits left and lost: a dot is a dash with no length.
        let dots = |class: &str, from: u8, to: u8| {
            format!(
                r#"<path class="{class}" d="{}"/>"#,
                (from..to).map(|at| format!("M{} 5h0", 5 + at * 10)).collect::<String>()
            )
        };
        let hits = drawing(
            "hits".into(),
            Some(format!("{left} of {all} Hits")),
            "0 0 120 10",
            &(dots("left", 0, left) + &dots("lost", left, all)),
        );
        view! {
            <span class="name">{when(!self.base.is_empty(), || text("base", &self.base))}{text("", &self.name)}</span>
            {when(!self.player.is_empty(), || text("hint", &self.player))}
            {hits}
            {text("state", &self.state)}
        }
        .into_any()
    }

    /// For the players' view, where it cannot be tapped.
    pub fn still(&self) -> AnyView {
        view! { <div class=self.look.clone()>{self.content()}</div> }.into_any()
    }
}

fn tile(session: Session, id: FigureId, selected: Memo<Vec<(FigureId, &'static str)>>) -> AnyView {
    let face = Memo::new(move |_| {
        let role = selected.read().iter().find(|chosen| chosen.0 == id).map(|chosen| chosen.1);
        session.with_log(|log| {
            let called = if log.state().was_called(id) { "called" } else { "" };
            log.state().find(id).map(|figure| (Face::of(figure, role.unwrap_or(called)), role.is_some()))
        })
    });
    live(move || {
        maybe(face.get().map(|(face, is_on)| {
            view! { <Tile look=face.look.clone() content=face.content() is_on=is_on on_tap=move || Selection::tap(session, id) /> }.into_any()
        }))
    })
}

/// The players' tiles, and the enemies'.
pub fn both_sides(session: Session) -> [AnyView; 2] {
    let selected = Memo::new(move |_| {
        let Selection { actor, targets, tab } = session.with_log(|log| Selection::of(session.drafts, log.state()));
        let targets = targets.into_iter().filter(|_| actor.is_none() || tab.takes_target());
        actor.map(|actor| (actor, "actor")).into_iter().chain(targets.map(|target| (target, "target"))).collect()
    });
    let side = |is_players: bool| {
        let ids = move |game: &Game| -> Vec<FigureId> {
            let figures = if is_players {
                game.seating()
            } else {
                game.figures().filter(|figure| figure.side != Side::Player).collect()
            };
            figures.into_iter().filter(|figure| !figure.is_left_out()).map(|figure| figure.id).collect()
        };
        live_by(
            move || session.with_log(|log| ids(log.state()).len().to_string()),
            move || each(ids(&session.game()), |id| tile(session, id, selected)),
        )
    };
    [side(true), side(false)]
}
