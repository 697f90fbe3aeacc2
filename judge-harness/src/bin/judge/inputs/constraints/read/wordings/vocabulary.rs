//! The words that the templates share, in English and in Chinese.

/// Words that a template need not mention. None of them may change what a line means.
#[rustfmt::skip]
pub const FILLER: &[&str] = &[
    ",", ":", "(", ")", "the", "a", "an", "all", "each", "every", "any", "both", "there", "is",
    "are", "be", "will", "must", "always", "also", "of", "in", "on", "to", "for", "that", "which",
    "it", "it's", "its", "given", "input", "inputs", "original", "valid", "note", "guaranteed",
    "generated", "such", "so", "test cases", "testcases", "tests", "test data", "you may assume",
    "you can assume",
    "的", "中", "里", "内", "上", "在", "都", "均", "是", "为", "有", "会", "将", "一定", "必定", "肯定",
    "总是", "总", "所有", "每个", "每一个", "每棵", "每", "各", "一个", "一棵", "个", "题目", "数据", "测试",
    "用例", "输入", "生成", "保证", "确保", "给定", "给出", "给你", "满足", "你可以假设", "可以假设", "可以保证",
    "注意", "对于", "该", "原始", "本题", "有效", "任意",
];

/// The templates that `<name>` stands for.
pub const PHRASES: &[(&str, &str)] = &[
    (
        "item",
        "element|elements|value|values|integer|integers|number|numbers|entry|entries|cell|cells\
         |node|nodes|character|characters|letter|letters|digit|digits\
         |元素|整数|数字|数|值|单元格|格子|节点|结点|字符|字母",
    ),
    ("spot", "<item>|index|indices|position|positions|square|squares|下标|位置"),
    (
        "has",
        "has|have|having|contain|contains|containing|consist|consists|include|includes|exist\
         |exists|with|包含|含有|含|存在|具有|由",
    ),
    (
        "appear",
        "appear|appears|appearing|occur|occurs|repeated|listed|present|exist|exists\
         |重复出现|出现过|出现了|出现|重复|存在",
    ),
    ("exactly", "exactly|precisely|only|just|恰好|恰|正好|只能|只|仅"),
    ("no", "no|not|does not|do not|不会|不|没有"),
    ("distinct", "distinct|unique|different|互不相同|各不相同|互不不同|不相同|不同|唯一|独一无二"),
    ("same", "same|equal|identical|相同|相等|一样|一模一样|同一个"),
    ("order", "[sorted|按|以] [in] {order} [order|顺序] [sorted|array|排列|排序]"),
    ("binary-tree", "[binary] tree|二叉树|树"),
    ("except", "except|but|除了|除"),
    ("depth", "[maximum|最大] (depth|height|深度|高度)"),
    (
        "range",
        "[inclusive] [range|范围|介于] [\"[\"] {least} [and|到|至|和] {most} (\"]\"|之间|个) [范围]\
         |between {least} and {most}",
    ),
    ("traversal", "(preorder|inorder|postorder) traversal|(前序|先序|中序|后序) 遍历 [序列]"),
    (
        "content",
        "empty|vacant|free|occupied|water|land|obstacle|obstacles|wall|person|空|水域|陆地|障碍物|人",
    ),
    ("site", "cell|cells|seat|seats|square|squares|格子|单元格|座位"),
];

/// The words of `{bound}`, by the sign that they mean. A sign means itself too.
pub const BOUNDS: &[(&str, &str)] = &[
    ("<=", "at most|no more than|not exceed|does not exceed|doesn't exceed|never exceeds|up to"),
    ("<=", "less than or equal to|最多只|最多|至多|不超过|不会超过|不大于|小于等于|小于或等于"),
    (">=", "at least|no less than|greater than or equal to|至少|最少|不少于|不小于|大于等于"),
    ("==", "exactly|precisely|only|one and only|恰好|正好|只能|只|仅|有且仅有|有且只有"),
    ("<", "less than|fewer than|少于|小于"),
    (">", "more than|greater than|多于|大于|超过"),
];

pub const SIGNS: [&str; 7] = ["<=", ">=", "==", "!=", "<", ">", "="];

pub const NUMBERS: &[(&str, &str)] = &[
    ("1", "one|once|a single|一"),
    ("2", "two|twice|两|二"),
    ("3", "three|thrice|三"),
    ("4", "four|四"),
    ("5", "five|五"),
];

/// The words of `{quality}`, by the test that a number with that quality passes.
pub const QUALITIES: &[(&str, &str)] = &[
    ("> 0", "positive|正"),
    ("< 0", "negative|负"),
    (">= 0", "non-negative|非负"),
    ("!= 0", "non-zero|nonzero|非零"),
    ("% 2 == 0", "even|偶"),
    ("% 2 == 1", "odd|奇"),
];

pub const ORDERS: &[(&str, &str)] = &[
    ("ascending", "ascending|non-decreasing|升序|非递减"),
    ("descending", "descending|non-increasing|降序|非递增"),
    ("strictly increasing", "strictly increasing|increasing|严格递增|递增"),
    ("strictly decreasing", "strictly decreasing|decreasing|严格递减|递减"),
];
