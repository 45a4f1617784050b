//! When the computer uses abilities, and on what.
//!
//! The game fixes this by base code, and it has only been observed: the source is the Hive Workshop's
//! "Base Abilities for Custom Spells Cast by Melee Game AI Units". An ability that is not described
//! there has `guessed_tactics`, and all the numbers here are guesses too.

use crate::Behaviour;
use crate::data::AttackType;

/// The state of the caster that a rule waits for.
#[derive(Clone, Copy, Debug)]
pub(super) enum When {
    /// Whenever it looks, which is during a fight and just after.
    Always,
    /// Whenever something stirs within the spell's range, fight or no fight.
    Unprovoked,
    /// It or a friend near it is fighting, and it sees an enemy.
    Fighting,
    /// The same, against a hero or several fighters.
    Battle,
    /// It is fighting, and its side is not outnumbered.
    Confident,
    /// It is fighting, and the spell's `DataA`, its damage, is more than nothing.
    Harmful,
    /// It has just been hit.
    Hit,
    /// The same, and a weapon of this type is aimed at it.
    Shot(AttackType),
    /// It has just been hit, and has less than this share of its life.
    Hurt(f32),
    /// It is fighting, and is short of mana.
    Spent,
    /// It has not been hit for a while.
    Safe,
    /// The fight around it is over.
    Calm,
    /// The same, and it has less than this share of its life.
    Sore(f32),
}

/// What a rule looks for. A spell that takes no target is cast if there is such a thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    /// The caster, unless it bears the spell's buff.
    Caster,
    /// The caster, unless what the spell last summoned still lives.
    Unattended,
    /// One enemy that does not bear the spell's buff.
    Foe(Preference),
    /// The same, within the spell's area around the caster.
    Near,
    /// The thickest crowd of enemies.
    Crowd,
    /// The same, of more enemies than friends.
    ClearCrowd,
    /// The enemy that has the most others in line with it.
    Line,
    /// The ground between the caster and the nearest enemy.
    Ahead,
    /// The ground away from the nearest enemy.
    Away,
    /// A friend with less than this share of its life, heroes first.
    Patient(f32),
    /// So many wounded friends together.
    Patients(usize),
    /// A friend that is fighting and not badly hurt, the mightiest first.
    Champion,
    /// A wounded hero that is running.
    Fugitive,
    /// A summons of the caster's owner.
    Servant,
    /// The friend with the most mana, but no hero, and none that could take it back.
    Donor,
    /// An enemy's summons, or a unit with magic on it that serves the enemy.
    Bewitched,
    /// So many corpses that the spell can raise.
    Corpses(usize),
    /// The nearest unit of another player, friend or foe, that does not bear the spell's buff.
    Stranger,
    /// The nearest tree.
    Tree,
    /// Autocast is switched on. If it is on for another ability, this one follows its rule anyway.
    Autocast,
    /// The ability is switched off.
    Off,
}

/// Which enemy. Only the last two take buildings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preference {
    /// Heroes first, then the nearest to death.
    Heroes,
    OnlyHeroes,
    /// As `Heroes`, but none that is unhurt.
    Wounded,
    /// One that can fight: the highest in level, and heroes last.
    Troops,
    /// As `Troops`, but summons first.
    Summons,
    /// The one with the most mana.
    Mana,
    Towers,
    Buildings,
}

/// When a tactic is used, and on what.
pub(super) struct Rule(pub(super) When, pub(super) Choice);

macro_rules! tactics {
    ($($name:ident = $when:expr, $choice:expr;)*) => {
        /// A way in which the computer uses an ability, the most urgent first. Each ability names its
        /// own, and may have several.
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Tactic {
            $($name,)*
        }

        static RULES: &[Rule] = {
            use {Choice::*, Preference::*, When::*};
            &[$(Rule($when, $choice),)*]
        };
    };
}

