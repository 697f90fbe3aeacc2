//! The wordings that are rewritten as rules. `template.rs` explains the notation.

pub struct Wording {
    pub templates: &'static [&'static str],
    /// What the wording may mean. The first that the examples agree with is used.
    pub readings: &'static [&'static str],
}

const fn means(templates: &'static [&'static str], readings: &'static [&'static str]) -> Wording {
    Wording { templates, readings }
}

pub const SPACED_WORDS: &str = "$s matches [^ ]+( [^ ]+)*";

pub const WORDINGS: &[Wording] = &[
    // Words.
    means(
        &[
            "(words|tokens) (in $s|of $s|) are separated by (single|exactly one|one) (space|spaces)",
            "$s (consists|consist) of (one or more|) words (that are|) separated by single (space|spaces) (without any leading or trailing spaces|with no leading or trailing spaces|)",
            "$s (单词|字与字) (之间|) (由|用|以|被) (单个|一个) 空格 (分隔|隔开|分开)",
            "$s 由 (若干|) (用|由|) 单个空格 (分隔|隔开) 单词组成 (且不含任何前导和尾随空格|且不含有任何前导或后缀空格|)",
        ],
        &[SPACED_WORDS],
    ),
    means(
        &[
            "there (is|are) at least (one|1) (word|token) (in $s|)",
            "$s (contains|has) at least (one|1) (word|token)",
            "($s|句子) 至少 (存在|有|包含) (一个|1 个) (单词|词|token)",
        ],
        &["$s matches .*[^ ].*"],
    ),
    means(
        &["each word consists of $w (and is non-empty|)", "每个单词由 $w 组成 (且是非空|)"],
        &["$p consists of spaces and $w"],
    ),
    means(
        &[
            "$s begins with capital letter and then contains lowercase letters and single space between words",
            "$s 以大写字母开头然后包含若干小写字母以及单词间单个空格",
        ],
        &["$s matches [A-Z][a-z]*( [a-z]+)*"],
    ),
    // Times and dates.
    means(
        &[
            "($s|dates|times) (is|are|follows|has) (provided|represented|) (valid time|valid date|) (in|of|) (format|form) (of|) $f",
            "($s|dates|times) (is|are|follows|has) (provided|represented|) (valid time|valid date|) (in|) $f format",
            "($s|日期|时间) 格式 (为|是) $f",
            "($s|日期|时间) (遵循|符合|采用|按|以) $f 格式 (给出|表示|)",
        ],
        &["$s matches $f"],
    ),
    means(
        &["$s (is|are) in 24-hour (time|) format", "$s 采用 24 小时制 (表示时间|)"],
        &[r"$s matches ([01]\d|2[0-3]):[0-5]\d", r"$s matches ([01]\d|2[0-3])[0-5]\d"],
    ),
    // Numbers.
    means(
        &[
            "$s (is|are|represents|represent) (integer|integers|) in (inclusive|) range [$a, $b]",
            "$s 取值范围 (是|为) [$a, $b]",
            "$s (是|表示) (范围|) [$a, $b] (范围|) 内整数",
            "$a <= (int|) $s <= $b",
        ],
        &["$s matches <$a..$b>"],
    ),
    means(
        &["$a <= (int|) $t <= (int|) $u <= $b"],
        &["$t, $u matches <$a..$b>; int($t) <= int($u)"],
    ),
    means(
        &["$a <= (int|) $t <= (int|) $u < $b"],
        &["$t, $u matches <$a..$b-1>; int($t) <= int($u)"],
    ),
    means(
        &[
            "value represented by $t is less than or equal to value represented by $u",
            "$t 表示值小于 (或|) 等于 $u 表示值",
        ],
        &["int($t) <= int($u)"],
    ),
    means(
        &[
            "$s (does|do) not (contain|have) (any|) leading zeros and (represents|represent) positive (integer|integers)",
            "$s 不含 (任何|) 前导零 (并|且) 表示正整数",
        ],
        &["$s matches [1-9][0-9]*"],
    ),
    means(
        &["$s (represents|represent|is|are) positive (integer|integers)", "$s (表示|是) 正整数"],
        &["$s matches 0*[1-9][0-9]*"],
    ),
    means(
        &["$s (is|represents) valid (representation of|) integer", "$s (代表|表示|是) 有效整数"],
        &["$s matches 0|-?[1-9][0-9]*"],
    ),
    means(
        &[
            "each string does not contain (any|) leading zeros except for zero itself",
            "字符串如果不是 \"0\" 就不含前导零",
        ],
        &["$s has no leading zeros"],
    ),
    means(
        &[
            "$s (consists|consist) of integers in range [$a, $b] and $c separated by commas (','|)",
            "$s 由以逗号 (\",\"|','|) 分隔 [$a, $b] 范围内整数和 $c 组成",
        ],
        &["$s matches (<$a..$b>|$c)(,(<$a..$b>|$c))*"],
    ),
    means(
        &["$s (is|are) valid version (number|numbers)", "$s 是有效版本号"],
        &[r"$s matches [0-9]+(\.[0-9]+)*"],
    ),
    means(
        &["revisions in $s can be stored in 32-bit integer", "$s 修订号可以存储在 32 位整数"],
        &[r"$s matches 0*<0..2^31-1>(\.0*<0..2^31-1>)*"],
    ),
    means(
        &[
            "$s is valid roman numeral (in range [1, 3999]|)",
            "$s 是有效罗马数字 (且表示整数在范围 [1, 3999] 内|)",
        ],
        &["$s matches M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"],
    ),
    means(
        &[
            "digits (in|of) $s are in range [$a, $b]",
            "$s (每一位|每位|) 数字在 (闭区间|范围|) [$a, $b] (内|)",
        ],
        &["$s matches [$a-$b]+", "$s matches -?[$a-$b]+"],
    ),
    means(
        &[
            "(in case of negative $s|if $s is negative) it (will begin|begins|starts) with '-'",
            "(当|如果) $s (表示|是) 负数 (时|) (将会|) 以 '-' (开始|开头)",
        ],
        &["$s matches -?[0-9]+"],
    ),
    // Addresses.
    means(
        &["$s is valid IPv4 address", "$s 是有效 IPv4 地址"],
        &[r"$s matches <0..255>(\.<0..255>){3}"],
    ),
    means(
        &["$s is valid email (address|)", "$s 是有效 (邮箱|电子邮件) (地址|)"],
        &[r"$s matches [a-z][a-z0-9]*@[a-z]+\.[a-z]+", r"$s matches \w+([.+]\w+)*@\w+(\.\w+)+"],
    ),
    means(
        &["$s is valid absolute (Unix|) path", "$s 是有效 (Unix 风格|) 绝对路径"],
        &["$s matches /.*"],
    ),
    means(
        &["$s (starts|begins) with '/'", "$s 以 '/' (起始|开头|开始)"],
        &["$s matches (/[^/]+)+"],
    ),
    // Single characters.
    means(
        &["$s (starts|start|begins|begin) with $c", "$s 以 $c (起始|开头|开始)"],
        &["$s matches $c.*"],
    ),
    means(
        &["$s (ends|end) with $c (suffix|)", "$s 以 $c (后缀|) (结尾|结束)"],
        &["$s matches .*$c"],
    ),
    means(
        &[
            "$s (contains|has) exactly $n $c",
            "there (is|are) exactly $n $c in $s",
            "$s (恰好包含|恰好有|包含恰好|包含有且仅有|有且仅有) $n 个 $c",
        ],
        &["$s matches [^$c]*($c[^$c]*){$n}"],
    ),
    means(
        &[
            "$s (contains|consists of) $w and exactly $n $c",
            "$s (包含|由) $w (和|以及|并且|且) (恰好|) (包含|) $n 个 $c (组成|)",
        ],
        &["$s consists of $q and $w; $s matches [^$c]*($c[^$c]*){$n}"],
    ),
    means(
        &[
            "$s (contains|has) at least (one|1) $c",
            "there is at least (one|1) $c in $s",
            "$s (至少包含|至少有|包含至少) (一|1) 个 $c",
        ],
        &["$s matches .*$c.*"],
    ),
    means(
        &["$s (contains|has) even number of (vertical bars|) $c", "$s 包含偶数个 (竖线|) $c"],
        &["$s matches [^$c]*($c[^$c]*$c[^$c]*)*"],
    ),
    means(
        &["there (is|are) at most $n parentheses in $s", "$s (至多|最多) (含|包含|有) $n 个括号"],
        &["$s matches [^()]*([()][^()]*){0,$n}"],
    ),
    means(
        &[
            "no letter (occurs|appears) more than once in (any string of|) $s",
            "(在|) $s (任一|) 每个字母 (最多|至多) 出现一次",
        ],
        &["The characters of $s are distinct"],
    ),
    // Palindromes, brackets and expressions.
    means(
        &["$s (is|are) (palindromic|palindromes|palindrome)", "$s 是回文 (串|)"],
        &["$s is a palindrome"],
    ),
    means(
        &[
            "$s can be (converted|rearranged) (to|into|to form) palindrome (using finite number of moves|)",
            "$s 可以 (通过有限次操作得到|重新排列成|重排为) 回文 (串|)",
        ],
        &["$s can be rearranged into a palindrome"],
    ),
    means(
        &[
            "$s is (valid|balanced|regular) (parentheses|bracket) (expression|sequence|)",
            "$s is VPS",
            "(parentheses|brackets) (in $s|of $s|) are (balanced|well-formed)",
            "$s 是 (有效|合法|平衡) 括号 (序列|表达式|)",
        ],
        &["$s has balanced brackets"],
    ),
    means(
        &[
            "(open|opening) (bracket|parenthesis) $c in $s (will have|has) (corresponding|matching) (close|closing) (bracket|parenthesis) ')'",
            "$s (每一个|) 左 (圆|) 括号 $c 有对应右 (圆|) 括号 ')'",
        ],
        &["$s has balanced brackets"],
    ),
    means(
        &[
            "there (will not be any|are no) nested (bracket pairs|brackets|parentheses) in $s",
            "$s (不会有|没有|不含) 嵌套括号 (对|)",
        ],
        &[r"$s matches [^()]*(\([^()]*\)[^()]*)*"],
    ),
    means(
        &[
            "(key|text) in bracket pair of $s is non-empty",
            "$s 每对括号内 (键|内容) (不会|不) 为空",
        ],
        &[r"$s matches ([^(]|\(+[^()])*"],
    ),
    means(
        &[
            "$s (is|represents) valid (math|arithmetic|) expression",
            "given expression is valid",
            "$s (表示|是) (有效|合法) 表达式",
            "(你可以假设|) 表达式 (是|) (有效|合法)",
        ],
        &["$s is a valid expression"],
    ),
    means(
        &[
            "$s consists of integers and operators $w separated by some number of spaces",
            "$s 由整数和算符 $w 组成中间由一些空格隔开",
        ],
        &["$s consists of digits, spaces, $w; $s is a valid expression"],
    ),
    means(
        &[
            "(integers|integer values|integer operands) in expression are (non-negative integers|) in (inclusive|) range [0, $b]",
            "表达式 (整数|整数值|整数运算数字) (是非负整数且|) 在 (范围|闭区间) [0, $b] (内|以内|)",
        ],
        &[r"$s is a valid expression; $s matches (\D|<0..$b>\D)*<0..$b>?"],
    ),
    means(
        &[
            "integer values in expression do not have leading '-' or '+' denoting sign",
            "表达式整数没有前导 '-' 或 '+' 表示符号",
        ],
        &[r"$s is a valid expression; $s matches [^-+].*"],
    ),
    // Two strings or lists.
    means(
        &[
            "$x and $y are (anagrams|permutations) of (each other|one another)",
            "$x and $y are anagrams",
            "$y is (anagram|rearrangement) of $x",
            "$x (和|与) $y (互为|是彼此) (字母异位词|排列)",
            "$y 是 $x (字母异位词|排列)",
        ],
        &["$y is an anagram of $x"],
    ),
    means(
        &[
            "(words in|in|) $x (have same length and|) are anagrams of each other",
            "$x (单词|) (具有相同长度且|) (是彼此|互为) 字母异位词",
        ],
        &["$x[i] is an anagram of $x[0]"],
    ),
    means(
        &[
            "$x and $y (have|are of) (same|equal) (length|lengths|size)",
            "$x (和|与) $y (长度相同|长度相等|等长|具有相同长度)",
        ],
        &["$x.length == $y.length"],
    ),
    means(&["$t.length are (equal|same)", "$t.length (相同|相等)"], &["$t has the same length"]),
    // Plain comparisons.
    means(
        &[
            "$x (occurs|appears) at least once in $y",
            "$x (is|equals) (to|) (element|one of elements) of $y",
            "$x 在 $y (至少出现一次|出现至少一次)",
            "$x (等于|是) $y 元素",
        ],
        &["$x exists in $y"],
    ),
    means(
        &[
            "$x is value of (one of nodes|node) in tree",
            "(目标结点|目标节点|) $x 是树上 (结点|节点)",
            "树必定存在值为 $x 节点",
        ],
        &["$x exists in root"],
    ),
    means(&["values in tree are (unique|distinct)", "树值互不相同"], &["All Node.val are unique"]),
    means(
        &["$x = $a if and only if $y = $b", "$x = $a 当且仅当 $y = $b"],
        &["$x == $a and $y == $b or $x != $a and $y != $b"],
    ),
    means(
        &[
            "no two (adjacent|consecutive) (elements|values|) (in|of) $x are (equal|same)",
            "$x (任意|) (两个|) 相邻 (元素|) (不相等|不相同|不同)",
        ],
        &["$x[i] != $x[i + 1]"],
    ),
    means(
        &[
            "(linked|) list (will contain|contains|has) between $a and $b nodes",
            "(给你|) 链表 (可能|) 有 $a 到 $b 个节点",
            "链表包含节点数目在 $a 到 $b 之间",
        ],
        &["The number of nodes in the list is in the range [$a, $b]"],
    ),
    means(
        &[
            "(binary|) tree (will contain|will have|contains|has) between $a and $b nodes",
            "(每棵|) (二叉|) 树 (可能|) 有 $a 到 $b 个节点",
            "(每棵|) (二叉|) 树最多有 $b 个节点且至少有 $a 个节点",
            "(二叉|) 树包含节点数目在 $a 到 $b 之间",
        ],
        &["The number of nodes in the tree is in the range [$a, $b]"],
    ),
    means(
        &["(对于链表节点节点值:|二叉树和链表节点值满足) $a <= node.val <= $b"],
        &["$a <= Node.val <= $b"],
    ),
];
