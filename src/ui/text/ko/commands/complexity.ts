/** A complexity is a formula and a few words, which follow a handful of patterns. */

const NOUNS: Record<string, string> = {
  key: '키',
  byte: '바이트',
  element: '원소',
  member: '멤버',
  field: '필드',
  place: '장소',
  operation: '연산',
  argument: '인자',
  command: '명령',
  'queued command': '쌓인 명령',
  channel: '채널',
  'channel pattern': '채널 패턴',
  'shard channel': '샤드 채널',
  subscriber: '구독자',
  script: '스크립트',
  connection: '연결',
  'blocked client': '블로킹된 클라이언트',
  setting: '설정',
  ID: 'ID',
  group: '그룹',
  consumer: '컨슈머',
};

/** What the letters stand for, by the English words that follow the formula. */
const LEGENDS: Record<string, string> = {
  'to return N bytes': 'N은 돌려주는 바이트 수',
  'to write or pad N bytes': 'N은 쓰거나 채우는 바이트 수',
  'for strings of N and M bytes': 'N과 M은 두 문자열의 길이',
  'on average, since the room doubles': '공간을 두 배씩 늘리므로 평균적으로',
  'for N keys and M elements': 'N은 키 수, M은 원소 수',
  'to pass S elements and return N': 'S는 지나치는 원소 수, N은 돌려주는 수',
  'to pass N elements': 'N은 지나치는 원소 수',
  'to remove N elements': 'N은 지우는 원소 수',
  'at worst, for K sets of which the smallest has N members':
    '최악의 경우. K는 집합 수, N은 가장 작은 집합의 크기',
  'for N members in all': 'N은 전체 멤버 수',
  'to return N entries': 'N은 돌려주는 항목 수',
  'to remove N entries': 'N은 지우는 항목 수',
  'and O(N) to trim N entries': '항목 N개를 잘라 내면 O(N)',
  'for N pending entries': 'N은 미확인 항목 수',
  'to return M of N members': '멤버 N개 중 M개를 돌려줄 때',
  'to store M of N members': '멤버 N개 중 M개를 저장할 때',
  'to remove M of N members': '멤버 N개 중 M개를 지울 때',
  'to take M of N members': '멤버 N개 중 M개를 꺼낼 때',
  'for K keys, to take M of N members': '키 K개를 살펴 멤버 N개 중 M개를 꺼낼 때',
  'for K inputs, N members in the smallest, and M in the result':
    'K는 입력 수, N은 가장 작은 입력의 크기, M은 결과의 크기',
  'for N members in all, and M in the result': 'N은 전체 멤버 수, M은 결과의 크기',
  'for N members in all, and M in the first input': 'N은 전체 멤버 수, M은 첫 입력의 크기',
  'for M of N places in the cells that cover the shape':
    'N은 장소 수, M은 범위를 덮는 셀 안의 장소 수',
  'for N keys, plus the elements that they hold': 'N은 키 수. 그 안의 원소 수만큼 더 듭니다',
  'for N keys in the database': 'N은 데이터베이스의 키 수',
  'for N elements in the value': 'N은 값의 원소 수',
  'for N elements sampled': 'N은 표본으로 살핀 원소 수',
  'for N bytes in the value': 'N은 값의 바이트 수',
  'for N bytes of script': 'N은 스크립트의 바이트 수',
  'for N bytes, and O(N log N) for a skip list': 'N은 바이트 수. 스킵 리스트는 O(N log N)',
  'for N subscribers and M patterns': 'N은 구독자 수, M은 패턴 수',
  'for N clients that watch or wait in them': 'N은 감시하거나 기다리는 클라이언트 수',
  'for the N elements that it visits': 'N은 살피는 원소 수',
  'for each call, and O(N) for all N keys': '호출 한 번의 비용. 키 N개를 다 돌면 O(N)',
  'for each call, and O(N) for all N elements': '호출 한 번의 비용. 원소 N개를 다 돌면 O(N)',
  'or O(N) to compare the digest of N bytes': 'N바이트의 요약값을 비교하면 O(N)',
};

const WORDS_ALONE: Record<string, string> = {
  'That of the queued commands': '쌓인 명령들의 비용',
  'That of the script': '스크립트의 비용',
};

export function translateComplexity(english: string): string {
  const [, formula, words] = /^(O\(.*?\)),? (.+)$/.exec(english) ?? [];
  if (!formula) return WORDS_ALONE[english] ?? english;
  const [, each] = /^for each (.+)$/.exec(words) ?? [];
  const [, counted] = /^for N (.+)s$/.exec(words) ?? [];
  if (NOUNS[each]) return `${NOUNS[each]}마다 ${formula}`;
  const legend = NOUNS[counted] ? `N은 ${NOUNS[counted]} 수` : LEGENDS[words];
  return legend ? `${formula}, ${legend}` : english;
}
