//! Every notation round-trips, and no input makes a reader panic.

use proptest::prelude::*;
use puyo::{Field, Goal, Move, Notation, Reader, Rules, Scene, Step};

use crate::{fields, moves, seeded};

fn round_trip(scene: &Scene, notation: Notation) -> Scene {
    Reader::new().read(&scene.write(notation).unwrap()).unwrap()
}

/// Reads, and if that works uses what was read. An error must point into the text.
fn read_anything(reader: Reader, text: &str) {
    match reader.read(text) {
        Ok(scene) => {
            scene.notes();
            assert!(puyo::replay(scene.field(), scene.moves(), scene.rules()).is_ok());
        }
        Err(error) => assert!(error.span().is_none_or(|span| text.get(span).is_some())),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn text_round_trips(field in fields("....RGBYP123456789OHIWS+", 1..14usize, 1..5usize)) {
        let scene = Scene::new(field.clone(), Rules::default());
        for notation in [Notation::Text, Notation::Line] {
            prop_assert_eq!(round_trip(&scene, notation).field().clone(), field.clone());
        }
        prop_assert_eq!(Reader::new().read_line(&scene.write(Notation::Line).unwrap()).unwrap().field().clone(), field.clone());
        prop_assert_eq!(field.to_string().parse::<Field>().unwrap(), field);
    }

    #[test]
    fn the_quick_way_in_agrees_with_the_reader(line in "[.0RGBYPOrgbypo]{1,80}|[.RH1]{1,9}") {
        prop_assert_eq!(Field::from_line(&line).unwrap(), Reader::new().read_line(&line).unwrap().field().clone());
    }

    #[test]
    fn emoji_round_trip(field in fields("..RGBYPO", 1..14usize, 1..5usize)) {
        prop_assert_eq!(round_trip(&Scene::new(field.clone(), Rules::default()), Notation::Emoji).field().clone(), field);
    }

    #[test]
    fn games_round_trip(
        field in prop_oneof![fields("..RGBYPO", Just(6), Just(13)), fields("......RGOHIW", Just(6), Just(13))],
        moves in moves(),
    ) {
        let mut scene = Scene::new(field, Rules::game());
        scene.set_turns(moves, Vec::new()).unwrap();
        for notation in [Notation::Puyop, Notation::Ishikawa, Notation::Full] {
            let read = round_trip(&scene, notation);
            prop_assert_eq!((read.field(), read.moves(), read.rules()), (scene.field(), scene.moves(), scene.rules()));
        }
    }

    #[test]
    fn nexus_round_trips(field in fields("..RGBYPOHIWS+", 7..17usize, 8..28usize), hidden in 1..3usize) {
        let rules = Rules::default().with_visible_rows(Some(field.height() - hidden));
        let read = round_trip(&Scene::new(field.clone(), rules.clone()), Notation::Nexus);
        prop_assert_eq!((read.field(), read.rules()), (&field, &rules));
    }

    #[test]
    fn moves_round_trip(mut moves in moves(), counts in prop::collection::vec(0..20u8, 1..8)) {
        moves.push(Move::nuisance(counts));
        let text: Vec<String> = moves.iter().map(Move::to_string).collect();
        prop_assert_eq!(Move::parse_all(&text.join(" ")).unwrap(), moves);
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_text_panics(
        text in r#"(\n|\r|\x1b\[1m|```|//|\\n|[ \t,;|$#>"'\[\]/:~+=-]|[RGa0-3.  ]{1,4}|[…赤⬛\x{FE0F}\x{3000}]|\$ \$){0,24}"#,
        legend in prop::sample::select(vec!["ama", "any", " =.", "puyoai", "a=R"]),
        size in prop::option::of((1..8usize, 1..8usize)),
    ) {
        let reader = Reader::new().with_legend(legend.parse().unwrap());
        read_anything(size.into_iter().fold(reader, |reader, (width, height)| reader.with_size(width, height)), &text);
        read_anything(Reader::new(), &text);
        let _ = (text.parse::<Field>(), text.parse::<Goal>(), Move::parse_all(&text), Step::parse_all(&text));
    }

    #[test]
    fn no_url_panics(
        site in prop::sample::select(vec![
            "puyop.com/s/", "ips.karou.jp/simu/pn.html?", "puyonexus.com/chainsim/??", "puyonexus.com/chainsim/?chain=4&",
            "inosendo.com/puyo/rensim/??", "pndsng.com/puyo/index.html?", "24ik.github.io/pon2/?steps=", "24ik.github.io/pon2/?goal=",
        ]),
        rest in r"([0-9]{1,2}|[a-zA-Z]{2}|[rgo]|[_~=.(,)&%赤-]|__|w=|%FF|99999999999999999999){0,14}",
    ) {
        read_anything(Reader::new(), &format!("https://{site}{rest}"));
    }
}

#[test]
fn each_site_is_decoded() {
    for (url, rows, moves) in [
        ("www.puyop.com/s/=560789", "PO.HIW", ""),
        ("<http://puyop.com/s/asF_2m3U50>", "RGBYPR", "RB2L O:110000"),
        ("[mine](https://ips.karou.jp/simu/pv.html?~1.12.123456_oGmxq1)", "R...../RG..../RGBYPO", "RB4L O:211112"),
        ("https://ishikawapuyo.net/simu/pe.html?%E2%80%BErjwtk&fbclid=abc", "ROWIH.", ""),
        (
            "https://24ik.github.io/pon2/stable/studio/?steps=rb43o2_1_1_1_1_2ogb3Syy&field=0_ho.r",
            "..HO.R",
            "RB4L O:211112 GB3D",
        ),
        ("https://puyonexus.net/chainsim/??(3,6)4BCA", "..R/+SH", ""),
        ("https://puyonexus.com/chainsim/chainimage.php?chain=%284%2C8%2C2%2932", "..IW", ""),
        ("http://www.inosendo.com/puyo/rensim/?456781", "RBYGPO", ""),
        ("https://pndsng.com/puyo/index.html?a72b2hijk", "RRIW+H", ""),
    ] {
        let scene = Reader::new().read(url).unwrap();
        assert!(scene.field().rows().join("/").ends_with(&format!("./{rows}")), "{url}: {:?}", scene.field());
        assert_eq!(scene.moves(), Move::parse_all(moves).unwrap(), "{url}");
    }
}

#[test]
fn both_puzzle_sites_and_the_text_agree_on_goals() {
    for (ishikawa, pon2, text) in [
        ("276", "_2", "clear coloured"),
        ("u75", "0_2_5_0_", "chain 5"),
        ("x14", "0_0_4_1_3", "Chain 4+ & clear red"),
        ("G6f", "2_1_15_0_", "pop 15 nuisance"),
        ("b03", "5_0_3_1_", "total-colors 3+"),
        ("c28", "6_4_8_0_", "total-pop 8 green"),
        ("E02", "1_0_2_0_", "colors 2"),
        ("J02", "3_0_2_1_", "groups 2+"),
        ("Q59", "4_7_9_0_", "connected 9 purple"),
    ] {
        let goal: Goal = text.parse().unwrap();
        for url in [format!("ips.karou.jp/simu/pn.html?___{ishikawa}"), format!("24ik.github.io/pon2/?goal={pon2}")] {
            let scene = Reader::new().read(&url).unwrap();
            assert_eq!(scene.goal(), Some(&goal));
            assert_eq!(round_trip(&scene, Notation::Ishikawa).goal(), Some(&goal));
            assert_eq!(round_trip(&scene, Notation::Full).goal(), Some(&goal));
        }
    }
}

#[test]
fn goals_are_read_as_people_say_them() {
    for (plain, sayings) in [
        ("chain 3", &["3 chain", "3-chain", "3chain", "3 Chains", "3 links", "3連鎖", "３連鎖するべし", "3연쇄"][..]),
        ("chain 3+", &["3+ chain", "3+-chain", "3連鎖以上"]),
        ("clear all", &["all clear", "All-Clear!", "全消し", "ぷよ全て消すべし"]),
        ("chain 3 and clear all", &["3-chain all clear", "all clear, 3 chain", "3連鎖全消し", "3連鎖＆全消し"]),
        ("colors 2", &["2 colours", "2色同時消し"]),
    ] {
        for saying in sayings {
            assert_eq!(saying.parse::<Goal>().map(|goal| goal.text()), Ok(plain.into()), "{saying}");
        }
    }
    for text in ["", "and", "3", "chain", "chain -3", "3 4", "3 chain 4 chain", "all", "連鎖"] {
        assert!(text.parse::<Goal>().is_err(), "{text}");
    }
}

#[test]
fn pairs_may_run_together() {
    let apart = Step::parse_all("BP BP O:100000 YP RG").unwrap();
    assert_eq!(Step::parse_all("bpbp O:100000,ypRG").unwrap(), apart);
    assert_eq!(Reader::new().read("RRG...\npairs: bpbp O:100000 yprg").unwrap().next_steps(), apart);
    assert!(Reader::new().read("RRG...\npairs: bpbpy").is_err());
    assert!(["bpb", "bpXp", "RB34"].iter().all(|text| Step::parse_all(text).is_err()));
}
