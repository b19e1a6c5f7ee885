/** A particle depends on how the word before it sounds, so none follows a learner's own name or number. */
import type { ConversionRule } from '../../../engine/runtime/steps.ts';
import { count, distance, score, size } from '../../format.ts';
import type { pictures as english } from '../en/pictures.ts';
import { brief, node, quoted } from '../naming.ts';

function rule(broken: ConversionRule): string {
  switch (broken.reason) {
    case 'entries':
      return `${broken.element === undefined ? '이번 쓰기' : quoted(broken.element)} 때문에 ${count(broken.actual)}개가 되는데, ${broken.setting} 값은 ${count(broken.limit)}입니다.`;
    case 'arguments':
      return `명령이 원소 ${count(broken.actual)}개를 넣으려는데, ${broken.setting} 값은 ${count(broken.limit)}입니다.`;
    case 'length':
      return `${quoted(broken.element ?? '')}의 길이는 ${count(broken.actual)}바이트인데, ${broken.setting} 값은 ${count(broken.limit)}입니다.`;
    case 'bytes':
      return `${count(broken.actual)}바이트로 커지는데, ${broken.setting} 설정은 ${count(broken.limit)}바이트까지 허용합니다.`;
    case 'not-integer':
      return `인트셋에는 정수만 들어가는데, ${quoted(broken.element)} 값은 정수가 아닙니다.`;
    case 'shrunk':
      return '리스트팩 하나에 담을 수 있는 양의 절반까지 줄었습니다.';
    case 'sort':
      return 'SORT는 정렬 집합이 아무리 작아도 스킵 리스트로 바꿔서 읽고, 다시 되돌리지 않습니다.';
    case 'rank':
      return '32를 넘는 랭크는 옵코드에 담을 수 없습니다.';
    case 'merge':
      return '입력 가운데 밀집 인코딩이 있습니다.';
    case 'asked':
      return 'PFDEBUG 명령이 요청했습니다.';
    case 'field-ttl':
      return '필드가 만료될 수 있게 되어, 필드마다 만료 시각을 담을 세 번째 엔트리가 생깁니다.';
  }
}

const COMPASS = ['가운데', '북쪽', '남쪽', '동쪽', '서쪽', '북동쪽', '북서쪽', '남동쪽', '남서쪽'];

