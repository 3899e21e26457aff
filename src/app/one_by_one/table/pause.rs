//! A safety tool. It is no action: nothing records who paused, or that anyone did.

use super::options::PlayAndClose;
use crate::app::one_by_one::screen::Screen;
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::state::notices;
use crate::app::state::route::Overlay;
use crate::app::widgets::Switch;
use crate::app::widgets::{Button, Card, Dialog, Each, Enter, Field, Group, When, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Limit, Phase};
use one_sitting::text::LINE_LIMIT;
use one_sitting::tr;

#[component]
pub fn PauseDialog(screen: impl Fn() -> Screen + Copy + Send + Sync + 'static) -> impl IntoView {
    let game = open_game();
    let typed = Draft::<String>::open(game.key("paused-subject"));
    let leave_out = move |subject: String| {
        game.try_play(Action::AddLimits { limits: vec![(subject.clone(), Limit::LeaveOut)] })?;
        notices::say(words::reach(&game.state(), &subject));
        Ok(())
    };
    let replace = move || screen().replacing(&game.state());
    // A limit that was typed and not yet added is meant too.
    let carry_on = move || {
        let added = if typed.get().trim().is_empty() { Ok(()) } else { leave_out(typed.get()).map(|()| typed.clear()) };
        added.map_or_else(notices::say, |()| Overlay::close());
    };
    let agreed = move |limit: Limit| {
        view! { <Card label=words::limit(limit) words=move || words::subjects(&game.state(), limit) /> }
    };
    let still_in = move || {
        let game = game.state();
        let still_in = game.limits().iter().filter(|(_, limit)| *limit != Limit::LeaveOut);
        still_in.map(|(subject, _)| subject.clone()).enumerate().collect::<Vec<_>>()
    };
    let note = move |(_, subject): (usize, String)| {
        let label = subject.clone();
        view! { <Button on_tap=move || leave_out(subject.clone()).unwrap_or_else(notices::say)>{label}</Button> }
    };
    view! {
        <Dialog
            is_open=|| Overlay::Pause.is_open()
            on_close=Callback::from(carry_on)
            title=tr!("Paused")
            class="paused"
            close_label=tr!("Carry on")
        >
            <p class="aloud">{tr!("Someone wants a moment. Nobody has to say who, or why.")}</p>
            <p>{tr!("Take a break, skip ahead, or change what just happened. Carry on when everyone is ready.")}</p>
            <Switch on=move || Some(replace()).filter(|action| game.allows(action)) let:action>
                {action.map(|action| view! {
                    <div class="row"><PlayAndClose action label=tr!("Replace the line on screen") /></div>
                })}
            </Switch>
            // While the tablet is still going round, the list would tell one player's marks to the next.
            <When is=move || *game.state().phase() != Phase::Limits>
                {each([Limit::LeaveOut, Limit::OffScreen], agreed)}
                <When is=move || !still_in().is_empty()>
                    <Group label=tr!("Tap to leave out. Any line about it is replaced, on the sheets too.")>
                        <Each of=still_in children=note />
                    </Group>
                </When>
                <Field
                    label=tr!("Leave out something else")
                    text=typed.text(LINE_LIMIT, |typed| typed)
                    enter=Enter::does(leave_out).with_button(tr!("Add"))
                />
            </When>
        </Dialog>
    }
}
