//! Making the characters: twice round the table.

use super::parts::{Note, Offer, Play};
use super::{Session, bonds, resolution, words};
use crate::app::real_dice::RealDiceSwitch;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::{self as engine, Action, Assignment, Bond, Game, Seat};

const PARTS: [(&str, &str); 3] = [
    ("Connection", "what ties you to a neighbour"),
    ("Motivation", "what your character wants"),
    ("Ability", "one chance to bend the story"),
];
const NAMES_SUGGESTED: usize = 4;

fn kicker(game: &Game, lap: &str, seat: Seat) -> String {
    format!("{lap} lap · {} of {}", seat.0 + 1, game.seats().count())
}

fn deal(session: Session) -> AnyView {
    view! { <Button label="Deal everyone" on_tap=move || session.play_from(Action::DealEveryone, Vec::new(), false) /> }
        .into_any()
}

fn next(session: Session, game: &Game, seat: Seat, after_last: &str) -> AnyView {
    let label = match game.left_of(seat) {
        Seat(0) => after_last.into(),
        next => format!("Next: {}", words::player(game, next)),
    };
    view! { <Play session=session action=Action::Next label=label look="primary" /> }.into_any()
}

pub fn first(session: Session, game: &Game, seat: Seat) -> AnyView {
    match game.bond(seat) {
        Some(bond) => connection(session, game, &bond),
        None => assign(session, game, seat),
    }
}

fn assign(session: Session, game: &Game, seat: Seat) -> AnyView {
    let drafts = session.drafts;
    let assignment =
        *drafts.number("assignment").and_then(|at| Assignment::ALL.get(at as usize)).unwrap_or(&Assignment::ALL[0]);
    let shown = drafts.number("part").map_or(0, |part| part as usize % PARTS.len());
    let part = |(part, (name, meaning)): (usize, (&'static str, &'static str))| {
        let choice = |die: Die| {
            let place = move || {
                let at = Assignment::ALL.iter().position(|&other| other == assignment.with(part, die));
                drafts.choose_number("assignment", at.unwrap_or(0) as i32);
                drafts.choose_number("part", part as i32);
            };
            let content = view! { <DieFace die=die look="large" /> }.into_any();
            view! { <Tile look="button chip die-chip" is_on={assignment.dice()[part] == die} content=content on_tap=place /> }.into_any()
        };
        let look = if part == shown { "part shown" } else { "part" };
        view! { <Group label=format!("{name}: {meaning}") look=look content=each(Die::ALL, choice) /> }.into_any()
    };
    let script = game.script();
    let rows = match shown {
        0 => script.connections.each_ref().map(|group| group.name.clone()),
        1 => script.motivations.clone(),
        _ => script.abilities.clone(),
    };
    let die = assignment.dice()[shown];
    let neighbour = words::player(game, game.right_of(seat));
    view! {
        <Heading
            kicker=kicker(game, "First", seat)
            title=format!("{}, place your three dice", words::player(game, seat))
            hint="One die for each table. A d4 reaches rows 1 to 4, and a d8 all eight. The biggest ability die leads first. In a hurry? Deal everyone makes the whole cast."
        />
        <div class="columns wide-right">
            <div class="stack">{each(PARTS.into_iter().enumerate(), part)}</div>
            {resolution::rows(
                format!("{} rows that a {die} reaches", PARTS[shown].0),
                rows.map(|row| text("", row)),
                &[die],
                None,
            )}
        </div>
        <div class="actions">
            <RealDiceSwitch />
            {deal(session)}
            <Play
                session=session
                action=Action::Connect(assignment)
                label=format!("Roll your connection with {neighbour}")
                look="primary"
            />
        </div>
    }
    .into_any()
}

fn connection(session: Session, game: &Game, bond: &Bond) -> AnyView {
    let seat = bond.seats[0];
    let [one, other] = bond.seats.map(|seat| words::player(game, seat));
    let rolled = maybe(bond.rolled.clone().map(|(group, rolls)| {
        let dice = each(rolls, |roll| view! { <Rolled roll=roll look="large" /> }.into_any());
        view! { <div class="tray">{dice}{text("title landed", group)}</div> }.into_any()
    }));
    view! {
        <Heading kicker=kicker(game, "First", seat) title=format!("{one} and {other}, answer this together") />
        <div class="columns wide-right">{rolled}<div class="card landed">{bonds::tie(game, bond)}</div></div>
        {paragraph("aloud landed", &bond.question)}
        <Note
            session=session
            field=engine::Field::ConnectionNotes(seat)
            label="Your answer, if you want it in the story"
        />
        <div class="actions">
            <div class="row aside">{bonds::changes(session, seat)}</div>
            {next(session, game, seat, "On to the second lap")}
        </div>
    }
    .into_any()
}

pub fn second(session: Session, game: &Game, seat: Seat) -> AnyView {
    let player = words::player(game, seat);
    if game.ability(seat).is_some() {
        return character(session, game, seat);
    }
    let changes = |bond: &Bond| view! { <div class="row">{bonds::changes(session, bond.seats[0])}</div> }.into_any();
    view! {
        <Heading
            kicker=kicker(game, "Second", seat)
            title=format!("{player}, you are both of these")
            hint="If they clash, one can be in your past or a secret. If nothing helps, change one."
        />
        {bonds::both(session, game, seat, changes)}
        <div class="actions">
            <RealDiceSwitch />
            {deal(session)}
            <Play session=session action=Action::RollCharacter label="Roll motivation and ability" look="primary" />
        </div>
    }
    .into_any()
}

fn character(session: Session, game: &Game, seat: Seat) -> AnyView {
    let player = game.player(seat);
    let rolled = |label: &'static str, roll, words: Option<&str>| {
        let die = each(roll, |roll| view! { <Rolled roll=roll look="large" /> }.into_any());
        view! { <div class="tray">{die}<Card label=label look="plain landed" words=words.unwrap_or_default() /></div> }
            .into_any()
    };
    let suggestion = |name: &str| {
        let action = Action::Write(engine::Field::Name(seat), name.into());
        view! { <Chip label=name is_on={game.character(seat) == name} on_tap=move || session.play(action.clone()) /> }
            .into_any()
    };
    let names = each(game.suggested_names(seat).into_iter().take(NAMES_SUGGESTED), suggestion);
    view! {
        <Heading
            kicker=kicker(game, "Second", seat)
            title=format!("{}, who are you tonight?", words::player(game, seat))
        />
        <div class="columns">
            {rolled("Motivation: what you want", player.motivation, game.motivation(seat))}
            {rolled("Ability: yours to use, once a game", player.ability, game.ability(seat))}
        </div>
        {when(
            !game.script().names.is_empty(),
            || view! { <Group label="Tap a name, or type one" content=names /> }.into_any(),
        )}
        {super::sheet::details(session, seat)}
        <div class="actions">
            <div class="row aside">
                <Offer session=session action=Action::RerollMotivation(seat) label="Roll motivation again" />
            </div>
            {next(session, game, seat, "Meet the cast")}
        </div>
    }
    .into_any()
}
