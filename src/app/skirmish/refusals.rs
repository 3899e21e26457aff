//! Why the engine would not do something, in words.

use crate::app::skirmish::words::{term, too_long};
use one_sitting::skirmish::scenario::MAX_FIGURES;
use one_sitting::skirmish::{MAX_GAIN, MAX_LOSS, Refusal};
use one_sitting::tr;

pub fn words(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Unsound(why) => why.clone(),
        Refusal::TooLong(limit) => too_long(*limit),
        Refusal::TooManyFigures => tr!("A game holds {limit} figures at most.", limit = MAX_FIGURES),
        Refusal::TooMuchDevelopment => {
            tr!("The most is {gain} levels gained and {loss} lost.", gain = MAX_GAIN, loss = MAX_LOSS)
        }
        Refusal::OnceATurn(counter) => tr!("“{counter}” has changed this turn, and changes only once a turn.", counter),
        Refusal::NotWhile { counter, value } => tr!("Not while “{counter}” is at “{value}”.", counter, value),
        Refusal::Needs(item) => tr!("That takes an item which this figure lacks: {item}.", item = term(item)),
        Refusal::FollowsCounter(counter) => tr!("It goes where “{counter}” says. Change that counter.", counter),
        Refusal::NotThere(place) => tr!("That is done at this place: {place}.", place),
        Refusal::HasMoved => tr!("That figure has had its move this turn."),
        Refusal::NoSight => tr!("The target is out of sight."),
        Refusal::NotSideBySide => tr!("A burst takes in only those beside its first target."),
        Refusal::OutOfReach => tr!("That is out of reach."),
        Refusal::NoWay => tr!("There is no way there."),
        Refusal::NoRoom => tr!("There is no room there."),
        Refusal::Locked => tr!("The door is locked."),
        Refusal::NotTheBlast => tr!("The blast catches whoever is in its ring."),
        Refusal::NotTheirDeed => tr!("That deed is for someone else, or for another time."),
        Refusal::NeedsAnUmpire => tr!("That takes an umpire."),
        Refusal::NotNow => tr!("That cannot be done now."),
        Refusal::NoSuchFigure => tr!("There is no such figure."),
        Refusal::NoPlayers => tr!("Add at least one player first."),
        Refusal::RepeatedName => tr!("Another character already has that name."),
        Refusal::NotInPlay(_) => tr!("That figure is out, or off the table."),
        Refusal::IsDown => tr!("A figure that is down must recover first."),
        Refusal::NotDown => tr!("That figure is not down."),
        Refusal::AlreadyCalled => tr!("That figure has been called this turn."),
        Refusal::NoTarget => tr!("Now tap the target. To have someone else act, tap Cancel."),
        Refusal::SameFigureTwice => tr!("Choose another figure."),
        Refusal::NoGun => tr!("This figure has no gun."),
        Refusal::Unloaded => tr!("The gun is unloaded."),
        Refusal::Stoppage => tr!("The gun has a stoppage."),
        Refusal::NotAutomatic => tr!("A burst needs an automatic weapon."),
        Refusal::SeveralTargetsNeedBurst => tr!("Only a burst can take in several targets."),
        Refusal::SnapIsCloseOnly => tr!("A snap shot is for close range only."),
        Refusal::NoMagazine => tr!("There is no magazine left."),
        Refusal::NoStoppage => tr!("The gun has no stoppage."),
        Refusal::NoGrenade => tr!("This figure has no grenade."),
        Refusal::WhichGrenade => tr!("Throw which?"),
        Refusal::GrenadeHasLanded => tr!("First say whom the grenade catches."),
        Refusal::NotCarried => tr!("This figure does not carry that."),
        Refusal::NoSuchSkill => tr!("Tap what to test."),
        Refusal::NotBleeding => tr!("That figure is not bleeding."),
        Refusal::NothingToOverrule => tr!("Only the last action can be overruled. Set the figure's state instead."),
        Refusal::NotAPlayer => tr!("That is only for a player's character."),
        Refusal::AlreadyArgued => tr!("That player has made their claim."),
        Refusal::NotStanding => tr!("Only a claim that stands can be opposed."),
        Refusal::OutOfRange => tr!("That value is out of range."),
    }
}
