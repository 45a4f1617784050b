//! The hashes and the cipher of MPQ archives, for the tests that write one.

fn noise(index: u32) -> u32 {
    let seeds =
        std::iter::successors(Some(0x10_0001_u32), |seed| Some((seed * 125 + 3) % 0x2A_AAAB));
    let mut seeds = seeds.skip(1 + 2 * (index % 256 * 5 + index / 256) as usize);
    seeds.next().unwrap() << 16 | seeds.next().unwrap() & 0xFFFF
}

pub(crate) fn hash(name: &str, kind: u32) -> u32 {
    let step = |(a, b): (u32, u32), byte: u8| {
        let a = noise(kind * 256 + u32::from(byte)) ^ a.wrapping_add(b);
        (a, a.wrapping_add(b).wrapping_add(b << 5).wrapping_add(u32::from(byte) + 3))
    };
    name.to_ascii_uppercase().bytes().fold((0x7FED_7FED, 0xEEEE_EEEE), step).0
}

pub(crate) fn encrypt(mut bytes: Vec<u8>, mut key: u32) -> Vec<u8> {
    let mut seed = 0xEEEE_EEEE_u32;
    for word in bytes.as_chunks_mut().0 {
        let plain = u32::from_le_bytes(*word);
        seed = seed.wrapping_add(noise(0x400 + key % 256));
        *word = (plain ^ key.wrapping_add(seed)).to_le_bytes();
        key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
        seed = plain.wrapping_add(seed).wrapping_add(seed << 5).wrapping_add(3);
    }
    bytes
}

pub(crate) fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
