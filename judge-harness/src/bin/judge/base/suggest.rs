//! What a mistyped name may have meant.

/// "did you mean `x`?" for the nearest of `names`, or `otherwise` if none is near.
pub fn remedy<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
    otherwise: &str,
) -> String {
    let typed: Vec<char> = typed.trim_start_matches('-').to_lowercase().chars().collect();
    let nearest = (names.into_iter())
        .map(|name| (slips(&typed, name), name.chars().count().abs_diff(typed.len()), name))
        .min()
        .filter(|&(slips, ..)| !typed.is_empty() && slips <= (typed.len() + 1) / 3);
    nearest.map_or(otherwise.to_owned(), |(.., name)| format!("did you mean `{name}`?"))
}

/// The fewest insertions, deletions, changes and swaps that make `typed` a part of `name`.
fn slips(typed: &[char], name: &str) -> usize {
    let name: Vec<char> = name.to_lowercase().chars().collect();
    let mut rows = vec![vec![0; name.len() + 1]];
    for (i, &letter) in typed.iter().enumerate() {
        let mut row = vec![i + 1];
        for (j, &wanted) in name.iter().enumerate() {
            let mut best =
                (rows[i][j] + usize::from(letter != wanted)).min(row[j].min(rows[i][j + 1]) + 1);
            if i > 0 && j > 0 && (typed[i - 1], letter) == (wanted, name[j - 1]) {
                best = best.min(rows[i - 1][j - 1] + 1);
            }
            row.push(best);
        }
        rows.push(row);
    }
    rows[typed.len()].iter().copied().min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("tset", "did you mean `test`?")]
    #[case("LSIT", "did you mean `list`?")]
    #[case("slidng", "did you mean `0773-sliding-puzzle`?")]
    #[case("submit", "no idea")]
    #[case("", "no idea")]
    fn suggests_only_what_is_near(#[case] typed: &str, #[case] remedy: &str) {
        assert_eq!(
            super::remedy(typed, ["test", "list", "0773-sliding-puzzle"], "no idea"),
            remedy
        );
    }
}
