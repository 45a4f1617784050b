//! One player's turn: choosing among the offers, saving for one, and making the move.

use std::collections::BTreeMap;
use std::sync::Arc;

use sim::PlayerId;

use super::Player;
use crate::explore::moves::Mover;
use crate::explore::offers::{Key, Offer, Scene};
use crate::explore::trail::{Act, Verb};

/// While a spell has been tried no more often than this, its caster is followed until a target is in
/// sight.
const PURSUED: u32 = 3;
/// How many offers a player tries before the turn is over.
const ATTEMPTS: usize = 4;

/// Which offers the players of a game look at.
#[derive(Clone, Copy)]
pub(super) enum Takes {
    /// Also those that they have to save for.
    All,
    Affordable,
    Untried,
}

impl Player<'_> {
    /// Returns what was done, if anything was.
    pub(super) fn take_turn(
        &mut self,
        player: PlayerId,
        habits: &[(Verb, f32)],
        is_wanted: impl Fn(&Offer) -> bool,
    ) -> Option<Arc<Act>> {
        if !self.played.run.users().contains(&player) {
            return None;
        }
        let listeners = self.listeners();
        let scene = Scene { listeners: &listeners, words: self.words, ran: &self.lore.ran };
        let mut offers = scene.offers(&mut self.played.run.game, player, &mut self.dice);
        if let Some(act) = self.pursue(player, &offers) {
            return Some(act);
        }
        offers.retain(|it| is_wanted(it) && self.may_take(it));
        let mut saved_for = self.keep_saving(player, &mut offers);
        for _ in 0..ATTEMPTS {
            let chosen = saved_for.take().or_else(|| self.choose(&offers, habits));
            let offer = offers.swap_remove(chosen?);
            if offer.is_too_dear() {
                self.savings.insert(player, offer.key);
                break;
            }
            let act = self.make(player, &offer);
            *self.played.tries.entry(offer.key).or_default() += 1;
            if let Some(act) = act.filter(|it| self.played.run.perform(Arc::clone(it))) {
                if act.is_approach && self.lore.tries.get(&act.key).is_none_or(|&it| it <= PURSUED)
                {
                    self.pursuits.insert(player, act.key);
                }
                self.note_faults();
                return Some(act);
            }
        }
        None
    }

    fn make(&mut self, player: PlayerId, offer: &Offer) -> Option<Arc<Act>> {
        let (is_first, game) = (self.is_untried(offer.key), &mut self.played.run.game);
        Mover { game, player, words: self.words, dice: &mut self.dice, is_first }
            .act(offer)
            .map(Arc::new)
    }

    /// Casts the spell that a player is walking for, if a target has come into sight.
    fn pursue(&mut self, player: PlayerId, offers: &[Offer]) -> Option<Arc<Act>> {
        let key = self.pursuits.remove(&player)?;
        let act = self.make(player, offers.iter().find(|it| it.key == key)?)?;
        if act.is_approach {
            self.pursuits.insert(player, key);
            return None;
        }
        let is_taken = self.played.run.perform(Arc::clone(&act));
        self.note_faults();
        is_taken.then_some(act)
    }

    fn may_take(&self, offer: &Offer) -> bool {
        match self.takes {
            Takes::All => true,
            Takes::Affordable => !offer.is_too_dear(),
            Takes::Untried => !offer.is_too_dear() && self.is_untried(offer.key),
        }
    }

    fn is_untried(&self, key: Key) -> bool {
        !self.lore.tries.contains_key(&key) && !self.played.tries.contains_key(&key)
    }

    /// Takes away what would spend a player's savings, or gives the offer that they now pay for.
    fn keep_saving(&mut self, player: PlayerId, offers: &mut Vec<Offer>) -> Option<usize> {
        let key = self.savings.remove(&player)?;
        let place = offers.iter().position(|it| it.key == key)?;
        if !offers[place].is_too_dear() {
            return Some(place);
        }
        self.savings.insert(player, key);
        offers.retain(|it| !it.verb.spends());
        None
    }

    /// First a kind of act and then one of those, so that a hundred wares do not crowd out one spell.
    fn choose(&mut self, offers: &[Offer], habits: &[(Verb, f32)]) -> Option<usize> {
        let appeal = |offer: &Offer| {
            offer.worth
                * self.lore.novelty(offer.key, *self.played.tries.get(&offer.key).unwrap_or(&0))
        };
        let appeals = Vec::from_iter(offers.iter().map(appeal));
        let mut kinds = BTreeMap::<Verb, (f32, f32)>::new();
        for (offer, &appeal) in offers.iter().zip(&appeals) {
            let (most_worth, most_appeal) = kinds.entry(offer.verb).or_default();
            (*most_worth, *most_appeal) = (most_worth.max(offer.worth), most_appeal.max(appeal));
        }
        // What has often been tried is still done, since it may be the way to something else.
        let weight = |&(verb, habit): &(Verb, f32)| {
            let &(worth, appeal) = kinds.get(&verb)?;
            Some((Some(verb), habit * (0.3 * worth.min(1.0) + appeal.sqrt())))
        };
        // Doing nothing is a choice too, or a player with one thing to do would do it at every turn.
        let verb = self.dice.weighted(habits.iter().filter_map(weight).chain([(None, 0.1)]))??;
        self.dice.weighted(appeals.into_iter().enumerate().filter(|it| offers[it.0].verb == verb))
    }
}
