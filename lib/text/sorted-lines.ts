const [NEWLINE, RETURN] = [10, 13];

/** The lines that start with `prefix`, by binary search in a UTF-8 file sorted by bytes. Nothing else is parsed. */
export function linesStartingWith(file: Buffer, prefix: string): string[] {
  const key = Buffer.from(prefix);
  let low = 0;
  let high = file.length;
  while (low < high) {
    let start = (low + high) >>> 1;
    while (start > low && file[start - 1] !== NEWLINE) start--;
    if (compareAt(file, start, key) < 0) low = endOfLine(file, start) + 1;
    else high = start;
  }
  const lines: string[] = [];
  while (low < file.length && compareAt(file, low, key) === 0) {
    const end = endOfLine(file, low);
    lines.push(file.toString("utf8", low, file[end - 1] === RETURN ? end - 1 : end));
    low = end + 1;
  }
  return lines;
}

function compareAt(file: Buffer, start: number, key: Buffer): number {
  for (let i = 0; i < key.length; i++) {
    const difference = (file[start + i] ?? -1) - (key[i] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function endOfLine(file: Buffer, start: number): number {
  const end = file.indexOf(NEWLINE, start);
  return end < 0 ? file.length : end;
}
