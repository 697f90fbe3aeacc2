//! Numbers and grids that are hard for particular algorithms.

/// The numbers with the most divisors below some powers of ten, and below 2 and 5 times such a power.
const HIGHLY_COMPOSITE: [i128; 19] = [
    6,
    12,
    60,
    360,
    840,
    1680,
    7560,
    45_360,
    83_160,
    166_320,
    720_720,
    8_648_640,
    73_513_440,
    735_134_400,
    2_095_133_040,
    6_983_776_800,
    963_761_198_400,
    866_421_317_361_600,
    897_612_484_786_617_600,
];

/// A number with very many divisors that is at most `limit`, or `limit` itself if it is tiny.
pub fn highly_composite(limit: i128) -> i128 {
    let base = HIGHLY_COMPOSITE.into_iter().rfind(|&number| number <= limit);
    base.map_or(limit, |base| limit / base * base)
}

/// The greatest number up to `limit` that passes Fermat's test. Nearly all of those are primes.
pub fn probable_prime(limit: i128) -> i128 {
    let Ok(limit @ 2..) = u64::try_from(limit) else { return limit };
    (2..=limit).rfind(|&number| is_probable_prime(number)).unwrap_or(limit).into()
}

fn is_probable_prime(number: u64) -> bool {
    match [2, 3, 5, 7, 11, 13].into_iter().find(|&prime| number.is_multiple_of(prime)) {
        Some(prime) => number == prime,
        None => power_of_two(number - 1, number) == 1,
    }
}

fn power_of_two(exponent: u64, modulus: u64) -> u128 {
    let mut power = 1_u128;
    for bit in (0..=exponent.ilog2()).rev() {
        power = power * power % u128::from(modulus);
        power = (power << (exponent >> bit & 1)) % u128::from(modulus);
    }
    power
}

/// Whether a cell is a wall of a maze whose only path winds through every second row.
pub fn is_winding_wall(row: usize, column: usize, columns: usize) -> bool {
    let gap = if row % 4 == 1 { columns - 1 } else { 0 };
    row % 2 == 1 && column != gap
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_stay_below_their_limit() {
        let limits = [-5, 1, 2, 100, 1_000_000, 1_000_000_000];
        assert_eq!(limits.map(probable_prime), [-5, 1, 2, 97, 999_983, 999_999_937]);
        assert_eq!(limits.map(highly_composite), [-5, 1, 2, 60, 720_720, 735_134_400]);
    }

    #[test]
    fn the_maze_has_one_gap_in_each_wall() {
        let cell = |row, column| if is_winding_wall(row, column, 3) { '#' } else { '.' };
        let line = |row| (0..3).map(|column| cell(row, column)).collect::<String>();
        assert_eq!([0, 1, 2, 3, 4].map(line), ["...", "##.", "...", ".##", "..."]);
    }
}
