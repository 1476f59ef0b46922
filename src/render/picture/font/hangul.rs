//! A Hangul syllable is a consonant, a vowel and perhaps a last consonant, set into one square.

use super::square::Area;

/// These are in the order in which Unicode counts the syllables.
const FIRSTS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const LASTS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// The letters of a syllable, each with its part of the square.
pub(super) fn jamo(syllable: char) -> Option<Vec<(char, Area)>> {
    let index = u32::from(syllable).checked_sub(u32::from('가'))? as usize;
    let (first, vowel) = (FIRSTS.chars().nth(index / 28 / 21)?, VOWELS.chars().nth(index / 28 % 21)?);
    let last = (index % 28).checked_sub(1).and_then(|at| LASTS.chars().nth(at));

    // The vowel's strokes leave room for the first consonant: above them, to their left, or both.
    let room = match vowel {
        'ㅗ' | 'ㅛ' | 'ㅜ' | 'ㅠ' | 'ㅡ' => Area(1.4, 0.2, 8.6, 4.9),
        'ㅘ' | 'ㅙ' | 'ㅚ' | 'ㅝ' | 'ㅞ' | 'ㅟ' | 'ㅢ' => Area(0.6, 0.4, 5.2, 4.7),
        'ㅐ' | 'ㅒ' | 'ㅔ' | 'ㅖ' => Area(0.0, 1.2, 4.6, 8.2),
        _ => Area(0.2, 1.2, 5.2, 8.2),
    };
    let upper = Area(0.0, 0.0, 10.0, if last.is_some() { 5.9 } else { 10.0 });
    let mut letters = vec![(first, upper.part(room)), (vowel, upper)];
    letters.extend(last.map(|last| (last, Area(1.7, 7.0, 8.5, 10.2))));
    Some(letters)
}
