//! MPQ archives, sound and as protectors leave them. The writer here shares no code with the reader.

use std::io::Read;

use jassrun_formats::{Archive, Error, Files, MAX_FILE_SIZE};

use crate::cipher::{encrypt, hash, words};

const IMPLODED: u32 = 0x100;
const COMPRESSED: u32 = 0x200;
const ENCRYPTED: u32 = 0x1_0000;
const KEY_FROM_PLACE: u32 = 0x2_0000;
/// A patch file and a file in one piece, in later games.
const LATER_FLAGS: u32 = 0x110_0000;
pub(crate) const NAME: &str = r"Scripts\war3map.j";

/// An archive of one file, [`NAME`], whose tables come straight after the header.
fn archive_of(mut sectors: Vec<Vec<u8>>, size: usize, flags: u32, shift: u32) -> Vec<u8> {
    const DATA: u32 = 32 + 2 * 16 + 16;
    let mut key = hash("war3map.j", 3);
    if flags & KEY_FROM_PLACE != 0 {
        key = key.wrapping_add(DATA) ^ size as u32;
    }
    if flags & (IMPLODED | COMPRESSED) != 0 {
        let mut bounds = vec![4 * (sectors.len() as u32 + 1)];
        for sector in &sectors {
            bounds.push(bounds[bounds.len() - 1] + sector.len() as u32);
        }
        sectors.insert(0, words(&bounds));
        key = key.wrapping_sub(1);
    }
    let stored = |(sector, index)| {
        if flags & ENCRYPTED != 0 { encrypt(sector, key.wrapping_add(index)) } else { sector }
    };
    let data: Vec<u8> = sectors.into_iter().zip(0..).flat_map(stored).collect();
    let mut slots = [[u32::MAX; 4]; 2];
    slots[hash(NAME, 0) as usize % 2] = [hash(NAME, 1), hash(NAME, 2), 0, 0];
    [
        words(&[u32::from_le_bytes(*b"MPQ\x1A"), 32, 0, shift << 16, 32, 64, 2, 1]),
        encrypt(words(slots.as_flattened()), hash("(hash table)", 3)),
        encrypt(
            words(&[DATA, data.len() as u32, size as u32, flags | 1 << 31]),
            hash("(block table)", 3),
        ),
        data,
    ]
    .concat()
}

fn text() -> Vec<u8> {
    b"call BJDebugMsg(\"hello\")\n".repeat(41)
}

/// `method`, and then `bytes` packed with zlib.
fn deflated(method: u8, bytes: &[u8]) -> Vec<u8> {
    let mut packed = vec![method];
    flate2::read::ZlibEncoder::new(bytes, Default::default()).read_to_end(&mut packed).unwrap();
    packed
}

fn archive(flags: u32, shift: u32) -> Vec<u8> {
    let pack = |sector: &[u8]| {
        let packed = deflated(2, sector);
        if flags & COMPRESSED != 0 && packed.len() < sector.len() {
            packed
        } else {
            sector.to_vec()
        }
    };
    archive_of(text().chunks(512 << shift).map(pack).collect(), text().len(), flags, shift)
}

/// One archive for each way of packing, with what it holds.
pub(crate) fn samples() -> Vec<(Vec<u8>, Vec<u8>)> {
    let imploded = b"\x00\x04\x82\x24\x25\x8F\x80\x7F";
    let bzip2 = b"\x10\x42\x5A\x68\x31\x31\x41\x59\x26\x53\x59\x8A\x57\x21\xBD\x00\x00\x02\x01\
        \x00\x60\x00\x20\x00\x21\x00\x82\x0B\x17\x72\x45\x38\x50\x90\x8A\x57\x21\xBD";
    vec![
        (archive(COMPRESSED, 0), text()),
        (archive_of(vec![imploded.into()], 13, IMPLODED, 3), b"AIAIAIAIAIAIA".into()),
        (
            archive_of(vec![[b"\x08", &imploded[..]].concat()], 13, COMPRESSED, 3),
            b"AIAIAIAIAIAIA".into(),
        ),
        (archive_of(vec![bzip2.into()], 100, COMPRESSED, 3), vec![b'a'; 100]),
    ]
}

fn read(bytes: Vec<u8>) -> Result<Vec<u8>, Error> {
    Ok(Archive::open(bytes)?.read("SCRIPTS/WAR3MAP.J")?.unwrap())
}

#[test]
fn every_way_of_storing_a_file_reads_back() {
    for packing in [0, COMPRESSED, LATER_FLAGS, COMPRESSED | LATER_FLAGS] {
        for cipher in [0, ENCRYPTED, ENCRYPTED | KEY_FROM_PLACE] {
            for shift in [0, 3, 15, 23] {
                assert_eq!(read(archive(packing | cipher, shift)), Ok(text()));
            }
        }
    }
    for (archive, contents) in samples() {
        assert_eq!(Archive::open(archive.clone()).unwrap().read("war3map.j"), Ok(None));
        assert_eq!(read(archive), Ok(contents));
    }
}

#[test]
fn what_the_game_ignores_may_be_junk() {
    let mut junk = archive(COMPRESSED | ENCRYPTED, 0);
    junk[4..14].fill(0xAB); // the sizes and the version
    junk[28..32].fill(0xFF); // the number of blocks
    let mut decoy = [&b"MPQ\x1A"[..], &[0x7F; 28]].concat();
    decoy.resize(40 * 512, 0);
    assert_eq!(read([decoy, junk].concat()), Ok(text()));
}

