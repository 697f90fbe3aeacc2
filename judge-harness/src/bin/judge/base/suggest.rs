//! Suggests the name that a mistyped name may have meant.

/// Returns "did you mean `x`?" for the nearest of `names`, or `otherwise` if no name is near.
pub fn remedy<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
    otherwise: &str,
) -> String {
    let typed: Vec<char> = typed.trim_start_matches('-').to_lowercase().chars().collect();
    // Of equally near names, the one of the most similar length wins.
    let nearest = names.into_iter().min_by_key(|&name| {
        let length_difference = name.chars().count().abs_diff(typed.len());
        (typo_count(&typed, name), length_difference, name)
    });
    let allowed_typos = (typed.len() + 1) / 3;
    match nearest {
        Some(name) if !typed.is_empty() && typo_count(&typed, name) <= allowed_typos => {
            format!("did you mean `{name}`?")
        }
        _ => otherwise.to_owned(),
    }
}

/// Returns the edit distance from `typed` to the nearest substring of `name`. An edit inserts,
/// deletes or replaces a letter, or swaps two neighbours.
fn typo_count(typed: &[char], name: &str) -> usize {
    let name: Vec<char> = name.to_lowercase().chars().collect();
    // `rows[i][j]` is the distance from `typed[..i]` to the nearest suffix of `name[..j]`.
    let mut rows = vec![vec![0; name.len() + 1]];
    for (i, &letter) in typed.iter().enumerate() {
        let mut row = vec![i + 1];
        for (j, &wanted) in name.iter().enumerate() {
            let by_replacing = rows[i][j] + usize::from(letter != wanted);
            let by_inserting = row[j] + 1;
            let by_deleting = rows[i][j + 1] + 1;
            let mut best = by_replacing.min(by_inserting).min(by_deleting);
            let is_swap = i > 0 && j > 0 && typed[i - 1] == wanted && letter == name[j - 1];
            if is_swap {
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
