//! The dice that end a scene: choosing one, its result, and the die that comes back.

use super::parts::Offer;
use super::{Session, resolution, words};
use crate::app::real_dice::{self, FaceKeys, RealDiceSwitch};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::{Chance, Die, Roll};
use one_sitting::one_by_one::script::Outcome;
use one_sitting::one_by_one::{Action, Game, Phase, Scene, SceneKind, Seat, Stakes, survival_chance};

/// A hand laid in the tray. Tapping a die plays it; with real dice, tapping its face does.
fn hand(
    session: Session,
    game: &Game,
    seat: Seat,
    verb: &str,
    action: fn(Die) -> Action,
    about: &dyn Fn(Die) -> AnyView,
) -> AnyView {
    let hand = game.player(seat).hand;
    let choice = |die: Die| {
        let held = hand.dice().iter().filter(|&&other| other == die).count();
        let count = if held > 1 { format!(" (you hold {held})") } else { String::new() };
        let content = view! {
            <DieFace die=die look="large" />
            <span class="stakes">{text("title", format!("{verb} the {die}{count}"))}{about(die)}</span>
        }
        .into_any();
        let is_rolled = session.with_log(|log| log.request(&action(die), &[])).is_some();
        if is_rolled && real_dice::is_chosen() {
            let on_face = Callback::new(move |face| session.play_from(action(die), vec![face], true));
            view! { <div class="die-choice">{content}<FaceKeys die=die on_face=on_face /></div> }.into_any()
        } else {
            view! { <Tile look="die-choice" content=content on_tap=move || session.play(action(die)) /> }.into_any()
        }
    };
    view! { <div class="tray choices">{each(hand.sizes(), choice)}</div> }.into_any()
}

pub fn percent_range([worst, best]: [Chance; 2]) -> String {
    match (worst.percent(), best.percent()) {
        (worst, best) if worst == best => format!("{best}%"),
        (worst, best) => format!("{worst} to {best}%"),
    }
}

fn stakes(game: &Game, scene: &Scene, die: Die) -> AnyView {
    if scene.kind == SceneKind::Flashback {
        return text("hint", format!("Rows 1\u{a0}to\u{a0}{}", die.sides()));
    }
    let stakes = Stakes::new(game.script(), die);
    let share = |outcome: Outcome| {
        let (class, words) = resolution::outcome(game, scene, outcome);
        text(class, format!("{words} {}%", stakes.chance_of(outcome).percent()))
    };
    let lives = percent_range(stakes.lead_lives_between(game.player(scene.supporting).hand.dice()));
    view! {
        {each(Outcome::ALL, share)}
        {text("hint", format!("You live {lives}"))}
    }
    .into_any()
}

pub fn choice(session: Session, game: &Game, scene: &Scene) -> AnyView {
    let hint =
        format!("High rolls favour you, but the die you roll goes to {}.", words::player(game, scene.supporting));
    view! {
        <div class="row spread">
            <Heading title=format!("{}, choose a die", words::player(game, scene.lead)) hint=hint />
            <RealDiceSwitch />
        </div>
        <div class="columns wide-right">
            {hand(session, game, scene.lead, "Roll", Action::Resolve, &|die| stakes(game, scene, die))}
            {resolution::table(game, scene, None)}
        </div>
    }
    .into_any()
}

fn result(session: Session, game: &Game, scene: &Scene, roll: Roll, instruction: String, choices: AnyView) -> AnyView {
    let is_survival = matches!(game.phase(), Phase::SurvivalRoll(..));
    view! {
        {resolution::table(game, scene, Some(roll))}
        <div class="actions">
            <div class="stack aside landed">
                <div class="row">
                    {paragraph("instruction", instruction)}
                    {when(is_survival, || view! { <RealDiceSwitch /> }.into_any())}
                    <Offer
                        session=session
                        action=Action::RollAgain
                        label="Roll again, if an ability says so"
                        look="quiet"
                    />
                </div>
                {choices}
            </div>
        </div>
    }
    .into_any()
}

pub fn hand_back(session: Session, game: &Game, scene: &Scene, roll: Roll) -> AnyView {
    let [lead, supporting] = [scene.lead, scene.supporting].map(|seat| words::player(game, seat));
    let instruction = format!("{supporting}, give a die back for {lead}'s {}.", roll.die());
    result(
        session,
        game,
        scene,
        roll,
        instruction,
        hand(session, game, scene.supporting, "Give", Action::HandBack, &|_| nothing()),
    )
}

pub fn survival(session: Session, game: &Game, scene: &Scene, roll: Roll) -> AnyView {
    let [lead, supporting] = [scene.lead, scene.supporting].map(|seat| words::player(game, seat));
    let instruction = format!(
        "{supporting}, pick a die. You roll it, {lead} rolls the {} afresh, and the higher lives. Ties go to the bigger die, then to {lead}.",
        roll.die()
    );
    let odds = |die: Die| text("hint", format!("You live {}%", survival_chance(roll.die(), die).against().percent()));
    result(
        session,
        game,
        scene,
        roll,
        instruction,
        hand(session, game, scene.supporting, "Roll", Action::Survive, &odds),
    )
}
