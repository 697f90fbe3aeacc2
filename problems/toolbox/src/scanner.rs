//! Reads the words of a stdin program's input, and prints lists.
//!
//! A program starts with `Scanner::stdin()`. This example reads from a string instead.
//!
//! ```
//! use toolbox::scanner::{Scanner, write_list};
//!
//! let mut input = Scanner::new("3 2\n10 20 30\n3 1\n.#\n#.\n".as_bytes());
//! let (n, rows): (usize, usize) = input.tuple();
//! let mut values: Vec<i64> = input.vec(n);
//! values.swap(input.index(), input.index());
//! assert_eq!(input.byte_grid(rows), [b".#", b"#."]);
//!
//! let mut output = Vec::new();
//! write_list(&mut output, &values).unwrap();
//! assert_eq!(output, b"30 20 10\n");
//! ```

use std::any::type_name;
use std::fmt::Display;
use std::io::{self, BufRead, Read, StdinLock, Write};
use std::str::{self, FromStr};

const LONG_LINE: usize = 1 << 16;

/// Splits UTF-8 input into words at ASCII whitespace.
///
/// Reading takes O(bytes), and keeps at most 64 KiB and one word of the input. The scanner never
/// waits for a line that it does not need, so it also works for interactive problems.
pub struct Scanner<Input = StdinLock<'static>> {
    input: Input,
    /// A copy of one or more whole lines, or of some whole words of a long line.
    lines: String,
    /// Where in `lines` the search for the next word starts.
    position: usize,
    /// How many bytes of `lines` have left `input`. Later lines stay there for its next reader.
    consumed: usize,
}

impl Scanner {
    /// Makes a scanner of stdin. It holds the lock on stdin until it is dropped.
    pub fn stdin() -> Self {
        Self::new(io::stdin().lock())
    }
}

impl<Input: BufRead> Scanner<Input> {
    /// Makes a scanner of any buffered reader, such as `text.as_bytes()`.
    pub fn new(input: Input) -> Self {
        Self { input, lines: String::new(), position: 0, consumed: 0 }
    }

    /// Reads the next word as a `T`, such as a number, a `char` or a `String`. Panics if no word is
    /// left, or if the word is not a `T`.
    #[inline]
    #[track_caller]
    pub fn read<T: FromStr>(&mut self) -> T {
        let Some(word) = self.word() else {
            panic!("the input ends before a {}", type_name::<T>())
        };
        let Ok(value) = word.parse() else { panic!("`{word}` is no {}", type_name::<T>()) };
        value
    }

    /// Calls [`read`](Self::read) `count` times, and returns the values.
    #[track_caller]
    pub fn vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        // With a closure, a panic would name this line instead of the caller's.
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// Reads a tuple of two to six words, such as `(usize, char, i64)`. Panics as
    /// [`read`](Self::read) does.
    #[track_caller]
    pub fn tuple<T: Tuple>(&mut self) -> T {
        T::read_from(self)
    }

    /// Calls [`tuple`](Self::tuple) `count` times, and returns the tuples.
    #[track_caller]
    pub fn tuples<T: Tuple>(&mut self, count: usize) -> Vec<T> {
        let mut tuples = Vec::with_capacity(count);
        for _ in 0..count {
            tuples.push(self.tuple());
        }
        tuples
    }

    /// Reads an index that is counted from one, and returns it counted from zero. Panics if the
    /// next word is not a positive integer.
    #[track_caller]
    pub fn index(&mut self) -> usize {
        self.read::<usize>().checked_sub(1).expect("`0` is no index counted from one")
    }

    /// Calls [`index`](Self::index) `count` times, and returns the indices.
    #[track_caller]
    pub fn indices(&mut self, count: usize) -> Vec<usize> {
        let mut indices = Vec::with_capacity(count);
        for _ in 0..count {
            indices.push(self.index());
        }
        indices
    }

    /// Reads `count` pairs with [`index`](Self::index), such as the edges of a graph.
    #[track_caller]
    pub fn edges(&mut self, count: usize) -> Vec<[usize; 2]> {
        let mut edges = Vec::with_capacity(count);
        for _ in 0..count {
            edges.push([self.index(), self.index()]);
        }
        edges
    }

