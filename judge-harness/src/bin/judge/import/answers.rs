//! Reads in a statement, English or Chinese, which answers besides the expected one are right.

use judge_harness::compare::Order;
use judge_harness::notation::{Layout, Type};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Answers {
    pub order: Order,
    /// Only one that is wider than the default: expected answers have just five decimals.
    pub tolerance: Option<f64>,
    /// Why comparing cannot tell right from wrong, if it cannot.
    pub open: Option<Open>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Open {
    AnyValid,
    Random,
}

/// A phrase is parts with `…` between them, which a sentence must have in that order. A part is
/// choices with `|` between them.
type Phrases = &'static [&'static str];

const ANY_ORDER: Phrases = &[
    "return|returns|returned|answer|output…any order|arbitrary order",
    "order…does not matter|doesn t matter|is not important|is irrelevant",
    "any permutation…accepted",
    "任意顺序|任何顺序|任意的顺序|任意次序…返回|输出|排列答案",
    "返回|答案|结果…任意顺序|任何顺序|顺序不限|顺序任意|顺序不作要求",
    "不考虑|不要求|无需考虑|不必考虑…顺序",
    "顺序…不重要|无关紧要",
];
/// What may come in any order is not the answer.
const ORDER_OF_STEPS: Phrases = &[
    "operation|operations|perform|apply|visit|concatenating…any order",
    "any order…operation|operations",
    "顺序执行|顺序操作|顺序进行|顺序连接|顺序访问",
];
const INNER_ORDER: Phrases = &[
    "in the lists|in each list|in each row|the indices of the edges…any order",
    "列表中的|分别…任意",
];
/// Lists that stand for sets. A triplet is one only if it is made of an array's elements: a wrong
/// guess here would accept wrong answers.
const SETS: Phrases = &[
    "return|find|group…combinations|subsets|triplets nums|quadruplets nums|anagrams|duplicate files",
    "返回|找出|将…组合|子集|重复文件",
    "三元组 nums|四元组 nums",
];
const RETURN_ANY: Phrases = &[
    "return any|returns any|returning any|output any|find any|construct any|return one of",
    "返回|找出|找到|输出|给出…任意一个|任意一种|任意一组|任何一个|任何一种|任一|任意有效|任意可能|任何满足|任何有效|其中一个即可",
    "返回任何|返回任意",
];
const ANY_IS_RIGHT: Phrases = &[
    "multiple|several|many|more than one|any…any of them|any one of them|any of these answers",
    "any…answer|solution|valid|of them…accepted|acceptable|judged as correct|considered correct",
    "多个|多种|不止一…任意一|任何一|任一",
    "任何|任意…答案…正确|接受|通过",
];
/// What may be any is not the answer: that is nothing, or a count, or a step on the way.
const ANY_OTHER_THING: Phrases =
    &["any two|任何东西|任何内容|任何值|多少|数目", "最少|最小…次数", "任意…的最大|的最小"];
/// What explanations say where an answer is one of several, or only in one of several orders.
const ANOTHER: Phrases = &[
    "also…accepted|acceptable|a valid answer|valid answers|a correct answer|correct answers|valid permutations|valid outputs|accepted answer",
    "another|other…accepted|valid answer|valid answers|possible answer|correct answer",
    "one possible answer",
    "也是|同样是|也被视为|也会被|也将被|都是…正确答案|有效的答案|有效答案|符合题意的答案|可接受的答案|正确的答案|满足题目要求的答案|符合题目要求的答案",
    "另一个|另一种|其他…可行的答案|可能的答案|正确答案|有效答案",
    "一个可能的答案",
];
const PRINT_ANY: Phrases = &["print any|output any|输出任意|どれを出力しても"];
const RANDOM: Phrases = &["random|randomly|randomized|随机"];

