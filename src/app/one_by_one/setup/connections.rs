//! A connection between two characters. Each is known by the seat that made it.

use super::by_hand::{DealEveryone, PassOn, StandIn, Table, first_lap, second_lap};
use crate::app::one_by_one::fields::Note;
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::{Offer, RealDiceToggle};
use crate::app::state::draft::Draft;
use crate::app::widgets::{Button, Enter, Field, Heading, Look, Rolled, Size, Step, When, each, text};
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Seat};
use one_sitting::text::LINE_LIMIT;
use one_sitting::tr;

fn question(maker: Seat) -> impl Fn() -> String {
    move || view::character(maker).bond.map(|bond| bond.question).unwrap_or_default()
}

/// Who is what to whom.
#[component]
pub fn Roles(maker: Seat) -> impl IntoView {
    let role = |(who, what): (String, String)| view! { <p class="role">{text("who", who)}{text("what", what)}</p> };
    view! { <div class="tie">{move || each(words::roles(maker), role)}</div> }
}

/// The ways to change a connection, while the engine allows any.
#[component]
pub fn Changes(maker: Seat) -> impl IntoView {
    let game = open_game();
    // There is a text, if only an empty one, while the table is writing its own.
    let own = Draft::<Option<String>>::open(game.key(&format!("connection-{}", maker.0)));
    let write = move |text| game.try_play(Action::WriteConnection { seat: maker, text }).map(|()| own.clear());
    let offers = move || {
        view! {
            <Offer game action=Action::SwapRoles { seat: maker } label=tr!("Swap roles") />
            <Offer game action=Action::RerollConnection { seat: maker } label=tr!("Roll again") />
            <Button on_tap=move || own.update(|own| *own = Some(String::new()))>{tr!("Write our own")}</Button>
        }
    };
    view! {
        <When is=move || own.get().is_some() otherwise=offers>
            <Field
                label=tr!("Your own connection")
                placeholder=tr!("Role / Role: A question?")
                text=own.text(LINE_LIMIT, Option::get_or_insert_default)
                takes_focus=true
                enter=Enter::does(write).with_button(tr!("Use it")).or_a_step()
            />
            <Button look=Look::Quiet on_tap=move || own.clear()>{tr!("Keep the rolled one")}</Button>
        </When>
    }
}

/// A seat's two connections: with the player on the left, then on the right. `under` goes at the foot of each.
#[component]
pub fn LeftAndRight(seat: Seat, under: fn(Seat) -> AnyView) -> impl IntoView {
    let game = open_game();
    let (left, right) = (game.state().left_of(seat), game.state().right_of(seat));
    let card = move |maker: Seat, other: Seat, label: fn(String) -> String| {
        view! {
            <div class="card">
                <p class="label">{move || label(words::both_names(other))}</p>
                <When
                    is=move || view::character(maker).bond.is_some()
                    otherwise=|| view! { <p class="hint">{tr!("Not rolled yet.")}</p> }
                >
                    <Roles maker />
                    <p>{question(maker)}</p>
                    {under(maker)}
                </When>
            </div>
        }
    };
    view! {
        <div class="columns">
            {card(left, left, |name| tr!("Left connection: {name}", name))}
            {card(seat, right, |name| tr!("Right connection: {name}", name))}
        </div>
    }
}

#[component]
pub fn Connection(seat: Seat) -> impl IntoView {
    let game = open_game();
    let pair = words::list([seat, game.state().right_of(seat)].map(words::player));
    let rolled = Memo::new(move |_| view::character(seat).bond?.rolled);
    let tray = move || {
        rolled.get().map(|(group, rolls)| {
            let dice = each(rolls, |roll| view! { <Rolled roll size=Size::Large /> });
            view! { <div class="tray">{dice}{text("title landed", group)}</div> }
        })
    };
    view! {
        <Heading kicker=first_lap(&game.state(), seat) title=tr!("{pair}, answer this together", pair) />
        <div class="columns wide-right">{tray}<div class="card landed"><Roles maker=seat /></div></div>
        <StandIn seat table=Table::Connection />
        <p class="aloud landed">{question(seat)}</p>
        <Note field=engine::Field::ConnectionNotes(seat) label=tr!("Your answer, if you want it in the story") />
        <div class="actions">
            <div class="row aside"><Changes maker=seat /></div>
            <PassOn seat after_the_last=tr!("On to the second lap") />
        </div>
    }
}

#[component]
pub fn BothConnections(seat: Seat) -> impl IntoView {
    let game = open_game();
    let changes = |maker| view! { <div class="row"><Changes maker /></div> }.into_any();
    view! {
        <Heading
            kicker=second_lap(&game.state(), seat)
            title=tr!("{player}, you are both of these", player = words::player(seat))
            hint=tr!("If they clash, one can be in your past or a secret. If nothing helps, change one.")
        />
        <LeftAndRight seat under=changes />
        <div class="actions">
            <RealDiceToggle />
            <DealEveryone />
            <Step on_tap=move || game.play(Action::RollCharacter)>{tr!("Roll motivation and ability")}</Step>
        </div>
    }
}
