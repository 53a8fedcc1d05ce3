//! Lines cut at a separator, as spreadsheets write them. Every kind of table is cut here.

/// How much of a text is tried with each separator.
const SAMPLE: usize = 1 << 14;

/// A row's cells as they were written, with the line that it starts on.
pub(in super::super) type Record = (usize, Vec<String>);

/// Of the `separators` that `text` has, the first under which its start has the least `misfit`.
pub(in super::super) fn best_separator<T: Ord>(
    text: &str,
    separators: &[u8],
    misfit: impl Fn(&str, u8) -> T,
) -> Option<u8> {
    let end = text.match_indices('\n').map(|(at, _)| at).find(|&at| at > SAMPLE);
    let sample = &text[..end.unwrap_or(text.len())];
    let present = separators.iter().copied().filter(|&sign| sample.contains(char::from(sign)));
    present.min_by_key(|&separator| misfit(sample, separator))
}

/// Gives `take` the line and the cells of each row.
pub(in super::super) fn each_record(
    text: &str,
    separator: u8,
    mut take: impl FnMut(usize, Vec<&str>),
) {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    // Reading valid text from memory cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        // A record's position is that of the empty lines before it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let rest = &text.as_bytes()[byte as usize..];
        let empty = rest.iter().take_while(|&&byte| byte == b'\n').count();
        take(line as usize + empty, record.iter().collect());
    }
}

/// Whether a row is empty, or is the rule under a header.
pub(in super::super) fn is_blank(cells: &[impl AsRef<str>]) -> bool {
    let is_filler = |c: char| c.is_whitespace() || ",;|:-=+_\"".contains(c);
    cells.iter().all(|cell| cell.as_ref().chars().all(is_filler))
}
