use super::language::TextLanguage;
use super::{brackets, compile};
use judge_harness::Random;
use rstest::rstest;

/// Writes a string of random characters among those that the language offers.
fn write(language: &TextLanguage, length: usize, random: &mut Random) -> String {
    let mut walk = language.walk(length);
    let mut text = String::new();
    for _ in 0..length {
        let spans = walk.allowed().spans();
        let span = spans[random.below(spans.len())];
        let code = random.within(span.least as usize..=span.most as usize) as u8;
        walk.push(code).unwrap();
        text.push(code.into());
    }
    text
}

#[rstest]
#[case("[a-z]+( [a-z]+)*", "a,ab cd e", ", a,a ,a  b,A")]
#[case(r"^\d{2,3}(?:x|)$", "12,123x", "1,1234,12xx")]
#[case(r"[]a-]\W[^\d.]?", "]-,a+b,-  ", "b-,a_,a-1,a-.")]
#[case("(a*)*b{2,}", "bb,aabbb", "ab,bba")]
#[case("<a..b>|<", "<axyb>,<", "a")]
#[case("<-2^31..2^31-1>", "-2147483648,2147483647,0", "2147483648,-2147483649,-0,01,+1")]
fn checks(#[case] regex: &str, #[case] fitting: &str, #[case] others: &str) {
    let automaton = compile(regex).unwrap();
    for text in fitting.split(',') {
        assert!(automaton.accepts(text), "{text}");
    }
    for text in others.split(',') {
        assert!(!automaton.accepts(text), "{text}");
    }
}

#[test]
fn a_range_has_exactly_its_integers() {
    let ends = [-1005, -100, -37, -1, 0, 1, 9, 10, 19, 99, 123, 130, 999, 1000];
    for (index, least) in ends.into_iter().enumerate() {
        for &most in &ends[index..] {
            let automaton = compile(&format!("<{least}..{most}>")).unwrap();
            let accepted = (-1100..1100).filter(|n: &i32| automaton.accepts(&n.to_string()));
            assert!(accepted.eq(least..=most), "{least}..{most}");
        }
    }
    let language = TextLanguage::new(compile("<10..10^100-1>").unwrap(), false);
    assert_eq!((language.shortest(), language.longest()), (Some(2), Some(100)));
}

#[rstest]
#[case("ab(c", "at its character 3, `(` is never closed")]
#[case("a)", "at its character 2, `)` closes nothing")]
#[case("[a-", "at its character 1, `[` is never closed")]
#[case("[+-*]", "at its character 2, this range is not ascending")]
#[case("a|*", r"at its character 3, `*` repeats nothing; for the character, write `\*`")]
#[case("a{3,2}", "at its character 2, a count is like")]
#[case("a{1001}", "at most 1000")]
#[case(r"(a)\1", r"`\1` is unknown")]
#[case("a\\", "nothing follows")]
#[case("(?=a)", "not supported")]
#[case("a$b", "not at an end")]
#[case("aé", "at its character 2, only printable ASCII")]
#[case("<9..1>", "empty")]
#[case("<1..10^200>", "up to 120 digits")]
#[case(&"(".repeat(33), "only 32 deep")]
#[case(&"a".repeat(1001), "over 1000 characters")]
#[case("(((){999}){999}){999}", "too complex")]
#[case(".*a.{30}", "too complex")]
fn refuses(#[case] regex: &str, #[case] message: &str) {
    let fault = compile(regex).unwrap_err().to_string();
    assert!(fault.contains(message), "{fault}");
}

#[rstest]
#[case("(abc|defgh)+", false, &[3, 5, 6, 8, 9, 100_001], &[0, 1, 2, 4, 7])]
#[case("[()]*", true, &[0, 2, 4, 100_000], &[1, 3, 99_999])]
#[case(r"[][(){}a]*", true, &[0, 1, 2, 7, 5000], &[])]
#[case(r"\(*1\)*(\+\(*1\)*)*", true, &[1, 3, 41, 5001], &[0, 2, 5000])]
fn writes_each_possible_length(
    #[case] regex: &str,
    #[case] is_balanced: bool,
    #[case] possible: &[usize],
    #[case] impossible: &[usize],
) {
    let automaton = compile(regex).unwrap();
    let language = TextLanguage::new(automaton.clone(), is_balanced);
    assert!(!impossible.iter().any(|&length| language.has_length(length)));
    assert_eq!(language.longest(), None);
    for &length in possible {
        let text = write(&language, length, &mut Random::new(length as u64));
        assert!(automaton.accepts(&text) && brackets::are_balanced(&text), "{text}");
    }
}

#[test]
fn a_mutated_regex_is_refused_or_accepts_what_it_writes() {
    let originals = [r"[a-z]+( [^ ]{1,3})*", r"(\d|x?)+\.<-12..2*10^2>$", r"^(?:a|[]\w-]){2,}"];
    let signs = br"()[]{}<>|*+?\.^$-,019ad ";
    let mut random = Random::new(1);
    let mut written = 0;
    for round in 0..1500 {
        let mut regex = originals[round % originals.len()].as_bytes().to_vec();
        for _ in 0..random.within(1..=3) {
            let start = random.below(regex.len());
            let end = start + random.below(2);
            let inserted = random.percent(70).then(|| signs[random.below(signs.len())]);
            regex.splice(start..end, inserted);
        }
        let regex = String::from_utf8(regex).unwrap();
        let Ok(automaton) = compile(&regex) else { continue };
        let language = TextLanguage::new(automaton.clone(), false);
        for length in (0..12).filter(|&length| language.has_length(length)) {
            let text = write(&language, length, &mut random);
            assert!(automaton.accepts(&text), "{regex} wrote {text}");
            written += 1;
        }
    }
    assert!(written > 1000, "{written}");
}