pub fn infer(statement: &str, layout: &Layout) -> Answers {
    let has_two_outputs = statement.lines().any(shows_two_outputs);
    let statement = statement.replace(". ", "\n");
    let sentences: Vec<String> = statement.split(['\n', '。']).map(spaced).collect();
    let saying =
        |phrases: Phrases| sentences.iter().filter(move |sentence| says(sentence, phrases));
    let has = |phrases| saying(phrases).next().is_some();
    let any_order = saying(ANY_ORDER).any(|sentence| !says(sentence, ORDER_OF_STEPS));

    let (answer, open) = match layout {
        Layout::Function(function) => {
            let answer = function.answer.clone();
            let is_of_answer = |s: &&String| !says(s, ANY_OTHER_THING) && !says(s, ANY_ORDER);
            let has_any = |phrases| saying(phrases).any(|sentence| is_of_answer(&sentence));
            let explains_order = any_order && answer.list_depth() > 0;
            let is_open = match answer {
                Type::Scalar("bool" | "f64" | "()") | Type::Sentence => false,
                // Explanations of a number speak of the other ways to reach it.
                Type::Scalar(name) if name != "String" => has_any(RETURN_ANY),
                _ => {
                    has_any(RETURN_ANY)
                        || has_any(ANY_IS_RIGHT)
                        || ((has(ANOTHER) || has_two_outputs) && !explains_order)
                }
            };
            (answer, is_open.then_some(Open::AnyValid))
        }
        Layout::Class(methods) => {
            let results = methods.iter().map(|method| method.answer.clone()).collect();
            (Type::Results(results), has(RANDOM).then_some(Open::Random))
        }
        Layout::Unknown => (Type::Any, None),
    };
    let is_inner =
        matches!(answer, Type::Results(_)) || (answer.list_depth() > 1 && has(INNER_ORDER));
    let order = Order {
        free_outer: any_order && !is_inner,
        free_inner: any_order && (is_inner || has(SETS)),
    };
    let has_floats = format!("{answer:?}").contains("f64");
    let tolerance =
        sentences.iter().find_map(|sentence| tolerance(sentence)).filter(|_| has_floats);
    Answers { order: order.within(&answer), tolerance, open }
}

/// For a stdin program. A browser breaks its statement's sentences at each formula.
pub fn of_program(statement: &str) -> Answers {
    let text = spaced(statement);
    let mut errors = ["relative error", "absolute error", "误差", "誤差"]
        .into_iter()
        .flat_map(|word| text.match_indices(word));
    let tolerance = errors.find_map(|(at, _)| {
        let words = Vec::from_iter(text[at..].split(' ').take(20));
        let exponent = words.windows(2).find(|pair| ["10", "1e"].contains(&pair[0]))?[1];
        // A formula may be copied twice over, as `10−610−6`.
        let exponent = exponent.strip_suffix("10").filter(|it| !it.is_empty()).unwrap_or(exponent);
        format!("1e-{}", exponent.parse::<u8>().ok().filter(|it| (1..=12).contains(it))?)
            .parse()
            .ok()
    });
    let open = says(&text, PRINT_ANY).then_some(Open::AnyValid);
    Answers { order: Order::default(), tolerance, open }
}

fn shows_two_outputs(line: &str) -> bool {
    let packed = line.replace(' ', "");
    says(&spaced(line), &["output|输出"]) && ["]or[", "]或["].iter().any(|gap| packed.contains(gap))
}

/// A sentence in small letters with a space on both sides of each Latin word and number, and no
/// other space or punctuation.
fn spaced(sentence: &str) -> String {
    let mut spaced = String::from(" ");
    for c in sentence.to_lowercase().chars().chain([' ']) {
        let in_word = spaced.ends_with(|last: char| last.is_ascii_alphanumeric());
        if in_word != c.is_ascii_alphanumeric() && !spaced.ends_with(' ') {
            spaced.push(' ');
        }
        spaced.extend(c.is_alphanumeric().then_some(c));
    }
    spaced
}

fn says(sentence: &str, phrases: Phrases) -> bool {
    phrases.iter().any(|phrase| {
        let end = |rest: &str, choice: &str| match choice.is_ascii() {
            true => Some(rest.find(&format!(" {choice} "))? + 1 + choice.len()),
            false => Some(rest.find(choice)? + choice.len()),
        };
        (phrase.split('…'))
            .try_fold(sentence, |rest, part| {
                Some(&rest[part.split('|').filter_map(|choice| end(rest, choice)).min()?..])
            })
            .is_some()
    })
}

/// `within 10-3`, whose exponent was a superscript before it was copied.
fn tolerance(sentence: &str) -> Option<f64> {
    let (_, rest) = sentence.split_once(" 10 ")?;
    let exponent =
        ["1", "2", "3", "4"].iter().position(|digit| rest.split(' ').next() == Some(digit))?;
    says(sentence, &["within|error|误差|相差"]).then_some([1e-1, 1e-2, 1e-3, 1e-4][exponent])
}

