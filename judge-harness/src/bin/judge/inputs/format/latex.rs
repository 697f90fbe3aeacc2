//! Turns LaTeX and mathematical characters into plain text: `1 \leq N \leq 10^{5}` becomes
//! `1 <= N <= 10^(5)`.

use judge_harness::notation::is_invisible;

/// The commands that take no argument, separated by `|`, and what they stand for. Any other command
/// stands for its own name, as `\min` does.
const COMMANDS: &[(&str, &str)] = &[
    ("le|leq|leqq|leqslant", "<="),
    ("ge|geq|geqq|geqslant", ">="),
    ("lt", "<"),
    ("gt", ">"),
    ("ne|neq", "!="),
    ("not", "!"),
    ("times|cdot|ast", "*"),
    ("bmod|mod", "%"),
    ("ldots|dots|cdots|vdots|ddots|dotsc|dotsb", "..."),
    ("lvert|rvert|vert|mid", "|"),
    ("lfloor", "("),
    ("rfloor", ")"),
    ("lbrace", "{"),
    ("rbrace", "}"),
    ("in", " is in "),
    ("sum", " sum "),
    ("quad|qquad", " "),
    ("left|right|rm|it|bf|tt|displaystyle|limits", ""),
];

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// `line` has a limited length, which limits the depth of the recursion.
pub fn plain(line: &str) -> String {
    let mut text = String::new();
    let mut rest = line;
    while let Some(character) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        rest = &rest[character.len_utf8()..];
        match character {
            '\\' => text += &command(&mut rest),
            '^' if rest.starts_with('{') => text += &format!("^({})", argument(&mut rest)),
            '{' if rest.starts_with(",}") => rest = &rest[2..],
            // `{\rm query}_1`
            '{' if rest.starts_with("\\rm") && !before.ends_with('_') => {
                rest = &line[before.len()..];
                text += argument(&mut rest).trim();
            }
            '\'' | '"' if rest.chars().nth(1) == Some(character) => {
                let quoted = rest.chars().next().unwrap_or_default();
                text.extend([character, quoted, character]);
                rest = &rest[quoted.len_utf8() + 1..];
            }
            '{' if rest.starts_with('}') => rest = &rest[1..],
            '$' => {}
            '⁄' => text.push('/'),
            '≤' | '≦' | '⩽' => text += "<=",
            '≥' | '≧' | '⩾' => text += ">=",
            '≠' => text += "!=",
            '…' | '⋯' | '⋮' | '︙' | '‥' => text += "...",
            '×' | '·' | '⋅' | '∗' => text.push('*'),
            '−' | '–' => text.push('-'),
            '∑' | 'Σ' => text += " sum ",
            '∣' => text.push('|'),
            '！'..='～' => {
                text.extend(char::from_u32(character as u32 - ('！' as u32 - '!' as u32)))
            }
            _ if character.is_whitespace() || character == '~' => text.push(' '),
            _ if is_invisible(character) => {}
            _ => match SUPERSCRIPTS.chars().position(|digit| digit == character) {
                Some(digit) if before.ends_with(|last| SUPERSCRIPTS.contains(last)) => {
                    text += &digit.to_string();
                }
                Some(digit) => text += &format!("^{digit}"),
                None => text.push(character),
            },
        }
    }
    text
}

/// Consumes what follows a backslash.
fn command(rest: &mut &str) -> String {
    let length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
    // A copied statement may have no space after the dots, as in `a_1\ldotsa_n`.
    let length = if rest.starts_with("ldots") || rest.starts_with("cdots") { 5 } else { length };
    let (name, after) = rest.split_at(length);
    *rest = after;
    match name {
        "" => escaped_sign(rest),
        "text" | "textrm" | "textit" | "mathrm" | "mathit" | "mathbf" | "operatorname" => {
            argument(rest)
        }
        "rm" if rest.starts_with('{') => argument(rest),
        "texttt" | "mathtt" => format!("'{}'", argument(rest)),
        "frac" | "dfrac" => format!("(({})/({}))", argument(rest), argument(rest)),
        "hspace" | "vspace" => {
            argument(rest);
            " ".to_owned()
        }
        _ => {
            let known = COMMANDS.iter().find(|(names, _)| names.split('|').any(|one| one == name));
            known.map_or(name, |(_, meaning)| meaning).to_owned()
        }
    }
}

fn escaped_sign(rest: &mut &str) -> String {
    let Some(sign) = rest.chars().next() else { return String::new() };
    *rest = &rest[sign.len_utf8()..];
    match sign {
        '(' | ')' | '!' | '\\' => String::new(),
        ',' | ';' | ':' => " ".to_owned(),
        _ => sign.to_string(),
    }
}

/// Consumes `{…}`, and returns the plain text inside it.
fn argument(rest: &mut &str) -> String {
    let Some((inside, after)) = split_group(rest.trim_start()) else { return String::new() };
    *rest = after;
    plain(inside)
}

/// If `text` starts with a bracket of any kind, returns what is inside, and what follows its partner.
pub fn split_group(text: &str) -> Option<(&str, &str)> {
    let (open, close) = [('{', '}'), ('(', ')'), ('[', ']')]
        .into_iter()
        .find(|&(open, _)| text.starts_with(open))?;
    let mut depth = 0;
    for (offset, character) in text.char_indices() {
        depth += i32::from(character == open) - i32::from(character == close);
        if depth == 0 {
            return Some((&text[1..offset], &text[offset + 1..]));
        }
    }
    None
}
