//! The examples at the foot of each page of help.

/// Each command line, after the name under which the catalogues say what it does.
pub fn examples(command: &str) -> &'static [(&'static str, &'static str)] {
    match command {
        "puyo" => &[
            ("trace", "puyo trace field.txt"),
            ("picture", "puyo trace field.txt -o chain.gif"),
            ("play", "puyo play field.txt"),
            ("edit", "puyo edit field.txt"),
            ("practice", "puyo practice"),
            ("explain", "puyo explain field.txt"),
            ("run", "puyo run --print chains < field.txt"),
            ("check", "puyo check -- ./a.out"),
        ],
        "trace" => &[
            ("chain", "puyo trace field.txt"),
            ("calls", "puyo trace field.txt --detail cells --links 2"),
            ("array", "puyo trace field.txt --coords array"),
            ("plain", "puyo trace field.txt --format plain"),
            ("fire", "puyo trace field.txt --fire"),
            ("picture", "puyo trace field.txt -o chain.gif"),
            ("diagram", r#"puyo trace field.txt --diagram --caption "A GTR" -o gtr.png"#),
            ("moves", r#"puyo trace field.txt --moves "G4 RB3L""#),
            ("url", r#"puyo trace "https://www.puyop.com/s/_2cii8Ahq""#),
        ],
        "play" => &[
            ("chain", "puyo play field.txt"),
            ("calls", "puyo play field.txt --detail cells"),
            ("fire", "puyo play field.txt --fire"),
        ],
        "edit" => &[
            ("new", "puyo edit new.txt"),
            ("deal", "puyo edit --deal 7"),
            ("again", "puyo edit URL --at 20"),
            ("puzzle", r#"puyo edit puzzle.txt --pairs RB,GB --goal "chain 3""#),
        ],
        "practice" => &[
            ("lesson", "puyo practice --lesson"),
            ("ladder", "puyo practice --ladder"),
            ("random", "puyo practice"),
            ("target", "puyo practice --target 10/30"),
            ("deal", "puyo practice --deal 34066"),
            ("opening", r#"puyo practice --opening "AA AB""#),
            ("file", "puyo practice puzzles.txt"),
        ],
        "run" => &[
            ("files", "puyo run fields/*.txt"),
            ("boj", "puyo run --print chains < input"),
            ("mooyo", "puyo run --print field < input"),
            ("fire", "puyo run field.txt --fire"),
            ("json", "puyo run field.txt --format json"),
            ("batch", "puyo run --batch lines.txt --visible-rows 12 --print score"),
        ],
        "explain" => &[
            ("field", "puyo explain field.txt"),
            ("trigger", "puyo explain field.txt --moves G4"),
            ("pairs", "puyo explain field.txt --pairs RB,GY"),
            ("picture", "puyo explain field.txt -o order.png"),
        ],
        "review" => &[
            ("url", r#"puyo review "https://www.puyop.com/s/_0808200U""#),
            ("moves", r#"puyo review field.txt --moves "RR1U GG2U RG1R""#),
            ("page", "puyo review game.txt -o review.html"),
        ],
        "convert" => &[
            ("clean", "puyo convert pasted.txt --to text"),
            ("url", "puyo convert field.txt --to puyop --moves RB3L"),
            ("puzzle", r#"puyo convert field.txt --pairs RB,GB --goal "chain 3" --to ishikawa"#),
            ("emoji", r#"puyo convert "https://www.puyop.com/s/asF" --to emoji"#),
        ],
        "solve" => &[
            ("url", r#"puyo solve "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03""#),
            ("first", r#"puyo solve field.txt --pairs "RB GB" --goal "chain 3+" --first --trace"#),
        ],
        "generate" => &[
            ("difficulty", "puyo generate --difficulty 2 --count 5 --to full"),
            ("ten", "puyo generate --level 3 --count 10 > puzzles.txt"),
            ("goal", r#"puyo generate --level 2 --goal "chain 5 and clear all" --colors 3 --to full"#),
            ("variants", r#"puyo generate --from "https://ishikawapuyo.net/simu/pn.html?o00b00900_s101__u02""#),
        ],
        "check" => &[
            ("compiled", "puyo check -- ./a.out"),
            ("python", "puyo check -- python3 sol.py"),
            ("mooyo", "puyo check --task mooyo --cases 2000 -- java Main"),
            ("files", "puyo check --task mooyo --files mooyomooyo -- ./a.out"),
            ("save", "puyo check --save failing.txt -- ./a.out"),
            ("again", "puyo check --input failing.txt -- ./a.out"),
        ],
        "completions" => &[("bash", "puyo completions bash > ~/.local/share/bash-completion/completions/puyo")],
        _ => &[],
    }
}
