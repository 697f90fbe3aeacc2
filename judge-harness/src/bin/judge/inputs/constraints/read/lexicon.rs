//! The words that constraints are written in, in English and in Chinese.
//!
//! A line with any other word is not understood. That is on purpose: a word that could change the
//! meaning of a line, such as "not", must never be listed as filler.

use crate::inputs::constraints::rule::Relation;
use judge_harness::text::is_in_name;
use std::sync::LazyLock;

/// The meaning of a word or a fixed group of words. [`SPELLINGS`] has the text of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    /// A word that is ignored, such as "the".
    Filler,
    /// The start of a remark that forbids nothing, such as "may contain duplicates". The text up
    /// to the next comma is ignored.
    Remark,
    Is,
    Consists,
    /// An "and" that joins only terms.
    And,
    /// An "and" that may also join two comparisons.
    Also,
    Or,
    Compares(Relation),
    /// The start of a condition on indices, as in "for i != 0".
    For,
    Range,
    Between,
    To,
    NodeCount,
    NodeValues,
    Length,
    Sum,
    Elements,
    /// A set of characters. Each two bytes are the first and the last of a range, as in `"azAZ"`.
    Characters(&'static str),
    /// Like `Characters`, but the line may narrow the set, as in "the letters 'a' and 'b'".
    CharacterKind(&'static str),
    Among,
    Lacks,
    Multiple,
    Divides,
    /// "Even" or "odd", as the remainder of a division by two.
    Parity(i128),
    /// A word that is short for these lines of constraints, in which `_` stands for the subject.
    Means(&'static [&'static str]),
    Distinct,
    Pairwise,
    Edges,
    NoLoops,
    Ascending,
    Descending,
    Strictly,
    Rotated,
    Permutation,
    Tree,
    SearchTree,
    Connected,
    Calls,
    NonEmpty,
}

pub const LOWERCASE: Word = Word::CharacterKind("az");
pub const UPPERCASE: Word = Word::CharacterKind("AZ");
pub const LETTERS: Word = Word::CharacterKind("azAZ");

/// The first line is for a string of digits, and the second is for a list of digits.
const NO_LEADING_ZEROS: Word =
    Word::Means(&["_.length == 1 or _[0] != '0'", "_.length == 1 or _[0] != 0"]);
const NO_OUTER_SPACES: Word = Word::Means(&["_[0] != ' '", "_[_.length - 1] != ' '"]);
const SINGLE_SPACES: Word =
    Word::Means(&["_[z] != ' ' or _[z + 1] != ' '", "_[0] != ' '", "_[_.length - 1] != ' '"]);

