//! The hash that MPQ finds files by, and the cipher over its tables and sectors.
//!
//! Both draw on one table of pseudo-random words. The algorithms are those of "The MoPaQ Archive
//! Format" by Justin Olbrantz.

/// What a hash of a name is for. Each use has its own quarter of the table.
#[derive(Clone, Copy)]
pub(super) enum Use {
    Slot = 0,
    CheckA = 0x100,
    CheckB = 0x200,
    Key = 0x300,
}

const CIPHER: usize = 0x400;

static TABLE: [u32; 0x500] = {
    let mut table = [0; 0x500];
    let mut seed: u32 = 0x0010_0001;
    let mut step = 0;
    while step < table.len() {
        seed = (seed * 125 + 3) % 0x002A_AAAB;
        let high = seed << 16;
        seed = (seed * 125 + 3) % 0x002A_AAAB;
        table[step / 5 + step % 5 * 0x100] = high | (seed & 0xFFFF);
        step += 1;
    }
    table
};

pub(super) fn hash(name: &str, purpose: Use) -> u32 {
    let (mut hash, mut seed) = (0x7FED_7FED_u32, 0xEEEE_EEEE_u32);
    for byte in name.bytes() {
        let byte = if byte == b'/' { b'\\' } else { byte.to_ascii_uppercase() };
        hash = TABLE[purpose as usize + usize::from(byte)] ^ hash.wrapping_add(seed);
        seed = seed.wrapping_mul(33).wrapping_add(hash).wrapping_add(u32::from(byte) + 3);
    }
    hash
}

/// Decrypts whole words in place. The last one to three bytes are never encrypted.
pub(super) fn decrypt(bytes: &mut [u8], mut key: u32) {
    let mut seed = 0xEEEE_EEEE_u32;
    for word in bytes.as_chunks_mut().0 {
        seed = seed.wrapping_add(TABLE[CIPHER + (key & 0xFF) as usize]);
        let plain = u32::from_le_bytes(*word) ^ key.wrapping_add(seed);
        key = (!key << 21).wrapping_add(0x1111_1111) | (key >> 11);
        seed = seed.wrapping_mul(33).wrapping_add(plain).wrapping_add(3);
        *word = plain.to_le_bytes();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_published_table_keys() {
        assert_eq!(hash("(hash table)", Use::Key), 0xC3AF_3770);
        assert_eq!(hash("(BLOCK table)", Use::Key), 0xEC83_B3A3);
    }
}
