//! Trading one die for another, between scenes.

use super::options::PlayAndClose;
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::widgets::{Chip, Each, Group, When};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::{Action, Seat};
use one_sitting::tr;

#[component]
pub fn Trade(
    /// Whose ability pays for it, and who must then be one of the two.
    #[prop(optional)]
    owner: Option<Seat>,
) -> impl IntoView {
    let game = open_game();
    let offers = Draft::<Vec<(Seat, Die)>>::open(game.key("trade").at(game.state().scenes().len()));
    let chip = move |offer: (Seat, Die)| {
        let pick = move || {
            offers.update(|offers| {
                let was_on = offers.contains(&offer);
                offers.retain(|(seat, _)| *seat != offer.0);
                offers.extend((!was_on).then_some(offer));
            });
        };
        view! { <Chip is_on=move || offers.get().contains(&offer) on_tap=pick>{words::die(offer.1)}</Chip> }
    };
    let hand = move |seat: Seat| {
        let dice = move || view::seat(seat).hand.sizes().into_iter().map(move |die| (seat, die));
        view! { <Group label=words::player(seat) class="inline"><Each of=dice children=chip /></Group> }
    };
    let present = move || game.state().seats().filter(|&seat| !game.state().turns().is_gone(seat)).collect::<Vec<_>>();
    let confirm = move |[first, second]: [(Seat, Die); 2]| {
        let label = tr!("Trade the {one} for the {other}", one = words::die(first.1), other = words::die(second.1));
        let action = match owner {
            None => Action::Trade { offers: [first, second] },
            Some(owner) => {
                Action::SpendToTrade { offers: if second.0 == owner { [second, first] } else { [first, second] } }
            }
        };
        view! { <PlayAndClose action label then=Callback::new(move |()| offers.clear()) /> }
    };
    let pair = move || {
        let mut offers = offers.get();
        offers.retain(|(seat, _)| present().contains(seat));
        <[(Seat, Die); 2]>::try_from(offers)
            .ok()
            .filter(|pair| owner.is_none_or(|owner| pair.iter().any(|it| it.0 == owner)))
    };
    let advice = move || match owner {
        Some(owner) => {
            tr!("Pick one of {player}'s dice, and one of anyone else's.", player = words::player(owner))
        }
        None => tr!("Pick one die each from two players."),
    };
    view! {
        <When is=move || game.state().is_between_scenes() otherwise=super::options::until_between_scenes>
            <p class="hint">{advice}</p>
            <div class="columns"><Each of=present children=hand /></div>
            <div class="row"><Each of=pair children=confirm /></div>
        </When>
    }
}