/// The spellings of each word, separated by `|`. A spelling must start with a letter. A word may
/// have several rows. If two rows have the same spelling, the later row wins.
const SPELLINGS: &[(Word, &str)] = &[
    (
        Word::Filler,
        "the|a|an|all|each|every|both|either|of|in|on|from|that|such|only|will|always|also|any",
    ),
    (Word::Filler, "there|it|it's|given|input|guaranteed|generated|test cases|testcases|one of"),
    (
        Word::Filler,
        "represent|represents|form|forms|english|alphabet|order|sorted|by|inclusive|with",
    ),
    (Word::Filler, "array|arrays|sequence|list|lists|linked|tree|trees|binary|graph|parent array"),
    (
        Word::Filler,
        "total|made|methods|method|operations|function|before|each separately|pairs|pair",
    ),
    (
        Word::Filler,
        "tuples|points|positions|coordinates|node|nodes|for each node|sign|operator|plus",
    ),
    (
        Word::Filler,
        "operators|minus|dot|period|slash|commas|asterisks|vertical bars|equal to|string",
    ),
    (
        Word::Filler,
        "的|中|里|内|上|都|均|仅|只|全部|所有|每个|每一个|每棵|一个|一棵|一种|之一|之间|以内|在|有|一定|总是|总",
    ),
    (
        Word::Filler,
        "输入|题目|数据|测试|用例|生成|保证|确保|给定|给出|给你|表示|构成|形成|组成|分别|将|会|已|已经",
    ),
    (
        Word::Filler,
        "英文|英语|按|按照|根据|顺序|排列|排序|排好序|有序|数组|序列|列表|链表|树|二叉树|图|父数组|取值|可以|可能",
    ),
    (
        Word::Filler,
        "满足|成立|要么|总共|总计|共计|方法|函数|操作|次|之前|各|对|数对|点对|点|坐标|位置|元组|节点|结点|两个|两棵",
    ),
    (
        Word::Filler,
        "只能|被|总数|总次数|三个|每种|以下|从|闭|任意|存在|所含|这些|竖线|星号|算符|逗号|负号|一位|整除|其",
    ),
    (Word::Remark, "may not be connected|may be multiple|can be multiple|may contain leading zero"),
    (
        Word::Remark,
        "may contain duplicate|answers within|please do not use|可能不连通|可能有多|可能会有多|可能包含前导零",
    ),
    (Word::Remark, "请不要使用|与真实值误差|返回结果与标准答案误差"),
    (Word::Is, "is|are|be|equals|has|have|是|为|等于|不是|介于|能被|只有"),
    (Word::Consists, "consist|consists|consisting|contain|contains|由|包含|含|含有"),
    (Word::And, "和|与|及|以及"),
    (Word::Also, "and|且|并且|而且"),
    (Word::Or, "or|and/or|或|或者|就是|和/或"),
    (
        Word::Compares(Relation::AtMost),
        "at most|less than or equal|smaller than or equal|no more than",
    ),
    (Word::Compares(Relation::AtMost), "less than or equal to|does not exceed|will not exceed"),
    (Word::Compares(Relation::AtMost), "最多|至多|不超过|不大于|小于等于|小于或等于"),
    (Word::Compares(Relation::AtLeast), "at least|greater than or equal to|至少|大于等于|不小于"),
    (Word::For, "for|where|对于|其中"),
    (Word::For, "for all valid|for each valid|for every valid|for any valid|for all indices"),
    (
        Word::For,
        "for each index|for every index|对于所有有效|对于所有合法|对所有有效|对所有|对于所有下标",
    ),
    (Word::Range, "range|lies|范围|区间"),
    (Word::Between, "between"),
    (Word::To, "to|through|到|至"),
    (Word::NodeCount, "number of nodes|number of the nodes"),
    (
        Word::NodeCount,
        "节点数|节点数目|节点数量|节点个数|节点总数|节点的数目|节点的数量|结点数|结点数目|结点的数目|链表的长度",
    ),
    (Word::NodeValues, "value of each node|node values|values of the nodes|each node has"),
    (Word::NodeValues, "节点的值|节点值|节点的键值"),
    (Word::Length, "length|lengths|长度"),
    (Word::Sum, "sum|总和|之和|的和"),
    (
        Word::Elements,
        "value|values|element|elements|integer|integers|number|numbers|entries|strings",
    ),
    (Word::Elements, "character|characters|word|words|值|元素|整数|数|字符|字符串|单词"),
    (LOWERCASE, "lowercase|lower case|lower-case|small|小写"),
    (UPPERCASE, "uppercase|upper case|upper-case|大写"),
    (LETTERS, "letter|letters|alphabets|字母|大小写"),
    (LETTERS, "lower and upper case|upper and lower case|lower and uppercase|upper and lowercase"),
    (LETTERS, "lower or upper case|upper or lower case|lower and upper-case|upper and lower-case"),
    (Word::CharacterKind("--"), "hyphen|hyphens|dash|dashes|连字符|减号"),
    (Word::CharacterKind("__"), "underscore|underscores|下划线"),
    (Word::Filler, "set|following|numeric|latin"),
    (Word::Filler, "集合|取自|来自|字母表|加号|句点|斜杠|具有|即|用|都有|均有"),
    (Word::Is, "是个|属于|belongs to|belong to"),
    (Word::Consists, "composed of|made up of|made of|comprised of|comprises|包括"),
    (Word::Elements, "词"),
    (Word::CharacterKind("09"), "digit|digits|数字"),
    (Word::Characters("  "), "space|spaces|空格"),
    (Word::CharacterKind("()"), "parentheses|round brackets|括号|圆括号"),
    (Word::CharacterKind("[[]]"), "square brackets|方括号"),
    (Word::CharacterKind("!/:@[`{~"), "symbol|symbols|special characters|符号|特殊字符"),
    (Word::Characters(" ~"), "printable|ascii|valid ascii|有效的ascii|可打印|字符集"),
    (Word::Among, "exist in|exists in|appear in|appears in|an element of|存在于|出现在"),
    (Word::Lacks, "does not contain|do not contain|不包含|不会包含|不含"),
    (Word::Multiple, "multiple of|divisible by|倍数|能被"),
    (Word::Divides, "divides|能整除"),
    (Word::Parity(0), "even|偶数"),
    (Word::Parity(1), "odd|奇数"),
    (Word::Means(&["_ > 0"]), "positive|正"),
    (Word::Means(&["_ >= 0"]), "non-negative|非负"),
    (NO_LEADING_ZEROS, "no leading zeros|not contain leading zeros|not contain any leading zeros"),
    (
        NO_LEADING_ZEROS,
        "not have leading zeros|not have any leading zeros|don't have any leading zeros",
    ),
    (
        NO_LEADING_ZEROS,
        "does not contain leading zeros|do not contain leading zeros|not contain any leading zero",
    ),
    (NO_LEADING_ZEROS, "does not contain any leading zeros|do not contain any leading zero"),
    (NO_LEADING_ZEROS, "不包含任何前导零|不包含前导零|不含任何前导零|不含前导零|没有前导零"),
    (NO_LEADING_ZEROS, "不包含任何前导0|不含有任何前导0|不含有前导0|不含前导0|没有前导0"),
    (
        Word::Filler,
        "do|does|except for the zero itself|except the number 0 itself|除了零本身|除了数字0本身",
    ),
    (
        NO_OUTER_SPACES,
        "no leading or trailing spaces|does not contain any leading or trailing spaces",
    ),
    (
        NO_OUTER_SPACES,
        "without any leading or trailing spaces|不包含任何前导或者后缀空格|不包含任何开头或结尾空格",
    ),
    (SINGLE_SPACES, "separated by a single space|单个空格分隔|单个空格隔开|一个空格隔开"),
    (
        Word::Means(&["_[z].length == _[0].length"]),
        "same length|equal length|长度相同|长度相等|相同的长度",
    ),
    (
        Word::Distinct,
        "distinct|unique|no repeated|no duplicate|no duplicates|no multiple|or repeated",
    ),
    (
        Word::Distinct,
        "does not contain any duplicate|does not contain duplicates|not be any multiple",
    ),
    (
        Word::Distinct,
        "互不相同|各不相同|不同|唯一|独一无二|无重复|没有重复|不会重复|不存在重复|不含重复|不含有重复|不包含任何重复",
    ),
    (Word::Distinct, "没有重边|不会有重边"),
    (Word::Pairwise, "pairwise|different|两两"),
    (Word::Edges, "edge|edges|roads|connections|边|道路|连接"),
    (
        Word::NoLoops,
        "no self-loops|no self loops|no self edges|no self-edges|没有自环|不存在自环|不存在指向顶点自身的边",
    ),
    (Word::Ascending, "ascending|increasing|non-decreasing|升序|递增|非递减"),
    (Word::Descending, "descending|decreasing|non-increasing|降序|递减|非递增"),
    (Word::Strictly, "strictly|严格"),
    (
        Word::Rotated,
        "possibly rotated|rotated at some pivot|sorted and rotated between 1 and n times",
    ),
    (Word::Rotated, "预先未知的某个下标上进行了旋转|原来是一个升序排序的数组,并进行了1至n次旋转"),
    (Word::Permutation, "permutation|permutations|的排列|一个排列|整数排列"),
    (Word::Tree, "valid tree|valid trees|a tree|合法的树|有效的树|一棵树"),
    (Word::SearchTree, "binary search tree|valid binary search tree|有效的二叉搜索树|二叉搜索树"),
    (Word::Filler, "bst|combined|functions|test case|across|timestamps|每次|所使用|时间戳"),
    (Word::Connected, "connected|连通"),
    (Word::Calls, "calls|call|queries|调用|调用次数|查询"),
    (Word::NonEmpty, "called on non-empty stacks|one element in the data structure before calling"),
    (
        Word::NonEmpty,
        "one element in the stack before calling|非空栈|数据结构中至少有一个元素|堆栈中至少有一个元素",
    ),
];

