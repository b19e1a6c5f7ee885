import type { ToldOf } from '../../../engine/inspect/narration.ts';
import { count, distance, score } from '../../format.ts';
import type { steps as english } from '../en/steps.ts';
import { brief, node, quoted } from '../naming.ts';
import { comparison, type Sentences, tellWith } from '../telling.ts';
import { pictures } from './pictures.ts';

const ON_TIE = '점수가 같고';

function whyHop({ goal, target, to, rank, wantedRank }: ToldOf<'skiplist.hop'>): string {
  if (target) return `${comparison(to, target, ON_TIE)}이므로`;
  if (goal === 'rank')
    return `${node(to)} 노드는 ${count(rank)}번째로 ${count(wantedRank)}번째를 넘지 않으므로`;
  return `${node(to)} 노드는 ${goal === 'start' ? '아직 범위 앞이므로' : '범위를 넘지 않으므로'}`;
}

function whyDrop({
  goal,
  target,
  refused,
  overshoot,
  wantedRank,
}: ToldOf<'skiplist.drop'>): string {
  if (!refused) return '다음이 nil이므로';
  if (target?.member === refused.member) return `다음이 바로 ${brief(target.member)} 노드이므로`;
  if (target) return `${comparison(refused, target, ON_TIE)}이므로`;
  if (goal === 'rank')
    return `${node(refused)} 노드는 ${count(overshoot)}번째로 ${count(wantedRank)}번째를 넘으므로`;
  return `${node(refused)} 노드는 ${goal === 'start' ? '범위 앞이 아니므로' : '범위를 넘으므로'}`;
}

function mend({
  level,
  before,
  node: subject,
  adds,
  reaches,
  was,
  span,
  onward,
}: ToldOf<'skiplist.mend'>): string {
  const link = `레벨 ${level}: ${before ? brief(before.member) : '헤드'}에서 나가는 링크가`;
  const name = brief(subject.member);
  if (!reaches)
    return `${link} 노드를 하나 ${adds ? '더' : '덜'} 건너뛰므로 스팬을 고칩니다: ${count(was)} → ${count(span)}.`;
  return adds
    ? `${link} ${name} 노드에서 둘로 나뉩니다. 스팬도 나눕니다: ${count(was)} + 1 = ${count(span)} + ${count(onward)}.`
    : `${link} 이제 ${name} 노드를 건너뜁니다. 두 스팬을 합칩니다: ${count(was)} + ${count(onward)} − 1 = ${count(span)}.`;
}

function splice({ offset, removed, inserted, shifted, value }: ToldOf<'bytes.splice'>): string {
  const moved =
    shifted > 0
      ? ` 뒤의 ${count(shifted)}바이트가 ${inserted > removed ? '오른쪽' : '왼쪽'}으로 ${count(Math.abs(inserted - removed))}칸 옮겨집니다.`
      : '';
  if (value === undefined)
    return `오프셋 ${count(offset)}에서 ${count(removed)}바이트를 잘라 냅니다.${moved}`;
  return `오프셋 ${count(offset)}에 ${quoted(value)} 값을 ${removed > 0 ? `${count(removed)}바이트 대신 ` : ''}${count(inserted)}바이트로 씁니다.${moved}`;
}

const offsets = (first: number, last: number) => `오프셋 ${count(first)}부터 ${count(last)}까지`;

const PLAN_OPENINGS = {
  intersect: '입력의 순서를 정합니다',
  union: '모든 입력을 차례로 훑습니다',
  probe: '조회하는 쪽이 더 싸 보입니다',
  subtract: '빼는 쪽이 더 싸 보입니다',
  range: '범위를 읽습니다',
  geo: '장소를 검색합니다',
};