tactics! {
    // Staying alive.
    ShieldWhenHit = Hit, Caster;
    HealSelf = Hurt(0.4), Caster;
    Escape = Hurt(0.25), Caster;
    BlinkAway = Hurt(0.25), Away;
    DefendAgainstPiercing = Shot(AttackType::Pierce), Caster;
    DefendAgainstMagic = Shot(AttackType::Magic), Caster;
    StopDefending = Safe, Off;
    SwitchOffAfterFight = Calm, Off;
    AutocastFirst = Always, Autocast;
    Autocast = Always, Autocast;
    // Helping friends.
    HealFriend = Always, Patient(0.6);
    Resurrect = Always, Corpses(2);
    ReviveAtOnce = Always, Caster;
    HealThree = Always, Patients(3);
    HealTwo = Always, Patients(2);
    ProtectWounded = Battle, Patients(3);
    HideFleeingHero = Fighting, Fugitive;
    RestoreMana = Spent, Caster;
    SacrificeSummon = Spent, Servant;
    DrawMana = Spent, Donor;
    // Ultimates.
    TakeOutTroop = Fighting, Foe(Troops);
    TransformInBattle = Battle, Caster;
    UltimateOnCrowd = Battle, Crowd;
    AnimateCorpses = Fighting, Corpses(3);
    DisableTower = Fighting, Foe(Towers);
    Demolish = Fighting, Foe(Buildings);
    // Summons, and what strengthens the caster.
    CastInFight = Fighting, Caster;
    SummonOne = Fighting, Unattended;
    SummonAhead = Fighting, Ahead;
    UseTree = Fighting, Tree;
    Berserk = Confident, Caster;
    Immolate = Harmful, Near;
    CastWhenEnemyNear = Fighting, Near;
    // Hurting many.
    HitCrowd = Fighting, Crowd;
    HitCrowdSparingFriends = Fighting, ClearCrowd;
    HitLine = Fighting, Line;
    HitLineIfHarmful = Harmful, Line;
    // Hurting or hindering one.
    HitHeroFirstIfHarmful = Harmful, Foe(Heroes);
    HitHeroIfHarmful = Harmful, Foe(OnlyHeroes);
    HitHeroFirst = Fighting, Foe(Heroes);
    Dispel = Fighting, Bewitched;
    DebuffHero = Fighting, Foe(OnlyHeroes);
    HitWounded = Fighting, Foe(Wounded);
    TargetMana = Fighting, Foe(Mana);
    DisableTroop = Fighting, Foe(Troops);
    TargetSummon = Fighting, Foe(Summons);
    MirrorWhenHit = Hit, Unattended;
    BuffFriend = Fighting, Champion;
    TargetManaInBattle = Battle, Foe(Mana);
    // With no need of a fight.
    ClaimStranger = Unprovoked, Stranger;
    // Afterwards.
    RegenerateAfterFight = Sore(0.5), Caster;
    EatTreeAfterFight = Sore(0.5), Tree;
}

impl Behaviour {
    /// Whether a computer uses it with no fight to prompt it.
    pub(crate) fn is_used_unprovoked(&self) -> bool {
        self.tactics.iter().any(|&tactic| matches!(RULES[tactic as usize].0, When::Unprovoked))
    }
}

const _: () = assert!(RULES.len() <= u64::BITS as usize);

/// A set of tactics, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rules(u64);

impl Rules {
    pub(crate) fn new(tactics: &[Tactic]) -> Rules {
        tactics.iter().map(|&tactic| Rules(1 << tactic as u32)).collect()
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn contains(self, other: Rules) -> bool {
        self.0 & other.0 == other.0
    }

    /// Each rule, the most urgent first, with the set of it alone.
    pub(super) fn iter(self) -> impl Iterator<Item = (Rules, &'static Rule)> {
        let all = RULES.iter().enumerate().map(|(index, rule)| (Rules(1 << index), rule));
        all.filter(move |&(which, _)| self.contains(which))
    }
}

impl FromIterator<Rules> for Rules {
    fn from_iter<T: IntoIterator<Item = Rules>>(sets: T) -> Rules {
        Rules(sets.into_iter().fold(0, |all, set| all | set.0))
    }
}
