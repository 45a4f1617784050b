//! How long an audio file plays, from its headers alone. Nothing is decoded.
//!
//! The game goes by a file's contents, whatever its extension.

use memchr::memmem;

/// The length in whole milliseconds of a WAV, FLAC, Ogg Vorbis or MP3 file.
pub(crate) fn millis(file: &[u8]) -> Option<i32> {
    let file = without_id3(file)?;
    let (count, per_second) = match file.first_chunk()? {
        b"RIFF" => wav(file),
        b"fLaC" => flac(file),
        b"OggS" => ogg(file),
        _ => mp3(file),
    }?;
    count.checked_mul(1000)?.checked_div(per_second)?.try_into().ok()
}

/// A number of samples or bytes, and how many of them play in a second.
type Extent = (u64, u64);

fn bytes<const N: usize>(file: &[u8], at: usize) -> Option<[u8; N]> {
    file.get(at..)?.first_chunk().copied()
}

fn little(file: &[u8], at: usize) -> Option<u64> {
    bytes(file, at).map(|number| u32::from_le_bytes(number).into())
}

/// A tag may hold a picture, with bytes that look like a frame.
fn without_id3(file: &[u8]) -> Option<&[u8]> {
    if !file.starts_with(b"ID3") {
        return Some(file);
    }
    let size = bytes::<4>(file, 6)?.iter().fold(0, |size, &it| size << 7 | usize::from(it & 0x7F));
    file.get(10 + size..)
}

/// Compressed sound states its number of samples.
fn wav(file: &[u8]) -> Option<Extent> {
    let (mut rest, mut rates, mut samples) = (file.get(12..)?, None, None);
    loop {
        let (size, body) = (little(rest, 4)?, rest.get(8..)?);
        match &bytes(rest, 0)? {
            b"fmt " => rates = little(body, 4).zip(little(body, 8)),
            b"fact" => samples = little(body, 0).filter(|&samples| samples > 0),
            b"data" => {
                let (sample_rate, byte_rate) = rates?;
                let by_size = (size.min(body.len() as u64), byte_rate);
                return Some(samples.map_or(by_size, |samples| (samples, sample_rate)));
            }
            _ => {}
        }
        rest = body.get(usize::try_from(size.next_multiple_of(2)).ok()?..)?;
    }
}

/// Its first block has the rate in 20 bits, and 8 bits later the number of samples in 36.
fn flac(file: &[u8]) -> Option<Extent> {
    let bits = u64::from_be_bytes(bytes(file, 18)?);
    Some((bits & ((1 << 36) - 1), bits >> 44)).filter(|&(samples, _)| samples > 0)
}

/// Each page says how many samples have played by its end, or -1.
fn ogg(file: &[u8]) -> Option<Extent> {
    let rate = little(file, memmem::find(file, b"\x01vorbis")? + 12)?;
    let played = |page| u64::try_from(i64::from_le_bytes(bytes(file, page + 6)?)).ok();
    Some((memmem::rfind_iter(file, b"OggS\0").find_map(played)?, rate))
}

/// The bit rate may change with each frame, so the frames are counted. What lies between them is
/// passed over, and there a header counts only if another follows it.
fn mp3(file: &[u8]) -> Option<Extent> {
    let (mut at, mut extent, mut is_in_step) = (0, None, false);
    while at < file.len() {
        let is_followed = |it: &Frame| Frame::at(file, at + it.size).is_some();
        let frame = Frame::at(file, at).filter(|it| is_in_step || is_followed(it));
        is_in_step = frame.is_some();
        at += frame.map_or(1, |frame| {
            extent.get_or_insert((0, frame.rate as u64)).0 += frame.samples as u64;
            frame.size
        });
    }
    extent
}

/// A frame of MPEG audio, layer III.
struct Frame {
    size: usize,
    samples: usize,
    rate: usize,
}

impl Frame {
    const RATES: [usize; 3] = [44_100, 48_000, 32_000];
    const KILOBITS: [usize; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
    const KILOBITS_AT_LOW_RATES: [usize; 14] =
        [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

    fn at(file: &[u8], at: usize) -> Option<Self> {
        let [0xFF, version, rates, _] = bytes(file, at)? else { return None };
        let (samples, kilobits, divisor) = match version & !1 {
            0xFA => (1152, &Self::KILOBITS, 1),
            0xF2 => (576, &Self::KILOBITS_AT_LOW_RATES, 2),
            0xE2 => (576, &Self::KILOBITS_AT_LOW_RATES, 4),
            _ => return None,
        };
        let rates = usize::from(rates);
        let kilobits = kilobits.get((rates >> 4).checked_sub(1)?)?;
        let rate = Self::RATES.get(rates >> 2 & 3)? / divisor;
        let padding = rates >> 1 & 1;
        Some(Self { size: samples / 8 * kilobits * 1000 / rate + padding, samples, rate })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn no_bytes_make_it_panic(
            start in prop::sample::select(
                vec![&b"RIFF"[..], b"fLaC", b"OggS\0\x01vorbis", b"ID3", b"\xFF\xFB"]
            ),
            rest in prop::collection::vec(any::<u8>(), 0..200),
        ) {
            let length = super::millis(&[start, &rest].concat());
            prop_assert!(length.is_none_or(|millis| millis >= 0));
        }
    }
}