const SENTENCES: Sentences = {
  'key.read': ({ key, type, encoding }) =>
    `키 공간에서 ${quoted(key)} 키를 찾습니다. ${type ? `타입은 ${type}, 인코딩은 ${encoding}입니다` : '그런 키는 없습니다'}.`,
  'key.write': ({ key, encoding }) =>
    encoding
      ? `${quoted(key)} 키에 씁니다. 인코딩은 ${encoding}입니다.`
      : `${quoted(key)} 키를 지웁니다.`,
  'key.expire': ({ key }) => `${quoted(key)} 키는 만료 시각이 지났으므로 지금 지웁니다.`,
  'entry.read': ({ offset, size, value }) =>
    `오프셋 ${count(offset)}의 엔트리를 읽습니다: ${quoted(value)}, ${count(size)}바이트.`,
  'intset.read': ({ index, value, comparison }) => {
    const look = `${count(index)}번 자리의 값은 ${value}입니다.`;
    if (!comparison) return look;
    const { sought, sign } = comparison;
    if (sign === 0) return `${look} 찾았습니다.`;
    return `${look} ${sought} ${sign < 0 ? '<' : '>'} ${value}이므로 자리는 ${sign < 0 ? '왼쪽' : '오른쪽'}입니다.`;
  },
  'intset.widen': ({ from, to }) =>
    `새 값이 ${from}바이트에 들어가지 않아 모든 값을 ${to}바이트로 다시 씁니다.`,
  'bytes.splice': splice,
  'bytes.header': ({ size, count: entries }) =>
    `헤더를 고칩니다. 이제 엔트리 ${count(entries)}개, ${count(size)}바이트입니다.`,
  'bits.read': ({ first, last, ones }) =>
    first === last
      ? `${count(first >>> 3)}번 바이트에 있는 오프셋 ${count(first)}의 비트를 읽습니다. 값은 ${ones}입니다.`
      : `${offsets(first, last)} 읽습니다. 그중 ${count(ones)}개가 1입니다.`,
  'bits.write': ({ first, last, ones }) =>
    first === last
      ? `오프셋 ${count(first)}, 곧 ${count(first >>> 3)}번 바이트의 ${first % 8}번 비트를 ${ones ? '1로' : '0으로'} 만듭니다.`
      : `${offsets(first, last)} 씁니다. 이제 그중 ${count(ones)}개가 1입니다.`,
  'dict.probe': ({ table, bucket }) =>
    `버킷이 ${count(table)}개인 딕셔너리 테이블에서 ${count(bucket)}번 버킷으로 갑니다.`,
  'dict.compare': ({ key, equal }) =>
    equal
      ? `${quoted(key)}, 찾던 이름입니다.`
      : `${quoted(key)}, 같은 버킷의 다른 이름이므로 체인을 따라 더 갑니다.`,
  'dict.visit': ({ key }) => `버킷 순서로 다음 엔트리를 읽습니다: ${quoted(key)}.`,
  'dict.write': ({ key }) => `딕셔너리에 ${quoted(key)} 엔트리를 씁니다.`,
  'dict.remove': ({ key }) => `딕셔너리의 체인에서 ${quoted(key)} 엔트리를 뺍니다.`,
  'dict.resize': ({ from, to }) =>
    from === 0
      ? `버킷 ${count(to)}개짜리 딕셔너리를 할당합니다.`
      : `버킷 ${count(from)}개로는 너무 ${to > from ? '빽빽합니다' : '헐겁습니다'}. ${count(to)}개를 새로 할당하고 엔트리를 조금씩 옮깁니다.`,
  'dict.rehash': ({ bucket }) =>
    `리해시를 거듭니다. ${count(bucket)}번 버킷을 새 테이블로 옮깁니다.`,
  'dict.scan': ({ cursor, next }) =>
    `커서 ${cursor}의 차례가 끝났습니다. 가장 높은 비트 쪽에서 1을 더하면 ${next}입니다.${next === 0 ? ' 스캔이 끝납니다.' : ''}`,
  'skiplist.search': ({ goal, target, wantedRank, levels }) => {
    const sought = {
      node: `${target && node(target)} 노드의 자리를`,
      rank: `${count(wantedRank)}번째 노드를`,
      start: '범위의 시작을',
      end: '범위의 끝을',
    };
    return `헤드의 맨 위인 레벨 ${levels}에서 출발해 ${sought[goal]} 찾습니다.`;
  },
  'skiplist.hop': (told) =>
    `${whyHop(told)} 레벨 ${told.level}에서 ${count(told.span)}칸 나아갑니다.`,
  'skiplist.drop': (told) =>
    `${whyDrop(told)} ${told.level > 1 ? `레벨 ${told.level - 1}까지 내려갑니다` : '탐색은 여기서 끝납니다'}.`,
  'skiplist.flip': ({ grows, height }) =>
    grows
      ? `동전을 던집니다. 4분의 1 확률이 나와 타워가 ${height}층으로 자랍니다.`
      : `동전을 던집니다. 4분의 1 확률이 나오지 않아 타워는 ${height}층입니다.`,
  'skiplist.mend': mend,
  'skiplist.link': (told) =>
    `역방향 링크까지 이으면 ${node(told.node)} 노드가 리스트에 들어갑니다.`,
  'skiplist.unlink': (told) =>
    `역방향 링크까지 고치면 ${node(told.node)} 노드가 리스트에서 빠집니다.`,
  'skiplist.rescore': (told) =>
    `${score(told.node.score)}점은 여전히 ${brief(told.node.member)} 노드의 양옆 사이이므로 점수만 바꿉니다.`,
  'skiplist.visit': (told) => `맨 아래 레벨에서 ${node(told.node)} 노드를 읽습니다.`,
  'skiplist.rank': (told) =>
    `타워마다 가장 높은 링크를 타고 가며 ${node(told.node)} 뒤의 노드를 셉니다.`,
  'skiplist.climb': ({ to, level, span, total, length }) =>
    to
      ? `레벨 ${level}에서 ${node(to)} 노드까지 ${count(span)}칸 갑니다. 지금까지 ${count(total)}칸입니다.`
      : `레벨 ${level}에서 nil까지 ${count(span)}칸입니다. 노드 ${count(length)}개 중 ${count(total)}개가 뒤에 있습니다.`,
  'quicklist.skip': () => '안을 보지 않고 개수만으로 노드 하나를 통째로 건너뜁니다.',
  'quicklist.add': () => '노드에 자리가 없어 새 노드를 체인에 잇습니다.',
  'quicklist.remove': () => '노드 하나를 체인에서 뺍니다.',
  'value.convert': ({ from, to, rule }) =>
    `인코딩이 바뀝니다: ${from} → ${to}. ${pictures.promotion.rule(rule)}`,
  'plan.start': ({ algorithm, inputs }) =>
    `${PLAN_OPENINGS[algorithm]}: ${inputs.map(({ key, size }) => `${brief(key)} (${count(size)})`).join(' → ')}.`,
  'plan.seek': ({ way, passed, hops }) =>
    ({
      search: `시작점을 찾습니다. ${count(hops)}번 이동해 멤버 ${count(passed)}개를 지나칩니다.`,
      offset: `오프셋을 순위로 찾습니다. ${count(hops)}번 이동해 멤버 ${count(passed)}개를 지나칩니다.`,
      edge: '범위가 한쪽 끝에서 시작하므로 찾을 필요가 없습니다.',
      count: `엔트리를 세어 시작점으로 갑니다. 그 앞에 멤버가 ${count(passed)}개 있습니다.`,
      scan: '리스트팩에는 색인이 없어 멤버를 하나씩 비교합니다.',
    })[way],
  'plan.take': ({ member, key }) => `${brief(key)}에서 ${quoted(member)} 멤버를 꺼냅니다.`,
  'plan.hit': ({ member, key, algorithm }) =>
    `${brief(key)}에도 ${quoted(member)} 멤버가 ${algorithm === 'intersect' ? '있습니다' : '있어 제외합니다'}.`,
  'plan.miss': ({ member, key, algorithm }) =>
    algorithm === 'subtract'
      ? `복사본에 ${quoted(member)} 멤버가 없어 지울 것이 없습니다.`
      : `${brief(key)}에는 ${quoted(member)} 멤버가 ${algorithm === 'probe' ? '없습니다' : '없어 제외합니다'}.`,
  'plan.merge': ({ member }) => `${quoted(member)} 멤버는 이미 결과에 있습니다.`,
  'plan.weigh': ({ member, key, share, total, aggregate }) =>
    `가중치를 적용한 ${brief(key)}의 몫은 ${score(share)}, ${quoted(member)}의 ${aggregate} 값은 이제 ${score(total)}입니다.`,
  'plan.before': ({ member }) => `${quoted(member)} 멤버는 아직 범위 앞입니다.`,
  'plan.skip': ({ member }) => `오프셋 때문에 ${quoted(member)} 멤버를 건너뜁니다.`,
  'plan.beyond': ({ member }) => `${quoted(member)} 멤버는 범위를 벗어나므로 여기서 멈춥니다.`,
  'plan.output': ({ member }) => `${quoted(member)} 멤버를 결과에 넣습니다.`,
  'plan.end': ({ result: { size, destination } }) =>
    `결과는 멤버 ${count(size)}개${destination === undefined ? '입니다' : `이고, ${brief(destination)} 키를 대체합니다`}.`,
  'geo.member': ({ member }) => `${quoted(member)}의 점수를 읽고 비트를 경도와 위도로 가릅니다.`,
  'geo.encode': ({ member, score: hash, halving }) =>
    halving
      ? pictures.geohash.halving(halving)
      : `비트 26쌍을 이으면 ${hash}입니다. 이것이 ${quoted(member)}의 점수가 됩니다.`,
  'geo.search': ({ step }) => `${step}번 나눈 셀이면 아홉 개로 검색 범위를 덮을 수 있습니다.`,
  'geo.cell': ({ turn, searched, min, max }) =>
    searched
      ? `${pictures.geohash.compass[turn]} 셀을 읽습니다. 점수 ${min} 이상 ${max} 미만입니다.`
      : `${pictures.geohash.compass[turn]} 셀은 보탤 것이 없어 제외합니다.`,
  'geo.accept': ({ member, metres }) =>
    `${quoted(member)}까지는 ${distance(metres)}, 범위 안이므로 채택합니다.`,
  'geo.reject': ({ member, metres }) =>
    `${quoted(member)}까지는 ${distance(metres)}, 셀 안에는 있지만 범위 밖입니다.`,
};

