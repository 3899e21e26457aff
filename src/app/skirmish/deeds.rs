//! Setting up each deed, and the number needed before its roll.

use super::figure_state::{flag_chip, postures};
use super::{Session, words};
use crate::app::drafts::Drafts;
use crate::app::real_dice::{self, PairKeys, RealDiceSwitch};
use crate::app::session::Worded;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};

/// The most that the umpire adds to a roll, or takes off.
const UMPIRE_RANGE: i32 = 9;

fn row(content: AnyView) -> AnyView {
    view! { <div class="row">{content}</div> }.into_any()
}

/// A modifier for this roll only.
fn one_off(drafts: Drafts, name: &'static str, modifier: Modifier) -> AnyView {
    view! { <Chip label=words::modifier(modifier) is_on=drafts.is_on(name) on_tap=move || drafts.toggle(name) /> }
        .into_any()
}

fn umpire_modifier(drafts: Drafts) -> (i8, AnyView) {
    let amount = drafts.number("umpire").unwrap_or(0).clamp(-UMPIRE_RANGE, UMPIRE_RANGE);
    let stepper = view! {
        <Stepper
            label="Other"
            value=amount
            shown=words::signed(amount)
            range=-UMPIRE_RANGE..=UMPIRE_RANGE
            look="compact"
            on_change=Callback::new(move |amount| drafts.choose_number("umpire", amount))
        />
    };
    (amount as i8, stepper.into_any())
}

/// A deed that needs nothing more said. It is there only while the engine allows it.
fn offer(session: Session, actor: FigureId, deed: Deed, label: &str) -> AnyView {
    let action = Action::Act(actor, deed);
    let needs = session.with_log(|log| log.state().preview(&action)).ok().and_then(|mut checks| checks.pop());
    let label = match needs {
        Some(check) => format!("{label}: {} {} or less, {}%", check.skill, check.needs(), check.chance().percent()),
        None => label.into(),
    };
    when(session.allows(&action), || {
        view! { <Button label=label on_tap=move || session.play(action.clone()) /> }.into_any()
    })
}

fn remedies(session: Session, actor: &Figure) -> AnyView {
    view! {
        {offer(session, actor.id, Deed::ClearStoppage, "Clear the stoppage")}
        {offer(session, actor.id, Deed::Reload, "Reload")}
    }
    .into_any()
}

pub fn shoot(session: Session, game: &Game, actor: &Figure, targets: &[FigureId]) -> AnyView {
    let (drafts, id) = (session.drafts, actor.id);
    let Some((item, gun)) = game.gun_in_hand(actor) else { return paragraph("waiting", "This figure has no gun.") };
    let burst = gun.automatic && drafts.is_on("burst");
    let range = if drafts.is_on("long") { Range::Long } else { Range::Close };
    let (umpire, stepper) = umpire_modifier(drafts);
    let targets = targets[..if burst { targets.len() } else { targets.len().min(1) }].to_vec();
    let target = targets.last().map(|&target| game.figure(target));
    let shot = Shot { targets, range, burst, snap: drafts.is_on("snap"), unaware: drafts.is_on("unaware"), umpire };

    let range_chip = |(each, amount, draft): (Range, i8, &'static str)| {
        view! {
            <Chip
                label=words::modifier(Modifier::Range(each, amount))
                is_on={each == range}
                on_tap=move || drafts.choose("long", draft)
            />
        }
        .into_any()
    };
    let other_gun = |other: &Item| {
        let action = Action::Set(id, Setting::Gun(other.name.clone()));
        view! { <Button label=format!("Use {}", other.name) look="quiet" on_tap=move || session.play(action.clone()) /> }.into_any()
    };
    let about = format!("{}: close is up to {}", item.name, words::runs(game, gun.close_runs));
    let about = if burst { format!("{about}. Tap each figure that the burst takes in.") } else { about };
    let this_shot = view! {
        {each([(Range::Close, gun.close, ""), (Range::Long, gun.long, "on")], range_chip)}
        {when(gun.automatic, || one_off(drafts, "burst", Modifier::Burst))}
        {one_off(drafts, "snap", Modifier::Snap)}
        {one_off(drafts, "unaware", Modifier::Unaware)}
        {each(game.guns(actor).into_iter().filter(|other| other.name != item.name), other_gun)}
    };
    let firer = view! {
        {flag_chip(session, actor, Flag::UnderFire, words::modifier(Modifier::UnderFire))}
        {flag_chip(session, actor, Flag::Tired, words::modifier(Modifier::Tired))}
        {stepper}
    };
    let is_faulty = actor.is(Flag::Stoppage) || actor.is(Flag::Unloaded);
    view! {
        <Group label=about content=this_shot.into_any() />
        <Group label="Firer" look="beside" content=firer.into_any() />
        {maybe(target.map(|target| target_state(session, target, shot.targets.len() > 1)))}
        {when(is_faulty, || row(remedies(session, actor)))}
        {roll(session, Action::Act(id, Deed::Shoot(shot.clone())), "")}
    }
    .into_any()
}

