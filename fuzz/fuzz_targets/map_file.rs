//! The files of a map other than its script and its objects, a footprint, and a campaign's list.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for end in [".w3i", ".w3e", ".wpm", ".doo", "Units.doo", ".w3r", ".wts"] {
        jassrun_fuzz::read_map(&format!("war3map{end}"), bytes);
    }
    let _ = jassrun_formats::PathTexture::parse("a.tga", bytes);
    let campaign = jassrun_formats::MemoryFiles::default().with("war3campaign.w3f", bytes);
    let _ = jassrun_formats::campaign_maps(&campaign);
});