export const steps: typeof english = {
  tell: (told) => tellWith(SENTENCES, told),
  stepper: {
    label: '단계별 보기',
    back: '이전 단계',
    forward: '다음 단계',
    play: '단계 재생',
    pause: '단계 일시 정지',
    speed: '속도',
    step: '단계',
    done: '결과',
    position: (step, total) => `${count(step)} / ${count(total)}`,
    result: (line, total, isCut) =>
      `재생하면 ${isCut ? '처음 ' : ''}${count(total)}단계를 차례로 보여 줍니다: ${line}`,
    presented: (line) => `${line} 명령의 결과입니다. ← 키로 단계를 되짚어 볼 수 있습니다.`,
    preview: 'Enter를 누르면 이렇게 됩니다. 아직 바뀐 것은 없습니다.',
    untouched: '마지막 명령은 이 키를 건드리지 않았습니다.',
  },
  work: {
    documented: '문서상',
    counted: '실제로',
    lookUp: '조회 한 번',
    none: '한 일 없음',
    kinds: {
      'geo.accept': (done) => `채택 ${count(done)}곳`,
      'geo.reject': (done) => `탈락 ${count(done)}곳`,
      'key.read': (done) => `키 조회 ${count(done)}번`,
      'skiplist.hop': (done) => `이동 ${count(done)}번`,
      'skiplist.climb': (done) => `이동 ${count(done)}번`,
      'skiplist.drop': (done) => `레벨 ${count(done)}개`,
      'skiplist.mend': (done) => `스팬 수정 ${count(done)}번`,
      'skiplist.visit': (done) => `노드 읽기 ${count(done)}번`,
      'dict.probe': (done) => `버킷 ${count(done)}개`,
      'dict.compare': (done) => `이름 비교 ${count(done)}번`,
      'dict.visit': (done) => `엔트리 방문 ${count(done)}번`,
      'dict.rehash': (done) => `리해시 ${count(done)}번`,
      'quicklist.skip': (done) => `노드 건너뛰기 ${count(done)}번`,
      'bytes.read': (done) => `엔트리 읽기 ${count(done)}번`,
      'bytes.splice': (done) => `쓰기 ${count(done)}번`,
      'bits.read': (done) => `${count(done)}비트 읽기`,
      'bits.write': (done) => `${count(done)}비트 쓰기`,
      'hll.hash': (done) => `해시 ${count(done)}번`,
      'hll.raise': (done) => `올린 레지스터 ${count(done)}개`,
      'hll.merge': (done) => `합친 키 ${count(done)}개`,
      'hll.tally': () => '읽은 레지스터 16,384개',
      'evict.victim': (done) => `축출 ${count(done)}개`,
      'stream.pass': (done) => `지나친 항목 ${count(done)}개`,
      'stream.read': (done) => `읽은 항목 ${count(done)}개`,
      'stream.append': (done) => `추가 ${count(done)}개`,
      'stream.bury': (done) => `삭제 표시 ${count(done)}개`,
      'stream.free': (done) => `해제한 노드 ${count(done)}개`,
      'stream.deliver': (done) => `전달 ${count(done)}개`,
      'stream.settle': (done) => `미확인 해소 ${count(done)}개`,
      'plan.take': (done) => `꺼냄 ${count(done)}개`,
      'plan.hit': (done) => `적중 ${count(done)}번`,
      'plan.miss': (done) => `실패 ${count(done)}번`,
    },
  },
};
