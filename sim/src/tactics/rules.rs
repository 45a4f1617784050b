//! When the computer uses each ability, and on what.
//!
//! The game fixes this by base code, and it has only been observed: the source is the Hive Workshop's
//! "Base Abilities for Custom Spells Cast by Melee Game AI Units". Codes after a `?` are not described
//! there, so their rules are guesses, and so are all the numbers. That list says that Channel, Death
//! Pact, Far Sight, Monsoon and the forms of druids and Destroyers are never used.

use formats::Rawcode;

use crate::data::AttackType;

/// The state of the caster that a rule waits for.
#[derive(Clone, Copy, Debug)]
pub(super) enum When {
    /// Whenever it looks, which is during a fight and just after.
    Always,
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
    Foe(Taste),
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
    /// An enemy's summons, or a unit with magic on it that serves the enemy.
    Bewitched,
    /// So many corpses that the spell can raise.
    Corpses(usize),
    /// The nearest tree.
    Tree,
    /// Autocast is switched on. If it is on for another ability, this one follows its rule anyway.
    Autocast,
    /// The ability is switched off.
    Off,
}

/// Which enemy. Only the last two take buildings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Taste {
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

/// Base codes, with when and on what they are used.
pub(super) struct Rule(pub(super) &'static str, pub(super) When, pub(super) Choice);

/// The most urgent first. A code may have several.
#[rustfmt::skip]
static RULES: &[Rule] = {
    use {Choice::*, Taste::*, When::*};
    &[
        // Staying alive.
        Rule("AHds ? ANms", Hit, Caster),
        Rule("? AIhe AIre", Hurt(0.4), Caster),
        Rule("AOwk ? AIvi AIvu AIha AIra AIsa AIsp ANef", Hurt(0.25), Caster),
        Rule("? AEbl", Hurt(0.25), Away),
        Rule("Adef", Shot(AttackType::Pierce), Caster),
        Rule("? Amdf", Shot(AttackType::Magic), Caster),
        Rule("? Adef Amdf", Safe, Off),
        Rule("? AEim ANms", Calm, Off),
        Rule("AHca", Always, Autocast),
        Rule("AHfa ANba ANpa Acrs Afae Ahea Ainf Aslo ? AEpa ANia Afak Anhe Ablo Afzy Aadm Aens Aweb \
              Asps Apsh AUfu Arpb Arpl Arpm Ambt Asds", Always, Autocast),
        // Helping friends.
        Rule("AHhb AUdc AOhw Arej", Always, Patient(0.6)),
        Rule("AHre ? AIrs", Always, Corpses(2)),
        Rule("? Aast", Always, Caster),
        Rule("? AIha AIra AEtq", Always, Patients(3)),
        Rule("? ANhs Ahwd", Always, Patients(2)),
        Rule("? AOvd", Battle, Patients(3)),
        Rule("Aivs", Fighting, Fugitive),
        Rule("? AIma AImr", Spent, Caster),
        Rule("? AUdr", Spent, Servant),
        // Ultimates.
        Rule("ANch Adev ? ACdv ANdo ANtm Apos Aps2 AIco", Fighting, Foe(Troops)),
        Rule("? AHav AEme ANef AHpx AEsv AIda AIpv", Battle, Caster),
        Rule("AEsf AOww ? AUls AUin ANin ANrc ANst", Battle, Crowd),
        Rule("? AUan AUa2 ACad AIan", Fighting, Corpses(3)),
        Rule("Aclf", Fighting, Foe(Towers)),
        Rule("? AOeq ANvc ANto", Fighting, Foe(Buildings)),
        // Summons, and what strengthens the caster.
        Rule("AHwe Arai Aroa ? ANsg ANsq ANsw ANwm ANlm AUcb Avng AIrd AIfs ANbr ANcr ANrg Auuf",
             Fighting, Caster),
        Rule("? AOsf AIsh", Fighting, Unattended),
        Rule("AOwd ANdp ? ANsy", Fighting, Ahead),
        Rule("? AEfn Agra", Fighting, Tree),
        Rule("Absk", Confident, Caster),
        Rule("AEim", Harmful, Near),
        Rule("ANht", Fighting, Near),
        // Hurting many.
        Rule("AHtc AOws AEfk ? ACtc ANcs ANab ANdh Asta Atau AHcr AHcl", Fighting, Crowd),
        Rule("AHbz ANrf AHfs ? AUdd Alsh", Fighting, ClearCrowd),
        Rule("AOsh AUcs AUim ANbf ? ACbf", Fighting, Line),
        Rule("ANfl", Harmful, Line),
        // Hurting or hindering one.
        Rule("AOcl", Harmful, Foe(Heroes)),
        Rule("ANfl", Harmful, Foe(OnlyHeroes)),
        Rule("AHtb ANfb ANfd AUfn AHhb AUdc AHdr ? ACtb AEer ANcp", Fighting, Foe(Heroes)),
        Rule("? Adis Adch Advm Aprg AIdc AIdi AIlp", Fighting, Bewitched),
        Rule("ANso ? Aprg ANab ANdh", Fighting, Foe(OnlyHeroes)),
        Rule("AEsh", Fighting, Foe(Wounded)),
        Rule("AEmb ANsi ? ANmr Aste", Fighting, Foe(Mana)),
        Rule("AOhx AUsl Amls ? Aply Acyc Acri Auco AIwb", Fighting, Foe(Troops)),
        Rule("AHbn ? Acmg", Fighting, Foe(Summons)),
        Rule("AOmi", Hit, Unattended),
        Rule("Aspl ? AUfa Auhf Aams Aami AIil", Fighting, Champion),
        Rule("? Amfl", Battle, Foe(Mana)),
        // Afterwards.
        Rule("Acan ? AIrg", Sore(0.5), Caster),
        Rule("? Aeat", Sore(0.5), Tree),
    ]
};

const _: () = assert!(RULES.len() <= u64::BITS as usize);

impl Rule {
    fn codes(&self) -> impl Iterator<Item = &'static str> {
        self.0.split_whitespace().filter(|&word| word != "?")
    }
}

/// A set of rules, a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rules(u64);

impl Rules {
    /// Those for a base code.
    pub(crate) fn of(code: Rawcode) -> Rules {
        let names = |rule: &Rule| rule.codes().any(|word| word.as_bytes() == code.bytes());
        Rules(u64::MAX).iter().filter(|(_, rule)| names(rule)).map(|(which, _)| which).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_is_an_ability_code() {
        for word in RULES.iter().flat_map(Rule::codes) {
            assert!(word.len() == 4 && word.starts_with('A'), "{word}");
        }
    }
}
