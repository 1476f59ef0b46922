//! Numbers in decimal, with no branch on their length, which a processor cannot predict.
//! The crate `itoa` takes over twice as long for the short numbers of a batch.

const GROUP: usize = 10_000;

/// The four digits of each number, with the first in the lowest byte.
static DIGITS: [u32; GROUP] = {
    let mut table = [0; GROUP];
    let mut n = 0;
    while n < GROUP {
        table[n] = u32::from_le_bytes([(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8]);
        n += 1;
    }
    table
};

#[inline(always)]
pub fn append(number: u64, out: &mut Vec<u8>) {
    if number >= (GROUP * GROUP) as u64 {
        return append_long(number, out);
    }
    let digits = u64::from(DIGITS[number as usize / GROUP]) | u64::from(DIGITS[number as usize % GROUP]) << 32;
    // The last digit stays even if it is 0.
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    let end = out.len() + 8 - zeros;
    out.extend_from_slice(&((digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros)).to_le_bytes());
    out.truncate(end);
}

#[cold]
fn append_long(number: u64, out: &mut Vec<u8>) {
    out.extend_from_slice(number.to_string().as_bytes());
}

#[test]
fn numbers_of_every_length_are_as_displayed() {
    for number in (0..20).map(|power| 10_u64.pow(power)).flat_map(|round| [round - 1, round, round + round / 7]) {
        let mut out = b"=".to_vec();
        append(number, &mut out);
        assert_eq!(out, format!("={number}").as_bytes());
    }
}
