//! Checks the forms that are about order: mountains, sorted grids and intervals that lie apart.

pub(super) fn is_mountain(numbers: &[i128]) -> bool {
    let rises = numbers.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    let falls = numbers.windows(2).rev().take_while(|pair| pair[0] > pair[1]).count();
    rises > 0 && falls > 0 && rises + falls + 1 == numbers.len()
}

pub(super) fn has_sorted_columns(rows: &[Vec<i128>], descending: bool) -> bool {
    let is_in_order =
        |(above, below): (&i128, &i128)| if descending { above >= below } else { above <= below };
    rows.windows(2).all(|pair| pair[0].iter().zip(&pair[1]).all(is_in_order))
}

pub(super) fn has_sorted_cells(rows: &[Vec<i128>]) -> bool {
    rows.iter().all(|row| row.is_sorted())
        && rows.windows(2).all(|pair| pair[0].last() < pair[1].first())
}

pub(super) fn are_disjoint(mut intervals: Vec<Vec<i128>>, gap: i128) -> bool {
    intervals.sort_unstable();
    intervals.iter().all(|row| matches!(row[..], [start, end, ..] if start <= end))
        && intervals.windows(2).all(|pair| pair[0][1] + gap <= pair[1][0])
}
