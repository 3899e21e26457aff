//! The app's names for the things of a skirmish.

use crate::app::widgets::isolated;
use one_sitting::skirmish::*;
use one_sitting::text::listed;

/// A figure that an undone action added is not in the game, and is still named on Redo.
pub fn name(game: &Game, id: FigureId) -> String {
    game.find(id).map(|figure| isolated(&figure.name())).unwrap_or_default()
}

pub fn names(game: &Game, ids: &[FigureId]) -> String {
    listed(&ids.iter().map(|&id| name(game, id)).collect::<Vec<_>>())
}

/// "Hale (Ben)", when it is known who plays them.
pub fn with_player(figure: &Figure) -> String {
    match figure.sheet.player.trim() {
        "" => isolated(&figure.name()),
        player => format!("{} ({})", isolated(&figure.name()), isolated(player)),
    }
}

pub fn signed(amount: i32) -> String {
    match amount {
        0 => "0".into(),
        1.. => format!("+{amount}"),
        _ => format!("−{}", -amount),
    }
}

pub fn posture(posture: Posture) -> &'static str {
    ["Open", "Kneeling", "Prone", "Corner", "Foxhole"][posture as usize]
}

pub fn location(location: Location) -> &'static str {
    ["leg", "arm", "body", "head"][location as usize]
}

pub fn flag(flag: Flag) -> &'static str {
    match flag {
        Flag::Hidden => "Hidden",
        Flag::Removed => "Removed",
        Flag::Acted => "Acted",
        Flag::Bleeding => "Bleeding",
        Flag::Down => "Down",
        Flag::Dead => "Dead",
        Flag::UnderFire => "Under fire",
        Flag::Evading => "Evading",
        Flag::Tired => "Tired",
        Flag::Ran => "Just ran",
        Flag::Strenuous => "Straining",
        Flag::Unloaded => "Unloaded",
        Flag::Stoppage => "Stoppage",
    }
}

/// The button, and what the figure is then said to do.
pub fn gait(gait: Gait) -> (&'static str, &'static str) {
    match gait {
        Gait::Walk => ("Walk", "walks"),
        Gait::Run => ("Run", "runs"),
        Gait::Rest => ("Rest", "rests"),
        Gait::FallProne => ("Fall prone", "falls prone"),
        Gait::GetUp => ("Get up", "gets up"),
        Gait::Lift => ("Lift", "lifts something heavy"),
        Gait::Aim => ("Aim", "aims"),
        Gait::Observe => ("Observe", "observes"),
        Gait::Draw => ("Draw", "draws a weapon"),
        Gait::Shout => ("Shout orders", "shouts orders"),
        Gait::Door => ("Work a door", "works a door"),
    }
}

pub fn modifier_name(modifier: Modifier) -> &'static str {
    match modifier {
        Modifier::Range(Range::Close, _) => "Close",
        Modifier::Range(Range::Long, _) => "Long",
        Modifier::UnderFire => "Under fire",
        Modifier::Burst => "Burst",
        Modifier::Snap => "Snap",
        Modifier::Wounds(_) => "Wounds",
        Modifier::Tired => "Tired",
        Modifier::Evading => "Evading",
        Modifier::Posture(held) => posture(held),
        Modifier::Unaware => "Unaware",
        Modifier::Retry => "Another try",
        Modifier::NoSkill => "No suitable skill",
        Modifier::WeaponFactor(_) => "Weapon",
        Modifier::Damage(_) => "Damage",
        Modifier::Strenuous => "Straining",
        Modifier::Umpire(_) => "Umpire",
    }
}

/// "Kneeling +1".
pub fn modifier(modifier: Modifier) -> String {
    match modifier.amount() {
        0 => modifier_name(modifier).into(),
        amount => format!("{} {}", modifier_name(modifier), signed(amount)),
    }
}

/// "Shooting 7; on the dice, Long +3 and Kneeling +1".
pub fn terms(check: &Check) -> String {
    let modifiers: Vec<String> =
        check.modifiers.iter().filter(|each| each.amount() != 0).map(|&each| modifier(each)).collect();
    let added = if modifiers.is_empty() { String::new() } else { format!("; on the dice, {}", listed(&modifiers)) };
    format!("{} {}{added}", check.skill, check.value)
}

pub fn verdict(purpose: Purpose, verdict: Verdict) -> &'static str {
    let (success, failure) = match purpose {
        _ if verdict == Verdict::NearMiss => return "is nearly hit",
        Purpose::Shot | Purpose::Blast | Purpose::Blow => ("is hit", "is missed"),
        Purpose::Run => ("keeps running", "walks, and is tired"),
        Purpose::Stoppage => ("clears it", "cannot clear it"),
        Purpose::Knockdown => ("stays up", "is knocked down"),
        Purpose::Bleeding => ("holds on", "bleeds, and loses a Hit"),
        Purpose::Recovery => ("recovers", "stays down"),
        Purpose::Claim => ("makes the claim good", "fails to make the claim good"),
        _ => ("succeeds", "fails"),
    };
    if verdict == Verdict::Success { success } else { failure }
}

pub fn scatter(inches: i8) -> String {
    match inches {
        0 => "dead on".into(),
        _ => format!(
            "{} inch{} {}",
            inches.abs(),
            if inches.abs() == 1 { "" } else { "es" },
            if inches > 0 { "long" } else { "short" }
        ),
    }
}

pub fn capitalised(words: &str) -> String {
    let mut words = words.to_owned();
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}

pub fn standing(game: &Game, standing: Standing) -> String {
    match standing {
        Standing::True => "It comes true.".into(),
        Standing::False => "It does not come true.".into(),
        Standing::BeatenBy(other) => format!("It loses a roll-off to {}.", name(game, other)),
    }
}

/// "2 runs (16 in)".
pub fn runs(game: &Game, runs: u8) -> String {
    let inches = u32::from(runs) * u32::from(game.scenario().run_inches);
    format!("{runs} run{} ({inches} in)", if runs == 1 { "" } else { "s" })
}
