//! The game's deals and their openings.

use puyo::{Color, Deal, Opening, Pair};

fn first_pairs(deal: &Deal, count: usize) -> Vec<Pair> {
    (0..count).map(|index| deal.pair(index)).collect()
}

#[test]
fn all_deals_have_the_checksum_of_the_published_list() {
    let mut hash = hmac_sha256::Hash::new();
    for number in 0..=u16::MAX {
        let colors = first_pairs(&Deal::new(number), 128).into_iter().flat_map(|pair| [pair.axis(), pair.child()]);
        hash.update(Vec::from_iter(colors.map(|color| color.letter().to_ascii_lowercase() as u8).chain(*b"\n")));
    }
    let digits: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(digits, "568a066c7f50dc3ca9e3aa6bdcc284df5e20f3f39ef689a398c61641c34b52eb");
}

#[test]
fn a_game_is_matched_to_its_deal() {
    for (number, count) in [(0, 11), (34066, 40), (65535, 200)] {
        let deal = Deal::new(number);
        assert_eq!(Vec::from_iter(Deal::matching(&first_pairs(&deal, count))), [deal]);
    }
    let start = first_pairs(&Deal::new(7), 4);
    let expected = (0..=u16::MAX).map(Deal::new).filter(|deal| first_pairs(deal, 4) == start);
    assert!(Deal::matching(&start).eq(expected));
}

#[test]
fn a_long_game_in_other_colours_is_continued_in_them() {
    let rename = |color: Color| match color {
        Color::Purple => Color::Red,
        Color::Red => Color::Green,
        other => other,
    };
    let renamed = |pair: Pair| Pair::new(rename(pair.axis()), rename(pair.child())).unwrap();
    let whole: Vec<Pair> = first_pairs(&Deal::new(0), 128).into_iter().map(renamed).collect();
    let mut game = whole[..12].to_vec();
    game[1] = Pair::new(game[1].child(), game[1].axis()).unwrap();

    let found: Vec<Deal> = Deal::matching(&game).collect();
    assert_eq!(Vec::from_iter(found.iter().map(|deal| (deal.number(), first_pairs(deal, 128)))), [(0, whole)]);
    assert_eq!(Deal::matching(&game[..11]).count(), 0);
}

#[test]
fn an_opening_is_a_pattern_of_different_colours() {
    // Deal 0 starts RR PR PY PY.
    let has = |text: &str| Deal::new(0).has_opening(&text.parse().unwrap());
    assert!(["AA", "AA AB", "xxyx", "aa,ab,bc,cb"].into_iter().all(has));
    assert!(!["AB", "AA AA", "AA BB", "AA BC", "AA AB AC"].into_iter().any(has));
    assert_eq!("xyxz".parse::<Opening>().unwrap().to_string(), "AB AC");
    for text in ["", "AAB", "A ABB", "AB CD", "AB AC DE", "1122", "ああ"] {
        assert!(text.parse::<Opening>().is_err(), "{text}");
    }
}
