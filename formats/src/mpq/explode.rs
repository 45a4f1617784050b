//! The decoder for PKWARE's "implode", which the oldest maps and the game's archives use.
//!
//! It is an LZ77 stream with three fixed prefix codes, as Ben Rudiak-Gould described it in
//! comp.compression in 2001. Bits are read from the low end of each byte, and codes are inverted.

use std::sync::LazyLock;

/// The length of each symbol's code, as a hexadecimal digit.
const LITERAL_LENGTHS: &str = "\
    bcccccccc87cc7ccccccccccccdccccc4a8caca87789767876777787788cb79b\
    c676657886b967667b66679899b8b9c8c566656665b756556a55558788abbccc\
    ddddddddddddddddddddddddddddddddddddddddddddddddcccccccccccccccc\
    ccccccccccccccccccccccccccccccccdcdddcdddcddddcdddcccddddddddddd";
const LENGTH_LENGTHS: &str = "2333444555566677";
const DISTANCE_LENGTHS: &str = "2445555666666666666666777777777777777777777777778888888888888888";

/// For each length symbol, the shortest length and the number of further bits.
const LENGTH_BASES: [usize; 16] = [3, 2, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264];
const LENGTH_BITS: [u32; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8];
const END: usize = 519;

static CODES: LazyLock<[Code; 3]> =
    LazyLock::new(|| [LITERAL_LENGTHS, LENGTH_LENGTHS, DISTANCE_LENGTHS].map(Code::new));

/// A canonical prefix code: for each code length, its symbols in order.
struct Code(Vec<Vec<u8>>);

impl Code {
    fn new(lengths: &str) -> Self {
        let symbols = |digit| {
            lengths.bytes().zip(0..=u8::MAX).filter(|&(d, _)| d == digit).map(|(_, s)| s).collect()
        };
        Self(b"123456789abcd".iter().copied().map(symbols).collect())
    }

    fn decode(&self, bits: &mut Bits<'_>) -> Option<u8> {
        let mut rank = 0;
        for symbols in &self.0 {
            rank = rank * 2 + (bits.take(1)? ^ 1);
            if let Some(&symbol) = symbols.get(rank) {
                return Some(symbol);
            }
            rank -= symbols.len();
        }
        None
    }
}

struct Bits<'a> {
    bytes: &'a [u8],
    held: usize,
    count: u32,
}

impl Bits<'_> {
    /// The next `count` bits, eight at most.
    fn take(&mut self, count: u32) -> Option<usize> {
        if self.count < count {
            self.held |= usize::from(*self.bytes.split_off_first()?) << self.count;
            self.count += 8;
        }
        let bits = self.held & ((1 << count) - 1);
        self.held >>= count;
        self.count -= count;
        Some(bits)
    }
}

/// Appends up to `size` bytes to `out`. `None` if the stream is damaged.
pub(super) fn explode(packed: &[u8], size: usize, out: &mut Vec<u8>) -> Option<()> {
    let &[coded_literals @ 0..=1, window_bits @ 4..=6, ref bytes @ ..] = packed else {
        return None;
    };
    let [literals, lengths, distances] = &*CODES;
    let bits = &mut Bits { bytes, held: 0, count: 0 };
    let start = out.len();
    while out.len() - start < size {
        if bits.take(1)? == 0 {
            out.push(if coded_literals == 1 {
                literals.decode(bits)?
            } else {
                bits.take(8)? as u8
            });
            continue;
        }
        let symbol = usize::from(lengths.decode(bits)?);
        let length = LENGTH_BASES[symbol] + bits.take(LENGTH_BITS[symbol])?;
        if length == END {
            break;
        }
        let low_bits = if length == 2 { 2 } else { u32::from(window_bits) };
        let distance =
            (usize::from(distances.decode(bits)?) << low_bits) + bits.take(low_bits)? + 1;
        let written = out.len() - start;
        let from = start + written.checked_sub(distance)?;
        // A copy may overlap what it writes, so it goes a byte at a time.
        for index in from..from + length.min(size - written) {
            out.push(out[index]);
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_the_published_example() {
        let mut out = Vec::new();
        explode(&[0x00, 0x04, 0x82, 0x24, 0x25, 0x8F, 0x80, 0x7F], 100, &mut out).unwrap();
        assert_eq!(out, b"AIAIAIAIAIAIA");
    }

    #[test]
    fn every_code_is_complete() {
        for (code, symbols) in CODES.iter().zip([256, 16, 64]) {
            assert_eq!(code.0.iter().map(Vec::len).sum::<usize>(), symbols);
            let space = code.0.iter().fold(0, |used, symbols| used * 2 + symbols.len());
            assert_eq!(space, 1 << code.0.len());
        }
    }
}
