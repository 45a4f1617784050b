//! The search's own chance, which is apart from any game's.

use sim::Random;

pub(super) struct Dice(Random);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Random::new(seed))
    }

    /// Dice that go their own way.
    pub(super) fn split(&mut self) -> Self {
        Self::new(self.0.next_u32().into())
    }

    pub(super) fn chance(&mut self, of: f32) -> bool {
        self.0.fraction() < of
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + self.0.fraction() * (high - low)
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        self.0.below(count as u32) as usize
    }

    pub(super) fn pick<'a, T>(&mut self, among: &'a [T]) -> Option<&'a T> {
        among.get(self.below(among.len()))
    }

    pub(super) fn one_of<T: Copy, const N: usize>(&mut self, among: [T; N]) -> T {
        among[self.below(N)]
    }

    /// One of these, as often as its share of the weights. `None` if none weighs anything.
    pub(super) fn weighted<T>(&mut self, among: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
        let (mut chosen, mut total) = (None, 0.0);
        for (thing, weight) in among.into_iter().filter(|it| it.1 > 0.0) {
            total += weight;
            if self.chance(weight / total) {
                chosen = Some(thing);
            }
        }
        chosen
    }
}
