//! A user's text stays text.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queenside::queens::Problem;
use queenside::render::{Picture, Terminal};

fn titled(title: &str) -> Picture {
    Picture::problem(&Problem::new(2)).unwrap().titled(title)
}

#[test]
fn markup_and_control_codes_are_shown_not_obeyed() {
    let picture = titled("<b>\"R&D\"</b>\x1b[2J\0");
    assert!(picture.svg().contains("&lt;b&gt;&quot;R&amp;D&quot;&lt;/b&gt;\u{fffd}[2J\u{fffd}"));
    let text = Terminal::new(80).draw(&[picture]);
    assert!(text.starts_with("<b>\"R&D\"</b>\u{fffd}[2J\u{fffd}\n"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_title_adds_an_element_or_a_control_code(title in "(?s)(.|[<&> ]|</text>){0,200}", columns in 0..100_usize) {
        let pictures = [titled(&title), titled("")];
        let svg = Picture::sheet(&title, &pictures).unwrap();
        let other_tags = |svg: &str| svg.matches('<').count() - 2 * svg.matches("<text ").count();
        let plain = Picture::sheet("", &[titled(""), titled("")]).unwrap();
        prop_assert_eq!(other_tags(&svg), other_tags(&plain));

        let text = Terminal::new(columns).draw(&pictures);
        prop_assert!(!(svg + &text).contains(|c: char| c.is_control() && c != '\n'));
    }
}
