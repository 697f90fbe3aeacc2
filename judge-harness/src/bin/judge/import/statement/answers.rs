//! Reads from a statement which answers are right besides the expected one.

use super::phrases::{Phrases, Sentence};
use super::sample_answers;
use crate::problem::CaseText;
use judge_harness::compare::Order;
use judge_harness::notation::{Layout, Type};

/// How an answer may differ from the expected one and still be right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AnswerRules {
    pub order: Order,
    /// The allowed error of a float. A function gets one only if it is wider than the default,
    /// because LeetCode's expected answers have just five decimals.
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    /// Set if a comparison cannot tell right from wrong, so that the problem needs a checker.
    pub needs_checker: Option<CheckerReason>,
}

impl AnswerRules {
    /// Adds what the samples of a stdin program show. Returns a note for the user on each addition.
    pub fn learn_from(&mut self, samples: &[&CaseText]) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.ignores_case && sample_answers::mix_capitals(samples) {
            self.ignores_case = true;
            notes.push(
                "set `ignore-case = true`, as the samples mix upper and lower case".to_owned(),
            );
        }
        if self.tolerance.is_none() && sample_answers::have_many_decimals(samples) {
            let tolerance = sample_answers::USUAL_TOLERANCE;
            self.tolerance = Some(tolerance);
            notes.push(format!(
                "set `tolerance = {tolerance:e}`, as a sample has many decimals; \
                 check it against the statement"
            ));
        }
        notes
    }
}

/// Why a problem needs a checker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckerReason {
    /// The statement accepts any valid answer.
    AnyValid,
    /// The answers are random.
    Random,
}

const ANY_ORDER: Phrases = &[
    "return|returns|returned|answer|output…any order|arbitrary order",
    "order…does not matter|doesn t matter|is not important|is irrelevant",
    "any permutation…accepted",
    "任意顺序|任何顺序|任意的顺序|任意次序…返回|输出|排列答案",
    "返回|答案|结果…任意顺序|任何顺序|顺序不限|顺序任意|顺序不作要求",
    "不考虑|不要求|无需考虑|不必考虑…顺序",
    "顺序…不重要|无关紧要",
];
/// Here "any order" is about the steps to take, and not about the answer.
const ORDER_OF_STEPS: Phrases = &[
    "operation|operations|perform|apply|visit|concatenating…any order",
    "any order…operation|operations",
    "顺序执行|顺序操作|顺序进行|顺序连接|顺序访问",
];
/// Here "any order" is about the elements of each inner list.
const INNER_ORDER: Phrases = &[
    "in the lists|in each list|in each row|the indices of the edges…any order",
    "列表中的|分别…任意",
];
/// The inner lists stand for sets. A triplet counts as a set only if it is made of an array's
/// elements, because a wrong guess here would accept wrong answers.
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
/// Here "any" is not about the answer. For example: "return the fewest steps to reach any exit".
const ANY_OTHER_THING: Phrases =
    &["any two|任何东西|任何内容|任何值|多少|数目", "最少|最小…次数", "任意…的最大|的最小"];
/// An example's explanation says that another answer, or another order, is right too.
const ANOTHER: Phrases = &[
    "also…accepted|acceptable|a valid answer|valid answers|a correct answer|correct answers|valid permutations|valid outputs|accepted answer",
    "another|other…accepted|valid answer|valid answers|possible answer|correct answer",
    "one possible answer",
    "也是|同样是|也被视为|也会被|也将被|都是…正确答案|有效的答案|有效答案|符合题意的答案|可接受的答案|正确的答案|满足题目要求的答案|符合题目要求的答案",
    "另一个|另一种|其他…可行的答案|可能的答案|正确答案|有效答案",
    "一个可能的答案",
];
const PRINT_ANY: Phrases = &["print any|output any|输出任意|どれを出力しても"];
/// The output may have any capitals. "In any case" alone may just mean "anyway".
const ANY_CAPITALS: Phrases = &[
    "print|output|printed|write|answer…any case|any letter case|either case|arbitrary case…upper|lower|uppercase|lowercase|capital|yes",
    "each letter|every letter|letters|each character|yes|no|the answer|your answer…in any case|in any letter case|in either case|in arbitrary case|in any register|any capitalization",
    "can|may…print|output|printed|write…in any case|in any register|in either case",
    "can|may…print|output…each letter|each character…upper or lower|lower or upper|uppercase or lowercase|lowercase or uppercase",
    "output|answer|judge|checker|yes…case insensitive|case insensitively|not case sensitive|ignores case|ignores letter case",
    "输出|答案…任意大小写|任何大小写|不区分大小写|大小写不敏感|大小写均可|大小写不限|大小写任意",
    "任意大小写|任何大小写|任意的大小写…输出",
    "可以…输出|打印…大写或小写|大写或者小写|小写或大写",
    "可以…大写或小写|大写或者小写|小写或大写…输出|打印",
    "出力|判定|ジャッジ|解答…大文字…小文字…区別しない|区別せず|区別されず|区別しません|区別されない|区別されません|問わない|問いません|どちらでも|いずれでも",
    "大文字…小文字…どちらで出力|いずれで出力",
    "вывод|вывест|вывед|ответ|букв…любом регистре|произвольном регистре",
    "регистр…ответ|вывод…не важен|не имеет значения|не учитывается",
];
const RANDOM: Phrases = &["random|randomly|randomized|随机"];