fn target_state(session: Session, target: &Figure, is_one_of_several: bool) -> AnyView {
    let label = if is_one_of_several { target.name() } else { "Target".into() };
    let chips = view! {
        {postures(session, target)}
        {flag_chip(session, target, Flag::Evading, words::modifier(Modifier::Evading))}
    };
    view! { <Group label=label look="beside" content=chips.into_any() /> }.into_any()
}

pub fn melee(session: Session, game: &Game, actor: &Figure, target: Option<FigureId>) -> AnyView {
    let drafts = session.drafts;
    let weapons = game.melee_weapons(actor);
    // One past the last is bare hands.
    let chosen = drafts.number("weapon").map_or(0, |at| at as usize).min(weapons.len());
    let weapon = |at: usize| {
        let label = weapons
            .get(at)
            .map_or("Unarmed".into(), |item| format!("{} {}", item.name, words::signed(item.blow.into())));
        view! { <Chip label=label is_on={at == chosen} on_tap=move || drafts.choose_number("weapon", at as i32) /> }
            .into_any()
    };
    let (umpire, stepper) = umpire_modifier(drafts);
    let strike =
        |target| Action::Act(actor.id, Deed::Strike(target, weapons.get(chosen).map(|item| item.name.clone()), umpire));
    view! {
        {row(each(0..=weapons.len(), weapon))}
        {row(stepper)}
        {target
            .map_or_else(
                || paragraph("waiting", super::narration::TAP_THE_TARGET),
                |target| roll(session, strike(target), ""),
            )}
    }
    .into_any()
}

pub fn test(session: Session, actor: &Figure) -> AnyView {
    let (drafts, id) = (session.drafts, actor.id);
    let skill = drafts.get("skill");
    let chip = |(name, score): (&str, Score)| {
        let (label, is_on, name) = (format!("{name} {}", score.get()), name == skill, name.to_owned());
        view! { <Chip label=label is_on=is_on on_tap=move || drafts.choose("skill", &name) /> }.into_any()
    };
    let is_retry = actor.has_failed(&skill);
    let retry = Action::Set(id, Setting::Retry(skill.clone(), !is_retry));
    let (umpire, stepper) = umpire_modifier(drafts);
    view! {
        <div class="row skills">{each(actor.sheet.scores(), chip)}</div>
        <div class="row">
            {one_off(drafts, "unsuited", Modifier::NoSkill)}
            <Chip
                label=words::modifier(Modifier::Retry)
                is_on=is_retry
                disabled=!session.allows(&retry)
                on_tap=move || session.play(retry.clone())
            /> {stepper}
        </div>
        {roll(
            session,
            Action::Act(
                id,
                Deed::Test(Task {
                    skill: skill.clone(),
                    unsuited: drafts.is_on("unsuited"),
                    umpire,
                }),
            ),
            "",
        )}
    }
    .into_any()
}