#[cfg(test)]
mod tests {
    use super::super::scaffold;
    use crate::problem::Binding;
    use rstest::rstest;

    #[rstest]
    #[case("Vec<i32>", "Return the lamps that are lit, in any\u{A0}order.", "any-order")]
    #[case("Vec<i32>", "The order of the lamps does not matter.", "any-order")]
    #[case("Vec<i32>", "你可以按 任意 顺序 返回亮着的灯。", "any-order")]
    #[case("Vec<i32>", "返回亮着的灯，顺序不限。", "any-order")]
    #[case("Vec<i32>", "Return the lamps in any order.\nSo [2,1] is also accepted.", "any-order")]
    #[case("Vec<i32>", "Lamps may be lit in any order. Return them by height.", "exact")]
    #[case("Vec<i32>", "Return the lamps after you apply the switches in any order.", "exact")]
    #[case("Option<Box<ListNode>>", "Return the lamps in any order.", "exact")]
    #[case("Vec<Vec<i32>>", "Return all routes in any order.", "any-order")]
    #[case(
        "Vec<Vec<i32>>",
        "Return all subsets of lamps. Answer in any order.",
        "any-order-nested"
    )]
    #[case("Vec<Vec<i32>>", "找出灯的所有组合。可以按任意顺序返回。", "any-order-nested")]
    #[case("Vec<Vec<i32>>", "Lamps in each list may be returned in any order.", "any-order-inner")]
    #[case("Vec<Vec<i32>>", "Return all triplets [from, to, cost] in any order.", "any-order")]
    #[case(
        "Vec<Vec<i32>>",
        "Return the triplets [nums[i], nums[j], nums[k]] in any order.",
        "any-order-nested"
    )]
    #[case("Vec<i32>", "Output: [1,2] or [2,3]", "exact AnyValid")]
    #[case("String", "If several words fit, you can give any of them.", "exact AnyValid")]
    #[case("String", "Explanation: \"ba\" is also a valid answer.", "exact AnyValid")]
    #[case("String", "如果有多个单词，返回其中 任意一个。", "exact AnyValid")]
    #[case("String", "If there are multiple answers, return the shortest.", "exact")]
    #[case("i32", "Return any lamp that is lit.", "exact AnyValid")]
    #[case("i32", "Another valid answer is to light lamp 2 first.", "exact")]
    #[case("i32", "返回点亮任意一个灯的最少次数。", "exact")]
    #[case("f64", "Answers within 10-3 of the true one are right.", "exact tolerance = 1e-3")]
    #[case("Vec<f64>", "误差在 10-2 以内即可。", "exact tolerance = 1e-2")]
    #[case("f64", "Answers within 10-6 of the true one are right.", "exact")]
    fn reads_what_a_function_may_return(
        #[case] answer: &str,
        #[case] statement: &str,
        #[case] read: &str,
    ) {
        assert_eq!(inferred(&format!("S::f() -> {answer}"), statement), read);
    }

    #[rstest]
    #[case("lit() Returns the lit lamps in any order.", "any-order-inner")]
    #[case("lit() 随机返回一盏灯。", "exact Random")]
    fn reads_what_a_class_may_return(#[case] statement: &str, #[case] read: &str) {
        assert_eq!(inferred("Lamps { new(), lit() -> Vec<i32> }", statement), read);
    }

    #[rstest]
    #[case("An absolute or relative error of at most \n10 \n−6\n is fine.", Some(1e-6), false)]
    #[case("The relative error may not exceed 10−910−9. Print any such point.", Some(1e-9), true)]
    #[case("误差不超过 1e-4。", Some(1e-4), false)]
    #[case("Count the errors among 10^5 relatives. Print yes in any case.", None, false)]
    fn reads_what_a_program_may_print(
        #[case] statement: &str,
        #[case] tolerance: Option<f64>,
        #[case] is_open: bool,
    ) {
        let answers = super::of_program(statement);
        assert_eq!((answers.tolerance, answers.open.is_some()), (tolerance, is_open));
    }

    fn inferred(target: &str, statement: &str) -> String {
        let layout = Binding::read(&format!("judge!({target});")).unwrap().unwrap().layout();
        let answers = super::infer(statement, &layout);
        let open = answers.open.map(|open| format!("{open:?}"));
        let words = Vec::from_iter(scaffold::settings(answers).into_iter().chain(open)).join(" ");
        words.replace("compare = ", "").replace('"', "")
    }
}
