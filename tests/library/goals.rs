//! Goals in words: as they are published, and as we write them.

use puyo::words::{Language, Words};
use puyo::{Goal, Reader};

fn read(text: &str) -> Option<String> {
    text.parse::<Goal>().ok().map(|goal| goal.text())
}

fn every_goal() -> Vec<Goal> {
    let targets = ["all", "colored", "nuisance", "red", "green", "blue", "yellow", "purple"];
    let mut feats = Vec::new();
    for amount in ["0", "1", "1+", "3", "12+"] {
        feats.extend(["chain", "colors", "total-colors"].map(|measure| format!("{measure} {amount}")));
        for target in targets {
            feats.extend(["pop", "total-pop"].map(|measure| format!("{measure} {amount} {target}")));
            if target != "nuisance" {
                feats.extend(["groups", "connected"].map(|measure| format!("{measure} {amount} {target}")));
            }
        }
    }
    let clears = targets.map(|target| format!("clear {target}"));
    let both = feats.iter().flat_map(|feat| clears.iter().map(move |clear| format!("{feat} and {clear}")));
    both.chain(feats.clone()).chain(clears.clone()).map(|text| text.parse().unwrap()).collect()
}

#[test]
fn every_goal_that_we_write_is_read_back() {
    let languages = [
        Language::English,
        #[cfg(feature = "render")]
        Language::Japanese,
        #[cfg(feature = "render")]
        Language::Korean,
    ];
    for goal in every_goal() {
        for text in languages.map(|language| Words::new(language).say(&goal)).into_iter().chain([goal.text()]) {
            assert_eq!(text.parse().as_ref(), Ok(&goal), "{text}");
        }
    }
}

#[test]
fn published_goals_are_read() {
    for (text, goal) in [
        ("3連鎖すべし", "chain 3"),
        ("ちょうど3連鎖するべし", "chain 3"),
        ("５連鎖以上すべし！", "chain 5+"),
        ("ぷよ全部消すべし", "clear all"),
        ("赤ぷよ全て消すべし", "clear red"),
        ("全ての色ぷよを消せ", "clear colored"),
        ("おじゃまぷよすべて消すべし", "clear nuisance"),
        ("3連鎖以上する&ぷよ全て消すべし", "chain 3+ and clear all"),
        ("4連鎖＆青ぷよ全て消すべし", "chain 4 and clear blue"),
        ("4連鎖全消しすべし", "chain 4 and clear all"),
        ("2連鎖して黄ぷよを全て消すべし", "chain 2 and clear yellow"),
        ("2色同時に消すべし", "colors 2"),
        ("一度に3色消すべし", "colors 3"),
        ("赤ぷよ6個同時に消すべし", "pop 6 red"),
        ("ぷよ2箇所で同時に消すべし", "groups 2"),
        ("緑ぷよ7連結以上で消すべし", "connected 7+ green"),
        ("累計3色消すべし", "total-colors 3"),
        ("3色消すべし", "total-colors 3"),
        ("ぷよ累計12個消すべし", "total-pop 12"),
        ("ぷよ12個消すべし", "total-pop 12"),
        ("싹쓸이", "clear all"),
        ("모두 지우기", "clear all"),
        ("방해 뿌요 치우기", "clear nuisance"),
        ("4연쇄를 만들어 보자", "chain 4"),
        ("3연쇄로 전소", "chain 3 and clear all"),
        ("두 색을 한 번에", "colors 2"),
    ] {
        assert_eq!(read(text).as_deref(), Some(goal), "{text}");
    }
}

#[test]
fn words_that_ask_for_something_else_are_no_goal() {
    for text in [
        "3連鎖以下すべし",
        "赤ぷよを消さずに3連鎖すべし",
        "赤ぷよで3連鎖すべし",
        "赤ぷよ青ぷよ全て消すべし",
        "2色全て消すべし",
        "3連鎖+赤ぷよ全て消すべし",
        "3連鎖2色同時消し",
        "消すべし",
        "3연쇄 이하",
        "clear 2 colours",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_published_goal_is_read_beside_the_rows() {
    let goal = |line: &str| {
        let scene = Reader::new().read(&format!("R.....\nRRG...\n{line}\n")).unwrap();
        assert_eq!(scene.field().rows(), ["R.....", "RRG..."]);
        scene.goal().map(Goal::text)
    };
    for line in ["3連鎖すべし", "クリア条件: 3連鎖", "クリア条件：3連鎖するべし", "클리어 조건: 3연쇄"]
    {
        assert_eq!(goal(line).as_deref(), Some("chain 3"), "{line}");
    }
    assert_eq!(goal("これで3連鎖です"), None);
}