    /// Reads `count` edges, each as two [indices](Self::index) and then a cost.
    #[track_caller]
    pub fn weighted_edges<Cost: FromStr>(&mut self, count: usize) -> Vec<(usize, usize, Cost)> {
        let mut edges = Vec::with_capacity(count);
        for _ in 0..count {
            edges.push((self.index(), self.index(), self.read()));
        }
        edges
    }

    /// Reads the next word as bytes, which can be indexed. Panics if no word is left.
    #[track_caller]
    pub fn bytes(&mut self) -> Vec<u8> {
        self.read::<String>().into_bytes()
    }

    /// Reads `rows` rows of `columns` words each. Panics as [`read`](Self::read) does.
    #[track_caller]
    pub fn grid<T: FromStr>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        let mut grid = Vec::with_capacity(rows);
        for _ in 0..rows {
            grid.push(self.vec(columns));
        }
        grid
    }

    /// Reads `rows` rows of one word each, such as `#..#`. Panics if too few words are left.
    #[track_caller]
    pub fn byte_grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        self.vec(rows).into_iter().map(String::into_bytes).collect()
    }

    /// Reads the next word. Returns `None` at the end of the input.
    #[inline(always)]
    pub fn word(&mut self) -> Option<&str> {
        if self.is_done() {
            return None;
        }
        let (bytes, start) = (self.lines.as_bytes(), self.position);
        let end = word_end(bytes, start);
        if self.consumed < end {
            let newline = bytes[end..].iter().position(|&byte| byte == b'\n');
            let line_end = newline.map_or(bytes.len(), |offset| end + offset + 1);
            self.input.consume(line_end - self.consumed);
            self.consumed = line_end;
        }
        // Also step over the whitespace that ends the word.
        self.position = end + 1;
        Some(&self.lines[start..end])
    }

    /// Skips whitespace, and returns `true` if no word is left. Use it for an input that does not
    /// say how long it is.
    #[inline]
    pub fn is_done(&mut self) -> bool {
        loop {
            match self.lines.as_bytes().get(self.position).copied() {
                Some(byte) if byte.is_ascii_whitespace() => self.position += 1,
                Some(_) => return false,
                None if self.refill() => {}
                None => return true,
            }
        }
    }

    /// Copies the whole lines that have arrived, or else waits for one. Returns `false` at the end.
    #[cold]
    fn refill(&mut self) -> bool {
        self.input.consume(self.lines.len() - self.consumed);
        self.lines.clear();
        (self.position, self.consumed) = (0, 0);
        if let Ok(arrived) = self.input.fill_buf() {
            if arrived.is_empty() {
                return false;
            }
            let newline = arrived.iter().take(8192).rposition(|&byte| byte == b'\n');
            if let Some(lines) = newline.and_then(|last| str::from_utf8(&arrived[..=last]).ok()) {
                self.lines.push_str(lines);
                return true;
            }
        }
        let line = self.take_line().expect("input that can be read");
        self.lines = String::from_utf8(line).unwrap_or_else(|_| panic!("the input is not UTF-8"));
        self.consumed = self.lines.len();
        self.consumed > 0
    }

    /// Reads a line, but stops before the first word that starts after 64 KiB.
    fn take_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        self.input.by_ref().take(LONG_LINE as u64).read_until(b'\n', &mut line)?;
        while line.len() >= LONG_LINE && !line.ends_with(b"\n") {
            let Some(&next) = self.input.fill_buf()?.first() else { break };
            if line[line.len() - 1].is_ascii_whitespace() && !next.is_ascii_whitespace() {
                break;
            }
            line.push(next);
            self.input.consume(1);
        }
        Ok(line)
    }
}

