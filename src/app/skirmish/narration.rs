//! Telling what the skirmish engine did, or why it would not.

use super::words::*;
use crate::app::session::Worded;
use crate::app::widgets::too_long;
use one_sitting::save::Label;
use one_sitting::skirmish::scenario::MAX_FIGURES;
use one_sitting::skirmish::*;

pub const TAP_THE_TARGET: &str = "Now tap the target. To have someone else act, tap Cancel.";

/// What came of one line of working.
pub fn outcome(game: &Game, line: &Working) -> String {
    match *line {
        Working::Rolled { ref check, verdict: result, is_overruled, .. } => {
            let ruled = if is_overruled { ", by the umpire's ruling" } else { "" };
            format!("{} {}{ruled}.", name(game, check.subject.figure), verdict(check.subject.purpose, result))
        }
        Working::Mishap(figure, face) => {
            format!(
                "A double {face}: {} has a {} mishap.",
                name(game, figure),
                ["slight", "serious", "dire"][usize::from(face - 1)]
            )
        }
        Working::Unloaded(_) => "The burst empties the gun.".into(),
        Working::Hit { figure, ref damage, location: place, is_stopped, hits_left } => {
            let effect = match hits_left {
                _ if is_stopped => "stopped by armour".into(),
                0 => "out".into(),
                left => format!("{left} left, bleeding"),
            };
            format!(
                "{} takes {} to the {}: {effect}.",
                name(game, figure),
                damage.iter().map(|&face| u32::from(face)).sum::<u32>(),
                location(place)
            )
        }
        Working::BledOut(figure) => format!("{} is out.", name(game, figure)),
        Working::Scatter([long, short]) => format!("It lands {}.", scatter(long as i8 - short as i8)),
        Working::RollOff(rolls) => {
            let [one, other] = rolls.map(|(figure, faces)| format!("{} {}", name(game, figure), faces[0] + faces[1]));
            format!("Roll-off, lower wins: {one}, {other}.")
        }
    }
}

/// The action, in a few words.
pub fn headline(game: &Game, report: &Report) -> String {
    let name = |id: &FigureId| name(game, *id);
    let words = match &report.action {
        Action::Next => {
            ["ending the set-up", "starting play", "ending the game", "closing the arguments", "writing the report", ""]
                [report.phase as usize]
                .into()
        }
        Action::AddPlayer(sheet) | Action::RollPlayer(sheet) => format!("adding {}", sheet.name),
        Action::AddEnemies(sheet, count, _) => format!("adding {count} × {}", sheet.name),
        Action::Edit(figure, _) => format!("editing {}", name(figure)),
        Action::Set(figure, change) => format!("{}: {}", name(figure), setting(change)),
        Action::Call(figure) => format!("calling {}", name(figure)),
        Action::Act(figure, done) => format!("{} {}", name(figure), deed(game, done)),
        Action::Blast(caught) if caught.is_empty() => "The grenade catches nobody".into(),
        Action::Blast(caught) => format!("The grenade catches {}", names(game, caught)),
        Action::EndTurn => format!("End of turn {}", report.turn),
        Action::PlayEvent(_) => "a timed event".into(),
        Action::Overrule(..) | Action::Note(_) => "a note".into(),
        Action::Argue(figure, _) => format!("{}'s claim", name(figure)),
        Action::Develop(figure, skill, _) => format!("{}'s {skill}", name(figure)),
    };
    if report.is_overruling { format!("Overruled: {words}") } else { words }
}

fn deed(game: &Game, deed: &Deed) -> String {
    match deed {
        Deed::Shoot(shot) => format!("shoots at {}", names(game, &shot.targets)),
        Deed::Strike(target, ..) => format!("strikes at {}", name(game, *target)),
        Deed::Test(task) => format!("tests {}", task.skill),
        Deed::Bandage(patient) => format!("bandages {}", name(game, *patient)),
        Deed::Move(how) => gait(*how).1.into(),
        Deed::Throw => "throws a grenade".into(),
        Deed::Reload => "reloads".into(),
        Deed::ClearStoppage => "works on a stoppage".into(),
        Deed::Recover => "tries to recover".into(),
        Deed::Dither => "dithers".into(),
    }
}

fn setting(setting: &Setting) -> String {
    let not = |is_so: bool| if is_so { "" } else { "not " };
    match setting {
        Setting::Flag(set, is_so) => format!("{}{}", not(*is_so), flag(*set).to_ascii_lowercase()),
        Setting::Posture(held) => posture(*held).to_ascii_lowercase(),
        Setting::HitsLeft(hits) => format!("Hits set to {hits}"),
        Setting::Gun(gun) => format!("{gun} in hand"),
        Setting::Retry(skill, is_so) => format!("{}another try at {skill}", not(*is_so)),
        Setting::ExtraMove => "extra move".into(),
    }
}

