//! Finds LeetCode's tags in a copied page. The page has them only if "Topics" was unfolded.

const HEADINGS: [&str; 5] = ["topics", "related topics", "tags", "相关标签", "标签"];
/// The starts of the headings that may follow the tags.
const NEXT_HEADINGS: [&str; 8] =
    ["companies", "hint", "similar", "discussion", "相关企业", "提示", "相似题目", "评论"];
/// How many lines under a heading may be tags.
const MAX_LINES: usize = 20;

/// Each tag's slug, which is also its English name, and its Chinese name.
#[rustfmt::skip]
const TAGS: &[(&str, &str)] = &[
    ("array", "数组"), ("backtracking", "回溯"), ("biconnected-component", "双连通分量"),
    ("binary-indexed-tree", "树状数组"), ("binary-search", "二分查找"),
    ("binary-search-tree", "二叉搜索树"), ("binary-tree", "二叉树"),
    ("bit-manipulation", "位运算"), ("bitmask", "状态压缩"), ("brainteaser", "脑筋急转弯"),
    ("breadth-first-search", "广度优先搜索"), ("bucket-sort", "桶排序"),
    ("combinatorics", "组合数学"), ("counting", "计数"), ("counting-sort", "计数排序"),
    ("data-stream", "数据流"), ("depth-first-search", "深度优先搜索"), ("design", "设计"),
    ("divide-and-conquer", "分治"), ("doubly-linked-list", "双向链表"),
    ("dynamic-programming", "动态规划"), ("enumeration", "枚举"),
    ("eulerian-circuit", "欧拉回路"), ("game-theory", "博弈"), ("geometry", "几何"),
    ("graph", "图"), ("greedy", "贪心"), ("hash-function", "哈希函数"), ("hash-table", "哈希表"),
    ("heap-priority-queue", "堆（优先队列）"), ("interactive", "交互"), ("iterator", "迭代器"),
    ("line-sweep", "扫描线"), ("linked-list", "链表"), ("math", "数学"), ("matrix", "矩阵"),
    ("memoization", "记忆化搜索"), ("merge-sort", "归并排序"),
    ("minimum-spanning-tree", "最小生成树"), ("monotonic-queue", "单调队列"),
    ("monotonic-stack", "单调栈"), ("number-theory", "数论"), ("ordered-set", "有序集合"),
    ("prefix-sum", "前缀和"), ("probability-and-statistics", "概率与统计"), ("queue", "队列"),
    ("quickselect", "快速选择"), ("radix-sort", "基数排序"), ("randomized", "随机化"),
    ("recursion", "递归"), ("rejection-sampling", "拒绝采样"), ("reservoir-sampling", "水塘抽样"),
    ("rolling-hash", "滚动哈希"), ("segment-tree", "线段树"), ("shortest-path", "最短路"),
    ("simulation", "模拟"), ("sliding-window", "滑动窗口"), ("sorting", "排序"), ("stack", "栈"),
    ("string", "字符串"), ("string-matching", "字符串匹配"),
    ("strongly-connected-component", "强连通分量"), ("suffix-array", "后缀数组"),
    ("topological-sort", "拓扑排序"), ("tree", "树"), ("trie", "字典树"),
    ("two-pointers", "双指针"), ("union-find", "并查集"),
];

/// Returns the slugs of the known tags under a heading such as `Topics`.
pub fn find(lines: &[String]) -> Vec<String> {
    let lines: Vec<String> = lines.iter().map(|line| line.to_lowercase()).collect();
    let is_in_section = |line: &&String| !NEXT_HEADINGS.iter().any(|next| line.starts_with(next));
    let mut found = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let (heading, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
        if !HEADINGS.contains(&heading) {
            continue;
        }
        let below = lines[at + 1..].iter().take(MAX_LINES).take_while(is_in_section);
        for tag in below.map(String::as_str).chain([rest]).filter_map(tags_of_line).flatten() {
            if !found.contains(&tag) {
                found.push(tag);
            }
        }
    }
    found.into_iter().map(str::to_owned).collect()
}

/// Returns `None` unless the line has only tags. A browser may copy them with nothing between them.
fn tags_of_line(line: &str) -> Option<Vec<&'static str>> {
    let line = letters(line);
    let mut rest = line.as_str();
    let mut tags = Vec::new();
    while !rest.is_empty() {
        let names = TAGS.iter().flat_map(|&(slug, chinese)| [(slug, slug), (slug, chinese)]);
        let matches =
            names.filter_map(|(slug, name)| Some((slug, rest.strip_prefix(&letters(name))?)));
        let (slug, after) = matches.min_by_key(|(_, after)| after.len())?;
        tags.push(slug);
        rest = after;
    }
    Some(tags)
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("Topics|Staff|Array|Heap (Priority Queue)|Companies|Tree", "array heap-priority-queue")]
    #[case("Topics|Binary Search TreeMath", "binary-search-tree math")]
    #[case("Tags: Two Pointers, Union-Find", "two-pointers union-find")]
    #[case(
        "相关标签|相关企业|树|相关标签|树状数组|堆（优先队列）",
        "binary-indexed-tree heap-priority-queue"
    )]
    #[case("Array|Topics|Design a tree of lamps", "")]
    fn finds(#[case] page: &str, #[case] tags: &str) {
        let lines: Vec<String> = page.split('|').map(str::to_owned).collect();
        assert_eq!(super::find(&lines).join(" "), tags);
    }
}