/// Returns the position of the first whitespace from `end` on, or else the length of `bytes`.
#[inline]
fn word_end(bytes: &[u8], mut end: usize) -> usize {
    const ONES: u64 = u64::MAX / 255;
    // Look at eight bytes at once. Subtracting 33 sets the top bit of the first byte below 33.
    while let Some(chunk) = bytes.get(end..end + 8) {
        let chunk = u64::from_le_bytes(chunk.try_into().unwrap());
        let low_bytes = chunk.wrapping_sub(33 * ONES) & !chunk & (128 * ONES);
        if low_bytes != 0 {
            end += low_bytes.trailing_zeros() as usize / 8;
            break;
        }
        end += 8;
    }
    while end < bytes.len() && !bytes[end].is_ascii_whitespace() {
        end += 1;
    }
    end
}

/// A tuple that [`Scanner::tuple`] can read.
pub trait Tuple {
    /// Reads one word for each field.
    #[track_caller]
    fn read_from(input: &mut Scanner<impl BufRead>) -> Self;
}

impl<A: FromStr, B: FromStr> Tuple for (A, B) {
    fn read_from(input: &mut Scanner<impl BufRead>) -> Self {
        (input.read(), input.read())
    }
}

impl<A: FromStr, B: FromStr, C: FromStr> Tuple for (A, B, C) {
    fn read_from(input: &mut Scanner<impl BufRead>) -> Self {
        (input.read(), input.read(), input.read())
    }
}

impl<A: FromStr, B: FromStr, C: FromStr, D: FromStr> Tuple for (A, B, C, D) {
    fn read_from(input: &mut Scanner<impl BufRead>) -> Self {
        (input.read(), input.read(), input.read(), input.read())
    }
}

impl<A: FromStr, B: FromStr, C: FromStr, D: FromStr, E: FromStr> Tuple for (A, B, C, D, E) {
    fn read_from(input: &mut Scanner<impl BufRead>) -> Self {
        (input.read(), input.read(), input.read(), input.read(), input.read())
    }
}

impl<A: FromStr, B: FromStr, C: FromStr, D: FromStr, E: FromStr, F: FromStr> Tuple
    for (A, B, C, D, E, F)
{
    fn read_from(input: &mut Scanner<impl BufRead>) -> Self {
        (input.read(), input.read(), input.read(), input.read(), input.read(), input.read())
    }
}

/// Writes `items` on one line, with spaces between them. Takes O(bytes).
pub fn write_list(
    output: &mut impl Write,
    items: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    let mut separator = "";
    for item in items {
        write!(output, "{separator}{item}")?;
        separator = " ";
    }
    writeln!(output)
}

/// Writes each of `items` on a line of its own. Takes O(bytes).
pub fn write_lines(
    output: &mut impl Write,
    items: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    items.into_iter().try_for_each(|item| writeln!(output, "{item}"))
}

#[cfg(test)]
mod tests {
    use super::{LONG_LINE, Scanner, write_lines, write_list};
    use judge_harness::Random;
    use std::io::{self, BufReader, Read};

    #[test]
    fn agrees_with_splitting_the_whole_text_wherever_a_buffer_ends() {
        let pieces =
            [" ", "\t", "\n", "\r\n", "1", "-", "word", "字", "\u{A0}", "\0", "\x0B", "\x0C", "!"];
        for seed in 0..2000 {
            let random = &mut Random::new(seed);
            let text: String = (0..seed % 30).map(|_| pieces[random.below(pieces.len())]).collect();
            let input = BufReader::with_capacity(random.within(1..=60), text.as_bytes());
            let mut scanner = Scanner::new(input);
            let words: Vec<&str> = text.split_ascii_whitespace().collect();
            assert_eq!(scanner.vec::<String>(words.len()), words, "seed {seed}");
            assert_eq!(scanner.word(), None, "seed {seed}");
        }
    }

    #[test]
    fn reads_each_type_and_no_line_too_many() {
        let mut scanner = Scanner::new(&b"-9223372036854775808 0.5 x\nnext"[..]);
        assert_eq!(scanner.read::<i64>(), i64::MIN);
        assert_eq!(scanner.read::<f64>(), 0.5);
        assert_eq!(scanner.read::<char>(), 'x');
        assert_eq!(scanner.input, b"next");
    }