/// A whole report on one line.
pub fn sentence(game: &Game, report: &Report) -> String {
    let opening = match &report.action {
        Action::Note(note) => format!("Note: {note}"),
        Action::PlayEvent(index) => game.scenario().events[usize::from(*index)].text.clone(),
        _ => format!("{}.", capitalised(&headline(game, report))),
    };
    [opening].into_iter().chain(report.working.iter().map(|line| outcome(game, line))).collect::<Vec<_>>().join(" ")
}

impl Worded for Game {
    fn refusal(refusal: &Refusal) -> String {
        match refusal {
            Refusal::Unsound(why) => return why.clone(),
            Refusal::TooLong(limit) => return too_long(*limit),
            Refusal::TooManyFigures => return format!("A game holds {MAX_FIGURES} figures at most."),
            Refusal::TooMuchDevelopment => return format!("The most is {MAX_GAIN} levels gained and {MAX_LOSS} lost."),
            Refusal::NotNow => "That cannot be done now.",
            Refusal::NoSuchFigure => "There is no such figure.",
            Refusal::NoPlayers => "Add at least one player first.",
            Refusal::RepeatedName => "Another character already has that name.",
            Refusal::NotInPlay(_) => "That figure is out, or off the table.",
            Refusal::IsDown => "A figure that is down must recover first.",
            Refusal::NotDown => "That figure is not down.",
            Refusal::AlreadyCalled => "That figure has been called this turn.",
            Refusal::NoTarget => TAP_THE_TARGET,
            Refusal::SameFigureTwice => "Choose another figure.",
            Refusal::NoGun => "This figure has no gun.",
            Refusal::Unloaded => "The gun is unloaded.",
            Refusal::Stoppage => "The gun has a stoppage.",
            Refusal::NotAutomatic => "A burst needs an automatic weapon.",
            Refusal::SeveralTargetsNeedBurst => "Only a burst can take in several targets.",
            Refusal::SnapIsCloseOnly => "A snap shot is for close range only.",
            Refusal::NoMagazine => "There is no magazine left.",
            Refusal::NoStoppage => "The gun has no stoppage.",
            Refusal::NoGrenade => "This figure has no grenade.",
            Refusal::GrenadeHasLanded => "First say whom the grenade catches.",
            Refusal::NotCarried => "This figure does not carry that.",
            Refusal::NoSuchSkill => "Tap what to test.",
            Refusal::NotBleeding => "That figure is not bleeding.",
            Refusal::NothingToOverrule => "Only the last action can be overruled. Set the figure's state instead.",
            Refusal::NotAPlayer => "That is only for a player's character.",
            Refusal::AlreadyArgued => "That player has made their claim.",
            Refusal::NotStanding => "Only a claim that stands can be opposed.",
            Refusal::OutOfRange => "That value is out of range.",
        }
        .into()
    }

    fn event(&self, report: &Report) -> String {
        headline(self, report)
    }

    fn announcement(&self, report: &Report) -> String {
        let dice = report.working.iter().find_map(|line| match line {
            Working::Rolled { faces: [one, other], .. } => Some(format!(". Rolled {one} and {other}. ")),
            _ => None,
        });
        let outcomes: Vec<String> = report.working.iter().map(|line| outcome(self, line)).collect();
        format!("{}{}{}", headline(self, report), dice.unwrap_or(". ".into()), outcomes.join(" "))
    }

    fn purpose(&self, subject: &Subject) -> String {
        let what = match subject.purpose {
            Purpose::Shot | Purpose::Blast | Purpose::Blow => "Roll to hit",
            Purpose::Damage => "A hit. Roll damage to",
            Purpose::Location => "Hit location for",
            Purpose::Knockdown => "Knockdown roll for",
            Purpose::Bleeding => "Bleeding roll for",
            Purpose::ScatterLong => "Mark the aim, up to a run away. First die: inches long, for",
            Purpose::ScatterShort => "Second die: inches short, for",
            Purpose::RollOff => "Roll-off for",
            Purpose::Creation => return "A d6 for the next value".into(),
            Purpose::Task | Purpose::Run | Purpose::Stoppage | Purpose::Recovery | Purpose::Claim => "Roll for",
        };
        format!("{what} {}", name(self, subject.figure))
    }

    fn label(&self) -> Label {
        let progress = match self.phase() {
            Phase::Muster => "setting up".into(),
            Phase::Briefing => "the briefing".into(),
            Phase::Play => format!("turn {}", self.turn()),
            Phase::Arguments | Phase::Development => "the ending".into(),
            Phase::Report => "the report".into(),
        };
        let players: Vec<FigureId> = self.players().take(8).map(|figure| figure.id).collect();
        Label { title: self.scenario().title.clone(), players: names(self, &players), progress, ..Label::default() }
    }

    fn screen(&self) -> String {
        ["muster", "briefing", "play", "arguments", "development", "report"][self.phase() as usize].into()
    }

    fn spends_drafts(action: &Action) -> bool {
        matches!(action, Action::Act(..) | Action::Blast(_) | Action::EndTurn | Action::Call(_) | Action::Argue(..))
    }
}
