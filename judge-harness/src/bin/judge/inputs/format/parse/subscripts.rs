//! Restores the subscripts that are lost when a statement is copied as `a1 a2 ... an`.

use super::drawing::{DrawnLine, Piece};

/// A name is a list if the format has it with `1` or `0` at its end, then dots, and then the name
/// with another name at its end.
pub fn restore(lines: &mut [DrawnLine]) {
    let mut pieces: Vec<&mut Piece> = lines.iter_mut().flat_map(|line| &mut line.pieces).collect();
    let plain_name = |piece: &Piece| match piece {
        Piece::Term(term) if term.subscripts.is_empty() => Some(term.name.clone()),
        _ => None,
    };
    let names: Vec<Option<String>> = pieces.iter().map(|piece| plain_name(piece)).collect();
    for (first, name) in names.iter().enumerate() {
        let Some(stem) = name.as_ref().and_then(|name| name.strip_suffix(['0', '1'])) else {
            continue;
        };
        let ending = |index: usize| names[index].as_ref()?.strip_prefix(stem);
        let is_count = |end: &str| names[..first].iter().flatten().any(|known| known == end);
        let dots = (first..pieces.len()).find(|&index| *pieces[index] == Piece::Dots);
        let after_dots = dots.unwrap_or(pieces.len())..pieces.len();
        let Some(last) = after_dots.into_iter().find(|&index| ending(index).is_some_and(is_count))
        else {
            continue;
        };
        for (index, piece) in pieces.iter_mut().enumerate().take(last + 1).skip(first) {
            if let Piece::Term(term) = piece
                && let Some(end) = ending(index)
                && (index == last || end.parse::<u8>().is_ok())
            {
                term.name = stem.to_owned();
                term.subscripts = vec![end.to_owned()];
            }
        }
    }
}
