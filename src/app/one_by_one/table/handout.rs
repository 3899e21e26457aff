//! One player's sheet as a link and a QR code, to keep on their own phone.

use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::{LinkPanel, link_to};
use crate::app::widgets::{BroughtIntoView, Toggle, When, qr_code};
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Game, Seat, Token};
use one_sitting::save::write_story;
use one_sitting::story::Story;
use one_sitting::tr;

fn sheet(game: &Game, seat: Seat) -> Story {
    let [age, gender, notes] = [engine::Field::Age, engine::Field::Gender, engine::Field::Notes]
        .map(|field| game.text(field(seat)).to_owned());
    let subtitle =
        words::facts([game.title().into(), tr!("played by {player}", player = game.player(seat).name), age, gender]);
    let mut story = Story { title: view::names(seat).character, subtitle, chapters: Vec::new() };
    story.add(&tr!("Motivation"), vec![game.motivation(seat).unwrap_or_default().into(), notes]);
    story.add(&tr!("Special ability"), vec![game.ability(seat).unwrap_or_default().into()]);
    for (maker, other) in [(game.left_of(seat), game.left_of(seat)), (seat, game.right_of(seat))] {
        let roles = words::roles(maker).into_iter().map(|(who, what)| tr!("{who}: {what}", who, what));
        let question = game.bond(maker).map(|bond| bond.question).unwrap_or_default();
        let lines = vec![words::facts(roles), question, game.text(engine::Field::ConnectionNotes(maker)).into()];
        story.add(&tr!("With {name}", name = words::both_names(other)), lines);
    }
    let unused = Token::ALL.into_iter().filter(|&token| game.player(seat).holds(token)).map(words::token);
    let dice = game.player(seat).hand.dice().map(words::die);
    story.add(&tr!("In hand"), vec![words::list(dice), words::list(unused)]);
    story
}

#[component]
pub fn Handout(seat: Seat) -> impl IntoView {
    let (game, is_shown) = (open_game(), RwSignal::new(false));
    let address = Memo::new(move |_| link_to(&write_story(&sheet(&game.state(), seat), true)));
    view! {
        <div class="row controls">
            <Toggle is_on=is_shown on_tap=move || is_shown.set(!is_shown.get())>
                {tr!("Take this sheet on your phone")}
            </Toggle>
        </div>
        <When is=is_shown>
            <BroughtIntoView>
                <div class="columns controls">
                    {move || qr_code(&address.read(), tr!("QR code for your sheet"))}
                    <LinkPanel address title=move || game.state().character(seat).to_owned() />
                </div>
            </BroughtIntoView>
        </When>
    }
}
