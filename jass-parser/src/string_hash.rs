//! The game's `StringHash`, which `//# +checkstringhash` needs in order to find collisions.

/// Bob Jenkins' lookup2 with seed 0, over the text in upper case with `/` as `\`. The empty string
/// gives 0 (jassdoc).
pub fn string_hash(text: &[u8]) -> i32 {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    if text.is_empty() {
        return 0;
    }
    let fold = |byte: u8| u32::from(if byte == b'/' { b'\\' } else { byte.to_ascii_uppercase() });
    let mut state = [GOLDEN_RATIO, GOLDEN_RATIO, 0];
    let mut add = |block: &[u8], length: Option<u32>| {
        let mut words = [0; 3];
        for (at, &byte) in block.iter().enumerate() {
            words[at / 4] |= fold(byte) << (at % 4 * 8);
        }
        if let Some(length) = length {
            words[2] = (words[2] << 8).wrapping_add(length);
        }
        state = mix([0, 1, 2].map(|at| state[at].wrapping_add(words[at])));
    };
    let (blocks, tail) = text.as_chunks::<12>();
    blocks.iter().for_each(|block| add(block, None));
    add(tail, Some(text.len() as u32));
    state[2] as i32
}

fn mix([mut a, mut b, mut c]: [u32; 3]) -> [u32; 3] {
    for (first, second, third) in [(13, 8, 13), (12, 16, 5), (3, 10, 15)] {
        a = a.wrapping_sub(b).wrapping_sub(c) ^ (c >> first);
        b = b.wrapping_sub(c).wrapping_sub(a) ^ (a << second);
        c = c.wrapping_sub(a).wrapping_sub(b) ^ (b >> third);
    }
    [a, b, c]
}
