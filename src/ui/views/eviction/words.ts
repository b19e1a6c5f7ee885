import type { Rule } from '../../../engine/eviction/policy.ts';
import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';
import { quoted } from '../../text/naming.ts';

/** What makes one key a better victim than another. */
const BETTER = {
  en: {
    lru: 'idle for longer',
    lrm: 'written longer ago',
    lfu: 'used less often',
    ttl: 'closer to expiry',
  },
  ko: {
    lru: '더 오래 쓰이지 않은',
    lrm: '수정된 지 더 오래된',
    lfu: '덜 자주 쓰인',
    ttl: '더 먼저 만료될',
  },
};

export const WORDS = bilingual(
  {
    name: 'Eviction',
    caption:
      'Redis never sorts its keys as they stand here. It sees only the sample and the pool, so its victim is near the front of the line, and not always first.',
    plainCaption:
      'Memory is checked before each command, so a write can pass the limit, and the next command pays.',
    within: (bytes: number) => `There is room for ${some(bytes, 'more byte')}`,
    over: (bytes: number) => `Memory is ${some(bytes, 'byte')} over the limit`,
    refused: 'Nothing can be evicted, so the command is refused',
    many: (keys: number) => `${some(keys, 'key')} had to go`,
    victim: (key: string, earlier: number) =>
      `The victim is ${quoted(key)}${earlier > 0 ? `, after ${some(earlier, 'other')}` : ''}`,
    passedOver: (keys: number, rule: Exclude<Rule, 'random'>) =>
      `${keys === 0 ? 'No key was' : some(keys, 'key was', 'keys were')} ${BETTER.en[rule]}`,
    misjudged: 'The pool’s note of it was out of date',
    used: 'used_memory (modelled)',
    empty: (bytes: number) => `The first ${count(bytes)} bytes are the empty server`,
    evicted: (keys: number) => `${count(keys)} evicted so far`,
    lineUp: (keys: number, measure: string) => `${some(keys, 'key')}, by ${measure}`,
    spared: (keys: number) => `${count(keys)} with no TTL can’t be evicted`,
    byChance: 'the victim is drawn by chance, wherever it stands',
    neverEvicts: 'none of them is ever evicted',
    tied: (reading: string) => `The keys drawn here all tie, at ${reading}`,
    none: 'There is no key to choose from',
    pooled: 'Solid bars are in the pool',
    first: '← should go first',
    last: 'should stay →',
    sample: 'The sample',
    noSample: 'This command has taken no sample',
    unlisted: (samples: number) =>
      `This command took ${some(samples, 'sample')}; the last was not recorded`,
    pool: 'The pool: the best victims so far, as they were when sampled',
    more: (keys: number) => `and ${count(keys)} more`,
    gone: 'gone',
    untidy: {
      lead: 'Redis never tidies the pool.',
      twice: 'A key that was sampled twice is in it twice.',
      gone: 'One that has gone since is skipped when its turn comes.',
      earlier: (measures: string[]) =>
        `* marks ${measures.join(' or ')} noted under an earlier policy, which still competes.`,
    },
    roles: { victim: 'victim', sampled: 'sampled', pooled: 'in the pool' },
  },
  {
    name: '축출',
    caption:
      'Redis는 키를 이 그림처럼 줄 세우지 않습니다. 표본과 풀만 보기 때문에, 내보내는 키는 줄의 앞쪽이기는 해도 늘 맨 앞은 아닙니다.',
    plainCaption:
      '메모리는 명령을 실행하기 전에 확인합니다. 그래서 쓰기는 한도를 넘을 수 있고, 그 값은 다음 명령이 치릅니다.',
    within: (bytes) => `${count(bytes)}바이트가 남아 있습니다`,
    over: (bytes) => `메모리가 한도를 ${count(bytes)}바이트 넘었습니다`,
    refused: '내보낼 키가 없어서 명령을 거절합니다',
    many: (keys) => `키 ${count(keys)}개를 내보냈습니다`,
    victim: (key, earlier) =>
      `${earlier > 0 ? `${count(earlier)}개에 이어 ` : ''}${quoted(key)} 키를 내보냅니다`,
    passedOver: (keys, rule) =>
      `이보다 ${BETTER.ko[rule]} ${keys === 0 ? '키는 없었습니다' : `키가 ${count(keys)}개 있었습니다`}`,
    misjudged: '풀에 적힌 값이 낡은 탓입니다',
    used: 'used_memory (모델)',
    empty: (bytes) => `처음 ${count(bytes)}바이트는 빈 서버의 몫`,
    evicted: (keys) => `지금까지 ${count(keys)}개 축출`,
    lineUp: (keys, measure) => `키 ${count(keys)}개, ${measure} 순`,
    spared: (keys) => `TTL이 없는 ${count(keys)}개는 제외`,
    byChance: '내보낼 키는 순서와 상관없이 무작위로 뽑습니다',
    neverEvicts: '어느 키도 내보내지 않습니다',
    tied: (reading) => `여기 그린 키는 값이 모두 같습니다: ${reading}`,
    none: '고를 수 있는 키가 없습니다',
    pooled: '진한 막대는 풀에 있는 키',
    first: '← 먼저 내보낼 키',
    last: '남겨 둘 키 →',
    sample: '표본',
    noSample: '이 명령이 뽑은 표본이 없습니다',
    unlisted: (samples) => `표본을 ${count(samples)}번 뽑았고, 마지막 것은 기록되지 않았습니다`,
    pool: '풀: 지금까지의 유력한 후보와 뽑혔을 때의 값',
    more: (keys) => `외 ${count(keys)}개`,
    gone: '사라짐',
    untidy: {
      lead: 'Redis는 풀을 정리하지 않습니다.',
      twice: '두 번 뽑힌 키는 두 번 들어 있습니다.',
      gone: '그사이 사라진 키는 차례가 오면 건너뜁니다.',
      earlier: (measures) =>
        `*는 이전 정책에서 적어 둔 값(${measures.join(', ')})이며, 지금도 그대로 비교됩니다.`,
    },
    roles: { victim: '축출', sampled: '표본', pooled: '풀에 있음' },
  },
);