static SINGLE_SPELLINGS: LazyLock<Vec<(Word, &str)>> = LazyLock::new(|| {
    let split = |&(word, row): &(Word, &'static str)| row.split('|').map(move |text| (word, text));
    SPELLINGS.iter().flat_map(split).collect()
});

/// Returns the word with the longest spelling that `text` starts with, and its length in bytes.
pub fn word_at(text: &str) -> Option<(Word, usize)> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let mut longest = None;
    for &(word, spelling) in SINGLE_SPELLINGS.iter() {
        // The first byte rules out nearly every spelling.
        if spelling.as_bytes()[0].eq_ignore_ascii_case(&text.as_bytes()[0])
            && let Some(length) = match_length(spelling, text)
            && longest.is_none_or(|(_, longest_length)| length >= longest_length)
        {
            longest = Some((word, length));
        }
    }
    longest
}

/// Returns how many bytes at the start of `text` match the spelling, ignoring case. An English
/// spelling must end where a word ends. A Chinese spelling may have spaces between its characters.
pub fn match_length(spelling: &str, text: &str) -> Option<usize> {
    let is_english = spelling.is_ascii();
    let mut rest = text;
    for wanted in spelling.chars() {
        if !is_english {
            rest = rest.trim_start();
        }
        rest = rest.strip_prefix(|character: char| character.eq_ignore_ascii_case(&wanted))?;
    }
    if is_english && rest.starts_with(is_in_name) {
        return None;
    }
    Some(text.len() - rest.len())
}