/// How many words after "relative error" are searched for a power of ten.
const WORDS_AFTER_ERROR: usize = 20;
/// The smallest tolerance that is read for a stdin program is 10 to the minus this.
const MAX_EXPONENT: u8 = 12;

/// Reads the rules for the answer of a function or a class.
pub fn of_call(statement: &str, layout: &Layout) -> AnswerRules {
    let sentences = Sentence::all_in(statement);
    let any_order =
        sentences.iter().any(|sentence| sentence.says(ANY_ORDER) && !sentence.says(ORDER_OF_STEPS));

    let answer = answer_type(layout);
    let needs_checker = match layout {
        Layout::Function(_) if accepts_any_valid(statement, &sentences, &answer, any_order) => {
            Some(CheckerReason::AnyValid)
        }
        Layout::Class(_) if any_says(&sentences, RANDOM) => Some(CheckerReason::Random),
        _ => None,
    };
    // The results of a class's calls keep their order, so only a list among them can be free.
    let is_about_inner_lists = matches!(answer, Type::Results(_))
        || (answer.list_depth() > 1 && any_says(&sentences, INNER_ORDER));
    let order = Order {
        free_outer: any_order && !is_about_inner_lists,
        free_inner: any_order && (is_about_inner_lists || any_says(&sentences, SETS)),
    };
    let has_floats = format!("{answer:?}").contains("f64");
    let tolerance = if has_floats { sentences.iter().find_map(wide_tolerance) } else { None };
    AnswerRules { order: order.within(&answer), tolerance, ignores_case: false, needs_checker }
}

/// Reads the rules for the output of a stdin program.
pub fn of_program(statement: &str) -> AnswerRules {
    // A browser breaks the sentences at each formula, so the whole statement is searched as one.
    let whole = Sentence::new(statement);
    let text = whole.text();
    let tolerance = ["relative error", "absolute error", "误差", "誤差"]
        .into_iter()
        .flat_map(|words| text.match_indices(words))
        .find_map(|(start, _)| first_power_of_ten(&text[start..]));
    let needs_checker = whole.says(PRINT_ANY).then_some(CheckerReason::AnyValid);
    // The phrases about capitals have common words, so each must be within one sentence.
    let sentences = Sentence::all_in(&statement.replace("\n\n", ". ").replace('\n', " "));
    let ignores_case = any_says(&sentences, ANY_CAPITALS);
    AnswerRules { order: Order::default(), tolerance, ignores_case, needs_checker }
}

fn any_says(sentences: &[Sentence], phrases: Phrases) -> bool {
    sentences.iter().any(|sentence| sentence.says(phrases))
}

fn answer_type(layout: &Layout) -> Type {
    match layout {
        Layout::Function(function) => function.answer.clone(),
        Layout::Class(methods) => {
            Type::Results(methods.iter().map(|method| method.answer.clone()).collect())
        }
        Layout::Unknown => Type::Any,
    }
}