    #[test]
    fn reads_more_than_it_copies_at_once() {
        let numbers: Vec<u64> = (0..20_000).map(|number| number * number * number).collect();
        let mut text = Vec::new();
        write_lines(&mut text, &numbers).unwrap();
        write_list(&mut text, &numbers).unwrap();
        let mut scanner = Scanner::new(&text[..]);
        assert_eq!(scanner.grid::<u64>(2, numbers.len()), [&numbers[..]; 2]);
        assert!(scanner.is_done());
    }

    #[test]
    fn cuts_a_long_line_only_between_words() {
        for length in LONG_LINE - 9..LONG_LINE + 3 {
            let long_word = "a".repeat(length);
            let text = format!("{long_word} 字字 \r\nnext");
            let mut scanner = Scanner::new(text.as_bytes());
            assert_eq!(scanner.vec::<String>(2), [&long_word, "字字"]);
            assert_eq!(scanner.input, b"next");
            assert_eq!(Scanner::new(long_word.as_bytes()).bytes().len(), length);
        }
    }

    #[test]
    fn leaves_later_lines_for_the_next_reader() {
        let text = "1 2 skipped\r\n\n3\n4 5\n".as_bytes();
        for capacity in 1..30 {
            let mut input = BufReader::with_capacity(capacity, text);
            assert_eq!(Scanner::new(&mut input).vec::<u8>(2), [1, 2]);
            assert_eq!(Scanner::new(&mut input).read::<u8>(), 3);
            assert_eq!(io::read_to_string(input).unwrap(), "4 5\n");
        }
    }

    #[test]
    fn never_waits_for_a_line_that_it_does_not_need() {
        struct Silence;
        impl Read for Silence {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("the scanner waits for more input")
            }
        }
        for text in [&b"1\n2\n"[..], b"1 2 \r\n", b"\n1\n\n2\nhalf a li", b"1\n2\n\xFF\n"] {
            for capacity in 1..20 {
                let input = BufReader::with_capacity(capacity, text.chain(Silence));
                assert_eq!(Scanner::new(input).vec::<u8>(2), [1, 2]);
            }
        }
    }

    #[test]
    fn reads_tuples_indices_and_grids() {
        let text = "1 x -2\n1 a\n2 b\n3 1\n1 2\n3 1\n2 1 -7\nab\n1 2 3\n4 5 6\n.#\r\n#.";
        let mut scanner = Scanner::new(text.as_bytes());
        assert_eq!(scanner.tuple::<(u8, char, i64)>(), (1, 'x', -2));
        assert_eq!(scanner.tuples::<(u8, char)>(2), [(1, 'a'), (2, 'b')]);
        assert_eq!(scanner.indices(2), [2, 0]);
        assert_eq!(scanner.edges(2), [[0, 1], [2, 0]]);
        assert_eq!(scanner.weighted_edges::<i64>(1), [(1, 0, -7)]);
        assert_eq!(scanner.bytes(), b"ab");
        assert_eq!(scanner.grid::<i32>(2, 3), [[1, 2, 3], [4, 5, 6]]);
        assert_eq!(scanner.byte_grid(2), [b".#", b"#."]);
        assert!(scanner.is_done());
    }

    #[test]
    fn writes_lists_of_any_length() {
        let mut output = Vec::new();
        for length in 0..3 {
            write_list(&mut output, 0..length).unwrap();
            write_lines(&mut output, &["a", "b"][..length]).unwrap();
        }
        assert_eq!(output, b"\n0\na\n0 1\na\nb\n");
    }

    #[test]
    #[should_panic(expected = "`0` is no index counted from one")]
    fn refuses_an_index_of_zero() {
        Scanner::new(&b"0"[..]).index();
    }

    #[test]
    #[should_panic(expected = "`256` is no u8")]
    fn names_a_word_that_does_not_fit() {
        Scanner::new(&b"256"[..]).read::<u8>();
    }

    #[test]
    #[should_panic(expected = "the input ends before a u8")]
    fn says_when_the_input_ends() {
        Scanner::new(&b"1\n\n"[..]).vec::<u8>(2);
    }
}
