import type { Candidate, Rule } from '../../../engine/eviction/policy.ts';
import type { EvictionStep } from '../../../engine/runtime/eviction-steps.ts';
import { count, duration } from '../../format.ts';
import type { Bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';
import { quoted } from '../../text/naming.ts';
import type { Sentences } from '../../text/telling.ts';

export function readingOf({ rule, reading }: Pick<Candidate, 'rule' | 'reading'>): string {
  if (rule === 'lfu') return String(reading);
  return reading > 0 ? duration(reading * 1000) : '0s';
}

export const MEASURES: Bilingual<Record<Rule, string>> = {
  en: {
    lru: 'idle time',
    lrm: 'time since the last write',
    lfu: 'frequency',
    ttl: 'time to live',
    random: 'idle time',
  },
  ko: {
    lru: '유휴 시간',
    lrm: '수정 후 지난 시간',
    lfu: '빈도',
    ttl: '남은 수명',
    random: '유휴 시간',
  },
};

const admitted = (sample: Candidate[], pool: Candidate[]): number =>
  pool.filter((candidate) => sample.includes(candidate)).length;

export const sentences: Bilingual<Sentences<EvictionStep['kind']>> = {
  en: {
    'evict.over': ({ used, limit }) =>
      `Memory is ${some(used - limit, 'byte')} over maxmemory, so Redis must make room before it goes on.`,
    'evict.sample': ({ sample, rule }) =>
      `Look at ${some(sample.length, 'key')} from a random place in the table, and read the ${MEASURES.en[rule]} of each.`,
    'evict.pool': ({ sample, pool }) =>
      `The pool keeps the 16 best victims seen so far. It takes ${admitted(sample, pool)} of these ${sample.length}.`,
    'evict.ghost': ({ key }) =>
      `The best of the pool, ${quoted(key)}, is gone already. Try the next.`,
    'evict.victim': ({ victim, present }) => {
      const { key, rule } = victim;
      if (rule === 'random') return `Draw ${quoted(key)} by chance, however much it is used.`;
      const choice = `Take the best of the pool: ${quoted(key)}, whose ${MEASURES.en[rule]} was ${readingOf(victim)} when it was sampled.`;
      if (present.rule !== rule)
        return `${choice} The policy has changed since, but the pool has not.`;
      return present.score < victim.score
        ? `${choice} It has been used since, but Redis does not look again.`
        : choice;
    },
    'evict.free': ({ key, freed, used, limit }) =>
      `Delete ${quoted(key)}${freed > 0 ? `, which frees ${some(freed, 'byte')}` : ''}. ${used > limit ? `Memory is still ${some(used - limit, 'byte')} over.` : 'Memory is within the limit.'}`,
    'evict.stuck': ({ policy }) => `There is no key that ${policy} may take.`,
    'evict.refuse': () => 'The command might need more memory, so it is refused with OOM.',
  },
  ko: {
    'evict.over': ({ used, limit }) =>
      `메모리가 maxmemory보다 ${count(used - limit)}바이트 많으므로 먼저 자리를 비워야 합니다.`,
    'evict.sample': ({ sample, rule }) =>
      `테이블의 임의 위치에서 키 ${sample.length}개를 뽑아 각각의 ${MEASURES.ko[rule]} 값을 읽습니다.`,
    'evict.pool': ({ sample, pool }) =>
      `풀은 지금까지 본 가장 유력한 후보 16개를 기억합니다. 이번 ${sample.length}개 중 ${admitted(sample, pool)}개가 들어갑니다.`,
    'evict.ghost': ({ key }) =>
      `풀의 첫 후보인 ${quoted(key)} 키는 이미 없습니다. 다음 후보로 넘어갑니다.`,
    'evict.victim': ({ victim, present }) => {
      const { key, rule } = victim;
      if (rule === 'random')
        return `얼마나 쓰이는지와 상관없이 ${quoted(key)} 키를 무작위로 뽑습니다.`;
      const choice = `풀의 첫 후보인 ${quoted(key)} 키를 고릅니다(표본에 뽑혔을 때의 ${MEASURES.ko[rule]}: ${readingOf(victim)}).`;
      if (present.rule !== rule) return `${choice} 그 뒤에 정책이 바뀌었지만 풀은 그대로입니다.`;
      return present.score < victim.score
        ? `${choice} 그 뒤에 쓰인 키지만 Redis는 다시 확인하지 않습니다.`
        : choice;
    },
    'evict.free': ({ key, freed, used, limit }) =>
      `${quoted(key)} 키를 ${freed > 0 ? `지워 ${count(freed)}바이트를 비웁니다` : '지웁니다'}. ${used > limit ? `아직 ${count(used - limit)}바이트를 넘습니다.` : '이제 한도 안입니다.'}`,
    'evict.stuck': ({ policy }) => `${policy} 정책으로는 내보낼 수 있는 키가 없습니다.`,
    'evict.refuse': () => '메모리가 더 필요할 수 있는 명령이므로 OOM 오류로 거절합니다.',
  },
};
