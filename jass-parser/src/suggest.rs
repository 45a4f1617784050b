//! Finds the name that a misspelt one was meant to be.

/// Longer names are not compared: the cost is the product of the lengths.
const LONGEST: usize = 80;

/// The candidate nearest to `word`, if any is near. Case is ignored, and the first wins a tie.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > LONGEST {
        return None;
    }
    let (lower, reach) = (word.to_ascii_lowercase(), (word.len() / 3).min(3));
    // An edit adds or drops at most two kinds of letter, and counting them is quick.
    let letters = |word: &str| word.bytes().fold(0_u32, |set, byte| set | 1 << (byte % 32));
    let own = letters(word);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != word && candidate.len().abs_diff(word.len()) <= reach)
        .filter(|candidate| (letters(candidate) ^ own).count_ones() as usize <= 2 * reach)
        .map(|candidate| (strsim::osa_distance(&lower, &candidate.to_ascii_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= reach)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
