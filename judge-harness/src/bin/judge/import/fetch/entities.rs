//! Decodes HTML's character references, such as `&lt;` and `&#39;`.

/// No reference that is decoded has more bytes between its `&` and its `;`.
const MAX_LENGTH: usize = 10;

/// The names that a statement may use. Any other name stays as it is written.
#[rustfmt::skip]
const NAMED: &[(&str, char)] = &[
    ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", '\u{A0}'),
    ("ensp", '\u{2002}'), ("emsp", '\u{2003}'), ("thinsp", '\u{2009}'), ("le", '≤'), ("ge", '≥'),
    ("ne", '≠'), ("lsquo", '‘'), ("rsquo", '’'), ("ldquo", '“'), ("rdquo", '”'), ("laquo", '«'),
    ("raquo", '»'), ("ndash", '–'), ("mdash", '—'), ("hellip", '…'), ("middot", '·'), ("bull", '•'),
    ("sdot", '⋅'), ("times", '×'), ("divide", '÷'), ("minus", '−'), ("plusmn", '±'),
    ("lowast", '∗'), ("frasl", '⁄'), ("deg", '°'), ("prime", '′'), ("sup1", '¹'), ("sup2", '²'),
    ("sup3", '³'), ("frac12", '½'), ("frac14", '¼'), ("frac34", '¾'), ("larr", '←'), ("rarr", '→'),
    ("uarr", '↑'), ("darr", '↓'), ("harr", '↔'), ("lArr", '⇐'), ("rArr", '⇒'), ("hArr", '⇔'),
    ("lfloor", '⌊'), ("rfloor", '⌋'), ("lceil", '⌈'), ("rceil", '⌉'), ("lang", '⟨'), ("rang", '⟩'),
    ("oplus", '⊕'), ("otimes", '⊗'), ("and", '∧'), ("or", '∨'), ("not", '¬'), ("cap", '∩'),
    ("cup", '∪'), ("sub", '⊂'), ("sube", '⊆'), ("isin", '∈'), ("notin", '∉'), ("empty", '∅'),
    ("forall", '∀'), ("exist", '∃'), ("sum", '∑'), ("prod", '∏'), ("radic", '√'), ("infin", '∞'),
    ("asymp", '≈'), ("equiv", '≡'), ("alpha", 'α'), ("beta", 'β'), ("gamma", 'γ'), ("delta", 'δ'),
    ("epsilon", 'ε'), ("theta", 'θ'), ("lambda", 'λ'), ("mu", 'μ'), ("pi", 'π'), ("sigma", 'σ'),
    ("phi", 'φ'), ("omega", 'ω'), ("Delta", 'Δ'), ("Theta", 'Θ'), ("Sigma", 'Σ'), ("Omega", 'Ω'),
    ("eacute", 'é'), ("copy", '©'), ("reg", '®'), ("trade", '™'), ("cent", '¢'), ("pound", '£'),
    ("euro", '€'), ("yen", '¥'), ("sect", '§'), ("spades", '♠'), ("clubs", '♣'), ("hearts", '♥'),
    ("diams", '♦'), ("zwnj", '\u{200C}'), ("zwj", '\u{200D}'), ("lrm", '\u{200E}'),
    ("rlm", '\u{200F}'),
];

pub fn decoded(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut done = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((name, rest)) = piece.split_once(';')
            && name.len() <= MAX_LENGTH
            && let Some(character) = character(name)
        {
            done.push(character);
            done += rest;
        } else {
            done.push('&');
            done += piece;
        }
    }
    done
}

fn character(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return NAMED.iter().find(|(known, _)| *known == name).map(|&(_, character)| character);
    };
    let code = match number.strip_prefix(['x', 'X']) {
        Some(hex) => u32::from_str_radix(hex, 16),
        None => number.parse(),
    };
    char::from_u32(code.ok()?)
}
