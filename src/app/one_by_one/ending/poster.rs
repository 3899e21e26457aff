//! The evening's film poster: its title, its cast and their fates.

use crate::app::browser::files;
use crate::app::browser::poster::{self, Billing};
use crate::app::one_by_one::{open_game, scripts, words};
use crate::app::state::notices;
use crate::app::widgets::{Button, Look};
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::one_by_one::{Game, Phase, Seat};
use one_sitting::text::file_stem;
use one_sitting::tr;

fn fate(game: &Game, seat: Seat) -> String {
    match game.scenes().iter().position(|played| played.victim == Some(seat)) {
        Some(at) => tr!("died in scene {number}", number = at + 1),
        None if game.is_alive(seat) => tr!("survived"),
        None if game.turns().survivor() == Some(seat) => tr!("died last of all"),
        None => tr!("was never seen again"),
    }
}

fn billing(game: &Game) -> Billing {
    let member = |seat: Seat| {
        (game.character(seat).to_owned(), words::facts([game.played_by(seat), fate(game, seat)]), game.is_alive(seat))
    };
    Billing {
        file_name: format!("{}.png", file_stem(game.title())),
        emblem: scripts::emblem(game.script().poster),
        title: game.title().into(),
        tagline: if let Phase::Credits { survivor, ending } = *game.phase() {
            game.verdict(survivor, ending)
        } else {
            String::new()
        },
        cast: game.seats().map(member).collect(),
        credit: tr!("{script} · a game of One by One, by WJ MacGuffin", script = game.script().title),
    }
}

#[component]
pub fn FilmPoster() -> impl IntoView {
    let (game, canvas) = (open_game(), NodeRef::<Canvas>::new());
    let billing = Memo::new(move |_| billing(&game.state()));
    Effect::new(move || {
        if let Some(canvas) = canvas.get() {
            poster::draw(&canvas, &billing.read());
        }
    });
    let in_words = move || {
        let Billing { title, tagline, cast, .. } = billing.get();
        let cast = cast.into_iter().map(|(character, fate, _)| tr!("{character}: {fate}.", character, fate));
        words::sentences([tr!("The poster of {title}.", title), tagline].into_iter().chain(cast))
    };
    let class = format!("poster film {}", game.state().script().poster.word());
    view! { <canvas node_ref=canvas class=class width="1200" height="1800" role="img" aria-label=in_words></canvas> }
}

#[component]
pub fn PosterButtons() -> impl IntoView {
    let save = |is_shared: bool| {
        spawn_local(async move {
            if !poster::save(is_shared).await.is_truthy() {
                notices::say(tr!("The poster was not saved."));
            }
        });
    };
    view! {
        <Button look=Look::Primary on_tap=move || save(false)>{tr!("Save the poster")}</Button>
        {files::can_share().then(|| view! { <Button on_tap=move || save(true)>{tr!("Share the poster")}</Button> })}
    }
}
