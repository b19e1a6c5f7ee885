import type { Verdict } from '../../../engine/inspect/plan-reading.ts';
import type { PlanTerms } from '../../../engine/runtime/steps.ts';
import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';

type Estimates = NonNullable<PlanTerms['estimates']>;

const a = (encoding: string): string => `${encoding === 'intset' ? 'an' : 'a'} ${encoding}`;

const arithmetic = (first: number, { inputCount, probe }: Estimates): string =>
  `${count(first)} × ${inputCount} ÷ 2 ${(first * inputCount) % 2 ? '≈' : '='} ${count(probe)}`;

export const WORDS = bilingual(
  {
    name: 'Query plan',
    headlines: {
      intersect: (key: string, size: number) =>
        `${key} is the smallest, so its ${some(size, 'member')} ${size === 1 ? 'drives' : 'drive'} the search`,
      empty: (key: string) => `${key} is empty, so the result is too, and nothing is probed`,
      repeated: (key: string) =>
        `${key} is taken from itself, so nothing is left and nothing is read`,
      union: 'A union reads every member of every input, in the order typed',
      scoredUnion: 'A union reads every member of every input, smallest input first',
      probe: (key: string) => `Probing wins, so each member of ${key} is looked up in the others`,
      subtract: (key: string) =>
        `Subtracting wins, so ${key} is copied and the others are taken out`,
      missing: (key: string) => `There is no ${key}, so there is nothing to read`,
      emptyRange: 'The range can hold nothing, so no walk is begun',
      range: (taken: number, size: number) =>
        `Find the start, then walk: ${count(taken)} of ${some(size, 'member')} taken`,
      geo: (read: number, size: number) =>
        `The cells around the centre hold ${count(read)} of ${some(size, 'place')} to measure`,
      rangeSoFar: 'Find the start, then walk',
      geoSoFar: 'Read the cells around the centre, and measure each place',
    },
    rule: (first: number, estimates: Estimates) =>
      `Probing costs first size × inputs ÷ 2 = ${arithmetic(first, estimates)}. Subtracting costs all sizes together, ${count(estimates.subtract)}.${estimates.probe === estimates.subtract ? ' A tie goes to probing.' : ''}`,
    limitReached: (limit: number, left: number) =>
      `LIMIT ${count(limit)} was reached, so ${some(left, 'member')} never had a turn.`,
    methods: {
      intersect:
        'Each member of the smallest set is looked up in the others, smallest first, until one misses.',
      union: 'Each member is looked up in the result so far, and added if it is new.',
      probe:
        'The largest of the others is asked first, as the likeliest to hold a member. One hit ends that member’s turn.',
      subtract:
        'Each member of the others is looked up in the copy and removed. Once the copy is empty, later inputs are not read.',
      range:
        'A skip list finds a start in about log N hops, and finds an offset of over 10 by rank. A listpack passes members one by one.',
      geo: 'Each cell is one range of scores. Cells hold more than the shape, so every place in them is measured.',
    },
    probeTotal: (probes: number, spared: number) =>
      `That took ${some(probes, 'probe')}${spared > 0 ? `; early exits spared ${count(spared)} more` : ''}.`,
    roles: {
      drives: 'drives',
      probed: 'is probed',
      walked: 'is walked',
      copied: 'is copied',
      subtracted: 'is subtracted',
      seeks: 'finds the start',
      skips: 'skips',
      reads: 'reads',
      covers: 'reads cells',
      measures: 'measures',
      arranges: 'sorts and cuts',
    },
    input: (members: number, encoding?: string) =>
      encoding ? `${count(members)} in ${a(encoding)}` : 'no such key',
    typed: (position: number) => `typed as no. ${position}`,
    weight: (weight: string) => `weight ${weight}`,
    open: (key: string) => `Open the structure of ${key}`,
    openMap: (key: string) => `Open the map of ${key}`,
    moreStages: (stages: number) => `… and ${some(stages, 'more input')}`,
    taken: (members: number) => `${count(members)} taken`,
    probes: (probes: number) => some(probes, 'probe'),
    hits: (hits: number) => some(hits, 'hit'),
    added: (members: number) => `${count(members)} new`,
    sameKey: 'same key: no probe',
    neverRead: 'never read',
    exits: {
      early: (members: number) => some(members, 'early exit'),
      merged: (members: number) => some(members, 'duplicate'),
      removed: (members: number) => `${count(members)} removed`,
      before: (members: number) => `${count(members)} before it`,
      skipped: (members: number) => `${count(members)} skipped`,
      after: (members: number) => `${count(members)} after it`,
      unread: (members: number) => `${count(members)} never read`,
      outside: (members: number) => `${count(members)} outside`,
      cut: (members: number) => `${count(members)} cut by COUNT`,
    },
    range: {
      by: { rank: 'rank', score: 'score', lex: 'name' },
      from: (by: string, bound: string, reverse: boolean) =>
        `${reverse ? 'down from' : 'from'} ${by} ${bound}`,
      to: (by: string, bound: string) => `to ${by} ${bound}`,
      hops: (hops: number) => some(hops, 'hop'),
      compared: (members: number) => `${count(members)} scanned past`,
      counted: 'entries counted off',
      noSearch: 'no search needed',
      offset: (offset: number) => `offset ${count(offset)}`,
      jumped: 'found by rank',
      walked: 'one member at a time',
      steps: (steps: number) => some(steps, 'step'),
      limit: (limit?: number) => (limit === undefined ? 'no LIMIT' : `at most ${count(limit)}`),
      stops: {
        limit: 'stopped by LIMIT',
        beyond: 'stopped at the bound',
        rank: 'stopped at that rank',
        end: 'ran to the set’s end',
      },
      strip: 'The whole set, in the order walked',
    },
    geo: {
      halvings: (halvings: number) => `cells of ${some(halvings, 'halving')}`,
      cells: (cells: number) => `${cells} of 9 cells`,
      read: (places: number) => `${some(places, 'place')} read`,
      radius: (radius: string) => `within ${radius}`,
      measured: (places: number) => `${count(places)} measured`,
      inside: (places: number) => `${count(places)} inside`,
      orders: { asc: 'nearest first', desc: 'farthest first', none: 'as found' },
      count: (limit?: number, any?: boolean) =>
        limit === undefined ? 'no COUNT' : `COUNT ${count(limit)}${any ? ' ANY' : ''}`,
      stopsEarly: 'ANY stops early',
      needsAll: 'all must be found first',
      kept: (places: number) => `${count(places)} kept`,
      grid: 'The nine cells: places inside the shape / places read',
      dropped: 'dropped',
    },
    result: 'result',
    fates: {
      sent: ['sent as', 'they come'],
      sentSorted: ['in the reply'],
      counted: ['only counted'],
      gathered: (encoding: string) => ['sent from', a(encoding)],
      stored: (encoding: string) => ['stored as', a(encoding)],
      deleted: ['empty, so', 'no key is left'],
    },
    turns: (aggregate?: string) =>
      `Member by member${aggregate ? `, scored by ${aggregate}` : ''}. Pick one, or use Find, to follow it.`,
    follow: (member: string) => `Follow ${member}`,
    unfollow: (member: string) => `Stop following ${member}`,
    nowhere: 'is in none of the inputs',
    notMet: 'has had no turn',
    verdicts: {
      taken: 'taken',
      hit: '✓ hit',
      miss: '✕ miss',
      spared: 'not asked',
      excluded: '✕ is here too',
      clear: '✓ not here',
      new: '✓ new',
      merged: 'seen before',
      removed: '✕ removed',
      gone: 'not in the copy',
      absent: 'not there',
      unread: 'never read',
      before: '✕ before the range',
      leapt: '✕ passed unread',
      skipped: '✕ skipped',
      beyond: '✕ past the bound',
      reached: '✓',
      inside: '✓ inside',
      outside: '✕ outside',
      cut: '✕ cut by COUNT',
    } satisfies Record<Verdict, string>,
    runs: {
      title: 'What if it ran another way? Really run, and rolled back.',
      names: {
        real: 'As it ran',
        typed: 'In the order typed',
        probe: 'By probing',
        subtract: 'By subtracting',
      },
      result: (size: number) => `result ${count(size)}`,
      asTyped: 'The order typed is the order that ran.',
      union: 'A union reads the same members in any order.',
    },
    venn: {
      name: 'Venn diagram, not to scale',
      region: (keys: string[], members: number) =>
        `Only in ${keys.join(' and ')}: ${count(members)}`,
    },
  },
  {
    name: '실행 계획',
    headlines: {
      intersect: (key, size) =>
        `${key} 집합이 가장 작아서 그 멤버 ${count(size)}개가 탐색을 이끕니다`,
      empty: (key) => `${key} 집합이 비어 있어 결과도 비고, 아무것도 조회하지 않습니다`,
      repeated: (key) => `${key} 집합에서 자기 자신을 빼므로 읽지 않아도 결과는 비어 있습니다`,
      union: '합집합은 입력한 순서대로 모든 멤버를 읽습니다',
      scoredUnion: '합집합은 작은 입력부터 모든 멤버를 읽습니다',
      probe: (key) => `조회 방식을 골라 ${key}의 멤버를 나머지에서 찾아봅니다`,
      subtract: (key) => `빼기 방식을 골라 ${key} 집합을 복사한 뒤 나머지를 뺍니다`,
      missing: (key) => `${key} 키가 없어 읽을 것이 없습니다`,
      emptyRange: '범위에 들어갈 멤버가 없어 훑지 않습니다',
      range: (taken, size) =>
        `시작점을 찾아 차례로 읽습니다: ${count(size)}개 중 ${count(taken)}개`,
      geo: (read, size) => `${count(size)}곳 중 중심 주변 셀에 든 ${count(read)}곳만 거리를 잽니다`,
      rangeSoFar: '시작점을 찾아 차례로 읽습니다',
      geoSoFar: '중심 주변의 셀을 읽고 장소마다 거리를 잽니다',
    },
    rule: (first, estimates) =>
      `조회: 첫 집합 크기 × 입력 수 ÷ 2 = ${arithmetic(first, estimates)}. 빼기: 모든 크기의 합 = ${count(estimates.subtract)}.${estimates.probe === estimates.subtract ? ' 같으면 조회를 고릅니다.' : ''}`,
    limitReached: (limit, left) =>
      `LIMIT ${count(limit)}에 도달해 멤버 ${count(left)}개는 살펴보지 않았습니다.`,
    methods: {
      intersect:
        '가장 작은 집합의 멤버를 나머지 집합에서 작은 것부터, 없는 곳이 나올 때까지 찾아봅니다.',
      union: '멤버마다 지금까지의 결과에서 찾아보고, 없으면 추가합니다.',
      probe:
        '멤버가 있을 가능성이 높은 큰 집합부터 조회합니다. 한 번이라도 있으면 그 멤버는 거기서 끝납니다.',
      subtract:
        '나머지 집합의 멤버를 복사본에서 찾아 지웁니다. 복사본이 비면 남은 입력은 읽지 않습니다.',
      range:
        '스킵 리스트는 약 log N번 이동해 시작점을 찾고, 10을 넘는 오프셋은 순위로 찾습니다. 리스트팩은 멤버를 하나씩 지나갑니다.',
      geo: '셀 하나는 점수 범위 하나입니다. 셀이 검색 범위보다 넓어서 그 안의 장소는 모두 거리를 잽니다.',
    },
    probeTotal: (probes, spared) =>
      `모두 ${count(probes)}번 조회했${spared > 0 ? `고 조기 탈락으로 ${count(spared)}번을 아꼈` : ''}습니다.`,
    roles: {
      drives: '기준 집합',
      probed: '조회 대상',
      walked: '전부 읽기',
      copied: '복사',
      subtracted: '빼기',
      seeks: '시작점 찾기',
      skips: '오프셋 건너뛰기',
      reads: '읽기',
      covers: '셀 읽기',
      measures: '거리 재기',
      arranges: '정렬과 자르기',
    },
    input: (members, encoding) => (encoding ? `${encoding}에 ${count(members)}개` : '없는 키'),
    typed: (position) => `${position}번째로 입력`,
    weight: (weight) => `가중치 ${weight}`,
    open: (key) => `${key}의 구조 열기`,
    openMap: (key) => `${key}의 지도 열기`,
    moreStages: (stages) => `… 그 밖에 입력 ${count(stages)}개`,
    taken: (members) => `${count(members)}개 꺼냄`,
    probes: (probes) => `조회 ${count(probes)}번`,
    hits: (hits) => `적중 ${count(hits)}번`,
    added: (members) => `새 멤버 ${count(members)}개`,
    sameKey: '같은 키라 조회 생략',
    neverRead: '읽지 않음',
    exits: {
      early: (members) => `조기 탈락 ${count(members)}개`,
      merged: (members) => `중복 ${count(members)}개`,
      removed: (members) => `${count(members)}개 제거`,
      before: (members) => `범위 앞 ${count(members)}개`,
      skipped: (members) => `${count(members)}개 건너뜀`,
      after: (members) => `뒤에 남은 ${count(members)}개`,
      unread: (members) => `${count(members)}개 읽지 않음`,
      outside: (members) => `범위 밖 ${count(members)}곳`,
      cut: (members) => `COUNT로 ${count(members)}곳 제외`,
    },
    range: {
      by: { rank: '순위', score: '점수', lex: '이름' },
      from: (by, bound, reverse) => `${by} ${bound}부터${reverse ? ' 역순' : ''}`,
      to: (by, bound) => `${by} ${bound}까지`,
      hops: (hops) => `${count(hops)}번 이동`,
      compared: (members) => `${count(members)}개 비교하며 통과`,
      counted: '엔트리를 세어 이동',
      noSearch: '탐색 필요 없음',
      offset: (offset) => `오프셋 ${count(offset)}`,
      jumped: '순위로 한 번 더 탐색',
      walked: '멤버를 하나씩 통과',
      steps: (steps) => `${count(steps)}걸음`,
      limit: (limit) => (limit === undefined ? 'LIMIT 없음' : `최대 ${count(limit)}개`),
      stops: {
        limit: 'LIMIT에서 멈춤',
        beyond: '경계를 넘어 멈춤',
        rank: '마지막 순위에서 멈춤',
        end: '집합 끝까지 읽음',
      },
      strip: '읽는 방향으로 본 집합 전체',
    },
    geo: {
      halvings: (halvings) => `${halvings}번 나눈 셀`,
      cells: (cells) => `셀 9개 중 ${cells}개`,
      read: (places) => `${count(places)}곳 읽음`,
      radius: (radius) => `${radius} 이내`,
      measured: (places) => `${count(places)}곳 측정`,
      inside: (places) => `범위 안 ${count(places)}곳`,
      orders: { asc: '가까운 순', desc: '먼 순', none: '찾은 순' },
      count: (limit, any) =>
        limit === undefined ? 'COUNT 없음' : `COUNT ${count(limit)}${any ? ' ANY' : ''}`,
      stopsEarly: 'ANY는 일찍 멈춤',
      needsAll: '먼저 전부 찾아야 함',
      kept: (places) => `${count(places)}곳 남김`,
      grid: '셀 아홉 개: 범위 안의 장소 / 읽은 장소',
      dropped: '제외',
    },
    result: '결과',
    fates: {
      sent: ['찾는 대로', '응답에 씀'],
      sentSorted: ['응답에 씀'],
      counted: ['개수만 셈'],
      gathered: (encoding) => [`${encoding}에`, '모아서 응답'],
      stored: (encoding) => [encoding, '인코딩으로 저장'],
      deleted: ['비어 있어', '키가 남지 않음'],
    },
    turns: (aggregate) =>
      `멤버별로 보기${aggregate ? `(점수는 ${aggregate})` : ''}. 멤버를 고르거나 찾기에 입력하면 따라갑니다.`,
    follow: (member) => `${member} 따라가기`,
    unfollow: (member) => `${member} 그만 따라가기`,
    nowhere: '어느 입력에도 없음',
    notMet: '차례가 오지 않음',
    verdicts: {
      taken: '꺼냄',
      hit: '✓ 있음',
      miss: '✕ 없음',
      spared: '묻지 않음',
      excluded: '✕ 여기에도 있음',
      clear: '✓ 여기엔 없음',
      new: '✓ 새 멤버',
      merged: '이미 있음',
      removed: '✕ 제거',
      gone: '복사본에 없음',
      absent: '없음',
      unread: '읽지 않음',
      before: '✕ 범위 앞',
      leapt: '✕ 읽지 않고 통과',
      skipped: '✕ 건너뜀',
      beyond: '✕ 경계 밖',
      reached: '✓',
      inside: '✓ 범위 안',
      outside: '✕ 범위 밖',
      cut: '✕ COUNT로 제외',
    },
    runs: {
      title: '다르게 실행했다면? 실제로 실행해 보고 되돌렸습니다.',
      names: {
        real: '실제 실행',
        typed: '입력한 순서대로',
        probe: '조회 방식으로',
        subtract: '빼기 방식으로',
      },
      result: (size) => `결과 ${count(size)}개`,
      asTyped: '입력한 순서가 곧 실행된 순서입니다.',
      union: '합집합은 어떤 순서로든 같은 멤버를 읽습니다.',
    },
    venn: {
      name: '벤 다이어그램(크기 비례 아님)',
      region: (keys, members) => `${keys.join(', ')}에만 있는 멤버: ${count(members)}개`,
    },
  },
);

export type Words = typeof WORDS.en;