pub fn moves(session: Session, game: &Game, actor: &Figure) -> AnyView {
    let gaits = |with_snap: bool| {
        let gaits = Gait::ALL.into_iter().filter(move |gait| gait.allows_snap_shot() == with_snap);
        each(gaits, |gait| offer(session, actor.id, Deed::Move(gait), words::gait(gait).0))
    };
    let objection = session.objection(&Action::Act(actor.id, Deed::Move(Gait::Walk)));
    let choices = objection.map(|why| paragraph("hint", why)).unwrap_or_else(|| {
        view! {
            {paragraph("hint", format!("A run is {} inches, and a walk is half that.", game.scenario().run_inches))}
            <Group label="These leave time for a snap shot" content=gaits(true) />
            <Group label="These take the whole move" content=gaits(false) />
        }
        .into_any()
    });
    view! {
        {choices}
        {row(offer(session, actor.id, Deed::Dither, "Dithers, and loses the move"))}
    }
    .into_any()
}

pub fn aid(session: Session, game: &Game, actor: &Figure, patient: Option<FigureId>) -> AnyView {
    if actor.is(Flag::Down) {
        return view! {
            {paragraph("", "Knocked down. Recovering takes the move, and only someone else can bandage them.")}
            {roll(session, Action::Act(actor.id, Deed::Recover), "")}
        }
        .into_any();
    }
    let is_near =
        |figure: &&Figure| (figure.side == Side::Player) == (actor.side == Side::Player) || Some(figure.id) == patient;
    let bandage = |figure: &Figure| {
        offer(session, actor.id, Deed::Bandage(figure.id), &format!("Bandage {}", words::name(game, figure.id)))
    };
    view! {
        {paragraph(
            "hint",
            "Bandage a friend who is bleeding, or reload. Each takes the move, and no roll. To bandage an enemy, tap them.",
        )}
        <div class="row">
            {each(game.figures().filter(is_near).filter(|figure| figure.is(Flag::Bleeding)), bandage)}
            {remedies(session, actor)}
        </div>
    }
    .into_any()
}

/// What the action needs and the button that rolls it, or why it cannot be done. `unrolled` labels it if it has no roll.
pub fn roll(session: Session, action: Action, unrolled: &'static str) -> AnyView {
    let game = session.game();
    let checks = match game.preview(&action) {
        Ok(checks) => checks,
        Err(refusal) => return paragraph("waiting", Game::refusal(&refusal)),
    };
    let play = Callback::new(move |faces: Vec<u8>| session.play_from(action.clone(), faces, real_dice::is_chosen()));
    let Some(first) = checks.first() else {
        return view! {
            <div class="roll">
                <Button label=unrolled look="primary" on_tap=move || play.run(Vec::new()) />
            </div>
        }
        .into_any();
    };
    let several = checks.len() > 1;
    let needs = each(&checks, |check| needs(&game, check, several));
    let dice = match real_dice::is_chosen() {
        true => {
            view! { <PairKeys needs=first.needs() on_pair=Callback::new(move |pair: [u8; 2]| play.run(pair.into())) /> }
                .into_any()
        }
        false => view! {
            <div class="row">
                {totals(first)}<Button label="Roll" look="primary" on_tap=move || play.run(Vec::new()) />
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="roll">
            <div class="row spread">
                <div class="needs">{needs}</div>
                <RealDiceSwitch />
            </div>
            {dice}
        </div>
    }
    .into_any()
}

fn needs(game: &Game, check: &Check, is_one_of_several: bool) -> AnyView {
    let number = match check.needs() {
        ..2 => "Cannot succeed".into(),
        needs => format!("Needs {needs} or less"),
    };
    let number = format!("{number} · {}%", check.chance().percent());
    if is_one_of_several {
        return paragraph("several", format!("{}: {number}", words::name(game, check.subject.figure)));
    }
    let near = if check.verdicts().contains(&Verdict::NearMiss) { ". 1 or 2 over is a near miss." } else { "" };
    view! {
        {paragraph("number", number)}
        {paragraph("hint", words::terms(check) + near)}
    }
    .into_any()
}

/// Each total that the dice can show, marked as it would come out.
fn totals(check: &Check) -> AnyView {
    let total = |total: u8| text(["success", "near", "failure"][check.verdict(total) as usize], total.to_string());
    view! {
        <div class="totals" aria-hidden="true">
            {each(2..=12, total)}
        </div>
    }
    .into_any()
}