#[test]
fn tables_may_lie_before_the_header() {
    let mut archive = archive(COMPRESSED, 0);
    let mut front = archive[32..80].to_vec();
    front.resize(512, 0);
    archive[16..24].copy_from_slice(&words(&[-512_i32 as u32, -480_i32 as u32]));
    archive[32..80].fill(0);
    assert_eq!(read([front, archive].concat()), Ok(text()));
}

#[test]
fn a_damaged_archive_says_how() {
    let whole = archive(COMPRESSED, 0);
    assert_eq!(read(Vec::new()), Err(Error::NotAnArchive));
    assert_eq!(read(whole[..40].to_vec()), Err(Error::TruncatedArchive));
    assert_eq!(read(whole[..70].to_vec()), Err(Error::TruncatedArchive));
    let message = |bytes| read(bytes).unwrap_err().to_string();
    assert!(message(whole[..120].to_vec()).contains("past the archive's end"));
    let claiming = |size| archive_of(vec![vec![2, 0x78, 0x9C]], size as usize, COMPRESSED, 3);
    assert!(message(claiming(100)).contains("sector 0 does not unpack"));
    assert!(message(claiming(MAX_FILE_SIZE)).contains("damaged"));
    assert!(message(claiming(MAX_FILE_SIZE + 1)).contains("limit of 256 MiB"));
}

#[test]
fn what_a_sector_lacks_reads_as_zeros_and_what_it_has_over_is_dropped() {
    let padded = |text: &[u8], size| [text, &vec![0; size - text.len()]].concat();
    let sectors = vec![deflated(2, b"one"), Vec::new(), deflated(2, b"three")];
    let wanted = [padded(b"one", 1024), padded(b"three", 100)].concat();
    assert_eq!(read(archive_of(sectors, 1124, COMPRESSED | ENCRYPTED, 0)), Ok(wanted));
    let imploded = b"\x00\x04\x82\x24\x25\x8F\x80\x7F".into();
    assert_eq!(read(archive_of(vec![imploded], 20, IMPLODED, 0)), Ok(padded(b"AIAIAIAIAIAIA", 20)));
    let long = archive_of(vec![b"sixsix and more".into()], 6, COMPRESSED | ENCRYPTED, 0);
    assert_eq!(read(long), Ok(b"sixsix".into()));
}

#[test]
fn a_sector_may_be_packed_twice() {
    // PKWARE's plain literals: a clear bit before each byte, and then the code for the end.
    let bytes = deflated(0, &text()).split_off(1).into_iter().map(|byte| (u32::from(byte) << 1, 9));
    let bits: Vec<u8> = (bytes.chain([(0xFF01, 16)]))
        .flat_map(|(code, length)| (0..length).map(move |at| (code >> at & 1) as u8))
        .collect();
    let packed = bits.chunks(8).map(|byte| byte.iter().rfold(0, |sum, bit| sum << 1 | bit));
    let sector = [0x0A, 0, 4].into_iter().chain(packed).collect();
    assert_eq!(read(archive_of(vec![sector], text().len(), COMPRESSED, 3)), Ok(text()));
}

#[test]
fn only_five_bits_of_the_sector_size_count() {
    let mut archive = archive(COMPRESSED, 0);
    archive[14..16].copy_from_slice(&[0xE0, 0xFF]);
    assert_eq!(read(archive), Ok(text()));
}

/// An archive with these entries for [`NAME`], each a locale with its platform and a block, in the
/// order of the search. Block 0 holds `A`, block 1 `B`, and block 2 is deleted.
fn with_entries(entries: &[[u32; 2]], slot_count: u32, block_count: u32) -> Archive {
    let mut slots = vec![[u32::MAX; 4]; slot_count as usize];
    let mut at = hash(NAME, 0);
    for &[locale, block] in entries {
        at &= slot_count - 1;
        slots[at as usize] = [hash(NAME, 1), hash(NAME, 2), locale, block];
        at += 1;
    }
    let (magic, blocks_at) = (u32::from_le_bytes(*b"MPQ\x1A"), 34 + 16 * slot_count);
    let blocks = [32, 1, 1, 1 << 31, 33, 1, 1, 1 << 31, 32, 1, 1, 0];
    let parts = [
        words(&[magic, 32, 0, 3 << 16, 34, blocks_at, slot_count, block_count]),
        b"AB".into(),
        encrypt(words(slots.as_flattened()), hash("(hash table)", 3)),
        encrypt(words(&blocks), hash("(block table)", 3)),
    ];
    Archive::open(parts.concat()).unwrap()
}

#[test]
fn of_several_entries_the_last_neutral_one_counts() {
    const GERMAN: u32 = 0x407;
    let found = |archive: Archive| archive.read(NAME).unwrap().map(|bytes| bytes[0]);
    for (entries, wanted) in [
        (&[[0, 0], [0, 1]][..], Some(b'B')),
        (&[[0, 0], [1 << 16, 1]], Some(b'A')),
        (&[[0, 0], [1 << 24, 1]], Some(b'B')),
        (&[[GERMAN, 1], [0, 0], [GERMAN, 1]], Some(b'A')),
        (&[[GERMAN, 1]], None),
        (&[[1 << 16, 1]], None),
        (&[[0, u32::MAX - 1], [0, 0xF000_0001], [0, 9]], Some(b'B')),
        (&[[0, 0], [0, u32::MAX], [0, 1]], Some(b'A')),
        (&[[0, 0], [0, 2]], None),
        (&[[0, 9]], None),
    ] {
        for (slot_count, block_count) in [(4, 3), (12, 3), (20, 3), (4, 1000)] {
            assert_eq!(
                found(with_entries(entries, slot_count, block_count)),
                wanted,
                "{entries:?}"
            );
        }
    }
    assert_eq!(found(with_entries(&[[GERMAN, 1]], 4, 3).in_any_language()), Some(b'B'));
}
