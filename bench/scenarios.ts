const LINES = [
  (index: number, draw: number) => `ZADD board ${draw} user:${index}`,
  (index: number) => `SET session:${index} token-${index} EX 3600`,
  (index: number, draw: number) => `HSET cart:${draw % 50} item:${index % 20} ${draw}`,
  (index: number) => `LPUSH jobs job:${index}`,
  (_: number, draw: number) => `SADD seen ${draw}`,
  () => 'ZRANGE board 0 9 REV',
  (_: number, draw: number) => `SETBIT active ${draw} 1`,
];

/** A scenario written out line by line, of the commands that lessons use. */
export const mixedLines = (count: number): string =>
  Array.from({ length: count }, (_, index) =>
    LINES[index % LINES.length](index, (index * 7919) % 99_991),
  ).join('\n');