export const pictures: typeof english = {
  stage: {
    canvas: '그림 영역',
    empty: '명령을 입력하면 Redis 안에서 일어나는 일이 여기에 보입니다.',
    missing: (key) => `${key} 키는 없습니다.`,
    gone: {
      deleted: (key) => `${key} 키는 사라졌습니다. 아래는 들어 있던 값입니다.`,
      expired: (key) => `${key} 키는 만료되었습니다. 아래는 들어 있던 값입니다.`,
    },
    awaited: (key) =>
      `${key} 키는 없습니다. 처음 값을 넣는 명령이 키를 만들고 기다리는 클라이언트를 깨웁니다.`,
    broken: '이 그림을 그리지 못했습니다. 시나리오는 그대로 남아 있습니다.',
    running: '실행 중…',
    pin: '그림을 이 키에 고정',
    unpin: '그림 고정 풀기',
    memoryHelp: '이 키의 MEMORY USAGE 값',
    modelled: (bytes) => `≈${bytes} (모델 추정)`,
    labs: {
      race: '경합',
      cost: '비용',
      slots: '슬롯',
      index: '인덱스',
      ranking: '랭킹',
      policies: '정책',
    },
    labTitles: {
      race: '누가 먼저 도착했나',
      cost: '비용은 얼마인가',
      slots: '키는 어디에 놓이나',
      index: '질의 하나, 방법 넷',
      ranking: '가중치 랭킹',
      policies: '어떤 키를 남길까',
    },
    planSubtitle: '실제로 실행된 순서와 그때 센 횟수',
    viewsLabel: '보기',
    views: {
      structure: '값',
      bitmap: '비트맵',
      geohash: '지오해시',
      hyperloglog: 'HyperLogLog',
      eviction: '축출',
      plan: '계획',
      table: '표',
      keyspace: '키 공간',
    },
    encodings: {
      int: '문자열',
      embstr: '문자열',
      raw: '문자열',
      listpack: '리스트팩',
      listpackex: '리스트팩',
      intset: '인트셋',
      hashtable: '해시 테이블',
      skiplist: '스킵 리스트',
      sparse: '희소 인코딩',
      dense: '밀집',
      quicklist: '퀵리스트',
      stream: '스트림',
    },
    size: {
      string: (bytes) => `${count(bytes)}바이트`,
      hash: (fields) => `필드 ${count(fields)}개`,
      list: (elements) => `원소 ${count(elements)}개`,
      set: (members) => `멤버 ${count(members)}개`,
      zset: (members) => `멤버 ${count(members)}개`,
      stream: (entries) => `항목 ${count(entries)}개`,
    },
  },
  navigator: {
    find: '찾기',
    findOffset: '오프셋 찾기',
    notFound: '없음',
    pan: '구조를 따라 이동',
    zoomIn: '확대',
    zoomOut: '축소',
    save: (format) => `${format} 파일로 저장`,
  },
  legend: { label: '범례', read: '읽음', written: '씀', removed: '지움', preview: '미리 보기' },
  promotion: {
    rule,
    would: (from, to) =>
      from === to
        ? '실행하면 리스트팩을 새로 씁니다.'
        : `실행하면 ${from}에서 ${to} 구조로 바뀝니다.`,
    memory: (before, after, isModelled) =>
      `새 원소를 넣기 전 값의 메모리: ${size(before)} → ${isModelled ? '약 ' : ''}${size(after)}.`,
    before: (name) => `승격 전의 ${name}`,
    rebuilt: '아래 구조로 바뀌었습니다',
    goTo: '그 순간으로',
    offer: '이만큼 작은 정렬 집합은 리스트팩입니다. 명령 세 줄이면 스킵 리스트가 됩니다.',
    button: '스킵 리스트로 승격',
  },
  waiting: {
    name: '블로킹된 클라이언트',
    caption: (clients) =>
      `클라이언트 ${count(clients)}개가 이 키를 기다립니다. 가장 오래 기다린 쪽이 먼저 받습니다.`,
    client: (name) => `클라이언트 ${name}`,
    forEver: '무기한 대기',
    until: (left) => `${left} 뒤에 포기`,
  },
  roles: {
    field: '필드',
    value: '값',
    expiry: '만료',
    member: '멤버',
    score: '점수',
    element: '원소',
    id: 'ID',
    entry: '필드와 값',
  },
  gauges: { entries: '원소 수', length: '가장 긴 값(바이트)', bytes: '바이트' },
  bytes: {
    folded: (items) => `${count(items)}개 더`,
    removed: (bytes) => `여기서 ${count(bytes)}바이트를 지움`,
    shifted: (bytes, by) =>
      `이번 쓰기로 뒤쪽 ${count(bytes)}바이트가 ${by > 0 ? '오른쪽' : '왼쪽'}으로 ${count(Math.abs(by))}칸 옮겨졌습니다(⇢).`,
  },
  listpack: {
    name: '리스트팩',
    caption: (entries, bytes) =>
      `엔트리 ${count(entries)}개가 포인터 없이 ${count(bytes)}바이트 한 줄에 들어 있습니다.`,
    scanned: (entries) => `건너뛸 색인이 없어서 엔트리를 차례로 ${count(entries)}번 읽었습니다.`,
    total: '전체 바이트',
    totalMeaning: (bytes) =>
      `리스트팩 전체가 ${count(bytes)}바이트입니다. 낮은 자리 바이트가 먼저 옵니다.`,
    count: '개수',
    countMeaning: (entries) =>
      `엔트리가 ${count(entries)}개입니다. 필드와 값, 멤버와 점수는 따로 셉니다.`,
    end: '끝',
    endMeaning: 'ff로 시작하는 엔트리는 없으므로 여기가 끝임을 알 수 있습니다.',
    tag: '태그',
    data: '데이터',
    backlen: '역방향 길이',
    string: (prefix, bytes) =>
      `앞의 ${prefix} 표시는 문자열이라는 뜻이고, 나머지는 길이인 ${count(bytes)}바이트입니다.`,
    smallInteger: (prefix, bits, value) =>
      `앞의 ${prefix} 표시는 ${bits}비트 정수라는 뜻이고, 나머지 비트가 그 값인 ${value}입니다.`,
    wideInteger: (tag, bits) => `${tag} 태그는 ${bits}비트 정수가 뒤따른다는 뜻입니다.`,
    noData: '없습니다. 태그에 다 들어 있습니다.',
    text: (value) => `문자열 “${value.slice(0, 40)}${value.length > 40 ? '…' : ''}”입니다.`,
    lowBits: (value) => `${value}의 하위 8비트입니다.`,
    integer: (value) => `${value}의 이진 표현입니다. 낮은 자리 바이트가 먼저 옵니다.`,
    back: (bytes) =>
      `태그와 데이터가 ${count(bytes)}바이트입니다. 거꾸로 읽을 때 이만큼 건너뜁니다.`,
  },
  intset: {
    name: '인트셋',
    caption: (values, width) =>
      `정수 ${count(values)}개가 ${width}바이트씩 오름차순으로 놓여 있습니다.`,
    widened: (from, to) => `새 값이 ${from}바이트에 들어가지 않아 모두 ${to}바이트로 넓혔습니다.`,
    searched: '번호는 이진 탐색이 들여다본 순서입니다.',
    width: '폭',
    widthMeaning: (bytes) =>
      `가장 큰 값에 맞춰 모든 값이 ${bytes}바이트를 씁니다. 한번 넓어지면 다시 좁아지지 않습니다.`,
    countMeaning: (values) => `값이 ${count(values)}개입니다.`,
    value: '값',
    place: '오프셋',
    placeMeaning:
      '폭이 모두 같아서 어느 값이든 곧바로 찾아갈 수 있습니다. 그래서 이진 탐색이 됩니다.',
  },
  skiplist: {
    name: '스킵 리스트',
    caption:
      '화살표 위의 수는 스팬, 곧 그 링크로 나아가는 노드 수입니다. 점선 화살표는 비교만 하고 가지 않은 길입니다.',
    head: '헤드',
    rank: '순위',
    nodes: '노드',
    unlinked: '지움',
    folded: (nodes) => `노드 ${count(nodes)}개`,
    leg: (hops) => `${hops}번 이동`,
    tower: (tower) =>
      `순위 ${tower.rank - 1}: ${brief(tower.member)}, 점수 ${score(tower.score)}, 높이 ${tower.height}, 스팬 ${tower.links.map(({ span }) => span).join(' ')}`,
    atRest: (nodes, levels) => `노드 ${count(nodes)}개, 레벨 ${levels}개`,
    incoming: (entry) => `높이가 ${entry.height}인 ${node(entry)} 노드의 자리를 찾는 중`,
    removed: (entry) => `${node(entry)} 노드를 빼고 그 위를 지나던 스팬을 고칩니다`,
    walked: (nodes) => `맨 아래 레벨을 따라 노드 ${count(nodes)}개를 읽습니다`,
    outcomes: {
      added: (outcome) =>
        `${node(outcome)} 노드가 순위 ${count(outcome.rank - 1)}에 들어갑니다. 타워 높이는 ${outcome.height}입니다`,
      moved: (outcome) =>
        `${node(outcome)} 노드가 타워 그대로 순위 ${count(outcome.rank - 1)}에 다시 연결됩니다`,
      rescored: (outcome) =>
        `${node(outcome)} 노드는 여전히 양옆 사이에 들어맞아 제자리에서 바뀝니다`,
      ranked: (outcome) => `${node(outcome)} 노드의 순위는 ${count(outcome.rank - 1)}입니다`,
      found: (outcome) => `${node(outcome)} 노드를 딕셔너리로 찾았습니다`,
    },
    byDict: '딕셔너리가 노드를 바로 가리키므로 탐색할 필요가 없습니다.',
    soFar: (sum) => `지금까지의 스팬: ${sum}`,
    climbed: (sum, length, after) =>
      `끝까지 가는 스팬: ${sum}. 따라서 순위는 ${count(length)} − ${count(after)} − 1 = ${count(length - after - 1)}입니다.`,
    searched: {
      node: (sum, total) =>
        `지나온 스팬: ${sum}. 앞에 노드가 그만큼 있으므로 순위는 ${count(total)}입니다.`,
      rank: (sum, total) =>
        `지나온 스팬: ${sum}. ${count(total)}번째 노드이므로 순위는 ${count(total - 1)}입니다.`,
      start: (sum, total) => `지나온 스팬: ${sum}. 범위는 순위 ${count(total)}에서 시작합니다.`,
      end: (sum, total) => `지나온 스팬: ${sum}. 범위는 순위 ${count(total - 1)}에서 끝납니다.`,
    },
    dict: (buckets) => `딕셔너리, 버킷 ${count(buckets)}개`,
    bucket: (index, members) => `딕셔너리 버킷 ${index}: ${members.join(', ') || '비어 있음'}`,
    flips: '새 타워의 동전 던지기',
    flipRule: '4분의 1 확률이 연달아 나오는 만큼 타워가 한 층씩 자랍니다.',
    flipped: (height) => `네 번에 한 번꼴로 자랍니다(▲). 높이 ${height}에서 멈췄습니다(■).`,
    heights: '높이 분포와 ¼ 법칙(—)',
    heightBar: (height, actual, expected) =>
      `높이 ${height}: 타워 ${count(actual)}개, 기댓값 ${expected.toFixed(1)}개`,
  },
  hashtable: {
    name: '해시 테이블',
    caption:
      '이름의 해시값이 버킷을 정하고, 충돌한 이름은 체인으로 이어집니다. Redis는 해시 시드를 숨기므로 해시 함수는 모델입니다.',
    rehashCaption: (left) =>
      `리해시가 진행 중이고 옮길 엔트리가 ${count(left)}개 남았습니다. 명령마다 버킷 하나를 옮기며, 새 엔트리는 새 테이블로 갑니다.`,
    scanCaption:
      '커서는 비트를 뒤집어 세므로 호출 사이에 크기가 바뀌어도 빠뜨리지 않지만, 줄어들면 같은 엔트리가 또 나올 수 있습니다. MATCH는 버킷을 읽은 뒤에 거르므로 빈 페이지도 나옵니다.',
    shrunkCaption: (cursor, bucket) =>
      `${cursor}번 커서는 더 큰 테이블에서 받은 것입니다. 이제는 낮은 비트만 쓰여 ${bucket}번 버킷을 가리킵니다. 이 버킷에는 이미 지나온 버킷들이 합쳐져 있어 그 엔트리가 다시 나옵니다.`,
    removed: (names) => `지운 것: ${names.join(', ')}.`,
    table: (buckets, entries) => `버킷 ${count(buckets)}개, 엔트리 ${count(entries)}개`,
    oldTable: (buckets, entries) => `옛 테이블: 버킷 ${count(buckets)}개, ${count(entries)}개 남음`,
    newTable: (buckets, entries) =>
      `새 테이블: 버킷 ${count(buckets)}개, 엔트리 ${count(entries)}개`,
    bucket: (index, names) => `버킷 ${index}: ${names.join(', ') || '비어 있음'}`,
    folded: (buckets) => `버킷 ${count(buckets)}개`,
    moved: '옮김',
    load: '버킷당 엔트리 수',
    loadMeaning: (buckets) =>
      `${count(buckets + 1)}번째 엔트리가 오면 두 배 큰 테이블로 옮기기 시작합니다.${buckets > 4 ? ` ${count(buckets / 8)}개까지 줄면 작아집니다.` : ''}`,
    cursors: (hidden) => `이번 호출의 커서${hidden > 0 ? ` (앞의 ${count(hidden)}개 생략)` : ''}`,
    met: (entries) => (entries === 0 ? '빈 버킷' : `${count(entries)}개`),
    returned: '반환',
  },
  quicklist: {
    name: '퀵리스트',
    caption: (nodes) =>
      `리스트팩 ${count(nodes)}개를 양방향으로 이었습니다. 리스트가 아무리 길어도 푸시와 팝은 끝의 노드만 건드립니다.`,
    holds: (elements) => `원소 ${count(elements)}개`,
    plain: '큰 원소 하나',
    nodes: '노드',
    folded: (nodes) => `노드 ${count(nodes)}개`,
    place: (index, total) =>
      [`노드 ${count(index)}`, index === 0 && '헤드', index === total - 1 && '테일']
        .filter(Boolean)
        .join(' · '),
  },
  string: {
    name: '문자열',
    header: '헤더',
    key: '키',
    value: '값',
    inPointer: '포인터 자리에',
    one: '할당 한 번',
    first: '첫 번째 할당',
    second: '두 번째 할당',
    bytes: (bytes) => `${count(bytes)}바이트`,
    digits: (bytes) => `GET은 ${count(bytes)}바이트 문자열로 풀어서 돌려줍니다`,
    captions: {
      int: () =>
        'int: 64비트 정수로 읽히는 문자열은 정수 그대로 저장하므로 INCR이 따로 해석할 것이 없습니다.',
      embstr: (key, value, limit) =>
        `embstr: 키와 값이 ${key} + ${value}바이트입니다. ${limit}바이트까지는 헤더와 함께 한 번에 할당합니다.`,
      raw: (key, value, limit) =>
        key + value > limit
          ? `raw: 키와 값이 ${count(key)} + ${count(value)}바이트로 ${limit}바이트를 넘어서 값을 따로 할당합니다.`
          : 'raw: 제자리에서 고친 문자열은 아무리 짧아도 따로 할당합니다.',
    },
  },
  bitmap: {
    name: '비트맵',
    caption:
      '비트맵은 문자열을 첫 바이트의 가장 높은 비트부터 읽은 것입니다. 비트를 누르면 SETBIT으로 뒤집습니다.',
    atRest: '오프셋 하나가 사용자 ID 하나를 나타낼 수 있습니다',
    locate: (offset) =>
      `${count(offset)}번 사용자는 ${count(Math.floor(offset / 8))}번 바이트의 ${offset % 8}번 비트: ${count(offset)} = ${count(Math.floor(offset / 8))} × 8 + ${offset % 8}`,
    ranges: {
      'bits.read': (first, last) => `오프셋 ${count(first)}부터 ${count(last)}까지 읽었습니다`,
      'bits.write': (first, last) => `오프셋 ${count(first)}부터 ${count(last)}까지 썼습니다`,
    },
    combined: (operation, more) =>
      `같은 열끼리 ${operation}${more > 0 ? ` (${count(more)}개는 생략)` : ''}`,
    byte: (index) => `바이트 ${count(index)}`,
    bit: (offset, digit) => `오프셋 ${offset}: ${digit}`,
    folded: (bytes) => `${count(bytes)}바이트`,
    strip: (first, last, isCounted) =>
      `오프셋 ${count(first)}–${count(last)}${isCounted ? '' : ', 너무 많아 세지 않음'}`,
    segment: (first, ones) =>
      `오프셋 ${count(first)}부터${ones === undefined ? '' : `: ${count(ones)}개 켜짐`}`,
    sizes: (ones) => `같은 ID ${count(ones)}개를 담는 두 가지 방법`,
    asBitmap: '이 비트맵',
    asSet: (encoding) => `집합 (${encoding}, 모델 추정)`,
  },
  geohash: {
    name: '지오해시',
    caption: '지그재그 선은 Z-순서 곡선으로, 셀을 점수 순서대로 지납니다.',
    longitude: '경도',
    latitude: '위도',
    interleaved: '번갈아 섞기',
    score: '점수',
    scoreOf: (member) => `(${member})`,
    bits: (longitude, across, latitude, up) =>
      `경도 ${longitude}의 비트는 ${across}, 위도 ${latitude}의 비트는 ${up}`,
    map: '지도. 화살표 키로 움직입니다.',
    halvings: '반으로 나누기',
    clickStarts: '지도를 누르면 시작할 명령',
    nearer: '지도 가까이',
    farther: '지도 멀리',
    recentre: '지도 제자리로',
    dropped: '제외',
    compass: COMPASS,
    cell: (turn, searched) =>
      `${turn + 1}번 셀, ${COMPASS[turn]}: ${searched ? '검색함' : '제외함'}`,
    place: ({ member, score: hash, verdict }) =>
      `${brief(member)}, 점수 ${score(hash)}${verdict ? `, 거리 ${distance(verdict.metres)}, ${verdict.accepted ? '채택' : '탈락'}` : ''}`,
    byScore: 'Z-순서 곡선을 따라 펼친 지도',
    scoreLine: (ranges) =>
      `점수 순으로 놓은 장소${ranges.map(({ min, max }) => `; ${min}부터 ${max}까지 읽음`).join('')}`,
    someOf: (shown, total) => `장소 ${count(total)}곳 중 ${count(shown)}곳만 그렸습니다.`,
    halving: (cut) =>
      `${cut.step}번째 나누기: ${cut.meridian}°의 ${cut.isEast ? '동쪽이라 1' : '서쪽이라 0'}, ${cut.parallel}°의 ${cut.isNorth ? '북쪽이라 1' : '남쪽이라 0'}입니다. 남은 셀은 ${distance(cut.width)} × ${distance(cut.height)}입니다.`,
    neighbour: (name, other) =>
      `${name}에서 ${distance(other.metres)} 떨어진 ${other.name}의 점수는 앞의 ${other.bits}비트가 같습니다.`,
    acrossBorder: (other) =>
      `${other.name}도 ${distance(other.metres)} 거리지만 더 큰 셀의 경계 너머여서 ${other.bits}비트만 같고 멀리 정렬됩니다.`,
    nearerByScore: (other) =>
      `둘 사이로 셀 경계가 지나가서, ${distance(other.metres)} 떨어진 ${other.name} 쪽이 오히려 가까이 정렬됩니다(${other.bits}비트).`,
    searched: (step, cells, accepted, rejected) =>
      `${step}번 나눈 셀 아홉 개 중 ${cells}개를 점수 범위로 읽었습니다. 그 안의 장소마다 거리를 재니 ${count(accepted)}곳은 안, ${count(rejected)}곳은 밖(✕)이었습니다.`,
  },
};
