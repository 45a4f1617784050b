//! Why an order was refused.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Declares [`Refusal`]. The comment on each variant is also what users are told.
macro_rules! refusals {
    ($(#[doc = $meaning:literal] $(#[doc = $more:literal])* $variant:ident,)*) => {
        /// A reason to refuse an order. Where the game has a message for it, the variant is spelled
        /// as that message's key in `CommandStrings.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Refusal {
            $(#[doc = $meaning] $(#[doc = $more])* $variant,)*
        }

        impl Refusal {
            /// The key of its message.
            #[inline]
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($variant),)*
                }
            }

            /// What it means, in a sentence with no full stop.
            pub fn meaning(self) -> &'static str {
                let comment = match self {
                    $(Self::$variant => $meaning,)*
                };
                comment.split('.').next().unwrap_or(comment).trim()
            }
        }
    };
}

refusals! {
    /// The unit is dead or gone.
    Dead,
    /// The unit is inside something.
    Inside,
    /// No worker is near enough to hear the bell.
    Calltoarms,
    /// No hall can arm the worker.
    Calltoarmspeasant,
    /// No militia is near enough to hear the bell.
    Backtowork,
    /// No hall can take the militia's arms back.
    Backtoworkmilitia,
    /// The target is gone.
    NoTarget,
    /// Nothing that the unit has takes this order.
    Unable,
    /// The unit already has as many orders as it can hold.
    QueueFull,
    /// The tables lack the unit type that the order would make.
    MissingUnitData,
    /// The caster is silenced.
    Silenced,
    /// The spell is not ready.
    Cooldown,
    /// The caster lacks the mana.
    Nomana,
    /// The target is beyond the range of a unit that cannot move.
    Notinrange,
    /// The target cannot be seen.
    Nothidden,
    /// The target is inside something.
    Notcargo,
    /// The target is immune to magic.
    Immunetomagic,
    /// The target is ethereal, and the spell is physical.
    Notethereal,
    /// The target is invulnerable.
    Notinvulnerable,
    /// The target is not allowed, for a reason with no message of its own.
    Notthisunit,
    /// The target must be a unit.
    Targetunit,
    /// The target must be dead.
    Targetcorpse,
    /// The target must be alive.
    Notcorpse,
    /// The target must be on the ground.
    Targetground,
    /// The target may not be on the ground.
    Noground,
    /// The target must be in the air.
    Targetair,
    /// The target may not be in the air.
    Noair,
    /// The target must be a building.
    Targetstructure,
    /// The target may not be a building.
    Nostructure,
    /// The target must be a ward.
    Targetward,
    /// The target may not be a ward.
    Noward,
    /// The target must be a tree.
    Targettree,
    /// The target may not be a tree.
    Notree,
    /// The target must be a bridge.
    Targetbridge,
    /// The target may not be a bridge.
    Nobridge,
    /// The target may not be a wall.
    Nowall,
    /// The target may not be debris.
    Nodebris,
    /// The target may not be the caster.
    Notself,
    /// The target must be the player's own.
    Targetowned,
    /// The target may not be the player's own.
    Notowned,
    /// The target must be a friend.
    Targetally,
    /// The target may not be a friend.
    Notfriendly,
    /// The target must be neutral.
    Targetneutral,
    /// The target may not be neutral.
    Notneutral,
    /// The target must be an enemy.
    Targetenemy,
    /// The target may not be an enemy.
    Notenemy,
    /// The target must be a hero.
    Targethero,
    /// The target may not be a hero.
    Nohero,
    /// The target must be mechanical.
    Targetmechanical,
    /// The target must be organic.
    Notmechanical,
    /// The target may not be a sapper.
    Notsapper,
    /// The target must be an Ancient.
    Targetancient,
    /// The target may not be an Ancient.
    Notancient,
    /// The creep's level is too high.
    Creeptoopowerful,
    /// The target has Resistant Skin.
    Resistantskin,
    /// The target may not be an illusion.
    Notillusion,
    /// The target must be a summons.
    Needsummoned,
    /// The target may not be a summons.
    Notsummoned,
    /// Another unit is healing the target.
    Alreadybeinghealed,
    /// The eater is full.
    Cantdevour,
    /// The target has no buff to steal.
    Needstealbuff,
    /// The target has no mana to take.
    Absorbmana,
    /// The target is not the caster's partner.
    Coupletarget,
    /// No partner is near.
    Cantfindcoupletarget,
    /// The hero is unhurt.
    HPmaxed,
    /// The unit is unhurt.
    UnitHPmaxed,
    /// The target is neither a living friend nor an undead enemy.
    Holybolttarget,
    /// The target is neither an undead friend nor a living enemy.
    Deathcoiltarget,
    /// The target has no mana to burn.
    Cantmanaburn,
    /// The target must have mana.
    Targetmanauser,
    /// The target is doomed already.
    Alreadydoomed,
    /// The place is too near.
    UnderRange,
    /// The place has not been explored.
    Cantsee,
    /// No corpse of a friend is near.
    Cantfindfriendlycorpse,
    /// No corpse that will do is near.
    Cantfindcorpse,
    /// The Ancient does not fit there.
    Cantroot,
    /// The water is not deep.
    Cantsubmergethere,
    /// The target lacks neither life nor mana.
    HPmanamaxed,
    /// The target is being unsummoned.
    Notunsummoned,
    /// The target is not a unit that can be sacrificed.
    Targetacolyte,
    /// The target is not a Sacrificial Pit.
    Targetpit,
    /// The pit already has an acolyte.
    Pitalreadysacrificing,
    /// The unit has no inventory.
    NeedInventory,
    /// The unit has no free slot.
    Inventoryfull,
    /// The unit may not pick items up.
    Canttakeitem,
    /// The unit does not have the item, or may not part with it.
    Cantdropitem,
    /// The unit cannot use the item.
    Cantuseitem,
    /// Shops do not buy the item.
    Cantpawn,
    /// The item is carried or hidden.
    Nothiddenitem,
    /// The item, or one of its group, was used too lately.
    Itemcooldown,
    /// No friendly town hall stands.
    Notownportalhalls,
    /// The player has no building to send the target to.
    Nopreservationtarget,
    /// The unit has no skill to unlearn, or one is cooling down.
    Needretrainablehero,
    /// The unit lacks no mana.
    Manamaxed,
    /// The player has no fit unit near the shop.
    Neednearbypatron,
    /// The shop has none left.
    Outofstock,
    /// The transport is full.
    Noroom,
    /// The transport does not take such a unit.
    Canttransport,
    /// There is no ground to put the passenger on.
    Cantland,
    /// The target is not a gold mine.
    Targetgoldmine,
    /// The mine, or the tree, is already in an entanglement.
    Alreadyentangled,
    /// The mine is haunted.
    Alreadyblightedmine,
    /// The tree is not rooted.
    Mustroottoentangle,
    /// The mine is out of the tree's reach.
    Mustbeclosertomine,
    /// The target is neither a mine nor a tree. The game spells it so.
    Targgetresources,
    /// There is no mine to go to. The game spells it so.
    Targgetmine,
    /// The target is neither a tree nor an Entangled Mine.
    Targetwispresources,
    /// The target is not a Haunted Mine.
    Targetblightedmine,
    /// This worker cannot use a Haunted Mine.
    Notblightedmine,
    /// This worker cannot use an Entangled Mine.
    Notentangledmine,
    /// The mine must be haunted first.
    Blightminefirst,
    /// The mine must be entangled first.
    Entangleminefirst,
    /// The mine is another player's.
    Nototherplayersmine,
    /// Every place around the Haunted Mine is taken.
    Blightringfull,
    /// Every seat in the Entangled Mine is taken.
    Entangledminefull,
    /// The worker is an illusion.
    Illusionscantharvest,
    /// The worker has no load, or no building that takes it.
    NoDropOff,
    /// The player lacks a building or an upgrade that this requires.
    RequirementsUnmet,
    /// The player has as many of these, or as many levels, as it may.
    LimitReached,
    /// One of the player's buildings is already at this research or this revival.
    AlreadyQueued,
    /// The player has too little gold.
    Nogold,
    /// The player has too little lumber.
    Nolumber,
    /// The player's buildings make too little food.
    Nofood,
    /// The food would pass the ceiling.
    Maxsupply,
    /// The ground does not suit the building, or something is in its way.
    Cantplace,
    /// The place is off the map.
    Outofbounds,
    /// The building needs blight under it.
    Offblight,
    /// A building that takes gold may not be so near a mine.
    Tooclosetomine,
    /// The building needs deep water nearby.
    Notonshoreline,
    /// The building is being built or upgraded.
    Underconstruction,
    /// The site has a builder, and this worker cannot Power Build.
    Alreadyrebuilding,
    /// The target is not damaged.
    RepairHPmaxed,
    /// The target is not a building or a machine that this worker can repair.
    Targetrepair,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl std::error::Error for Refusal {}