/// Returns whether a function may have several right answers that differ in more than their order.
fn accepts_any_valid(
    statement: &str,
    sentences: &[Sentence],
    answer: &Type,
    any_order: bool,
) -> bool {
    let says_of_the_answer = |phrases| {
        sentences.iter().any(|sentence| {
            sentence.says(phrases) && !sentence.says(ANY_OTHER_THING) && !sentence.says(ANY_ORDER)
        })
    };
    match *answer {
        Type::Scalar("bool" | "f64" | "()") | Type::Sentence => false,
        // Where the answer is a number, "another answer" means another way to reach that number.
        Type::Scalar(name) if name != "String" => says_of_the_answer(RETURN_ANY),
        _ => {
            let shows_another =
                any_says(sentences, ANOTHER) || statement.lines().any(shows_two_outputs);
            let may_be_another_order = any_order && answer.list_depth() > 0;
            says_of_the_answer(RETURN_ANY)
                || says_of_the_answer(ANY_IS_RIGHT)
                || (shows_another && !may_be_another_order)
        }
    }
}

/// Returns whether the line is like `Output: [1,2] or [2,3]`.
fn shows_two_outputs(line: &str) -> bool {
    let packed = line.replace(' ', "");
    let has_two_lists = packed.contains("]or[") || packed.contains("]或[");
    has_two_lists && Sentence::new(line).says(&["output|输出"])
}

/// Reads the `10-6` or `1e-6` near the start of a [`Sentence`]'s text, where the `-` is a space.
fn first_power_of_ten(text: &str) -> Option<f64> {
    let words: Vec<&str> = text.split(' ').take(WORDS_AFTER_ERROR).collect();
    let digits = words.windows(2).find_map(|pair| match *pair {
        ["10" | "1e", digits] => Some(digits),
        _ => None,
    })?;
    // A browser may copy a formula twice, as `10−610−6`.
    let digits = match digits.strip_suffix("10") {
        Some(first_copy) if !first_copy.is_empty() => first_copy,
        _ => digits,
    };
    let exponent: u8 = digits.parse().ok()?;
    if !(1..=MAX_EXPONENT).contains(&exponent) {
        return None;
    }
    format!("1e-{exponent}").parse().ok()
}

/// Reads `within 10-3`, whose exponent was a superscript before it was copied. Returns `None` for
/// a tolerance that is no wider than the default.
fn wide_tolerance(sentence: &Sentence) -> Option<f64> {
    let (_, after_ten) = sentence.text().split_once(" 10 ")?;
    let tolerance = match after_ten.split(' ').next()? {
        "1" => 1e-1,
        "2" => 1e-2,
        "3" => 1e-3,
        "4" => 1e-4,
        _ => return None,
    };
    sentence.says(&["within|error|误差|相差"]).then_some(tolerance)
}

#[cfg(test)]
mod tests {
    use crate::import::new_problem::scaffold;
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
        #[case] needs_checker: bool,
    ) {
        let answers = super::of_program(statement);
        assert_eq!(
            (answers.tolerance, answers.needs_checker.is_some()),
            (tolerance, needs_checker)
        );
    }

    #[rstest]
    #[case("Print YES or NO. Any case is fine: you may print\neach letter in any case.", true)]
    #[case("The answer is accepted in any case (upper or lower).", true)]
    #[case("Print Yes or No (case-insensitive).", true)]
    #[case("The judge is not case-sensitive.", true)]
    #[case("答案不区分大小写。", true)]
    #[case("你可以以任意大小写输出答案。", true)]
    #[case("判定では大文字と小文字を区別しません。", true)]
    #[case("判定は大文字・小文字を区別せず行います。", true)]
    #[case("可以用大写或小写输出每个字母。", true)]
    #[case("Ответ можно вывести в любом регистре.", true)]
    #[case("In any case, print the number of lamps.", false)]
    #[case("Print the lamps. In any case there is one. Names are in lower case.", false)]
    #[case("Names are case-insensitive. Print the first one.", false)]
    #[case("The output is case-sensitive.", false)]
    #[case("输出区分大小写。", false)]
    #[case("判定では大文字と小文字を区別します。", false)]
    fn reads_whether_capitals_matter(#[case] statement: &str, #[case] ignores_case: bool) {
        assert_eq!(super::of_program(statement).ignores_case, ignores_case);
    }

    fn inferred(target: &str, statement: &str) -> String {
        let layout = Binding::read(&format!("judge!({target});")).unwrap().unwrap().layout();
        let answers = super::of_call(statement, &layout);
        let mut words = scaffold::settings(answers);
        if let Some(reason) = answers.needs_checker {
            words.push(format!("{reason:?}"));
        }
        words.join(" ").replace("compare = ", "").replace('"', "")
    }
}
